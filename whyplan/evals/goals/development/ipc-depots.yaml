domain: |
  (define (domain depot) (:requirements :typing) (:types place locatable - object truck hoist surface - locatable pallet crate - surface)
   (:predicates (at ?x - locatable ?y - place) (on ?x - crate ?y - surface) (in ?x - crate ?y - truck) (lifting ?x - hoist ?y - crate) (available ?x - hoist) (clear ?x - surface))
   (:action drive :parameters (?x - truck ?y ?z - place) :precondition (at ?x ?y) :effect (and (not (at ?x ?y)) (at ?x ?z)))
   (:action lift :parameters (?x - hoist ?y - crate ?z - surface ?p - place) :precondition (and (at ?x ?p) (available ?x) (at ?y ?p) (on ?y ?z) (clear ?y)) :effect (and (not (at ?y ?p)) (lifting ?x ?y) (not (clear ?y)) (not (available ?x)) (clear ?z) (not (on ?y ?z))))
   (:action drop :parameters (?x - hoist ?y - crate ?z - surface ?p - place) :precondition (and (at ?x ?p) (at ?z ?p) (clear ?z) (lifting ?x ?y)) :effect (and (available ?x) (not (lifting ?x ?y)) (at ?y ?p) (not (clear ?z)) (clear ?y) (on ?y ?z)))
   (:action load :parameters (?x - hoist ?y - crate ?z - truck ?p - place) :precondition (and (at ?x ?p) (at ?z ?p) (lifting ?x ?y)) :effect (and (not (lifting ?x ?y)) (in ?y ?z) (available ?x)))
   (:action unload :parameters (?x - hoist ?y - crate ?z - truck ?p - place) :precondition (and (at ?x ?p) (at ?z ?p) (available ?x) (in ?y ?z)) :effect (and (not (in ?y ?z)) (not (available ?x)) (lifting ?x ?y))))
problem: |
  (define (problem d1) (:domain depot) (:objects depot0 distributor0 distributor1 - place truck0 truck1 - truck pallet0 pallet1 pallet2 - pallet crate0 crate1 crate2 - crate hoist0 hoist1 hoist2 - hoist)
   (:init (at pallet0 depot0) (at pallet1 distributor0) (at pallet2 distributor1) (at truck0 depot0) (at truck1 distributor0) (at hoist0 depot0) (at hoist1 distributor0) (at hoist2 distributor1) (available hoist0) (available hoist1) (available hoist2)
    (at crate0 depot0) (on crate0 pallet0) (at crate1 depot0) (on crate1 crate0) (clear crate1) (at crate2 distributor0) (on crate2 pallet1) (clear crate2) (clear pallet2)) (:goal (on crate0 pallet2)))
cases:
  crate0 sits on pallet2 in the final state: FINAL on(crate0,pallet2)
  Truck 1 must never enter depot 0.: G !at(truck1,depot0)
  Eventually crate 2 is stacked on top of crate 1.: F on(crate2,crate1) ;; FINAL on(crate2,crate1)
  hoist2 is available throughout: G available(hoist2)
  crate0 and crate1 must not ride in truck0 simultaneously: G !(in(crate0,truck0) & in(crate1,truck0))
  Truck0 reaches distributor1 strictly before truck1 does.: (!(at(truck1,distributor1)) U (at(truck0,distributor1))) ;; (!(at(truck1,distributor1)) U (at(truck0,distributor1))) & F (at(truck1,distributor1)) ;; !(at(truck1,distributor1)) U ((at(truck0,distributor1)) & !(at(truck1,distributor1)))
  No more than three drive actions in total.: '!F (@drive & X F (@drive & X F (@drive & X F @drive)))'
  Every crate that goes into truck1 comes out again.: ((G (in(crate0,truck1) -> F !in(crate0,truck1))) & (G (in(crate1,truck1) -> F !in(crate1,truck1))) & (G (in(crate2,truck1) -> F !in(crate2,truck1)))) ;; ((G (in(crate0,truck1) -> F @unload(*,crate0,truck1,*))) & (G (in(crate1,truck1) -> F @unload(*,crate1,truck1,*))) & (G (in(crate2,truck1) -> F @unload(*,crate2,truck1,*))))
  hoist1 doesn't touch crate0: G !lifting(hoist1,crate0) ;; G !@lift(hoist1,crate0,*,*)
  At termination both trucks are empty.: FINAL ((!in(crate0,truck0) & !in(crate0,truck1)) & (!in(crate1,truck0) & !in(crate1,truck1)) & (!in(crate2,truck0) & !in(crate2,truck1)))
  Leave crate2 on pallet1.: G on(crate2,pallet1) ;; FINAL on(crate2,pallet1)
  truck0 waits at depot0 until crate1 is in it: at(truck0,depot0) U in(crate1,truck0) ;; at(truck0,depot0) W in(crate1,truck0)
  Forbid driving from distributor0 directly to distributor1.: G !@drive(*,distributor0,distributor1)
  pallet0 is clear at some stage: F clear(pallet0)
  Use either truck for crate1.: F (in(crate1,truck0) | in(crate1,truck1))
  The two trucks are never at the same place.: G ((!(at(truck0,depot0) & at(truck1,depot0))) & (!(at(truck0,distributor0) & at(truck1,distributor0))) & (!(at(truck0,distributor1) & at(truck1,distributor1))))
  crate1 ends on pallet1, crate2 on pallet0.: FINAL (on(crate1,pallet1) & on(crate2,pallet0))
  Truck1 visits distributor1 and subsequently depot0.: F (at(truck1,distributor1) & F at(truck1,depot0))
  Nothing is ever put on pallet2.: G ((!on(crate0,pallet2)) & (!on(crate1,pallet2)) & (!on(crate2,pallet2))) ;; G !@drop(*,*,pallet2,*) ;; G clear(pallet2)
  truck0 is at depot0 whenever hoist0 is lifting crate0: G (lifting(hoist0,crate0) -> at(truck0,depot0))
  Load crate2 exactly once.: (F @load(*,crate2,*,*) & !F (@load(*,crate2,*,*) & X F @load(*,crate2,*,*)))
  At least one truck finishes at distributor1.: FINAL (at(truck0,distributor1) | at(truck1,distributor1))
  crate5 is on pallet0 at the end: null
  Minimise the distance driven.: null
  truck0 is refuelled at depot0: null
  The heaviest crate goes at the bottom.: null
