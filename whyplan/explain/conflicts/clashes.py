"""The six question types of the goal-conflict paper, and the conflicts among hard goals.

The paper filters all conflicts and corrections of the reference goals. Its sets are exactly the conflicts and
corrections among the satisfied goals when the arguments are made hard, which is far less to search for.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from whyplan.errors import InputError
from whyplan.explain.conflicts.questions import Answer, Question, QuestionType, Step, Verdict
from whyplan.planning import replay
from whyplan.planning.outcomes import GoalSet, Plan
from whyplan.planning.scenario import Goal
from whyplan.planning.solver import Solver


def about_enforced(solver: Solver, step: Step, question: Question, brief: bool) -> Answer:
    found = _sets(solver, question, soft_goals(step, step.enforced), (), brief)
    return _as_solvability(found)


def about_hard_goals(solver: Solver, step: Step, question: Question, brief: bool) -> Answer:
    softened = tuple(replace(goal, hard=False) for goal in solver.scenario.hard)
    return _as_solvability(
        _sets(solver.within(replace(solver.scenario, goals=softened)), question, softened, (), brief)
    )


def about_arguments(solver: Solver, step: Step, question: Question, brief: bool) -> Answer:
    args = question.args
    if not args:
        raise InputError(f"A {question.type} question needs at least one goal.")
    if step.plan is None:
        found = _sets(solver, question, soft_goals(step, step.enforced, args), args, brief)
        return replace(found, verdict=Verdict.NO_PLAN) if found.verdict == Verdict.CONFLICT else found
    keeps = soft_goals(step, step.satisfied, args)
    if len(replay.satisfied(solver.scenario.task, step.plan.actions, args)) == len(args):
        nothing = ((),) if question.type == QuestionType.S_HOW else ()
        return Answer(question, Verdict.SATISFIED, nothing, corrections=((),), plan=step.plan, keeps=ids(keeps))
    return _sets(solver, question, keeps, args, brief)


def soft_goals(step: Step, among: Iterable[str], but: Sequence[Goal] = ()) -> tuple[Goal, ...]:
    wanted = set(among) - set(ids(but))
    return tuple(goal for goal in step.goals if goal.id in wanted and not goal.hard)


def ids(goals: Iterable[Goal]) -> GoalSet:
    return tuple(goal.id for goal in goals)


def witness(solver: Solver, goals: Sequence[Goal]) -> Plan | None:
    outcome = solver.witness(goals)
    return outcome if isinstance(outcome, Plan) else None


def _sets(solver: Solver, question: Question, keeps: Sequence[Goal], given: Sequence[Goal], brief: bool) -> Answer:
    asks_how = question.type in (QuestionType.US_HOW, QuestionType.S_HOW)
    analysis = solver.analyse(keeps, given, first=("correction" if asks_how else "conflict") if brief else None)
    explanation = analysis.corrections if asks_how else analysis.conflicts
    if () in analysis.conflicts:
        verdict = Verdict.IMPOSSIBLE
    elif () in analysis.corrections:
        verdict = Verdict.POSSIBLE
    else:
        verdict = Verdict.CONFLICT if explanation else Verdict.UNKNOWN
    plan = None
    if analysis.corrections:
        plan = witness(solver, [*given, *(goal for goal in keeps if goal.id not in analysis.corrections[0])])
    return Answer(
        question, verdict, explanation, analysis.complete, analysis.conflicts, analysis.corrections, plan, ids(keeps)
    )


def _as_solvability(found: Answer) -> Answer:
    verdicts = {Verdict.POSSIBLE: Verdict.SOLVABLE, Verdict.UNKNOWN: Verdict.UNKNOWN}
    return replace(found, verdict=verdicts.get(found.verdict, Verdict.UNSOLVABLE))
