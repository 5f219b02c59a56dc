"""A working planner's week, in a real browser."""

import csv
import io
import json
import re

from playwright.sync_api import expect

from tests.planning.test_ipexco import DEMO
from tests.ui.assistant_page import at_step, choose, download, open_tab, press, tick, upload
from whyplan import examples

DOMAIN = examples.source("workshop").domain.encode()
PROBLEM = """(define (problem wk1) (:domain jshop)
  (:objects m1 m2 m3 - mach j1 j2 - job)
  (:init (up m1) (up m2) (up m3) (= (hrs m1) 8) (= (hrs m2) 8) (= (hrs m3) 4)
    (rdy j1 s1) (cap m1 j1 s1) (= (dur m1 j1) 2) (cap m2 j1 s2) (= (dur m2 j1) 3) (cap m3 j1 s2) (= (dur m3 j1) 4)
    (rdy j2 s1) (cap m1 j2 s1) (= (dur m1 j2) 2) (cap m2 j2 s2) (= (dur m2 j2) 3) (cap m3 j2 s2) (= (dur m3 j2) 4))
  (:goal (and (fin j1) (fin j2))))
"""


def own_project(open_page, domain=DOMAIN, problem=PROBLEM):
    page = open_page()
    upload(page, "Domain file", "shop.pddl", domain)
    upload(page, "Problem file", "week-1.pddl", problem.encode())
    press(page, "Open my task")
    return page


def save_words(page, part, fields):
    page.get_by_text(part, exact=True).click()
    for label, words in fields.items():
        page.get_by_role("textbox", name=label).fill(words)
    press(page, "Save the words")
    expect(page.get_by_text("The words are saved.").last).to_be_visible()


def test_upload_name_take_a_machine_down_revise_and_export(open_page):
    page = own_project(open_page)
    at_step(page, 1)
    open_tab(page, "Words")
    names = {"m1": "the saw", "m2": "the mill", "m3": "the old mill", "j1": "the gate", "j2": "the bench"}
    save_words(page, "Things", {f"Name of {name}": words for name, words in names.items()})
    save_words(page, "Facts", {"Sentence for fin": "{j} is finished", "When up is false": "{m} is down"})
    save_words(page, "Amounts", {"Name of hrs": "the time left on {m}", "Unit of hrs": "hours"})
    save_words(page, "Actions", {"Sentence for proc": "{m} works on {j}"})

    page.get_by_text("The whole file").click()
    file = page.get_by_label("Vocabulary as YAML")
    expect(file).to_have_value(re.compile("the old mill"))
    page.get_by_text("Start again from an automatic draft").click()
    expect(file).not_to_have_value(re.compile("the old mill"))
    assert "m3" in download(page, "Download")

    open_tab(page, "Plan")
    tick(page, "The gate is finished", "The bench is finished")
    press(page, "Find a plan")
    at_step(page, 2)
    expect(page.locator(".wp-timeline")).to_contain_text("The saw works on the gate.")

    open_tab(page, "What if")
    choose(page, "At the start, instead", "the mill is down")
    press(page, "Try it")
    at_step(page, 3)
    expect(page.get_by_text("What if: The mill is down.")).to_be_visible()
    expect(page.locator(".wp-table")).to_contain_text("no plan")
    expect(page.locator("h3:text('Conflicts gained (1)') + ol")).to_contain_text("The bench is finished")

    page.get_by_label("Say what is different").fill("the old mill has 8 hours")
    press(page, "Read it")
    press(page, "Yes, suppose that")
    at_step(page, 4)
    expect(page.get_by_role("heading", name="Conflicts lost (1)")).to_be_visible()

    open_tab(page, "Model")
    upload(page, "Revised problem file", "week-2.pddl", PROBLEM.replace("j2", "j3").encode())
    press(page, "Load the revision")
    expect(page.locator("h3:text('Goals set aside') + ul")).to_contain_text("j2")
    expect(page.get_by_text("Your last plan no longer works.")).to_be_visible()
    press(page, "Add them as goals")
    at_step(page, 5)
    tick(page, "j3 is finished")
    press(page, "Find a plan")
    at_step(page, 6)
    rows = list(csv.reader(io.StringIO(download(page, "CSV"))))
    assert len(rows) == 5
    assert any("The saw works on the gate." in row for row in rows)


