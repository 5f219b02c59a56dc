"""Running a plan on the task, apart from the search: the states that it visits and the goals that it satisfies."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cache, partial
from itertools import groupby

from whyplan.planning.ltlf.formula import Did, Proposition
from whyplan.planning.ltlf.semantics import History, Trace, truth
from whyplan.planning.outcomes import GoalSet
from whyplan.planning.scenario import Goal
from whyplan.planning.task import Action, Fact, Task

State = tuple[int, ...]
"""Each variable's value, the derived ones included."""


def initial_state(task: Task) -> State:
    return _derive(task, list(task.initial))


def is_met(condition: Iterable[Fact], state: Sequence[int]) -> bool:
    return all(state[variable] == value for variable, value in condition)


def successor(task: Task, state: State, action: Action) -> State:
    values = list(state)
    for condition, (variable, value) in action.effects:
        if is_met(condition, state):
            values[variable] = value
    return _derive(task, values)


def states(task: Task, actions: Iterable[int]) -> list[State]:
    """The initial state and the state after each action. Raises ValueError if an action is not applicable."""
    visited = [initial_state(task)]
    for index in actions:
        action = task.actions[index]
        if not is_met(action.precondition, visited[-1]):
            raise ValueError(f"Action {len(visited)}, {action}, is not applicable.")
        visited.append(successor(task, visited[-1], action))
    return visited


def history(task: Task, actions: Sequence[int]) -> History:
    visited = states(task, actions)

    @cache
    def truths(proposition: Proposition) -> list[bool]:
        if isinstance(proposition, Did):
            return [False, *(task.matches(proposition, task.actions[index]) for index in actions)]
        test = task.test_for(proposition)
        if isinstance(test, bool):
            return [test] * len(visited)
        variable, values = test
        return [state[variable] in values for state in visited]

    return truths


def trace(task: Task, actions: Sequence[int]) -> Trace:
    """For each of the plan's states, the truth of any proposition."""
    truths = history(task, actions)
    return [partial(lambda at, proposition: truths(proposition)[at], at) for at in range(len(actions) + 1)]


def satisfied(task: Task, actions: Sequence[int], goals: Iterable[Goal]) -> GoalSet:
    truths = history(task, actions)
    return tuple(goal.id for goal in goals if truth(goal.formula, len(actions) + 1, truths)[0])


def without(task: Task, actions: Sequence[int], position: int) -> list[int]:
    """The plan less one action, and less each later one that then cannot happen in any of its cases."""
    cases: dict[object, list[int]] = {task.actions[index][:2]: [] for index in actions}
    for index, action in enumerate(task.actions):
        cases.get(action[:2], []).append(index)
    rest = list(actions[:position])
    state = states(task, rest)[-1]
    for later in actions[position + 1 :]:
        for index in cases[task.actions[later][:2]]:
            if is_met(task.actions[index].precondition, state):
                rest.append(index)
                state = successor(task, state, task.actions[index])
                break
    return rest


def cost(task: Task, actions: Iterable[int]) -> Decimal:
    return Decimal(sum(task.actions[index].cost for index in actions)) / task.cost_scale


def _derive(task: Task, values: list[int]) -> State:
    for _, (variable, _value) in task.axioms:
        values[variable] = task.initial[variable]
    for _, layer in groupby(task.axioms, lambda axiom: task.variables[axiom.fact[0]].layer):
        waiting = list(layer)
        while fired := [axiom.fact for axiom in waiting if is_met(axiom.condition, values)]:
            for variable, value in fired:
                values[variable] = value
            waiting = [axiom for axiom in waiting if values[axiom.fact[0]] != axiom.fact[1]]
    return tuple(values)
