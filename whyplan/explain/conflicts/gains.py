"""Questions about getting more: the best solvable set, and what can be added at no loss."""

from collections.abc import Sequence
from math import isclose

from whyplan.explain.conflicts.clashes import ids, soft_goals, witness
from whyplan.explain.conflicts.questions import Answer, Question, Step, Verdict
from whyplan.planning.outcomes import Analysis, GoalSet
from whyplan.planning.scenario import Goal
from whyplan.planning.solver import Solver


def best(solver: Solver, step: Step, question: Question, brief: bool) -> Answer:
    kept = [goal for goal in question.args if not goal.hard]
    others = soft_goals(step, ids(step.goals), kept)
    analysis = solver.analyse(others, kept, first="correction" if brief else None)
    options = _largest_solvable(analysis)
    if not options:
        verdict = Verdict.IMPOSSIBLE if analysis.complete else Verdict.UNKNOWN
        return Answer(question, verdict, complete=analysis.complete)
    utility = {goal.id: goal.utility for goal in others}
    totals = [sum(map(utility.__getitem__, option)) for option in options]
    highest = max(totals)
    winners = [option for option, total in zip(options, totals, strict=True) if isclose(total, highest)]
    return Answer(
        question,
        Verdict.POSSIBLE,
        tuple((*ids(kept), *winner) for winner in winners),
        analysis.complete,
        plan=witness(solver, [*kept, *_among(others, winners[0])]),
        keeps=ids(others),
        utility=highest + sum(goal.utility for goal in kept),
    )


def free(solver: Solver, step: Step, question: Question, brief: bool) -> Answer:
    if step.plan is None:
        return Answer(question, Verdict.NO_PLAN)
    kept = soft_goals(step, step.satisfied)
    missing = soft_goals(step, ids(step.goals), kept)
    analysis = solver.analyse(missing, kept, first="correction" if brief else None)
    additions = tuple(filter(None, _largest_solvable(analysis)))
    if not additions:
        verdict = Verdict.IMPOSSIBLE if analysis.complete else Verdict.UNKNOWN
        return Answer(question, verdict, complete=analysis.complete, keeps=ids(kept))
    plan = witness(solver, [*kept, *_among(missing, additions[0])])
    return Answer(question, Verdict.POSSIBLE, additions, analysis.complete, plan=plan, keeps=ids(kept))


def _largest_solvable(analysis: Analysis) -> Sequence[GoalSet]:
    if not analysis.complete:
        return analysis.solvable
    return [tuple(goal for goal in analysis.goals if goal not in dropped) for dropped in analysis.corrections]


def _among(goals: Sequence[Goal], wanted: GoalSet) -> list[Goal]:
    return [goal for goal in goals if goal.id in wanted]
