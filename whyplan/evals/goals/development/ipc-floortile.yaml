# Model-written and model-labelled.
domain: |
  (define (domain ipc-floortile) (:requirements :strips :typing :negative-preconditions)
    (:types robot tile color)
    (:predicates (robot-at ?x - robot ?y - tile) (adjacent ?x - tile ?y - tile) (clear ?x - tile) (painted ?x - tile ?y - color) (robot-has ?x - robot ?y - color))
    (:action move :parameters (?r - robot ?from - tile ?to - tile)
      :precondition (and (robot-at ?r ?from) (adjacent ?from ?to) (clear ?to)) :effect (and (robot-at ?r ?to) (not (robot-at ?r ?from)) (clear ?from) (not (clear ?to))))
    (:action paint :parameters (?r - robot ?t - tile ?from - tile ?c - color)
      :precondition (and (robot-at ?r ?from) (adjacent ?from ?t) (clear ?t) (robot-has ?r ?c)) :effect (and (painted ?t ?c) (not (clear ?t))))
    (:action change-color :parameters (?r - robot ?old - color ?new - color)
      :precondition (and (robot-has ?r ?old)) :effect (and (robot-has ?r ?new) (not (robot-has ?r ?old)))))
problem: |
  (define (problem one) (:domain ipc-floortile)
    (:objects robot1 robot2 - robot tile1 tile2 tile3 tile4 tile5 tile6 - tile white black - color)
    (:init (robot-at robot1 tile1) (robot-at robot2 tile6) (clear tile2) (clear tile3) (clear tile4) (clear tile5) (robot-has robot1 white) (robot-has robot2 black) (adjacent tile1 tile2) (adjacent tile2 tile1) (adjacent tile2 tile3) (adjacent tile3 tile2) (adjacent tile3 tile6) (adjacent tile6 tile3) (adjacent tile6 tile5) (adjacent tile5 tile6) (adjacent tile5 tile4) (adjacent tile4 tile5) (adjacent tile4 tile1) (adjacent tile1 tile4) (adjacent tile2 tile5) (adjacent tile5 tile2))
    (:goal (and (painted tile2 white) (painted tile3 black) (painted tile4 black))))
cases:
  "Paint tile 5 white.": "FINAL (painted(tile5,white)) ;; F (painted(tile5,white))"
  "tile3 ends up black": "FINAL painted(tile3,black)"
  "I want tiles 2 and 4 in black.": "FINAL (painted(tile2,black) & painted(tile4,black))"
  "Tile 6 is left unpainted.": "G !(painted(tile6,white) | painted(tile6,black))"
  "The first robot finishes on tile 4.": "FINAL robot-at(robot1,tile4)"
  "robot2 must never step on tile2": "G !robot-at(robot2,tile2)"
  "No robot may stand on tile 5.": "G !(robot-at(robot1,tile5) | robot-at(robot2,tile5))"
  "Robot 1 sticks to white the entire time.": "G robot-has(robot1,white)"
  "robot2 never changes colour": "G !@change-color(robot2,*,*) ;; G robot-has(robot2,black)"
  "Robot 1 should switch to black at some point.": "F robot-has(robot1,black)"
  "Tile 3 gets its black paint before tile 2 gets painted white.": "!(painted(tile2,white)) U (painted(tile3,black)) ;; !(painted(tile2,white)) W (painted(tile3,black)) ;; !(painted(tile2,white)) U ((painted(tile3,black)) & !(painted(tile2,white))) ;; (!(painted(tile2,white)) U (painted(tile3,black))) & F (painted(tile2,white))"
  "Hold off on painting tile4 black until robot1 has reached tile2.": "!(painted(tile4,black)) W (robot-at(robot1,tile2)) ;; !(painted(tile4,black)) U (robot-at(robot1,tile2))"
  "The two robots never have black at the same time.": "G !(robot-has(robot1,black) & robot-has(robot2,black))"
  "tile5 gets painted, either colour is fine": "FINAL ((painted(tile5,white) | painted(tile5,black))) ;; F ((painted(tile5,white) | painted(tile5,black)))"
  "Tiles 2 and 3 must not both be white.": "G !(painted(tile2,white) & painted(tile3,white))"
  "At most one colour change overall.": "!F (@change-color & X F @change-color)"
  "robot1 moves no more than 3 times": "!F (@move(robot1,*,*) & X F (@move(robot1,*,*) & X F (@move(robot1,*,*) & X F @move(robot1,*,*))))"
  "Whenever robot2 takes white, it goes back to black afterwards.": "G ((robot-has(robot2,white)) -> F (robot-has(robot2,black))) ;; G ((robot-has(robot2,white)) -> X F (robot-has(robot2,black)))"
  "robot2 does none of the painting": "G !@paint(robot2,*,*,*)"
  "It should be robot1 that paints tile 4.": "F @paint(robot1,tile4,*,*) ;; F @paint(robot1,tile4,*,*) & G !@paint(robot2,tile4,*,*)"
  "robot 1 crosses tile 2 and later tile 3": "F ((robot-at(robot1,tile2)) & F (robot-at(robot1,tile3))) ;; F ((robot-at(robot1,tile2)) & X F (robot-at(robot1,tile3))) ;; (!(robot-at(robot1,tile3)) U (robot-at(robot1,tile2))) & F (robot-at(robot1,tile3))"
  "Keep tile 5 clear.": "G clear(tile5)"
  "Once tile 3 is black, robot2 keeps off tile 6.": "G ((painted(tile3,black)) -> G !(robot-at(robot2,tile6))) ;; G ((painted(tile3,black)) -> WX G !(robot-at(robot2,tile6)))"
  "Nothing is painted white.": "G !(painted(tile1,white) | painted(tile2,white) | painted(tile3,white) | painted(tile4,white) | painted(tile5,white) | painted(tile6,white))"
  "Paint tile 2 red.":
  "Let tile 3 dry for an hour.":
  "The pattern should look nice.":
  "robot1 recharges on tile1":
