"""What both classifiers are given, and what they return."""

from dataclasses import dataclass
from enum import StrEnum

from whyplan.explain.conflicts.questions import QuestionType
from whyplan.planning.outcomes import GoalSet


class Intent(StrEnum):
    """The messages that are no formal question."""

    DIRECT = "DIRECT"
    """Help, small talk, a look at the step, or something that whyplan cannot do."""
    FOLLOW_UP = "FOLLOW-UP"
    """The last answer again: shorter, longer, filtered or ranked."""
    ENFORCE = "ENFORCE"
    DROP = "DROP"
    UNDO = "UNDO"
    OBJECTION = "OBJECTION"
    """The user disputes an answer."""
    WORLD = "WORLD"
    """A what-if about the budget or the initial state, not about a goal."""


MessageType = QuestionType | Intent

MESSAGE_TYPES: dict[str, MessageType] = {kind.value: kind for kinds in (QuestionType, Intent) for kind in kinds}

NEEDS_GOALS: frozenset[MessageType] = frozenset(
    [
        QuestionType.S_WHY_NOT,
        QuestionType.S_WHAT_IF,
        QuestionType.S_CAN,
        QuestionType.S_HOW,
        Intent.ENFORCE,
        Intent.DROP,
    ]
)
ABOUT_GOALS = NEEDS_GOALS | {QuestionType.BUDGET, QuestionType.WHY_CLASH, QuestionType.BEST}
"""The types that can have goals as arguments."""


@dataclass(frozen=True)
class PastTurn:
    user: str
    type: MessageType
    args: GoalSet = ()
    assistant: str = ""
    sets: tuple[GoalSet, ...] = ()
    """The goal sets of the answer, in the order shown."""


@dataclass(frozen=True)
class Situation:
    goals: dict[str, str]
    """Each known goal's sentence, by id."""
    solvable: bool
    enforced: GoalSet = ()
    satisfied: GoalSet = ()
    history: tuple[PastTurn, ...] = ()
    """This step's turns, oldest first."""
    plan: tuple[str, ...] = ()
    """The plan's actions in words."""

    @property
    def last_question(self) -> MessageType | None:
        """The type of the last turn that asked something new. DIRECT if no turn did, None if there is no turn."""
        asked = [turn.type for turn in self.history if turn.type not in (Intent.DIRECT, Intent.FOLLOW_UP)]
        return asked[-1] if asked else Intent.DIRECT if self.history else None


@dataclass(frozen=True)
class Reading:
    type: MessageType
    args: GoalSet = ()
    """Known goals. For WHY-CLASH, the members of the conflict meant."""
    new_goals: tuple[str, ...] = ()
    """The user's words for each goal that is not known yet, for the goal translator."""
    action: int | None = None
    """WHY-ACTION: a position in the plan, from 0."""


@dataclass(frozen=True)
class Classification:
    reading: Reading
    alternatives: tuple[Reading, ...] = ()
    """Other likely readings, best first. Empty when the classifier is sure."""
