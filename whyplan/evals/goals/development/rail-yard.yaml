# Voice: a dispatcher's plain notes.
domain: |
  (define (domain rail-yard) (:types engine wagon track)
    (:predicates (engine-at ?e - engine ?t - track) (wagon-at ?w - wagon ?t - track) (coupled ?w - wagon ?e - engine)
      (brake-tested ?w - wagon) (loaded ?w - wagon) (signal-green ?t - track))
    (:action move :parameters (?e - engine ?a ?b - track) :precondition (engine-at ?e ?a) :effect (and (not (engine-at ?e ?a)) (engine-at ?e ?b)))
    (:action couple :parameters (?w - wagon ?e - engine ?t - track) :precondition (and (engine-at ?e ?t) (wagon-at ?w ?t)) :effect (and (coupled ?w ?e) (not (wagon-at ?w ?t))))
    (:action uncouple :parameters (?w - wagon ?e - engine ?t - track) :precondition (and (engine-at ?e ?t) (coupled ?w ?e)) :effect (and (not (coupled ?w ?e)) (wagon-at ?w ?t)))
    (:action test-brakes :parameters (?w - wagon) :effect (brake-tested ?w)) (:action load :parameters (?w - wagon) :effect (loaded ?w))
    (:action clear-signal :parameters (?t - track) :effect (signal-green ?t)) (:action reset-signal :parameters (?t - track) :effect (not (signal-green ?t))))
problem: |
  (define (problem p) (:domain rail-yard) (:objects shunter diesel - engine w1 w2 w3 - wagon siding1 siding2 main-line shed - track)
    (:init (engine-at shunter shed) (engine-at diesel siding1) (wagon-at w1 siding1) (wagon-at w2 siding1) (wagon-at w3 siding2)) (:goal (loaded w1)))
cases:
  Wagon 1 ends up on siding 2.: FINAL wagon-at(w1,siding2)
  The shunter goes back in the shed at the end.: FINAL engine-at(shunter,shed)
  The shunter must never go onto the main line.: G !engine-at(shunter,main-line)
  W2 gets loaded at some point.: F loaded(w2)
  Brake-test w3 before it is coupled to the diesel.: "!coupled(w3,diesel) U brake-tested(w3) ;; !coupled(w3,diesel) W brake-tested(w3)"
  The two engines are never on siding 2 at the same time.: G !(engine-at(shunter,siding2) & engine-at(diesel,siding2))
  The diesel is only on the main line while the main line's signal is green.: G (engine-at(diesel,main-line) -> signal-green(main-line))
  All wagons are brake tested.: F brake-tested(w1) & F brake-tested(w2) & F brake-tested(w3)
  W3 stays on siding 2 until w1 is loaded.: wagon-at(w3,siding2) U loaded(w1)
  Siding 1 has no wagons on it at the end.: FINAL !(wagon-at(w1,siding1) | wagon-at(w2,siding1) | wagon-at(w3,siding1))
  The diesel moves at most three times.: "!F (@move(diesel,*,*) & X F (@move(diesel,*,*) & X F (@move(diesel,*,*) & X F @move(diesel,*,*))))"
  Every time the shunter visits siding 1 it must later return to the shed.: G (engine-at(shunter,siding1) -> F engine-at(shunter,shed))
  Load w1 or w3.: F loaded(w1) | F loaded(w3)
  W1 is never coupled to the shunter.: G !coupled(w1,shunter)
  No engine moves from siding 1 to the main line.: G !@move(*,siding1,main-line)
  W1 and w2 are not both loaded.: "!(F loaded(w1) & F loaded(w2))"
  The diesel runs to siding 2 and then to the shed.: F (engine-at(diesel,siding2) & F engine-at(diesel,shed))
  Wagon 4 is loaded.:
  The shunter is refuelled.:
  Nothing derails.:
