"""One participant through each arm, and a researcher from the form to the report."""

import io
import re
import threading
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from streamlit.testing.v1 import AppTest

from tests.agents.fake_server import scripted
from tests.agents.models import needs_models
from tests.service.studies.designs import SMALL, fitting_reply, opened, small
from tests.ui.assistant_page import ask, at_step, choose, open_tab, press, tick, upload
from tests.ui.browser import running_app, settle
from whyplan.service.assistant import Assistant
from whyplan.service.store.database import Database
from whyplan.service.studies.design import Aids
from whyplan.service.studies.hosting import Studies
from whyplan.service.studies.setups import among, design_text, example, make_setup

MEETING, HAIRCUT = "Sam attends the team meeting.", "Sam gets a haircut."


def link(study, url=""):
    return f"{url}/studies?study={study.record.invitation}"


def one_arm(assistant, name, index, **changes):
    """A bundled design, with only this arm."""
    setup, studies = example(name), Studies(assistant)
    arm = setup.design.arms[index].model_copy(update=changes)
    return studies.open(studies.create(setup.but(arms=[arm], completion={"code": "DONE-1"})).record.id)


def at(page, heading):
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    settle(page)


def consent(page):
    page.get_by_text("I have read this").click()
    press(page, "Begin")


def start(page, title):
    at(page, title)
    press(page, "Start")


def finish_task(page):
    press(page, "Finish this task")
    press(page, "Finish and go on")


def answer(page, questions):
    for question in questions:
        if question.choices:
            group = page.get_by_test_id("stRadio").filter(has_text=question.text)
            group.get_by_text(question.answer or question.choices[3], exact=True).click()
            expect(group.get_by_role("radio", checked=True)).to_have_count(1)
            settle(page)


def to_the_code(page, design):
    at(page, "Your opinion")
    answer(page, design.questionnaire)
    press(page, "Continue")
    at(page, "Thank you")
    expect(page.get_by_text("DONE-1")).to_be_visible()


def make_a_clash(page):
    at_step(page, 1)
    tick(page, MEETING, HAIRCUT)
    press(page, "Find a plan")
    at_step(page, 2)


def aids_in_sight(page):
    """On a step with no plan, after an answer."""
    signs = {
        "clash_warnings": page.locator(".wp-state details"),
        "conflict_picture": page.get_by_role("tab", name="Conflicts").or_(page.get_by_text("These goals clash")),
        "suggested_questions": page.locator("[class*=st-key-suggestion-]"),
        "new_goals": page.get_by_role("tab", name=re.compile("Add")),
        "apply_buttons": page.get_by_role("button", name="Give up and replan"),
        "witness_plans": page.get_by_text("Preview the plan"),
        "evidence": page.locator("summary", has_text="Evidence"),
        "extra_questions": page.get_by_text("What is the best I can get (keeping"),
    }
    settle(page)
    seen = {aid for aid, sign in signs.items() if sign.count()}
    open_tab(page, "History")
    expect(page.get_by_text("What changed in step")).to_be_visible()
    settle(page)
    return seen | ({"best_utility"} if page.get_by_text("best possible").count() else set())


def ask_from_the_menu(page):
    press(page, "Ask", exact=True)
    expect(page.locator(".wp-answer")).to_contain_text("haircut")


def through_the_replication(page, study, assistant, ask_why):
    intro, main = study.design.tasks
    consent(page)
    at(page, "How it works")
    expect(page.get_by_text(study.design.arms[0].instructions)).to_be_visible()
    press(page, "Continue")
    start(page, intro.title)
    make_a_clash(page)
    ask_why(page)
    assert aids_in_sight(page) == set()
    assert page.get_by_role("tab").all_inner_texts() == ["Plan", "History"]
    expect(page.get_by_role("link", name="Studies")).to_have_count(0)
    finish_task(page)
    at(page, "A few questions")
    answer(page, intro.comprehension)
    press(page, "Continue")
    start(page, main.title)
    at_step(page, 1)
    expect(page.get_by_role("timer")).to_contain_text("minutes left")
    expect(page.locator(".st-key-goals")).to_contain_text("3 points")
    expect(page.locator(".st-key-outcome")).not_to_contain_text("possible")
    tick(page, MEETING)
    press(page, "Find a plan")
    at_step(page, 2)
    finish_task(page)
    to_the_code(page, study.design)
    [log] = Studies(assistant).data(study.record.id).events.values()
    assert [e.task for e in log if e.kind == "step"] == ["intro", "main"] and log[-1].kind == "completed"
    [reply] = [event.details for event in log if event.kind == "answer"]
    assert (reply["type"], reply["fallbacks"]) == ("US-why", [])
    return reply


