"""From the user's files to a scenario."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from typing import TYPE_CHECKING

from whyplan.errors import InputError
from whyplan.planning.scenario import Goal, Scenario, parse_budget
from whyplan.planning.task import Task
from whyplan.text_files import read_text

if TYPE_CHECKING:
    from whyplan.planning.pddl.model import Model

FilePath = str | os.PathLike[str]


@dataclass(frozen=True)
class Source:
    """The texts that define a scenario, and the names of their files for messages."""

    domain: str
    problem: str
    goals: str | None = None
    """A goals file, which replaces the problem's `:goal`."""
    budget: Decimal | None = None
    """Overrides the goals file's budget."""
    vocabulary: str | None = None
    domain_name: str = "domain"
    problem_name: str = "problem"
    goals_name: str = "goals"
    vocabulary_name: str = "vocabulary"

    @classmethod
    def from_files(
        cls,
        domain: FilePath,
        problem: FilePath,
        goals: FilePath | None = None,
        budget: Decimal | None = None,
        vocabulary: FilePath | None = None,
    ) -> "Source":
        return cls(
            read_text(domain, errors="replace"),
            read_text(problem, errors="replace"),
            None if goals is None else read_text(goals),
            budget,
            None if vocabulary is None else read_text(vocabulary),
            str(domain),
            str(problem),
            str(goals or "goals"),
            str(vocabulary or "vocabulary"),
        )

    @classmethod
    def from_demo(cls, text: str, name: str = "demo") -> "Source":
        """The task and the goals of an IPEXCO demo export."""
        from whyplan.planning.ipexco.demos import demo_pddl

        domain, problem = demo_pddl(text, name)
        return cls(domain, problem, text, None, None, f"{name} (its domain)", f"{name} (its problem)", name)


def load(source: Source) -> Scenario:
    """Raises InputError for bad input. Safe to call from many threads; equal texts give the very same task."""
    from whyplan.planning.goal_files import GoalsFile, read_goals_file
    from whyplan.planning.pddl.goals import read_stated_goals

    model = model_of(source)
    file = GoalsFile() if source.goals is None else read_goals_file(source.goals, source.goals_name, model.signature)
    task, task_notes = _task_of(model)
    stated = read_stated_goals(model, task, with_goal=source.goals is None)
    goals = {goal.id: goal for goal in file.goals}
    for goal in stated.goals:
        # A goals file may repeat a constraint under its id, and then decides its sentence and whether it is hard.
        if goals.setdefault(goal.id, goal).formula != goal.formula:
            raise InputError(f"The id '{goal.id}' already names one of the PDDL's constraints.", source.goals_name)
    budget = file.budget if source.budget is None else parse_budget(source.budget)
    return Scenario(task, tuple(goals.values()), budget, (*model.notes, *task_notes, *stated.notes, *file.notes))


def problem_goals(source: Source) -> tuple[Goal, ...]:
    """The goals that the PDDL itself states, even if a goals file replaces them."""
    return load(replace(source, goals=None)).goals


def task_of(source: Source) -> Task:
    return _task_of(model_of(source))[0]


def forget_grounded(source: Source) -> None:
    """Removes what the cache on disk holds of this source, of its changed versions and of others with its domain."""
    from whyplan.planning.pddl.cache import forget

    forget(source.domain)


def model_of(source: Source) -> "Model":
    """The checked PDDL, not yet grounded."""
    return _read(source.domain, source.domain_name, source.problem, source.problem_name)


@lru_cache(maxsize=8)
def _read(domain: str, domain_name: str, problem: str, problem_name: str) -> "Model":
    from whyplan.planning.pddl.model import read_model
    from whyplan.planning.pddl.syntax import Document

    with _no_garbage_collection():
        return read_model(Document(domain, domain_name), Document(problem, problem_name))


@lru_cache(maxsize=8)
def _task_of(model: "Model") -> tuple[Task, tuple[str, ...]]:
    from whyplan.planning.pddl.cache import grounded

    with _no_garbage_collection():
        return grounded(model)


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Grounding makes millions of tuples and almost no cycles, so the collector's passes would only cost time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
