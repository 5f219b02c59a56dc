# Voice: a wordy antiquarian who likes inversions. Model-written and model-labelled.
domain: |
  (define (domain clock-tower)
    (:requirements :strips :negative-preconditions :typing)
    (:types part place)
    (:predicates (part-at ?x - part ?p - place) (cleaned ?x - part) (oiled ?x - part) (gilded ?x - part) (ticking) (wound) (chimes-muted) (ladder-up))
    (:action carry :parameters (?x - part ?from ?to - place)
      :precondition (and (part-at ?x ?from))
      :effect (and (not (part-at ?x ?from)) (part-at ?x ?to)))
    (:action clean :parameters (?x - part)
      :precondition (and )
      :effect (and (cleaned ?x)))
    (:action oil :parameters (?x - part)
      :precondition (and )
      :effect (and (oiled ?x)))
    (:action gild :parameters (?x - part)
      :precondition (and (cleaned ?x))
      :effect (and (gilded ?x)))
    (:action wind-clock :parameters ()
      :precondition (and )
      :effect (and (wound)))
    (:action start-clock :parameters ()
      :precondition (and (not (ticking)))
      :effect (and (ticking)))
    (:action stop-clock :parameters ()
      :precondition (and (ticking))
      :effect (and (not (ticking))))
    (:action mute-chimes :parameters ()
      :precondition (and (not (chimes-muted)))
      :effect (and (chimes-muted)))
    (:action unmute-chimes :parameters ()
      :precondition (and (chimes-muted))
      :effect (and (not (chimes-muted))))
    (:action raise-ladder :parameters ()
      :precondition (and (not (ladder-up)))
      :effect (and (ladder-up)))
    (:action lower-ladder :parameters ()
      :precondition (and (ladder-up))
      :effect (and (not (ladder-up)))))
problem: |
  (define (problem clock-tower-1) (:domain clock-tower)
    (:objects pendulum escapement minute-hand - part tower workshop forge - place)
    (:init (part-at pendulum tower) (part-at escapement tower) (part-at minute-hand workshop) (ticking))
    (:goal (oiled escapement)))
