"""Warm child processes, and the pools that keep them."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from time import monotonic
from typing import IO, Any, ClassVar, Literal, cast, get_args

import psutil

from whyplan.planning.control import Control
from whyplan.planning.requests import Request
from whyplan.planning.task import Task
from whyplan.service.errors import Cancelled

MOST_CHILDREN = 8
MOST_IDLE = 2
_PATIENCE = 0.3
"""Most searches end sooner than a new child is ready, so a request first waits this long for a busy one."""
_MOST_KEPT_MB = 1000
_NICENESS = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)

Role = Literal["search", "ground"]


class Child:
    def __init__(self, role: Role):
        command = [sys.executable, "-P", "-m", "whyplan.service.jobs.child", role]
        # In a group of its own, Ctrl-C reaches only the parent, which then ends it. A session of its own would also
        # get its own share of the processor on Linux, however low its priority.
        self.process = psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0)
        self.messages: SimpleQueue[tuple[str, Any]] = SimpleQueue()
        self.is_alive, self.has_stood_aside = True, False
        self._task_key: str | None = None
        threading.Thread(target=self._listen, daemon=True).start()

    def begin_search(self, task: Task, request: Request, control: Control) -> None:
        limits = control.seconds, control.memory_mb, control.threads
        self.send((None if task.key == self._task_key else task, request, limits))
        self._task_key = task.key

    def cancel(self) -> None:
        self.send(None)

    def memory_mb(self) -> float:
        try:
            return float(self.process.memory_info().rss / 2**20)
        except psutil.Error:
            return 0

    def cpu_seconds(self) -> float:
        try:
            return float(sum(self.process.cpu_times()[:2]))
        except psutil.Error:
            return 0

    def lower_priority(self) -> None:
        with suppress(psutil.Error):
            self.process.nice(_NICENESS)

    def stand_aside(self) -> None:
        """From now on it runs only on a core that nothing else wants. That cannot be undone, so it is not used again.

        Niceness is not enough: Linux takes the core of a nice process for busy, and lets requests queue on another.
        """
        self.has_stood_aside = True
        if sys.platform == "linux":
            with suppress(psutil.Error, OSError):
                for thread in self.process.threads():
                    os.sched_setscheduler(thread.id, os.SCHED_IDLE, os.sched_param(0))

    def kill(self) -> None:
        self.is_alive = False
        with suppress(psutil.Error):
            self.process.kill()

    def send(self, order: object) -> None:
        pipe = cast(IO[bytes], self.process.stdin)
        with suppress(OSError, ValueError):  # A dead child is reported by `_listen`.
            pickle.dump(order, pipe)
            pipe.flush()

    def _listen(self) -> None:
        with suppress(OSError), self.process:
            with suppress(EOFError, pickle.UnpicklingError):
                while True:
                    self.messages.put(pickle.load(cast(IO[bytes], self.process.stdout)))
            self.kill()
        self.messages.put(("died", None))


class Pool:
    """Grows by one child at a time while requests wait, and shrinks when they are gone."""

    _starting: ClassVar = {role: threading.Lock() for role in get_args(Role)}
    """Held across pools, so that on the first run one child compiles and the others load what it cached."""

    def __init__(self, role: Role, low_priority: bool = False):
        self._role, self._low_priority = role, low_priority
        self._changed = threading.Condition()
        self._children: set[Child] = set()
        self._idle: list[Child] = []
        self.is_compiling = self._growing = self._closed = False
        self._failed_starts = 0

    def take(self, give_up: Callable[[], bool]) -> Child | None:
        """None if the caller gave up, or children keep dying as they start."""
        with self._changed:
            began, failed_before = monotonic(), self._failed_starts
            while not (give_up() or self._failed_starts > failed_before + 1):
                if self._closed:
                    raise Cancelled  # Not "unknown", which would be stored as the answer.
                self._children = {child for child in self._children if child.is_alive}
                self._idle = [child for child in self._idle if child.is_alive]
                if self._idle:
                    return self._idle.pop()
                if not self._children or monotonic() - began > _PATIENCE:
                    self.grow()
                self._changed.wait(0.05)
        return None

    def give_back(self, child: Child) -> None:
        with self._changed:
            if len(self._idle) >= MOST_IDLE:
                child.kill()
            elif child.has_stood_aside or child.memory_mb() > _MOST_KEPT_MB:
                child.kill()
                self._children.discard(child)
                self.grow()
            elif child.is_alive:
                self._idle.append(child)
                self._changed.notify()

    def grow(self) -> None:
        with self._changed:
            if not self._growing and len(self._children) < MOST_CHILDREN:
                self._growing = True
                threading.Thread(target=self._start_child, daemon=True).start()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for child in self._children:
                child.kill()

    def _start_child(self) -> None:
        kind = "died"
        with suppress(OSError), Pool._starting[self._role]:
            with self._changed:
                if self._closed:
                    return
                self._children.add(child := Child(self._role))
            while (kind := child.messages.get()[0]) == "progress":
                self.is_compiling = True
            self.is_compiling = False
            if self._low_priority:  # Not sooner: other pools wait for this start.
                child.lower_priority()
        with self._changed:
            self._growing = False
            if kind == "ready":
                self.give_back(child)
            else:
                self._failed_starts += 1
