domain: |
  (define (domain sat) (:requirements :strips :typing) (:types sat dir inst mode)
   (:predicates (on_board ?i - inst ?s - sat) (pointing ?s - sat ?d - dir) (power_on ?i - inst) (calibrated ?i - inst) (have_image ?d - dir ?m - mode) (supports ?i - inst ?m - mode))
   (:action turn_to :parameters (?s - sat ?new ?prev - dir) :precondition (pointing ?s ?prev) :effect (and (pointing ?s ?new) (not (pointing ?s ?prev))))
   (:action switch_on :parameters (?i - inst ?s - sat) :precondition (on_board ?i ?s) :effect (and (power_on ?i) (not (calibrated ?i))))
   (:action switch_off :parameters (?i - inst ?s - sat) :precondition (and (on_board ?i ?s) (power_on ?i)) :effect (not (power_on ?i)))
   (:action calibrate :parameters (?s - sat ?i - inst) :precondition (and (on_board ?i ?s) (power_on ?i)) :effect (calibrated ?i))
   (:action take_image :parameters (?s - sat ?d - dir ?i - inst ?m - mode) :precondition (and (calibrated ?i) (on_board ?i ?s) (supports ?i ?m) (power_on ?i) (pointing ?s ?d)) :effect (have_image ?d ?m)))
problem: |
  (define (problem s) (:domain sat) (:objects sat1 sat2 - sat star3 star4 planet5 sun ground_station - dir inst1 inst2 inst3 - inst infrared visible - mode)
   (:init (on_board inst1 sat1) (on_board inst2 sat1) (on_board inst3 sat2) (supports inst1 infrared) (supports inst2 visible) (supports inst3 visible) (supports inst3 infrared) (pointing sat1 star3) (pointing sat2 ground_station)) (:goal (have_image star4 infrared)))
cases:
  Acquire an infrared image of planet5.: F have_image(planet5,infrared)
  Neither satellite ever points at the sun.: G (!pointing(sat1,sun) & !pointing(sat2,sun))
  Satellite 1 ends up pointing at the ground station.: FINAL pointing(sat1,ground_station)
  'inst1 and inst2 are mutually exclusive: never powered on together.': G !(power_on(inst1) & power_on(inst2))
  Instrument 3 gets calibrated.: F calibrated(inst3)
  We have star4 in both visible and infrared.: F have_image(star4,visible) & F have_image(star4,infrared)
  sat2 turns no more than twice: '!F (@turn_to(sat2,*,*) & X F (@turn_to(sat2,*,*) & X F @turn_to(sat2,*,*)))'
  All instruments powered off at end of plan.: FINAL ((!power_on(inst1)) & (!power_on(inst2)) & (!power_on(inst3)))
  Image star3 in visible prior to imaging planet5 in visible.: (!(have_image(planet5,visible)) U (have_image(star3,visible))) ;; (!(have_image(planet5,visible)) U (have_image(star3,visible))) & F (have_image(planet5,visible)) ;; !(have_image(planet5,visible)) U ((have_image(star3,visible)) & !(have_image(planet5,visible)))
  Any image of star4 will do.: F (have_image(star4,visible) | have_image(star4,infrared))
  Whenever inst2 is switched on it is subsequently calibrated.: G (power_on(inst2) -> F calibrated(inst2)) ;; G (@switch_on(inst2,*) -> F calibrated(inst2)) ;; G (@switch_on(inst2,*) -> F @calibrate(*,inst2))
  sat2 keeps pointing at the ground station until inst3 is calibrated: pointing(sat2,ground_station) U calibrated(inst3) ;; pointing(sat2,ground_station) W calibrated(inst3)
  sat2 takes no images: G !@take_image(sat2,*,*,*)
  Do not power up inst3.: G !power_on(inst3) ;; G !@switch_on(inst3,*)
  At all times at least one satellite is pointing at the ground station.: G (pointing(sat1,ground_station) | pointing(sat2,ground_station))
  sat1 slews to star4 at some time: F pointing(sat1,star4)
  inst1 must be off if sat1 is pointing at the sun: G (pointing(sat1,sun) -> !power_on(inst1))
  Take at least 3 images.: F (@take_image & X F (@take_image & X F @take_image))
  No infrared images of the sun.: G !have_image(sun,infrared)
  The planet5 infrared image is taken with inst3.: F @take_image(*,planet5,inst3,infrared)
  inst1 is calibrated exactly once: (F calibrated(inst1) & !F (calibrated(inst1) & F (!calibrated(inst1) & F calibrated(inst1)))) ;; (F @calibrate(*,inst1) & !F (@calibrate(*,inst1) & X F @calibrate(*,inst1)))
  Once we have the visible image of star3, inst2 is never switched on again.: G (have_image(star3,visible) -> G !@switch_on(inst2,*)) ;; G (have_image(star3,visible) -> G !power_on(inst2))
  Get an ultraviolet image of star3.: null
  Battery never drops below 20%.: null
  Downlink the planet5 image.: null
  sat3 points at star4.: null
