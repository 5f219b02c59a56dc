"""Replies that differ from the assistant's records: long lists are paged or cut, and formulas are text."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self, TypeVar

from whyplan.service.dialogues.records import DialogueView
from whyplan.service.jobs.records import JobRecord
from whyplan.service.records import (
    Comparison,
    Conflicts,
    GoalRecord,
    ModelRecord,
    Page,
    PlanLine,
    ProjectRecord,
    Record,
    StepRecord,
    TurnRecord,
)

if TYPE_CHECKING:
    from whyplan.agents.goals.translation import Translation
    from whyplan.agents.goals.what_if import WhatIf

T = TypeVar("T")


def page_of(items: Sequence[T], after: int | None, limit: int) -> Page[T]:
    end = (after or 0) + limit
    return Page.model_construct(items=tuple(items[after:end]), next=end if end < len(items) else None)


class Turn(TurnRecord):
    explanation_count: int
    """How many sets the whole explanation has."""

    @classmethod
    def of(cls, turn: TurnRecord, sets: int | None) -> Self:
        cut = turn.model_copy(update={"explanation": turn.explanation[:sets]})
        return cls.model_construct(**vars(cut), explanation_count=len(turn.explanation))


class Step(StepRecord):
    turns: tuple[Turn, ...]
    """The latest, oldest first."""
    turn_count: int


class ConflictPage(Conflicts):
    """The same stretch of both lists. While the status is partial, the lists grow and pages may shift."""

    conflict_count: int
    correction_count: int
    next: int | None

    @classmethod
    def of(cls, found: Conflicts, after: int | None, limit: int) -> Self:
        conflicts, corrections = page_of(found.conflicts, after, limit), page_of(found.corrections, after, limit)
        return cls(
            **vars(found.model_copy(update={"conflicts": conflicts.items, "corrections": corrections.items})),
            conflict_count=len(found.conflicts),
            correction_count=len(found.corrections),
            next=conflicts.next or corrections.next,
        )


class Job(JobRecord):
    result: (
        ProjectRecord
        | GoalRecord
        | StepRecord
        | TurnRecord
        | ModelRecord
        | Comparison
        | DialogueView
        | list[PlanLine]
        | str
        | None
    ) = None
    """What the request would have answered, once the job is done."""


class Candidate(Record):
    formula: str
    reading: str


class GoalProposal(Record):
    formula: str | None
    """Null if the sentence was refused."""
    reading: str
    refusal: str
    alternatives: tuple[Candidate, ...]
    notices: tuple[str, ...]

    @classmethod
    def of(cls, found: "Translation") -> Self:
        return cls(
            formula=None if found.formula is None else str(found.formula),
            reading=found.reading,
            refusal=found.refusal,
            alternatives=tuple(Candidate(formula=str(c.formula), reading=c.reading) for c in found.alternatives),
            notices=tuple(dict.fromkeys(call.notice for call in found.calls if call.notice)),
        )


class WhatIfProposal(Record):
    overrides: tuple[str, ...] | None
    """Null if the sentence was refused."""
    reading: str
    refusal: str

    @classmethod
    def of(cls, found: "WhatIf") -> Self:
        overrides = None if found.changes is None else tuple(found.changes.lines())
        return cls(overrides=overrides, reading=found.reading, refusal=found.refusal)
