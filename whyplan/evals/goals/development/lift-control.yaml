domain: |
  (define (domain miconic) (:requirements :strips :typing) (:types passenger floor)
   (:predicates (origin ?p - passenger ?f - floor) (destin ?p - passenger ?f - floor) (boarded ?p - passenger) (served ?p - passenger) (lift-at ?f - floor) (above ?a ?b - floor))
   (:action board :parameters (?f - floor ?p - passenger) :precondition (and (lift-at ?f) (origin ?p ?f)) :effect (boarded ?p))
   (:action depart :parameters (?f - floor ?p - passenger) :precondition (and (lift-at ?f) (destin ?p ?f) (boarded ?p)) :effect (and (not (boarded ?p)) (served ?p)))
   (:action up :parameters (?from ?to - floor) :precondition (and (lift-at ?from) (above ?from ?to)) :effect (and (lift-at ?to) (not (lift-at ?from))))
   (:action down :parameters (?from ?to - floor) :precondition (and (lift-at ?from) (above ?to ?from)) :effect (and (lift-at ?to) (not (lift-at ?from)))))
problem: |
  (define (problem m) (:domain miconic) (:objects p1 p2 p3 - passenger f0 f1 f2 f3 - floor)
   (:init (above f0 f1) (above f0 f2) (above f0 f3) (above f1 f2) (above f1 f3) (above f2 f3) (origin p1 f1) (destin p1 f3) (origin p2 f0) (destin p2 f2) (origin p3 f3) (destin p3 f0) (lift-at f0)) (:goal (served p1)))
cases:
  Passenger 2 shall be served.: F served(p2)
  The lift shall come to rest at floor 0.: FINAL lift-at(f0)
  The elevator shall at no time stop at f2.: G !lift-at(f2)
  p3 is to be served ahead of p1.: (!(served(p1)) U (served(p3))) ;; (!(served(p1)) U (served(p3))) & F (served(p1)) ;; !(served(p1)) U ((served(p3)) & !(served(p1)))
  Passengers p1 and p2 shall not be on board concurrently.: G !(boarded(p1) & boarded(p2))
  Each passenger who boards shall eventually be served.: ((G (boarded(p1) -> F served(p1))) & (G (boarded(p2) -> F served(p2))) & (G (boarded(p3) -> F served(p3))))
  The lift shall not go down more than once.: '!F (@down & X F @down)'
  Serve everybody.: ((F served(p1)) & (F served(p2)) & (F served(p3)))
  Boarding of p1 is prohibited until p2 has been served.: '!boarded(p1) W served(p2)'
  The lift calls at f1, f2 and f3, in that order.: F (lift-at(f1) & F (lift-at(f2) & F lift-at(f3))) ;; (!lift-at(f2) U lift-at(f1)) & (!lift-at(f3) U lift-at(f2)) & F lift-at(f3)
  No passenger remains boarded upon completion.: FINAL ((!boarded(p1)) & (!boarded(p2)) & (!boarded(p3)))
  The lift never goes up from f0 straight to f3.: G !@up(f0,f3)
  Exactly one of p1 and p3 is served.: (F served(p1) | F served(p3)) & !(F served(p1) & F served(p3))
  p2 gets on at some point.: F boarded(p2)
  Floor 3 is visited on at least two separate occasions.: F (lift-at(f3) & F (!lift-at(f3) & F lift-at(f3)))
  So long as p2 is boarded, the lift keeps away from f3.: G (boarded(p2) -> !lift-at(f3))
  Should p3 be served, the lift shall finish at f0.: F served(p3) -> FINAL lift-at(f0)
  The lift visits every floor.: ((F lift-at(f0)) & (F lift-at(f1)) & (F lift-at(f2)) & (F lift-at(f3)))
  p1 is served last.: '!served(p1) U (served(p2) & served(p3)) ;; (!served(p1) U (served(p2) & served(p3))) & F served(p1) ;; G (served(p1) -> (served(p2) & served(p3))) ;; F served(p1) & G (served(p1) -> G !(@depart(*,p2) | @depart(*,p3)))'
  At most two passengers are boarded at any one time.: G !(boarded(p1) & boarded(p2) & boarded(p3))
  The first action is that p2 boards.: X @board(*,p2) ;; X boarded(p2)
  The lift ends on any floor other than f1.: FINAL !lift-at(f1)
  The doors shall remain closed between floors.: null
  The lift visits floor 9.: null
  No passenger waits longer than two minutes.: null
  The alarm is tested.: null
