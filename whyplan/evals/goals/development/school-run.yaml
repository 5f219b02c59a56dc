domain: |
  (define (domain school_run) (:types locatable location activity - object people load - locatable driver - people)
    (:predicates (car-at ?l - location) (at ?o - locatable ?l - location) (in-car ?p - locatable) (free ?p - locatable)
      (activity-info ?p - people ?l - location ?a - activity) (done ?a - activity) (todo ?a - activity) (doing ?a - activity))
    (:action drive :parameters (?d - driver ?l1 ?l2 - location) :precondition (and (car-at ?l1) (at ?d ?l1) (free ?d))
      :effect (and (not (car-at ?l1)) (car-at ?l2) (not (at ?d ?l1)) (at ?d ?l2)))
    (:action get_in_car :parameters (?p - locatable ?l - location) :precondition (and (car-at ?l) (at ?p ?l) (free ?p))
      :effect (and (not (at ?p ?l)) (in-car ?p)))
    (:action get_off_car :parameters (?p - locatable ?l - location) :precondition (and (car-at ?l) (in-car ?p)) :effect (and (not (in-car ?p)) (at ?p ?l)))
    (:action start_activity :parameters (?p - people ?l - location ?a - activity) :precondition (and (todo ?a) (at ?p ?l) (free ?p) (activity-info ?p ?l ?a))
      :effect (and (not (todo ?a)) (doing ?a) (not (free ?p))))
    (:action end_activity :parameters (?p - people ?l - location ?a - activity) :precondition (and (doing ?a) (activity-info ?p ?l ?a))
      :effect (and (not (doing ?a)) (done ?a) (free ?p))))
problem: |
  (define (problem p) (:domain school_run)
    (:objects parent - driver kid1 kid2 alice - people sports_bag cello groceries - load
      home school soccer_field gym grocery_store music_school alices_place - location
      soccer_training cello_lesson workout grocery_shopping coffee_with_alice cooking - activity)
    (:init (car-at home) (at parent home) (at kid1 school) (at kid2 school) (at alice alices_place) (at sports_bag home) (at cello home)
      (at groceries grocery_store) (free parent) (free kid1) (free kid2) (free sports_bag) (free cello) (free groceries)
      (todo soccer_training) (todo cello_lesson) (todo workout) (todo grocery_shopping) (todo coffee_with_alice) (todo cooking)
      (activity-info kid1 soccer_field soccer_training) (activity-info kid2 music_school cello_lesson) (activity-info parent gym workout)
      (activity-info parent grocery_store grocery_shopping) (activity-info parent alices_place coffee_with_alice) (activity-info parent home cooking))
    (:goal (done workout)))
cases:
  Kid 1 makes it to soccer training.: F done(soccer_training) ;; F doing(soccer_training)
  I get my workout in.: F done(workout)
  I want to have coffee with Alice.: F done(coffee_with_alice)
  The parent works out at some point.: F done(workout) ;; F doing(workout)
  Both kids are home at the end of the afternoon.: FINAL (at(kid1,home) & at(kid2,home))
  The children should never be left at the gym.: G !at(kid1,gym) & G !at(kid2,gym) ;; FINAL !(at(kid1,gym) | at(kid2,gym))
  Dinner gets cooked after the grocery shopping is done.: "!done(cooking) U done(grocery_shopping) ;; (!done(cooking) U done(grocery_shopping)) & F done(cooking)"
  The groceries are brought home.: FINAL at(groceries,home)
  The cello should be at the music school before the cello lesson begins.: "!doing(cello_lesson) U at(cello,music_school) ;; !doing(cello_lesson) W at(cello,music_school)"
  I never want to drive to the grocery store.: G !car-at(grocery_store) ;; G !at(parent,grocery_store)
  Can I visit Alice?: F at(parent,alices_place) ;; F done(coffee_with_alice)
  Don't leave the groceries in the car at the end.: FINAL !in-car(groceries)
  The groceries are never in the car during the workout.: G !(in-car(groceries) & doing(workout))
  Kid2 must not be picked up before kid1.: "!in-car(kid2) W in-car(kid1)"
  The sports bag travels in the car at some point.: F in-car(sports_bag)
  Football practice and the cello lesson both take place.: F done(soccer_training) & F done(cello_lesson)
  Either the workout or the coffee happens, never both.: (F done(workout) | F done(coffee_with_alice)) & !(F done(workout) & F done(coffee_with_alice))
  The car visits the school no more than twice.: "!F (car-at(school) & F (!car-at(school) & F (car-at(school) & F (!car-at(school) & F car-at(school)))))"
  After dropping kid1 at the soccer field, the parent goes to the gym.: G (at(kid1,soccer_field) -> F at(parent,gym)) ;; F (at(kid1,soccer_field) & F at(parent,gym))
  Once started, the cooking has to be finished.: G (doing(cooking) -> F done(cooking))
  The parent is never busy while kid2 is in the car.: G !(!free(parent) & in-car(kid2))
  Kid1 stays at school until the parent gets there.: at(kid1,school) U at(parent,school)
  We never go straight from the gym to Alice's place.: G !@drive(*,gym,alices_place)
  The workout doesn't start until soccer training is under way.: "!doing(workout) W doing(soccer_training)"
  At the end, the car is parked at home with nobody in it.: FINAL (car-at(home) & !(in-car(parent) | in-car(kid1) | in-car(kid2) | in-car(alice)))
  No activity is still in progress at the end.: FINAL !(doing(soccer_training) | doing(cello_lesson) | doing(workout) | doing(grocery_shopping) | doing(coffee_with_alice) | doing(cooking))
  The second kid has a cello lesson.: F done(cello_lesson)
  Whenever the cello is in the car, so is kid2.: G (in-car(cello) -> in-car(kid2))
  The parent does the cooking but skips the workout.: F done(cooking) & G !done(workout)
  The workout and soccer training overlap.: F (doing(workout) & doing(soccer_training))
  The workout and soccer training must not overlap.: G !(doing(workout) & doing(soccer_training))
  Kid1 goes swimming.:
  I have coffee with Bob.:
  The kids do their homework.:
  The parent fills up the tank.:
  Kid3 is at home at the end.:
