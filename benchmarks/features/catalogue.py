"""The features, each with the way in which every interface does it."""

import json
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import whyplan
from benchmarks.features.scene import FORMULAS, RULES, Scene
from benchmarks.knowledge_pairs import generate
from benchmarks.panel import panel_text
from whyplan.explain.logic.files import read_knowledge
from whyplan.explain.panel import seating
from whyplan.explain.panel.files import PanelFile
from whyplan.explain.reconcile.automatic import reconcile
from whyplan.service.dialogues.records import DialogueSetup
from whyplan.service.limits import MAX_PAGE


@dataclass(frozen=True)
class Ways:
    """None where an interface does not have the feature."""

    library: Callable[[], object] | None = None
    command: Sequence[object] | None = None
    request: tuple[str, str, object] | None = None
    """The method, the path and the body."""
    typed: str = ""
    """The command's standard input."""
    warming: str | None = None
    """A path to get first, so that the server has loaded the task as it would have in a session."""


Feature = Callable[[Scene], Ways]
FEATURES: dict[str, Feature] = {}

# For each type: whether its step has a plan, its formal arguments, and its words.
QUESTIONS = {
    "US-why": (False, "", "why is there no plan?"),
    "US-how": (False, "", "what do I have to give up to get a plan?"),
    "S-why-not": (True, "{goal}", "why is parcel {number} not delivered?"),
    "S-what-if": (True, "{goal}", "what happens if I insist that parcel {number} is delivered?"),
    "S-can": (True, "{goal}", "can parcel {number} be delivered too?"),
    "S-how": (True, "{goal}", "how can I get parcel {number} delivered?"),
    "BUDGET": (True, "", "how much budget would I need?"),
    "WHY-CLASH": (False, "{clash}", "why do {parcels} clash?"),
    "BEST": (True, "", "what is the best I can get?"),
    "FREE": (True, "", "what else can I add for free?"),
    "WHY-ACTION": (True, "1", "why is the first action in the plan?"),
    "HARD-why": (False, "", "which hard goals clash?"),
}


def feature(name: str, fresh: bool = False) -> Callable[[Feature], Feature]:
    """A `fresh` one gets a scene of its own, about which nothing is known yet. The others share theirs."""

    def register(ways: Feature) -> Feature:
        FEATURES[name] = (lambda scene: ways(Scene(scene.store))) if fresh else ways
        return ways

    return register


@feature("List projects")
def _list(scene: Scene) -> Ways:
    listed = partial(scene.store.assistant.projects.list, limit=len(scene.store.projects))
    return Ways(listed, ["project", "list"], ("GET", f"/v1/projects?limit={len(scene.store.projects)}", None))


@feature("Load a task", fresh=True)
def _load(scene: Scene) -> Ways:
    return Ways(partial(whyplan.load_text, **scene.texts), ["vocabulary", *scene.files])


@feature("Create a project", fresh=True)
def _create(scene: Scene) -> Ways:
    create = partial(scene.store.assistant.projects.create, scene.source)
    return Ways(create, ["project", "create", *scene.files], ("POST", "/v1/projects", scene.texts))


@feature("Make a step", fresh=True)
def _step(scene: Scene) -> Ways:
    goals, path = scene.easy_goals, f"/v1/projects/{scene.project}"
    command = ["project", "step", scene.project, *(f"--enforce={goal}" for goal in goals)]
    request = "POST", f"{path}/steps", {"enforce": goals}
    return Ways(partial(scene.planner.plan, goals), command, request, warming=f"{path}/goals")


@feature("Find all conflicts", fresh=True)
def _conflicts(scene: Scene) -> Ways:
    path = f"/v1/projects/{scene.project}"
    request = "POST", f"{path}/analysis", None
    return Ways(scene.planner.conflicts, ["conflicts", *scene.files], request, warming=f"{path}/goals")


def _question(kind: str, typed: bool, scene: Scene) -> Ways:
    has_plan, arguments, words = QUESTIONS[kind]
    step, goal = scene.solved if has_plan else scene.unsolvable, scene.conflicts.corrections[0][0]
    clash = next(each for each in scene.conflicts.conflicts if len(each) > 1)
    names = {"clash": " ".join(clash), "parcels": " and ".join(f"parcel {each[1:]}" for each in clash)}
    message = (words if typed else f"/{kind} {arguments}").format(goal=goal, number=goal[1:], **names)
    ask, path = scene.planner.plan(step.enforced).ask, f"/v1/steps/{step.id}"

    def answer() -> None:
        if (read := ask(message).type) != kind:
            warnings.warn(f"'{message}' was read as {read}, so its time is not that of {kind}.", stacklevel=1)

    command = ["project", "ask", scene.project, "--step", step.number, "--time-limit", scene.store.time_limit, message]
    request = "POST", f"{path}/messages", {"message": message}
    return Ways(answer, command, request, warming=f"{path}/suggestions")


for _kind in QUESTIONS:
    FEATURES[f"{_kind}, formal"] = partial(_question, _kind, False)
    FEATURES[f"{_kind}, typed"] = partial(_question, _kind, True)


