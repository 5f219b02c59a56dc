"""whyplan as a one-shot planner of unified-planning, optimal for oversubscription and for action costs."""

import warnings
from typing import IO, Any

from unified_planning.engines import Engine, LogLevel, LogMessage, PlanGenerationResult
from unified_planning.engines import PlanGenerationResultStatus as Status
from unified_planning.engines.mixins import OneshotPlannerMixin, OptimalityGuarantee
from unified_planning.environment import Environment, get_environment
from unified_planning.model import Problem, ProblemKind

from whyplan.errors import InputError
from whyplan.library.planner import Budget
from whyplan.library.problems import load_problem, supported_kind, to_plan

NAME = "whyplan"


def register_engine(environment: Environment | None = None) -> None:
    """After this, `OneshotPlanner(name="whyplan")` works, and unified-planning may also choose it by itself."""
    factory = get_environment(environment).factory
    if NAME not in factory.engines:
        factory.add_engine(NAME, __name__, WhyplanEngine.__name__)


class WhyplanEngine(Engine, OneshotPlannerMixin):
    def __init__(self, budget: Budget | None = None):
        Engine.__init__(self)
        OneshotPlannerMixin.__init__(self)
        self.budget = budget

    @property
    def name(self) -> str:
        return NAME

    @staticmethod
    def supported_kind() -> ProblemKind:
        return supported_kind()

    @staticmethod
    def supports(problem_kind: ProblemKind) -> bool:
        return problem_kind <= supported_kind()

    @staticmethod
    def satisfies(optimality_guarantee: OptimalityGuarantee) -> bool:
        return True

    def _solve(
        self,
        problem: Problem,
        heuristic: Any = None,
        timeout: float | None = None,
        output_stream: IO[str] | None = None,
    ) -> PlanGenerationResult:
        if heuristic is not None:
            warnings.warn("whyplan uses its own heuristics, and ignores the one given.", stacklevel=2)
        by_cost = any(not metric.is_oversubscription() for metric in problem.quality_metrics)
        try:
            planner = load_problem(problem, budget=self.budget, time_limit=timeout, hard_goals=True)
            has_gains = any(not goal.hard for goal in planner.goals)
            step = planner.best(cheapest=by_cost) if has_gains else planner.plan(cheapest=by_cost)
        except InputError as error:
            messages = [LogMessage(LogLevel.ERROR, str(error))]
            return PlanGenerationResult(Status.UNSUPPORTED_PROBLEM, None, NAME, log_messages=messages)
        if step.status != "solved":
            stopped = Status.MEMOUT if timeout is None else Status.TIMEOUT
            return PlanGenerationResult(
                Status.UNSOLVABLE_PROVEN if step.status == "unsolvable" else stopped, None, NAME
            )
        optimal = step.best if has_gains else step.cheapest
        status = Status.SOLVED_OPTIMALLY if optimal else Status.SOLVED_SATISFICING
        return PlanGenerationResult(status, to_plan(step, problem), NAME)
