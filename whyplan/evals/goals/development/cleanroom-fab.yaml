# Model-written and model-labelled.
domain: |
  (define (domain cleanroom-fab) (:requirements :strips :typing :negative-preconditions)
    (:types wafer station door)
    (:predicates (at ?x - wafer ?y - station) (coated ?x - wafer) (etched ?x - wafer) (baked ?x - wafer) (open ?x - door) (calibrated ?x - station) (rejected ?x - wafer))
    (:action transfer :parameters (?w1 - wafer ?s2 - station ?s3 - station)
      :precondition (and (at ?w1 ?s2)) :effect (and (at ?w1 ?s3) (not (at ?w1 ?s2))))
    (:action coat :parameters (?w1 - wafer)
      :precondition (and ) :effect (and (coated ?w1)))
    (:action etch :parameters (?w1 - wafer)
      :precondition (and (coated ?w1)) :effect (and (etched ?w1)))
    (:action bake :parameters (?w1 - wafer)
      :precondition (and ) :effect (and (baked ?w1)))
    (:action measure :parameters (?w1 - wafer)
      :precondition (and ) :effect (and ))
    (:action open :parameters (?d1 - door)
      :precondition (and ) :effect (and (open ?d1)))
    (:action close :parameters (?d1 - door)
      :precondition (and ) :effect (and (not (open ?d1))))
    (:action calibrate :parameters (?s1 - station)
      :precondition (and ) :effect (and (calibrated ?s1)))
    (:action reject :parameters (?w1 - wafer)
      :precondition (and ) :effect (and (rejected ?w1))))
problem: |
  (define (problem one) (:domain cleanroom-fab)
    (:objects w1 w2 w3 - wafer load-port etcher oven - station inner-door outer-door - door)
    (:init (at w1 load-port) (at w2 load-port) (at w3 load-port))
    (:goal (and (etched w1))))
cases:
  "Run completes with all wafers returned to the load port.": "FINAL ((at(w1,load-port)) & (at(w2,load-port)) & (at(w3,load-port)))"
  "W1 must exit the run coated, etched and baked.": "FINAL (coated(w1) & etched(w1) & baked(w1))"
  "Verify both doors closed at end of run.": "FINAL ((!open(inner-door)) & (!open(outer-door)))"
  "Include a measurement of W2.": "F @measure(w2)"
  "W3 is routed through the oven.": "F at(w3,oven)"
  "Zero wafers rejected.": "G ((!rejected(w1)) & (!rejected(w2)) & (!rejected(w3)))"
  "Exclude W3 from etching.": "G !etched(w3)"
  "Maintain outer door closed for the duration.": "G !open(outer-door)"
  "The oven holds at most one wafer at a time.": "G !((at(w1,oven) & at(w2,oven)) | (at(w1,oven) & at(w3,oven)) | (at(w2,oven) & at(w3,oven)))"
  "Calibrate the etcher prior to any wafer entering it.": "!(((at(w1,etcher)) | (at(w2,etcher)) | (at(w3,etcher)))) U (calibrated(etcher)) ;; !(((at(w1,etcher)) | (at(w2,etcher)) | (at(w3,etcher)))) W (calibrated(etcher)) ;; !(((at(w1,etcher)) | (at(w2,etcher)) | (at(w3,etcher)))) U ((calibrated(etcher)) & !(((at(w1,etcher)) | (at(w2,etcher)) | (at(w3,etcher))))) ;; !(((at(w1,etcher)) | (at(w2,etcher)) | (at(w3,etcher)))) W ((calibrated(etcher)) & !(((at(w1,etcher)) | (at(w2,etcher)) | (at(w3,etcher))))) ;; (!(((at(w1,etcher)) | (at(w2,etcher)) | (at(w3,etcher)))) U (calibrated(etcher))) & F (((at(w1,etcher)) | (at(w2,etcher)) | (at(w3,etcher))))"
  "Bake of W2 follows coat of W2.": "!(baked(w2)) U (coated(w2)) ;; !(baked(w2)) W (coated(w2)) ;; !(baked(w2)) U ((coated(w2)) & !(baked(w2))) ;; !(baked(w2)) W ((coated(w2)) & !(baked(w2))) ;; (!(baked(w2)) U (coated(w2))) & F (baked(w2)) ;; F ((coated(w2)) & F (baked(w2))) ;; F ((coated(w2)) & X F (baked(w2))) ;; G ((coated(w2)) -> F (baked(w2))) ;; G ((coated(w2)) -> X F (baked(w2)))"
  "Hold W2 at the load port until W1 is etched.": "(at(w2,load-port)) U (etched(w1)) ;; (at(w2,load-port)) W (etched(w1))"
  "Inhibit baking until the oven is calibrated.": "!(@bake) W (calibrated(oven)) ;; !(@bake) U (calibrated(oven)) ;; !(((baked(w1)) | (baked(w2)) | (baked(w3)))) W (calibrated(oven)) ;; !(((baked(w1)) | (baked(w2)) | (baked(w3)))) U (calibrated(oven))"
  "Interlock: inner and outer doors not open simultaneously.": "G !((open(inner-door)) & (open(outer-door)))"
  "Disposition W3 as either baked or rejected.": "FINAL (baked(w3) | rejected(w3)) ;; F (baked(w3) | rejected(w3)) ;; F baked(w3) <-> !F rejected(w3)"
  "Each etch of W1 triggers a later measurement of W1.": "G ((@etch(w1)) -> F (@measure(w1))) ;; G ((@etch(w1)) -> X F (@measure(w1)))"
  "Upon opening the inner door, close it in the very next step.": "G (@open(inner-door) -> X @close(inner-door)) ;; G (open(inner-door) -> X !open(inner-door)) ;; G (@open(inner-door) -> X !open(inner-door))"
  "Measure W1 a minimum of three times.": "F ((@measure(w1)) & X F ((@measure(w1)) & X F (@measure(w1))))"
  "W2 is limited to a single bake.": "!F ((@bake(w2)) & X F (@bake(w2)))"
  "Coat all wafers; reject none.": "(FINAL (((coated(w1)) & (coated(w2)) & (coated(w3))))) & G ((!rejected(w1)) & (!rejected(w2)) & (!rejected(w3))) ;; (F (((coated(w1)) & (coated(w2)) & (coated(w3))))) & G ((!rejected(w1)) & (!rejected(w2)) & (!rejected(w3)))"
  "Etch W2 before W1 and finish with the inner door closed.": "(!(etched(w1)) U (etched(w2))) & FINAL !open(inner-door) ;; (!(etched(w1)) W (etched(w2))) & FINAL !open(inner-door) ;; (!(etched(w1)) U ((etched(w2)) & !(etched(w1)))) & FINAL !open(inner-door) ;; (!(etched(w1)) W ((etched(w2)) & !(etched(w1)))) & FINAL !open(inner-door) ;; ((!(etched(w1)) U (etched(w2))) & F (etched(w1))) & FINAL !open(inner-door)"
  "No transfers with the outer door open.": "G !(@transfer & open(outer-door))"
  "W1 does not re-enter the etcher once baked.": "G ((baked(w1)) -> G !(at(w1,etcher))) ;; G ((baked(w1)) -> WX G !(at(w1,etcher))) ;; G ((baked(w1)) -> G !(@transfer(w1,*,etcher))) ;; G ((baked(w1)) -> WX G !(@transfer(w1,*,etcher)))"
  "Bake W1 at 120 C.":
  "Yield above 95%.":
  "Dice W2.":
  "Report the calibration status of the oven.":
