domain: |
  (define (domain cicd) (:requirements :strips :typing) (:types svc env)
   (:predicates (built ?s - svc) (tested ?s - svc) (deployed ?s - svc ?e - env) (approved ?s - svc) (locked ?e - env) (db-migrated ?e - env) (alerts-muted))
   (:action build :parameters (?s - svc) :effect (built ?s))
   (:action run-tests :parameters (?s - svc) :precondition (built ?s) :effect (tested ?s))
   (:action approve :parameters (?s - svc) :effect (approved ?s))
   (:action deploy :parameters (?s - svc ?e - env) :precondition (built ?s) :effect (deployed ?s ?e))
   (:action rollback :parameters (?s - svc ?e - env) :precondition (deployed ?s ?e) :effect (not (deployed ?s ?e)))
   (:action lock :parameters (?e - env) :effect (locked ?e)) (:action unlock :parameters (?e - env) :effect (not (locked ?e)))
   (:action migrate-db :parameters (?e - env) :effect (db-migrated ?e))
   (:action mute-alerts :parameters () :effect (alerts-muted)) (:action unmute-alerts :parameters () :effect (not (alerts-muted))))
problem: |
  (define (problem r) (:domain cicd) (:objects auth billing web-ui - svc dev staging prod - env) (:init) (:goal (deployed auth prod)))
cases:
  ship auth to prod: F deployed(auth,prod) ;; FINAL deployed(auth,prod)
  billing hits staging before it hits prod: (!(deployed(billing,prod)) U (deployed(billing,staging))) ;; (!(deployed(billing,prod)) U (deployed(billing,staging))) & F (deployed(billing,prod)) ;; !(deployed(billing,prod)) U ((deployed(billing,staging)) & !(deployed(billing,prod))) ;; !deployed(billing,prod) W deployed(billing,staging)
  zero rollbacks: G !@rollback
  No service may be deployed to prod unless it has been approved.: ((!deployed(auth,prod) W approved(auth)) & (!deployed(billing,prod) W approved(billing)) & (!deployed(web-ui,prod) W approved(web-ui))) ;; ((F deployed(auth,prod) -> F approved(auth)) & (F deployed(billing,prod) -> F approved(billing)) & (F deployed(web-ui,prod) -> F approved(web-ui)))
  alerts must not be left muted at the end: FINAL !alerts-muted
  Every lock of prod is followed by an unlock.: G (locked(prod) -> F !locked(prod)) ;; G (@lock(prod) -> F @unlock(prod))
  web UI gets built and tested: F built(web-ui) & F tested(web-ui)
  cap deploys at 4: '!F (@deploy & X F (@deploy & X F (@deploy & X F (@deploy & X F @deploy))))'
  Don't deploy anything to dev.: G ((!deployed(auth,dev)) & (!deployed(billing,dev)) & (!deployed(web-ui,dev))) ;; G !@deploy(*,dev)
  staging and prod are never both locked: G !(locked(staging) & locked(prod))
  The prod DB migration has to precede billing's deployment to prod.: (!(deployed(billing,prod)) U (db-migrated(prod))) ;; (!(deployed(billing,prod)) U (db-migrated(prod))) & F (deployed(billing,prod)) ;; !(deployed(billing,prod)) U ((db-migrated(prod)) & !(deployed(billing,prod))) ;; !deployed(billing,prod) W db-migrated(prod)
  run the auth tests twice: (F (@run-tests(auth) & X F @run-tests(auth)) & !F (@run-tests(auth) & X F (@run-tests(auth) & X F @run-tests(auth)))) ;; F (@run-tests(auth) & X F @run-tests(auth))
  all services except billing end up deployed in staging: FINAL (deployed(auth,staging) & deployed(web-ui,staging)) ;; FINAL (deployed(auth,staging) & deployed(web-ui,staging) & !deployed(billing,staging))
  While alerts are muted, prod has to be locked.: G (alerts-muted -> locked(prod))
  billing needs sign-off: F approved(billing)
  Immediately after building auth, run its tests.: G (@build(auth) -> X @run-tests(auth)) ;; F (@build(auth) & X @run-tests(auth)) ;; G (@build(auth) -> X tested(auth))
  migrate the db in every env: ((F db-migrated(dev)) & (F db-migrated(staging)) & (F db-migrated(prod)))
  neither auth nor billing is ever rolled back in prod: G (!@rollback(auth,prod) & !@rollback(billing,prod))
  Hold off on building web-ui until auth is tested.: '!built(web-ui) W tested(auth) ;; !built(web-ui) U tested(auth)'
  if we deploy web-ui to prod we also have to deploy auth there: F deployed(web-ui,prod) -> F deployed(auth,prod)
  never silence the alerts: G !alerts-muted ;; G !@mute-alerts
  the last thing we do is unlock prod: FINAL @unlock(prod)
  p99 latency stays under 200ms: null
  deploy the search service to staging: null
  post the changelog in Slack: null
  no deploys on Friday: null
