# Model-written and model-labelled.
domain: |
  (define (domain car-rental) (:requirements :strips :typing :negative-preconditions)
    (:types car customer bay)
    (:constants forecourt wash-bay workshop back-lot - bay)
    (:predicates (parked ?x - car ?y - bay) (washed ?x - car) (refuelled ?x - car) (damaged ?x - car) (rented-to ?x - car ?y - customer) (signed ?x - customer) (paid-deposit ?x - customer) (gate-open))
    (:action move :parameters (?c - car ?from - bay ?to - bay)
      :precondition (and (parked ?c ?from)) :effect (and (parked ?c ?to) (not (parked ?c ?from))))
    (:action wash :parameters (?c - car)
      :precondition (and (parked ?c wash-bay)) :effect (and (washed ?c)))
    (:action refuel :parameters (?c - car)
      :precondition (and (parked ?c forecourt)) :effect (and (refuelled ?c)))
    (:action repair :parameters (?c - car)
      :precondition (and (parked ?c workshop) (damaged ?c)) :effect (and (not (damaged ?c))))
    (:action sign-contract :parameters (?u - customer)
      :precondition (and ) :effect (and (signed ?u)))
    (:action pay-deposit :parameters (?u - customer)
      :precondition (and ) :effect (and (paid-deposit ?u)))
    (:action hand-over :parameters (?c - car ?u - customer)
      :precondition (and (parked ?c forecourt) (gate-open)) :effect (and (rented-to ?c ?u) (not (parked ?c forecourt))))
    (:action take-back :parameters (?c - car ?u - customer)
      :precondition (and (rented-to ?c ?u) (gate-open)) :effect (and (parked ?c forecourt) (not (rented-to ?c ?u)) (not (washed ?c)) (not (refuelled ?c))))
    (:action open-gate :parameters ()
      :precondition (and (not (gate-open))) :effect (and (gate-open)))
    (:action close-gate :parameters ()
      :precondition (and (gate-open)) :effect (and (not (gate-open))))
    (:action phone :parameters (?u - customer)
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain car-rental)
    (:objects fiat volvo minibus - car ms-tanaka mr-boyle - customer)
    (:init (parked fiat back-lot) (parked volvo back-lot) (parked minibus forecourt) (damaged volvo))
    (:goal (and (rented-to fiat ms-tanaka) (rented-to minibus mr-boyle))))
