# Model-written and model-labelled.
domain: |
  (define (domain canal-lock) (:requirements :strips :typing :negative-preconditions)
    (:types boat reach gate)
    (:predicates (at ?x - boat ?y - reach) (open ?x - gate) (between ?x - gate ?y - reach ?z - reach) (chamber-full) (moored ?x - boat) (toll-paid ?x - boat) (inspected ?x - boat) (red-light))
    (:action open-gate :parameters (?g - gate)
      :precondition (and (not (open ?g))) :effect (and (open ?g)))
    (:action close-gate :parameters (?g - gate)
      :precondition (and (open ?g)) :effect (and (not (open ?g))))
    (:action fill-chamber :parameters ()
      :precondition (and (not (chamber-full))) :effect (and (chamber-full)))
    (:action drain-chamber :parameters ()
      :precondition (and (chamber-full)) :effect (and (not (chamber-full))))
    (:action pass :parameters (?b - boat ?g - gate ?from - reach ?to - reach)
      :precondition (and (at ?b ?from) (open ?g) (between ?g ?from ?to) (not (moored ?b))) :effect (and (at ?b ?to) (not (at ?b ?from))))
    (:action moor :parameters (?b - boat)
      :precondition (and (not (moored ?b))) :effect (and (moored ?b)))
    (:action cast-off :parameters (?b - boat)
      :precondition (and (moored ?b)) :effect (and (not (moored ?b))))
    (:action pay-toll :parameters (?b - boat)
      :precondition (and ) :effect (and (toll-paid ?b)))
    (:action inspect :parameters (?b - boat)
      :precondition (and (moored ?b)) :effect (and (inspected ?b)))
    (:action show-red :parameters ()
      :precondition (and (not (red-light))) :effect (and (red-light)))
    (:action clear-red :parameters ()
      :precondition (and (red-light)) :effect (and (not (red-light))))
    (:action sound-whistle :parameters (?b - boat)
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain canal-lock)
    (:objects kingfisher dredger barge - boat upper-basin lock lower-basin - reach top-gate bottom-gate - gate)
    (:init (at kingfisher lower-basin) (at dredger upper-basin) (at barge upper-basin) (moored dredger) (between top-gate upper-basin lock) (between top-gate lock upper-basin) (between bottom-gate lower-basin lock) (between bottom-gate lock lower-basin))
    (:goal (and (at kingfisher upper-basin) (at barge lower-basin))))
cases:
  "Kingfisher is to finish moored in the upper basin.": "FINAL (moored(kingfisher) & at(kingfisher,upper-basin))"
  "Take the barge down to the lower basin.": "FINAL (at(barge,lower-basin)) ;; F (at(barge,lower-basin))"
  "Leave both gates closed.": "FINAL !(open(top-gate) | open(bottom-gate)) ;; G !(open(top-gate) | open(bottom-gate))"
  "No boat remains in the lock at the end.": "FINAL !(at(kingfisher,lock) | at(dredger,lock) | at(barge,lock))"
  "Every boat pays its toll.": "FINAL ((toll-paid(kingfisher) & toll-paid(dredger) & toll-paid(barge))) ;; F ((toll-paid(kingfisher) & toll-paid(dredger) & toll-paid(barge)))"
  "The chamber is full at some point.": "F chamber-full"
  "The dredger remains moored throughout.": "G moored(dredger)"
  "The top and bottom gates must never be open together.": "G !(open(top-gate) & open(bottom-gate))"
  "The dredger is barred from the lower basin.": "G !at(dredger,lower-basin)"
  "The top gate is open only if the chamber is full.": "G (open(top-gate) -> chamber-full)"
  "The barge pays the toll prior to entering the lock.": "!(at(barge,lock)) U (toll-paid(barge)) ;; !(at(barge,lock)) W (toll-paid(barge)) ;; !(at(barge,lock)) U ((toll-paid(barge)) & !(at(barge,lock))) ;; (!(at(barge,lock)) U (toll-paid(barge))) & F (at(barge,lock))"
  "Kingfisher enters the lock ahead of the barge.": "!(at(barge,lock)) U (at(kingfisher,lock)) ;; !(at(barge,lock)) W (at(kingfisher,lock)) ;; !(at(barge,lock)) U ((at(kingfisher,lock)) & !(at(barge,lock))) ;; (!(at(barge,lock)) U (at(kingfisher,lock))) & F (at(barge,lock))"
  "The dredger may not cast off until it has been inspected.": "!(!moored(dredger)) W (inspected(dredger)) ;; !(!moored(dredger)) U (inspected(dredger)) ;; !(@cast-off(dredger)) W (inspected(dredger)) ;; !(@cast-off(dredger)) U (inspected(dredger))"
  "The barge and the dredger cannot share the lock.": "G !(at(barge,lock) & at(dredger,lock))"
  "Inspect at least one boat.": "FINAL ((inspected(kingfisher) | inspected(dredger) | inspected(barge))) ;; F ((inspected(kingfisher) | inspected(dredger) | inspected(barge)))"
  "Any opening of the bottom gate is followed by its closing.": "G ((open(bottom-gate)) -> F (!open(bottom-gate))) ;; G ((open(bottom-gate)) -> X F (!open(bottom-gate))) ;; G ((@open-gate(bottom-gate)) -> F (@close-gate(bottom-gate))) ;; G ((@open-gate(bottom-gate)) -> X F (@close-gate(bottom-gate)))"
  "To save water, drain the chamber at most once.": "!F (@drain-chamber & X F @drain-chamber)"
  "The top gate is opened exactly twice.": "F (open(top-gate) & F (!open(top-gate) & F open(top-gate))) & !F (open(top-gate) & F (!open(top-gate) & F (open(top-gate) & F (!open(top-gate) & F open(top-gate))))) ;; F (@open-gate(top-gate) & X F @open-gate(top-gate)) & !F (@open-gate(top-gate) & X F (@open-gate(top-gate) & X F @open-gate(top-gate)))"
  "The barge sounds its whistle.": "F @sound-whistle(barge)"
  "Do not fill the chamber while the bottom gate is open.": "G !(@fill-chamber & open(bottom-gate))"
  "The red light is on whenever a boat is in the lock.": "G ((at(kingfisher,lock) | at(dredger,lock) | at(barge,lock)) -> red-light)"
  "Kingfisher never passes through the top gate.": "G !@pass(kingfisher,top-gate,*,*)"
  "Either the barge or the dredger ends in the lower basin, but not both.": "FINAL (at(barge,lower-basin) <-> !at(dredger,lower-basin))"
  "After reaching the upper basin, Kingfisher never returns to the lock.": "G ((at(kingfisher,upper-basin)) -> G !(at(kingfisher,lock))) ;; G ((at(kingfisher,upper-basin)) -> WX G !(at(kingfisher,lock)))"
  "The barge keeps under four knots.":
  "Heron enters the lock.":
  "The lock keeper has his tea.":
  "What is the toll for the dredger?":
