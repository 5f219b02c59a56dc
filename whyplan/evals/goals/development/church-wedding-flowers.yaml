# Model-written and model-labelled.
domain: |
  (define (domain church-wedding-flowers) (:requirements :strips :typing :negative-preconditions)
    (:types arrangement spot florist)
    (:constants studio - spot)
    (:predicates (made ?x - arrangement) (watered ?x - arrangement) (placed ?x - arrangement ?y - spot) (in-cooler ?x - arrangement) (in-van ?x - arrangement) (florist-at ?x - florist ?y - spot) (photographed ?x - arrangement) (ladder-up))
    (:action make :parameters (?f - florist ?a - arrangement)
      :precondition (and (florist-at ?f studio)) :effect (and (made ?a)))
    (:action water :parameters (?a - arrangement)
      :precondition (and (made ?a)) :effect (and (watered ?a)))
    (:action chill :parameters (?a - arrangement)
      :precondition (and (made ?a) (not (in-van ?a))) :effect (and (in-cooler ?a)))
    (:action load :parameters (?a - arrangement)
      :precondition (and (made ?a)) :effect (and (in-van ?a) (not (in-cooler ?a))))
    (:action place :parameters (?f - florist ?a - arrangement ?s - spot)
      :precondition (and (in-van ?a) (florist-at ?f ?s)) :effect (and (placed ?a ?s) (not (in-van ?a))))
    (:action remove :parameters (?f - florist ?a - arrangement ?s - spot)
      :precondition (and (placed ?a ?s) (florist-at ?f ?s)) :effect (and (in-van ?a) (not (placed ?a ?s))))
    (:action go :parameters (?f - florist ?from - spot ?to - spot)
      :precondition (and (florist-at ?f ?from)) :effect (and (florist-at ?f ?to) (not (florist-at ?f ?from))))
    (:action photograph :parameters (?a - arrangement)
      :precondition (and (made ?a)) :effect (and (photographed ?a)))
    (:action put-up-ladder :parameters ()
      :precondition (and (not (ladder-up))) :effect (and (ladder-up)))
    (:action fold-ladder :parameters ()
      :precondition (and (ladder-up)) :effect (and (not (ladder-up))))
    (:action mist :parameters (?a - arrangement)
      :precondition (and (made ?a)) :effect (and )))
problem: |
  (define (problem one) (:domain church-wedding-flowers)
    (:objects bouquet garland centrepiece wreath - arrangement altar porch marquee - spot iris noor - florist)
    (:init (florist-at iris studio) (florist-at noor studio) (made wreath) (in-cooler wreath))
    (:goal (and (placed garland porch) (placed centrepiece marquee))))
cases:
  "What I want is the garland placed in the porch.": "FINAL (placed(garland,porch)) ;; F (placed(garland,porch))"
  "The centrepiece belongs in the marquee when all is said and done.": "FINAL placed(centrepiece,marquee)"
  "It's essential that the bouquet gets made.": "FINAL (made(bouquet)) ;; F (made(bouquet))"
  "Let's not leave anything in the van at the end.": "FINAL !(in-van(bouquet) | in-van(garland) | in-van(centrepiece) | in-van(wreath))"
  "Ideally Noor pops over to the marquee at some point.": "F florist-at(noor,marquee)"
  "Get a photo of the wreath.": "FINAL (photographed(wreath)) ;; F (photographed(wreath))"
  "The garland should never go in the cooler.": "G !in-cooler(garland)"
  "I need Iris in the studio the whole time.": "G florist-at(iris,studio)"
  "Nothing is to be placed on the altar.": "G !(placed(bouquet,altar) | placed(garland,altar) | placed(centrepiece,altar) | placed(wreath,altar))"
  "Water the centrepiece before it goes in the van.": "!(in-van(centrepiece)) U (watered(centrepiece)) ;; !(in-van(centrepiece)) W (watered(centrepiece)) ;; !(in-van(centrepiece)) U ((watered(centrepiece)) & !(in-van(centrepiece))) ;; (!(in-van(centrepiece)) U (watered(centrepiece))) & F (in-van(centrepiece))"
  "The wreath stays in the cooler until the garland is made.": "!(!in-cooler(wreath)) W (made(garland)) ;; !(!in-cooler(wreath)) U (made(garland))"
  "Photograph the garland after it's been placed in the porch.": "!(photographed(garland)) U (placed(garland,porch)) ;; !(photographed(garland)) W (placed(garland,porch)) ;; !(photographed(garland)) U ((placed(garland,porch)) & !(photographed(garland))) ;; (!(photographed(garland)) U (placed(garland,porch))) & F (photographed(garland)) ;; F ((placed(garland,porch)) & F (@photograph(garland))) ;; F ((placed(garland,porch)) & X F (@photograph(garland))) ;; (!(@photograph(garland)) U (placed(garland,porch))) & F (@photograph(garland)) ;; G ((placed(garland,porch)) -> F (photographed(garland))) ;; G ((placed(garland,porch)) -> X F (photographed(garland)))"
  "The bouquet and the wreath can't be in the van at once.": "G !(in-van(bouquet) & in-van(wreath))"
  "The wreath goes either on the altar or in the porch.": "FINAL ((placed(wreath,altar) | placed(wreath,porch))) ;; F ((placed(wreath,altar) | placed(wreath,porch)))"
  "If the ladder goes up, it has to be folded afterwards.": "G ((ladder-up) -> F (!ladder-up)) ;; G ((ladder-up) -> X F (!ladder-up)) ;; G ((@put-up-ladder) -> F (@fold-ladder)) ;; G ((@put-up-ladder) -> X F (@fold-ladder))"
  "Mist the bouquet a couple of times.": "F (@mist(bouquet) & X F @mist(bouquet)) ;; F (@mist(bouquet) & X F @mist(bouquet)) & !F (@mist(bouquet) & X F (@mist(bouquet) & X F @mist(bouquet)))"
  "Noor goes to the porch no more than once.": "!F (florist-at(noor,porch) & F (!florist-at(noor,porch) & F florist-at(noor,porch))) ;; !F (@go(noor,*,porch) & X F @go(noor,*,porch))"
  "Iris, not Noor, makes the bouquet.": "F @make(iris,bouquet) & G !@make(noor,bouquet) ;; F @make(iris,bouquet)"
  "Never remove the centrepiece from the marquee.": "G !@remove(*,centrepiece,marquee)"
  "The ladder is only up when both florists are in the porch.": "G (ladder-up -> (florist-at(iris,porch) & florist-at(noor,porch)))"
  "Each arrangement is made and watered.": "FINAL ((made(bouquet) & made(garland) & made(centrepiece) & made(wreath)) & (watered(bouquet) & watered(garland) & watered(centrepiece) & watered(wreath))) ;; F ((made(bouquet) & made(garland) & made(centrepiece) & made(wreath)) & (watered(bouquet) & watered(garland) & watered(centrepiece) & watered(wreath)))"
  "Iris and Noor are both back at the studio at the end, and the ladder is down.": "FINAL ((florist-at(iris,studio) & florist-at(noor,studio)) & !ladder-up)"
  "Once the bouquet's been photographed, don't mist it.": "G ((photographed(bouquet)) -> G !(@mist(bouquet))) ;; G ((photographed(bouquet)) -> WX G !(@mist(bouquet)))"
  "Noor doesn't make anything.": "G !@make(noor,*)"
  "The bride is thrilled.":
  "Use peonies in the bouquet.":
  "The garland is up an hour before the guests arrive.":
  "Make the buttonholes.":
