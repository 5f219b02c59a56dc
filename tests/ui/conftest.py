from pathlib import Path
from typing import NamedTuple

import pytest

from tests.ui.browser import CHROMIUM, chromium, running_app, visit


class App(NamedTuple):
    url: str
    home: Path


@pytest.fixture(scope="session")
def app(tmp_path_factory, isolated):
    """One server for all browser tests. Tests share its store, so each makes projects of its own."""
    home = tmp_path_factory.mktemp("app")
    with running_app(home) as url:
        yield App(url, home)


# Not for the whole session: while Playwright runs, other tests in this process could not start an event loop.
@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_page(browser, app):
    """`open_page("/panel?seat=...", width=400, color_scheme="dark")`. Each call is another person."""
    yield lambda path="/", **options: visit(browser, path if "://" in path else app.url + path, **options)
    for context in browser.contexts:
        context.close()


@pytest.fixture
def app_assistant(app):
    """An assistant in this process on the server's store, to set things up and to look behind the page."""
    from whyplan.service.assistant import Assistant
    from whyplan.service.store.database import Database

    return Assistant(Database(f"sqlite:///{app.home / 'whyplan.db'}"))
