# Voice: a polite fancier who phrases goals as requests. Model-written and model-labelled.
domain: |
  (define (domain pigeon-loft)
    (:requirements :strips :negative-preconditions :typing)
    (:types bird place)
    (:predicates (bird_at ?b - bird ?p - place) (ringed ?b - bird) (vaccinated ?b - bird) (fed ?b - bird) (carrying_message ?b - bird) (trapdoor_open) (clean ?p - place))
    (:action fly :parameters (?b - bird ?from ?to - place)
      :precondition (and (bird_at ?b ?from))
      :effect (and (not (bird_at ?b ?from)) (bird_at ?b ?to)))
    (:action ring :parameters (?b - bird)
      :precondition (and (not (ringed ?b)))
      :effect (and (ringed ?b)))
    (:action vaccinate :parameters (?b - bird)
      :precondition (and (not (vaccinated ?b)))
      :effect (and (vaccinated ?b)))
    (:action feed :parameters (?b - bird)
      :precondition (and )
      :effect (and (fed ?b)))
    (:action attach_message :parameters (?b - bird)
      :precondition (and (not (carrying_message ?b)))
      :effect (and (carrying_message ?b)))
    (:action remove_message :parameters (?b - bird)
      :precondition (and (carrying_message ?b))
      :effect (and (not (carrying_message ?b))))
    (:action open_trapdoor :parameters ()
      :precondition (and (not (trapdoor_open)))
      :effect (and (trapdoor_open)))
    (:action shut_trapdoor :parameters ()
      :precondition (and (trapdoor_open))
      :effect (and (not (trapdoor_open))))
    (:action scrub :parameters (?p - place)
      :precondition (and (not (clean ?p)))
      :effect (and (clean ?p))))
problem: |
  (define (problem pigeon-loft-1) (:domain pigeon-loft)
    (:objects bluebell pepper duchess - bird loft basket calais dover - place)
    (:init (bird_at bluebell loft) (bird_at pepper loft) (bird_at duchess basket))
    (:goal (ringed pepper)))
