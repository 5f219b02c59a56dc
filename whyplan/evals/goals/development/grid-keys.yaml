# Voice: a planning researcher, using the PDDL names.
domain: |
  (define (domain grid-keys) (:types place key)
    (:predicates (at-robot ?x - place) (at ?k - key ?x - place) (holding ?k - key) (arm-empty) (locked ?x - place) (open ?x - place))
    (:action move :parameters (?curpos ?nextpos - place) :precondition (and (at-robot ?curpos) (open ?nextpos)) :effect (and (at-robot ?nextpos) (not (at-robot ?curpos))))
    (:action pickup :parameters (?curpos - place ?key - key) :precondition (and (at-robot ?curpos) (at ?key ?curpos) (arm-empty))
      :effect (and (holding ?key) (not (at ?key ?curpos)) (not (arm-empty))))
    (:action putdown :parameters (?curpos - place ?key - key) :precondition (and (at-robot ?curpos) (holding ?key))
      :effect (and (arm-empty) (at ?key ?curpos) (not (holding ?key))))
    (:action unlock :parameters (?lockpos - place ?key - key) :precondition (and (holding ?key) (locked ?lockpos)) :effect (and (open ?lockpos) (not (locked ?lockpos)))))
problem: |
  (define (problem p) (:domain grid-keys) (:objects node0-0 node0-1 node1-0 node1-1 - place key0 key1 - key)
    (:init (at-robot node0-0) (at key0 node0-1) (at key1 node1-0) (arm-empty) (open node0-0) (open node0-1) (open node1-0) (locked node1-1)) (:goal (at key0 node1-1)))
cases:
  key0 is at node1-1 when the plan terminates.: FINAL at(key0,node1-1)
  The robot reaches node1-0 at some point.: F at-robot(node1-0)
  The robot never holds key1.: G !holding(key1)
  node1-1 stays locked for the entire plan.: G locked(node1-1)
  The arm is empty at the end.: FINAL arm-empty
  key0 is picked up before key1.: "!holding(key1) U holding(key0)"
  The robot does not visit node0-1 until node1-1 is open.: "!at-robot(node0-1) W open(node1-1)"
  The robot never moves from node0-0 to node1-0.: G !@move(node0-0,node1-0)
  node0-1 is visited at most once.: "!F (at-robot(node0-1) & F (!at-robot(node0-1) & F at-robot(node0-1)))"
  The two keys are never at node0-0 simultaneously.: G !(at(key0,node0-0) & at(key1,node0-0))
  Whenever the robot holds key0, it eventually puts it down at node0-0.: G (holding(key0) -> F at(key0,node0-0))
  At least one key ends up at node1-1.: FINAL (at(key0,node1-1) | at(key1,node1-1))
  key1 is never moved.: G at(key1,node1-0)
  The robot returns to its starting position at the end.: FINAL at-robot(node0-0)
  node1-1 is unlocked with key1.: F @unlock(node1-1,key1)
  The robot goes to node0-1, then to node1-0.: F (at-robot(node0-1) & F at-robot(node1-0))
  The robot is never at node1-1 without holding key0.: G (at-robot(node1-1) -> holding(key0))
  key2 ends up at node0-0.:
  The robot recharges at node0-1.:
  The plan is optimal.:
