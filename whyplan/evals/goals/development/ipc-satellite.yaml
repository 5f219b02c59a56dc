# Model-written and model-labelled.
domain: |
  (define (domain ipc-satellite) (:requirements :strips :typing :negative-preconditions)
    (:types satellite direction instrument mode)
    (:predicates (on_board ?x - instrument ?y - satellite) (supports ?x - instrument ?y - mode) (pointing ?x - satellite ?y - direction) (power_avail ?x - satellite) (power_on ?x - instrument) (calibrated ?x - instrument) (have_image ?x - direction ?y - mode) (calibration_target ?x - instrument ?y - direction))
    (:action turn_to :parameters (?s - satellite ?new - direction ?old - direction)
      :precondition (and (pointing ?s ?old)) :effect (and (pointing ?s ?new) (not (pointing ?s ?old))))
    (:action switch_on :parameters (?i - instrument ?s - satellite)
      :precondition (and (on_board ?i ?s) (power_avail ?s)) :effect (and (power_on ?i) (not (power_avail ?s)) (not (calibrated ?i))))
    (:action switch_off :parameters (?i - instrument ?s - satellite)
      :precondition (and (on_board ?i ?s) (power_on ?i)) :effect (and (not (power_on ?i)) (power_avail ?s)))
    (:action calibrate :parameters (?s - satellite ?i - instrument ?d - direction)
      :precondition (and (on_board ?i ?s) (power_on ?i) (pointing ?s ?d) (calibration_target ?i ?d)) :effect (and (calibrated ?i)))
    (:action take_image :parameters (?s - satellite ?d - direction ?i - instrument ?m - mode)
      :precondition (and (on_board ?i ?s) (calibrated ?i) (power_on ?i) (supports ?i ?m) (pointing ?s ?d)) :effect (and (have_image ?d ?m))))
problem: |
  (define (problem one) (:domain ipc-satellite)
    (:objects satellite0 satellite1 - satellite instrument0 instrument1 instrument2 - instrument infrared0 spectrograph1 - mode groundstation0 star1 planet2 phenomenon3 star4 - direction)
    (:init (on_board instrument0 satellite0) (on_board instrument1 satellite0) (on_board instrument2 satellite1) (supports instrument0 infrared0) (supports instrument1 spectrograph1) (supports instrument2 infrared0) (supports instrument2 spectrograph1) (power_avail satellite0) (power_avail satellite1) (pointing satellite0 star4) (pointing satellite1 planet2) (calibration_target instrument0 groundstation0) (calibration_target instrument1 star1) (calibration_target instrument2 groundstation0))
    (:goal (and (have_image planet2 infrared0) (have_image star4 spectrograph1))))
cases:
  "We need an infrared image of planet 2.": "FINAL (have_image(planet2,infrared0)) ;; F (have_image(planet2,infrared0))"
  "Photograph phenomenon3 in spectrograph1 mode.": "FINAL (have_image(phenomenon3,spectrograph1)) ;; F (have_image(phenomenon3,spectrograph1))"
  "Get a picture of star 4, any mode.": "FINAL ((have_image(star4,infrared0) | have_image(star4,spectrograph1))) ;; F ((have_image(star4,infrared0) | have_image(star4,spectrograph1)))"
  "star1 is imaged in both modes": "FINAL ((have_image(star1,infrared0) & have_image(star1,spectrograph1))) ;; F ((have_image(star1,infrared0) & have_image(star1,spectrograph1)))"
  "Satellite 0 finishes pointing at the ground station.": "FINAL pointing(satellite0,groundstation0)"
  "Never aim satellite1 at star1.": "G !pointing(satellite1,star1)"
  "Instrument 1 stays switched off.": "G !power_on(instrument1)"
  "All instruments are powered down at the end.": "FINAL !(power_on(instrument0) | power_on(instrument1) | power_on(instrument2))"
  "instrument2 gets calibrated at some point": "F calibrated(instrument2)"
  "Calibrate instrument0 before satellite0 turns to planet2.": "!(pointing(satellite0,planet2)) U (calibrated(instrument0)) ;; !(pointing(satellite0,planet2)) W (calibrated(instrument0)) ;; !(pointing(satellite0,planet2)) U ((calibrated(instrument0)) & !(pointing(satellite0,planet2))) ;; (!(pointing(satellite0,planet2)) U (calibrated(instrument0))) & F (pointing(satellite0,planet2))"
  "The infrared image of planet2 comes before the infrared image of phenomenon3.": "!(have_image(phenomenon3,infrared0)) U (have_image(planet2,infrared0)) ;; !(have_image(phenomenon3,infrared0)) W (have_image(planet2,infrared0)) ;; !(have_image(phenomenon3,infrared0)) U ((have_image(planet2,infrared0)) & !(have_image(phenomenon3,infrared0))) ;; (!(have_image(phenomenon3,infrared0)) U (have_image(planet2,infrared0))) & F (have_image(phenomenon3,infrared0))"
  "Keep satellite1 on planet2 until instrument2 is on.": "!(!pointing(satellite1,planet2)) W (power_on(instrument2)) ;; !(!pointing(satellite1,planet2)) U (power_on(instrument2))"
  "Instruments 0 and 2 must not be powered at once.": "G !(power_on(instrument0) & power_on(instrument2))"
  "The satellites never both point at groundstation0.": "G !(pointing(satellite0,groundstation0) & pointing(satellite1,groundstation0)) ;; !(F pointing(satellite0,groundstation0) & F pointing(satellite1,groundstation0))"
  "Whenever instrument 0 is switched on, it is switched off again later.": "G ((power_on(instrument0)) -> F (!power_on(instrument0))) ;; G ((power_on(instrument0)) -> X F (!power_on(instrument0))) ;; G ((@switch_on(instrument0,*)) -> F (@switch_off(instrument0,*))) ;; G ((@switch_on(instrument0,*)) -> X F (@switch_off(instrument0,*)))"
  "satellite0 turns at most twice": "!F (@turn_to(satellite0,*,*) & X F (@turn_to(satellite0,*,*) & X F @turn_to(satellite0,*,*)))"
  "Switch instrument2 on no more than once.": "!F (power_on(instrument2) & F (!power_on(instrument2) & F power_on(instrument2))) ;; !F (@switch_on(instrument2,*) & X F @switch_on(instrument2,*))"
  "Satellite 1 takes no images.": "G !@take_image(satellite1,*,*,*)"
  "Take at least three images.": "F (@take_image & X F (@take_image & X F @take_image))"
  "Use instrument2 to take the image of star4.": "F @take_image(*,star4,instrument2,*) ;; F @take_image(*,star4,instrument2,spectrograph1)"
  "satellite1 always has power available": "G power_avail(satellite1)"
  "Either planet2 or star1 is imaged in infrared.": "FINAL ((have_image(planet2,infrared0) | have_image(star1,infrared0))) ;; F ((have_image(planet2,infrared0) | have_image(star1,infrared0)))"
  "No spectrograph image of planet2.": "G !have_image(planet2,spectrograph1)"
  "satellite0 looks at star1, then planet2, then phenomenon3": "F (pointing(satellite0,star1) & F (pointing(satellite0,planet2) & F pointing(satellite0,phenomenon3)))"
  "Take an ultraviolet image of star1.":
  "Satellite 0 raises its orbit.":
  "The images should be sharp.":
  "How many instruments does satellite1 have?":
