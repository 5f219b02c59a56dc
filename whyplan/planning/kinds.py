"""Types for untyped domains, which say what each object is through static predicates such as `(truck t1)`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from whyplan.planning.ltlf.formula import Atom
from whyplan.planning.task import Action, Parameter, Signature, Task


def typed_signature(task: Task) -> Signature:
    """The signature with those predicates as types, and each parameter narrowed to the types that it is used with.

    It serves wording only: formulas are checked against the declared signature.
    """
    signature = task.signature
    if len(signature.types) > 1:
        return signature
    everything = signature.types["object"]
    changing = {atom.name for atom in task.facts}
    types = {"object": everything}
    for name, parameters in signature.predicates.items():
        if len(parameters) == 1 and name not in changing:
            types[name] = tuple(member for member in everything if Atom(name, (member,)) in task.static)
    kinds = narrowest_types(types)

    def narrowed(
        declared: Mapping[str, tuple[Parameter, ...]], uses: Iterable[Atom | Action]
    ) -> dict[str, tuple[Parameter, ...]]:
        used: dict[tuple[str, int], set[str]] = defaultdict(set)
        for use in uses:
            for place, arg in enumerate(use.args):
                used[use.name, place].add(kinds.get(arg, "object"))
        return {
            name: tuple(fitted(parameter, used[name, place]) for place, parameter in enumerate(parameters))
            for name, parameters in declared.items()
        }

    def fitted(parameter: Parameter, used: set[str]) -> Parameter:
        members = {member for kind in used or {"object"} for member in types[kind]}
        kind = min((kind for kind in types if members.issubset(types[kind])), key=lambda kind: len(types[kind]))
        return Parameter(parameter.name, tuple(member for member in everything if member in members), kind)

    predicates = narrowed(signature.predicates, (*task.facts, *task.static))
    return replace(signature, types=types, predicates=predicates, actions=narrowed(signature.actions, task.actions))


def narrowest_types(types: Mapping[str, tuple[str, ...]]) -> dict[str, str]:
    widest_first = sorted(types, key=lambda kind: (kind != "object", -len(types[kind])))
    return {member: kind for kind in widest_first for member in types[kind]}
