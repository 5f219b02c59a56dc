# Voice: a curator whose first language is not English.
domain: |
  (define (domain museum) (:types artwork gallery guard)
    (:predicates (displayed-in ?a - artwork ?g - gallery) (in-storage ?a - artwork) (restored ?a - artwork) (insured ?a - artwork)
      (guard-at ?u - guard ?g - gallery) (open ?g - gallery))
    (:action hang :parameters (?a - artwork ?g - gallery) :precondition (in-storage ?a) :effect (and (displayed-in ?a ?g) (not (in-storage ?a))))
    (:action store :parameters (?a - artwork ?g - gallery) :precondition (displayed-in ?a ?g) :effect (and (in-storage ?a) (not (displayed-in ?a ?g))))
    (:action restore :parameters (?a - artwork) :effect (restored ?a)) (:action insure :parameters (?a - artwork) :effect (insured ?a))
    (:action walk :parameters (?u - guard ?a ?b - gallery) :precondition (guard-at ?u ?a) :effect (and (not (guard-at ?u ?a)) (guard-at ?u ?b)))
    (:action open-gallery :parameters (?g - gallery) :effect (open ?g)) (:action close-gallery :parameters (?g - gallery) :effect (not (open ?g))))
problem: |
  (define (problem p) (:domain museum) (:objects portrait tapestry vase - artwork east-wing west-wing atrium - gallery bruno selin - guard)
    (:init (in-storage portrait) (in-storage tapestry) (displayed-in vase atrium) (guard-at bruno atrium) (guard-at selin atrium)) (:goal (restored vase)))
cases:
  At the end the portrait is displayed in east wing.: FINAL displayed-in(portrait,east-wing)
  The tapestry has to be restored in some moment.: F restored(tapestry)
  The vase never goes in the storage.: G !in-storage(vase)
  We insure the portrait before that it is displayed in the atrium.: "!displayed-in(portrait,atrium) U insured(portrait) ;; !displayed-in(portrait,atrium) W insured(portrait)"
  Always there is a guard in the atrium.: G (guard-at(bruno,atrium) | guard-at(selin,atrium))
  The west wing is remaining closed all the time.: G !open(west-wing)
  When the east wing is open, Selin must be there.: G (open(east-wing) -> guard-at(selin,east-wing))
  All artworks must be insured.: F insured(portrait) & F insured(tapestry) & F insured(vase)
  The portrait and the tapestry are never in the same gallery.: G !((displayed-in(portrait,east-wing) & displayed-in(tapestry,east-wing)) | (displayed-in(portrait,west-wing) & displayed-in(tapestry,west-wing)) | (displayed-in(portrait,atrium) & displayed-in(tapestry,atrium)))
  The tapestry stays in storage until it will be restored.: in-storage(tapestry) U restored(tapestry)
  Bruno visits the west wing at least two times.: F (guard-at(bruno,west-wing) & F (!guard-at(bruno,west-wing) & F guard-at(bruno,west-wing)))
  It is not possible to restore both the vase and the portrait.: "!(F restored(vase) & F restored(portrait))"
  In the end nothing is in storage.: FINAL !(in-storage(portrait) | in-storage(tapestry) | in-storage(vase))
  Selin does not walk never from the atrium to the west wing.: G !@walk(selin,atrium,west-wing)
  The vase finishes in the east wing or in the west wing.: FINAL (displayed-in(vase,east-wing) | displayed-in(vase,west-wing))
  The atrium can be opened only after the vase is insured.: "!open(atrium) W insured(vase)"
  Every gallery is open at the end.: FINAL (open(east-wing) & open(west-wing) & open(atrium))
  The statue is restored.:
  The portrait is sold.:
  Many visitors come to the atrium.:
