# Voice: a Spanish speaker with imperfect English. Model-written and model-labelled.
domain: |
  (define (domain pawnshop)
    (:requirements :strips :negative-preconditions)
    (:predicates (item ?i) (place ?p) (in ?i ?p) (appraised ?i) (polished ?i) (priced ?i) (sold ?i) (alarm-on) (shutter-down))
    (:action put :parameters (?i ?from ?to)
      :precondition (and (item ?i) (place ?to) (in ?i ?from))
      :effect (and (not (in ?i ?from)) (in ?i ?to)))
    (:action appraise :parameters (?i)
      :precondition (and (item ?i))
      :effect (and (appraised ?i)))
    (:action polish :parameters (?i)
      :precondition (and (item ?i))
      :effect (and (polished ?i)))
    (:action price :parameters (?i)
      :precondition (and (item ?i))
      :effect (and (priced ?i)))
    (:action sell :parameters (?i)
      :precondition (and (item ?i) (not (sold ?i)))
      :effect (and (sold ?i)))
    (:action arm-alarm :parameters ()
      :precondition (and (not (alarm-on)))
      :effect (and (alarm-on)))
    (:action disarm-alarm :parameters ()
      :precondition (and (alarm-on))
      :effect (and (not (alarm-on))))
    (:action raise-shutter :parameters ()
      :precondition (and (shutter-down))
      :effect (and (not (shutter-down))))
    (:action lower-shutter :parameters ()
      :precondition (and (not (shutter-down)))
      :effect (and (shutter-down))))
problem: |
  (define (problem pawnshop-1) (:domain pawnshop)
    (:objects watch guitar ring necklace counter safe window back-room)
    (:init (item watch) (item guitar) (item ring) (item necklace) (place counter) (place safe) (place window) (place back-room) (in watch counter) (in guitar back-room) (in ring safe) (in necklace safe) (alarm-on) (shutter-down))
    (:goal (sold guitar)))
