"""The core tables. Other parts put theirs on the same `metadata`, in modules named `*_tables`.

A `body` is a record as JSON text. Only what a query needs has a column of its own.
"""

import secrets
from datetime import UTC, datetime

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

Serial = BigInteger().with_variant(Integer, "sqlite")
"""For a primary key that counts up by itself, which SQLite does only for `INTEGER`."""


def new_id() -> str:
    return secrets.token_hex(10)


def now() -> datetime:
    return datetime.now(UTC)


projects = Table(
    "projects",
    metadata,
    Column("serial", Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("owner", Text, index=True),
    Column("body", Text, nullable=False),
)

shares = Table(
    "shares",
    metadata,
    Column("project_id", Text, ForeignKey("projects.id", ondelete="CASCADE"), primary_key=True),
    Column("member", Text, primary_key=True, index=True),
)

models = Table(
    "models",
    metadata,
    Column("project_id", Text, ForeignKey("projects.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("body", Text, nullable=False),
)

steps = Table(
    "steps",
    metadata,
    Column("id", Text, primary_key=True),
    Column("project_id", Text, ForeignKey("projects.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Index(None, "project_id", "number", unique=True),
)

turns = Table(
    "turns",
    metadata,
    Column("id", Text, primary_key=True),
    Column("step_id", Text, ForeignKey("steps.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Index(None, "step_id", "number", unique=True),
)

long_lists = Table(
    "long_lists",
    metadata,
    Column("step_id", Text, ForeignKey("steps.id", ondelete="CASCADE"), primary_key=True),
    Column("key", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

receipts = Table(
    "receipts",
    metadata,
    Column("sender", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("request", Text, nullable=False),
    Column("result", Text, nullable=False),
)

knowledge = Table(
    "knowledge",
    metadata,
    Column("serial", Serial, primary_key=True),
    Column("key", Text, nullable=False, index=True),
    Column("task", Text, nullable=False, index=True),
    Column("record", Text, nullable=False),
)

jobs = Table(
    "jobs",
    metadata,
    Column("serial", Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("owner", Text, index=True),
    Column("project_id", Text, ForeignKey("projects.id", ondelete="CASCADE"), index=True),
    Column("call", Text, nullable=False),
    Column("work", Text, nullable=False, index=True),
    Column("status", Text, nullable=False, index=True),
    Column("background", Boolean, nullable=False),
    Column("worker", Text),
    Column("body", Text, nullable=False),
)

workers = Table(
    "workers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("beats", BigInteger, nullable=False),
)
