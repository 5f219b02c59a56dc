"""The assistant in a real browser, used as a newcomer would."""

import re

from playwright.sync_api import expect

from tests.agents.models import needs_models
from tests.ui.assistant_page import ask, at_step, choose, download, open_tab, press, tick
from tests.ui.browser import running_app, visit

MEETING, EARLY = "Sam attends the team meeting.", "Leo is picked up by 16:00."
HAIRCUT = "Sam gets a haircut."


def opened(open_page, example, **options):
    page = open_page(**options)
    press(page, f"Open {example}", exact=True)
    at_step(page, 1)
    return page


def state_of(page, sentence):
    row = page.locator(".st-key-goals > :has(.stCheckbox)").filter(has_text=sentence)
    return row.locator("xpath=following-sibling::*[1]")


@needs_models
def test_a_newcomer_gets_from_a_clash_to_a_plan_and_asks_about_it(open_page):
    page = opened(open_page, "afternoon")
    tick(page, MEETING)
    expect(state_of(page, EARLY)).to_contain_text("would clash")
    tick(page, EARLY)
    expect(state_of(page, MEETING)).to_contain_text("clashes")
    press(page, "Find a plan")
    at_step(page, 2)
    expect(page.get_by_role("heading", name="No plan")).to_be_visible()

    answer = ask(page, "why doesn't this work?")
    expect(answer).to_contain_text("“Sam attends the team meeting” and “Leo is picked up by 16:00” together")
    answer.get_by_text("Evidence").click()
    for evidence in ("US-why()", "F attended(team-meeting)", "EFQUERY-noGT", "classifier: "):
        expect(answer.get_by_text(evidence)).to_be_visible()

    press(page, "Give up and replan")  # The first correction loses the fewest points.
    at_step(page, 3)
    expect(page.locator(".wp-timeline li").first).to_contain_text(f"Goal met: {MEETING}")
    expect(state_of(page, MEETING)).to_contain_text("enforced")
    expect(state_of(page, EARLY)).to_contain_text("missing")
    assert download(page, "Plan file").startswith("(attend team-meeting office t1500 t1545)\n")

    answer = ask(page, "why isn't Leo picked up by 16:00?")
    expect(answer).to_contain_text("clashes with “Sam attends the team meeting”")


def test_two_clicks_give_an_answer_and_a_third_applies_it_on_a_phone(open_page):
    page = opened(open_page, "afternoon-intro", width=380, height=700)
    press(page, "What is the best I can get?")
    expect(page.locator(".wp-answer")).to_contain_text("12")
    expect(page.locator(".wp-asked")).to_be_in_viewport()
    page.locator(".st-key-conversation button[kind=primary]").click()
    at_step(page, 2)
    expect(page.locator(".wp-facts")).to_contain_text("12 of 12 possible")
    assert page.locator(".stMain").evaluate("main => main.scrollWidth <= main.clientWidth")


def test_steps_and_questions_survive_a_refresh_and_a_restart(browser, tmp_path):
    with running_app(tmp_path, "--example", "afternoon-intro") as url:
        page = visit(browser, url)
        at_step(page, 1)
        tick(page, MEETING, HAIRCUT)
        press(page, "Find a plan")
        press(page, "Why is there no plan?")
        expect(page.locator(".wp-answer")).to_contain_text("Sam gets a haircut")
        page.reload()
        expect(page.locator(".wp-answer")).to_contain_text("Sam gets a haircut")
        page.context.close()
    with running_app(tmp_path, "--example", "afternoon-intro") as url:
        page = visit(browser, url)
        at_step(page, 2)
        expect(page.locator(".wp-answer")).to_contain_text("Sam gets a haircut")
        page.context.close()


def test_back_forward_and_refresh_keep_the_step_and_the_tab(open_page):
    def shows(number, tab):
        at_step(page, number)
        expect(page.get_by_role("tab", selected=True)).to_have_text(tab)

    page = opened(open_page, "afternoon-intro")
    tick(page, HAIRCUT)
    press(page, "Find a plan")
    at_step(page, 2)
    open_tab(page, "History")
    expect(page).to_have_url(re.compile("tab=History"))
    page.reload()
    shows(2, "History")
    for number in (2, 1):
        page.go_back()
        shows(number, "Plan")
    page.go_back()
    expect(page.get_by_text("Try an example")).to_be_visible()
    page.go_forward()
    shows(1, "Plan")


def test_a_click_hard_on_the_heels_of_another_loses_neither(open_page):
    both = "async ([a, b, ms]) => { a.click(); await new Promise(go => setTimeout(go, ms)); b.click() }"
    page = opened(open_page, "afternoon-intro")
    for number, pause in enumerate((0, 4, 12, 40), 2):
        tick(page, HAIRCUT)
        expect(page.get_by_text("Your changes take effect")).to_be_visible()
        targets = page.get_by_role("button", name="Find a plan"), page.get_by_role("tab", name="History")
        page.evaluate(both, [*(target.element_handle() for target in targets), pause])
        expect(page.get_by_text(f"What changed in step {number}")).to_be_visible()
        open_tab(page, "Plan")
    page.get_by_role("button", name="Find a plan").click()
    expect(page.get_by_text("has just these goals already")).to_be_visible()
    at_step(page, 5)


