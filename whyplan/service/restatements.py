"""Keeping the PDDL's own goals true to their text when the world changes.

A `forall`, or a comparison of two fluents, is spelled out over one task's objects and amounts. In another task, the
same text means another formula.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from whyplan.planning.loading import Source, model_of, problem_goals
from whyplan.planning.ltlf.formula import Formula
from whyplan.planning.scenario import Goal


def restatements(old: Source, new: Source) -> dict[Formula, Formula]:
    """For each goal that both state in the same words but that now means something else, its new formula."""
    from whyplan.planning.pddl.goals import conjuncts

    # A conjunct with no name has its position in its id, and may have moved.
    moved: dict[str, str | None] = {}
    for keyword, prefix in ((":goal", "goal"), (":constraints", "constraint")):
        before, after = ([c for part in model_of(s).sections[keyword] for c in conjuncts(part)] for s in (old, new))
        for place, node in enumerate(before, 1):
            moved[f"{prefix}-{place}"] = f"{prefix}-{after.index(node) + 1}" if node in after else None
    now: dict[str | None, Formula] = {goal.id: goal.formula for goal in problem_goals(new)}
    pairs = ((goal.formula, now.get(moved.get(goal.id, goal.id))) for goal in problem_goals(old))
    return {was: formula for was, formula in pairs if formula is not None and formula != was}


def restated(goals: Sequence[Goal], formulas: Mapping[Formula, Formula]) -> tuple[Goal, ...]:
    if not formulas:
        return tuple(goals)
    return tuple(replace(goal, formula=formulas.get(goal.formula, goal.formula)) for goal in goals)
