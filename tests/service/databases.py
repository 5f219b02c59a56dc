"""Fixtures that run a test on SQLite and on PostgreSQL. Import them into a conftest.py."""

import os
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, make_url

from whyplan.service import store
from whyplan.service.store.database import Database
from whyplan.service.store.tables import metadata, new_id


def schema_differences(database):
    """Between the tables that the database has and those that the code declares."""
    for module in Path(store.__file__).parent.glob("*_tables.py"):
        import_module(f"{store.__name__}.{module.stem}")
    with database.read() as connection:
        return compare_metadata(MigrationContext.configure(connection), metadata)


@contextmanager
def postgres_database():
    if not os.environ.get("WHYPLAN_TEST_POSTGRES"):
        pytest.skip("WHYPLAN_TEST_POSTGRES does not name a PostgreSQL server")
    server = make_url(os.environ["WHYPLAN_TEST_POSTGRES"]).set(drivername="postgresql+psycopg")
    name = f"whyplan_test_{new_id()}"
    engine = create_engine(server, isolation_level="AUTOCOMMIT", pool_pre_ping=True)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
    try:
        yield server.set(database=name).render_as_string(hide_password=False)
    finally:
        with engine.connect() as connection:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
        engine.dispose()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """The URL of a new, empty database."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'whyplan.db'}"
    else:
        with postgres_database() as url:
            yield url


@pytest.fixture
def database(database_url):
    opened = Database(database_url)
    yield opened
    opened.close()
