"""The moves of a dialogue."""

from dataclasses import dataclass
from enum import StrEnum

from whyplan.planning.ltlf.formula import Formula


class Agent(StrEnum):
    EXPLAINER = "explainer"
    EXPLAINEE = "explainee"

    @property
    def other(self) -> "Agent":
        return Agent.EXPLAINEE if self == Agent.EXPLAINER else Agent.EXPLAINER


class Locution(StrEnum):
    QUERY = "query"
    SUPPORT = "support"
    REFUTE = "refute"
    AGREE_TO_DISAGREE = "agree-to-disagree"


@dataclass(frozen=True)
class Move:
    agent: Agent
    locution: Locution
    premises: tuple[Formula, ...] = ()
    claim: Formula | None = None
    """What is queried, or what the premises prove."""
    target: Formula | None = None
    """What a refutation contradicts."""
    shortest: bool = True
    """False if the premises are minimal but a shorter argument was not ruled out."""

    @property
    def is_argument(self) -> bool:
        return self.locution in (Locution.SUPPORT, Locution.REFUTE)

    @property
    def statements(self) -> tuple[Formula, ...]:
        """What the move commits its speaker to: an argument's claim, then its premises."""
        return tuple(dict.fromkeys((self.claim, *self.premises))) if self.claim and self.is_argument else ()

    @property
    def restates(self) -> bool:
        """Whether the argument offers nothing but its claim."""
        return self.premises == (self.claim,)
