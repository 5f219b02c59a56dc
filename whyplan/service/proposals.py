"""Sentences read as a goal or a what-if, in plain data that a job can store. Nothing in the project changes."""

from whyplan.service.part import Part
from whyplan.service.records import Record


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


class WhatIfProposal(Record):
    overrides: tuple[str, ...] | None
    """Null if the sentence was refused."""
    reading: str
    refusal: str
    notices: tuple[str, ...] = ()


class Proposals(Part):
    def goal(self, project_id: str, sentence: str) -> GoalProposal:
        found = self.assistant.goals.propose(project_id, sentence)
        return GoalProposal(
            formula=None if found.formula is None else str(found.formula),
            reading=found.reading,
            refusal=found.refusal,
            alternatives=tuple(Candidate(formula=str(c.formula), reading=c.reading) for c in found.alternatives),
            notices=tuple(dict.fromkeys(call.notice for call in found.calls if call.notice)),
        )

    def what_if(self, step_id: str, sentence: str) -> WhatIfProposal:
        found = self.assistant.steps.propose(step_id, sentence)
        overrides = None if found.changes is None else tuple(found.changes.lines())
        notices = tuple(dict.fromkeys(call.notice for call in found.calls if call.notice))
        return WhatIfProposal(overrides=overrides, reading=found.reading, refusal=found.refusal, notices=notices)
