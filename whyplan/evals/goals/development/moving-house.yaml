# Voice: chatty, with reasons and asides.
domain: |
  (define (domain moving-house) (:types thing place chore)
    (:predicates (at ?t - thing ?p - place) (in-lorry ?t - thing) (lorry-at ?p - place) (packed ?t - thing) (done ?c - chore))
    (:action drive :parameters (?a ?b - place) :precondition (lorry-at ?a) :effect (and (not (lorry-at ?a)) (lorry-at ?b)))
    (:action load :parameters (?t - thing ?p - place) :precondition (and (lorry-at ?p) (at ?t ?p)) :effect (and (not (at ?t ?p)) (in-lorry ?t)))
    (:action unload :parameters (?t - thing ?p - place) :precondition (and (lorry-at ?p) (in-lorry ?t)) :effect (and (at ?t ?p) (not (in-lorry ?t))))
    (:action pack :parameters (?t - thing) :effect (packed ?t)) (:action finish :parameters (?c - chore) :effect (done ?c)))
problem: |
  (define (problem p) (:domain moving-house) (:objects piano sofa fridge mirror - thing old-flat new-house storage-unit tip - place read-meters return-keys final-clean - chore)
    (:init (lorry-at old-flat) (at piano old-flat) (at sofa old-flat) (at fridge old-flat) (at mirror old-flat)) (:goal (at piano new-house)))
cases:
  Whatever happens, the piano has got to end up at the new house.: FINAL at(piano,new-house)
  Ugh, that couch - just take it to the tip.: FINAL at(sofa,tip) ;; F at(sofa,tip)
  I really don't want the mirror and the piano in the lorry at the same time, it'll get smashed.: G !(in-lorry(mirror) & in-lorry(piano))
  We mustn't forget to read the meters!: F done(read-meters)
  Pack the mirror before it goes anywhere near the lorry.: "!in-lorry(mirror) U packed(mirror) ;; !in-lorry(mirror) W packed(mirror)"
  Let's not bother going to the storage unit at all.: G !lorry-at(storage-unit)
  We can't return the keys until the final clean is done, obviously.: "!done(return-keys) W done(final-clean)"
  I'd like the lorry to be empty when we're finished.: FINAL !(in-lorry(piano) | in-lorry(sofa) | in-lorry(fridge) | in-lorry(mirror))
  The fridge is staying at the old flat.: G at(fridge,old-flat) ;; FINAL at(fridge,old-flat)
  Can we keep it to one trip to the tip at most?: "!F (lorry-at(tip) & F (!lorry-at(tip) & F lorry-at(tip)))"
  If the sofa goes in the lorry, it has to get to the new house eventually.: G (in-lorry(sofa) -> F at(sofa,new-house))
  Ideally everything is packed by the end of the day.: FINAL (packed(piano) & packed(sofa) & packed(fridge) & packed(mirror))
  The mirror can end up either at the new house or in the storage unit, I don't mind.: FINAL (at(mirror,new-house) | at(mirror,storage-unit))
  Load the piano before the sofa, since it's heavier.: "!in-lorry(sofa) U in-lorry(piano)"
  Please make sure nothing is left at the old flat in the end.: FINAL !(at(piano,old-flat) | at(sofa,old-flat) | at(fridge,old-flat) | at(mirror,old-flat))
  The piano should never, ever go to the tip!: G !at(piano,tip)
  We need to swing by the storage unit at some point.: F lorry-at(storage-unit)
  The wardrobe ends up at the new house.:
  Don't scratch the piano.:
  Let's order pizza afterwards.:
