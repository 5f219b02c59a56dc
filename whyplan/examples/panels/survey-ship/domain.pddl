; A research ship's last day at sea. An action's cost is its length in hours.
(define (domain survey-ship)
  (:requirements :typing :action-costs)
  (:types place job)
  (:predicates (at ?p - place) (route ?from ?to - place) (site ?j - job ?p - place) (done ?j - job))
  (:functions (passage ?from ?to - place) (hours ?j - job) (total-cost))

  (:action sail
    :parameters (?from ?to - place)
    :precondition (and (at ?from) (route ?from ?to))
    :effect (and (not (at ?from)) (at ?to) (increase (total-cost) (passage ?from ?to))))

  (:action work
    :parameters (?j - job ?p - place)
    :precondition (and (at ?p) (site ?j ?p))
    :effect (and (done ?j) (increase (total-cost) (hours ?j)))))
