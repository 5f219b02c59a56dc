domain: |
  (define (domain fire-rescue) (:types unit building civilian)
    (:predicates (unit-at ?u - unit ?b - building) (on-fire ?b - building) (evacuated ?b - building) (trapped ?c - civilian ?b - building)
      (safe ?c - civilian) (has-water ?u - unit) (searched ?b - building) (road-blocked ?b - building) (transporting ?u - unit ?c - civilian))
    (:action travel :parameters (?u - unit ?a ?b - building) :precondition (unit-at ?u ?a) :effect (and (not (unit-at ?u ?a)) (unit-at ?u ?b)))
    (:action extinguish :parameters (?u - unit ?b - building) :precondition (and (unit-at ?u ?b) (has-water ?u)) :effect (and (not (on-fire ?b)) (not (has-water ?u))))
    (:action refill :parameters (?u - unit) :effect (has-water ?u)) (:action search :parameters (?u - unit ?b - building) :precondition (unit-at ?u ?b) :effect (searched ?b))
    (:action evacuate :parameters (?b - building) :effect (evacuated ?b)) (:action clear-road :parameters (?b - building) :effect (not (road-blocked ?b)))
    (:action free :parameters (?u - unit ?c - civilian ?b - building) :precondition (and (unit-at ?u ?b) (trapped ?c ?b)) :effect (and (not (trapped ?c ?b)) (transporting ?u ?c)))
    (:action admit :parameters (?u - unit ?c - civilian) :precondition (transporting ?u ?c) :effect (and (safe ?c) (not (transporting ?u ?c)))))
problem: |
  (define (problem p) (:domain fire-rescue) (:objects engine1 engine2 ambulance - unit station mill hotel school - building ada boris - civilian)
    (:init (unit-at engine1 station) (unit-at engine2 station) (unit-at ambulance station) (on-fire mill) (on-fire hotel) (trapped ada mill) (trapped boris hotel)
      (has-water engine1) (road-blocked school)) (:goal (safe ada)))
cases:
  Ada is safe in the end.: FINAL safe(ada)
  The fire at the mill is put out.: F !on-fire(mill) ;; FINAL !on-fire(mill)
  Nothing is burning at the end.: FINAL !(on-fire(mill) | on-fire(hotel)) ;; FINAL !(on-fire(mill) | on-fire(hotel) | on-fire(station) | on-fire(school))
  The hotel is no longer on fire when we finish.: FINAL !on-fire(hotel)
  Evacuate the school.: F evacuated(school)
  Nobody remains trapped at the end.: FINAL !(trapped(ada,mill) | trapped(boris,hotel))
  The ambulance never goes to a building that is on fire.: G !(unit-at(ambulance,mill) & on-fire(mill)) & G !(unit-at(ambulance,hotel) & on-fire(hotel))
  Engine 2 stays at the station the whole time.: G unit-at(engine2,station)
  Search the hotel before the mill.: "!searched(mill) U searched(hotel)"
  Engine 1 refills at most once.: "!F (@refill(engine1) & X F @refill(engine1))"
  Engine1 always has water.: G has-water(engine1)
  Boris is transported by the ambulance.: F transporting(ambulance,boris)
  The road to the school gets cleared.: F !road-blocked(school) ;; FINAL !road-blocked(school)
  Both engines are back at the station afterwards.: FINAL (unit-at(engine1,station) & unit-at(engine2,station))
  Ada is brought to safety before Boris.: "!safe(boris) U safe(ada)"
  Whenever engine 1 runs out of water it has to refill later.: G (!has-water(engine1) -> F has-water(engine1))
  There's always at least one unit at the station.: G (unit-at(engine1,station) | unit-at(engine2,station) | unit-at(ambulance,station))
  The ambulance doesn't go to the mill until the fire there is extinguished.: "!unit-at(ambulance,mill) W !on-fire(mill)"
  Everyone gets out safely.: F safe(ada) & F safe(boris)
  Engine 2 extinguishes the hotel.: F @extinguish(engine2,hotel)
  The mill doesn't collapse.:
  The police arrive at the hotel.:
  Ada calls her family.:
