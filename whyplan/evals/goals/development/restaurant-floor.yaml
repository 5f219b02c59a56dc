# Model-written and model-labelled.
domain: |
  (define (domain restaurant-floor) (:requirements :strips :typing :negative-preconditions)
    (:types table waiter course)
    (:predicates (laid ?x - table) (occupied ?x - table) (ordered ?x - table) (served ?x - course ?y - table) (paid ?x - table) (on-break ?x - waiter))
    (:action seat :parameters (?t1 - table)
      :precondition (and (laid ?t1)) :effect (and (occupied ?t1)))
    (:action lay :parameters (?t1 - table)
      :precondition (and ) :effect (and (laid ?t1)))
    (:action take-order :parameters (?w1 - waiter ?t2 - table)
      :precondition (and (occupied ?t2)) :effect (and (ordered ?t2)))
    (:action serve :parameters (?w1 - waiter ?c2 - course ?t3 - table)
      :precondition (and (ordered ?t3)) :effect (and (served ?c2 ?t3)))
    (:action settle-bill :parameters (?t1 - table)
      :precondition (and ) :effect (and (paid ?t1)))
    (:action clear :parameters (?t1 - table)
      :precondition (and ) :effect (and (not (occupied ?t1)) (not (laid ?t1))))
    (:action start-break :parameters (?w1 - waiter)
      :precondition (and ) :effect (and (on-break ?w1)))
    (:action end-break :parameters (?w1 - waiter)
      :precondition (and ) :effect (and (not (on-break ?w1)))))
problem: |
  (define (problem one) (:domain restaurant-floor)
    (:objects table1 table2 table3 - table luca ines - waiter starter main dessert - course)
    (:init (laid table1) (occupied table1))
    (:goal (and (paid table1))))
cases:
  "End of service, I want every table laid.": "FINAL ((laid(table1)) & (laid(table2)) & (laid(table3)))"
  "Table 1 pays. Non-negotiable.": "FINAL (paid(table1)) ;; F (paid(table1))"
  "No table still occupied when we close.": "FINAL ((!occupied(table1)) & (!occupied(table2)) & (!occupied(table3)))"
  "Ines gets a break at some point.": "F on-break(ines)"
  "Get the mains out to table two.": "FINAL (served(main,table2)) ;; F (served(main,table2))"
  "Luca doesn't serve table 3.": "G !@serve(luca,*,table3)"
  "Skip dessert for table 1.": "G !served(dessert,table1)"
  "Keep table 3 unoccupied all night.": "G !occupied(table3)"
  "There's always one waiter who isn't on break.": "G ((!on-break(luca)) | (!on-break(ines)))"
  "Starter before main on table 1, obviously.": "!(served(main,table1)) U (served(starter,table1)) ;; !(served(main,table1)) W (served(starter,table1)) ;; !(served(main,table1)) U ((served(starter,table1)) & !(served(main,table1))) ;; !(served(main,table1)) W ((served(starter,table1)) & !(served(main,table1))) ;; (!(served(main,table1)) U (served(starter,table1))) & F (served(main,table1))"
  "Table 2 orders after table 1 does.": "!(ordered(table2)) U (ordered(table1)) ;; !(ordered(table2)) W (ordered(table1)) ;; !(ordered(table2)) U ((ordered(table1)) & !(ordered(table2))) ;; !(ordered(table2)) W ((ordered(table1)) & !(ordered(table2))) ;; (!(ordered(table2)) U (ordered(table1))) & F (ordered(table2)) ;; F ((ordered(table1)) & F (ordered(table2))) ;; F ((ordered(table1)) & X F (ordered(table2)))"
  "No break for Luca until table 1 has paid.": "!(on-break(luca)) W (paid(table1)) ;; !(on-break(luca)) U (paid(table1))"
  "Don't you dare clear table 2 before they've paid.": "!(@clear(table2)) W (paid(table2)) ;; !(@clear(table2)) U (paid(table2))"
  "Luca and Ines on break together? Never.": "G !((on-break(luca)) & (on-break(ines)))"
  "Tables 2 and 3 aren't both occupied at any one time.": "G !(occupied(table2) & occupied(table3))"
  "Table 3 gets a starter or a dessert, not both.": "F served(starter,table3) <-> !F served(dessert,table3)"
  "Either waiter can take table 1's order, but it gets taken.": "FINAL (ordered(table1)) ;; F (ordered(table1)) ;; F @take-order(*,table1)"
  "Clear table 1, you lay it again after. Every time.": "G ((@clear(table1)) -> F (laid(table1))) ;; G ((@clear(table1)) -> X F (laid(table1))) ;; G ((@clear(table1)) -> F (@lay(table1))) ;; G ((@clear(table1)) -> X F (@lay(table1)))"
  "A table that orders gets its main sooner or later.": "((G (ordered(table1) -> F served(main,table1))) & (G (ordered(table2) -> F served(main,table2))) & (G (ordered(table3) -> F served(main,table3))))"
  "Luca gets a single break and no more.": "!F ((on-break(luca)) & F (!(on-break(luca)) & F (on-break(luca)))) ;; F (on-break(luca)) & !F ((on-break(luca)) & F (!(on-break(luca)) & F (on-break(luca)))) ;; !F ((@start-break(luca)) & X F (@start-break(luca))) ;; F (@start-break(luca)) & !F ((@start-break(luca)) & X F (@start-break(luca)))"
  "Seat table 2 at least twice.": "F ((@seat(table2)) & X F (@seat(table2))) ;; F ((occupied(table2)) & F (!(occupied(table2)) & F (occupied(table2))))"
  "All three courses for table 1, and Ines takes no break.": "(FINAL (((served(starter,table1)) & (served(main,table1)) & (served(dessert,table1))))) & G !on-break(ines) ;; (F (((served(starter,table1)) & (served(main,table1)) & (served(dessert,table1))))) & G !on-break(ines)"
  "Table 2 pays and ends up laid.": "(FINAL (paid(table2))) & FINAL laid(table2) ;; (F (paid(table2))) & FINAL laid(table2)"
  "Ines never serves while she's on break.": "G !(@serve(ines,*,*) & on-break(ines))"
  "Pour wine for table 2.":
  "Luca gets a big tip.":
  "Table 7 gets dessert.":
  "Mains out within fifteen minutes.":
