"""A project's PDDL, version by version. A revision keeps goals, words and history, and reports what it changes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, select

from whyplan.errors import InputError
from whyplan.planning.loading import Source, problem_goals, task_of
from whyplan.planning.ltlf.formula import Binary
from whyplan.planning.ltlf.translate import valid
from whyplan.planning.scenario import Goal
from whyplan.planning.vocabulary_files import carry_over
from whyplan.service.comparing import SECONDS, conflict_changes
from whyplan.service.errors import NotFound
from whyplan.service.goals import all_ids, free_id
from whyplan.service.part import Part
from whyplan.service.plans import check_plan
from whyplan.service.projects import check_source, insert_model
from whyplan.service.records import (
    GoalRecord,
    ModelRecord,
    Page,
    ProjectRecord,
    RevisionReport,
    ShelvedGoal,
    StepRecord,
)
from whyplan.service.restatements import restated, restatements
from whyplan.service.situations import Setting, misfit, parsed
from whyplan.service.steps import inherited
from whyplan.service.store.tables import models, steps


class Models(Part):
    def get(self, project_id: str, version: int | None = None) -> ModelRecord:
        """By default the current one."""
        current = self.context.project(project_id).model
        if version is not None and not 1 <= version <= current:
            raise NotFound.of("model version", str(version))
        return self.list(project_id, (version or current) - 1, 1).items[0]

    def list(self, project_id: str, after: int | None = None, limit: int = 50) -> Page[ModelRecord]:
        query = select(models.c.body).where(models.c.project_id == self.context.project(project_id).id)
        return self.context.page(ModelRecord, query, models.c.version, after, limit)

    def revise(
        self,
        project_id: str,
        domain: str | None = None,
        problem: str | None = None,
        domain_name: str = "domain",
        problem_name: str = "problem",
        add_new_goals: bool = False,
        seconds: float = SECONDS,
        *,
        key: str | None = None,
    ) -> ModelRecord:
        """Makes revised PDDL the current model. A file that is not given stays as it is.

        With `add_new_goals`, the new `:goal` conjuncts that no goal covers become goals.
        """
        before = self.assistant.projects.situation(project_id)
        if domain is None and problem is None:
            raise InputError("A revision needs a domain, a problem or both.")
        old = self.context.workbench.source(project_id, before.project.model)
        source = Source(
            old.domain if domain is None else domain,
            old.problem if problem is None else problem,
            domain_name=old.domain_name if domain is None else domain_name,
            problem_name=old.problem_name if problem is None else problem_name,
        )
        check_source(source)
        once = self.context.once(key, "models.revise", project_id, domain, problem, add_new_goals)
        if earlier := once.earlier():
            return self.get(project_id, int(earlier))
        changes, report = self._examine(before, source, add_new_goals, seconds)
        model = ModelRecord(version=before.project.model + 1, source=source, report=report)

        def edit(project: ProjectRecord) -> dict[str, Any]:
            if any(getattr(project, field) != getattr(before.project, field) for field in changes):
                raise InputError("The project's goals or model changed meanwhile. Send the revision again.")
            return changes

        def write(connection: Connection) -> None:
            self.context.edit_project(connection, project_id, edit)
            insert_model(connection, project_id, model)

        version = int(once.commit(str(model.version), write))
        self.assistant.analysis.anticipate(project_id)
        return self.get(project_id, version)

    def _examine(
        self, before: Setting, source: Source, add_new_goals: bool, seconds: float
    ) -> tuple[dict[str, Any], RevisionReport]:
        """The changes to the project, and the report on them."""
        project, world = before.project, self.context.world(source)
        changes, report = _carried_over(project, before.source, source, add_new_goals)
        scenario = replace(world.scenario, goals=parsed(changes["goals"]), budget=project.budget)
        after = Setting(
            project, project.model + 1, source, world.solver.within(scenario).controlled(self.context.control)
        )
        last = self._last_with_plan(project.id)
        conflicts = conflict_changes(before, after, last.enforced if last else (), self.context.control, seconds)
        findings = {
            "impossible": tuple(conflict[0] for conflict in conflicts.gained if len(conflict) == 1),
            "unused_words": tuple(carry_over(project.vocabulary, scenario.task)[1]),
            "left_behind": inherited(project, self.assistant.steps.latest(project.id)),
            "notes": scenario.notes,
            "conflicts": conflicts,
            "last_step_id": last and last.id,
            "last_plan": last and check_plan(after, "\n".join(last.plan or ()), f"step {last.number}", last.enforced),
        }
        return changes | {"model": after.model}, report.model_copy(update=findings)

    def _last_with_plan(self, project_id: str) -> StepRecord | None:
        query, after = select(steps.c.body).where(steps.c.project_id == project_id), None
        while True:
            page = self.context.page(StepRecord, query, steps.c.number, after, 20, newest_first=True)
            found = next((step for step in page.items if step.plan is not None), None)
            if found or (after := page.next) is None:
                return found


def _carried_over(
    project: ProjectRecord, old: Source, new: Source, add_new_goals: bool
) -> tuple[dict[str, Any], RevisionReport]:
    """The project's lists of goals under the new model. The PDDL's hard constraints come and go with the PDDL."""
    formulas, signature = restatements(old, new), task_of(new).signature
    old_own, new_own = restated(problem_goals(old), formulas), problem_goals(new)
    written = parsed((*project.goals, *(entry.goal for entry in project.shelved)))
    gone = {goal.formula for goal in old_own} - {goal.formula for goal in new_own}
    constraints = {goal.formula for goal in old_own if goal.hard}
    kept, lifted, shelved = [], [], []
    for goal in restated(written, formulas):
        if goal.hard and goal.formula in gone & constraints:
            lifted.append(GoalRecord.of(goal))
        elif cause := misfit(goal, signature):
            shelved.append(ShelvedGoal(goal=GoalRecord.of(goal), cause=cause))
        else:
            kept.append(goal)
    uncovered = _uncovered(old_own, new_own, kept, all_ids(project))
    added = tuple(goal for goal in uncovered if goal.hard or add_new_goals)
    in_use = {goal.id for goal in project.goals}
    changes = {
        "goals": (*map(GoalRecord.of, kept), *added),
        "other_goals": (*map(GoalRecord.of, restated(parsed(project.other_goals), formulas)), *lifted),
        "shelved": tuple(shelved),
    }
    return changes, RevisionReport(
        shelved=tuple(entry for entry in shelved if entry.goal.id in in_use),
        restored=tuple(goal.id for goal in kept if goal.id not in in_use),
        restated=tuple(goal.id for goal in written if goal.formula in formulas),
        uncovered=uncovered,
        added=tuple(goal.id for goal in added),
        withdrawn=tuple(goal.id for goal in kept if goal.formula in gone),
        lifted=tuple(goal.id for goal in lifted),
    )


def _uncovered(
    old: Sequence[Goal], new: Sequence[Goal], kept: Sequence[Goal], taken: set[str]
) -> tuple[GoalRecord, ...]:
    """The PDDL's new goals that no kept goal implies, under ids that are free."""
    seen = {(goal.formula, goal.hard) for goal in old}
    found = []
    for goal in new:
        covers = (other for other in kept if other.hard or not goal.hard)
        if (goal.formula, goal.hard) in seen or any(valid(Binary("->", g.formula, goal.formula)) for g in covers):
            continue
        name = free_id(goal.id, taken) if goal.id in taken else goal.id
        taken.add(name)
        found.append(GoalRecord.of(replace(goal, id=name)))
    return tuple(found)