def ask_in_words(page):
    expect(page.get_by_text("Choose a question")).to_have_count(0)
    expect(ask(page, "Why is there no plan?")).to_contain_text("haircut")


def test_the_template_arm_with_every_aid_off(open_page, app_assistant):
    def ask_why(page):
        expect(page.get_by_placeholder("Ask in your own words")).to_have_count(0)
        ask_from_the_menu(page)

    study = one_arm(app_assistant, "afternoon", 0)
    through_the_replication(open_page(link(study)), study, app_assistant, ask_why)


@needs_models
def test_the_embedded_arm(open_page, app_assistant):
    study = one_arm(app_assistant, "afternoon", 1, kind="embedded")
    through_the_replication(open_page(link(study)), study, app_assistant, ask_in_words)


@needs_models
def test_the_llm_arm_shows_no_answer_before_its_prose(open_page, tmp_path):
    phrasing, go_on = threading.Event(), threading.Event()

    def reply(request):
        if "Verdict:" in request["messages"][-1]["content"]:
            phrasing.set()
            go_on.wait(300)
        return fitting_reply(request)

    def ask_why(page):
        page.get_by_placeholder("Ask in your own words").fill("Why is there no plan?")
        page.keyboard.press("Enter")
        assert phrasing.wait(300)
        expect(page.get_by_text("Working it out")).to_be_visible()
        page.wait_for_timeout(1500)
        assert page.locator(".wp-answer").count() == 0
        go_on.set()
        expect(page.locator(".wp-answer")).to_contain_text("haircut")

    with (
        scripted(reply) as (llm, _),
        running_app(tmp_path, OPENAI_BASE_URL=llm.base_url, WHYPLAN_LLM_TIMEOUT="300") as url,
    ):
        assistant = Assistant(Database(f"sqlite:///{tmp_path / 'whyplan.db'}")).with_llm(llm)
        study = one_arm(assistant, "afternoon", 1)
        assert through_the_replication(open_page(link(study, url)), study, assistant, ask_why)["input_tokens"] == 22


def test_each_aid_shows_when_it_is_on(open_page, app_assistant):
    study = opened(
        app_assistant, arms=[{"name": "all", "kind": "template", "aids": dict.fromkeys(Aids.model_fields, True)}]
    )
    page = open_page(link(study))
    consent(page)
    start(page, "Main")
    make_a_clash(page)
    ask_from_the_menu(page)
    assert len(aids_in_sight(page)) == 9


@pytest.mark.parametrize("index", [0, 1], ids=["single-shot", "dialogue"])
def test_the_arms_of_the_dialogue_design(open_page, app_assistant, index):
    study = one_arm(app_assistant, "greenhouse", index)
    page = open_page(link(study))
    consent(page)
    at(page, "How it works")
    press(page, "Continue")
    start(page, "The greenhouse robot")
    if index:
        moves = page.locator("[class*=st-key-move-] button")
        expect(moves.filter(has_text="But:")).to_have_count(4)
        first = moves.first.inner_text()
        moves.first.click()
        expect(moves.first).not_to_have_text(first, use_inner_text=True)
        expect(page.locator(".wp-accepted")).to_have_count(0)
        press(page, "That is enough")
    else:
        expect(page.get_by_text("What you may not know")).to_be_visible()
        expect(page.get_by_text("Your move")).to_have_count(0)
    press(page, "Continue")
    at(page, "A few questions")
    answer(page, study.design.tasks[0].comprehension)
    press(page, "Continue")
    to_the_code(page, study.design)
    [log] = Studies(app_assistant).data(study.record.id).events.values()
    assert sum(event.kind == "move" for event in log) == 2 * index


