domain: |
  (define (domain renovation) (:types room worker)
    (:predicates (painted ?r - room) (plastered ?r - room) (wired ?r - room) (clean ?r - room) (window-open ?r - room)
      (worker-in ?w - worker ?r - room) (boiler-installed) (skip-collected) (power-on))
    (:functions (money))
    (:action walk :parameters (?w - worker ?a ?b - room) :precondition (worker-in ?w ?a)
      :effect (and (not (worker-in ?w ?a)) (worker-in ?w ?b)))
    (:action paint :parameters (?w - worker ?r - room) :precondition (and (worker-in ?w ?r) (>= (money) 2))
      :effect (and (painted ?r) (not (clean ?r)) (decrease (money) 2)))
    (:action plaster :parameters (?w - worker ?r - room) :precondition (worker-in ?w ?r) :effect (and (plastered ?r) (not (clean ?r))))
    (:action wire :parameters (?w - worker ?r - room) :precondition (and (worker-in ?w ?r) (not (power-on))) :effect (wired ?r))
    (:action sweep :parameters (?w - worker ?r - room) :precondition (worker-in ?w ?r) :effect (clean ?r))
    (:action open-window :parameters (?r - room) :effect (window-open ?r))
    (:action close-window :parameters (?r - room) :effect (not (window-open ?r)))
    (:action switch-off-power :effect (not (power-on)))
    (:action switch-on-power :effect (power-on))
    (:action install-boiler :precondition (>= (money) 5) :effect (and (boiler-installed) (decrease (money) 5)))
    (:action collect-skip :effect (skip-collected)))
problem: |
  (define (problem p) (:domain renovation) (:objects hall kitchen bathroom living-room - room raj olga - worker)
    (:init (worker-in raj hall) (worker-in olga hall) (power-on) (clean hall) (= (money) 12)) (:goal (painted hall)))
cases:
  could we paint the bathroom as well: F painted(bathroom)
  The kitchen gets a coat of paint.: F painted(kitchen)
  The living room is wired before it is plastered.: "!plastered(living-room) U wired(living-room)"
  Paint the hall only after the kitchen.: "!painted(hall) W painted(kitchen)"
  The new boiler is installed.: F boiler-installed
  Someone picks up the skip.: F skip-collected
  The power is on at the end.: FINAL power-on
  The power is never switched off.: G power-on
  The kitchen window stays shut.: G !window-open(kitchen)
  Every room is clean when the job is finished.: FINAL (clean(hall) & clean(kitchen) & clean(bathroom) & clean(living-room))
  No room is painted before it has been plastered.: (!painted(hall) W plastered(hall)) & (!painted(kitchen) W plastered(kitchen)) & (!painted(bathroom) W plastered(bathroom)) & (!painted(living-room) W plastered(living-room))
  Raj and Olga are never in the bathroom at once.: G !(worker-in(raj,bathroom) & worker-in(olga,bathroom))
  Olga never sets foot in the kitchen: G !worker-in(olga,kitchen)
  At least 3 money is left at the end.: FINAL money >= 3
  The money never drops below 4.: G money >= 4
  We never run out of money.: G money > 0
  Plaster and paint the hall.: F plastered(hall) & F painted(hall)
  The hall is painted but not the kitchen.: F painted(hall) & G !painted(kitchen)
  Raj paints the kitchen.: F @paint(raj,kitchen)
  Olga never does any plastering.: G !@plaster(olga,*)
  Whenever the bathroom window is opened it has to be closed again later.: G (window-open(bathroom) -> F !window-open(bathroom))
  If the kitchen is painted, the hall must be painted too.: F painted(kitchen) -> F painted(hall)
  The power must be off while Raj is in the bathroom.: G (worker-in(raj,bathroom) -> !power-on)
  Before painting the kitchen, plaster it.: "!painted(kitchen) U plastered(kitchen) ;; !painted(kitchen) W plastered(kitchen)"
  The hall never gets dirty.: G clean(hall)
  Sweep the hall at most once.: "!F (@sweep(*,hall) & X F @sweep(*,hall))"
  The bathroom remains unpainted.: G !painted(bathroom)
  Once the boiler is in, the power must stay on.: G (boiler-installed -> G power-on)
  first wire the hall, then plaster it, then paint it: F (wired(hall) & F (plastered(hall) & F painted(hall))) ;; (!plastered(hall) U wired(hall)) & (!painted(hall) U plastered(hall)) & F painted(hall)
  We spend at most 7 money.: FINAL money >= 5 ;; G money >= 5
  Paint the kitchen blue.:
  The garage is painted.:
  The hall is carpeted.:
  Nobody works on Sunday.:
  The roof gets repaired.:
