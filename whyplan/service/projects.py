"""Projects: making, changing, sharing and deleting them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from datetime import timedelta
from decimal import Decimal
from pathlib import PurePath

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from whyplan.agents.conversation import Style, Switches
from whyplan.errors import InputError
from whyplan.planning.loading import Source, forget_grounded, parse_budget
from whyplan.planning.vocabulary_files import read_vocabulary
from whyplan.service.goals import check_goal
from whyplan.service.limits import MAX_EXAMPLE_ANSWERS, MAX_GOALS, MAX_NAME, MAX_SENTENCE, check_count, check_text
from whyplan.service.part import Part
from whyplan.service.records import GoalRecord, ModelRecord, Page, ProjectRecord
from whyplan.service.situations import Setting, current_setting
from whyplan.service.store.dialogue_tables import dialogues
from whyplan.service.store.memory import forget
from whyplan.service.store.panel_tables import panels
from whyplan.service.store.study_tables import participants, studies
from whyplan.service.store.tables import jobs, models, now, projects, receipts, shares
from whyplan.service.workbench import model_key

_SCRATCH = "\tscratch"
"""The owner of projects that last for one command. No user can have this name."""


class Projects(Part):
    def create(self, source: Source, name: str | None = None, *, key: str | None = None) -> ProjectRecord:
        check_source(source)
        if name is not None:
            _check_name(name)
        once = self.context.once(key, "projects.create", source, name)
        if earlier := once.earlier():
            return self.get(earlier)
        scenario = self.context.world(source).scenario
        check_count(len(scenario.goals), "goals", MAX_GOALS)
        for goal in scenario.goals:
            check_goal(goal)
        if source.vocabulary is not None:
            read_vocabulary(source.vocabulary, scenario.task, source.vocabulary_name)
        stem = PurePath(source.problem_name).stem
        project = ProjectRecord(
            name=name or (scenario.task.signature.domain if stem in ("", "problem") else stem)[:MAX_NAME],
            owner=self.context.user,
            goals=tuple(map(GoalRecord.of, scenario.goals)),
            budget=scenario.budget,
            vocabulary=source.vocabulary,
        )

        def write(connection: Connection) -> None:
            insert_project(connection, project)
            insert_model(connection, project.id, ModelRecord(version=1, source=replace(source, vocabulary=None)))

        made = once.commit(project.id, write)
        self.assistant.analysis.anticipate(made)
        return self.get(made)

    @contextmanager
    def scratch(self, source: Source) -> Iterator[ProjectRecord]:
        """A project that no list shows, gone after the block. What its searches prove stays for the next run."""
        project = self.assistant.acting_as(_SCRATCH).projects.create(source)
        try:
            yield project
        finally:
            with self.context.database.write() as connection:
                bodies = connection.scalars(select(projects.c.body).where(projects.c.owner == _SCRATCH))
                # Those of commands that were killed go too.
                left = [ProjectRecord.model_validate_json(body) for body in bodies]
                stale = [other.id for other in left if now() - other.created > timedelta(days=7)]
                connection.execute(delete(projects).where(projects.c.id.in_([project.id, *stale])))

    def get(self, project_id: str) -> ProjectRecord:
        return self.context.project(project_id)

    def situation(self, project_id: str) -> Setting:
        """The current model, goals and budget, with no step."""
        return current_setting(self.context, self.get(project_id))

    def list(self, after: int | None = None, limit: int = 50) -> Page[ProjectRecord]:
        """The user's own and those shared with them, newest first."""
        mine = projects.c.owner.is_(None) if self.context.user is None else self.context.visible()
        query = select(projects.c.body).where(mine)
        return self.context.page(ProjectRecord, query, projects.c.serial, after, limit, newest_first=True)

    def update(
        self,
        project_id: str,
        name: str | None = None,
        style: Style | None = None,
        switches: Switches | None = None,
        *,
        key: str | None = None,
    ) -> ProjectRecord:
        if name is not None:
            _check_name(name)
        if style is not None:
            check_count(len(style.examples), "example answers", MAX_EXAMPLE_ANSWERS)
            for text in (style.audience, *style.examples):
                check_text(text, "audience or example answer", MAX_SENTENCE)
        given = {"name": name, "style": style, "switches": switches}
        changes = {field: value for field, value in given.items() if value is not None}
        once = self.context.once(key, "projects.update", project_id, changes)
        return self.context.commit_edit(once, project_id, lambda project: changes)

    def set_budget(self, project_id: str, budget: Decimal | None, *, key: str | None = None) -> ProjectRecord:
        """For the steps to come. None removes the bound."""
        amount = None if budget is None else parse_budget(str(budget))
        once = self.context.once(key, "projects.set_budget", project_id, amount)
        project = self.context.commit_edit(once, project_id, lambda project: {"budget": amount})
        self.assistant.analysis.anticipate(project_id)
        return project

    def share(self, project_id: str, user: str) -> None:
        """The user can then do everything but share and delete the project."""
        self._set_member(project_id, user, True)

    def unshare(self, project_id: str, user: str) -> None:
        self._set_member(project_id, user, False)

    def members(self, project_id: str) -> tuple[str, ...]:
        query = select(shares.c.member).where(shares.c.project_id == self.get(project_id).id)
        with self.context.database.read() as connection:
            return tuple(sorted(connection.scalars(query)))

    def delete(self, project_id: str) -> None:
        """With its models, steps, turns, jobs, dialogues and panels, and what was proven about its models."""
        self.context.own_project(project_id)
        with self.context.database.write() as connection:
            _delete_projects(connection, projects.c.id == project_id)
        self.context.database.scrub()

    def delete_all(self) -> None:
        """All of the user's projects and studies, and their place in those of others."""
        user = self.context.user
        with self.context.database.write() as connection:
            _delete_projects(connection, projects.c.owner == user)
            delete_studies(connection, studies.c.owner == user)
            connection.execute(delete(shares).where(shares.c.member == user))
            for table in (jobs, panels, dialogues):  # Not all of these have a project.
                connection.execute(delete(table).where(table.c.owner == user))
            connection.execute(delete(receipts).where(receipts.c.sender == (user or "")))
        self.context.database.scrub()

    def _set_member(self, project_id: str, user: str, is_member: bool) -> None:
        self.context.own_project(project_id)
        check_text(user, "user's name", MAX_NAME)
        with self.context.database.write() as connection:
            self.context.locked_project(connection, project_id)
            connection.execute(delete(shares).where(shares.c.project_id == project_id, shares.c.member == user))
            if is_member:
                connection.execute(insert(shares), {"project_id": project_id, "member": user})


def check_source(source: Source) -> None:
    for field, text in asdict(source).items():
        if isinstance(text, str):
            check_text(text, field.replace("_", " file's ") if "_" in field else f"{field} file")


def insert_project(connection: Connection, project: ProjectRecord) -> None:
    connection.execute(insert(projects), {"id": project.id, "owner": project.owner, "body": project.model_dump_json()})


def insert_model(connection: Connection, project_id: str, model: ModelRecord) -> None:
    row = {"project_id": project_id, "version": model.version, "body": model.model_dump_json()}
    connection.execute(insert(models), row)


def delete_work(connection: Connection, participant_ids: Sequence[str]) -> None:
    """What participants made. What was proven about their tasks stays, since the others have the same tasks."""
    for owner in (projects.c.owner, dialogues.c.owner, jobs.c.owner, receipts.c.sender):
        connection.execute(delete(owner.table).where(owner.in_(participant_ids)))


def delete_studies(connection: Connection, which: ColumnElement[bool]) -> None:
    people = connection.scalars(select(participants.c.id).join_from(participants, studies).where(which)).all()
    _delete_projects(connection, projects.c.owner.in_(people))
    delete_work(connection, people)
    connection.execute(delete(studies).where(which))


def _delete_projects(connection: Connection, which: ColumnElement[bool]) -> None:
    bodies = connection.scalars(select(models.c.body).join_from(models, projects).where(which))
    sources = {ModelRecord.model_validate_json(body).source for body in bodies}
    forget(connection, {model_key(source) for source in sources})
    for source in sources:
        forget_grounded(source)
    connection.execute(delete(projects).where(which))


def _check_name(name: str) -> None:
    check_text(name, "project's name", MAX_NAME)
    if not name.strip():
        raise InputError("A project's name cannot be empty.")
