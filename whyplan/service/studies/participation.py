"""One participant's session. The secret is its only credential, and all of its state is in the database."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from sqlalchemy import Connection, delete, select

from whyplan.errors import InputError
from whyplan.prompts import loader
from whyplan.service.assistant import Assistant
from whyplan.service.errors import NotFound
from whyplan.service.limits import check_text
from whyplan.service.projects import delete_work
from whyplan.service.store.study_tables import events, participants, studies
from whyplan.service.store.tables import now
from whyplan.service.studies.design import Ending, Stage, Task
from whyplan.service.studies.ledger import BAD_LINK, Entry, find_study, locked_participant, locked_study, save_study
from whyplan.service.studies.records import ParticipantRecord

MAX_ANSWER = 5000


class TaskOver(InputError):
    """The time is up, or the task was finished in another tab."""


class Participation:
    """It acts on the stage that it last read, so a click in an outdated tab changes nothing."""

    def __init__(self, assistant: Assistant, secret: str):
        self.assistant, self.secret, self.database = assistant, secret, assistant.database
        with self.database.read() as connection:
            query = select(participants.c.body).where(participants.c.secret == secret)
            body = connection.scalar(query) if secret.isprintable() else None
        record = body and ParticipantRecord.model_validate_json(body)
        if not record or not (study := find_study(self.database, studies.c.id == record.study_id)):
            raise NotFound(BAD_LINK)
        self.record: ParticipantRecord = record
        self.study, self.design, self.arm = study, study.design, study.design.arm(record.arm)
        if self.seconds_left == 0:
            self.proceed()

    @property
    def stage(self) -> Stage | None:
        """None once the session has ended."""
        return self.design.stages[self.record.stage] if self.record.status == "active" else None

    @property
    def task(self) -> Task:
        assert self.stage and self.stage.task
        return self.stage.task

    @property
    def seconds_left(self) -> float | None:
        deadline = self.record.deadline if self.record.status == "active" else None
        return None if deadline is None else max(0, (deadline - now()).total_seconds())

    @property
    def ending(self) -> Ending | None:
        return self.record.ending(self.design)

    @property
    def actor(self) -> Assistant:
        """It sees this participant's projects and dialogues alone, and has no language model."""
        return self.assistant.with_llm(None).acting_as(self.record.id)

    def proceed(self) -> None:
        """Leaves the stage: starts the task after its briefing, ends a task, or hands in answers."""
        if (stage := self.stage) is None:
            return
        workspace, start = self._prepare(self.task) if stage.kind == "briefing" else (None, {})
        with self._entry() as entry:
            if self._is_current(entry.record):
                self._leave(entry, stage, workspace, start)
            elif entry.record.status == "withdrawn":
                delete_work(entry.connection, [self.record.id])
        self.record = entry.record

    def answer(self, question_id: str, value: str) -> None:
        """Keeps an answer, which can be changed until the page is handed in."""
        questions = {question.id: question for question in self.design.questions}
        if question_id not in questions:
            raise NotFound.of("question", question_id)
        check_text(value, "answer", MAX_ANSWER)
        if (choices := questions[question_id].choices) and value not in choices:
            raise InputError(f"'{value[:80]}' is not one of the options.")
        if not self.stage or questions[question_id] not in self.stage.questions:
            return
        with self._entry() as entry:
            if self._is_current(entry.record) and entry.record.answers.get(question_id, "") != value:
                entry.check_room()
                entry.set(answers=entry.record.answers | {question_id: value})
                entry.log("response", question=question_id, value=value)
        if self._is_current(entry.record):
            self.record = entry.record

    def note(self, kind: str, details: dict[str, Any]) -> None:
        """Logs what only the page knows of, such as a tick or a visit."""
        with self._entry() as entry:
            if self._is_current(entry.record) and self.stage:
                entry.check_room()
                entry.log(kind, self.stage.task_id, **details)
                if kind in ("tick", "view"):
                    entry.set(ticks=(details["step"], tuple(details["ticked"])) if kind == "tick" else None)
        if self._is_current(entry.record):
            self.record = entry.record

    @contextmanager
    def frozen_prompts(self) -> Iterator[loader.Copy]:
        """Meanwhile all prompts and wordings are those that the study opened with. It notes any that do not fit."""
        with loader.using(self.study.prompts) as prompts:
            try:
                yield prompts
            finally:
                if prompts.misfits.difference(self.study.record.misfits):
                    with self.database.write() as connection:
                        study = locked_study(connection, self.record.study_id)
                        save_study(connection, study, misfits=tuple(sorted(prompts.misfits.union(study.misfits))))

    @contextmanager
    def working(self, connection: Connection) -> Iterator[Entry]:
        """For a write that counts only while the task runs. The server's clock decides."""
        with locked_participant(connection, self.record.id) as entry:
            record = entry.record
            if not self._is_current(record) or not record.workspace or (record.deadline and now() >= record.deadline):
                raise TaskOver("This task is over.")
            entry.check_room()
            yield entry

    def withdraw(self) -> None:
        """Deletes all but the pseudonym, the arm and the fact of withdrawing, and frees the place."""
        with self._entry() as entry:
            delete_work(entry.connection, [self.record.id])
            entry.connection.execute(delete(events).where(events.c.participant_id == self.record.id))
            kept = entry.record.model_dump(include={"id", "created", "study_id", "pseudonym", "arm"})
            entry.record = ParticipantRecord(**kept, place=None, status="withdrawn", seen=now())
        self.record = entry.record
        self.database.scrub()

    @contextmanager
    def _entry(self) -> Iterator[Entry]:
        with self.database.write() as connection, locked_participant(connection, self.record.id) as entry:
            yield entry

    def _is_current(self, stored: ParticipantRecord) -> bool:
        return stored.status == "active" and stored.stage == self.record.stage

    def _prepare(self, task: Task) -> tuple[str, dict[str, Any]]:
        """Before the clock starts. The keys give two tabs the same workspace."""
        actor, setup = self.actor, self.study.setup
        if self.design.argues:
            return actor.dialogues.create(setup.arguments[task.id], key=task.id).id, {}
        project = actor.projects.create(setup.sources[task.id], task.id, key=task.id)
        actor.projects.update(project.id, switches=self.arm.switches)
        step = actor.steps.create(project.id, key=f"first step of {project.id}")
        return project.id, {"step": step.id, "utility": step.utility}

    def _leave(self, entry: Entry, stage: Stage, workspace: str | None, start: dict[str, Any]) -> None:
        task, deadline, time = stage.task, entry.record.deadline, now()
        entry.set(stage=entry.record.stage + 1, workspace=workspace, deadline=None, ticks=None)
        if stage.kind == "instructions":
            entry.log("instructions-read")
        elif stage.kind == "questions":
            self._hand_in(entry, stage)
        elif task and stage.kind == "briefing":
            entry.set(deadline=time + timedelta(minutes=task.minutes) if task.minutes else None)
            entry.log("task-start", task.id, time, **start)
        elif task:
            ended = min(time, deadline or time)
            entry.log("task-end", task.id, ended, timed_out=ended == deadline)
        if entry.record.status == "active" and entry.record.stage == len(self.design.stages):
            entry.set(status="completed")
            entry.log("completed")

    def _hand_in(self, entry: Entry, stage: Stage) -> None:
        answers = entry.record.answers
        for number, question in enumerate(stage.questions, 1):
            if not question.optional and not answers.get(question.id, "").strip():
                raise InputError(f"Please answer question {number}: {question.text}")
        entry.log("handed-in", stage.task_id, questions=[question.id for question in stage.questions])
        failed = [q.id for q in self.design.questions if q.attention and answers.get(q.id, q.answer) != q.answer]
        if len(failed) > self.design.attention_failures_allowed:
            entry.set(status="screened-out", place=None, reason=f"failed attention checks: {', '.join(failed)}")
            entry.log("screened-out", failed=failed)
