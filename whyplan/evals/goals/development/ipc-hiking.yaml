# Model-written and model-labelled.
domain: |
  (define (domain ipc-hiking) (:requirements :strips :typing :negative-preconditions)
    (:types place couple thing - object person car tent - thing)
    (:predicates (at ?x - thing ?y - place) (up ?x - tent) (walked ?x - couple ?y - place) (next ?x - place ?y - place) (partners ?x - couple ?y - person ?z - person))
    (:action put_up :parameters (?p - person ?l - place ?t - tent)
      :precondition (and (at ?p ?l) (at ?t ?l) (not (up ?t))) :effect (and (up ?t)))
    (:action put_down :parameters (?p - person ?l - place ?t - tent)
      :precondition (and (at ?p ?l) (at ?t ?l) (up ?t)) :effect (and (not (up ?t))))
    (:action drive :parameters (?p - person ?from - place ?to - place ?c - car)
      :precondition (and (at ?p ?from) (at ?c ?from)) :effect (and (at ?p ?to) (at ?c ?to) (not (at ?p ?from)) (not (at ?c ?from))))
    (:action drive_tent :parameters (?p - person ?from - place ?to - place ?c - car ?t - tent)
      :precondition (and (at ?p ?from) (at ?c ?from) (at ?t ?from) (not (up ?t))) :effect (and (at ?p ?to) (at ?c ?to) (at ?t ?to) (not (at ?p ?from)) (not (at ?c ?from)) (not (at ?t ?from))))
    (:action walk_together :parameters (?k - couple ?a - person ?b - person ?from - place ?to - place ?t - tent)
      :precondition (and (partners ?k ?a ?b) (at ?a ?from) (at ?b ?from) (next ?from ?to) (at ?t ?to) (up ?t)) :effect (and (at ?a ?to) (at ?b ?to) (not (at ?a ?from)) (not (at ?b ?from)) (walked ?k ?to))))
problem: |
  (define (problem one) (:domain ipc-hiking)
    (:objects guy0 girl0 - person car0 car1 - car tent0 tent1 - tent couple0 - couple place0 place1 place2 place3 - place)
    (:init (at guy0 place0) (at girl0 place0) (at car0 place0) (at car1 place0) (at tent0 place0) (at tent1 place0) (up tent0) (partners couple0 guy0 girl0) (next place0 place1) (next place1 place2) (next place2 place3))
    (:goal (and (walked couple0 place3))))
cases:
  "The couple walks to place 2.": "FINAL (walked(couple0,place2)) ;; F (walked(couple0,place2))"
  "couple0 should have hiked to place3 by the end": "FINAL walked(couple0,place3)"
  "Both cars end up at place 0.": "FINAL (at(car0,place0) & at(car1,place0))"
  "Tent 1 is pitched at some point.": "F up(tent1)"
  "All tents are down at the end.": "FINAL !(up(tent0) | up(tent1))"
  "Bring tent 0 to place 1.": "FINAL (at(tent0,place1)) ;; F (at(tent0,place1))"
  "At some point tent1 is up at place2.": "F (up(tent1) & at(tent1,place2)) ;; F @put_up(*,place2,tent1)"
  "Car 1 never leaves place 0.": "G at(car1,place0)"
  "girl0 never drives car0": "G !@drive(girl0,*,*,car0) ;; G !(@drive(girl0,*,*,car0) | @drive_tent(girl0,*,*,car0,*))"
  "No car goes to place 3.": "G !(at(car0,place3) | at(car1,place3))"
  "One tent or the other is always up.": "G (up(tent0) | up(tent1))"
  "Tent 0 reaches place 2 before the girl does.": "!(at(girl0,place2)) U (at(tent0,place2)) ;; !(at(girl0,place2)) W (at(tent0,place2)) ;; !(at(girl0,place2)) U ((at(tent0,place2)) & !(at(girl0,place2))) ;; (!(at(girl0,place2)) U (at(tent0,place2))) & F (at(girl0,place2))"
  "Keep tent0 up until tent1 is up.": "!(!up(tent0)) W (up(tent1)) ;; !(!up(tent0)) U (up(tent1))"
  "Guy 0 visits place 1 and after that place 3.": "F ((at(guy0,place1)) & F (at(guy0,place3))) ;; F ((at(guy0,place1)) & X F (at(guy0,place3))) ;; (!(at(guy0,place3)) U (at(guy0,place1))) & F (at(guy0,place3))"
  "The two tents are never up simultaneously.": "G !(up(tent0) & up(tent1))"
  "Either car is at place 2 at the end.": "FINAL (at(car0,place2) | at(car1,place2))"
  "Whenever tent 1 goes up it has to come down again.": "G ((up(tent1)) -> F (!up(tent1))) ;; G ((up(tent1)) -> X F (!up(tent1))) ;; G ((@put_up(*,*,tent1)) -> F (@put_down(*,*,tent1))) ;; G ((@put_up(*,*,tent1)) -> X F (@put_down(*,*,tent1)))"
  "tent1 is put up at most twice": "!F (up(tent1) & F (!up(tent1) & F (up(tent1) & F (!up(tent1) & F up(tent1))))) ;; !F (@put_up(*,*,tent1) & X F (@put_up(*,*,tent1) & X F @put_up(*,*,tent1)))"
  "They walk together at least twice.": "F (@walk_together & X F @walk_together)"
  "It's guy0 who puts down tent0.": "F @put_down(guy0,*,tent0)"
  "girl0 is never at place 2 without guy0": "G (at(girl0,place2) -> at(guy0,place2))"
  "Once the couple has walked to place 1, guy0 never goes back to place 0.": "G ((walked(couple0,place1)) -> G !(at(guy0,place0))) ;; G ((walked(couple0,place1)) -> WX G !(at(guy0,place0)))"
  "guy0 and girl0 finish at place3 with tent0 up": "FINAL ((at(guy0,place3) & at(girl0,place3)) & up(tent0))"
  "Never put up a tent at place 1.": "G !@put_up(*,place1,*) ;; G !((up(tent0) & at(tent0,place1)) | (up(tent1) & at(tent1,place1)))"
  "Light a campfire at place 2.":
  "They reach place 3 before sunset.":
  "girl0 doesn't get blisters":
  "How far is place 1 from place 2?":
