# Model-written and model-labelled.
domain: |
  (define (domain theatre-stage) (:requirements :strips :typing :negative-preconditions)
    (:types actor prop)
    (:predicates (on-stage ?x - actor) (holding ?x - actor ?y - prop) (curtain-up) (in-costume ?x - actor))
    (:action enter :parameters (?a1 - actor)
      :precondition (and (not (on-stage ?a1))) :effect (and (on-stage ?a1)))
    (:action exit :parameters (?a1 - actor)
      :precondition (and (on-stage ?a1)) :effect (and (not (on-stage ?a1))))
    (:action take :parameters (?a1 - actor ?p2 - prop)
      :precondition (and ) :effect (and (holding ?a1 ?p2)))
    (:action drop :parameters (?a1 - actor ?p2 - prop)
      :precondition (and (holding ?a1 ?p2)) :effect (and (not (holding ?a1 ?p2))))
    (:action raise-curtain :parameters ()
      :precondition (and ) :effect (and (curtain-up)))
    (:action lower-curtain :parameters ()
      :precondition (and ) :effect (and (not (curtain-up))))
    (:action bow :parameters (?a1 - actor)
      :precondition (and (on-stage ?a1)) :effect (and ))
    (:action dress :parameters (?a1 - actor)
      :precondition (and ) :effect (and (in-costume ?a1))))
problem: |
  (define (problem one) (:domain theatre-stage)
    (:objects hamlet ophelia ghost - actor skull sword lantern - prop)
    (:init )
    (:goal (and (on-stage hamlet))))
cases:
  "We close with Hamlet alone on stage.": "FINAL (on-stage(hamlet) & !on-stage(ophelia) & !on-stage(ghost))"
  "Curtain down at the end.": "FINAL !curtain-up"
  "When it's all over, nobody is holding the sword.": "FINAL ((!holding(hamlet,sword)) & (!holding(ophelia,sword)) & (!holding(ghost,sword)))"
  "I need a moment where Hamlet holds the skull.": "F holding(hamlet,skull)"
  "Get the whole cast on stage together at some point.": "F ((on-stage(hamlet)) & (on-stage(ophelia)) & (on-stage(ghost)))"
  "Ophelia is never to get her hands on the sword.": "G !holding(ophelia,sword)"
  "No bows for the ghost.": "G !@bow(ghost)"
  "The ghost has the lantern whenever he's on stage.": "G (on-stage(ghost) -> holding(ghost,lantern))"
  "No one is on stage out of costume.": "G ((on-stage(hamlet) -> in-costume(hamlet)) & (on-stage(ophelia) -> in-costume(ophelia)) & (on-stage(ghost) -> in-costume(ghost)))"
  "Hamlet's entrance comes before Ophelia's.": "!(on-stage(ophelia)) U (on-stage(hamlet)) ;; !(on-stage(ophelia)) W (on-stage(hamlet)) ;; !(on-stage(ophelia)) U ((on-stage(hamlet)) & !(on-stage(ophelia))) ;; !(on-stage(ophelia)) W ((on-stage(hamlet)) & !(on-stage(ophelia))) ;; (!(on-stage(ophelia)) U (on-stage(hamlet))) & F (on-stage(ophelia))"
  "Ophelia bows, then Hamlet.": "F ((@bow(ophelia)) & F (@bow(hamlet))) ;; F ((@bow(ophelia)) & X F (@bow(hamlet))) ;; (!(@bow(hamlet)) U (@bow(ophelia))) & F (@bow(hamlet)) ;; !(@bow(hamlet)) U (@bow(ophelia)) ;; !(@bow(hamlet)) W (@bow(ophelia)) ;; !(@bow(hamlet)) U ((@bow(ophelia)) & !(@bow(hamlet))) ;; !(@bow(hamlet)) W ((@bow(ophelia)) & !(@bow(hamlet)))"
  "Curtain stays down until Hamlet is in costume.": "!(curtain-up) W (in-costume(hamlet)) ;; !(curtain-up) U (in-costume(hamlet))"
  "Keep the ghost off stage until the curtain's up.": "!(on-stage(ghost)) W (curtain-up) ;; !(on-stage(ghost)) U (curtain-up)"
  "Ophelia and the ghost never share the stage.": "G !(on-stage(ophelia) & on-stage(ghost))"
  "Hamlet can't be holding the skull and the sword simultaneously.": "G !(holding(hamlet,skull) & holding(hamlet,sword))"
  "One of them, Hamlet or Ophelia, has to take the lantern.": "F (holding(hamlet,lantern) | holding(ophelia,lantern))"
  "Every time the ghost enters he must exit again.": "G ((on-stage(ghost)) -> F (!on-stage(ghost))) ;; G ((on-stage(ghost)) -> X F (!on-stage(ghost))) ;; G ((@enter(ghost)) -> F (@exit(ghost))) ;; G ((@enter(ghost)) -> X F (@exit(ghost)))"
  "If Hamlet takes the sword he drops it sooner or later.": "G ((holding(hamlet,sword)) -> F (!holding(hamlet,sword))) ;; G ((holding(hamlet,sword)) -> X F (!holding(hamlet,sword))) ;; G ((@take(hamlet,sword)) -> F (@drop(hamlet,sword))) ;; G ((@take(hamlet,sword)) -> X F (@drop(hamlet,sword)))"
  "The ghost enters three times, no more, no less.": "F ((on-stage(ghost)) & F (!(on-stage(ghost)) & F ((on-stage(ghost)) & F (!(on-stage(ghost)) & F (on-stage(ghost)))))) & !F ((on-stage(ghost)) & F (!(on-stage(ghost)) & F ((on-stage(ghost)) & F (!(on-stage(ghost)) & F ((on-stage(ghost)) & F (!(on-stage(ghost)) & F (on-stage(ghost)))))))) ;; F ((@enter(ghost)) & X F ((@enter(ghost)) & X F (@enter(ghost)))) & !F ((@enter(ghost)) & X F ((@enter(ghost)) & X F ((@enter(ghost)) & X F (@enter(ghost)))))"
  "Hamlet takes at least two bows.": "F ((@bow(hamlet)) & X F (@bow(hamlet)))"
  "Raise the curtain only once.": "!F ((curtain-up) & F (!(curtain-up) & F (curtain-up))) ;; F (curtain-up) & !F ((curtain-up) & F (!(curtain-up) & F (curtain-up))) ;; !F ((@raise-curtain) & X F (@raise-curtain)) ;; F (@raise-curtain) & !F ((@raise-curtain) & X F (@raise-curtain))"
  "Ophelia gets a bow and ends off stage.": "F @bow(ophelia) & FINAL !on-stage(ophelia)"
  "Everybody in costume at the end, and the ghost never holds the skull.": "FINAL ((in-costume(hamlet)) & (in-costume(ophelia)) & (in-costume(ghost))) & G !holding(ghost,skull)"
  "Ophelia sings.":
  "Dim the lights when the ghost enters.":
  "Make the ending more moving.":
  "Polonius holds the lantern.":
