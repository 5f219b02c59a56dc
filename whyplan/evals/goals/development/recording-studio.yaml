domain: |
  (define (domain album) (:requirements :strips :typing) (:types musician song)
   (:predicates (recorded ?s - song) (mixed ?s - song) (mastered ?s - song) (released ?s - song) (in-booth ?m - musician) (plays-on ?m - musician ?s - song))
   (:action enter-booth :parameters (?m - musician) :effect (in-booth ?m)) (:action exit-booth :parameters (?m - musician) :effect (not (in-booth ?m)))
   (:action record :parameters (?m - musician ?s - song) :precondition (in-booth ?m) :effect (and (recorded ?s) (plays-on ?m ?s)))
   (:action mix :parameters (?s - song) :precondition (recorded ?s) :effect (mixed ?s))
   (:action master :parameters (?s - song) :precondition (mixed ?s) :effect (mastered ?s))
   (:action release :parameters (?s - song) :effect (released ?s)))
problem: |
  (define (problem a) (:domain album) (:objects ola benji sasha - musician last-train blue-morning never-again - song) (:init) (:goal (released last-train)))
cases:
  Blue Morning has to be mastered.: F mastered(blue-morning)
  We release Never Again.: F released(never-again)
  Last Train is mixed before Blue Morning is.: (!(mixed(blue-morning)) U (mixed(last-train))) ;; (!(mixed(blue-morning)) U (mixed(last-train))) & F (mixed(blue-morning)) ;; !(mixed(blue-morning)) U ((mixed(last-train)) & !(mixed(blue-morning)))
  I don't want Benji playing on Last Train.: G !plays-on(benji,last-train)
  Sasha plays on every song.: ((F plays-on(sasha,last-train)) & (F plays-on(sasha,blue-morning)) & (F plays-on(sasha,never-again)))
  Ola and Benji are never in the booth together.: G !(in-booth(ola) & in-booth(benji))
  'No song comes out unmastered: each is mastered before it''s released.': ((!released(last-train) W mastered(last-train)) & (!released(blue-morning) W mastered(blue-morning)) & (!released(never-again) W mastered(never-again))) ;; ((!released(last-train) U mastered(last-train)) & (!released(blue-morning) U mastered(blue-morning)) & (!released(never-again) U mastered(never-again)))
  The booth is empty when we wrap.: FINAL ((!in-booth(ola)) & (!in-booth(benji)) & (!in-booth(sasha)))
  Mix Last Train no more than three times.: '!F (@mix(last-train) & X F (@mix(last-train) & X F (@mix(last-train) & X F @mix(last-train))))'
  Whatever we record, we mix.: ((G (recorded(last-train) -> F mixed(last-train))) & (G (recorded(blue-morning) -> F mixed(blue-morning))) & (G (recorded(never-again) -> F mixed(never-again))))
  Put out Last Train or Blue Morning.: F released(last-train) | F released(blue-morning)
  Ola gets in the booth sooner or later.: F in-booth(ola)
  We release at most one song.: '!((F released(last-train) & F released(blue-morning)) | (F released(last-train) & F released(never-again)) | (F released(blue-morning) & F released(never-again))) ;; !F (@release & X F @release)'
  Benji records Blue Morning.: F plays-on(benji,blue-morning) ;; F @record(benji,blue-morning)
  Sasha stays out of the booth till Last Train's been recorded.: '!in-booth(sasha) W recorded(last-train) ;; !in-booth(sasha) U recorded(last-train)'
  Blue Morning is recorded but never released.: F recorded(blue-morning) & G !released(blue-morning)
  Blue Morning tops the charts.: null
  Ola tunes the guitar.: null
  We shoot a video for Last Train.: null
