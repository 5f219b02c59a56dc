# Voice: a shift manager's plain notes.
domain: |
  (define (domain ski-resort) (:types slope lift groomer)
    (:predicates (groomed ?s - slope) (open ?s - slope) (running ?l - lift) (inspected ?l - lift) (groomer-at ?g - groomer ?s - slope) (avalanche-check-done))
    (:action drive :parameters (?g - groomer ?a ?b - slope) :precondition (groomer-at ?g ?a) :effect (and (not (groomer-at ?g ?a)) (groomer-at ?g ?b)))
    (:action groom :parameters (?g - groomer ?s - slope) :precondition (groomer-at ?g ?s) :effect (groomed ?s))
    (:action open-slope :parameters (?s - slope) :effect (open ?s)) (:action close-slope :parameters (?s - slope) :effect (not (open ?s)))
    (:action start :parameters (?l - lift) :effect (running ?l)) (:action halt :parameters (?l - lift) :effect (not (running ?l)))
    (:action inspect :parameters (?l - lift) :effect (inspected ?l)) (:action check-avalanches :effect (avalanche-check-done)))
problem: |
  (define (problem p) (:domain ski-resort) (:objects glacier forest-run nursery-slope - slope gondola chairlift - lift cat1 cat2 - groomer)
    (:init (groomer-at cat1 nursery-slope) (groomer-at cat2 forest-run)) (:goal (open glacier)))
cases:
  The glacier has to be open when we finish.: FINAL open(glacier)
  Get the forest run groomed.: F groomed(forest-run)
  The gondola must not run until it has been inspected.: "!running(gondola) W inspected(gondola)"
  Cat 2 stays off the glacier.: G !groomer-at(cat2,glacier)
  No groomer is on the nursery slope while it is open.: G !((groomer-at(cat1,nursery-slope) | groomer-at(cat2,nursery-slope)) & open(nursery-slope))
  Do the avalanche check before opening the glacier.: "!open(glacier) U avalanche-check-done ;; !open(glacier) W avalanche-check-done"
  Both lifts are running at the end.: FINAL (running(gondola) & running(chairlift))
  Once the forest run opens it stays open.: G (open(forest-run) -> G open(forest-run))
  The chairlift is started no more than twice.: "!F (@start(chairlift) & X F (@start(chairlift) & X F @start(chairlift))) ;; !F (running(chairlift) & F (!running(chairlift) & F (running(chairlift) & F (!running(chairlift) & F running(chairlift)))))"
  At least one lift gets inspected.: F inspected(gondola) | F inspected(chairlift)
  Cat 1 ends the shift on the nursery slope.: FINAL groomer-at(cat1,nursery-slope)
  Cat 1 never drives from the glacier to the forest run.: G !@drive(cat1,glacier,forest-run)
  Every slope is groomed.: F groomed(glacier) & F groomed(forest-run) & F groomed(nursery-slope)
  The glacier and the forest run are never open at the same time.: G !(open(glacier) & open(forest-run))
  If cat 2 goes up to the glacier, it has to come back to the forest run afterwards.: G (groomer-at(cat2,glacier) -> F groomer-at(cat2,forest-run))
  The nursery slope remains closed all day.: G !open(nursery-slope)
  Groom the glacier or the forest run, but not both.: (F groomed(glacier) | F groomed(forest-run)) & !(F groomed(glacier) & F groomed(forest-run))
  It snows overnight.:
  The drag lift is inspected.:
  Sell 500 lift passes.:
