# Voice: a German speaker with slightly stiff English. Model-written and model-labelled.
domain: |
  (define (domain cheese-cave)
    (:requirements :strips :negative-preconditions :typing)
    (:types cheese room)
    (:predicates (stored-in ?c - cheese ?r - room) (salted ?c - cheese) (brushed ?c - cheese) (tasted ?c - cheese) (wrapped ?c - cheese) (sold ?c - cheese) (fan-on ?r - room) (turned ?c - cheese))
    (:action carry :parameters (?c - cheese ?from ?to - room)
      :precondition (and (stored-in ?c ?from))
      :effect (and (not (stored-in ?c ?from)) (stored-in ?c ?to)))
    (:action salt :parameters (?c - cheese)
      :precondition (and (not (wrapped ?c)))
      :effect (and (salted ?c)))
    (:action brush :parameters (?c - cheese)
      :precondition (and (not (wrapped ?c)))
      :effect (and (brushed ?c)))
    (:action turn :parameters (?c - cheese)
      :precondition (and (not (sold ?c)))
      :effect (and (turned ?c)))
    (:action taste :parameters (?c - cheese)
      :precondition (and (not (wrapped ?c)))
      :effect (and (tasted ?c)))
    (:action wrap :parameters (?c - cheese)
      :precondition (and (not (wrapped ?c)))
      :effect (and (wrapped ?c)))
    (:action sell :parameters (?c - cheese)
      :precondition (and (not (sold ?c)))
      :effect (and (sold ?c)))
    (:action start-fan :parameters (?r - room)
      :precondition (and (not (fan-on ?r)))
      :effect (and (fan-on ?r)))
    (:action stop-fan :parameters (?r - room)
      :precondition (and (fan-on ?r))
      :effect (and (not (fan-on ?r)))))
problem: |
  (define (problem cheese-cave-1) (:domain cheese-cave)
    (:objects gruyere tomme raclette - cheese dairy brine-room cave shop - room)
    (:init (stored-in gruyere cave) (stored-in tomme dairy) (stored-in raclette dairy) (fan-on cave))
    (:goal (sold tomme)))
