# Model-written and model-labelled.
domain: |
  (define (domain recycling-plant) (:requirements :strips :typing :negative-preconditions)
    (:types load machine bunker worker)
    (:constants conveyor baler shredder - machine)
    (:predicates (weighed ?x - load) (sorted ?x - load) (baled ?x - load) (in-bunker ?x - load ?y - bunker) (shipped ?x - load) (running ?x - machine) (jammed ?x - machine) (operating ?x - worker ?y - machine) (wearing-gloves ?x - worker))
    (:action weigh :parameters (?l - load)
      :precondition (and ) :effect (and (weighed ?l)))
    (:action tip :parameters (?l - load ?b - bunker)
      :precondition (and (not (shipped ?l))) :effect (and (in-bunker ?l ?b)))
    (:action empty-out :parameters (?l - load ?b - bunker)
      :precondition (and (in-bunker ?l ?b)) :effect (and (not (in-bunker ?l ?b))))
    (:action sort :parameters (?w - worker ?l - load)
      :precondition (and (running conveyor) (operating ?w conveyor)) :effect (and (sorted ?l)))
    (:action bale :parameters (?w - worker ?l - load)
      :precondition (and (running baler) (operating ?w baler)) :effect (and (baled ?l)))
    (:action ship :parameters (?l - load)
      :precondition (and (weighed ?l)) :effect (and (shipped ?l)))
    (:action start :parameters (?m - machine)
      :precondition (and (not (jammed ?m)) (not (running ?m))) :effect (and (running ?m)))
    (:action stop :parameters (?m - machine)
      :precondition (and (running ?m)) :effect (and (not (running ?m))))
    (:action unjam :parameters (?w - worker ?m - machine)
      :precondition (and (jammed ?m)) :effect (and (not (jammed ?m))))
    (:action take-over :parameters (?w - worker ?m - machine)
      :precondition (and ) :effect (and (operating ?w ?m)))
    (:action step-away :parameters (?w - worker ?m - machine)
      :precondition (and (operating ?w ?m)) :effect (and (not (operating ?w ?m))))
    (:action put-on-gloves :parameters (?w - worker)
      :precondition (and ) :effect (and (wearing-gloves ?w)))
    (:action sound-horn :parameters ()
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain recycling-plant)
    (:objects cardboard glass cans plastic - load north-bunker south-bunker - bunker wojtek aisha - worker)
    (:init (jammed shredder) (running conveyor))
    (:goal (and (shipped cans) (baled cardboard))))
cases:
  "End of shift: all machines stopped.": "FINAL !(running(conveyor) | running(baler) | running(shredder))"
  "Cardboard baled + shipped.": "FINAL (baled(cardboard) & shipped(cardboard)) ;; F (baled(cardboard) & shipped(cardboard))"
  "Plastic needs sorting.": "FINAL (sorted(plastic)) ;; F (sorted(plastic))"
  "Glass into the south bunker.": "FINAL (in-bunker(glass,south-bunker)) ;; F (in-bunker(glass,south-bunker))"
  "Unjam the shredder.": "FINAL (!jammed(shredder)) ;; F (!jammed(shredder)) ;; F @unjam(*,shredder)"
  "NEVER bale the glass.": "G !baled(glass)"
  "Conveyor keeps running, no exceptions.": "G running(conveyor)"
  "Aisha is not to operate the shredder.": "G !operating(aisha,shredder)"
  "Cans weighed prior to being baled.": "!(baled(cans)) U (weighed(cans)) ;; !(baled(cans)) W (weighed(cans)) ;; !(baled(cans)) U ((weighed(cans)) & !(baled(cans))) ;; (!(baled(cans)) U (weighed(cans))) & F (baled(cans))"
  "Horn sounded before the baler starts.": "!(running(baler)) U (@sound-horn) ;; !(running(baler)) W (@sound-horn) ;; !(running(baler)) U ((@sound-horn) & !(running(baler))) ;; (!(running(baler)) U (@sound-horn)) & F (running(baler)) ;; !(@start(baler)) U (@sound-horn) ;; !(@start(baler)) W (@sound-horn) ;; !(@start(baler)) U ((@sound-horn) & !(@start(baler))) ;; (!(@start(baler)) U (@sound-horn)) & F (@start(baler))"
  "Plastic not shipped until sorted.": "!(shipped(plastic)) W (sorted(plastic)) ;; !(shipped(plastic)) U (sorted(plastic))"
  "Baler and shredder never on together.": "G !(running(baler) & running(shredder))"
  "Keep glass and cardboard from sharing the north bunker.": "G !(in-bunker(glass,north-bunker) & in-bunker(cardboard,north-bunker))"
  "Wojtek only operates the conveyor when wearing gloves.": "G (operating(wojtek,conveyor) -> wearing-gloves(wojtek))"
  "Someone must be operating the baler whenever it runs.": "G (running(baler) -> (operating(wojtek,baler) | operating(aisha,baler)))"
  "Ship cans or plastic, minimum one.": "FINAL ((shipped(cans) | shipped(plastic))) ;; F ((shipped(cans) | shipped(plastic)))"
  "If the conveyor stops, restart it.": "G ((!running(conveyor)) -> F (running(conveyor))) ;; G ((!running(conveyor)) -> X F (running(conveyor))) ;; G ((@stop(conveyor)) -> F (@start(conveyor))) ;; G ((@stop(conveyor)) -> X F (@start(conveyor)))"
  "Shredder: max 1 start.": "!F (@start(shredder) & X F @start(shredder)) ;; !F (running(shredder) & F (!running(shredder) & F running(shredder)))"
  "Sound the horn three times.": "F (@sound-horn & X F (@sound-horn & X F @sound-horn)) & !F (@sound-horn & X F (@sound-horn & X F (@sound-horn & X F @sound-horn))) ;; F (@sound-horn & X F (@sound-horn & X F @sound-horn))"
  "Wojtek to sort the cans.": "F @sort(wojtek,cans)"
  "North bunker empty at the end.": "FINAL !(in-bunker(cardboard,north-bunker) | in-bunker(glass,north-bunker) | in-bunker(cans,north-bunker) | in-bunker(plastic,north-bunker))"
  "Every load gets weighed.": "FINAL ((weighed(cardboard) & weighed(glass) & weighed(cans) & weighed(plastic))) ;; F ((weighed(cardboard) & weighed(glass) & weighed(cans) & weighed(plastic)))"
  "Once the cardboard has shipped, the baler stays off.": "G ((shipped(cardboard)) -> G !(running(baler))) ;; G ((shipped(cardboard)) -> WX G !(running(baler)))"
  "Sort the plastic, bale it, then ship it.": "F (sorted(plastic) & F (baled(plastic) & F shipped(plastic))) ;; (!baled(plastic) U sorted(plastic)) & (!shipped(plastic) U baled(plastic)) & F shipped(plastic) ;; F (@sort(*,plastic) & F (@bale(*,plastic) & F @ship(plastic)))"
  "Batteries go in the south bunker.":
  "Cans to fetch at least 900 a tonne.":
  "Aisha clocks off at 14:00.":
  "Keep the smell down.":
