# Voice: a grower sending text messages. Model-written and model-labelled.
domain: |
  (define (domain mushroom-farm)
    (:requirements :strips :negative-preconditions :typing)
    (:types tray room)
    (:predicates (tray_in ?t - tray ?r - room) (sterilised ?t - tray) (inoculated ?t - tray) (misted ?t - tray) (picked ?t - tray) (composted ?t - tray) (lights_on ?r - room))
    (:action shift_tray :parameters (?t - tray ?from ?to - room)
      :precondition (and (tray_in ?t ?from))
      :effect (and (not (tray_in ?t ?from)) (tray_in ?t ?to)))
    (:action sterilise :parameters (?t - tray)
      :precondition (and (not (composted ?t)))
      :effect (and (sterilised ?t)))
    (:action inoculate :parameters (?t - tray)
      :precondition (and (not (composted ?t)))
      :effect (and (inoculated ?t)))
    (:action mist :parameters (?t - tray)
      :precondition (and (not (composted ?t)))
      :effect (and (misted ?t)))
    (:action pick :parameters (?t - tray)
      :precondition (and (inoculated ?t))
      :effect (and (picked ?t)))
    (:action compost :parameters (?t - tray)
      :precondition (and (not (composted ?t)))
      :effect (and (composted ?t)))
    (:action switch_on :parameters (?r - room)
      :precondition (and (not (lights_on ?r)))
      :effect (and (lights_on ?r)))
    (:action switch_off :parameters (?r - room)
      :precondition (and (lights_on ?r))
      :effect (and (not (lights_on ?r)))))
problem: |
  (define (problem mushroom-farm-1) (:domain mushroom-farm)
    (:objects shiitake_tray oyster_tray enoki_tray - tray lab dark_room grow_tent cold_store - room)
    (:init (tray_in shiitake_tray lab) (tray_in oyster_tray lab) (tray_in enoki_tray dark_room) (lights_on lab))
    (:goal (picked oyster_tray)))
