domain: |
  (define (domain warehouse) (:types robot pallet zone order)
    (:predicates (robot-at ?r - robot ?z - zone) (pallet-at ?p - pallet ?z - zone) (carrying ?r - robot ?p - pallet)
      (charged ?r - robot) (scanned ?p - pallet) (wrapped ?p - pallet) (shipped ?o - order) (idle ?r - robot) (lights-on ?z - zone))
    (:action move :parameters (?r - robot ?from ?to - zone) :precondition (robot-at ?r ?from)
      :effect (and (not (robot-at ?r ?from)) (robot-at ?r ?to) (not (charged ?r))))
    (:action lift :parameters (?r - robot ?p - pallet ?z - zone) :precondition (and (idle ?r) (robot-at ?r ?z) (pallet-at ?p ?z))
      :effect (and (not (pallet-at ?p ?z)) (carrying ?r ?p) (not (idle ?r))))
    (:action lower :parameters (?r - robot ?p - pallet ?z - zone) :precondition (and (robot-at ?r ?z) (carrying ?r ?p))
      :effect (and (pallet-at ?p ?z) (not (carrying ?r ?p)) (idle ?r)))
    (:action recharge :parameters (?r - robot) :effect (charged ?r))
    (:action scan :parameters (?r - robot ?p - pallet) :precondition (carrying ?r ?p) :effect (scanned ?p))
    (:action wrap :parameters (?p - pallet) :effect (wrapped ?p)) (:action ship :parameters (?o - order) :effect (shipped ?o))
    (:action toggle-on :parameters (?z - zone) :effect (lights-on ?z)) (:action toggle-off :parameters (?z - zone) :effect (not (lights-on ?z))))
problem: |
  (define (problem p) (:domain warehouse)
    (:objects r1 r2 - robot pallet-a pallet-b pallet-c - pallet loading-dock cold-storage aisle-1 aisle-2 charging-station - zone order-17 order-23 - order)
    (:init (robot-at r1 charging-station) (robot-at r2 aisle-1) (idle r1) (idle r2) (charged r1)
      (pallet-at pallet-a aisle-1) (pallet-at pallet-b aisle-2) (pallet-at pallet-c cold-storage)) (:goal (shipped order-17)))
cases:
  When all is done, pallet A should be sitting on the loading dock.: FINAL pallet-at(pallet-a,loading-dock)
  Robot 2 has no business being in cold storage.: G !robot-at(r2,cold-storage)
  Pallet C must not be taken out of cold storage at any point.: G pallet-at(pallet-c,cold-storage)
  Order 17 ships, and it ships before order 23 does.: "!shipped(order-23) U shipped(order-17)"
  I don't want R1 and R2 in aisle 1 at the same moment.: G !(robot-at(r1,aisle-1) & robot-at(r2,aisle-1))
  There has to be a point where r1 has pallet B.: F carrying(r1,pallet-b)
  Scanning of pallet A has to precede its wrapping.: "!wrapped(pallet-a) U scanned(pallet-a) ;; !wrapped(pallet-a) W scanned(pallet-a)"
  Each time r1 picks up pallet A, it must eventually put it down at the dock.: G (carrying(r1,pallet-a) -> F pallet-at(pallet-a,loading-dock))
  Both robots should be fully charged at the finish.: FINAL (charged(r1) & charged(r2))
  r2 recharges at most twice over the whole plan.: "!F (@recharge(r2) & X F (@recharge(r2) & X F @recharge(r2))) ;; !F (charged(r2) & F (!charged(r2) & F (charged(r2) & F (!charged(r2) & F charged(r2)))))"
  Until pallet B is wrapped, it cannot go to the loading dock.: "!pallet-at(pallet-b,loading-dock) W wrapped(pallet-b)"
  One of the two orders is shipped, but not both of them.: (F shipped(order-17) | F shipped(order-23)) & !(F shipped(order-17) & F shipped(order-23))
  Pallets A and B both wind up in aisle 2.: FINAL (pallet-at(pallet-a,aisle-2) & pallet-at(pallet-b,aisle-2))
  The lights in aisle 2 are on whenever r2 is in there.: G (robot-at(r2,aisle-2) -> lights-on(aisle-2))
  r1 isn't carrying anything at the end: FINAL idle(r1) ;; FINAL !(carrying(r1,pallet-a) | carrying(r1,pallet-b) | carrying(r1,pallet-c))
  At least one robot is idle at all times.: G (idle(r1) | idle(r2))
  Never leave the lights on in cold storage and aisle 1 at the same time.: G !(lights-on(cold-storage) & lights-on(aisle-1))
  r1 has to drop by aisle 1 as well as aisle 2.: F robot-at(r1,aisle-1) & F robot-at(r1,aisle-2)
  If order 23 ships, so does order 17.: F shipped(order-23) -> F shipped(order-17)
  r2 ends where it started.: FINAL robot-at(r2,aisle-1)
  Moving r1 from aisle 1 to aisle 2 is forbidden.: G !@move(r1,aisle-1,aisle-2)
  pallet b gets scanned at some point, and ends up at the dock: F scanned(pallet-b) & FINAL pallet-at(pallet-b,loading-dock)
  Nothing gets shipped until every pallet has been scanned.: "!(shipped(order-17) | shipped(order-23)) W (scanned(pallet-a) & scanned(pallet-b) & scanned(pallet-c))"
  After r1 enters cold storage, its very next move is to the charging station.: G (robot-at(r1,cold-storage) -> X robot-at(r1,charging-station))
  r2 must visit the dock three times or more.: F (robot-at(r2,loading-dock) & F (!robot-at(r2,loading-dock) & F (robot-at(r2,loading-dock) & F (!robot-at(r2,loading-dock) & F robot-at(r2,loading-dock)))))
  Pallet A is handled by r2 only.: G !carrying(r1,pallet-a)
  r1 should be at the charging station at the end, and r2 should never go there.: FINAL robot-at(r1,charging-station) & G !robot-at(r2,charging-station)
  The loading dock is empty of pallets at the end.: FINAL !(pallet-at(pallet-a,loading-dock) | pallet-at(pallet-b,loading-dock) | pallet-at(pallet-c,loading-dock))
  Ship order 17 without ever wrapping pallet C.: F shipped(order-17) & G !wrapped(pallet-c)
  It's fine to ship order 23, just not before order 17.: "!shipped(order-23) W shipped(order-17)"
  Neither pallet A nor pallet B is ever in cold storage.: G !pallet-at(pallet-a,cold-storage) & G !pallet-at(pallet-b,cold-storage)
  Eventually r2 gets to the charging station and stays there.: F G robot-at(r2,charging-station) ;; FINAL robot-at(r2,charging-station)
  Pallet D goes to the dock.:
  The robots never break down.:
  Order 17 is refunded.:
  r1 moves as fast as it can.:
  A forklift takes pallet A to the dock.:
