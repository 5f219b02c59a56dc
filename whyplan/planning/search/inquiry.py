"""One request's goals, in independent groups that are analysed in turn."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import compress
from typing import Literal

from whyplan.planning.findings import Findings
from whyplan.planning.ltlf.formula import Formula
from whyplan.planning.search.compiled import Compiled
from whyplan.planning.search.independence import combined, independent_groups, restricted
from whyplan.planning.search.ledger import Ledger
from whyplan.planning.search.watch import Every, Watch
from whyplan.planning.search.workers import work_on
from whyplan.planning.sets import no_sets, proven_conflicts, proven_corrections
from whyplan.planning.task import Task

PATIENCE_SECONDS = 1.0
"""How long a waiting user's search goes on in the hope of the whole answer."""
_FIRST_LOOK_SECONDS = 0.3


class Inquiry:
    def __init__(
        self,
        task: Task,
        hard: Sequence[Formula],
        soft: Sequence[Formula],
        bound: int | None,
        watch: Watch,
        known: Findings | None = None,
    ):
        whole = Compiled(task, hard, soft, bound)
        groups = independent_groups(whole)
        self._watch, self._groups = watch, groups[:, len(hard) :]
        self._compiled = [whole]
        if len(groups) > 1:
            self._compiled = [
                Compiled(task, [*compress(hard, group)], [*compress(soft, group[len(hard) :])], bound)
                for group in groups
            ]
        known = known or Findings(no_sets(len(soft)), no_sets(len(soft)))
        # A quarter of the memory is for the sets, with room to compare them and to name their goals.
        self._capacity = (watch.control.memory_mb << 18) // (8 * len(soft) + 64)
        self._stopped_early, self._version_shown = False, -1
        self._ledgers = [Ledger(*restricted(known, group), self._capacity) for group in self._groups]

    def plan(self) -> Findings:
        """On one thread, so that the plan is always the same."""
        for compiled, ledger in self._open_groups():
            work_on(compiled, ledger, self._watch, threads=1, hurried=True, enough=lambda: False)
        return self._final()

    def sets(self, first: Literal["conflict", "correction"] | None, on_partial: Callable[[Findings], None]) -> Findings:
        """With `first`, a group's search ends early once it has proven one set of that kind."""
        show = Every(0.25, partial(self._show, on_partial))
        hurried = first is not None
        # No set is proven before each group has some plan. Searches are not resumed, so that only one takes memory.
        for compiled, ledger in self._open_groups() if len(self._ledgers) > 1 else ():
            until = self._watch.seconds + _FIRST_LOOK_SECONDS
            self._work(compiled, ledger, hurried, show, until, partial(_has_plan, ledger))
        for compiled, ledger in self._open_groups():
            self._stopped_early |= self._work(
                compiled, ledger, hurried, show, PATIENCE_SECONDS, partial(_has_proven, ledger, first)
            )
        return self._final()

    def _work(
        self, compiled: Compiled, ledger: Ledger, hurried: bool, show: Every, until: float, suffices: Callable[[], bool]
    ) -> bool:
        """Stops, and returns True, if the clock is past `until` and what is known `suffices`."""
        watch, check = self._watch, Every(0.02, suffices)

        def enough() -> bool:
            show()
            return watch.seconds >= until and bool(check())

        return work_on(compiled, ledger, watch, watch.control.threads, hurried, enough)

    def _show(self, on_partial: Callable[[Findings], None]) -> None:
        version = sum(ledger.version for ledger in self._ledgers)
        if version != self._version_shown:
            self._version_shown = version
            self._watch.conflicts = sum(len(proven_conflicts(it.unsolvable, it.solvable)) for it in self._ledgers)
            on_partial(self._findings())

    def _open_groups(self) -> Iterator[tuple[Compiled, Ledger]]:
        for compiled, ledger in zip(self._compiled, self._ledgers, strict=True):
            hopeless = any(other.complete and not len(other.solvable) for other in self._ledgers)
            if not (ledger.complete or hopeless or self._watch.limit()):
                yield compiled, ledger

    def _findings(self) -> Findings:
        findings = combined([ledger.findings() for ledger in self._ledgers], self._groups, self._capacity)
        return replace(findings, states=self._watch.steps)

    def _final(self) -> Findings:
        findings = self._findings()
        if findings.complete:
            return findings
        return replace(findings, limit=self._watch.limit() or ("time" if self._stopped_early else "memory"))


def find_plan(task: Task, goals: Sequence[Formula], bound: int | None, watch: Watch) -> Findings:
    return Inquiry(task, goals, (), bound, watch).plan()


def _has_plan(ledger: Ledger) -> bool:
    return len(ledger.solvable) > 0


def _has_proven(ledger: Ledger, kind: Literal["conflict", "correction"] | None) -> bool:
    proven = proven_conflicts if kind == "conflict" else proven_corrections
    return kind is not None and len(proven(ledger.unsolvable, ledger.solvable)) > 0
