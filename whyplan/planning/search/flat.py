"""A task's actions as flat arrays, on which analyses can work without Python loops."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from whyplan.planning.search.jit import Ints
from whyplan.planning.task import Effect, Task

ACTION, VARIABLE, VALUE = range(3)


@dataclass(frozen=True, eq=False)
class FlatActions:
    preconditions: Ints
    """Rows of action, variable and value."""
    effects: Ints
    """The same for the effects that always happen and come before any conditional one."""
    conditional: list[tuple[int, Effect]]
    cost: list[int]
    names: Ints
    """Equal for the cases of one PDDL action."""


@lru_cache(maxsize=4)
def flatten(task: Task) -> FlatActions:
    plain: list[dict[int, int]] = []
    conditional: list[tuple[int, Effect]] = []
    for index, action in enumerate(task.actions):
        always: dict[int, int] = {}
        plain.append(always)
        for position, (condition, (variable, value)) in enumerate(action.effects):
            if condition:
                conditional += ((index, effect) for effect in action.effects[position:])
                break
            always[variable] = value
    names: dict[object, int] = {}
    return FlatActions(
        fact_rows([action.precondition for action in task.actions]),
        fact_rows([effects.items() for effects in plain]),
        conditional,
        [action.cost for action in task.actions],
        np.array([names.setdefault(action[:2], len(names)) for action in task.actions], np.int64),
    )


def fact_rows(groups: list) -> Ints:
    """A row for each fact, led by the number of its group."""
    owners = np.repeat(np.arange(len(groups)), np.fromiter(map(len, groups), np.int64))
    facts = np.fromiter(chain.from_iterable(chain.from_iterable(groups)), np.int64).reshape(-1, 2)
    return np.column_stack([owners, facts])


class Groups(NamedTuple):
    """Rows sorted into numbered groups."""

    rows: Ints
    start: Ints


def grouped(rows: Ints, group: Ints, groups: int) -> Groups:
    return Groups(rows[np.argsort(group, kind="stable")], np.append(0, np.cumsum(np.bincount(group, minlength=groups))))
