domain: |
  (define (domain quest) (:types room item monster door)
    (:predicates (hero-at ?r - room) (has ?i - item) (item-at ?i - item ?r - room) (alive ?m - monster) (locked ?d - door)
      (explored ?r - room) (torch-lit) (princess-rescued) (wounded))
    (:functions (health) (gold))
    (:action move :parameters (?a ?b - room) :precondition (hero-at ?a) :effect (and (not (hero-at ?a)) (hero-at ?b) (explored ?b)))
    (:action take :parameters (?i - item ?r - room) :precondition (and (hero-at ?r) (item-at ?i ?r)) :effect (and (has ?i) (not (item-at ?i ?r))))
    (:action drop :parameters (?i - item ?r - room) :precondition (and (hero-at ?r) (has ?i)) :effect (and (not (has ?i)) (item-at ?i ?r)))
    (:action slay :parameters (?m - monster) :precondition (and (alive ?m) (>= (health) 4) (<= (gold) 50))
      :effect (and (not (alive ?m)) (wounded) (decrease (health) 3) (increase (gold) 25)))
    (:action unlock :parameters (?d - door) :effect (not (locked ?d))) (:action heal :effect (and (not (wounded)) (assign (health) 10)))
    (:action light-torch :effect (torch-lit)) (:action douse-torch :effect (not (torch-lit))) (:action rescue :effect (princess-rescued)))
problem: |
  (define (problem p) (:domain quest) (:objects entrance crypt armoury tower - room sword silver-key amulet - item dragon goblin - monster iron-gate - door)
    (:init (hero-at entrance) (item-at sword armoury) (item-at silver-key crypt) (item-at amulet tower) (alive dragon) (alive goblin) (locked iron-gate)
      (= (health) 10) (= (gold) 0)) (:goal (princess-rescued)))
cases:
  The hero ends up with the amulet.: FINAL has(amulet)
  The dragon is dead by the end.: FINAL !alive(dragon)
  Kill the goblin.: F !alive(goblin) ;; FINAL !alive(goblin)
  The goblin survives.: G alive(goblin) ;; FINAL alive(goblin)
  Never set foot in the crypt.: G !hero-at(crypt)
  Get the sword before slaying the dragon.: alive(dragon) U has(sword) ;; alive(dragon) W has(sword)
  The princess is saved.: F princess-rescued
  The hero is never wounded.: G !wounded
  Health never falls to 3 or below.: G health > 3
  Finish with at least 50 gold.: FINAL gold >= 50
  The torch must be lit whenever the hero is in the crypt.: G (hero-at(crypt) -> torch-lit)
  The gate stays locked.: G locked(iron-gate)
  Unlock the iron gate only after picking up the key.: locked(iron-gate) W has(silver-key)
  Explore every room.: F explored(entrance) & F explored(crypt) & F explored(armoury) & F explored(tower)
  The hero returns to the entrance at the end.: FINAL hero-at(entrance)
  Never drop the sword.: G !@drop(sword,*) ;; G (has(sword) -> G has(sword))
  He heals no more than twice.: "!F (@heal & X F (@heal & X F @heal))"
  The hero never carries the sword and the amulet at once.: G !(has(sword) & has(amulet))
  Leave the amulet in the tower.: G item-at(amulet,tower) ;; FINAL item-at(amulet,tower)
  After being wounded, the hero must eventually heal.: G (wounded -> F !wounded) ;; G (wounded -> F @heal)
  Visit the armory, then the tower.: F (hero-at(armoury) & F hero-at(tower))
  Don't enter the tower without the sword.: G (hero-at(tower) -> has(sword)) ;; !hero-at(tower) W has(sword)
  The hero marries the princess.:
  The troll is slain.:
  Pick up the shield.:
  The dragon falls asleep.:
