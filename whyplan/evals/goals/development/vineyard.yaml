# Voice: a winemaker whose first language is not English.
domain: |
  (define (domain winery) (:types batch vat)
    (:predicates (picked ?b - batch) (pressed ?b - batch) (in-vat ?b - batch ?v - vat) (bottled ?b - batch) (tasted ?b - batch) (cooling-on ?v - vat))
    (:functions (bottles))
    (:action pick :parameters (?b - batch) :effect (picked ?b)) (:action press :parameters (?b - batch) :precondition (picked ?b) :effect (pressed ?b))
    (:action fill :parameters (?b - batch ?v - vat) :effect (in-vat ?b ?v)) (:action drain :parameters (?b - batch ?v - vat) :effect (not (in-vat ?b ?v)))
    (:action bottle :parameters (?b - batch) :precondition (>= (bottles) 10) :effect (and (bottled ?b) (decrease (bottles) 10)))
    (:action taste :parameters (?b - batch) :effect (tasted ?b))
    (:action start-cooling :parameters (?v - vat) :effect (cooling-on ?v)) (:action stop-cooling :parameters (?v - vat) :effect (not (cooling-on ?v))))
problem: |
  (define (problem p) (:domain winery) (:objects merlot riesling syrah - batch vat1 vat2 - vat) (:init (= (bottles) 30)) (:goal (bottled merlot)))
cases:
  The merlot must be bottled at the end.: FINAL bottled(merlot)
  We harvest the riesling before than the syrah.: "!picked(syrah) U picked(riesling)"
  The syrah is never in the vat 1.: G !in-vat(syrah,vat1)
  The cooling of vat 2 must be on when the riesling is in vat 2.: G (in-vat(riesling,vat2) -> cooling-on(vat2))
  Merlot and syrah cannot be together in vat 2.: G !(in-vat(merlot,vat2) & in-vat(syrah,vat2))
  All the batches are pressed.: F pressed(merlot) & F pressed(riesling) & F pressed(syrah)
  We must not bottle the riesling without to taste it first.: "!bottled(riesling) W tasted(riesling)"
  In the end the vat 1 is empty.: FINAL !(in-vat(merlot,vat1) | in-vat(riesling,vat1) | in-vat(syrah,vat1))
  Must remain at least 10 bottles at the end.: FINAL bottles >= 10
  The merlot is tasted at least two times.: F (@taste(merlot) & X F @taste(merlot))
  No batch is bottled before it is pressed.: (!bottled(merlot) W pressed(merlot)) & (!bottled(riesling) W pressed(riesling)) & (!bottled(syrah) W pressed(syrah))
  We press the syrah and after we bottle it.: F (pressed(syrah) & F bottled(syrah)) ;; (!bottled(syrah) U pressed(syrah)) & F bottled(syrah)
  Only one between merlot and syrah is bottled.: "!(F bottled(merlot) & F bottled(syrah)) ;; (F bottled(merlot) | F bottled(syrah)) & !(F bottled(merlot) & F bottled(syrah))"
  The cooling of vat 1 is off at the end.: FINAL !cooling-on(vat1)
  The riesling is in vat 1 in some moment.: F in-vat(riesling,vat1)
  If we pick the syrah, we must also press it.: F picked(syrah) -> F pressed(syrah) ;; G (picked(syrah) -> F pressed(syrah))
  We never taste the syrah.: G !tasted(syrah)
  The chardonnay is pressed.:
  The merlot wins a medal.:
  We export the riesling.:
