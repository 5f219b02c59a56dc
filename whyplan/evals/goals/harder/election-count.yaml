# Model-written and model-labelled.
domain: |
  (define (domain election-count) (:requirements :strips :typing :negative-preconditions)
    (:types box clerk place)
    (:predicates (at ?x - box ?y - place) (sealed ?x - box) (verified ?x - box) (tallied ?x - box) (observers-present) (result-declared))
    (:action transport :parameters (?b1 - box ?p2 - place ?p3 - place)
      :precondition (and (at ?b1 ?p2) (sealed ?b1)) :effect (and (at ?b1 ?p3) (not (at ?b1 ?p2))))
    (:action unseal :parameters (?c1 - clerk ?b2 - box)
      :precondition (and ) :effect (and (not (sealed ?b2))))
    (:action reseal :parameters (?c1 - clerk ?b2 - box)
      :precondition (and ) :effect (and (sealed ?b2)))
    (:action verify :parameters (?c1 - clerk ?b2 - box)
      :precondition (and (not (sealed ?b2))) :effect (and (verified ?b2)))
    (:action tally :parameters (?c1 - clerk ?b2 - box)
      :precondition (and (not (sealed ?b2))) :effect (and (tallied ?b2)))
    (:action admit-observers :parameters ()
      :precondition (and ) :effect (and (observers-present)))
    (:action dismiss-observers :parameters ()
      :precondition (and ) :effect (and (not (observers-present))))
    (:action declare-result :parameters ()
      :precondition (and ) :effect (and (result-declared))))
problem: |
  (define (problem one) (:domain election-count)
    (:objects north-box south-box postal-box - box hughes patel - clerk polling-station town-hall strongroom - place)
    (:init (sealed north-box) (sealed south-box) (sealed postal-box) (at north-box polling-station) (at south-box polling-station) (at postal-box town-hall))
    (:goal (and (result-declared))))
