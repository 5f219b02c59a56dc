import json
import random
from contextlib import suppress

import pytest

from tests.planning.van import van
from whyplan.errors import InputError
from whyplan.planning.caching import CachingSolver
from whyplan.planning.loading import Source, load
from whyplan.planning.patterns import read_patterns

TRIP = {"name": "goMill", "actions": [{"name": "drive", "params": ["van", "*", "mill"]}, {"name": "load", "args": []}]}
DID = "@drive(van,*,mill) | @load"


def prop(kind, formula, name="p", **more):
    return {"name": name, "type": kind, "formula": formula, "actionSets": [TRIP], **more}


def goals_of(data):
    return load(van(goals=json.dumps(data))).goals


@pytest.mark.parametrize(
    ("kind", "written", "formula"),
    [
        ("G", "at(red, mill)", "FINAL at(red,mill)"),
        ("AS", "! goMill", f"!F ({DID})"),
        ("LTL", "[] -> goMill X at(red,mill)", f"G (({DID}) -> X at(red,mill))"),
        ("LTL", "&& U ! in(eggs,red) LAST && <> LAST true", "(!in(eggs,red) U LAST) & F LAST & true"),
        ("LTL", "-> -> true false W LAST R true false", "(true -> false) -> (LAST W (true R false))"),
        ("LTL", "! in(eggs,red) U in(flour,red)", "!in(eggs,red) U in(flour,red)"),
        ("LTL", "G(at(red,mill) || <>at(red,farm))", "G (at(red,mill) | F at(red,farm))"),
    ],
)
def test_formulas(kind, written, formula):
    assert str(goals_of([prop(kind, written)])[0].formula) == formula


@pytest.mark.parametrize(
    ("kind", "written", "cause"),
    [
        ("LTL", "&& true false LAST", "'LAST', which is left over"),
        ("LTL", "F at(red,mill) at(red,farm)", "Expected an operator"),
        ("LTL", "&& true", "lacks an operand"),
        ("AS", "goMil", "Did you mean 'goMill'"),
        ("G", "at(red,mil)", "Did you mean 'mill'"),
        ("CTL", "true", "no type of property"),
    ],
)
def test_bad_formulas(kind, written, cause):
    with pytest.raises(InputError, match=f"Property 'p': .*{cause}"):
        goals_of([prop(kind, written)])


def test_every_wrapper_gives_the_same_goals():
    one = prop("G", "at(red,mill)", "at the mill", value=3, naturalLanguageDescription="Mill.")
    two = prop("AS", "goMill", utility=2)
    hard = two | {"globalHardGoal": True}
    goals = goals_of([one, hard])
    assert [(it.id, it.text, it.utility, it.hard) for it in goals] == [
        ("at the mill", "Mill.", 3, False),
        ("p", "", 2, True),
    ]
    assert goals_of({"plan_properties": [one, two], "hard_goals": ["p"], "soft_goals": ["at the mill"]}) == goals
    assert goals_of({"demo": {}, "planProperties": {"5f": one, "6a": hard}}) == goals


def fact(name, *arguments, negated=False):
    return {"name": name, "arguments": list(arguments), "negated": negated}


MODEL = {
    "types": [{"name": "object", "parent": None}, {"name": "room", "parent": "object"}],
    "predicates": [{"name": "in", "parameters": [{"name": "?r", "type": "room"}]}],
    "actions": [
        {
            "name": "go",
            "parameters": [{"name": "?a", "type": "room"}, {"name": "?b", "type": "room"}],
            "precondition": [fact("in", "?a"), fact("=", "?a", "?b", negated=True)],
            "effect": [fact("in", "?a", negated=True), fact("in", "?b")],
        }
    ],
    "objects": [{"name": "hall", "type": "room"}, {"name": "attic", "type": "room"}],
    "initial": [fact("in", "hall"), fact("=", "hall", "hall"), {"name": "size", "arguments": ["hall"], "value": 3}],
    "goal": [fact("in", "attic")],
}
DEMO = {
    "demo": {"baseTask": {"model": MODEL}},
    "planProperties": {room: {"name": room, "type": "G", "formula": f"in({room})"} for room in ("hall", "attic")},
}


def demo_with(model):
    return load(Source.from_demo(json.dumps(DEMO | {"demo": {"baseTask": {"model": model}}})))


def in_the_older_form(data):
    if isinstance(data, list):
        return [in_the_older_form(item) for item in data]
    if not isinstance(data, dict):
        return data.lstrip("?") if isinstance(data, str) else data
    if "arguments" in data:
        data = dict(data)
        data["parameters"] = [{"name": name, "type": "room"} for name in data.pop("arguments")]
    return {key: in_the_older_form(value) for key, value in data.items()}


