"""A small task with types, a cost and a fluent, which tests edit one piece at a time."""

from whyplan.planning.loading import Source

DOMAIN = """(define (domain van)
  (:requirements :typing :action-costs)
  (:types place parcel van - object)
  (:predicates (at ?v - van ?l - place) (road ?from ?to - place)
               (lies ?p - parcel ?l - place) (in ?p - parcel ?v - van))
  (:functions (total-cost) (length ?from ?to - place) (fuel ?v - van))
  (:action drive
    :parameters (?v - van ?from ?to - place)
    :precondition (and (at ?v ?from) (road ?from ?to) (>= (fuel ?v) 1))
    :effect (and (not (at ?v ?from)) (at ?v ?to) (decrease (fuel ?v) 1)
                 (increase (total-cost) (length ?from ?to))))
  (:action load
    :parameters (?p - parcel ?v - van ?l - place)
    :precondition (and (at ?v ?l) (lies ?p ?l))
    :effect (and (not (lies ?p ?l)) (in ?p ?v)))
  (:action unload
    :parameters (?p - parcel ?v - van ?l - place)
    :precondition (and (at ?v ?l) (in ?p ?v))
    :effect (and (not (in ?p ?v)) (lies ?p ?l))))
"""
PROBLEM = """(define (problem monday)
  (:domain van)
  (:objects depot mill farm island - place flour eggs - parcel red - van)
  (:init (at red depot) (lies flour depot) (lies eggs depot) (= (fuel red) 2)
         (road depot mill) (road mill depot) (road depot farm) (road farm depot)
         (= (length depot mill) 0.1) (= (length mill depot) 0.1)
         (= (length depot farm) 0.2) (= (length farm depot) 0.2))
  (:goal (and (lies flour mill) (lies eggs farm) (not (at red farm))))
  (:metric minimize (total-cost)))
"""
GOAL = "(:goal (and (lies flour mill) (lies eggs farm) (not (at red farm))))"
METRIC = "(:metric minimize (total-cost))"


def van(*edits, **fields):
    """The source after replacing each (old, new) wherever it occurs."""
    domain, problem = DOMAIN, PROBLEM
    for old, new in edits:
        assert old in domain + problem
        domain, problem = domain.replace(old, new), problem.replace(old, new)
    return Source(domain, problem, **fields)
