domain: |
  (define (domain farm) (:types field crop animal vehicle place - object field - place)
    (:predicates (ploughed ?f - field) (planted ?c - crop ?f - field) (watered ?f - field) (harvested ?f - field)
      (vehicle-at ?v - vehicle ?p - place) (grazing ?a - animal ?f - field) (fed ?a - animal) (gate-open) (trailer-attached ?v - vehicle))
    (:functions (diesel ?v - vehicle) (water-level))
    (:action drive :parameters (?v - vehicle ?a ?b - place) :precondition (and (vehicle-at ?v ?a) (>= (diesel ?v) 1))
      :effect (and (not (vehicle-at ?v ?a)) (vehicle-at ?v ?b) (decrease (diesel ?v) 1)))
    (:action refuel :parameters (?v - vehicle) :effect (assign (diesel ?v) 6))
    (:action plough :parameters (?v - vehicle ?f - field) :precondition (vehicle-at ?v ?f) :effect (ploughed ?f))
    (:action sow :parameters (?c - crop ?f - field) :precondition (ploughed ?f) :effect (planted ?c ?f))
    (:action irrigate :parameters (?f - field) :precondition (>= (water-level) 2) :effect (and (watered ?f) (decrease (water-level) 2)))
    (:action harvest :parameters (?f - field) :precondition (watered ?f) :effect (harvested ?f))
    (:action herd :parameters (?a - animal ?x ?y - field) :precondition (and (grazing ?a ?x) (gate-open)) :effect (and (not (grazing ?a ?x)) (grazing ?a ?y)))
    (:action feed :parameters (?a - animal) :effect (fed ?a))
    (:action open-gate :effect (gate-open)) (:action close-gate :effect (not (gate-open)))
    (:action hitch :parameters (?v - vehicle) :effect (trailer-attached ?v)) (:action unhitch :parameters (?v - vehicle) :effect (not (trailer-attached ?v))))
problem: |
  (define (problem p) (:domain farm)
    (:objects north-field south-field meadow - field barn yard - place wheat barley - crop cows sheep - animal tractor pickup - vehicle)
    (:init (vehicle-at tractor barn) (vehicle-at pickup yard) (grazing cows meadow) (grazing sheep south-field)
      (= (diesel tractor) 6) (= (diesel pickup) 4) (= (water-level) 8)) (:goal (harvested north-field)))
cases:
  Get the north field plowed.: F ploughed(north-field)
  I'd like wheat sown in the south field.: F planted(wheat,south-field)
  No barley in the meadow, ever.: G !planted(barley,meadow)
  The tractor needs to be back in the barn by the end of the day.: FINAL vehicle-at(tractor,barn)
  Feed the cows and the sheep.: F fed(cows) & F fed(sheep)
  The cows get fed first thing, before the gate is opened.: "!gate-open U fed(cows)"
  The sheep are kept off the north field.: G !grazing(sheep,north-field)
  The cows and sheep never graze in the same field.: G !((grazing(cows,meadow) & grazing(sheep,meadow)) | (grazing(cows,north-field) & grazing(sheep,north-field)) | (grazing(cows,south-field) & grazing(sheep,south-field)))
  The tractor's diesel must stay above 1.: G diesel(tractor) > 1
  The water level should be no lower than 4 when we're finished.: FINAL water-level >= 4
  The pickup never runs out of fuel.: G diesel(pickup) > 0
  Fill up the tractor at most once.: "!F (@refuel(tractor) & X F @refuel(tractor))"
  Don't harvest the south field unless it's been watered.: "!harvested(south-field) W watered(south-field) ;; F harvested(south-field) -> F watered(south-field)"
  Ploughing the meadow is out of the question.: G !ploughed(meadow)
  The gate is only open while the tractor is in the yard.: G (gate-open -> vehicle-at(tractor,yard))
  Opening the gate is always followed by closing it.: G (gate-open -> F !gate-open)
  The trailer is hooked up to the pickup at the end.: FINAL trailer-attached(pickup)
  The tractor does not enter the meadow while the cows are grazing there.: G !(vehicle-at(tractor,meadow) & grazing(cows,meadow))
  Both the north and south fields are harvested.: F harvested(north-field) & F harvested(south-field)
  Plant either wheat or barley in the north field.: F planted(wheat,north-field) | F planted(barley,north-field)
  At most one field gets irrigated.: "!((F watered(north-field) & F watered(south-field)) | (F watered(north-field) & F watered(meadow)) | (F watered(south-field) & F watered(meadow)))"
  The tractor never goes straight from the barn to the meadow.: G !@drive(tractor,barn,meadow)
  The sheep end up in the meadow, and the gate is shut by then.: FINAL (grazing(sheep,meadow) & !gate-open)
  Once the north field has been planted with wheat, keep the cows out of it.: G (planted(wheat,north-field) -> G !grazing(cows,north-field))
  The pickup stays put.: G vehicle-at(pickup,yard)
  Water the north field right after ploughing it.: G (ploughed(north-field) -> X watered(north-field)) ;; F (ploughed(north-field) & X watered(north-field))
  Whatever else happens, the sheep have to be fed.: F fed(sheep)
  Every field except the meadow gets ploughed.: F ploughed(north-field) & F ploughed(south-field)
  The tractor has exactly 3 diesel at some point.: F diesel(tractor) = 3
  The cows are milked.:
  Plant potatoes in the north field.:
  The east field is harvested.:
  It doesn't rain.:
  Sell the wheat at the market.:
