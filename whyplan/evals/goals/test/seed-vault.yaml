# Voice: an operations scientist, exact and a little formal. Model-written and model-labelled.
domain: |
  (define (domain seed-vault)
    (:requirements :strips :negative-preconditions :typing)
    (:types box zone robot)
    (:predicates (box-loc ?b - box ?z - zone) (rob-loc ?r - robot ?z - zone) (carrying ?r - robot ?b - box) (xrayed ?b - box) (sealed ?b - box) (catalogued ?b - box) (door-open ?z - zone))
    (:action drive :parameters (?r - robot ?from ?to - zone)
      :precondition (and (rob-loc ?r ?from) (door-open ?to))
      :effect (and (not (rob-loc ?r ?from)) (rob-loc ?r ?to)))
    (:action pick-up :parameters (?r - robot ?b - box ?z - zone)
      :precondition (and (rob-loc ?r ?z) (box-loc ?b ?z))
      :effect (and (carrying ?r ?b) (not (box-loc ?b ?z))))
    (:action set-down :parameters (?r - robot ?b - box ?z - zone)
      :precondition (and (rob-loc ?r ?z) (carrying ?r ?b))
      :effect (and (box-loc ?b ?z) (not (carrying ?r ?b))))
    (:action xray :parameters (?b - box)
      :precondition (and )
      :effect (and (xrayed ?b)))
    (:action seal :parameters (?b - box)
      :precondition (and (not (sealed ?b)))
      :effect (and (sealed ?b)))
    (:action catalogue :parameters (?b - box)
      :precondition (and )
      :effect (and (catalogued ?b)))
    (:action open-door :parameters (?z - zone)
      :precondition (and (not (door-open ?z)))
      :effect (and (door-open ?z)))
    (:action close-door :parameters (?z - zone)
      :precondition (and (door-open ?z))
      :effect (and (not (door-open ?z)))))
problem: |
  (define (problem seed-vault-1) (:domain seed-vault)
    (:objects bx1 bx2 bx3 - box dock airlock chamber1 chamber2 - zone r1 - robot)
    (:init (box-loc bx1 dock) (box-loc bx2 dock) (box-loc bx3 chamber1) (rob-loc r1 dock) (door-open dock))
    (:goal (box-loc bx1 chamber1)))
