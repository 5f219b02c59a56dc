# Model-written and model-labelled.
domain: |
  (define (domain dialysis-clinic) (:requirements :strips :typing :negative-preconditions)
    (:types patient machine nurse)
    (:predicates (checked-in ?x - patient) (weighed ?x - patient) (connected ?x - patient ?y - machine) (treated ?x - patient) (discharged ?x - patient) (disinfected ?x - machine) (on-duty ?x - nurse) (blood-sampled ?x - patient))
    (:action check-in :parameters (?p - patient)
      :precondition (and ) :effect (and (checked-in ?p)))
    (:action weigh :parameters (?p - patient)
      :precondition (and (checked-in ?p)) :effect (and (weighed ?p)))
    (:action connect :parameters (?n - nurse ?p - patient ?m - machine)
      :precondition (and (on-duty ?n) (checked-in ?p)) :effect (and (connected ?p ?m) (not (disinfected ?m))))
    (:action treat :parameters (?p - patient ?m - machine)
      :precondition (and (connected ?p ?m)) :effect (and (treated ?p)))
    (:action disconnect :parameters (?n - nurse ?p - patient ?m - machine)
      :precondition (and (on-duty ?n) (connected ?p ?m)) :effect (and (not (connected ?p ?m))))
    (:action sample-blood :parameters (?n - nurse ?p - patient)
      :precondition (and (on-duty ?n) (checked-in ?p)) :effect (and (blood-sampled ?p)))
    (:action disinfect :parameters (?m - machine)
      :precondition (and ) :effect (and (disinfected ?m)))
    (:action discharge :parameters (?p - patient)
      :precondition (and (checked-in ?p)) :effect (and (discharged ?p)))
    (:action clock-on :parameters (?n - nurse)
      :precondition (and (not (on-duty ?n))) :effect (and (on-duty ?n)))
    (:action clock-off :parameters (?n - nurse)
      :precondition (and (on-duty ?n)) :effect (and (not (on-duty ?n))))
    (:action page-doctor :parameters (?n - nurse)
      :precondition (and (on-duty ?n)) :effect (and )))
problem: |
  (define (problem one) (:domain dialysis-clinic)
    (:objects mr-abbas mrs-cole winston - patient machine-a machine-b - machine joy stefan - nurse)
    (:init (on-duty joy) (disinfected machine-a))
    (:goal (and (treated mr-abbas) (treated mrs-cole) (treated winston))))
cases:
  "Mrs Cole receives her treatment.": "FINAL (treated(mrs-cole)) ;; F (treated(mrs-cole))"
  "All three patients are treated and discharged.": "FINAL ((treated(mr-abbas) & treated(mrs-cole) & treated(winston)) & (discharged(mr-abbas) & discharged(mrs-cole) & discharged(winston))) ;; F ((treated(mr-abbas) & treated(mrs-cole) & treated(winston)) & (discharged(mr-abbas) & discharged(mrs-cole) & discharged(winston)))"
  "Leave both machines disinfected.": "FINAL (disinfected(machine-a) & disinfected(machine-b))"
  "No patient is still connected to machine A at the end.": "FINAL !(connected(mr-abbas,machine-a) | connected(mrs-cole,machine-a) | connected(winston,machine-a))"
  "Hook Winston up to machine B.": "FINAL (connected(winston,machine-b)) ;; F (connected(winston,machine-b))"
  "Take a blood sample from Mr Abbas.": "FINAL (blood-sampled(mr-abbas)) ;; F (blood-sampled(mr-abbas))"
  "Mr Abbas must never be put on machine B.": "G !connected(mr-abbas,machine-b)"
  "At least one nurse is on duty at all times.": "G (on-duty(joy) | on-duty(stefan))"
  "Stefan stays off duty.": "G !on-duty(stefan)"
  "Winston needs weighing before he's treated.": "!(treated(winston)) U (weighed(winston)) ;; !(treated(winston)) W (weighed(winston)) ;; !(treated(winston)) U ((weighed(winston)) & !(treated(winston))) ;; (!(treated(winston)) U (weighed(winston))) & F (treated(winston))"
  "Mrs Cole cannot be discharged until her blood has been sampled.": "!(discharged(mrs-cole)) W (blood-sampled(mrs-cole)) ;; !(discharged(mrs-cole)) U (blood-sampled(mrs-cole))"
  "Joy clocks off only after Stefan has clocked on.": "!(@clock-off(joy)) W (@clock-on(stefan)) ;; !(@clock-off(joy)) U (@clock-on(stefan)) ;; !(!on-duty(joy)) W (on-duty(stefan)) ;; !(!on-duty(joy)) U (on-duty(stefan)) ;; !(@clock-off(joy)) U (@clock-on(stefan)) ;; !(@clock-off(joy)) W (@clock-on(stefan)) ;; !(@clock-off(joy)) U ((@clock-on(stefan)) & !(@clock-off(joy))) ;; (!(@clock-off(joy)) U (@clock-on(stefan))) & F (@clock-off(joy))"
  "Mr Abbas is the first to be treated.": "!(treated(mrs-cole) | treated(winston)) U treated(mr-abbas)"
  "Winston and Mrs Cole must not be connected to machine A simultaneously.": "G !(connected(winston,machine-a) & connected(mrs-cole,machine-a))"
  "Mrs Cole is connected to one machine or the other.": "FINAL ((connected(mrs-cole,machine-a) | connected(mrs-cole,machine-b))) ;; F ((connected(mrs-cole,machine-a) | connected(mrs-cole,machine-b)))"
  "Every time Winston is connected to machine A, it is disinfected afterwards.": "G ((connected(winston,machine-a)) -> F (disinfected(machine-a))) ;; G ((connected(winston,machine-a)) -> X F (disinfected(machine-a))) ;; G ((@connect(*,winston,machine-a)) -> F (@disinfect(machine-a))) ;; G ((@connect(*,winston,machine-a)) -> X F (@disinfect(machine-a)))"
  "Weigh Mr Abbas twice.": "F (@weigh(mr-abbas) & X F @weigh(mr-abbas)) ;; F (@weigh(mr-abbas) & X F @weigh(mr-abbas)) & !F (@weigh(mr-abbas) & X F (@weigh(mr-abbas) & X F @weigh(mr-abbas)))"
  "Page the doctor once at most.": "!F (@page-doctor & X F @page-doctor)"
  "Joy is the one to connect Mrs Cole.": "F @connect(joy,mrs-cole,*) ;; F @connect(joy,mrs-cole,*) & G !@connect(stefan,mrs-cole,*)"
  "Stefan doesn't sample anyone's blood.": "G !@sample-blood(stefan,*)"
  "As long as Winston is connected to machine B, Joy is on duty.": "G (connected(winston,machine-b) -> on-duty(joy))"
  "Nobody is discharged without having been treated.": "G ((discharged(mr-abbas) -> treated(mr-abbas)) & (discharged(mrs-cole) -> treated(mrs-cole)) & (discharged(winston) -> treated(winston)))"
  "Check Winston in, but don't discharge him.": "F checked-in(winston) & G !discharged(winston)"
  "Joy is off duty by the end.": "FINAL !on-duty(joy)"
  "Winston's session lasts four hours.":
  "Mrs Cole is comfortable throughout.":
  "Book a taxi for Mr Abbas.":
  "Nurse Amy connects Winston.":
