"""A child process, which either searches or grounds. It reads pickled orders from its parent, and ends when it does."""

import gc
import os
import pickle
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from whyplan.errors import InputError
from whyplan.planning.changes import Changes, changed
from whyplan.planning.control import Control
from whyplan.planning.loading import Source, model_of
from whyplan.planning.task import Task

if TYPE_CHECKING:  # It imports NumPy, which grounding does not need.
    from whyplan.planning.requests import Request

Send = Callable[[str, object], None]
Limits = tuple[float | None, int, int]
"""Seconds, megabytes and threads."""


def main(role: str) -> None:
    output = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints must not get between the messages.
    orders: SimpleQueue[tuple[Any, ...]] = SimpleQueue()
    sending = threading.Lock()

    def send(kind: str, content: object) -> None:
        with sending, suppress(BrokenPipeError):
            output.write(pickle.dumps((kind, content)))
            output.flush()

    def listen() -> None:
        cancel = threading.Event()
        try:
            while True:
                if (order := pickle.load(sys.stdin.buffer)) is None:
                    cancel.set()
                else:
                    cancel = threading.Event()
                    orders.put((*order, cancel))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    gc.set_threshold(200_000)  # Imports and grounding make many objects and almost no cycles.
    carry_out = _searcher(send) if role == "search" else _grounder()
    gc.freeze()
    send("ready", None)
    while True:
        try:
            send("result", carry_out(*orders.get()))
        except InputError as error:
            send("refusal", error)


def _searcher(send: Send) -> Callable[..., object]:
    from whyplan.planning.search import engine

    engine.warm_up(Control(on_progress=lambda progress: send("progress", progress)))
    task: Any = None

    def search(new_task: Task | None, request: "Request", limits: Limits, cancel: threading.Event) -> str:
        nonlocal task
        task = new_task or task
        control = Control(*limits, cancel.is_set, lambda progress: send("progress", progress))
        return engine.run(task, request, control, lambda partial: send("partial", partial))

    return search


def _grounder() -> Callable[..., object]:
    from whyplan.planning.pddl import cache, translation  # noqa: F401 (loaded before the first order)

    def ground(source: Source, changes: Changes, _cancel: threading.Event) -> Source:
        """Leaves the task in the cache on disk, from which the parent reads it."""
        source = changed(source, changes)
        cache.grounded(model_of(source))
        return source

    return ground


if __name__ == "__main__":
    main(sys.argv[1])
