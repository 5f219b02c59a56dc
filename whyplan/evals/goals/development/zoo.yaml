# Voice: hurried, lower case, with typos.
domain: |
  (define (domain zoo) (:types animal keeper enclosure)
    (:predicates (in ?a - animal ?e - enclosure) (keeper-at ?k - keeper ?e - enclosure) (fed ?a - animal) (vaccinated ?a - animal)
      (cleaned ?e - enclosure) (gate-locked ?e - enclosure))
    (:action walk :parameters (?k - keeper ?a ?b - enclosure) :precondition (keeper-at ?k ?a) :effect (and (not (keeper-at ?k ?a)) (keeper-at ?k ?b)))
    (:action transfer :parameters (?x - animal ?a ?b - enclosure) :precondition (in ?x ?a) :effect (and (not (in ?x ?a)) (in ?x ?b)))
    (:action feed :parameters (?k - keeper ?a - animal) :effect (fed ?a)) (:action vaccinate :parameters (?a - animal) :effect (vaccinated ?a))
    (:action clean :parameters (?e - enclosure) :effect (cleaned ?e))
    (:action lock :parameters (?e - enclosure) :effect (gate-locked ?e)) (:action unlock :parameters (?e - enclosure) :effect (not (gate-locked ?e))))
problem: |
  (define (problem p) (:domain zoo) (:objects lion zebra penguins - animal sanjay maud - keeper savannah pool quarantine den - enclosure)
    (:init (in lion den) (in zebra savannah) (in penguins pool) (keeper-at sanjay pool) (keeper-at maud savannah) (gate-locked den)) (:goal (fed lion)))
cases:
  feed the pengiuns: F fed(penguins)
  lion n zebra never in savannah at same time: G !(in(lion,savannah) & in(zebra,savannah))
  zebra shld end up in quarantine: FINAL in(zebra,quarantine)
  den gate stays locked: G gate-locked(den)
  dont let maud in the den: G !keeper-at(maud,den)
  vacinate zebra b4 it goes to quarantine: "!in(zebra,quarantine) U vaccinated(zebra) ;; !in(zebra,quarantine) W vaccinated(zebra)"
  all animals fed by end: FINAL (fed(lion) & fed(zebra) & fed(penguins))
  pool gets cleand at some point: F cleaned(pool)
  sanjay cant enter den til lion is fed: "!keeper-at(sanjay,den) W fed(lion)"
  penguins never leave the pool: G in(penguins,pool)
  clean savannah or den: F cleaned(savannah) | F cleaned(den)
  if den gets unlocked lock it again later: G (!gate-locked(den) -> F gate-locked(den))
  maud visits pool max 1 time: "!F (keeper-at(maud,pool) & F (!keeper-at(maud,pool) & F keeper-at(maud,pool)))"
  lion fed first then zebra: F (fed(lion) & F fed(zebra)) ;; (!fed(zebra) U fed(lion)) & F fed(zebra)
  sanjay never feeds the lion: G !@feed(sanjay,lion)
  quarantine empty at the end: FINAL !(in(lion,quarantine) | in(zebra,quarantine) | in(penguins,quarantine))
  both keepers finish at the pool: FINAL (keeper-at(sanjay,pool) & keeper-at(maud,pool))
  feed the giraffe:
  lion gets weighed:
  gift shop opens:
