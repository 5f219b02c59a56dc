domain: |
  (define (domain blocks) (:predicates (on ?x ?y) (ontable ?x) (clear ?x) (handempty) (holding ?x))
    (:action pick-up :parameters (?x) :precondition (and (clear ?x) (ontable ?x) (handempty))
      :effect (and (not (ontable ?x)) (not (clear ?x)) (not (handempty)) (holding ?x)))
    (:action put-down :parameters (?x) :precondition (holding ?x)
      :effect (and (not (holding ?x)) (clear ?x) (handempty) (ontable ?x)))
    (:action stack :parameters (?x ?y) :precondition (and (holding ?x) (clear ?y))
      :effect (and (not (holding ?x)) (not (clear ?y)) (clear ?x) (handempty) (on ?x ?y)))
    (:action unstack :parameters (?x ?y) :precondition (and (on ?x ?y) (clear ?x) (handempty))
      :effect (and (holding ?x) (clear ?y) (not (clear ?x)) (not (handempty)) (not (on ?x ?y)))))
problem: |
  (define (problem p) (:domain blocks) (:objects a b c d i)
    (:init (ontable a) (on b a) (clear b) (ontable c) (on d c) (clear d) (ontable i) (clear i) (handempty))
    (:goal (on a b)))
cases:
  Block A ends up on top of block B.: FINAL on(a,b)
  a is on c at the end: FINAL on(a,c)
  I want C sitting on I when we're done.: FINAL on(c,i)
  Block b is at some point on the table.: F ontable(b)
  D never touches the table: G !ontable(d)
  Pick up block b before d.: "!holding(d) U holding(b)"
  The hand is empty at the end.: FINAL handempty
  Never pick up a.: G !holding(a)
  Nothing is on top of c in the end.: FINAL clear(c)
  Block i stays clear throughout.: G clear(i)
  Put a on b and c on d.: FINAL (on(a,b) & on(c,d))
  At the end, a is on b and b is on c.: FINAL (on(a,b) & on(b,c))
  d must be under b at some point: F on(b,d)
  b is never stacked on d: G !on(b,d)
  c remains on the table until d is on i: ontable(c) U on(d,i)
  The robot holds b at most once.: "!F (holding(b) & F (!holding(b) & F holding(b)))"
  Whenever the arm picks up a, it must later be put on d.: G (holding(a) -> F on(a,d))
  b and d are never on the table at the same time: G !(ontable(b) & ontable(d))
  Either a or c has to be clear at the end.: FINAL (clear(a) | clear(c))
  All blocks end up on the table.: FINAL (ontable(a) & ontable(b) & ontable(c) & ontable(d) & ontable(i))
  Don't put b on c before d is on the table.: "!on(b,c) W ontable(d)"
  Never unstack d from c.: G !@unstack(d,c) ;; G on(d,c)
  a has d on top of it at the end: FINAL on(d,a)
  The arm isn't holding anything when the plan ends.: FINAL handempty
  Hold c at least once: F holding(c)
  b should end up on either c or d: FINAL (on(b,c) | on(b,d))
  Block a is red.:
  Block z is on the table.:
  a is next to b at the end:
  The tower never falls over.:
