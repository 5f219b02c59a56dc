"""Searches in child processes, so that a hard task or a crash never blocks or ends the caller's."""

import math
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from queue import Empty
from time import monotonic

from whyplan.planning.control import Control, Progress
from whyplan.planning.requests import Request, Result
from whyplan.planning.task import Task
from whyplan.service.jobs.children import Child, Pool

GRACE_SECONDS = 5.0
GRACE_MB = 600
"""A search stops by itself at its limits. A child that is this far past one is killed."""
_TICK = 0.05


@dataclass
class _Search:
    """One search, and the callers that wait for it."""

    task: Task
    request: Request
    control: Control
    waiters: int = 0
    progress: Progress | None = None
    partial: Result | None = None
    result: Future[Result] = field(default_factory=Future)

    def stopped(self, limit: str) -> Result:
        return self.partial or self.request.abandoned(limit)


class ProcessRunner:
    """Implements `requests.Runner`. Full analyses have children of their own, at a lower priority."""

    def __init__(self) -> None:
        self._quick, self._long = Pool(low_priority=False), Pool(low_priority=True)
        self._searches: dict[Hashable, _Search] = {}
        self._lock = threading.Lock()

    def warm_up(self) -> None:
        """Returns at once."""
        self._quick.grow()
        self._long.grow()

    def close(self) -> None:
        self._quick.close()
        self._long.close()

    def __call__(self, task: Task, request: Request, control: Control, on_partial: Callable[[Result], None]) -> Result:
        key = task.key, request, control.seconds, control.memory_mb
        with self._lock:
            search = self._searches.get(key)
            if search is None or not search.waiters or search.result.done():
                search = self._searches[key] = _Search(task, request, control, waiters=1)
                threading.Thread(target=self._carry_out, args=(key, search), daemon=True).start()
            else:
                search.waiters += 1
        try:
            return _follow(search, control, on_partial)
        finally:
            with self._lock:
                search.waiters -= 1

    def _carry_out(self, key: Hashable, search: _Search) -> None:
        try:
            # A child may die for reasons that have nothing to do with the search, so a second one tries.
            search.result.set_result(self._attempt(search) or self._attempt(search) or search.stopped("crash"))
        except Exception as error:
            search.result.set_exception(error)
        finally:
            with self._lock:
                if self._searches.get(key) is search:
                    del self._searches[key]

    def _attempt(self, search: _Search) -> Result | None:
        def give_up() -> bool:
            search.progress = Progress("compiling") if Pool.is_compiling else None
            return not search.waiters

        pool = self._long if search.request.kind == "analyse" else self._quick
        if (child := pool.take(give_up)) is None:
            return None
        try:
            search.progress = Progress("searching")
            child.begin(search.task, search.request, search.control)
            return _supervise(child, search)
        finally:
            pool.give_back(child)


def _follow(search: _Search, control: Control, on_partial: Callable[[Result], None]) -> Result:
    """Passes news on in the caller's own thread. The search goes on for as long as anyone waits."""
    progress = partial = None
    while not wait([search.result], _TICK).done:
        if search.progress and search.progress != progress:
            control.on_progress(progress := search.progress)
        if search.partial and search.partial is not partial:
            on_partial(partial := search.partial)
        if control.cancelled():
            return search.stopped("cancelled")
    return search.result.result()


def _supervise(child: Child, search: _Search) -> Result | None:
    """None if the child died."""
    seconds, limit = search.control.seconds, "time"
    deadline = math.inf if seconds is None else monotonic() + seconds + GRACE_SECONDS
    while True:
        try:
            kind, content = child.messages.get(timeout=_TICK)
        except Empty:
            kind, content = "nothing", None
        match kind:
            case "result":
                return str(content)
            case "refusal":
                raise content
            case "died":
                return None
            case "partial":
                search.partial = content
            case "progress":
                search.progress = content
        if not search.waiters and limit == "time":
            child.cancel()
            deadline, limit = min(deadline, monotonic() + GRACE_SECONDS), "cancelled"
        if child.memory_mb() > search.control.memory_mb + GRACE_MB:
            deadline, limit = -math.inf, "memory"
        if monotonic() > deadline:
            child.kill()
            return search.stopped(limit)
