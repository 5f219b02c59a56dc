"""Search time on tasks with integer fluents, beside their twins in which each amount is a level object.

Each seed is a van tour with limited fuel and room. Both twins are searched in this process, after
the kernels are loaded; the best of three wall times counts. The conflicts must be equal.
"""

import random
from itertools import product
from statistics import geometric_mean
from time import perf_counter

import click

from whyplan.planning.caching import CachingSolver
from whyplan.planning.control import Control
from whyplan.planning.loading import Source, load
from whyplan.planning.outcomes import Analysis

_DOMAIN = """(define (domain tour) (:types place parcel level)
  (:predicates (van ?l - place) (road ?a ?b - place) (at ?p - parcel ?l - place) (in ?p - parcel) {predicates})
  {functions}
  (:action drive :parameters (?a ?b - place {drive[0]})
    :precondition (and (van ?a) (road ?a ?b) {drive[1]}) :effect (and (not (van ?a)) (van ?b) {drive[2]}))
  (:action load :parameters (?p - parcel ?l - place {load[0]})
    :precondition (and (van ?l) (at ?p ?l) {load[1]}) :effect (and (not (at ?p ?l)) (in ?p) {load[2]}))
  (:action unload :parameters (?p - parcel ?l - place {unload[0]})
    :precondition (and (van ?l) (in ?p) {unload[1]}) :effect (and (not (in ?p)) (at ?p ?l) {unload[2]})))"""
_NUMERIC = _DOMAIN.format(
    predicates="",
    functions="(:functions (fuel) (room) (length ?a ?b - place) (weight ?p - parcel))",
    drive=("", "(>= (fuel) (length ?a ?b))", "(decrease (fuel) (length ?a ?b))"),
    load=("", "(>= (room) (weight ?p))", "(decrease (room) (weight ?p))"),
    unload=("", "", "(increase (room) (weight ?p))"),
)
_AMOUNTS = "?old ?by ?new - level"
_LEVELS = _DOMAIN.format(
    predicates="(fuel ?n - level) (room ?n - level) (length ?a ?b - place ?n - level) (weight ?p - parcel ?n - level)"
    " (sum ?a ?b ?c - level) (fits ?n - level)",
    functions="",
    drive=(_AMOUNTS, "(fuel ?old) (length ?a ?b ?by) (sum ?new ?by ?old)", "(not (fuel ?old)) (fuel ?new)"),
    load=(_AMOUNTS, "(room ?old) (weight ?p ?by) (sum ?new ?by ?old)", "(not (room ?old)) (room ?new)"),
    unload=(_AMOUNTS, "(room ?old) (weight ?p ?by) (sum ?old ?by ?new) (fits ?new)", "(not (room ?old)) (room ?new)"),
)


def twins(seed: int, places: int, parcels: int) -> tuple[Source, Source]:
    """The numeric task and the one with level objects. One goal asks for fuel to be left."""
    rng = random.Random(seed)
    roads = {(a, (a + 1) % places) for a in range(places)} | {
        tuple(rng.sample(range(places), 2)) for _ in range(places)
    }
    fuel, room, reserve = rng.randint(places + 2, 2 * places), rng.randint(3, 5), rng.randint(1, 4)
    amounts = {"fuel": fuel, "room": room} | {f"weight p{n}": rng.randint(1, 2) for n in range(parcels)}
    for a, b in sorted(roads):
        amounts[f"length l{a} l{b}"] = amounts[f"length l{b} l{a}"] = rng.randint(1, 4)
    trips = [rng.sample(range(places), 2) for _ in range(parcels)]
    facts = ["(van l0)", *(f"(road l{a} l{b}) (road l{b} l{a})" for a, b in sorted(roads))]
    facts += [f"(at p{n} l{start})" for n, (start, _) in enumerate(trips)]
    objects = [*(f"l{n} - place" for n in range(places)), *(f"p{n} - parcel" for n in range(parcels))]
    goals = [f"(at p{n} l{end})" for n, (_, end) in enumerate(trips)]

    def problem(more_objects: list[str], more_facts: list[str], goal: str) -> str:
        sections = {"objects": objects + more_objects, "init": facts + more_facts, "goal": ["(and", *goals, goal, ")"]}
        return f"(define (problem p) {' '.join(f'(:{key} ' + ' '.join(it) + ')' for key, it in sections.items())})"

    levels = range(fuel + 1)
    tables = [f"(sum n{a} n{b} n{a + b})" for a, b in product(levels, range(1, 5)) if a + b <= fuel]
    tables += [*(f"(fits n{n})" for n in range(room + 1)), *(f"({name} n{n})" for name, n in amounts.items())]
    enough = f"(or {' '.join(f'(fuel n{n})' for n in levels[reserve:])})"
    return (
        Source(_NUMERIC, problem([], [f"(= ({name}) {n})" for name, n in amounts.items()], f"(>= (fuel) {reserve})")),
        Source(_LEVELS, problem([f"n{n} - level" for n in levels], tables, enough)),
    )


def analysed(source: Source) -> tuple[Analysis, float]:
    scenario = load(source)
    started = perf_counter()
    return CachingSolver(scenario, Control(seconds=20)).analyse(scenario.soft), perf_counter() - started


@click.command(help=__doc__)
@click.option("--seeds", default=8)
@click.option("--places", default=6)
@click.option("--parcels", default=7)
def main(seeds: int, places: int, parcels: int) -> None:
    from whyplan.planning.search.engine import warm_up

    warm_up(Control())
    print("| Seed | Conflicts | Numbers s | Levels s | Ratio |\n| --- | --- | --- | --- | --- |")
    ratios = []
    for seed in range(seeds):
        runs = [min((analysed(it) for _ in range(3)), key=lambda run: run[1]) for it in twins(seed, places, parcels)]
        (numeric, numeric_seconds), (levels, level_seconds) = runs
        if numeric != levels or not numeric.complete:
            raise click.ClickException(f"The twins of seed {seed} differ, or were not finished.")
        ratios.append(numeric_seconds / level_seconds)
        print(f"| {seed} | {len(numeric.conflicts)} | {numeric_seconds:.3f} | {level_seconds:.3f} | {ratios[-1]:.2f} |")
    print(f"\nRatio: geometric mean {geometric_mean(ratios):.2f}, highest {max(ratios):.2f}")


if __name__ == "__main__":
    main()
