# Voice: a grower whose first language is not English.
domain: |
  (define (domain greenhouse) (:types plant bench gardener)
    (:predicates (on-bench ?p - plant ?b - bench) (watered ?p - plant) (pruned ?p - plant) (repotted ?p - plant)
      (lamp-on ?b - bench) (vent-open) (gardener-at ?g - gardener ?b - bench))
    (:action carry :parameters (?g - gardener ?p - plant ?a ?b - bench) :precondition (on-bench ?p ?a) :effect (and (not (on-bench ?p ?a)) (on-bench ?p ?b)))
    (:action walk :parameters (?g - gardener ?a ?b - bench) :precondition (gardener-at ?g ?a) :effect (and (not (gardener-at ?g ?a)) (gardener-at ?g ?b)))
    (:action water :parameters (?g - gardener ?p - plant) :effect (watered ?p)) (:action prune :parameters (?g - gardener ?p - plant) :effect (pruned ?p))
    (:action repot :parameters (?p - plant) :effect (repotted ?p))
    (:action switch-on :parameters (?b - bench) :effect (lamp-on ?b)) (:action switch-off :parameters (?b - bench) :effect (not (lamp-on ?b)))
    (:action open-vent :effect (vent-open)) (:action close-vent :effect (not (vent-open))))
problem: |
  (define (problem p) (:domain greenhouse) (:objects orchid fern tomatoes - plant bench1 bench2 bench3 - bench luca amina - gardener)
    (:init (on-bench orchid bench1) (on-bench fern bench1) (on-bench tomatoes bench2) (gardener-at luca bench1) (gardener-at amina bench3)) (:goal (watered fern)))
cases:
  The tomatoes must to be watered.: F watered(tomatoes)
  At the end the orchid stays on bench 3.: FINAL on-bench(orchid,bench3)
  The fern is never putted on bench 2.: G !on-bench(fern,bench2)
  Before to repot the orchid we must prune it.: "!repotted(orchid) U pruned(orchid) ;; !repotted(orchid) W pruned(orchid)"
  The lamp of bench 1 is always off.: G !lamp-on(bench1)
  It is not allowed that Luca prunes the orchid.: G !@prune(luca,orchid)
  Every plant receives water.: F watered(orchid) & F watered(fern) & F watered(tomatoes)
  When the orchid is on bench 2, the lamp of bench 2 must be on.: G (on-bench(orchid,bench2) -> lamp-on(bench2))
  The vent is closed in the end.: FINAL !vent-open
  Amina goes minimum two times to bench 1.: F (gardener-at(amina,bench1) & F (!gardener-at(amina,bench1) & F gardener-at(amina,bench1)))
  Luca and Amina are never together at bench 2.: G !(gardener-at(luca,bench2) & gardener-at(amina,bench2))
  We do not water the fern until it is repotted.: "!watered(fern) W repotted(fern)"
  Or the fern or the orchid is pruned.: F pruned(fern) | F pruned(orchid)
  The tomatoes remain on bench 2 during all the plan.: G on-bench(tomatoes,bench2)
  If we open the vent, later we must close it.: G (vent-open -> F !vent-open)
  No plant is on bench 1 at the end.: FINAL !(on-bench(orchid,bench1) | on-bench(fern,bench1) | on-bench(tomatoes,bench1))
  The vent must be opened at least one time.: F vent-open
  The roses are watered.:
  The orchid makes flowers.:
  The tomatoes are harvested.:
