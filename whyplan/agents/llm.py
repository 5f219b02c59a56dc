"""The one way to a language model: a structured call to an OpenAI-compatible endpoint.

A call never raises. Whatever goes wrong becomes a `Fault`, and the caller answers without the model. No text from
the server's errors is kept, since it may repeat the key.
"""

import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import cache, partial
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, get_args

from pydantic import BaseModel, ConfigDict

from whyplan.errors import InputError
from whyplan.prompts.loader import sentence
from whyplan.settings import parsed_setting, setting

if TYPE_CHECKING:
    from openai import OpenAI

DEFAULT_MODEL = "gpt-6-luna"
DEFAULT_TIMEOUT = 30.0
RETRY_PAUSE = 0.5
REASONING_TOKENS = 4000

Agent = Literal["classifier", "goals", "explanation"]
Mode = Literal["llm", "embedded"]
Fault = Literal[
    "timeout", "unreachable", "rate-limit", "server", "denied", "no-model", "unsupported",
    "overflow", "refusal", "empty", "cut-off", "malformed", "unfaithful", "allowance",
]  # fmt: skip
ENDPOINT_FAULTS = ("timeout", "unreachable", "rate-limit", "server", "denied", "unsupported", "allowance")
"""After one of these, another call in the same turn would only make the user wait again."""

T = TypeVar("T", bound=BaseModel)
R = TypeVar("R")


class Call(BaseModel):
    """The record of one agent's work on a turn, by a language model or an embedded one."""

    model_config = ConfigDict(frozen=True)

    agent: Agent
    mode: Mode
    model: str
    seconds: float = 0
    input_tokens: int = 0
    output_tokens: int = 0
    fault: Fault | None = None

    @property
    def notice(self) -> str | None:
        return self.fault and sentence("notices.yaml", self.fault, model=self.model)


@dataclass(frozen=True)
class Reply(Generic[T]):
    value: T | None
    """None exactly when `call.fault` is set."""
    call: Call


@dataclass(frozen=True)
class Llm:
    """An endpoint and the model of each agent. Safe to share between threads."""

    base_url: str | None = field(repr=False)
    api_key: str | None = field(default=None, repr=False)
    models: Mapping[Agent, str] = field(default_factory=dict)
    timeout: float = DEFAULT_TIMEOUT
    _reasoning: set[str] = field(default_factory=set, repr=False, compare=False)
    """The models seen to think before they reply. They need more tokens, and many refuse a temperature."""

    @classmethod
    def from_settings(cls, mode: Mode | None = None, model: str | None = None) -> "Llm | None":
        """None in the embedded mode. `mode` and `model` override the settings."""
        base_url, api_key = setting("OPENAI_BASE_URL"), setting("OPENAI_API_KEY")
        mode = mode or parsed_setting("WHYPLAN_MODE", _mode, "llm" if base_url or api_key else "embedded")
        if mode == "embedded":
            return None
        if not (base_url or api_key):
            raise InputError("The llm mode needs an endpoint. Set OPENAI_API_KEY, OPENAI_BASE_URL or both.")
        models = {
            agent: model or setting(f"WHYPLAN_{agent.upper()}_MODEL") or setting("WHYPLAN_MODEL") or DEFAULT_MODEL
            for agent in get_args(Agent)
        }
        return cls(base_url, api_key, models, parsed_setting("WHYPLAN_LLM_TIMEOUT", _seconds, DEFAULT_TIMEOUT))

    def model(self, agent: Agent) -> str:
        return self.models.get(agent, DEFAULT_MODEL)

    def ask(
        self,
        agent: Agent,
        system: str,
        user: str,
        schema: type[T],
        history: Sequence[tuple[str, str]] = (),
        max_tokens: int = 2000,
    ) -> Reply[T]:
        """`history` holds this agent's earlier inputs and replies, oldest first. `max_tokens` bounds the reply."""
        messages = [{"role": "system", "content": system}]
        for asked, replied in history:
            messages += [{"role": "user", "content": asked}, {"role": "assistant", "content": replied}]
        messages.append({"role": "user", "content": user})
        import_module("openai")  # It takes a second, which is not the server's.
        started = time.perf_counter()
        value: T | None = None
        tokens = 0, 0
        try:
            send = partial(self._send, self.model(agent), max_tokens, messages=messages, response_format=schema)
            response = _in_background(send).result(self.timeout)
            body = response.http_response.json()
            tokens = _tokens(body)
            fault = _fault_in(body["choices"][0])
            if not fault:
                value = response.parse().choices[0].message.parsed
        except Exception as error:  # A server can send anything, and the SDK raises built-in errors on odd bodies.
            fault = _fault_of(error)
        call = Call(
            agent=agent,
            mode="llm",
            model=self.model(agent),
            seconds=time.perf_counter() - started,
            input_tokens=tokens[0],
            output_tokens=tokens[1],
            fault=fault,
        )
        return Reply(value, call)

    def ask_with_correction(
        self,
        agent: Agent,
        system: str,
        user: str,
        schema: type[T],
        check: Callable[[T], R],
        correction: Callable[[InputError], str],
        history: Sequence[tuple[str, str]] = (),
        max_tokens: int = 2000,
    ) -> tuple[R | None, tuple[Call, ...]]:
        """A reply that `check` refuses is sent back once with the error. None after a fault or a second refusal."""
        calls: list[Call] = []
        for _ in range(2):
            reply = self.ask(agent, system, user, schema, history, max_tokens=max_tokens)
            calls.append(reply.call)
            if reply.value is None:
                return None, tuple(calls)
            try:
                return check(reply.value), tuple(calls)
            except InputError as error:
                history, user = (*history, (user, reply.value.model_dump_json())), correction(error)
        return None, (calls[0], calls[1].model_copy(update={"fault": "malformed"}))

    def _send(self, model: str, max_tokens: int, retry: bool = True, **request: Any) -> Any:
        """Retries once, and soon: the SDK's own retries may sleep for a minute and repeat a time-out."""
        from openai import APIStatusError

        send = _client(self.base_url, self.api_key, self.timeout).chat.completions.with_raw_response.parse
        reasons = model in self._reasoning
        options: Any = {} if reasons else {"temperature": 0}
        if model == DEFAULT_MODEL and not self.base_url:  # It thinks for long unless told. Others may refuse this.
            options["reasoning_effort"] = "low"
        try:
            response = send(
                model=model, max_completion_tokens=max_tokens + reasons * REASONING_TOKENS, **options, **request
            )
            if reasons or not _spent_on_reasoning(response.http_response.json()):
                return response
        except APIStatusError as error:
            if retry and _fault_of(error) in ("rate-limit", "server"):
                time.sleep(RETRY_PAUSE)
                return self._send(model, max_tokens, retry=False, **request)
            if reasons or "temperature" not in error.message:
                raise
        self._reasoning.add(model)
        return self._send(model, max_tokens, retry, **request)


