from contextlib import closing

import pytest

from tests.service.databases import database, database_url  # noqa: F401
from tests.service.shop import SHOP
from whyplan.service.assistant import Assistant
from whyplan.service.store.database import Database


@pytest.fixture
def assistant(tmp_path):
    """On SQLite alone, for tests that are not about the store."""
    with closing(Assistant(Database(f"sqlite:///{tmp_path / 'whyplan.db'}"))) as opened:
        yield opened


@pytest.fixture
def project(assistant):
    return assistant.projects.create(SHOP, "shop")


@pytest.fixture
def stored(database):  # noqa: F811
    """An assistant on each kind of database in turn."""
    with closing(Assistant(database)) as opened:
        yield opened