cases:
  "The guitar is priced after it is polished.": "(!priced(guitar) U polished(guitar)) & F priced(guitar) ;; (!priced(guitar) U (polished(guitar) & !priced(guitar))) & F priced(guitar) ;; !priced(guitar) W polished(guitar) ;; !priced(guitar) U polished(guitar) ;; !priced(guitar) W (polished(guitar) & !priced(guitar)) ;; !priced(guitar) U (polished(guitar) & !priced(guitar)) ;; F (polished(guitar) & F priced(guitar)) ;; F (polished(guitar) & X F priced(guitar)) ;; (!@price(guitar) U polished(guitar)) & F @price(guitar) ;; (!priced(guitar) U @polish(guitar)) & F priced(guitar) ;; (!@price(guitar) U @polish(guitar)) & F @price(guitar) ;; (!@price(guitar) U (polished(guitar) & !@price(guitar))) & F @price(guitar) ;; (!priced(guitar) U (@polish(guitar) & !priced(guitar))) & F priced(guitar) ;; (!@price(guitar) U (@polish(guitar) & !@price(guitar))) & F @price(guitar) ;; !@price(guitar) W polished(guitar) ;; !priced(guitar) W @polish(guitar) ;; !@price(guitar) W @polish(guitar) ;; !@price(guitar) U polished(guitar) ;; !priced(guitar) U @polish(guitar) ;; !@price(guitar) U @polish(guitar) ;; !@price(guitar) W (polished(guitar) & !@price(guitar)) ;; !priced(guitar) W (@polish(guitar) & !priced(guitar)) ;; !@price(guitar) W (@polish(guitar) & !@price(guitar)) ;; !@price(guitar) U (polished(guitar) & !@price(guitar)) ;; !priced(guitar) U (@polish(guitar) & !priced(guitar)) ;; !@price(guitar) U (@polish(guitar) & !@price(guitar)) ;; F (@polish(guitar) & F priced(guitar)) ;; F (@polish(guitar) & X F priced(guitar))"
  "The ring stay always in the safe.": "G in(ring,safe)"
  "At the end the watch have to be in the safe.": "FINAL in(watch,safe)"
  "The shutter stay down until the watch is priced.": "shutter-down U priced(watch) ;; shutter-down W priced(watch) ;; shutter-down U @price(watch) ;; shutter-down W @price(watch)"
  "Don't sell the necklace until is appraised.": "!sold(necklace) W appraised(necklace) ;; !sold(necklace) U appraised(necklace) ;; !@sell(necklace) W appraised(necklace) ;; !sold(necklace) W @appraise(necklace) ;; !@sell(necklace) W @appraise(necklace) ;; !@sell(necklace) U appraised(necklace) ;; !sold(necklace) U @appraise(necklace) ;; !@sell(necklace) U @appraise(necklace)"
  "The ring and the necklace never are in the counter at same time.": "G !(in(ring,counter) & in(necklace,counter))"
  "Raise the shutter maximum one time.": "!F (@raise-shutter & X F @raise-shutter) ;; !F (!shutter-down & F (shutter-down & F !shutter-down))"
  "We can not sell both the watch and the guitar.": "!(F sold(watch) & F sold(guitar)) ;; !(F @sell(watch) & F sold(guitar)) ;; !(F sold(watch) & F @sell(guitar)) ;; !(F @sell(watch) & F @sell(guitar))"
  "The clients must to be happy.":
  "Every time we disarm the alarm, later we arm it again.": "G (!alarm-on -> F alarm-on) ;; G (!alarm-on -> X F alarm-on) ;; G (@disarm-alarm -> F @arm-alarm) ;; G (@disarm-alarm -> X F @arm-alarm)"
  "The alarm is on all the time.": "G alarm-on"
  "Or the ring or the necklace is polished.": "(F polished(ring)) | (F polished(necklace)) ;; ((F polished(ring)) | (F polished(necklace))) & !((F polished(ring)) & (F polished(necklace))) ;; (F @polish(ring)) | (F polished(necklace)) ;; (F polished(ring)) | (F @polish(necklace)) ;; (F @polish(ring)) | (F @polish(necklace)) ;; ((F @polish(ring)) | (F polished(necklace))) & !((F @polish(ring)) & (F polished(necklace))) ;; ((F polished(ring)) | (F @polish(necklace))) & !((F polished(ring)) & (F @polish(necklace))) ;; ((F @polish(ring)) | (F @polish(necklace))) & !((F @polish(ring)) & (F @polish(necklace)))"
  "We finish with the shutter down and the alarm on.": "FINAL (shutter-down & alarm-on)"
  "Each time that the necklace is on the counter, after it returns to the safe.": "G (in(necklace,counter) -> F in(necklace,safe)) ;; G (in(necklace,counter) -> X F in(necklace,safe))"
  "We sell at least two items.": "F ((sold(watch) & sold(guitar)) | (sold(watch) & sold(ring)) | (sold(watch) & sold(necklace)) | (sold(guitar) & sold(ring)) | (sold(guitar) & sold(necklace)) | (sold(ring) & sold(necklace)))"
  "The ring don't be sold never.": "G !sold(ring) ;; G !@sell(ring)"
  "Sell the guitar but without put it in the window.": "F sold(guitar) & G !in(guitar,window) ;; F @sell(guitar) & G !in(guitar,window) ;; F sold(guitar) & G !@put(guitar,*,window) ;; F @sell(guitar) & G !@put(guitar,*,window)"
  "Is necessary to appraise the necklace.": "F appraised(necklace) ;; F @appraise(necklace)"
  "The watch is sold for more than 200 euros.":
  "I no want the necklace in the window in any moment.": "G !in(necklace,window) ;; G !@put(necklace,*,window)"
  "In some moment the guitar is in the window.": "F in(guitar,window) ;; F @put(guitar,*,window)"
  "The bracelet goes to the safe.":
  "Repair the guitar, please.":
  "Appraise the watch before to sell it.": "!sold(watch) U appraised(watch) ;; !sold(watch) W appraised(watch) ;; !sold(watch) W (appraised(watch) & !sold(watch)) ;; !sold(watch) U (appraised(watch) & !sold(watch)) ;; (!sold(watch) U appraised(watch)) & F sold(watch) ;; (!sold(watch) U (appraised(watch) & !sold(watch))) & F sold(watch) ;; !@sell(watch) U appraised(watch) ;; !sold(watch) U @appraise(watch) ;; !@sell(watch) U @appraise(watch) ;; !@sell(watch) W appraised(watch) ;; !sold(watch) W @appraise(watch) ;; !@sell(watch) W @appraise(watch) ;; !@sell(watch) W (appraised(watch) & !@sell(watch)) ;; !sold(watch) W (@appraise(watch) & !sold(watch)) ;; !@sell(watch) W (@appraise(watch) & !@sell(watch)) ;; !@sell(watch) U (appraised(watch) & !@sell(watch)) ;; !sold(watch) U (@appraise(watch) & !sold(watch)) ;; !@sell(watch) U (@appraise(watch) & !@sell(watch)) ;; (!@sell(watch) U appraised(watch)) & F @sell(watch) ;; (!sold(watch) U @appraise(watch)) & F sold(watch) ;; (!@sell(watch) U @appraise(watch)) & F @sell(watch) ;; (!@sell(watch) U (appraised(watch) & !@sell(watch))) & F @sell(watch) ;; (!sold(watch) U (@appraise(watch) & !sold(watch))) & F sold(watch) ;; (!@sell(watch) U (@appraise(watch) & !@sell(watch))) & F @sell(watch)"
