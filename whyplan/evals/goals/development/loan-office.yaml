# Voice: formal requirements.
domain: |
  (define (domain loan-office) (:types application clerk)
    (:predicates (identity-verified ?a - application) (credit-checked ?a - application) (approved ?a - application) (rejected ?a - application)
      (archived ?a - application) (assigned ?a - application ?c - clerk) (on-hold ?a - application) (vault-open))
    (:functions (reserves))
    (:action verify :parameters (?a - application) :effect (identity-verified ?a)) (:action check-credit :parameters (?a - application) :effect (credit-checked ?a))
    (:action approve :parameters (?c - clerk ?a - application) :precondition (>= (reserves) 10) :effect (and (approved ?a) (decrease (reserves) 10)))
    (:action reject :parameters (?c - clerk ?a - application) :effect (rejected ?a)) (:action archive :parameters (?a - application) :effect (archived ?a))
    (:action assign :parameters (?a - application ?c - clerk) :effect (assigned ?a ?c))
    (:action suspend :parameters (?a - application) :effect (on-hold ?a)) (:action resume :parameters (?a - application) :effect (not (on-hold ?a)))
    (:action open-vault :effect (vault-open)) (:action close-vault :effect (not (vault-open))))
problem: |
  (define (problem p) (:domain loan-office) (:objects app1 app2 app3 - application mensah novak - clerk) (:init (= (reserves) 40)) (:goal (approved app1)))
cases:
  Application 1 must be approved.: F approved(app1)
  No application may be approved before its credit check.: (!approved(app1) W credit-checked(app1)) & (!approved(app2) W credit-checked(app2)) & (!approved(app3) W credit-checked(app3))
  Application 2 must not be both approved and rejected.: "!(F approved(app2) & F rejected(app2))"
  Reserves must not fall below 20 at any time.: G reserves >= 20
  The vault must be closed at the conclusion of the process.: FINAL !vault-open
  Application 3 must never be assigned to Novak.: G !assigned(app3,novak)
  Every application must eventually be archived.: F archived(app1) & F archived(app2) & F archived(app3)
  Identity verification for application 2 must precede its approval.: "!approved(app2) U identity-verified(app2) ;; !approved(app2) W identity-verified(app2)"
  Application 1 may be placed on hold at most once.: "!F (on-hold(app1) & F (!on-hold(app1) & F on-hold(app1)))"
  Any application that is rejected must subsequently be archived.: G (rejected(app1) -> F archived(app1)) & G (rejected(app2) -> F archived(app2)) & G (rejected(app3) -> F archived(app3))
  Mensah is not authorised to approve application 2.: G !@approve(mensah,app2)
  Application 3 must be either approved or rejected.: F approved(app3) | F rejected(app3)
  No application may remain on hold at the end.: FINAL !(on-hold(app1) | on-hold(app2) | on-hold(app3))
  Application 2 must not be archived until application 1 has been archived.: "!archived(app2) W archived(app1)"
  At most two applications may be approved.: "!(F approved(app1) & F approved(app2) & F approved(app3))"
  The vault must remain closed while application 1 is on hold.: G (on-hold(app1) -> !vault-open)
  Application 1 must be assigned to at least one clerk.: F assigned(app1,mensah) | F assigned(app1,novak)
  The interest rate must not exceed 5 percent.:
  Application 1 must be decided within ten days.:
  The applicant must be informed by letter.:
