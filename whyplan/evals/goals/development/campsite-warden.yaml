# Model-written and model-labelled.
domain: |
  (define (domain campsite-warden) (:requirements :strips :typing :negative-preconditions)
    (:types guest pitch building)
    (:predicates (pitched-on ?x - guest ?y - pitch) (paid ?x - guest) (checked-out ?x - guest) (mown ?x - pitch) (power-connected ?x - pitch) (cleaned ?x - building) (unlocked ?x - building) (barrier-up) (has-key ?x - guest))
    (:action settle :parameters (?g - guest ?p - pitch)
      :precondition (and (barrier-up) (not (checked-out ?g))) :effect (and (pitched-on ?g ?p)))
    (:action pack-up :parameters (?g - guest ?p - pitch)
      :precondition (and (pitched-on ?g ?p)) :effect (and (not (pitched-on ?g ?p))))
    (:action take-payment :parameters (?g - guest)
      :precondition (and ) :effect (and (paid ?g)))
    (:action check-out :parameters (?g - guest)
      :precondition (and ) :effect (and (checked-out ?g)))
    (:action mow :parameters (?p - pitch)
      :precondition (and ) :effect (and (mown ?p)))
    (:action connect-power :parameters (?p - pitch)
      :precondition (and ) :effect (and (power-connected ?p)))
    (:action disconnect-power :parameters (?p - pitch)
      :precondition (and (power-connected ?p)) :effect (and (not (power-connected ?p))))
    (:action clean :parameters (?b - building)
      :precondition (and (unlocked ?b)) :effect (and (cleaned ?b)))
    (:action unlock :parameters (?b - building)
      :precondition (and (not (unlocked ?b))) :effect (and (unlocked ?b)))
    (:action lock :parameters (?b - building)
      :precondition (and (unlocked ?b)) :effect (and (not (unlocked ?b))))
    (:action raise-barrier :parameters ()
      :precondition (and (not (barrier-up))) :effect (and (barrier-up)))
    (:action lower-barrier :parameters ()
      :precondition (and (barrier-up)) :effect (and (not (barrier-up))))
    (:action give-key :parameters (?g - guest)
      :precondition (and ) :effect (and (has-key ?g)))
    (:action return-key :parameters (?g - guest)
      :precondition (and (has-key ?g)) :effect (and (not (has-key ?g))))
    (:action patrol :parameters ()
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain campsite-warden)
    (:objects jansens scouts pierre - guest riverside meadow top-field - pitch shower-block shop laundry - building)
    (:init (pitched-on pierre meadow) (has-key pierre) (unlocked shower-block) (power-connected meadow))
    (:goal (and (pitched-on jansens riverside) (cleaned shower-block))))
cases:
  "the jansens end up on the riverside pitch": "FINAL pitched-on(jansens,riverside)"
  "put the scouts in the top field": "FINAL (pitched-on(scouts,top-field)) ;; F (pitched-on(scouts,top-field))"
  "pierre has payed by the end": "FINAL paid(pierre)"
  "cut the grass on the meadow": "FINAL (mown(meadow)) ;; F (mown(meadow))"
  "all buildings cleaned": "FINAL ((cleaned(shower-block) & cleaned(shop) & cleaned(laundry))) ;; F ((cleaned(shower-block) & cleaned(shop) & cleaned(laundry)))"
  "barrier down and shop locked at the end": "FINAL (!barrier-up & !unlocked(shop))"
  "shower block is never locked": "G unlocked(shower-block)"
  "no scouts on the riverside": "G !pitched-on(scouts,riverside)"
  "dont disconect the power on the meadow": "G power-connected(meadow) ;; G !@disconnect-power(meadow)"
  "mow the top field before the scouts pitch there": "!(pitched-on(scouts,top-field)) U (mown(top-field)) ;; !(pitched-on(scouts,top-field)) W (mown(top-field)) ;; !(pitched-on(scouts,top-field)) U ((mown(top-field)) & !(pitched-on(scouts,top-field))) ;; (!(pitched-on(scouts,top-field)) U (mown(top-field))) & F (pitched-on(scouts,top-field))"
  "pierre cant check out until hes returned his key": "!(checked-out(pierre)) W (!has-key(pierre)) ;; !(checked-out(pierre)) U (!has-key(pierre)) ;; !(checked-out(pierre)) W (@return-key(pierre)) ;; !(checked-out(pierre)) U (@return-key(pierre))"
  "the jansens get a key after they pay": "!(has-key(jansens)) U (paid(jansens)) ;; !(has-key(jansens)) W (paid(jansens)) ;; !(has-key(jansens)) U ((paid(jansens)) & !(has-key(jansens))) ;; (!(has-key(jansens)) U (paid(jansens))) & F (has-key(jansens)) ;; G ((paid(jansens)) -> F (has-key(jansens))) ;; G ((paid(jansens)) -> X F (has-key(jansens))) ;; F ((paid(jansens)) & F (has-key(jansens))) ;; F ((paid(jansens)) & X F (has-key(jansens))) ;; (!(has-key(jansens)) U (paid(jansens))) & F (has-key(jansens))"
  "pierre and the scouts shouldnt be on the meadow at the same time": "G !(pitched-on(pierre,meadow) & pitched-on(scouts,meadow))"
  "clean either the shop or the laundry": "FINAL ((cleaned(shop) | cleaned(laundry))) ;; F ((cleaned(shop) | cleaned(laundry)))"
  "if the laundry gets unlocked lock it again later": "G ((unlocked(laundry)) -> F (!unlocked(laundry))) ;; G ((unlocked(laundry)) -> X F (!unlocked(laundry))) ;; G ((@unlock(laundry)) -> F (@lock(laundry))) ;; G ((@unlock(laundry)) -> X F (@lock(laundry)))"
  "patrol at least 3 times": "F (@patrol & X F (@patrol & X F @patrol))"
  "barrier goes up twice max": "!F (barrier-up & F (!barrier-up & F (barrier-up & F (!barrier-up & F barrier-up)))) ;; !F (@raise-barrier & X F (@raise-barrier & X F @raise-barrier))"
  "finish with a patrol": "FINAL @patrol"
  "riverside has power whenever the jansens are on it": "G (pitched-on(jansens,riverside) -> power-connected(riverside))"
  "every guest pays": "FINAL ((paid(jansens) & paid(scouts) & paid(pierre))) ;; F ((paid(jansens) & paid(scouts) & paid(pierre)))"
  "no one has a key at the end": "FINAL !(has-key(jansens) | has-key(scouts) | has-key(pierre))"
  "after pierre checks out the meadow gets mown": "G ((checked-out(pierre)) -> F (mown(meadow))) ;; G ((checked-out(pierre)) -> X F (mown(meadow))) ;; !(mown(meadow)) U (checked-out(pierre)) ;; !(mown(meadow)) W (checked-out(pierre)) ;; !(mown(meadow)) U ((checked-out(pierre)) & !(mown(meadow))) ;; (!(mown(meadow)) U (checked-out(pierre))) & F (mown(meadow)) ;; F ((checked-out(pierre)) & F (@mow(meadow))) ;; F ((checked-out(pierre)) & X F (@mow(meadow))) ;; (!(@mow(meadow)) U (checked-out(pierre))) & F (@mow(meadow))"
  "unlock the shop at some point but never the laundry": "F unlocked(shop) & G !unlocked(laundry)"
  "the scouts dont get a key unless they have paid": "G (has-key(scouts) -> paid(scouts)) ;; !(has-key(scouts)) W (paid(scouts)) ;; !(has-key(scouts)) U (paid(scouts)) ;; F has-key(scouts) -> F paid(scouts)"
  "no noise after 10pm":
  "the jansens leave a good review":
  "empty the bins":
  "charge pierre 18 euros":