cases:
  "At the close of proceedings every box must be sealed and in the strongroom.": "FINAL ((sealed(north-box) & at(north-box,strongroom)) & (sealed(south-box) & at(south-box,strongroom)) & (sealed(postal-box) & at(postal-box,strongroom)))"
  "The result must be declared.": "FINAL (result-declared) ;; F (result-declared)"
  "No box may be left at the polling station at the end.": "FINAL ((!at(north-box,polling-station)) & (!at(south-box,polling-station)) & (!at(postal-box,polling-station)))"
  "The south box has to pass through the town hall.": "F at(south-box,town-hall)"
  "Observers are to be present at some stage.": "F observers-present"
  "Hughes must take no part in tallying the postal box.": "G !@tally(hughes,postal-box)"
  "The postal box must never be taken to the polling station.": "G !at(postal-box,polling-station)"
  "The north box must be sealed for as long as it is at the polling station.": "G (at(north-box,polling-station) -> sealed(north-box))"
  "No box is ever unsealed without observers present.": "G (((!sealed(north-box)) | (!sealed(south-box)) | (!sealed(postal-box))) -> observers-present) ;; G (@unseal -> observers-present)"
  "Verification of the north box comes before its tally.": "!(tallied(north-box)) U (verified(north-box)) ;; !(tallied(north-box)) W (verified(north-box)) ;; !(tallied(north-box)) U ((verified(north-box)) & !(tallied(north-box))) ;; !(tallied(north-box)) W ((verified(north-box)) & !(tallied(north-box))) ;; (!(tallied(north-box)) U (verified(north-box))) & F (tallied(north-box))"
  "The result is declared only once all boxes have been tallied.": "!(result-declared) U (((tallied(north-box)) & (tallied(south-box)) & (tallied(postal-box)))) ;; !(result-declared) W (((tallied(north-box)) & (tallied(south-box)) & (tallied(postal-box)))) ;; !(result-declared) U ((((tallied(north-box)) & (tallied(south-box)) & (tallied(postal-box)))) & !(result-declared)) ;; !(result-declared) W ((((tallied(north-box)) & (tallied(south-box)) & (tallied(postal-box)))) & !(result-declared)) ;; (!(result-declared) U (((tallied(north-box)) & (tallied(south-box)) & (tallied(postal-box))))) & F (result-declared)"
  "The south box remains sealed until it arrives at the town hall.": "(sealed(south-box)) U (at(south-box,town-hall)) ;; (sealed(south-box)) W (at(south-box,town-hall))"
  "Tallying may not begin until the observers are admitted.": "!(@tally) W (observers-present) ;; !(@tally) U (observers-present) ;; !(((tallied(north-box)) | (tallied(south-box)) | (tallied(postal-box)))) W (observers-present) ;; !(((tallied(north-box)) | (tallied(south-box)) | (tallied(postal-box)))) U (observers-present)"
  "The north box and the south box must not be unsealed at the same time.": "G (sealed(north-box) | sealed(south-box))"
  "Patel may not both verify and tally the south box.": "!(F @verify(patel,south-box) & F @tally(patel,south-box))"
  "The postal box is verified by Hughes or Patel.": "FINAL (verified(postal-box)) ;; F (verified(postal-box)) ;; F @verify(*,postal-box)"
  "Every box that is unsealed must later be resealed.": "((G (!sealed(north-box) -> F sealed(north-box))) & (G (!sealed(south-box) -> F sealed(south-box))) & (G (!sealed(postal-box) -> F sealed(postal-box)))) ;; ((G (@unseal(*,north-box) -> F @reseal(*,north-box))) & (G (@unseal(*,south-box) -> F @reseal(*,south-box))) & (G (@unseal(*,postal-box) -> F @reseal(*,postal-box))))"
  "If the observers are dismissed they must be admitted again.": "G ((@dismiss-observers) -> F (@admit-observers)) ;; G ((@dismiss-observers) -> X F (@admit-observers)) ;; G ((@dismiss-observers) -> F (observers-present)) ;; G ((@dismiss-observers) -> X F (observers-present))"
  "The north box is to be tallied twice.": "F ((@tally(*,north-box)) & X F (@tally(*,north-box))) & !F ((@tally(*,north-box)) & X F ((@tally(*,north-box)) & X F (@tally(*,north-box)))) ;; F ((@tally(*,north-box)) & X F (@tally(*,north-box)))"
  "The postal box is transported on one occasion at most.": "!F ((@transport(postal-box,*,*)) & X F (@transport(postal-box,*,*)))"
  "Verify all the boxes and then declare the result.": "F ((((verified(north-box)) & (verified(south-box)) & (verified(postal-box)))) & F (result-declared)) ;; F ((((verified(north-box)) & (verified(south-box)) & (verified(postal-box)))) & X F (result-declared)) ;; (!(result-declared) U (((verified(north-box)) & (verified(south-box)) & (verified(postal-box))))) & F (result-declared) ;; !(result-declared) U (((verified(north-box)) & (verified(south-box)) & (verified(postal-box)))) ;; !(result-declared) W (((verified(north-box)) & (verified(south-box)) & (verified(postal-box)))) ;; !(result-declared) U ((((verified(north-box)) & (verified(south-box)) & (verified(postal-box)))) & !(result-declared)) ;; !(result-declared) W ((((verified(north-box)) & (verified(south-box)) & (verified(postal-box)))) & !(result-declared))"
  "The south box is tallied, and Patel unseals nothing.": "(FINAL (tallied(south-box))) & G !@unseal(patel,*) ;; (F (tallied(south-box))) & G !@unseal(patel,*)"
  "After the result is declared there is no further tallying.": "G ((result-declared) -> G !(@tally)) ;; G ((result-declared) -> WX G !(@tally))"
  "Turnout exceeds sixty percent.":
  "The east box is verified.":
  "Notify the press.":
  "Who tallied the north box?":
