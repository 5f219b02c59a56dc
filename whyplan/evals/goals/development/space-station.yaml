# Voice: questions, as asked of the assistant.
domain: |
  (define (domain station) (:types astronaut module experiment)
    (:predicates (in ?a - astronaut ?m - module) (suited ?a - astronaut) (completed ?e - experiment) (pressurised ?m - module) (antenna-repaired) (resting ?a - astronaut))
    (:functions (oxygen))
    (:action float :parameters (?a - astronaut ?from ?to - module) :precondition (in ?a ?from) :effect (and (not (in ?a ?from)) (in ?a ?to)))
    (:action don-suit :parameters (?a - astronaut) :effect (suited ?a)) (:action doff-suit :parameters (?a - astronaut) :effect (not (suited ?a)))
    (:action conduct :parameters (?e - experiment) :effect (completed ?e)) (:action vent :parameters (?m - module) :effect (not (pressurised ?m)))
    (:action pressurise :parameters (?m - module) :precondition (>= (oxygen) 5) :effect (and (pressurised ?m) (decrease (oxygen) 5)))
    (:action repair-antenna :effect (antenna-repaired))
    (:action rest :parameters (?a - astronaut) :effect (resting ?a)) (:action wake :parameters (?a - astronaut) :effect (not (resting ?a))))
problem: |
  (define (problem p) (:domain station) (:objects yuri mae - astronaut airlock cupola laboratory - module crystal-growth plant-study - experiment)
    (:init (in yuri laboratory) (in mae cupola) (pressurised airlock) (pressurised cupola) (pressurised laboratory) (= (oxygen) 20)) (:goal (antenna-repaired)))
cases:
  Can we fix the antenna too?: F antenna-repaired
  What if Mae never enters the airlock?: G !in(mae,airlock)
  Could both experiments be completed?: F completed(crystal-growth) & F completed(plant-study)
  Why can't Yuri end up in the cupola?: FINAL in(yuri,cupola)
  Is it possible to keep the lab pressurized at all times?: G pressurised(laboratory)
  What if oxygen never drops below 10?: G oxygen >= 10
  Can the plant study be done before the crystal growth?: "!completed(crystal-growth) U completed(plant-study)"
  How about Yuri being suited whenever he is in the airlock?: G (in(yuri,airlock) -> suited(yuri))
  Could the astronauts never rest at the same time?: G !(resting(yuri) & resting(mae))
  What if we vent the airlock at most once?: "!F (@vent(airlock) & X F @vent(airlock))"
  Can Mae remain in the cupola until the antenna is repaired?: in(mae,cupola) U antenna-repaired
  Would it be possible for every module to be pressurised at the end?: FINAL (pressurised(airlock) & pressurised(cupola) & pressurised(laboratory))
  Why doesn't Mae get to rest at some point?: F resting(mae)
  What if we don't do the crystal growth experiment?: G !completed(crystal-growth)
  Can someone always be in the laboratory?: G (in(yuri,laboratory) | in(mae,laboratory))
  Could Yuri go to the airlock and then back to the lab?: F (in(yuri,airlock) & F in(yuri,laboratory))
  What if Yuri never goes from the laboratory to the airlock?: G !@float(yuri,laboratory,airlock)
  Can we dock with the supply ship?:
  What if Mae calls home?:
  Could the solar panel be repaired?:
