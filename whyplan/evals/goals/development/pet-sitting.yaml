# Voice: hurried, lower case, with typos.
domain: |
  (define (domain pet-sitting) (:types pet place)
    (:predicates (at ?p - pet ?l - place) (fed ?p - pet) (brushed ?p - pet) (walked ?p - pet) (on-leash ?p - pet) (back-door-open))
    (:functions (treats))
    (:action move :parameters (?p - pet ?a ?b - place) :precondition (at ?p ?a) :effect (and (not (at ?p ?a)) (at ?p ?b)))
    (:action feed :parameters (?p - pet) :effect (fed ?p)) (:action brush :parameters (?p - pet) :effect (brushed ?p))
    (:action exercise :parameters (?p - pet) :precondition (on-leash ?p) :effect (walked ?p))
    (:action reward :parameters (?p - pet) :precondition (>= (treats) 1) :effect (decrease (treats) 1))
    (:action clip :parameters (?p - pet) :effect (on-leash ?p)) (:action unclip :parameters (?p - pet) :effect (not (on-leash ?p)))
    (:action open-door :effect (back-door-open)) (:action shut-door :effect (not (back-door-open))))
problem: |
  (define (problem p) (:domain pet-sitting) (:objects rex mittens - pet kitchen yard bedroom park - place)
    (:init (at rex kitchen) (at mittens bedroom) (= (treats) 5)) (:goal (fed rex)))
cases:
  feed mitens: F fed(mittens)
  rex never in the bedrom: G !at(rex,bedroom)
  both pets in kitchen at the end: FINAL (at(rex,kitchen) & at(mittens,kitchen))
  back door shut at end: FINAL !back-door-open
  rex on leash whenever hes at the park: G (at(rex,park) -> on-leash(rex))
  brush rex b4 feeding him: "!fed(rex) U brushed(rex)"
  rex n mittens never in yard together: G !(at(rex,yard) & at(mittens,yard))
  atleast 2 treats left at the end: FINAL treats >= 2
  reward rex max 3 times: "!F (@reward(rex) & X F (@reward(rex) & X F (@reward(rex) & X F @reward(rex))))"
  mittens stays in bedroom til rex is fed: at(mittens,bedroom) U fed(rex)
  rex gets walked: F walked(rex)
  dont brush mittens: G !brushed(mittens)
  take rex to park at some point: F at(rex,park)
  all pets fed: F fed(rex) & F fed(mittens)
  door never open while mittens in kitchen: G !(back-door-open & at(mittens,kitchen))
  rex goes to yard or park: F at(rex,yard) | F at(rex,park)
  keep mittens outta the yard: G !at(mittens,yard)
  feed the goldfish:
  rex gets a bath:
  call the vet:
