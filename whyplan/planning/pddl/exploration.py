"""The amounts that plans really reach, from a walk over every state. It serves small tasks that no bound covers."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from whyplan.planning.pddl.arithmetic import Amounts, Fluent, Number, is_huge, outcomes
from whyplan.planning.pddl.ground_task import GroundTask, Literals, by_target
from whyplan.planning.pddl.names import COST

MAX_EFFORT = 3_000_000
"""Counted in looks at a precondition, so that the outcome is the same on every machine."""

_State = tuple[frozenset[int], tuple[Number | None, ...]]


class Explorer:
    def __init__(self, task: GroundTask, layers: Mapping[int, int], initial: Amounts):
        self.task, self.initial = task, initial
        self.strata = [list(atoms) for _, atoms in groupby(sorted(layers, key=layers.__getitem__), layers.__getitem__)]
        self.needs = [{it for it in action.precondition if it in task.atoms} for action in task.actions]
        self.effort = 0

    def amounts(self) -> dict[Fluent, set[Number | None]] | None:
        """None if there are too many states."""
        states: list[_State] = [(frozenset(self.task.initial), tuple(self.initial.values()))]
        seen = set(states)
        for state in states:
            for successor in self._successors(state):
                if self.effort > MAX_EFFORT or any(map(is_huge, successor[1])):
                    return None
                if successor not in seen:
                    seen.add(successor)
                    states.append(successor)
        return {fluent: {amounts[index] for _, amounts in states} for index, fluent in enumerate(self.initial)}

    def _successors(self, state: _State) -> Iterator[_State]:
        task, atoms, amounts = self.task, set(state[0]), dict(zip(self.initial, state[1], strict=True))

        def holds(literals: Literals) -> bool:
            self.effort += 3
            return all(
                task.compares(it, amounts) if abs(it) in task.comparisons else (abs(it) in atoms) == (it > 0)
                for it in literals
            )

        for stratum in self.strata:
            while derived := [atom for atom in stratum if atom not in atoms and any(map(holds, task.rules[atom]))]:
                atoms.update(derived)
        self.effort += len(task.actions)
        for action, needs in zip(task.actions, self.needs, strict=True):
            if needs <= atoms and holds(action.precondition):
                self.effort += 30 + len(atoms) // 10
                after = {}
                for target, updates in by_target(action).items():
                    happening = [(update, True) for update, conditions in updates if any(map(holds, conditions))]
                    if happening and target.name != COST:
                        [after[target]] = outcomes(amounts[target], happening, amounts)
                if None not in after.values():
                    effects = [*action.effects, *(it for condition, it in action.conditional if holds(condition))]
                    kept = state[0].difference([-it for it in effects if it < 0])
                    yield kept.union([it for it in effects if it > 0]), tuple((amounts | after).values())
