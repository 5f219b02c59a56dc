"""What the workers have proven so far, and which sets are still open."""

from collections.abc import Callable
from functools import cache, partial
from threading import RLock

import numpy as np

from whyplan.planning.findings import Findings
from whyplan.planning.search.hitting_sets import minimal_hitting_sets
from whyplan.planning.search.jit import Flags
from whyplan.planning.search.plans import Actions
from whyplan.planning.sets import Sets, has_subset, has_superset, maximal, minimal

MAX_OPEN = 16_384
"""Past this many open sets, checking a state against each costs more than it prunes."""
MAX_PLANS = 500


class Ledger:
    """A set is open if it is a smallest one that no known solvable set contains, and is no known conflict.

    Every solvable set that is still unknown contains an open set. So a state that cannot reach any open set can be
    dropped, and once no set is open, all conflicts and corrections are known.
    """

    def __init__(self, solvable: Sets, unsolvable: Sets, capacity: int):
        self.solvable, self.unsolvable = solvable, unsolvable
        self.plans: dict[bytes, Callable[[], Actions]] = {}
        """For some solvable sets, how to get a plan. Most sets are outdone before anyone asks."""
        self.capacity = capacity
        self.version = 0
        self.crowded = self.complete = False
        self.lock = RLock()
        self._open: Sets | None = None

    def add_solvable(self, sets: Sets, plan: Callable[[int], Actions]) -> None:
        """`plan` gives the plan for a row."""
        with self.lock:
            news = maximal(sets[~has_superset(sets, self.solvable)])
            if not len(news):
                return
            outdone = has_superset(self.solvable, news)
            for goals in self.solvable[outdone]:
                self.plans.pop(goals.tobytes(), None)
            rows = {goals.tobytes(): row for row, goals in enumerate(sets)} if len(sets) <= 20 * MAX_PLANS else {}
            for goals in news[: MAX_PLANS - len(self.plans) if rows else 0]:
                self.plans[goals.tobytes()] = cache(partial(plan, rows[goals.tobytes()]))
            self.solvable, self._open = np.concatenate([self.solvable[~outdone], news]), None
            self.version += 1

    def add_unsolvable(self, goals: Flags) -> None:
        with self.lock:
            if self.complete:
                return
            self.unsolvable = minimal(np.vstack([self.unsolvable, goals]))
            if self._open is not None:
                still_open = self._open[~has_subset(self._open, goals[None])]
                self._open = still_open if len(still_open) else None
            self.version += 1

    def decides(self, sets: Sets) -> Flags:
        return has_superset(sets, self.solvable) | has_subset(sets, self.unsolvable)

    def close(self) -> None:
        """Records that every solvable set is known, so that the open sets are conflicts."""
        with self.lock:
            if not self.complete:
                conflicts = minimal_hitting_sets(~self.solvable, self.capacity)
                self.unsolvable, self.complete, self._open = conflicts, len(conflicts) < self.capacity, conflicts[:0]

    @property
    def is_full(self) -> bool:
        return len(self.solvable) + len(self.unsolvable) >= self.capacity

    def open_sets(self) -> Sets:
        """All open sets, or some of them if the ledger is then `crowded`."""
        with self.lock:
            if self._open is None:
                most = MAX_OPEN + len(self.unsolvable)
                uncovered = minimal_hitting_sets(~self.solvable, most)
                self._open, self.crowded = uncovered[~has_subset(uncovered, self.unsolvable)], len(uncovered) == most
                if not len(self._open):
                    self.unsolvable, self.complete = uncovered, True
            return self._open

    def findings(self) -> Findings:
        with self.lock:
            solvable, unsolvable, plans, complete = self.solvable, self.unsolvable, self.plans.copy(), self.complete
        has_plan = np.array([goals.tobytes() in plans for goals in solvable], bool)
        shown = tuple(plans[goals.tobytes()]() for goals in solvable[has_plan])
        return Findings(np.concatenate([solvable[has_plan], solvable[~has_plan]]), unsolvable, shown, complete)
