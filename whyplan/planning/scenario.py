"""What a user plans with: a task, its goals and a budget."""

from dataclasses import dataclass
from decimal import Decimal

from whyplan.planning.ltlf.formula import Formula
from whyplan.planning.task import Task


@dataclass(frozen=True)
class Goal:
    id: str
    formula: Formula
    text: str = ""
    """The goal as a sentence; empty if its author gave none."""
    utility: float = 1
    hard: bool = False


@dataclass(frozen=True, eq=False)
class Scenario:
    task: Task
    goals: tuple[Goal, ...]
    budget: Decimal | None = None
    """The most that a plan may cost, inclusive."""

    @property
    def hard(self) -> tuple[Goal, ...]:
        return tuple(goal for goal in self.goals if goal.hard)

    @property
    def soft(self) -> tuple[Goal, ...]:
        return tuple(goal for goal in self.goals if not goal.hard)
