domain: |
  (define (domain wet-lab) (:types sample machine technician)
    (:predicates (thawed ?s - sample) (labelled ?s - sample) (in-machine ?s - sample ?m - machine) (sequenced ?s - sample)
      (contaminated ?s - sample) (machine-running ?m - machine) (needs-cleaning ?m - machine) (wearing-gloves ?t - technician)
      (in-freezer ?s - sample) (report-written) (fume-hood-open))
    (:functions (reagent))
    (:action take-out :parameters (?s - sample) :precondition (in-freezer ?s) :effect (and (not (in-freezer ?s)) (thawed ?s)))
    (:action freeze :parameters (?s - sample) :precondition (thawed ?s) :effect (and (in-freezer ?s) (not (thawed ?s))))
    (:action label :parameters (?t - technician ?s - sample) :effect (and (labelled ?s) (when (not (wearing-gloves ?t)) (contaminated ?s))))
    (:action insert :parameters (?s - sample ?m - machine) :precondition (thawed ?s) :effect (and (in-machine ?s ?m) (needs-cleaning ?m)))
    (:action eject :parameters (?s - sample ?m - machine) :effect (not (in-machine ?s ?m)))
    (:action start :parameters (?m - machine) :effect (machine-running ?m)) (:action stop :parameters (?m - machine) :effect (not (machine-running ?m)))
    (:action sequence :parameters (?s - sample) :precondition (>= (reagent) 3) :effect (and (sequenced ?s) (decrease (reagent) 3)))
    (:action clean :parameters (?m - machine) :effect (not (needs-cleaning ?m)))
    (:action put-on-gloves :parameters (?t - technician) :effect (wearing-gloves ?t)) (:action remove-gloves :parameters (?t - technician) :effect (not (wearing-gloves ?t)))
    (:action write-report :effect (report-written)) (:action open-hood :effect (fume-hood-open)) (:action close-hood :effect (not (fume-hood-open))))
problem: |
  (define (problem p) (:domain wet-lab) (:objects blood-sample saliva-sample control - sample centrifuge incubator - machine ines kofi - technician)
    (:init (in-freezer blood-sample) (in-freezer saliva-sample) (in-freezer control) (= (reagent) 9)) (:goal (report-written)))
cases:
  The blood sample has been sequenced by the time we finish.: F sequenced(blood-sample)
  No sample ever gets contaminated.: G !(contaminated(blood-sample) | contaminated(saliva-sample) | contaminated(control))
  The control stays in the freezer.: G in-freezer(control)
  Saliva goes into the centrifuge at some stage.: F in-machine(saliva-sample,centrifuge)
  The centrifuge is not running when the plan ends.: FINAL !machine-running(centrifuge)
  Kofi puts on gloves before the blood sample is labeled.: "!labelled(blood-sample) U wearing-gloves(kofi) ;; !labelled(blood-sample) W wearing-gloves(kofi)"
  Ines has gloves on whenever the fume hood is open.: G (fume-hood-open -> wearing-gloves(ines))
  We write up the report last of all, after every sample is sequenced.: (!report-written U (sequenced(blood-sample) & sequenced(saliva-sample) & sequenced(control))) & F report-written
  Neither machine needs cleaning at the end.: FINAL !(needs-cleaning(centrifuge) | needs-cleaning(incubator))
  The incubator is started at most once.: "!F (machine-running(incubator) & F (!machine-running(incubator) & F machine-running(incubator))) ;; !F (@start(incubator) & X F @start(incubator))"
  Reagent should not go lower than 3.: G reagent >= 3
  There's some reagent left over at the end.: FINAL reagent > 0
  A thawed sample is never refrozen.: G !@freeze(*) ;; G (thawed(blood-sample) -> G !in-freezer(blood-sample)) & G (thawed(saliva-sample) -> G !in-freezer(saliva-sample)) & G (thawed(control) -> G !in-freezer(control))
  The blood and saliva samples are never in the incubator together.: G !(in-machine(blood-sample,incubator) & in-machine(saliva-sample,incubator))
  Whenever the centrifuge is started it is eventually stopped.: G (machine-running(centrifuge) -> F !machine-running(centrifuge))
  The hood is closed at the end.: FINAL !fume-hood-open
  Label the control, and do it before thawing it.: "!thawed(control) U labelled(control) ;; (!thawed(control) U labelled(control)) & F thawed(control)"
  The blood sample is back in the freezer at the end.: FINAL in-freezer(blood-sample)
  Ines never takes her gloves off.: G !@remove-gloves(ines) ;; G (wearing-gloves(ines) -> G wearing-gloves(ines))
  The saliva sample is defrosted at some point.: F thawed(saliva-sample)
  Only one machine may be running at a time.: G !(machine-running(centrifuge) & machine-running(incubator))
  The incubator gets cleaned at least once.: F @clean(incubator)
  Kofi doesn't label anything.: G !@label(kofi,*)
  The report is only written if the control is uncontaminated at the end.: F report-written -> FINAL !contaminated(control)
  The urine sample is sequenced.:
  Ines wears goggles.:
  The report is peer reviewed.:
  The centrifuge spins at 3000 rpm.:
