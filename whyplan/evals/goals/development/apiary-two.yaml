# Voice: a hobby beekeeper, friendly and informal. Model-written and model-labelled.
domain: |
  (define (domain apiary)
    (:requirements :strips :negative-preconditions :typing)
    (:types place hive)
    (:predicates (keeper-at ?p - place) (hive-at ?h - hive ?p - place) (open ?h - hive) (inspected ?h - hive) (harvested ?h - hive) (fed ?h - hive) (smoker-lit) (wearing-veil))
    (:action walk :parameters (?from ?to - place)
      :precondition (and (keeper-at ?from))
      :effect (and (not (keeper-at ?from)) (keeper-at ?to)))
    (:action light-smoker :parameters ()
      :precondition (and (not (smoker-lit)))
      :effect (and (smoker-lit)))
    (:action put-out-smoker :parameters ()
      :precondition (and (smoker-lit))
      :effect (and (not (smoker-lit))))
    (:action put-on-veil :parameters ()
      :precondition (and (not (wearing-veil)))
      :effect (and (wearing-veil)))
    (:action take-off-veil :parameters ()
      :precondition (and (wearing-veil))
      :effect (and (not (wearing-veil))))
    (:action open-hive :parameters (?h - hive ?p - place)
      :precondition (and (keeper-at ?p) (hive-at ?h ?p) (not (open ?h)))
      :effect (and (open ?h)))
    (:action close-hive :parameters (?h - hive)
      :precondition (and (open ?h))
      :effect (and (not (open ?h))))
    (:action inspect :parameters (?h - hive)
      :precondition (and (open ?h))
      :effect (and (inspected ?h)))
    (:action harvest :parameters (?h - hive)
      :precondition (and (open ?h))
      :effect (and (harvested ?h)))
    (:action feed :parameters (?h - hive)
      :precondition (and (open ?h))
      :effect (and (fed ?h)))
    (:action move-hive :parameters (?h - hive ?from ?to - place)
      :precondition (and (hive-at ?h ?from) (not (open ?h)))
      :effect (and (not (hive-at ?h ?from)) (hive-at ?h ?to))))
problem: |
  (define (problem apiary-1) (:domain apiary)
    (:objects shed meadow orchard heath - place oak-hive willow-hive birch-hive - hive)
    (:init (keeper-at shed) (hive-at oak-hive meadow) (hive-at willow-hive orchard) (hive-at birch-hive meadow))
    (:goal (harvested oak-hive)))
