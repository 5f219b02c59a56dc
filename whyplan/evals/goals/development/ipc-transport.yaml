# Model-written and model-labelled.
domain: |
  (define (domain ipc-transport) (:requirements :strips :typing :negative-preconditions)
    (:types location locatable - object vehicle package - locatable)
    (:predicates (at ?x - locatable ?y - location) (in ?x - package ?y - vehicle) (road ?x - location ?y - location))
    (:action drive :parameters (?v - vehicle ?from - location ?to - location)
      :precondition (and (at ?v ?from) (road ?from ?to)) :effect (and (at ?v ?to) (not (at ?v ?from))))
    (:action pick-up :parameters (?v - vehicle ?l - location ?p - package)
      :precondition (and (at ?v ?l) (at ?p ?l)) :effect (and (in ?p ?v) (not (at ?p ?l))))
    (:action drop :parameters (?v - vehicle ?l - location ?p - package)
      :precondition (and (at ?v ?l) (in ?p ?v)) :effect (and (at ?p ?l) (not (in ?p ?v)))))
problem: |
  (define (problem one) (:domain ipc-transport)
    (:objects l1 l2 l3 l4 l5 - location truck1 truck2 - vehicle p0 p1 p2 p3 - package)
    (:init (at truck1 l1) (at truck2 l4) (at p0 l2) (at p1 l2) (at p2 l3) (at p3 l5) (road l1 l2) (road l2 l1) (road l2 l3) (road l3 l2) (road l3 l4) (road l4 l3) (road l4 l5) (road l5 l4) (road l5 l1) (road l1 l5) (road l2 l4) (road l4 l2))
    (:goal (and (at p0 l5) (at p1 l3) (at p2 l1) (at p3 l2))))
cases:
  "Package 0 needs to make it to location 4.": "FINAL (at(p0,l4)) ;; F (at(p0,l4))"
  "I want p3 sitting at l1 once everything's over.": "FINAL at(p3,l1)"
  "Drop off package 2 at location 5.": "FINAL (at(p2,l5)) ;; F (at(p2,l5)) ;; F @drop(*,l5,p2)"
  "Packages 0 and 1 both get delivered.": "FINAL (at(p0,l5) & at(p1,l3)) ;; F (at(p0,l5) & at(p1,l3)) ;; F at(p0,l5) & F at(p1,l3)"
  "The first truck swings by location 3.": "F at(truck1,l3)"
  "Some truck has to visit l5.": "F (at(truck1,l5) | at(truck2,l5))"
  "truck2 collects p3": "F in(p3,truck2)"
  "Location 3 is off limits for the second truck.": "G !at(truck2,l3)"
  "truck1 avoids l4 and l5": "G !(at(truck1,l4) | at(truck1,l5))"
  "Leave package 3 where it is.": "G at(p3,l5) ;; FINAL at(p3,l5)"
  "p1 is picked up before p0": "!((in(p0,truck1) | in(p0,truck2))) U ((in(p1,truck1) | in(p1,truck2))) ;; !((in(p0,truck1) | in(p0,truck2))) W ((in(p1,truck1) | in(p1,truck2))) ;; !((in(p0,truck1) | in(p0,truck2))) U (((in(p1,truck1) | in(p1,truck2))) & !((in(p0,truck1) | in(p0,truck2)))) ;; (!((in(p0,truck1) | in(p0,truck2))) U ((in(p1,truck1) | in(p1,truck2)))) & F ((in(p0,truck1) | in(p0,truck2)))"
  "Deliver package 2 before package 3.": "!(at(p3,l2)) U (at(p2,l1)) ;; !(at(p3,l2)) W (at(p2,l1)) ;; !(at(p3,l2)) U ((at(p2,l1)) & !(at(p3,l2))) ;; (!(at(p3,l2)) U (at(p2,l1))) & F (at(p3,l2))"
  "Truck 1 reaches l3 only after it has been to l2.": "!(at(truck1,l3)) W (at(truck1,l2)) ;; !(at(truck1,l3)) U (at(truck1,l2))"
  "truck2 stays put at l4 until truck1 arrives there": "!(!at(truck2,l4)) W (at(truck1,l4)) ;; !(!at(truck2,l4)) U (at(truck1,l4))"
  "The trucks are never at location 2 at the same time.": "G !(at(truck1,l2) & at(truck2,l2))"
  "p0 and p1 travel together in truck1 at some point": "F (in(p0,truck1) & in(p1,truck1))"
  "Truck 2 finishes at either l1 or l4.": "FINAL (at(truck2,l1) | at(truck2,l4))"
  "Whenever truck 1 picks up p2, it must go to l1 afterwards.": "G ((in(p2,truck1)) -> F (at(truck1,l1))) ;; G ((in(p2,truck1)) -> X F (at(truck1,l1))) ;; G ((@pick-up(truck1,*,p2)) -> F (at(truck1,l1))) ;; G ((@pick-up(truck1,*,p2)) -> X F (at(truck1,l1)))"
  "Truck 1 passes through l2 at least twice.": "F (at(truck1,l2) & F (!at(truck1,l2) & F at(truck1,l2)))"
  "p0 is loaded only once": "!F (@pick-up(*,*,p0) & X F @pick-up(*,*,p0)) ;; !F (((in(p0,truck1) | in(p0,truck2))) & F (!((in(p0,truck1) | in(p0,truck2))) & F ((in(p0,truck1) | in(p0,truck2))))) ;; F @pick-up(*,*,p0) & !F (@pick-up(*,*,p0) & X F @pick-up(*,*,p0)) ;; F ((in(p0,truck1) | in(p0,truck2))) & !F (((in(p0,truck1) | in(p0,truck2))) & F (!((in(p0,truck1) | in(p0,truck2))) & F ((in(p0,truck1) | in(p0,truck2)))))"
  "The road between l2 and l4 is closed in both directions.": "G !(@drive(*,l2,l4) | @drive(*,l4,l2))"
  "truck 2 uses the road from l4 to l5": "F @drive(truck2,l4,l5)"
  "Package 1 is delivered to l3 without ever being in truck2.": "FINAL at(p1,l3) & G !in(p1,truck2) ;; F at(p1,l3) & G !in(p1,truck2) ;; !in(p1,truck2) U at(p1,l3)"
  "No package is left at l2 in the end.": "FINAL !(at(p0,l2) | at(p1,l2) | at(p2,l2) | at(p3,l2))"
  "The third truck goes to l2.":
  "Package 1 is insured.":
  "p2 arrives within 30 minutes":
  "Can you explain the route?":
