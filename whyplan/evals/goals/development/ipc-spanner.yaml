# Model-written and model-labelled.
domain: |
  (define (domain ipc-spanner) (:requirements :strips :typing :negative-preconditions)
    (:types location locatable - object man nut spanner - locatable)
    (:predicates (at ?x - locatable ?y - location) (carrying ?x - man ?y - spanner) (useable ?x - spanner) (link ?x - location ?y - location) (tightened ?x - nut) (loose ?x - nut))
    (:action walk :parameters (?from - location ?to - location ?m - man)
      :precondition (and (at ?m ?from) (link ?from ?to)) :effect (and (at ?m ?to) (not (at ?m ?from))))
    (:action pickup_spanner :parameters (?l - location ?s - spanner ?m - man)
      :precondition (and (at ?m ?l) (at ?s ?l)) :effect (and (carrying ?m ?s) (not (at ?s ?l))))
    (:action tighten_nut :parameters (?l - location ?s - spanner ?m - man ?n - nut)
      :precondition (and (at ?m ?l) (at ?n ?l) (carrying ?m ?s) (useable ?s) (loose ?n)) :effect (and (tightened ?n) (not (loose ?n)) (not (useable ?s)))))
problem: |
  (define (problem one) (:domain ipc-spanner)
    (:objects bob - man spanner1 spanner2 spanner3 - spanner nut1 nut2 nut3 - nut shed location1 location2 gate - location)
    (:init (at bob shed) (at spanner1 location1) (at spanner2 location1) (at spanner3 location2) (useable spanner1) (useable spanner2) (useable spanner3) (at nut1 gate) (at nut2 gate) (at nut3 location2) (loose nut1) (loose nut2) (loose nut3) (link shed location1) (link location1 shed) (link location1 location2) (link location2 location1) (link location2 gate) (link gate location2))
    (:goal (and (tightened nut1) (tightened nut2) (tightened nut3))))
cases:
  "Tighten the second nut.": "FINAL (tightened(nut2)) ;; F (tightened(nut2))"
  "No nut is loose at the end.": "FINAL !(loose(nut1) | loose(nut2) | loose(nut3)) ;; FINAL (tightened(nut1) & tightened(nut2) & tightened(nut3))"
  "Nuts 1 and 3 need to be tight.": "FINAL ((tightened(nut1) & tightened(nut3))) ;; F ((tightened(nut1) & tightened(nut3)))"
  "Bob finishes back in the shed.": "FINAL at(bob,shed)"
  "Bob makes it to the gate.": "FINAL (at(bob,gate)) ;; F (at(bob,gate))"
  "Bob grabs spanner 3.": "FINAL (carrying(bob,spanner3)) ;; F (carrying(bob,spanner3))"
  "At least one spanner is still usable at the end.": "FINAL (useable(spanner1) | useable(spanner2) | useable(spanner3))"
  "Leave nut 3 loose.": "G loose(nut3) ;; FINAL loose(nut3) ;; G !tightened(nut3)"
  "Spanner 2 is never picked up.": "G !carrying(bob,spanner2) ;; G at(spanner2,location1)"
  "spanner1 stays useable throughout": "G useable(spanner1)"
  "Nut 3 is tightened before nut 1.": "!(tightened(nut1)) U (tightened(nut3)) ;; !(tightened(nut1)) W (tightened(nut3)) ;; !(tightened(nut1)) U ((tightened(nut3)) & !(tightened(nut1))) ;; (!(tightened(nut1)) U (tightened(nut3))) & F (tightened(nut1))"
  "Bob must have spanner1 before he goes to location 2.": "!(at(bob,location2)) U (carrying(bob,spanner1)) ;; !(at(bob,location2)) W (carrying(bob,spanner1)) ;; !(at(bob,location2)) U ((carrying(bob,spanner1)) & !(at(bob,location2))) ;; (!(at(bob,location2)) U (carrying(bob,spanner1))) & F (at(bob,location2))"
  "Bob keeps away from the gate until nut3 has been tightened.": "!(at(bob,gate)) W (tightened(nut3)) ;; !(at(bob,gate)) U (tightened(nut3))"
  "Bob can't carry both spanner 1 and spanner 2.": "G !(carrying(bob,spanner1) & carrying(bob,spanner2))"
  "tighten nut1 or nut2": "FINAL ((tightened(nut1) | tightened(nut2))) ;; F ((tightened(nut1) | tightened(nut2)))"
  "If Bob goes to the gate, he returns to the shed afterwards.": "G ((at(bob,gate)) -> F (at(bob,shed))) ;; G ((at(bob,gate)) -> X F (at(bob,shed)))"
  "Bob walks no more than four times.": "!F (@walk & X F (@walk & X F (@walk & X F (@walk & X F @walk))))"
  "Bob passes location 1 twice.": "F (at(bob,location1) & F (!at(bob,location1) & F at(bob,location1))) ;; F (at(bob,location1) & F (!at(bob,location1) & F at(bob,location1))) & !F (at(bob,location1) & F (!at(bob,location1) & F (at(bob,location1) & F (!at(bob,location1) & F at(bob,location1)))))"
  "Use spanner 2 on nut 1.": "F @tighten_nut(*,spanner2,*,nut1)"
  "nut2 must not be tightened with spanner3": "G !@tighten_nut(*,spanner3,*,nut2)"
  "Bob never walks from the gate to location2.": "G !@walk(gate,location2,*)"
  "At least two nuts get tightened.": "FINAL ((tightened(nut1) & tightened(nut2)) | (tightened(nut1) & tightened(nut3)) | (tightened(nut2) & tightened(nut3))) ;; F ((tightened(nut1) & tightened(nut2)) | (tightened(nut1) & tightened(nut3)) | (tightened(nut2) & tightened(nut3)))"
  "Once he has left the shed, Bob doesn't come back to it.": "G (!at(bob,shed) -> G !at(bob,shed))"
  "Bob picks up all the spanners.": "FINAL ((carrying(bob,spanner1) & carrying(bob,spanner2) & carrying(bob,spanner3))) ;; F ((carrying(bob,spanner1) & carrying(bob,spanner2) & carrying(bob,spanner3)))"
  "Alice tightens nut 1.":
  "Bob oils the gate.":
  "Tighten nut 2 to 40 newton metres.":
  "Bob shouldn't get tired.":
