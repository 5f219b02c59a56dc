from playwright.sync_api import expect

from tests.agents.models import needs_models
from tests.ui.browser import settle
from whyplan.evals.runner import evaluate


@needs_models
def test_a_run_is_started_read_and_compared(app, open_page, monkeypatch):
    monkeypatch.setenv("WHYPLAN_HOME", str(app.home))
    earlier = evaluate("questions", limit=4).name
    page = open_page("/evals")
    expect(page.get_by_role("heading", name="Confusion matrix")).to_be_visible()
    assert f"run={earlier}" in page.url

    page.get_by_label("At most this many cases").fill("8")
    page.get_by_role("button", name="Run", exact=True).click()
    page.wait_for_url(lambda url: "run=" in url and earlier not in url)
    settle(page)

    page.get_by_role("combobox", name="Compare with").click()
    page.get_by_role("option", name=earlier).click()
    expect(page.get_by_text("On 4 shared cases")).to_be_visible()
