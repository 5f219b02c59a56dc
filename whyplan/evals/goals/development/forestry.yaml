# Model-written and model-labelled.
domain: |
  (define (domain forestry) (:requirements :strips :typing :negative-preconditions)
    (:types stand machine)
    (:predicates (surveyed ?x - stand) (parked ?x - machine) (at ?x - machine ?y - stand) (felled ?x - stand) (replanted ?x - stand) (fenced ?x - stand))
    (:action survey :parameters (?s1 - stand)
      :precondition (and ) :effect (and (surveyed ?s1)))
    (:action enter :parameters (?m1 - machine ?s2 - stand)
      :precondition (and (not (parked ?m1))) :effect (and (at ?m1 ?s2)))
    (:action leave :parameters (?m1 - machine ?s2 - stand)
      :precondition (and (at ?m1 ?s2)) :effect (and (not (at ?m1 ?s2))))
    (:action fell :parameters (?m1 - machine ?s2 - stand)
      :precondition (and (at ?m1 ?s2)) :effect (and (felled ?s2)))
    (:action replant :parameters (?s1 - stand)
      :precondition (and (felled ?s1)) :effect (and (replanted ?s1)))
    (:action fence :parameters (?s1 - stand)
      :precondition (and ) :effect (and (fenced ?s1)))
    (:action park :parameters (?m1 - machine)
      :precondition (and ) :effect (and (parked ?m1)))
    (:action start :parameters (?m1 - machine)
      :precondition (and ) :effect (and (not (parked ?m1))))
    (:action service :parameters (?m1 - machine)
      :precondition (and (parked ?m1)) :effect (and )))
problem: |
  (define (problem one) (:domain forestry)
    (:objects oak-stand pine-stand birch-stand - stand harvester forwarder - machine)
    (:init (parked harvester) (parked forwarder))
    (:goal (and (felled pine-stand))))
cases:
  "What I'm after is the pine stand felled and replanted.": "FINAL (felled(pine-stand) & replanted(pine-stand)) ;; F (felled(pine-stand) & replanted(pine-stand))"
  "The job isn't finished unless both machines are parked.": "FINAL ((parked(harvester)) & (parked(forwarder)))"
  "We should come away with every stand surveyed.": "FINAL (((surveyed(oak-stand)) & (surveyed(pine-stand)) & (surveyed(birch-stand)))) ;; F (((surveyed(oak-stand)) & (surveyed(pine-stand)) & (surveyed(birch-stand))))"
  "Somewhere in there the forwarder needs a service.": "F @service(forwarder)"
  "The harvester has to get into the birch stand at one point or another.": "F at(harvester,birch-stand)"
  "The oak stand is protected, so it's not to be felled.": "G !felled(oak-stand)"
  "Machines are banned from the oak stand.": "G ((!at(harvester,oak-stand)) & (!at(forwarder,oak-stand)))"
  "The forwarder's broken, keep it parked.": "G parked(forwarder)"
  "The harvester is never parked while it's at the pine stand.": "G !(parked(harvester) & at(harvester,pine-stand))"
  "The birch stand needs surveying before any felling happens there.": "!(felled(birch-stand)) U (surveyed(birch-stand)) ;; !(felled(birch-stand)) W (surveyed(birch-stand)) ;; !(felled(birch-stand)) U ((surveyed(birch-stand)) & !(felled(birch-stand))) ;; !(felled(birch-stand)) W ((surveyed(birch-stand)) & !(felled(birch-stand))) ;; (!(felled(birch-stand)) U (surveyed(birch-stand))) & F (felled(birch-stand))"
  "Start by fencing the oak stand, and later fell the pine stand.": "F ((fenced(oak-stand)) & F (felled(pine-stand))) ;; F ((fenced(oak-stand)) & X F (felled(pine-stand))) ;; (!(felled(pine-stand)) U (fenced(oak-stand))) & F (felled(pine-stand)) ;; !(felled(pine-stand)) U (fenced(oak-stand)) ;; !(felled(pine-stand)) W (fenced(oak-stand)) ;; !(felled(pine-stand)) U ((fenced(oak-stand)) & !(felled(pine-stand))) ;; !(felled(pine-stand)) W ((fenced(oak-stand)) & !(felled(pine-stand)))"
  "Replanting the pine stand has to wait until it's fenced.": "!(replanted(pine-stand)) W (fenced(pine-stand)) ;; !(replanted(pine-stand)) U (fenced(pine-stand))"
  "Until it's had a service the harvester stays parked.": "(parked(harvester)) U (@service(harvester)) ;; (parked(harvester)) W (@service(harvester))"
  "There's no room for both machines in the birch stand at once.": "G !((at(harvester,birch-stand)) & (at(forwarder,birch-stand)))"
  "We can't fell the pine stand and the birch stand both.": "!(F felled(pine-stand) & F felled(birch-stand))"
  "Fence at least one stand.": "FINAL (((fenced(oak-stand)) | (fenced(pine-stand)) | (fenced(birch-stand)))) ;; F (((fenced(oak-stand)) | (fenced(pine-stand)) | (fenced(birch-stand))))"
  "Wherever we fell, we replant.": "((G (felled(oak-stand) -> F replanted(oak-stand))) & (G (felled(pine-stand) -> F replanted(pine-stand))) & (G (felled(birch-stand) -> F replanted(birch-stand))))"
  "Having started the harvester, we must always park it again.": "G ((!parked(harvester)) -> F (parked(harvester))) ;; G ((!parked(harvester)) -> X F (parked(harvester))) ;; G ((@start(harvester)) -> F (@park(harvester))) ;; G ((@start(harvester)) -> X F (@park(harvester)))"
  "The forwarder shouldn't enter the pine stand a second time.": "!F ((at(forwarder,pine-stand)) & F (!(at(forwarder,pine-stand)) & F (at(forwarder,pine-stand)))) ;; !F ((@enter(forwarder,pine-stand)) & X F (@enter(forwarder,pine-stand)))"
  "Service the harvester a couple of times at least.": "F ((@service(harvester)) & X F (@service(harvester)))"
  "Survey the oak stand but don't fence it.": "(FINAL (surveyed(oak-stand))) & G !fenced(oak-stand) ;; (F (surveyed(oak-stand))) & G !fenced(oak-stand)"
  "Fell the birch stand, with the harvester parked at the end.": "(FINAL (felled(birch-stand))) & FINAL parked(harvester) ;; (F (felled(birch-stand))) & FINAL parked(harvester)"
  "After the pine stand's replanted, no machine is to be in it.": "G ((replanted(pine-stand)) -> G !(((at(harvester,pine-stand)) | (at(forwarder,pine-stand))))) ;; G ((replanted(pine-stand)) -> WX G !(((at(harvester,pine-stand)) | (at(forwarder,pine-stand))))) ;; G ((replanted(pine-stand)) -> G !(@enter(*,pine-stand))) ;; G ((replanted(pine-stand)) -> WX G !(@enter(*,pine-stand)))"
  "Don't disturb the nesting owls.":
  "Sell the timber.":
  "Fell the larch stand.":
  "We don't have to fence the birch stand.":