def _in_background(work: Callable[[], Any]) -> "Future[Any]":
    """The SDK's time-out restarts with every byte received, and some gateways send blanks while they wait."""
    future: Future[Any] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


@cache
def _client(base_url: str | None, api_key: str | None, timeout: float) -> "OpenAI":
    from openai import OpenAI

    # The SDK refuses an empty key, which local servers do not need, and would take an empty URL from the environment.
    return OpenAI(
        base_url=base_url or "https://api.openai.com/v1", api_key=api_key or "none", timeout=timeout, max_retries=0
    )


def _tokens(body: Any) -> tuple[int, int]:
    usage = body.get("usage") or {}
    return int(usage.get("prompt_tokens") or 0), int(usage.get("completion_tokens") or 0)


def _spent_on_reasoning(body: Any) -> bool:
    choice = body["choices"][0]
    thought = ((body.get("usage") or {}).get("completion_tokens_details") or {}).get("reasoning_tokens")
    return choice.get("finish_reason") == "length" and bool(thought or not choice["message"].get("content"))


def _fault_in(choice: Any) -> Fault | None:
    message, ending = choice["message"], choice.get("finish_reason")
    if message.get("refusal") or ending == "content_filter":
        return "refusal"
    if ending == "length":
        return "cut-off"
    return None if (message.get("content") or "").strip() else "empty"


def _fault_of(error: Exception) -> Fault:
    from openai import APIConnectionError, APIStatusError, APITimeoutError

    if isinstance(error, TimeoutError | APITimeoutError):
        return "timeout"
    if isinstance(error, APIConnectionError):
        return "unreachable"
    if not isinstance(error, APIStatusError):
        return "malformed"
    by_status: dict[int, Fault] = {
        401: "denied", 403: "denied", 404: "no-model", 408: "timeout", 413: "overflow", 429: "rate-limit",
    }  # fmt: skip
    text = error.message.lower()
    if error.status_code in by_status:
        return by_status[error.status_code]
    if "context" in text and any(word in text for word in ("length", "size", "window")):
        return "overflow"
    return "server" if error.status_code >= 500 and "response_format" not in text else "unsupported"


def _mode(text: str) -> Mode:
    if text.lower() not in get_args(Mode):
        raise ValueError("use llm or embedded")
    return "llm" if text.lower() == "llm" else "embedded"


def _seconds(text: str) -> float:
    if not 0 < float(text) < float("inf"):
        raise ValueError("give a positive number of seconds")
    return float(text)
