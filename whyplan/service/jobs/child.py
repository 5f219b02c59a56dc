"""A search process. It reads pickled orders from its parent, and ends as soon as the parent does."""

import os
import pickle
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from whyplan.errors import InputError
from whyplan.planning.control import Control


def main() -> None:
    output = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints must not get between the messages.
    orders: SimpleQueue[tuple[Any, ...]] = SimpleQueue()
    sending = threading.Lock()

    def send(kind: str, content: object = None) -> None:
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
    from whyplan.planning.search import engine

    engine.warm_up(Control(on_progress=lambda progress: send("progress", progress)))
    send("ready")
    task: Any = None
    while True:
        new_task, request, (seconds, memory_mb, threads), cancel = orders.get()
        task = new_task or task
        control = Control(seconds, memory_mb, threads, cancel.is_set, lambda progress: send("progress", progress))
        try:
            send("result", engine.run(task, request, control, lambda partial: send("partial", partial)))
        except InputError as error:
            send("refusal", error)


if __name__ == "__main__":
    main()
