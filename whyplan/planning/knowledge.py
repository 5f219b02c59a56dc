"""What earlier searches say about other goals of the same task, budget and hard goals.

Solvability is monotone: a subset of a solvable set is solvable, and a superset of an unsolvable one is not.
So a finding carries over to any question that shares goals with it.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from whyplan.planning.findings import Findings
from whyplan.planning.sets import Sets, has_superset, maximal, minimal, no_sets


@dataclass(frozen=True, eq=False)
class Record:
    """Findings about the `soft` formulas when the `given` ones, which are distinct, hold too."""

    kind: str
    given: tuple[str, ...]
    soft: tuple[str, ...]
    findings: Findings

    @cached_property
    def columns(self) -> dict[tuple[str, int], int]:
        return {name: column for column, name in enumerate(_names((*self.given, *self.soft)))}

    def decides(self, given: tuple[str, ...], soft: tuple[str, ...]) -> bool:
        return self.findings.complete and self._covers((*given, *soft)) and set(self.given) <= set(given)

    def about(self, given: tuple[str, ...], soft: tuple[str, ...]) -> tuple[Sets, Sets]:
        """The solvable and the unsolvable sets that follow for another question."""
        solvable, _ = self._translated(self.findings.solvable, (*given, *soft))
        unsolvable, whole = self._translated(self.findings.unsolvable, (*given, *soft))
        return solvable[solvable[:, : len(given)].all(axis=1), len(given) :], unsolvable[whole, len(given) :]

    def plan_for(self, formulas: tuple[str, ...]) -> tuple[int, ...] | None:
        if not (self.findings.plans and self._covers(formulas)):
            return None
        with_plans, _ = self._translated(self.findings.solvable[: len(self.findings.plans)], formulas)
        return min((self.findings.plans[row] for row in np.flatnonzero(with_plans.all(axis=1))), key=len, default=None)

    def _covers(self, formulas: tuple[str, ...]) -> bool:
        return all(name in self.columns for name in _names(formulas))

    def _translated(self, sets: Sets, formulas: tuple[str, ...]) -> tuple[Sets, Sets]:
        """The sets over other formulas, and which of them lost no member on the way."""
        absent = np.zeros((len(sets), 1), bool)
        full = np.hstack([np.ones((len(sets), len(self.given)), bool), sets, absent])
        columns = [self.columns.get(name, -1) for name in _names(formulas)]
        return full[:, columns], ~np.logical_or.reduce(np.delete(full, columns, axis=1), axis=1)


@lru_cache(maxsize=32)  # pages and jobs keep asking about the same goals
def combine(records: tuple[Record, ...], given: tuple[str, ...], soft: tuple[str, ...]) -> Findings:
    """All that the records say about the `soft` formulas when the `given` ones hold too."""
    deciding = min((r for r in records if r.decides(given, soft)), key=lambda record: len(record.soft), default=None)
    if deciding and (deciding.given, deciding.soft) == (given, soft):
        return deciding.findings
    parts = [record.about(given, soft) for record in ([deciding] if deciding else records)]
    solvable = maximal(np.concatenate([no_sets(len(soft)), *(part[0] for part in parts)]))
    unsolvable = minimal(np.concatenate([no_sets(len(soft)), *(part[1] for part in parts)]))
    all_or_nothing = solvable.all(axis=1).any() or has_superset(unsolvable, np.zeros((1, len(soft)), bool)).any()
    return Findings(solvable, unsolvable, complete=bool(deciding or all_or_nothing))


@lru_cache(maxsize=256)
def _names(formulas: tuple[str, ...]) -> list[tuple[str, int]]:
    """Two goals with one formula are still two goals, so repeats are numbered."""
    seen: Counter[str] = Counter()
    names = []
    for formula in formulas:
        names.append((formula, seen[formula]))
        seen[formula] += 1
    return names
