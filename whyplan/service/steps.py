"""Steps: a tree of them in each project. A step never changes once it is stored."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

from sqlalchemy import Connection, func, insert, select

from whyplan.explain.conflicts.questions import Step
from whyplan.explain.conflicts.steps import make_step, pick
from whyplan.planning.changes import parse_changes
from whyplan.planning.english import as_sentence
from whyplan.planning.scenario import Goal
from whyplan.service.errors import NotFound
from whyplan.service.limits import MAX_GOALS, MAX_OVERRIDES, MAX_SENTENCE, check_count, check_text
from whyplan.service.part import Part
from whyplan.service.records import GoalRecord, Page, ProjectRecord, StepRecord
from whyplan.service.restatements import restated
from whyplan.service.situations import Setting, Situation, parsed, setting_of, situation_of
from whyplan.service.store.receipts import Once
from whyplan.service.store.tables import steps

if TYPE_CHECKING:
    from whyplan.agents.suppositions import Supposition


class Steps(Part):
    def create(
        self,
        project_id: str,
        enforce: Sequence[str] = (),
        parent_id: str | None = None,
        overrides: Sequence[str] | None = None,
        cheapest: bool = False,
        *,
        key: str | None = None,
    ) -> StepRecord:
        """A step on the project's current model and goals. With no `overrides`, it has its parent's."""
        project = self.context.project(project_id)
        once = self.context.once(key, "steps.create", project_id, enforce, parent_id, overrides, cheapest)
        if earlier := once.earlier():
            return self.get(earlier)
        parent = self.parent(project, parent_id)
        if overrides is None:
            overrides = inherited(project, parent)
        lines = self.merged(project, project.model, (), overrides)
        setting = setting_of(self.context, project, project.model, parsed(project.goals), project.budget, lines)
        return self.store(once, self._planned(setting, parent_id, lines, enforce, cheapest))

    def follow(
        self,
        step_id: str,
        enforce: Sequence[str] | None = None,
        drop: Sequence[str] = (),
        overrides: Sequence[str] = (),
        cheapest: bool = False,
        *,
        key: str | None = None,
    ) -> StepRecord:
        """A child of a step, on that step's model, which keeps whatever is not named. `overrides` add to the step's."""
        project, parent = self.context.step(step_id)
        once = self.context.once(key, "steps.follow", step_id, enforce, drop, overrides, cheapest)
        if earlier := once.earlier():
            return self.get(earlier)
        return self.store(once, self.draft_child(project, parent, enforce, drop, overrides, cheapest))

    def get(self, step_id: str) -> StepRecord:
        return self.context.step(step_id)[1]

    def situation(self, step_id: str) -> Situation:
        return situation_of(self.context, *self.context.step(step_id))

    def list(self, project_id: str, after: int | None = None, limit: int = 50) -> Page[StepRecord]:
        """Oldest first."""
        query = select(steps.c.body).where(steps.c.project_id == self.context.project(project_id).id)
        return self.context.page(StepRecord, query, steps.c.number, after, limit)

    def latest(self, project_id: str) -> StepRecord | None:
        query = select(steps.c.body).where(steps.c.project_id == self.context.project(project_id).id)
        return next(iter(self.context.page(StepRecord, query, steps.c.number, None, 1, newest_first=True).items), None)

    def suppositions(self, step_id: str) -> tuple[str, ...]:
        """The step's overrides as sentences."""
        from whyplan.agents.goals.what_if import change_clauses

        situation = self.situation(step_id)
        changes = parse_changes(situation.record.overrides, situation.scenario.task.signature)
        return tuple(map(as_sentence, change_clauses(changes, situation.vocabulary)))

    def propose(self, step_id: str, sentence: str) -> "Supposition":
        """A sentence as overrides, with a reading for the user to confirm before `follow`. Nothing is stored."""
        from whyplan.agents.suppositions import read_supposition

        check_text(sentence, "sentence", MAX_SENTENCE)
        situation = self.situation(step_id)
        return read_supposition(sentence, situation.scenario, situation.vocabulary, self.context.llm)

    # The rest is for the assistant's other parts.

    def parent(self, project: ProjectRecord, parent_id: str | None) -> StepRecord | None:
        parent = None if parent_id is None else self.get(parent_id)
        if parent and parent.project_id != project.id:
            raise NotFound(f"The step '{parent_id}' belongs to another project.")
        return parent

    def merged(self, project: ProjectRecord, model: int, old: Sequence[str], new: Sequence[str]) -> tuple[str, ...]:
        """Overrides in their stored form. Where two disagree, the new one wins."""
        if not new:
            return tuple(old)
        check_count(len(old) + len(new), "overrides", MAX_OVERRIDES)
        for line in new:
            check_text(line, "override", MAX_SENTENCE)
        signature = self.context.stored_world(project.id, model).scenario.task.signature
        return tuple((parse_changes(old, signature) | parse_changes(new, signature)).lines())

    def draft_child(
        self,
        project: ProjectRecord,
        parent: StepRecord,
        enforce: Sequence[str] | None = None,
        drop: Sequence[str] = (),
        overrides: Sequence[str] = (),
        cheapest: bool = False,
    ) -> StepRecord:
        """Plans the step without storing it. On the current model, it takes up changes to the project's goals."""
        is_current = parent.model == project.model
        goals = parsed(project.goals) if is_current else self._goals_as_written(parent)
        lines = self.merged(project, parent.model, parent.overrides, overrides)
        setting = setting_of(
            self.context, project, parent.model, goals, project.budget if is_current else parent.budget, lines
        )
        if enforce is None:
            enforce = [goal.id for goal in goals if goal.id in parent.enforced]
        dropped = pick(setting.known, drop)
        kept = [goal.id for goal in pick(setting.known, enforce) if goal not in dropped]
        return self._planned(setting, parent.id, lines, kept, cheapest)

    def store(self, once: Once, draft: StepRecord) -> StepRecord:
        step = self.get(once.commit(draft.id, lambda connection: self.insert(connection, draft)))
        self.assistant.analysis.anticipate(step.project_id, step.id)
        return step

    def insert(self, connection: Connection, draft: StepRecord) -> None:
        """Numbers the step. A goal that it enforces becomes one of the project's reference goals, if it was none."""

        def edit(project: ProjectRecord) -> dict[str, Any]:
            wanted = draft.enforced if draft.model == project.model else ()
            back = [goal.model_copy(update={"hard": False}) for goal in project.other_goals if goal.id in wanted]
            rest = tuple(goal for goal in project.other_goals if goal.id not in wanted)
            return {"goals": (*project.goals, *back), "other_goals": rest}

        self.context.edit_project(connection, draft.project_id, edit)
        last = connection.scalar(select(func.max(steps.c.number)).where(steps.c.project_id == draft.project_id))
        connection.execute(insert(steps), step_row(draft.model_copy(update={"number": (last or 0) + 1})))

    def _goals_as_written(self, step: StepRecord) -> tuple[Goal, ...]:
        """As they were before the step's overrides restated any."""
        formulas = self.context.stored_world(step.project_id, step.model, step.overrides).restatements
        return restated(parsed(step.goals), {now: was for was, now in formulas.items()})

    def _planned(
        self,
        setting: Setting,
        parent_id: str | None,
        overrides: tuple[str, ...],
        enforce: Sequence[str],
        cheapest: bool,
    ) -> StepRecord:
        check_count(len(enforce), "enforced goals", MAX_GOALS)
        goals: Sequence[Goal] = tuple(dict.fromkeys((*setting.scenario.goals, *pick(setting.known, enforce))))
        step = make_step(setting.solver, goals, enforce, cheapest)
        return record_of(step, setting, parent_id, overrides, "cheapest" if cheapest else "planner")


def inherited(project: ProjectRecord, parent: StepRecord | None) -> tuple[str, ...]:
    """Last week's what-ifs do not carry over to a revised model."""
    return parent.overrides if parent and parent.model == project.model else ()


def record_of(
    step: Step,
    setting: Setting,
    parent_id: str | None,
    overrides: tuple[str, ...],
    origin: Literal["planner", "cheapest", "file"],
) -> StepRecord:
    actions = setting.scenario.task.actions
    return StepRecord(
        project_id=setting.project.id,
        parent_id=parent_id,
        model=setting.model,
        goals=tuple(map(GoalRecord.of, step.goals)),
        enforced=step.enforced,
        overrides=overrides,
        budget=setting.scenario.budget,
        status=step.status,
        plan=tuple(str(actions[index]) for index in step.plan.actions) if step.plan else None,
        cost=step.plan.cost if step.plan else None,
        satisfied=step.satisfied,
        utility=sum(goal.utility for goal in step.goals if goal.id in step.satisfied and not goal.hard),
        origin=origin,
        proven_cheapest=bool(step.plan and step.plan.cheapest),
    )


def step_row(step: StepRecord) -> dict[str, Any]:
    return {"id": step.id, "project_id": step.project_id, "number": step.number, "body": step.model_dump_json()}
