"""Steps and questions from the library, with the kernels loaded.

First each bundled example: all conflicts, then the same after a new temporal goal, then a question. Then made tasks
with many goals or conflicts. Then, for each PDDL problem named, seeded steps that enforce a quarter to all of its
goals, each with a why and a how question. These start from nothing.
"""

import random
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import TypeVar

import click
import numpy as np
from pysat.examples.hitman import Hitman

from benchmarks.tables import header
from tests.planning.made_tasks import shopping
from whyplan import examples
from whyplan.explain.conflicts.answers import answer
from whyplan.explain.conflicts.questions import Question, QuestionType, Step, Verdict
from whyplan.explain.conflicts.steps import make_step
from whyplan.planning.caching import CachingSolver
from whyplan.planning.control import Control
from whyplan.planning.loading import Source, load
from whyplan.planning.ltlf.formula import Atom, Binary, negation, propositions
from whyplan.planning.scenario import Goal, Scenario
from whyplan.planning.search.engine import warm_up
from whyplan.planning.search.hitting_sets import minimal_hitting_sets

T = TypeVar("T")
CONTROL = Control(seconds=60)


def timed(work: Callable[..., T], *arguments: object) -> tuple[T, float]:
    started = perf_counter()
    return work(*arguments), perf_counter() - started


def questions(rng: random.Random, step: Step) -> list[Question]:
    missing = [goal for goal in step.goals if goal.id not in step.satisfied]
    if not (step.plan and missing):
        return [Question(QuestionType.US_WHY), Question(QuestionType.US_HOW)]
    return [Question(kind, (rng.choice(missing),)) for kind in (QuestionType.S_WHY_NOT, QuestionType.S_HOW)]


def random_step(rng: random.Random, solver: CachingSolver, number: int) -> Step:
    soft = [goal.id for goal in solver.scenario.soft]
    share = (1 / 4, 1 / 3, 1 / 2, 2 / 3, 1)[number % 5]
    return make_step(solver, solver.scenario.goals, rng.sample(soft, round(share * len(soft))))


def example_row(name: str) -> str:
    scenario, rng = load(examples.source(name)), random.Random(0)
    solver = CachingSolver(scenario, CONTROL)
    analysis, first = timed(solver.analyse, scenario.soft)
    atoms = [atom for goal in scenario.soft for atom in propositions(goal.formula) if isinstance(atom, Atom)]
    before = Goal("new", Binary("U", negation(atoms[0]), atoms[1]))
    solver = solver.within(replace(scenario, goals=(*scenario.goals, before)))
    _, again = timed(solver.analyse, solver.scenario.soft)
    steps = [random_step(rng, solver, number) for number in range(20)]
    seconds = [timed(answer, solver, step, question)[1] for step in steps for question in questions(rng, step)]
    sizes = f"{len(scenario.soft)} | {len(analysis.conflicts):,} | {len(analysis.corrections):,}"
    return f"| {name} | {sizes} | {first:.2f} | {again:.2f} | {1000 * median(seconds):.1f} |"


def cold_row(name: str, scenario: Scenario) -> str:
    rng, steps, answers, whole, unknown = random.Random(0), [], [], 0, 0
    for number in range(15):
        step, seconds = timed(random_step, rng, CachingSolver(scenario, CONTROL), number)
        steps.append(seconds)
        for question in questions(rng, step):
            found, seconds = timed(answer, CachingSolver(scenario, CONTROL), step, question)
            answers.append(seconds)
            whole, unknown = whole + found.complete, unknown + (found.verdict == Verdict.UNKNOWN)
    figures = " | ".join(f"{median(each):.2f} | {max(each):.2f}" for each in (steps, answers))
    return f"| {name} | {figures} | {whole} of {len(answers)} | {unknown} |"


def made_row(items: int, budget: int) -> str:
    scenario = shopping(items, budget, "F")
    analysis, seconds = timed(CachingSolver(scenario, CONTROL).analyse, scenario.soft)
    numbers = {goal: number for number, goal in enumerate(analysis.goals)}
    edges = [[numbers[goal] for goal in correction] for correction in analysis.corrections]
    matrix = np.zeros((len(edges), items), bool)
    for row, edge in zip(matrix, edges, strict=True):
        row[edge] = True
    _, ours = timed(minimal_hitting_sets, matrix, 10**6)
    stock = "not run"
    if len(edges) < 4000:
        with Hitman(bootstrap_with=edges, htype="lbx") as hitman:
            stock = f"{timed(list, hitman.enumerate())[1]:.2f}"
    return f"| {items} | {len(analysis.conflicts):,} | {seconds:.2f} | {ours:.3f} | {stock} |"


@click.command(help=__doc__)
@click.argument("problems", nargs=-1, type=click.Path(exists=True, path_type=Path))
def main(problems: tuple[Path, ...]) -> None:
    warm_up(CONTROL)
    header("Example", "Goals", "Conflicts", "Corrections", "All, s", "After a new goal, s", "Median question, ms")
    for name in examples.names():
        print(example_row(name), flush=True)
    header("Temporal goals", "Conflicts", "All, s", "Hitting sets alone, s", "With PySAT's Hitman, s")
    for items, budget in ((14, 5), (30, 2), (70, 69), (20, 8)):
        print(made_row(items, budget), flush=True)
    header("From nothing", "Median step, s", "Slowest", "Median question, s", "Slowest", "Whole answers", "Unknown")
    print(cold_row("workshop", load(examples.source("workshop"))), flush=True)
    for problem in problems:
        print(cold_row(problem.stem, load(Source.from_files(problem.with_name("domain.pddl"), problem))), flush=True)


if __name__ == "__main__":
    main()
