domain: |
  (define (domain software-release) (:types service environment engineer)
    (:predicates (built ?s - service) (tests-passed ?s - service) (reviewed ?s - service ?e - engineer)
      (deployed ?s - service ?v - environment) (maintenance-mode) (database-backed-up) (schema-migrated) (on-call ?e - engineer)
      (release-notes-published) (online ?v - environment))
    (:action build :parameters (?s - service) :effect (built ?s))
    (:action run-tests :parameters (?s - service) :precondition (built ?s) :effect (tests-passed ?s))
    (:action review :parameters (?e - engineer ?s - service) :effect (reviewed ?s ?e))
    (:action deploy :parameters (?s - service ?v - environment) :precondition (built ?s) :effect (deployed ?s ?v))
    (:action roll-back :parameters (?s - service ?v - environment) :precondition (deployed ?s ?v) :effect (not (deployed ?s ?v)))
    (:action enter-maintenance :effect (maintenance-mode)) (:action exit-maintenance :effect (not (maintenance-mode)))
    (:action back-up :effect (database-backed-up)) (:action migrate :effect (schema-migrated))
    (:action hand-over :parameters (?a ?b - engineer) :precondition (on-call ?a) :effect (and (not (on-call ?a)) (on-call ?b)))
    (:action publish-notes :effect (release-notes-published))
    (:action stop :parameters (?v - environment) :effect (not (online ?v))) (:action restart :parameters (?v - environment) :effect (online ?v)))
problem: |
  (define (problem p) (:domain software-release)
    (:objects api frontend billing-service - service staging production - environment priya tom - engineer)
    (:init (online staging) (online production) (on-call tom)) (:goal (deployed api production)))
cases:
  The API is live in production at the end.: FINAL deployed(api,production)
  billing must hit staging before it hits prod: "!deployed(billing-service,production) U deployed(billing-service,staging) ;; !deployed(billing-service,production) W deployed(billing-service,staging)"
  Back up the database prior to migrating the schema.: "!schema-migrated U database-backed-up ;; !schema-migrated W database-backed-up"
  Production never goes offline.: G online(production)
  no rollbacks: G !@roll-back(*,*)
  Priya reviews the front end.: F reviewed(frontend,priya)
  The API's tests pass.: F tests-passed(api)
  Nothing is deployed to production until the database has been backed up.: "!(deployed(api,production) | deployed(frontend,production) | deployed(billing-service,production)) W database-backed-up"
  We are out of maintenance mode by the end.: FINAL !maintenance-mode
  Maintenance mode is entered no more than once.: "!F (maintenance-mode & F (!maintenance-mode & F maintenance-mode))"
  Tom remains on call for the duration.: G on-call(tom)
  The release notes go out.: F release-notes-published
  If the frontend is deployed to production, the release notes have to be published afterwards.: G (deployed(frontend,production) -> F release-notes-published)
  All three services are built.: F built(api) & F built(frontend) & F built(billing-service)
  The API needs a review from either Priya or Tom.: F reviewed(api,priya) | F reviewed(api,tom)
  Staging and production are never down at the same time.: G (online(staging) | online(production))
  The schema migration happens.: F schema-migrated
  Don't restart staging more than twice.: "!F (@restart(staging) & X F (@restart(staging) & X F @restart(staging)))"
  A service may be deployed to production only once its tests have passed.: (!deployed(api,production) W tests-passed(api)) & (!deployed(frontend,production) W tests-passed(frontend)) & (!deployed(billing-service,production) W tests-passed(billing-service))
  Tom must not review billing.: G !reviewed(billing-service,tom)
  The database backup is a must.: F database-backed-up
  Either the API or the frontend ends up on staging.: FINAL (deployed(api,staging) | deployed(frontend,staging))
  The API has no bugs.:
  Deploy the mobile app to production.:
  The deployment finishes in under an hour.:
  Priya approves the budget.:
