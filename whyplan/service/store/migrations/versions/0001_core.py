"""Projects, models, steps, turns, receipts, the solver's knowledge and jobs."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _serial() -> sa.Column[int]:
    return sa.Column("serial", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True)


def _required(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=False) for name in names]


def _part_of(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "projects",
        _serial(),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("owner", sa.Text, index=True),
        *_required("body"),
        sa.UniqueConstraint("id", name="uq_projects_id"),
    )
    op.create_table(
        "shares",
        sa.Column("project_id", sa.Text, _part_of("projects"), primary_key=True),
        sa.Column("member", sa.Text, primary_key=True, index=True),
    )
    op.create_table(
        "models",
        sa.Column("project_id", sa.Text, _part_of("projects"), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        *_required("body"),
    )
    for table, column, parent in (("steps", "project_id", "projects"), ("turns", "step_id", "steps")):
        op.create_table(
            table,
            sa.Column("id", sa.Text, primary_key=True),
            sa.Column(column, sa.Text, _part_of(parent), nullable=False),
            sa.Column("number", sa.Integer, nullable=False),
            *_required("body"),
        )
        op.create_index(f"ix_{table}_{column}_number", table, [column, "number"], unique=True)
    op.create_table(
        "long_lists",
        sa.Column("step_id", sa.Text, _part_of("steps"), primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        *_required("body"),
    )
    op.create_table(
        "receipts",
        sa.Column("sender", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        *_required("request", "result"),
    )
    op.create_table(
        "knowledge",
        _serial(),
        sa.Column("key", sa.Text, nullable=False, index=True),
        sa.Column("task", sa.Text, nullable=False, index=True),
        *_required("record"),
    )
    op.create_table(
        "jobs",
        _serial(),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("owner", sa.Text, index=True),
        sa.Column("project_id", sa.Text, _part_of("projects"), index=True),
        sa.Column("status", sa.Text, nullable=False, index=True),
        sa.Column("work", sa.Text, nullable=False, index=True),
        sa.Column("background", sa.Boolean, nullable=False),
        sa.Column("worker", sa.Text),
        *_required("call", "body"),
        sa.UniqueConstraint("id", name="uq_jobs_id"),
    )
    op.create_table(
        "workers", sa.Column("id", sa.Text, primary_key=True), sa.Column("beats", sa.BigInteger, nullable=False)
    )
