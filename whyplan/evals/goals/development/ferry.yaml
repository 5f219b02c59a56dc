# Voice: a planning researcher, using the PDDL names.
domain: |
  (define (domain ferry) (:predicates (car ?c) (location ?l) (at-ferry ?l) (at ?c ?l) (empty-ferry) (on ?c))
    (:action sail :parameters (?from ?to) :precondition (and (location ?to) (at-ferry ?from)) :effect (and (at-ferry ?to) (not (at-ferry ?from))))
    (:action board :parameters (?car ?loc) :precondition (and (car ?car) (at ?car ?loc) (at-ferry ?loc) (empty-ferry))
      :effect (and (on ?car) (not (at ?car ?loc)) (not (empty-ferry))))
    (:action debark :parameters (?car ?loc) :precondition (and (on ?car) (at-ferry ?loc)) :effect (and (at ?car ?loc) (empty-ferry) (not (on ?car)))))
problem: |
  (define (problem p) (:domain ferry) (:objects l0 l1 l2 c0 c1 c2)
    (:init (location l0) (location l1) (location l2) (car c0) (car c1) (car c2) (empty-ferry) (at-ferry l0) (at c0 l0) (at c1 l1) (at c2 l1)) (:goal (at c0 l2)))
cases:
  In the goal state, car c0 is at l2.: FINAL at(c0,l2)
  The ferry should terminate at location l1.: FINAL at-ferry(l1)
  c1 is on the ferry at some point.: F on(c1)
  c2 never boards.: G !on(c2)
  The ferry is empty in the last state.: FINAL empty-ferry
  c1 boards the ferry before c2 does.: "!on(c2) U on(c1)"
  The ferry never sails from l0 to l2.: G !@sail(l0,l2)
  The ferry visits l1 at least twice.: F (at-ferry(l1) & F (!at-ferry(l1) & F at-ferry(l1)))
  c0 and c1 are never both at l2.: G !(at(c0,l2) & at(c1,l2))
  Whenever c0 is on board, it eventually reaches l2.: G (on(c0) -> F at(c0,l2))
  c2 remains at l1 until c1 is at l0.: at(c2,l1) U at(c1,l0)
  All cars end up at l0.: FINAL (at(c0,l0) & at(c1,l0) & at(c2,l0))
  Either c1 or c2 is transported to l2.: FINAL (at(c1,l2) | at(c2,l2)) ;; F at(c1,l2) | F at(c2,l2)
  The plan contains at most three sail actions.: "!F (@sail(*,*) & X F (@sail(*,*) & X F (@sail(*,*) & X F @sail(*,*))))"
  The ferry avoids l2 altogether.: G !at-ferry(l2)
  No car is at l1 at the end.: FINAL !(at(c0,l1) | at(c1,l1) | at(c2,l1))
  The ferry goes to l2 and later to l1.: F (at-ferry(l2) & F at-ferry(l1))
  Car c5 ends at l0.:
  The ferry is refuelled at l1.:
  The makespan is minimal.:
