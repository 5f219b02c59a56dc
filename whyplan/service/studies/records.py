"""What a study stores. A new field needs a default."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic import Field

from whyplan.agents.llm import Agent
from whyplan.service.records import Record, Stored
from whyplan.service.studies.design import Design, Ending
from whyplan.service.studies.setups import Setup

Purpose = Literal["real", "preview", "simulated"]
Status = Literal["active", "completed", "screened-out", "dropped", "withdrawn", "excluded"]
PROLIFIC_PARAMETERS = ("PROLIFIC_PID", "STUDY_ID", "SESSION_ID")
# {NAME}, or {{%NAME%}} as Prolific writes it.
_PLACEHOLDER = re.compile(rf"\{{+%?({'|'.join(PROLIFIC_PARAMETERS)})%?\}}+")
PROLIFIC_ID_LENGTH = 24
"""A shorter id is made up for a test, and may well be part of a word."""


class TaskFacts(Record):
    best_utility: float | None
    """None if the analysis reached a limit."""
    goals: dict[str, str]
    """Each goal's sentence."""


class Frozen(Record):
    """What was fixed when the study opened, beside its setup and the copy of the prompts."""

    time: datetime
    release: str
    models: dict[Agent, str]
    prompts: str
    """Their digest."""
    tasks: dict[str, TaskFacts]


class StudyRecord(Stored):
    title: str
    owner: str | None = None
    purpose: Purpose = "real"
    """A preview or a rehearsal is a study of its own, so its data cannot mix with the real one's."""
    status: Literal["draft", "open", "paused", "closed"] = "draft"
    invitation: str | None = None
    """The token in the participants' link. A rehearsal has none."""
    setup_key: str
    frozen: Frozen | None = None
    cap: float | None = None
    """The design's spending cap, unless the researcher has set another since."""
    input_tokens: int = 0
    output_tokens: int = 0
    failures: int = 0
    """How many of the latest answers in a row fell back from the model."""
    notes: tuple[str, ...] = ()
    """What a rehearsal found."""
    misfits: tuple[str, ...] = ()
    """The prompt files whose frozen copy did not fit a later release, so that the installed one stood in."""
    accepted_prompts: str | None = None
    """The digest of the installed prompts, once the researcher has let them stand in."""

    @property
    def state(self) -> str:
        return self.status if self.purpose == "real" else self.purpose


class ParticipantRecord(Stored):
    """Its id is also the user that owns the participant's projects and dialogues."""

    study_id: str
    pseudonym: str
    arm: str
    place: int | None
    """In the seeded sequence of arms; None once it is free for someone else."""
    status: Status = "active"
    reason: str = ""
    prolific: dict[str, str] = Field(default_factory=dict)
    stage: int = 0
    workspace: str | None = None
    """The running task's project or dialogue."""
    deadline: datetime | None = None
    ticks: tuple[str, tuple[str, ...]] | None = None
    """A step, and the goals ticked on it but not yet planned for."""
    answers: dict[str, str] = Field(default_factory=dict)
    events: int = 0
    seen: datetime

    def is_idle(self, design: Design, at: datetime) -> bool:
        return self.status == "active" and at - self.seen > timedelta(minutes=design.idle_minutes)

    def status_at(self, design: Design, at: datetime) -> Status:
        """Someone idle counts as a drop-out, although they can come back until their place is refilled."""
        return "dropped" if self.is_idle(design, at) else self.status

    @property
    def is_done(self) -> bool:
        """Someone whom the researcher leaves out of the analysis has still done the work."""
        return self.status in ("completed", "excluded")

    def ending(self, design: Design) -> Ending | None:
        """The code that the participant has earned, and the address with their ids filled in."""
        ending = design.completion if self.is_done else design.screen_out if self.status == "screened-out" else None
        if ending is None or ending.redirect is None:
            return ending
        address = _PLACEHOLDER.sub(lambda name: self.prolific.get(name[1], ""), ending.redirect)
        return ending.model_copy(update={"redirect": address})

    def without_ids(self, text: str) -> str:
        for name in self.prolific.values():
            if len(name) >= PROLIFIC_ID_LENGTH and name in text.lower():
                text = re.sub(re.escape(name), self.pseudonym, text, flags=re.IGNORECASE)
        return text


class Event(Record):
    number: int
    """Counts a participant's events from 1, with no gap."""
    time: datetime
    kind: str
    task: str | None = None
    details: dict[str, Any] = Field(default_factory=dict)


@dataclass(frozen=True)
class Study:
    record: StudyRecord
    setup: Setup
    prompts: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The frozen copy, by file name. A draft has none."""

    @property
    def frozen(self) -> Frozen:
        assert self.record.frozen, "only a study that has opened has participants"
        return self.record.frozen

    @property
    def design(self) -> Design:
        return self.setup.design

    @property
    def spent(self) -> float:
        return self.design.spending.cost(self.record.input_tokens, self.record.output_tokens)


@dataclass(frozen=True)
class StudyData:
    """All that a study has gathered."""

    study: Study
    participants: tuple[ParticipantRecord, ...]
    events: dict[str, list[Event]]
    """By pseudonym."""
    time: datetime
