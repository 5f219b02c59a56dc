"""Panels and their moves."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "panels",
        sa.Column("serial", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("owner", sa.Text, index=True),
        sa.Column("project_id", sa.Text, sa.ForeignKey("projects.id", ondelete="CASCADE"), index=True),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
        sa.UniqueConstraint("id", name="uq_panels_id"),
    )
    op.create_table(
        "panel_seats",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("panel_id", sa.Text, sa.ForeignKey("panels.id", ondelete="CASCADE"), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("drafts", sa.Text, nullable=False),
        sa.Index("ix_panel_seats_panel_id_name", "panel_id", "name", unique=True),
    )
    op.create_table(
        "panel_moves",
        sa.Column("panel_id", sa.Text, sa.ForeignKey("panels.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("prose", sa.Text),
    )
