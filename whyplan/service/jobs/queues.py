"""How a job gets to a worker. A queue carries only ids, and may deliver one twice."""

import threading
from collections.abc import Callable, Collection
from typing import Protocol

from whyplan.service.server_settings import jobs_at_once


def at_once(background: bool) -> int:
    """How many jobs a process runs. The two kinds have queues of their own, so nobody waits behind an analysis."""
    return 2 if background else jobs_at_once()


class Queue(Protocol):
    def put(self, job_id: str, background: bool) -> None: ...

    def recover(self, living: Collection[str]) -> None:
        """Delivers again what was taken by workers other than these."""

    def close(self) -> None: ...


class ThreadQueue:
    """Delivers to this process alone. After a crash, the next worker finds the jobs in the ledger."""

    def __init__(self, execute: Callable[[str], None]):
        self._execute = execute
        self._slots = {background: threading.Semaphore(at_once(background)) for background in (False, True)}

    def put(self, job_id: str, background: bool) -> None:
        def deliver() -> None:
            with self._slots[background]:
                self._execute(job_id)

        # Not an executor's thread: the program could not end before it did.
        threading.Thread(target=deliver, daemon=True).start()

    def recover(self, living: Collection[str]) -> None:
        pass

    def close(self) -> None:
        pass
