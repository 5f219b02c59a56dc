# Voice: a patient master craftsman instructing an apprentice. Model-written and model-labelled.
domain: |
  (define (domain violin-workshop)
    (:requirements :strips :negative-preconditions :typing)
    (:types instrument spot)
    (:predicates (lies-at ?i - instrument ?s - spot) (glued ?i - instrument) (clamped ?i - instrument) (sanded ?i - instrument) (varnished ?i - instrument) (strung ?i - instrument) (tuned ?i - instrument) (window-open))
    (:action move :parameters (?i - instrument ?from ?to - spot)
      :precondition (and (lies-at ?i ?from))
      :effect (and (not (lies-at ?i ?from)) (lies-at ?i ?to)))
    (:action glue :parameters (?i - instrument)
      :precondition (and )
      :effect (and (glued ?i)))
    (:action clamp :parameters (?i - instrument)
      :precondition (and (not (clamped ?i)))
      :effect (and (clamped ?i)))
    (:action unclamp :parameters (?i - instrument)
      :precondition (and (clamped ?i))
      :effect (and (not (clamped ?i))))
    (:action sand :parameters (?i - instrument)
      :precondition (and (not (clamped ?i)))
      :effect (and (sanded ?i)))
    (:action varnish :parameters (?i - instrument)
      :precondition (and (not (clamped ?i)))
      :effect (and (varnished ?i)))
    (:action string :parameters (?i - instrument)
      :precondition (and (not (strung ?i)))
      :effect (and (strung ?i)))
    (:action tune :parameters (?i - instrument)
      :precondition (and (strung ?i))
      :effect (and (tuned ?i)))
    (:action open-window :parameters ()
      :precondition (and (not (window-open)))
      :effect (and (window-open)))
    (:action close-window :parameters ()
      :precondition (and (window-open))
      :effect (and (not (window-open)))))
problem: |
  (define (problem violin-workshop-1) (:domain violin-workshop)
    (:objects violin viola cello - instrument bench rack drying-cabinet showroom - spot)
    (:init (lies-at violin bench) (lies-at viola rack) (lies-at cello rack))
    (:goal (tuned violin)))
