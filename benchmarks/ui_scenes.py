"""What `benchmarks.ui` clicks on: the bundled examples, and generated inputs of any size.

A scene stores its input, and gives the address to open and a function for the clicks of one round.
"""

from collections.abc import Callable, Iterator
from decimal import Decimal
from random import Random

from playwright.sync_api import Locator, Page

from whyplan.explain.panel.moves import Say
from whyplan.planning.loading import Source
from whyplan.service.assistant import Assistant
from whyplan.service.dialogues.records import DialogueSetup
from whyplan.service.panels.records import MoveRequest, NewStatement
from whyplan.service.panels.seats import Seat
from whyplan.service.records import StepRecord

Clicks = Iterator[tuple[str, Locator]]
Scene = tuple[str, Callable[[Page, int], Clicks]]

DOMAIN = """(define (domain round) (:types place job)
  (:predicates (at ?p - place) (road ?a ?b - place) (due ?j - job ?p - place) (done ?j - job))
  (:functions (hours ?j - job) (total-cost))
  (:action walk :parameters (?a ?b - place) :precondition (and (at ?a) (road ?a ?b))
    :effect (and (not (at ?a)) (at ?b)))
  (:action do :parameters (?j - job ?p - place) :precondition (and (at ?p) (due ?j ?p))
    :effect (and (done ?j) (increase (total-cost) (hours ?j)))))"""


def round_of(jobs: int, places: int, budget: int | None = None) -> Source:
    """Jobs of 1 to 9 hours along a one-way road, the last at its end."""
    rng = Random(0)
    facts = [f"(road p{n - 1} p{n})" for n in range(1, places)]
    facts += [f"(due j{n} p{(n + 1) * (places - 1) // jobs}) (= (hours j{n}) {rng.randint(1, 9)})" for n in range(jobs)]
    problem = f"""(define (problem day) (:domain round)
      (:objects {" ".join(f"p{n}" for n in range(places))} - place {" ".join(f"j{n}" for n in range(jobs))} - job)
      (:init (at p0) {" ".join(facts)}) (:goal (and {" ".join(f"(done j{n})" for n in range(jobs))})))"""
    return Source(DOMAIN, problem, budget=None if budget is None else Decimal(budget))


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name).first


def tab(page: Page, name: str) -> Locator:
    return page.get_by_role("tab", name=name, exact=True)


def goal(page: Page, number: int) -> Locator:
    return page.locator(".st-key-goals label:has(input:enabled)").nth(number)


def address(step: StepRecord) -> str:
    return f"/?project={step.project_id}&step={step.id}"


def example(name: str) -> Scene:
    def clicks(page: Page, number: int) -> Clicks:
        yield "Open the example", page.get_by_role("button", name=f"Open {name}", exact=True)
        yield "Tick a goal", goal(page, number)
        yield "Find a plan", button(page, "Find a plan")
        yield "Ask why not", button(page, "Why not?")
        yield "Ask the next question", page.locator(".st-key-conversation button[kind=secondary]").first
        yield "Open the conflicts", tab(page, "Conflicts")
        yield "Back to the plan", tab(page, "Plan")
        yield "Previous step", button(page, "Previous step")
        yield "Back to the start", button(page, "Projects")

    return "/", clicks


def goals(assistant: Assistant, count: int) -> Scene:
    project = assistant.projects.create(round_of(count, 2, 9 * count))
    assistant.analysis.complete(project.id)

    def clicks(page: Page, number: int) -> Clicks:
        yield "Tick a goal", goal(page, number)
        yield "Find a plan", button(page, "Find a plan")
        yield "Ask why not", button(page, "Why not?")
        yield "Open the goal editor", tab(page, "Add or edit goals")
        page.get_by_label("Say what you want").fill(f"j{number} is never done")
        yield "Read a goal's sentence", button(page, "Read it")
        yield "Open the words", tab(page, "Words")
        yield "Back to the plan", tab(page, "Plan")

    return address(assistant.steps.create(project.id)), clicks


def conflicts(assistant: Assistant, least: int) -> Scene:
    """The smallest budget with so many conflicts among 18 jobs, all enforced."""
    project = assistant.projects.create(round_of(18, 2))
    for budget in range(9, 90):
        assistant.projects.set_budget(project.id, Decimal(budget))
        if len(assistant.analysis.complete(project.id).conflicts) >= least:
            break

    def clicks(page: Page, number: int) -> Clicks:
        yield "Tick a goal", goal(page, number)
        yield "Open the conflicts", tab(page, "Conflicts")
        yield "Turn a page of them", button(page, "Next page")
        yield "Ask why one arises", button(page, "Why do these clash?")

    return address(assistant.steps.create(project.id, [each.id for each in project.goals])), clicks


def actions(assistant: Assistant, count: int) -> Scene:
    project = assistant.projects.create(round_of(8, count))
    assistant.analysis.complete(project.id)

    def clicks(page: Page, number: int) -> Clicks:
        yield "Tick a goal", goal(page, number)
        yield "Find a plan", button(page, "Find a plan")
        yield "Open the what-ifs", tab(page, "What if")
        yield "Open the goal editor", tab(page, "Add or edit goals")
        yield "Open the patterns", page.get_by_text("From a pattern")
        yield "Back to the plan", tab(page, "Plan")

    return address(assistant.steps.create(project.id, [project.goals[-1].id])), clicks


def steps(assistant: Assistant, count: int) -> Scene:
    project, rng = assistant.projects.create(round_of(12, 2, 25)), Random(0)
    assistant.analysis.complete(project.id)
    made = [assistant.steps.create(project.id)]
    for _ in range(count - 1):
        wanted = [each.id for each in rng.sample(project.goals, 4)]
        made.append(assistant.steps.create(project.id, wanted, rng.choice(made[-3:]).id))

    def clicks(page: Page, number: int) -> Clicks:
        yield "Open the history", tab(page, "History")
        yield "Open another step", page.get_by_role("button", name="Open step", disabled=False).nth(number)

    return address(made[-1]), clicks


def turns(assistant: Assistant, count: int) -> Scene:
    project = assistant.projects.create(round_of(12, 2, 25))
    assistant.analysis.complete(project.id)
    step = assistant.steps.create(project.id, [each.id for each in project.goals[:4]])
    for number in range(count):
        assistant.turns.send(step.id, f"/S-how {project.goals[4 + number % 8].id}")

    def clicks(page: Page, number: int) -> Clicks:
        yield "Tick a goal", goal(page, number)
        page.get_by_placeholder("Ask in your own words").fill(f"why is j{6 + number} not done?")
        yield "Send a typed question", page.get_by_test_id("stChatInputSubmitButton")

    return address(step), clicks


def argument_moves(assistant: Assistant, count: int) -> Scene:
    """A person who has gone on asking why, with twenty formulas in the knowledge base for each move."""
    rules = [f"a{n} & b{n} -> a{n + 1}\nb{n}" for n in range(count)]
    others = [f"c{n} -> c{n + 1}" for n in range(18 * count)]
    view = assistant.dialogues.create(DialogueSetup(explainer="\n".join(["a0", *rules, *others]), query=f"a{count}"))
    while len(view.moves) < count:
        view = assistant.dialogues.say(view.id, view.legal[0].message)

    def clicks(page: Page, number: int) -> Clicks:
        yield "Ask why", button(page, "Why? ")

    return f"/dialogues?dialogue={view.id}", clicks


def panel_moves(assistant: Assistant, count: int) -> Scene:
    token = assistant.panels.create_example("bakery", ("Miller", "Technician")).tokens["Miller"]
    seat = Seat(assistant, token)
    for number in range(count):
        seat.move(MoveRequest(say=Say.CONCERN, new=(NewStatement(text=f"Worry number {number}."),)))

    def clicks(page: Page, number: int) -> Clicks:
        page.get_by_label("Something new").fill(f"Remark number {number}.")
        yield "Make a move", button(page, "Say it")

    return f"/panel?seat={token}", clicks


USUAL_SIZES: dict[Callable[[Assistant, int], Scene], int] = {
    goals: 20,
    conflicts: 500,
    actions: 50,
    steps: 20,
    turns: 20,
    argument_moves: 10,
    panel_moves: 30,
}
