# Model-written and model-labelled.
domain: |
  (define (domain ipc-woodworking) (:requirements :strips :typing :negative-preconditions)
    (:types part colour machine)
    (:constants grinder0 planer0 sprayer0 glazer0 - machine)
    (:predicates (cut ?x - part) (smooth ?x - part) (varnished ?x - part) (glazed ?x - part) (colour ?x - part ?y - colour) (in ?x - part ?y - machine) (empty ?x - machine) (has-colour ?x - machine ?y - colour))
    (:action saw :parameters (?p - part)
      :precondition (and (not (cut ?p))) :effect (and (cut ?p)))
    (:action load :parameters (?p - part ?m - machine)
      :precondition (and (cut ?p) (empty ?m)) :effect (and (in ?p ?m) (not (empty ?m))))
    (:action unload :parameters (?p - part ?m - machine)
      :precondition (and (in ?p ?m)) :effect (and (empty ?m) (not (in ?p ?m))))
    (:action grind :parameters (?p - part)
      :precondition (and (in ?p grinder0)) :effect (and (smooth ?p)))
    (:action plane :parameters (?p - part)
      :precondition (and (in ?p planer0)) :effect (and (smooth ?p) (not (varnished ?p)) (not (glazed ?p))))
    (:action varnish :parameters (?p - part ?c - colour)
      :precondition (and (in ?p sprayer0) (has-colour sprayer0 ?c)) :effect (and (varnished ?p) (colour ?p ?c)))
    (:action glaze :parameters (?p - part ?c - colour)
      :precondition (and (in ?p glazer0) (has-colour glazer0 ?c)) :effect (and (glazed ?p) (colour ?p ?c))))
problem: |
  (define (problem one) (:domain ipc-woodworking)
    (:objects p0 p1 p2 - part red green mauve - colour)
    (:init (cut p0) (empty grinder0) (empty planer0) (empty sprayer0) (empty glazer0) (has-colour sprayer0 red) (has-colour sprayer0 green) (has-colour glazer0 mauve) (has-colour glazer0 red))
    (:goal (and (varnished p0) (smooth p1) (colour p2 mauve))))
cases:
  "Part 0 comes out smooth and varnished.": "FINAL (smooth(p0) & varnished(p0))"
  "Make p1 green.": "FINAL (colour(p1,green)) ;; F (colour(p1,green))"
  "The colour of part 2 should be mauve.": "FINAL colour(p2,mauve)"
  "All three parts get cut.": "FINAL ((cut(p0) & cut(p1) & cut(p2))) ;; F ((cut(p0) & cut(p1) & cut(p2)))"
  "p2 is never varnished": "G !varnished(p2)"
  "No part ends up red.": "FINAL !(colour(p0,red) | colour(p1,red) | colour(p2,red))"
  "Don't use the planer.": "G empty(planer0) ;; G !(in(p0,planer0) | in(p1,planer0) | in(p2,planer0)) ;; G !@plane ;; G !@load(*,planer0)"
  "The grinder is empty at the end.": "FINAL empty(grinder0)"
  "p1 goes through the glazer at some point": "F in(p1,glazer0)"
  "Part 1 has to be smooth before it's varnished.": "!(varnished(p1)) U (smooth(p1)) ;; !(varnished(p1)) W (smooth(p1)) ;; !(varnished(p1)) U ((smooth(p1)) & !(varnished(p1))) ;; (!(varnished(p1)) U (smooth(p1))) & F (varnished(p1))"
  "Saw p2 before p1.": "!(cut(p1)) U (cut(p2)) ;; !(cut(p1)) W (cut(p2)) ;; !(cut(p1)) U ((cut(p2)) & !(cut(p1))) ;; (!(cut(p1)) U (cut(p2))) & F (cut(p1)) ;; !(@saw(p1)) U (@saw(p2)) ;; !(@saw(p1)) W (@saw(p2)) ;; !(@saw(p1)) U ((@saw(p2)) & !(@saw(p1))) ;; (!(@saw(p1)) U (@saw(p2))) & F (@saw(p1))"
  "p0 stays out of the sprayer until it is smooth": "!(in(p0,sprayer0)) W (smooth(p0)) ;; !(in(p0,sprayer0)) U (smooth(p0))"
  "p0 must not be both glazed and varnished.": "G !(glazed(p0) & varnished(p0)) ;; FINAL !(glazed(p0) & varnished(p0)) ;; !(F glazed(p0) & F varnished(p0))"
  "Finish part 2 with either glaze or varnish.": "FINAL (glazed(p2) | varnished(p2)) ;; F glazed(p2) | F varnished(p2)"
  "Whenever p1 is loaded into the grinder it gets taken out again.": "G ((in(p1,grinder0)) -> F (!in(p1,grinder0))) ;; G ((in(p1,grinder0)) -> X F (!in(p1,grinder0))) ;; G ((@load(p1,grinder0)) -> F (@unload(p1,grinder0))) ;; G ((@load(p1,grinder0)) -> X F (@unload(p1,grinder0)))"
  "Grind p0 twice.": "F (@grind(p0) & X F @grind(p0)) ;; F (@grind(p0) & X F @grind(p0)) & !F (@grind(p0) & X F (@grind(p0) & X F @grind(p0)))"
  "no more than 3 loads in total": "!F (@load & X F (@load & X F (@load & X F @load)))"
  "Never plane p0 after it has been varnished.": "G ((varnished(p0)) -> G !(@plane(p0))) ;; G ((varnished(p0)) -> WX G !(@plane(p0))) ;; G ((@varnish(p0,*)) -> G !(@plane(p0))) ;; G ((@varnish(p0,*)) -> WX G !(@plane(p0)))"
  "Varnish p1 in red.": "F @varnish(p1,red) ;; FINAL (varnished(p1) & colour(p1,red)) ;; F (varnished(p1) & colour(p1,red))"
  "At least one part is glazed in the end.": "FINAL (glazed(p0) | glazed(p1) | glazed(p2))"
  "p0 is red or green at the end": "FINAL (colour(p0,red) | colour(p0,green))"
  "If p0 ends up green, so does p1.": "FINAL (colour(p0,green) -> colour(p1,green))"
  "The sprayer and the glazer are never occupied at the same time.": "G (empty(sprayer0) | empty(glazer0))"
  "Only p2 is allowed in the glazer.": "G !(in(p0,glazer0) | in(p1,glazer0))"
  "p1 is made of oak":
  "Drill two holes in part 0.":
  "Part 2 should be blue.":
  "Waste as little wood as you can.":
