"""Groups of atoms of which at most one holds, from the translator's invariant synthesis (Helmert 2009)."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from typing import Any

from fast_downward.translate import invariant_finder

from whyplan.planning.pddl.conditions import NumericLiteral
from whyplan.planning.pddl.datalog import Row
from whyplan.planning.pddl.ground_task import GroundTask

MAX_EFFORT = 1_500_000
"""Stands in for the translator's time limit, so that the task is the same on every machine."""

Group = tuple[int, ...]


class _CountingChecker(invariant_finder.BalanceChecker):
    effort = 0

    def get_heavy_action(self, action: Any) -> Any:
        self.effort += 10 + len(action.effects) + len(action.parameters) ** 2
        return super().get_heavy_action(action)


def mutex_groups(task: GroundTask, lifted: Any, instances: Callable[[Any], Iterable[Row]]) -> list[Group]:
    by_predicate = defaultdict(list)
    for number, (name, args) in task.atoms.items():
        by_predicate[name].append((number, args))
    groups: set[Group] = set()
    for invariant in _invariants(lifted, instances):
        members = defaultdict(list)
        for part in invariant.parts:
            positions = [part.args.index(parameter) for parameter in range(part.arity())]
            for number, args in by_predicate[part.predicate]:
                members[tuple([args[position] for position in positions])].append(number)
        groups.update(tuple(sorted(it)) for it in members.values() if len(task.initial.intersection(it)) == 1)
    candidates = sorted(group for group in groups if len(group) > 1)
    broken = set(_broken(task, candidates))
    return [group for index, group in enumerate(candidates) if index not in broken]


def _invariants(lifted: Any, instances: Callable[[Any], Iterable[Row]]) -> Iterator[Any]:
    task, rows = copy(lifted), {}
    for action in filter(instances, lifted.actions):
        propositional = copy(action)
        propositional.effects = [effect for effect in action.effects if not isinstance(effect.literal, NumericLiteral)]
        rows[propositional] = instances(action)
    task.actions = list(rows)
    checker = _CountingChecker(task, rows)
    candidates = list(invariant_finder.get_initial_invariants(task))
    seen = set(candidates)

    def enqueue(invariant: Any) -> None:
        checker.effort += 10 + len(invariant.parts)
        if invariant not in seen:
            seen.add(invariant)
            candidates.append(invariant)

    for candidate in candidates:
        if checker.effort < MAX_EFFORT and candidate.check_balance(checker, enqueue):
            yield candidate


def _broken(task: GroundTask, groups: list[Group]) -> Iterator[int]:
    """The synthesis takes an added atom for balanced by a deleted one even if the action adds that one back."""
    groups_of = memberships(groups)
    for action in task.actions:
        if not action.conditional and len(set(map(abs, action.effects))) == len(action.effects):
            continue
        effects = [*(((), literal) for literal in action.effects), *action.conditional]
        deleted = {-literal for _, literal in effects if literal < 0}
        added = defaultdict(list)
        for condition, literal in effects:
            for index in groups_of.get(literal, ()):
                added[index].append((condition, literal))
        for index, adds in added.items():
            pairs = ((one, other) for one, atom in adds if atom in deleted for other, new in adds if new != atom)
            for one, other in pairs:
                before = {*action.precondition, *one, *other}
                if len(before.intersection(groups[index])) < 2 and not any(-literal in before for literal in before):
                    yield index
                    break


def memberships(groups: list[Group]) -> dict[int, list[int]]:
    """For each atom, the indices of its groups."""
    indices = defaultdict(list)
    for index, group in enumerate(groups):
        for atom in group:
            indices[atom].append(index)
    return dict(indices)


def partition(atoms: Iterable[int], groups: list[Group]) -> list[Group]:
    """Each atom in exactly one group. The largest are taken first and, among equals, the last."""
    left = set(atoms)
    queue = [(-len(group), -index, group) for index, group in enumerate(groups)]
    heapq.heapify(queue)
    chosen = []
    while queue:
        _, order, group = heapq.heappop(queue)
        rest = tuple(atom for atom in group if atom in left)
        if len(rest) == len(group):
            chosen.append(group)
            left.difference_update(group)
        elif len(rest) > 1:
            heapq.heappush(queue, (-len(rest), order, rest))
    return sorted([*chosen, *((atom,) for atom in left)])