def test_own_plan_cheapest_plan_export_delete_and_import(open_page):
    page = open_page()
    press(page, "Open deliveries")
    at_step(page, 1)
    open_tab(page, "Model")
    upload(page, "Plan file", "broken.plan", b"(drive depot bakery)\n(drive depot market)\n")
    expect(page.get_by_role("alert")).to_contain_text("(drive depot market)")
    detour = "(drive depot market)\n(drive market bakery)\n(load bread bakery three two)\n(drive bakery school)\n"
    upload(page, "Plan file", "mine.plan", f"{detour}(deliver bread school two three)\n".encode())
    press(page, "Ask about this plan")
    at_step(page, 2)
    expect(page.locator(".wp-facts")).to_contain_text("11 of 30")
    tick(page, "The bread reaches")
    press(page, "Find a plan")
    at_step(page, 3)
    press(page, "Find the cheapest")
    at_step(page, 4)
    expect(page.locator(".wp-facts")).to_contain_text("8 of 30")
    expect(page.get_by_text("is cheaper. This is proven.")).to_be_visible()

    open_tab(page, "Project")
    page.get_by_role("textbox", name="Name").fill("Tuesday's round")
    press(page, "Save the settings")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Tuesday's round")
    exported, address = download(page, "Export the project"), page.url
    page.get_by_text("I want to delete").click()
    press(page, "Delete the project")
    page.get_by_text("Import an exported project").click()
    expect(open_page(address).get_by_role("alert")).to_contain_text("no such project")
    upload(page, "Project file", "round.json", exported.encode())
    press(page, "Import", exact=True)
    at_step(page, 4)
    expect(page.locator(".wp-facts")).to_contain_text("8 of 30")


def test_broken_pddl_is_named_and_a_budget_typed_just_before_the_click_counts(open_page):
    page = own_project(open_page, problem=PROBLEM.replace("(up m2)", "(upp m2)"))
    for part in ("week-1.pddl, line 3", "Did you mean 'up'?"):
        expect(page.get_by_role("alert")).to_contain_text(part)
    upload(page, "Problem file", "mended.pddl", PROBLEM.encode())
    page.get_by_text("Goals, words and budget").click()
    page.get_by_role("textbox", name="Budget").fill("77")
    page.get_by_role("button", name="Open my task").click()
    expect(page.locator(".wp-facts")).to_contain_text("0 of 77")


def test_an_ipexco_demo_opens_with_its_goals(open_page):
    page = open_page()
    page.get_by_text("Import an IPEXCO demo").click()
    upload(page, "Demo file", "house.json", json.dumps(DEMO).encode())
    press(page, "Open the demo")
    press(page, "Tick all")
    press(page, "Find a plan")
    expect(page.locator(".st-key-outcome .wp-sets")).to_contain_text(re.compile("hall.*attic", re.IGNORECASE))


def test_ipexco_templates_become_patterns(open_page, cases):
    folder = cases / "ipexco" / "transport"
    page = own_project(open_page, (folder / "domain.pddl").read_bytes(), (folder / "problem.pddl").read_text())
    at_step(page, 1)
    open_tab(page, "Add or edit goals")
    page.get_by_text("From a pattern").click()
    page.get_by_text("Load patterns from IPEXCO").click()
    upload(page, "Templates file", "templates.json", (folder / "templates_transport.json").read_bytes())
    press(page, "Use these patterns")
    expect(page.get_by_role("combobox", name="$").first).to_be_visible()
    sentence = page.locator(".wp-reading").inner_text()
    press(page, "Add the goal")
    at_step(page, 2)
    expect(page.locator(".st-key-goals")).to_contain_text(sentence)
