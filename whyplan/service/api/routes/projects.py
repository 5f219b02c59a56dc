"""Projects, their members, their PDDL and their export."""

import json
from dataclasses import replace
from typing import Annotated, Self

from fastapi import Depends, Request, Response
from pydantic import model_validator
from starlette.concurrency import run_in_threadpool

from whyplan import examples
from whyplan.agents.conversation import Style, Switches
from whyplan.planning.loading import Source
from whyplan.service.access.users import Users, normal_name
from whyplan.service.api.routing import OR_JOB, After, Body, Caller, Key, Limit, Work, router
from whyplan.service.archive import ProjectFile
from whyplan.service.limits import MAX_ARCHIVE
from whyplan.service.records import Amount, ModelRecord, Page, ProjectRecord
from whyplan.text_files import decode

routes = router("projects")


class GoalEntry(Body):
    id: str
    formula: str
    text: str | None = None
    utility: float | None = None
    hard: bool | None = None


class NewProject(Body):
    domain: str | None = None
    """PDDL text."""
    problem: str | None = None
    """PDDL text."""
    example: str | None = None
    """A bundled task, in place of a domain and a problem."""
    demo: str | None = None
    """The text of an IPEXCO demo export, in place of a domain and a problem."""
    goals: list[GoalEntry] | str | None = None
    """A list, or the text of a goals file. It replaces the problem's `:goal`."""
    budget: Amount | None = None
    vocabulary: str | None = None
    """The text of a vocabulary file."""
    name: str | None = None

    @model_validator(mode="after")
    def _has_one_task(self) -> Self:
        given = [field for field in ("domain", "problem", "example", "demo") if getattr(self, field) is not None]
        if given not in (["domain", "problem"], ["example"], ["demo"]):
            raise ValueError("give a domain and a problem, or else an example, or else a demo")
        return self

    def source(self) -> Source:
        if self.example is not None:
            source = examples.source(self.example)
            source = replace(source, domain_name="domain", problem_name=self.example, goals_name="goals")
            source = replace(source, vocabulary_name="vocabulary")  # No path of the server's is shown or stored.
        elif self.demo is not None:
            source = Source.from_demo(self.demo)
        else:
            source = Source(self.domain or "", self.problem or "")
        goals = self.goals
        if isinstance(goals, list):
            goals = json.dumps([goal.model_dump(exclude_none=True) for goal in goals], indent=1, ensure_ascii=False)
        return replace(
            source,
            goals=source.goals if goals is None else goals,
            budget=self.budget,
            vocabulary=source.vocabulary if self.vocabulary is None else self.vocabulary,
        )


class ProjectChanges(Body):
    name: str | None = None
    style: Style | None = None
    switches: Switches | None = None


class Budget(Body):
    budget: Amount | None
    """Null removes the bound."""


class Revision(Body):
    domain: str | None = None
    problem: str | None = None
    add_new_goals: bool = False


@routes.get("/examples")
def list_examples() -> dict[str, str]:
    """The bundled tasks, each with its story."""
    return {name: example.story for name, example in examples.EXAMPLES.items()}


@routes.post("/projects", status_code=201, response_model=ProjectRecord, responses=OR_JOB)
def create_project(body: NewProject, work: Work) -> Response:
    return work.reply("projects.create", 201, source=body.source(), name=body.name)


@routes.get("/projects")
def list_projects(caller: Caller, after: After = None, limit: Limit = 50) -> Page[ProjectRecord]:
    """Your own and those shared with you, newest first."""
    return caller.projects.list(after, limit)


@routes.get("/projects/{project_id}")
def get_project(project_id: str, caller: Caller) -> ProjectRecord:
    return caller.projects.get(project_id)


@routes.patch("/projects/{project_id}")
def change_project(project_id: str, body: ProjectChanges, caller: Caller, key: Key = None) -> ProjectRecord:
    return caller.projects.update(project_id, **dict(body), key=key)


@routes.delete("/projects/{project_id}", status_code=204)
def delete_project(project_id: str, caller: Caller) -> None:
    caller.projects.delete(project_id)


@routes.put("/projects/{project_id}/budget")
def set_budget(project_id: str, body: Budget, caller: Caller, key: Key = None) -> ProjectRecord:
    """For the steps to come."""
    return caller.projects.set_budget(project_id, body.budget, key=key)


@routes.get("/projects/{project_id}/members")
def list_members(project_id: str, caller: Caller) -> tuple[str, ...]:
    return caller.projects.members(project_id)


@routes.put("/projects/{project_id}/members/{user}", status_code=204)
def share_project(project_id: str, user: str, caller: Caller) -> None:
    """The user can then do everything but share and delete the project."""
    Users(caller).share(project_id, user)


@routes.delete("/projects/{project_id}/members/{user}", status_code=204)
def unshare_project(project_id: str, user: str, caller: Caller) -> None:
    caller.projects.unshare(project_id, normal_name(user))


@routes.post("/projects/{project_id}/models", status_code=201, response_model=ModelRecord, responses=OR_JOB)
def revise_model(project_id: str, body: Revision, work: Work) -> Response:
    """Makes revised PDDL the model of new steps, and reports what that changes."""
    return work.reply("models.revise", 201, project_id=project_id, **dict(body))


@routes.get("/projects/{project_id}/models")
def list_models(project_id: str, caller: Caller, after: After = None, limit: Limit = 10) -> Page[ModelRecord]:
    return caller.models.list(project_id, after, limit)


@routes.get("/projects/{project_id}/models/{version}")
def get_model(project_id: str, version: int, caller: Caller) -> ModelRecord:
    return caller.models.get(project_id, version)


@routes.get("/projects/{project_id}/export", response_model=ProjectFile)
def export_project(project_id: str, caller: Caller) -> Response:
    return Response(caller.archive.export(project_id), media_type="application/json")


async def _export_file(request: Request) -> str:
    return await run_in_threadpool(decode, await request.body(), "export", limit=MAX_ARCHIVE)


_EXPORT_FILE = {"application/json": {"schema": {"type": "object", "description": "The file that an export gave."}}}


@routes.post(
    "/imports",
    status_code=201,
    response_model=ProjectRecord,
    responses=OR_JOB,
    openapi_extra={"requestBody": {"required": True, "content": _EXPORT_FILE}},
)
def import_project(text: Annotated[str, Depends(_export_file)], work: Work) -> Response:
    """Makes a new project of yours from an export."""
    return work.reply("archive.restore", 201, text=text)
