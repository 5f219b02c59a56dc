domain: |
  (define (domain family-day) (:types thing location activity level - object person item - thing)
    (:predicates (car-at ?l - location) (at ?o - thing ?l - location) (in-car ?o - thing) (done ?a - activity)
      (todo ?a - activity) (doing ?a - activity) (activity-info ?p - person ?l - location ?a - activity)
      (time ?t - level) (succ ?a ?b - level))
    (:action drive :parameters (?from ?to - location ?pre ?post - level)
      :precondition (and (car-at ?from) (time ?pre) (succ ?post ?pre))
      :effect (and (not (car-at ?from)) (car-at ?to) (not (time ?pre)) (time ?post)))
    (:action get_in_car :parameters (?o - thing ?l - location) :precondition (and (car-at ?l) (at ?o ?l))
      :effect (and (not (at ?o ?l)) (in-car ?o)))
    (:action get_off_car :parameters (?o - thing ?l - location) :precondition (and (car-at ?l) (in-car ?o))
      :effect (and (at ?o ?l) (not (in-car ?o))))
    (:action start_activity :parameters (?p - person ?l - location ?a - activity)
      :precondition (and (todo ?a) (at ?p ?l) (activity-info ?p ?l ?a)) :effect (and (not (todo ?a)) (doing ?a)))
    (:action end_activity :parameters (?a - activity) :precondition (doing ?a) :effect (and (not (doing ?a)) (done ?a))))
problem: |
  (define (problem p) (:domain family-day)
    (:objects mum ana ben - person groceries violin - item home school pool supermarket music-school - location
      shopping ana-swimming ben-swimming violin-lesson homework a5 - activity level0 level1 level2 level3 - level)
    (:init (car-at home) (at mum home) (at ana school) (at ben school) (at groceries supermarket) (at violin home)
      (time level0) (succ level1 level0) (succ level2 level1) (succ level3 level2)
      (todo shopping) (todo ana-swimming) (todo ben-swimming) (todo violin-lesson) (todo homework) (todo a5)
      (activity-info mum supermarket shopping) (activity-info ana pool ana-swimming) (activity-info mum pool a5)
      (activity-info ben pool ben-swimming) (activity-info ben music-school violin-lesson) (activity-info ana home homework))
    (:goal (done shopping)))
cases:
  The shopping gets done.: F done(shopping)
  Ana ends the day at home.: FINAL at(ana,home)
  Mum goes shopping: F done(shopping)
  Ben attends his violin lesson.: F done(violin-lesson)
  Ana gets to swim: F done(ana-swimming)
  Ben's swimming is skipped.: G !done(ben-swimming)
  homework before shopping please: "!done(shopping) U done(homework)"
  Activity a5 is completed before the homework is started.: "!doing(homework) U done(a5)"
  The car never goes to the pool.: G !car-at(pool)
  Ana and Ben are never in the car together.: G !(in-car(ana) & in-car(ben))
  Everyone is home by the end of the afternoon.: FINAL (at(mum,home) & at(ana,home) & at(ben,home))
  The groceries end up at home.: FINAL at(groceries,home)
  Nobody is left in the car at the end.: FINAL !(in-car(mum) | in-car(ana) | in-car(ben))
  Ben stays at school until the shopping is finished.: at(ben,school) U done(shopping)
  we can't do both the shopping and the violin lesson: "!(F done(shopping) & F done(violin-lesson))"
  If the shopping is done, the groceries must end up at home.: F done(shopping) -> FINAL at(groceries,home)
  The violin is put in the car at some point.: F in-car(violin)
  Do either a5 or the homework, but not both.: (F done(a5) | F done(homework)) & !(F done(a5) & F done(homework))
  could we also fit in the violin lesson?: F done(violin-lesson)
  Ana may only swim after she has done her homework.: "!done(ana-swimming) W done(homework) ;; !doing(ana-swimming) W done(homework)"
  The car is back home in the end.: FINAL car-at(home)
  Drive to the supermarket no more than once.: "!F (car-at(supermarket) & F (!car-at(supermarket) & F car-at(supermarket)))"
  Ben never rides in the car.: G !in-car(ben)
  The shopping and a5 are never in progress at the same time.: G !(doing(shopping) & doing(a5))
  Whenever Ana gets in the car she is eventually dropped off at home.: G (in-car(ana) -> F at(ana,home))
  At least two of shopping, homework and a5 get done.: (F done(shopping) & F done(homework)) | (F done(shopping) & F done(a5)) | (F done(homework) & F done(a5))
  The shopping is done by time 2.: F (done(shopping) & (time(level0) | time(level1) | time(level2)))
  why isn't the homework done: F done(homework)
  Take Ben to the music school.: F at(ben,music-school) ;; FINAL at(ben,music-school)
  a5 must be finished before Mum returns to the supermarket: "!at(mum,supermarket) U done(a5)"
  Ben goes to his piano lesson.:
  Carla ends the day at home.:
  Ana is happy all afternoon.:
  We have pizza for dinner.:
  Ana goes to the cinema.:
  The car is washed.:
