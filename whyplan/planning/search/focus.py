"""Deciding one set of goals at a time, on as few variables as will do.

Solve a projection and try its plan out. No plan proves the set unsolvable; a plan that works proves it solvable;
otherwise the variables that the plan trips over are added. This answers where the whole space is too large to sweep.
"""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress

import numpy as np

from whyplan.planning.search.compiled import UNBOUNDED, Compiled, Pattern
from whyplan.planning.search.detours import without_detours
from whyplan.planning.search.flat import VARIABLE
from whyplan.planning.search.jit import Flags
from whyplan.planning.search.ledger import Ledger
from whyplan.planning.search.plans import Trial, lean_plan, try_out
from whyplan.planning.search.projection import project
from whyplan.planning.search.run import SETUP_WORK, Order, Outcome, Run, states_in
from whyplan.planning.search.tables import Refiner, Tables
from whyplan.planning.sets import has_superset

_FIRST_EFFORT, _GROWTH = 20_000, 4


@dataclass
class Attempt:
    """How far the work on one set has come."""

    pattern: Pattern = frozenset()
    effort: int = _FIRST_EFFORT
    flaws: Sequence[int] = ()
    """What the pattern's plan tripped over."""
    busy: bool = False
    out_of_memory: bool = False


def probe(
    compiled: Compiled, tables: Tables, parts: Flags, pattern: Pattern, allowed: Flags, effort: int, states: int
) -> Generator[int, None, Trial | Outcome]:
    """Searches one projection greedily for the parts."""
    projection = project(compiled.space, compiled.layout.mask(pattern), allowed)
    order = Order(0, 0, 1, novelty=True) if compiled.bound == UNBOUNDED else Order(1, 2, 0)
    run = Run(compiled, projection, order, min(states, effort), batch=min(32, 1 + effort // 100_000))
    yield SETUP_WORK + len(allowed) // 4
    outcome = yield from run.until_found(tables.guide(parts[None], pattern), effort)
    if len(found := run.hands[0].found.used):
        return try_out(compiled, projection, run.moves_to(found[0, -1]))
    return "paused" if outcome == "full" and effort < states else outcome


class Focus:
    def __init__(self, compiled: Compiled, ledger: Ledger, refiner: Refiner, memory_bytes: int):
        self._compiled, self._ledger, self._refiner = compiled, ledger, refiner
        self._states = states_in(compiled, memory_bytes)
        self._attempts: dict[bytes, Attempt] = {}
        self._queue: list[Flags] = []

    def work(self) -> Iterator[int]:
        """Several of these may run side by side. Ends when no open set is left that fits in memory."""
        while True:
            if (goals := self._next()) is not None:
                yield from self._grow(goals)
            elif any(attempt.busy for attempt in self._attempts.copy().values()):
                yield 0
            else:
                return

    def _next(self) -> Flags | None:
        """An open set among those that have had the least effort. The list is renewed only when it is used up."""
        with self._ledger.lock:
            for _ in range(2):
                if self._queue and self._ledger.decides(self._queue[-1][None])[0]:
                    self._queue = list(compress(self._queue, ~self._ledger.decides(np.array(self._queue))))
                if self._queue:
                    return self._queue.pop()
                attempts = [(self._attempt(goals), goals) for goals in self._ledger.open_sets()]
                idle = [
                    (attempt.effort, goals)
                    for attempt, goals in attempts
                    if not (attempt.busy or attempt.out_of_memory)
                ]
                least = min((effort for effort, _ in idle), default=0)
                self._queue = [goals for effort, goals in idle[::-1] if effort == least]
        return None

    def _attempt(self, goals: Flags) -> Attempt:
        return self._attempts.setdefault(goals.tobytes(), Attempt())

    def _grow(self, goals: Flags) -> Iterator[int]:
        """Decides an open set. If it is solvable, adds goals while that is easy, since a large set settles many."""
        solved = yield from self._decide(goals)
        if solved is None:
            return
        untried, stride, too_large = np.flatnonzero(~solved).tolist(), 1, None
        while untried := [goal for goal in untried if not solved[goal]]:
            larger = solved.copy()
            larger[untried[:stride]] = True
            if (grown := (yield from self._decide(larger))) is not None:
                solved, stride = grown, 2 * stride
            elif stride > 1:
                stride //= 2
            else:
                del untried[0]
                too_large = larger
        if too_large is not None:
            yield from self._shrink(too_large)

    def _shrink(self, goals: Flags) -> Iterator[int]:
        """Turns a set that is known to be unsolvable into a conflict, for as long as each step is easy."""
        for goal in range(len(goals)):
            unsolvable = self._ledger.unsolvable
            within = unsolvable[has_superset(unsolvable, goals[None])]
            if not len(within):
                return
            goals = within[0]
            if goals[goal]:
                yield from self._decide(goals & (np.arange(len(goals)) != goal))

    def _decide(self, goals: Flags) -> Generator[int, None, Flags | None]:
        """Returns the goals that a plan for these satisfies, if it finds one."""
        attempt = self._attempt(goals)
        yield 1 + self._ledger.solvable.size // 10  # for the look-ups in the ledger
        with self._ledger.lock:
            if attempt.busy or self._ledger.decides(goals[None])[0]:
                return goals if has_superset(goals[None], self._ledger.solvable)[0] else None
            attempt.busy = True
        outcome = yield from self._refine(self._compiled.parts_of(goals[None])[0], attempt)
        attempt.effort *= _GROWTH
        attempt.out_of_memory, attempt.busy = outcome == "full", False
        if isinstance(outcome, Trial):
            solved = self._compiled.goals_of(outcome.parts)
            self._ledger.add_solvable(solved, lambda _: lean_plan(self._compiled, outcome.actions, solved[0]))
            return solved[0]
        if outcome == "exhausted":
            self._ledger.add_unsolvable(goals)
        return None

    def _refine(self, parts: Flags, attempt: Attempt) -> Generator[int, None, Trial | Outcome]:
        compiled, tables = self._compiled, self._refiner.tables
        core = compiled.closed(variable for part in np.flatnonzero(parts) for variable in tables.patterns[part])
        useful = np.logical_or.reduce(compiled.useful[parts])
        attempt.pattern |= core
        tried_directly = False
        while True:
            allowed = without_detours(compiled, attempt.pattern, parts, useful)
            search = partial(
                probe, compiled, tables, parts, allowed=allowed, effort=attempt.effort, states=self._states
            )
            if not attempt.flaws:
                outcome = yield from search(attempt.pattern)
                if not (isinstance(outcome, Trial) and outcome.flaws):
                    return outcome
                attempt.flaws = outcome.flaws
            if not tried_directly:
                # A real plan often needs only the projection's actions. Finding none among them proves nothing.
                outcome = yield from search(attempt.pattern | compiled.needed(parts))
                if isinstance(outcome, Trial) or outcome == "paused":
                    return outcome
                tried_directly = True
            attempt.pattern |= compiled.closed(_least_entangled(compiled, attempt.flaws))
            attempt.flaws = ()


def _least_entangled(compiled: Compiled, flaws: Sequence[int]) -> list[int]:
    """A variable that most actions change, such as a shared capacity, undoes the pruning. So it is added last."""
    writers = np.bincount(compiled.effects[:, VARIABLE], minlength=len(compiled.sizes))
    *others, busiest = sorted(flaws, key=lambda variable: writers[variable])
    return others if others and writers[busiest] > 2 * writers[others[-1]] else [*others, busiest]
