domain: |
  (define (domain courier) (:types place mobile level - object package truck - mobile)
    (:predicates (at ?o - mobile ?l - place) (in ?p - package ?t - truck) (connected ?a ?b - place)
      (fuel ?t - truck ?f - level) (next ?a ?b - level))
    (:action load :parameters (?p - package ?t - truck ?l - place)
      :precondition (and (at ?t ?l) (at ?p ?l)) :effect (and (not (at ?p ?l)) (in ?p ?t)))
    (:action unload :parameters (?p - package ?t - truck ?l - place)
      :precondition (and (at ?t ?l) (in ?p ?t)) :effect (and (at ?p ?l) (not (in ?p ?t))))
    (:action drive :parameters (?t - truck ?l1 ?l2 - place ?pre ?post - level)
      :precondition (and (at ?t ?l1) (connected ?l1 ?l2) (fuel ?t ?pre) (next ?post ?pre))
      :effect (and (not (at ?t ?l1)) (at ?t ?l2) (not (fuel ?t ?pre)) (fuel ?t ?post))))
problem: |
  (define (problem p) (:domain courier)
    (:objects l0 l1 l2 l3 - place t0 t1 - truck p0 p1 p2 - package level0 level1 level2 level3 level4 - level)
    (:init (at t0 l0) (at t1 l3) (at p0 l0) (at p1 l1) (at p2 l2) (fuel t0 level4) (fuel t1 level4)
      (next level0 level1) (next level1 level2) (next level2 level3) (next level3 level4)
      (connected l0 l1) (connected l1 l0) (connected l1 l2) (connected l2 l1) (connected l2 l3) (connected l3 l2)
      (connected l0 l2) (connected l2 l0))
    (:goal (and (at p0 l3) (at p1 l2) (at p2 l0))))
cases:
  Package p0 is delivered to location l2.: FINAL at(p0,l2)
  p1 has to end up at l3: FINAL at(p1,l3)
  When the plan is over, truck t0 should be back at l0.: FINAL at(t0,l0)
  Truck t0 visits l3 at some point.: F at(t0,l3)
  t1 must pass through location 1: F at(t1,l1)
  Keep t0 away from l2.: G !at(t0,l2)
  Under no circumstances may p2 be loaded onto t1.: G !in(p2,t1)
  p1 stays at l1 the whole time: G at(p1,l1)
  Packages p0 and p1 are never in the same truck.: G !((in(p0,t0) & in(p1,t0)) | (in(p0,t1) & in(p1,t1)))
  p0 and p2 must never be in t0 at the same time: G !(in(p0,t0) & in(p2,t0))
  t0 visits l1 before l2: "!at(t0,l2) U at(t0,l1)"
  Load p1 into t0 before p2.: "!in(p2,t0) U in(p1,t0)"
  t0 doesn't go to l3 until p0 has been dropped at l1: "!at(t0,l3) W at(p0,l1)"
  Whenever t0 is at l2 it must eventually return to l0.: G (at(t0,l2) -> F at(t0,l0))
  The road between l1 and l2 is never used by t0.: G !(@drive(t0,l1,l2,*,*) | @drive(t0,l2,l1,*,*))
  No truck drives from l0 to l2.: G !@drive(*,l0,l2,*,*)
  t0 visits l1 at most once: "!F (at(t0,l1) & F (!at(t0,l1) & F at(t0,l1)))"
  Either p0 or p1 ends up at l3.: FINAL (at(p0,l3) | at(p1,l3))
  All packages are gathered at l1 at the end: FINAL (at(p0,l1) & at(p1,l1) & at(p2,l1))
  At some point t0 and t1 are both at l2.: F (at(t0,l2) & at(t1,l2))
  t1 never carries p0: G !in(p0,t1)
  t0 should never carry more than one package at a time: G !((in(p0,t0) & in(p1,t0)) | (in(p0,t0) & in(p2,t0)) | (in(p1,t0) & in(p2,t0)))
  Truck t1 is empty at the end.: FINAL !(in(p0,t1) | in(p1,t1) | in(p2,t1))
  once p0 gets to l2 it stays there: G (at(p0,l2) -> G at(p0,l2))
  t0 goes to l1, then l2, and finally l3: F (at(t0,l1) & F (at(t0,l2) & F at(t0,l3)))
  Only t0 may carry p1.: G !in(p1,t1)
  t0 finishes with at least 2 fuel: FINAL (fuel(t0,level2) | fuel(t0,level3) | fuel(t0,level4))
  t1 never leaves l3: G at(t1,l3)
  pakage 2 shoud end up in locaton 3: FINAL at(p2,l3)
  Don't visit both l1 and l3 with t0.: "!(F at(t0,l1) & F at(t0,l3))"
  If t0 ever visits l3, p0 must end up at l1.: F at(t0,l3) -> FINAL at(p0,l1)
  p2 is never moved: G at(p2,l2)
  Bring p0 to l1 and p1 to l0 by the end.: FINAL (at(p0,l1) & at(p1,l0))
  p1 is picked up at some point: F (in(p1,t0) | in(p1,t1))
  p0 is never unloaded at l1: G !at(p0,l1)
  t1 must not be at l2 while carrying p1: G !(at(t1,l2) & in(p1,t1))
  After leaving l0, t0 never comes back.: G (!at(t0,l0) -> G !at(t0,l0)) ;; !F (at(t0,l0) & F (!at(t0,l0) & F at(t0,l0)))
  t0 loads p0 at least twice: F (in(p0,t0) & F (!in(p0,t0) & F in(p0,t0))) ;; F (@load(p0,t0,*) & X F @load(p0,t0,*))
  p0 is delivered: FINAL at(p0,l3)
  Neither truck ever goes to l1.: G !at(t0,l1) & G !at(t1,l1)
  t1 drives at most twice: "!F (@drive(t1,*,*,*,*) & X F (@drive(t1,*,*,*,*) & X F @drive(t1,*,*,*,*)))"
  Package p7 is delivered to l1.:
  The truck is washed at l2.:
  p0 arrives at l2 before noon:
  Deliver p1 to the airport.:
  The driver takes a lunch break.:
  Make the route as short as possible.:
  p0 must not get damaged:
