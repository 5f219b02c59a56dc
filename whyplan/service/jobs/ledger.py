"""The jobs table: the truth about each job's state, whichever queue hands it to a worker."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from whyplan.service.errors import TooBusy
from whyplan.service.jobs.records import OPEN, JobRecord, Order
from whyplan.service.limits import MAX_OPEN_JOBS
from whyplan.service.store.tables import jobs


def add(connection: Connection, job: JobRecord, order: Order, work: str, worker: str) -> None:
    """`work` is equal for jobs that would search alike. `worker` answers for the job until another claims it."""
    if job.owner is not None:
        theirs = (jobs.c.owner == job.owner, jobs.c.background == job.background, jobs.c.status.in_(OPEN))
        if connection.execute(select(func.count()).where(*theirs)).scalar_one() >= MAX_OPEN_JOBS:
            raise TooBusy(f"You have {MAX_OPEN_JOBS} unfinished jobs, which is the limit. Wait, or cancel some.")
    row = {"id": job.id, "owner": job.owner, "project_id": job.project_id, "background": job.background, "work": work}
    state = {"status": job.status, "worker": worker, "call": order.model_dump_json(), "body": job.model_dump_json()}
    connection.execute(insert(jobs), row | state)


def change(
    connection: Connection, which: ColumnElement[bool], worker: str | None = None, **fields: Any
) -> list[JobRecord]:
    """Changes the matching jobs that are still open, and returns them."""
    query = select(jobs.c.body).where(which, jobs.c.status.in_(OPEN)).order_by(jobs.c.serial).with_for_update()
    changed = [JobRecord.model_validate_json(body).model_copy(update=fields) for body in connection.scalars(query)]
    for job in changed:
        row = {"status": job.status, "project_id": job.project_id, "body": job.model_dump_json()}
        if worker:
            row["worker"] = worker
        if not job.is_open:
            row["call"] = ""  # It may hold whole files.
        connection.execute(update(jobs).where(jobs.c.id == job.id).values(row))
    return changed
