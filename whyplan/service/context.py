"""Who is acting, under which limits, and what they may see. Every access to a project passes through here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Row, Select, Table, bindparam, exists, select, true, update

from whyplan.agents.llm import Llm
from whyplan.errors import InputError
from whyplan.planning.control import Control
from whyplan.planning.loading import Source
from whyplan.service.errors import Cancelled, Forbidden, NotFound
from whyplan.service.limits import MAX_GOALS, MAX_OTHER_GOALS, MAX_PAGE, check_count
from whyplan.service.records import Page, ProjectRecord, Record, StepRecord
from whyplan.service.store.database import Database
from whyplan.service.store.receipts import Once
from whyplan.service.store.tables import projects, shares, steps
from whyplan.service.workbench import Workbench, World

R = TypeVar("R", bound=Record)
Query = Select[*tuple[Any, ...]]
Found = Row[*tuple[Any, ...]]
Edit = Callable[[ProjectRecord], dict[str, Any]]
"""Gives the fields to change, from the project as it is at that moment."""


@dataclass(frozen=True)
class Context:
    database: Database
    workbench: Workbench
    control: Control
    llm: Llm | None
    user: str | None = None
    """None is whoever runs whyplan on their own machine, and may open any project by its id."""

    def once(self, key: str | None, *request: object) -> Once:
        return Once(self.database, self.user, key, request, self.stop_if_cancelled)

    def world(self, source: Source, overrides: tuple[str, ...] = ()) -> World:
        return self.workbench.world(source, overrides, self.control)

    def stored_world(self, project_id: str, model: int, overrides: tuple[str, ...] = ()) -> World:
        return self.world(self.workbench.source(project_id, model), overrides)

    def stop_if_cancelled(self) -> None:
        if self.control.cancelled():
            raise Cancelled

    def visible(self) -> ColumnElement[bool]:
        """The condition on `projects` for those that the user owns or that are shared with them."""
        return _visible(self.user)

    def owns(self, table: Table) -> ColumnElement[bool]:
        """The condition for the user's own rows."""
        return true() if self.user is None else table.c.owner == self.user

    def find(self, kind: str, name: str, query: Query) -> str:
        """The body that a query for the thing with this id selects. The query must say who may see it."""
        with self.database.read() as connection:
            return str(_first(connection, kind, name, query).body)

    def project(self, project_id: str) -> ProjectRecord:
        return ProjectRecord.model_validate_json(self.find("project", project_id, _project(self.user, locking=False)))

    def own_project(self, project_id: str) -> ProjectRecord:
        project = self.project(project_id)
        if self.user not in (None, project.owner):
            raise Forbidden("Only the project's owner can share or delete it.")
        return project

    def step(self, step_id: str) -> tuple[ProjectRecord, StepRecord]:
        with self.database.read() as connection:
            project, step = _first(connection, "step", step_id, _step(self.user, locking=False))
        return ProjectRecord.model_validate_json(project), StepRecord.model_validate_json(step)

    def locked_project(self, connection: Connection, project_id: str) -> ProjectRecord:
        """The project, which no one else changes or deletes until the transaction ends."""
        row = _first(connection, "project", project_id, _project(self.user, locking=True))
        return ProjectRecord.model_validate_json(row.body)

    def lock_step(self, connection: Connection, step_id: str) -> None:
        _first(connection, "step", step_id, _step(self.user, locking=True))

    def edit_project(self, connection: Connection, project_id: str, edit: Edit) -> None:
        project = self.locked_project(connection, project_id)
        edited = project.model_copy(update=edit(project))
        check_count(len(edited.goals), "goals", MAX_GOALS)
        edited = edited.model_copy(update={"other_goals": edited.other_goals[-MAX_OTHER_GOALS:]})
        if edited != project:
            connection.execute(
                update(projects).where(projects.c.id == project_id).values(body=edited.model_dump_json())
            )

    def commit_edit(self, once: Once, project_id: str, edit: Edit) -> ProjectRecord:
        once.commit(project_id, lambda connection: self.edit_project(connection, project_id, edit))
        return self.project(project_id)

    def page(
        self,
        kind: type[R],
        query: Query,
        order: ColumnElement[int],
        after: int | None,
        limit: int,
        newest_first: bool = False,
    ) -> Page[R]:
        """A page of a query for bodies. It seeks by `order`, so a late page costs no more than the first."""
        if not 1 <= limit <= MAX_PAGE:
            raise InputError(f"A page holds 1 to {MAX_PAGE} items, not {limit}.")
        if after is not None:
            if not 0 <= after < 2**31:
                raise InputError(f"No page starts after {after}.")
            query = query.where(order < after if newest_first else order > after)
        query = query.add_columns(order).order_by(order.desc() if newest_first else order).limit(limit + 1)
        with self.database.read() as connection:
            rows = connection.execute(query).all()
        items = tuple(kind.model_validate_json(body) for body, _ in rows[:limit])
        return Page(items=items, next=rows[limit - 1][1] if len(rows) > limit else None)


def _first(connection: Connection, kind: str, name: str, query: Query) -> Found:
    # The drivers refuse some characters outright, and no id has any of them.
    row = connection.execute(query, {"name": name}).first() if name.isprintable() else None
    if row is None:
        raise NotFound.of(kind, name)
    return row


def _visible(user: str | None) -> ColumnElement[bool]:
    if user is None:
        return true()
    return (projects.c.owner == user) | exists().where(shares.c.project_id == projects.c.id, shares.c.member == user)


@lru_cache(1024)
def _step(user: str | None, locking: bool) -> Query:
    """Every message needs both forms, and building a query costs more than running it."""
    query = select(projects.c.body, steps.c.body).join_from(steps, projects)
    query = query.where(steps.c.id == bindparam("name"), _visible(user))
    return query.with_only_columns(steps.c.id).with_for_update(of=steps, key_share=True) if locking else query


@lru_cache(1024)
def _project(user: str | None, locking: bool) -> Query:
    query = select(projects.c.body).where(projects.c.id == bindparam("name"), _visible(user))
    return query.with_for_update(key_share=True) if locking else query
