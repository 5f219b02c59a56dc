"""This process as a worker: it runs jobs, shows that it is alive, and takes over the jobs of workers that are not."""

import logging
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING, Any, TypeVar

from sqlalchemy import delete, insert, select, update
from sqlalchemy.exc import OperationalError

from whyplan.errors import InputError
from whyplan.service.errors import Cancelled
from whyplan.service.jobs import ledger
from whyplan.service.jobs.attempts import Attempt
from whyplan.service.jobs.queues import Queue, ThreadQueue
from whyplan.service.jobs.records import OPEN, JobRecord, Order
from whyplan.service.records import Conflicts, ProjectRecord
from whyplan.service.server_settings import worker_timeout
from whyplan.service.store.tables import jobs, new_id, workers

if TYPE_CHECKING:
    from whyplan.service.assistant import Assistant

MOST_ATTEMPTS = 100
"""A job that ends every process that runs it must not go round for ever."""
_TICK = 0.2
_TICKS_A_BEAT = 5

T = TypeVar("T")
log = logging.getLogger(__name__)


class Worker:
    def __init__(self, assistant: "Assistant"):
        self.id = new_id()
        self._assistant, self._database = assistant, assistant.database
        self._queue: Queue = ThreadQueue(self.execute)
        self._attempts: dict[str, Attempt] = {}
        self._undelivered: dict[str, bool] = {}
        """Jobs to put on the queue at the next beat, and whether each is a background job."""
        self._last_beats: dict[str, tuple[int, float]] = {}
        self._monitor: threading.Thread | None = None
        self._starting, self._stopped = threading.Lock(), threading.Event()
        self.on_stop: Callable[[], None] = lambda: None

    def start(self, durable: bool = False) -> None:
        """The first call counts."""
        with self._starting:
            if self._monitor:
                return
            self._dead_after = worker_timeout()
            self._beat()
            if durable:
                from whyplan.service.jobs.durable import DurableQueue

                self._queue = DurableQueue(self._database, self.id, self.execute)
            self._monitor = threading.Thread(target=self._watch, daemon=True)
            self._monitor.start()

    def stop(self) -> None:
        self._stopped.set()
        for attempt in self._attempts.copy().values():
            attempt.stop.set()
        if self._monitor:
            self._monitor.join()
            self._queue.close()
            with suppress(OperationalError), self._database.write() as connection:
                connection.execute(delete(workers).where(workers.c.id == self.id))
        self.on_stop()

    def deliver(self, job: JobRecord) -> None:
        self._put(job.id, job.background)

    def interrupt(self, job_id: str) -> None:
        if attempt := self._attempts.get(job_id):
            attempt.stop.set()

    def execute(self, job_id: str) -> None:
        """What a queue calls. Does nothing if the job is taken, finished or gone."""
        if attempt := self._persist(lambda: self._claim(job_id)):
            self.follow(attempt)
            attempt.run(self._assistant)

    def follow(self, attempt: Attempt) -> None:
        """Records the progress and the end of an attempt at a job that the ledger shows as running here."""
        self._attempts[attempt.job.id] = attempt
        if self._stopped.is_set():
            attempt.stop.set()
        attempt.outcome.add_done_callback(lambda _: self._persist(lambda: self._settle(attempt)))

    def _claim(self, job_id: str) -> Attempt | None:
        with self._database.write() as connection:
            work = select(jobs.c.work).where(jobs.c.id == job_id).scalar_subquery()
            alike = select(jobs).where(jobs.c.work == work, jobs.c.status.in_(OPEN)).order_by(jobs.c.serial)
            rows = {row.id: row for row in connection.execute(alike.with_for_update())}
            row = rows.pop(job_id, None)
            # Running here with no attempt: an earlier claim was committed just as the database went away.
            if row is None or (row.status == "running" and (row.worker != self.id or job_id in self._attempts)):
                return None
            this, job = jobs.c.id == job_id, JobRecord.model_validate_json(row.body)
            if any(other.status == "running" for other in rows.values()):
                # When that one has ended, this one finds the answer in the store.
                if row.worker != self.id:
                    ledger.change(connection, this, self.id)
                self._undelivered[job_id] = job.background
                return None
            if job.attempts >= MOST_ATTEMPTS:
                error = f"The job was interrupted {MOST_ATTEMPTS} times."
                ledger.change(connection, this, status="failed", error=error, error_kind="internal")
                return None
            [job] = ledger.change(connection, this, self.id, status="running", attempts=job.attempts + 1)
            attempt = self._attempts[job_id] = Attempt(job, Order.model_validate_json(row.call))
        return attempt

    def _settle(self, attempt: Attempt) -> None:
        job, fields = attempt.job, _ending(attempt)
        with self._database.write() as connection:
            changed = ledger.change(connection, (jobs.c.id == job.id) & (jobs.c.worker == self.id), **fields)
        self._attempts.pop(job.id, None)
        if changed and changed[0].is_open:
            self.deliver(job)

    def _put(self, job_id: str, background: bool) -> None:
        try:
            self._queue.put(job_id, background)
        except Exception as error:  # The job is in the ledger, so the caller's request has succeeded.
            log.warning("Job %s waits for the queue: %s", job_id, type(error).__name__)
            self._undelivered[job_id] = background

    def _persist(self, action: Callable[[], T]) -> T | None:
        """Waits out a database that is restarting."""
        while not self._stopped.is_set():
            with suppress(OperationalError):
                return action()
            self._stopped.wait(1)
        return None

    def _watch(self) -> None:
        ticks = 0
        while not self._stopped.wait(_TICK):
            try:
                self._report()
                if ticks % _TICKS_A_BEAT == 0:
                    self._beat()
                    self._sweep()
            except Exception as error:  # Without this thread, other workers would take this one for dead.
                log.warning("The worker cannot reach its database: %s", type(error).__name__)
                self._last_beats.clear()  # The others could not reach it either.
                self._stopped.wait(1)
            ticks += 1

    def _report(self) -> None:
        """Stores progress, and stops attempts at jobs that were cancelled, deleted or given to another worker."""
        if not (attempts := self._attempts.copy()):
            return
        mine = select(jobs.c.id, jobs.c.status, jobs.c.worker).where(jobs.c.id.in_(attempts))
        with self._database.read() as connection:
            states = {job_id: state for job_id, *state in connection.execute(mine)}
        for job_id, attempt in attempts.items():
            if states.get(job_id) not in (["running", self.id], ["queued", self.id]):
                attempt.stop.set()
            elif attempt.progress != attempt.job.progress:
                attempt.job = attempt.job.model_copy(update={"progress": attempt.progress})
                with self._database.write() as connection:
                    ledger.change(connection, jobs.c.id == job_id, progress=attempt.job.progress)

    def _beat(self) -> None:
        with self._database.write() as connection:
            beat = update(workers).where(workers.c.id == self.id).values(beats=workers.c.beats + 1)
            if not connection.execute(beat).rowcount:
                connection.execute(insert(workers), {"id": self.id, "beats": 0})

    def _sweep(self) -> None:
        """A worker is dead when its count of beats stands still. No two machines' clocks are ever compared."""
        with self._database.read() as connection:
            beats = dict(connection.execute(select(workers.c.id, workers.c.beats)).all())
        last, time = self._last_beats, monotonic()
        self._last_beats = {
            name: last[name] if name in last and last[name][0] == count else (count, time)
            for name, count in beats.items()
        }
        dead = {name for name, (_, since) in self._last_beats.items() if time - since > self._dead_after}
        with self._database.write() as connection:
            connection.execute(delete(workers).where(workers.c.id.in_(dead)))
            orphaned = jobs.c.worker.not_in(select(workers.c.id))
            orphans = ledger.change(connection, orphaned, self.id, status="queued", progress=None)
        self._undelivered |= {job.id: job.background for job in orphans}
        for job_id in list(self._undelivered):
            self._put(job_id, self._undelivered.pop(job_id))
        self._queue.recover(beats.keys() - dead)


def _ending(attempt: Attempt) -> dict[str, Any]:
    """What the ledger says of a job after this attempt."""
    job = attempt.job
    match attempt.outcome.exception():
        case None:
            result = attempt.outcome.result()
            project_id = result.id if isinstance(result, ProjectRecord) else job.project_id
            partial = isinstance(result, Conflicts) and result.status == "partial"
            kept = None if job.background else result
            return {"status": "done", "result": kept, "project_id": project_id, "partial": partial}
        case Cancelled() | OperationalError():
            return {"status": "queued", "progress": None}
        case InputError() as error:
            return {"status": "failed", "error": str(error), "error_kind": type(error).__name__}
        case error:
            # The error's own text may quote a user's message.
            place = "".join(traceback.format_tb(error.__traceback__))
            log.error("Job %s failed with %s at\n%s", job.id, type(error).__name__, place)
            return {"status": "failed", "error": "whyplan failed. Its log says where.", "error_kind": "internal"}