cases:
  "Only feed the willow hive after it's been harvested.": "!fed(willow-hive) W harvested(willow-hive) ;; !fed(willow-hive) U harvested(willow-hive) ;; !fed(willow-hive) W (harvested(willow-hive) & !fed(willow-hive)) ;; !fed(willow-hive) U (harvested(willow-hive) & !fed(willow-hive)) ;; !@feed(willow-hive) W harvested(willow-hive) ;; !fed(willow-hive) W @harvest(willow-hive) ;; !@feed(willow-hive) W @harvest(willow-hive) ;; !@feed(willow-hive) U harvested(willow-hive) ;; !fed(willow-hive) U @harvest(willow-hive) ;; !@feed(willow-hive) U @harvest(willow-hive) ;; !@feed(willow-hive) W (harvested(willow-hive) & !@feed(willow-hive)) ;; !fed(willow-hive) W (@harvest(willow-hive) & !fed(willow-hive)) ;; !@feed(willow-hive) W (@harvest(willow-hive) & !@feed(willow-hive)) ;; !@feed(willow-hive) U (harvested(willow-hive) & !@feed(willow-hive)) ;; !fed(willow-hive) U (@harvest(willow-hive) & !fed(willow-hive)) ;; !@feed(willow-hive) U (@harvest(willow-hive) & !@feed(willow-hive))"
  "Leave the willow hive in the orchard until it has been fed.": "hive-at(willow-hive,orchard) U fed(willow-hive) ;; hive-at(willow-hive,orchard) W fed(willow-hive) ;; hive-at(willow-hive,orchard) U @feed(willow-hive) ;; hive-at(willow-hive,orchard) W @feed(willow-hive)"
  "Don't open the birch hive until the smoker is lit.": "!open(birch-hive) W smoker-lit ;; !open(birch-hive) U smoker-lit ;; !@open-hive(birch-hive,*) W smoker-lit ;; !open(birch-hive) W @light-smoker ;; !@open-hive(birch-hive,*) W @light-smoker ;; !@open-hive(birch-hive,*) U smoker-lit ;; !open(birch-hive) U @light-smoker ;; !@open-hive(birch-hive,*) U @light-smoker"
  "The elm hive gets inspected.":
  "I don't want the oak and birch hives open at the same time.": "G !(open(oak-hive) & open(birch-hive))"
  "Open the willow hive no more than once.": "!F (open(willow-hive) & F (!open(willow-hive) & F open(willow-hive))) ;; !F (@open-hive(willow-hive,*) & X F @open-hive(willow-hive,*))"
  "I don't want to get stung.":
  "The keeper never sets foot on the heath.": "G !keeper-at(heath) ;; G !@walk(*,heath)"
  "The oak hive stays in the meadow the whole time.": "G hive-at(oak-hive,meadow)"
  "Please don't harvest the birch hive.": "G !harvested(birch-hive) ;; G !@harvest(birch-hive)"
  "Inspect every hive and finish up back at the shed.": "F inspected(oak-hive) & F inspected(willow-hive) & F inspected(birch-hive) & FINAL keeper-at(shed) ;; F @inspect(oak-hive) & F @inspect(willow-hive) & F @inspect(birch-hive) & FINAL keeper-at(shed)"
  "The keeper goes to the meadow at least twice.": "F (keeper-at(meadow) & F (!keeper-at(meadow) & F keeper-at(meadow))) ;; F (@walk(*,meadow) & X F @walk(*,meadow))"
  "Whenever the willow hive is open the smoker has to be lit.": "G (open(willow-hive) -> smoker-lit)"
  "Inspect the oak hive before you harvest it.": "!harvested(oak-hive) U inspected(oak-hive) ;; !harvested(oak-hive) W inspected(oak-hive) ;; !harvested(oak-hive) W (inspected(oak-hive) & !harvested(oak-hive)) ;; !harvested(oak-hive) U (inspected(oak-hive) & !harvested(oak-hive)) ;; (!harvested(oak-hive) U inspected(oak-hive)) & F harvested(oak-hive) ;; (!harvested(oak-hive) U (inspected(oak-hive) & !harvested(oak-hive))) & F harvested(oak-hive) ;; !@harvest(oak-hive) U inspected(oak-hive) ;; !harvested(oak-hive) U @inspect(oak-hive) ;; !@harvest(oak-hive) U @inspect(oak-hive) ;; !@harvest(oak-hive) W inspected(oak-hive) ;; !harvested(oak-hive) W @inspect(oak-hive) ;; !@harvest(oak-hive) W @inspect(oak-hive) ;; !@harvest(oak-hive) W (inspected(oak-hive) & !@harvest(oak-hive)) ;; !harvested(oak-hive) W (@inspect(oak-hive) & !harvested(oak-hive)) ;; !@harvest(oak-hive) W (@inspect(oak-hive) & !@harvest(oak-hive)) ;; !@harvest(oak-hive) U (inspected(oak-hive) & !@harvest(oak-hive)) ;; !harvested(oak-hive) U (@inspect(oak-hive) & !harvested(oak-hive)) ;; !@harvest(oak-hive) U (@inspect(oak-hive) & !@harvest(oak-hive)) ;; (!@harvest(oak-hive) U inspected(oak-hive)) & F @harvest(oak-hive) ;; (!harvested(oak-hive) U @inspect(oak-hive)) & F harvested(oak-hive) ;; (!@harvest(oak-hive) U @inspect(oak-hive)) & F @harvest(oak-hive) ;; (!@harvest(oak-hive) U (inspected(oak-hive) & !@harvest(oak-hive))) & F @harvest(oak-hive) ;; (!harvested(oak-hive) U (@inspect(oak-hive) & !harvested(oak-hive))) & F harvested(oak-hive) ;; (!@harvest(oak-hive) U (@inspect(oak-hive) & !@harvest(oak-hive))) & F @harvest(oak-hive)"
  "The keeper should pop over to the orchard at some point.": "F keeper-at(orchard) ;; F @walk(*,orchard)"
  "Mark the queen in the oak hive.":
  "We shouldn't harvest both the oak hive and the willow hive.": "!(F harvested(oak-hive) & F harvested(willow-hive)) ;; !(F @harvest(oak-hive) & F harvested(willow-hive)) ;; !(F harvested(oak-hive) & F @harvest(willow-hive)) ;; !(F @harvest(oak-hive) & F @harvest(willow-hive))"
  "All the hives should be closed when we're done.": "FINAL (!open(oak-hive) & !open(willow-hive) & !open(birch-hive))"
  "Any time the smoker gets lit, it has to be put out again later.": "G (smoker-lit -> F !smoker-lit) ;; G (smoker-lit -> X F !smoker-lit) ;; G (@light-smoker -> F @put-out-smoker) ;; G (@light-smoker -> X F @put-out-smoker) ;; G (smoker-lit -> F @put-out-smoker)"
  "I'd like the birch hive to end up on the heath.": "FINAL hive-at(birch-hive,heath)"
  "Feed either the birch hive or the willow hive.": "(F fed(birch-hive)) | (F fed(willow-hive)) ;; ((F fed(birch-hive)) | (F fed(willow-hive))) & !((F fed(birch-hive)) & (F fed(willow-hive))) ;; (F @feed(birch-hive)) | (F fed(willow-hive)) ;; (F fed(birch-hive)) | (F @feed(willow-hive)) ;; (F @feed(birch-hive)) | (F @feed(willow-hive)) ;; ((F @feed(birch-hive)) | (F fed(willow-hive))) & !((F @feed(birch-hive)) & (F fed(willow-hive))) ;; ((F fed(birch-hive)) | (F @feed(willow-hive))) & !((F fed(birch-hive)) & (F @feed(willow-hive))) ;; ((F @feed(birch-hive)) | (F @feed(willow-hive))) & !((F @feed(birch-hive)) & (F @feed(willow-hive)))"
  "Only open the hives when it's sunny.":
  "Let's get the willow hive inspected.": "F inspected(willow-hive) ;; F @inspect(willow-hive)"
  "If the oak hive gets harvested, it needs feeding too.": "F harvested(oak-hive) -> F fed(oak-hive) ;; G (harvested(oak-hive) -> F fed(oak-hive)) ;; F @harvest(oak-hive) -> F fed(oak-hive) ;; F harvested(oak-hive) -> F @feed(oak-hive) ;; F @harvest(oak-hive) -> F @feed(oak-hive)"
