domain: |
  (define (domain tidybot) (:requirements :strips :typing) (:types room thing hand)
   (:predicates (at-robby ?r - room) (at ?t - thing ?r - room) (carry ?t - thing ?h - hand) (free ?h - hand) (vacuumed ?r - room) (charged))
   (:action move :parameters (?from ?to - room) :precondition (at-robby ?from) :effect (and (at-robby ?to) (not (at-robby ?from))))
   (:action pick :parameters (?t - thing ?r - room ?h - hand) :precondition (and (at ?t ?r) (at-robby ?r) (free ?h)) :effect (and (carry ?t ?h) (not (at ?t ?r)) (not (free ?h))))
   (:action drop :parameters (?t - thing ?r - room ?h - hand) :precondition (and (carry ?t ?h) (at-robby ?r)) :effect (and (at ?t ?r) (free ?h) (not (carry ?t ?h))))
   (:action vacuum :parameters (?r - room) :precondition (and (at-robby ?r) (charged)) :effect (and (vacuumed ?r) (not (charged))))
   (:action recharge :parameters () :effect (charged)))
problem: |
  (define (problem t) (:domain tidybot) (:objects kitchen lounge bedroom nursery hall - room mug teddy vase slippers - thing left right - hand)
   (:init (at-robby hall) (free left) (free right) (at mug bedroom) (at teddy lounge) (at vase lounge) (at slippers kitchen)) (:goal (at mug kitchen)))
cases:
  the mug belongs in the kitchen, thats where it should end up: FINAL at(mug,kitchen)
  stay out of the nursery: G !at-robby(nursery)
  hoover the lounge: F vacuumed(lounge)
  dont ever pick up the vase: G !@pick(vase,*,*) ;; G !(carry(vase,left) | carry(vase,right))
  Robby finishes in the hall with both hands free: FINAL (at-robby(hall) & free(left) & free(right))
  bring the slippers to the bedroom: F at(slippers,bedroom) ;; FINAL at(slippers,bedroom)
  vacuum the kitchen before you do the hall: (!(vacuumed(hall)) U (vacuumed(kitchen))) ;; (!(vacuumed(hall)) U (vacuumed(kitchen))) & F (vacuumed(hall)) ;; !(vacuumed(hall)) U ((vacuumed(kitchen)) & !(vacuumed(hall)))
  teddy should be in the nursery when your done: FINAL at(teddy,nursery)
  keep one hand free at all times: G (free(left) | free(right))
  recharge 3 times max: '!F (@recharge & X F (@recharge & X F (@recharge & X F @recharge))) ;; !F (charged & F (!charged & F (charged & F (!charged & F (charged & F (!charged & F charged))))))'
  every room apart from the nursery gets vacuumed: ((F vacuumed(kitchen)) & (F vacuumed(lounge)) & (F vacuumed(bedroom)) & (F vacuumed(hall))) ;; ((F vacuumed(kitchen)) & (F vacuumed(lounge)) & (F vacuumed(bedroom)) & (F vacuumed(hall))) & G !vacuumed(nursery)
  if you go in the bedroom, go to the kitchen afterwards: G (at-robby(bedroom) -> F at-robby(kitchen))
  dont use the left hand: G free(left) ;; G !@pick(*,*,left) ;; G ((!carry(mug,left)) & (!carry(teddy,left)) & (!carry(vase,left)) & (!carry(slippers,left)))
  the vase stays in the lounge: G at(vase,lounge)
  no vacuuming the bedroom till the mug is in the kitchen: '!vacuumed(bedroom) W at(mug,kitchen)'
  nothing gets dropped in the hall: G !@drop(*,hall,*) ;; G ((!at(mug,hall)) & (!at(teddy,hall)) & (!at(vase,hall)) & (!at(slippers,hall)))
  robot is fully charged at the end: FINAL charged
  never go from the kitchen to the nursery: G !@move(kitchen,nursery)
  carry the teddy in the right hand at some point: F carry(teddy,right)
  go into the lounge only once: (F at-robby(lounge) & !F (at-robby(lounge) & F (!at-robby(lounge) & F at-robby(lounge)))) ;; !F (at-robby(lounge) & F (!at-robby(lounge) & F at-robby(lounge))) ;; !F (@move(*,lounge) & X F @move(*,lounge)) ;; (F @move(*,lounge) & !F (@move(*,lounge) & X F @move(*,lounge)))
  the mug and the slippers are never in the kitchen together: G !(at(mug,kitchen) & at(slippers,kitchen))
  get the teddy out of the lounge: F !at(teddy,lounge) ;; FINAL !at(teddy,lounge)
  wash the mug: null
  vacuum the bathroom: null
  be quiet near the nursery: null
  put the remote in the lounge: null
