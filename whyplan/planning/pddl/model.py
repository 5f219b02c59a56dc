"""Reads and checks a domain and a problem together."""

from collections import Counter, defaultdict
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property

from whyplan.errors import InputError, did_you_mean
from whyplan.planning.pddl.arithmetic import Fluent, Number
from whyplan.planning.pddl.conditions import ConditionReader, number
from whyplan.planning.pddl.names import COST, Names
from whyplan.planning.pddl.schemas import Schema, read_action, read_rule
from whyplan.planning.pddl.syntax import (
    Document,
    Mistake,
    Node,
    check_length,
    check_sections,
    child,
    head,
    placing,
    shown,
    unexpected,
    word,
    words,
)
from whyplan.planning.task import Signature

Row = tuple[str, ...]

_SHARED = (":requirements", ":constraints")
_SECTIONS = {
    "domain": (*_SHARED, ":types", ":constants", ":predicates", ":functions", ":action", ":derived"),
    "problem": (*_SHARED, ":domain", ":objects", ":init", ":goal", ":metric", ":length"),
}
_CLOCK = "count time in an integer fluent that the actions increase."
_UNSUPPORTED = {
    ":durative-action": f"Durative actions are not supported. Write each as an :action, and {_CLOCK}",
    ":process": f"Processes are not supported. Write each as an :action, and {_CLOCK}",
    ":event": "Events are not supported. Write each as a conditional effect of the actions that set it off.",
    ":axiom": "PDDL 1.2 axioms are not supported. Write each as (:derived (predicate ...) condition).",
    **dict.fromkeys((":task", ":method", ":htn"), "Hierarchical tasks are not supported. State them as goals."),
}


@dataclass(frozen=True, eq=False)
class Model:
    """The task before grounding. Its goals stay unread in `sections`, since a goals file may replace them."""

    domain: Document
    problem: Document
    sections: dict[str, list[Node]]
    names: Names
    signature: Signature
    actions: tuple[Schema, ...]
    rules: tuple[Schema, ...]
    facts: dict[str, dict[Row, None]]
    """The initial state, by predicate."""
    amounts: dict[Fluent, Number]
    notes: tuple[str, ...]

    @cached_property
    def changing_functions(self) -> frozenset[str]:
        return frozenset(effect.function for action in self.actions for effect in action.effects if effect.function)

    def placing(self) -> AbstractContextManager[None]:
        return placing(self.domain, self.problem)


def read_model(domain: Document, problem: Document) -> Model:
    with placing(domain, problem):
        sections: dict[str, list[Node]] = defaultdict(list)
        domain_name = _read_sections(domain, "domain", sections)
        _read_sections(problem, "problem", sections)
        names = Names(sections)
        reader = ConditionReader(names)
        rules = tuple(read_rule(node, reader) for node in sections[":derived"])
        derived = {rule.name for rule in rules}
        actions = tuple(read_action(node, reader, derived) for node in sections[":action"])
        facts, amounts = _read_initial_state(sections[":init"], reader, derived)
        for name in _penalties(actions, sections, names):
            del names.functions[name]
            amounts = {fluent: amount for fluent, amount in amounts.items() if fluent.name != name}
            actions = tuple(it._replace(effects=tuple(e for e in it.effects if e.function != name)) for it in actions)
        signature = _signature(domain_name, names, actions)
    notes = [
        f"The preference {shown(node[1:2])[1:-1]} in an action's condition is not honoured. State it as a goal."
        for node in reader.preferences
    ]
    notes += [
        f"The problem is for the domain '{shown(node[1])}', but the domain is called '{domain_name}'."
        for node in sections[":domain"]
        if node[1:2] not in ([], [domain_name])
    ]
    if amounts.pop(Fluent(COST, ()), 0):
        notes.append(f"The initial value of ({COST}) is not honoured: a plan's cost starts at 0.")
    return Model(domain, problem, sections, names, signature, actions, rules, facts, amounts, tuple(notes))


