"""All conflicts and corrections of a project or a step."""

from typing import Annotated

from fastapi import Query, Response

from whyplan.planning.outcomes import GoalSet
from whyplan.service.api.routing import (
    DEFAULT_WAIT,
    OR_JOB,
    After,
    Body,
    Caller,
    Limit,
    Wait,
    accepted,
    json_reply,
    router,
)
from whyplan.service.api.views import ConflictPage
from whyplan.service.limits import MAX_PAGE

routes = router("conflicts")

OfStep = Annotated[str | None, Query(description="By default, the project's current model and goals.")]


class Enforced(Body):
    enforce: tuple[str, ...]


@routes.get("/projects/{project_id}/conflicts")
def list_conflicts(
    project_id: str, caller: Caller, step_id: OfStep = None, after: After = None, limit: Limit = MAX_PAGE
) -> ConflictPage:
    """What is proven so far. It never searches."""
    return ConflictPage.of(caller.analysis.known(project_id, step_id), after, limit)


@routes.post("/projects/{project_id}/analysis", response_model=ConflictPage, responses=OR_JOB)
def analyse(
    project_id: str, caller: Caller, step_id: OfStep = None, limit: Limit = MAX_PAGE, wait: Wait = DEFAULT_WAIT
) -> Response:
    """Joins the background analysis, or starts it again, and answers with the first page when it has ended."""
    job = caller.analysis.start(project_id, step_id, again=True)
    if job and (job := caller.jobs.wait(job.id, wait)).status != "done":
        return accepted(job)
    return json_reply(list_conflicts(project_id, caller, step_id, None, limit))


@routes.get("/steps/{step_id}/conflicts")
def list_enforced_conflicts(step_id: str, caller: Caller, after: After = None, limit: Limit = MAX_PAGE) -> ConflictPage:
    """What is proven so far among the step's enforced goals alone: why it has no plan."""
    return ConflictPage.of(caller.analysis.enforced(step_id), after, limit)


@routes.post("/projects/{project_id}/clashes")
def find_clashes(project_id: str, body: Enforced, caller: Caller, step_id: OfStep = None) -> dict[str, GoalSet]:
    """For each goal that is proven to clash with these, a smallest conflict that it would complete."""
    return caller.analysis.clashes(project_id, body.enforce, step_id)
