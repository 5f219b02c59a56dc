# Voice: formal requirements.
domain: |
  (define (domain substation) (:types breaker feeder technician)
    (:predicates (closed ?b - breaker) (energised ?f - feeder) (earthed ?f - feeder) (repaired ?f - feeder) (working-on ?t - technician ?f - feeder) (permit-issued))
    (:functions (load))
    (:action close-breaker :parameters (?b - breaker) :effect (closed ?b)) (:action trip :parameters (?b - breaker) :effect (not (closed ?b)))
    (:action energise :parameters (?f - feeder) :precondition (<= (load) 70) :effect (and (energised ?f) (increase (load) 30)))
    (:action isolate :parameters (?f - feeder) :precondition (>= (load) 30) :effect (and (not (energised ?f)) (decrease (load) 30)))
    (:action apply-earth :parameters (?f - feeder) :effect (earthed ?f)) (:action remove-earth :parameters (?f - feeder) :effect (not (earthed ?f)))
    (:action dispatch :parameters (?t - technician ?f - feeder) :effect (working-on ?t ?f)) (:action recall :parameters (?t - technician ?f - feeder) :effect (not (working-on ?t ?f)))
    (:action repair :parameters (?t - technician ?f - feeder) :effect (repaired ?f)) (:action issue-permit :effect (permit-issued)))
problem: |
  (define (problem p) (:domain substation) (:objects cb1 cb2 - breaker north south - feeder adeyemi kowalski - technician)
    (:init (closed cb1) (energised north) (= (load) 30)) (:goal (repaired south)))
cases:
  The south feeder shall be repaired.: F repaired(south)
  Both feeders shall be energized at the end of the operation.: FINAL (energised(north) & energised(south))
  A feeder shall never be earthed and energised at the same time.: G !(earthed(north) & energised(north)) & G !(earthed(south) & energised(south))
  The load shall not exceed 60 at any time.: G load <= 60
  Breaker CB1 shall remain closed throughout.: G closed(cb1)
  No technician shall work on the north feeder while it is energised.: G !((working-on(adeyemi,north) | working-on(kowalski,north)) & energised(north))
  The permit shall be issued before Kowalski works on the south feeder.: "!working-on(kowalski,south) U permit-issued ;; !working-on(kowalski,south) W permit-issued"
  CB2 shall be tripped at most once.: "!F (@trip(cb2) & X F @trip(cb2))"
  At least one feeder shall be energised at all times.: G (energised(north) | energised(south))
  The south feeder shall not be energised until it has been repaired.: "!energised(south) W repaired(south)"
  CB2 shall be open in the final state.: FINAL !closed(cb2)
  Whenever the south feeder is earthed, CB2 shall be open.: G (earthed(south) -> !closed(cb2))
  Adeyemi shall not repair the north feeder.: G !@repair(adeyemi,north)
  CB1 and CB2 shall never both be closed.: G !(closed(cb1) & closed(cb2))
  No feeder shall remain earthed upon completion.: FINAL !(earthed(north) | earthed(south))
  The north feeder shall be earthed at some point.: F earthed(north)
  The final load shall be exactly 60.: FINAL load = 60
  The voltage shall remain within tolerance.:
  The east feeder shall be repaired.:
  Customers shall be compensated.:
