# Model-written and model-labelled.
domain: |
  (define (domain ipc-rovers-numbered) (:requirements :strips :typing :negative-preconditions)
    (:types rover waypoint camera objective)
    (:predicates (at ?x - rover ?y - waypoint) (can_traverse ?x - waypoint ?y - waypoint) (have_soil_analysis ?x - rover ?y - waypoint) (have_rock_analysis ?x - rover ?y - waypoint) (have_image ?x - rover ?y - objective) (calibrated ?x - camera) (on_board ?x - camera ?y - rover) (visible_from ?x - objective ?y - waypoint) (communicated_soil_data ?x - waypoint) (communicated_rock_data ?x - waypoint) (communicated_image_data ?x - objective) (full ?x - rover))
    (:action navigate :parameters (?r - rover ?from - waypoint ?to - waypoint)
      :precondition (and (at ?r ?from) (can_traverse ?from ?to)) :effect (and (at ?r ?to) (not (at ?r ?from))))
    (:action sample_soil :parameters (?r - rover ?w - waypoint)
      :precondition (and (at ?r ?w) (not (full ?r))) :effect (and (have_soil_analysis ?r ?w) (full ?r)))
    (:action sample_rock :parameters (?r - rover ?w - waypoint)
      :precondition (and (at ?r ?w) (not (full ?r))) :effect (and (have_rock_analysis ?r ?w) (full ?r)))
    (:action drop :parameters (?r - rover)
      :precondition (and (full ?r)) :effect (and (not (full ?r))))
    (:action calibrate :parameters (?r - rover ?c - camera)
      :precondition (and (on_board ?c ?r)) :effect (and (calibrated ?c)))
    (:action take_image :parameters (?r - rover ?w - waypoint ?o - objective ?c - camera)
      :precondition (and (at ?r ?w) (visible_from ?o ?w) (on_board ?c ?r) (calibrated ?c)) :effect (and (have_image ?r ?o) (not (calibrated ?c))))
    (:action communicate_soil_data :parameters (?r - rover ?w - waypoint)
      :precondition (and (have_soil_analysis ?r ?w)) :effect (and (communicated_soil_data ?w)))
    (:action communicate_rock_data :parameters (?r - rover ?w - waypoint)
      :precondition (and (have_rock_analysis ?r ?w)) :effect (and (communicated_rock_data ?w)))
    (:action communicate_image_data :parameters (?r - rover ?o - objective)
      :precondition (and (have_image ?r ?o)) :effect (and (communicated_image_data ?o))))
problem: |
  (define (problem one) (:domain ipc-rovers-numbered)
    (:objects rover0 rover1 - rover waypoint0 waypoint1 waypoint2 waypoint3 - waypoint camera0 camera1 - camera objective0 objective1 - objective)
    (:init (at rover0 waypoint0) (at rover1 waypoint3) (on_board camera0 rover0) (on_board camera1 rover1) (visible_from objective0 waypoint1) (visible_from objective1 waypoint2) (visible_from objective1 waypoint3) (can_traverse waypoint0 waypoint1) (can_traverse waypoint1 waypoint0) (can_traverse waypoint1 waypoint2) (can_traverse waypoint2 waypoint1) (can_traverse waypoint2 waypoint3) (can_traverse waypoint3 waypoint2) (can_traverse waypoint3 waypoint0) (can_traverse waypoint0 waypoint3))
    (:goal (and (communicated_soil_data waypoint2) (communicated_rock_data waypoint1) (communicated_image_data objective0))))
cases:
  "Send back the soil data from waypoint 2.": "FINAL (communicated_soil_data(waypoint2)) ;; F (communicated_soil_data(waypoint2))"
  "The rock data for waypoint1 is transmitted.": "FINAL (communicated_rock_data(waypoint1)) ;; F (communicated_rock_data(waypoint1))"
  "Rover 0 takes a picture of objective 1.": "FINAL (have_image(rover0,objective1)) ;; F (have_image(rover0,objective1))"
  "One of the rovers should photograph objective0.": "FINAL ((have_image(rover0,objective0) | have_image(rover1,objective0))) ;; F ((have_image(rover0,objective0) | have_image(rover1,objective0)))"
  "rover1 collects a rock sample at waypoint 2": "FINAL (have_rock_analysis(rover1,waypoint2)) ;; F (have_rock_analysis(rover1,waypoint2))"
  "Both rovers finish at waypoint 0.": "FINAL (at(rover0,waypoint0) & at(rover1,waypoint0))"
  "Rover 1 explores every waypoint.": "F at(rover1,waypoint0) & F at(rover1,waypoint1) & F at(rover1,waypoint2) & F at(rover1,waypoint3)"
  "Waypoint 2 is too dangerous for rover0, keep it out.": "G !at(rover0,waypoint2)"
  "rover1 never samples soil": "G !@sample_soil(rover1,*)"
  "Rover 1 doesn't move.": "G at(rover1,waypoint3) ;; G !@navigate(rover1,*,*)"
  "rover0 isn't full at the end": "FINAL !full(rover0)"
  "Communicate the image of objective 0 before the soil data of waypoint 2.": "!(communicated_soil_data(waypoint2)) U (communicated_image_data(objective0)) ;; !(communicated_soil_data(waypoint2)) W (communicated_image_data(objective0)) ;; !(communicated_soil_data(waypoint2)) U ((communicated_image_data(objective0)) & !(communicated_soil_data(waypoint2))) ;; (!(communicated_soil_data(waypoint2)) U (communicated_image_data(objective0))) & F (communicated_soil_data(waypoint2))"
  "rover0 gets to waypoint1 ahead of rover1": "!(at(rover1,waypoint1)) U (at(rover0,waypoint1)) ;; !(at(rover1,waypoint1)) W (at(rover0,waypoint1)) ;; !(at(rover1,waypoint1)) U ((at(rover0,waypoint1)) & !(at(rover1,waypoint1))) ;; (!(at(rover1,waypoint1)) U (at(rover0,waypoint1))) & F (at(rover1,waypoint1))"
  "Rover 0 may not leave waypoint 0 until camera 0 is calibrated.": "!(!at(rover0,waypoint0)) W (calibrated(camera0)) ;; !(!at(rover0,waypoint0)) U (calibrated(camera0))"
  "The rovers must never be at the same waypoint.": "G !((at(rover0,waypoint0) & at(rover1,waypoint0)) | (at(rover0,waypoint1) & at(rover1,waypoint1)) | (at(rover0,waypoint2) & at(rover1,waypoint2)) | (at(rover0,waypoint3) & at(rover1,waypoint3)))"
  "Communicate either soil or rock data from waypoint 3.": "F communicated_soil_data(waypoint3) | F communicated_rock_data(waypoint3)"
  "If rover0 analyses the soil at waypoint1, that soil data must be communicated.": "G ((have_soil_analysis(rover0,waypoint1)) -> F (communicated_soil_data(waypoint1))) ;; G ((have_soil_analysis(rover0,waypoint1)) -> X F (communicated_soil_data(waypoint1)))"
  "Every time rover 1 is full it eventually drops.": "G ((full(rover1)) -> F (@drop(rover1))) ;; G ((full(rover1)) -> X F (@drop(rover1))) ;; G ((full(rover1)) -> F (!full(rover1))) ;; G ((full(rover1)) -> X F (!full(rover1)))"
  "camera1 is calibrated at most once": "!F (calibrated(camera1) & F (!calibrated(camera1) & F calibrated(camera1))) ;; !F (@calibrate(*,camera1) & X F @calibrate(*,camera1))"
  "Limit rover 0 to four moves.": "!F (@navigate(rover0,*,*) & X F (@navigate(rover0,*,*) & X F (@navigate(rover0,*,*) & X F (@navigate(rover0,*,*) & X F @navigate(rover0,*,*)))))"
  "Don't use camera 1 for any image.": "G !@take_image(*,*,*,camera1)"
  "Objective 1 is photographed from waypoint 3.": "F @take_image(*,waypoint3,objective1,*)"
  "rover0 never drives from waypoint0 to waypoint3": "G !@navigate(rover0,waypoint0,waypoint3)"
  "Rover 0 visits waypoint 2 and ends up back at waypoint 0.": "F at(rover0,waypoint2) & FINAL at(rover0,waypoint0)"
  "Find water at waypoint 1.":
  "rover0 keeps its battery above 20%":
  "Rover 2 goes to waypoint 1.":
  "Is camera0 calibrated?":
