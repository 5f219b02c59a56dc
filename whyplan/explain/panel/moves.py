"""What a panel talks about, the locutions, and which of them may reply to which (the paper's Table 4)."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from whyplan.planning.ltlf.formula import Formula, Proposition, propositions

MODERATOR = "moderator"


class Kind(StrEnum):
    OBSERVATION = "observation"
    VERDICT = "verdict"
    ADVICE = "advice"
    CONCERN = "concern"
    FACT = "fact"
    RULE = "rule"


class Say(StrEnum):
    """The 16 locutions, and the moderator's two rulings."""

    OBSERVATION = "observation"
    VERDICT = "verdict"
    ADVISE = "advise"
    CONCERN = "concern"
    ASSERT = "assert"
    WH_EXPLAIN = "wh-explain"
    WH_JUSTIFY = "wh-justify"
    WH_CLARIFY = "wh-clarify"
    EXPLAIN = "explain"
    JUSTIFY = "justify"
    CLARIFY = "clarify"
    AGREE = "agree"
    RETRACT = "retract"
    PROMPT = "prompt"
    END = "end"
    PASS = "pass"
    SKIP = "skip"
    CLOSE = "close"


@dataclass(frozen=True)
class Statement:
    id: str
    kind: Kind
    formula: Formula | None = None
    """None for a statement that was made in words alone."""
    text: str = ""
    goals: tuple[str, ...] = ()
    """In a panel over a plan: the goal that it proposes, the conflict that it states, or the goals that it gives up."""
    keeps: tuple[str, ...] = ()
    """The goals for whose sake a correction gives up the others."""

    @property
    def is_goal(self) -> bool:
        return self.goals == (self.id,)

    @property
    def is_correction(self) -> bool:
        return self.kind == Kind.ADVICE and bool(self.goals) and not self.is_goal

    @cached_property
    def atoms(self) -> tuple[Proposition, ...]:
        return tuple(dict.fromkeys(propositions(self.formula))) if self.formula else ()


@dataclass(frozen=True)
class Participant:
    name: str
    knows: tuple[str, ...] = ()
    wants: tuple[str, ...] = ()
    """In a panel over a plan, the goals that they stand for."""

    @property
    def own(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.wants + self.knows))


@dataclass(frozen=True)
class Panel:
    participants: tuple[Participant, ...]
    statements: Mapping[str, Statement]


@dataclass(frozen=True)
class Move:
    id: int
    by: str
    say: Say
    about: tuple[str, ...] = ()
    to: int | None = None
    """The move that this one replies to, or prompts a reply to."""
    new: tuple[Statement, ...] = ()
    """The statements that this move brings into the game."""
    words: str = ""
    """The speaker's own remark, which the protocol does not read."""
    whose: str | None = None
    """The participant whose turn the moderator skips."""


TOPICS = frozenset({Kind.VERDICT, Kind.ADVICE, Kind.CONCERN})
"""The paper's O: what a panel decides on."""
_CASE = TOPICS | {Kind.OBSERVATION}
_RULES = frozenset({Kind.RULE})
_ALL = frozenset(Kind)

INFORMS = {
    Say.OBSERVATION: Kind.OBSERVATION,
    Say.VERDICT: Kind.VERDICT,
    Say.ADVISE: Kind.ADVICE,
    Say.CONCERN: Kind.CONCERN,
    Say.ASSERT: Kind.RULE,
}
"""L1, with the kind of statement that each carries. These may also start a thread."""
OPENING = (Say.OBSERVATION, Say.VERDICT, Say.ADVISE, Say.CONCERN)
REQUESTS = (Say.WH_JUSTIFY, Say.WH_EXPLAIN, Say.WH_CLARIFY)
ANSWERS = (Say.JUSTIFY, Say.EXPLAIN, Say.CLARIFY)
MANAGEMENT = (Say.PROMPT, Say.END, Say.PASS)
RULINGS = (Say.SKIP, Say.CLOSE)


class Scope(Enum):
    """Where the content of a reply comes from."""

    PART = auto()
    """Some or all of the move replied to."""
    RELATED = auto()
    """That move's statements, or earlier ones that share an atom with them."""
    OTHER = auto()
    """Anything that adds to that move."""
    ANY = auto()


class Reply(NamedTuple):
    scope: Scope
    kinds: frozenset[Kind] = _ALL


_PART = Reply(Scope.PART)
_OBJECTION = Reply(Scope.OTHER, _RULES)
_CLARIFICATION = _RULES | {Kind.OBSERVATION}

REPLIES: Mapping[Say, Mapping[Say, Reply]] = {
    Say.OBSERVATION: {
        Say.AGREE: _PART,
        Say.OBSERVATION: Reply(Scope.OTHER, frozenset({Kind.OBSERVATION})),
        Say.ASSERT: _OBJECTION,
        Say.WH_CLARIFY: _PART,
    },
    Say.VERDICT: {
        Say.AGREE: _PART,
        Say.WH_JUSTIFY: _PART,
        Say.WH_EXPLAIN: _PART,
        Say.VERDICT: Reply(Scope.ANY, frozenset({Kind.VERDICT})),
    },
    Say.ADVISE: {
        Say.AGREE: _PART,
        Say.WH_JUSTIFY: _PART,
        Say.WH_EXPLAIN: _PART,
        Say.WH_CLARIFY: Reply(Scope.RELATED),
        Say.ADVISE: Reply(Scope.ANY, frozenset({Kind.ADVICE})),
    },
    Say.CONCERN: {
        Say.AGREE: _PART,
        Say.WH_JUSTIFY: _PART,
        Say.WH_EXPLAIN: _PART,
        Say.WH_CLARIFY: Reply(Scope.RELATED),
    },
    Say.ASSERT: {Say.AGREE: _PART, Say.ASSERT: _OBJECTION},
    Say.WH_EXPLAIN: {Say.EXPLAIN: Reply(Scope.ANY)},
    # A justification needs a rule, and may carry the facts that the rule rests on.
    Say.WH_JUSTIFY: {Say.JUSTIFY: Reply(Scope.ANY), Say.RETRACT: _PART},
    Say.WH_CLARIFY: {Say.CLARIFY: Reply(Scope.ANY, _CLARIFICATION)},
    Say.EXPLAIN: {
        Say.AGREE: _PART,
        Say.ASSERT: _OBJECTION,
        Say.WH_CLARIFY: Reply(Scope.RELATED, _CASE),
        Say.EXPLAIN: Reply(Scope.OTHER),
    },
    Say.JUSTIFY: {
        Say.AGREE: _PART,
        Say.ASSERT: _OBJECTION,
        Say.WH_EXPLAIN: Reply(Scope.RELATED, _CASE),
        Say.WH_CLARIFY: Reply(Scope.RELATED, _CASE),
        Say.JUSTIFY: Reply(Scope.OTHER),
    },
    Say.CLARIFY: {
        Say.AGREE: _PART,
        Say.ASSERT: _OBJECTION,
        Say.WH_EXPLAIN: Reply(Scope.RELATED),
        Say.WH_JUSTIFY: Reply(Scope.RELATED, _RULES),
        Say.CLARIFY: Reply(Scope.OTHER, _CLARIFICATION),
    },
}
"""A reply to a `prompt` is a reply to the prompted move. `agree`, `retract` and `pass` take none."""
