"""Alembic's entry point. `Database` calls it inside a transaction that keeps other processes out."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
