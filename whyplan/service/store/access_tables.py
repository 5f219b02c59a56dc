"""Users, their tokens and their use of the language model."""

from sqlalchemy import BigInteger, Column, ForeignKey, Table, Text

from whyplan.service.store.tables import metadata

users = Table("users", metadata, Column("name", Text, primary_key=True))

tokens = Table(
    "tokens",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("holder", Text, ForeignKey("users.name", ondelete="CASCADE"), nullable=False, index=True),
    Column("body", Text, nullable=False),
)

llm_usage = Table(
    "llm_usage",
    metadata,
    Column("spender", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("tokens", BigInteger, nullable=False),
)
