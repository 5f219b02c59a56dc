domain: |
  (define (domain child-snack) (:requirements :typing) (:types child sandwich tray place)
   (:predicates (at_kitchen_sandwich ?s - sandwich) (no_gluten_sandwich ?s - sandwich) (ontray ?s - sandwich ?t - tray) (allergic_gluten ?c - child) (served ?c - child) (waiting ?c - child ?p - place) (at ?t - tray ?p - place) (notexist ?s - sandwich))
   (:action make_sandwich :parameters (?s - sandwich) :precondition (notexist ?s) :effect (and (at_kitchen_sandwich ?s) (not (notexist ?s))))
   (:action make_sandwich_no_gluten :parameters (?s - sandwich) :precondition (notexist ?s) :effect (and (at_kitchen_sandwich ?s) (no_gluten_sandwich ?s) (not (notexist ?s))))
   (:action put_on_tray :parameters (?s - sandwich ?t - tray) :precondition (at_kitchen_sandwich ?s) :effect (and (not (at_kitchen_sandwich ?s)) (ontray ?s ?t)))
   (:action serve_sandwich :parameters (?s - sandwich ?c - child ?t - tray ?p - place) :precondition (and (ontray ?s ?t) (waiting ?c ?p) (at ?t ?p)) :effect (and (not (ontray ?s ?t)) (served ?c)))
   (:action move_tray :parameters (?t - tray ?p1 ?p2 - place) :precondition (at ?t ?p1) :effect (and (not (at ?t ?p1)) (at ?t ?p2))))
problem: |
  (define (problem c) (:domain child-snack) (:objects child1 child2 child3 - child sandw1 sandw2 sandw3 - sandwich tray1 tray2 - tray kitchen table1 table2 - place)
   (:init (at tray1 kitchen) (at tray2 kitchen) (allergic_gluten child2) (waiting child1 table1) (waiting child2 table2) (waiting child3 table1) (notexist sandw1) (notexist sandw2) (notexist sandw3)) (:goal (served child1)))
cases:
  All the children get served.: ((F served(child1)) & (F served(child2)) & (F served(child3)))
  Serve child 2 first.: '!(served(child1) | served(child3)) U served(child2)'
  Tray 2 never leaves the kitchen.: G at(tray2,kitchen) ;; G !@move_tray(tray2,kitchen,*)
  Sandwich 1 is gluten free.: F no_gluten_sandwich(sandw1)
  The trays are returned to the kitchen at the end.: FINAL (at(tray1,kitchen) & at(tray2,kitchen))
  Sandwich 3 is put on tray 1.: F ontray(sandw3,tray1)
  Child 3 gets sandwich 2.: F @serve_sandwich(sandw2,child3,*,*)
  Tray1 is moved two times at most.: '!F (@move_tray(tray1,*,*) & X F (@move_tray(tray1,*,*) & X F @move_tray(tray1,*,*)))'
  sandw1 and sandw2 should not be on tray1 at the same time: G !(ontray(sandw1,tray1) & ontray(sandw2,tray1))
  Child1 is not served before child3.: '!served(child1) W served(child3)'
  At least two children are served.: ((F served(child1) & F served(child2)) | (F served(child1) & F served(child3)) | (F served(child2) & F served(child3)))
  No sandwich is left on a tray.: FINAL ((!ontray(sandw1,tray1) & !ontray(sandw1,tray2)) & (!ontray(sandw2,tray1) & !ontray(sandw2,tray2)) & (!ontray(sandw3,tray1) & !ontray(sandw3,tray2)))
  Tray 1 goes to table 2 at some point.: F at(tray1,table2)
  Child 2 is never served from tray 2.: G !@serve_sandwich(*,child2,tray2,*)
  If child1 is served then child3 is served too.: F served(child1) -> F served(child3)
  Tray2 waits in the kitchen until sandw2 is on it.: at(tray2,kitchen) U ontray(sandw2,tray2) ;; at(tray2,kitchen) W ontray(sandw2,tray2)
  No tray is ever at table1.: G (!at(tray1,table1) & !at(tray2,table1))
  Only child 1 is served.: F served(child1) & G (!served(child2) & !served(child3)) ;; G (!served(child2) & !served(child3))
  Do not put anything on tray 2.: G ((!ontray(sandw1,tray2)) & (!ontray(sandw2,tray2)) & (!ontray(sandw3,tray2))) ;; G !@put_on_tray(*,tray2)
  After child2 has been served, tray1 eventually goes back to the kitchen.: G (served(child2) -> F at(tray1,kitchen)) ;; F (served(child2) & F at(tray1,kitchen))
  Child 3 goes unserved.: G !served(child3)
  There's always a tray in the kitchen.: G (at(tray1,kitchen) | at(tray2,kitchen))
  Sandwich 2 is vegan.: null
  Child 1 gets a drink.: null
  The trays are washed.: null
  Child 4 is served.: null