cases:
  "Always sand the violin before you varnish it.": "!varnished(violin) W sanded(violin) ;; !varnished(violin) U sanded(violin) ;; !varnished(violin) W (sanded(violin) & !varnished(violin)) ;; !varnished(violin) U (sanded(violin) & !varnished(violin)) ;; (!varnished(violin) U sanded(violin)) & F varnished(violin) ;; (!varnished(violin) U (sanded(violin) & !varnished(violin))) & F varnished(violin) ;; !@varnish(violin) W sanded(violin) ;; !varnished(violin) W @sand(violin) ;; !@varnish(violin) W @sand(violin) ;; !@varnish(violin) U sanded(violin) ;; !varnished(violin) U @sand(violin) ;; !@varnish(violin) U @sand(violin) ;; !@varnish(violin) W (sanded(violin) & !@varnish(violin)) ;; !varnished(violin) W (@sand(violin) & !varnished(violin)) ;; !@varnish(violin) W (@sand(violin) & !@varnish(violin)) ;; !@varnish(violin) U (sanded(violin) & !@varnish(violin)) ;; !varnished(violin) U (@sand(violin) & !varnished(violin)) ;; !@varnish(violin) U (@sand(violin) & !@varnish(violin)) ;; (!@varnish(violin) U sanded(violin)) & F @varnish(violin) ;; (!varnished(violin) U @sand(violin)) & F varnished(violin) ;; (!@varnish(violin) U @sand(violin)) & F @varnish(violin) ;; (!@varnish(violin) U (sanded(violin) & !@varnish(violin))) & F @varnish(violin) ;; (!varnished(violin) U (@sand(violin) & !varnished(violin))) & F varnished(violin) ;; (!@varnish(violin) U (@sand(violin) & !@varnish(violin))) & F @varnish(violin)"
  "If you string the viola, you must tune it as well.": "F strung(viola) -> F tuned(viola) ;; G (strung(viola) -> F tuned(viola)) ;; F @string(viola) -> F tuned(viola) ;; F strung(viola) -> F @tune(viola) ;; F @string(viola) -> F @tune(viola)"
  "Tune either the viola or the cello.": "(F tuned(viola)) | (F tuned(cello)) ;; ((F tuned(viola)) | (F tuned(cello))) & !((F tuned(viola)) & (F tuned(cello))) ;; (F @tune(viola)) | (F tuned(cello)) ;; (F tuned(viola)) | (F @tune(cello)) ;; (F @tune(viola)) | (F @tune(cello)) ;; ((F @tune(viola)) | (F tuned(cello))) & !((F @tune(viola)) & (F tuned(cello))) ;; ((F tuned(viola)) | (F @tune(cello))) & !((F tuned(viola)) & (F @tune(cello))) ;; ((F @tune(viola)) | (F @tune(cello))) & !((F @tune(viola)) & (F @tune(cello)))"
  "Never move the viola straight from the rack to the showroom.": "G !@move(viola,rack,showroom)"
  "Let the glue set for a full day.":
  "Rehair the bow.":
  "When you have finished, the violin should be in the showroom.": "FINAL lies-at(violin,showroom)"
  "The cello should spend some time in the drying cabinet.": "F lies-at(cello,drying-cabinet) ;; F @move(cello,*,drying-cabinet)"
  "See that the viola gets strung.": "F strung(viola) ;; F @string(viola)"
  "The violin must have a warm, sweet tone.":
  "You may varnish the violin or the viola, but not both.": "!(F varnished(violin) & F varnished(viola)) ;; (F varnished(violin) | F varnished(viola)) & !(F varnished(violin) & F varnished(viola)) ;; !(F @varnish(violin) & F varnished(viola)) ;; !(F varnished(violin) & F @varnish(viola)) ;; !(F @varnish(violin) & F @varnish(viola)) ;; (F @varnish(violin) | F varnished(viola)) & !(F @varnish(violin) & F varnished(viola)) ;; (F varnished(violin) | F @varnish(viola)) & !(F varnished(violin) & F @varnish(viola)) ;; (F @varnish(violin) | F @varnish(viola)) & !(F @varnish(violin) & F @varnish(viola))"
  "After you have glued the viola, clamp it.": "(!clamped(viola) U glued(viola)) & F clamped(viola) ;; (!clamped(viola) U (glued(viola) & !clamped(viola))) & F clamped(viola) ;; !clamped(viola) W glued(viola) ;; !clamped(viola) U glued(viola) ;; !clamped(viola) W (glued(viola) & !clamped(viola)) ;; !clamped(viola) U (glued(viola) & !clamped(viola)) ;; F (glued(viola) & F clamped(viola)) ;; F (glued(viola) & X F clamped(viola)) ;; G (@glue(viola) -> F clamped(viola)) ;; G (@glue(viola) -> X F clamped(viola)) ;; (!@clamp(viola) U glued(viola)) & F @clamp(viola) ;; (!clamped(viola) U @glue(viola)) & F clamped(viola) ;; (!@clamp(viola) U @glue(viola)) & F @clamp(viola) ;; (!@clamp(viola) U (glued(viola) & !@clamp(viola))) & F @clamp(viola) ;; (!clamped(viola) U (@glue(viola) & !clamped(viola))) & F clamped(viola) ;; (!@clamp(viola) U (@glue(viola) & !@clamp(viola))) & F @clamp(viola) ;; !@clamp(viola) W glued(viola) ;; !clamped(viola) W @glue(viola) ;; !@clamp(viola) W @glue(viola) ;; !@clamp(viola) U glued(viola) ;; !clamped(viola) U @glue(viola) ;; !@clamp(viola) U @glue(viola) ;; !@clamp(viola) W (glued(viola) & !@clamp(viola)) ;; !clamped(viola) W (@glue(viola) & !clamped(viola)) ;; !@clamp(viola) W (@glue(viola) & !@clamp(viola)) ;; !@clamp(viola) U (glued(viola) & !@clamp(viola)) ;; !clamped(viola) U (@glue(viola) & !clamped(viola)) ;; !@clamp(viola) U (@glue(viola) & !@clamp(viola)) ;; F (@glue(viola) & F clamped(viola)) ;; F (@glue(viola) & X F clamped(viola))"
  "Tune every instrument, and keep the cello out of the drying cabinet.": "F tuned(violin) & F tuned(viola) & F tuned(cello) & G !lies-at(cello,drying-cabinet)"
  "Leave nothing clamped at the end.": "FINAL (!clamped(violin) & !clamped(viola) & !clamped(cello))"
  "Clamp the cello no more than once.": "!F (clamped(cello) & F (!clamped(cello) & F clamped(cello))) ;; !F (@clamp(cello) & X F @clamp(cello))"
  "Varnish the violin at least three times.": "F (@varnish(violin) & X F (@varnish(violin) & X F @varnish(violin)))"
  "Keep the window closed throughout.": "G !window-open ;; G !@open-window"
  "Do not string the cello until it has been varnished.": "!strung(cello) W varnished(cello) ;; !strung(cello) U varnished(cello) ;; !@string(cello) W varnished(cello) ;; !strung(cello) W @varnish(cello) ;; !@string(cello) W @varnish(cello) ;; !@string(cello) U varnished(cello) ;; !strung(cello) U @varnish(cello) ;; !@string(cello) U @varnish(cello)"
  "You are not to sand the cello.": "G !sanded(cello) ;; G !@sand(cello)"
  "The cello is to remain on the rack at all times.": "G lies-at(cello,rack)"
  "The double bass should be varnished.":
  "The violin stays on the bench until it is glued.": "lies-at(violin,bench) U glued(violin) ;; lies-at(violin,bench) W glued(violin) ;; lies-at(violin,bench) U @glue(violin) ;; lies-at(violin,bench) W @glue(violin)"
  "The viola and the cello must not be on the bench at the same time.": "G !(lies-at(viola,bench) & lies-at(cello,bench))"
  "Whenever you open the window, close it again afterwards.": "G (window-open -> F !window-open) ;; G (window-open -> X F !window-open) ;; G (@open-window -> F @close-window) ;; G (@open-window -> X F @close-window) ;; G (window-open -> F @close-window)"
