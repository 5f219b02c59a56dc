import json

from playwright.sync_api import expect

from tests.ui.browser import settle
from whyplan import examples


def press(page, label):
    settle(page)
    page.get_by_role("button", name=label).first.click()


def say(page, words):
    settle(page)
    page.get_by_label("Or say it in your own words").fill(words)
    press(page, "Say it")


def test_a_person_argues_with_the_robot_resumes_and_exports(open_page):
    page = open_page("/dialogues")
    press(page, "Ask why")
    press(page, "But: The soil looks dry")
    expect(page.locator(".wp-given-up")).to_contain_text("Soil that looks dry means that the tomatoes need water.")
    expect(page.locator(".wp-accepted")).to_contain_text("Fern does not water the tomatoes today.")
    say(page, "query 1")
    expect(page.get_by_text("query precondition (1)")).to_be_visible()
    hostile = '![x](x.png) <b>"it" \\N is *loose*</b>'
    say(page, f"2 is wrong because {hostile}")
    expect(page.locator(".wp-moves")).to_contain_text(hostile)
    expect(page.locator(".wp-graph .wp-node")).to_have_count(6)
    expect(page.locator(".stMain img")).to_have_count(0)

    resumed = open_page(page.url, width=420, color_scheme="dark")
    expect(resumed.locator(".wp-moves > div")).to_have_count(6)
    press(resumed, "That is enough")
    expect(resumed.get_by_text("The argument has ended.")).to_be_visible()
    with resumed.expect_download() as download:
        press(resumed, "Export")
    assert len(json.loads(download.value.path().read_text(encoding="utf-8"))["moves"]) == 7
    press(resumed, "All arguments")
    expect(resumed.get_by_role("button", name="7 moves, ended")).to_be_visible()


def test_an_objection_goes_on_in_the_page(open_page, app_assistant):
    project = app_assistant.projects.create(examples.source("afternoon-intro"))
    step = app_assistant.steps.create(project.id, ["meeting", "haircut"])
    turn = app_assistant.turns.send(step.id, "but I can do both")
    page = open_page(f"/dialogues?dialogue={turn.data['dialogue_id']}")
    settle(page)
    page.get_by_text("Dispute a statement").click()
    press(page, "I dispute this: At the start, the time is 16:00.")
    expect(page.locator(".wp-disputed-facts")).to_contain_text("At the start, the time is 16:00.")
