"""From stored records to what solvers and agents work with."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from whyplan.errors import InputError
from whyplan.explain.conflicts.questions import Step
from whyplan.planning.caching import CachingSolver
from whyplan.planning.changes import parse_changes
from whyplan.planning.loading import Source
from whyplan.planning.ltlf.checking import check
from whyplan.planning.outcomes import Plan
from whyplan.planning.plan_files import read_plan
from whyplan.planning.readings import reading
from whyplan.planning.scenario import Goal, Scenario
from whyplan.planning.task import Signature
from whyplan.planning.vocabulary import Vocabulary
from whyplan.service.context import Context
from whyplan.service.records import GoalRecord, ProjectRecord, StepRecord
from whyplan.service.restatements import restated
from whyplan.service.workbench import kept, vocabulary_of


@dataclass(frozen=True, eq=False)
class Setting:
    """A project's world and goals, ready to be asked about."""

    project: ProjectRecord
    model: int
    source: Source
    """The PDDL, with any overrides applied."""
    solver: CachingSolver

    @property
    def scenario(self) -> Scenario:
        return self.solver.scenario

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.scenario.task, self.project.vocabulary)

    @cached_property
    def known(self) -> tuple[Goal, ...]:
        """The scenario's goals, then the project's others that this model can express."""
        own = {goal.id for goal in self.scenario.goals}
        others = parsed(goal for goal in (*self.project.goals, *self.project.other_goals) if goal.id not in own)
        signature = self.scenario.task.signature
        return (*self.scenario.goals, *(replace(goal, hard=False) for goal in others if not misfit(goal, signature)))

    @cached_property
    def sentences(self) -> dict[str, str]:
        """A sentence for each known goal, by id. Drafting the vocabulary is slow, so it is left until needed."""
        return {goal.id: goal.text or reading(goal.formula, self.vocabulary) for goal in self.known}

    def actions(self, plan: tuple[str, ...]) -> tuple[int, ...]:
        """Records hold names, not indices: another release may ground the same PDDL in another order."""
        return _actions(self.source, plan)


@dataclass(frozen=True, eq=False)
class Situation(Setting):
    """The same for one step, with the model and goals that it was made with."""

    record: StepRecord

    @cached_property
    def step(self) -> Step:
        record, plan = self.record, None
        if record.plan is not None and record.cost is not None:
            plan = Plan(self.actions(record.plan), record.cost, record.proven_cheapest)
        return Step(self.scenario.goals, record.enforced, record.status, plan, record.satisfied)


def setting_of(
    context: Context,
    project: ProjectRecord,
    model: int,
    goals: Sequence[Goal],
    budget: Decimal | None,
    overrides: tuple[str, ...] = (),
) -> Setting:
    world = context.stored_world(project.id, model, overrides)
    if overrides and (other := parse_changes(overrides, world.scenario.task.signature).budget) is not None:
        budget = other
    scenario = replace(world.scenario, goals=restated(goals, world.restatements), budget=budget)
    return Setting(project, model, world.source, world.solver.within(scenario).controlled(context.control))


def current_setting(context: Context, project: ProjectRecord) -> Setting:
    return setting_of(context, project, project.model, parsed(project.goals), project.budget)


def situation_of(context: Context, project: ProjectRecord, step: StepRecord) -> Situation:
    setting = setting_of(context, project, step.model, parsed(step.goals), step.budget, step.overrides)
    return Situation(project, step.model, setting.source, setting.solver, step)


def parsed(goals: Iterable[GoalRecord]) -> tuple[Goal, ...]:
    return tuple(goal.parsed() for goal in goals)


def misfit(goal: Goal, signature: Signature) -> str | None:
    """Why a model cannot express the goal, if it cannot."""
    try:
        check(goal.formula, signature)
    except InputError as error:
        return error.cause
    return None


@kept(512)
def _actions(source: Source, plan: tuple[str, ...]) -> tuple[int, ...]:
    read = read_plan(source, "\n".join(plan), "plan")
    if read.failure:
        raise InputError(f"The plan does not fit the step's model. {read.failure}")
    return tuple(read.actions)
