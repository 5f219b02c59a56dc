"""The task inside an IPEXCO demo export, written back as PDDL."""

import re
from typing import Any

from whyplan.errors import InputError
from whyplan.planning.entries import Entry, Places
from whyplan.text_files import load_data


def demo_pddl(text: str, name: str) -> tuple[str, str]:
    """The domain and the problem."""
    with Places(text, name).at("The demo's task"):
        demo = Entry(Entry(load_data(text, name), "a demo export").get("demo"), "'demo'")
        task = Entry(demo.get("baseTask"), "'demo.baseTask'")
        stored = task.get("model")
        model = Entry(load_data(stored, name) if isinstance(stored, str) else stored, "'demo.baseTask.model'")
        initial = [it for it in _entries(model, "initial") if _name(it) != "="]
        functions = {_name(it): len(it.items("arguments")) for it in initial if it.get("value") is not None}
        types = (it for it in _entries(model, "types") if _name(it).lower() != "object")
        predicates = (it for it in _entries(model, "predicates") if _name(it) != "=")
        domain = [
            _node(":types", *(f"{_name(it)} - {_name(it, 'parent', 'object')}" for it in types)),
            _node(":constants", *_typed(model, "constants")),
            _node(":predicates", *(_node(_name(it), *_typed(it, "parameters")) for it in predicates)),
            _node(":functions", *(_node(it, *(f"?x{n}" for n in range(arity))) for it, arity in functions.items())),
            *map(_action, _entries(model, "actions")),
        ]
        problem = [
            "(:domain demo)",
            _node(":objects", *_typed(model, "objects")),
            _node(":init", *(f"\n    {_fact(it)}" for it in initial)),
            _node(":goal", _conjunction(model, "goal")),
        ]
    return "\n  ".join(["(define (domain demo)", *domain]) + ")\n", "\n  ".join(
        ["(define (problem demo)", *problem]
    ) + ")\n"


def _action(action: Entry) -> str:
    return (
        f"(:action {_name(action)}\n    :parameters {_node(*_typed(action, 'parameters'))}"
        f"\n    :precondition {_conjunction(action, 'precondition', 'preconditions')}"
        f"\n    :effect {_conjunction(action, 'effect', 'effects')})"
    )


def _conjunction(entry: Entry, *keys: str) -> str:
    return _node("and", *map(_fact, _entries(entry, *keys)))


def _fact(fact: Entry) -> str:
    atom = _node(_name(fact), *map(_word, fact.words("arguments")))
    if fact.get("value") is not None:
        return _node("=", atom, _name(fact, "value"))
    return _node("not", atom) if fact.flag("negated") else atom


def _typed(entry: Entry, key: str) -> list[str]:
    prefix = "?" if key == "parameters" else ""
    return [f"{prefix}{_name(it).lstrip('?')} - {_name(it, 'type', 'object')}" for it in _entries(entry, key)]


def _entries(entry: Entry, *keys: str) -> list[Entry]:
    return [Entry(item, f"an item of '{keys[0]}'") for item in entry.items(*keys)]


def _name(entry: Entry, key: str = "name", default: str = "") -> str:
    return _word(entry.text(key, required=not default) or default)


def _word(text: str) -> str:
    if re.search(r"[\s();]", text):
        raise InputError(f"'{text[:60]}' cannot be a PDDL name.")
    return text


def _node(*parts: Any) -> str:
    return f"({' '.join(parts)})"
