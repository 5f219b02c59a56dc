# Model-written and model-labelled.
domain: |
  (define (domain foundry) (:requirements :strips :typing :negative-preconditions)
    (:types casting furnace)
    (:predicates (lit ?x - furnace) (poured ?x - casting) (hot ?x - casting) (ground ?x - casting) (shipped ?x - casting) (scrapped ?x - casting) (fan-running))
    (:action light :parameters (?f1 - furnace)
      :precondition (and ) :effect (and (lit ?f1)))
    (:action shut-down :parameters (?f1 - furnace)
      :precondition (and ) :effect (and (not (lit ?f1))))
    (:action pour :parameters (?c1 - casting ?f2 - furnace)
      :precondition (and (lit ?f2)) :effect (and (poured ?c1) (hot ?c1)))
    (:action cool :parameters (?c1 - casting)
      :precondition (and (hot ?c1)) :effect (and (not (hot ?c1))))
    (:action grind :parameters (?c1 - casting)
      :precondition (and (poured ?c1) (not (hot ?c1))) :effect (and (ground ?c1)))
    (:action ship :parameters (?c1 - casting)
      :precondition (and (ground ?c1)) :effect (and (shipped ?c1)))
    (:action scrap :parameters (?c1 - casting)
      :precondition (and ) :effect (and (scrapped ?c1)))
    (:action start-fan :parameters ()
      :precondition (and ) :effect (and (fan-running)))
    (:action stop-fan :parameters ()
      :precondition (and ) :effect (and (not (fan-running)))))
problem: |
  (define (problem one) (:domain foundry)
    (:objects bracket flange housing - casting east-furnace west-furnace - furnace)
    (:init (fan-running))
    (:goal (and (shipped flange))))
cases:
  "At the end the flange must be already shipped.": "FINAL (shipped(flange)) ;; F (shipped(flange))"
  "Please that no furnace is lit when we finish.": "FINAL ((!lit(east-furnace)) & (!lit(west-furnace)))"
  "In the end the housing is poured but not hot.": "FINAL (poured(housing) & !hot(housing))"
  "In some moment the west furnace must be lit.": "F lit(west-furnace)"
  "It is necessary to grind the bracket.": "FINAL (ground(bracket)) ;; F (ground(bracket))"
  "It is forbidden to scrap any casting.": "G ((!scrapped(bracket)) & (!scrapped(flange)) & (!scrapped(housing)))"
  "The housing we never pour from the east furnace.": "G !@pour(housing,east-furnace)"
  "The fan must run all the time, without interruption.": "G fan-running"
  "As long as some furnace is lit, the fan is running.": "G (((lit(east-furnace)) | (lit(west-furnace))) -> fan-running)"
  "First we pour the flange, only then the bracket.": "!(poured(bracket)) U (poured(flange)) ;; !(poured(bracket)) W (poured(flange)) ;; !(poured(bracket)) U ((poured(flange)) & !(poured(bracket))) ;; !(poured(bracket)) W ((poured(flange)) & !(poured(bracket))) ;; (!(poured(bracket)) U (poured(flange))) & F (poured(bracket))"
  "Before to ship the bracket, ship the housing.": "!(shipped(bracket)) U (shipped(housing)) ;; !(shipped(bracket)) W (shipped(housing)) ;; !(shipped(bracket)) U ((shipped(housing)) & !(shipped(bracket))) ;; !(shipped(bracket)) W ((shipped(housing)) & !(shipped(bracket))) ;; (!(shipped(bracket)) U (shipped(housing))) & F (shipped(bracket))"
  "The fan keeps running until the flange is ground.": "(fan-running) U (ground(flange)) ;; (fan-running) W (ground(flange))"
  "Wait with lighting the west furnace until the bracket is poured.": "!(lit(west-furnace)) W (poured(bracket)) ;; !(lit(west-furnace)) U (poured(bracket))"
  "The two furnaces cannot be lit in the same time.": "G !(lit(east-furnace) & lit(west-furnace))"
  "The flange cannot be both shipped and scrapped.": "!(F shipped(flange) & F scrapped(flange))"
  "The housing is either shipped or else scrapped.": "FINAL (shipped(housing) | scrapped(housing)) ;; F (shipped(housing) | scrapped(housing)) ;; F shipped(housing) <-> !F scrapped(housing)"
  "Always when the bracket is hot, later it must be cooled.": "G ((hot(bracket)) -> F (!hot(bracket))) ;; G ((hot(bracket)) -> X F (!hot(bracket))) ;; G ((hot(bracket)) -> F (@cool(bracket))) ;; G ((hot(bracket)) -> X F (@cool(bracket)))"
  "What is poured must also be shipped afterwards.": "((G (poured(bracket) -> F shipped(bracket))) & (G (poured(flange) -> F shipped(flange))) & (G (poured(housing) -> F shipped(housing))))"
  "The east furnace is lit maximum one time.": "!F ((lit(east-furnace)) & F (!(lit(east-furnace)) & F (lit(east-furnace)))) ;; !F ((@light(east-furnace)) & X F (@light(east-furnace)))"
  "We pour exactly 2 times in total.": "F ((@pour) & X F (@pour)) & !F ((@pour) & X F ((@pour) & X F (@pour)))"
  "Ship the bracket, and also the fan is stopped at the end.": "(FINAL (shipped(bracket))) & FINAL !fan-running ;; (F (shipped(bracket))) & FINAL !fan-running"
  "Pour the housing, however do not light the west furnace.": "(FINAL (poured(housing))) & G !lit(west-furnace) ;; (F (poured(housing))) & G !lit(west-furnace)"
  "After the flange is shipped, the east furnace is not lit any more.": "G ((shipped(flange)) -> G !(lit(east-furnace))) ;; G ((shipped(flange)) -> WX G !(lit(east-furnace)))"
  "The bracket must be painted.":
  "The flange weighs less than 5 kg.":
  "Use the furnace which is more cheap.":
  "Why the housing is scrapped?":
