# Model-written and model-labelled.
domain: |
  (define (domain tailor-shop) (:requirements :strips :typing :negative-preconditions)
    (:types garment customer worker)
    (:predicates (measured ?x - customer) (cut ?x - garment) (sewn ?x - garment) (hemmed ?x - garment) (pressed ?x - garment) (on-mannequin ?x - garment) (collected ?x - garment) (in-shop ?x - customer) (iron-on) (belongs-to ?x - garment ?y - customer))
    (:action arrive :parameters (?c - customer)
      :precondition (and (not (in-shop ?c))) :effect (and (in-shop ?c)))
    (:action leave :parameters (?c - customer)
      :precondition (and (in-shop ?c)) :effect (and (not (in-shop ?c))))
    (:action measure :parameters (?w - worker ?c - customer)
      :precondition (and (in-shop ?c)) :effect (and (measured ?c)))
    (:action cut-out :parameters (?w - worker ?g - garment)
      :precondition (and ) :effect (and (cut ?g)))
    (:action sew :parameters (?w - worker ?g - garment)
      :precondition (and (cut ?g)) :effect (and (sewn ?g)))
    (:action hem :parameters (?w - worker ?g - garment)
      :precondition (and (sewn ?g)) :effect (and (hemmed ?g)))
    (:action press :parameters (?w - worker ?g - garment)
      :precondition (and (iron-on) (sewn ?g)) :effect (and (pressed ?g)))
    (:action switch-iron-on :parameters ()
      :precondition (and (not (iron-on))) :effect (and (iron-on)))
    (:action switch-iron-off :parameters ()
      :precondition (and (iron-on)) :effect (and (not (iron-on))))
    (:action display :parameters (?g - garment)
      :precondition (and (sewn ?g)) :effect (and (on-mannequin ?g)))
    (:action take-down :parameters (?g - garment)
      :precondition (and (on-mannequin ?g)) :effect (and (not (on-mannequin ?g))))
    (:action try-on :parameters (?c - customer ?g - garment)
      :precondition (and (in-shop ?c) (sewn ?g)) :effect (and ))
    (:action collect :parameters (?c - customer ?g - garment)
      :precondition (and (in-shop ?c) (belongs-to ?g ?c) (sewn ?g)) :effect (and (collected ?g))))
problem: |
  (define (problem one) (:domain tailor-shop)
    (:objects wedding-dress waistcoat trousers overcoat - garment lucia mr-ferris - customer anselm bea - worker)
    (:init (belongs-to wedding-dress lucia) (belongs-to waistcoat mr-ferris) (belongs-to trousers mr-ferris) (belongs-to overcoat lucia) (cut trousers))
    (:goal (and (collected wedding-dress) (hemmed trousers))))
cases:
  "I should like the trousers hemmed and pressed.": "FINAL (hemmed(trousers) & pressed(trousers)) ;; F (hemmed(trousers) & pressed(trousers))"
  "Lucia picks up her wedding dress.": "FINAL (collected(wedding-dress)) ;; F (collected(wedding-dress)) ;; F @collect(lucia,wedding-dress)"
  "The overcoat ought to be on the mannequin when we close.": "FINAL on-mannequin(overcoat)"
  "Whatever else happens, the iron is off at the end.": "FINAL !iron-on"
  "Take Mr Ferris's measurements.": "FINAL (measured(mr-ferris)) ;; F (measured(mr-ferris))"
  "Lucia drops by the shop at some stage.": "F in-shop(lucia)"
  "On no account is the wedding dress to be displayed.": "G !on-mannequin(wedding-dress) ;; G !@display(wedding-dress)"
  "Bea is not allowed to cut anything out.": "G !@cut-out(bea,*)"
  "Mr Ferris must be measured before the waistcoat is cut.": "!(cut(waistcoat)) U (measured(mr-ferris)) ;; !(cut(waistcoat)) W (measured(mr-ferris)) ;; !(cut(waistcoat)) U ((measured(mr-ferris)) & !(cut(waistcoat))) ;; (!(cut(waistcoat)) U (measured(mr-ferris))) & F (cut(waistcoat))"
  "The wedding dress isn't hemmed until Lucia has tried it on.": "!(hemmed(wedding-dress)) W (@try-on(lucia,wedding-dress)) ;; !(hemmed(wedding-dress)) U (@try-on(lucia,wedding-dress))"
  "Press the trousers after hemming them.": "!(pressed(trousers)) U (hemmed(trousers)) ;; !(pressed(trousers)) W (hemmed(trousers)) ;; !(pressed(trousers)) U ((hemmed(trousers)) & !(pressed(trousers))) ;; (!(pressed(trousers)) U (hemmed(trousers))) & F (pressed(trousers)) ;; F ((hemmed(trousers)) & F (@press(*,trousers))) ;; F ((hemmed(trousers)) & X F (@press(*,trousers))) ;; (!(@press(*,trousers)) U (hemmed(trousers))) & F (@press(*,trousers)) ;; G ((hemmed(trousers)) -> F (pressed(trousers))) ;; G ((hemmed(trousers)) -> X F (pressed(trousers)))"
  "Lucia and Mr Ferris had better not be in the shop together.": "G !(in-shop(lucia) & in-shop(mr-ferris))"
  "We sew the overcoat or the waistcoat, though not both.": "(F sewn(overcoat) | F sewn(waistcoat)) & !(F sewn(overcoat) & F sewn(waistcoat))"
  "Whoever turns the iron on, it must be turned off again later.": "G ((iron-on) -> F (!iron-on)) ;; G ((iron-on) -> X F (!iron-on)) ;; G ((@switch-iron-on) -> F (@switch-iron-off)) ;; G ((@switch-iron-on) -> X F (@switch-iron-off))"
  "Lucia tries on the wedding dress at least twice.": "F (@try-on(lucia,wedding-dress) & X F @try-on(lucia,wedding-dress))"
  "Mr Ferris shouldn't have to come to the shop more than once.": "!F (in-shop(mr-ferris) & F (!in-shop(mr-ferris) & F in-shop(mr-ferris))) ;; !F (@arrive(mr-ferris) & X F @arrive(mr-ferris))"
  "Anselm sews the wedding dress himself.": "F @sew(anselm,wedding-dress)"
  "No one but Anselm may press the overcoat.": "G !@press(bea,overcoat)"
  "All the garments are sewn by the end.": "FINAL (sewn(wedding-dress) & sewn(waistcoat) & sewn(trousers) & sewn(overcoat))"
  "The iron is never on while a customer is in the shop.": "G !(iron-on & (in-shop(lucia) | in-shop(mr-ferris)))"
  "If the trousers are collected, the waistcoat is collected as well.": "F collected(trousers) -> F collected(waistcoat) ;; G (collected(trousers) -> collected(waistcoat))"
  "Neither the overcoat nor the waistcoat gets pressed.": "G !(pressed(overcoat) | pressed(waistcoat))"
  "Lucia does not leave before she has been measured.": "!(@leave(lucia)) W (measured(lucia)) ;; !(@leave(lucia)) U (measured(lucia)) ;; G (in-shop(lucia) -> (in-shop(lucia) W measured(lucia)))"
  "Sew the waistcoat but don't hem it.": "F sewn(waistcoat) & G !hemmed(waistcoat)"
  "Dye the overcoat navy.":
  "Lucia loves the dress.":
  "The trousers are ready by Thursday.":
  "Mr Ferris pays a deposit.":
