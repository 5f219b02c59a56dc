"""IPEXCO's plan properties as goals: a bare array, `{plan_properties, hard_goals, soft_goals}`, or a demo export."""

from collections.abc import Iterator
from typing import Any

from whyplan.errors import InputError, did_you_mean
from whyplan.planning.entries import Entry, Places
from whyplan.planning.ipexco.formulas import read_formula
from whyplan.planning.ltlf.formula import Did
from whyplan.planning.scenario import Goal
from whyplan.planning.task import Signature

_LISTS = ("plan_properties", "planProperties")


def is_ipexco(data: Any) -> bool:
    if isinstance(data, list) and data and isinstance(data[0], dict):
        entry = Entry(data[0], "")
        if entry.get("formulaTemplate") is not None:
            raise InputError("This file holds IPEXCO's templates, not goals. Load it as patterns in the assistant.")
        return entry.get("name") is not None and entry.get("type") is not None
    return isinstance(data, dict) and Entry(data, "").get(*_LISTS) is not None


def read_properties(data: Any, signature: Signature, places: Places) -> Iterator[Goal]:
    file = Entry({_LISTS[0]: data} if isinstance(data, list) else data, "")
    by_id = file.get(*_LISTS)
    entries = [Entry(it, "a property") for it in (by_id.values() if isinstance(by_id, dict) else file.items(*_LISTS))]
    names = {entry.text(key): entry.text("name") for key in ("_id", "name") for entry in entries}
    hard, soft = (_listed(file, key, names, places) for key in ("hard_goals", "soft_goals"))
    for number, entry in enumerate(entries, 1):
        with places.at(f"Property {number}"):
            name = entry.text("name", required=True)
        with places.at(f"Property '{name}'", name):
            sets = dict(_action_set(Entry(item, "an action set")) for item in entry.items("actionSets"))
            kind, written = entry.text("type", required=True), entry.text("formula", required=True)
            goal = Goal(
                name,
                read_formula(kind, written, sets, signature),
                entry.text("naturalLanguageDescription"),
                entry.amount("utility", "value", default=1),
                name in hard or (entry.flag("globalHardGoal") and name not in soft),
            )
        yield goal


def _listed(file: Entry, key: str, names: dict[str, str], places: Places) -> set[str]:
    for name in file.words(key):
        with places.at("", key, name):
            if name not in names:
                raise InputError(f"'{key}' lists '{name}', which is no property.{did_you_mean(name, names.values())}")
    return {names[name] for name in file.words(key)}


def _action_set(entry: Entry) -> tuple[str, list[Did]]:
    actions = (Entry(item, "an action") for item in entry.items("actions"))
    return entry.text("name", required=True), [
        Did(action.text("name", required=True).lower(), tuple(it.lower() for it in action.words("params", "args")))
        for action in actions
    ]
