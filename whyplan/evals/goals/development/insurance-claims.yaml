domain: |
  (define (domain claims) (:requirements :strips :typing) (:types claim handler)
   (:predicates (assigned ?c - claim ?h - handler) (docs-received ?c - claim) (assessed ?c - claim) (approved ?c - claim) (rejected ?c - claim) (paid-out ?c - claim) (escalated ?c - claim) (on-hold ?c - claim))
   (:action assign :parameters (?c - claim ?h - handler) :effect (assigned ?c ?h))
   (:action request-docs :parameters (?c - claim) :effect (docs-received ?c))
   (:action assess :parameters (?h - handler ?c - claim) :precondition (assigned ?c ?h) :effect (assessed ?c))
   (:action approve :parameters (?h - handler ?c - claim) :effect (approved ?c)) (:action reject :parameters (?h - handler ?c - claim) :effect (rejected ?c))
   (:action pay-out :parameters (?c - claim) :effect (paid-out ?c)) (:action escalate :parameters (?c - claim) :effect (escalated ?c))
   (:action put-on-hold :parameters (?c - claim) :effect (on-hold ?c)) (:action resume :parameters (?c - claim) :effect (not (on-hold ?c))))
problem: |
  (define (problem c) (:domain claims) (:objects flood-claim theft-claim fire-claim - claim nadia oliver - handler) (:init (on-hold theft-claim)) (:goal (paid-out fire-claim)))
cases:
  Please could we make sure the fire claim is paid out.: F paid-out(fire-claim)
  It is essential that no claim is paid out without prior approval.: ((!paid-out(flood-claim) W approved(flood-claim)) & (!paid-out(theft-claim) W approved(theft-claim)) & (!paid-out(fire-claim) W approved(fire-claim)))
  Nadia is to be assigned the flood claim.: F assigned(flood-claim,nadia)
  Going forward, nothing should be escalated.: G ((!escalated(flood-claim)) & (!escalated(theft-claim)) & (!escalated(fire-claim)))
  Each claim is ultimately either approved or rejected.: ((F (approved(flood-claim) | rejected(flood-claim))) & (F (approved(theft-claim) | rejected(theft-claim))) & (F (approved(fire-claim) | rejected(fire-claim))))
  The theft claim should remain on hold pending receipt of its documents.: on-hold(theft-claim) U docs-received(theft-claim) ;; on-hold(theft-claim) W docs-received(theft-claim)
  Oliver is not authorised to approve claims.: G !@approve(oliver,*)
  There should be no claims on hold at close of business.: FINAL ((!on-hold(flood-claim)) & (!on-hold(theft-claim)) & (!on-hold(fire-claim)))
  Assessment of the fire claim precedes assessment of the flood claim.: (!(assessed(flood-claim)) U (assessed(fire-claim))) ;; (!(assessed(flood-claim)) U (assessed(fire-claim))) & F (assessed(flood-claim)) ;; !(assessed(flood-claim)) U ((assessed(fire-claim)) & !(assessed(flood-claim)))
  The flood claim cannot be both approved and rejected.: '!(F approved(flood-claim) & F rejected(flood-claim))'
  In the event that the theft claim is rejected, it must be escalated.: G (rejected(theft-claim) -> F escalated(theft-claim))
  Turn down the theft claim.: F rejected(theft-claim)
  We should not request documents for the fire claim more than twice.: '!F (@request-docs(fire-claim) & X F (@request-docs(fire-claim) & X F @request-docs(fire-claim)))'
  At least two of the three claims are assessed.: ((F assessed(flood-claim) & F assessed(theft-claim)) | (F assessed(flood-claim) & F assessed(fire-claim)) | (F assessed(theft-claim) & F assessed(fire-claim)))
  The fire claim goes to either Nadia or Oliver.: F (assigned(fire-claim,nadia) | assigned(fire-claim,oliver))
  At no point is the fire claim put on hold.: G !on-hold(fire-claim) ;; G !@put-on-hold(fire-claim)
  Oliver assesses the theft claim, and Nadia then approves it.: F (@assess(oliver,theft-claim) & F @approve(nadia,theft-claim)) ;; F (@assess(oliver,theft-claim) & X F @approve(nadia,theft-claim))
  The flood claim is paid out only after it has been assessed and approved.: '!paid-out(flood-claim) W (assessed(flood-claim) & approved(flood-claim)) ;; !paid-out(flood-claim) U (assessed(flood-claim) & approved(flood-claim))'
  Oliver must not be assigned all three claims.: '!((F assigned(flood-claim,oliver)) & (F assigned(theft-claim,oliver)) & (F assigned(fire-claim,oliver)))'
  Settle the flood claim by paying it out.: F paid-out(flood-claim)
  Unless it is escalated, the fire claim must be approved.: F escalated(fire-claim) | F approved(fire-claim)
  Rejections are to be avoided altogether.: G ((!rejected(flood-claim)) & (!rejected(theft-claim)) & (!rejected(fire-claim))) ;; G !@reject
  The payout on the fire claim does not exceed £10,000.: null
  The customer is satisfied with the outcome.: null
  The motor claim is approved.: null
  Nadia telephones the policyholder.: null
