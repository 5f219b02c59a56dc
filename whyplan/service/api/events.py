"""Server-sent events: a job's progress, and a message's proven answer before its prose."""

from collections.abc import Iterator
from itertools import chain
from queue import SimpleQueue
from time import monotonic, sleep
from typing import Any

from fastapi.sse import EventSourceResponse, format_sse_event
from pydantic_core import to_json

from whyplan.service.api.problems import problem_of
from whyplan.service.api.routing import check_alive
from whyplan.service.api.views import Turn
from whyplan.service.assistant import Assistant
from whyplan.service.jobs.records import JobRecord
from whyplan.service.jobs.threads import in_thread
from whyplan.service.records import TurnRecord

POLL_SECONDS = 0.2
PING_SECONDS = 2
"""Also how soon a stream notices that its reader has gone."""
QUIET_SECONDS = 2
"""A message that takes longer becomes a job, whose progress can be shown."""

Event = tuple[str, object] | None
"""A name and its data, or a ping."""

_EVENT = {
    "type": "object",
    "properties": {
        "event": {"enum": ["job", "answer", "turn", "error"]},
        "data": {"type": "string", "contentMediaType": "application/json"},
    },
}
STREAM: dict[int | str, dict[str, Any]] = {200: {"content": {"text/event-stream": {"itemSchema": _EVENT}}}}


def stream(events: Iterator[Event]) -> EventSourceResponse:
    """It waits for the first event, so that a refusal still gets its status. A later one is an `error` event."""
    headers = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}
    return EventSourceResponse(_encoded(chain([next(events)], events)), headers=headers)


def job_events(assistant: Assistant, job_id: str) -> Iterator[Event]:
    shown, quiet_since = None, monotonic()
    while True:
        job = assistant.jobs.get(job_id)
        if job != shown or monotonic() - quiet_since > PING_SECONDS:
            yield ("job", job) if job != shown else None
            shown, quiet_since = job, monotonic()
        if not job.is_open:
            return
        sleep(POLL_SECONDS)


def turn_events(assistant: Assistant, step_id: str, message: str, key: str | None, sets: int | None) -> Iterator[Event]:
    answers: SimpleQueue[TurnRecord | None] = SimpleQueue()
    outcome = in_thread(
        lambda: assistant.jobs.run("turns.send", QUIET_SECONDS, key, answers.put, step_id=step_id, message=message)
    )
    outcome.add_done_callback(lambda _: answers.put(None))
    while answer := answers.get():
        yield "answer", Turn.of(answer, sets)
    if isinstance(result := outcome.result(), JobRecord):
        for event in job_events(assistant, result.id):
            if not answers.empty() and (answer := answers.get()):
                yield "answer", Turn.of(answer, sets)
            yield event
        check_alive(job := assistant.jobs.get(result.id))
        result = job.result
    yield "turn", Turn.of(result, sets)


def _encoded(events: Iterator[Event]) -> Iterator[bytes]:
    try:
        for event in events:
            yield _event(*event) if event else format_sse_event(comment="ping")
    except Exception as error:
        yield _event("error", problem_of(error)[1])


def _event(name: str, data: object) -> bytes:
    return format_sse_event(event=name, data_str=to_json(data).decode())
