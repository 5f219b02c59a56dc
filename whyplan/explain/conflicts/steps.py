"""Making an iteration step."""

from collections.abc import Iterable, Sequence

from whyplan.errors import InputError, did_you_mean
from whyplan.explain.conflicts.questions import Step
from whyplan.planning import replay
from whyplan.planning.outcomes import Plan, Unsolvable
from whyplan.planning.scenario import Goal
from whyplan.planning.solver import Solver


def make_step(solver: Solver, goals: Sequence[Goal], enforced_ids: Iterable[str], cheapest: bool = False) -> Step:
    enforced = [goal for goal in pick(goals, enforced_ids) if not goal.hard]
    ids = tuple(goal.id for goal in enforced)
    outcome = solver.cheapest(enforced) if cheapest else solver.plan(enforced)
    if isinstance(outcome, Plan):
        return Step(
            tuple(goals), ids, "solved", outcome, replay.satisfied(solver.scenario.task, outcome.actions, goals)
        )
    return Step(tuple(goals), ids, "unsolvable" if isinstance(outcome, Unsolvable) else "unknown")


def pick(goals: Sequence[Goal], ids: Iterable[str]) -> tuple[Goal, ...]:
    """The goals with these ids, in the goals' order. Letter case and spaces matter only if they tell two apart."""
    known = {goal.id for goal in goals}
    wanted = set()
    for name in ids:
        matches = [name] if name in known else [other for other in known if _plain(other) == _plain(name)]
        if len(matches) != 1:
            raise InputError(f"There is no goal '{name}'.{did_you_mean(name, known)}")
        wanted.add(matches[0])
    return tuple(goal for goal in goals if goal.id in wanted)


def _plain(name: str) -> str:
    return "".join(name.casefold().split())
