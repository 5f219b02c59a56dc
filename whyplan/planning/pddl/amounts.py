"""The amounts that each changing fluent can take: a finite superset of those that plans really reach."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator, Mapping
from itertools import product
from math import inf, prod
from typing import NamedTuple

from whyplan.planning.pddl.arithmetic import HUGE, Amounts, Fluent, Number, fluents, is_huge, outcomes
from whyplan.planning.pddl.bounds import Bounds, prove_bounds
from whyplan.planning.pddl.exploration import Explorer
from whyplan.planning.pddl.ground_task import GroundTask, GroundUpdate, Literals, by_target
from whyplan.planning.pddl.model import Model
from whyplan.planning.pddl.names import COST
from whyplan.planning.pddl.syntax import Mistake

MAX_AMOUNTS = 10_000
MAX_COMBINATIONS = 1_000_000


class _Transition(NamedTuple):
    """What an action does to one fluent, with the comparisons that guard it and all else taken for possible."""

    target: Fluent
    updates: tuple[GroundUpdate, ...]
    guards: Literals
    reads: tuple[Fluent, ...]

    def results(self, task: GroundTask, amounts: Amounts) -> set[Number | None]:
        if not all(task.compares(guard, amounts) for guard in self.guards):
            return set()
        happening = []
        for update, conditions in self.updates:
            possible = [it for it in conditions if all(task.compares(n, amounts) for n in it if task.reads(n))]
            if possible:
                happening.append((update, any(all(map(task.reads, condition)) for condition in possible)))
        return outcomes(amounts.get(self.target), happening, amounts) - {None}


def update_reads(task: GroundTask, updates: tuple[GroundUpdate, ...]) -> Iterator[Fluent]:
    """The fluents on which the result of one fluent's updates depends."""
    for update, conditions in updates:
        if update.adds and update.target.name != COST:
            yield update.target
        yield from fluents(update.amount)
        yield from (fluent for condition in conditions for literal in condition for fluent in task.reads(literal))


def possible_amounts(task: GroundTask, model: Model, layers: Mapping[int, int]) -> dict[Fluent, list[Number | None]]:
    """Each fluent's amounts in rising order, after None if it starts undefined."""
    transitions = list(dict.fromkeys(_transitions(task)))
    compared = {fluent for number in task.comparisons for fluent in task.reads(number)}
    mentioned = compared | {fluent for action in task.actions for fluent in update_reads(task, action.updates)}
    mentioned.update(transition.target for transition in transitions)
    initial = {fluent: model.amounts.get(fluent) for fluent in sorted(mentioned)}
    reached: Mapping[Fluent, Collection[Number | None]]
    try:
        reached = _closure(task, model, transitions, initial, _bounds(task, model, transitions, initial, compared))
    except Mistake:
        reached = Explorer(task, layers, initial).amounts() or {}
        if not reached or max(map(len, reached.values())) > MAX_AMOUNTS:
            raise
        for fluent, amounts in reached.items():
            for amount in amounts if len(amounts) > 1 else ():
                _check_whole(fluent, amount or 0, initial[fluent], model)
    return {fluent: sorted(it, key=lambda value: -inf if value is None else value) for fluent, it in reached.items()}


def _bounds(
    task: GroundTask, model: Model, transitions: list[_Transition], initial: Amounts, compared: set[Fluent]
) -> dict[Fluent, Bounds]:
    unguarded = {it.target for it in transitions if _is_unguarded(it, task, initial)}
    bounds = {}
    for fluent, bound in prove_bounds(task, initial, sorted(unguarded, key=lambda it: (it in compared, it))):
        bounds[fluent] = bound
        if fluent not in compared and bound.high - bound.low == inf and _only_adds_constants(fluent, transitions):
            raise _unbounded(fluent, model)
    return bounds


def _only_adds_constants(fluent: Fluent, transitions: list[_Transition]) -> bool:
    updates = (update for it in transitions if it.target == fluent for update, _ in it.updates)
    return all(update.adds and not any(fluents(update.amount)) for update in updates)


def _transitions(task: GroundTask) -> Iterator[_Transition]:
    for action in task.actions:
        for target, updates in by_target(action).items():
            if target.name != COST:
                reads = list(update_reads(task, updates))
                guards = tuple(it for it in action.precondition if any(fluent in reads for fluent in task.reads(it)))
                reads += (fluent for guard in guards for fluent in task.reads(guard))
                yield _Transition(target, updates, guards, tuple(dict.fromkeys(reads)))


def _is_unguarded(transition: _Transition, task: GroundTask, initial: Amounts) -> bool:
    """Whether no comparison seems to stop the fluent from running away. A wrong guess only costs time or a refusal."""
    if any(it.adds and isinstance(it.amount, tuple) for it, _ in transition.updates):
        return True
    amounts = {fluent: initial[fluent] or 0 for fluent in transition.reads}
    far_results = (transition.results(task, amounts | {transition.target: far}) for far in (-HUGE, HUGE))
    return any(not -HUGE <= (value or 0) <= HUGE for results in far_results for value in results)


def _closure(
    task: GroundTask, model: Model, transitions: list[_Transition], initial: Amounts, bounds: dict[Fluent, Bounds]
) -> dict[Fluent, dict[Number | None, int]]:
    """Each fluent's amounts, with the fewest updates that lead to them."""
    reached = {fluent: {value: 0} for fluent, value in initial.items()}
    readers = defaultdict(list)
    for transition in transitions:
        for fluent in transition.reads:
            readers[fluent].append(transition)
    waiting: deque[tuple[list[_Transition], Amounts]] = deque([(transitions, {})])
    effort = 0
    while waiting:
        affected, new = waiting.popleft()
        for transition in affected:
            target = transition.target
            known, bound = reached[target], bounds.get(target, Bounds())
            choices = [[new[fluent]] if fluent in new else list(reached[fluent]) for fluent in transition.reads]
            effort += prod(map(len, choices))
            if effort > MAX_COMBINATIONS or len(known) > MAX_AMOUNTS:
                raise _unbounded(max(reached, key=lambda fluent: len(reached[fluent])), model)
            for values in product(*choices):
                amounts = dict(zip(transition.reads, values, strict=True))
                steps = known[amounts[target]] + 1 if target in amounts and bound.updates < inf else 0
                for value in transition.results(task, amounts):
                    assert value is not None
                    _check_whole(target, value, initial[target], model)  # the bounds hold only for whole amounts
                    if steps < known.get(value, inf) and steps <= bound.updates and bound.low <= value <= bound.high:
                        known[value] = steps
                        waiting.append((readers[target], {target: value}))
    return reached


def _check_whole(fluent: Fluent, value: Number, initial: Number | None, model: Model) -> None:
    for amount in (initial or 0, value):
        if amount.denominator != 1:
            cause = f"{fluent} is real-valued: it can be {float(amount):g}, and a fluent that changes must be whole."
            advice = "Count it in a smaller unit, such as cents or minutes."
            raise Mistake(f"{cause} {advice}", model.names.declarations[fluent.name])
    if is_huge(value):
        raise _unbounded(fluent, model)


def _unbounded(fluent: Fluent, model: Model) -> Mistake:
    return Mistake(
        f"{fluent} is unbounded as far as can be proven, or has over {MAX_AMOUNTS:,} values. Give the actions that "
        f"change it a precondition such as (<= {fluent} 100), count it in a larger unit or, if it only adds up what "
        f"a plan spends, call it ({COST}) and give a budget.",
        model.names.declarations[fluent.name],
    )
