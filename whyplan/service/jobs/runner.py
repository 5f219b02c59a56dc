"""Searches and grounding in child processes, so that a hard task or a crash never blocks or ends the caller's."""

import math
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from queue import Empty
from time import monotonic
from typing import Any

from whyplan.errors import InputError
from whyplan.planning.changes import Changes
from whyplan.planning.control import Control, Progress
from whyplan.planning.loading import Source
from whyplan.planning.requests import Request, Result
from whyplan.planning.task import Task
from whyplan.service.errors import Cancelled, TooLarge
from whyplan.service.jobs.children import Child, Pool
from whyplan.service.jobs.threads import in_thread

GRACE_SECONDS = 5.0
GRACE_MB = 600
"""A search stops by itself at its limits. A child that is this far past one is killed."""
LONG_CPU_SECONDS = 3.0
"""An analysis that has used this much goes on with only what other work leaves of the processor."""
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
    result: Future[Result] = field(init=False)

    def stopped(self, limit: str) -> Result:
        return self.partial or self.request.abandoned(limit)


class ProcessRunner:
    """Implements `requests.Runner`. Full analyses have children of their own, at a lower priority."""

    def __init__(self) -> None:
        self._quick, self._long = Pool("search"), Pool("search", low_priority=True)
        self._grounding = Pool("ground")
        self._searches: dict[Hashable, _Search] = {}
        self._lock = threading.Lock()

    def warm_up(self) -> None:
        """Returns at once."""
        for pool in (self._grounding, self._quick, self._long):
            pool.grow()

    def close(self) -> None:
        for pool in (self._grounding, self._quick, self._long):
            pool.close()

    def ground(self, source: Source, changes: Changes, control: Control) -> Source:
        """The changed source, which this process can now load without grounding it."""
        for _ in range(2):
            if child := self._grounding.take(control.cancelled):
                try:
                    child.send((source, changes))
                    if grounded := _grounded_by(child, control):
                        return grounded
                finally:
                    self._grounding.give_back(child)
            if control.cancelled():
                raise Cancelled
        raise InputError("The process that grounds the task crashed, perhaps for lack of memory.", source.problem_name)

    def __call__(self, task: Task, request: Request, control: Control, on_partial: Callable[[Result], None]) -> Result:
        key = task.key, request, control.seconds, control.memory_mb
        with self._lock:
            search = self._searches.get(key)
            if search is None or not search.waiters or search.result.done():
                search = self._searches[key] = _Search(task, request, control, waiters=1)
                search.result = in_thread(lambda: self._carry_out(key, search))
            else:
                search.waiters += 1
        try:
            return _follow(search, control, on_partial)
        finally:
            with self._lock:
                search.waiters -= 1

    def _carry_out(self, key: Hashable, search: _Search) -> Result:
        try:
            # A child may die for reasons that have nothing to do with the search, so a second one tries.
            return self._attempt(search) or self._attempt(search) or search.stopped("crash")
        finally:
            with self._lock:
                if self._searches.get(key) is search:
                    del self._searches[key]

    def _attempt(self, search: _Search) -> Result | None:
        def give_up() -> bool:
            search.progress = Progress("compiling") if self._quick.is_compiling or self._long.is_compiling else None
            return not search.waiters

        pool = self._long if search.request.kind == "analyse" else self._quick
        if (child := pool.take(give_up)) is None:
            return None
        try:
            search.progress = Progress("searching")
            child.begin_search(search.task, search.request, search.control)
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


def _news_of(child: Child) -> tuple[str, Any]:
    try:
        kind, content = child.messages.get(timeout=_TICK)
    except Empty:
        return "nothing", None
    if kind == "refusal":
        raise content
    return kind, content


def _grounded_by(child: Child, control: Control) -> Source | None:
    """None if the child died, or was ended because the caller cancelled."""
    while (news := _news_of(child))[0] == "nothing":
        if control.cancelled():
            child.kill()
            return None
        if child.memory_mb() > control.memory_mb + GRACE_MB:
            child.kill()
            raise TooLarge(f"Grounding the task needs more than {control.memory_mb:,} MB (WHYPLAN_MEMORY_MB).")
    return news[1]


def _supervise(child: Child, search: _Search) -> Result | None:
    """None if the child died."""
    seconds, limit = search.control.seconds, "time"
    deadline = math.inf if seconds is None else monotonic() + seconds + GRACE_SECONDS
    long_from = child.cpu_seconds() + LONG_CPU_SECONDS if search.request.kind == "analyse" else None
    while True:
        kind, content = _news_of(child)
        match kind:
            case "result":
                return str(content)
            case "died":
                return None
            case "partial":
                search.partial = content
            case "progress":
                search.progress = content
        if long_from is not None and child.cpu_seconds() > long_from:
            child.stand_aside()
            long_from = None
        if not search.waiters and limit == "time":
            child.cancel()
            deadline, limit = min(deadline, monotonic() + GRACE_SECONDS), "cancelled"
        if child.memory_mb() > search.control.memory_mb + GRACE_MB:
            deadline, limit = -math.inf, "memory"
        if monotonic() > deadline:
            child.kill()
            return search.stopped(limit)
