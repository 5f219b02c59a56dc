# Model-written and model-labelled.
domain: |
  (define (domain road-trip-camper) (:requirements :strips :typing :negative-preconditions)
    (:types person stop)
    (:predicates (camper-at ?x - stop) (tired ?x - person) (tank-full) (photographed ?x - stop) (awning-up) (hungry ?x - person))
    (:action drive :parameters (?p1 - person ?s2 - stop ?s3 - stop)
      :precondition (and (camper-at ?s2) (not (tired ?p1))) :effect (and (camper-at ?s3) (not (camper-at ?s2)) (tired ?p1)))
    (:action rest :parameters (?p1 - person)
      :precondition (and ) :effect (and (not (tired ?p1))))
    (:action fill-tank :parameters ()
      :precondition (and ) :effect (and (tank-full)))
    (:action swim :parameters (?p1 - person)
      :precondition (and ) :effect (and ))
    (:action take-photo :parameters (?s1 - stop)
      :precondition (and (camper-at ?s1)) :effect (and (photographed ?s1)))
    (:action put-up-awning :parameters ()
      :precondition (and ) :effect (and (awning-up)))
    (:action take-down-awning :parameters ()
      :precondition (and ) :effect (and (not (awning-up))))
    (:action eat :parameters (?p1 - person)
      :precondition (and ) :effect (and (not (hungry ?p1)))))
problem: |
  (define (problem one) (:domain road-trip-camper)
    (:objects dad mum ollie - person home lake castle motorway-services - stop)
    (:init (camper-at home) (hungry ollie) (hungry dad))
    (:goal (and (camper-at lake))))
cases:
  "We've got to be back home at the end of it.": "FINAL camper-at(home)"
  "I don't want anyone hungry by the end.": "FINAL ((!hungry(dad)) & (!hungry(mum)) & (!hungry(ollie)))"
  "Finish with a full tank.": "FINAL tank-full"
  "We can't miss the castle!": "F camper-at(castle)"
  "Ollie's desperate for a swim, so fit one in.": "F @swim(ollie)"
  "Ollie is nine, he does not drive.": "G !@drive(ollie,*,*)"
  "Let's give the motorway services a miss.": "G !camper-at(motorway-services)"
  "Mum should never get tired.": "G !tired(mum)"
  "The awning's only ever up at the lake.": "G (awning-up -> camper-at(lake))"
  "Lake first, castle second.": "!(camper-at(castle)) U (camper-at(lake)) ;; !(camper-at(castle)) W (camper-at(lake)) ;; !(camper-at(castle)) U ((camper-at(lake)) & !(camper-at(castle))) ;; !(camper-at(castle)) W ((camper-at(lake)) & !(camper-at(castle))) ;; (!(camper-at(castle)) U (camper-at(lake))) & F (camper-at(castle)) ;; F ((camper-at(lake)) & F (camper-at(castle))) ;; F ((camper-at(lake)) & X F (camper-at(castle)))"
  "Fill the tank before we leave home.": "!(!camper-at(home)) U (tank-full) ;; !(!camper-at(home)) W (tank-full) ;; !(!camper-at(home)) U ((tank-full) & !(!camper-at(home))) ;; !(!camper-at(home)) W ((tank-full) & !(!camper-at(home))) ;; (!(!camper-at(home)) U (tank-full)) & F (!camper-at(home)) ;; !(@drive(*,home,*)) U (@fill-tank) ;; !(@drive(*,home,*)) W (@fill-tank) ;; !(@drive(*,home,*)) U ((@fill-tank) & !(@drive(*,home,*))) ;; !(@drive(*,home,*)) W ((@fill-tank) & !(@drive(*,home,*))) ;; (!(@drive(*,home,*)) U (@fill-tank)) & F (@drive(*,home,*))"
  "Ollie eats after his swim, not before.": "!(@eat(ollie)) U (@swim(ollie)) ;; !(@eat(ollie)) W (@swim(ollie)) ;; !(@eat(ollie)) U ((@swim(ollie)) & !(@eat(ollie))) ;; !(@eat(ollie)) W ((@swim(ollie)) & !(@eat(ollie))) ;; (!(@eat(ollie)) U (@swim(ollie))) & F (@eat(ollie)) ;; !(!hungry(ollie)) U (@swim(ollie)) ;; !(!hungry(ollie)) W (@swim(ollie)) ;; !(!hungry(ollie)) U ((@swim(ollie)) & !(!hungry(ollie))) ;; !(!hungry(ollie)) W ((@swim(ollie)) & !(!hungry(ollie))) ;; (!(!hungry(ollie)) U (@swim(ollie))) & F (!hungry(ollie))"
  "We're staying home until Dad has eaten.": "(camper-at(home)) U (@eat(dad)) ;; (camper-at(home)) W (@eat(dad)) ;; (camper-at(home)) U (!hungry(dad)) ;; (camper-at(home)) W (!hungry(dad))"
  "Dad doesn't drive until the tank's full.": "!(@drive(dad,*,*)) W (tank-full) ;; !(@drive(dad,*,*)) U (tank-full)"
  "Mum and Dad can't both be tired at once.": "G !(tired(mum) & tired(dad))"
  "It's the lake or the castle, we're not doing both.": "F camper-at(lake) <-> !F camper-at(castle) ;; !(F camper-at(lake) & F camper-at(castle))"
  "Get a photo of the lake or of the castle.": "FINAL (photographed(lake) | photographed(castle)) ;; F (photographed(lake) | photographed(castle))"
  "Any time Dad gets tired he has a rest later.": "G ((tired(dad)) -> F (@rest(dad))) ;; G ((tired(dad)) -> X F (@rest(dad))) ;; G ((tired(dad)) -> F (!tired(dad))) ;; G ((tired(dad)) -> X F (!tired(dad)))"
  "If the awning goes up, it's got to come down again.": "G ((awning-up) -> F (!awning-up)) ;; G ((awning-up) -> X F (!awning-up)) ;; G ((@put-up-awning) -> F (@take-down-awning)) ;; G ((@put-up-awning) -> X F (@take-down-awning))"
  "Mum drives twice at most.": "!F ((@drive(mum,*,*)) & X F ((@drive(mum,*,*)) & X F (@drive(mum,*,*))))"
  "One stop at the motorway services and that's it.": "!F ((camper-at(motorway-services)) & F (!(camper-at(motorway-services)) & F (camper-at(motorway-services)))) ;; F (camper-at(motorway-services)) & !F ((camper-at(motorway-services)) & F (!(camper-at(motorway-services)) & F (camper-at(motorway-services))))"
  "Photograph the castle and end the trip at the lake.": "(FINAL (photographed(castle))) & FINAL camper-at(lake) ;; (F (photographed(castle))) & FINAL camper-at(lake)"
  "No driving with the awning up, and Mum gets a swim.": "G !(@drive & awning-up) & F @swim(mum)"
  "Go to the beach.":
  "Hopefully it won't rain.":
  "Buy Ollie an ice cream.":
  "Are we there yet?":
