domain: |
  (define (domain bw) (:requirements :strips) 
   (:predicates (on ?x ?y) (ontable ?x) (clear ?x) (handempty) (holding ?x))
   (:action pick-up :parameters (?x) :precondition (and (clear ?x) (ontable ?x) (handempty)) :effect (and (not (ontable ?x)) (not (clear ?x)) (not (handempty)) (holding ?x)))
   (:action put-down :parameters (?x) :precondition (holding ?x) :effect (and (not (holding ?x)) (clear ?x) (handempty) (ontable ?x)))
   (:action stack :parameters (?x ?y) :precondition (and (holding ?x) (clear ?y)) :effect (and (not (holding ?x)) (not (clear ?y)) (clear ?x) (handempty) (on ?x ?y)))
   (:action unstack :parameters (?x ?y) :precondition (and (on ?x ?y) (clear ?x) (handempty)) :effect (and (holding ?x) (clear ?y) (not (clear ?x)) (not (handempty)) (not (on ?x ?y)))))
problem: |
  (define (problem b) (:domain bw) (:objects a b c d) (:init (ontable a) (on b a) (clear b) (ontable c) (clear c) (ontable d) (clear d) (handempty)) (:goal (on a b)))
cases:
  A ends up on B.: FINAL on(a,b)
  In the goal state C is on D and D is on the table.: FINAL (on(c,d) & ontable(d))
  Block D is never held.: G !holding(d)
  At some intermediate point all blocks are on the table.: F ((ontable(a)) & (ontable(b)) & (ontable(c)) & (ontable(d)))
  The hand is empty when the plan finishes.: FINAL handempty
  C is never stacked on A.: G !on(c,a) ;; G !@stack(c,a)
  B is held before C is.: (!(holding(c)) U (holding(b))) ;; (!(holding(c)) U (holding(b))) & F (holding(c)) ;; !(holding(c)) U ((holding(b)) & !(holding(c)))
  C remains clear for the whole plan.: G clear(c)
  Use unstack at most twice.: '!F (@unstack & X F (@unstack & X F @unstack))'
  B stays on A until C is on D.: on(b,a) U on(c,d) ;; on(b,a) W on(c,d)
  Finish with A underneath C.: FINAL on(c,a)
  Nothing is on top of B at the end.: FINAL clear(b) ;; FINAL ((!on(a,b)) & (!on(c,b)) & (!on(d,b))) ;; FINAL ((!on(a,b)) & (!on(b,b)) & (!on(c,b)) & (!on(d,b)))
  Whenever the arm holds A, A is later on the table.: G (holding(a) -> F ontable(a))
  Either B is on C or C is on B in the last state.: FINAL (on(b,c) | on(c,b))
  No block is ever put down.: G !@put-down
  Build the tower A on B on C.: F (on(a,b) & on(b,c)) ;; FINAL (on(a,b) & on(b,c))
  D never leaves the table.: G ontable(d)
  It is never the case that A and C are both off the table.: G (ontable(a) | ontable(c))
  Hold block B on exactly two occasions.: (F (holding(b) & F (!holding(b) & F holding(b))) & !F (holding(b) & F (!holding(b) & F (holding(b) & F (!holding(b) & F holding(b))))))
  D is on C at one point, but not at the end.: F on(d,c) & FINAL !on(d,c)
  Once C is on B it stays there.: G (on(c,b) -> G on(c,b))
  Start by unstacking B from A.: X @unstack(b,a)
  Block E is on A.: null
  A is to the left of B.: null
  The red block is on the table.: null
  The tower does not wobble.: null