def _read_sections(document: Document, kind: str, sections: dict[str, list[Node]]) -> str:
    """Files the document's sections by keyword, and returns its name."""
    root = document.root
    if not root:
        raise InputError(f"The file holds no PDDL. Expected (define ({kind} ...) ...).", document.name)
    start = int(head(root[0]) == "in-package" and len(root) > 1)
    if head(root[start]) != "define":
        raise unexpected(root, start, f"(define ({kind} ...) ...)")
    definition = root[start]
    title = child(definition, 1, f"'{kind}' and a name")
    if head(title) != kind:
        if head(title) in _SECTIONS:
            raise Mistake(f"This is a {title[0]}, not a {kind}. Give the domain first and the problem second.", title)
        raise unexpected(title, 0, f"'{kind}'")
    if len(root) > start + 1:
        check_sections(root)
        raise unexpected(root, start + 1, f"nothing after the {kind}")
    for index in range(2, len(definition)):
        keyword = head(definition[index])
        if keyword in _UNSUPPORTED:
            raise Mistake(f"{shown(definition[index][:2])}: {_UNSUPPORTED[keyword]}", definition, index)
        if keyword not in _SECTIONS[kind]:
            check_sections(root)
            if not keyword.startswith(":"):
                raise unexpected(definition, index, f"a section such as ({_SECTIONS[kind][-2]} ...)")
            hint = did_you_mean(keyword, _SECTIONS[kind])
            raise Mistake(f"A {kind} has no section '{shown(keyword)}'.{hint}", definition[index], 0)
        sections[keyword].append(definition[index])
    for section in sections[":requirements"]:
        for index in range(1, len(section)):
            word(section, index, "a requirement such as :typing")
    return word(title, 1, f"the {kind}'s name")


def _read_initial_state(
    sections: list[Node], reader: ConditionReader, derived: set[str]
) -> tuple[dict[str, dict[Row, None]], dict[Fluent, Number]]:
    names = reader.names
    facts: dict[str, dict[Row, None]] = {name: {} for name in names.predicates}
    amounts: dict[Fluent, Number] = {}
    listed: dict[str, list[Node]] = defaultdict(list)
    denied = []
    for node in initial_entries(sections):
        keyword = head(node)
        if keyword == "at" and len(node) == 3 and isinstance(node[2], list) and number(node[1]) is not None:
            raise Mistake(f"Timed initial literals are not supported. Compare with a clock: {_CLOCK}", node)
        if keyword in derived:
            raise Mistake(f"'{keyword}' is a derived predicate, so it cannot be in :init.", node, 0)
        if keyword in facts:
            listed[keyword].append(node)
        elif keyword == "=":
            check_length(node, 2)
            fluent, amount = reader.fluent(node, 1, {}), number(node[2])
            if amount is None:
                raise unexpected(node, 2, "a number such as 2.5")
            if amounts.setdefault(fluent, amount) != amount:
                raise Mistake(f"{fluent} is given two different values.", node)
        elif keyword == "not":
            check_length(node, 1)
            denied.append((node, reader.condition(child(node, 1, "an atom"), {})))
        else:
            raise reader.unknown_predicate(node)
    for name, nodes in listed.items():
        facts[name] = _rows(nodes, names)
    for node, atom in denied:
        if getattr(atom, "args", None) in facts.get(getattr(atom, "predicate", ""), ()):
            raise Mistake(f"{shown(node[1])} is listed as both true and false.", node)
    return facts, amounts


def initial_entries(sections: list[Node]) -> list[Node]:
    entries = []
    for section in sections:
        for index in range(1, len(section)):
            node = child(section, index, "a fact")
            entries += initial_entries([node]) if node[:1] == ["and"] else [node]
    return entries


def _rows(nodes: list[Node], names: Names) -> dict[Row, None]:
    """One predicate's facts, checked a column at a time, since there can be a great many."""
    parameters = names.predicates[nodes[0][0]]
    try:
        columns = list(zip(*nodes, strict=True))[1:]
        pairs = zip(columns, parameters, strict=True)
        if all(names.members[kind].keys() >= set(column) for column, (_, kind) in pairs):
            return dict.fromkeys(zip(*columns, strict=True) if columns else [()])
    except (ValueError, TypeError):
        pass  # a wrong count or a nested bracket, which the check of each fact finds
    return {names.arguments(node, parameters, {}): None for node in nodes}


def _penalties(actions: tuple[Schema, ...], sections: dict[str, list[Node]], names: Names) -> list[str]:
    """Functions that only add up a term of the preferences' metric. They bear on no plan, and need no bound."""
    in_metric = set(words(sections[":metric"]))
    if "is-violated" not in in_metric:
        return []
    uses = Counter(words([sections[keyword] for keyword in (":action", ":derived", ":goal", ":constraints")]))
    updates = Counter(effect.function for action in actions for effect in action.effects)
    return [name for name in in_metric.intersection(names.functions) - {COST} if 0 < updates[name] == uses[name]]


def _signature(domain_name: str, names: Names, actions: tuple[Schema, ...]) -> Signature:
    first: dict[str, Schema] = {}
    for action in actions:
        if first.setdefault(action.name, action).node != action.node:
            raise Mistake(f"There are two different actions called '{action.name}'. Rename one.", action.node, 1)
    return Signature(
        domain_name,
        names.types,
        {name: names.parameters(variables) for name, variables in names.predicates.items()},
        {name: names.parameters(variables) for name, variables in names.functions.items() if name != COST},
        {name: names.parameters(action.parameters) for name, action in first.items()},
    )
