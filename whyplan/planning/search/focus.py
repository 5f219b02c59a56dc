"""Deciding one set of goals at a time, on as few variables as will do.

Solve a projection and try its plan out. No plan proves the set unsolvable; a plan that works proves it solvable;
otherwise the variables that the plan trips over are added. This answers where the whole space is too large to sweep.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

import numpy as np

from whyplan.planning.search.best_first import Order
from whyplan.planning.search.compiled import UNBOUNDED, Compiled, Pattern
from whyplan.planning.search.flat import ACTION, VARIABLE
from whyplan.planning.search.jit import Flags
from whyplan.planning.search.ledger import Ledger
from whyplan.planning.search.plans import Trial, try_out
from whyplan.planning.search.projection import project
from whyplan.planning.search.run import Outcome, Run, states_in
from whyplan.planning.search.tables import SETUP_WORK, Refiner, Tables, bucket_width
from whyplan.planning.sets import has_subset, has_superset

_FIRST_EFFORT, _GROWTH = 20_000, 4


@dataclass
class Attempt:
    """How far the work on one set has come."""

    pattern: Pattern = frozenset()
    effort: int = _FIRST_EFFORT
    busy: bool = False
    out_of_memory: bool = False


def probe(
    compiled: Compiled, tables: Tables, parts: Flags, pattern: Pattern, allowed: Flags, effort: int, states: int
) -> Generator[int, None, Trial | Outcome]:
    """Searches one projection greedily for the parts."""
    projection = project(compiled.space, compiled.layout.mask(pattern), allowed)
    width = bucket_width(compiled)
    order = Order(0.0, 0.0, width) if compiled.bound == UNBOUNDED else Order(width, 2 * width, 0.0)
    run = Run(compiled, projection, order, min(states, effort))
    yield SETUP_WORK + len(allowed) // 4
    outcome = yield from run.until_found(tables.guide(parts[None], pattern), effort)
    if len(found := run.frontier.found.used):
        return try_out(compiled, projection, run.moves_to(found[0, -1]))
    return "paused" if outcome == "full" and effort < states else outcome


class Focus:
    def __init__(self, compiled: Compiled, ledger: Ledger, refiner: Refiner, memory_bytes: int):
        self._compiled, self._ledger, self._refiner = compiled, ledger, refiner
        self._states = states_in(compiled, memory_bytes)
        self._attempts: dict[bytes, Attempt] = {}

    def work(self) -> Iterator[int]:
        """Several of these may run side by side. Ends when no open set is left that fits in memory."""
        while True:
            with self._ledger.lock:
                sets = self._ledger.open_sets()
                attempts = [self._attempts.setdefault(goals.tobytes(), Attempt()) for goals in sets]
                idle = [row for row, attempt in enumerate(attempts) if not (attempt.busy or attempt.out_of_memory)]
            if idle:
                yield from self._grow(sets[min(idle, key=lambda row: attempts[row].effort)])
            elif any(attempt.busy for attempt in self._attempts.copy().values()):
                yield 0
            else:
                return

    def _grow(self, goals: Flags) -> Iterator[int]:
        """Decides an open set. If it is solvable, adds goals while that is easy, since a large set settles many."""
        solved = yield from self._decide(goals)
        for goal in range(self._compiled.goals):
            if solved is None:
                return
            larger = solved.copy()
            larger[goal] = True
            if solved[goal] or has_subset(larger[None], self._ledger.unsolvable)[0]:
                continue
            if has_superset(larger[None], self._ledger.solvable)[0]:
                solved = larger
            elif (grown := (yield from self._decide(larger))) is not None:
                solved = grown

    def _decide(self, goals: Flags) -> Generator[int, None, Flags | None]:
        """Returns the goals that a plan for these satisfies, if it finds one."""
        attempt = self._attempts.setdefault(goals.tobytes(), Attempt())
        attempt.busy = True
        outcome = yield from self._refine(self._compiled.parts_of(goals[None])[0], attempt)
        attempt.busy, attempt.out_of_memory = False, outcome == "full"
        attempt.effort *= _GROWTH
        if isinstance(outcome, Trial):
            solved = self._compiled.goals_of(outcome.parts)
            self._ledger.add_solvable(solved, lambda _: outcome.actions)
            return solved[0]
        if outcome == "exhausted":
            self._ledger.add_unsolvable(goals[None])
        return None

    def _refine(self, parts: Flags, attempt: Attempt) -> Generator[int, None, Trial | Outcome]:
        compiled, tables = self._compiled, self._refiner.tables
        core = compiled.closed(variable for part in np.flatnonzero(parts) for variable in tables.patterns[part])
        useful = compiled.useful[parts].any(axis=0)
        attempt.pattern |= core
        tried_directly = False
        while True:
            outcome = yield from probe(compiled, tables, parts, attempt.pattern, useful, attempt.effort, self._states)
            if not (isinstance(outcome, Trial) and outcome.flaws):
                return outcome
            if not tried_directly:
                # A real plan often needs only the actions that change the pattern. Failing here proves nothing.
                tried_directly, changing = True, np.zeros_like(useful)
                changing[compiled.effects[np.isin(compiled.effects[:, VARIABLE], list(attempt.pattern)), ACTION]] = True
                everything = attempt.pattern.union(np.flatnonzero(compiled.needs[parts].any(axis=0)).tolist())
                direct = yield from probe(
                    compiled, tables, parts, everything, useful & changing, attempt.effort, self._states
                )
                if isinstance(direct, Trial):
                    return direct
            attempt.pattern |= compiled.closed(outcome.flaws)
