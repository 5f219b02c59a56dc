; A job shop for one week, with the terse names of a model exported from a scheduling system.
; vocabulary.yaml says what they mean.
(define (domain jshop)
  (:requirements :strips :typing :equality :conditional-effects :numeric-fluents)
  (:types mach job stg)
  (:constants s1 s2 - stg)

  (:predicates
    (up ?m - mach)
    (cap ?m - mach ?j - job ?s - stg)
    (rdy ?j - job ?s - stg)
    (fin ?j - job))

  (:functions
    (hrs ?m - mach)
    (dur ?m - mach ?j - job))

  (:action proc
    :parameters (?m - mach ?j - job ?s - stg)
    :precondition (and (up ?m) (cap ?m ?j ?s) (rdy ?j ?s) (>= (hrs ?m) (dur ?m ?j)))
    :effect (and (decrease (hrs ?m) (dur ?m ?j))
                 (not (rdy ?j ?s))
                 (when (= ?s s1) (rdy ?j s2))
                 (when (= ?s s2) (fin ?j)))))
