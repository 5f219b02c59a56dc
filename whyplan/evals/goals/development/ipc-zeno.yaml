domain: |
  (define (domain zeno-travel) (:requirements :typing) (:types aircraft person city flevel)
   (:predicates (at-plane ?a - aircraft ?c - city) (at-person ?p - person ?c - city) (in ?p - person ?a - aircraft) (fuel-level ?a - aircraft ?l - flevel) (next ?l1 ?l2 - flevel))
   (:action board :parameters (?p - person ?a - aircraft ?c - city) :precondition (and (at-person ?p ?c) (at-plane ?a ?c)) :effect (and (not (at-person ?p ?c)) (in ?p ?a)))
   (:action debark :parameters (?p - person ?a - aircraft ?c - city) :precondition (and (in ?p ?a) (at-plane ?a ?c)) :effect (and (not (in ?p ?a)) (at-person ?p ?c)))
   (:action fly :parameters (?a - aircraft ?c1 ?c2 - city ?l1 ?l2 - flevel) :precondition (and (at-plane ?a ?c1) (fuel-level ?a ?l1) (next ?l2 ?l1)) :effect (and (not (at-plane ?a ?c1)) (at-plane ?a ?c2) (not (fuel-level ?a ?l1)) (fuel-level ?a ?l2)))
   (:action refuel :parameters (?a - aircraft ?c - city ?l ?l1 - flevel) :precondition (and (fuel-level ?a ?l) (next ?l ?l1) (at-plane ?a ?c)) :effect (and (fuel-level ?a ?l1) (not (fuel-level ?a ?l)))))
problem: |
  (define (problem z) (:domain zeno-travel) (:objects plane1 plane2 - aircraft person1 person2 person3 - person city0 city1 city2 - city fl0 fl1 fl2 fl3 - flevel)
   (:init (at-plane plane1 city0) (at-plane plane2 city2) (fuel-level plane1 fl2) (fuel-level plane2 fl1) (at-person person1 city0) (at-person person2 city0) (at-person person3 city1) (next fl0 fl1) (next fl1 fl2) (next fl2 fl3)) (:goal (at-person person1 city2)))
cases:
  Person 1 has to get to city 2.: F at-person(person1,city2) ;; FINAL at-person(person1,city2)
  Plane 2 is never refuelled.: G !@refuel(plane2,*,*,*)
  The fuel level of plane1 never reaches fl0.: G !fuel-level(plane1,fl0)
  Plane1 finishes with a fuel level of at least 2.: FINAL (fuel-level(plane1,fl2) | fuel-level(plane1,fl3))
  Person 3 travels on plane 2.: F in(person3,plane2)
  Person1 and person2 are never on plane1 together.: G !(in(person1,plane1) & in(person2,plane1))
  There are at most four flights.: '!F (@fly & X F (@fly & X F (@fly & X F (@fly & X F @fly))))'
  Person 3 arrives in city 0 before person 2 arrives in city 1.: (!(at-person(person2,city1)) U (at-person(person3,city0))) ;; (!(at-person(person2,city1)) U (at-person(person3,city0))) & F (at-person(person2,city1)) ;; !(at-person(person2,city1)) U ((at-person(person3,city0)) & !(at-person(person2,city1)))
  No refuelling in city1.: G !@refuel(*,city1,*,*)
  Everyone is in city2 at the end.: FINAL ((at-person(person1,city2)) & (at-person(person2,city2)) & (at-person(person3,city2)))
  Plane 1 lands in every city.: ((F at-plane(plane1,city0)) & (F at-plane(plane1,city1)) & (F at-plane(plane1,city2)))
  Person 2 never boards a plane.: G (!in(person2,plane1) & !in(person2,plane2)) ;; G !@board(person2,*,*)
  Plane2 stays in city2.: G at-plane(plane2,city2)
  Anyone who boards plane1 gets off it later.: ((G (in(person1,plane1) -> F !in(person1,plane1))) & (G (in(person2,plane1) -> F !in(person2,plane1))) & (G (in(person3,plane1) -> F !in(person3,plane1)))) ;; ((G (@board(person1,plane1,*) -> F @debark(person1,plane1,*))) & (G (@board(person2,plane1,*) -> F @debark(person2,plane1,*))) & (G (@board(person3,plane1,*) -> F @debark(person3,plane1,*))))
  Plane 1 flies from city 0 to city 1.: F @fly(plane1,city0,city1,*,*)
  The planes are never both in city1.: G !(at-plane(plane1,city1) & at-plane(plane2,city1))
  Plane1 does not leave city0 before person1 is on board.: at-plane(plane1,city0) W in(person1,plane1) ;; at-plane(plane1,city0) U in(person1,plane1)
  Person 2 ends in city 1 or city 2.: FINAL (at-person(person2,city1) | at-person(person2,city2))
  Refuel plane 1 exactly twice.: (F (@refuel(plane1,*,*,*) & X F @refuel(plane1,*,*,*)) & !F (@refuel(plane1,*,*,*) & X F (@refuel(plane1,*,*,*) & X F @refuel(plane1,*,*,*))))
  Plane 2 carries no passengers.: G ((!in(person1,plane2)) & (!in(person2,plane2)) & (!in(person3,plane2)))
  Person3 visits city2 and then goes back to city1.: F (at-person(person3,city2) & F at-person(person3,city1))
  Only plane1 flies.: G !@fly(plane2,*,*,*,*) ;; G !@fly(plane2,*,*,*,*) & F @fly(plane1,*,*,*,*)
  Person 1 gets a window seat.: null
  No flight is delayed.: null
  Plane 1 flies to city 5.: null
  The luggage of person2 arrives in city1.: null
