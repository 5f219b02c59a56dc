"""The solver: it answers from earlier work where it can, and has a runner search for the rest."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from hashlib import sha256
from time import monotonic
from typing import Literal, Protocol

from whyplan.planning import replay
from whyplan.planning.control import Control
from whyplan.planning.findings import Findings
from whyplan.planning.knowledge import Record, combine
from whyplan.planning.ltlf.formula import Atom
from whyplan.planning.outcomes import Analysis, GoalSet, Plan, PlanOutcome, Reason, Unknown, Unsolvable
from whyplan.planning.requests import Kind, Request, Result, Runner
from whyplan.planning.scenario import Goal, Scenario
from whyplan.planning.sets import named, ordered, proven_conflicts, proven_corrections
from whyplan.planning.task import Task

ENGINE_VERSION = 2
"""Part of every key. Raise it when records change form or the search would find other plans."""
_SOLVABLE_SHOWN = 2000
_FIRST_SAVE_SECONDS = 2.0


class Memory(Protocol):
    """Keeps records under a key, across restarts."""

    def recall(self, key: str) -> Iterable[str]: ...

    def remember(self, key: str, record: str) -> None: ...


@dataclass
class _Shelf:
    """The work on one task, budget and set of hard goals. Each change is one atomic dictionary operation."""

    finished: dict[str, Record] = field(default_factory=dict)
    running: dict[object, Record] = field(default_factory=dict)

    def records(self) -> tuple[Record, ...]:
        return *self.running.copy().values(), *self.finished.copy().values()


class CachingSolver:
    """Implements `Solver`, and is safe to share between threads."""

    def __init__(
        self,
        scenario: Scenario,
        control: Control | None = None,
        runner: Runner | None = None,
        memory: Memory | None = None,
    ):
        self._control, self._runner, self._memory = control or Control(), runner or _run_here, memory
        self._shelves: dict[str, _Shelf] = defaultdict(_Shelf)
        self._enter(scenario)

    def within(self, scenario: Scenario) -> "CachingSolver":
        other = copy(self)
        other._enter(scenario)
        return other

    def controlled(self, control: Control) -> "CachingSolver":
        """A solver that shares this one's knowledge, under other limits."""
        other = copy(self)
        other._control = control
        return other

    def plan(self, goals: Sequence[Goal]) -> PlanOutcome:
        return self._planned("plan", goals)

    def cheapest(self, goals: Sequence[Goal]) -> PlanOutcome:
        return self._planned("cheapest", goals)

    def witness(self, goals: Sequence[Goal]) -> PlanOutcome:
        formulas = self._demanded(goals)
        found = [plan for record in self._shelf.records() if (plan := record.plan_for(formulas)) is not None]
        return self._replayed(min(found, key=len), goals) if found else self.plan(goals)

    def analyse(
        self,
        goals: Sequence[Goal],
        given: Sequence[Goal] = (),
        *,
        first: Literal["conflict", "correction"] | None = None,
    ) -> Analysis:
        demanded, soft = self._demanded(given), _formulas(goals)
        findings = self._known(demanded, soft)
        if not findings.complete:
            findings = self._search(first or "analyse", demanded, soft, findings.dumps())
        return _analysis(tuple(goal.id for goal in goals), findings)

    def known(self, goals: Sequence[Goal], given: Sequence[Goal] = ()) -> Analysis:
        return _analysis(tuple(goal.id for goal in goals), self._known(self._demanded(given), _formulas(goals)))

    def reason(self, goals: Sequence[Goal]) -> Reason | Unknown:
        findings = self._once("reason", self._demanded(goals))
        if not len(findings.unsolvable):
            return Unknown(findings.limit or "time")
        variables = [self.scenario.task.variables[index] for index in findings.variables]
        atoms = tuple(
            tuple(atom for atom in (variable.fluent, *variable.values) if isinstance(atom, Atom))
            for variable in variables
        )
        return Reason(findings.variables, atoms, findings.needs_budget, findings.complete)

    def _enter(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self._hard = tuple(sorted(set(_formulas(scenario.hard))))
        self._bound = None if scenario.budget is None else int(scenario.budget * scenario.task.cost_scale)
        content = json.dumps([ENGINE_VERSION, scenario.task.key, self._bound, self._hard])
        self._key = sha256(content.encode()).hexdigest()
        self._shelf = self._shelves[self._key]

    def _demanded(self, goals: Sequence[Goal]) -> tuple[str, ...]:
        """In a fixed order, so that a plan does not depend on the order in which goals were named."""
        return tuple(sorted(set(_formulas(goals)) - set(self._hard)))

    def _planned(self, kind: Kind, goals: Sequence[Goal]) -> PlanOutcome:
        demanded = self._demanded(goals)
        if len(self._known(demanded, ()).unsolvable):
            return Unsolvable()
        findings = self._once(kind, demanded)
        if findings.plans:
            return replace(self._replayed(findings.plans[0], goals), cheapest=kind == "cheapest" and findings.complete)
        return Unsolvable() if len(findings.unsolvable) else Unknown(findings.limit or "time")

    def _replayed(self, actions: tuple[int, ...], goals: Sequence[Goal]) -> Plan:
        task, budget, wanted = self.scenario.task, self.scenario.budget, (*self.scenario.hard, *goals)
        plan = Plan(actions, replay.cost(task, actions))
        if len(replay.satisfied(task, actions, wanted)) < len(wanted) or (budget is not None and plan.cost > budget):
            raise RuntimeError("The search returned a plan that fails its replay.")
        return plan

    def _known(self, given: tuple[str, ...], soft: tuple[str, ...]) -> Findings:
        if self._memory and not any(record.decides(given, soft) for record in self._shelf.records()):
            for text in self._memory.recall(self._key):
                self._shelve(text)
        return combine(self._shelf.records(), given, soft)

    def _once(self, kind: Kind, given: tuple[str, ...]) -> Findings:
        for record in self._shelf.records():
            if (record.kind, record.given) == (kind, given) and record.findings.complete:
                return record.findings
        return self._search(kind, given, ())

    def _search(self, kind: Kind, given: tuple[str, ...], soft: tuple[str, ...], known: str | None = None) -> Findings:
        ticket, started, next_save = object(), monotonic(), _FIRST_SAVE_SECONDS

        def on_partial(result: Result) -> None:
            nonlocal next_save
            self._shelf.running[ticket] = Record(kind, given, soft, Findings.loads(result))
            # Other machines see these, and they outlive a crash. Doubling keeps them few.
            if self._memory and monotonic() - started >= next_save:
                next_save = 2 * (monotonic() - started)
                self._memory.remember(self._key, json.dumps([kind, given, soft, result]))

        request = Request(kind, self._hard + given, soft, self._bound, known)
        try:
            text = json.dumps([kind, given, soft, self._runner(self.scenario.task, request, self._control, on_partial)])
            findings = self._shelve(text).findings
        finally:
            self._shelf.running.pop(ticket, None)
        if self._memory and len(findings.solvable) + len(findings.unsolvable):
            self._memory.remember(self._key, text)
        return findings

    def _shelve(self, text: str) -> Record:
        if text not in self._shelf.finished:
            kind, given, soft, result = json.loads(text)
            self._shelf.finished[text] = Record(kind, tuple(given), tuple(soft), Findings.loads(result))
        return self._shelf.finished[text]


def _run_here(task: Task, request: Request, control: Control, on_partial: Callable[[Result], None]) -> Result:
    from whyplan.planning.search.engine import run  # Numba loads only when there is something to search

    return run(task, request, control, on_partial)


def _formulas(goals: Iterable[Goal]) -> tuple[str, ...]:
    return tuple(str(goal.formula) for goal in goals)


@lru_cache(maxsize=4)  # a page asks for the same large analysis on every redraw
def _analysis(ids: GoalSet, findings: Findings) -> Analysis:
    if findings.complete:
        return Analysis(ids, named(findings.unsolvable, ids), named(~findings.solvable, ids), complete=True)
    conflicts = proven_conflicts(findings.unsolvable, findings.solvable)
    corrections = proven_corrections(findings.unsolvable, findings.solvable)
    largest = named(ordered(findings.solvable)[-_SOLVABLE_SHOWN:], ids)[::-1]
    return Analysis(ids, named(conflicts, ids), named(corrections, ids), False, largest, findings.limit)