cases:
  "If the raclette is sold, then it must also be wrapped.": "F sold(raclette) -> F wrapped(raclette) ;; G (sold(raclette) -> F wrapped(raclette)) ;; F @sell(raclette) -> F wrapped(raclette) ;; F sold(raclette) -> F @wrap(raclette) ;; F @sell(raclette) -> F @wrap(raclette)"
  "Either the tomme or the gruyere is tasted.": "(F tasted(tomme)) | (F tasted(gruyere)) ;; ((F tasted(tomme)) | (F tasted(gruyere))) & !((F tasted(tomme)) & (F tasted(gruyere))) ;; (F @taste(tomme)) | (F tasted(gruyere)) ;; (F tasted(tomme)) | (F @taste(gruyere)) ;; (F @taste(tomme)) | (F @taste(gruyere)) ;; ((F @taste(tomme)) | (F tasted(gruyere))) & !((F @taste(tomme)) & (F tasted(gruyere))) ;; ((F tasted(tomme)) | (F @taste(gruyere))) & !((F tasted(tomme)) & (F @taste(gruyere))) ;; ((F @taste(tomme)) | (F @taste(gruyere))) & !((F @taste(tomme)) & (F @taste(gruyere)))"
  "The humidity must stay over ninety percent.":
  "Before the tomme is sold, it must be tasted.": "!sold(tomme) U tasted(tomme) ;; !sold(tomme) W tasted(tomme) ;; !sold(tomme) W (tasted(tomme) & !sold(tomme)) ;; !sold(tomme) U (tasted(tomme) & !sold(tomme)) ;; (!sold(tomme) U tasted(tomme)) & F sold(tomme) ;; (!sold(tomme) U (tasted(tomme) & !sold(tomme))) & F sold(tomme) ;; !@sell(tomme) U tasted(tomme) ;; !sold(tomme) U @taste(tomme) ;; !@sell(tomme) U @taste(tomme) ;; !@sell(tomme) W tasted(tomme) ;; !sold(tomme) W @taste(tomme) ;; !@sell(tomme) W @taste(tomme) ;; !@sell(tomme) W (tasted(tomme) & !@sell(tomme)) ;; !sold(tomme) W (@taste(tomme) & !sold(tomme)) ;; !@sell(tomme) W (@taste(tomme) & !@sell(tomme)) ;; !@sell(tomme) U (tasted(tomme) & !@sell(tomme)) ;; !sold(tomme) U (@taste(tomme) & !sold(tomme)) ;; !@sell(tomme) U (@taste(tomme) & !@sell(tomme)) ;; (!@sell(tomme) U tasted(tomme)) & F @sell(tomme) ;; (!sold(tomme) U @taste(tomme)) & F sold(tomme) ;; (!@sell(tomme) U @taste(tomme)) & F @sell(tomme) ;; (!@sell(tomme) U (tasted(tomme) & !@sell(tomme))) & F @sell(tomme) ;; (!sold(tomme) U (@taste(tomme) & !sold(tomme))) & F sold(tomme) ;; (!@sell(tomme) U (@taste(tomme) & !@sell(tomme))) & F @sell(tomme)"
  "First the raclette is salted and afterwards it is brushed.": "F (salted(raclette) & F brushed(raclette)) ;; F (salted(raclette) & X F brushed(raclette)) ;; (!brushed(raclette) U salted(raclette)) & F brushed(raclette) ;; (!brushed(raclette) U (salted(raclette) & !brushed(raclette))) & F brushed(raclette) ;; F (@salt(raclette) & F brushed(raclette)) ;; F (@salt(raclette) & X F brushed(raclette)) ;; (!@brush(raclette) U salted(raclette)) & F @brush(raclette) ;; (!brushed(raclette) U @salt(raclette)) & F brushed(raclette) ;; (!@brush(raclette) U @salt(raclette)) & F @brush(raclette) ;; (!@brush(raclette) U (salted(raclette) & !@brush(raclette))) & F @brush(raclette) ;; (!brushed(raclette) U (@salt(raclette) & !brushed(raclette))) & F brushed(raclette) ;; (!@brush(raclette) U (@salt(raclette) & !@brush(raclette))) & F @brush(raclette)"
  "Sometime the raclette must be in the brine room.": "F stored-in(raclette,brine-room) ;; F @carry(raclette,*,brine-room)"
  "Always when the raclette is in the brine room, it must later come in the cave.": "G (stored-in(raclette,brine-room) -> F stored-in(raclette,cave)) ;; G (stored-in(raclette,brine-room) -> X F stored-in(raclette,cave))"
  "Tomme and raclette are not allowed to be at the same time in the brine room.": "G !(stored-in(tomme,brine-room) & stored-in(raclette,brine-room))"
  "The tomme stays in the dairy until it is salted.": "stored-in(tomme,dairy) U salted(tomme) ;; stored-in(tomme,dairy) W salted(tomme) ;; stored-in(tomme,dairy) U @salt(tomme) ;; stored-in(tomme,dairy) W @salt(tomme)"
  "The emmental comes in the cave.":
  "We sell not both, the gruyere and the raclette.": "!(F sold(gruyere) & F sold(raclette)) ;; !(F @sell(gruyere) & F sold(raclette)) ;; !(F sold(gruyere) & F @sell(raclette)) ;; !(F @sell(gruyere) & F @sell(raclette))"
  "Please carry the tomme never from the dairy to the shop.": "G !@carry(tomme,dairy,shop)"
  "The raclette should be smoked.":
  "The tomme is brushed and is at the end in the shop.": "F brushed(tomme) & FINAL stored-in(tomme,shop) ;; F @brush(tomme) & FINAL stored-in(tomme,shop)"
  "At most one cheese is sold.": "G !((sold(gruyere) & sold(tomme)) | (sold(gruyere) & sold(raclette)) | (sold(tomme) & sold(raclette)))"
  "In the end no cheese is any more in the dairy.": "FINAL !(stored-in(gruyere,dairy) | stored-in(tomme,dairy) | stored-in(raclette,dairy))"
  "The tomme should become salted.": "F salted(tomme) ;; F @salt(tomme)"
  "All cheeses except the gruyere get wrapped.": "F wrapped(tomme) & F wrapped(raclette) ;; F wrapped(tomme) & F wrapped(raclette) & G !wrapped(gruyere) ;; F @wrap(tomme) & F wrapped(raclette) ;; F wrapped(tomme) & F @wrap(raclette) ;; F @wrap(tomme) & F @wrap(raclette) ;; F @wrap(tomme) & F @wrap(raclette) & G !@wrap(gruyere)"
  "The fan in the cave must be always on.": "G fan-on(cave)"
  "The gruyere must be turned minimum three times.": "F (@turn(gruyere) & X F (@turn(gruyere) & X F @turn(gruyere)))"
  "At the end the raclette must lie in the cave.": "FINAL stored-in(raclette,cave)"
  "The gruyere remains the whole time in the cave.": "G stored-in(gruyere,cave)"
  "Do not wrap the gruyere until it is brushed.": "!wrapped(gruyere) W brushed(gruyere) ;; !wrapped(gruyere) U brushed(gruyere) ;; !@wrap(gruyere) W brushed(gruyere) ;; !wrapped(gruyere) W @brush(gruyere) ;; !@wrap(gruyere) W @brush(gruyere) ;; !@wrap(gruyere) U brushed(gruyere) ;; !wrapped(gruyere) U @brush(gruyere) ;; !@wrap(gruyere) U @brush(gruyere)"
  "The gruyere may in no case be sold.": "G !sold(gruyere) ;; G !@sell(gruyere)"
