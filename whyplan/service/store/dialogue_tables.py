"""Arguments with a person. A move rewrites its dialogue's row, if no other move has since."""

from sqlalchemy import Column, ForeignKey, Integer, Table, Text

from whyplan.service.store.tables import Serial, metadata

dialogues = Table(
    "dialogues",
    metadata,
    Column("serial", Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("owner", Text, index=True),
    Column("project_id", Text, ForeignKey("projects.id", ondelete="CASCADE"), index=True),
    Column("length", Integer, nullable=False),
    Column("summary", Text, nullable=False),
    Column("body", Text, nullable=False),
)
