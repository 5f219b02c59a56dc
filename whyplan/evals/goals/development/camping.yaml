# Voice: chatty, with reasons and asides.
domain: |
  (define (domain camping-weekend) (:types camper spot activity)
    (:predicates (at ?c - camper ?s - spot) (done ?a - activity) (tent-pitched) (fire-burning) (asleep ?c - camper) (has-map ?c - camper))
    (:action hike :parameters (?c - camper ?a ?b - spot) :precondition (at ?c ?a) :effect (and (not (at ?c ?a)) (at ?c ?b)))
    (:action enjoy :parameters (?a - activity) :effect (done ?a)) (:action pitch-tent :effect (tent-pitched))
    (:action light-fire :effect (fire-burning)) (:action douse-fire :effect (not (fire-burning)))
    (:action sleep :parameters (?c - camper) :effect (asleep ?c)) (:action wake :parameters (?c - camper) :effect (not (asleep ?c)))
    (:action pass-map :parameters (?a ?b - camper) :precondition (has-map ?a) :effect (and (not (has-map ?a)) (has-map ?b))))
problem: |
  (define (problem p) (:domain camping-weekend) (:objects tess owen - camper campsite lake summit cave - spot fishing stargazing canoeing - activity)
    (:init (at tess campsite) (at owen campsite) (has-map tess)) (:goal (tent-pitched)))
cases:
  First things first, the tent has to get pitched.: F tent-pitched
  I'd love it if Tess made it to the summit at some point!: F at(tess,summit)
  Owen's claustrophobic, so keep him out of the cave.: G !at(owen,cave)
  We should all be back at the campsite by the end.: FINAL (at(tess,campsite) & at(owen,campsite))
  No lighting the fire until the tent's pitched, okay?: "!fire-burning W tent-pitched"
  The fire can't be burning while Owen is asleep, that's just dangerous.: G !(fire-burning & asleep(owen))
  It'd be nice to go fishing.: F done(fishing)
  Let's do the canoeing before the stargazing.: "!done(stargazing) U done(canoeing)"
  There's no time for both fishing and canoeing.: "!(F done(fishing) & F done(canoeing))"
  Tess hangs on to the map the whole time, because Owen loses everything.: G has-map(tess)
  If Owen wanders off to the lake, he needs to come back to the campsite later.: G (at(owen,lake) -> F at(owen,campsite))
  Make sure the fire isn't burning at the end, please.: FINAL !fire-burning
  Tess and Owen should be at the lake together at least once.: F (at(tess,lake) & at(owen,lake))
  Actually, forget the stargazing.: G !done(stargazing)
  Tess doesn't want to go up to the summit more than once.: "!F (at(tess,summit) & F (!at(tess,summit) & F at(tess,summit)))"
  Somebody should check out the cave.: F at(tess,cave) | F at(owen,cave)
  Owen stays at the campsite until he has the map.: at(owen,campsite) U has-map(owen)
  I hope we see a bear!:
  Let's go rock climbing.:
  Tess shouldn't get sunburnt.:
