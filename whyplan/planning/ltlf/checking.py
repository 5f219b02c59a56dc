"""Checks that a formula uses only the task's names."""

from collections.abc import Mapping

from whyplan.errors import InputError, did_you_mean
from whyplan.planning.ltlf.formula import Atom, Comparison, Did, Formula, propositions
from whyplan.planning.task import Parameter, Signature


def check(formula: Formula, signature: Signature) -> None:
    """Raises InputError, with the nearest valid name, at the first proposition that the task does not have."""
    for proposition in propositions(formula):
        match proposition:
            case Atom():
                _check(proposition, "predicate", signature.predicates, signature)
            case Comparison():
                _check(proposition.fluent, "numeric fluent", signature.functions, signature)
            case Did():
                _check(proposition, "action", signature.actions, signature)


def _check(use: Atom | Did, kind: str, declared: Mapping[str, tuple[Parameter, ...]], signature: Signature) -> None:
    if use.name not in declared:
        hint = _other_kind(use, signature) or did_you_mean(use.name, declared)
        raise InputError(f"The task has no {kind} '{use.name}' (in {use}).{hint}")
    parameters = declared[use.name]
    is_action = isinstance(use, Did)
    if is_action and not use.args:
        return
    if len(use.args) != len(parameters):
        shape = Atom(use.name, tuple(f"?{parameter.name}" for parameter in parameters))
        count = f"{len(parameters)} argument{'' if len(parameters) == 1 else 's'}"
        raise InputError(f"The {kind} {shape} takes {count}, but {use} has {len(use.args)}.")
    objects = signature.types["object"]
    for place, (argument, parameter) in enumerate(zip(use.args, parameters, strict=True), 1):
        if argument in parameter.objects or (is_action and argument == "*"):
            continue
        if argument in objects:
            cause = f"Argument {place} of {use} must be of type {parameter.type}, and '{argument}' is not."
        elif is_action and argument in signature.types:
            members = signature.types[argument]
            # A type may have no objects in this week's problem. Then the pattern is sound, and matches nothing.
            if not (members and parameter.objects and set(parameter.objects).isdisjoint(members)):
                continue
            cause = f"Argument {place} of {use} must be of type {parameter.type}, and no {argument} is."
        else:
            cause = f"The task has no object '{argument}' (in {use})."
        raise InputError(cause + did_you_mean(argument, parameter.objects))


def _other_kind(use: Atom | Did, signature: Signature) -> str:
    atom = Atom(use.name, use.args)
    if use.name in signature.predicates:
        return f" It is a predicate: write {atom}."
    if use.name in signature.functions:
        return f" It is a numeric fluent: compare it, as in {atom} >= 1."
    if use.name in signature.actions:
        return f" It is an action: write @{atom}."
    return ""
