"""The assistant that a participant works with: the study's model, prompts and clock, and an event for each act."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from datetime import timedelta
from time import perf_counter
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection

from whyplan.agents.llm import Call
from whyplan.errors import InputError
from whyplan.service.access.allowance import metered
from whyplan.service.assistant import Assistant
from whyplan.service.context import Context
from whyplan.service.dialogues.ledger import Dialogues, Round
from whyplan.service.dialogues.records import DialogueRecord, DialogueView
from whyplan.service.dialogues.views import exchange_of, view_of
from whyplan.service.goals import Goals
from whyplan.service.records import GoalRecord, StepRecord, TurnRecord
from whyplan.service.situations import Situation
from whyplan.service.steps import Steps
from whyplan.service.store.receipts import Once
from whyplan.service.store.tables import now
from whyplan.service.studies.freezing import frozen_llm, installed_release
from whyplan.service.studies.ledger import locked_participant, locked_study, save_study
from whyplan.service.studies.participation import Participation
from whyplan.service.turns import Turns

if TYPE_CHECKING:
    from whyplan.agents.goals.translation import Translation


class Observed(Assistant):
    """For the task that the participant has at this moment."""

    def __init__(self, session: Participation):
        vars(self).update(vars(session.actor))  # A view of that assistant, as `acting_as` makes one.
        self.session = copy(session)
        self._enter(self.context)

    def _enter(self, context: Context) -> None:
        super()._enter(context)
        session = self.session
        llm = frozen_llm(session.assistant.context.llm, session.study) if session.arm.kind == "llm" else None
        self.context = replace(self.context, llm=metered(llm, context.database, session.study.record.owner))
        self.steps, self.turns, self.goals, self.dialogues = _Steps(self), _Turns(self), _Goals(self), _Dialogues(self)

    def log_request(self, kind: str, **details: Any) -> None:
        """Refuses the request if the task is over."""
        with self.database.write() as connection, self.session.working(connection) as entry:
            entry.log(kind, self.session.task.id, **details)

    def log_reply(self, kind: str, calls: Sequence[Call], misfits: set[str], **details: Any) -> None:
        """Also after the time is up: the request was in time, and its tokens are spent."""
        session, asked = self.session, [call for call in calls if call.mode == "llm"]
        fallbacks: list[str] = [call.fault for call in asked if call.fault]
        if session.arm.kind == "llm" and self.context.llm is None:
            fallbacks.append("no-endpoint")
        if misfits:
            details["prompts_changed"] = True
        if session.study.frozen.release != installed_release():
            details["release"] = installed_release()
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
        session = self.assistant.session
        with session.working(connection) as entry:
            super().insert(connection, draft)
            # Goals that a participant has made up do not count, whatever points they gave them.
            given = session.study.frozen.tasks[session.task.id].goals
            met = [goal for goal in draft.goals if goal.id in draft.satisfied and goal.id in given and not goal.hard]
            facts = draft.model_dump(include={"status", "enforced", "satisfied"})
            entry.log("step", session.task.id, step=draft.id, utility=sum(goal.utility for goal in met), **facts)
            entry.set(ticks=None)


class _Turns(Turns):
    assistant: Observed

    def recent(self, step_id: str, limit: int = 50) -> tuple[TurnRecord, ...]:
        """A refresh must not show an answer ahead of its prose, unless the model can no longer deliver that."""
        turns, llm = super().recent(step_id, limit), self.context.llm
        if llm is None or self.assistant.session.arm.aids.instant_answer:
            return turns
        overdue = now() - timedelta(seconds=llm.timeout)
        return tuple(turn for turn in turns if not turn.prose_pending or turn.created < overdue)

    def _answer(
        self, situation: Situation, message: str, once: Once, on_answer: Callable[[TurnRecord], None] | None
    ) -> TurnRecord:
        observed, step, started = self.assistant, situation.record, perf_counter()
        observed.log_request("question", step=step.id, message=message)
        shown: list[float] = []

        def proven(turn: TurnRecord) -> None:
            if observed.session.arm.aids.instant_answer:
                shown.append(perf_counter())
            if on_answer:
                on_answer(turn)

        with observed.session.frozen_prompts() as prompts:
            try:
                turn = super()._answer(situation, message, once, proven)
            except Exception as stop:
                observed.log_reply("unanswered", (), prompts.misfits, step=step.id, cause=type(stop).__name__)
                raise
        observed.log_reply(
            "answer",
            turn.calls,
            prompts.misfits,
            step=step.id,
            seconds=min([*shown, perf_counter()]) - started,
            solvable=step.plan is not None,
            **step.model_dump(include={"enforced", "satisfied"}),
            **turn.model_dump(mode="json", include={"message", "type", "route", "args", "verdict", "text"}),
        )
        return turn


class _Goals(Goals):
    assistant: Observed

    def add(self, *arguments: Any, **options: Any) -> GoalRecord:
        goal = super().add(*arguments, **options)
        self.assistant.log_request("goal-added", goal=goal.id, formula=goal.formula)
        return goal

    def _translate(self, project_id: str, sentence: str) -> "Translation":
        self.assistant.log_request("goal-request", message=sentence)
        with self.assistant.session.frozen_prompts() as prompts:
            found = super()._translate(project_id, sentence)
        self.assistant.log_reply("goal-reading", found.calls, prompts.misfits, message=sentence, text=found.reading)
        return found


class _Dialogues(Dialogues):
    assistant: Observed

    def say(self, dialogue_id: str, message: str, *, key: str | None = None) -> DialogueView:
        with self.assistant.session.frozen_prompts():
            return super().say(dialogue_id, message, key=key)

    def play(self, record: DialogueRecord, message: str) -> Round:
        try:
            return super().play(record, message)
        except InputError as refusal:
            self.assistant.log_request("move-refused", message=message, text=str(refusal))
            raise

    def store(self, connection: Connection, record: DialogueRecord, length_before: int) -> None:
        session = self.assistant.session
        mine, *reply = view_of(record, exchange_of(record)).moves[length_before:]
        said = {"message": mine.said or mine.text, "said": mine.text, "text": " ".join(move.text for move in reply)}
        with session.working(connection) as entry:
            super().store(connection, record, length_before)
            entry.log("move", session.task.id, type=str(mine.locution), **said)
