"""Rebuilds Table 3 of the DR-HAI paper, and measures the engine against a plain baseline and at ten times the size.

    python -m benchmarks.reconcile [--full] [--sizes 200 2000]

The pairs come from `knowledge_pairs`. Each is measured once, in a new process, in wall time:
- T is the whole job on loaded bases: the dialogue, its update, the single-shot explanation and the three similarities.
  Reading is apart: parsing both texts and checking that each is consistent.
- L counts moves and N updates. The gains are in points of similarity; `*` marks one on entailed literals.
- The baseline finds each argument of the same dialogue with PySAT's MUSX over the speaker's whole base. It is spared
  the search for what to refute, the update and the similarity, and its arguments need not be shortest. It is timed on
  evenly spaced arguments and scaled to them all; `--full` times more of them.
The default takes six of the paper's twelve sizes and goes up to 800,000 formulas at one ratio; `--full` takes them all.
"""

import argparse
import gc
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean, median
from time import perf_counter

from pysat.examples.musx import MUSX
from pysat.formula import WCNF

from benchmarks.knowledge_pairs import Pair, generate
from benchmarks.tables import header, row
from whyplan.explain.logic.files import read_knowledge
from whyplan.explain.logic.knowledge import KnowledgeBase
from whyplan.explain.reconcile.automatic import concluded, played
from whyplan.explain.reconcile.moves import Agent, Move
from whyplan.explain.reconcile.protocol import Dialogue
from whyplan.planning.ltlf.formula import negation

PAPER_SIZES = [digit * scale for scale in (100, 1000, 10_000) for digit in (2, 4, 6, 8)]
QUICK_SIZES = [200, 800, 2000, 8000, 20_000, 80_000]
RATIOS = (0.2, 0.4, 0.6, 0.8)


@dataclass(frozen=True)
class Result:
    reading: float
    total: float
    moves: int
    updates: int
    gains: tuple[float, float]
    exact: bool
    move_ms: float
    argument_ms: float
    unproven: int
    peak_mb: float
    baseline: float


def measure(pair: Pair, sampled: int) -> Result:
    gc.disable()  # as `whyplan reconcile` does
    started = perf_counter()
    knowledge = read_knowledge(pair.explainer, "explainer")
    explainer, query = knowledge.base, knowledge.formula(pair.query)
    explainee = read_knowledge(pair.explainee, "explainee", explainer.catalogue).base
    moves, times = [], [perf_counter()]
    for move in played(explainer, explainee, query):
        moves.append(move)
        times.append(perf_counter())
    result = concluded("reconciled", Dialogue(moves), explainer, explainee, query)
    total = perf_counter() - times[0]
    assert result.learning.success and result.similarity
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    before, after, single = result.similarity.values
    each = [1000 * (end - start) for start, end in pairwise(times)]
    arguments = [move for move in moves if move.is_argument]
    bases = {Agent.EXPLAINER: explainer, Agent.EXPLAINEE: explainee}
    sample = arguments[:: -(-len(arguments) // sampled)] if sampled else []
    return Result(
        reading=times[0] - started,
        total=total,
        moves=len(moves),
        updates=len(result.learning.updates),
        gains=(100 * (after - before), 100 * (single - before)),
        exact=result.similarity.measure == "prime-implicates",
        move_ms=median(each),
        argument_ms=median(ms for ms, move in zip(each, moves, strict=True) if move.is_argument),
        unproven=sum(not move.shortest for move in arguments),
        peak_mb=peak_mb,
        baseline=len(arguments) * mean(plain_argument(bases[move.agent], move) for move in sample) if sample else 0,
    )


def plain_argument(base: KnowledgeBase, move: Move) -> float:
    """The seconds that MUSX takes to find an argument for the move's claim. Setting up its input is not counted."""
    catalogue = base.catalogue
    assert move.claim
    denial = catalogue.number(negation(move.claim))
    numbers = {*base.theory.members, *map(catalogue.number, move.premises)}
    problem = WCNF()
    problem.hard, problem.nv = list(map(list, catalogue.clauses[denial])), len(catalogue.names)
    for number in numbers:
        clauses = catalogue.clauses[number]
        if len(clauses) == 1:
            problem.soft.append(list(clauses[0]))
        else:
            problem.nv += 1
            problem.hard += [[-problem.nv, *clause] for clause in clauses]
            problem.soft.append([problem.nv])
    problem.wght = [1] * len(problem.soft)
    started = perf_counter()
    with MUSX(problem, verbosity=0) as extractor:
        assert extractor.compute()
    return perf_counter() - started


def run(size: int, ratio: float, sampled: int = 0, dimacs: bool = False) -> Result:
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        pair = pool.submit(generate, size, ratio, dimacs=dimacs).result()
        return pool.submit(measure, pair, sampled).result()


def section(title: str, *names: str) -> None:
    print(f"\n### {title}")
    header(*names)


def main() -> None:
    parser = argparse.ArgumentParser(description="The DR-HAI paper's Table 3, a plain baseline, and scaling.")
    parser.add_argument("--full", action="store_true")
    parser.add_argument("--sizes", type=int, nargs="+")
    options = parser.parse_args()
    sizes = options.sizes or (PAPER_SIZES if options.full else QUICK_SIZES)
    largest, results = max(sizes), {}

    section("Table 3", "Formulas", "Conflict ratio", "T (s)", "L", "N", "Gain, dialogue", "Gain, single-shot")
    for size in sizes:
        for ratio in RATIOS:
            found = results[size, ratio] = run(size, ratio, (40 if options.full else 6) * (size == largest))
            gains = (f"{gain:.3f}{'' if found.exact else '*'}" for gain in found.gains)
            row(f"{size:,}", ratio, f"{found.total:.2f}", found.moves, found.updates, *gains)

    names = ("T (s)", "Baseline (s)", "Speed-up", "Median move (ms)", "Median argument (ms)", "Not proven shortest")
    section(f"Against the plain baseline, at {largest:,} formulas", "Conflict ratio", *names)
    for ratio in RATIOS:
        found = results[largest, ratio]
        times = (f"{found.total:.2f}", f"{found.baseline:.1f}", f"{found.baseline / found.total:.0f}x")
        row(ratio, *times, f"{found.move_ms:.2f}", f"{found.argument_ms:.2f}", found.unproven)

    section("Scaling", "Formulas", "Conflict ratio", "Format", "Reading (s)", "T (s)", "Peak memory (MB)")
    for ratio in RATIOS if options.full else RATIOS[1:2]:
        for size, dimacs in ((largest, True), (largest, False), (10 * largest, False)):
            found = run(size, ratio, dimacs=dimacs)
            cells = (f"{found.reading:.2f}", f"{found.total:.2f}", f"{found.peak_mb:.0f}")
            row(f"{size:,}", ratio, "DIMACS" if dimacs else "formulas", *cells)


if __name__ == "__main__":
    main()
