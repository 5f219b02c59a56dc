"""A project's goals. Changes apply to the steps to come; each earlier step keeps its own copy."""

import math
import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING, Any

from whyplan.agents.goals.standing import Standing, standing
from whyplan.errors import InputError
from whyplan.explain.conflicts.steps import pick
from whyplan.planning.ltlf.checking import check
from whyplan.planning.ltlf.formula import Formula
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.ltlf.translate import to_automaton
from whyplan.planning.patterns import Pattern, read_patterns
from whyplan.planning.scenario import Goal
from whyplan.service.comparing import shortened
from whyplan.service.limits import MAX_FORMULA, MAX_SENTENCE, check_text
from whyplan.service.part import Part
from whyplan.service.records import GoalRecord, ProjectRecord
from whyplan.service.situations import parsed
from whyplan.service.store.tables import new_id

if TYPE_CHECKING:
    from whyplan.agents.goals.translation import Translation


STANDING_SECONDS = 2


class _IdTaken(InputError):
    pass


class Goals(Part):
    def propose(self, project_id: str, sentence: str) -> "Translation":
        """A sentence as a formula, with a reading for the user to confirm before `add`. Nothing is stored."""
        check_text(sentence, "goal's sentence", MAX_SENTENCE)
        return self._translate(project_id, sentence)

    def _translate(self, project_id: str, sentence: str) -> "Translation":
        from whyplan.agents.goals.translator import translate

        setting = self.assistant.projects.situation(project_id)
        return translate(
            sentence, setting.scenario.task, setting.vocabulary, self.context.llm, goals=setting.scenario.goals
        )

    def standing(self, project_id: str, formula: str) -> Standing:
        """Whether a goal would be impossible, always hold, or equal or follow from one that the project has."""
        setting = self.assistant.projects.situation(project_id)
        solver = setting.solver.controlled(shortened(self.context.control, STANDING_SECONDS))
        found = standing(self._formula(project_id, formula), solver, setting.vocabulary)
        self.context.stop_if_cancelled()
        return found

    def add(
        self,
        project_id: str,
        formula: str,
        text: str = "",
        id: str | None = None,
        utility: float = 1,
        hard: bool = False,
        *,
        key: str | None = None,
    ) -> GoalRecord:
        """With no `id`, one is made from the sentence or the formula."""
        goal = Goal(id or new_id(), self._formula(project_id, formula), text, utility, hard)
        check_goal(goal)
        once = self.context.once(key, "goals.add", project_id, formula, text, id, utility, hard)
        added = GoalRecord.of(goal)

        def edit(project: ProjectRecord) -> dict[str, Any]:
            if any(other.id == added.id for other in project.goals):
                raise _IdTaken(f"There is a goal '{added.id}' already. Edit it, or choose another id.")
            return _placed(project, added.id, goals=(*project.goals, added))

        while True:
            if id is None:
                name = free_id(text or formula, all_ids(self.context.project(project_id)))
                added = added.model_copy(update={"id": name})
            try:
                made = once.commit(added.id, lambda connection: self.context.edit_project(connection, project_id, edit))
                break
            except _IdTaken:  # A made-up id can be taken by another writer meanwhile.
                if id is not None:
                    raise
        self.assistant.analysis.anticipate(project_id)
        return added.model_copy(update={"id": made})

    def edit(
        self,
        project_id: str,
        goal_id: str,
        formula: str | None = None,
        text: str | None = None,
        utility: float | None = None,
        hard: bool | None = None,
        *,
        key: str | None = None,
    ) -> GoalRecord:
        """`hard=True` locks the goal. A new formula without a new text drops the old sentence, which may now lie."""
        tree = None if formula is None else self._formula(project_id, formula)
        given: dict[str, Any] = {"formula": tree, "text": text, "utility": utility, "hard": hard}

        def edit(project: ProjectRecord) -> dict[str, Any]:
            old = _named((*project.goals, *(entry.goal for entry in project.shelved if tree)), goal_id)
            blank = old if tree in (None, old.formula) else replace(old, text="")
            new = replace(blank, **{field: value for field, value in given.items() if value is not None})
            check_goal(new)
            goals = {goal.id: goal for goal in project.goals} | {new.id: GoalRecord.of(new)}
            return _placed(project, new.id, goals=tuple(goals.values()))

        once = self.context.once(key, "goals.edit", project_id, goal_id, formula, text, utility, hard)
        project = self.context.commit_edit(once, project_id, edit)
        self.assistant.analysis.anticipate(project_id)
        return GoalRecord.of(_named((*project.goals, *project.other_goals), goal_id))

    def remove(self, project_id: str, goal_id: str, *, key: str | None = None) -> ProjectRecord:
        """Questions can still name the goal, and enforcing it brings it back."""

        def edit(project: ProjectRecord) -> dict[str, Any]:
            goal = GoalRecord.of(_named((*project.goals, *(entry.goal for entry in project.shelved)), goal_id))
            return _placed(project, goal.id, other_goals=(*project.other_goals, goal))

        project = self.context.commit_edit(
            self.context.once(key, "goals.remove", project_id, goal_id), project_id, edit
        )
        self.assistant.analysis.anticipate(project_id)
        return project

    def patterns(self, project_id: str) -> tuple[Pattern, ...]:
        """The project's own goal patterns."""
        setting = self.assistant.projects.situation(project_id)
        text = setting.project.patterns
        return () if text is None else read_patterns(text, "patterns", setting.source)

    def set_patterns(
        self, project_id: str, text: str, name: str = "patterns", *, key: str | None = None
    ) -> ProjectRecord:
        check_text(text, "file of patterns")
        read_patterns(text, name, self.assistant.projects.situation(project_id).source)
        once = self.context.once(key, "goals.set_patterns", project_id, text)
        return self.context.commit_edit(once, project_id, lambda project: {"patterns": text})

    def _formula(self, project_id: str, text: str) -> Formula:
        check_text(text, "formula", MAX_FORMULA)
        formula = parse(text)
        check(formula, self.assistant.projects.situation(project_id).scenario.task.signature)
        to_automaton(formula)  # One that is too large must not get in: every later search would fail on it.
        return formula


def check_goal(goal: Goal) -> None:
    check_text(goal.id, "goal's id", MAX_SENTENCE)
    check_text(goal.text, f"sentence of the goal '{goal.id}'", MAX_SENTENCE)
    if not goal.id.strip():
        raise InputError("A goal's id cannot be empty.")
    if not math.isfinite(goal.utility) or not 0 <= goal.utility < 1e15:
        raise InputError(f"The utility of the goal '{goal.id}' must be a number from 0 to 10^15.")


def all_ids(project: ProjectRecord) -> set[str]:
    return {goal.id for goal in (*project.goals, *project.other_goals, *(entry.goal for entry in project.shelved))}


def free_id(words: str, taken: Collection[str]) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", words.lower())[:9])[:60] or "goal"
    return next(name for n in count(1) if (name := stem if n == 1 else f"{stem}-{n}") not in taken)


def _named(goals: Iterable[GoalRecord], goal_id: str) -> Goal:
    return pick(parsed(goals), [goal_id])[0]


def _placed(project: ProjectRecord, goal_id: str, **place: tuple[GoalRecord, ...]) -> dict[str, Any]:
    """A goal is in one list only, so it leaves all but the one given."""
    return {
        "goals": tuple(goal for goal in project.goals if goal.id != goal_id),
        "other_goals": tuple(goal for goal in project.other_goals if goal.id != goal_id),
        "shelved": tuple(entry for entry in project.shelved if entry.goal.id != goal_id),
        **place,
    }
