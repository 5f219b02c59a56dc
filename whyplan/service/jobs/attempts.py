"""One try at a job, in this process."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from whyplan.planning.control import Progress
from whyplan.service.jobs.records import JobRecord, Order, method_for, takes_key, typed

if TYPE_CHECKING:
    from whyplan.service.assistant import Assistant

QUICK_SECONDS = 2.0
"""A search that goes on for longer belongs on the queue, where all workers share the load."""


class Attempt:
    def __init__(self, job: JobRecord, order: Order, quick: bool = False):
        self.job, self.order, self._quick = job, order, quick
        self.progress: Progress | None = None
        self.stop = threading.Event()
        self.outcome: Future[Any] = Future()

    def run(self, assistant: "Assistant", **callbacks: Callable[..., None]) -> None:
        order, llm = self.order, assistant.context.llm
        control = replace(
            assistant.context.control, seconds=order.seconds, cancelled=self.stop.is_set, on_progress=self._note
        )
        view = assistant.acting_as(self.job.owner).controlled(control)
        view = view.with_llm(None if llm is None or order.models is None else replace(llm, models=order.models))
        try:
            method = method_for(view, order.call)
            arguments = {name: typed(method, name, data) for name, data in order.arguments.items()}
            if takes_key(method):
                arguments["key"] = order.key
            self.outcome.set_result(method(**arguments, **callbacks))
        except Exception as error:
            self.outcome.set_exception(error)

    def _note(self, progress: Progress) -> None:
        self.progress = progress
        if self._quick and progress.seconds > QUICK_SECONDS:
            self.stop.set()
