; A parent with a car has one afternoon for work, errands and the children.
; The clock moves in quarters of an hour. Getting in or out of the car takes no time.
(define (domain afternoon)
  (:requirements :strips :typing :negative-preconditions)
  (:types person place item appointment time - object
          parent child - person)
  (:constants sam - parent  home - place  groceries - item)

  (:predicates
    (clock ?time - time)
    (at ?person - person ?place - place)
    (in-car ?child - child)
    (bought ?item - item)
    (delivered ?item - item)
    (attended ?appointment - appointment)
    (had-lesson ?child - child)
    (played ?child - child)
    (dinner-cooked)

    ; The map and the timetable, which never change.
    (next ?time ?later - time)
    (road ?from ?to - place)
    (sold ?item - item ?place - place ?time - time)
    (wanted ?item - item ?place - place)
    (scheduled ?appointment - appointment ?place - place ?start ?end - time)
    (lesson-starts ?child - child ?place - place ?time - time)
    (ready ?child - child ?place - place ?time - time)
    (playtime ?child - child ?place - place ?start ?end - time)
    (cooking-time ?start ?end - time))

  (:action drive
    :parameters (?from ?to - place ?start ?end - time)
    :precondition (and (at sam ?from) (road ?from ?to) (clock ?start) (next ?start ?end))
    :effect (and (not (at sam ?from)) (at sam ?to) (not (clock ?start)) (clock ?end)))

  (:action wait
    :parameters (?start ?end - time)
    :precondition (and (clock ?start) (next ?start ?end))
    :effect (and (not (clock ?start)) (clock ?end)))

  (:action pick-up
    :parameters (?child - child ?place - place ?time - time)
    :precondition (and (at sam ?place) (at ?child ?place) (clock ?time) (ready ?child ?place ?time))
    :effect (and (not (at ?child ?place)) (in-car ?child)))

  (:action bring-home
    :parameters (?child - child)
    :precondition (and (at sam home) (in-car ?child))
    :effect (and (not (in-car ?child)) (at ?child home)))

  (:action drop-at-lesson
    :parameters (?child - child ?place - place ?time - time)
    :precondition (and (at sam ?place) (in-car ?child) (clock ?time) (lesson-starts ?child ?place ?time))
    :effect (and (not (in-car ?child)) (at ?child ?place) (had-lesson ?child)))

  (:action play
    :parameters (?child - child ?place - place ?start ?end - time)
    :precondition (and (at sam ?place) (in-car ?child) (clock ?start) (playtime ?child ?place ?start ?end)
                       (not (played ?child)))
    :effect (and (played ?child) (not (clock ?start)) (clock ?end)))

  (:action attend
    :parameters (?appointment - appointment ?place - place ?start ?end - time)
    :precondition (and (at sam ?place) (clock ?start) (scheduled ?appointment ?place ?start ?end)
                       (not (attended ?appointment)))
    :effect (and (attended ?appointment) (not (clock ?start)) (clock ?end)))

  (:action buy
    :parameters (?item - item ?place - place ?start ?end - time)
    :precondition (and (at sam ?place) (clock ?start) (next ?start ?end) (sold ?item ?place ?start)
                       (not (bought ?item)))
    :effect (and (bought ?item) (not (clock ?start)) (clock ?end)))

  (:action deliver
    :parameters (?item - item ?place - place)
    :precondition (and (at sam ?place) (bought ?item) (wanted ?item ?place) (not (delivered ?item)))
    :effect (delivered ?item))

  (:action cook
    :parameters (?start ?end - time)
    :precondition (and (at sam home) (bought groceries) (clock ?start) (cooking-time ?start ?end)
                       (not (dinner-cooked)))
    :effect (and (dinner-cooked) (not (clock ?start)) (clock ?end))))