cases:
  "All boxes are sealed, and the robot finishes at the dock.": "F sealed(bx1) & F sealed(bx2) & F sealed(bx3) & FINAL rob-loc(r1,dock) ;; F @seal(bx1) & F @seal(bx2) & F @seal(bx3) & FINAL rob-loc(r1,dock)"
  "Exactly one of bx2 and bx3 is sealed.": "(F sealed(bx2) | F sealed(bx3)) & !(F sealed(bx2) & F sealed(bx3)) ;; (F @seal(bx2) | F sealed(bx3)) & !(F @seal(bx2) & F sealed(bx3)) ;; (F sealed(bx2) | F @seal(bx3)) & !(F sealed(bx2) & F @seal(bx3)) ;; (F @seal(bx2) | F @seal(bx3)) & !(F @seal(bx2) & F @seal(bx3))"
  "Once bx1 is in chamber 1, it stays there.": "G (box-loc(bx1,chamber1) -> G box-loc(bx1,chamber1))"
  "bx1 is x-rayed before it is sealed.": "!sealed(bx1) U xrayed(bx1) ;; !sealed(bx1) W xrayed(bx1) ;; !sealed(bx1) W (xrayed(bx1) & !sealed(bx1)) ;; !sealed(bx1) U (xrayed(bx1) & !sealed(bx1)) ;; (!sealed(bx1) U xrayed(bx1)) & F sealed(bx1) ;; (!sealed(bx1) U (xrayed(bx1) & !sealed(bx1))) & F sealed(bx1) ;; !@seal(bx1) U xrayed(bx1) ;; !sealed(bx1) U @xray(bx1) ;; !@seal(bx1) U @xray(bx1) ;; !@seal(bx1) W xrayed(bx1) ;; !sealed(bx1) W @xray(bx1) ;; !@seal(bx1) W @xray(bx1) ;; !@seal(bx1) W (xrayed(bx1) & !@seal(bx1)) ;; !sealed(bx1) W (@xray(bx1) & !sealed(bx1)) ;; !@seal(bx1) W (@xray(bx1) & !@seal(bx1)) ;; !@seal(bx1) U (xrayed(bx1) & !@seal(bx1)) ;; !sealed(bx1) U (@xray(bx1) & !sealed(bx1)) ;; !@seal(bx1) U (@xray(bx1) & !@seal(bx1)) ;; (!@seal(bx1) U xrayed(bx1)) & F @seal(bx1) ;; (!sealed(bx1) U @xray(bx1)) & F sealed(bx1) ;; (!@seal(bx1) U @xray(bx1)) & F @seal(bx1) ;; (!@seal(bx1) U (xrayed(bx1) & !@seal(bx1))) & F @seal(bx1) ;; (!sealed(bx1) U (@xray(bx1) & !sealed(bx1))) & F sealed(bx1) ;; (!@seal(bx1) U (@xray(bx1) & !@seal(bx1))) & F @seal(bx1)"
  "The seeds in bx2 are tested for germination.":
  "No box remains at the dock when the plan terminates.": "FINAL !(box-loc(bx1,dock) | box-loc(bx2,dock) | box-loc(bx3,dock))"
  "The robot does not drive directly from the dock to chamber 1.": "G !@drive(r1,dock,chamber1)"
  "In the final state, bx2 is located in chamber 2.": "FINAL box-loc(bx2,chamber2)"
  "Whenever the door of chamber 1 is open, it is subsequently closed.": "G (door-open(chamber1) -> F !door-open(chamber1)) ;; G (door-open(chamber1) -> X F !door-open(chamber1)) ;; G (@open-door(chamber1) -> F @close-door(chamber1)) ;; G (@open-door(chamber1) -> X F @close-door(chamber1)) ;; G (door-open(chamber1) -> F @close-door(chamber1))"
  "The robot never carries bx1 and bx2 simultaneously.": "G !(carrying(r1,bx1) & carrying(r1,bx2))"
  "bx3 is in chamber 1 for the duration of the plan.": "G box-loc(bx3,chamber1)"
  "The robot passes through the airlock at least once.": "F rob-loc(r1,airlock) ;; F @drive(r1,*,airlock)"
  "The robot does not pick up bx1 until bx1 is sealed.": "!carrying(r1,bx1) W sealed(bx1) ;; !carrying(r1,bx1) U sealed(bx1) ;; !@pick-up(r1,bx1,*) W sealed(bx1) ;; !carrying(r1,bx1) W @seal(bx1) ;; !@pick-up(r1,bx1,*) W @seal(bx1) ;; !@pick-up(r1,bx1,*) U sealed(bx1) ;; !carrying(r1,bx1) U @seal(bx1) ;; !@pick-up(r1,bx1,*) U @seal(bx1)"
  "Cataloguing of bx1 precedes cataloguing of bx2.": "!catalogued(bx2) U catalogued(bx1) ;; !catalogued(bx2) W catalogued(bx1) ;; !catalogued(bx2) W (catalogued(bx1) & !catalogued(bx2)) ;; !catalogued(bx2) U (catalogued(bx1) & !catalogued(bx2)) ;; (!catalogued(bx2) U catalogued(bx1)) & F catalogued(bx2) ;; (!catalogued(bx2) U (catalogued(bx1) & !catalogued(bx2))) & F catalogued(bx2) ;; !@catalogue(bx2) U catalogued(bx1) ;; !catalogued(bx2) U @catalogue(bx1) ;; !@catalogue(bx2) U @catalogue(bx1) ;; !@catalogue(bx2) W catalogued(bx1) ;; !catalogued(bx2) W @catalogue(bx1) ;; !@catalogue(bx2) W @catalogue(bx1) ;; !@catalogue(bx2) W (catalogued(bx1) & !@catalogue(bx2)) ;; !catalogued(bx2) W (@catalogue(bx1) & !catalogued(bx2)) ;; !@catalogue(bx2) W (@catalogue(bx1) & !@catalogue(bx2)) ;; !@catalogue(bx2) U (catalogued(bx1) & !@catalogue(bx2)) ;; !catalogued(bx2) U (@catalogue(bx1) & !catalogued(bx2)) ;; !@catalogue(bx2) U (@catalogue(bx1) & !@catalogue(bx2)) ;; (!@catalogue(bx2) U catalogued(bx1)) & F @catalogue(bx2) ;; (!catalogued(bx2) U @catalogue(bx1)) & F catalogued(bx2) ;; (!@catalogue(bx2) U @catalogue(bx1)) & F @catalogue(bx2) ;; (!@catalogue(bx2) U (catalogued(bx1) & !@catalogue(bx2))) & F @catalogue(bx2) ;; (!catalogued(bx2) U (@catalogue(bx1) & !catalogued(bx2))) & F catalogued(bx2) ;; (!@catalogue(bx2) U (@catalogue(bx1) & !@catalogue(bx2))) & F @catalogue(bx2)"
  "The robot never carries bx3.": "G !carrying(r1,bx3) ;; G !@pick-up(r1,bx3,*)"
  "The robot enters chamber 2 at most twice.": "!F (rob-loc(r1,chamber2) & F (!rob-loc(r1,chamber2) & F (rob-loc(r1,chamber2) & F (!rob-loc(r1,chamber2) & F rob-loc(r1,chamber2))))) ;; !F (@drive(r1,*,chamber2) & X F (@drive(r1,*,chamber2) & X F @drive(r1,*,chamber2)))"
  "bx7 is catalogued.":
  "Box bx3 is eventually catalogued.": "F catalogued(bx3) ;; F @catalogue(bx3)"
  "bx2 remains at the dock until it has been x-rayed.": "box-loc(bx2,dock) U xrayed(bx2) ;; box-loc(bx2,dock) W xrayed(bx2) ;; box-loc(bx2,dock) U @xray(bx2) ;; box-loc(bx2,dock) W @xray(bx2)"
  "bx1 ends in either chamber 1 or chamber 2.": "FINAL (box-loc(bx1,chamber1) | box-loc(bx1,chamber2))"
  "The temperature of chamber 1 never exceeds minus 18 degrees.":
  "bx2 is x-rayed exactly two times.": "F (@xray(bx2) & X F @xray(bx2)) & !F (@xray(bx2) & X F (@xray(bx2) & X F @xray(bx2)))"
  "The door of chamber 2 is closed in every state.": "G !door-open(chamber2) ;; G !@open-door(chamber2)"
  "The airlock door and the chamber 1 door are never open at the same time.": "G !(door-open(airlock) & door-open(chamber1))"
