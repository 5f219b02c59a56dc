# Voice: a skipper speaking aloud, direct and colloquial. Model-written and model-labelled.
domain: |
  (define (domain salvage-dive)
    (:requirements :strips :negative-preconditions :typing :numeric-fluents)
    (:types diver site item)
    (:predicates (diver-at ?d - diver ?s - site) (item-at ?i - item ?s - site) (holding ?d - diver ?i - item) (tagged ?i - item) (filmed ?s - site) (pump-running))
    (:functions (air ?d - diver))
    (:action swim :parameters (?d - diver ?from ?to - site)
      :precondition (and (diver-at ?d ?from) (>= (air ?d) 1))
      :effect (and (not (diver-at ?d ?from)) (diver-at ?d ?to) (decrease (air ?d) 1)))
    (:action grab :parameters (?d - diver ?i - item ?s - site)
      :precondition (and (diver-at ?d ?s) (item-at ?i ?s))
      :effect (and (holding ?d ?i) (not (item-at ?i ?s))))
    (:action drop :parameters (?d - diver ?i - item ?s - site)
      :precondition (and (diver-at ?d ?s) (holding ?d ?i))
      :effect (and (item-at ?i ?s) (not (holding ?d ?i))))
    (:action tag :parameters (?d - diver ?i - item ?s - site)
      :precondition (and (diver-at ?d ?s) (item-at ?i ?s))
      :effect (and (tagged ?i)))
    (:action film :parameters (?d - diver ?s - site)
      :precondition (and (diver-at ?d ?s))
      :effect (and (filmed ?s)))
    (:action start-pump :parameters ()
      :precondition (and (not (pump-running)))
      :effect (and (pump-running)))
    (:action stop-pump :parameters ()
      :precondition (and (pump-running))
      :effect (and (not (pump-running)))))
problem: |
  (define (problem salvage-dive-1) (:domain salvage-dive)
    (:objects kofi lena - diver deck bow stern hold - site bell anchor chest - item)
    (:init (diver-at kofi deck) (diver-at lena deck) (item-at bell bow) (item-at anchor stern) (item-at chest hold) (pump-running) (= (air kofi) 8) (= (air lena) 8))
    (:goal (item-at bell deck)))
