"""What the workers have proven so far, and which sets are still open."""

from collections.abc import Callable
from threading import RLock

import numpy as np

from whyplan.planning.search.hitting_sets import minimal_hitting_sets
from whyplan.planning.search.jit import Indices
from whyplan.planning.sets import Sets, has_subset, has_superset, maximal, minimal

MAX_OPEN = 4096
"""Past this many open sets, checking a state against each costs more than it prunes."""
MAX_PLANS = 1000
_MAX_CONFLICT_BYTES = 1 << 28


class Ledger:
    """A set is open if no known solvable set contains it, none of its subsets is open, and it is no known conflict.

    Every solvable set that is still unknown contains an open set. So a state that cannot reach any open set can be
    dropped, and once no set is open, all conflicts and corrections are known.
    """

    def __init__(self, solvable: Sets, unsolvable: Sets):
        self.solvable, self.unsolvable = solvable, unsolvable
        self.plans: dict[bytes, Indices] = {}
        self.version = 0
        self.lock = RLock()
        self._uncovered: Sets | None = None
        self._open: Sets | None = None
        self._exhausted = False

    def add_solvable(self, sets: Sets, plan: Callable[[int], Indices]) -> None:
        """`plan` gives the plan for a row, and is asked only about sets that are news."""
        with self.lock:
            news = maximal(sets[~has_superset(sets, self.solvable)])
            if not len(news):
                return
            outdone = has_superset(self.solvable, news)
            for row in self.solvable[outdone][:MAX_PLANS]:
                self.plans.pop(row.tobytes(), None)
            for row in news[: max(0, MAX_PLANS - len(self.solvable) + int(outdone.sum()))]:
                self.plans[row.tobytes()] = plan(int((sets == row).all(axis=1).argmax()))
            self.solvable = np.concatenate([self.solvable[~outdone], news])
            self._uncovered = self._open = None
            self.version += 1

    def add_unsolvable(self, goals: Sets) -> None:
        with self.lock:
            self.unsolvable = minimal(np.vstack([self.unsolvable, goals]))
            self._open = None
            self.version += 1

    def close(self) -> None:
        """Records that every solvable set is now known, so that the open sets are conflicts."""
        with self.lock:
            most = _MAX_CONFLICT_BYTES // (self.solvable.shape[1] + 1)
            conflicts = minimal_hitting_sets(~self.solvable, most)
            self.unsolvable, self._exhausted = conflicts, len(conflicts) < most
            if not self._exhausted:
                raise MemoryError

    def open_sets(self) -> Sets:
        """All open sets, unless `crowded`."""
        with self.lock:
            if self._uncovered is None:
                self._uncovered = minimal_hitting_sets(~self.solvable, MAX_OPEN + len(self.unsolvable))
                self.crowded = len(self._uncovered) == MAX_OPEN + len(self.unsolvable)
            if self._open is None:
                self._open = self._uncovered[~has_subset(self._uncovered, self.unsolvable)]
                if self.crowded and not len(self._open):
                    self._uncovered = self._open = None
                    return self.open_sets()
                if not len(self._open):
                    self.unsolvable, self._exhausted = self._uncovered, True
            return self._open

    @property
    def complete(self) -> bool:
        return self._exhausted