@feature("Translate a goal")
def _translate(scene: Scene) -> Ways:
    sentence, path = "Van 1 never drives to town 3.", f"/v1/projects/{scene.project}"
    propose = partial(scene.store.assistant.goals.propose, scene.project, sentence)
    request = "POST", f"{path}/goal-proposals", {"sentence": sentence}
    return Ways(propose, ["translate", *scene.files], request, typed=sentence, warming=f"{path}/goals")


@feature("Add a goal", fresh=True)
def _add(scene: Scene) -> Ways:
    formula, path = "!at(van1,town3) U at(van1,town2)", f"/v1/projects/{scene.project}/goals"
    command = ["project", "goal", "add", scene.project, "--formula", formula]
    request = "POST", path, {"formula": formula}
    return Ways(partial(scene.planner.with_goal, "new", formula), command, request, warming=path)


@feature("Make a what-if step", fresh=True)
def _what_if(scene: Scene) -> Ways:
    change, planner = "at(van1,town4)", scene.planner
    step = scene.store.assistant.steps.create(scene.project, scene.easy_goals)
    command = ["project", "step", scene.project, "--suppose", change]
    request = "POST", f"/v1/steps/{step.id}/steps", {"overrides": [change]}
    plan = lambda: planner.what_if(change).plan(step.enforced)  # noqa: E731
    return Ways(plan, command, request, warming=f"/v1/steps/{step.id}/timeline")


@feature("Compare it with its parent", fresh=True)
def _compare(scene: Scene) -> Ways:
    assistant = scene.store.assistant
    step = assistant.steps.follow(scene.solved.id, [], overrides=["fuel(van1) = 5"]).id
    request, command = ("POST", f"/v1/steps/{step}/comparisons", None), ["project", "compare", scene.project]
    return Ways(partial(assistant.analysis.compare, step), command, request, warming=f"/v1/steps/{step}/timeline")


@feature("Revise the PDDL", fresh=True)
def _revise(scene: Scene) -> Ways:
    project, problem = scene.solved.project_id, scene.source.problem.replace("(fuel van1) 6", "(fuel van1) 7")
    revise, path = partial(scene.store.assistant.models.revise, project, problem=problem), f"/v1/projects/{project}"
    command = ["project", "revise", project, "--problem", scene.store.file(problem)]
    return Ways(revise, command, ("POST", f"{path}/models", {"problem": problem}), warming=f"{path}/goals")


@feature("Read the history")
def _history(scene: Scene) -> Ways:
    project = scene.store.history
    steps = partial(scene.store.assistant.steps.list, project, limit=MAX_PAGE)
    return Ways(steps, ["project", "show", project], ("GET", f"/v1/projects/{project}/steps?limit={MAX_PAGE}", None))


@feature("Export it")
def _export(scene: Scene) -> Ways:
    project = scene.store.history
    export = partial(scene.store.assistant.archive.export, project)
    return Ways(export, ["project", "export", project], ("GET", f"/v1/projects/{project}/export", None))


@feature("Import it")
def _import(scene: Scene) -> Ways:
    archive = scene.store.assistant.archive
    text = archive.export(scene.store.history)
    command = ["project", "import", scene.store.file(text)]
    return Ways(partial(archive.restore, text), command, ("POST", "/v1/imports", json.loads(text)))


@feature("Reconcile two bases")
def _reconcile(scene: Scene) -> Ways:
    pair = generate(FORMULAS * scene.store.scale, 0.4, scene.store.seed)

    def argue() -> None:
        explainer = read_knowledge(pair.explainer, "explainer")
        explainee = read_knowledge(pair.explainee, "explainee", explainer.base.catalogue)
        reconcile(explainer.base, explainee.base, explainer.formula(pair.query))

    return Ways(argue, ["reconcile", *map(scene.store.file, (pair.explainer, pair.explainee)), "--query", pair.query])


@feature("Open a dialogue")
def _dialogue(scene: Scene) -> Ways:
    pair = generate(FORMULAS * scene.store.scale, 0.4, scene.store.seed)
    setup = {"explainer": pair.explainer, "query": pair.query}
    create = partial(scene.store.assistant.dialogues.create, DialogueSetup(**setup))
    command = ["reconcile", scene.store.file(pair.explainer), "--query", pair.query]
    return Ways(create, command, ("POST", "/v1/dialogues", setup))


@feature("Make a move in it")
def _move(scene: Scene) -> Ways:
    opening = _dialogue(scene)
    assert opening.library and opening.command
    dialogue = opening.library().id  # type: ignore[attr-defined]
    say = partial(scene.store.assistant.dialogues.say, dialogue, "query 2")
    request = "POST", f"/v1/dialogues/{dialogue}/moves", {"message": "query 2"}
    return replace(opening, library=say, request=request, typed="query 2")


@feature("Run a panel of five")
def _panel(scene: Scene) -> Ways:
    text = panel_text(5, RULES * scene.store.scale, scene.store.seed)
    request = "POST", "/v1/panels", {"panel": json.loads(text)}
    run = lambda: seating.run(PanelFile.read(text, "panel.json").panel())  # noqa: E731
    return Ways(run, ["panel", "run", scene.store.file(text, "json")], request)