cases:
  "Could you keep Bluebell in the loft the entire time?": "G bird_at(bluebell,loft)"
  "Can we get Bluebell to lay an egg?":
  "If the trapdoor is ever opened, please have it shut again later.": "G (trapdoor_open -> F !trapdoor_open) ;; G (trapdoor_open -> X F !trapdoor_open) ;; G (@open_trapdoor -> F @shut_trapdoor) ;; G (@open_trapdoor -> X F @shut_trapdoor) ;; G (trapdoor_open -> F @shut_trapdoor)"
  "Might Duchess visit Dover and then Calais?": "F (bird_at(duchess,dover) & F bird_at(duchess,calais)) ;; F (bird_at(duchess,dover) & X F bird_at(duchess,calais)) ;; (!bird_at(duchess,calais) U bird_at(duchess,dover)) & F bird_at(duchess,calais) ;; (!bird_at(duchess,calais) U (bird_at(duchess,dover) & !bird_at(duchess,calais))) & F bird_at(duchess,calais) ;; F (@fly(duchess,*,dover) & F bird_at(duchess,calais)) ;; F (@fly(duchess,*,dover) & X F bird_at(duchess,calais)) ;; (!@fly(duchess,*,calais) U bird_at(duchess,dover)) & F @fly(duchess,*,calais) ;; (!bird_at(duchess,calais) U @fly(duchess,*,dover)) & F bird_at(duchess,calais) ;; (!@fly(duchess,*,calais) U @fly(duchess,*,dover)) & F @fly(duchess,*,calais) ;; (!@fly(duchess,*,calais) U (bird_at(duchess,dover) & !@fly(duchess,*,calais))) & F @fly(duchess,*,calais) ;; (!bird_at(duchess,calais) U (@fly(duchess,*,dover) & !bird_at(duchess,calais))) & F bird_at(duchess,calais) ;; (!@fly(duchess,*,calais) U (@fly(duchess,*,dover) & !@fly(duchess,*,calais))) & F @fly(duchess,*,calais)"
  "Would you ring Pepper before he goes to Dover?": "!bird_at(pepper,dover) U ringed(pepper) ;; !bird_at(pepper,dover) W ringed(pepper) ;; !bird_at(pepper,dover) W (ringed(pepper) & !bird_at(pepper,dover)) ;; !bird_at(pepper,dover) U (ringed(pepper) & !bird_at(pepper,dover)) ;; (!bird_at(pepper,dover) U ringed(pepper)) & F bird_at(pepper,dover) ;; (!bird_at(pepper,dover) U (ringed(pepper) & !bird_at(pepper,dover))) & F bird_at(pepper,dover) ;; !@fly(pepper,*,dover) U ringed(pepper) ;; !bird_at(pepper,dover) U @ring(pepper) ;; !@fly(pepper,*,dover) U @ring(pepper) ;; !@fly(pepper,*,dover) W ringed(pepper) ;; !bird_at(pepper,dover) W @ring(pepper) ;; !@fly(pepper,*,dover) W @ring(pepper) ;; !@fly(pepper,*,dover) W (ringed(pepper) & !@fly(pepper,*,dover)) ;; !bird_at(pepper,dover) W (@ring(pepper) & !bird_at(pepper,dover)) ;; !@fly(pepper,*,dover) W (@ring(pepper) & !@fly(pepper,*,dover)) ;; !@fly(pepper,*,dover) U (ringed(pepper) & !@fly(pepper,*,dover)) ;; !bird_at(pepper,dover) U (@ring(pepper) & !bird_at(pepper,dover)) ;; !@fly(pepper,*,dover) U (@ring(pepper) & !@fly(pepper,*,dover)) ;; (!@fly(pepper,*,dover) U ringed(pepper)) & F @fly(pepper,*,dover) ;; (!bird_at(pepper,dover) U @ring(pepper)) & F bird_at(pepper,dover) ;; (!@fly(pepper,*,dover) U @ring(pepper)) & F @fly(pepper,*,dover) ;; (!@fly(pepper,*,dover) U (ringed(pepper) & !@fly(pepper,*,dover))) & F @fly(pepper,*,dover) ;; (!bird_at(pepper,dover) U (@ring(pepper) & !bird_at(pepper,dover))) & F bird_at(pepper,dover) ;; (!@fly(pepper,*,dover) U (@ring(pepper) & !@fly(pepper,*,dover))) & F @fly(pepper,*,dover)"
  "Would you make sure the trapdoor ends up shut?": "FINAL !trapdoor_open"
  "Could Pepper win the race, please?":
  "Would you have Duchess fly to Ostend?":
  "Could Bluebell be ringed and vaccinated, but never go in the basket?": "F ringed(bluebell) & F vaccinated(bluebell) & G !bird_at(bluebell,basket) ;; F @ring(bluebell) & F @vaccinate(bluebell) & G !@fly(bluebell,*,basket)"
  "Thanks ever so much for your help.":
  "Could all the birds be in the loft at the end, please?": "FINAL (bird_at(bluebell,loft) & bird_at(pepper,loft) & bird_at(duchess,loft))"
  "Could Duchess wait in the basket until the loft is clean?": "bird_at(duchess,basket) U clean(loft) ;; bird_at(duchess,basket) W clean(loft) ;; bird_at(duchess,basket) U @scrub(loft) ;; bird_at(duchess,basket) W @scrub(loft)"
  "Whenever Bluebell is in Calais, could she come back to the loft afterwards?": "G (bird_at(bluebell,calais) -> F bird_at(bluebell,loft)) ;; G (bird_at(bluebell,calais) -> X F bird_at(bluebell,loft))"
  "Can you see to it that Pepper and Duchess are never in the basket together?": "G !(bird_at(pepper,basket) & bird_at(duchess,basket))"
  "Would you feed Pepper at least twice?": "F (@feed(pepper) & X F @feed(pepper))"
  "It would be lovely if Pepper got to Calais at some point.": "F bird_at(pepper,calais) ;; F @fly(pepper,*,calais)"
  "I'd prefer Pepper not to visit both Calais and Dover.": "!(F bird_at(pepper,calais) & F bird_at(pepper,dover)) ;; !(F @fly(pepper,*,calais) & F bird_at(pepper,dover)) ;; !(F bird_at(pepper,calais) & F @fly(pepper,*,dover)) ;; !(F @fly(pepper,*,calais) & F @fly(pepper,*,dover))"
  "I'd rather Bluebell never carried a message.": "G !carrying_message(bluebell) ;; G !@attach_message(bluebell)"
  "Please could Duchess steer clear of Dover?": "G !bird_at(duchess,dover) ;; G !@fly(duchess,*,dover)"
  "Could Duchess fly no more than two times?": "!F (@fly(duchess,*,*) & X F (@fly(duchess,*,*) & X F @fly(duchess,*,*)))"
  "Please don't open the trapdoor until Bluebell has been fed.": "!trapdoor_open W fed(bluebell) ;; !trapdoor_open U fed(bluebell) ;; !@open_trapdoor W fed(bluebell) ;; !trapdoor_open W @feed(bluebell) ;; !@open_trapdoor W @feed(bluebell) ;; !@open_trapdoor U fed(bluebell) ;; !trapdoor_open U @feed(bluebell) ;; !@open_trapdoor U @feed(bluebell)"
  "Could you scrub either the loft or the basket?": "(F clean(loft)) | (F clean(basket)) ;; ((F clean(loft)) | (F clean(basket))) & !((F clean(loft)) & (F clean(basket))) ;; (F @scrub(loft)) | (F clean(basket)) ;; (F clean(loft)) | (F @scrub(basket)) ;; (F @scrub(loft)) | (F @scrub(basket)) ;; ((F @scrub(loft)) | (F clean(basket))) & !((F @scrub(loft)) & (F clean(basket))) ;; ((F clean(loft)) | (F @scrub(basket))) & !((F clean(loft)) & (F @scrub(basket))) ;; ((F @scrub(loft)) | (F @scrub(basket))) & !((F @scrub(loft)) & (F @scrub(basket)))"
  "Can only Pepper ever carry a message, please?": "G (!carrying_message(bluebell) & !carrying_message(duchess)) ;; G (!carrying_message(bluebell) & !carrying_message(duchess)) & F carrying_message(pepper) ;; G (!@attach_message(bluebell) & !carrying_message(duchess)) ;; G (!carrying_message(bluebell) & !@attach_message(duchess)) ;; G (!@attach_message(bluebell) & !@attach_message(duchess)) ;; G (!@attach_message(bluebell) & !@attach_message(duchess)) & F @attach_message(pepper)"
  "Can we have Duchess vaccinated?": "F vaccinated(duchess) ;; F @vaccinate(duchess)"
