"""Replies that differ from the assistant's records: long lists are paged or cut."""

from collections.abc import Sequence
from typing import Self, TypeVar

from whyplan.agents.goals.standing import Standing
from whyplan.service.dialogues.records import DialogueView, SingleShot
from whyplan.service.jobs.records import JobRecord
from whyplan.service.panels.records import PanelRecord
from whyplan.service.proposals import GoalProposal, WhatIfProposal
from whyplan.service.records import (
    Comparison,
    Conflicts,
    GoalRecord,
    ModelRecord,
    Page,
    PlanCheck,
    PlanLine,
    ProjectRecord,
    StepRecord,
    TurnRecord,
)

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
        | SingleShot
        | PanelRecord
        | PlanCheck
        | GoalProposal
        | WhatIfProposal
        | Standing
        | list[PlanLine]
        | str
        | None
    ) = None
    """What the request would have answered, once the job is done."""
