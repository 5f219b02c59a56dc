"""Warm child processes, and the pools that keep them."""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from time import monotonic
from typing import IO, Any, cast

import psutil

from whyplan.planning.control import Control
from whyplan.planning.requests import Request
from whyplan.planning.task import Task
from whyplan.service.errors import Cancelled

MOST_CHILDREN = 8
MOST_IDLE = 2
_PATIENCE = 0.3
"""Most searches end sooner than a new child is ready, so a request first waits this long for a busy one."""


class Child:
    def __init__(self, low_priority: bool):
        command = [sys.executable, "-P", "-m", "whyplan.service.jobs.child"]
        # In a group of its own, Ctrl-C reaches only the parent, which then ends it. A session of its own would also
        # get its own share of the processor on Linux, however low its priority.
        self.process = psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0)
        if low_priority:
            with suppress(psutil.Error):
                self.process.nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 17))
        self.messages: SimpleQueue[tuple[str, Any]] = SimpleQueue()
        self.is_alive = True
        self._task_key: str | None = None
        threading.Thread(target=self._listen, daemon=True).start()

    def begin(self, task: Task, request: Request, control: Control) -> None:
        limits = control.seconds, control.memory_mb, control.threads
        self._send((None if task.key == self._task_key else task, request, limits))
        self._task_key = task.key

    def cancel(self) -> None:
        self._send(None)

    def memory_mb(self) -> float:
        try:
            return float(self.process.memory_info().rss / 2**20)
        except psutil.Error:
            return 0

    def kill(self) -> None:
        self.is_alive = False
        with suppress(psutil.Error):
            self.process.kill()

    def _send(self, order: object) -> None:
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

    _starting = threading.Lock()
    """Held across pools, so that on the first run one child compiles and the others load what it cached."""
    is_compiling = False

    def __init__(self, low_priority: bool):
        self._low_priority = low_priority
        self._changed = threading.Condition()
        self._children: set[Child] = set()
        self._idle: list[Child] = []
        self._growing = self._closed = False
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
        with suppress(OSError), Pool._starting:
            with self._changed:
                if self._closed:
                    return
                self._children.add(child := Child(self._low_priority))
            while (kind := child.messages.get()[0]) == "progress":
                Pool.is_compiling = True
            Pool.is_compiling = False
        with self._changed:
            self._growing = False
            if kind == "ready":
                self.give_back(child)
            else:
                self._failed_starts += 1
