; A rover takes photos and rock samples. Every action costs battery charge.
; Its drill holds one sample, which only the lander's laboratory can analyse.
(define (domain rover)
  (:requirements :strips :typing :negative-preconditions :action-costs)
  (:types site)

  (:predicates
    (at ?site - site)
    (drill-empty)
    (carrying ?sample - site)
    (analysed ?sample - site)
    (photographed ?subject - site)
    (sent ?subject - site)

    (track ?from ?to - site)
    (has-rock ?site - site)
    (has-lab ?site - site)
    (has-signal ?site - site)
    (visible ?subject ?from - site))

  (:functions (effort ?from ?to - site) (total-cost))

  (:action drive
    :parameters (?from ?to - site)
    :precondition (and (at ?from) (track ?from ?to))
    :effect (and (not (at ?from)) (at ?to) (increase (total-cost) (effort ?from ?to))))

  (:action drill
    :parameters (?site - site)
    :precondition (and (at ?site) (has-rock ?site) (drill-empty) (not (analysed ?site)))
    :effect (and (not (drill-empty)) (carrying ?site) (increase (total-cost) 5)))

  (:action analyse
    :parameters (?sample ?site - site)
    :precondition (and (at ?site) (has-lab ?site) (carrying ?sample))
    :effect (and (not (carrying ?sample)) (drill-empty) (analysed ?sample) (increase (total-cost) 1)))

  (:action photograph
    :parameters (?subject ?from - site)
    :precondition (and (at ?from) (visible ?subject ?from) (not (photographed ?subject)))
    :effect (and (photographed ?subject) (increase (total-cost) 1)))

  (:action send
    :parameters (?subject ?from - site)
    :precondition (and (at ?from) (has-signal ?from) (photographed ?subject) (not (sent ?subject)))
    :effect (and (sent ?subject) (increase (total-cost) 3))))
