"""Drops the values and actions that cannot be reached even if a variable could hold many values at once."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from math import lcm
from typing import Any

from whyplan.planning.pddl.encoding import RawAction, RawEffect
from whyplan.planning.pddl.syntax import Mistake
from whyplan.planning.pddl.variables import Variables
from whyplan.planning.task import Action, Effect, Fact, Task, Variable

MAX_COST = 10**12


def pruned_task(variables: Variables, actions: list[RawAction], axioms: list[RawEffect]) -> Task:
    """The finished task, but for its key, its static atoms and its constants."""
    reached = _reachable(enumerate(variables.initial), actions, axioms)
    kept: list[Variable] = []
    renamed: dict[Fact, Fact | None] = {}  # None for a fact that always holds
    for index, variable in enumerate(variables.all):
        values = [value for value in range(len(variable.values)) if (index, value) in reached]
        if len(values) > 1:
            renamed.update(((index, old), (len(kept), new)) for new, old in enumerate(values))
            kept.append(variable._replace(values=tuple(variable.values[value] for value in values)))
        else:
            renamed[index, values[0]] = None

    def facts(old: Iterable[Fact]) -> tuple[Fact, ...]:
        return tuple(filter(None, map(renamed.__getitem__, old)))

    @cache
    def effect(old: RawEffect) -> Effect | None:
        fact = renamed[old[1]] if reached.issuperset(old[0]) else None
        return None if fact is None else Effect(facts(old[0]), fact)

    actions = [action for action in actions if reached.issuperset(action.precondition)]
    scale = _cost_scale(actions)
    final = {
        Action(origin.name, origin.args, facts(needs), tuple(filter(None, map(effect, effects))), int(cost * scale)): 0
        for origin, needs, effects, cost in actions
    }
    rules = sorted(set(filter(None, map(effect, axioms))), key=lambda rule: (kept[rule.fact[0]].layer, rule))
    return Task(
        key="",
        signature=variables.model.signature,
        variables=tuple(kept),
        initial=tuple(value for _, value in facts(enumerate(variables.initial))),
        actions=tuple(sorted(final)),
        axioms=tuple(rules),
        cost_scale=scale,
    )


def _reachable(initial: Iterable[Fact], actions: list[RawAction], axioms: list[RawEffect]) -> set[Fact]:
    reached = set(initial)
    parked = defaultdict(list)  # each item waits for one fact that it lacks
    ready: list[tuple[tuple[Fact, ...], Any]] = [
        *((action.precondition, action.effects) for action in actions),
        *axioms,
    ]
    while ready:
        item = condition, result = ready.pop()
        if not reached.issuperset(condition):
            parked[next(fact for fact in condition if fact not in reached)].append(item)
        elif isinstance(result, list):
            ready += [effect for effect in result if effect[1] not in reached]
        elif result not in reached:
            reached.add(result)
            ready += parked.pop(result, ())
    return reached


def _cost_scale(actions: list[RawAction]) -> int:
    scale = lcm(*{action.cost.denominator for action in actions})
    for action in {action.cost: action for action in actions}.values():
        if not 0 <= action.cost * scale <= MAX_COST:
            name = f"({' '.join((action.origin.name, *action.origin.args))})"
            fault = f"is more than {MAX_COST:,} steps of 1/{scale}. Use a larger unit or fewer decimals"
            if action.cost < 0:
                fault = "is negative. Model a gain as a fluent or as a goal's utility"
            raise Mistake(f"The cost of {name}, {float(action.cost):g}, {fault}.", action.origin.node, 1)
    return scale
