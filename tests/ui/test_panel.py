from pathlib import Path

from playwright.sync_api import expect

from tests.ui.browser import settle
from whyplan import examples
from whyplan.service.panels.hosting import Panels
from whyplan.service.panels.records import MoveRequest
from whyplan.service.panels.seats import Seat


def press(page, label):
    page.get_by_role("button", name=label, exact=True).first.click()


def type_move(page, words, proposal, confirm="Yes, say this"):
    settle(page)
    page.get_by_label("Say it in your own words").fill(words)
    press(page, "Suggest a move")
    expect(page.locator(".st-key-proposal-0")).to_contain_text(proposal)
    press(page, confirm)
    expect(page.locator(".st-key-proposal-0")).to_have_count(0)


def has_turn(page):
    expect(page.get_by_text("It is your turn.")).to_be_visible()
    settle(page)


def test_two_people_and_an_expert_play_to_the_end(open_page):
    host = open_page("/panel")
    host.locator(".stMultiSelect input").click()
    host.keyboard.press("Backspace")
    for name in ("Miller", "Technician"):
        host.get_by_role("option", name=name).click()
    host.keyboard.press("Escape")
    settle(host)
    press(host, "Open the panel")
    expect(host.locator(".stCode")).to_have_count(2)
    miller, technician = (open_page(link.strip()) for link in host.locator(".stCode code").all_inner_texts())
    expect(miller.get_by_role("region", name="Case facts")).to_contain_text("The dough rises slowly.")
    expect(miller.get_by_text("starter")).to_have_count(0)

    # The technician drafts and queues while the miller speaks, and loses nothing that is half typed.
    type_move(technician, "I think the dough is proofing too cold", "My verdict", "Yes, keep it as a draft")
    press(technician, "Queue for the turn")
    expect(miller.get_by_text("Next in the queue: Technician.")).to_be_visible()
    technician.get_by_label("Say it in your own words").fill("half a thought")
    type_move(miller, "Why do you think the flour is weak?", "Can you justify this?")
    expect(technician.locator(".st-key-threads")).to_contain_text("Can you justify this?")
    expect(technician.get_by_label("Say it in your own words")).to_have_value("half a thought")

    # The miller agrees to part of move 1.
    settle(miller)
    miller.get_by_role("combobox", name="Or choose a move to reply to").click()
    miller.get_by_role("option", name="1. Baker").click()
    miller.locator(".stCheckbox").filter(has_text="The dough rises slowly.").locator("label").click()
    settle(miller)
    press(miller, "Say it")
    expect(technician.locator(".st-key-threads")).to_contain_text("I agree with this part:")
    press(miller, "End my turn")

    has_turn(technician)
    press(technician, "Send the draft")
    expect(miller.locator(".st-key-threads")).to_contain_text("The dough is proofing too cold.")
    press(technician, "End my turn")

    # The artificial baker has justified its verdict, and questioned the technician's.
    expect(technician.locator(".wp-move.owed")).to_contain_text("You must answer this")
    has_turn(miller)
    type_move(miller, "But flour with the usual protein isn't weak", "I object:")
    type_move(miller, "I measured the protein level, it is as usual", "I observe:")
    press(miller, "End my turn")
    has_turn(technician)
    expect(technician.get_by_role("radio")).to_have_count(2)  # justify or retract, and nothing else
    type_move(technician, "Because my thermometer never lies", "My reasons:")
    press(technician, "End my turn")

    for page in (miller, technician):
        has_turn(page)
        press(page, "I am ready to end the discussion")
    for page in (miller, technician):
        expect(page.get_by_text("The discussion has ended.")).to_be_visible()
        expect(page.get_by_role("region", name="Agreement")).to_contain_text("The dough is proofing too cold.")
    miller.get_by_label("Your question").fill("why not weak flour?")
    press(miller, "Ask")
    expect(miller.locator(".st-key-answer")).to_contain_text("Objection from Miller")
    with miller.expect_download() as download:
        press(miller, "Download the report")
    assert "Because my thermometer never lies" in Path(download.value.path()).read_text(encoding="utf-8")


def test_words_stay_words_a_prompt_is_marked_and_a_bad_link_opens_nothing(open_page, app_assistant):
    tokens = Panels(app_assistant).create_example("bakery", ("Miller", "Technician")).tokens
    words = "![x](/x.png) <img src=/y.png> **a** -> [b](/c) :smile:"
    miller = Seat(app_assistant, tokens["Miller"])
    miller.move(MoveRequest(say="concern", new=[{"text": words}]))
    miller.move(MoveRequest(say="prompt", to=6))
    page = open_page(f"/panel?seat={tokens['Technician']}", width=420, color_scheme="dark")
    expect(page.locator(".wp-move.prompted")).to_contain_text(words)
    expect(page.locator(".stMain img, .stMain a[href$='/c']")).to_have_count(0)
    stranger = open_page("/panel?seat=guess")
    expect(stranger.get_by_text("This seat link is not valid.")).to_be_visible()
    expect(stranger.get_by_text("dense")).to_have_count(0)


def test_a_person_opens_a_panel_over_a_project_and_gets_the_next_step(open_page, app_assistant):
    _namesake, project = (app_assistant.projects.create(examples.source("afternoon-intro")) for _ in range(2))
    host = open_page("/panel")
    host.get_by_text("A project's goals").click()
    host.get_by_label("The stakeholders' names").fill("Sam")
    host.keyboard.press("Control+Enter")
    expect(host.locator(".stNumberInput")).to_be_visible()
    settle(host)
    press(host, "Open the panel")
    sam = open_page(host.locator(".stCode code").inner_text().strip())
    press(sam, "I have none")
    expect(sam.get_by_text("Latest: 1. Sam: I have no observation")).to_be_visible()
    type_move(sam, "I want Leo to get his haircut", "I advise:")
    press(sam, "End my turn")
    expect(sam.locator(".st-key-threads")).to_contain_text("Agreed to by planner")
    press(sam, "I am ready to end the discussion")
    expect(sam.get_by_text("The step that enforces the agreed goals is solved.")).to_be_visible()
    assert app_assistant.steps.latest(project.id).enforced == ("haircut",)
