import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from whyplan import examples
from whyplan.cli.main import main

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
}


def status(app, path, headers):
    connection = HTTPConnection(urlsplit(app.url).netloc, timeout=120)
    try:
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status
    finally:
        connection.close()


@pytest.mark.parametrize(("path", "basis", "accepted"), [("/", {}, 200), ("/_stcore/stream", UPGRADE, 101)])
def test_only_the_apps_own_pages_may_call_it(app, path, basis, accepted):
    assert urlsplit(app.url).hostname == "127.0.0.1"
    assert status(app, path, basis | {"Origin": app.url}) == accepted
    for foreign in ({"Origin": "http://localhost:1"}, {"Origin": "null"}, {"Host": "other.test"}):
        assert status(app, path, basis | foreign) == 403


def test_bad_options_are_refused_before_anything_starts():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refusals = {
            "Did you mean 'rover'?": ["--example", "rovr"],
            "Cannot listen": ["--port", str(taken.getsockname()[1])],
        }
        for cause, options in refusals.items():
            result = CliRunner().invoke(main, ["ui", "--no-browser", *options])
            assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_guests_link_shows_no_navigation_and_no_project(open_page, app_assistant):
    project = app_assistant.projects.create(examples.source("afternoon-intro"), "Private")
    expect(open_page().get_by_role("link", name="Assistant")).to_be_visible()
    page = open_page(f"/?project={project.id}&seat=wrong")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_role("link", name="Assistant")).to_have_count(0)
    expect(page.locator(".stApp")).not_to_contain_text("Private")
