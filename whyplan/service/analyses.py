"""All conflicts of a project or a step: found in the background, read at once, and compared."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress

from sqlalchemy import exists, select

from whyplan.errors import InputError
from whyplan.explain.conflicts.steps import pick
from whyplan.planning.outcomes import Analysis, GoalSet
from whyplan.service.comparing import SECONDS, conflict_changes
from whyplan.service.errors import NotFound, TooBusy
from whyplan.service.jobs.records import JobRecord
from whyplan.service.part import Part
from whyplan.service.records import Comparison, Conflicts, Difference
from whyplan.service.situations import Setting
from whyplan.service.store.memory import forget
from whyplan.service.store.receipts import digest
from whyplan.service.store.tables import projects
from whyplan.service.workbench import kept, model_key


class Analyses(Part):
    """Each method is about a step or, with no `step_id`, about the project's current model and goals."""

    def known(self, project_id: str, step_id: str | None = None) -> Conflicts:
        """What finished and running searches have proven. It never searches."""
        setting = self._setting(project_id, step_id)
        return _conflicts(setting, setting.solver.known(setting.scenario.soft))

    def enforced(self, step_id: str) -> Conflicts:
        """The same among a step's enforced goals alone, to show why it has no plan."""
        situation = self.assistant.steps.situation(step_id)
        goals = [goal for goal in situation.scenario.soft if goal.id in situation.record.enforced]
        return _conflicts(situation, situation.solver.known(goals))

    def clashes(self, project_id: str, enforced: Sequence[str], step_id: str | None = None) -> dict[str, GoalSet]:
        """For each goal proven to clash with the enforced ones, a smallest conflict that it would complete."""
        setting = self._setting(project_id, step_id)
        ticked = {goal.id for goal in pick(setting.known, enforced)}
        warnings: dict[str, GoalSet] = {}
        for conflict in setting.solver.known(setting.scenario.soft).conflicts:
            if len(missing := set(conflict) - ticked) == 1:
                warnings.setdefault(missing.pop(), conflict)
        return warnings

    def complete(self, project_id: str, step_id: str | None = None) -> Conflicts:
        """Searches until all is known or a limit is reached."""
        setting = self._setting(project_id, step_id)
        model = model_key(self.context.workbench.source(project_id, setting.model))
        analysis = setting.solver.analyse(setting.scenario.soft)
        with self.context.database.write() as connection:
            # If the project was deleted meanwhile, the search has just stored something about it again.
            if not connection.scalar(select(exists().where(projects.c.id == project_id))):
                forget(connection, [model])
        self.context.stop_if_cancelled()
        return _conflicts(setting, analysis)

    def start(self, project_id: str, step_id: str | None = None, again: bool = False) -> JobRecord | None:
        """The background job of the full analysis, begun if there is none; None if all is known already.

        A job that was cancelled or reached a limit is left as it is, unless `again` is set.
        """
        setting = self._setting(project_id, step_id)
        scenario = setting.scenario
        if setting.solver.known(scenario.soft).complete:
            return None
        work = digest(scenario.task.key, scenario.budget, sorted((g.hard, str(g.formula)) for g in scenario.goals))
        return self.assistant.jobs.analyse(project_id, step_id, work, again)

    def anticipate(self, project_id: str, step_id: str | None = None) -> None:
        """Called after each change, so that the analysis runs while the user reads."""
        if self.assistant.analyses_ahead:
            with suppress(TooBusy, NotFound):  # The change itself is stored, and must be acknowledged.
                self.start(project_id, step_id)

    def compare(self, step_id: str, other_id: str | None = None, seconds: float = SECONDS) -> Comparison:
        """A step against an earlier one, by default its parent."""
        after = self.assistant.steps.situation(step_id)
        if (other_id := other_id or after.record.parent_id) is None:
            raise InputError(f"Step {after.record.number} has no parent. Name a step to compare it with.")
        before = self.assistant.steps.situation(other_id)
        old, new = before.record, after.record
        conflicts = conflict_changes(before, after, {*old.enforced, *new.enforced}, self.context.control, seconds)
        self.context.stop_if_cancelled()
        return Comparison(
            before=old,
            after=new,
            goals=_difference((goal.id for goal in old.goals), (goal.id for goal in new.goals)),
            enforced=_difference(old.enforced, new.enforced),
            satisfied=_difference(old.satisfied, new.satisfied),
            actions=_difference(old.plan or (), new.plan or ()),
            conflicts=conflicts,
        )

    def _setting(self, project_id: str, step_id: str | None) -> Setting:
        if step_id is None:
            return self.assistant.projects.situation(project_id)
        situation = self.assistant.steps.situation(step_id)
        if situation.project.id != project_id:
            raise NotFound(f"The step '{step_id}' belongs to another project.")
        return situation


def _conflicts(setting: Setting, analysis: Analysis) -> Conflicts:
    worth = {goal.id: goal.utility for goal in setting.scenario.soft if goal.id in analysis.goals}
    reached = [sum(map(worth.__getitem__, solvable)) for solvable in analysis.solvable]
    if analysis.corrections:
        reached.append(sum(worth.values()) - _least_loss(analysis.corrections, tuple(worth.items())))
    return Conflicts.model_construct(
        status="complete" if analysis.complete else "partial",
        goals=analysis.goals,
        conflicts=analysis.conflicts,
        corrections=analysis.corrections,
        best_utility=round(float(max(reached)), 9) if reached else None,
        limit=analysis.limit,
    )


@kept(16)
def _least_loss(corrections: tuple[GoalSet, ...], utilities: tuple[tuple[str, float], ...]) -> float:
    worth = dict(utilities)
    return min(sum(map(worth.__getitem__, correction)) for correction in corrections)


def _difference(before: Iterable[str], after: Iterable[str]) -> Difference:
    old, new = Counter(before), Counter(after)
    return Difference(added=tuple((new - old).elements()), removed=tuple((old - new).elements()))
