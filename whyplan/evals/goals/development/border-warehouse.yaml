# Model-written and model-labelled.
domain: |
  (define (domain border-warehouse) (:requirements :strips :typing :negative-preconditions)
    (:types container zone)
    (:predicates (at ?x - container ?y - zone) (held ?x - container) (scanned ?x - container) (declared ?x - container) (duty-paid ?x - container) (sealed ?x - container))
    (:action transfer :parameters (?c1 - container ?z2 - zone ?z3 - zone)
      :precondition (and (at ?c1 ?z2) (not (held ?c1))) :effect (and (at ?c1 ?z3) (not (at ?c1 ?z2))))
    (:action scan :parameters (?c1 - container)
      :precondition (and ) :effect (and (scanned ?c1)))
    (:action declare :parameters (?c1 - container)
      :precondition (and ) :effect (and (declared ?c1)))
    (:action hold :parameters (?c1 - container)
      :precondition (and ) :effect (and (held ?c1)))
    (:action release :parameters (?c1 - container)
      :precondition (and (held ?c1)) :effect (and (not (held ?c1))))
    (:action pay-duty :parameters (?c1 - container)
      :precondition (and (declared ?c1)) :effect (and (duty-paid ?c1)))
    (:action open :parameters (?c1 - container)
      :precondition (and ) :effect (and (not (sealed ?c1))))
    (:action seal :parameters (?c1 - container)
      :precondition (and ) :effect (and (sealed ?c1))))
problem: |
  (define (problem one) (:domain border-warehouse)
    (:objects reefer flatrack tanker - container quay bonded-store exit-gate - zone)
    (:init (at reefer quay) (at flatrack quay) (at tanker bonded-store) (sealed reefer) (sealed tanker))
    (:goal (and (at reefer exit-gate))))
cases:
  "Our target is to have the reefer at the exit gate at close.": "FINAL at(reefer,exit-gate)"
  "Going forward we need duty paid on every container.": "FINAL (((duty-paid(reefer)) & (duty-paid(flatrack)) & (duty-paid(tanker)))) ;; F (((duty-paid(reefer)) & (duty-paid(flatrack)) & (duty-paid(tanker))))"
  "The deliverable is a quay with no containers on it at the end.": "FINAL ((!at(reefer,quay)) & (!at(flatrack,quay)) & (!at(tanker,quay)))"
  "Let's make sure the tanker gets scanned along the way.": "FINAL (scanned(tanker)) ;; F (scanned(tanker))"
  "Route the flatrack via the bonded store.": "F at(flatrack,bonded-store)"
  "We can't afford to have the reefer held.": "G !held(reefer)"
  "Opening the tanker is a no-go.": "G sealed(tanker) ;; G !@open(tanker)"
  "The reefer must be kept sealed end to end.": "G sealed(reefer)"
  "Anything at the exit gate has to be declared.": "G ((at(reefer,exit-gate) -> declared(reefer)) & (at(flatrack,exit-gate) -> declared(flatrack)) & (at(tanker,exit-gate) -> declared(tanker)))"
  "Scan the flatrack ahead of declaring it.": "!(declared(flatrack)) U (scanned(flatrack)) ;; !(declared(flatrack)) W (scanned(flatrack)) ;; !(declared(flatrack)) U ((scanned(flatrack)) & !(declared(flatrack))) ;; !(declared(flatrack)) W ((scanned(flatrack)) & !(declared(flatrack))) ;; (!(declared(flatrack)) U (scanned(flatrack))) & F (declared(flatrack))"
  "The tanker reaches the exit gate no earlier than the reefer.": "!(at(tanker,exit-gate)) W (at(reefer,exit-gate)) ;; !(at(tanker,exit-gate)) U (at(reefer,exit-gate))"
  "Pending payment of its duty, the tanker stays in the bonded store.": "(at(tanker,bonded-store)) U (duty-paid(tanker)) ;; (at(tanker,bonded-store)) W (duty-paid(tanker))"
  "Let's not transfer the flatrack until it's sealed.": "!(@transfer(flatrack,*,*)) W (sealed(flatrack)) ;; !(@transfer(flatrack,*,*)) U (sealed(flatrack))"
  "Avoid having the tanker and the reefer in the bonded store simultaneously.": "G !(at(tanker,bonded-store) & at(reefer,bonded-store))"
  "We need either the flatrack or the tanker declared, ideally.": "FINAL (declared(flatrack) | declared(tanker)) ;; F (declared(flatrack) | declared(tanker))"
  "Every hold on the flatrack has to end in a release.": "G ((held(flatrack)) -> F (!held(flatrack))) ;; G ((held(flatrack)) -> X F (!held(flatrack))) ;; G ((@hold(flatrack)) -> F (@release(flatrack))) ;; G ((@hold(flatrack)) -> X F (@release(flatrack)))"
  "If the reefer is opened, reseal it.": "G ((!sealed(reefer)) -> F (sealed(reefer))) ;; G ((!sealed(reefer)) -> X F (sealed(reefer))) ;; G ((@open(reefer)) -> F (@seal(reefer))) ;; G ((@open(reefer)) -> X F (@seal(reefer)))"
  "Cap transfers at five.": "!F ((@transfer) & X F ((@transfer) & X F ((@transfer) & X F ((@transfer) & X F ((@transfer) & X F (@transfer))))))"
  "No container is scanned more than once.": "(!F ((@scan(reefer)) & X F (@scan(reefer)))) & (!F ((@scan(flatrack)) & X F (@scan(flatrack)))) & (!F ((@scan(tanker)) & X F (@scan(tanker))))"
  "Two asks: declare the reefer, and never hold the tanker.": "(FINAL (declared(reefer))) & G !held(tanker) ;; (F (declared(reefer))) & G !held(tanker)"
  "The flatrack should finish at the exit gate with its duty paid.": "FINAL (at(flatrack,exit-gate) & duty-paid(flatrack))"
  "Not only must the tanker be scanned, it must also end up on the quay.": "(FINAL (scanned(tanker))) & FINAL at(tanker,quay) ;; (F (scanned(tanker))) & FINAL at(tanker,quay)"
  "The flatrack never goes directly from quay to exit gate.": "G !@transfer(flatrack,quay,exit-gate)"
  "Keep the reefer below four degrees.":
  "Improve throughput by ten percent.":
  "Fumigate the flatrack.":
  "Can you list the held containers?":
