# Model-written and model-labelled.
domain: |
  (define (domain ipc-blocks-numbered) (:requirements :strips :typing :negative-preconditions)
    (:types block)
    (:predicates (on ?x - block ?y - block) (ontable ?x - block) (clear ?x - block) (holding ?x - block) (handempty))
    (:action pick-up :parameters (?x - block)
      :precondition (and (clear ?x) (ontable ?x) (handempty)) :effect (and (holding ?x) (not (clear ?x)) (not (ontable ?x)) (not (handempty))))
    (:action put-down :parameters (?x - block)
      :precondition (and (holding ?x)) :effect (and (ontable ?x) (clear ?x) (handempty) (not (holding ?x))))
    (:action stack :parameters (?x - block ?y - block)
      :precondition (and (holding ?x) (clear ?y)) :effect (and (on ?x ?y) (clear ?x) (handempty) (not (holding ?x)) (not (clear ?y))))
    (:action unstack :parameters (?x - block ?y - block)
      :precondition (and (on ?x ?y) (clear ?x) (handempty)) :effect (and (holding ?x) (clear ?y) (not (on ?x ?y)) (not (clear ?x)) (not (handempty)))))
problem: |
  (define (problem one) (:domain ipc-blocks-numbered)
    (:objects b1 b2 b3 b4 b5 - block)
    (:init (ontable b1) (on b2 b1) (on b3 b2) (ontable b4) (on b5 b4) (clear b3) (clear b5) (handempty))
    (:goal (and (on b1 b2) (on b2 b3) (on b4 b5))))
cases:
  "Block 4 sits on top of block 3 in the end.": "FINAL on(b4,b3)"
  "Put b5 on b1.": "FINAL (on(b5,b1)) ;; F (on(b5,b1))"
  "In the final state block 2 is directly under block 4.": "FINAL on(b4,b2)"
  "Every block ends up on the table.": "FINAL (ontable(b1) & ontable(b2) & ontable(b3) & ontable(b4) & ontable(b5))"
  "Finish with b1 on b2 and b2 on b3.": "FINAL (on(b1,b2) & on(b2,b3))"
  "Nothing is on top of block 4 at the end.": "FINAL clear(b4) ;; FINAL !(on(b1,b4) | on(b2,b4) | on(b3,b4) | on(b5,b4)) ;; FINAL !(on(b1,b4) | on(b2,b4) | on(b3,b4) | on(b4,b4) | on(b5,b4))"
  "The hand should be empty when the plan ends.": "FINAL handempty"
  "The first block is held at some point.": "F holding(b1)"
  "b2 touches the table at least once": "F ontable(b2)"
  "Block 3 is never placed on block 5.": "G !on(b3,b5)"
  "b4 never leaves the table": "G ontable(b4)"
  "Don't stack anything on block 3.": "G !@stack(*,b3) ;; G !(on(b1,b3) | on(b2,b3) | on(b4,b3) | on(b5,b3)) ;; G !(on(b1,b3) | on(b2,b3) | on(b3,b3) | on(b4,b3) | on(b5,b3))"
  "Lift block 5 before block 3.": "!(holding(b3)) U (holding(b5)) ;; !(holding(b3)) W (holding(b5)) ;; !(holding(b3)) U ((holding(b5)) & !(holding(b3))) ;; (!(holding(b3)) U (holding(b5))) & F (holding(b3))"
  "b1 goes on b2 after b2 is on b3": "!(on(b1,b2)) U (on(b2,b3)) ;; !(on(b1,b2)) W (on(b2,b3)) ;; !(on(b1,b2)) U ((on(b2,b3)) & !(on(b1,b2))) ;; (!(on(b1,b2)) U (on(b2,b3))) & F (on(b1,b2)) ;; F ((on(b2,b3)) & F (on(b1,b2))) ;; F ((on(b2,b3)) & X F (on(b1,b2))) ;; (!(on(b1,b2)) U (on(b2,b3))) & F (on(b1,b2))"
  "Keep b5 on b4 until b1 is clear.": "!(!on(b5,b4)) W (clear(b1)) ;; !(!on(b5,b4)) U (clear(b1))"
  "Blocks 3 and 5 are never on the table at the same time.": "G !(ontable(b3) & ontable(b5))"
  "Block 2 ends on block 4 or on the table.": "FINAL (on(b2,b4) | ontable(b2))"
  "Whenever b3 is on the table, it is later stacked on b5.": "G ((ontable(b3)) -> F (on(b3,b5))) ;; G ((ontable(b3)) -> X F (on(b3,b5))) ;; G ((ontable(b3)) -> F (@stack(b3,b5))) ;; G ((ontable(b3)) -> X F (@stack(b3,b5)))"
  "Block 3 is held at most twice.": "!F (holding(b3) & F (!holding(b3) & F (holding(b3) & F (!holding(b3) & F holding(b3)))))"
  "Use no more than two put-down actions.": "!F (@put-down & X F (@put-down & X F @put-down))"
  "Unstack at least three times.": "F (@unstack & X F (@unstack & X F @unstack))"
  "Right after b3 is unstacked, put it down.": "G (@unstack(b3,*) -> X @put-down(b3)) ;; G (@unstack(b3,*) -> X ontable(b3)) ;; F (@unstack(b3,*) & X @put-down(b3))"
  "b3 is on b5 for a while but not at the end": "F on(b3,b5) & FINAL !on(b3,b5)"
  "If b1 ends up on b5, b2 has to end up on the table.": "FINAL (on(b1,b5) -> ontable(b2))"
  "Block 6 is on block 1.":
  "Paint block 2 yellow.":
  "The tower mustn't wobble.":
  "Which block is on b4?":
