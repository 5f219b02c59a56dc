# Model-written and model-labelled.
domain: |
  (define (domain ipc-sokoban) (:requirements :strips :typing :negative-preconditions)
    (:types location thing - object player stone - thing)
    (:predicates (at ?x - thing ?y - location) (clear ?x - location) (adjacent ?x - location ?y - location) (in-line ?x - location ?y - location ?z - location))
    (:action move :parameters (?p - player ?from - location ?to - location)
      :precondition (and (at ?p ?from) (clear ?to) (adjacent ?from ?to)) :effect (and (at ?p ?to) (not (at ?p ?from)) (clear ?from) (not (clear ?to))))
    (:action push :parameters (?p - player ?s - stone ?pos - location ?from - location ?to - location)
      :precondition (and (at ?p ?pos) (at ?s ?from) (clear ?to) (in-line ?pos ?from ?to)) :effect (and (at ?p ?from) (at ?s ?to) (not (at ?p ?pos)) (not (at ?s ?from)) (clear ?pos) (not (clear ?to)))))
problem: |
  (define (problem one) (:domain ipc-sokoban)
    (:objects player-01 - player stone-01 stone-02 - stone pos-1-1 pos-1-2 pos-1-3 pos-1-4 pos-2-1 pos-2-2 pos-2-3 pos-2-4 - location)
    (:init (at player-01 pos-1-1) (at stone-01 pos-1-2) (at stone-02 pos-2-3) (clear pos-1-3) (clear pos-1-4) (clear pos-2-1) (clear pos-2-2) (clear pos-2-4) (in-line pos-1-1 pos-1-2 pos-1-3) (in-line pos-1-2 pos-1-3 pos-1-4) (in-line pos-1-4 pos-1-3 pos-1-2) (in-line pos-1-3 pos-1-2 pos-1-1) (in-line pos-2-1 pos-2-2 pos-2-3) (in-line pos-2-2 pos-2-3 pos-2-4) (in-line pos-2-4 pos-2-3 pos-2-2) (in-line pos-2-3 pos-2-2 pos-2-1) (adjacent pos-1-1 pos-1-2) (adjacent pos-1-2 pos-1-1) (adjacent pos-1-2 pos-1-3) (adjacent pos-1-3 pos-1-2) (adjacent pos-1-3 pos-1-4) (adjacent pos-1-4 pos-1-3) (adjacent pos-1-4 pos-2-4) (adjacent pos-2-4 pos-1-4) (adjacent pos-2-4 pos-2-3) (adjacent pos-2-3 pos-2-4) (adjacent pos-2-3 pos-2-2) (adjacent pos-2-2 pos-2-3) (adjacent pos-2-2 pos-2-1) (adjacent pos-2-1 pos-2-2) (adjacent pos-2-1 pos-1-1) (adjacent pos-1-1 pos-2-1) (adjacent pos-1-2 pos-2-2) (adjacent pos-2-2 pos-1-2) (adjacent pos-1-3 pos-2-3) (adjacent pos-2-3 pos-1-3))
    (:goal (and (at stone-01 pos-1-4) (at stone-02 pos-2-1))))
cases:
  "Stone 1 ends at pos-1-3.": "FINAL at(stone-01,pos-1-3)"
  "Push the second stone to position 2-4.": "FINAL (at(stone-02,pos-2-4)) ;; F (at(stone-02,pos-2-4)) ;; F @push(*,stone-02,*,*,pos-2-4)"
  "The player finishes on pos-2-2.": "FINAL at(player-01,pos-2-2)"
  "pos-1-2 is clear in the end": "FINAL clear(pos-1-2)"
  "The player passes through pos 2 1.": "F at(player-01,pos-2-1)"
  "The player visits both pos-1-4 and pos-2-4.": "F at(player-01,pos-1-4) & F at(player-01,pos-2-4)"
  "stone-02 is never pushed": "G !@push(*,stone-02,*,*,*) ;; G at(stone-02,pos-2-3)"
  "No stone may ever be on pos-1-1.": "G !(at(stone-01,pos-1-1) | at(stone-02,pos-1-1))"
  "Keep pos-2-4 clear at all times.": "G clear(pos-2-4)"
  "The player mustn't step on position 1-3.": "G !at(player-01,pos-1-3)"
  "Stone 2 reaches pos-2-2 before stone 1 reaches pos-1-4.": "!(at(stone-01,pos-1-4)) U (at(stone-02,pos-2-2)) ;; !(at(stone-01,pos-1-4)) W (at(stone-02,pos-2-2)) ;; !(at(stone-01,pos-1-4)) U ((at(stone-02,pos-2-2)) & !(at(stone-01,pos-1-4))) ;; (!(at(stone-01,pos-1-4)) U (at(stone-02,pos-2-2))) & F (at(stone-01,pos-1-4))"
  "Push stone 1 before pushing stone 2.": "!(@push(*,stone-02,*,*,*)) U (@push(*,stone-01,*,*,*)) ;; !(@push(*,stone-02,*,*,*)) W (@push(*,stone-01,*,*,*)) ;; !(@push(*,stone-02,*,*,*)) U ((@push(*,stone-01,*,*,*)) & !(@push(*,stone-02,*,*,*))) ;; (!(@push(*,stone-02,*,*,*)) U (@push(*,stone-01,*,*,*))) & F (@push(*,stone-02,*,*,*))"
  "stone 1 stays on pos-1-2 until the player has been to pos-2-2": "!(!at(stone-01,pos-1-2)) W (at(player-01,pos-2-2)) ;; !(!at(stone-01,pos-1-2)) U (at(player-01,pos-2-2))"
  "pos-1-3 and pos-2-3 are never both clear": "G !(clear(pos-1-3) & clear(pos-2-3))"
  "Stone 2 finishes on pos-2-1 or pos-2-4.": "FINAL (at(stone-02,pos-2-1) | at(stone-02,pos-2-4))"
  "If the player goes to pos-2-4, he must get back to pos-1-1 afterwards.": "G ((at(player-01,pos-2-4)) -> F (at(player-01,pos-1-1))) ;; G ((at(player-01,pos-2-4)) -> X F (at(player-01,pos-1-1)))"
  "At most 3 pushes.": "!F (@push & X F (@push & X F (@push & X F @push)))"
  "The first stone is pushed exactly twice.": "F (@push(*,stone-01,*,*,*) & X F @push(*,stone-01,*,*,*)) & !F (@push(*,stone-01,*,*,*) & X F (@push(*,stone-01,*,*,*) & X F @push(*,stone-01,*,*,*)))"
  "The player is on pos-2-2 no more than once.": "!F (at(player-01,pos-2-2) & F (!at(player-01,pos-2-2) & F at(player-01,pos-2-2)))"
  "Never move from pos-1-1 to pos-2-1.": "G !@move(*,pos-1-1,pos-2-1)"
  "The plan ends with a push.": "FINAL @push"
  "Once stone-01 is on pos-1-3 it remains there.": "G (at(stone-01,pos-1-3) -> G at(stone-01,pos-1-3))"
  "stone 1 at pos-1-4 and stone 2 at pos-2-1 when finished": "FINAL (at(stone-01,pos-1-4) & at(stone-02,pos-2-1))"
  "Some stone is at pos-2-2 at some point.": "F (at(stone-01,pos-2-2) | at(stone-02,pos-2-2))"
  "Stone 3 ends at pos-1-1.":
  "The player jumps over stone 1.":
  "Stone 1 goes to pos-3-3.":
  "Beat my high score.":
