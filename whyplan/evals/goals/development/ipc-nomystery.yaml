# Model-written and model-labelled.
domain: |
  (define (domain ipc-nomystery) (:requirements :strips :typing :negative-preconditions)
    (:types location fuellevel locatable - object package truck - locatable)
    (:predicates (at ?x - locatable ?y - location) (in ?x - package ?y - truck) (connected ?x - location ?y - location) (fuel ?x - truck ?y - fuellevel) (next ?x - fuellevel ?y - fuellevel))
    (:action load :parameters (?p - package ?t - truck ?l - location)
      :precondition (and (at ?t ?l) (at ?p ?l)) :effect (and (in ?p ?t) (not (at ?p ?l))))
    (:action unload :parameters (?p - package ?t - truck ?l - location)
      :precondition (and (at ?t ?l) (in ?p ?t)) :effect (and (at ?p ?l) (not (in ?p ?t))))
    (:action drive :parameters (?t - truck ?from - location ?to - location ?before - fuellevel ?after - fuellevel)
      :precondition (and (at ?t ?from) (connected ?from ?to) (fuel ?t ?before) (next ?after ?before)) :effect (and (at ?t ?to) (not (at ?t ?from)) (fuel ?t ?after) (not (fuel ?t ?before)))))
problem: |
  (define (problem one) (:domain ipc-nomystery)
    (:objects l0 l1 l2 l3 l4 - location t0 - truck p0 p1 p2 p3 p4 - package level0 level1 level2 level3 level4 level5 level6 - fuellevel)
    (:init (at t0 l2) (at p0 l0) (at p1 l1) (at p2 l2) (at p3 l3) (at p4 l3) (fuel t0 level6) (next level0 level1) (next level1 level2) (next level2 level3) (next level3 level4) (next level4 level5) (next level5 level6) (connected l0 l1) (connected l1 l0) (connected l1 l2) (connected l2 l1) (connected l2 l3) (connected l3 l2) (connected l3 l4) (connected l4 l3) (connected l4 l0) (connected l0 l4) (connected l1 l3) (connected l3 l1))
    (:goal (and (at p0 l4) (at p1 l0) (at p2 l3) (at p3 l1) (at p4 l2))))
cases:
  "I would like package 4 to be brought to location 0.": "FINAL (at(p4,l0)) ;; F (at(p4,l0))"
  "The final position of p2 is l1.": "FINAL at(p2,l1)"
  "Can you make sure that package 1 gets delivered?": "FINAL (at(p1,l0)) ;; F (at(p1,l0))"
  "packages 3 and 4 should both be at l2 in the end": "FINAL (at(p3,l2) & at(p4,l2))"
  "The truck returns to its starting location at the end.": "FINAL at(t0,l2)"
  "The truck should stop at location 4 along the way.": "F at(t0,l4)"
  "Package 2 is at location 1 at some point, even if it doesn't stay.": "F at(p2,l1)"
  "Avoid location 0.": "G !at(t0,l0)"
  "Package 3 should not be loaded at all.": "G !in(p3,t0) ;; G !@load(p3,*,*)"
  "The truck never runs out of fuel.": "G !fuel(t0,level0)"
  "The truck has at least 3 units of fuel left at the end.": "FINAL (fuel(t0,level3) | fuel(t0,level4) | fuel(t0,level5) | fuel(t0,level6))"
  "Visit l3 before visiting l1.": "!(at(t0,l1)) U (at(t0,l3)) ;; !(at(t0,l1)) W (at(t0,l3)) ;; !(at(t0,l1)) U ((at(t0,l3)) & !(at(t0,l1))) ;; (!(at(t0,l1)) U (at(t0,l3))) & F (at(t0,l1))"
  "Package 2 must be delivered before package 0 is picked up.": "!(in(p0,t0)) U (at(p2,l3)) ;; !(in(p0,t0)) W (at(p2,l3)) ;; !(in(p0,t0)) U ((at(p2,l3)) & !(in(p0,t0))) ;; (!(in(p0,t0)) U (at(p2,l3))) & F (in(p0,t0))"
  "p4 is loaded after p3": "!(in(p4,t0)) U (in(p3,t0)) ;; !(in(p4,t0)) W (in(p3,t0)) ;; !(in(p4,t0)) U ((in(p3,t0)) & !(in(p4,t0))) ;; (!(in(p4,t0)) U (in(p3,t0))) & F (in(p4,t0)) ;; F ((in(p3,t0)) & F (in(p4,t0))) ;; F ((in(p3,t0)) & X F (in(p4,t0))) ;; (!(in(p4,t0)) U (in(p3,t0))) & F (in(p4,t0))"
  "Don't unload p2 until the truck has been to l4.": "!(@unload(p2,*,*)) W (at(t0,l4)) ;; !(@unload(p2,*,*)) U (at(t0,l4))"
  "p3 and p4 should not be in the truck together": "G !(in(p3,t0) & in(p4,t0))"
  "The truck visits l0 or l4, but not both.": "(F at(t0,l0) | F at(t0,l4)) & !(F at(t0,l0) & F at(t0,l4))"
  "Once p1 is loaded it must eventually reach l0.": "G ((in(p1,t0)) -> F (at(p1,l0))) ;; G ((in(p1,t0)) -> X F (at(p1,l0)))"
  "The truck is not allowed to visit l3 more than once.": "!F (at(t0,l3) & F (!at(t0,l3) & F at(t0,l3)))"
  "Load at most three times.": "!F (@load & X F (@load & X F (@load & X F @load)))"
  "The connection from l1 to l3 is not used.": "G !@drive(*,l1,l3,*,*) ;; G !(@drive(*,l1,l3,*,*) | @drive(*,l3,l1,*,*))"
  "The truck drives from location 2 to location 3 at some point.": "F @drive(t0,l2,l3,*,*)"
  "The truck must be carrying p2 whenever it is at l1.": "G (at(t0,l1) -> in(p2,t0))"
  "The truck ends up empty and at l4.": "FINAL (!(in(p0,t0) | in(p1,t0) | in(p2,t0) | in(p3,t0) | in(p4,t0)) & at(t0,l4))"
  "Refuel the truck at l3.":
  "Package 5 is delivered to location 2.":
  "The heaviest package is delivered first.":
  "Why is p0 not delivered?":
