"""A seeded task whose goals, actions and plans grow with its depots, while its conflicts stay the same."""

import json
from random import Random

from whyplan.planning.loading import Source

PLACES, PARCELS, FUEL = 8, 10, 6

_DOMAIN = """(define (domain depots) (:types van place parcel)
  (:predicates (at ?v - van ?l - place) (road ?a ?b - place) (lies ?p - parcel ?l - place) (in ?p - parcel ?v - van))
  (:functions (fuel ?v - van))
  (:action drive :parameters (?v - van ?a ?b - place) :precondition (and (at ?v ?a) (road ?a ?b) (>= (fuel ?v) 1))
    :effect (and (not (at ?v ?a)) (at ?v ?b) (decrease (fuel ?v) 1)))
  (:action load :parameters (?p - parcel ?v - van ?l - place) :precondition (and (at ?v ?l) (lies ?p ?l))
    :effect (and (not (lies ?p ?l)) (in ?p ?v)))
  (:action unload :parameters (?p - parcel ?v - van ?l - place) :precondition (and (at ?v ?l) (in ?p ?v))
    :effect (and (not (in ?p ?v)) (lies ?p ?l))))"""


def depots(count: int, seed: int, label: str) -> Source:
    """Each depot has a van, a ring of places with shortcuts, and a goal for each parcel.

    The first depot's parcels go anywhere, so its fuel does not last. The others' lie along a trip that it lasts for.
    Tasks that differ in `label` are alike, but no cache knows that.
    """
    rng, objects, facts, goals = Random(seed), [f"unused-{label} - place"], [], []
    for depot in range(count):
        van, places = f"van{depot + 1}", [f"town{depot * PLACES + n + 1}" for n in range(PLACES)]
        roads = [*zip(places, [*places[1:], places[0]], strict=True), *(rng.sample(places, 2) for _ in range(3))]
        objects += [f"{van} - van", *(f"{place} - place" for place in places)]
        facts += [
            f"(at {van} {places[0]}) (= (fuel {van}) {FUEL})",
            *(f"(road {a} {b}) (road {b} {a})" for a, b in roads),
        ]
        for number in range(depot * PARCELS + 1, (depot + 1) * PARCELS + 1):
            stops = sorted(rng.sample(range(FUEL + 1), 2)) if depot else rng.sample(range(PLACES), 2)
            start, end = (places[stop] for stop in stops)
            objects.append(f"parcel{number} - parcel")
            facts.append(f"(lies parcel{number} {start})")
            formula, text = f"FINAL lies(parcel{number},{end})", f"Parcel {number} is delivered."
            goals.append({"id": f"p{number}", "formula": formula, "text": text})
    problem = f"(define (problem p) (:objects {' '.join(objects)}) (:init {' '.join(facts)}) (:goal (and)))"
    return Source(_DOMAIN, problem, json.dumps(goals))
