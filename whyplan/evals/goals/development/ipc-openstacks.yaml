# Model-written and model-labelled.
domain: |
  (define (domain ipc-openstacks) (:requirements :strips :typing :negative-preconditions)
    (:types order product machine)
    (:predicates (waiting ?x - order) (started ?x - order) (shipped ?x - order) (made ?x - product) (includes ?x - order ?y - product) (configured ?x - machine ?y - product) (idle ?x - machine))
    (:action start-order :parameters (?o - order)
      :precondition (and (waiting ?o)) :effect (and (started ?o) (not (waiting ?o))))
    (:action setup :parameters (?m - machine ?p - product)
      :precondition (and (idle ?m)) :effect (and (configured ?m ?p) (not (idle ?m))))
    (:action make-product :parameters (?m - machine ?p - product)
      :precondition (and (configured ?m ?p)) :effect (and (made ?p) (idle ?m) (not (configured ?m ?p))))
    (:action ship-order :parameters (?o - order ?p - product)
      :precondition (and (started ?o) (includes ?o ?p) (made ?p)) :effect (and (shipped ?o) (not (started ?o)))))
problem: |
  (define (problem one) (:domain ipc-openstacks)
    (:objects o1 o2 o3 o4 - order p1 p2 p3 - product m1 m2 - machine)
    (:init (waiting o1) (waiting o2) (waiting o3) (waiting o4) (idle m1) (idle m2) (includes o1 p1) (includes o2 p2) (includes o3 p3) (includes o4 p1))
    (:goal (and (shipped o1) (shipped o2) (shipped o3) (shipped o4))))
cases:
  "Order 3 gets shipped.": "FINAL (shipped(o3)) ;; F (shipped(o3))"
  "Send out orders 1 and 4.": "FINAL ((shipped(o1) & shipped(o4))) ;; F ((shipped(o1) & shipped(o4)))"
  "Manufacture product 2.": "FINAL (made(p2)) ;; F (made(p2))"
  "No order is still waiting at the end.": "FINAL !(waiting(o1) | waiting(o2) | waiting(o3) | waiting(o4))"
  "Both machines are idle in the end.": "FINAL (idle(m1) & idle(m2))"
  "The second order is started at some point.": "F started(o2)"
  "Machine 2 is set up for product 3 at some stage.": "F configured(m2,p3)"
  "p3 is never made": "G !made(p3)"
  "Order 4 keeps waiting for the whole plan.": "G waiting(o4)"
  "m1 must never be configured for p1": "G !configured(m1,p1)"
  "Ship o2 before o1.": "!(shipped(o1)) U (shipped(o2)) ;; !(shipped(o1)) W (shipped(o2)) ;; !(shipped(o1)) U ((shipped(o2)) & !(shipped(o1))) ;; (!(shipped(o1)) U (shipped(o2))) & F (shipped(o1))"
  "Product 1 is made after product 3.": "!(made(p1)) U (made(p3)) ;; !(made(p1)) W (made(p3)) ;; !(made(p1)) U ((made(p3)) & !(made(p1))) ;; (!(made(p1)) U (made(p3))) & F (made(p1))"
  "Don't start order 3 until order 1 has shipped.": "!(started(o3)) W (shipped(o1)) ;; !(started(o3)) U (shipped(o1))"
  "Order 4 ships last.": "!shipped(o4) U (shipped(o1) & shipped(o2) & shipped(o3)) & F shipped(o4) ;; FINAL @ship-order(o4,*) ;; F shipped(o4) & G (shipped(o4) -> WX !@ship-order) ;; !shipped(o4) W (shipped(o1) & shipped(o2) & shipped(o3))"
  "o1 and o2 are never in the started state together": "G !(started(o1) & started(o2))"
  "Ship order 2 or order 3.": "FINAL ((shipped(o2) | shipped(o3))) ;; F ((shipped(o2) | shipped(o3)))"
  "If order 1 is started, it must be shipped.": "G ((started(o1)) -> F (shipped(o1))) ;; G ((started(o1)) -> X F (shipped(o1)))"
  "Every order that is started is eventually shipped.": "G (started(o1) -> F shipped(o1)) & G (started(o2) -> F shipped(o2)) & G (started(o3) -> F shipped(o3)) & G (started(o4) -> F shipped(o4))"
  "At least three orders are shipped.": "FINAL ((shipped(o1) & shipped(o2) & shipped(o3)) | (shipped(o1) & shipped(o2) & shipped(o4)) | (shipped(o1) & shipped(o3) & shipped(o4)) | (shipped(o2) & shipped(o3) & shipped(o4))) ;; F ((shipped(o1) & shipped(o2) & shipped(o3)) | (shipped(o1) & shipped(o2) & shipped(o4)) | (shipped(o1) & shipped(o3) & shipped(o4)) | (shipped(o2) & shipped(o3) & shipped(o4)))"
  "Set up machine 1 at most twice.": "!F (@setup(m1,*) & X F (@setup(m1,*) & X F @setup(m1,*)))"
  "Product 1 is made on machine 2.": "F @make-product(m2,p1)"
  "machine 1 makes nothing": "G !@make-product(m1,*)"
  "All products are made, but o4 is not shipped.": "FINAL ((made(p1) & made(p2) & made(p3)) & !shipped(o4))"
  "At least one machine is idle at any time.": "G (idle(m1) | idle(m2))"
  "Order 2 is refunded.":
  "Ship order 7.":
  "Maximise profit.":
  "o1 ships within 48 hours":
