# Model-written and model-labelled.
domain: |
  (define (domain apiary) (:requirements :strips :typing :negative-preconditions)
    (:types hive site keeper)
    (:predicates (hive-at ?x - hive ?y - site) (keeper-at ?x - keeper ?y - site) (opened ?x - hive) (smoked ?x - hive) (fed ?x - hive) (treated ?x - hive) (harvested ?x - hive) (queen-marked ?x - hive) (wearing-veil ?x - keeper) (smoker-lit))
    (:action go :parameters (?k - keeper ?from - site ?to - site)
      :precondition (and (keeper-at ?k ?from)) :effect (and (keeper-at ?k ?to) (not (keeper-at ?k ?from))))
    (:action relocate :parameters (?h - hive ?from - site ?to - site)
      :precondition (and (hive-at ?h ?from) (not (opened ?h))) :effect (and (hive-at ?h ?to) (not (hive-at ?h ?from))))
    (:action light-smoker :parameters ()
      :precondition (and (not (smoker-lit))) :effect (and (smoker-lit)))
    (:action put-out-smoker :parameters ()
      :precondition (and (smoker-lit)) :effect (and (not (smoker-lit))))
    (:action smoke :parameters (?h - hive)
      :precondition (and (smoker-lit)) :effect (and (smoked ?h)))
    (:action open :parameters (?k - keeper ?h - hive)
      :precondition (and (not (opened ?h))) :effect (and (opened ?h)))
    (:action close :parameters (?k - keeper ?h - hive)
      :precondition (and (opened ?h)) :effect (and (not (opened ?h))))
    (:action feed :parameters (?h - hive)
      :precondition (and (opened ?h)) :effect (and (fed ?h)))
    (:action treat :parameters (?h - hive)
      :precondition (and (opened ?h)) :effect (and (treated ?h)))
    (:action harvest :parameters (?k - keeper ?h - hive)
      :precondition (and (opened ?h)) :effect (and (harvested ?h)))
    (:action mark-queen :parameters (?h - hive)
      :precondition (and (opened ?h)) :effect (and (queen-marked ?h)))
    (:action put-on-veil :parameters (?k - keeper)
      :precondition (and ) :effect (and (wearing-veil ?k)))
    (:action take-off-veil :parameters (?k - keeper)
      :precondition (and (wearing-veil ?k)) :effect (and (not (wearing-veil ?k))))
    (:action weigh :parameters (?h - hive)
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain apiary)
    (:objects blue-hive white-hive cedar-hive - hive garden heather-moor orchard - site edith tom - keeper)
    (:init (hive-at blue-hive garden) (hive-at white-hive garden) (hive-at cedar-hive orchard) (keeper-at edith garden) (keeper-at tom garden) (wearing-veil edith))
    (:goal (and (harvested blue-hive) (fed cedar-hive))))
cases:
  "My aim is to have the blue hive harvested.": "FINAL (harvested(blue-hive)) ;; F (harvested(blue-hive))"
  "The white hive should be moved to the heather moor.": "FINAL (hive-at(white-hive,heather-moor)) ;; F (hive-at(white-hive,heather-moor))"
  "Don't forget to feed the cedar hive.": "FINAL (fed(cedar-hive)) ;; F (fed(cedar-hive))"
  "No hive is left open at the end of the day.": "FINAL !(opened(blue-hive) | opened(white-hive) | opened(cedar-hive))"
  "Make sure the smoker is out when we finish.": "FINAL !smoker-lit"
  "Mark the queen in the white hive.": "FINAL (queen-marked(white-hive)) ;; F (queen-marked(white-hive))"
  "Edith keeps her veil on the whole time.": "G wearing-veil(edith)"
  "The cedar hive is best left unopened.": "G !opened(cedar-hive)"
  "Tom is not to open any of the hives.": "G !@open(tom,*)"
  "Always smoke the blue hive before opening it.": "!(opened(blue-hive)) U (smoked(blue-hive)) ;; !(opened(blue-hive)) W (smoked(blue-hive)) ;; !(opened(blue-hive)) U ((smoked(blue-hive)) & !(opened(blue-hive))) ;; (!(opened(blue-hive)) U (smoked(blue-hive))) & F (opened(blue-hive))"
  "The white hive is treated after it has been harvested, not before.": "!(treated(white-hive)) U (harvested(white-hive)) ;; !(treated(white-hive)) W (harvested(white-hive)) ;; !(treated(white-hive)) U ((harvested(white-hive)) & !(treated(white-hive))) ;; (!(treated(white-hive)) U (harvested(white-hive))) & F (treated(white-hive))"
  "Tom can't go to the orchard until he's wearing his veil.": "!(keeper-at(tom,orchard)) W (wearing-veil(tom)) ;; !(keeper-at(tom,orchard)) U (wearing-veil(tom))"
  "I don't want the blue and white hives open at the same time.": "G !(opened(blue-hive) & opened(white-hive))"
  "The cedar hive may be treated or harvested, but never both.": "!(F treated(cedar-hive) & F harvested(cedar-hive))"
  "Either Edith or Tom visits the heather moor.": "F (keeper-at(edith,heather-moor) | keeper-at(tom,heather-moor))"
  "If the smoker gets lit, it has to be put out sooner or later.": "G ((smoker-lit) -> F (!smoker-lit)) ;; G ((smoker-lit) -> X F (!smoker-lit)) ;; G ((@light-smoker) -> F (@put-out-smoker)) ;; G ((@light-smoker) -> X F (@put-out-smoker))"
  "Open the blue hive just the once.": "F opened(blue-hive) & !F (opened(blue-hive) & F (!opened(blue-hive) & F opened(blue-hive))) ;; F @open(*,blue-hive) & !F (@open(*,blue-hive) & X F @open(*,blue-hive)) ;; !F (opened(blue-hive) & F (!opened(blue-hive) & F opened(blue-hive))) ;; !F (@open(*,blue-hive) & X F @open(*,blue-hive))"
  "Weigh the cedar hive.": "F @weigh(cedar-hive)"
  "The white hive is weighed at least two times.": "F (@weigh(white-hive) & X F @weigh(white-hive))"
  "Let Tom harvest the white hive.": "F @harvest(tom,white-hive)"
  "Each of the hives gets fed.": "FINAL ((fed(blue-hive) & fed(white-hive) & fed(cedar-hive))) ;; F ((fed(blue-hive) & fed(white-hive) & fed(cedar-hive)))"
  "The smoker has to be lit for as long as the blue hive is open.": "G (opened(blue-hive) -> smoker-lit)"
  "There should be at least one hive in the garden at all times.": "G (hive-at(blue-hive,garden) | hive-at(white-hive,garden) | hive-at(cedar-hive,garden))"
  "Harvest the blue hive and feed it, with Edith ending up in the garden.": "FINAL (harvested(blue-hive) & fed(blue-hive) & keeper-at(edith,garden))"
  "Nobody gets stung.":
  "We get twenty jars of honey.":
  "Only open the blue hive when it's sunny.":
  "Feed the green hive.":
