"""Idempotency keys. A key is committed together with its write, so a retried write happens once."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass

from pydantic_core import PydanticSerializationError, to_json
from sqlalchemy import Connection, bindparam, insert, select
from sqlalchemy.exc import IntegrityError

from whyplan.errors import InputError
from whyplan.service.errors import KeyReused
from whyplan.service.store.database import Database
from whyplan.service.store.tables import receipts

_RECEIPT = select(receipts).where(receipts.c.sender == bindparam("sender"), receipts.c.key == bindparam("key"))
_ADD_RECEIPT = insert(receipts)


def digest(*parts: object) -> str:
    """A hash of plain data and records."""
    try:
        return hashlib.sha256(to_json(parts)).hexdigest()
    except PydanticSerializationError:
        raise InputError("The request holds characters that are not text.") from None


@dataclass(frozen=True)
class Once:
    """One request by one user. With no key, every call writes."""

    database: Database
    user: str | None
    key: str | None
    request: tuple[object, ...]
    """The operation's name and arguments, by which a retry is told from another request with the same key."""
    last_check: Callable[[], None] = lambda: None
    """Raises if the write is no longer wanted."""

    def earlier(self) -> str | None:
        """The id of what this request already made. Ask before slow work."""
        if self.key is None:
            return None
        with self.database.read() as connection:
            row = connection.execute(_RECEIPT, {"sender": self.user or "", "key": digest(self.key)}).first()
        if row and row.request != digest(self.request):
            raise KeyReused("This idempotency key was used for a different request.")
        return str(row.result) if row else None

    def commit(self, made: str, write: Callable[[Connection], object]) -> str:
        """Runs `write`, which makes the thing with the id `made`, unless a twin did. Returns the id that stands."""
        self.last_check()
        try:
            with self.database.write() as connection:
                if self.key is not None:
                    receipt = {"key": digest(self.key), "request": digest(self.request), "result": made}
                    connection.execute(_ADD_RECEIPT, {"sender": self.user or "", **receipt})
                write(connection)
        except IntegrityError:
            if (earlier := self.earlier()) is None:
                raise
            return earlier
        return made
