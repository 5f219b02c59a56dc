domain: |
  (define (domain leisure-centre) (:requirements :strips :typing) (:types pool lifeguard session)
   (:predicates (is-open ?p - pool) (chlorinated ?p - pool) (drained ?p - pool) (watching ?g - lifeguard ?p - pool) (held ?s - session) (cancelled ?s - session) (lights-on))
   (:action open :parameters (?p - pool) :effect (is-open ?p)) (:action close :parameters (?p - pool) :effect (not (is-open ?p)))
   (:action chlorinate :parameters (?p - pool) :effect (chlorinated ?p)) (:action drain :parameters (?p - pool) :effect (drained ?p)) (:action refill :parameters (?p - pool) :effect (not (drained ?p)))
   (:action start-watch :parameters (?g - lifeguard ?p - pool) :effect (watching ?g ?p)) (:action end-watch :parameters (?g - lifeguard ?p - pool) :effect (not (watching ?g ?p)))
   (:action hold :parameters (?s - session ?p - pool) :precondition (is-open ?p) :effect (held ?s)) (:action cancel :parameters (?s - session) :effect (cancelled ?s))
   (:action lights-up :parameters () :effect (lights-on)) (:action lights-out :parameters () :effect (not (lights-on))))
problem: |
  (define (problem l) (:domain leisure-centre) (:objects main-pool kids-pool diving-pool - pool aoife declan - lifeguard aqua-aerobics swim-lessons water-polo - session) (:init) (:goal (held swim-lessons)))
cases:
  The swim lessons have to go ahead.: F held(swim-lessons)
  Sure the kids pool can't be open without a lifeguard watching it.: G (is-open(kids-pool) -> (watching(aoife,kids-pool) | watching(declan,kids-pool)))
  Would you chlorinate the main pool before opening it: (!(is-open(main-pool)) U (chlorinated(main-pool))) ;; (!(is-open(main-pool)) U (chlorinated(main-pool))) & F (is-open(main-pool)) ;; !(is-open(main-pool)) U ((chlorinated(main-pool)) & !(is-open(main-pool))) ;; !is-open(main-pool) W chlorinated(main-pool)
  All pools shut and the lights off at the end of the night.: FINAL (((!is-open(main-pool)) & (!is-open(kids-pool)) & (!is-open(diving-pool))) & !lights-on)
  Don't be cancelling anything.: G ((!cancelled(aqua-aerobics)) & (!cancelled(swim-lessons)) & (!cancelled(water-polo))) ;; G !@cancel
  Water polo is held in the diving pool.: F @hold(water-polo,diving-pool)
  Declan can't watch the main pool and the kids' pool at the one time.: G !(watching(declan,main-pool) & watching(declan,kids-pool))
  If a pool is drained it's to be refilled after.: ((G (drained(main-pool) -> F !drained(main-pool))) & (G (drained(kids-pool) -> F !drained(kids-pool))) & (G (drained(diving-pool) -> F !drained(diving-pool)))) ;; ((G (drained(main-pool) -> F @refill(main-pool))) & (G (drained(kids-pool) -> F @refill(kids-pool))) & (G (drained(diving-pool) -> F @refill(diving-pool))))
  The diving pool stays closed all day.: G !is-open(diving-pool)
  Call off aqua aerobics.: F cancelled(aqua-aerobics)
  Aoife does a stint watching the diving pool.: F watching(aoife,diving-pool)
  Hold the swim lessons three times.: (F (@hold(swim-lessons,*) & X F (@hold(swim-lessons,*) & X F @hold(swim-lessons,*))) & !F (@hold(swim-lessons,*) & X F (@hold(swim-lessons,*) & X F (@hold(swim-lessons,*) & X F @hold(swim-lessons,*))))) ;; F (@hold(swim-lessons,*) & X F (@hold(swim-lessons,*) & X F @hold(swim-lessons,*)))
  Never have all three pools open at once.: G !((is-open(main-pool)) & (is-open(kids-pool)) & (is-open(diving-pool)))
  The lights are on as long as the main pool is open.: G (is-open(main-pool) -> lights-on)
  Aqua aerobics comes after the swim lessons.: (!(held(aqua-aerobics)) U (held(swim-lessons))) ;; (!(held(aqua-aerobics)) U (held(swim-lessons))) & F (held(aqua-aerobics)) ;; !(held(aqua-aerobics)) U ((held(swim-lessons)) & !(held(aqua-aerobics))) ;; !held(aqua-aerobics) W held(swim-lessons) ;; F (held(swim-lessons) & F held(aqua-aerobics))
  Every session is either held or cancelled.: ((F (held(aqua-aerobics) | cancelled(aqua-aerobics))) & (F (held(swim-lessons) | cancelled(swim-lessons))) & (F (held(water-polo) | cancelled(water-polo))))
  There's to be no water polo in the kids pool.: G !@hold(water-polo,kids-pool)
  Once the main pool opens it doesn't close again.: G (is-open(main-pool) -> G is-open(main-pool)) ;; G (is-open(main-pool) -> G !@close(main-pool))
  Empty the kids pool.: F drained(kids-pool) ;; FINAL drained(kids-pool)
  The kids pool isn't opened until Aoife is watching it.: '!is-open(kids-pool) W watching(aoife,kids-pool)'
  We never drain the main pool, nor the diving pool.: G (!drained(main-pool) & !drained(diving-pool))
  The main pool is opened more than once.: F (is-open(main-pool) & F (!is-open(main-pool) & F is-open(main-pool))) ;; F (@open(main-pool) & X F @open(main-pool))
  The water's at 29 degrees.: null
  Open the sauna.: null
  No running by the main pool.: null
  Declan renews his first aid cert.: null
