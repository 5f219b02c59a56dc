"""One request's goals, in independent groups that are analysed in turn."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import compress
from typing import Literal

from whyplan.planning.findings import Findings
from whyplan.planning.ltlf.formula import Formula
from whyplan.planning.search.compiled import Compiled
from whyplan.planning.search.independence import combined, independent_groups, restricted
from whyplan.planning.search.ledger import Ledger
from whyplan.planning.search.watch import Every, Watch
from whyplan.planning.search.workers import work_on
from whyplan.planning.sets import no_sets, proven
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
        self._stopped_early = False
        self._ledgers = [Ledger(*restricted(known, group), self._capacity) for group in self._groups]

    def plan(self) -> Findings:
        """On one thread, so that the plan is always the same."""
        for compiled, ledger in self._open_groups():
            work_on(compiled, ledger, self._watch, threads=1, hurried=True, enough=lambda: False)
        return self._final()

    def sets(self, first: Literal["conflict", "correction"] | None, on_partial: Callable[[Findings], None]) -> Findings:
        watch, shown = self._watch, -1

        def show() -> None:
            nonlocal shown
            if shown != (shown := sum(ledger.version for ledger in self._ledgers)):
                findings = self._findings()
                watch.conflicts = len(proven(findings.unsolvable, findings.solvable)[0])
                on_partial(findings)

        def work(compiled: Compiled, ledger: Ledger, until: float, has_enough: Callable[[Ledger], bool]) -> None:
            check = Every(0.02, lambda: has_enough(ledger))

            def enough() -> bool:
                showing()
                return watch.seconds >= until and bool(check())

            self._stopped_early |= work_on(compiled, ledger, watch, watch.control.threads, first is not None, enough)

        def has_wanted_set(ledger: Ledger) -> bool:
            return bool(first) and len(proven(ledger.unsolvable, ledger.solvable)[first == "correction"]) > 0

        showing = Every(0.25, show)
        if len(self._ledgers) > 1:  # no set is proven before each group has some plan
            for compiled, ledger in self._open_groups():
                work(compiled, ledger, watch.seconds + _FIRST_LOOK_SECONDS, lambda ledger: len(ledger.solvable) > 0)
        self._stopped_early = False
        for compiled, ledger in self._open_groups():
            work(compiled, ledger, PATIENCE_SECONDS, has_wanted_set)
        return self._final()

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
