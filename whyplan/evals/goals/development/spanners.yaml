# Voice: a planning researcher, using the PDDL names.
domain: |
  (define (domain spanner) (:types location man nut spanner)
    (:predicates (at ?m - man ?l - location) (spanner-at ?s - spanner ?l - location) (carrying ?m - man ?s - spanner) (useable ?s - spanner)
      (tightened ?n - nut) (loose ?n - nut))
    (:action walk :parameters (?start ?end - location ?m - man) :precondition (at ?m ?start) :effect (and (not (at ?m ?start)) (at ?m ?end)))
    (:action pickup_spanner :parameters (?l - location ?s - spanner ?m - man) :precondition (and (at ?m ?l) (spanner-at ?s ?l))
      :effect (and (not (spanner-at ?s ?l)) (carrying ?m ?s)))
    (:action tighten_nut :parameters (?s - spanner ?m - man ?n - nut) :precondition (and (carrying ?m ?s) (useable ?s) (loose ?n))
      :effect (and (not (loose ?n)) (not (useable ?s)) (tightened ?n))))
problem: |
  (define (problem p) (:domain spanner) (:objects bob - man spanner1 spanner2 - spanner nut1 nut2 - nut shed location1 location2 gate - location)
    (:init (at bob shed) (spanner-at spanner1 location1) (spanner-at spanner2 location2) (useable spanner1) (useable spanner2) (loose nut1) (loose nut2))
    (:goal (tightened nut1)))
cases:
  nut1 is tightened by the end of the plan.: FINAL tightened(nut1)
  bob is at the gate in the final state.: FINAL at(bob,gate)
  bob never visits location2.: G !at(bob,location2)
  spanner2 remains useable throughout.: G useable(spanner2)
  nut2 is tightened before nut1.: "!tightened(nut1) U tightened(nut2)"
  bob carries both spanners at the same time at some point.: F (carrying(bob,spanner1) & carrying(bob,spanner2))
  bob does not go to the gate until he is carrying spanner1.: "!at(bob,gate) W carrying(bob,spanner1)"
  All nuts are eventually tightened.: F tightened(nut1) & F tightened(nut2)
  bob never walks from the shed to the gate.: G !@walk(shed,gate,bob)
  bob visits location1 at most once.: "!F (at(bob,location1) & F (!at(bob,location1) & F at(bob,location1)))"
  nut1 is tightened with spanner2.: F @tighten_nut(spanner2,*,nut1)
  At least one spanner is still useable at the end.: FINAL (useable(spanner1) | useable(spanner2))
  nut2 stays loose.: G loose(nut2)
  Whenever bob is at the gate, he eventually returns to the shed.: G (at(bob,gate) -> F at(bob,shed))
  spanner1 is never picked up.: G !carrying(bob,spanner1) ;; G spanner-at(spanner1,location1)
  Exactly one of nut1 and nut2 is tightened.: (F tightened(nut1) | F tightened(nut2)) & !(F tightened(nut1) & F tightened(nut2))
  bob passes location1 and location2 in that order.: F (at(bob,location1) & F at(bob,location2))
  nut3 is tightened.:
  bob oils the gate.:
  The total cost is minimised.:
