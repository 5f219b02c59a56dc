# Model-written and model-labelled.
domain: |
  (define (domain ipc-visit-paint) (:requirements :strips :typing :negative-preconditions)
    (:types robot cell item)
    (:predicates (at ?x - robot ?y - cell) (visited ?x - cell) (in ?x - item ?y - cell) (has ?x - robot ?y - item) (marked ?x - cell))
    (:action move :parameters (?r1 - robot ?c2 - cell ?c3 - cell)
      :precondition (and (at ?r1 ?c2)) :effect (and (at ?r1 ?c3) (not (at ?r1 ?c2)) (visited ?c3)))
    (:action pick :parameters (?r1 - robot ?i2 - item ?c3 - cell)
      :precondition (and (at ?r1 ?c3) (in ?i2 ?c3)) :effect (and (has ?r1 ?i2) (not (in ?i2 ?c3))))
    (:action put :parameters (?r1 - robot ?i2 - item ?c3 - cell)
      :precondition (and (at ?r1 ?c3) (has ?r1 ?i2)) :effect (and (in ?i2 ?c3) (not (has ?r1 ?i2))))
    (:action mark :parameters (?r1 - robot ?c2 - cell)
      :precondition (and (at ?r1 ?c2)) :effect (and (marked ?c2)))
    (:action charge :parameters (?r1 - robot)
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain ipc-visit-paint)
    (:objects r1 r2 - robot c1 c2 c3 c4 - cell i1 i2 - item)
    (:init (at r1 c1) (at r2 c4) (in i1 c2) (in i2 c3))
    (:goal (and (in i1 c4))))
cases:
  "I'd expect i1 to wind up in c4.": "FINAL in(i1,c4)"
  "The robots should have swapped places by the end, r1 at c4 and r2 at c1.": "FINAL (at(r1,c4) & at(r2,c1))"
  "Let every cell be visited.": "FINAL (((visited(c1)) & (visited(c2)) & (visited(c3)) & (visited(c4)))) ;; F (((visited(c1)) & (visited(c2)) & (visited(c3)) & (visited(c4)))) ;; ((F (at(r1,c1) | at(r2,c1))) & (F (at(r1,c2) | at(r2,c2))) & (F (at(r1,c3) | at(r2,c3))) & (F (at(r1,c4) | at(r2,c4))))"
  "Suppose we require r2 to have i2 at some point.": "F has(r2,i2)"
  "Can we get c3 marked?": "FINAL (marked(c3)) ;; F (marked(c3))"
  "Let's forbid r1 from entering c3.": "G !at(r1,c3)"
  "Rule out any plan where r2 picks up i1.": "G !has(r2,i1) ;; G !@pick(r2,i1,*)"
  "Item i2 doesn't move from c3.": "G in(i2,c3)"
  "Robot r2 only ever occupies c3 or c4.": "G (at(r2,c3) | at(r2,c4))"
  "Mark c1, c2 and c3 in that order.": "F (marked(c1) & F (marked(c2) & F marked(c3))) ;; (!marked(c2) U marked(c1)) & (!marked(c3) U marked(c2)) & F marked(c3)"
  "By the time r1 gets to c4, c2 should already be marked.": "!(at(r1,c4)) U (marked(c2)) ;; !(at(r1,c4)) W (marked(c2)) ;; !(at(r1,c4)) U ((marked(c2)) & !(at(r1,c4))) ;; !(at(r1,c4)) W ((marked(c2)) & !(at(r1,c4))) ;; (!(at(r1,c4)) U (marked(c2))) & F (at(r1,c4))"
  "r1 has to charge before it moves at all.": "!(@move(r1,*,*)) U (@charge(r1)) ;; !(@move(r1,*,*)) W (@charge(r1)) ;; !(@move(r1,*,*)) U ((@charge(r1)) & !(@move(r1,*,*))) ;; !(@move(r1,*,*)) W ((@charge(r1)) & !(@move(r1,*,*))) ;; (!(@move(r1,*,*)) U (@charge(r1))) & F (@move(r1,*,*))"
  "r2 stays clear of c2 until r1 has i1.": "!(at(r2,c2)) W (has(r1,i1)) ;; !(at(r2,c2)) U (has(r1,i1))"
  "Up until c1 is marked, r1 remains at c1.": "(at(r1,c1)) U (marked(c1)) ;; (at(r1,c1)) W (marked(c1))"
  "The two robots are never in the same cell.": "G ((!(at(r1,c1) & at(r2,c1))) & (!(at(r1,c2) & at(r2,c2))) & (!(at(r1,c3) & at(r2,c3))) & (!(at(r1,c4) & at(r2,c4))))"
  "r1 may not have both items at once.": "G !(has(r1,i1) & has(r1,i2))"
  "Exactly one of c1 and c4 ends up marked.": "FINAL (marked(c1) <-> !marked(c4))"
  "One of the robots has to reach c2.": "F ((at(r1,c2)) | (at(r2,c2)))"
  "Any time r2 is at c1, it eventually goes back to c4.": "G ((at(r2,c1)) -> F (at(r2,c4))) ;; G ((at(r2,c1)) -> X F (at(r2,c4)))"
  "Picking up i2 obliges r1 to charge later on.": "G ((@pick(r1,i2,*)) -> F (@charge(r1))) ;; G ((@pick(r1,i2,*)) -> X F (@charge(r1))) ;; G ((@pick(*,i2,*)) -> F (@charge(r1))) ;; G ((@pick(*,i2,*)) -> X F (@charge(r1))) ;; G ((has(r1,i2)) -> F (@charge(r1))) ;; G ((has(r1,i2)) -> X F (@charge(r1)))"
  "Limit the plan to four moves.": "!F ((@move) & X F ((@move) & X F ((@move) & X F ((@move) & X F (@move)))))"
  "r1 comes through c2 on at least two occasions.": "F ((at(r1,c2)) & F (!(at(r1,c2)) & F (at(r1,c2))))"
  "Put i2 in c1 while keeping r2 out of c2.": "(FINAL (in(i2,c1))) & G !at(r2,c2) ;; (F (in(i2,c1))) & G !at(r2,c2) ;; !at(r2,c2) U in(i2,c1)"
  "Mark c4, and no charging.": "(FINAL (marked(c4))) & G !@charge ;; (F (marked(c4))) & G !@charge"
  "Let r3 visit c1.":
  "Find the shortest route for r1.":
  "Rotate i1 by ninety degrees.":
  "The robots should share the work fairly.":
