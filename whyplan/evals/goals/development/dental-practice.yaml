# Model-written and model-labelled.
domain: |
  (define (domain dental-practice) (:requirements :strips :typing :negative-preconditions)
    (:types patient room)
    (:predicates (in ?x - patient ?y - room) (numbed ?x - patient) (treated ?x - patient) (billed ?x - patient) (disinfected ?x - room))
    (:action call :parameters (?p1 - patient ?r2 - room ?r3 - room)
      :precondition (and (in ?p1 ?r2)) :effect (and (in ?p1 ?r3) (not (in ?p1 ?r2))))
    (:action numb :parameters (?p1 - patient)
      :precondition (and ) :effect (and (numbed ?p1)))
    (:action treat :parameters (?p1 - patient)
      :precondition (and (numbed ?p1)) :effect (and (treated ?p1)))
    (:action bill :parameters (?p1 - patient)
      :precondition (and ) :effect (and (billed ?p1)))
    (:action disinfect :parameters (?r1 - room)
      :precondition (and ) :effect (and (disinfected ?r1)))
    (:action remind :parameters (?p1 - patient)
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain dental-practice)
    (:objects mrs-okafor liam priya - patient waiting-room surgery xray-room - room)
    (:init (in mrs-okafor waiting-room) (in liam waiting-room) (in priya waiting-room))
    (:goal (and (treated liam))))
cases:
  "Could you make sure Mrs Okafor has been treated by close of day?": "FINAL (treated(mrs-okafor)) ;; F (treated(mrs-okafor))"
  "I'd like the waiting room to be empty of patients at the end, please.": "FINAL ((!in(mrs-okafor,waiting-room)) & (!in(liam,waiting-room)) & (!in(priya,waiting-room)))"
  "Everyone needs billing.": "FINAL (((billed(mrs-okafor)) & (billed(liam)) & (billed(priya)))) ;; F (((billed(mrs-okafor)) & (billed(liam)) & (billed(priya))))"
  "Priya will need to pop into the xray room at some point.": "F in(priya,xray-room)"
  "Please send Liam a reminder.": "F @remind(liam)"
  "Under no circumstances should Mrs Okafor go into the xray room.": "G !in(mrs-okafor,xray-room)"
  "Nobody but Liam is to be billed.": "G !(billed(priya) | billed(mrs-okafor)) ;; G !(billed(priya) | billed(mrs-okafor)) & F billed(liam)"
  "Priya is to stay in the waiting room the whole time.": "G in(priya,waiting-room)"
  "Would you treat Liam first and Priya afterwards?": "!(treated(priya)) U (treated(liam)) ;; !(treated(priya)) W (treated(liam)) ;; !(treated(priya)) U ((treated(liam)) & !(treated(priya))) ;; !(treated(priya)) W ((treated(liam)) & !(treated(priya))) ;; (!(treated(priya)) U (treated(liam))) & F (treated(priya)) ;; F ((treated(liam)) & F (treated(priya))) ;; F ((treated(liam)) & X F (treated(priya)))"
  "The surgery has to have been disinfected before Priya sets foot in it.": "!(in(priya,surgery)) U (disinfected(surgery)) ;; !(in(priya,surgery)) W (disinfected(surgery)) ;; !(in(priya,surgery)) U ((disinfected(surgery)) & !(in(priya,surgery))) ;; !(in(priya,surgery)) W ((disinfected(surgery)) & !(in(priya,surgery))) ;; (!(in(priya,surgery)) U (disinfected(surgery))) & F (in(priya,surgery))"
  "Please don't bill Mrs Okafor until she's been treated.": "!(billed(mrs-okafor)) W (treated(mrs-okafor)) ;; !(billed(mrs-okafor)) U (treated(mrs-okafor))"
  "Liam can't leave the waiting room until the surgery is disinfected.": "(in(liam,waiting-room)) U (disinfected(surgery)) ;; (in(liam,waiting-room)) W (disinfected(surgery))"
  "We mustn't have Liam and Priya in the surgery at the same time.": "G !(in(liam,surgery) & in(priya,surgery))"
  "At least one of Priya and Mrs Okafor should get treated.": "FINAL (treated(priya) | treated(mrs-okafor)) ;; F (treated(priya) | treated(mrs-okafor))"
  "Anyone who gets numbed must go on to be treated.": "((G (numbed(mrs-okafor) -> F treated(mrs-okafor))) & (G (numbed(liam) -> F treated(liam))) & (G (numbed(priya) -> F treated(priya))))"
  "Should Liam go to the xray room, he's to come back to the waiting room afterwards.": "G ((in(liam,xray-room)) -> F (in(liam,waiting-room))) ;; G ((in(liam,xray-room)) -> X F (in(liam,waiting-room)))"
  "Remind Priya once and only once.": "F (@remind(priya)) & !F ((@remind(priya)) & X F (@remind(priya)))"
  "One visit to the xray room is the most Liam may have.": "!F ((in(liam,xray-room)) & F (!(in(liam,xray-room)) & F (in(liam,xray-room))))"
  "Treat Priya, and see that the surgery gets disinfected too.": "(FINAL (treated(priya))) & (FINAL (disinfected(surgery))) ;; (FINAL (treated(priya))) & (F (disinfected(surgery))) ;; (F (treated(priya))) & (FINAL (disinfected(surgery))) ;; (F (treated(priya))) & (F (disinfected(surgery)))"
  "Liam should be treated without ever going into the xray room.": "F treated(liam) & G !in(liam,xray-room) ;; !in(liam,xray-room) U treated(liam)"
  "Once she's been billed, Priya shouldn't be in the surgery again.": "G ((billed(priya)) -> G !(in(priya,surgery))) ;; G ((billed(priya)) -> WX G !(in(priya,surgery)))"
  "Neither Liam nor Priya is to be numbed.": "G !(numbed(liam) | numbed(priya))"
  "Each of the rooms wants disinfecting.": "FINAL (((disinfected(waiting-room)) & (disinfected(surgery)) & (disinfected(xray-room)))) ;; F (((disinfected(waiting-room)) & (disinfected(surgery)) & (disinfected(xray-room))))"
  "Book Liam in for next Tuesday.":
  "Mrs Okafor mustn't wait longer than twenty minutes.":
  "It doesn't matter whether Priya is billed.":
  "Thanks ever so much, that's lovely.":
