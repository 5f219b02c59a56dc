"""The task between grounding and its encoding in finite-domain variables."""

from dataclasses import dataclass, field
from typing import NamedTuple

from whyplan.planning.pddl.arithmetic import Amounts, Compare, Fluent, Number, Update, fluents
from whyplan.planning.pddl.syntax import Node

MAX_ACTIONS = 500_000

Literals = tuple[int, ...]
"""A conjunction. Atoms and comparisons are numbered from 1, and a negative number is a negation."""

GroundAtom = tuple[str, tuple[str, ...]]


class GroundUpdate(NamedTuple):
    update: Update
    conditions: tuple[Literals, ...]
    """The update happens, once, if any of these holds."""


class GroundAction(NamedTuple):
    name: str
    args: tuple[str, ...]
    precondition: Literals
    effects: Literals
    conditional: tuple[tuple[Literals, int], ...]
    updates: tuple[GroundUpdate, ...]
    """Those of `total-cost` included, if they depend on the state."""
    cost: Number
    node: Node


@dataclass
class GroundTask:
    atoms: dict[int, GroundAtom] = field(default_factory=dict)
    """The reachable atoms of the predicates that change."""
    comparisons: dict[int, Compare] = field(default_factory=dict)
    initial: set[int] = field(default_factory=set)
    actions: list[GroundAction] = field(default_factory=list)
    rules: dict[int, list[Literals]] = field(default_factory=dict)
    """For each derived atom, the conditions that derive it."""
    notes: list[str] = field(default_factory=list)

    def reads(self, literal: int) -> tuple[Fluent, ...]:
        compare = self.comparisons.get(abs(literal))
        return () if compare is None else tuple(dict.fromkeys(fluents(compare.left, compare.right)))

    def compares(self, literal: int, amounts: Amounts) -> bool:
        return self.comparisons[abs(literal)].holds(amounts) == (literal > 0)


def by_target(action: GroundAction) -> dict[Fluent, tuple[GroundUpdate, ...]]:
    grouped: dict[Fluent, tuple[GroundUpdate, ...]] = {}
    for item in action.updates:
        grouped[item.update.target] = (*grouped.get(item.update.target, ()), item)
    return grouped
