"""The assistant of a program that stays running: the UI, a server or a worker."""

import gc
import threading
from contextlib import suppress

from whyplan.planning.control import Control
from whyplan.service.assistant import Assistant
from whyplan.service.jobs.runner import ProcessRunner
from whyplan.service.server_settings import check_settings, time_limit
from whyplan.service.store.database import Database


def start_assistant(durable: bool = False, database: Database | None = None) -> Assistant:
    """Searches and grounding run in warm child processes, and each change starts a full analysis in the background.

    With `durable`, jobs go on the queue that all processes on this database share. Call `close` at the end.
    """
    check_settings()
    runner = ProcessRunner()
    control = Control(seconds=time_limit())
    assistant = Assistant(database, runner, control, grounder=runner.ground, analyses_ahead=True)
    assistant.worker.on_stop = runner.close
    runner.warm_up()
    assistant.worker.start(durable)
    threading.Thread(target=_load_agents, daemon=True).start()
    return assistant


def _load_agents() -> None:
    with suppress(Exception):  # The first message meets the same fault, and reports it.
        from whyplan.agents.graph import warm_up

        warm_up()
    # A full collection that went through all that has been imported would stop every request for a quarter second.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)
