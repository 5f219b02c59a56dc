# Model-written and model-labelled.
domain: |
  (define (domain aquarium) (:requirements :strips :typing :negative-preconditions)
    (:types animal tank keeper)
    (:predicates (in ?x - animal ?y - tank) (fed ?x - animal) (examined ?x - animal) (clean ?x - tank) (underwater ?x - keeper) (doors-open))
    (:action move :parameters (?k1 - keeper ?a2 - animal ?t3 - tank ?t4 - tank)
      :precondition (and (in ?a2 ?t3)) :effect (and (in ?a2 ?t4) (not (in ?a2 ?t3))))
    (:action feed :parameters (?k1 - keeper ?a2 - animal)
      :precondition (and ) :effect (and (fed ?a2)))
    (:action examine :parameters (?k1 - keeper ?a2 - animal)
      :precondition (and ) :effect (and (examined ?a2)))
    (:action scrub :parameters (?k1 - keeper ?t2 - tank)
      :precondition (and ) :effect (and (clean ?t2)))
    (:action dive :parameters (?k1 - keeper)
      :precondition (and ) :effect (and (underwater ?k1)))
    (:action surface :parameters (?k1 - keeper)
      :precondition (and ) :effect (and (not (underwater ?k1))))
    (:action open-doors :parameters ()
      :precondition (and ) :effect (and (doors-open)))
    (:action close-doors :parameters ()
      :precondition (and ) :effect (and (not (doors-open)))))
problem: |
  (define (problem one) (:domain aquarium)
    (:objects octopus turtle ray - animal main-tank quarantine touch-pool - tank nina omar - keeper)
    (:init (in octopus quarantine) (in turtle main-tank) (in ray touch-pool))
    (:goal (and (fed turtle))))
cases:
  "Hi! The octopus should be in the main tank when we wrap up, thanks.": "FINAL in(octopus,main-tank)"
  "None of the animals should go unfed.": "FINAL (((fed(octopus)) & (fed(turtle)) & (fed(ray)))) ;; F (((fed(octopus)) & (fed(turtle)) & (fed(ray))))"
  "We end the day with the doors closed and nobody underwater.": "FINAL (!doors-open & ((!underwater(nina)) & (!underwater(omar))))"
  "The turtle is due to be examined.": "FINAL (examined(turtle)) ;; F (examined(turtle))"
  "Nina wants to get a dive in.": "F underwater(nina) ;; F @dive(nina)"
  "The octopus must never, ever be put in the touch pool.": "G !in(octopus,touch-pool)"
  "Omar isn't certified, so no diving for him.": "G !underwater(omar) ;; G !@dive(omar)"
  "The turtle lives in the main tank and stays there.": "G in(turtle,main-tank)"
  "During the time the doors are open, the ray is in the touch pool.": "G (doors-open -> in(ray,touch-pool))"
  "The octopus has to be examined before it leaves quarantine.": "!(!in(octopus,quarantine)) U (examined(octopus)) ;; !(!in(octopus,quarantine)) W (examined(octopus)) ;; !(!in(octopus,quarantine)) U ((examined(octopus)) & !(!in(octopus,quarantine))) ;; !(!in(octopus,quarantine)) W ((examined(octopus)) & !(!in(octopus,quarantine))) ;; (!(!in(octopus,quarantine)) U (examined(octopus))) & F (!in(octopus,quarantine))"
  "Open the doors after the touch pool has been scrubbed.": "!(doors-open) U (clean(touch-pool)) ;; !(doors-open) W (clean(touch-pool)) ;; !(doors-open) U ((clean(touch-pool)) & !(doors-open)) ;; !(doors-open) W ((clean(touch-pool)) & !(doors-open)) ;; (!(doors-open) U (clean(touch-pool))) & F (doors-open) ;; F ((clean(touch-pool)) & F (doors-open)) ;; F ((clean(touch-pool)) & X F (doors-open)) ;; !(@open-doors) U (@scrub(*,touch-pool)) ;; !(@open-doors) W (@scrub(*,touch-pool)) ;; !(@open-doors) U ((@scrub(*,touch-pool)) & !(@open-doors)) ;; !(@open-doors) W ((@scrub(*,touch-pool)) & !(@open-doors)) ;; (!(@open-doors) U (@scrub(*,touch-pool))) & F (@open-doors)"
  "The doors stay shut until every animal's been fed.": "!(doors-open) W (((fed(octopus)) & (fed(turtle)) & (fed(ray)))) ;; !(doors-open) U (((fed(octopus)) & (fed(turtle)) & (fed(ray))))"
  "Don't move the ray until the main tank is clean.": "!(@move(*,ray,*,*)) W (clean(main-tank)) ;; !(@move(*,ray,*,*)) U (clean(main-tank)) ;; (in(ray,touch-pool)) U (clean(main-tank)) ;; (in(ray,touch-pool)) W (clean(main-tank))"
  "The octopus and the ray must never share a tank.": "G ((!(in(octopus,main-tank) & in(ray,main-tank))) & (!(in(octopus,quarantine) & in(ray,quarantine))) & (!(in(octopus,touch-pool) & in(ray,touch-pool))))"
  "Just one keeper underwater at a time.": "G !((underwater(nina)) & (underwater(omar)))"
  "Scrub the main tank or, failing that, the touch pool.": "FINAL (clean(main-tank) | clean(touch-pool)) ;; F (clean(main-tank) | clean(touch-pool))"
  "Every time Nina dives she has to surface again.": "G ((underwater(nina)) -> F (!underwater(nina))) ;; G ((underwater(nina)) -> X F (!underwater(nina))) ;; G ((@dive(nina)) -> F (@surface(nina))) ;; G ((@dive(nina)) -> X F (@surface(nina)))"
  "An animal that's been in quarantine needs to be examined afterwards.": "((G (in(octopus,quarantine) -> F examined(octopus))) & (G (in(turtle,quarantine) -> F examined(turtle))) & (G (in(ray,quarantine) -> F examined(ray))))"
  "Don't feed the turtle more than once.": "!F ((@feed(*,turtle)) & X F (@feed(*,turtle)))"
  "The ray gets two feeds or more.": "F ((@feed(*,ray)) & X F (@feed(*,ray)))"
  "Omar feeds the octopus while Nina stays out of the water the whole time.": "F @feed(omar,octopus) & G !underwater(nina)"
  "Examine the ray and leave quarantine clean.": "(FINAL (examined(ray))) & FINAL clean(quarantine) ;; (F (examined(ray))) & FINAL clean(quarantine)"
  "It's Nina, not Omar, who should examine the octopus.": "F @examine(nina,octopus) & G !@examine(omar,octopus) ;; F @examine(nina,octopus)"
  "Feed the sharks.":
  "Keep the water at 24 degrees.":
  "Weigh the turtle.":
  "Sell more tickets than yesterday.":
