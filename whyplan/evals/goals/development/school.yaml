domain: |
  (define (domain school_play) (:types pupil scene prop room)
    (:predicates (rehearsed ?s - scene) (knows_lines ?p - pupil) (costume_fitted ?p - pupil) (on_stage ?p - pupil)
      (prop_built ?x - prop) (booked ?r - room) (curtain_up) (tickets_printed) (assigned ?p - pupil ?s - scene))
    (:action rehearse :parameters (?s - scene) :effect (rehearsed ?s))
    (:action learn_lines :parameters (?p - pupil) :effect (knows_lines ?p))
    (:action fit_costume :parameters (?p - pupil) :effect (costume_fitted ?p))
    (:action enter :parameters (?p - pupil) :effect (on_stage ?p)) (:action exit :parameters (?p - pupil) :effect (not (on_stage ?p)))
    (:action build :parameters (?x - prop) :effect (prop_built ?x))
    (:action book :parameters (?r - room) :effect (booked ?r)) (:action cancel_booking :parameters (?r - room) :effect (not (booked ?r)))
    (:action raise_curtain :effect (curtain_up)) (:action lower_curtain :effect (not (curtain_up)))
    (:action print_tickets :effect (tickets_printed))
    (:action cast :parameters (?p - pupil ?s - scene) :effect (assigned ?p ?s)))
problem: |
  (define (problem p) (:domain school_play)
    (:objects ivy jack mei - pupil opening duel finale - scene throne sword - prop gym main_hall - room) (:init) (:goal (rehearsed finale)))
cases:
  Ivy has her lines memorised.: F knows_lines(ivy)
  Jack learns his lines before he goes on stage.: "!on_stage(jack) U knows_lines(jack) ;; !on_stage(jack) W knows_lines(jack)"
  The duel needs to be rehearsed at least twice.: F (@rehearse(duel) & X F @rehearse(duel))
  The curtain is down at the end.: FINAL !curtain_up
  The curtain goes up at some point.: F curtain_up
  Mei gets her costume fitting.: F costume_fitted(mei)
  Ivy and Jack never share the stage.: G !(on_stage(ivy) & on_stage(jack))
  We need the throne and the sword made.: F prop_built(throne) & F prop_built(sword)
  Reserve the main hall or the gym.: F booked(main_hall) | F booked(gym) ;; FINAL (booked(main_hall) | booked(gym))
  The gym booking is never cancelled.: G !@cancel_booking(gym)
  Jack is cast in the duel.: F assigned(jack,duel)
  Don't put Mei in the finale.: G !assigned(mei,finale)
  Tickets can't be printed until the hall is booked.: "!tickets_printed W booked(main_hall)"
  The stage is never empty while the curtain is up.: G (curtain_up -> (on_stage(ivy) | on_stage(jack) | on_stage(mei)))
  Everybody knows their lines by the end.: FINAL (knows_lines(ivy) & knows_lines(jack) & knows_lines(mei))
  The finale is rehearsed last.: (!rehearsed(finale) U (rehearsed(opening) & rehearsed(duel))) & F rehearsed(finale) ;; (!rehearsed(finale) U rehearsed(opening)) & (!rehearsed(finale) U rehearsed(duel))
  At some point all three pupils are on stage.: F (on_stage(ivy) & on_stage(jack) & on_stage(mei))
  No more than two pupils are ever on stage.: G !(on_stage(ivy) & on_stage(jack) & on_stage(mei))
  Practise the opening.: F rehearsed(opening)
  Rehearsing the duel requires the sword to be built first.: "!rehearsed(duel) W prop_built(sword)"
  Mei is off stage when the play ends.: FINAL !on_stage(mei)
  Either Ivy or Mei is in the opening, and Jack is not.: (F assigned(ivy,opening) | F assigned(mei,opening)) & G !assigned(jack,opening)
  The tickets sell out.:
  Ivy sings a solo.:
  Build the castle.:
  The audience applauds.:
