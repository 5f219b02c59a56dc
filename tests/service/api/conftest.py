from contextlib import nullcontext

import pytest

from tests.service.api.servers import Server, post
from tests.service.databases import postgres_database
from tests.service.shop import SHOP


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    """A real server with no users, shared by the tests."""
    home, database = tmp_path_factory.mktemp("api"), postgres_database if request.param == "postgresql" else nullcontext
    with database() as url, Server(home, WHYPLAN_DATABASE_URL=url or "") as running:
        yield running


@pytest.fixture
def http(server):
    with server.client() as client:
        yield client


@pytest.fixture
def shop(http):
    """The path of a new project."""
    return "/v1/projects/" + post(http, "/v1/projects", 201, domain=SHOP.domain, problem=SHOP.problem, budget=6)["id"]
