domain: |
  (define (domain auto-shop) (:types car mechanic bay)
    (:predicates (in-bay ?c - car ?b - bay) (parked-outside ?c - car) (bay-free ?b - bay) (oil-changed ?c - car) (tyres-replaced ?c - car)
      (washed ?c - car) (inspected ?c - car) (working-on ?m - mechanic ?c - car) (returned ?c - car) (raised ?c - car))
    (:action drive-in :parameters (?c - car ?b - bay) :precondition (and (parked-outside ?c) (bay-free ?b))
      :effect (and (in-bay ?c ?b) (not (parked-outside ?c)) (not (bay-free ?b))))
    (:action drive-out :parameters (?c - car ?b - bay) :precondition (in-bay ?c ?b) :effect (and (not (in-bay ?c ?b)) (parked-outside ?c) (bay-free ?b)))
    (:action assign :parameters (?m - mechanic ?c - car) :effect (working-on ?m ?c)) (:action release :parameters (?m - mechanic ?c - car) :effect (not (working-on ?m ?c)))
    (:action change-oil :parameters (?c - car) :effect (oil-changed ?c)) (:action replace-tyres :parameters (?c - car) :effect (tyres-replaced ?c))
    (:action wash :parameters (?c - car) :effect (washed ?c)) (:action inspect :parameters (?m - mechanic ?c - car) :effect (inspected ?c))
    (:action hand-back :parameters (?c - car) :effect (returned ?c))
    (:action raise :parameters (?c - car) :effect (raised ?c)) (:action lower :parameters (?c - car) :effect (not (raised ?c))))
problem: |
  (define (problem p) (:domain auto-shop) (:objects volvo fiat taxi - car bea carlos - mechanic bay1 bay2 - bay)
    (:init (parked-outside volvo) (parked-outside fiat) (parked-outside taxi) (bay-free bay1) (bay-free bay2)) (:goal (washed volvo)))
cases:
  The Volvo gets an oil change.: F oil-changed(volvo)
  Put new tires on the Fiat.: F tyres-replaced(fiat)
  The taxi is returned to its owner.: F returned(taxi)
  Every car gets a wash.: F washed(volvo) & F washed(fiat) & F washed(taxi)
  Bay 2 is kept free throughout.: G bay-free(bay2)
  All cars are parked outside at the end of the day.: FINAL (parked-outside(volvo) & parked-outside(fiat) & parked-outside(taxi))
  The Fiat is never in bay 1.: G !in-bay(fiat,bay1)
  Carlos never works on the taxi.: G !working-on(carlos,taxi)
  Bea and Carlos never work on the Volvo at the same time.: G !(working-on(bea,volvo) & working-on(carlos,volvo))
  The Volvo isn't handed back until it has been inspected.: "!returned(volvo) W inspected(volvo)"
  Change the taxi's oil before washing it.: "!washed(taxi) U oil-changed(taxi)"
  If the Fiat is raised, it has to be lowered again eventually.: G (raised(fiat) -> F !raised(fiat))
  No car is still raised at the end.: FINAL !(raised(volvo) | raised(fiat) | raised(taxi))
  The taxi enters bay 1 at most once.: "!F (in-bay(taxi,bay1) & F (!in-bay(taxi,bay1) & F in-bay(taxi,bay1)))"
  Bea inspects the Fiat.: F @inspect(bea,fiat)
  Either the Volvo or the taxi has its tyres replaced.: F tyres-replaced(volvo) | F tyres-replaced(taxi)
  The Volvo stays outside until bay 1 is occupied.: parked-outside(volvo) U !bay-free(bay1)
  Someone is working on the Fiat whenever it is raised.: G (raised(fiat) -> (working-on(bea,fiat) | working-on(carlos,fiat)))
  At some point both bays are in use.: F (!bay-free(bay1) & !bay-free(bay2))
  We don't wash both the Volvo and the Fiat.: "!(F washed(volvo) & F washed(fiat))"
  The taxi is the first car to be inspected.: "!(inspected(volvo) | inspected(fiat)) U inspected(taxi)"
  Bea works on only one car at a time.: G !((working-on(bea,volvo) & working-on(bea,fiat)) | (working-on(bea,volvo) & working-on(bea,taxi)) | (working-on(bea,fiat) & working-on(bea,taxi)))
  The Fiat's brakes are replaced.:
  The BMW is washed.:
  The Volvo is resprayed.:
  Carlos goes home early.:
