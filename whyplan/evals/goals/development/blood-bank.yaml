# Model-written and model-labelled.
domain: |
  (define (domain blood-bank) (:requirements :strips :typing :negative-preconditions)
    (:types unit donor store ward - object)
    (:predicates (registered ?x - donor) (donated ?x - donor) (collected ?x - unit) (screened ?x - unit) (labelled ?x - unit) (stored-in ?x - unit ?y - store) (sent-to ?x - unit ?y - ward) (discarded ?x - unit) (locked ?x - store) (alarm-on))
    (:action register :parameters (?d - donor)
      :precondition (and ) :effect (and (registered ?d)))
    (:action draw :parameters (?d - donor ?u - unit)
      :precondition (and (registered ?d) (not (collected ?u))) :effect (and (donated ?d) (collected ?u)))
    (:action screen :parameters (?u - unit)
      :precondition (and (collected ?u)) :effect (and (screened ?u)))
    (:action label :parameters (?u - unit)
      :precondition (and (collected ?u)) :effect (and (labelled ?u)))
    (:action put-away :parameters (?u - unit ?s - store)
      :precondition (and (collected ?u) (not (locked ?s))) :effect (and (stored-in ?u ?s)))
    (:action take-out :parameters (?u - unit ?s - store)
      :precondition (and (stored-in ?u ?s) (not (locked ?s))) :effect (and (not (stored-in ?u ?s))))
    (:action dispatch :parameters (?u - unit ?w - ward)
      :precondition (and (collected ?u) (not (discarded ?u))) :effect (and (sent-to ?u ?w)))
    (:action discard :parameters (?u - unit)
      :precondition (and (collected ?u)) :effect (and (discarded ?u)))
    (:action lock :parameters (?s - store)
      :precondition (and (not (locked ?s))) :effect (and (locked ?s)))
    (:action unlock :parameters (?s - store)
      :precondition (and (locked ?s)) :effect (and (not (locked ?s))))
    (:action arm-alarm :parameters ()
      :precondition (and ) :effect (and (alarm-on)))
    (:action disarm-alarm :parameters ()
      :precondition (and (alarm-on)) :effect (and (not (alarm-on))))
    (:action check-temperature :parameters (?s - store)
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain blood-bank)
    (:objects plasma platelets red-cells - unit helen rashid - donor fridge freezer - store maternity oncology theatre - ward)
    (:init (collected plasma) (stored-in plasma freezer) (locked freezer) (alarm-on))
    (:goal (and (sent-to platelets oncology) (sent-to red-cells theatre))))
cases:
  "Oncology needs to receive the platelets.": "FINAL (sent-to(platelets,oncology)) ;; F (sent-to(platelets,oncology))"
  "Send the red cells up to theatre.": "FINAL (sent-to(red-cells,theatre)) ;; F (sent-to(red-cells,theatre))"
  "Nothing may be thrown away.": "G !(discarded(plasma) | discarded(platelets) | discarded(red-cells))"
  "The platelets must never be put in the freezer.": "G !stored-in(platelets,freezer)"
  "The alarm is on from start to finish.": "G alarm-on"
  "By close of play, the fridge and the freezer are locked.": "FINAL (locked(fridge) & locked(freezer))"
  "Rashid should get the chance to donate.": "FINAL (donated(rashid)) ;; F (donated(rashid))"
  "Under no circumstances are the red cells sent to theatre before they have been screened.": "!(sent-to(red-cells,theatre)) W (screened(red-cells)) ;; !(sent-to(red-cells,theatre)) U (screened(red-cells))"
  "Screen the plasma and only then label it.": "!(labelled(plasma)) U (screened(plasma)) ;; !(labelled(plasma)) W (screened(plasma)) ;; !(labelled(plasma)) U ((screened(plasma)) & !(labelled(plasma))) ;; (!(labelled(plasma)) U (screened(plasma))) & F (labelled(plasma))"
  "Helen is registered earlier than Rashid.": "!(registered(rashid)) U (registered(helen)) ;; !(registered(rashid)) W (registered(helen)) ;; !(registered(rashid)) U ((registered(helen)) & !(registered(rashid))) ;; (!(registered(rashid)) U (registered(helen))) & F (registered(rashid))"
  "The plasma remains in the freezer until it's labelled.": "!(!stored-in(plasma,freezer)) W (labelled(plasma)) ;; !(!stored-in(plasma,freezer)) U (labelled(plasma))"
  "The plasma can't go to both maternity and theatre.": "G !(sent-to(plasma,maternity) & sent-to(plasma,theatre))"
  "Maternity gets either the plasma or the red cells.": "FINAL ((sent-to(plasma,maternity) | sent-to(red-cells,maternity))) ;; F ((sent-to(plasma,maternity) | sent-to(red-cells,maternity)))"
  "Any time the freezer is unlocked, it has to be locked again afterwards.": "G ((!locked(freezer)) -> F (locked(freezer))) ;; G ((!locked(freezer)) -> X F (locked(freezer))) ;; G ((@unlock(freezer)) -> F (@lock(freezer))) ;; G ((@unlock(freezer)) -> X F (@lock(freezer)))"
  "Check the fridge temperature at least twice.": "F (@check-temperature(fridge) & X F @check-temperature(fridge))"
  "The freezer is unlocked once at the most.": "!F (@unlock(freezer) & X F @unlock(freezer)) ;; !F ((!locked(freezer)) & F (!(!locked(freezer)) & F (!locked(freezer))))"
  "Start by checking the temperature of the freezer.": "X @check-temperature(freezer)"
  "Every unit is screened and labelled.": "FINAL ((screened(plasma) & screened(platelets) & screened(red-cells)) & (labelled(plasma) & labelled(platelets) & labelled(red-cells))) ;; F ((screened(plasma) & screened(platelets) & screened(red-cells)) & (labelled(plasma) & labelled(platelets) & labelled(red-cells)))"
  "Draw the platelets from Helen.": "F @draw(helen,platelets)"
  "If the alarm is off, the freezer has to be locked.": "G (!alarm-on -> locked(freezer))"
  "Red cells and platelets are not kept in the fridge together.": "G !(stored-in(red-cells,fridge) & stored-in(platelets,fridge))"
  "At least one of the donors donates.": "FINAL ((donated(helen) | donated(rashid))) ;; F ((donated(helen) | donated(rashid)))"
  "Right after unlocking the freezer, check its temperature.": "G (@unlock(freezer) -> X @check-temperature(freezer)) ;; F (@unlock(freezer) & X @check-temperature(freezer))"
  "The plasma isn't sent to any ward.": "G !(sent-to(plasma,maternity) | sent-to(plasma,oncology) | sent-to(plasma,theatre))"
  "Helen mustn't faint.":
  "Send the plasma to intensive care.":
  "Platelets are used within five days.":
  "Give Rashid a biscuit.":
