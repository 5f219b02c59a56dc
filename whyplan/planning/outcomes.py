"""What a solver can establish. "Unsolvable" is a proof; a search that gave up is "unknown"."""

from dataclasses import dataclass
from decimal import Decimal

from whyplan.planning.ltlf.formula import Atom

GoalSet = tuple[str, ...]
"""Goal ids, in the order in which the goals were given."""


@dataclass(frozen=True)
class Plan:
    """A replayed plan with no useless action."""

    actions: tuple[int, ...]
    """Indices into `Task.actions`."""
    cost: Decimal
    cheapest: bool = False
    """Whether it is proven that no plan for the same goals costs less."""


@dataclass(frozen=True)
class Unsolvable:
    pass


@dataclass(frozen=True)
class Unknown:
    limit: str
    """What stopped the work: "time", "memory", "cancelled" or "crash"."""


PlanOutcome = Plan | Unsolvable | Unknown


@dataclass(frozen=True)
class Analysis:
    """Conflicts and corrections, smallest first. Each listed set is proven, its minimality included."""

    goals: GoalSet
    conflicts: tuple[GoalSet, ...]
    corrections: tuple[GoalSet, ...]
    complete: bool
    solvable: tuple[GoalSet, ...] = ()
    """While incomplete, the largest sets known to be solvable."""
    limit: str | None = None
    """Why it is incomplete, as in `Unknown`."""


@dataclass(frozen=True)
class Reason:
    """A part of the task that proves some goals unsolvable even if all the rest could be had for free."""

    variables: tuple[int, ...]
    """Indices into `Task.variables`."""
    atoms: tuple[tuple[Atom, ...], ...]
    """For each variable, its atoms, or its numeric fluent."""
    budget: bool
    """Whether the proof needs the budget."""
    minimal: bool
