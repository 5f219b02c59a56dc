# Model-written and model-labelled.
domain: |
  (define (domain roadworks) (:requirements :strips :typing :negative-preconditions)
    (:types section crew)
    (:predicates (closed ?x - section) (working ?x - crew ?y - section) (excavated ?x - section) (paved ?x - section) (marked ?x - section) (diversion-active))
    (:action cone-off :parameters (?s1 - section)
      :precondition (and ) :effect (and (closed ?s1)))
    (:action reopen :parameters (?s1 - section)
      :precondition (and ) :effect (and (not (closed ?s1))))
    (:action assign :parameters (?c1 - crew ?s2 - section)
      :precondition (and ) :effect (and (working ?c1 ?s2)))
    (:action withdraw :parameters (?c1 - crew ?s2 - section)
      :precondition (and ) :effect (and (not (working ?c1 ?s2))))
    (:action excavate :parameters (?c1 - crew ?s2 - section)
      :precondition (and (working ?c1 ?s2) (closed ?s2)) :effect (and (excavated ?s2)))
    (:action pave :parameters (?c1 - crew ?s2 - section)
      :precondition (and (working ?c1 ?s2) (excavated ?s2)) :effect (and (paved ?s2)))
    (:action mark :parameters (?s1 - section)
      :precondition (and (paved ?s1)) :effect (and (marked ?s1)))
    (:action inspect :parameters (?s1 - section)
      :precondition (and ) :effect (and ))
    (:action set-diversion :parameters ()
      :precondition (and ) :effect (and (diversion-active)))
    (:action lift-diversion :parameters ()
      :precondition (and ) :effect (and (not (diversion-active)))))
problem: |
  (define (problem one) (:domain roadworks)
    (:objects east-section west-section junction - section day-crew night-crew - crew)
    (:init (working day-crew east-section))
    (:goal (and (paved east-section))))
cases:
  "Bottom line, all sections paved.": "FINAL (((paved(east-section)) & (paved(west-section)) & (paved(junction)))) ;; F (((paved(east-section)) & (paved(west-section)) & (paved(junction))))"
  "When we pack up there can't be a single section still closed.": "FINAL ((!closed(east-section)) & (!closed(west-section)) & (!closed(junction)))"
  "The diversion's gone by the end.": "FINAL !diversion-active"
  "See to it that the junction gets inspected.": "F @inspect(junction)"
  "Put the night crew on the west section at some stage.": "F working(night-crew,west-section)"
  "Council says the junction can't be closed.": "G !closed(junction)"
  "Night crew don't excavate, full stop.": "G !@excavate(night-crew,*)"
  "Day crew are working the east section from start to finish.": "G working(day-crew,east-section)"
  "If any section's closed, the diversion must be active.": "G (((closed(east-section)) | (closed(west-section)) | (closed(junction))) -> diversion-active)"
  "Set the diversion up before you cone off the west section.": "!(closed(west-section)) U (diversion-active) ;; !(closed(west-section)) W (diversion-active) ;; !(closed(west-section)) U ((diversion-active) & !(closed(west-section))) ;; !(closed(west-section)) W ((diversion-active) & !(closed(west-section))) ;; (!(closed(west-section)) U (diversion-active)) & F (closed(west-section))"
  "East section gets paved, and after that the junction.": "F ((paved(east-section)) & F (paved(junction))) ;; F ((paved(east-section)) & X F (paved(junction))) ;; (!(paved(junction)) U (paved(east-section))) & F (paved(junction)) ;; !(paved(junction)) U (paved(east-section)) ;; !(paved(junction)) W (paved(east-section)) ;; !(paved(junction)) U ((paved(east-section)) & !(paved(junction))) ;; !(paved(junction)) W ((paved(east-section)) & !(paved(junction)))"
  "Don't go reopening the east section till it's marked.": "!(@reopen(east-section)) W (marked(east-section)) ;; !(@reopen(east-section)) U (marked(east-section))"
  "West section stays open until the east section's paved.": "!(closed(west-section)) W (paved(east-section)) ;; !(closed(west-section)) U (paved(east-section))"
  "You can close the east section or the west section, but never the two at once.": "G !(closed(east-section) & closed(west-section))"
  "The crews aren't to be working the junction at the same time.": "G !((working(day-crew,junction)) & (working(night-crew,junction)))"
  "One crew or the other paves the west section.": "FINAL (paved(west-section)) ;; F (paved(west-section)) ;; F @pave(*,west-section)"
  "If you excavate it, you pave it. That goes for every section.": "((G (excavated(east-section) -> F paved(east-section))) & (G (excavated(west-section) -> F paved(west-section))) & (G (excavated(junction) -> F paved(junction))))"
  "Paving the junction means an inspection of it later.": "G ((@pave(*,junction)) -> F (@inspect(junction))) ;; G ((@pave(*,junction)) -> X F (@inspect(junction))) ;; G ((paved(junction)) -> F (@inspect(junction))) ;; G ((paved(junction)) -> X F (@inspect(junction)))"
  "We only get to close the junction the one time.": "!F ((closed(junction)) & F (!(closed(junction)) & F (closed(junction)))) ;; !F ((@cone-off(junction)) & X F (@cone-off(junction)))"
  "At least three inspections overall.": "F ((@inspect) & X F ((@inspect) & X F (@inspect)))"
  "Mark the east section and leave the junction unexcavated.": "(FINAL (marked(east-section))) & G !excavated(junction) ;; (F (marked(east-section))) & G !excavated(junction)"
  "Pave the west section with no diversion at any point.": "(FINAL (paved(west-section))) & G !diversion-active ;; (F (paved(west-section))) & G !diversion-active"
  "Once the junction's marked, it doesn't get coned off again.": "G ((marked(junction)) -> G !(@cone-off(junction))) ;; G ((marked(junction)) -> WX G !(@cone-off(junction))) ;; G ((marked(junction)) -> G !(closed(junction))) ;; G ((marked(junction)) -> WX G !(closed(junction)))"
  "Keep the noise down.":
  "Install traffic lights at the junction.":
  "Wrap it up by Friday.":
  "The night crew get overtime.":