@pytest.mark.parametrize("model", [MODEL, json.dumps(MODEL), in_the_older_form(MODEL)])
def test_a_demo_export_brings_its_own_task(model):
    scenario = demo_with(model)
    assert CachingSolver(scenario).analyse(scenario.soft).conflicts == (("hall", "attic"),)


def test_a_type_that_a_demo_lists_again_under_another_parent_keeps_its_first():
    parents = [("room", "TODO"), ("thing", "object"), ("room", "thing"), ("lamp", "thing")]
    types = demo_with(MODEL | {"types": [{"name": a, "parent": b} for a, b in parents]}).task.signature.types
    assert types == {"object": ("hall", "attic"), "room": ("hall", "attic"), "thing": (), "lamp": ()}


TEMPLATE = {
    "type": "AS",
    "variables": {"$L": ["place"], "$L2": ["place"]},
    "nameTemplate": "use$Lto$L2",
    "formulaTemplate": "use",
    "sentenceTemplate": "The van goes from $L to $L2 .",
    "actionSetsTemplates": [{"name": "use", "actionTemplates": ["drive van $L $L2"]}],
    "initVariableConstraints": ["road($L, $L2)", "!at(*,$L2)"],
    "goalVariableConstraints": ["lies(flour,$L2)"],
}


@pytest.mark.parametrize("variables", [TEMPLATE["variables"], [{"name": it, "type": "place"} for it in ("$L", "$L2")]])
def test_templates_become_patterns(variables):
    [pattern] = read_patterns(json.dumps([TEMPLATE | {"variables": variables}]), "t.json", van())
    [choice] = pattern.choices()
    goal = pattern.goal(choice)
    assert (goal.id, goal.text) == ("usedepottomill", "The van goes from depot to mill.")
    assert str(goal.formula) == "F @drive(van,depot,mill)"


def test_templates_for_another_task_or_given_as_goals_are_refused():
    with pytest.raises(InputError, match=r"No template fits.*Did you mean 'place'"):
        read_patterns(json.dumps([TEMPLATE | {"variables": {"$L": ["plaice"]}}]), "t.json", van())
    with pytest.raises(InputError, match="templates, not goals"):
        goals_of([TEMPLATE])


def damaged(data, rng):
    if not isinstance(data, dict | list) or not data or rng.random() < 0.15:
        return rng.choice([None, [], {}, "", "x y", 3, True, [[]], ["&&"], {"name": {}}, "&& (", "$"])
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    copy = data.copy()
    copy[key] = damaged(data[key], rng)
    return copy


def test_fuzzed_files_load_or_are_refused():
    rng = random.Random(0)
    wrapped = {"plan_properties": [prop("AS", "goMill", value=1)], "hard_goals": ["p"]}
    for _ in range(400):
        with suppress(InputError):
            assert goals_of(damaged(wrapped, rng)) is not None
        with suppress(InputError):
            assert load(Source.from_demo(json.dumps(damaged(DEMO, rng)))).task
        with suppress(InputError):
            assert read_patterns(json.dumps(damaged([TEMPLATE], rng)), "t", van())


@pytest.mark.parametrize(
    ("task", "templates", "faulty"),
    [
        ("transport", "transport/templates_transport.json", 1),
        ("blocksworld", "blocksworld/templates.json", 0),
        ("blocksworld", "properties/templates_2024_list_variables.json", 0),
    ],
)
def test_real_templates(cases, task, templates, faulty):
    folder = cases / "ipexco"
    source = Source.from_files(folder / task / "domain.pddl", folder / task / "problem.pddl")
    patterns, goals = read_patterns((folder / templates).read_text(), templates, source), []
    for pattern in patterns:
        with suppress(InputError):  # one real template lacks an operand
            goals.append(pattern.goal(next(pattern.choices())))
    assert len(goals) == len(patterns) - faulty


@pytest.mark.parametrize("name", ["plan-properties.json", "plan_properties_us1_transport.json"])
def test_real_properties(cases, name):
    """They are for a problem whose places are called l0, l1 and so on."""
    folder = cases / "ipexco"
    places = " ".join(f"l{number}" for number in range(10))
    problem = (folder / "transport/problem.pddl").read_text().replace("(:objects", f"(:objects {places} - location ")
    text = (folder / "properties" / name).read_text()
    scenario = load(Source((folder / "transport/domain.pddl").read_text(), problem, text))
    assert len(scenario.goals) == text.count('"formula"')
    assert scenario.hard[0].id.startswith("deliverp0")
