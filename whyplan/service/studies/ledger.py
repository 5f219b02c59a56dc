"""Studies and participants as rows. A change to a participant is stored in one transaction with its event."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, insert, select, update

from whyplan.service.errors import NotFound
from whyplan.service.limits import check_count
from whyplan.service.store.database import Database
from whyplan.service.store.study_tables import events, participants, studies
from whyplan.service.store.tables import now
from whyplan.service.studies.records import Event, ParticipantRecord, Study, StudyRecord
from whyplan.service.studies.setups import Setup
from whyplan.service.workbench import kept

MAX_EVENTS = 50_000
BAD_LINK = "This link does not lead to a study. Check that you have all of it."


def find_study(database: Database, which: ColumnElement[bool]) -> Study | None:
    with database.read() as connection:
        body = connection.scalar(select(studies.c.body).where(which))
    if body is None:
        return None
    record = StudyRecord.model_validate_json(body)
    return Study(record, *_texts(database, record.id, (record.setup_key, record.frozen is None)))


def locked_study(connection: Connection, study_id: str) -> StudyRecord:
    query = select(studies.c.body).where(studies.c.id == study_id).with_for_update(key_share=True)
    if (body := connection.scalar(query)) is None:
        raise NotFound.of("study", study_id)
    return StudyRecord.model_validate_json(body)


def save_study(connection: Connection, record: StudyRecord, **changes: Any) -> None:
    body = record.model_copy(update=changes).model_dump_json()
    connection.execute(update(studies).where(studies.c.id == record.id).values(body=body))


class Entry:
    """A participant whose row is locked."""

    def __init__(self, connection: Connection, record: ParticipantRecord):
        self.connection, self.record = connection, record

    def set(self, **changes: Any) -> None:
        self.record = self.record.model_copy(update=changes)

    def log(self, kind: str, task: str | None = None, at: datetime | None = None, /, **details: Any) -> None:
        self.set(events=self.record.events + 1, seen=now())
        event = Event(number=self.record.events, time=at or self.record.seen, kind=kind, task=task, details=details)
        row = {"participant_id": self.record.id, "number": event.number, "body": event.model_dump_json()}
        self.connection.execute(insert(events), row)

    def check_room(self) -> None:
        check_count(self.record.events, "events", MAX_EVENTS)


@contextmanager
def locked_participant(connection: Connection, participant_id: str) -> Iterator[Entry]:
    mine = participants.c.id == participant_id
    body = connection.scalar(select(participants.c.body).where(mine).with_for_update(key_share=True))
    if body is None:
        raise NotFound(BAD_LINK)
    entry = Entry(connection, before := ParticipantRecord.model_validate_json(body))
    yield entry
    if entry.record != before:
        row = {"body": entry.record.model_dump_json(), "place": entry.record.place}
        connection.execute(update(participants).where(mine).values(row))


def participants_of(connection: Connection, study_id: str, *which: ColumnElement[bool]) -> list[ParticipantRecord]:
    """In the order in which they joined."""
    bodies = connection.scalars(select(participants.c.body).where(participants.c.study_id == study_id, *which))
    return sorted(map(ParticipantRecord.model_validate_json, bodies), key=lambda record: int(record.pseudonym[1:]))


@kept(32)
def _texts(database: Database, study_id: str, _version: object) -> tuple[Setup, dict[str, str]]:
    """The setup and the prompts, which are large and which every click needs."""
    with database.read() as connection:
        row = connection.execute(select(studies.c.setup, studies.c.prompts).where(studies.c.id == study_id)).first()
    if row is None:
        raise NotFound.of("study", study_id)
    setup = json.loads(row.setup)
    for arm in setup["design"]["arms"]:
        arm["aids"].setdefault("argument_summary", arm["kind"] == "dialogue")  # Release 0.1.0 always showed it.
    return Setup.model_validate(setup), json.loads(row.prompts or "{}")
