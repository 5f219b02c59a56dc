"""The translator's normal form of a model: each condition is a conjunction of literals.

Its steps are called one by one, since its main function keeps options in globals, prints and may exit.
"""

from collections import defaultdict
from math import prod
from typing import Any

from fast_downward.translate import normalize, pddl

from whyplan.planning.pddl.conditions import Condition
from whyplan.planning.pddl.model import Model
from whyplan.planning.pddl.names import Typed

MAX_DISJUNCTS = 256
"""Past this many cases for one condition, disjunctions become derived predicates instead."""


def normal_form(model: Model) -> Any:
    """The translator's task. Its actions and axioms carry their place in the file as `node`."""
    predicates = [pddl.Predicate(name, _typed(variables)) for name, variables in model.names.predicates.items()]
    task = pddl.Task("", "", None, [], [], predicates, [], [], pddl.Truth(), [], [], False)
    for schema in model.actions:
        effects = [pddl.Effect(_typed(variables), when, literal) for variables, when, literal in schema.effects]
        parameters = _typed(schema.parameters + schema.hidden)
        task.actions.append(
            pddl.Action(schema.name, parameters, len(schema.parameters), schema.condition, effects, None)
        )
        task.actions[-1].node = schema.node
    for rule in model.rules:
        task.axioms.append(pddl.Axiom(rule.name, _typed(rule.parameters), len(rule.parameters), rule.condition))
        task.axioms[-1].node = rule.node
    normalize.eliminate_universal_quantifiers(task)
    if any(_disjuncts(proxy.condition) > MAX_DISJUNCTS for proxy in normalize.all_conditions(task)):
        normalize.substitute_complicated_conditions(task, replace_existentials=False)
    else:
        normalize.build_DNF(task)
    normalize.split_disjunctions(task)
    normalize.eliminate_existential_quantifiers(task)
    for action in task.actions:
        action.effects = [effect.copy() for effect in action.effects]  # the cases of a disjunction share them
    _place_invented_axioms(task)
    return task


def _place_invented_axioms(task: Any) -> None:
    """An axiom that stands for part of a condition gets the place of the action or rule that has the condition."""
    invented = defaultdict(list)
    for axiom in task.axioms:
        if not hasattr(axiom, "node"):
            axiom.node = []
            invented[axiom.name].append(axiom)
    readers = [*task.actions, *(axiom for axiom in task.axioms if axiom.node)]
    for reader in readers:
        parts = [reader] if isinstance(reader, pddl.Axiom) else reader.effects
        for condition in (getattr(reader, "precondition", pddl.Truth()), *(part.condition for part in parts)):
            for literal in literals(condition):
                for axiom in invented.pop(getattr(literal, "predicate", None), ()):
                    axiom.node = reader.node
                    readers.append(axiom)


def literals(condition: Condition) -> tuple[Condition, ...]:
    """The parts of a conjunction."""
    if isinstance(condition, pddl.Conjunction | pddl.Truth):
        return tuple(condition.parts)
    return (condition,)


def _disjuncts(condition: Condition) -> int:
    sizes = [_disjuncts(part) for part in condition.parts]
    return sum(sizes) if isinstance(condition, pddl.Disjunction) else prod(sizes)


def _typed(variables: tuple[Typed, ...]) -> list[Any]:
    return [pddl.TypedObject(*variable) for variable in variables]
