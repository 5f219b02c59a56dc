"""Serving one port from one process or several. Messages are Python's work, so each process uses about one core."""

import multiprocessing
import os
import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from tempfile import TemporaryDirectory

import uvicorn
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whyplan.service.access.door import Door
from whyplan.service.assistant import Assistant
from whyplan.service.logs import configure_logs
from whyplan.service.server_settings import check_settings
from whyplan.service.startup import start_assistant

METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
BUSY = 6
"""Requests in hand at once."""


def serve(host: str, port: int, processes: int, on_listening: Callable[[str], None]) -> None:
    """Runs until interrupted. This process serves too, and the others end with it."""
    check_settings()  # A refusal comes before any other process or queue has started.
    with closing(Assistant()) as plain:
        listener, url = Door(plain, host).listen([port])
    with listener, ExitStack() as others:
        if processes > 1:
            os.environ[METRICS_FOLDER] = others.enter_context(TemporaryDirectory(prefix="whyplan-metrics-"))
        for _ in range(processes - 1):
            others.enter_context(_kept_running(listener, host))
        _serve_here(listener, host, processes > 1, lambda: on_listening(url))


def _serve_here(listener: socket.socket, host: str, is_shared: bool, on_ready: Callable[[], None]) -> None:
    from whyplan.service.api.app import create_app  # Prometheus's client reads its folder when it is imported.

    configure_logs()
    with closing(start_assistant(durable=True)) as assistant:
        app = create_app(assistant, Door(assistant, host))
        config = uvicorn.Config(
            _shedding(app) if is_shared else app,
            log_config=None,
            access_log=False,
            ws="none",
            timeout_keep_alive=75,
            timeout_graceful_shutdown=10,
        )
        on_ready()
        uvicorn.Server(config).run([listener])


def _shedding(app: ASGIApp) -> ASGIApp:
    """A connection stays with the process that accepted it. So a busy one ends them, and an idler one takes over."""
    in_hand = 0

    async def shed(scope: Scope, receive: Receive, send: Send) -> None:
        nonlocal in_hand

        async def send_and_maybe_close(message: Message) -> None:
            if message["type"] == "http.response.start" and in_hand > BUSY:
                MutableHeaders(scope=message)["Connection"] = "close"
            await send(message)

        in_hand += 1
        try:
            await app(scope, receive, send_and_maybe_close)
        finally:
            in_hand -= 1

    return shed


@contextmanager
def _kept_running(listener: socket.socket, host: str) -> Iterator[None]:
    from prometheus_client.multiprocess import mark_process_dead

    stopped = threading.Event()

    def keep() -> None:
        while not stopped.is_set():
            process = multiprocessing.get_context("spawn").Process(target=_serve_beside, args=(listener, host))
            process.start()
            while not stopped.wait(1) and process.is_alive():
                pass
            process.terminate()
            process.join()
            mark_process_dead(process.pid)

    keeper = threading.Thread(target=keep)
    keeper.start()
    try:
        yield
    finally:
        stopped.set()
        keeper.join()


def _serve_beside(listener: socket.socket, host: str) -> None:
    def end_with_parent() -> None:
        """If it was killed, the port must be free for its successor."""
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        _serve_here(listener, host, True, lambda: None)
