"""Iteration steps, the formal questions about them, and their answers."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Literal

from whyplan.planning.outcomes import GoalSet, Plan, Reason
from whyplan.planning.scenario import Goal


@dataclass(frozen=True)
class Step:
    goals: tuple[Goal, ...]
    """The reference goals, and the hard goals."""
    enforced: GoalSet
    status: Literal["solved", "unsolvable", "unknown"]
    plan: Plan | None = None
    satisfied: GoalSet = ()
    """The goals that the plan satisfies, enforced or not, hard ones included."""


class QuestionType(StrEnum):
    US_WHY = "US-why"
    US_HOW = "US-how"
    S_WHY_NOT = "S-why-not"
    S_WHAT_IF = "S-what-if"
    S_CAN = "S-can"
    S_HOW = "S-how"
    BUDGET = "BUDGET"
    """The smallest budget for the arguments; with none, for the enforced goals."""
    WHY_CLASH = "WHY-CLASH"
    """The part of the task that makes the arguments clash."""
    BEST = "BEST"
    """The solvable set of the highest utility that keeps the arguments."""
    FREE = "FREE"
    """What can be added to the satisfied goals at no loss."""
    WHY_ACTION = "WHY-ACTION"
    """The goals that need the plan's action at `Question.action`."""
    HARD_WHY = "HARD-why"
    """The conflicts among the hard goals."""


@dataclass(frozen=True)
class Question:
    type: QuestionType
    args: tuple[Goal, ...] = ()
    """They need not be among the step's goals."""
    action: int | None = None
    """A position in the step's plan, from 0."""


class Verdict(StrEnum):
    UNSOLVABLE = "unsolvable"
    """US-why, US-how, HARD-why: there is no plan. WHY-CLASH: the arguments do clash."""
    SOLVABLE = "solvable"
    """The same questions, where there is a plan after all. BUDGET: the present budget is enough."""
    POSSIBLE = "possible"
    """The arguments can be had without giving up a satisfied goal. BEST, FREE: `explanation` lists the sets."""
    CONFLICT = "conflict"
    """The arguments can be had only by giving up something."""
    IMPOSSIBLE = "impossible"
    """No plan satisfies the arguments, whatever is given up. BUDGET: under any budget. FREE: nothing can be added."""
    SATISFIED = "satisfied"
    """The plan satisfies the arguments already."""
    NO_PLAN = "no-plan"
    """The question is about a plan and the step has none, although the arguments alone can be had."""
    NEEDS_BUDGET = "needs-budget"
    NEEDED = "needed"
    """WHY-ACTION: `explanation` holds one set, the goals that are lost without the action."""
    UNNEEDED = "unneeded"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Answer:
    question: Question
    verdict: Verdict
    explanation: tuple[GoalSet, ...] = ()
    """The paper's E(Q), smallest set first."""
    complete: bool = True
    """If false, there may be more sets, and an empty list says nothing."""
    conflicts: tuple[GoalSet, ...] = ()
    corrections: tuple[GoalSet, ...] = ()
    """Both readings of the same facts, for follow-ups. Neither includes the arguments."""
    plan: Plan | None = None
    """A plan that shows a "yes", the first correction, the best set or the smallest budget."""
    keeps: GoalSet = ()
    """The goals among which the sets were sought. Those left by a correction, with the arguments, are solvable."""
    budget: Decimal | None = None
    utility: float | None = None
    reason: Reason | None = None
