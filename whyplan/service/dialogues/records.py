"""What the dialogue service takes, stores and gives."""

from typing import Literal

from pydantic import Field

from whyplan.agents.conversation import Suggestion
from whyplan.agents.llm import Call
from whyplan.explain.reconcile.moves import Agent, Locution, Move
from whyplan.planning.ltlf.parser import parse
from whyplan.service.records import Record, Stored


class DialogueSetup(Record):
    explainer: str
    """A knowledge base's text: one formula a line, or DIMACS."""
    query: str
    presumed: str | None = None
    """What the person is likely to believe. It gives ready-made objections and the single-shot explanation."""
    title: str = ""
    story: str = ""


class MoveRecord(Record):
    agent: Agent
    locution: Locution
    premises: tuple[str, ...] = ()
    claim: str | None = None
    target: str | None = None
    shortest: bool = True
    words: str | None = None
    """What the person typed, if not formal notation; or a language model's checked phrasing of the explainer's move."""
    calls: tuple[Call, ...] = ()

    @classmethod
    def of(cls, move: Move) -> "MoveRecord":
        return cls(
            agent=move.agent,
            locution=move.locution,
            premises=tuple(map(str, move.premises)),
            claim=str(move.claim) if move.claim else None,
            target=str(move.target) if move.target else None,
            shortest=move.shortest,
        )

    def parsed(self) -> Move:
        claim, target = (parse(text) if text else None for text in (self.claim, self.target))
        return Move(self.agent, self.locution, tuple(map(parse, self.premises)), claim, target, self.shortest)


class DialogueRecord(Stored):
    """The stored form, which is also the exported file."""

    format: Literal["whyplan-dialogue"] = "whyplan-dialogue"
    version: Literal[1] = 1
    owner: str | None = None
    project_id: str | None = None
    step_id: str | None = None
    setup: DialogueSetup
    moves: tuple[MoveRecord, ...] = ()
    sentences: dict[str, str] = Field(default_factory=dict)
    """The person's own reasons, by the atoms that stand for them."""
    stated: dict[str, str] = Field(default_factory=dict)
    """For each of the task's amounts that the person disputes, the override that they stated."""


class DialogueSummary(Stored):
    title: str
    step_id: str | None
    length: int
    ended: bool


class Statement(Record):
    formula: str
    text: str
    number: int | None = None
    """By which a person can name it, if the explainer has said it."""


class MoveView(Record):
    number: int
    agent: Agent
    locution: Locution
    premises: tuple[Statement, ...]
    claim: Statement | None
    target: Statement | None
    answers: int | None
    """The number of the move that it questions, supports or attacks."""
    shortest: bool
    text: str
    said: str | None = None
    """The person's own words."""


class LegalMove(Suggestion):
    locution: Locution
    target: Statement | None
    has_reasons: bool


class DisputedFact(Record):
    statement: Statement
    """What the task says."""
    override: str | None
    """The change to the task that would make the person right, if it is known."""


class DialogueView(DialogueSummary):
    story: str
    project_id: str | None
    moves: tuple[MoveView, ...]
    legal: tuple[LegalMove, ...]
    accepted: tuple[Statement, ...]
    """The explainer's statements against which no objection stands."""
    disputed: tuple[Statement, ...]
    given_up: tuple[Statement, ...]
    """The person's own premises that the explainer has refuted with reasons that they do not dispute."""
    disputed_facts: tuple[DisputedFact, ...]
    notices: tuple[str, ...]


class SingleShot(Record):
    """The baseline: one explanation, made for what the person is presumed to believe."""

    claim: Statement
    added: tuple[Statement, ...]
    retracted: tuple[Statement, ...]
