"""Goals files, in whyplan's own shape or in one of IPEXCO's."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from whyplan.errors import InputError
from whyplan.planning.entries import Entry, Places
from whyplan.planning.ipexco import properties
from whyplan.planning.ltlf.checking import check
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.scenario import Goal, parse_budget
from whyplan.planning.task import Signature
from whyplan.text_files import load_data

_GOAL_KEYS = ("id", "formula", "text", "utility", "hard")


class GoalsFile(NamedTuple):
    goals: tuple[Goal, ...] = ()
    budget: Decimal | None = None
    notes: tuple[str, ...] = ()


def read_goals_file(text: str, name: str, signature: Signature) -> GoalsFile:
    """A goal that is listed twice counts once."""
    unused: list[str] = []
    data, places, budget = load_data(text, name), Places(text, name), None
    with places.at(""):
        if properties.is_ipexco(data):
            listed = properties.read_properties(data, signature, places)
        else:
            file = Entry({"goals": data} if isinstance(data, list) else data, "'goals:' and a list of goals")
            unused += file.other_keys(("goals", "budget"))
            if "goals" not in file.values:
                raise InputError("'goals' is missing.")
            with places.at("", "budget"):
                budget = parse_budget(file.text("budget")) if file.text("budget") else None
            listed = _own_goals(file.items("goals"), signature, places, unused)
        goals: dict[str, Goal] = {}
        for goal in listed:
            with places.at("", goal.id):
                if goals.setdefault(goal.id, goal) != goal:
                    raise InputError(f"Two different goals have the id '{goal.id}'.")
    keys = ", ".join(f"'{key[:40]}'" for key in list(dict.fromkeys(unused))[:10])
    return GoalsFile(tuple(goals.values()), budget, (f"{name}: These keys have no effect: {keys}.",) if keys else ())


def _own_goals(items: list[Any], signature: Signature, places: Places, unused: list[str]) -> Iterator[Goal]:
    previous = ""
    for number, item in enumerate(items, 1):
        with places.at(f"Goal {number}", previous):
            entry = Entry(item, "a goal with an id and a formula")
            if not entry.text("id"):
                entry.other_keys(_GOAL_KEYS)
            name = entry.text("id", required=True)
        with places.at(f"Goal '{name}'", previous, name):
            unused += entry.other_keys(_GOAL_KEYS)
            if re.search(r"[\x00-\x1f]", name):
                raise InputError("An id cannot hold a line break or another control character.")
            written = entry.text("formula", required=True)
            details = entry.text("text"), entry.amount("utility", default=1), entry.flag("hard")
        with places.at(f"Goal '{name}'", previous, name, written):
            formula = parse(written)
            check(formula, signature)
        previous = name
        yield Goal(name, formula, *details)
