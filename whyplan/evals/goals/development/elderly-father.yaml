domain: |
  (define (domain caring) (:requirements :strips :typing) (:types person place errand pill)
   (:predicates (is-at ?p - person ?l - place) (errand-done ?e - errand) (has-taken ?p - person ?m - pill) (has-eaten ?p - person) (napping ?p - person) (heating-on) (door-locked))
   (:action drive :parameters (?p - person ?from ?to - place) :precondition (is-at ?p ?from) :effect (and (not (is-at ?p ?from)) (is-at ?p ?to)))
   (:action take-bus :parameters (?p - person ?from ?to - place) :precondition (is-at ?p ?from) :effect (and (not (is-at ?p ?from)) (is-at ?p ?to)))
   (:action run-errand :parameters (?p - person ?e - errand) :effect (errand-done ?e))
   (:action take-pill :parameters (?p - person ?m - pill) :effect (has-taken ?p ?m)) (:action eat :parameters (?p - person) :effect (has-eaten ?p))
   (:action lie-down :parameters (?p - person) :effect (napping ?p)) (:action get-up :parameters (?p - person) :effect (not (napping ?p)))
   (:action turn-heating-on :parameters () :effect (heating-on)) (:action turn-heating-off :parameters () :effect (not (heating-on)))
   (:action lock-door :parameters () :effect (door-locked)) (:action unlock-door :parameters () :effect (not (door-locked))))
problem: |
  (define (problem c) (:domain caring) (:objects grandpa ruth colin - person bungalow clinic chemist day-centre - place shopping prescription banking - errand statin aspirin - pill)
   (:init (is-at grandpa bungalow) (is-at ruth bungalow) (is-at colin chemist)) (:goal (has-eaten grandpa)))
cases:
  um Grandpa needs to go to the clinic at some point: F is-at(grandpa,clinic)
  so the aspirin is only after food I mean Grandpa has to have eaten before he takes it: '!has-taken(grandpa,aspirin) W has-eaten(grandpa) ;; (!(has-taken(grandpa,aspirin)) U (has-eaten(grandpa))) ;; (!(has-taken(grandpa,aspirin)) U (has-eaten(grandpa))) & F (has-taken(grandpa,aspirin)) ;; !(has-taken(grandpa,aspirin)) U ((has-eaten(grandpa)) & !(has-taken(grandpa,aspirin)))'
  Grandpa is not to drive full stop: G !@drive(grandpa,*,*)
  make sure the door's locked last thing: FINAL door-locked ;; FINAL @lock-door
  I'd like the heating on whenever Grandpa's napping: G (napping(grandpa) -> heating-on)
  Grandpa takes both his pills: F has-taken(grandpa,statin) & F has-taken(grandpa,aspirin)
  okay Colin can do the shopping: F @run-errand(colin,shopping)
  either Ruth or Colin is at the bungalow at all times: G (is-at(ruth,bungalow) | is-at(colin,bungalow))
  Grandpa mustn't take the statin twice: '!F (@take-pill(grandpa,statin) & X F @take-pill(grandpa,statin))'
  all the errands get done: ((F errand-done(shopping)) & (F errand-done(prescription)) & (F errand-done(banking)))
  Grandpa has a nap after he's eaten: F (has-eaten(grandpa) & F napping(grandpa)) ;; G (has-eaten(grandpa) -> F napping(grandpa)) ;; (!(napping(grandpa)) U (has-eaten(grandpa))) ;; (!(napping(grandpa)) U (has-eaten(grandpa))) & F (napping(grandpa)) ;; !(napping(grandpa)) U ((has-eaten(grandpa)) & !(napping(grandpa)))
  Ruth goes to the chemist by bus: F @take-bus(ruth,*,chemist)
  get the prescription sorted before the banking: (!(errand-done(banking)) U (errand-done(prescription))) ;; (!(errand-done(banking)) U (errand-done(prescription))) & F (errand-done(banking)) ;; !(errand-done(banking)) U ((errand-done(prescription)) & !(errand-done(banking)))
  we all end up at the bungalow: FINAL ((is-at(grandpa,bungalow)) & (is-at(ruth,bungalow)) & (is-at(colin,bungalow)))
  don't leave the heating on at the end please: FINAL !heating-on
  Ruth waits at the bungalow until Colin gets there: is-at(ruth,bungalow) U is-at(colin,bungalow) ;; is-at(ruth,bungalow) W is-at(colin,bungalow)
  if Grandpa's at the clinic then Ruth has to be there as well: G (is-at(grandpa,clinic) -> is-at(ruth,clinic))
  Grandpa goes to the day centre or the clinic but not the two: (F is-at(grandpa,day-centre) | F is-at(grandpa,clinic)) & !(F is-at(grandpa,day-centre) & F is-at(grandpa,clinic))
  nobody takes the bus: G !@take-bus
  Colin never sets foot in the day centre: G !is-at(colin,day-centre)
  Grandpa eats at least three times: F (@eat(grandpa) & X F (@eat(grandpa) & X F @eat(grandpa)))
  every time the door is unlocked it gets locked again: G (!door-locked -> F door-locked) ;; G (@unlock-door -> F @lock-door) ;; G (@unlock-door -> F door-locked)
  Grandpa wears his hearing aid: null
  Ruth rings the doctor: null
  Grandpa doesn't have a fall: null
  Colin's back by four o'clock: null
