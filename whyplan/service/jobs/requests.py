"""Asking for slow work as a job, and following it."""

import threading
from collections.abc import Callable
from concurrent import futures
from time import monotonic, sleep
from typing import Any

from pydantic_core import to_jsonable_python
from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError

from whyplan.errors import InputError
from whyplan.service import errors
from whyplan.service.jobs import ledger
from whyplan.service.jobs.attempts import Attempt
from whyplan.service.jobs.records import OPEN, JobRecord, Order, method_for, signature_of, typed
from whyplan.service.part import Part
from whyplan.service.records import Page, TurnRecord
from whyplan.service.server_settings import analysis_time_limit
from whyplan.service.store.receipts import digest
from whyplan.service.store.tables import jobs, new_id, projects


class Jobs(Part):
    """`call` names a method of the assistant, such as "steps.create", and `arguments` are that method's."""

    def submit(self, call: str, /, key: str | None = None, **arguments: Any) -> JobRecord:
        """Returns once the job is durable."""
        job, order = self._draft(call, key, arguments)
        return self._enqueue(job, order, _work(order))

    def run(
        self,
        call: str,
        /,
        wait: float = 10,
        key: str | None = None,
        on_answer: Callable[[TurnRecord], None] | None = None,
        **arguments: Any,
    ) -> Any:
        """The call's result or error if it comes within `wait` seconds, and otherwise the `JobRecord`.

        The call begins at once in this process, and becomes a stored job only if it turns out to be slow.
        """
        deadline = monotonic() + wait
        job, order = self._draft(call, key, arguments)
        work = _work(order)
        if not (key and self._existing(job.id, work)):
            attempt = Attempt(job, order, quick=True)
            callbacks = {"on_answer": on_answer} if on_answer else {}
            threading.Thread(target=attempt.run, args=(self.assistant,), kwargs=callbacks, daemon=True).start()
            if not futures.wait([attempt.outcome], wait).done:
                return self._keep(attempt, work)
            if not isinstance(attempt.outcome.exception(), errors.Cancelled):
                return attempt.outcome.result()
            self._enqueue(job, order, work)
        job = self.wait(job.id, deadline - monotonic())
        if job.status == "failed" and job.error_kind != "internal":
            raise getattr(errors, str(job.error_kind), InputError)(str(job.error))
        return job.result if job.status == "done" else job

    def get(self, job_id: str) -> JobRecord:
        shared = jobs.c.background & jobs.c.project_id.in_(select(projects.c.id).where(self.context.visible()))
        query = select(jobs.c.body).where(jobs.c.id == job_id, self.context.owns(jobs) | shared)
        return self._with_result(JobRecord.model_validate_json(self.context.find("job", job_id, query)))

    def wait(self, job_id: str, seconds: float) -> JobRecord:
        """The job when it has ended, or as it is after that time."""
        started = monotonic()
        while (job := self.get(job_id)).is_open and (waited := monotonic() - started) < seconds:
            # Most jobs are short, and many long waits must not keep the database busy.
            sleep(min(0.01 + waited / 10, 1, seconds - waited))
        return job

    def list(self, after: int | None = None, limit: int = 50) -> Page[JobRecord]:
        """The user's own, newest first."""
        query = select(jobs.c.body).where(jobs.c.owner == self.context.user)
        page = self.context.page(JobRecord, query, jobs.c.serial, after, limit, newest_first=True)
        return Page(items=tuple(map(self._with_result, page.items)), next=page.next)

    def cancel(self, job_id: str) -> JobRecord:
        """What its searches have proven so far is kept."""
        self.get(job_id)
        with self.context.database.write() as connection:
            ledger.change(connection, jobs.c.id == job_id, status="cancelled")
        self.assistant.worker.interrupt(job_id)
        return self.get(job_id)

    def analyse(self, project_id: str, step_id: str | None, work: str, again: bool) -> JobRecord:
        """The project's one background job for this work."""
        job, order = self._draft("analysis.complete", None, {"project_id": project_id, "step_id": step_id})
        job = job.model_copy(update={"id": digest(project_id, work)[:20], "background": True})
        existing = self._existing(job.id, work)
        # One that was completed is asked for only if what it proved has been deleted since.
        if existing and (existing.is_open or not (again or (existing.status == "done" and not existing.partial))):
            return existing
        # Nobody wants an analysis of goals that have changed since. It can be started again.
        older = select(jobs.c.id, jobs.c.call).where(
            jobs.c.project_id == project_id, jobs.c.background, jobs.c.status.in_(OPEN), jobs.c.id != job.id
        )
        with self.context.database.write() as connection:
            rows = connection.execute(older)
            stale = [name for name, call in rows if Order.model_validate_json(call).arguments == order.arguments]
            ended = (jobs.c.id == job.id) & jobs.c.status.not_in(OPEN)
            connection.execute(delete(jobs).where(jobs.c.id.in_(stale) | ended))
        return self._enqueue(job, order.model_copy(update={"seconds": analysis_time_limit()}), work)

    def _draft(self, call: str, key: str | None, arguments: dict[str, Any]) -> tuple[JobRecord, Order]:
        signature_of(method_for(self.assistant, call)).bind(None, **arguments)
        job_id = new_id() if key is None else digest(self.context.user, key)[:20]
        llm = self.context.llm
        order = Order(
            call=call,
            arguments=to_jsonable_python(arguments),
            key=job_id if key is None else key,
            seconds=self.context.control.seconds,
            models=dict(llm.models) if llm else None,
        )
        return JobRecord(id=job_id, call=call, owner=self.context.user), order

    def _enqueue(self, job: JobRecord, order: Order, work: str) -> JobRecord:
        if self._add(job, order, work):
            self.assistant.worker.deliver(job)
        return self.get(job.id)

    def _keep(self, attempt: Attempt, work: str) -> JobRecord:
        """Makes a job of an attempt that is under way, so that it survives this process."""
        attempt.job = attempt.job.model_copy(update={"status": "running", "attempts": 1})
        try:
            if self._add(attempt.job, attempt.order, work):
                self.assistant.worker.follow(attempt)
        except Exception:
            attempt.stop.set()
            raise
        return self.get(attempt.job.id)

    def _add(self, job: JobRecord, order: Order, work: str) -> bool:
        """False if the job is there already."""
        project_id, step_id = order.arguments.get("project_id"), order.arguments.get("step_id")
        if project_id is None and step_id is not None:
            project_id = self.assistant.steps.get(str(step_id)).project_id
        if self._existing(job.id, work):
            return False
        self.assistant.worker.start()
        try:
            with self.context.database.write() as connection:
                if project_id is not None:
                    self.context.locked_project(connection, str(project_id))
                job = job.model_copy(update={"project_id": project_id})
                ledger.add(connection, job, order, work, self.assistant.worker.id)
        except IntegrityError:
            return False
        return True

    def _existing(self, job_id: str, work: str) -> JobRecord | None:
        with self.context.database.read() as connection:
            row = connection.execute(select(jobs.c.work, jobs.c.body).where(jobs.c.id == job_id)).first()
        if row and row.work != work:
            raise errors.KeyReused("This idempotency key was used for a different request.")
        return JobRecord.model_validate_json(row.body) if row else None

    def _with_result(self, job: JobRecord) -> JobRecord:
        if job.result is None:
            return job
        return job.model_copy(update={"result": typed(method_for(self.assistant, job.call), "return", job.result)})


def _work(order: Order) -> str:
    return digest(order.call, sorted(order.arguments.items()))
