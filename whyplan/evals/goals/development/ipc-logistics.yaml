# Model-written and model-labelled.
domain: |
  (define (domain ipc-logistics) (:requirements :strips :typing :negative-preconditions)
    (:types place city thing - object package vehicle - thing truck airplane - vehicle airport - place)
    (:predicates (at ?x - thing ?y - place) (in ?x - package ?y - vehicle) (in-city ?x - place ?y - city))
    (:action load-truck :parameters (?p - package ?t - truck ?l - place)
      :precondition (and (at ?p ?l) (at ?t ?l)) :effect (and (in ?p ?t) (not (at ?p ?l))))
    (:action unload-truck :parameters (?p - package ?t - truck ?l - place)
      :precondition (and (in ?p ?t) (at ?t ?l)) :effect (and (at ?p ?l) (not (in ?p ?t))))
    (:action load-airplane :parameters (?p - package ?a - airplane ?l - airport)
      :precondition (and (at ?p ?l) (at ?a ?l)) :effect (and (in ?p ?a) (not (at ?p ?l))))
    (:action unload-airplane :parameters (?p - package ?a - airplane ?l - airport)
      :precondition (and (in ?p ?a) (at ?a ?l)) :effect (and (at ?p ?l) (not (in ?p ?a))))
    (:action drive-truck :parameters (?t - truck ?from - place ?to - place ?c - city)
      :precondition (and (at ?t ?from) (in-city ?from ?c) (in-city ?to ?c)) :effect (and (at ?t ?to) (not (at ?t ?from))))
    (:action fly-airplane :parameters (?a - airplane ?from - airport ?to - airport)
      :precondition (and (at ?a ?from)) :effect (and (at ?a ?to) (not (at ?a ?from)))))
problem: |
  (define (problem one) (:domain ipc-logistics)
    (:objects pkg1 pkg2 pkg3 - package truck1 truck2 - truck plane1 - airplane pos1 pos2 - place apt1 apt2 - airport city1 city2 - city)
    (:init (at pkg1 pos1) (at pkg2 pos1) (at pkg3 pos2) (at truck1 pos1) (at truck2 pos2) (at plane1 apt1) (in-city pos1 city1) (in-city apt1 city1) (in-city pos2 city2) (in-city apt2 city2))
    (:goal (and (at pkg1 pos2) (at pkg2 apt2) (at pkg3 pos1))))
cases:
  "Package 2 should be waiting at apt1 when we're finished.": "FINAL at(pkg2,apt1)"
  "Get pkg3 over to airport 1.": "FINAL (at(pkg3,apt1)) ;; F (at(pkg3,apt1))"
  "I'd like the first package dropped off at pos2.": "FINAL (at(pkg1,pos2)) ;; F (at(pkg1,pos2)) ;; F @unload-truck(pkg1,*,pos2)"
  "The plane has to touch down at apt2 at least once.": "F at(plane1,apt2)"
  "pkg2 doesn't go by air": "G !in(pkg2,plane1)"
  "The second truck is not to be used for package 2.": "G !in(pkg2,truck2)"
  "Leave truck1 parked at pos1 throughout.": "G at(truck1,pos1)"
  "Put pkg1 on the plane before pkg2.": "!(in(pkg2,plane1)) U (in(pkg1,plane1)) ;; !(in(pkg2,plane1)) W (in(pkg1,plane1)) ;; !(in(pkg2,plane1)) U ((in(pkg1,plane1)) & !(in(pkg2,plane1))) ;; (!(in(pkg2,plane1)) U (in(pkg1,plane1))) & F (in(pkg2,plane1))"
  "truck2 may only go to apt2 after it has picked up pkg3": "!(at(truck2,apt2)) W (in(pkg3,truck2)) ;; !(at(truck2,apt2)) U (in(pkg3,truck2))"
  "The airplane waits at apt1 until pkg1 is on board.": "!(!at(plane1,apt1)) W (in(pkg1,plane1)) ;; !(!at(plane1,apt1)) U (in(pkg1,plane1))"
  "pkg1 and pkg3 can't share the plane": "G !(in(pkg1,plane1) & in(pkg3,plane1)) ;; !(F in(pkg1,plane1) & F in(pkg3,plane1))"
  "At least one of packages 1 and 2 has to finish at apt2.": "FINAL (at(pkg1,apt2) | at(pkg2,apt2))"
  "Every time plane1 lands at apt2 it has to fly back to apt1 later.": "G ((at(plane1,apt2)) -> F (at(plane1,apt1))) ;; G ((at(plane1,apt2)) -> X F (at(plane1,apt1)))"
  "No more than two flights.": "!F (@fly-airplane & X F (@fly-airplane & X F @fly-airplane))"
  "truck 1 makes exactly one trip to apt1": "F at(truck1,apt1) & !F (at(truck1,apt1) & F (!at(truck1,apt1) & F at(truck1,apt1))) ;; F @drive-truck(truck1,*,apt1,*) & !F (@drive-truck(truck1,*,apt1,*) & X F @drive-truck(truck1,*,apt1,*))"
  "Both trucks end where they started.": "FINAL (at(truck1,pos1) & at(truck2,pos2))"
  "nothing left in the plane at teh end": "FINAL !(in(pkg1,plane1) | in(pkg2,plane1) | in(pkg3,plane1))"
  "Never fly from apt2 to apt1.": "G !@fly-airplane(*,apt2,apt1)"
  "Deliver package 3.": "FINAL (at(pkg3,pos1)) ;; F (at(pkg3,pos1))"
  "pkg1 ends at pos2 and truck2 never carries pkg2": "FINAL at(pkg1,pos2) & G !in(pkg2,truck2)"
  "At some stage truck1 holds pkg1 and pkg2 together.": "F (in(pkg1,truck1) & in(pkg2,truck1))"
  "Don't unload anything at pos2.": "G !@unload-truck(*,*,pos2)"
  "If pkg3 is ever put in the airplane, it must end up at pos1.": "F in(pkg3,plane1) -> FINAL at(pkg3,pos1)"
  "truck2 and the plane meet at apt2": "F (at(truck2,apt2) & at(plane1,apt2)) ;; FINAL (at(truck2,apt2) & at(plane1,apt2))"
  "Package 4 goes to pos1.":
  "pkg1 must clear customs at apt2":
  "Shipping should cost under 200 dollars.":
  "Which truck is closest to pkg3?":
