domain: |
  (define (domain saturday) (:types person place task)
    (:predicates (at ?p - person ?l - place) (completed ?t - task) (takes-place ?t - task ?l - place) (with-dog ?p - person))
    (:action go :parameters (?p - person ?from ?to - place) :precondition (at ?p ?from) :effect (and (not (at ?p ?from)) (at ?p ?to)))
    (:action do :parameters (?p - person ?t - task ?l - place) :precondition (and (at ?p ?l) (takes-place ?t ?l)) :effect (completed ?t))
    (:action leash :parameters (?p - person) :effect (with-dog ?p)) (:action unleash :parameters (?p - person) :effect (not (with-dog ?p))))
problem: |
  (define (problem p) (:domain saturday)
    (:objects dad lily - person home post-office park bank grandmas-house - place
      buy-groceries mail-parcel walk-dog deposit-cheque visit-grandma mow-lawn dentist-appointment - task)
    (:init (at dad home) (at lily home) (takes-place buy-groceries park) (takes-place mail-parcel post-office) (takes-place walk-dog park)
      (takes-place deposit-cheque bank) (takes-place visit-grandma grandmas-house) (takes-place mow-lawn home) (takes-place dentist-appointment bank))
    (:goal (completed mow-lawn)))
cases:
  The groceries are bought.: F completed(buy-groceries)
  The parcel gets mailed.: F completed(mail-parcel)
  Post the package.: F completed(mail-parcel)
  The dog gets its walk.: F completed(walk-dog)
  We need to cut the grass.: F completed(mow-lawn)
  The cheque is deposited before the groceries are purchased.: "!completed(buy-groceries) U completed(deposit-cheque)"
  We visit Grandma.: F completed(visit-grandma)
  Don't miss the dentist.: F completed(dentist-appointment)
  Lily is at Grandma's house at the end.: FINAL at(lily,grandmas-house)
  Dad never goes to the bank.: G !at(dad,bank)
  Dad goes to the post office and then to the park.: F (at(dad,post-office) & F at(dad,park))
  Lily is never home alone.: G (at(lily,home) -> at(dad,home))
  Either mow the lawn or walk the dog.: F completed(mow-lawn) | F completed(walk-dog)
  Dad and Lily end up in the same place.: FINAL ((at(dad,home) & at(lily,home)) | (at(dad,post-office) & at(lily,post-office)) | (at(dad,park) & at(lily,park)) | (at(dad,bank) & at(lily,bank)) | (at(dad,grandmas-house) & at(lily,grandmas-house)))
  Lily mows the lawn.: F @do(lily,mow-lawn,*)
  Lily has the dog whenever she's in the park.: G (at(lily,park) -> with-dog(lily))
  We do the grocery shopping and see the dentist.: F completed(buy-groceries) & F completed(dentist-appointment)
  The lawn isn't mowed until the dog has been walked.: "!completed(mow-lawn) W completed(walk-dog)"
  No dentist appointment.: G !completed(dentist-appointment)
  All tasks get completed.: F completed(buy-groceries) & F completed(mail-parcel) & F completed(walk-dog) & F completed(deposit-cheque) & F completed(visit-grandma) & F completed(mow-lawn) & F completed(dentist-appointment)
  Dad leaves home at some point.: F !at(dad,home)
  We visit Grandpa.:
  The dog is washed.:
  Buy a new sofa.:
  The lawn is watered.:
  The doctor's appointment is completed.:
