"""The sweep: one search of the whole space for all open sets at once, on as many threads as there are."""

from collections.abc import Iterator

import numpy as np

from whyplan.planning.search.compiled import UNBOUNDED, Compiled
from whyplan.planning.search.detours import without_detours
from whyplan.planning.search.estimates import Guide
from whyplan.planning.search.jit import Flags
from whyplan.planning.search.ledger import Ledger
from whyplan.planning.search.packing import flag_rows
from whyplan.planning.search.plans import Actions, lean_plan
from whyplan.planning.search.projection import project
from whyplan.planning.search.run import SETUP_WORK, SLICE, Order, Run, states_in
from whyplan.planning.search.tables import Refiner, Tables
from whyplan.planning.sets import Sets


class Sweep:
    def __init__(self, compiled: Compiled, ledger: Ledger, refiner: Refiner, memory_bytes: int, hands: int):
        self._compiled, self._ledger, self._refiner = compiled, ledger, refiner
        parts, actions = np.ones(len(compiled.parts), bool), np.ones(len(compiled.actions), bool)
        projection = project(
            compiled.space, compiled.mask, without_detours(compiled, compiled.needed(parts), parts, actions)
        )
        # With no budget, the cost so far matters only for the look of a single plan.
        order = Order(0 if compiled.bound == UNBOUNDED and compiled.goals else 1, 1, 0)
        self._run = Run(compiled, projection, order, states_in(compiled, memory_bytes), hands=hands)
        self._reported = [0] * hands
        self._ended = False
        self._aim: tuple[Sets, Tables, Guide] | None = None

    def work(self, hand: int = 0) -> Iterator[int]:
        """Ends with the ledger complete, or when the memory is full."""
        run, ledger = self._run, self._ledger
        while not self._ended and (guide := self._guide()):
            before = run.work(hand)
            # Going on for a while after a find is cheaper than aiming anew after each one.
            patience = SETUP_WORK * bool(self._compiled.goals) + 60 * (len(guide.targets) + len(ledger.solvable))
            outcome = run.advance(guide, min(SLICE, 20_000 + before // 2), SLICE if ledger.crowded else patience, hand)
            if outcome == "exhausted":
                for each in range(len(run.hands)):
                    self._report(each)
                ledger.close()
            elif not ledger.crowded:  # in a crowd, finds would slow the ledger down and not improve the aim
                self._report(hand)
            self._ended |= outcome != "paused" or run.hands[hand].found.size[0] > ledger.capacity
            yield run.work(hand) - before + SETUP_WORK

    def _guide(self) -> Guide | None:
        with self._ledger.lock:
            targets, tables = self._ledger.open_sets(), self._refiner.tables
            if not len(targets):
                return None
            if not (self._aim and self._aim[0] is targets and self._aim[1] is tables):
                aimed_at = np.zeros_like(targets[:1]) if self._ledger.crowded else targets
                self._aim = targets, tables, tables.guide(self._compiled.parts_of(aimed_at))
            return self._aim[2]

    def _report(self, hand: int) -> None:
        run, compiled = self._run, self._compiled
        with self._ledger.lock:
            finds = run.hands[hand].found.used[self._reported[hand] :]
            self._reported[hand] += len(finds)
            if len(finds):
                sets = compiled.goals_of(flag_rows(finds[:, :-1], len(compiled.parts)))
                self._ledger.add_solvable(sets, lambda row: self._plan(finds[row, -1], sets[row]))

    def _plan(self, state: int, goals: Flags) -> Actions:
        return lean_plan(self._compiled, self._run.projection.action[self._run.moves_to(state)], goals)
