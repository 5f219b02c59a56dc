# Voice: formal requirements.
domain: |
  (define (domain water-works) (:types pump valve tank)
    (:predicates (pump-on ?p - pump) (valve-open ?v - valve) (chlorinated ?t - tank) (sampled ?t - tank) (serviced ?p - pump) (alarm-raised))
    (:functions (level ?t - tank))
    (:action start :parameters (?p - pump) :effect (pump-on ?p)) (:action stop :parameters (?p - pump) :effect (not (pump-on ?p)))
    (:action open :parameters (?v - valve) :effect (valve-open ?v)) (:action close :parameters (?v - valve) :effect (not (valve-open ?v)))
    (:action fill :parameters (?p - pump ?t - tank) :precondition (and (pump-on ?p) (<= (level ?t) 9)) :effect (increase (level ?t) 1))
    (:action flush :parameters (?t - tank) :precondition (>= (level ?t) 2) :effect (decrease (level ?t) 2))
    (:action chlorinate :parameters (?t - tank) :effect (chlorinated ?t)) (:action sample :parameters (?t - tank) :effect (sampled ?t))
    (:action service :parameters (?p - pump) :effect (serviced ?p)) (:action raise-alarm :effect (alarm-raised)))
problem: |
  (define (problem p) (:domain water-works) (:objects pump-a pump-b - pump inlet outlet bypass - valve tank1 tank2 - tank)
    (:init (valve-open outlet) (= (level tank1) 5) (= (level tank2) 3)) (:goal (chlorinated tank1)))
cases:
  Tank 1 shall be chlorinated.: F chlorinated(tank1)
  The level of tank 1 shall never exceed 8.: G level(tank1) <= 8
  At the end of the procedure, the level in tank 2 shall be at least 6.: FINAL level(tank2) >= 6
  The bypass valve shall remain closed throughout.: G !valve-open(bypass)
  Pumps A and B shall not run simultaneously.: G !(pump-on(pump-a) & pump-on(pump-b))
  Pump A shall only operate while the inlet valve is open.: G (pump-on(pump-a) -> valve-open(inlet))
  Tank 2 shall not be sampled until it has been chlorinated.: "!sampled(tank2) W chlorinated(tank2)"
  All pumps shall be off in the final state.: FINAL (!pump-on(pump-a) & !pump-on(pump-b))
  The alarm shall not be raised at any time.: G !alarm-raised
  Tank 1 shall be flushed no more than twice.: "!F (@flush(tank1) & X F (@flush(tank1) & X F @flush(tank1)))"
  Each opening of the inlet valve shall be followed by its closure.: G (valve-open(inlet) -> F !valve-open(inlet))
  Pump B shall be serviced before it is started.: "!pump-on(pump-b) U serviced(pump-b) ;; !pump-on(pump-b) W serviced(pump-b)"
  At least one valve shall be open at all times.: G (valve-open(inlet) | valve-open(outlet) | valve-open(bypass))
  A sample shall be taken from every tank.: F sampled(tank1) & F sampled(tank2)
  If the level of tank 2 falls below 2, the alarm shall eventually be raised.: G (level(tank2) < 2 -> F alarm-raised)
  Pump B shall not be used to fill tank 1.: G !@fill(pump-b,tank1)
  Exactly one pump shall be serviced.: (F serviced(pump-a) | F serviced(pump-b)) & !(F serviced(pump-a) & F serviced(pump-b))
  The pressure shall not exceed 6 bar.:
  Pump C shall be serviced.:
  The operator shall sign the log.:
