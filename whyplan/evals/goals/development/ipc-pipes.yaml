# Model-written and model-labelled.
domain: |
  (define (domain ipc-pipes) (:requirements :strips :typing :negative-preconditions)
    (:types batch area valve)
    (:predicates (on ?x - batch ?y - area) (open ?x - valve) (tested ?x - batch))
    (:action push :parameters (?b1 - batch ?a2 - area ?a3 - area ?v4 - valve)
      :precondition (and (on ?b1 ?a2) (open ?v4)) :effect (and (on ?b1 ?a3) (not (on ?b1 ?a2))))
    (:action open-valve :parameters (?v1 - valve)
      :precondition (and ) :effect (and (open ?v1)))
    (:action shut-valve :parameters (?v1 - valve)
      :precondition (and ) :effect (and (not (open ?v1))))
    (:action test :parameters (?b1 - batch)
      :precondition (and ) :effect (and (tested ?b1)))
    (:action flush :parameters (?a1 - area)
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain ipc-pipes)
    (:objects b0 b1 b2 - batch a1 a2 a3 - area v1 v2 - valve)
    (:init (on b0 a1) (on b1 a1) (on b2 a2))
    (:goal (and (on b0 a3))))
cases:
  "Batch b0 shall be located in area a3 upon completion.": "FINAL on(b0,a3)"
  "On termination, all valves shall be shut.": "FINAL ((!open(v1)) & (!open(v2)))"
  "Area a1 shall contain no batch at the end.": "FINAL ((!on(b0,a1)) & (!on(b1,a1)) & (!on(b2,a1)))"
  "There shall be a state in which b1 and b2 are both on a3.": "F (on(b1,a3) & on(b2,a3))"
  "Area a2 shall be flushed.": "F @flush(a2)"
  "At no time shall b2 be on a1.": "G !on(b2,a1)"
  "Use of valve v2 for pushing b0 is prohibited.": "G !@push(b0,*,*,v2)"
  "Batch b1 shall remain on a1 at all times.": "G on(b1,a1)"
  "Only tested batches may be on a3.": "G ((on(b0,a3) -> tested(b0)) & (on(b1,a3) -> tested(b1)) & (on(b2,a3) -> tested(b2)))"
  "Testing of b0 shall precede testing of b1.": "!(tested(b1)) U (tested(b0)) ;; !(tested(b1)) W (tested(b0)) ;; !(tested(b1)) U ((tested(b0)) & !(tested(b1))) ;; !(tested(b1)) W ((tested(b0)) & !(tested(b1))) ;; (!(tested(b1)) U (tested(b0))) & F (tested(b1))"
  "Valve v2 shall be opened subsequent to the flushing of a1.": "!(open(v2)) U (@flush(a1)) ;; !(open(v2)) W (@flush(a1)) ;; !(open(v2)) U ((@flush(a1)) & !(open(v2))) ;; !(open(v2)) W ((@flush(a1)) & !(open(v2))) ;; (!(open(v2)) U (@flush(a1))) & F (open(v2)) ;; F ((@flush(a1)) & F (open(v2))) ;; F ((@flush(a1)) & X F (open(v2)))"
  "Valve v1 shall remain shut until b2 has been tested.": "!(open(v1)) W (tested(b2)) ;; !(open(v1)) U (tested(b2))"
  "Until a3 is flushed, no batch shall enter it.": "!(((on(b0,a3)) | (on(b1,a3)) | (on(b2,a3)))) W (@flush(a3)) ;; !(((on(b0,a3)) | (on(b1,a3)) | (on(b2,a3)))) U (@flush(a3))"
  "Valves v1 and v2 shall not be open concurrently.": "G !(open(v1) & open(v2))"
  "Either b1 or b2 shall finish on a3.": "FINAL (on(b1,a3) | on(b2,a3))"
  "Whenever v1 is opened, it shall subsequently be shut.": "G ((open(v1)) -> F (!open(v1))) ;; G ((open(v1)) -> X F (!open(v1))) ;; G ((@open-valve(v1)) -> F (@shut-valve(v1))) ;; G ((@open-valve(v1)) -> X F (@shut-valve(v1)))"
  "Each push of b2 shall be followed eventually by a flush of a2.": "G ((@push(b2,*,*,*)) -> F (@flush(a2))) ;; G ((@push(b2,*,*,*)) -> X F (@flush(a2)))"
  "The number of flushes shall not exceed two.": "!F ((@flush) & X F ((@flush) & X F (@flush)))"
  "Batch b0 shall be pushed no fewer than two times.": "F ((@push(b0,*,*,*)) & X F (@push(b0,*,*,*)))"
  "At least two batches shall be tested.": "FINAL ((tested(b0) & tested(b1)) | (tested(b0) & tested(b2)) | (tested(b1) & tested(b2))) ;; F ((tested(b0) & tested(b1)) | (tested(b0) & tested(b2)) | (tested(b1) & tested(b2)))"
  "Batch b1 shall end on a2, and v2 shall never be opened.": "FINAL on(b1,a2) & G !open(v2)"
  "In addition to testing b2, the plan shall flush a1.": "(FINAL (tested(b2))) & F @flush(a1) ;; (F (tested(b2))) & F @flush(a1)"
  "Having reached a3, b0 shall stay there.": "G (on(b0,a3) -> G on(b0,a3)) ;; G (on(b0,a3) -> G on(b0,a3)) & F on(b0,a3)"
  "Pressure in a2 shall not exceed 40 bar.":
  "Valve v3 shall remain shut.":
  "Valve v1 shall be replaced.":
  "Testing of b1 is optional.":
