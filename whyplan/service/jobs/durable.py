"""The durable queue, on DBOS. Every process on the same database takes jobs from it."""

from collections.abc import Callable, Collection
from contextvars import Context

from dbos import DBOS, DBOSPortableJSONSerializer, WorkflowSerializationFormat

from whyplan.service.jobs.queues import at_once
from whyplan.service.store.database import Database

_NAMES = {False: "waited-for", True: "background"}


class DurableQueue:
    """DBOS is global, so a process has at most one of these."""

    def __init__(self, database: Database, worker_id: str, execute: Callable[[str], None]):
        # SQLite has one writer a file, and polling must not hold up the users' writes.
        url = database.url.set(database=f"{database.url.database}.queue") if database.is_sqlite else database.url
        DBOS(
            config={
                "name": "whyplan",
                "system_database_url": url.render_as_string(hide_password=False),
                "executor_id": worker_id,
                "application_version": "1",  # Fixed, so that a later release takes up the jobs of this one.
                "serializer": DBOSPortableJSONSerializer(),
                "use_listen_notify": False,
                "sys_db_pool_size": 5,
                "db_engine_kwargs": {"pool_pre_ping": True},
                "log_level": "ERROR",
            }
        )

        @DBOS.workflow(name="job", serialization_type=WorkflowSerializationFormat.PORTABLE)
        def job(job_id: str) -> None:
            # In a context of its own, or DBOS would take the jobs that this one starts for steps to replay.
            Context().run(execute, job_id)

        self._job = job
        DBOS.launch()
        for background, name in _NAMES.items():
            DBOS.register_queue(name, worker_concurrency=at_once(background), polling_interval_sec=0.1)

    def put(self, job_id: str, background: bool) -> None:
        DBOS.enqueue_workflow(_NAMES[background], self._job, job_id)

    def recover(self, living: Collection[str]) -> None:
        taken = DBOS.list_workflows(name="job", status="PENDING", load_input=False, load_output=False)
        if dropped := [workflow.workflow_id for workflow in taken if workflow.executor_id not in living]:
            DBOS.resume_workflows(dropped)

    def close(self) -> None:
        DBOS.destroy(destroy_registry=True)
