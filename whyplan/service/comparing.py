"""The conflicts gained and lost between two worlds. Only proven changes are listed, however large the task."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from time import monotonic

from whyplan.planning.control import Control
from whyplan.planning.outcomes import Analysis, GoalSet
from whyplan.planning.scenario import Goal
from whyplan.service.records import SetChanges
from whyplan.service.situations import Setting

SECONDS = 4.0
"""By default, for each side's full analysis, and again for the smaller questions if that does not finish."""


def shortened(control: Control, seconds: float) -> Control:
    return replace(control, seconds=seconds if control.seconds is None else min(control.seconds, seconds))


def conflict_changes(
    before: Setting, after: Setting, enforced: Collection[str], control: Control, seconds: float
) -> SetChanges:
    sides = before, after
    old, new = (side.solver.controlled(shortened(control, seconds)).analyse(side.scenario.soft) for side in sides)
    if not (old.complete and new.complete):
        deadline = monotonic() + seconds
        for side, goals in _small_questions(sides, enforced):
            if control.cancelled() or (left := deadline - monotonic()) <= 0:
                break
            side.solver.controlled(shortened(control, min(left, seconds / 4))).analyse(goals, first="conflict")
        old, new = map(_known, sides)
    return SetChanges(gained=only_in(new, old), lost=only_in(old, new), complete=old.complete and new.complete)


def only_in(one: Analysis, other: Analysis) -> tuple[GoalSet, ...]:
    """The conflicts of one analysis that are proven to be none in the other."""
    goals, conflicts = set(other.goals), set(map(frozenset, other.conflicts))
    solvable = [set(found) for found in other.solvable]

    def is_none(conflict: frozenset[str]) -> bool:
        if other.complete or not conflict <= goals or conflict in conflicts:
            return conflict not in conflicts
        return any(conflict <= found for found in solvable) or any(smaller < conflict for smaller in conflicts)

    return tuple(conflict for conflict in one.conflicts if is_none(frozenset(conflict)))


def _small_questions(sides: tuple[Setting, Setting], enforced: Collection[str]) -> Iterator[tuple[Setting, list[Goal]]]:
    """What matters most: the enforced goals, each goal alone, and one side's conflicts on the other side."""

    def among(side: Setting, ids: Collection[str]) -> tuple[Setting, list[Goal]]:
        return side, [goal for goal in side.scenario.soft if goal.id in ids]

    for side in sides[::-1]:
        yield among(side, enforced)
        possible = {name for found in _known(side).solvable for name in found}
        yield from ((side, [goal]) for goal in side.scenario.soft if goal.id not in possible)
    for side, other in (sides, sides[::-1]):
        yield from (among(side, conflict) for conflict in _known(other).conflicts)


def _known(side: Setting) -> Analysis:
    return side.solver.known(side.scenario.soft)
