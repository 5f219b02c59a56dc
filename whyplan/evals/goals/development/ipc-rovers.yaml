domain: |
  (define (domain rover) (:requirements :typing) (:types rover waypoint store camera mode objective)
   (:predicates (at ?x - rover ?y - waypoint) (empty ?s - store) (full ?s - store) (store_of ?s - store ?r - rover) (have_rock_analysis ?r - rover ?w - waypoint) (have_soil_analysis ?r - rover ?w - waypoint) (calibrated ?c - camera ?r - rover) (have_image ?r - rover ?o - objective ?m - mode)
    (communicated_soil_data ?w - waypoint) (communicated_rock_data ?w - waypoint) (communicated_image_data ?o - objective ?m - mode))
   (:action navigate :parameters (?x - rover ?y ?z - waypoint) :precondition (at ?x ?y) :effect (and (not (at ?x ?y)) (at ?x ?z)))
   (:action sample_soil :parameters (?x - rover ?s - store ?p - waypoint) :precondition (and (at ?x ?p) (store_of ?s ?x) (empty ?s)) :effect (and (not (empty ?s)) (full ?s) (have_soil_analysis ?x ?p)))
   (:action sample_rock :parameters (?x - rover ?s - store ?p - waypoint) :precondition (and (at ?x ?p) (store_of ?s ?x) (empty ?s)) :effect (and (not (empty ?s)) (full ?s) (have_rock_analysis ?x ?p)))
   (:action drop :parameters (?x - rover ?y - store) :precondition (and (store_of ?y ?x) (full ?y)) :effect (and (not (full ?y)) (empty ?y)))
   (:action calibrate :parameters (?r - rover ?i - camera) :effect (calibrated ?i ?r))
   (:action take_image :parameters (?r - rover ?o - objective ?i - camera ?m - mode) :precondition (calibrated ?i ?r) :effect (and (have_image ?r ?o ?m) (not (calibrated ?i ?r))))
   (:action communicate_soil_data :parameters (?r - rover ?p - waypoint) :precondition (have_soil_analysis ?r ?p) :effect (communicated_soil_data ?p))
   (:action communicate_rock_data :parameters (?r - rover ?p - waypoint) :precondition (have_rock_analysis ?r ?p) :effect (communicated_rock_data ?p))
   (:action communicate_image_data :parameters (?r - rover ?o - objective ?m - mode) :precondition (have_image ?r ?o ?m) :effect (communicated_image_data ?o ?m)))
problem: |
  (define (problem r) (:domain rover) (:objects rover0 rover1 - rover waypoint0 waypoint1 waypoint2 waypoint3 - waypoint rover0store rover1store - store camera0 - camera colour high_res - mode objective0 objective1 - objective)
   (:init (at rover0 waypoint0) (at rover1 waypoint3) (store_of rover0store rover0) (store_of rover1store rover1) (empty rover0store) (empty rover1store)) (:goal (communicated_soil_data waypoint2)))
cases:
  The soil data from waypoint 2 is communicated.: F communicated_soil_data(waypoint2)
  Send the rock data for waypoint1.: F communicated_rock_data(waypoint1)
  Rover 0 should never go to waypoint 3.: G !at(rover0,waypoint3)
  Rover1 takes a high res image of objective0.: F have_image(rover1,objective0,high_res)
  Communicate the rock data of waypoint0 before the soil data of waypoint0.: (!(communicated_soil_data(waypoint0)) U (communicated_rock_data(waypoint0))) ;; (!(communicated_soil_data(waypoint0)) U (communicated_rock_data(waypoint0))) & F (communicated_soil_data(waypoint0)) ;; !(communicated_soil_data(waypoint0)) U ((communicated_rock_data(waypoint0)) & !(communicated_soil_data(waypoint0)))
  Both rovers end at waypoint 1.: FINAL (at(rover0,waypoint1) & at(rover1,waypoint1))
  Rover 1 does not sample any rock.: G !@sample_rock(rover1,*,*) ;; G ((!have_rock_analysis(rover1,waypoint0)) & (!have_rock_analysis(rover1,waypoint1)) & (!have_rock_analysis(rover1,waypoint2)) & (!have_rock_analysis(rover1,waypoint3)))
  The store of rover0 is empty at the end.: FINAL empty(rover0store)
  Rover0 navigates at most three times.: '!F (@navigate(rover0,*,*) & X F (@navigate(rover0,*,*) & X F (@navigate(rover0,*,*) & X F @navigate(rover0,*,*))))'
  A colour image of objective 1 is communicated.: F communicated_image_data(objective1,colour)
  Some rover collects a soil sample at waypoint3.: F (have_soil_analysis(rover0,waypoint3) | have_soil_analysis(rover1,waypoint3)) ;; F @sample_soil(*,*,waypoint3)
  The rovers are never at waypoint2 at the same time.: G !(at(rover0,waypoint2) & at(rover1,waypoint2))
  Rover1 stays where it is.: G at(rover1,waypoint3) ;; G !@navigate(rover1,*,*)
  Soil data is communicated for all waypoints.: ((F communicated_soil_data(waypoint0)) & (F communicated_soil_data(waypoint1)) & (F communicated_soil_data(waypoint2)) & (F communicated_soil_data(waypoint3)))
  Rover0 does not move from waypoint0 to waypoint2.: G !@navigate(rover0,waypoint0,waypoint2)
  Whenever rover1store is full, it is emptied later.: G (full(rover1store) -> F empty(rover1store)) ;; G (full(rover1store) -> F !full(rover1store))
  Camera0 is calibrated only once.: (F @calibrate(*,camera0) & !F (@calibrate(*,camera0) & X F @calibrate(*,camera0))) ;; !F (@calibrate(*,camera0) & X F @calibrate(*,camera0))
  No images are taken in colour.: G !@take_image(*,*,*,colour) ;; G ((!have_image(rover0,objective0,colour) & !have_image(rover1,objective0,colour)) & (!have_image(rover0,objective1,colour) & !have_image(rover1,objective1,colour)))
  Rover0 does not visit waypoint1 until it has the rock analysis of waypoint2.: '!at(rover0,waypoint1) W have_rock_analysis(rover0,waypoint2)'
  Either the soil data or the rock data of waypoint3 is communicated.: F communicated_soil_data(waypoint3) | F communicated_rock_data(waypoint3)
  Rover 1 visits waypoint 2, then waypoint 1, and ends at waypoint 0.: F (at(rover1,waypoint2) & F at(rover1,waypoint1)) & FINAL at(rover1,waypoint0)
  If rover0 visits waypoint2, rover1 does not.: F at(rover0,waypoint2) -> G !at(rover1,waypoint2) ;; G (at(rover0,waypoint2) -> !at(rover1,waypoint2))
  Rover0 recharges at waypoint1.: null
  The rover finds water.: null
  Communicate the soil data from waypoint8.: null
  Rover1 takes a video of objective0.: null