cases:
  "Whenever the escapement is at the forge, it must in due course return to the tower.": "G (part-at(escapement,forge) -> F part-at(escapement,tower)) ;; G (part-at(escapement,forge) -> X F part-at(escapement,tower))"
  "From beginning to end, the pendulum is to remain in the tower.": "G part-at(pendulum,tower)"
  "Let the maker's name be engraved upon the pendulum.":
  "Sooner or later, the minute hand must be gilded.": "F gilded(minute-hand) ;; F @gild(minute-hand)"
  "To gild both the pendulum and the minute hand is out of the question.": "!(F gilded(pendulum) & F gilded(minute-hand)) ;; !(F @gild(pendulum) & F gilded(minute-hand)) ;; !(F gilded(pendulum) & F @gild(minute-hand)) ;; !(F @gild(pendulum) & F @gild(minute-hand))"
  "The clock is to be wound precisely once.": "F @wind-clock & !F (@wind-clock & X F @wind-clock)"
  "It is my wish that the clock be ticking at the last.": "FINAL ticking"
  "The hour hand, too, must be gilded.":
  "On no account is the pendulum to be taken to the forge.": "G !part-at(pendulum,forge) ;; G !@carry(pendulum,*,forge)"
  "The pendulum is to be both cleaned and oiled, without the clock ever being stopped.": "F cleaned(pendulum) & F oiled(pendulum) & G ticking ;; F cleaned(pendulum) & F oiled(pendulum) & G !@stop-clock ;; F @clean(pendulum) & F oiled(pendulum) & G ticking ;; F cleaned(pendulum) & F @oil(pendulum) & G ticking ;; F @clean(pendulum) & F @oil(pendulum) & G ticking ;; F @clean(pendulum) & F oiled(pendulum) & G !@stop-clock ;; F cleaned(pendulum) & F @oil(pendulum) & G !@stop-clock ;; F @clean(pendulum) & F @oil(pendulum) & G !@stop-clock"
  "While the ladder is up, the chimes must be muted.": "G (ladder-up -> chimes-muted)"
  "Before the escapement is oiled, let it be cleaned.": "!oiled(escapement) U cleaned(escapement) ;; !oiled(escapement) W cleaned(escapement) ;; !oiled(escapement) W (cleaned(escapement) & !oiled(escapement)) ;; !oiled(escapement) U (cleaned(escapement) & !oiled(escapement)) ;; (!oiled(escapement) U cleaned(escapement)) & F oiled(escapement) ;; (!oiled(escapement) U (cleaned(escapement) & !oiled(escapement))) & F oiled(escapement) ;; !@oil(escapement) U cleaned(escapement) ;; !oiled(escapement) U @clean(escapement) ;; !@oil(escapement) U @clean(escapement) ;; !@oil(escapement) W cleaned(escapement) ;; !oiled(escapement) W @clean(escapement) ;; !@oil(escapement) W @clean(escapement) ;; !@oil(escapement) W (cleaned(escapement) & !@oil(escapement)) ;; !oiled(escapement) W (@clean(escapement) & !oiled(escapement)) ;; !@oil(escapement) W (@clean(escapement) & !@oil(escapement)) ;; !@oil(escapement) U (cleaned(escapement) & !@oil(escapement)) ;; !oiled(escapement) U (@clean(escapement) & !oiled(escapement)) ;; !@oil(escapement) U (@clean(escapement) & !@oil(escapement)) ;; (!@oil(escapement) U cleaned(escapement)) & F @oil(escapement) ;; (!oiled(escapement) U @clean(escapement)) & F oiled(escapement) ;; (!@oil(escapement) U @clean(escapement)) & F @oil(escapement) ;; (!@oil(escapement) U (cleaned(escapement) & !@oil(escapement))) & F @oil(escapement) ;; (!oiled(escapement) U (@clean(escapement) & !oiled(escapement))) & F oiled(escapement) ;; (!@oil(escapement) U (@clean(escapement) & !@oil(escapement))) & F @oil(escapement)"
  "Should the clock ever be stopped, it must afterwards be started again.": "G (!ticking -> F ticking) ;; G (!ticking -> X F ticking) ;; G (@stop-clock -> F @start-clock) ;; G (@stop-clock -> X F @start-clock)"
  "The pendulum and the escapement are never to be in the workshop together.": "G !(part-at(pendulum,workshop) & part-at(escapement,workshop))"
  "Never must the chimes be muted.": "G !chimes-muted ;; G !@mute-chimes"
  "Only after the pendulum has been oiled may the clock be wound.": "!wound W oiled(pendulum) ;; !wound U oiled(pendulum) ;; !wound W (oiled(pendulum) & !wound) ;; !wound U (oiled(pendulum) & !wound) ;; !@wind-clock W oiled(pendulum) ;; !wound W @oil(pendulum) ;; !@wind-clock W @oil(pendulum) ;; !@wind-clock U oiled(pendulum) ;; !wound U @oil(pendulum) ;; !@wind-clock U @oil(pendulum) ;; !@wind-clock W (oiled(pendulum) & !@wind-clock) ;; !wound W (@oil(pendulum) & !wound) ;; !@wind-clock W (@oil(pendulum) & !@wind-clock) ;; !@wind-clock U (oiled(pendulum) & !@wind-clock) ;; !wound U (@oil(pendulum) & !wound) ;; !@wind-clock U (@oil(pendulum) & !@wind-clock)"
  "The escapement ought, at one time or another, to be in the workshop.": "F part-at(escapement,workshop) ;; F @carry(escapement,*,workshop)"
  "Until it has been gilded, the minute hand shall stay in the workshop.": "part-at(minute-hand,workshop) U gilded(minute-hand) ;; part-at(minute-hand,workshop) W gilded(minute-hand) ;; part-at(minute-hand,workshop) U @gild(minute-hand) ;; part-at(minute-hand,workshop) W @gild(minute-hand)"
  "Either the pendulum or the escapement, as you please, is to be cleaned.": "(F cleaned(pendulum)) | (F cleaned(escapement)) ;; ((F cleaned(pendulum)) | (F cleaned(escapement))) & !((F cleaned(pendulum)) & (F cleaned(escapement))) ;; (F @clean(pendulum)) | (F cleaned(escapement)) ;; (F cleaned(pendulum)) | (F @clean(escapement)) ;; (F @clean(pendulum)) | (F @clean(escapement)) ;; ((F @clean(pendulum)) | (F cleaned(escapement))) & !((F @clean(pendulum)) & (F cleaned(escapement))) ;; ((F cleaned(pendulum)) | (F @clean(escapement))) & !((F cleaned(pendulum)) & (F @clean(escapement))) ;; ((F @clean(pendulum)) | (F @clean(escapement))) & !((F @clean(pendulum)) & (F @clean(escapement)))"
  "The clock ought to lose no more than a second a week.":
  "Let the ladder be raised on no more than two occasions.": "!F (ladder-up & F (!ladder-up & F (ladder-up & F (!ladder-up & F ladder-up)))) ;; !F (@raise-ladder & X F (@raise-ladder & X F @raise-ladder))"
  "What a splendid old mechanism it is.":
  "When all is done, every part ought to be in the tower.": "FINAL (part-at(pendulum,tower) & part-at(escapement,tower) & part-at(minute-hand,tower))"
  "Not until the chimes are muted may the ladder be raised.": "!ladder-up W chimes-muted ;; !ladder-up U chimes-muted ;; !@raise-ladder W chimes-muted ;; !ladder-up W @mute-chimes ;; !@raise-ladder W @mute-chimes ;; !@raise-ladder U chimes-muted ;; !ladder-up U @mute-chimes ;; !@raise-ladder U @mute-chimes"
