"""Running an existing build of downward-xaip, the C++ engine behind the goal-conflict paper."""

import json
import re
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from benchmarks.processes import Measured, measure

PRUNING = {"cegar": "cegar(subtasks=[goals()])", "hmax": "hmax(no_deadends=true)", "blind": "blind"}

Family = set[frozenset[str]]


@dataclass(frozen=True)
class PeerRun:
    pruning: str
    search_seconds: float
    """Its own figure from the grounded task to the finished sets, heuristics included."""
    command: Measured
    conflicts: Family
    solvable: Family


def run_peer(
    build: Path, domain: Path, problem: Path, budget: int | None, pruning: str, timeout: float
) -> PeerRun | None:
    bound = "infinity" if budget is None else budget + 1  # its bound is strict
    search = f"gsastar(evals=[blind], eval=ngs({PRUNING[pruning]}), bound={bound}, f=conflicts)"
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, build / "fast-downward.py", domain, problem, "--search", search]
        measured = measure(command, timeout, Path(folder))
        seconds = re.search(r"Total time: ([\d.e-]+)s", measured.output)
        written = next(Path(folder).glob("conflicts*"), None)
        if not (seconds and written):
            return None
        sets = json.loads(written.read_text())
    return PeerRun(pruning, float(seconds[1]), measured, _family(sets["MUGS"]), _family(sets["MSGS"]))


def best_peer_run(
    build: Path, domain: Path, problem: Path, budget: int | None, likely: str, timeout: float
) -> PeerRun | None:
    """The fastest of the three settings. A setting is stopped once it can no longer win."""
    best = None
    for pruning in sorted(PRUNING, key=lambda name: name != likely):
        run = run_peer(build, domain, problem, budget, pruning, best.command.seconds if best else timeout)
        if run and (best is None or run.search_seconds < best.search_seconds):
            best = run
    return best


def _family(sets: list[list[str]]) -> Family:
    return {frozenset(map(_goal_id, facts)) for facts in sets}


def _goal_id(fact: str) -> str:
    return fact.replace("NegatedAtom ", "!").removeprefix("Atom ").replace(" ", "").removesuffix("()")
