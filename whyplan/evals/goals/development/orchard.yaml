domain: |
  (define (domain orchard) (:requirements :strips :typing) (:types plot worker machine)
   (:predicates (pruned ?p - plot) (sprayed ?p - plot) (harvested ?p - plot) (irrigated ?p - plot) (worker-in ?w - worker ?p - plot) (has ?w - worker ?m - machine) (free ?m - machine) (gate-open))
   (:action go :parameters (?w - worker ?from ?to - plot) :precondition (worker-in ?w ?from) :effect (and (not (worker-in ?w ?from)) (worker-in ?w ?to)))
   (:action take :parameters (?w - worker ?m - machine) :precondition (free ?m) :effect (and (has ?w ?m) (not (free ?m))))
   (:action give-back :parameters (?w - worker ?m - machine) :precondition (has ?w ?m) :effect (and (free ?m) (not (has ?w ?m))))
   (:action prune :parameters (?w - worker ?p - plot) :precondition (worker-in ?w ?p) :effect (pruned ?p))
   (:action spray :parameters (?w - worker ?p - plot) :precondition (worker-in ?w ?p) :effect (sprayed ?p))
   (:action harvest :parameters (?w - worker ?p - plot) :precondition (worker-in ?w ?p) :effect (harvested ?p))
   (:action irrigate :parameters (?p - plot) :effect (irrigated ?p))
   (:action open-gate :parameters () :effect (gate-open)) (:action close-gate :parameters () :effect (not (gate-open))))
problem: |
  (define (problem o) (:domain orchard) (:objects apples pears cherries yard - plot jorge wanda piotr - worker tractor chainsaw - machine)
   (:init (worker-in jorge yard) (worker-in wanda yard) (worker-in piotr yard) (free tractor) (free chainsaw)) (:goal (harvested apples)))
cases:
  The cherries must to be harvested.: F harvested(cherries)
  Is forbidden to spray the pears.: G !sprayed(pears)
  First harvest the apples, only after this spray them.: (!(sprayed(apples)) U (harvested(apples))) ;; (!(sprayed(apples)) U (harvested(apples))) & F (sprayed(apples)) ;; !(sprayed(apples)) U ((harvested(apples)) & !(sprayed(apples))) ;; !sprayed(apples) W harvested(apples)
  In the end the gate is closed.: FINAL !gate-open
  Piotr never takes chainsaw.: G !has(piotr,chainsaw) ;; G !@take(piotr,chainsaw)
  I want that Wanda prunes the pears.: F @prune(wanda,pears)
  Water the cherries.: F irrigated(cherries)
  Always when Jorge takes the tractor, he must give it back later.: G (has(jorge,tractor) -> F !has(jorge,tractor)) ;; G (has(jorge,tractor) -> F @give-back(jorge,tractor)) ;; G (@take(jorge,tractor) -> F @give-back(jorge,tractor))
  All the workers are again in the yard when we finish.: FINAL ((worker-in(jorge,yard)) & (worker-in(wanda,yard)) & (worker-in(piotr,yard)))
  After the cherries are sprayed, Wanda does not go in there any more.: G (sprayed(cherries) -> G !worker-in(wanda,cherries)) ;; G (sprayed(cherries) -> G !@go(wanda,*,cherries))
  Pick the apples or the pears.: F harvested(apples) | F harvested(pears)
  The gate is opened maximum two times.: '!F (gate-open & F (!gate-open & F (gate-open & F (!gate-open & F gate-open)))) ;; !F (@open-gate & X F (@open-gate & X F @open-gate))'
  Jorge cannot have the tractor and the chainsaw in the same moment.: G !(has(jorge,tractor) & has(jorge,chainsaw))
  Only Wanda is allowed to spray.: G (!@spray(jorge,*) & !@spray(piotr,*))
  Piotr remains in the yard all the time.: G worker-in(piotr,yard)
  Not irrigate the apples until they are pruned.: '!irrigated(apples) W pruned(apples)'
  Pears and cherries both pruned, and apples irrigated.: F pruned(pears) & F pruned(cherries) & F irrigated(apples)
  There is always somebody in the yard.: G ((worker-in(jorge,yard)) | (worker-in(wanda,yard)) | (worker-in(piotr,yard)))
  Nobody uses the tractor.: G ((!has(jorge,tractor)) & (!has(wanda,tractor)) & (!has(piotr,tractor))) ;; G free(tractor) ;; G !@take(*,tractor)
  In case the pears are harvested, they are not sprayed.: F harvested(pears) -> G !sprayed(pears) ;; G (harvested(pears) -> !sprayed(pears)) ;; G (harvested(pears) -> G !sprayed(pears))
  Jorge passes by the pears before he arrives to the cherries.: (!(worker-in(jorge,cherries)) U (worker-in(jorge,pears))) ;; (!(worker-in(jorge,cherries)) U (worker-in(jorge,pears))) & F (worker-in(jorge,cherries)) ;; !(worker-in(jorge,cherries)) U ((worker-in(jorge,pears)) & !(worker-in(jorge,cherries)))
  Both machines are free at the finish.: FINAL (free(tractor) & free(chainsaw))
  The plums are harvested.: null
  Sell the apples at good price.: null
  Wanda repairs the tractor.: null
  It does not rain during the harvest.: null
