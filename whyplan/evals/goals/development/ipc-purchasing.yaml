domain: |
  (define (domain market-trader) (:requirements :strips :typing) (:types goods truck place level)
   (:predicates (at ?t - truck ?p - place) (stored ?g - goods ?l - level) (loaded ?g - goods ?t - truck) (bought ?g - goods ?p - place) (next ?a ?b - level))
   (:action drive :parameters (?t - truck ?from ?to - place) :precondition (at ?t ?from) :effect (and (not (at ?t ?from)) (at ?t ?to)))
   (:action buy :parameters (?t - truck ?g - goods ?p - place) :precondition (at ?t ?p) :effect (and (bought ?g ?p) (loaded ?g ?t)))
   (:action unload :parameters (?g - goods ?t - truck ?a ?b - level) :precondition (and (loaded ?g ?t) (stored ?g ?a) (next ?a ?b)) :effect (and (not (loaded ?g ?t)) (not (stored ?g ?a)) (stored ?g ?b))))
problem: |
  (define (problem t) (:domain market-trader) (:objects rice flour sugar - goods truck1 truck2 - truck depot market1 market2 market3 - place level0 level1 level2 level3 - level)
   (:init (at truck1 depot) (at truck2 depot) (stored rice level0) (stored flour level0) (stored sugar level1) (next level0 level1) (next level1 level2) (next level2 level3)) (:goal (stored rice level1)))
cases:
  Rice is stored at level 2 in the end.: FINAL stored(rice,level2)
  We end with at least level 2 of flour stored.: FINAL (stored(flour,level2) | stored(flour,level3))
  Buy sugar at market 3.: F bought(sugar,market3)
  Nothing is bought at market 2.: G ((!bought(rice,market2)) & (!bought(flour,market2)) & (!bought(sugar,market2))) ;; G !@buy(*,*,market2)
  Purchase the flour from market1 or market3.: F (bought(flour,market1) | bought(flour,market3))
  Truck 2 isn't driven.: G !@drive(truck2,*,*) ;; G at(truck2,depot)
  Truck1 visits market1, market2 and market3.: ((F at(truck1,market1)) & (F at(truck1,market2)) & (F at(truck1,market3)))
  Rice and sugar are never loaded on truck1 at the same time.: G !(loaded(rice,truck1) & loaded(sugar,truck1))
  The stored sugar never goes above level 2.: G !stored(sugar,level3) ;; G (stored(sugar,level0) | stored(sugar,level1) | stored(sugar,level2))
  Truck 1 gets to market 2 sooner than truck 2.: (!(at(truck2,market2)) U (at(truck1,market2))) ;; (!(at(truck2,market2)) U (at(truck1,market2))) & F (at(truck2,market2)) ;; !(at(truck2,market2)) U ((at(truck1,market2)) & !(at(truck2,market2)))
  Buy rice twice or more.: F (@buy(*,rice,*) & X F @buy(*,rice,*))
  After every visit to market1, truck2 returns to the depot.: G (at(truck2,market1) -> F at(truck2,depot))
  No truck ends at market3.: FINAL (!at(truck1,market3) & !at(truck2,market3))
  Fewer than three purchases are made.: '!F (@buy & X F (@buy & X F @buy))'
  Flour is never loaded on truck 2.: G !loaded(flour,truck2)
  Truck1 goes to market1 without first going to market2.: '!at(truck1,market2) U at(truck1,market1)'
  We don't buy sugar anywhere.: G !@buy(*,sugar,*) ;; G ((!bought(sugar,depot)) & (!bought(sugar,market1)) & (!bought(sugar,market2)) & (!bought(sugar,market3)))
  Rice isn't bought at both market1 and market2.: '!(F bought(rice,market1) & F bought(rice,market2))'
  Truck 2 avoids market 1 as well as market 3.: G (!at(truck2,market1) & !at(truck2,market3))
  Rice is bought at the lowest price.: null
  Sell the sugar at market 1.: null
  Buy coffee at market 2.: null
