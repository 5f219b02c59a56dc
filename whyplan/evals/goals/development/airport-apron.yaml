# Voice: a duty manager's plain notes.
domain: |
  (define (domain apron) (:types aircraft stand truck)
    (:predicates (parked-at ?a - aircraft ?s - stand) (fuelled ?a - aircraft) (de-iced ?a - aircraft) (catered ?a - aircraft)
      (doors-open ?a - aircraft) (departed ?a - aircraft) (truck-at ?t - truck ?s - stand))
    (:action tow :parameters (?a - aircraft ?from ?to - stand) :precondition (parked-at ?a ?from) :effect (and (not (parked-at ?a ?from)) (parked-at ?a ?to)))
    (:action drive :parameters (?t - truck ?from ?to - stand) :precondition (truck-at ?t ?from) :effect (and (not (truck-at ?t ?from)) (truck-at ?t ?to)))
    (:action fuel :parameters (?a - aircraft) :effect (fuelled ?a)) (:action de-ice :parameters (?a - aircraft) :effect (de-iced ?a))
    (:action cater :parameters (?a - aircraft) :effect (catered ?a)) (:action depart :parameters (?a - aircraft) :precondition (fuelled ?a) :effect (departed ?a))
    (:action open-doors :parameters (?a - aircraft) :effect (doors-open ?a)) (:action close-doors :parameters (?a - aircraft) :effect (not (doors-open ?a))))
problem: |
  (define (problem p) (:domain apron) (:objects ba12 kl77 - aircraft stand1 stand2 stand3 - stand bowser baggage-truck - truck)
    (:init (parked-at ba12 stand1) (parked-at kl77 stand2) (truck-at bowser stand3) (truck-at baggage-truck stand3)) (:goal (departed ba12)))
cases:
  BA12 has to depart.: F departed(ba12)
  KL77 should be on stand 3 at the end of the shift.: FINAL parked-at(kl77,stand3)
  De-ice BA12 before it departs.: "!departed(ba12) U de-iced(ba12) ;; !departed(ba12) W de-iced(ba12)"
  The bowser must never be at stand 1 while BA12's doors are open.: G !(truck-at(bowser,stand1) & doors-open(ba12))
  Both aircraft get fueled.: F fuelled(ba12) & F fuelled(kl77)
  KL77 is towed at most once.: "!F (@tow(kl77,*,*) & X F @tow(kl77,*,*))"
  The two planes are never parked on the same stand.: G !((parked-at(ba12,stand1) & parked-at(kl77,stand1)) | (parked-at(ba12,stand2) & parked-at(kl77,stand2)) | (parked-at(ba12,stand3) & parked-at(kl77,stand3)))
  BA12 stays on stand 1 until it has been catered.: parked-at(ba12,stand1) U catered(ba12)
  Whenever KL77's doors are opened they must be closed again later.: G (doors-open(kl77) -> F !doors-open(kl77))
  The baggage truck calls at stand 2 at some point.: F truck-at(baggage-truck,stand2)
  KL77 must not leave before BA12 has departed.: "!departed(kl77) W departed(ba12)"
  No aircraft is on stand 2 at the end.: FINAL !(parked-at(ba12,stand2) | parked-at(kl77,stand2))
  Either BA12 or KL77 gets catered.: F catered(ba12) | F catered(kl77)
  The bowser never drives from stand 3 to stand 2.: G !@drive(bowser,stand3,stand2)
  All trucks are back at stand 3 when we're done.: FINAL (truck-at(bowser,stand3) & truck-at(baggage-truck,stand3))
  Skip de-icing for KL77.: G !de-iced(kl77)
  If KL77 departs, it must have been de-iced first.: "!departed(kl77) W de-iced(kl77)"
  BA12 departs on time.:
  LH40 is fuelled.:
  The passengers board KL77.:
