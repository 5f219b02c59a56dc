"""The goal-conflict back-end's one entry."""

from collections.abc import Callable

from whyplan.explain.conflicts import causes, clashes, gains
from whyplan.explain.conflicts.questions import Answer, Question, QuestionType, Step
from whyplan.planning.solver import Solver

_ANSWERERS: dict[QuestionType, Callable[[Solver, Step, Question, bool], Answer]] = {
    QuestionType.US_WHY: clashes.about_enforced,
    QuestionType.US_HOW: clashes.about_enforced,
    QuestionType.S_WHY_NOT: clashes.about_arguments,
    QuestionType.S_WHAT_IF: clashes.about_arguments,
    QuestionType.S_CAN: clashes.about_arguments,
    QuestionType.S_HOW: clashes.about_arguments,
    QuestionType.HARD_WHY: clashes.about_hard_goals,
    QuestionType.BUDGET: causes.smallest_budget,
    QuestionType.WHY_CLASH: causes.why_clash,
    QuestionType.WHY_ACTION: causes.why_action,
    QuestionType.BEST: gains.best,
    QuestionType.FREE: gains.free,
}


def answer(solver: Solver, step: Step, question: Question, brief: bool = True) -> Answer:
    """With `brief`, a long search ends soon after it has a proven verdict and one set."""
    return _ANSWERERS[question.type](solver, step, question, brief)
