"""Connections to SQLite or PostgreSQL. A write is durable when its `with` block ends."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, event, func, inspect, make_url, select, text
from sqlalchemy.exc import ArgumentError, DatabaseError

from whyplan.errors import InputError
from whyplan.settings import home, setting

MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = int.from_bytes(b"whyplan")


class Database:
    """Opening one creates or upgrades its tables. Any number of threads and processes may share it."""

    def __init__(self, url: str | URL | None = None):
        self.url = _checked(url or setting("WHYPLAN_DATABASE_URL") or _default_url())
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        # Errors must not quote parameters: those hold what users wrote.
        options: dict[str, Any] = {"hide_parameters": True, "pool_size": 8, "pool_timeout": 120}
        self._writer: AbstractContextManager[Any] = nullcontext()
        if self.is_sqlite:
            self.engine = create_engine(self.url, connect_args={"timeout": 120}, max_overflow=-1, **options)
            event.listen(self.engine, "connect", _configure_sqlite)
            # SQLite's own lock makes waiters sleep and retry; threads can queue instead.
            self._writer = threading.Lock()
        else:
            self.engine = create_engine(self.url, connect_args={"connect_timeout": 10}, pool_pre_ping=True, **options)
        try:
            self._migrate()
        except (DatabaseError, OSError) as error:
            self.close()
            cause = str(getattr(error, "orig", error)).strip()
            raise InputError(f"The database cannot be opened: {cause}", str(self.url)) from None

    def read(self) -> Connection:
        """For a `with` block. Each statement sees all that was committed before it."""
        return self.engine.connect()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction; never nest two. Select a row `with_for_update()` before changing it from its old value."""
        with self._writer, self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def scrub(self) -> None:
        """After deleting what is private: SQLite has overwritten it in its file, but not in its log."""
        if self.is_sqlite:
            with self._writer, self.read() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()

    def _migrate(self) -> None:
        known = sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
        if not self.is_sqlite:
            self._upgrade(known)
            return
        file = Path(str(self.url.database))
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Switching to the write-ahead log fails at once, rather than waits, if another process is at it too.
        with FileLock(f"{file}.lock"):
            if not file.exists():
                file.touch(mode=0o600)
            with self.read() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            self._upgrade(known)

    def _upgrade(self, known: list[str]) -> None:
        with self.write() as connection:
            if not self.is_sqlite:
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            versioned = inspect(connection).has_table("alembic_version")
            current = connection.scalar(text("SELECT version_num FROM alembic_version")) if versioned else None
            if current == known[-1]:
                return
            if current is not None and current not in known:
                raise InputError("A newer whyplan wrote this database. Upgrade whyplan to open it.", str(self.url))
            from alembic import command
            from alembic.config import Config

            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")


def _default_url() -> URL:
    return URL.create("sqlite", database=str(home().absolute() / "whyplan.db"))


def _checked(given: str | URL) -> URL:
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    raise InputError("WHYPLAN_DATABASE_URL must be postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE.")


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # `write` begins transactions itself
    for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")
