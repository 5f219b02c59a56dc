"""Fixtures that run a test on SQLite and on PostgreSQL. Import them into a conftest.py."""

import os
from contextlib import contextmanager

import pytest
from sqlalchemy import create_engine, make_url

from whyplan.service.store.database import Database
from whyplan.service.store.tables import new_id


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
