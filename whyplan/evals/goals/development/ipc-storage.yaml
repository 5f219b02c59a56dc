# Model-written and model-labelled.
domain: |
  (define (domain ipc-storage) (:requirements :strips :typing :negative-preconditions)
    (:types area hoist crate place - object depot container - place)
    (:predicates (at ?x - hoist ?y - area) (on ?x - crate ?y - area) (in ?x - crate ?y - place) (lifting ?x - hoist ?y - crate) (available ?x - hoist) (connected ?x - area ?y - area) (part-of ?x - area ?y - place))
    (:action move :parameters (?h - hoist ?from - area ?to - area)
      :precondition (and (at ?h ?from) (connected ?from ?to)) :effect (and (at ?h ?to) (not (at ?h ?from))))
    (:action lift :parameters (?h - hoist ?c - crate ?a - area ?p - place)
      :precondition (and (at ?h ?a) (on ?c ?a) (part-of ?a ?p) (available ?h)) :effect (and (lifting ?h ?c) (not (on ?c ?a)) (not (in ?c ?p)) (not (available ?h))))
    (:action drop :parameters (?h - hoist ?c - crate ?a - area ?p - place)
      :precondition (and (at ?h ?a) (lifting ?h ?c) (part-of ?a ?p)) :effect (and (on ?c ?a) (in ?c ?p) (available ?h) (not (lifting ?h ?c)))))
problem: |
  (define (problem one) (:domain ipc-storage)
    (:objects area0 area1 area2 loadarea - area hoist0 hoist1 - hoist crate0 crate1 crate2 - crate depot0 depot1 - depot container0 - container)
    (:init (at hoist0 area1) (at hoist1 area2) (available hoist0) (available hoist1) (on crate0 area0) (on crate1 area0) (on crate2 area0) (in crate0 container0) (in crate1 container0) (in crate2 container0) (part-of area0 container0) (part-of area1 depot0) (part-of area2 depot1) (connected area0 loadarea) (connected loadarea area0) (connected loadarea area1) (connected area1 loadarea) (connected loadarea area2) (connected area2 loadarea))
    (:goal (and (in crate0 depot0) (in crate1 depot0) (in crate2 depot1))))
cases:
  "Store crate 1 in depot 1.": "FINAL (in(crate1,depot1)) ;; F (in(crate1,depot1))"
  "All crates are in depot0 at the end.": "FINAL (in(crate0,depot0) & in(crate1,depot0) & in(crate2,depot0))"
  "The container is empty at the end.": "FINAL !(in(crate0,container0) | in(crate1,container0) | in(crate2,container0))"
  "crate2 finishes on area 1": "FINAL on(crate2,area1)"
  "Both hoists are available when the plan is done.": "FINAL (available(hoist0) & available(hoist1))"
  "Hoist 1 lifts crate 0 at some point.": "F lifting(hoist1,crate0)"
  "Get crate 2 out of the container.": "FINAL (!in(crate2,container0)) ;; F (!in(crate2,container0))"
  "What does a hoist do?":
  "hoist0 never enters area 2": "G !at(hoist0,area2)"
  "Crate 0 stays in the container.": "G in(crate0,container0) ;; FINAL in(crate0,container0)"
  "Nothing is ever stored in depot 1.": "G !(in(crate0,depot1) | in(crate1,depot1) | in(crate2,depot1))"
  "Crate 1 is put in depot 0 before crate 0 is.": "!(in(crate0,depot0)) U (in(crate1,depot0)) ;; !(in(crate0,depot0)) W (in(crate1,depot0)) ;; !(in(crate0,depot0)) U ((in(crate1,depot0)) & !(in(crate0,depot0))) ;; (!(in(crate0,depot0)) U (in(crate1,depot0))) & F (in(crate0,depot0))"
  "Hoist 1 stays in area 2 until hoist 0 is lifting crate 1.": "!(!at(hoist1,area2)) W (lifting(hoist0,crate1)) ;; !(!at(hoist1,area2)) U (lifting(hoist0,crate1))"
  "hoist1 goes to the load area after hoist0": "!(at(hoist1,loadarea)) U (at(hoist0,loadarea)) ;; !(at(hoist1,loadarea)) W (at(hoist0,loadarea)) ;; !(at(hoist1,loadarea)) U ((at(hoist0,loadarea)) & !(at(hoist1,loadarea))) ;; (!(at(hoist1,loadarea)) U (at(hoist0,loadarea))) & F (at(hoist1,loadarea)) ;; F ((at(hoist0,loadarea)) & F (at(hoist1,loadarea))) ;; F ((at(hoist0,loadarea)) & X F (at(hoist1,loadarea))) ;; (!(at(hoist1,loadarea)) U (at(hoist0,loadarea))) & F (at(hoist1,loadarea))"
  "The hoists must not both be in the load area at once.": "G !(at(hoist0,loadarea) & at(hoist1,loadarea))"
  "Crates 0 and 2 don't end up in the same depot.": "FINAL !((in(crate0,depot0) & in(crate2,depot0)) | (in(crate0,depot1) & in(crate2,depot1)))"
  "crate0 ends up in one of the depots": "FINAL (in(crate0,depot0) | in(crate0,depot1))"
  "Whenever hoist 0 lifts crate 2, the crate ends up in depot 1 later on.": "G ((lifting(hoist0,crate2)) -> F (in(crate2,depot1))) ;; G ((lifting(hoist0,crate2)) -> X F (in(crate2,depot1))) ;; F lifting(hoist0,crate2) -> FINAL in(crate2,depot1)"
  "Crate 1 is lifted only once.": "!F (@lift(*,crate1,*,*) & X F @lift(*,crate1,*,*)) ;; !F (((lifting(hoist0,crate1) | lifting(hoist1,crate1))) & F (!((lifting(hoist0,crate1) | lifting(hoist1,crate1))) & F ((lifting(hoist0,crate1) | lifting(hoist1,crate1))))) ;; F @lift(*,crate1,*,*) & !F (@lift(*,crate1,*,*) & X F @lift(*,crate1,*,*)) ;; F ((lifting(hoist0,crate1) | lifting(hoist1,crate1))) & !F (((lifting(hoist0,crate1) | lifting(hoist1,crate1))) & F (!((lifting(hoist0,crate1) | lifting(hoist1,crate1))) & F ((lifting(hoist0,crate1) | lifting(hoist1,crate1)))))"
  "hoist 1 moves fewer than 4 times": "!F (@move(hoist1,*,*) & X F (@move(hoist1,*,*) & X F (@move(hoist1,*,*) & X F @move(hoist1,*,*))))"
  "Only hoist0 may lift crate0.": "G !lifting(hoist1,crate0)"
  "hoist1 doesn't drop anything in depot0": "G !@drop(hoist1,*,*,depot0)"
  "One hoist is always available.": "G (available(hoist0) | available(hoist1))"
  "Hoist 0 visits area 0 and finishes in area 1.": "F at(hoist0,area0) & FINAL at(hoist0,area1)"
  "Crate 2 is never lifted by any hoist.": "G !(lifting(hoist0,crate2) | lifting(hoist1,crate2))"
  "Open crate 1 and count the contents.":
  "The forklift moves crate 0.":
  "Depot 0 is full by Friday.":
