# Model-written and model-labelled.
domain: |
  (define (domain ipc-parking) (:requirements :strips :typing :negative-preconditions)
    (:types car curb)
    (:predicates (at-curb ?x - car ?y - curb) (behind ?x - car ?y - car) (car-clear ?x - car) (curb-clear ?x - curb))
    (:action move-curb-to-curb :parameters (?c - car ?from - curb ?to - curb)
      :precondition (and (car-clear ?c) (at-curb ?c ?from) (curb-clear ?to)) :effect (and (at-curb ?c ?to) (not (at-curb ?c ?from)) (curb-clear ?from) (not (curb-clear ?to))))
    (:action move-curb-to-car :parameters (?c - car ?from - curb ?d - car ?k - curb)
      :precondition (and (car-clear ?c) (at-curb ?c ?from) (car-clear ?d) (at-curb ?d ?k)) :effect (and (behind ?c ?d) (not (at-curb ?c ?from)) (curb-clear ?from) (not (car-clear ?d))))
    (:action move-car-to-curb :parameters (?c - car ?d - car ?to - curb)
      :precondition (and (car-clear ?c) (behind ?c ?d) (curb-clear ?to)) :effect (and (at-curb ?c ?to) (not (behind ?c ?d)) (car-clear ?d) (not (curb-clear ?to)))))
problem: |
  (define (problem one) (:domain ipc-parking)
    (:objects car_00 car_01 car_02 car_03 - car curb_0 curb_1 curb_2 curb_3 - curb)
    (:init (at-curb car_00 curb_0) (behind car_01 car_00) (at-curb car_02 curb_1) (at-curb car_03 curb_2) (car-clear car_01) (car-clear car_02) (car-clear car_03) (curb-clear curb_3))
    (:goal (and (at-curb car_00 curb_1) (at-curb car_01 curb_0) (behind car_03 car_01))))
cases:
  "Park car 2 at curb 3.": "FINAL (at-curb(car_02,curb_3)) ;; F (at-curb(car_02,curb_3))"
  "car_03 is behind car_02 in the end": "FINAL behind(car_03,car_02)"
  "Car 0 should finish at curb 2 with car 1 behind it.": "FINAL (at-curb(car_00,curb_2) & behind(car_01,car_00))"
  "Curb 1 has to be free when we're done.": "FINAL curb-clear(curb_1)"
  "Nobody parks at curb 3, ever.": "G curb-clear(curb_3) ;; G !(at-curb(car_00,curb_3) | at-curb(car_01,curb_3) | at-curb(car_02,curb_3) | at-curb(car_03,curb_3))"
  "Do not move car 3 from curb 2.": "G at-curb(car_03,curb_2)"
  "car 1 must never be parked behind car 3": "G !behind(car_01,car_03)"
  "No car is ever behind car_02.": "G !(behind(car_00,car_02) | behind(car_01,car_02) | behind(car_03,car_02)) ;; G !(behind(car_00,car_02) | behind(car_01,car_02) | behind(car_02,car_02) | behind(car_03,car_02)) ;; G car-clear(car_02)"
  "At some moment curb 0 is empty.": "F curb-clear(curb_0)"
  "Car 1 uses curb 3 before car 0 does.": "!(at-curb(car_00,curb_3)) U (at-curb(car_01,curb_3)) ;; !(at-curb(car_00,curb_3)) W (at-curb(car_01,curb_3)) ;; !(at-curb(car_00,curb_3)) U ((at-curb(car_01,curb_3)) & !(at-curb(car_00,curb_3))) ;; (!(at-curb(car_00,curb_3)) U (at-curb(car_01,curb_3))) & F (at-curb(car_00,curb_3))"
  "car_02 stays at curb_1 until car_00 is clear": "!(!at-curb(car_02,curb_1)) W (car-clear(car_00)) ;; !(!at-curb(car_02,curb_1)) U (car-clear(car_00))"
  "Either car 0 or car 3 ends up at curb 1.": "FINAL (at-curb(car_00,curb_1) | at-curb(car_03,curb_1))"
  "car 2 finishes at curb 0 or curb 3, dont care which": "FINAL (at-curb(car_02,curb_0) | at-curb(car_02,curb_3))"
  "Curbs 1 and 2 are never both clear.": "G !(curb-clear(curb_1) & curb-clear(curb_2))"
  "If car 1 pulls in behind car 2, it has to get to curb 0 eventually.": "G ((behind(car_01,car_02)) -> F (at-curb(car_01,curb_0))) ;; G ((behind(car_01,car_02)) -> X F (at-curb(car_01,curb_0)))"
  "Car 1 parks at curb 3 once at most.": "!F (at-curb(car_01,curb_3) & F (!at-curb(car_01,curb_3) & F at-curb(car_01,curb_3)))"
  "There is always at least one clear curb.": "G (curb-clear(curb_0) | curb-clear(curb_1) | curb-clear(curb_2) | curb-clear(curb_3))"
  "No curb-to-curb moves.": "G !@move-curb-to-curb"
  "Once car 0 is at curb 1 it is not moved again.": "G (at-curb(car_00,curb_1) -> G at-curb(car_00,curb_1))"
  "Cars 2 and 3 trade places: car 2 ends at curb 2, car 3 at curb 1.": "FINAL (at-curb(car_02,curb_2) & at-curb(car_03,curb_1))"
  "car 1 should no longer be behind car 0 at the end": "FINAL !behind(car_01,car_00)"
  "While car 1 is at curb 3, car 2 must be at curb 1.": "G (at-curb(car_01,curb_3) -> at-curb(car_02,curb_1))"
  "Car 3 goes to curb 3 and afterwards comes back to curb 2.": "F (at-curb(car_03,curb_3) & F at-curb(car_03,curb_2)) ;; F (at-curb(car_03,curb_3) & FINAL at-curb(car_03,curb_2))"
  "Neither car 0 nor car 1 may ever use curb 2.": "G !(at-curb(car_00,curb_2) | at-curb(car_01,curb_2))"
  "The blue car goes to curb 1.":
  "car 2 shouldnt get a parking ticket":
  "Car 1 is gone by 6 pm.":
  "Is there room behind car 3?":
