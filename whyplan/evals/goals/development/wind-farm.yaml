# Model-written and model-labelled.
domain: |
  (define (domain wind-farm) (:requirements :strips :typing :negative-preconditions)
    (:types technician turbine site - object)
    (:predicates (at ?x - technician ?y - site) (aboard ?x - technician) (boat-at ?x - site) (serves ?x - site ?y - turbine) (running ?x - turbine) (inspected ?x - turbine) (repaired ?x - turbine) (wearing-harness ?x - technician))
    (:action sail :parameters (?from - site ?to - site)
      :precondition (and (boat-at ?from)) :effect (and (boat-at ?to) (not (boat-at ?from))))
    (:action board :parameters (?t - technician ?s - site)
      :precondition (and (at ?t ?s) (boat-at ?s)) :effect (and (aboard ?t) (not (at ?t ?s))))
    (:action disembark :parameters (?t - technician ?s - site)
      :precondition (and (aboard ?t) (boat-at ?s)) :effect (and (at ?t ?s) (not (aboard ?t))))
    (:action stop :parameters (?w - turbine)
      :precondition (and (running ?w)) :effect (and (not (running ?w))))
    (:action start :parameters (?w - turbine)
      :precondition (and (not (running ?w))) :effect (and (running ?w)))
    (:action put-on-harness :parameters (?t - technician)
      :precondition (and ) :effect (and (wearing-harness ?t)))
    (:action take-off-harness :parameters (?t - technician)
      :precondition (and (wearing-harness ?t)) :effect (and (not (wearing-harness ?t))))
    (:action inspect :parameters (?t - technician ?w - turbine ?s - site)
      :precondition (and (at ?t ?s) (serves ?s ?w)) :effect (and (inspected ?w)))
    (:action repair :parameters (?t - technician ?w - turbine ?s - site)
      :precondition (and (at ?t ?s) (serves ?s ?w)) :effect (and (repaired ?w)))
    (:action radio-coastguard :parameters (?t - technician)
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain wind-farm)
    (:objects ingrid callum yusuf - technician alpha bravo charlie - turbine port north-platform south-platform - site)
    (:init (at ingrid port) (at callum port) (at yusuf port) (boat-at port) (serves north-platform alpha) (serves north-platform bravo) (serves south-platform charlie) (running alpha) (running charlie))
    (:goal (and (repaired bravo) (inspected alpha) (at ingrid port))))
cases:
  "Turbine Bravo shall be repaired and running on completion.": "FINAL (repaired(bravo) & running(bravo))"
  "All technicians must be back in port at the end of the job.": "FINAL (at(ingrid,port) & at(callum,port) & at(yusuf,port))"
  "Charlie is to remain running at all times.": "G running(charlie)"
  "Yusuf shall not board the boat.": "G !aboard(yusuf)"
  "The boat calls at the south platform.": "F boat-at(south-platform)"
  "Have Ingrid inspect Alpha.": "F @inspect(ingrid,alpha,*)"
  "Callum is not authorised to repair anything.": "G !@repair(callum,*,*)"
  "Someone needs to fix Charlie.": "FINAL (repaired(charlie)) ;; F (repaired(charlie))"
  "Bravo must not be started until it has been repaired.": "!(running(bravo)) W (repaired(bravo)) ;; !(running(bravo)) U (repaired(bravo))"
  "Inspection of Alpha precedes its repair.": "!(repaired(alpha)) U (inspected(alpha)) ;; !(repaired(alpha)) W (inspected(alpha)) ;; !(repaired(alpha)) U ((inspected(alpha)) & !(repaired(alpha))) ;; (!(repaired(alpha)) U (inspected(alpha))) & F (repaired(alpha))"
  "Callum wears a harness whenever he is on the north platform.": "G (at(callum,north-platform) -> wearing-harness(callum))"
  "Alpha and Charlie may not be stopped simultaneously.": "G (running(alpha) | running(charlie))"
  "If Alpha is shut down, it must subsequently be restarted.": "G ((!running(alpha)) -> F (running(alpha))) ;; G ((!running(alpha)) -> X F (running(alpha))) ;; G ((@stop(alpha)) -> F (@start(alpha))) ;; G ((@stop(alpha)) -> X F (@start(alpha)))"
  "Ingrid is never on the south platform without Yusuf.": "G (at(ingrid,south-platform) -> at(yusuf,south-platform))"
  "Either Callum or Yusuf stays in port throughout.": "G at(callum,port) | G at(yusuf,port) ;; G (at(callum,port) | at(yusuf,port))"
  "The boat sails three times at most.": "!F (@sail & X F (@sail & X F (@sail & X F @sail)))"
  "Radio the coastguard before the boat leaves port.": "!(!boat-at(port)) U (@radio-coastguard) ;; !(!boat-at(port)) W (@radio-coastguard) ;; !(!boat-at(port)) U ((@radio-coastguard) & !(!boat-at(port))) ;; (!(!boat-at(port)) U (@radio-coastguard)) & F (!boat-at(port)) ;; !(@sail(port,*)) U (@radio-coastguard) ;; !(@sail(port,*)) W (@radio-coastguard) ;; !(@sail(port,*)) U ((@radio-coastguard) & !(@sail(port,*))) ;; (!(@sail(port,*)) U (@radio-coastguard)) & F (@sail(port,*))"
  "No direct sailing from the north platform to the south platform.": "G !@sail(north-platform,south-platform)"
  "Only Ingrid may repair Bravo.": "G !(@repair(callum,bravo,*) | @repair(yusuf,bravo,*))"
  "Drop Callum off at the north platform.": "FINAL (at(callum,north-platform)) ;; F (at(callum,north-platform)) ;; F @disembark(callum,north-platform)"
  "Nobody is left aboard at the end.": "FINAL !(aboard(ingrid) | aboard(callum) | aboard(yusuf))"
  "Each turbine is inspected.": "FINAL ((inspected(alpha) & inspected(bravo) & inspected(charlie))) ;; F ((inspected(alpha) & inspected(bravo) & inspected(charlie)))"
  "After Bravo has been repaired, Ingrid radios the coastguard.": "G ((repaired(bravo)) -> F (@radio-coastguard(ingrid))) ;; G ((repaired(bravo)) -> X F (@radio-coastguard(ingrid))) ;; F ((repaired(bravo)) & F (@radio-coastguard(ingrid))) ;; F ((repaired(bravo)) & X F (@radio-coastguard(ingrid))) ;; (!(@radio-coastguard(ingrid)) U (repaired(bravo))) & F (@radio-coastguard(ingrid)) ;; G ((@repair(*,bravo,*)) -> F (@radio-coastguard(ingrid))) ;; G ((@repair(*,bravo,*)) -> X F (@radio-coastguard(ingrid)))"
  "Alpha is stopped exactly once.": "F @stop(alpha) & !F (@stop(alpha) & X F @stop(alpha)) ;; F (!running(alpha)) & !F ((!running(alpha)) & F (!(!running(alpha)) & F (!running(alpha))))"
  "No sailing in winds above 25 knots.":
  "Turbine Delta is inspected.":
  "Callum shouldn't get seasick.":
  "Ingrid is back in port before dark.":