cases:
  "It would be great if Ms Tanaka could have the Volvo.": "FINAL (rented-to(volvo,ms-tanaka)) ;; F (rented-to(volvo,ms-tanaka))"
  "Mr Boyle rents the minibus.": "FINAL (rented-to(minibus,mr-boyle)) ;; F (rented-to(minibus,mr-boyle))"
  "Please see to it that the Fiat is clean and refuelled at the end.": "FINAL (washed(fiat) & refuelled(fiat))"
  "The Volvo must no longer be damaged when we finish.": "FINAL !damaged(volvo)"
  "Repair the Volvo.": "FINAL (!damaged(volvo)) ;; F (!damaged(volvo)) ;; F @repair(volvo)"
  "The minibus is too tall, so it must never enter the wash bay.": "G !parked(minibus,wash-bay)"
  "I'd rather the gate stayed shut.": "G !gate-open"
  "The Fiat should spend some time in the workshop.": "F parked(fiat,workshop)"
  "Mr Boyle has to sign before he is given the minibus.": "!(rented-to(minibus,mr-boyle)) U (signed(mr-boyle)) ;; !(rented-to(minibus,mr-boyle)) W (signed(mr-boyle)) ;; !(rented-to(minibus,mr-boyle)) U ((signed(mr-boyle)) & !(rented-to(minibus,mr-boyle))) ;; (!(rented-to(minibus,mr-boyle)) U (signed(mr-boyle))) & F (rented-to(minibus,mr-boyle))"
  "Ms Tanaka gets no car until she's paid her deposit.": "!((rented-to(fiat,ms-tanaka) | rented-to(volvo,ms-tanaka) | rented-to(minibus,ms-tanaka))) W (paid-deposit(ms-tanaka)) ;; !((rented-to(fiat,ms-tanaka) | rented-to(volvo,ms-tanaka) | rented-to(minibus,ms-tanaka))) U (paid-deposit(ms-tanaka))"
  "After the Fiat has been in the wash bay, it goes to the forecourt.": "G ((parked(fiat,wash-bay)) -> F (parked(fiat,forecourt))) ;; G ((parked(fiat,wash-bay)) -> X F (parked(fiat,forecourt))) ;; F ((parked(fiat,wash-bay)) & F (parked(fiat,forecourt))) ;; F ((parked(fiat,wash-bay)) & X F (parked(fiat,forecourt))) ;; (!(parked(fiat,forecourt)) U (parked(fiat,wash-bay))) & F (parked(fiat,forecourt))"
  "We never rent out the Volvo while it is damaged.": "G !((rented-to(volvo,ms-tanaka) | rented-to(volvo,mr-boyle)) & damaged(volvo))"
  "There's only space for one car at a time in the workshop.": "G !((parked(fiat,workshop) & parked(volvo,workshop)) | (parked(fiat,workshop) & parked(minibus,workshop)) | (parked(volvo,workshop) & parked(minibus,workshop)))"
  "Give Mr Boyle the Fiat or the Volvo.": "FINAL ((rented-to(fiat,mr-boyle) | rented-to(volvo,mr-boyle))) ;; F ((rented-to(fiat,mr-boyle) | rented-to(volvo,mr-boyle)))"
  "Each time the gate opens, it should be closed again afterwards.": "G ((gate-open) -> F (!gate-open)) ;; G ((gate-open) -> X F (!gate-open)) ;; G ((@open-gate) -> F (@close-gate)) ;; G ((@open-gate) -> X F (@close-gate))"
  "Don't open the gate more than twice.": "!F (gate-open & F (!gate-open & F (gate-open & F (!gate-open & F gate-open)))) ;; !F (@open-gate & X F (@open-gate & X F @open-gate))"
  "Could somebody ring Ms Tanaka?": "F @phone(ms-tanaka)"
  "Phone Mr Boyle once and only once.": "F @phone(mr-boyle) & !F (@phone(mr-boyle) & X F @phone(mr-boyle))"
  "The Volvo is moved fewer than three times.": "!F (@move(volvo,*,*) & X F (@move(volvo,*,*) & X F @move(volvo,*,*)))"
  "No cars left in the back lot at the end.": "FINAL !(parked(fiat,back-lot) | parked(volvo,back-lot) | parked(minibus,back-lot))"
  "Both customers sign their contracts.": "FINAL ((signed(ms-tanaka) & signed(mr-boyle))) ;; F ((signed(ms-tanaka) & signed(mr-boyle)))"
  "Wash every car apart from the minibus.": "FINAL ((washed(fiat) & washed(volvo))) ;; F ((washed(fiat) & washed(volvo))) ;; F washed(fiat) & F washed(volvo) ;; F washed(fiat) & F washed(volvo) & G !washed(minibus) ;; FINAL ((washed(fiat) & washed(volvo)) & !washed(minibus))"
  "The Fiat is rented to Ms Tanaka and later taken back from her.": "F ((rented-to(fiat,ms-tanaka)) & F (@take-back(fiat,ms-tanaka))) ;; F ((rented-to(fiat,ms-tanaka)) & X F (@take-back(fiat,ms-tanaka))) ;; (!(@take-back(fiat,ms-tanaka)) U (rented-to(fiat,ms-tanaka))) & F (@take-back(fiat,ms-tanaka)) ;; F (rented-to(fiat,ms-tanaka) & F !rented-to(fiat,ms-tanaka))"
  "Never move the minibus from the forecourt to the back lot.": "G !@move(minibus,forecourt,back-lot)"
  "Offer Mr Boyle a ten percent discount.":
  "Fit a child seat in the Fiat.":
  "Ms Tanaka rents the Tesla.":
  "The Volvo is back on Tuesday.":
