"""Work that outlasted its request."""

from typing import Annotated

from fastapi import Query, Response

from whyplan.service.api.events import STREAM, job_events, stream
from whyplan.service.api.routing import MAX_WAIT, After, Caller, Limit, json_reply, router
from whyplan.service.api.views import Job
from whyplan.service.records import Page

routes = router("jobs")


@routes.get("/jobs", response_model=Page[Job])
def list_jobs(caller: Caller, after: After = None, limit: Limit = 50) -> Response:
    """Your own, newest first, without their results."""
    page = caller.jobs.list(after, limit)
    return json_reply({"items": [job.model_copy(update={"result": None}) for job in page.items], "next": page.next})


@routes.get("/jobs/{job_id}", response_model=Job)
def get_job(
    job_id: str,
    caller: Caller,
    wait: Annotated[float, Query(ge=0, le=MAX_WAIT, description="The seconds to wait for its end.")] = 0,
) -> Response:
    return json_reply(caller.jobs.wait(job_id, wait))


@routes.get("/jobs/{job_id}/events", response_class=Response, responses=STREAM)
def stream_job(job_id: str, caller: Caller) -> Response:
    """A `job` event at each change, until it has ended."""
    return stream(job_events(caller, job_id))


@routes.post("/jobs/{job_id}/cancel", response_model=Job)
def cancel_job(job_id: str, caller: Caller) -> Response:
    """What its searches have proven is kept. A job that has ended stays as it is."""
    return json_reply(caller.jobs.cancel(job_id))