def test_a_refresh_and_other_tabs_resume_and_withdrawal_deletes(open_page, app_assistant, app):
    study = opened(app_assistant)
    page = open_page(link(study))
    consent(page)
    start(page, "Main")
    at_step(page, 1)
    tick(page, HAIRCUT)
    expect(page.get_by_text("Your changes take effect")).to_be_visible()
    second = page.context.new_page()
    page.reload()
    expect(page.get_by_role("checkbox", name=HAIRCUT)).to_be_checked()
    for address in (link(study, app.url), f"{app.url}/studies"):
        second.goto(address)
        expect(second.get_by_role("checkbox", name=HAIRCUT)).to_be_checked()
    finish_task(second)
    at(page, "Your opinion")
    answer(page, study.design.questionnaire[:1])
    press(page, "Continue")
    expect(page.get_by_text("Please answer question 2")).to_be_visible()
    page.reload()
    expect(page.get_by_role("radio", checked=True)).to_have_count(1)
    press(page, "Withdraw")
    press(page, "Withdraw and delete my data")
    at(page, "You have withdrawn")
    assert Studies(app_assistant).data(study.record.id).events == {"P001": []}


def test_a_prolific_participant_runs_out_of_time_and_is_screened_out(open_page, app_assistant, app):
    ending = {"code": "OUT-1", "redirect": f"{app.url}/_stcore/health?who={{PROLIFIC_PID}}"}
    study = opened(app_assistant, prolific=True, tasks=[SMALL["tasks"][0] | {"minutes": 0.05}], screen_out=ending)
    page = open_page(link(study))
    expect(page.get_by_text("lacks your Prolific id")).to_be_visible()
    page.goto(f"{page.url}&PROLIFIC_PID=abc123&STUDY_ID=s1&SESSION_ID=x9")
    consent(page)
    start(page, "Main")
    at(page, "Your opinion")
    other = open_page(f"{link(study)}&PROLIFIC_PID=abc123")
    answer(other, [question.model_copy(update={"answer": "Neither"}) for question in study.design.questionnaire])
    press(other, "Continue")
    expect(other).to_have_url(f"{app.url}/_stcore/health?who=abc123")
    assert Studies(app_assistant).participants(study.record.id)[0].status == "screened-out"


def test_a_researcher_makes_a_study_from_the_form(open_page, app_assistant):
    page = open_page("/studies")
    page.get_by_role("textbox", name="Title", exact=True).fill("From the *form*")
    press(page, "Create the draft")
    press(page, "Freeze and open")
    expect(page.get_by_text("needs a working language model")).to_be_visible()
    made = Studies(app_assistant).get(re.search(r"id=(\w+)", page.url)[1]).design
    assert made.but(completion={}, screen_out={}) == example("afternoon").design.but(title="From the *form*")


def test_a_researcher_uploads_previews_opens_and_rehearses(open_page):
    page = open_page("/studies")
    page.get_by_text("A design file").click()
    upload(page, "Design file", "small.yaml", design_text(small().design).encode())
    press(page, "Create the draft")
    press(page, "Freeze and open")
    expect(page.get_by_text("The study is open.")).to_be_visible()
    open_tab(page, "Try it")
    press(page, "Preview b")
    preview = open_page(page.get_by_role("link", name="Open the preview of b").get_attribute("href"))
    consent(preview)
    expect(preview.get_by_text("Preview, not part of")).to_be_visible()
    press(page, "Rehearse")
    expect(page.frame_locator("iframe").get_by_text("Simulated data.")).to_be_visible()
    with page.expect_download() as started:
        press(page, "All data")
    assert (
        ZipFile(io.BytesIO(started.value.path().read_bytes())).read("participants.csv").count(b",true,completed,") == 10
    )
    choose(page, "Study", "A new study")
    expect(page.get_by_text("A study begins as a draft")).to_be_visible()


@pytest.mark.parametrize("name", ["afternoon", "greenhouse"])
def test_an_untouched_form_gives_the_bundled_design(name):
    def script(name):
        import streamlit as st

        from whyplan.service.studies.setups import example
        from whyplan.ui.study import form

        st.session_state["data"] = form.design_data(example(name).design)

    page = AppTest.from_function(script, args=(name,), default_timeout=120).run()
    assert make_setup(page.session_state["data"][0], "the form", among({})) == example(name)
