domain: |
  (define (domain barman) (:requirements :strips :typing) (:types hand beverage container - object ingredient cocktail - beverage shot shaker - container)
   (:predicates (ontable ?c - container) (holding ?h - hand ?c - container) (handempty ?h - hand) (empty ?c - container) (contains ?c - container ?b - beverage) (clean ?c - container) (shaked ?s - shaker))
   (:action grasp :parameters (?h - hand ?c - container) :precondition (and (ontable ?c) (handempty ?h)) :effect (and (not (ontable ?c)) (not (handempty ?h)) (holding ?h ?c)))
   (:action leave :parameters (?h - hand ?c - container) :precondition (holding ?h ?c) :effect (and (not (holding ?h ?c)) (handempty ?h) (ontable ?c)))
   (:action fill-shot :parameters (?s - shot ?i - ingredient ?h - hand) :precondition (and (holding ?h ?s) (empty ?s)) :effect (and (not (empty ?s)) (contains ?s ?i) (not (clean ?s))))
   (:action pour-shot-to-shaker :parameters (?s - shot ?i - ingredient ?d - shaker) :precondition (contains ?s ?i) :effect (and (not (contains ?s ?i)) (empty ?s) (contains ?d ?i) (not (empty ?d)) (not (clean ?d))))
   (:action shake :parameters (?b - cocktail ?s - shaker) :effect (and (shaked ?s) (contains ?s ?b)))
   (:action pour-shaker-to-shot :parameters (?b - cocktail ?d - shot ?s - shaker) :precondition (and (contains ?s ?b) (empty ?d)) :effect (and (contains ?d ?b) (not (empty ?d)) (not (clean ?d)) (not (contains ?s ?b)) (empty ?s)))
   (:action clean-container :parameters (?c - container) :precondition (empty ?c) :effect (clean ?c)))
problem: |
  (define (problem b) (:domain barman) (:objects left right - hand shot1 shot2 - shot shaker1 - shaker gin rum - ingredient cocktail1 cocktail2 - cocktail)
   (:init (ontable shot1) (ontable shot2) (ontable shaker1) (handempty left) (handempty right) (empty shot1) (empty shot2) (empty shaker1) (clean shot1) (clean shot2) (clean shaker1)) (:goal (contains shot1 cocktail1)))
cases:
  Shot 1 contains cocktail 2 at the end.: FINAL contains(shot1,cocktail2)
  There is never any rum in shot2.: G !contains(shot2,rum)
  The shaker is left clean.: FINAL clean(shaker1)
  The left hand never holds the shaker.: G !holding(left,shaker1)
  All containers are back on the table in the end.: FINAL ((ontable(shot1)) & (ontable(shot2)) & (ontable(shaker1)))
  Gin goes into the shaker before rum does.: (!(contains(shaker1,rum)) U (contains(shaker1,gin))) ;; (!(contains(shaker1,rum)) U (contains(shaker1,gin))) & F (contains(shaker1,rum)) ;; !(contains(shaker1,rum)) U ((contains(shaker1,gin)) & !(contains(shaker1,rum)))
  Shake no more than twice.: '!F (@shake & X F (@shake & X F @shake))'
  Shot2 is clean the entire time.: G clean(shot2)
  One hand is always empty.: G (handempty(left) | handempty(right))
  Fill shot1 with gin.: F contains(shot1,gin) ;; FINAL contains(shot1,gin) ;; F @fill-shot(shot1,gin,*)
  Cocktail1 ends up in one of the shots.: FINAL (contains(shot1,cocktail1) | contains(shot2,cocktail1))
  Whenever shot1 is not clean, it is cleaned eventually.: G (!clean(shot1) -> F clean(shot1)) ;; G (!clean(shot1) -> F @clean-container(shot1))
  The shaker never contains gin and rum at once.: G !(contains(shaker1,gin) & contains(shaker1,rum))
  Grab shot 2 with the right hand.: F holding(right,shot2)
  Shot2 remains empty until shot1 contains cocktail1.: empty(shot2) U contains(shot1,cocktail1) ;; empty(shot2) W contains(shot1,cocktail1)
  Neither shot is empty at the end.: FINAL (!empty(shot1) & !empty(shot2))
  The shaker is shaken.: F shaked(shaker1)
  Shot 1 is grasped only once.: (F @grasp(*,shot1) & !F (@grasp(*,shot1) & X F @grasp(*,shot1))) ;; !F (@grasp(*,shot1) & X F @grasp(*,shot1))
  The right hand is never used.: G handempty(right) ;; G !@grasp(right,*) ;; G ((!holding(right,shot1)) & (!holding(right,shot2)) & (!holding(right,shaker1)))
  At some point both shots are off the table.: F (!ontable(shot1) & !ontable(shot2))
  If the shaker ever contains rum, shot1 must contain cocktail1 in the end.: F contains(shaker1,rum) -> FINAL contains(shot1,cocktail1)
  Never pour rum into the shaker.: G !contains(shaker1,rum) ;; G !@pour-shot-to-shaker(*,rum,*)
  Add ice to shot 1.: null
  Shot2 contains vodka.: null
  Nothing is spilled.: null
  Cocktail1 is stirred.: null
