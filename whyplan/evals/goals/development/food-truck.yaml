# Voice: hurried, lower case, with typos.
domain: |
  (define (domain food-truck) (:types place dish)
    (:predicates (truck-at ?p - place) (prepared ?d - dish) (sold-out ?d - dish) (hatch-open) (generator-on) (permit-shown ?p - place))
    (:functions (gas))
    (:action drive :parameters (?a ?b - place) :precondition (truck-at ?a) :effect (and (not (truck-at ?a)) (truck-at ?b)))
    (:action prepare :parameters (?d - dish) :precondition (>= (gas) 2) :effect (and (prepared ?d) (decrease (gas) 2)))
    (:action sell :parameters (?d - dish) :precondition (prepared ?d) :effect (sold-out ?d))
    (:action open-hatch :effect (hatch-open)) (:action close-hatch :effect (not (hatch-open)))
    (:action start-generator :effect (generator-on)) (:action stop-generator :effect (not (generator-on)))
    (:action show-permit :parameters (?p - place) :effect (permit-shown ?p)))
problem: |
  (define (problem p) (:domain food-truck) (:objects garage stadium campus riverside - place tacos falafel churros - dish)
    (:init (truck-at garage) (= (gas) 8)) (:goal (sold-out tacos)))
cases:
  truck back in garage at end: FINAL truck-at(garage)
  hit the stadum at some point: F truck-at(stadium)
  never go to campus: G !truck-at(campus)
  make tacos before churos: "!prepared(churros) U prepared(tacos)"
  falafel sold out by end of day: FINAL sold-out(falafel)
  genrator off at the end: FINAL !generator-on
  keep gas above 1: G gas > 1
  hatch never open at the garage: G !(hatch-open & truck-at(garage))
  dont open hatch till tacos r prepared: "!hatch-open W prepared(tacos)"
  prep all dishes: F prepared(tacos) & F prepared(falafel) & F prepared(churros)
  stadium or riverside, gotta visit one: F truck-at(stadium) | F truck-at(riverside)
  generator on whenever hatch is open: G (hatch-open -> generator-on)
  go to riverside twice at most: "!F (truck-at(riverside) & F (!truck-at(riverside) & F (truck-at(riverside) & F (!truck-at(riverside) & F truck-at(riverside)))))"
  campus then stadium: F (truck-at(campus) & F truck-at(stadium))
  no driving from campus to riverside: G !@drive(campus,riverside)
  cant prepare both falafel and churros: "!(F prepared(falafel) & F prepared(churros))"
  atleast 4 gas left at end: FINAL gas >= 4
  sell burgers:
  go to the beach:
  make 200 bucks:
