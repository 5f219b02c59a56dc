# Model-written and model-labelled.
domain: |
  (define (domain ipc-tankers) (:requirements :strips :typing :negative-preconditions)
    (:types ship port cargo)
    (:predicates (at ?x - ship ?y - port) (docked ?x - ship) (stored ?x - cargo ?y - port) (on ?x - cargo ?y - ship) (inspected ?x - ship))
    (:action sail :parameters (?s1 - ship ?p2 - port ?p3 - port)
      :precondition (and (at ?s1 ?p2) (not (docked ?s1))) :effect (and (at ?s1 ?p3) (not (at ?s1 ?p2))))
    (:action dock :parameters (?s1 - ship)
      :precondition (and ) :effect (and (docked ?s1)))
    (:action undock :parameters (?s1 - ship)
      :precondition (and ) :effect (and (not (docked ?s1))))
    (:action board :parameters (?c1 - cargo ?s2 - ship ?p3 - port)
      :precondition (and (at ?s2 ?p3) (stored ?c1 ?p3) (docked ?s2)) :effect (and (on ?c1 ?s2) (not (stored ?c1 ?p3))))
    (:action debark :parameters (?c1 - cargo ?s2 - ship ?p3 - port)
      :precondition (and (at ?s2 ?p3) (on ?c1 ?s2) (docked ?s2)) :effect (and (stored ?c1 ?p3) (not (on ?c1 ?s2))))
    (:action inspect :parameters (?s1 - ship)
      :precondition (and (docked ?s1)) :effect (and (inspected ?s1))))
problem: |
  (define (problem one) (:domain ipc-tankers)
    (:objects ship1 ship2 - ship port1 port2 port3 - port c1 c2 - cargo)
    (:init (at ship1 port1) (at ship2 port2) (stored c1 port1) (stored c2 port2))
    (:goal (and (stored c1 port3))))
cases:
  "i need c1 stored in port3 at end": "FINAL stored(c1,port3)"
  "all ships must be docked in last state": "FINAL ((docked(ship1)) & (docked(ship2)))"
  "ship2 finsh at port1": "FINAL at(ship2,port1)"
  "ship1 should visit all the ports": "((F at(ship1,port1)) & (F at(ship1,port2)) & (F at(ship1,port3)))"
  "c2 is on ship1 atleast once": "F on(c2,ship1)"
  "ship2 not allowed to go port3": "G !at(ship2,port3)"
  "dont board c1 on ship2": "G !on(c1,ship2) ;; G !@board(c1,ship2,*)"
  "c2 alway stay stored at port2": "G stored(c2,port2)"
  "when ship1 has c1 on it, it must be inspected already": "G (on(c1,ship1) -> inspected(ship1))"
  "inspect ship1 befor it sails": "!(@sail(ship1,*,*)) U (inspected(ship1)) ;; !(@sail(ship1,*,*)) W (inspected(ship1)) ;; !(@sail(ship1,*,*)) U ((inspected(ship1)) & !(@sail(ship1,*,*))) ;; !(@sail(ship1,*,*)) W ((inspected(ship1)) & !(@sail(ship1,*,*))) ;; (!(@sail(ship1,*,*)) U (inspected(ship1))) & F (@sail(ship1,*,*))"
  "ship2 goes port3 first and port1 next": "F ((at(ship2,port3)) & F (at(ship2,port1))) ;; F ((at(ship2,port3)) & X F (at(ship2,port1))) ;; (!(at(ship2,port1)) U (at(ship2,port3))) & F (at(ship2,port1)) ;; !(at(ship2,port1)) U (at(ship2,port3)) ;; !(at(ship2,port1)) W (at(ship2,port3)) ;; !(at(ship2,port1)) U ((at(ship2,port3)) & !(at(ship2,port1))) ;; !(at(ship2,port1)) W ((at(ship2,port3)) & !(at(ship2,port1)))"
  "ship1 remain in port1 untill c1 is on it": "(at(ship1,port1)) U (on(c1,ship1)) ;; (at(ship1,port1)) W (on(c1,ship1))"
  "ship2 cant dock until ship1 is inspected": "!(docked(ship2)) W (inspected(ship1)) ;; !(docked(ship2)) U (inspected(ship1))"
  "ship1 and ship2 not in same port at same time": "G ((!(at(ship1,port1) & at(ship2,port1))) & (!(at(ship1,port2) & at(ship2,port2))) & (!(at(ship1,port3) & at(ship2,port3))))"
  "c1 & c2 never together on ship1": "G !((on(c1,ship1)) & (on(c2,ship1)))"
  "any one of the ships should reach port3": "F ((at(ship1,port3)) | (at(ship2,port3)))"
  "everytime ship1 docks it should undock later": "G ((docked(ship1)) -> F (!docked(ship1))) ;; G ((docked(ship1)) -> X F (!docked(ship1))) ;; G ((@dock(ship1)) -> F (@undock(ship1))) ;; G ((@dock(ship1)) -> X F (@undock(ship1)))"
  "if c2 boards ship2 then afterwards it gets stored at port1": "G ((on(c2,ship2)) -> F (stored(c2,port1))) ;; G ((on(c2,ship2)) -> X F (stored(c2,port1)))"
  "ship1 sails max 2 times": "!F ((@sail(ship1,*,*)) & X F ((@sail(ship1,*,*)) & X F (@sail(ship1,*,*))))"
  "ship2 docks more than once": "F ((docked(ship2)) & F (!(docked(ship2)) & F (docked(ship2)))) ;; F ((@dock(ship2)) & X F (@dock(ship2)))"
  "inspect both ships also c2 ends in port3": "(FINAL (((inspected(ship1)) & (inspected(ship2))))) & FINAL stored(c2,port3) ;; (F (((inspected(ship1)) & (inspected(ship2))))) & FINAL stored(c2,port3)"
  "ship1 visits port2 but never port3": "F at(ship1,port2) & G !at(ship1,port3)"
  "no ship sails port1 to port3": "G !@sail(*,port1,port3)"
  "ship3 is docked at end":
  "ship1 dont sink":
  "reduce the cost":
  "how many ship are docked":
