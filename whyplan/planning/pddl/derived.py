"""Derived atoms: replaced by plain conditions where that is free, and otherwise sorted into strata."""

from fast_downward.translate.sccs import get_sccs_adjacency_dict

from whyplan.planning.pddl.ground_task import GroundTask, GroundUpdate, Literals
from whyplan.planning.pddl.model import Model
from whyplan.planning.pddl.syntax import Mistake


def inline_negations(task: GroundTask, model: Model) -> None:
    """An atom that single literals derive is false just if all of those are, which is a plain conjunction.

    So `forall` and `imply` over static facts usually leave no derived atom for the search to evaluate.
    """
    if not task.rules:
        return
    invented = {atom for atom in task.rules if task.atoms[atom][0] not in model.names.predicates}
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
    reads = {
        atom: sorted({literal for body in bodies for literal in body if abs(literal) in task.rules})
        for atom, bodies in task.rules.items()
    }
    layers: dict[int, int] = {}
    for component in reversed(get_sccs_adjacency_dict({atom: list(map(abs, it)) for atom, it in reads.items()})):
        literals = [literal for atom in component for literal in reads[atom]]
        if any(literal < 0 and -literal not in layers for literal in literals):
            names = {task.atoms[atom][0] for atom in component}
            rule = next(rule for rule in model.rules if rule.name in names)
            cause = f"The derived predicate '{rule.name}' depends on its own negation, or on itself inside a 'forall'."
            raise Mistake(f"{cause} Rewrite its rules so that they can be evaluated in strata.", rule.node, 1)
        layer = max((layers.get(abs(literal), 0) + (literal < 0) for literal in literals), default=0)
        layers.update(dict.fromkeys(component, layer))
    return layers
