"""What searches have proven, kept by content so that other steps, processes and runs reuse it."""

import threading
from collections.abc import Iterable

from cachetools import LRUCache
from sqlalchemy import Connection, bindparam, delete, func, insert, select

from whyplan.service.store.database import Database
from whyplan.service.store.tables import knowledge

_UNDER_KEY = knowledge.c.key == bindparam("key")
_STAMP = select(func.count(), func.max(knowledge.c.serial)).where(_UNDER_KEY)
_SERIALS = select(knowledge.c.serial).where(_UNDER_KEY).order_by(knowledge.c.serial)
_RECORDS = select(knowledge.c.serial, knowledge.c.record).where(_UNDER_KEY, knowledge.c.serial >= bindparam("first"))


class StoredMemory:
    """The solver's memory for one model. A record is fetched once, however often it is recalled."""

    def __init__(self, database: Database, model: str):
        self._database, self._model = database, model
        self._fetched: LRUCache[str, dict[int, str]] = LRUCache(256)
        self._lock, self._writing = threading.Lock(), threading.Lock()

    def recall(self, key: str) -> Iterable[str]:
        with self._lock:
            held = self._fetched.get(key, {})
        with self._database.read() as connection:
            # The count matters too: on PostgreSQL a lower serial may be committed after a higher one.
            if tuple(connection.execute(_STAMP, {"key": key}).one()) == (len(held), max(held, default=None)):
                return held.values()
            serials = connection.scalars(_SERIALS, {"key": key}).all()
            if missing := [serial for serial in serials if serial not in held]:
                held = held | dict(connection.execute(_RECORDS, {"key": key, "first": missing[0]}).all())
        held = {serial: held[serial] for serial in serials if serial in held}
        with self._lock:
            self._fetched[key] = held
        return held.values()

    def remember(self, key: str, record: str) -> None:
        with self._writing:
            if record not in self.recall(key):  # Callers that shared a search each bring its result.
                with self._database.write() as connection:
                    connection.execute(insert(knowledge), {"key": key, "task": self._model, "record": record})


def forget(connection: Connection, models: Iterable[str]) -> None:
    connection.execute(delete(knowledge).where(knowledge.c.task.in_(list(models))))
