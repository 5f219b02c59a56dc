"""Derived atoms: replaced by plain conditions where that is free, and otherwise sorted into strata."""

from functools import cache
from itertools import count

from fast_downward.translate.sccs import get_sccs_adjacency_dict

from whyplan.planning.pddl.ground_task import GroundTask, GroundUpdate, Literals
from whyplan.planning.pddl.model import Model
from whyplan.planning.pddl.syntax import Mistake


def unfold_recursive_foralls(task: GroundTask, model: Model) -> None:
    """Lets a rule read itself inside a `forall`, as in "whole if all its parts are whole".

    The normal form says "not some part is not whole", a cycle through negation. De Morgan's laws make it positive.
    """
    invented = _invented(task, model)
    cycles = (atoms for atoms in _components(task) if len(atoms) > 1 and not invented.isdisjoint(atoms))
    cycle = {atom: index for index, atoms in enumerate(cycles) for atom in atoms}
    written = {atom: task.rules[atom] for atom in cycle}
    numbers = count(max([0, *task.atoms, *task.comparisons]) + 1)

    def defined(bodies: list[Literals]) -> int:
        atom = next(numbers)
        task.atoms[atom], task.rules[atom] = (f"unfolded@{atom}", ()), bodies
        return atom

    def positive(literal: int, reader: int) -> int:
        return opposite(-literal) if -literal in invented and cycle.get(-literal) == cycle[reader] else literal

    @cache
    def opposite(atom: int) -> int:
        fails = (defined([(positive(-literal, atom),) for literal in body]) for body in written[atom])
        return defined([tuple(fails)])

    for atom, bodies in written.items():
        task.rules[atom] = [tuple(positive(literal, atom) for literal in body) for body in bodies]


def inline_negations(task: GroundTask, model: Model) -> None:
    """An atom that single literals derive is false just if all of those are, which is a plain conjunction.

    So `forall` and `imply` over static facts usually leave no derived atom for the search to evaluate.
    """
    if not task.rules:
        return
    invented = _invented(task, model)
    meaning: dict[int, Literals] = {}
    for atom in invented:
        if all(len(body) == 1 and abs(body[0]) not in invented for body in task.rules[atom]):
            meaning[-atom] = tuple(-body[0] for body in task.rules[atom])
    never = {-atom for atom, bodies in task.rules.items() if () in bodies}
    used: set[int] = set()

    def rewritten(*conditions: Literals) -> list[Literals]:
        possible = filter(never.isdisjoint, conditions)
        result = [tuple(dict.fromkeys(new for old in it for new in meaning.get(old, (old,)))) for it in possible]
        used.update(abs(literal) for condition in result for literal in condition)
        return result

    task.actions = [
        action._replace(
            precondition=precondition,
            conditional=tuple((new, effect) for old, effect in action.conditional for new in rewritten(old)),
            updates=tuple(GroundUpdate(update, tuple(rewritten(*when))) for update, when in action.updates),
        )
        for action in task.actions
        for precondition in rewritten(action.precondition)
    ]
    kept: dict[int, list[Literals]] = {}
    used.update(task.rules.keys() - invented)
    while waiting := (used & task.rules.keys()) - kept.keys():
        kept.update((atom, [()] if -atom in never else rewritten(*task.rules[atom])) for atom in waiting)
    for atom in task.rules.keys() - kept.keys():
        del task.atoms[atom]
    task.rules = dict(sorted(kept.items()))


def strata(task: GroundTask, model: Model) -> dict[int, int]:
    """Each derived atom's layer: at least that of what it reads, and above what it reads negated."""
    layers: dict[int, int] = {}
    for component in _components(task):
        literals = [literal for atom in component for literal in _reads(task, atom)]
        if any(literal < 0 and -literal not in layers for literal in literals):
            names = {task.atoms[atom][0] for atom in component}
            rule = next(rule for rule in model.rules if rule.name in names)
            cause = f"The derived predicate '{rule.name}' depends on its own negation."
            raise Mistake(f"{cause} Rewrite its rules so that they can be evaluated in strata.", rule.node, 1)
        layer = max((layers.get(abs(literal), 0) + (literal < 0) for literal in literals), default=0)
        layers.update(dict.fromkeys(component, layer))
    return layers


def _invented(task: GroundTask, model: Model) -> set[int]:
    """The derived atoms that stand for part of a condition."""
    return {atom for atom in task.rules if task.atoms[atom][0] not in model.names.predicates}


def _reads(task: GroundTask, atom: int) -> list[int]:
    return sorted({literal for body in task.rules[atom] for literal in body if abs(literal) in task.rules})


def _components(task: GroundTask) -> list[list[int]]:
    """Derived atoms that depend on each other, after those that they read."""
    return list(reversed(get_sccs_adjacency_dict({it: list(map(abs, _reads(task, it))) for it in task.rules})))
