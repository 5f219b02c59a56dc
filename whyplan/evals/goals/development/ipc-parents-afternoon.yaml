# Model-written and model-labelled.
domain: |
  (define (domain ipc-parents-afternoon) (:requirements :strips :typing :negative-preconditions)
    (:types person place activity vehicle - object parent child - person)
    (:predicates (at ?x - person ?y - place) (car-at ?x - vehicle ?y - place) (in ?x - person ?y - vehicle) (done ?x - activity) (held-at ?x - activity ?y - place) (for ?x - activity ?y - person))
    (:action get-in :parameters (?p - person ?v - vehicle ?l - place)
      :precondition (and (at ?p ?l) (car-at ?v ?l)) :effect (and (in ?p ?v) (not (at ?p ?l))))
    (:action get-out :parameters (?p - person ?v - vehicle ?l - place)
      :precondition (and (in ?p ?v) (car-at ?v ?l)) :effect (and (at ?p ?l) (not (in ?p ?v))))
    (:action drive :parameters (?p - parent ?v - vehicle ?from - place ?to - place)
      :precondition (and (in ?p ?v) (car-at ?v ?from)) :effect (and (car-at ?v ?to) (not (car-at ?v ?from))))
    (:action do :parameters (?p - person ?a - activity ?l - place)
      :precondition (and (at ?p ?l) (held-at ?a ?l) (for ?a ?p)) :effect (and (done ?a))))
problem: |
  (define (problem one) (:domain ipc-parents-afternoon)
    (:objects mum - parent leo nina - child car - vehicle home school pool supermarket music-school - place swimming shopping piano-lesson homework cooking - activity)
    (:init (at mum home) (at leo school) (at nina school) (car-at car home) (held-at swimming pool) (held-at shopping supermarket) (held-at piano-lesson music-school) (held-at homework home) (held-at cooking home) (for swimming leo) (for shopping mum) (for piano-lesson nina) (for homework leo) (for cooking mum))
    (:goal (and (done swimming) (done shopping) (at leo home) (at nina home))))
cases:
  "Leo gets to go swimming.": "FINAL (done(swimming)) ;; F (done(swimming)) ;; F @do(leo,swimming,*)"
  "I want the shopping out of the way.": "FINAL (done(shopping)) ;; F (done(shopping))"
  "Nina shouldn't miss her piano lesson.": "FINAL (done(piano-lesson)) ;; F (done(piano-lesson)) ;; F @do(nina,piano-lesson,*)"
  "Skip the cooking.": "G !done(cooking)"
  "Both children are home at the end.": "FINAL (at(leo,home) & at(nina,home))"
  "Everybody ends up at home.": "FINAL (at(mum,home) & at(leo,home) & at(nina,home))"
  "Take Nina to the music school.": "FINAL (at(nina,music-school)) ;; F (at(nina,music-school))"
  "Pick Leo up from school.": "F @get-in(leo,*,school) ;; F in(leo,car) ;; F (in(leo,car) & car-at(car,school))"
  "Leo never sets foot in the supermarket.": "G !at(leo,supermarket)"
  "Homework before swimming.": "!(done(swimming)) U (done(homework)) ;; !(done(swimming)) W (done(homework)) ;; !(done(swimming)) U ((done(homework)) & !(done(swimming))) ;; (!(done(swimming)) U (done(homework))) & F (done(swimming))"
  "The cooking is done after the shopping.": "!(done(cooking)) U (done(shopping)) ;; !(done(cooking)) W (done(shopping)) ;; !(done(cooking)) U ((done(shopping)) & !(done(cooking))) ;; (!(done(cooking)) U (done(shopping))) & F (done(cooking))"
  "Nina stays at school until the shopping is finished.": "!(!at(nina,school)) W (done(shopping)) ;; !(!at(nina,school)) U (done(shopping))"
  "Leo and Nina are never in the car at the same time.": "G !(in(leo,car) & in(nina,car))"
  "We do swimming or the piano lesson, one is enough.": "F (done(swimming) | done(piano-lesson))"
  "Not both shopping and cooking.": "!(F done(shopping) & F done(cooking))"
  "If Leo is dropped off at the pool, he must be brought home afterwards.": "G ((at(leo,pool)) -> F (at(leo,home))) ;; G ((at(leo,pool)) -> X F (at(leo,home))) ;; F at(leo,pool) -> FINAL at(leo,home)"
  "Mum drives at most four times.": "!F (@drive(mum,*,*,*) & X F (@drive(mum,*,*,*) & X F (@drive(mum,*,*,*) & X F (@drive(mum,*,*,*) & X F @drive(mum,*,*,*)))))"
  "The car goes to the school only once.": "!F (car-at(car,school) & F (!car-at(car,school) & F car-at(car,school))) ;; F car-at(car,school) & !F (car-at(car,school) & F (!car-at(car,school) & F car-at(car,school)))"
  "Nina is never at home unless Mum is there too.": "G (at(nina,home) -> at(mum,home))"
  "Don't drive straight from the pool to the supermarket.": "G !@drive(*,*,pool,supermarket)"
  "all activites get done": "FINAL ((done(swimming) & done(shopping) & done(piano-lesson) & done(homework) & done(cooking))) ;; F ((done(swimming) & done(shopping) & done(piano-lesson) & done(homework) & done(cooking)))"
  "Leo gets home before Nina does.": "!(at(nina,home)) U (at(leo,home)) ;; !(at(nina,home)) W (at(leo,home)) ;; !(at(nina,home)) U ((at(leo,home)) & !(at(nina,home))) ;; (!(at(nina,home)) U (at(leo,home))) & F (at(nina,home))"
  "Get the shopping done without Nina ever being in the car.": "F done(shopping) & G !in(nina,car) ;; !in(nina,car) U done(shopping)"
  "The car is back home in the end and nobody is still in it.": "FINAL (car-at(car,home) & !(in(mum,car) | in(leo,car) | in(nina,car)))"
  "Dad picks up Nina.":
  "Leo is at the pool by half past four.":
  "Nina goes to ballet.":
  "Mum should feel less rushed.":
