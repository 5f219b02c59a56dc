# Voice: a planning researcher, using the PDDL names.
domain: |
  (define (domain tyreworld) (:types tool wheel hub container - object)
    (:predicates (open ?c - container) (in ?x - object ?c - container) (have ?x - object) (on ?w - wheel ?h - hub)
      (inflated ?w - wheel) (jacked-up ?h - hub) (tight ?h - hub))
    (:action open-container :parameters (?c - container) :effect (open ?c)) (:action close-container :parameters (?c - container) :effect (not (open ?c)))
    (:action fetch :parameters (?x - object ?c - container) :precondition (and (in ?x ?c) (open ?c)) :effect (and (have ?x) (not (in ?x ?c))))
    (:action put-away :parameters (?x - object ?c - container) :precondition (and (have ?x) (open ?c)) :effect (and (in ?x ?c) (not (have ?x))))
    (:action loosen :parameters (?h - hub) :effect (not (tight ?h))) (:action tighten :parameters (?h - hub) :effect (tight ?h))
    (:action jack-up :parameters (?h - hub) :effect (jacked-up ?h)) (:action jack-down :parameters (?h - hub) :effect (not (jacked-up ?h)))
    (:action remove-wheel :parameters (?w - wheel ?h - hub) :precondition (and (on ?w ?h) (jacked-up ?h)) :effect (and (have ?w) (not (on ?w ?h))))
    (:action put-on-wheel :parameters (?w - wheel ?h - hub) :precondition (have ?w) :effect (and (on ?w ?h) (not (have ?w))))
    (:action inflate :parameters (?w - wheel) :effect (inflated ?w)))
problem: |
  (define (problem p) (:domain tyreworld) (:objects wrench pump - tool wheel1 wheel2 - wheel hub1 - hub boot - container)
    (:init (in wrench boot) (in pump boot) (in wheel2 boot) (on wheel1 hub1) (tight hub1)) (:goal (on wheel2 hub1)))
cases:
  wheel2 is on hub1 in the final state.: FINAL on(wheel2,hub1)
  wheel2 is eventually inflated.: F inflated(wheel2)
  The boot is closed at the end.: FINAL !open(boot)
  The pump always remains in the boot.: G in(pump,boot)
  We never have the wrench and the pump at the same time.: G !(have(wrench) & have(pump))
  wheel2 is inflated before it is put on hub1.: "!on(wheel2,hub1) U inflated(wheel2)"
  hub1 is jacked up at most once.: "!F (jacked-up(hub1) & F (!jacked-up(hub1) & F jacked-up(hub1))) ;; !F (@jack-up(hub1) & X F @jack-up(hub1))"
  Whenever the boot is open, it is eventually closed.: G (open(boot) -> F !open(boot))
  All tools are in the boot at the end.: FINAL (in(wrench,boot) & in(pump,boot))
  hub1 is tight until we have the wrench.: tight(hub1) U have(wrench)
  wheel1 is never removed from hub1.: G on(wheel1,hub1)
  The wrench is fetched at some point.: F have(wrench)
  At the end, hub1 is tight and not jacked up.: FINAL (tight(hub1) & !jacked-up(hub1))
  Either wheel1 or wheel2 is in the boot at the end.: FINAL (in(wheel1,boot) | in(wheel2,boot))
  hub1 is never loosened.: G tight(hub1)
  wheel1 and wheel2 are never both on hub1.: G !(on(wheel1,hub1) & on(wheel2,hub1))
  If hub1 is ever jacked up, wheel2 is on hub1 at the end.: F jacked-up(hub1) -> FINAL on(wheel2,hub1)
  The hammer is in the boot.:
  wheel1 is repaired.:
  The plan is as short as possible.:
