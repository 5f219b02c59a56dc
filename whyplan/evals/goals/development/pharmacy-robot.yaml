# Voice: short commands.
domain: |
  (define (domain ward-robot) (:types item room)
    (:predicates (robot-in ?r - room) (item-in ?i - item ?r - room) (carrying ?i - item) (tray-empty) (disinfected ?r - room) (door-open ?r - room))
    (:functions (battery))
    (:action roll :parameters (?from ?to - room) :precondition (and (robot-in ?from) (>= (battery) 1)) :effect (and (not (robot-in ?from)) (robot-in ?to) (decrease (battery) 1)))
    (:action collect :parameters (?i - item ?r - room) :precondition (and (robot-in ?r) (item-in ?i ?r)) :effect (and (carrying ?i) (not (item-in ?i ?r)) (not (tray-empty))))
    (:action deposit :parameters (?i - item ?r - room) :precondition (and (robot-in ?r) (carrying ?i)) :effect (and (item-in ?i ?r) (not (carrying ?i)) (tray-empty)))
    (:action disinfect :parameters (?r - room) :precondition (robot-in ?r) :effect (disinfected ?r)) (:action recharge :effect (assign (battery) 8))
    (:action open-door :parameters (?r - room) :effect (door-open ?r)) (:action close-door :parameters (?r - room) :effect (not (door-open ?r))))
problem: |
  (define (problem p) (:domain ward-robot) (:objects insulin linen blood-bag - item dock dispensary isolation maternity - room)
    (:init (robot-in dock) (tray-empty) (item-in insulin dispensary) (item-in linen dock) (item-in blood-bag dispensary) (= (battery) 8)) (:goal (item-in insulin maternity)))
cases:
  Deliver the insulin to maternity.: FINAL item-in(insulin,maternity) ;; F item-in(insulin,maternity)
  Finish at the dock.: FINAL robot-in(dock)
  Stay out of isolation.: G !robot-in(isolation)
  Disinfect maternity before entering isolation.: "!robot-in(isolation) U disinfected(maternity) ;; !robot-in(isolation) W disinfected(maternity)"
  Never carry the linen and the blood bag together.: G !(carrying(linen) & carrying(blood-bag))
  Keep the battery at 2 or above.: G battery >= 2
  Recharge no more than once.: "!F (@recharge & X F @recharge)"
  End with an empty tray.: FINAL tray-empty
  Keep the isolation door shut.: G !door-open(isolation)
  Visit every room.: F robot-in(dock) & F robot-in(dispensary) & F robot-in(isolation) & F robot-in(maternity)
  Whenever you pick up the blood bag, eventually bring it to maternity.: G (carrying(blood-bag) -> F item-in(blood-bag,maternity))
  Do not go from isolation directly to maternity.: G !@roll(isolation,maternity)
  Wait at the dock until the dispensary door is open.: robot-in(dock) U door-open(dispensary)
  Collect the insulin first, then the linen.: F (carrying(insulin) & F carrying(linen)) ;; (!carrying(linen) U carrying(insulin)) & F carrying(linen)
  Never enter isolation while carrying the insulin.: G !(robot-in(isolation) & carrying(insulin))
  Leave nothing in the dispensary at the end.: FINAL !(item-in(insulin,dispensary) | item-in(linen,dispensary) | item-in(blood-bag,dispensary))
  Disinfect either the dock or the dispensary.: F disinfected(dock) | F disinfected(dispensary)
  Deliver the morphine to maternity.:
  Take the lift to the roof.:
  Greet the patients.:
