"""What a user plans with: a task, its goals and a budget."""

import re
from dataclasses import dataclass
from decimal import Decimal

from whyplan.errors import InputError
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
    notes: tuple[str, ...] = ()
    """Warnings for the user: what the files say that whyplan does not honour."""

    @property
    def hard(self) -> tuple[Goal, ...]:
        return tuple(goal for goal in self.goals if goal.hard)

    @property
    def soft(self) -> tuple[Goal, ...]:
        return tuple(goal for goal in self.goals if not goal.hard)


def parse_budget(budget: str | float | Decimal) -> Decimal:
    text = f"{budget:f}" if isinstance(budget, Decimal) and abs(budget.adjusted()) < 40 else str(budget).strip()
    if not re.fullmatch(r"\+?([0-9]{1,40}(\.[0-9]{0,18})?|\.[0-9]{1,18})([eE][-+]?[0-9]{1,2})?", text):
        raise InputError(f"The budget must be a number of 0 or more, such as 20 or 12.5, not '{text[:40]}'.")
    return Decimal(text)
