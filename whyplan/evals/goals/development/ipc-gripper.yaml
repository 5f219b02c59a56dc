# Model-written and model-labelled.
domain: |
  (define (domain ipc-gripper) (:requirements :strips :typing :negative-preconditions)
    (:types room ball gripper)
    (:predicates (at-robby ?x - room) (at ?x - ball ?y - room) (free ?x - gripper) (carry ?x - ball ?y - gripper))
    (:action move :parameters (?from - room ?to - room)
      :precondition (and (at-robby ?from)) :effect (and (at-robby ?to) (not (at-robby ?from))))
    (:action pick :parameters (?b - ball ?r - room ?g - gripper)
      :precondition (and (at ?b ?r) (at-robby ?r) (free ?g)) :effect (and (carry ?b ?g) (not (at ?b ?r)) (not (free ?g))))
    (:action drop :parameters (?b - ball ?r - room ?g - gripper)
      :precondition (and (carry ?b ?g) (at-robby ?r)) :effect (and (at ?b ?r) (free ?g) (not (carry ?b ?g)))))
problem: |
  (define (problem one) (:domain ipc-gripper)
    (:objects rooma roomb roomc - room ball1 ball2 ball3 ball4 - ball left right - gripper)
    (:init (at-robby rooma) (free left) (free right) (at ball1 rooma) (at ball2 rooma) (at ball3 rooma) (at ball4 roomc))
    (:goal (and (at ball1 roomb) (at ball2 roomb) (at ball3 roomb) (at ball4 roomb))))
cases:
  "Move ball 3 to room C.": "FINAL (at(ball3,roomc)) ;; F (at(ball3,roomc))"
  "All the balls should wind up in room B.": "FINAL (at(ball1,roomb) & at(ball2,roomb) & at(ball3,roomb) & at(ball4,roomb))"
  "The robot ends in room A.": "FINAL at-robby(rooma)"
  "Robby goes into roomc at least once.": "F at-robby(roomc)"
  "Both grippers are free at the end.": "FINAL (free(left) & free(right))"
  "The fourth ball is picked up at some point.": "F (carry(ball4,left) | carry(ball4,right))"
  "Carry ball1 in the left gripper.": "F carry(ball1,left) ;; F carry(ball1,left) & G !carry(ball1,right)"
  "The right gripper is never used.": "G free(right) ;; G !(carry(ball1,right) | carry(ball2,right) | carry(ball3,right) | carry(ball4,right)) ;; G !@pick(*,*,right)"
  "ball2 remains in room a": "G at(ball2,rooma) ;; FINAL at(ball2,rooma)"
  "Don't drop anything in room C.": "G !@drop(*,roomc,*)"
  "Ball 2 arrives in room B before ball 1.": "!(at(ball1,roomb)) U (at(ball2,roomb)) ;; !(at(ball1,roomb)) W (at(ball2,roomb)) ;; !(at(ball1,roomb)) U ((at(ball2,roomb)) & !(at(ball1,roomb))) ;; (!(at(ball1,roomb)) U (at(ball2,roomb))) & F (at(ball1,roomb))"
  "Robby visits room C after room B.": "F ((at-robby(roomb)) & F (at-robby(roomc))) ;; F ((at-robby(roomb)) & X F (at-robby(roomc))) ;; (!(at-robby(roomc)) U (at-robby(roomb))) & F (at-robby(roomc)) ;; !(at-robby(roomc)) U (at-robby(roomb)) ;; !(at-robby(roomc)) W (at-robby(roomb)) ;; !(at-robby(roomc)) U ((at-robby(roomb)) & !(at-robby(roomc))) ;; (!(at-robby(roomc)) U (at-robby(roomb))) & F (at-robby(roomc))"
  "Stay out of roomb until you're holding ball3.": "!(at-robby(roomb)) W ((carry(ball3,left) | carry(ball3,right))) ;; !(at-robby(roomb)) U ((carry(ball3,left) | carry(ball3,right)))"
  "Balls 1 and 2 are never carried at the same time.": "G !((carry(ball1,left) | carry(ball1,right)) & (carry(ball2,left) | carry(ball2,right)))"
  "At least one gripper is always free.": "G (free(left) | free(right))"
  "ball 4 ends in room a or room b": "FINAL (at(ball4,rooma) | at(ball4,roomb))"
  "Whenever the robot enters room B it later goes back to room A.": "G ((at-robby(roomb)) -> F (at-robby(rooma))) ;; G ((at-robby(roomb)) -> X F (at-robby(rooma)))"
  "The robot makes at most five moves.": "!F (@move & X F (@move & X F (@move & X F (@move & X F (@move & X F @move)))))"
  "Enter room B exactly twice.": "F (at-robby(roomb) & F (!at-robby(roomb) & F at-robby(roomb))) & !F (at-robby(roomb) & F (!at-robby(roomb) & F (at-robby(roomb) & F (!at-robby(roomb) & F at-robby(roomb))))) ;; F (@move(*,roomb) & X F @move(*,roomb)) & !F (@move(*,roomb) & X F (@move(*,roomb) & X F @move(*,roomb)))"
  "Never go directly from room A to room C.": "G !@move(rooma,roomc)"
  "Room A has no balls in it at the end.": "FINAL !(at(ball1,rooma) | at(ball2,rooma) | at(ball3,rooma) | at(ball4,rooma))"
  "Exactly one of ball1 and ball2 ends up in roomb.": "FINAL (at(ball1,roomb) <-> !at(ball2,roomb))"
  "The first action is to pick up ball 1.": "X @pick(ball1,*,*)"
  "ball3 gets to roomb and is never held by the right gripper": "FINAL at(ball3,roomb) & G !carry(ball3,right) ;; F at(ball3,roomb) & G !carry(ball3,right)"
  "Throw ball 2 out of the window.":
  "The red ball goes to room B.":
  "Robby goes to room D.":
  "what's in the left gripper?":
