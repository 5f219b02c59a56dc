# Model-written and model-labelled.
domain: |
  (define (domain ipc-miconic) (:requirements :strips :typing :negative-preconditions)
    (:types passenger floor)
    (:predicates (origin ?x - passenger ?y - floor) (destin ?x - passenger ?y - floor) (boarded ?x - passenger) (served ?x - passenger) (lift-at ?x - floor) (above ?x - floor ?y - floor))
    (:action board :parameters (?f - floor ?p - passenger)
      :precondition (and (lift-at ?f) (origin ?p ?f) (not (served ?p))) :effect (and (boarded ?p)))
    (:action depart :parameters (?f - floor ?p - passenger)
      :precondition (and (lift-at ?f) (destin ?p ?f) (boarded ?p)) :effect (and (served ?p) (not (boarded ?p))))
    (:action up :parameters (?from - floor ?to - floor)
      :precondition (and (lift-at ?from) (above ?to ?from)) :effect (and (lift-at ?to) (not (lift-at ?from))))
    (:action down :parameters (?from - floor ?to - floor)
      :precondition (and (lift-at ?from) (above ?from ?to)) :effect (and (lift-at ?to) (not (lift-at ?from)))))
problem: |
  (define (problem one) (:domain ipc-miconic)
    (:objects p0 p1 p2 p3 - passenger f0 f1 f2 f3 - floor)
    (:init (lift-at f0) (above f1 f0) (above f2 f0) (above f3 f0) (above f2 f1) (above f3 f1) (above f3 f2) (origin p0 f1) (destin p0 f3) (origin p1 f2) (destin p1 f0) (origin p2 f0) (destin p2 f2) (origin p3 f3) (destin p3 f1))
    (:goal (and (served p0) (served p1) (served p2) (served p3))))
cases:
  "Passenger 2 gets served.": "FINAL (served(p2)) ;; F (served(p2))"
  "Take passenger 0 to their destination.": "FINAL (served(p0)) ;; F (served(p0))"
  "Everyone is served.": "FINAL ((served(p0) & served(p1) & served(p2) & served(p3))) ;; F ((served(p0) & served(p1) & served(p2) & served(p3)))"
  "serve everybody but p3": "FINAL ((served(p0) & served(p1) & served(p2))) ;; F ((served(p0) & served(p1) & served(p2))) ;; FINAL ((served(p0) & served(p1) & served(p2)) & !served(p3))"
  "The lift should be back on floor 0 at the end.": "FINAL lift-at(f0)"
  "The elevator stops at floor 3 at some point.": "F lift-at(f3)"
  "Pick up passenger 1.": "F boarded(p1)"
  "p3 never gets on": "G !boarded(p3)"
  "The lift skips floor 2 altogether.": "G !lift-at(f2)"
  "Nobody is still on board at the end.": "FINAL !(boarded(p0) | boarded(p1) | boarded(p2) | boarded(p3))"
  "p1 should be served earlier than p0.": "!(served(p0)) U (served(p1)) ;; !(served(p0)) W (served(p1)) ;; !(served(p0)) U ((served(p1)) & !(served(p0))) ;; (!(served(p0)) U (served(p1))) & F (served(p0))"
  "Passenger 3 boards after passenger 2 has been served.": "!(boarded(p3)) U (served(p2)) ;; !(boarded(p3)) W (served(p2)) ;; !(boarded(p3)) U ((served(p2)) & !(boarded(p3))) ;; (!(boarded(p3)) U (served(p2))) & F (boarded(p3)) ;; F ((served(p2)) & F (boarded(p3))) ;; F ((served(p2)) & X F (boarded(p3))) ;; (!(boarded(p3)) U (served(p2))) & F (boarded(p3))"
  "Serve p2 first.": "!(served(p0) | served(p1) | served(p3)) U served(p2)"
  "Don't go to f3 until p0 is aboard.": "!(lift-at(f3)) W (boarded(p0)) ;; !(lift-at(f3)) U (boarded(p0))"
  "Passengers 0 and 1 refuse to ride together.": "G !(boarded(p0) & boarded(p1))"
  "At least one of p1 and p3 is served.": "FINAL ((served(p1) | served(p3))) ;; F ((served(p1) | served(p3)))"
  "If p2 boards, p2 is eventually served.": "G ((boarded(p2)) -> F (served(p2))) ;; G ((boarded(p2)) -> X F (served(p2))) ;; F boarded(p2) -> F served(p2)"
  "After every visit to floor 3 the lift returns to floor 0.": "G ((lift-at(f3)) -> F (lift-at(f0))) ;; G ((lift-at(f3)) -> X F (lift-at(f0)))"
  "The lift goes down at most once.": "!F (@down & X F @down)"
  "floor 1 is visited no more than twice": "!F (lift-at(f1) & F (!lift-at(f1) & F (lift-at(f1) & F (!lift-at(f1) & F lift-at(f1)))))"
  "The lift never goes down while p0 is on board.": "G !(@down & boarded(p0))"
  "Never go straight up from f0 to f3.": "G !@up(f0,f3)"
  "p0 and p2 are served, p1 is not": "FINAL ((served(p0) & served(p2)) & !served(p1))"
  "The lift never goes above floor 2.": "G !lift-at(f3)"
  "Passenger 1 takes the stairs.":
  "The lift goes to floor 9.":
  "no one waits more than 2 mins":
  "Passenger 0 is claustrophobic.":
