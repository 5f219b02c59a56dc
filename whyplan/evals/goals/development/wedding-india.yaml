domain: |
  (define (domain function-hall) (:requirements :strips :typing) (:types guest venue ceremony vendor)
   (:predicates (guest-at ?g - guest ?v - venue) (decorated ?v - venue) (performed ?c - ceremony) (booked ?x - vendor) (paid ?x - vendor) (garlanded ?g - guest) (music-playing))
   (:action escort :parameters (?g - guest ?from ?to - venue) :precondition (guest-at ?g ?from) :effect (and (not (guest-at ?g ?from)) (guest-at ?g ?to)))
   (:action decorate :parameters (?v - venue) :effect (decorated ?v))
   (:action perform :parameters (?c - ceremony ?v - venue) :precondition (decorated ?v) :effect (performed ?c))
   (:action book :parameters (?x - vendor) :effect (booked ?x)) (:action pay :parameters (?x - vendor) :precondition (booked ?x) :effect (paid ?x))
   (:action garland :parameters (?g - guest) :effect (garlanded ?g))
   (:action start-music :parameters () :effect (music-playing)) (:action stop-music :parameters () :effect (not (music-playing))))
problem: |
  (define (problem w) (:domain function-hall) (:objects dadi uncle-ravi meena - guest hotel lawn temple banquet-hall - venue haldi mehndi sangeet - ceremony caterer florist photographer - vendor)
   (:init (guest-at dadi hotel) (guest-at uncle-ravi hotel) (guest-at meena lawn)) (:goal (performed haldi)))
cases:
  Kindly ensure that the banquet hall is decorated.: F decorated(banquet-hall)
  Mehndi should be performed before sangeet itself.: (!(performed(sangeet)) U (performed(mehndi))) ;; (!(performed(sangeet)) U (performed(mehndi))) & F (performed(sangeet)) ;; !(performed(sangeet)) U ((performed(mehndi)) & !(performed(sangeet)))
  Dadi should be back at the hotel at the end, without fail.: FINAL guest-at(dadi,hotel)
  Music should not be playing while Dadi is at the temple.: G (guest-at(dadi,temple) -> !music-playing)
  All vendors are to be paid.: ((F paid(caterer)) & (F paid(florist)) & (F paid(photographer)))
  Please do not pay the photographer till the sangeet is over.: '!paid(photographer) W performed(sangeet)'
  Uncle Ravi and Meena should not be in the banquet hall at the same time.: G !(guest-at(uncle-ravi,banquet-hall) & guest-at(meena,banquet-hall))
  Haldi is to be performed on the lawn.: F @perform(haldi,lawn)
  Whichever vendor is booked, that vendor must be paid also.: ((G (booked(caterer) -> F paid(caterer))) & (G (booked(florist) -> F paid(florist))) & (G (booked(photographer) -> F paid(photographer))))
  Dadi must not be escorted more than two times.: '!F (@escort(dadi,*,*) & X F (@escort(dadi,*,*) & X F @escort(dadi,*,*)))'
  Either lawn or banquet hall should get decorated.: F decorated(lawn) | F decorated(banquet-hall)
  No need of the florist, do not book.: G !booked(florist)
  Meena will visit the temple at least once.: F guest-at(meena,temple)
  Each and every guest is garlanded.: ((F garlanded(dadi)) & (F garlanded(uncle-ravi)) & (F garlanded(meena)))
  Hire the caterer.: F booked(caterer)
  No ceremony should be held at the hotel.: G !@perform(*,hotel)
  Uncle Ravi is staying put in the hotel until the lawn is decorated.: guest-at(uncle-ravi,hotel) U decorated(lawn) ;; guest-at(uncle-ravi,hotel) W decorated(lawn)
  First haldi, then mehndi, then sangeet.: F (performed(haldi) & F (performed(mehndi) & F performed(sangeet))) ;; (!performed(mehndi) U performed(haldi)) & (!performed(sangeet) U performed(mehndi)) & F performed(sangeet) ;; (!performed(mehndi) U performed(haldi)) & (!performed(sangeet) U performed(mehndi))
  At some time all the guests are together on the lawn.: F ((guest-at(dadi,lawn)) & (guest-at(uncle-ravi,lawn)) & (guest-at(meena,lawn)))
  Music has to be stopped finally.: FINAL !music-playing
  If at all the photographer is booked, then the temple must be decorated.: F booked(photographer) -> F decorated(temple) ;; G (booked(photographer) -> F decorated(temple))
  Minimum two ceremonies are performed.: ((F performed(haldi) & F performed(mehndi)) | (F performed(haldi) & F performed(sangeet)) | (F performed(mehndi) & F performed(sangeet))) ;; F (@perform & X F @perform)
  The food should be pure vegetarian.: null
  Book the DJ also.: null
  Bargain with the florist for a discount.: null
  Dadi should be comfortable throughout.: null
