"""Grounded tasks kept on disk as JSON, under a hash of the PDDL and of the code that grounds it.

The cache only saves time: a file that cannot be read or written, or whose checksum is wrong, is passed over.
"""

import json
import os
from contextlib import suppress
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from time import thread_time

from whyplan.planning.ltlf.formula import Atom
from whyplan.planning.pddl.model import Model
from whyplan.planning.task import Action, Effect, Task, Variable
from whyplan.settings import home

MIN_ACTIONS, MIN_SECONDS = 300, 0.05
"""A task that is both smaller and quicker to ground is not worth a file."""
MAX_BYTES = 200_000_000


def grounded(model: Model) -> tuple[Task, tuple[str, ...]]:
    """The model's task, and notes for the user."""
    name = sha256(json.dumps([_code_version(), model.domain.text, model.problem.text]).encode()).hexdigest()
    path = _folder() / f"{_prefix(model.domain.text)}-{name}"
    if (content := _read(path)) is not None:
        task, notes = _decode(content, model)
    else:
        from whyplan.planning.pddl.translation import translate

        started = thread_time()
        task, notes = translate(model)
        content = _encode(task, notes)
        if len(task.actions) >= MIN_ACTIONS or thread_time() - started >= MIN_SECONDS:
            with suppress(OSError):
                _write(path, content)
    return _completed(task, content, model), notes


def forget(domain: str) -> None:
    """Removes the tasks of every problem for this domain."""
    for path in _folder().glob(f"{_prefix(domain)}-*"):
        with suppress(OSError):
            path.unlink()


def _folder() -> Path:
    return home() / "cache" / "tasks"


def _prefix(domain: str) -> str:
    return sha256(json.dumps(domain.removeprefix("\ufeff")).encode()).hexdigest()[:16]


def _completed(task: Task, content: bytes, model: Model) -> Task:
    """Adds what never changes, and a key that ignores comments, layout and the order of the facts."""
    facts = {name: sorted(rows) for name, rows in model.facts.items()}
    constant = model.amounts.keys() - {(it.fluent.name, it.fluent.args) for it in task.variables if it.fluent}
    constants = tuple((fluent.atom, amount) for fluent, amount in sorted(model.amounts.items()) if fluent in constant)
    rest = json.dumps([facts, constants, vars(model.signature)], sort_keys=True, default=str)
    static = frozenset([Atom(name, row) for name, rows in facts.items() for row in rows]).difference(task.facts)
    return replace(task, key=sha256(content + rest.encode()).hexdigest(), static=static, constants=constants)


@cache
def _code_version() -> str:
    return sha256(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py*")))).hexdigest()


def _read(path: Path) -> bytes | None:
    with suppress(OSError):
        checksum, _, content = path.read_bytes().partition(b"\n")
        if checksum == _checksum(path, content):
            return content
    return None


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(_checksum(path, content) + b"\n" + content)
    Path(file.name).replace(path)
    size = 0
    for entry in sorted(os.scandir(path.parent), key=lambda entry: -entry.stat().st_mtime):
        size += entry.stat().st_size
        if size > MAX_BYTES:
            Path(entry).unlink()


def _checksum(path: Path, content: bytes) -> bytes:
    return sha256(path.name.encode() + content).hexdigest().encode()


def _encode(task: Task, notes: tuple[str, ...]) -> bytes:
    """Facts and effects recur in many actions, so they are stored once and referred to by number."""
    facts = {fact: number for number, fact in enumerate(_facts(task.variables))}
    effects = list(dict.fromkeys([*task.axioms, *(effect for action in task.actions for effect in action.effects)]))
    numbers = {effect: number for number, effect in enumerate(effects)}
    actions = [
        (name, args, [facts[fact] for fact in precondition], [numbers[effect] for effect in its_effects], cost)
        for name, args, precondition, its_effects, cost in task.actions
    ]
    content = [task.variables, task.initial, effects, len(task.axioms), actions, task.cost_scale, notes]
    return json.dumps(content, separators=(",", ":"), default=lambda atom: [atom.name, *atom.args]).encode()


def _decode(content: bytes, model: Model) -> tuple[Task, tuple[str, ...]]:
    stored_variables, initial, stored_effects, axiom_count, stored_actions, scale, notes = json.loads(content)
    variables = tuple(
        Variable(tuple(_atom(it) if isinstance(it, list) else it for it in values), layer, fluent and _atom(fluent))
        for values, layer, fluent in stored_variables
    )
    effects = [Effect(tuple(map(tuple, condition)), tuple(fact)) for condition, fact in stored_effects]
    fact_at, effect_at = _facts(variables).__getitem__, effects.__getitem__
    actions = tuple(
        Action(name, tuple(args), tuple(map(fact_at, precondition)), tuple(map(effect_at, its_effects)), cost)
        for name, args, precondition, its_effects, cost in stored_actions
    )
    axioms = tuple(effects[:axiom_count])
    return Task("", model.signature, variables, tuple(initial), actions, axioms, cost_scale=scale), tuple(notes)


def _facts(variables: tuple[Variable, ...]) -> list[tuple[int, int]]:
    return [(index, value) for index, variable in enumerate(variables) for value in range(len(variable.values))]


def _atom(words: list[str]) -> Atom:
    return Atom(words[0], tuple(words[1:]))
