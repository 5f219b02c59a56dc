"""A job as its owner sees it, and the calls that can be jobs."""

from collections.abc import Callable
from functools import cache
from inspect import Signature, signature
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Literal, get_type_hints

from pydantic import JsonValue, TypeAdapter

from whyplan.agents.llm import Agent
from whyplan.errors import InputError, did_you_mean
from whyplan.planning.control import Progress
from whyplan.service.records import Record, Stored

if TYPE_CHECKING:
    from whyplan.service.assistant import Assistant

Status = Literal["queued", "running", "done", "failed", "cancelled"]
OPEN = ("queued", "running")

CALLS = (
    "projects.create",
    "goals.add",
    "goals.edit",
    "goals.standing",
    "steps.create",
    "steps.follow",
    "turns.send",
    "analysis.complete",
    "analysis.compare",
    "plans.adopt",
    "plans.witness",
    "models.revise",
    "vocabulary.draft",
    "archive.restore",
    "dialogues.create",
    "dialogues.say",
    "dialogues.single_shot",
    "panels.open",
    "plans.check",
    "proposals.goal",
    "proposals.what_if",
)
"""Each may be begun again after a crash, so it must only read, or take an idempotency `key`."""

_signature = cache(signature)


class Order(Record):
    """What to do, and how. It never holds a key or an endpoint: each worker has its own settings."""

    call: str
    arguments: dict[str, JsonValue]
    key: str
    seconds: float | None = None
    models: dict[Agent, str] | None = None
    """The language model of each agent; None is the embedded mode."""


class JobRecord(Stored):
    call: str
    owner: str | None = None
    project_id: str | None = None
    background: bool = False
    """An analysis that nobody waits for. What it proves is read with `analysis.known`."""
    status: Status = "queued"
    partial: bool = False
    """Whether an analysis ended at a limit."""
    attempts: int = 0
    progress: Progress | None = None
    result: Any = None
    """What the call returns, once done."""
    error: str | None = None
    error_kind: str | None = None
    """The name of the class in `service.errors`, "InputError", or "internal"."""

    @property
    def is_open(self) -> bool:
        return self.status in OPEN


def method_for(assistant: "Assistant", call: str) -> Callable[..., Any]:
    if call not in CALLS:
        raise InputError(f"'{call}' cannot be a job.{did_you_mean(call, CALLS)}")
    method: Callable[..., Any] = attrgetter(call)(assistant)
    return method


def takes_key(method: Callable[..., Any]) -> bool:
    return "key" in signature_of(method).parameters


def signature_of(method: Any) -> Signature:
    """With `self`."""
    return _signature(method.__func__)


def typed(method: Any, name: str, data: Any) -> Any:
    """JSON data as the type of one of the method's parameters, or of its "return"."""
    return _adapter(method.__func__, name).validate_python(data)


@cache
def _adapter(function: Callable[..., Any], name: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(function)[name])
