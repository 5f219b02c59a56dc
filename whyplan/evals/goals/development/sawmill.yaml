# Model-written and model-labelled.
domain: |
  (define (domain sawmill) (:requirements :strips :typing :negative-preconditions)
    (:types log station worker)
    (:constants yard debarker bandsaw kiln - station)
    (:predicates (at ?x - log ?y - station) (debarked ?x - log) (sawn ?x - log) (dried ?x - log) (graded ?x - log) (sold ?x - log) (blade-sharp) (guard-down) (working-at ?x - worker ?y - station))
    (:action haul :parameters (?l - log ?from - station ?to - station)
      :precondition (and (at ?l ?from)) :effect (and (at ?l ?to) (not (at ?l ?from))))
    (:action debark :parameters (?l - log)
      :precondition (and (at ?l debarker)) :effect (and (debarked ?l)))
    (:action saw :parameters (?w - worker ?l - log)
      :precondition (and (at ?l bandsaw) (working-at ?w bandsaw) (blade-sharp)) :effect (and (sawn ?l) (not (blade-sharp))))
    (:action sharpen-blade :parameters (?w - worker)
      :precondition (and ) :effect (and (blade-sharp)))
    (:action dry :parameters (?l - log)
      :precondition (and (at ?l kiln)) :effect (and (dried ?l)))
    (:action grade :parameters (?w - worker ?l - log)
      :precondition (and (sawn ?l)) :effect (and (graded ?l)))
    (:action sell :parameters (?l - log)
      :precondition (and (at ?l yard)) :effect (and (sold ?l)))
    (:action lower-guard :parameters ()
      :precondition (and (not (guard-down))) :effect (and (guard-down)))
    (:action raise-guard :parameters ()
      :precondition (and (guard-down)) :effect (and (not (guard-down))))
    (:action go :parameters (?w - worker ?from - station ?to - station)
      :precondition (and (working-at ?w ?from)) :effect (and (working-at ?w ?to) (not (working-at ?w ?from))))
    (:action clear-sawdust :parameters (?w - worker)
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain sawmill)
    (:objects oak larch ash - log henrik mo - worker)
    (:init (at oak yard) (at larch yard) (at ash debarker) (working-at henrik bandsaw) (working-at mo yard) (blade-sharp) (guard-down))
    (:goal (and (sawn oak) (dried larch))))
cases:
  "Need the oak sawn and dried.": "FINAL (sawn(oak) & dried(oak)) ;; F (sawn(oak) & dried(oak))"
  "Strip the bark off the larch.": "FINAL (debarked(larch)) ;; F (debarked(larch))"
  "All logs back in the yard at knocking-off time.": "FINAL (at(oak,yard) & at(larch,yard) & at(ash,yard))"
  "Leave the blade sharp for the next lot.": "FINAL blade-sharp"
  "Ash goes through the kiln.": "F at(ash,kiln)"
  "Guard stays down. Always.": "G guard-down"
  "Whatever you do, don't sell the oak.": "G !sold(oak)"
  "Mo is not to work at the bandsaw.": "G !working-at(mo,bandsaw)"
  "Debark the oak first, saw it after.": "!(sawn(oak)) U (debarked(oak)) ;; !(sawn(oak)) W (debarked(oak)) ;; !(sawn(oak)) U ((debarked(oak)) & !(sawn(oak))) ;; (!(sawn(oak)) U (debarked(oak))) & F (sawn(oak))"
  "Larch doesn't get sold till it's graded.": "!(sold(larch)) W (graded(larch)) ;; !(sold(larch)) U (graded(larch))"
  "Dry the ash once it's been sawn, not before.": "!(dried(ash)) U (sawn(ash)) ;; !(dried(ash)) W (sawn(ash)) ;; !(dried(ash)) U ((sawn(ash)) & !(dried(ash))) ;; (!(dried(ash)) U (sawn(ash))) & F (dried(ash))"
  "Oak and ash won't fit in the kiln together, so never both at once.": "G !(at(oak,kiln) & at(ash,kiln))"
  "Sell one or other of the larch and the ash.": "FINAL ((sold(larch) | sold(ash))) ;; F ((sold(larch) | sold(ash))) ;; FINAL (sold(larch) <-> !sold(ash))"
  "Raise the guard and you have to lower it again.": "G ((@raise-guard) -> F (@lower-guard)) ;; G ((@raise-guard) -> X F (@lower-guard)) ;; G ((!guard-down) -> F (guard-down)) ;; G ((!guard-down) -> X F (guard-down))"
  "After any sawing, the sawdust gets cleared.": "G ((@saw) -> F (@clear-sawdust)) ;; G ((@saw) -> X F (@clear-sawdust))"
  "Sharpen the blade twice at most.": "!F (@sharpen-blade & X F (@sharpen-blade & X F @sharpen-blade))"
  "No more than four hauls.": "!F (@haul & X F (@haul & X F (@haul & X F (@haul & X F @haul))))"
  "Henrik grades the oak.": "F @grade(henrik,oak)"
  "Mo clears the sawdust at least once.": "F @clear-sawdust(mo)"
  "No sawing with the guard up.": "G (@saw -> guard-down) ;; G (!guard-down -> WX !@saw)"
  "Never haul anything from the kiln to the debarker.": "G !@haul(*,kiln,debarker)"
  "At least two logs sawn.": "FINAL ((sawn(oak) & sawn(larch)) | (sawn(oak) & sawn(ash)) | (sawn(larch) & sawn(ash))) ;; F ((sawn(oak) & sawn(larch)) | (sawn(oak) & sawn(ash)) | (sawn(larch) & sawn(ash)))"
  "Kiln's empty at the end.": "FINAL !(at(oak,kiln) | at(larch,kiln) | at(ash,kiln))"
  "Only the larch gets dried.": "G !(dried(oak) | dried(ash)) ;; F dried(larch) & G !(dried(oak) | dried(ash))"
  "Saw the beech.":
  "Get the oak down to 12% moisture.":
  "Mo gets a pay rise.":
  "Is the blade sharp?":
