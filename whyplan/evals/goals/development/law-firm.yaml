# Model-written and model-labelled.
domain: |
  (define (domain law-firm) (:requirements :strips :typing :negative-preconditions)
    (:types document lawyer)
    (:predicates (available ?x - lawyer) (drafted ?x - document) (reviewed ?x - lawyer ?y - document) (signed ?x - document) (filed ?x - document) (shredded ?x - document) (in-court ?x - lawyer))
    (:action draft :parameters (?l1 - lawyer ?d2 - document)
      :precondition (and (available ?l1)) :effect (and (drafted ?d2)))
    (:action review :parameters (?l1 - lawyer ?d2 - document)
      :precondition (and (drafted ?d2)) :effect (and (reviewed ?l1 ?d2)))
    (:action sign :parameters (?d1 - document)
      :precondition (and (drafted ?d1)) :effect (and (signed ?d1)))
    (:action file :parameters (?d1 - document)
      :precondition (and (signed ?d1)) :effect (and (filed ?d1)))
    (:action shred :parameters (?d1 - document)
      :precondition (and ) :effect (and (shredded ?d1)))
    (:action go-to-court :parameters (?l1 - lawyer)
      :precondition (and ) :effect (and (in-court ?l1) (not (available ?l1))))
    (:action return :parameters (?l1 - lawyer)
      :precondition (and ) :effect (and (not (in-court ?l1)) (available ?l1)))
    (:action phone-client :parameters (?l1 - lawyer)
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain law-firm)
    (:objects lease will affidavit - document partner associate - lawyer)
    (:init (available partner) (available associate))
    (:goal (and (filed lease))))
cases:
  "It is essential that the affidavit be filed.": "FINAL (filed(affidavit)) ;; F (filed(affidavit))"
  "By the conclusion of the matter, all three documents are to have been signed.": "FINAL (((signed(lease)) & (signed(will)) & (signed(affidavit)))) ;; F (((signed(lease)) & (signed(will)) & (signed(affidavit))))"
  "Neither lawyer should still be in court at the end.": "FINAL ((!in-court(partner)) & (!in-court(associate)))"
  "The partner must at some juncture review the will.": "FINAL (reviewed(partner,will)) ;; F (reviewed(partner,will))"
  "Kindly have the associate phone the client.": "F @phone-client(associate)"
  "On no account is the will to be shredded.": "G !shredded(will)"
  "The associate shall refrain from drafting the affidavit.": "G !@draft(associate,affidavit)"
  "At least one lawyer must be available at any given time.": "G ((available(partner)) | (available(associate)))"
  "No document is to be filed unless the partner has reviewed it.": "G ((filed(lease) -> reviewed(partner,lease)) & (filed(will) -> reviewed(partner,will)) & (filed(affidavit) -> reviewed(partner,affidavit)))"
  "The lease is to be reviewed by the associate in advance of its being signed.": "!(signed(lease)) U (reviewed(associate,lease)) ;; !(signed(lease)) W (reviewed(associate,lease)) ;; !(signed(lease)) U ((reviewed(associate,lease)) & !(signed(lease))) ;; !(signed(lease)) W ((reviewed(associate,lease)) & !(signed(lease))) ;; (!(signed(lease)) U (reviewed(associate,lease))) & F (signed(lease))"
  "Filing of the will comes after filing of the affidavit.": "!(filed(will)) U (filed(affidavit)) ;; !(filed(will)) W (filed(affidavit)) ;; !(filed(will)) U ((filed(affidavit)) & !(filed(will))) ;; !(filed(will)) W ((filed(affidavit)) & !(filed(will))) ;; (!(filed(will)) U (filed(affidavit))) & F (filed(will)) ;; F ((filed(affidavit)) & F (filed(will))) ;; F ((filed(affidavit)) & X F (filed(will)))"
  "The lease shall not be signed unless and until the partner has phoned the client.": "!(signed(lease)) W (@phone-client(partner)) ;; !(signed(lease)) U (@phone-client(partner))"
  "The associate is to remain available until such time as the will is drafted.": "(available(associate)) U (drafted(will)) ;; (available(associate)) W (drafted(will))"
  "The partner and the associate may not both be in court at once.": "G !(in-court(partner) & in-court(associate))"
  "The same lawyer must not both draft and review the lease.": "((!(F @draft(partner,lease) & F reviewed(partner,lease))) & (!(F @draft(associate,lease) & F reviewed(associate,lease))))"
  "The affidavit requires review by either the partner or the associate.": "FINAL (((reviewed(partner,affidavit)) | (reviewed(associate,affidavit)))) ;; F (((reviewed(partner,affidavit)) | (reviewed(associate,affidavit))))"
  "In the event that the will is signed, it must thereafter be filed.": "G ((signed(will)) -> F (filed(will))) ;; G ((signed(will)) -> X F (filed(will)))"
  "Each time the partner goes to court, the partner must subsequently phone the client.": "G ((@go-to-court(partner)) -> F (@phone-client(partner))) ;; G ((@go-to-court(partner)) -> X F (@phone-client(partner))) ;; G ((in-court(partner)) -> F (@phone-client(partner))) ;; G ((in-court(partner)) -> X F (@phone-client(partner)))"
  "The client is not to be phoned on more than two occasions.": "!F ((@phone-client) & X F ((@phone-client) & X F (@phone-client)))"
  "The lease is to be drafted precisely once.": "F (@draft(*,lease)) & !F ((@draft(*,lease)) & X F (@draft(*,lease)))"
  "File the lease, provided always that nothing is shredded.": "(FINAL (filed(lease))) & G ((!shredded(lease)) & (!shredded(will)) & (!shredded(affidavit))) ;; (F (filed(lease))) & G ((!shredded(lease)) & (!shredded(will)) & (!shredded(affidavit)))"
  "The will is to be signed but not filed.": "FINAL (signed(will) & !filed(will)) ;; F signed(will) & G !filed(will)"
  "No more than one document may be shredded.": "G !((shredded(lease) & shredded(will)) | (shredded(lease) & shredded(affidavit)) | (shredded(will) & shredded(affidavit)))"
  "The affidavit must be notarised.":
  "We must win the case.":
  "Invoice the client for six hours.":
  "The partner is under no obligation to review the lease.":
