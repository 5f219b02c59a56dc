# Model-written and model-labelled.
domain: |
  (define (domain fishing-boat) (:requirements :strips :typing :negative-preconditions)
    (:types boat spot fish)
    (:predicates (at ?x - boat ?y - spot) (net-out ?x - boat) (aboard ?x - fish ?y - boat) (landed ?x - fish) (sold ?x - fish))
    (:action sail :parameters (?b1 - boat ?s2 - spot ?s3 - spot)
      :precondition (and (at ?b1 ?s2)) :effect (and (at ?b1 ?s3) (not (at ?b1 ?s2))))
    (:action cast-net :parameters (?b1 - boat)
      :precondition (and ) :effect (and (net-out ?b1)))
    (:action haul-net :parameters (?b1 - boat)
      :precondition (and (net-out ?b1)) :effect (and (not (net-out ?b1))))
    (:action catch :parameters (?b1 - boat ?f2 - fish)
      :precondition (and (net-out ?b1)) :effect (and (aboard ?f2 ?b1)))
    (:action land :parameters (?b1 - boat ?f2 - fish)
      :precondition (and (aboard ?f2 ?b1)) :effect (and (landed ?f2) (not (aboard ?f2 ?b1))))
    (:action sell :parameters (?f1 - fish)
      :precondition (and (landed ?f1)) :effect (and (sold ?f1)))
    (:action refuel :parameters (?b1 - boat)
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain fishing-boat)
    (:objects osprey marigold - boat harbour north-bank reef - spot cod haddock - fish)
    (:init (at osprey harbour) (at marigold harbour))
    (:goal (and (sold cod))))
cases:
  "I want both boats home in the harbour when all's said and done.": "FINAL ((at(osprey,harbour)) & (at(marigold,harbour)))"
  "Get that cod sold.": "FINAL (sold(cod)) ;; F (sold(cod))"
  "No nets left out at the finish.": "FINAL ((!net-out(osprey)) & (!net-out(marigold)))"
  "Take Osprey out to the north bank at some point.": "F at(osprey,north-bank)"
  "Marigold's got to catch some haddock.": "F aboard(haddock,marigold) ;; F @catch(marigold,haddock)"
  "Steer Marigold well clear of the reef.": "G !at(marigold,reef)"
  "I'll not have cod aboard the Osprey.": "G !aboard(cod,osprey)"
  "Marigold's staying in harbour, start to finish.": "G at(marigold,harbour)"
  "Osprey never has her net out in the harbour.": "G !(net-out(osprey) & at(osprey,harbour))"
  "Refuel Osprey before she leaves harbour.": "!(!at(osprey,harbour)) U (@refuel(osprey)) ;; !(!at(osprey,harbour)) W (@refuel(osprey)) ;; !(!at(osprey,harbour)) U ((@refuel(osprey)) & !(!at(osprey,harbour))) ;; !(!at(osprey,harbour)) W ((@refuel(osprey)) & !(!at(osprey,harbour))) ;; (!(!at(osprey,harbour)) U (@refuel(osprey))) & F (!at(osprey,harbour)) ;; !(@sail(osprey,harbour,*)) U (@refuel(osprey)) ;; !(@sail(osprey,harbour,*)) W (@refuel(osprey)) ;; !(@sail(osprey,harbour,*)) U ((@refuel(osprey)) & !(@sail(osprey,harbour,*))) ;; !(@sail(osprey,harbour,*)) W ((@refuel(osprey)) & !(@sail(osprey,harbour,*))) ;; (!(@sail(osprey,harbour,*)) U (@refuel(osprey))) & F (@sail(osprey,harbour,*))"
  "The haddock's landed first, the cod after.": "!(landed(cod)) U (landed(haddock)) ;; !(landed(cod)) W (landed(haddock)) ;; !(landed(cod)) U ((landed(haddock)) & !(landed(cod))) ;; !(landed(cod)) W ((landed(haddock)) & !(landed(cod))) ;; (!(landed(cod)) U (landed(haddock))) & F (landed(cod)) ;; F ((landed(haddock)) & F (landed(cod))) ;; F ((landed(haddock)) & X F (landed(cod)))"
  "Osprey does the reef and then the north bank.": "F ((at(osprey,reef)) & F (at(osprey,north-bank))) ;; F ((at(osprey,reef)) & X F (at(osprey,north-bank))) ;; (!(at(osprey,north-bank)) U (at(osprey,reef))) & F (at(osprey,north-bank))"
  "No selling the cod till the haddock's landed.": "!(sold(cod)) W (landed(haddock)) ;; !(sold(cod)) U (landed(haddock))"
  "Marigold sits in the harbour till Osprey's reached the reef.": "(at(marigold,harbour)) U (at(osprey,reef)) ;; (at(marigold,harbour)) W (at(osprey,reef))"
  "I don't want the pair of them on the north bank at the same time.": "G !((at(osprey,north-bank)) & (at(marigold,north-bank)))"
  "Cod and haddock are never aboard Marigold together.": "G !(aboard(cod,marigold) & aboard(haddock,marigold))"
  "Land cod or haddock, either will do.": "FINAL (landed(cod) | landed(haddock)) ;; F (landed(cod) | landed(haddock))"
  "Whenever Osprey casts her net she hauls it in again.": "G ((net-out(osprey)) -> F (!net-out(osprey))) ;; G ((net-out(osprey)) -> X F (!net-out(osprey))) ;; G ((@cast-net(osprey)) -> F (@haul-net(osprey))) ;; G ((@cast-net(osprey)) -> X F (@haul-net(osprey)))"
  "Whatever we land, we sell.": "((G (landed(cod) -> F sold(cod))) & (G (landed(haddock) -> F sold(haddock))))"
  "Two trips to the reef is the limit for Osprey.": "!F ((at(osprey,reef)) & F (!(at(osprey,reef)) & F ((at(osprey,reef)) & F (!(at(osprey,reef)) & F (at(osprey,reef)))))) ;; !F ((@sail(osprey,*,reef)) & X F ((@sail(osprey,*,reef)) & X F (@sail(osprey,*,reef))))"
  "Marigold casts her net three times or more.": "F ((net-out(marigold)) & F (!(net-out(marigold)) & F ((net-out(marigold)) & F (!(net-out(marigold)) & F (net-out(marigold)))))) ;; F ((@cast-net(marigold)) & X F ((@cast-net(marigold)) & X F (@cast-net(marigold))))"
  "Sell the haddock and bring Marigold back to harbour at the end.": "(FINAL (sold(haddock))) & FINAL at(marigold,harbour) ;; (F (sold(haddock))) & FINAL at(marigold,harbour)"
  "No refuelling, and no boat goes to the reef.": "G !@refuel & G ((!at(osprey,reef)) & (!at(marigold,reef)))"
  "Catch some mackerel.":
  "Stay in if there's a gale.":
  "Get a good price for the cod.":
  "Mend Osprey's net.":
