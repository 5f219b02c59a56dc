domain: |
  (define (domain vet) (:requirements :strips :typing :negative-preconditions) (:types animal vet room)
   (:predicates (in ?a - animal ?r - room) (vaccinated ?a - animal) (weighed ?a - animal) (sedated ?a - animal) (examined ?v - vet ?a - animal) (discharged ?a - animal) (clean ?r - room))
   (:action move :parameters (?a - animal ?from ?to - room) :precondition (in ?a ?from) :effect (and (not (in ?a ?from)) (in ?a ?to) (not (clean ?to))))
   (:action weigh :parameters (?a - animal) :effect (weighed ?a))
   (:action vaccinate :parameters (?a - animal) :effect (vaccinated ?a))
   (:action sedate :parameters (?a - animal) :precondition (not (sedated ?a)) :effect (sedated ?a))
   (:action wake :parameters (?a - animal) :precondition (sedated ?a) :effect (not (sedated ?a)))
   (:action examine :parameters (?v - vet ?a - animal) :effect (examined ?v ?a))
   (:action discharge :parameters (?a - animal) :precondition (not (sedated ?a)) :effect (discharged ?a))
   (:action mop :parameters (?r - room) :effect (clean ?r)))
problem: |
  (define (problem monday) (:domain vet) (:objects rex milo bella - animal dr-shah dr-evans - vet waiting-room theatre kennels - room)
   (:init (in rex waiting-room) (in milo kennels) (in bella waiting-room) (clean theatre)) (:goal (vaccinated rex)))
cases:
  Rex needs his vaccination.: F vaccinated(rex)
  Make sure Bella's been weighed before she's sedated.: (!(sedated(bella)) U (weighed(bella))) ;; (!(sedated(bella)) U (weighed(bella))) & F (sedated(bella)) ;; !(sedated(bella)) U ((weighed(bella)) & !(sedated(bella))) ;; !sedated(bella) W weighed(bella)
  I want the theatre clean when we close.: FINAL clean(theatre)
  under no circumstances sedate milo: G !sedated(milo) ;; G !@sedate(milo)
  Dr Shah should take a look at Rex.: F examined(dr-shah,rex)
  Rex and Milo can't be in the kennels at the same time, they fight.: G !(in(rex,kennels) & in(milo,kennels))
  Nobody gets discharged without having been weighed first.: ((!discharged(rex) W weighed(rex)) & (!discharged(milo) W weighed(milo)) & (!discharged(bella) W weighed(bella)))
  One of the vets has to examine Bella, doesn't matter which.: F (examined(dr-shah,bella) | examined(dr-evans,bella))
  All three animals vaccinated please: ((F vaccinated(rex)) & (F vaccinated(milo)) & (F vaccinated(bella)))
  Bella may be sedated once at most.: '!F (sedated(bella) & F (!sedated(bella) & F sedated(bella))) ;; !F (@sedate(bella) & X F @sedate(bella))'
  Any time Rex is sedated he has to be woken up again afterwards.: G (sedated(rex) -> F !sedated(rex)) ;; G (sedated(rex) -> F @wake(rex)) ;; G (@sedate(rex) -> F @wake(rex))
  Milo stays in the kennels until Dr Evans has examined him.: in(milo,kennels) U examined(dr-evans,milo) ;; in(milo,kennels) W examined(dr-evans,milo)
  The waiting room should be empty by the end.: FINAL ((!in(rex,waiting-room)) & (!in(milo,waiting-room)) & (!in(bella,waiting-room)))
  Give Milo his jab.: F vaccinated(milo)
  Mop the kennels at least twice.: F (@mop(kennels) & X F @mop(kennels))
  Dr Evans is not to examine Rex.: G !examined(dr-evans,rex)
  Bella spends some time in theatre but finishes in the kennels.: F in(bella,theatre) & FINAL in(bella,kennels)
  Discharge Rex or Bella, but not both of them.: (F discharged(rex) | F discharged(bella)) & !(F discharged(rex) & F discharged(bella))
  Rex is only ever sedated while he's in the theatre.: G (sedated(rex) -> in(rex,theatre)) ;; G (@sedate(rex) -> in(rex,theatre))
  If Milo gets vaccinated then Bella should too.: F vaccinated(milo) -> F vaccinated(bella)
  We need to put Bella on the scales.: F weighed(bella)
  After being discharged, Rex doesn't set foot in the theatre.: G (discharged(rex) -> G !in(rex,theatre))
  Rex gets microchipped.: null
  Bella's owner pays the bill.: null
  Dr Murphy examines Milo.: null
  Milo shouldn't be frightened.: null
