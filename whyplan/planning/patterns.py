"""Goal patterns: IPEXCO's templates, which become goals once their variables are given objects."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from whyplan.errors import InputError, did_you_mean
from whyplan.planning.entries import Entry, Places
from whyplan.planning.ipexco.formulas import read_formula
from whyplan.planning.loading import Source, model_of, problem_goals
from whyplan.planning.ltlf.formula import Did, propositions
from whyplan.planning.scenario import Goal
from whyplan.text_files import load_data

MAX_CHOICES = 200_000

Choice = Mapping[str, str]
"""An object for each variable, such as `{"$P": "p0"}`."""


@dataclass(frozen=True)
class Pattern:
    source: Source
    category: str
    sentence: str
    variables: Mapping[str, tuple[str, ...]]
    """The types that each variable can have."""
    name: str
    kind: str
    formula: str
    action_sets: Mapping[str, tuple[str, ...]]
    initially: tuple[str, ...]
    """Facts that must be in the initial state or, after `!`, must not. An argument may be `*`."""
    in_goal: tuple[str, ...]
    """The same for the problem's `:goal`."""

    def choices(self) -> Iterator[dict[str, str]]:
        """The fitting choices. Different variables take different objects."""
        model = model_of(self.source)
        tests = [(text, model.facts) for text in self.initially]
        if self.in_goal:
            wanted: dict[str, dict[tuple[str, ...], None]] = {}
            for atom in (it for goal in problem_goals(self.source) for it in propositions(goal.formula)):
                wanted.setdefault(getattr(atom, "name", ""), {})[getattr(atom, "args", ())] = None
            tests += [(text, wanted) for text in self.in_goal]
        choices: list[dict[str, str]] = [{}]
        unchosen = set(self.variables)
        for variable, kinds in self.variables.items():
            objects = dict.fromkeys(name for kind in kinds for name in _objects(kind, model.signature.types))
            longer = (it | {variable: name} for it in choices for name in objects if name not in it.values())
            choices = list(islice(longer, MAX_CHOICES + 1))
            if len(choices) > MAX_CHOICES:
                raise InputError(f"The pattern '{self.sentence}' has more than {MAX_CHOICES:,} instances.")
            unchosen.remove(variable)
            for text, facts in tests:
                if not any(name in text for name in unchosen):
                    choices = [choice for choice in choices if _is_among(_filled(text, choice), facts)]
        return iter(choices)

    def goal(self, choice: Choice) -> Goal:
        sets = {
            _filled(name, choice): [_action(_filled(action, choice)) for action in actions]
            for name, actions in self.action_sets.items()
        }
        try:
            formula = read_formula(self.kind, _filled(self.formula, choice), sets, model_of(self.source).signature)
        except InputError as error:
            raise InputError(f"The pattern '{self.sentence}' gives no goal. {error.cause}") from None
        return Goal(_filled(self.name, choice), formula, re.sub(r"\s+([.,])", r"\1", _filled(self.sentence, choice)))


def read_patterns(text: str, name: str, source: Source) -> tuple[Pattern, ...]:
    """A template that does not fit the task says so when it is used, so that it does not block the others."""
    data, places = load_data(text, name), Places(text, name)
    with places.at(""):
        items = Entry({"templates": data}, "").items("templates")
    patterns = []
    for number, item in enumerate(items, 1):
        with places.at(f"Template {number}"):
            patterns.append(_pattern(Entry(item, "a template"), source))
    faults = [fault for pattern in patterns if (fault := _fault(pattern))]
    if len(faults) == len(patterns):
        raise InputError(f"No template fits this task. {faults[0]}" if faults else "The file holds no template.", name)
    return tuple(patterns)


def _pattern(entry: Entry, source: Source) -> Pattern:
    listed: Any = entry.get("variables") or {}
    if not isinstance(listed, dict):
        older = (Entry(item, "a variable") for item in entry.items("variables"))
        listed = {item.text("name", required=True): item.get("type") for item in older}
    sets = (Entry(item, "an action set") for item in entry.items("actionSetsTemplates"))
    formula = entry.text("formulaTemplate", required=True)
    return Pattern(
        source,
        entry.text("class"),
        entry.text("sentenceTemplate", "nameTemplate") or formula,
        {
            variable: tuple(Entry({"type": kinds if isinstance(kinds, list) else [kinds]}, "").words("type"))
            for variable, kinds in listed.items()
        },
        entry.text("nameTemplate") or formula,
        entry.text("type", required=True),
        formula,
        {item.text("name", required=True): tuple(item.words("actionTemplates")) for item in sets},
        tuple(entry.words("initVariableConstraints")),
        tuple(entry.words("goalVariableConstraints")),
    )


def _fault(pattern: Pattern) -> str | None:
    try:
        for choice in islice(pattern.choices(), 1):
            pattern.goal(choice)
    except InputError as error:
        return error.cause
    return None


def _objects(kind: str, types: Mapping[str, tuple[str, ...]]) -> tuple[str, ...]:
    if kind.lower() not in types:
        raise InputError(f"The task has no type '{kind}'.{did_you_mean(kind.lower(), types)}")
    return types[kind.lower()]


def _filled(text: str, choice: Choice) -> str:
    """A variable can run into the next word, as in `stack$B1on$B2`, so the longest name that fits is taken."""
    names = sorted(choice, key=len, reverse=True)
    return re.sub("|".join(map(re.escape, names)), lambda match: choice[match[0]], text) if names else text


def _action(text: str) -> Did:
    name, *args = re.findall(r"[^\s(),]+", text.lower()) or [""]
    return Did(name, tuple(args))


def _is_among(constraint: str, facts: Mapping[str, Mapping[tuple[str, ...], None]]) -> bool:
    fact = _action(constraint.lstrip("! "))
    rows = facts.get(fact.name, {})
    if "*" in fact.args:
        found = any(all(want in ("*", got) for want, got in zip(fact.args, row, strict=False)) for row in rows)
    else:
        found = fact.args in rows
    return found != constraint.startswith("!")
