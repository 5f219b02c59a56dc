# Voice: questions, as asked of the assistant.
domain: |
  (define (domain film-shoot) (:types scene actor location)
    (:predicates (filmed ?s - scene) (edited ?s - scene) (crew-at ?l - location) (on-set ?a - actor) (in-costume ?a - actor) (paid ?a - actor))
    (:functions (overtime))
    (:action travel :parameters (?a ?b - location) :precondition (crew-at ?a) :effect (and (not (crew-at ?a)) (crew-at ?b)))
    (:action film :parameters (?s - scene) :precondition (<= (overtime) 5) :effect (and (filmed ?s) (increase (overtime) 1)))
    (:action edit :parameters (?s - scene) :precondition (filmed ?s) :effect (edited ?s))
    (:action call :parameters (?a - actor) :effect (on-set ?a)) (:action dismiss :parameters (?a - actor) :effect (not (on-set ?a)))
    (:action dress :parameters (?a - actor) :effect (in-costume ?a)) (:action undress :parameters (?a - actor) :effect (not (in-costume ?a)))
    (:action pay :parameters (?a - actor) :effect (paid ?a)))
problem: |
  (define (problem p) (:domain film-shoot) (:objects car-chase rooftop-fight ending - scene greta idris - actor studio docks desert - location)
    (:init (crew-at studio) (= (overtime) 0)) (:goal (filmed ending)))
cases:
  Can we shoot the car chase as well?: F filmed(car-chase)
  What if the crew never goes to the desert?: G !crew-at(desert)
  Could the rooftop fight be filmed before the chase?: "!filmed(car-chase) U filmed(rooftop-fight)"
  Is there a way to keep overtime under 3?: G overtime < 3
  Why doesn't Greta get paid?: F paid(greta)
  Can the crew finish at the studio?: FINAL crew-at(studio)
  What if Greta and Idris are never on set together?: G !(on-set(greta) & on-set(idris))
  How can we get every scene edited?: F edited(car-chase) & F edited(rooftop-fight) & F edited(ending)
  Would it work if Idris is in costume whenever he is on set?: G (on-set(idris) -> in-costume(idris))
  Could we go to the docks just once at most?: "!F (crew-at(docks) & F (!crew-at(docks) & F crew-at(docks)))"
  What about not paying Idris until the ending is filmed?: "!paid(idris) W filmed(ending)"
  Can nobody be left on set at the end?: FINAL !(on-set(greta) | on-set(idris))
  Is it possible to film either the chase or the fight?: F filmed(car-chase) | F filmed(rooftop-fight)
  What if we skip filming the rooftop fight?: G !filmed(rooftop-fight)
  Could the crew visit the docks and afterwards the desert?: F (crew-at(docks) & F crew-at(desert))
  Can we avoid travelling from the docks to the desert?: G !@travel(docks,desert)
  How do I get Greta on set at some point?: F on-set(greta)
  Can we film the love scene?:
  What if Greta wins an award?:
  Could we shoot in Paris?:
