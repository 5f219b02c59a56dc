# Voice: a rink supervisor writing checklist items. Model-written and model-labelled.
domain: |
  (define (domain ice-rink)
    (:requirements :strips :negative-preconditions :typing)
    (:types team rink machine)
    (:predicates (on-ice ?t - team ?r - rink) (off-ice ?t - team) (resurfaced ?r - rink) (lines-painted ?r - rink) (running ?m - machine) (charged ?m - machine) (chiller-on) (checked-in ?t - team))
    (:action check-in :parameters (?t - team)
      :precondition (and (not (checked-in ?t)))
      :effect (and (checked-in ?t)))
    (:action step-on :parameters (?t - team ?r - rink)
      :precondition (and (off-ice ?t))
      :effect (and (on-ice ?t ?r) (not (off-ice ?t))))
    (:action step-off :parameters (?t - team ?r - rink)
      :precondition (and (on-ice ?t ?r))
      :effect (and (off-ice ?t) (not (on-ice ?t ?r))))
    (:action resurface :parameters (?m - machine ?r - rink)
      :precondition (and (running ?m))
      :effect (and (resurfaced ?r) (not (charged ?m))))
    (:action paint-lines :parameters (?r - rink)
      :precondition (and )
      :effect (and (lines-painted ?r)))
    (:action start :parameters (?m - machine)
      :precondition (and (charged ?m) (not (running ?m)))
      :effect (and (running ?m)))
    (:action stop :parameters (?m - machine)
      :precondition (and (running ?m))
      :effect (and (not (running ?m))))
    (:action charge :parameters (?m - machine)
      :precondition (and (not (running ?m)))
      :effect (and (charged ?m)))
    (:action chiller-off :parameters ()
      :precondition (and (chiller-on))
      :effect (and (not (chiller-on))))
    (:action chiller-restart :parameters ()
      :precondition (and (not (chiller-on)))
      :effect (and (chiller-on))))
problem: |
  (define (problem ice-rink-1) (:domain ice-rink)
    (:objects juniors seniors curlers - team rink-a rink-b - rink zamboni edger - machine)
    (:init (off-ice juniors) (off-ice seniors) (off-ice curlers) (charged zamboni) (chiller-on))
    (:goal (resurfaced rink-a)))
cases:
  "Zamboni must finish charged.": "FINAL charged(zamboni)"
  "Either juniors or curlers use rink B.": "(F on-ice(juniors,rink-b)) | (F on-ice(curlers,rink-b)) ;; ((F on-ice(juniors,rink-b)) | (F on-ice(curlers,rink-b))) & !((F on-ice(juniors,rink-b)) & (F on-ice(curlers,rink-b))) ;; (F @step-on(juniors,rink-b)) | (F on-ice(curlers,rink-b)) ;; (F on-ice(juniors,rink-b)) | (F @step-on(curlers,rink-b)) ;; (F @step-on(juniors,rink-b)) | (F @step-on(curlers,rink-b)) ;; ((F @step-on(juniors,rink-b)) | (F on-ice(curlers,rink-b))) & !((F @step-on(juniors,rink-b)) & (F on-ice(curlers,rink-b))) ;; ((F on-ice(juniors,rink-b)) | (F @step-on(curlers,rink-b))) & !((F on-ice(juniors,rink-b)) & (F @step-on(curlers,rink-b))) ;; ((F @step-on(juniors,rink-b)) | (F @step-on(curlers,rink-b))) & !((F @step-on(juniors,rink-b)) & (F @step-on(curlers,rink-b)))"
  "Zamboni and edger must not run simultaneously.": "G !(running(zamboni) & running(edger))"
  "Resurface rink B.": "F resurfaced(rink-b) ;; F @resurface(*,rink-b)"
  "No seniors on rink B until it is resurfaced.": "!on-ice(seniors,rink-b) W resurfaced(rink-b) ;; !on-ice(seniors,rink-b) U resurfaced(rink-b) ;; !@step-on(seniors,rink-b) W resurfaced(rink-b) ;; !on-ice(seniors,rink-b) W @resurface(*,rink-b) ;; !@step-on(seniors,rink-b) W @resurface(*,rink-b) ;; !@step-on(seniors,rink-b) U resurfaced(rink-b) ;; !on-ice(seniors,rink-b) U @resurface(*,rink-b) ;; !@step-on(seniors,rink-b) U @resurface(*,rink-b)"
  "Whenever the zamboni is started, stop it later.": "G (running(zamboni) -> F !running(zamboni)) ;; G (running(zamboni) -> X F !running(zamboni)) ;; G (@start(zamboni) -> F @stop(zamboni)) ;; G (@start(zamboni) -> X F @stop(zamboni)) ;; G (running(zamboni) -> F @stop(zamboni))"
  "Juniors off the ice by 7 pm.":
  "At close: all teams off the ice.": "FINAL (off-ice(juniors) & off-ice(seniors) & off-ice(curlers)) ;; FINAL !(on-ice(juniors,rink-a) | on-ice(juniors,rink-b) | on-ice(seniors,rink-a) | on-ice(seniors,rink-b) | on-ice(curlers,rink-a) | on-ice(curlers,rink-b))"
  "Resurface rink A at least twice.": "F (@resurface(*,rink-a) & X F @resurface(*,rink-a))"
  "Curlers remain off the ice until the seniors have checked in.": "off-ice(curlers) U checked-in(seniors) ;; off-ice(curlers) W checked-in(seniors) ;; off-ice(curlers) U @check-in(seniors) ;; off-ice(curlers) W @check-in(seniors)"
  "Sharpen the rental skates.":
  "Curlers not permitted on rink A.": "G !on-ice(curlers,rink-a) ;; G !@step-on(curlers,rink-a)"
  "Seniors get on the ice at rink A at some point.": "F on-ice(seniors,rink-a) ;; F @step-on(seniors,rink-a)"
  "Zamboni never runs while the juniors are on rink A.": "G !(running(zamboni) & on-ice(juniors,rink-a))"
  "Paint lines on rink A after resurfacing it.": "(!lines-painted(rink-a) U resurfaced(rink-a)) & F lines-painted(rink-a) ;; (!lines-painted(rink-a) U (resurfaced(rink-a) & !lines-painted(rink-a))) & F lines-painted(rink-a) ;; !lines-painted(rink-a) W resurfaced(rink-a) ;; !lines-painted(rink-a) U resurfaced(rink-a) ;; !lines-painted(rink-a) W (resurfaced(rink-a) & !lines-painted(rink-a)) ;; !lines-painted(rink-a) U (resurfaced(rink-a) & !lines-painted(rink-a)) ;; F (resurfaced(rink-a) & F lines-painted(rink-a)) ;; F (resurfaced(rink-a) & X F lines-painted(rink-a)) ;; (!@paint-lines(rink-a) U resurfaced(rink-a)) & F @paint-lines(rink-a) ;; (!lines-painted(rink-a) U @resurface(*,rink-a)) & F lines-painted(rink-a) ;; (!@paint-lines(rink-a) U @resurface(*,rink-a)) & F @paint-lines(rink-a) ;; (!@paint-lines(rink-a) U (resurfaced(rink-a) & !@paint-lines(rink-a))) & F @paint-lines(rink-a) ;; (!lines-painted(rink-a) U (@resurface(*,rink-a) & !lines-painted(rink-a))) & F lines-painted(rink-a) ;; (!@paint-lines(rink-a) U (@resurface(*,rink-a) & !@paint-lines(rink-a))) & F @paint-lines(rink-a) ;; !@paint-lines(rink-a) W resurfaced(rink-a) ;; !lines-painted(rink-a) W @resurface(*,rink-a) ;; !@paint-lines(rink-a) W @resurface(*,rink-a) ;; !@paint-lines(rink-a) U resurfaced(rink-a) ;; !lines-painted(rink-a) U @resurface(*,rink-a) ;; !@paint-lines(rink-a) U @resurface(*,rink-a) ;; !@paint-lines(rink-a) W (resurfaced(rink-a) & !@paint-lines(rink-a)) ;; !lines-painted(rink-a) W (@resurface(*,rink-a) & !lines-painted(rink-a)) ;; !@paint-lines(rink-a) W (@resurface(*,rink-a) & !@paint-lines(rink-a)) ;; !@paint-lines(rink-a) U (resurfaced(rink-a) & !@paint-lines(rink-a)) ;; !lines-painted(rink-a) U (@resurface(*,rink-a) & !lines-painted(rink-a)) ;; !@paint-lines(rink-a) U (@resurface(*,rink-a) & !@paint-lines(rink-a)) ;; F (@resurface(*,rink-a) & F lines-painted(rink-a)) ;; F (@resurface(*,rink-a) & X F lines-painted(rink-a))"
  "Juniors check in before going on rink B.": "!on-ice(juniors,rink-b) U checked-in(juniors) ;; !on-ice(juniors,rink-b) W checked-in(juniors) ;; !on-ice(juniors,rink-b) W (checked-in(juniors) & !on-ice(juniors,rink-b)) ;; !on-ice(juniors,rink-b) U (checked-in(juniors) & !on-ice(juniors,rink-b)) ;; (!on-ice(juniors,rink-b) U checked-in(juniors)) & F on-ice(juniors,rink-b) ;; (!on-ice(juniors,rink-b) U (checked-in(juniors) & !on-ice(juniors,rink-b))) & F on-ice(juniors,rink-b) ;; !@step-on(juniors,rink-b) U checked-in(juniors) ;; !on-ice(juniors,rink-b) U @check-in(juniors) ;; !@step-on(juniors,rink-b) U @check-in(juniors) ;; !@step-on(juniors,rink-b) W checked-in(juniors) ;; !on-ice(juniors,rink-b) W @check-in(juniors) ;; !@step-on(juniors,rink-b) W @check-in(juniors) ;; !@step-on(juniors,rink-b) W (checked-in(juniors) & !@step-on(juniors,rink-b)) ;; !on-ice(juniors,rink-b) W (@check-in(juniors) & !on-ice(juniors,rink-b)) ;; !@step-on(juniors,rink-b) W (@check-in(juniors) & !@step-on(juniors,rink-b)) ;; !@step-on(juniors,rink-b) U (checked-in(juniors) & !@step-on(juniors,rink-b)) ;; !on-ice(juniors,rink-b) U (@check-in(juniors) & !on-ice(juniors,rink-b)) ;; !@step-on(juniors,rink-b) U (@check-in(juniors) & !@step-on(juniors,rink-b)) ;; (!@step-on(juniors,rink-b) U checked-in(juniors)) & F @step-on(juniors,rink-b) ;; (!on-ice(juniors,rink-b) U @check-in(juniors)) & F on-ice(juniors,rink-b) ;; (!@step-on(juniors,rink-b) U @check-in(juniors)) & F @step-on(juniors,rink-b) ;; (!@step-on(juniors,rink-b) U (checked-in(juniors) & !@step-on(juniors,rink-b))) & F @step-on(juniors,rink-b) ;; (!on-ice(juniors,rink-b) U (@check-in(juniors) & !on-ice(juniors,rink-b))) & F on-ice(juniors,rink-b) ;; (!@step-on(juniors,rink-b) U (@check-in(juniors) & !@step-on(juniors,rink-b))) & F @step-on(juniors,rink-b)"
  "Juniors and seniors never on rink A at the same time.": "G !(on-ice(juniors,rink-a) & on-ice(seniors,rink-a))"
  "Chiller must always be on.": "G chiller-on"
  "Resurface rink C.":
  "If rink B is resurfaced, its lines must be painted too.": "F resurfaced(rink-b) -> F lines-painted(rink-b) ;; G (resurfaced(rink-b) -> F lines-painted(rink-b)) ;; F @resurface(*,rink-b) -> F lines-painted(rink-b) ;; F resurfaced(rink-b) -> F @paint-lines(rink-b) ;; F @resurface(*,rink-b) -> F @paint-lines(rink-b)"
  "Do not use the edger to resurface rink B.": "G !@resurface(edger,rink-b)"
  "Paint lines on at least one rink.": "F lines-painted(rink-a) | F lines-painted(rink-b) ;; F @paint-lines(rink-a) | F lines-painted(rink-b) ;; F lines-painted(rink-a) | F @paint-lines(rink-b) ;; F @paint-lines(rink-a) | F @paint-lines(rink-b)"
  "Seniors step onto rink B three times at most.": "!F (on-ice(seniors,rink-b) & F (!on-ice(seniors,rink-b) & F (on-ice(seniors,rink-b) & F (!on-ice(seniors,rink-b) & F (on-ice(seniors,rink-b) & F (!on-ice(seniors,rink-b) & F on-ice(seniors,rink-b))))))) ;; !F (@step-on(seniors,rink-b) & X F (@step-on(seniors,rink-b) & X F (@step-on(seniors,rink-b) & X F @step-on(seniors,rink-b))))"
  "Check in all teams; never start the edger.": "F checked-in(juniors) & F checked-in(seniors) & F checked-in(curlers) & G !running(edger)"