cases:
  "if enoki tray gets inoculated it has to get misted too": "F inoculated(enoki_tray) -> F misted(enoki_tray) ;; G (inoculated(enoki_tray) -> F misted(enoki_tray)) ;; F @inoculate(enoki_tray) -> F misted(enoki_tray) ;; F inoculated(enoki_tray) -> F @mist(enoki_tray) ;; F @inoculate(enoki_tray) -> F @mist(enoki_tray)"
  "shiitake tray finishes in either the cold store or the dark room": "FINAL (tray_in(shiitake_tray,cold_store) | tray_in(shiitake_tray,dark_room))"
  "mist the shiitake tray then pick it": "F (misted(shiitake_tray) & F picked(shiitake_tray)) ;; F (misted(shiitake_tray) & X F picked(shiitake_tray)) ;; (!picked(shiitake_tray) U misted(shiitake_tray)) & F picked(shiitake_tray) ;; (!picked(shiitake_tray) U (misted(shiitake_tray) & !picked(shiitake_tray))) & F picked(shiitake_tray) ;; F (@mist(shiitake_tray) & F picked(shiitake_tray)) ;; F (@mist(shiitake_tray) & X F picked(shiitake_tray)) ;; (!@pick(shiitake_tray) U misted(shiitake_tray)) & F @pick(shiitake_tray) ;; (!picked(shiitake_tray) U @mist(shiitake_tray)) & F picked(shiitake_tray) ;; (!@pick(shiitake_tray) U @mist(shiitake_tray)) & F @pick(shiitake_tray) ;; (!@pick(shiitake_tray) U (misted(shiitake_tray) & !@pick(shiitake_tray))) & F @pick(shiitake_tray) ;; (!picked(shiitake_tray) U (@mist(shiitake_tray) & !picked(shiitake_tray))) & F picked(shiitake_tray) ;; (!@pick(shiitake_tray) U (@mist(shiitake_tray) & !@pick(shiitake_tray))) & F @pick(shiitake_tray)"
  "shift the oyster tray twice at most": "!F (@shift_tray(oyster_tray,*,*) & X F (@shift_tray(oyster_tray,*,*) & X F @shift_tray(oyster_tray,*,*)))"
  "dont compost anything": "G (!composted(shiitake_tray) & !composted(oyster_tray) & !composted(enoki_tray)) ;; G (!@compost(shiitake_tray) & !@compost(oyster_tray) & !@compost(enoki_tray))"
  "oyster + shiitake trays never in grow tent together": "G !(tray_in(oyster_tray,grow_tent) & tray_in(shiitake_tray,grow_tent))"
  "keep shiitake tray in the lab until its inoculated": "tray_in(shiitake_tray,lab) U inoculated(shiitake_tray) ;; tray_in(shiitake_tray,lab) W inoculated(shiitake_tray) ;; tray_in(shiitake_tray,lab) U @inoculate(shiitake_tray) ;; tray_in(shiitake_tray,lab) W @inoculate(shiitake_tray)"
  "lights never on in the dark room!!": "G !lights_on(dark_room) ;; G !@switch_on(dark_room)"
  "dont compost the enoki tray till its been picked": "!composted(enoki_tray) W picked(enoki_tray) ;; !composted(enoki_tray) U picked(enoki_tray) ;; !@compost(enoki_tray) W picked(enoki_tray) ;; !composted(enoki_tray) W @pick(enoki_tray) ;; !@compost(enoki_tray) W @pick(enoki_tray) ;; !@compost(enoki_tray) U picked(enoki_tray) ;; !composted(enoki_tray) U @pick(enoki_tray) ;; !@compost(enoki_tray) U @pick(enoki_tray)"
  "running late c u at 6":
  "every time oyster tray is in grow tent it goes to cold store after": "G (tray_in(oyster_tray,grow_tent) -> F tray_in(oyster_tray,cold_store)) ;; G (tray_in(oyster_tray,grow_tent) -> X F tray_in(oyster_tray,cold_store))"
  "get enoki tray into the grow tent at some point": "F tray_in(enoki_tray,grow_tent) ;; F @shift_tray(enoki_tray,*,grow_tent)"
  "porcini tray to the lab":
  "need the shiitake picked": "F picked(shiitake_tray) ;; F @pick(shiitake_tray)"
  "weigh the shiitake":
  "sterilise all trays n leave lab lights on throughout": "F sterilised(shiitake_tray) & F sterilised(oyster_tray) & F sterilised(enoki_tray) & G lights_on(lab) ;; F @sterilise(shiitake_tray) & F @sterilise(oyster_tray) & F @sterilise(enoki_tray) & G lights_on(lab)"
  "mist enoki tray exactly 3 times": "F (@mist(enoki_tray) & X F (@mist(enoki_tray) & X F @mist(enoki_tray))) & !F (@mist(enoki_tray) & X F (@mist(enoki_tray) & X F (@mist(enoki_tray) & X F @mist(enoki_tray))))"
  "cant have lights on in lab and grow tent at same time": "G !(lights_on(lab) & lights_on(grow_tent))"
  "sterilise oyster tray b4 inoculating it": "!inoculated(oyster_tray) U sterilised(oyster_tray) ;; !inoculated(oyster_tray) W sterilised(oyster_tray) ;; !inoculated(oyster_tray) W (sterilised(oyster_tray) & !inoculated(oyster_tray)) ;; !inoculated(oyster_tray) U (sterilised(oyster_tray) & !inoculated(oyster_tray)) ;; (!inoculated(oyster_tray) U sterilised(oyster_tray)) & F inoculated(oyster_tray) ;; (!inoculated(oyster_tray) U (sterilised(oyster_tray) & !inoculated(oyster_tray))) & F inoculated(oyster_tray) ;; !@inoculate(oyster_tray) U sterilised(oyster_tray) ;; !inoculated(oyster_tray) U @sterilise(oyster_tray) ;; !@inoculate(oyster_tray) U @sterilise(oyster_tray) ;; !@inoculate(oyster_tray) W sterilised(oyster_tray) ;; !inoculated(oyster_tray) W @sterilise(oyster_tray) ;; !@inoculate(oyster_tray) W @sterilise(oyster_tray) ;; !@inoculate(oyster_tray) W (sterilised(oyster_tray) & !@inoculate(oyster_tray)) ;; !inoculated(oyster_tray) W (@sterilise(oyster_tray) & !inoculated(oyster_tray)) ;; !@inoculate(oyster_tray) W (@sterilise(oyster_tray) & !@inoculate(oyster_tray)) ;; !@inoculate(oyster_tray) U (sterilised(oyster_tray) & !@inoculate(oyster_tray)) ;; !inoculated(oyster_tray) U (@sterilise(oyster_tray) & !inoculated(oyster_tray)) ;; !@inoculate(oyster_tray) U (@sterilise(oyster_tray) & !@inoculate(oyster_tray)) ;; (!@inoculate(oyster_tray) U sterilised(oyster_tray)) & F @inoculate(oyster_tray) ;; (!inoculated(oyster_tray) U @sterilise(oyster_tray)) & F inoculated(oyster_tray) ;; (!@inoculate(oyster_tray) U @sterilise(oyster_tray)) & F @inoculate(oyster_tray) ;; (!@inoculate(oyster_tray) U (sterilised(oyster_tray) & !@inoculate(oyster_tray))) & F @inoculate(oyster_tray) ;; (!inoculated(oyster_tray) U (@sterilise(oyster_tray) & !inoculated(oyster_tray))) & F inoculated(oyster_tray) ;; (!@inoculate(oyster_tray) U (@sterilise(oyster_tray) & !@inoculate(oyster_tray))) & F @inoculate(oyster_tray)"
  "lab lights off at the end pls": "FINAL !lights_on(lab)"
  "enoki stays in dark room whole time": "G tray_in(enoki_tray,dark_room)"
  "oyster tray ends up in cold store": "FINAL tray_in(oyster_tray,cold_store)"
  "pick the enoki or the oyster tray": "(F picked(enoki_tray)) | (F picked(oyster_tray)) ;; ((F picked(enoki_tray)) | (F picked(oyster_tray))) & !((F picked(enoki_tray)) & (F picked(oyster_tray))) ;; (F @pick(enoki_tray)) | (F picked(oyster_tray)) ;; (F picked(enoki_tray)) | (F @pick(oyster_tray)) ;; (F @pick(enoki_tray)) | (F @pick(oyster_tray)) ;; ((F @pick(enoki_tray)) | (F picked(oyster_tray))) & !((F @pick(enoki_tray)) & (F picked(oyster_tray))) ;; ((F picked(enoki_tray)) | (F @pick(oyster_tray))) & !((F picked(enoki_tray)) & (F @pick(oyster_tray))) ;; ((F @pick(enoki_tray)) | (F @pick(oyster_tray))) & !((F @pick(enoki_tray)) & (F @pick(oyster_tray)))"
  "once oyster tray is picked it never goes in the lab again": "G (picked(oyster_tray) -> G !tray_in(oyster_tray,lab)) ;; G (picked(oyster_tray) -> WX G !tray_in(oyster_tray,lab)) ;; G (picked(oyster_tray) -> G !@shift_tray(oyster_tray,*,lab)) ;; G (picked(oyster_tray) -> WX G !@shift_tray(oyster_tray,*,lab)) ;; G (@pick(oyster_tray) -> G !tray_in(oyster_tray,lab)) ;; G (@pick(oyster_tray) -> WX G !tray_in(oyster_tray,lab)) ;; G (@pick(oyster_tray) -> G !@shift_tray(oyster_tray,*,lab)) ;; G (@pick(oyster_tray) -> WX G !@shift_tray(oyster_tray,*,lab))"
