"""Questions about causes: the budget that a conflict lacks, the part of the task behind it, an action's purpose."""

from dataclasses import replace

from whyplan.errors import InputError
from whyplan.explain.conflicts.clashes import ids, soft_goals, witness
from whyplan.explain.conflicts.questions import Answer, Question, Step, Verdict
from whyplan.planning import replay
from whyplan.planning.outcomes import Plan, Reason, Unknown, Unsolvable
from whyplan.planning.solver import Solver


def smallest_budget(solver: Solver, step: Step, question: Question, brief: bool) -> Answer:
    # Two or more goals name a conflict; one goal alone means "as well as what I have enforced".
    keeps = soft_goals(step, step.enforced if len(question.args) < 2 else (), question.args)
    goals, budget = (*question.args, *keeps), solver.scenario.budget
    found = Answer(question, Verdict.UNKNOWN, keeps=ids(keeps))
    plan = solver.within(replace(solver.scenario, budget=None)).cheapest(goals)
    if isinstance(plan, Unsolvable):
        return replace(found, verdict=Verdict.IMPOSSIBLE, explanation=(ids(goals),))
    if isinstance(plan, Plan) and budget is not None and plan.cost > budget and not plan.cheapest:
        within_budget = solver.witness(goals)
        plan = plan if isinstance(within_budget, Unsolvable) else within_budget
    if not isinstance(plan, Plan):
        return replace(found, complete=False)
    verdict = Verdict.SOLVABLE if budget is None or plan.cost <= budget else Verdict.NEEDS_BUDGET
    return replace(
        found, verdict=verdict, explanation=(ids(goals),), complete=plan.cheapest, plan=plan, budget=plan.cost
    )


def why_clash(solver: Solver, step: Step, question: Question, brief: bool) -> Answer:
    # With fewer than two goals named, the conflict meant is the smallest that the step has with them.
    named = len(question.args) > 1
    given = () if named else question.args
    among = question.args if named else soft_goals(step, step.satisfied if step.plan else step.enforced, given)
    analysis = solver.analyse(among, given, first="conflict" if brief else None)
    if not analysis.conflicts:
        if not analysis.complete:
            return Answer(question, Verdict.UNKNOWN, complete=False)
        return Answer(question, Verdict.SOLVABLE, plan=witness(solver, (*given, *among)), keeps=ids(among))
    conflict = (*given, *(goal for goal in among if goal.id in analysis.conflicts[0]))
    reason: Reason | Unknown = solver.reason(conflict)
    found = Answer(question, Verdict.UNSOLVABLE, (ids(conflict),), keeps=ids(among))
    return replace(found, reason=reason) if isinstance(reason, Reason) else replace(found, complete=False)


def why_action(solver: Solver, step: Step, question: Question, brief: bool) -> Answer:
    """The goals that are lost if the action is left out, and with it each later one that then cannot happen."""
    if step.plan is None:
        return Answer(question, Verdict.NO_PLAN)
    task, actions, position = solver.scenario.task, step.plan.actions, question.action
    if position is None or not 0 <= position < len(actions):
        raise InputError(f"Name one of the plan's {len(actions)} actions by its number.")
    still = replay.satisfied(task, replay.without(task, actions, position), step.goals)
    lost = tuple(goal for goal in step.satisfied if goal not in still)
    return Answer(question, Verdict.NEEDED, (lost,)) if lost else Answer(question, Verdict.UNNEEDED)
