# Model-written and model-labelled.
domain: |
  (define (domain ipc-elevators-two) (:requirements :strips :typing :negative-preconditions)
    (:types elevator passenger floor)
    (:predicates (passenger-at ?x - passenger ?y - floor) (boarded ?x - passenger ?y - elevator) (lift-at ?x - elevator ?y - floor) (reachable-floor ?x - elevator ?y - floor) (above ?x - floor ?y - floor))
    (:action move-up :parameters (?e - elevator ?from - floor ?to - floor)
      :precondition (and (lift-at ?e ?from) (above ?to ?from) (reachable-floor ?e ?to)) :effect (and (lift-at ?e ?to) (not (lift-at ?e ?from))))
    (:action move-down :parameters (?e - elevator ?from - floor ?to - floor)
      :precondition (and (lift-at ?e ?from) (above ?from ?to) (reachable-floor ?e ?to)) :effect (and (lift-at ?e ?to) (not (lift-at ?e ?from))))
    (:action board :parameters (?p - passenger ?e - elevator ?f - floor)
      :precondition (and (lift-at ?e ?f) (passenger-at ?p ?f)) :effect (and (boarded ?p ?e) (not (passenger-at ?p ?f))))
    (:action leave :parameters (?p - passenger ?e - elevator ?f - floor)
      :precondition (and (lift-at ?e ?f) (boarded ?p ?e)) :effect (and (passenger-at ?p ?f) (not (boarded ?p ?e)))))
problem: |
  (define (problem one) (:domain ipc-elevators-two)
    (:objects fast0 slow0 - elevator p0 p1 p2 - passenger n0 n1 n2 n3 n4 - floor)
    (:init (lift-at fast0 n0) (lift-at slow0 n3) (passenger-at p0 n0) (passenger-at p1 n1) (passenger-at p2 n4) (reachable-floor fast0 n0) (reachable-floor fast0 n2) (reachable-floor fast0 n4) (reachable-floor slow0 n0) (reachable-floor slow0 n1) (reachable-floor slow0 n2) (reachable-floor slow0 n3) (reachable-floor slow0 n4) (above n1 n0) (above n2 n0) (above n3 n0) (above n4 n0) (above n2 n1) (above n3 n1) (above n4 n1) (above n3 n2) (above n4 n2) (above n4 n3))
    (:goal (and (passenger-at p0 n3) (passenger-at p1 n4) (passenger-at p2 n0))))
cases:
  "Passenger 0 ends up on floor 4.": "FINAL passenger-at(p0,n4)"
  "Bring p2 down to n1.": "FINAL (passenger-at(p2,n1)) ;; F (passenger-at(p2,n1))"
  "All passengers are on floor 2 at the end.": "FINAL (passenger-at(p0,n2) & passenger-at(p1,n2) & passenger-at(p2,n2))"
  "Both elevators finish at n0.": "FINAL (lift-at(fast0,n0) & lift-at(slow0,n0))"
  "p0 rides the fast elevator.": "F boarded(p0,fast0)"
  "The slow lift calls at floor 1.": "F lift-at(slow0,n1)"
  "Passenger 2 won't take the slow elevator.": "G !boarded(p2,slow0)"
  "No elevator ever stops at n2.": "G !(lift-at(fast0,n2) | lift-at(slow0,n2))"
  "fast0 stays on floor 0": "G lift-at(fast0,n0)"
  "Nobody uses fast0.": "G !(boarded(p0,fast0) | boarded(p1,fast0) | boarded(p2,fast0)) ;; G !@board(*,fast0,*)"
  "p1 reaches floor 4 before p2 reaches floor 0.": "!(passenger-at(p2,n0)) U (passenger-at(p1,n4)) ;; !(passenger-at(p2,n0)) W (passenger-at(p1,n4)) ;; !(passenger-at(p2,n0)) U ((passenger-at(p1,n4)) & !(passenger-at(p2,n0))) ;; (!(passenger-at(p2,n0)) U (passenger-at(p1,n4))) & F (passenger-at(p2,n0))"
  "p0 boards slow0 only after p1 has.": "!(boarded(p0,slow0)) W (boarded(p1,slow0)) ;; !(boarded(p0,slow0)) U (boarded(p1,slow0)) ;; !(boarded(p0,slow0)) U (boarded(p1,slow0)) ;; !(boarded(p0,slow0)) W (boarded(p1,slow0)) ;; !(boarded(p0,slow0)) U ((boarded(p1,slow0)) & !(boarded(p0,slow0))) ;; (!(boarded(p0,slow0)) U (boarded(p1,slow0))) & F (boarded(p0,slow0))"
  "Passenger 2 waits on floor 4 until the fast lift gets there.": "!(!passenger-at(p2,n4)) W (lift-at(fast0,n4)) ;; !(!passenger-at(p2,n4)) U (lift-at(fast0,n4))"
  "p0 and p1 are never in slow0 together": "G !(boarded(p0,slow0) & boarded(p1,slow0))"
  "The two lifts are not on floor 4 at the same time.": "G !(lift-at(fast0,n4) & lift-at(slow0,n4))"
  "p1 ends on n2 or n3": "FINAL (passenger-at(p1,n2) | passenger-at(p1,n3))"
  "Whenever fast0 goes to n4 it comes back to n0.": "G ((lift-at(fast0,n4)) -> F (lift-at(fast0,n0))) ;; G ((lift-at(fast0,n4)) -> X F (lift-at(fast0,n0)))"
  "Passenger 0 boards at most once.": "!F (@board(p0,*,*) & X F @board(p0,*,*)) ;; !F (((boarded(p0,fast0) | boarded(p0,slow0))) & F (!((boarded(p0,fast0) | boarded(p0,slow0))) & F ((boarded(p0,fast0) | boarded(p0,slow0)))))"
  "slow0 moves up no more than twice": "!F (@move-up(slow0,*,*) & X F (@move-up(slow0,*,*) & X F @move-up(slow0,*,*)))"
  "The fast elevator never goes down.": "G !@move-down(fast0,*,*)"
  "p0 gets off at floor 2.": "F @leave(p0,*,n2) ;; FINAL (passenger-at(p0,n2)) ;; F (passenger-at(p0,n2))"
  "No passenger is in an elevator at the end.": "FINAL !(boarded(p0,fast0) | boarded(p0,slow0) | boarded(p1,fast0) | boarded(p1,slow0) | boarded(p2,fast0) | boarded(p2,slow0))"
  "Passenger 0 takes the fast lift and later the slow one.": "F ((boarded(p0,fast0)) & F (boarded(p0,slow0))) ;; F ((boarded(p0,fast0)) & X F (boarded(p0,slow0))) ;; (!(boarded(p0,slow0)) U (boarded(p0,fast0))) & F (boarded(p0,slow0))"
  "p2 gets to n0 without stopping off at n2": "F passenger-at(p2,n0) & G !passenger-at(p2,n2) ;; FINAL passenger-at(p2,n0) & G !passenger-at(p2,n2) ;; !passenger-at(p2,n2) U passenger-at(p2,n0)"
  "p1 presses the alarm button":
  "Passenger 3 goes to floor 1.":
  "The doors stay open for ten seconds.":
  "Is the fast lift faster?":
