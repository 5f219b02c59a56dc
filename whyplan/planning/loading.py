"""From the user's files to a scenario."""

import os
from dataclasses import dataclass
from decimal import Decimal

from whyplan.planning.scenario import Scenario
from whyplan.text_files import load_data, read_text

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


def load(source: Source) -> Scenario:
    from whyplan.planning.pddl.first import ground

    task, goals = ground(source.domain, source.problem)
    budget = None
    if source.goals is not None:
        from whyplan.planning.goal_files import read_goals

        goals, budget = read_goals(load_data(source.goals, source.goals_name), task.signature, source.goals_name)
    return Scenario(task, goals, budget if source.budget is None else source.budget)
