"""The task inside an IPEXCO demo export, written back as PDDL."""

import re
from collections.abc import Collection

from whyplan.errors import InputError
from whyplan.planning.entries import Entry, Places
from whyplan.text_files import load_data


def demo_pddl(text: str, name: str) -> tuple[str, str]:
    """The domain and the problem."""
    with Places(text, name).at("The demo's task"):
        demo = Entry(Entry(load_data(text, name), "a demo export").get("demo"), "'demo'")
        stored = Entry(demo.get("baseTask"), "'demo.baseTask'").get("model")
        model = Entry(load_data(stored, name) if isinstance(stored, str) else stored, "'demo.baseTask.model'")
        return _domain(model), _problem(model)


def _domain(model: Entry) -> str:
    amounts = {_name(it): len(_arguments(it)) for it in _listed(model, "initial") if it.get("value") is not None}
    return _definition(
        "(domain demo)",
        _node(":types", *(f"{kind} - {parent}" for kind, parent in _parents(model).items())),
        _node(":constants", *_typed(model, "constants")),
        _node(":predicates", *(_node(_name(it), *_typed(it, "parameters")) for it in _listed(model, "predicates"))),
        _node(":functions", *(_node(it, *(f"?x{n}" for n in range(arity))) for it, arity in amounts.items())),
        *map(_action, _entries(model, "actions")),
    )


def _problem(model: Entry) -> str:
    return _definition(
        "(problem demo)",
        "(:domain demo)",
        _node(":objects", *_typed(model, "objects")),
        _node(":init", *(f"\n    {_fact(it)}" for it in _listed(model, "initial"))),
        _node(":goal", _node("and", *map(_fact, _entries(model, "goal")))),
    )


def _parents(model: Entry) -> dict[str, str]:
    """IPEXCO lists a type again under other types that have subtypes. Its first parent is the true one."""
    parents = {"object": "object"}
    for kind in _entries(model, "types"):
        parent = _name(kind, "parent", "object")
        parents.setdefault(_name(kind).lower(), "object" if parent == "TODO" else parent)
    del parents["object"]
    return parents


def _action(action: Entry) -> str:
    variables = {_name(it) for it in _entries(action, "parameters")}
    precondition, effect = (
        _node("and", *(_fact(it, variables) for it in _entries(action, key, f"{key}s")))
        for key in ("precondition", "effect")
    )
    return (
        f"(:action {_name(action)}\n    :parameters {_node(*_typed(action, 'parameters'))}"
        f"\n    :precondition {precondition}\n    :effect {effect})"
    )


def _fact(fact: Entry, variables: Collection[str] = ()) -> str:
    atom = _node(_name(fact), *(_variable(it) if it in variables else it for it in _arguments(fact)))
    if fact.get("value") is not None:
        return _node("=", atom, _name(fact, "value"))
    return _node("not", atom) if fact.flag("negated") else atom


def _arguments(fact: Entry) -> list[str]:
    """Older exports give them as typed objects, and write variables without their question mark."""
    items = fact.items("arguments", "parameters")
    return [_name(Entry(item if isinstance(item, dict) else {"name": item}, "an argument")) for item in items]


def _typed(entry: Entry, key: str) -> list[str]:
    written = _variable if key == "parameters" else str
    return [f"{written(_name(it))} - {_name(it, 'type', 'object')}" for it in _entries(entry, key)]


def _variable(name: str) -> str:
    return "?" + name.lstrip("?")


def _listed(model: Entry, key: str) -> list[Entry]:
    """Without equality, which is built into PDDL."""
    return [it for it in _entries(model, key) if _name(it) != "="]


def _entries(entry: Entry, *keys: str) -> list[Entry]:
    return [Entry(item, f"an item of '{keys[0]}'") for item in entry.items(*keys)]


def _name(entry: Entry, key: str = "name", default: str = "") -> str:
    name = entry.text(key, required=not default) or default
    if re.search(r"[\s();]", name):
        raise InputError(f"'{name[:60]}' cannot be a PDDL name.")
    return name


def _definition(*sections: str) -> str:
    return "(define " + "\n  ".join(sections) + ")\n"


def _node(*parts: str) -> str:
    return f"({' '.join(parts)})"
