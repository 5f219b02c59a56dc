"""A loaded task with its goals, ready for plans and questions."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal

from whyplan import examples
from whyplan.errors import InputError
from whyplan.explain.conflicts import questions
from whyplan.explain.conflicts.answers import answer
from whyplan.explain.conflicts.steps import make_step, pick
from whyplan.library.steps import Step
from whyplan.planning import loading, replay
from whyplan.planning.caching import CachingSolver
from whyplan.planning.changes import changed, parse_changes
from whyplan.planning.control import Control
from whyplan.planning.entries import Entry
from whyplan.planning.loading import FilePath, Source
from whyplan.planning.ltlf.checking import check
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.outcomes import Analysis, Plan
from whyplan.planning.plan_files import read_plan
from whyplan.planning.scenario import Goal, parse_budget

Budget = float | Decimal | str


@dataclass(frozen=True, eq=False)
class Planner:
    """It never changes, and is safe to share between threads. What one call proves, later calls reuse."""

    source: Source = field(repr=False)
    solver: CachingSolver = field(repr=False)
    added: tuple[Goal, ...] = field(default=(), repr=False)
    """The goals from `with_goal`."""

    def __repr__(self) -> str:
        return f"<Planner for '{self.solver.scenario.task.signature.domain}' with {len(self.goals)} goals>"

    @property
    def goals(self) -> tuple[Goal, ...]:
        return self.solver.scenario.goals

    @property
    def budget(self) -> Decimal | None:
        return self.solver.scenario.budget

    def conflicts(self) -> Analysis:
        """All conflicts and corrections among the soft goals. At a limit, `complete` is false."""
        return self.solver.analyse(self.solver.scenario.soft)

    def plan(self, *enforce: str | Iterable[str], cheapest: bool = False) -> Step:
        """A step in which the goals with these ids, and the hard goals, must hold."""
        return Step(self.source, self.solver, make_step(self.solver, self.goals, _flat(enforce), cheapest))

    def best(self, *keep: str | Iterable[str], cheapest: bool = False) -> Step:
        """A step for the solvable goals of the highest total utility, among them those to keep."""
        kept = pick(self.goals, _flat(keep))
        unplanned = questions.Step(self.goals, tuple(goal.id for goal in kept if not goal.hard), "unknown")
        found = answer(self.solver, unplanned, questions.Question(questions.QuestionType.BEST, kept), brief=False)
        if not found.explanation:
            return Step(
                self.source, self.solver, replace(unplanned, status="unsolvable" if found.complete else "unknown")
            )
        return replace(self.plan(found.explanation[0], cheapest=cheapest), best=found.complete)

    def read_plan(self, text: str) -> Step:
        """A step with your own plan. Raises InputError if the plan breaks, is over budget or misses a hard goal."""
        reading, task = read_plan(self.source, text), self.solver.scenario.task
        if fault := reading.fault(self.solver.scenario):
            raise InputError(fault)
        plan = Plan(reading.actions, replay.cost(task, reading.actions))
        satisfied = replay.satisfied(task, plan.actions, self.goals)
        return Step(self.source, self.solver, questions.Step(self.goals, (), "solved", plan, satisfied))

    def with_goal(self, id: str, formula: str, *, text: str = "", utility: float = 1, hard: bool = False) -> "Planner":
        """A planner with one more goal."""
        entry = Entry({"id": id, "utility": utility}, "a goal")
        goal = Goal(entry.text("id", required=True), parse(formula), text, entry.amount("utility", default=1), hard)
        check(goal.formula, self.solver.scenario.task.signature)
        if any(other.id == goal.id for other in self.goals):
            raise InputError(f"There is a goal '{goal.id}' already.")
        return self._for(self.source, (*self.added, goal))

    def what_if(self, *changes: str | Iterable[str]) -> "Planner":
        """A planner for another world, given changes such as `!up(m2)`, `fuel(van) = 3` or `budget = 20`."""
        parsed = parse_changes(_flat(changes), self.solver.scenario.task.signature)
        return self._for(changed(self.source, parsed), self.added)

    def _for(self, source: Source, added: tuple[Goal, ...]) -> "Planner":
        scenario = loading.load(source)
        return Planner(source, self.solver.within(replace(scenario, goals=scenario.goals + added)), added)


def load(
    domain: FilePath,
    problem: FilePath,
    goals: FilePath | None = None,
    *,
    budget: Budget | None = None,
    vocabulary: FilePath | None = None,
    time_limit: float | None = None,
) -> Planner:
    """From files. `time_limit` is in seconds, for each search."""
    return planner_for(Source.from_files(domain, problem, goals, vocabulary=vocabulary), budget, time_limit)


def load_text(
    domain: str,
    problem: str,
    goals: str | None = None,
    *,
    budget: Budget | None = None,
    vocabulary: str | None = None,
    time_limit: float | None = None,
) -> Planner:
    """As `load`, from the files' contents."""
    return planner_for(Source(domain, problem, goals, vocabulary=vocabulary), budget, time_limit)


def load_example(name: str, *, budget: Budget | None = None, time_limit: float | None = None) -> Planner:
    return planner_for(examples.source(name), budget, time_limit)


def planner_for(source: Source, budget: Budget | None, time_limit: float | None) -> Planner:
    source = source if budget is None else replace(source, budget=parse_budget(budget))
    scenario = loading.load(source)
    for note in scenario.notes:
        warnings.warn(note, stacklevel=3)
    return Planner(source, CachingSolver(scenario, Control(seconds=time_limit)))


def _flat(arguments: Iterable[str | Iterable[str]]) -> list[str]:
    return [text for argument in arguments for text in ([argument] if isinstance(argument, str) else argument)]
