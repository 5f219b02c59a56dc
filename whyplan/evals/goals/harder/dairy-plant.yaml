# Model-written and model-labelled.
domain: |
  (define (domain dairy-plant) (:requirements :strips :typing :negative-preconditions)
    (:types batch silo line)
    (:predicates (in ?x - batch ?y - silo) (sterile ?x - silo) (pasteurised ?x - batch) (running ?x - line) (packaged ?x - batch) (dumped ?x - batch))
    (:action pump :parameters (?b1 - batch ?s2 - silo)
      :precondition (and ) :effect (and (in ?b1 ?s2) (not (sterile ?s2))))
    (:action empty :parameters (?b1 - batch ?s2 - silo)
      :precondition (and (in ?b1 ?s2)) :effect (and (not (in ?b1 ?s2))))
    (:action sterilise :parameters (?s1 - silo)
      :precondition (and ) :effect (and (sterile ?s1)))
    (:action pasteurise :parameters (?b1 - batch)
      :precondition (and ) :effect (and (pasteurised ?b1)))
    (:action sample :parameters (?b1 - batch)
      :precondition (and ) :effect (and ))
    (:action start :parameters (?l1 - line)
      :precondition (and ) :effect (and (running ?l1)))
    (:action stop :parameters (?l1 - line)
      :precondition (and ) :effect (and (not (running ?l1))))
    (:action package :parameters (?b1 - batch ?l2 - line)
      :precondition (and (running ?l2) (pasteurised ?b1)) :effect (and (packaged ?b1)))
    (:action dump :parameters (?b1 - batch)
      :precondition (and ) :effect (and (dumped ?b1))))
problem: |
  (define (problem one) (:domain dairy-plant)
    (:objects whole-milk skim-milk cream - batch silo-a silo-b - silo line1 line2 - line)
    (:init (sterile silo-a) (running line1))
    (:goal (and (packaged cream))))
cases:
  "For handover, both lines stopped please.": "FINAL ((!running(line1)) & (!running(line2)))"
  "Silo B to be left sterile for the next shift.": "FINAL sterile(silo-b)"
  "Cream needs packaging this shift.": "FINAL (packaged(cream)) ;; F (packaged(cream))"
  "Skim milk to go through silo A at some point.": "F in(skim-milk,silo-a)"
  "Pull a sample of the whole milk.": "F @sample(whole-milk)"
  "Nothing gets dumped on my watch.": "G ((!dumped(whole-milk)) & (!dumped(skim-milk)) & (!dumped(cream)))"
  "Cream is not to be packaged on line 2.": "G !@package(cream,line2)"
  "Line 1 to run non-stop.": "G running(line1)"
  "Only pasteurised batches in silo B.": "G ((in(whole-milk,silo-b) -> pasteurised(whole-milk)) & (in(skim-milk,silo-b) -> pasteurised(skim-milk)) & (in(cream,silo-b) -> pasteurised(cream)))"
  "Sample the cream before packaging, as per usual.": "!(packaged(cream)) U (@sample(cream)) ;; !(packaged(cream)) W (@sample(cream)) ;; !(packaged(cream)) U ((@sample(cream)) & !(packaged(cream))) ;; !(packaged(cream)) W ((@sample(cream)) & !(packaged(cream))) ;; (!(packaged(cream)) U (@sample(cream))) & F (packaged(cream))"
  "Whole milk to be pasteurised first, followed by the skim milk.": "!(pasteurised(skim-milk)) U (pasteurised(whole-milk)) ;; !(pasteurised(skim-milk)) W (pasteurised(whole-milk)) ;; !(pasteurised(skim-milk)) U ((pasteurised(whole-milk)) & !(pasteurised(skim-milk))) ;; !(pasteurised(skim-milk)) W ((pasteurised(whole-milk)) & !(pasteurised(skim-milk))) ;; (!(pasteurised(skim-milk)) U (pasteurised(whole-milk))) & F (pasteurised(skim-milk)) ;; F ((pasteurised(whole-milk)) & F (pasteurised(skim-milk))) ;; F ((pasteurised(whole-milk)) & X F (pasteurised(skim-milk)))"
  "Line 2 not to be started until silo B is sterile.": "!(running(line2)) W (sterile(silo-b)) ;; !(running(line2)) U (sterile(silo-b))"
  "Run line 1 until the whole milk is packaged.": "(running(line1)) U (packaged(whole-milk)) ;; (running(line1)) W (packaged(whole-milk))"
  "Cream and skim milk never in silo A together.": "G !(in(cream,silo-a) & in(skim-milk,silo-a))"
  "One line running at a time, not two.": "G !((running(line1)) & (running(line2))) ;; G (running(line1) <-> !running(line2))"
  "Skim milk: package it or dump it.": "FINAL (packaged(skim-milk) | dumped(skim-milk)) ;; F (packaged(skim-milk) | dumped(skim-milk)) ;; F packaged(skim-milk) <-> !F dumped(skim-milk)"
  "Silo A to be sterilised after each time it's emptied.": "G ((@empty(*,silo-a)) -> F (@sterilise(silo-a))) ;; G ((@empty(*,silo-a)) -> X F (@sterilise(silo-a))) ;; G ((@empty(*,silo-a)) -> F (sterile(silo-a))) ;; G ((@empty(*,silo-a)) -> X F (sterile(silo-a)))"
  "If line 1 stops, get it running again.": "G ((!running(line1)) -> F (running(line1))) ;; G ((!running(line1)) -> X F (running(line1))) ;; G ((@stop(line1)) -> F (@start(line1))) ;; G ((@stop(line1)) -> X F (@start(line1)))"
  "Three samples of the cream, exactly.": "F ((@sample(cream)) & X F ((@sample(cream)) & X F (@sample(cream)))) & !F ((@sample(cream)) & X F ((@sample(cream)) & X F ((@sample(cream)) & X F (@sample(cream)))))"
  "Line 2 can be started once at most.": "!F ((running(line2)) & F (!(running(line2)) & F (running(line2)))) ;; !F ((@start(line2)) & X F (@start(line2)))"
  "Pasteurise the lot and keep the cream out of silo B.": "(FINAL (((pasteurised(whole-milk)) & (pasteurised(skim-milk)) & (pasteurised(cream))))) & G !in(cream,silo-b) ;; (F (((pasteurised(whole-milk)) & (pasteurised(skim-milk)) & (pasteurised(cream))))) & G !in(cream,silo-b)"
  "Whole milk packaged, line 2 stopped at the end.": "(FINAL (packaged(whole-milk))) & FINAL !running(line2) ;; (F (packaged(whole-milk))) & FINAL !running(line2)"
  "No pumping cream unless it's been pasteurised.": "G (@pump(cream,*) -> pasteurised(cream)) ;; !@pump(cream,*) W pasteurised(cream)"
  "Churn the cream into butter.":
  "Line 3 to be running.":
  "Skim milk under 0.3% fat.":
  "See yesterday's notes.":
