"""Turns as rows. An answer may have 100,000 sets, which follow-ups repeat, so a step stores each long list once."""

from functools import cached_property
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json
from sqlalchemy import ColumnElement, Connection, exists, insert, select

from whyplan.planning.outcomes import GoalSet
from whyplan.service.errors import NotFound
from whyplan.service.records import Record, TurnRecord
from whyplan.service.store.database import Database
from whyplan.service.store.receipts import digest
from whyplan.service.store.tables import long_lists
from whyplan.service.workbench import kept

LONG = 200
LIST_FIELDS = ("explanation", "conflicts", "corrections")

Sets = tuple[GoalSet, ...]


class StoredTurn(TurnRecord):
    apart: dict[str, str] = {}  # noqa: RUF012 (pydantic copies it)
    """For each field that is empty here, the key of its long list."""

    def whole(self, database: Database) -> TurnRecord:
        lists = {field: _fetched(database, self.step_id, key) for field, key in self.apart.items()}
        return self._plain.model_copy(update=lists) if lists else self._plain

    @cached_property
    def _plain(self) -> TurnRecord:
        return TurnRecord.model_construct(**vars(self))


class LongList(Record):
    step_id: str
    key: str
    sets: Sets


def turn_row(turn: TurnRecord) -> dict[str, Any]:
    return {"id": turn.id, "step_id": turn.step_id, "number": turn.number, "body": turn.model_dump_json()}


def list_row(step_id: str, key: str, sets: Sets) -> dict[str, Any]:
    return {"step_id": step_id, "key": key, "body": to_json(sets).decode()}


def set_apart(connection: Connection, turn: TurnRecord) -> StoredTurn:
    """Stores those of the turn's long lists that its step, which must be locked, does not have yet."""
    apart = {}
    for field in LIST_FIELDS:
        if len(sets := getattr(turn, field)) > LONG:
            key = apart[field] = _key(sets)
            if not connection.scalar(select(exists().where(_row_of(turn.step_id, key)))):
                connection.execute(insert(long_lists), list_row(turn.step_id, key, sets))
    return StoredTurn.model_construct(**dict(turn), apart=apart).model_copy(update=dict.fromkeys(apart, ()))


def sets_of(body: str) -> Sets:
    return TypeAdapter(Sets).validate_json(body)


def _row_of(step_id: str, key: str) -> ColumnElement[bool]:
    return (long_lists.c.step_id == step_id) & (long_lists.c.key == key)


@kept(16)
def _key(sets: Sets) -> str:
    return digest(sets)


@kept(32)
def _fetched(database: Database, step_id: str, key: str) -> Sets:
    with database.read() as connection:
        if (body := connection.scalar(select(long_lists.c.body).where(_row_of(step_id, key)))) is None:
            raise NotFound.of("step", step_id)
    return sets_of(body)