def test_the_keyboard_alone_makes_steps_and_the_history_shows_their_fork(open_page):
    page = opened(open_page, "afternoon-intro")
    for number, sentence in ((2, MEETING), (3, HAIRCUT)):
        page.get_by_role("checkbox", name=sentence).focus()
        page.keyboard.press("Space")
        expect(page.get_by_text("Your changes take effect")).to_be_visible()
        page.keyboard.press("Control+Enter")
        at_step(page, number)
        page.get_by_role("button", name="Previous step").press("Enter")
        at_step(page, 1)
    page.get_by_role("button", name="Questions").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".wp-asked")).to_be_focused()
    open_tab(page, "History")
    expect(page.locator(".wp-step").first).to_contain_text(re.compile(r"Step 3\s+. fork of step 1"))
    press(page, "Open step 3")
    at_step(page, 3)
    open_tab(page, "History")
    choose(page, "Compared with", "Step 2")
    expect(page.locator("h3:text('No longer enforced') + ul")).to_have_text(MEETING)
    expect(page.locator("h3:text('Now enforced') + ul")).to_have_text(HAIRCUT)


def test_the_picture_pages_and_filters_hundreds_of_conflicts(open_page, app_assistant):
    page = opened(open_page, "afternoon")
    conflicts = app_assistant.analysis.complete(re.search(r"project=(\w+)", page.url)[1]).conflicts
    open_tab(page, "Conflicts")
    expect(page.get_by_role("heading", name=f"{len(conflicts)} conflicts", exact=True)).to_be_visible()
    expect(page.locator(".wp-dot")).to_have_count(sum(map(len, conflicts[:30])))
    choose(page, "Only those with", EARLY)
    count = sum("leo-early" in conflict for conflict in conflicts)
    expect(page.locator(".wp-matrix tbody tr").first).to_contain_text(re.compile(rf"{EARLY}\s+{count}"))
    press(page, "Why do these clash?")
    expect(page.locator(".wp-answer")).to_contain_text("It comes down to")


def test_goals_are_made_in_three_ways_and_locked_and_removed(open_page):
    page = opened(open_page, "deliveries")
    open_tab(page, "Add or edit goals")
    page.get_by_label("Say what you want").fill("the van never goes to the market")
    press(page, "Read it")
    expect(page.locator(".wp-reading")).to_have_text("The van is never at the market.")
    press(page, "Add and enforce")
    at_step(page, 2)
    expect(state_of(page, "The van is never at the market.")).to_contain_text("enforced")
    expect(state_of(page, "The flowers reach the hospital.")).to_contain_text("would clash")

    open_tab(page, "Add or edit goals")
    page.get_by_text("As a formula").click()
    page.get_by_label("New formula").fill("F delivred(cake)")
    press(page, "Read it")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean 'delivered")
    page.get_by_label("New formula").fill("!G !delivered(cake)")
    press(page, "Read it")
    expect(page.get_by_role("alert")).to_contain_text("The cake reaches the library")

    page.get_by_text("From a pattern").click()
    choose(page, "Condition A", "the van is at the farm")
    expect(page.locator(".wp-reading")).to_have_text("The van is at the farm at some point.")
    press(page, "Add the goal")
    at_step(page, 3)

    open_tab(page, "Add or edit goals")
    choose(page, "Goal to edit", "The van is at the farm at some point.")
    expect(page.get_by_role("textbox", name="Formula", exact=True)).to_have_value("F van-at(farm)")
    page.get_by_text("Locked: every plan").click()
    press(page, "Save the goal")
    at_step(page, 4)
    expect(state_of(page, "The van is at the farm")).to_contain_text("locked")
    expect(page.locator(".wp-timeline")).to_contain_text("from the depot to the farm")

    open_tab(page, "Add or edit goals")
    choose(page, "Goal to edit", "The van is never at the market.")
    expect(page.get_by_role("textbox", name="Formula", exact=True)).to_have_value("G !van-at(market)")
    press(page, "Remove the goal")
    at_step(page, 5)
    expect(page.locator(".st-key-goals")).not_to_contain_text("never at the market")


def test_a_question_from_the_menu_gives_a_budget_that_one_click_applies(open_page):
    page = opened(open_page, "deliveries")
    tick(page, "The eggs reach", "The books reach", "ends the round")
    press(page, "Find a plan")
    at_step(page, 2)
    press(page, "Preview the plan")
    expect(page.get_by_role("dialog")).to_contain_text("Goal met: The eggs reach the bakery.")
    page.keyboard.press("Escape")
    page.get_by_text("Choose a question").click()
    page.get_by_text("How much budget would it take").click()
    expect(page.get_by_role("combobox", name="Goals to ask about")).to_be_visible()
    press(page, "Ask", exact=True)
    expect(page.locator(".wp-answer")).to_contain_text("a budget of 33")
    press(page, "Suppose that")
    at_step(page, 3)
    expect(page.locator(".wp-facts")).to_contain_text("33 of 33")
    open_tab(page, "What if")
    expect(page.get_by_role("heading", name="Conflicts lost")).to_be_visible()
