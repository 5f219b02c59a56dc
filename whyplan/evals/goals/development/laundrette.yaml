# Voice: hurried, lower case, with typos.
domain: |
  (define (domain laundrette) (:types load machine)
    (:predicates (in ?l - load ?m - machine) (washed ?l - load) (dried ?l - load) (ironed ?l - load) (folded ?l - load) (running ?m - machine))
    (:functions (coins))
    (:action put-in :parameters (?l - load ?m - machine) :effect (in ?l ?m)) (:action take-out :parameters (?l - load ?m - machine) :effect (not (in ?l ?m)))
    (:action start :parameters (?m - machine) :precondition (>= (coins) 1) :effect (and (running ?m) (decrease (coins) 1)))
    (:action stop :parameters (?m - machine) :effect (not (running ?m)))
    (:action wash :parameters (?l - load) :effect (washed ?l)) (:action dry :parameters (?l - load) :effect (dried ?l))
    (:action iron :parameters (?l - load) :effect (ironed ?l)) (:action fold :parameters (?l - load) :effect (folded ?l)))
problem: |
  (define (problem p) (:domain laundrette) (:objects shirts towels woollens - load washer1 washer2 dryer - machine) (:init (= (coins) 6)) (:goal (washed shirts)))
cases:
  iron the shrits: F ironed(shirts)
  woollens never go in dryer: G !in(woollens,dryer)
  towels washed then dried: F (washed(towels) & F dried(towels)) ;; (!dried(towels) U washed(towels)) & F dried(towels)
  everything folded by the end: FINAL (folded(shirts) & folded(towels) & folded(woollens))
  dont run both washers at once: G !(running(washer1) & running(washer2))
  at least 2 coins left at the end: FINAL coins >= 2
  shirts and towels never in washer 1 togther: G !(in(shirts,washer1) & in(towels,washer1))
  dryer empty at end: FINAL !(in(shirts,dryer) | in(towels,dryer) | in(woollens,dryer))
  no folding towels until theyre dry: "!folded(towels) W dried(towels)"
  never use washer 2: G !running(washer2) ;; G !(in(shirts,washer2) | in(towels,washer2) | in(woollens,washer2))
  wash shirts befor towels: "!washed(towels) U washed(shirts)"
  start dryer max twice: "!F (@start(dryer) & X F (@start(dryer) & X F @start(dryer))) ;; !F (running(dryer) & F (!running(dryer) & F (running(dryer) & F (!running(dryer) & F running(dryer)))))"
  if shirts get washed they get ironed too: F washed(shirts) -> F ironed(shirts)
  no machine running at the end: FINAL !(running(washer1) | running(washer2) | running(dryer))
  dont iron woolens: G !ironed(woollens)
  wash towels or woollens: F washed(towels) | F washed(woollens)
  shirts in washer2 at some pt: F in(shirts,washer2)
  wash the jeans:
  bleach the towels:
  done by 5pm:
