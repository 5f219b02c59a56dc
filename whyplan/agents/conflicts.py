"""The goal-conflict back-end as the graph calls it: a formal question in, a turn with its evidence out."""

from whyplan.agents.conversation import EVIDENCE_SETS, Context, FormalQuestion, Turn
from whyplan.agents.explanation.reasons import parts_in_words
from whyplan.agents.formal import Command
from whyplan.explain.conflicts.answers import answer
from whyplan.explain.conflicts.questions import Question, QuestionType
from whyplan.planning.outcomes import Plan


def plan_fields(plan: Plan | None, context: Context) -> dict[str, object]:
    actions = context.solver.scenario.task.actions
    return {"plan": plan and tuple(str(actions[index]) for index in plan.actions), "cost": plan and plan.cost}


def answered(turn: Turn, command: Command, context: Context) -> Turn:
    kind = QuestionType(command.type)
    question = Question(kind, tuple(context.goals[goal] for goal in command.args), command.action)
    found = answer(context.solver, context.step, question)
    clashing = [context.goals[goal] for goal in found.explanation[0]] if found.reason else []
    return turn.model_copy(
        update={
            "question": FormalQuestion(type=kind, args=command.args, action=command.action),
            "status": "complete" if found.complete else "partial",
            "verdict": found.verdict.value,
            "explanation": found.explanation,
            "conflicts": found.conflicts[:EVIDENCE_SETS],
            "corrections": found.corrections[:EVIDENCE_SETS],
            "conflict_count": len(found.conflicts),
            "correction_count": len(found.corrections),
            "keeps": found.keeps,
            **plan_fields(found.plan, context),
            "budget": found.budget,
            "utility": found.utility,
            "reason": parts_in_words(found.reason, clashing, context.vocabulary) if found.reason else (),
            "by_budget": bool(found.reason and found.reason.budget),
        }
    )