cases:
  "Kofi visits the stern exactly once.": "F diver-at(kofi,stern) & !F (diver-at(kofi,stern) & F (!diver-at(kofi,stern) & F diver-at(kofi,stern))) ;; F @swim(kofi,*,stern) & !F (@swim(kofi,*,stern) & X F @swim(kofi,*,stern))"
  "Lena doesn't pick up the anchor until it's been tagged.": "!holding(lena,anchor) W tagged(anchor) ;; !holding(lena,anchor) U tagged(anchor) ;; !@grab(lena,anchor,*) W tagged(anchor) ;; !holding(lena,anchor) W @tag(*,anchor,*) ;; !@grab(lena,anchor,*) W @tag(*,anchor,*) ;; !@grab(lena,anchor,*) U tagged(anchor) ;; !holding(lena,anchor) U @tag(*,anchor,*) ;; !@grab(lena,anchor,*) U @tag(*,anchor,*)"
  "Get the stern filmed.": "F filmed(stern) ;; F @film(*,stern)"
  "I want that chest on deck when we're finished.": "FINAL item-at(chest,deck)"
  "Crack the chest open.":
  "That pump keeps running, start to finish.": "G pump-running"
  "If the pump ever stops, it gets started up again.": "G (!pump-running -> F pump-running) ;; G (!pump-running -> X F pump-running) ;; G (@stop-pump -> F @start-pump) ;; G (@stop-pump -> X F @start-pump)"
  "Tag everything, and nobody goes grabbing the anchor.": "F tagged(bell) & F tagged(anchor) & F tagged(chest) & G !(holding(kofi,anchor) | holding(lena,anchor)) ;; F tagged(bell) & F tagged(anchor) & F tagged(chest) & G !@grab(*,anchor,*) ;; F @tag(*,bell,*) & F @tag(*,anchor,*) & F @tag(*,chest,*) & G !@grab(*,anchor,*)"
  "Lena swims four times, tops.": "!F (@swim(lena,*,*) & X F (@swim(lena,*,*) & X F (@swim(lena,*,*) & X F (@swim(lena,*,*) & X F @swim(lena,*,*)))))"
  "Lena goes to the bow and after that to the stern.": "F (diver-at(lena,bow) & F diver-at(lena,stern)) ;; F (diver-at(lena,bow) & X F diver-at(lena,stern)) ;; (!diver-at(lena,stern) U diver-at(lena,bow)) & F diver-at(lena,stern) ;; (!diver-at(lena,stern) U (diver-at(lena,bow) & !diver-at(lena,stern))) & F diver-at(lena,stern) ;; F (@swim(lena,*,bow) & F diver-at(lena,stern)) ;; F (@swim(lena,*,bow) & X F diver-at(lena,stern)) ;; (!@swim(lena,*,stern) U diver-at(lena,bow)) & F @swim(lena,*,stern) ;; (!diver-at(lena,stern) U @swim(lena,*,bow)) & F diver-at(lena,stern) ;; (!@swim(lena,*,stern) U @swim(lena,*,bow)) & F @swim(lena,*,stern) ;; (!@swim(lena,*,stern) U (diver-at(lena,bow) & !@swim(lena,*,stern))) & F @swim(lena,*,stern) ;; (!diver-at(lena,stern) U (@swim(lena,*,bow) & !diver-at(lena,stern))) & F diver-at(lena,stern) ;; (!@swim(lena,*,stern) U (@swim(lena,*,bow) & !@swim(lena,*,stern))) & F @swim(lena,*,stern)"
  "Keep Lena out of the hold.": "G !diver-at(lena,hold) ;; G !@swim(lena,*,hold)"
  "Both divers end up back on deck.": "FINAL (diver-at(kofi,deck) & diver-at(lena,deck))"
  "Lena's air never drops below 2.": "G air(lena) >= 2"
  "Nobody goes deeper than thirty metres.":
  "Marco films the bow.":
  "Somebody tag the anchor.": "F tagged(anchor) ;; F @tag(*,anchor,*)"
  "Kofi never swims from the bow to the stern.": "G !@swim(kofi,bow,stern)"
  "One or other of them, Kofi or Lena, has to get to the hold at some point.": "(F diver-at(kofi,hold)) | (F diver-at(lena,hold)) ;; ((F diver-at(kofi,hold)) | (F diver-at(lena,hold))) & !((F diver-at(kofi,hold)) & (F diver-at(lena,hold))) ;; (F @swim(kofi,*,hold)) | (F diver-at(lena,hold)) ;; (F diver-at(kofi,hold)) | (F @swim(lena,*,hold)) ;; (F @swim(kofi,*,hold)) | (F @swim(lena,*,hold)) ;; ((F @swim(kofi,*,hold)) | (F diver-at(lena,hold))) & !((F @swim(kofi,*,hold)) & (F diver-at(lena,hold))) ;; ((F diver-at(kofi,hold)) | (F @swim(lena,*,hold))) & !((F diver-at(kofi,hold)) & (F @swim(lena,*,hold))) ;; ((F @swim(kofi,*,hold)) | (F @swim(lena,*,hold))) & !((F @swim(kofi,*,hold)) & (F @swim(lena,*,hold)))"
  "Either the bell or the anchor ends up on deck.": "(FINAL item-at(bell,deck)) | (FINAL item-at(anchor,deck)) ;; ((FINAL item-at(bell,deck)) | (FINAL item-at(anchor,deck))) & !((FINAL item-at(bell,deck)) & (FINAL item-at(anchor,deck)))"
  "Any time Kofi's in the hold, he comes back to the deck afterwards.": "G (diver-at(kofi,hold) -> F diver-at(kofi,deck)) ;; G (diver-at(kofi,hold) -> X F diver-at(kofi,deck))"
  "Kofi can't be holding the bell and the chest at once.": "G !(holding(kofi,bell) & holding(kofi,chest))"
  "Film the hold before anyone grabs the chest.": "!(holding(kofi,chest) | holding(lena,chest)) U filmed(hold) ;; !(holding(kofi,chest) | holding(lena,chest)) W filmed(hold) ;; !(holding(kofi,chest) | holding(lena,chest)) W (filmed(hold) & !(holding(kofi,chest) | holding(lena,chest))) ;; !(holding(kofi,chest) | holding(lena,chest)) U (filmed(hold) & !(holding(kofi,chest) | holding(lena,chest))) ;; (!(holding(kofi,chest) | holding(lena,chest)) U filmed(hold)) & F (holding(kofi,chest) | holding(lena,chest)) ;; (!(holding(kofi,chest) | holding(lena,chest)) U (filmed(hold) & !(holding(kofi,chest) | holding(lena,chest)))) & F (holding(kofi,chest) | holding(lena,chest)) ;; !@grab(*,chest,*) U filmed(hold) ;; !@grab(*,chest,*) W filmed(hold) ;; !@grab(*,chest,*) W (filmed(hold) & !@grab(*,chest,*)) ;; !@grab(*,chest,*) U (filmed(hold) & !@grab(*,chest,*)) ;; (!@grab(*,chest,*) U filmed(hold)) & F @grab(*,chest,*) ;; (!@grab(*,chest,*) U (filmed(hold) & !@grab(*,chest,*))) & F @grab(*,chest,*) ;; !(@grab(kofi,chest,*) | @grab(lena,chest,*)) U @film(*,hold) ;; !(@grab(kofi,chest,*) | @grab(lena,chest,*)) W @film(*,hold) ;; !(@grab(kofi,chest,*) | @grab(lena,chest,*)) W (@film(*,hold) & !(@grab(kofi,chest,*) | @grab(lena,chest,*))) ;; !(@grab(kofi,chest,*) | @grab(lena,chest,*)) U (@film(*,hold) & !(@grab(kofi,chest,*) | @grab(lena,chest,*))) ;; (!(@grab(kofi,chest,*) | @grab(lena,chest,*)) U @film(*,hold)) & F (@grab(kofi,chest,*) | @grab(lena,chest,*)) ;; (!(@grab(kofi,chest,*) | @grab(lena,chest,*)) U (@film(*,hold) & !(@grab(kofi,chest,*) | @grab(lena,chest,*)))) & F (@grab(kofi,chest,*) | @grab(lena,chest,*)) ;; !@grab(*,chest,*) U @film(*,hold) ;; !@grab(*,chest,*) W @film(*,hold) ;; !@grab(*,chest,*) W (@film(*,hold) & !@grab(*,chest,*)) ;; !@grab(*,chest,*) U (@film(*,hold) & !@grab(*,chest,*)) ;; (!@grab(*,chest,*) U @film(*,hold)) & F @grab(*,chest,*) ;; (!@grab(*,chest,*) U (@film(*,hold) & !@grab(*,chest,*))) & F @grab(*,chest,*)"
  "Kofi stays on deck till the bell's tagged.": "diver-at(kofi,deck) U tagged(bell) ;; diver-at(kofi,deck) W tagged(bell) ;; diver-at(kofi,deck) U @tag(*,bell,*) ;; diver-at(kofi,deck) W @tag(*,bell,*)"
  "Kofi finishes with at least 3 air.": "FINAL air(kofi) >= 3"
