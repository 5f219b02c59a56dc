"""The assistant that a participant works with: the study's model, its clock, and an event for all that happens."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from time import perf_counter
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection

from whyplan.agents.conversation import MAX_MESSAGE_LENGTH
from whyplan.agents.llm import Call, Llm
from whyplan.service.access.allowance import metered
from whyplan.service.assistant import Assistant
from whyplan.service.context import Context
from whyplan.service.goals import Goals
from whyplan.service.limits import MAX_SENTENCE, check_text
from whyplan.service.records import StepRecord, TurnRecord
from whyplan.service.steps import Steps
from whyplan.service.studies.freezing import prompts_digest
from whyplan.service.studies.ledger import locked_participant, locked_study, save_study
from whyplan.service.studies.participation import Participation
from whyplan.service.studies.records import Study
from whyplan.service.turns import Turns

if TYPE_CHECKING:
    from whyplan.agents.goals.translation import Translation


def frozen_llm(llm: Llm | None, study: Study) -> Llm | None:
    """The settings give the endpoint and its key, and the study gives the models."""
    return replace(llm, models=study.record.frozen.models) if llm and study.record.frozen else None


class Observed(Assistant):
    """For the task that the participant has at this moment."""

    def __init__(self, participation: Participation):
        vars(self).update(vars(participation.actor))
        self.participation = copy(participation)
        self._enter(self.context)

    def _enter(self, context: Context) -> None:
        super()._enter(context)
        session = self.participation
        llm = frozen_llm(session.assistant.context.llm, session.study) if session.arm.kind == "llm" else None
        self.context = replace(self.context, llm=metered(llm, context.database, session.study.record.owner))
        self.steps, self.turns, self.goals = _Steps(self), _Turns(self), _Goals(self)

    def log_request(self, kind: str, **details: Any) -> None:
        session = self.participation
        with self.database.write() as connection, session.working(connection) as entry:
            entry.log(kind, session.task.id, **details)

    def log_reply(self, kind: str, calls: Sequence[Call], **details: Any) -> None:
        """Also after the time is up: the request was in time, and its tokens are spent."""
        session, asked = self.participation, [call for call in calls if call.mode == "llm"]
        fallbacks: list[str] = [call.fault for call in asked if call.fault]
        if session.arm.kind == "llm" and self.context.llm is None:
            fallbacks.append("no-endpoint")
        if session.study.record.frozen and session.study.record.frozen.prompts != prompts_digest():
            details["prompts_changed"] = True
        taken, given = sum(call.input_tokens for call in asked), sum(call.output_tokens for call in asked)
        with self.database.write() as connection:
            if asked:
                study = locked_study(connection, session.record.study_id)
                tokens = {"input_tokens": study.input_tokens + taken, "output_tokens": study.output_tokens + given}
                save_study(connection, study, failures=study.failures + 1 if fallbacks else 0, **tokens)
            with locked_participant(connection, session.record.id) as entry:
                if entry.record.status != "withdrawn":
                    costs = {"fallbacks": fallbacks, "input_tokens": taken, "output_tokens": given}
                    entry.log(kind, session.task.id, **details, **costs)


class _Steps(Steps):
    assistant: Observed

    def insert(self, connection: Connection, draft: StepRecord) -> None:
        session = self.assistant.participation
        with session.working(connection) as entry:
            super().insert(connection, draft)
            # Goals that a participant has made up do not count, whatever points they gave them.
            given = session.study.record.frozen.tasks[session.task.id].goals if session.study.record.frozen else {}
            met = [goal for goal in draft.goals if goal.id in draft.satisfied and goal.id in given and not goal.hard]
            facts = draft.model_dump(include={"status", "enforced", "satisfied"})
            entry.log("step", session.task.id, step=draft.id, utility=sum(goal.utility for goal in met), **facts)
            entry.set(ticks=None)


class _Turns(Turns):
    assistant: Observed

    def send(
        self,
        step_id: str,
        message: str,
        on_answer: Callable[[TurnRecord], None] | None = None,
        *,
        key: str | None = None,
    ) -> TurnRecord:
        started, step = perf_counter(), self.assistant.steps.get(step_id)
        check_text(message, "message", MAX_MESSAGE_LENGTH)
        self.assistant.log_request("question", step=step_id, message=message)
        shown: list[float] = []

        def proven(turn: TurnRecord) -> None:
            if self.assistant.participation.arm.aids.instant_answer:
                shown.append(perf_counter())
            if on_answer:
                on_answer(turn)

        turn = super().send(step_id, message, proven, key=key)
        self.assistant.log_reply(
            "answer",
            turn.calls,
            step=step_id,
            seconds=min([*shown, perf_counter()]) - started,
            solvable=step.plan is not None,
            **step.model_dump(include={"enforced", "satisfied"}),
            **turn.model_dump(mode="json", include={"message", "type", "route", "args", "verdict", "text"}),
        )
        return turn


class _Goals(Goals):
    assistant: Observed

    def propose(self, project_id: str, sentence: str) -> "Translation":
        check_text(sentence, "sentence", MAX_SENTENCE)
        self.assistant.log_request("goal-request", message=sentence)
        translation = super().propose(project_id, sentence)
        self.assistant.log_reply("goal-reading", translation.calls, message=sentence, text=translation.reading)
        return translation
