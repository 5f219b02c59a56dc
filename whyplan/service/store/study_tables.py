"""Studies, their participants and the event log. A write that needs both locks the study before the participant."""

from sqlalchemy import Column, ForeignKey, Index, Integer, Table, Text

from whyplan.service.store.tables import Serial, metadata

studies = Table(
    "studies",
    metadata,
    Column("serial", Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("owner", Text, index=True),
    Column("invitation", Text, unique=True),
    Column("preview_of", Text, index=True),
    Column("body", Text, nullable=False),
    Column("setup", Text, nullable=False),
    Column("prompts", Text),
)

participants = Table(
    "study_participants",
    metadata,
    Column("id", Text, primary_key=True),
    Column("study_id", Text, ForeignKey("studies.id", ondelete="CASCADE"), nullable=False),
    Column("secret", Text, nullable=False, unique=True),
    Column("identity", Text),
    Column("place", Integer),
    Column("body", Text, nullable=False),
    Index(None, "study_id", "identity", unique=True),
    Index(None, "study_id", "place", unique=True),
)

events = Table(
    "study_events",
    metadata,
    Column("participant_id", Text, ForeignKey("study_participants.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("body", Text, nullable=False),
)
