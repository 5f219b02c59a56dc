# Model-written and model-labelled.
domain: |
  (define (domain sorting-office) (:requirements :strips :typing :negative-preconditions)
    (:types item round postie)
    (:predicates (scanned ?x - item) (sorted ?x - item) (in-bag ?x - item ?y - round) (delivered ?x - item) (returned-to-sender ?x - item) (in-safe ?x - item) (assigned ?x - postie ?y - round) (out-on-round ?x - postie) (shutter-open))
    (:action scan :parameters (?i - item)
      :precondition (and ) :effect (and (scanned ?i)))
    (:action sort :parameters (?i - item)
      :precondition (and ) :effect (and (sorted ?i)))
    (:action bag :parameters (?i - item ?r - round)
      :precondition (and (sorted ?i) (not (in-safe ?i))) :effect (and (in-bag ?i ?r)))
    (:action lock-away :parameters (?i - item)
      :precondition (and (not (in-safe ?i))) :effect (and (in-safe ?i)))
    (:action release :parameters (?i - item)
      :precondition (and (in-safe ?i)) :effect (and (not (in-safe ?i))))
    (:action assign :parameters (?p - postie ?r - round)
      :precondition (and ) :effect (and (assigned ?p ?r)))
    (:action set-off :parameters (?p - postie)
      :precondition (and (shutter-open) (not (out-on-round ?p))) :effect (and (out-on-round ?p)))
    (:action come-back :parameters (?p - postie)
      :precondition (and (out-on-round ?p)) :effect (and (not (out-on-round ?p))))
    (:action deliver :parameters (?p - postie ?i - item ?r - round)
      :precondition (and (out-on-round ?p) (assigned ?p ?r) (in-bag ?i ?r)) :effect (and (delivered ?i) (not (in-bag ?i ?r))))
    (:action send-back :parameters (?i - item)
      :precondition (and (not (delivered ?i))) :effect (and (returned-to-sender ?i)))
    (:action raise-shutter :parameters ()
      :precondition (and (not (shutter-open))) :effect (and (shutter-open)))
    (:action lower-shutter :parameters ()
      :precondition (and (shutter-open)) :effect (and (not (shutter-open))))
    (:action leave-card :parameters (?p - postie ?i - item)
      :precondition (and (out-on-round ?p)) :effect (and )))
problem: |
  (define (problem one) (:domain sorting-office)
    (:objects parcel postcard registered-letter catalogue - item hill-round town-round - round norris fatima - postie)
    (:init (in-safe registered-letter))
    (:goal (and (delivered parcel) (delivered registered-letter))))
cases:
  "Rule: the registered letter must be delivered.": "FINAL (delivered(registered-letter)) ;; F (delivered(registered-letter))"
  "Every item is to be scanned.": "FINAL ((scanned(parcel) & scanned(postcard) & scanned(registered-letter) & scanned(catalogue))) ;; F ((scanned(parcel) & scanned(postcard) & scanned(registered-letter) & scanned(catalogue)))"
  "Return the catalogue to its sender.": "FINAL (returned-to-sender(catalogue)) ;; F (returned-to-sender(catalogue))"
  "It is required that both posties are back from their rounds at the end.": "FINAL !(out-on-round(norris) | out-on-round(fatima))"
  "The shutter shall be down at the finish.": "FINAL !shutter-open"
  "Fatima takes the hill round.": "FINAL (assigned(fatima,hill-round)) ;; F (assigned(fatima,hill-round))"
  "The postcard goes into the bag for the town round.": "F in-bag(postcard,town-round)"
  "It is forbidden to return the parcel to sender.": "G !returned-to-sender(parcel)"
  "At no time may Norris be assigned to the hill round.": "G !assigned(norris,hill-round)"
  "The registered letter is kept in the safe until it has been scanned.": "!(!in-safe(registered-letter)) W (scanned(registered-letter)) ;; !(!in-safe(registered-letter)) U (scanned(registered-letter))"
  "Scanning of the parcel must come before its delivery.": "!(delivered(parcel)) U (scanned(parcel)) ;; !(delivered(parcel)) W (scanned(parcel)) ;; !(delivered(parcel)) U ((scanned(parcel)) & !(delivered(parcel))) ;; (!(delivered(parcel)) U (scanned(parcel))) & F (delivered(parcel))"
  "The catalogue is delivered later than the postcard.": "!(delivered(catalogue)) U (delivered(postcard)) ;; !(delivered(catalogue)) W (delivered(postcard)) ;; !(delivered(catalogue)) U ((delivered(postcard)) & !(delivered(catalogue))) ;; (!(delivered(catalogue)) U (delivered(postcard))) & F (delivered(catalogue))"
  "Norris does not set off before the parcel is sorted.": "!(out-on-round(norris)) W (sorted(parcel)) ;; !(out-on-round(norris)) U (sorted(parcel)) ;; !(@set-off(norris)) W (sorted(parcel)) ;; !(@set-off(norris)) U (sorted(parcel))"
  "Norris and Fatima may not be out at the same time.": "G !(out-on-round(norris) & out-on-round(fatima))"
  "The parcel is either delivered or returned to sender.": "F delivered(parcel) | F returned-to-sender(parcel) ;; FINAL (delivered(parcel) <-> !returned-to-sender(parcel))"
  "Should a card be left for the parcel, the parcel must later be locked away.": "G ((@leave-card(*,parcel)) -> F (in-safe(parcel))) ;; G ((@leave-card(*,parcel)) -> X F (in-safe(parcel))) ;; G ((@leave-card(*,parcel)) -> F (@lock-away(parcel))) ;; G ((@leave-card(*,parcel)) -> X F (@lock-away(parcel)))"
  "The shutter is raised on no more than two occasions.": "!F (shutter-open & F (!shutter-open & F (shutter-open & F (!shutter-open & F shutter-open)))) ;; !F (@raise-shutter & X F (@raise-shutter & X F @raise-shutter))"
  "Fatima goes out on her round exactly once.": "F out-on-round(fatima) & !F (out-on-round(fatima) & F (!out-on-round(fatima) & F out-on-round(fatima))) ;; F @set-off(fatima) & !F (@set-off(fatima) & X F @set-off(fatima))"
  "No cards are to be left.": "G !@leave-card"
  "The registered letter is delivered by Fatima.": "F @deliver(fatima,registered-letter,*)"
  "Nothing remains in the safe at the end.": "FINAL !(in-safe(parcel) | in-safe(postcard) | in-safe(registered-letter) | in-safe(catalogue))"
  "The shutter may be open only while the registered letter is in the safe.": "G (shutter-open -> in-safe(registered-letter))"
  "Norris delivers at most two items.": "!F (@deliver(norris,*,*) & X F (@deliver(norris,*,*) & X F @deliver(norris,*,*)))"
  "The postcard is delivered if and only if the catalogue is.": "F delivered(postcard) <-> F delivered(catalogue) ;; G (delivered(postcard) <-> delivered(catalogue))"
  "The parcel is delivered before 1 pm.":
  "Norris must avoid the dog.":
  "Postage on the postcard is 85p.":
  "Has the parcel been scanned yet?":
