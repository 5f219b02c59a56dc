# Voice: a foreman's plain notes.
domain: |
  (define (domain building-site) (:types plot machine)
    (:predicates (excavated ?p - plot) (foundation-poured ?p - plot) (roof-fitted ?p - plot) (scaffolding-up ?p - plot)
      (machine-at ?m - machine ?p - plot) (signed-off ?p - plot))
    (:functions (concrete))
    (:action drive :parameters (?m - machine ?a ?b - plot) :precondition (machine-at ?m ?a) :effect (and (not (machine-at ?m ?a)) (machine-at ?m ?b)))
    (:action excavate :parameters (?m - machine ?p - plot) :precondition (machine-at ?m ?p) :effect (excavated ?p))
    (:action pour :parameters (?p - plot) :precondition (>= (concrete) 4) :effect (and (foundation-poured ?p) (decrease (concrete) 4)))
    (:action fit-roof :parameters (?p - plot) :effect (roof-fitted ?p)) (:action sign-off :parameters (?p - plot) :effect (signed-off ?p))
    (:action erect :parameters (?p - plot) :effect (scaffolding-up ?p)) (:action dismantle :parameters (?p - plot) :effect (not (scaffolding-up ?p))))
problem: |
  (define (problem p) (:domain building-site) (:objects plot1 plot2 plot3 - plot digger crane - machine)
    (:init (machine-at digger plot1) (machine-at crane plot3) (= (concrete) 12)) (:goal (signed-off plot1)))
cases:
  Plot 2 needs to be dug.: F excavated(plot2)
  Pour the foundation on plot 1 before fitting its roof.: "!roof-fitted(plot1) U foundation-poured(plot1) ;; !roof-fitted(plot1) W foundation-poured(plot1)"
  The crane finishes on plot 2.: FINAL machine-at(crane,plot2)
  The digger must never be on plot 3.: G !machine-at(digger,plot3)
  No scaffolding is up anywhere at the end.: FINAL !(scaffolding-up(plot1) | scaffolding-up(plot2) | scaffolding-up(plot3))
  The crane and the digger are never on the same plot.: G !((machine-at(digger,plot1) & machine-at(crane,plot1)) | (machine-at(digger,plot2) & machine-at(crane,plot2)) | (machine-at(digger,plot3) & machine-at(crane,plot3)))
  We keep at least 4 concrete at all times.: G concrete >= 4
  Plot 1 isn't signed off until its roof is fitted.: "!signed-off(plot1) W roof-fitted(plot1)"
  Every plot gets a foundation.: F foundation-poured(plot1) & F foundation-poured(plot2) & F foundation-poured(plot3)
  The crane is driven at most twice.: "!F (@drive(crane,*,*) & X F (@drive(crane,*,*) & X F @drive(crane,*,*)))"
  Whenever scaffolding goes up on plot 2 it has to come down later.: G (scaffolding-up(plot2) -> F !scaffolding-up(plot2))
  The digger stays on plot 1 until it has been excavated.: machine-at(digger,plot1) U excavated(plot1)
  Sign off plot 2 or plot 3.: F signed-off(plot2) | F signed-off(plot3)
  The crane never excavates anything.: G !@excavate(crane,*)
  Plot 3 is never excavated.: G !excavated(plot3)
  The digger goes to plot 2 and then to plot 3.: F (machine-at(digger,plot2) & F machine-at(digger,plot3))
  If plot 2 is signed off, plot 1 must be as well.: F signed-off(plot2) -> F signed-off(plot1)
  The windows are fitted on plot 1.:
  Plot 7 is excavated.:
  Everyone wears a hard hat.:
