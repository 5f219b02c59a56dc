domain: |
  (define (domain forklift) (:requirements :strips :typing :numeric-fluents) (:types lift pallet zone)
   (:predicates (lift-in ?f - lift ?z - zone) (stored ?p - pallet ?z - zone) (carrying ?f - lift ?p - pallet) (wrapped ?p - pallet) (scanned ?p - pallet))
   (:functions (battery ?f - lift))
   (:action travel :parameters (?f - lift ?from ?to - zone) :precondition (and (lift-in ?f ?from) (>= (battery ?f) 1)) :effect (and (not (lift-in ?f ?from)) (lift-in ?f ?to) (decrease (battery ?f) 1)))
   (:action charge :parameters (?f - lift) :precondition (<= (battery ?f) 7) :effect (increase (battery ?f) 3))
   (:action raise :parameters (?f - lift ?p - pallet ?z - zone) :precondition (and (lift-in ?f ?z) (stored ?p ?z)) :effect (and (carrying ?f ?p) (not (stored ?p ?z))))
   (:action lower :parameters (?f - lift ?p - pallet ?z - zone) :precondition (and (lift-in ?f ?z) (carrying ?f ?p)) :effect (and (not (carrying ?f ?p)) (stored ?p ?z)))
   (:action wrap :parameters (?p - pallet) :effect (wrapped ?p)) (:action scan :parameters (?p - pallet) :effect (scanned ?p)))
problem: |
  (define (problem f) (:domain forklift) (:objects fl1 fl2 - lift pal-01 pal-02 pal-03 - pallet inbound freezer aisle-4 dock - zone)
   (:init (lift-in fl1 dock) (lift-in fl2 inbound) (= (battery fl1) 6) (= (battery fl2) 4) (stored pal-01 inbound) (stored pal-02 inbound) (stored pal-03 freezer)) (:goal (stored pal-01 dock)))
cases:
  pallet 1 needs to finish up on the dock: FINAL stored(pal-01,dock)
  FL1's battery never drops below 2.: G battery(fl1) >= 2
  fl2 ends with at least 5 battery: FINAL battery(fl2) >= 5
  Scan every pallet.: ((F scanned(pal-01)) & (F scanned(pal-02)) & (F scanned(pal-03)))
  Keep FL2 out of the freezer, it's not rated for it.: G !lift-in(fl2,freezer)
  pal-02 is wrapped before it's stored in aisle 4: (!(stored(pal-02,aisle-4)) U (wrapped(pal-02))) ;; (!(stored(pal-02,aisle-4)) U (wrapped(pal-02))) & F (stored(pal-02,aisle-4)) ;; !(stored(pal-02,aisle-4)) U ((wrapped(pal-02)) & !(stored(pal-02,aisle-4))) ;; !stored(pal-02,aisle-4) W wrapped(pal-02)
  Aisle 4 is too narrow for both lifts at once.: G !(lift-in(fl1,aisle-4) & lift-in(fl2,aisle-4))
  Charge fl1 no more than once.: '!F (@charge(fl1) & X F @charge(fl1))'
  Pallet 03 doesn't come out of the freezer.: G stored(pal-03,freezer)
  Inbound is cleared of pallets by the end.: FINAL ((!stored(pal-01,inbound)) & (!stored(pal-02,inbound)) & (!stored(pal-03,inbound)))
  The battery of fl2 is more than 8 at some point.: F battery(fl2) > 8
  If fl1's battery is under 3 it gets charged later.: G (battery(fl1) < 3 -> F @charge(fl1))
  FL1 never carries pallet 1 and pallet 2 together.: G !(carrying(fl1,pal-01) & carrying(fl1,pal-02))
  Shrink-wrap pallet 3.: F wrapped(pal-03)
  fl1 doesn't move: G !@travel(fl1,*,*) ;; G lift-in(fl1,dock)
  Move pal-02 into the freezer or aisle 4.: F (stored(pal-02,freezer) | stored(pal-02,aisle-4)) ;; FINAL (stored(pal-02,freezer) | stored(pal-02,aisle-4))
  pal-01 sits in inbound until it has been scanned: stored(pal-01,inbound) U scanned(pal-01) ;; stored(pal-01,inbound) W scanned(pal-01)
  No lift is carrying anything at the end.: FINAL ((!carrying(fl1,pal-01) & !carrying(fl2,pal-01)) & (!carrying(fl1,pal-02) & !carrying(fl2,pal-02)) & (!carrying(fl1,pal-03) & !carrying(fl2,pal-03)))
  fl2 comes to the dock at least twice: F (lift-in(fl2,dock) & F (!lift-in(fl2,dock) & F lift-in(fl2,dock))) ;; F (@travel(fl2,*,dock) & X F @travel(fl2,*,dock))
  Exactly two pallets get wrapped.: ((F wrapped(pal-01) & F wrapped(pal-02)) | (F wrapped(pal-01) & F wrapped(pal-03)) | (F wrapped(pal-02) & F wrapped(pal-03))) & !((F wrapped(pal-01)) & (F wrapped(pal-02)) & (F wrapped(pal-03)))
  Every lift keeps a battery of 1 or more at all times.: G (battery(fl1) >= 1 & battery(fl2) >= 1)
  Wrap and scan pallet 1 but don't wrap pallet 2.: F wrapped(pal-01) & F scanned(pal-01) & G !wrapped(pal-02)
  Pallet 2 weighs under 500 kg.: null
  FL1 sticks to the speed limit.: null
  Put pal-01 in aisle 9.: null
  Relabel pallet 3.: null
