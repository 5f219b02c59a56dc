"""Studies, participants and events."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "studies",
        sa.Column("serial", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("owner", sa.Text, index=True),
        sa.Column("invitation", sa.Text),
        sa.Column("preview_of", sa.Text, index=True),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("prompts", sa.Text),
        sa.UniqueConstraint("id", name="uq_studies_id"),
        sa.UniqueConstraint("invitation", name="uq_studies_invitation"),
    )
    op.create_table(
        "study_participants",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("study_id", sa.Text, sa.ForeignKey("studies.id", ondelete="CASCADE"), nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("identity", sa.Text),
        sa.Column("place", sa.Integer),
        sa.Column("body", sa.Text, nullable=False),
        sa.UniqueConstraint("secret", name="uq_study_participants_secret"),
        sa.Index("ix_study_participants_study_id_identity", "study_id", "identity", unique=True),
        sa.Index("ix_study_participants_study_id_place", "study_id", "place", unique=True),
    )
    op.create_table(
        "study_events",
        sa.Column(
            "participant_id", sa.Text, sa.ForeignKey("study_participants.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
    )
