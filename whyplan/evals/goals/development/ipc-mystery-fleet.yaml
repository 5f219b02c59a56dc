# Model-written and model-labelled.
domain: |
  (define (domain ipc-mystery-fleet) (:requirements :strips :typing :negative-preconditions)
    (:types truck pkg loc)
    (:predicates (tat ?x - truck ?y - loc) (at ?x - pkg ?y - loc) (in ?x - pkg ?y - truck) (weighed ?x - pkg) (sealed ?x - pkg))
    (:action drive :parameters (?t1 - truck ?l2 - loc ?l3 - loc)
      :precondition (and (tat ?t1 ?l2)) :effect (and (tat ?t1 ?l3) (not (tat ?t1 ?l2))))
    (:action load :parameters (?p1 - pkg ?t2 - truck ?l3 - loc)
      :precondition (and (tat ?t2 ?l3) (at ?p1 ?l3)) :effect (and (in ?p1 ?t2) (not (at ?p1 ?l3))))
    (:action unload :parameters (?p1 - pkg ?t2 - truck ?l3 - loc)
      :precondition (and (tat ?t2 ?l3) (in ?p1 ?t2)) :effect (and (at ?p1 ?l3) (not (in ?p1 ?t2))))
    (:action weigh :parameters (?p1 - pkg)
      :precondition (and ) :effect (and (weighed ?p1)))
    (:action seal :parameters (?p1 - pkg)
      :precondition (and ) :effect (and (sealed ?p1))))
problem: |
  (define (problem one) (:domain ipc-mystery-fleet)
    (:objects t0 t1 - truck p1 p2 p3 - pkg l0 l1 l2 - loc)
    (:init (tat t0 l0) (tat t1 l1) (at p1 l0) (at p2 l0) (at p3 l1))
    (:goal (and (at p1 l2))))
cases:
  "Package 1 has to end up at location 2.": "FINAL at(p1,l2)"
  "Both trucks are empty at the end.": "FINAL (((!in(p1,t0)) & (!in(p2,t0)) & (!in(p3,t0))) & ((!in(p1,t1)) & (!in(p2,t1)) & (!in(p3,t1))))"
  "Everything other than p3 finishes at l1.": "FINAL (at(p1,l1) & at(p2,l1)) ;; FINAL (at(p1,l1) & at(p2,l1) & !at(p3,l1))"
  "Truck 1 calls at l0 somewhere along the way.": "F tat(t1,l0)"
  "p2 rides in t1 for part of the plan.": "F in(p2,t1)"
  "Don't use truck 0 for package 3.": "G !in(p3,t0)"
  "t1 does no driving.": "G !@drive(t1,*,*) ;; G tat(t1,l1)"
  "Leave p2 at l0 throughout.": "G at(p2,l0)"
  "p1 is sealed whenever it's in t0.": "G (in(p1,t0) -> sealed(p1))"
  "Weigh p3 prior to sealing it.": "!(sealed(p3)) U (weighed(p3)) ;; !(sealed(p3)) W (weighed(p3)) ;; !(sealed(p3)) U ((weighed(p3)) & !(sealed(p3))) ;; !(sealed(p3)) W ((weighed(p3)) & !(sealed(p3))) ;; (!(sealed(p3)) U (weighed(p3))) & F (sealed(p3))"
  "p2 must not arrive at l2 ahead of p1.": "!(at(p2,l2)) W (at(p1,l2)) ;; !(at(p2,l2)) U (at(p1,l2))"
  "Have t0 go to l1 and from there on eventually to l2.": "F ((tat(t0,l1)) & F (tat(t0,l2))) ;; F ((tat(t0,l1)) & X F (tat(t0,l2))) ;; (!(tat(t0,l2)) U (tat(t0,l1))) & F (tat(t0,l2))"
  "Nothing is loaded until p1 has been weighed.": "!(@load) W (weighed(p1)) ;; !(@load) U (weighed(p1))"
  "t0 holds at l0 until p2 is in it.": "(tat(t0,l0)) U (in(p2,t0)) ;; (tat(t0,l0)) W (in(p2,t0))"
  "p1 and p2 never travel in the same truck together.": "G ((!(in(p1,t0) & in(p2,t0))) & (!(in(p1,t1) & in(p2,t1))))"
  "Only one truck at a time at l2.": "G !((tat(t0,l2)) & (tat(t1,l2)))"
  "p3 goes to l0 or to l2.": "FINAL (at(p3,l0) | at(p3,l2)) ;; F (at(p3,l0) | at(p3,l2))"
  "Each weighed package also gets sealed later.": "((G (weighed(p1) -> F sealed(p1))) & (G (weighed(p2) -> F sealed(p2))) & (G (weighed(p3) -> F sealed(p3))))"
  "When t1 goes to l2, it must return to l1 at some later time.": "G ((tat(t1,l2)) -> F (tat(t1,l1))) ;; G ((tat(t1,l2)) -> X F (tat(t1,l1)))"
  "Load p1 just the once.": "F (@load(p1,*,*)) & !F ((@load(p1,*,*)) & X F (@load(p1,*,*))) ;; !F ((@load(p1,*,*)) & X F (@load(p1,*,*)))"
  "t0 drives from l0 to l1 at most twice.": "!F ((@drive(t0,l0,l1)) & X F ((@drive(t0,l0,l1)) & X F (@drive(t0,l0,l1))))"
  "Seal all the packages, and t0 ends where it started.": "(FINAL (((sealed(p1)) & (sealed(p2)) & (sealed(p3))))) & FINAL tat(t0,l0) ;; (F (((sealed(p1)) & (sealed(p2)) & (sealed(p3))))) & FINAL tat(t0,l0)"
  "p2 ends at l2 and is never put in t0.": "FINAL at(p2,l2) & G !in(p2,t0)"
  "p4 is weighed.":
  "Use as little fuel as possible.":
  "p1 weighs more than p2.":
  "Insure p3.":
