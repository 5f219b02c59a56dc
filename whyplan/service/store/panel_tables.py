"""Panels, their seats and their moves. Every write to a panel first locks its row in `panels`."""

from sqlalchemy import Column, ForeignKey, Index, Integer, Table, Text

from whyplan.service.store.tables import Serial, metadata

panels = Table(
    "panels",
    metadata,
    Column("serial", Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("owner", Text, index=True),
    Column("project_id", Text, ForeignKey("projects.id", ondelete="CASCADE"), index=True),
    Column("body", Text, nullable=False),
    Column("setup", Text, nullable=False),
)

panel_seats = Table(
    "panel_seats",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("panel_id", Text, ForeignKey("panels.id", ondelete="CASCADE"), nullable=False),
    Column("name", Text, nullable=False),
    Column("drafts", Text, nullable=False),
    Index(None, "panel_id", "name", unique=True),
)

panel_moves = Table(
    "panel_moves",
    metadata,
    Column("panel_id", Text, ForeignKey("panels.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("body", Text, nullable=False),
    Column("prose", Text),
)
