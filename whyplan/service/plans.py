"""Plans going out, as a timeline or a file, and the user's own plans coming in."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from whyplan.errors import InputError
from whyplan.explain.conflicts.questions import Step
from whyplan.explain.conflicts.steps import pick
from whyplan.planning import replay
from whyplan.planning.english import as_sentence
from whyplan.planning.ltlf.formula import Proposition
from whyplan.planning.ltlf.translate import to_automaton
from whyplan.planning.outcomes import Plan, Unsolvable
from whyplan.planning.plan_files import read_plan, write_plan, write_plan_csv
from whyplan.planning.scenario import Goal
from whyplan.service.limits import check_text
from whyplan.service.part import Part
from whyplan.service.records import PlanCheck, PlanLine, StepRecord
from whyplan.service.situations import Setting, Situation, setting_of
from whyplan.service.steps import inherited, record_of


class Plans(Part):
    def timeline(self, step_id: str, plan: Sequence[str] | None = None) -> tuple[PlanLine, ...]:
        """The step's plan in words, or another plan in its world, such as the one that comes with an answer."""
        situation = self.assistant.steps.situation(step_id)
        return _timeline(situation, _plan_of(situation) if plan is None else situation.actions(tuple(plan)))

    def witness(self, step_id: str, goal_ids: Sequence[str]) -> tuple[PlanLine, ...]:
        """A plan for these goals in the step's world, to preview a correction. Nothing is stored."""
        situation = self.assistant.steps.situation(step_id)
        outcome = situation.solver.witness(pick(situation.known, goal_ids))
        self.context.stop_if_cancelled()
        if isinstance(outcome, Unsolvable):
            raise InputError("No plan satisfies these goals together.")
        if not isinstance(outcome, Plan):
            raise InputError("The search reached its limit before it found a plan for these goals.")
        return _timeline(situation, outcome.actions)

    def as_file(self, step_id: str) -> str:
        situation = self.assistant.steps.situation(step_id)
        return write_plan(situation.scenario.task, _plan_of(situation))

    def as_csv(self, step_id: str) -> str:
        situation = self.assistant.steps.situation(step_id)
        say = situation.vocabulary.action
        return write_plan_csv(situation.scenario.task, _plan_of(situation), lambda action: as_sentence(say(action)))

    def check(self, project_id: str, text: str, name: str = "plan", parent_id: str | None = None) -> PlanCheck:
        """Which goals a plan file meets, or where it breaks, in the world where `adopt` would put it."""
        return check_plan(self._world(project_id, parent_id)[0], text, name)

    def adopt(
        self,
        project_id: str,
        text: str,
        name: str = "plan",
        parent_id: str | None = None,
        *,
        key: str | None = None,
    ) -> StepRecord:
        """A step whose plan is the file's, so that it can be asked about. It has its parent's overrides."""
        check_text(text, "plan")
        setting, overrides = self._world(project_id, parent_id)
        once = self.context.once(key, "plans.adopt", project_id, text, parent_id)
        if earlier := once.earlier():
            return self.assistant.steps.get(earlier)
        checked = check_plan(setting, text, name)
        if checked.fault:
            raise InputError(checked.fault, name)
        actions = setting.actions(checked.plan)
        step = Step(
            setting.scenario.goals,
            (),
            "solved",
            Plan(actions, replay.cost(setting.scenario.task, actions)),
            checked.satisfied,
        )
        return self.assistant.steps.store(once, record_of(step, setting, parent_id, overrides, "file"))

    def _world(self, project_id: str, parent_id: str | None) -> tuple[Setting, tuple[str, ...]]:
        """The current model under the overrides that a child of this step has, and those overrides."""
        current = self.assistant.projects.situation(project_id)
        project, goals = current.project, current.scenario.goals
        overrides = inherited(project, self.assistant.steps.parent(project, parent_id))
        return setting_of(self.context, project, project.model, goals, project.budget, overrides), overrides


def check_plan(setting: Setting, text: str, name: str, enforced: Sequence[str] = ()) -> PlanCheck:
    scenario, task = setting.scenario, setting.scenario.task
    reading = read_plan(setting.source, text, name)
    cost, satisfied = replay.cost(task, reading.actions), replay.satisfied(task, reading.actions, scenario.goals)
    fault = reading.fault(scenario, enforced)
    return PlanCheck(
        works=fault is None,
        fault=fault,
        breaks_at=len(reading.actions) + 1 if reading.failure else None,
        plan=tuple(str(task.actions[index]) for index in reading.actions),
        cost=cost,
        satisfied=satisfied,
        missed=tuple(goal.id for goal in scenario.goals if goal.id not in satisfied),
    )


def _plan_of(situation: Situation) -> tuple[int, ...]:
    if situation.step.plan is None:
        raise InputError(f"Step {situation.record.number} has no plan.")
    return situation.step.plan.actions


def _timeline(setting: Setting, actions: Sequence[int]) -> tuple[PlanLine, ...]:
    task, trace = setting.scenario.task, replay.trace(setting.scenario.task, actions)
    met_at = {goal.id: _holds_from(goal, trace) for goal in setting.scenario.goals}
    lines, total = [], Decimal(0)
    for position, index in enumerate(actions, 1):
        action, cost = task.actions[index], replay.cost(task, [index])
        total += cost
        met = tuple(goal_id for goal_id, start in met_at.items() if start == position)
        words = as_sentence(setting.vocabulary.action(action))
        lines.append(PlanLine(action=str(action), sentence=words, cost=cost, total=total, met=met))
    return tuple(lines)


def _holds_from(goal: Goal, trace: Sequence[Callable[[Proposition], bool]]) -> int:
    """The first position from which the plan could be cut off anywhere and satisfy the goal; past the end if none."""
    automaton, state, start = to_automaton(goal.formula), 0, 0
    for position, holds in enumerate(trace):
        state = automaton.step(state, holds)
        if not automaton.accepting[state]:
            start = position + 1
    return start
