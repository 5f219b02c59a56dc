# Model-written and model-labelled.
domain: |
  (define (domain food-bank) (:requirements :strips :typing :negative-preconditions)
    (:types parcel site volunteer)
    (:predicates (on-duty ?x - volunteer) (packed ?x - parcel) (labelled ?x - parcel) (at ?x - volunteer ?y - site) (stored ?x - parcel ?y - site) (handed-out ?x - parcel))
    (:action pack :parameters (?v1 - volunteer ?p2 - parcel)
      :precondition (and (on-duty ?v1)) :effect (and (packed ?p2)))
    (:action label :parameters (?p1 - parcel)
      :precondition (and (packed ?p1)) :effect (and (labelled ?p1)))
    (:action carry :parameters (?v1 - volunteer ?p2 - parcel ?s3 - site ?s4 - site)
      :precondition (and (at ?v1 ?s3) (stored ?p2 ?s3)) :effect (and (at ?v1 ?s4) (stored ?p2 ?s4) (not (at ?v1 ?s3)) (not (stored ?p2 ?s3))))
    (:action walk :parameters (?v1 - volunteer ?s2 - site ?s3 - site)
      :precondition (and (at ?v1 ?s2)) :effect (and (at ?v1 ?s3) (not (at ?v1 ?s2))))
    (:action hand-out :parameters (?p1 - parcel)
      :precondition (and (packed ?p1)) :effect (and (handed-out ?p1)))
    (:action sign-in :parameters (?v1 - volunteer)
      :precondition (and ) :effect (and (on-duty ?v1)))
    (:action sign-out :parameters (?v1 - volunteer)
      :precondition (and ) :effect (and (not (on-duty ?v1)))))
problem: |
  (define (problem one) (:domain food-bank)
    (:objects family-box baby-box veg-box - parcel warehouse church-hall estate - site aisha derek - volunteer)
    (:init (at aisha warehouse) (at derek warehouse) (stored family-box warehouse) (stored baby-box warehouse) (stored veg-box warehouse))
    (:goal (and (handed-out baby-box))))
cases:
  "Our aim is for every parcel to have been handed out.": "FINAL (((handed-out(family-box)) & (handed-out(baby-box)) & (handed-out(veg-box)))) ;; F (((handed-out(family-box)) & (handed-out(baby-box)) & (handed-out(veg-box))))"
  "We'd like the veg box to finish the day stored at the church hall.": "FINAL stored(veg-box,church-hall)"
  "No volunteers should be left on duty at the end.": "FINAL ((!on-duty(aisha)) & (!on-duty(derek)))"
  "It's important that someone gets to the estate.": "F ((at(aisha,estate)) | (at(derek,estate)))"
  "Could Derek pack the family box?": "F @pack(derek,family-box)"
  "Derek has a bad back and mustn't carry anything.": "G !@carry(derek,*,*,*)"
  "We never want the baby box stored at the estate.": "G !stored(baby-box,estate)"
  "The warehouse should have a volunteer in it at all times.": "G ((at(aisha,warehouse)) | (at(derek,warehouse)))"
  "Aisha should only be at the estate when she's on duty.": "G (at(aisha,estate) -> on-duty(aisha))"
  "The baby box should be handed out ahead of the other two.": "!(handed-out(family-box) | handed-out(veg-box)) U (handed-out(baby-box)) ;; !(handed-out(family-box) | handed-out(veg-box)) W (handed-out(baby-box)) ;; !(handed-out(family-box) | handed-out(veg-box)) U ((handed-out(baby-box)) & !(handed-out(family-box) | handed-out(veg-box))) ;; !(handed-out(family-box) | handed-out(veg-box)) W ((handed-out(baby-box)) & !(handed-out(family-box) | handed-out(veg-box))) ;; (!(handed-out(family-box) | handed-out(veg-box)) U (handed-out(baby-box))) & F (handed-out(family-box) | handed-out(veg-box))"
  "We label the veg box before handing it out.": "!(handed-out(veg-box)) U (labelled(veg-box)) ;; !(handed-out(veg-box)) W (labelled(veg-box)) ;; !(handed-out(veg-box)) U ((labelled(veg-box)) & !(handed-out(veg-box))) ;; !(handed-out(veg-box)) W ((labelled(veg-box)) & !(handed-out(veg-box))) ;; (!(handed-out(veg-box)) U (labelled(veg-box))) & F (handed-out(veg-box))"
  "Derek waits at the warehouse until Aisha has signed in.": "(at(derek,warehouse)) U (on-duty(aisha)) ;; (at(derek,warehouse)) W (on-duty(aisha)) ;; (at(derek,warehouse)) U (@sign-in(aisha)) ;; (at(derek,warehouse)) W (@sign-in(aisha))"
  "We don't hand anything out until all the parcels are packed.": "!(((handed-out(family-box)) | (handed-out(baby-box)) | (handed-out(veg-box)))) W (((packed(family-box)) & (packed(baby-box)) & (packed(veg-box)))) ;; !(((handed-out(family-box)) | (handed-out(baby-box)) | (handed-out(veg-box)))) U (((packed(family-box)) & (packed(baby-box)) & (packed(veg-box))))"
  "There's no need for both of them at the church hall, so never have Aisha and Derek there together.": "G !((at(aisha,church-hall)) & (at(derek,church-hall)))"
  "Either the family box or the veg box should reach the estate.": "FINAL (stored(family-box,estate) | stored(veg-box,estate)) ;; F (stored(family-box,estate) | stored(veg-box,estate))"
  "Anybody who signs in has to sign out later.": "((G (on-duty(aisha) -> F !on-duty(aisha))) & (G (on-duty(derek) -> F !on-duty(derek)))) ;; ((G (@sign-in(aisha) -> F @sign-out(aisha))) & (G (@sign-in(derek) -> F @sign-out(derek))))"
  "When the family box has been packed, it should get labelled at some point.": "G ((packed(family-box)) -> F (labelled(family-box))) ;; G ((packed(family-box)) -> X F (labelled(family-box)))"
  "Aisha shouldn't have to go to the estate more than twice.": "!F ((at(aisha,estate)) & F (!(at(aisha,estate)) & F ((at(aisha,estate)) & F (!(at(aisha,estate)) & F (at(aisha,estate))))))"
  "Derek signs in exactly once.": "F (on-duty(derek)) & !F ((on-duty(derek)) & F (!(on-duty(derek)) & F (on-duty(derek)))) ;; F (@sign-in(derek)) & !F ((@sign-in(derek)) & X F (@sign-in(derek)))"
  "Pack the baby box, and Aisha should end up at the church hall.": "(FINAL (packed(baby-box))) & FINAL at(aisha,church-hall) ;; (F (packed(baby-box))) & FINAL at(aisha,church-hall)"
  "Hand out the veg box, but not the family box.": "(FINAL (handed-out(veg-box))) & G !handed-out(family-box) ;; (F (handed-out(veg-box))) & G !handed-out(family-box)"
  "Both volunteers visit the church hall at some stage.": "((F at(aisha,church-hall)) & (F at(derek,church-hall))) ;; F ((at(aisha,church-hall)) & (at(derek,church-hall)))"
  "Derek goes nowhere but the warehouse and the church hall.": "G (at(derek,warehouse) | at(derek,church-hall)) ;; G !at(derek,estate)"
  "Raise five hundred pounds.":
  "Check the expiry dates on the veg box.":
  "Maureen signs in.":
  "Aisha needn't go to the estate.":
