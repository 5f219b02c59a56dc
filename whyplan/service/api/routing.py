"""What all routes share: the caller, keys, pages, strict bodies, and the choice between a result and a job."""

import re
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, HTTPException, Query, Request, Response, Security
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict, Discriminator, field_validator
from pydantic_core import from_json, to_json

from whyplan.errors import InputError
from whyplan.service.api.problems import PROBLEMS
from whyplan.service.api.views import Job
from whyplan.service.assistant import Assistant
from whyplan.service.jobs.records import JobRecord
from whyplan.service.limits import MAX_NAME, MAX_PAGE
from whyplan.text_files import decode

DEFAULT_WAIT, MAX_WAIT = 10, 120
USER_TOKEN = HTTPBearer(scheme_name="user", description="Not needed on loopback with no users.", auto_error=False)
SEAT_TOKEN = HTTPBearer(scheme_name="seat", description="A seat's token, from a panel's host.", auto_error=False)
OR_JOB: dict[int | str, dict[str, Any]] = {202: {"model": Job, "description": "The work goes on as this job."}}


class Body(BaseModel):
    """A mistyped field is refused: ignoring it would answer another question."""

    model_config = ConfigDict(
        extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True, use_attribute_docstrings=True
    )

    @field_validator("*")
    @classmethod
    def _as_if_read_from_a_file(cls, value: Any) -> Any:
        """Clients pass on a file's byte-order mark and line ends."""
        return re.sub("\r\n?", "\n", value.removeprefix("\ufeff")) if isinstance(value, str) else value


OWN_OR_EXAMPLE = Discriminator(lambda body: "example" if isinstance(body, dict) and "example" in body else "own")
"""For a body with two forms, so that a refusal is about the form that was meant."""


class _StrictRequest(Request):
    async def json(self) -> Any:
        """Unlike the standard parser, this one refuses half a surrogate pair, and names deep nesting as the cause."""
        try:
            return from_json(decode(await self.body(), "body"), allow_inf_nan=False)
        except ValueError as error:
            cause = str(error).replace("recursion limit exceeded", "it is nested more than 200 levels deep")
            raise InputError(f"The body is not valid JSON: {cause}.") from None


class _StrictRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def handle(request: Request) -> Response:
            return await handler(_StrictRequest(request.scope, request.receive))

        return handle


def router(tag: str, token: HTTPBearer = USER_TOKEN) -> APIRouter:
    """`token` is for the description. The gate has checked it by now."""
    return APIRouter(
        prefix="/v1", tags=[tag], dependencies=[Security(token)], responses=PROBLEMS, route_class=_StrictRoute
    )


async def _assistant(request: Request) -> Assistant:
    assistant: Assistant = request.state.assistant
    return assistant


Caller = Annotated[Assistant, Depends(_assistant)]
Key = Annotated[
    str | None,
    Header(alias="Idempotency-Key", min_length=1, max_length=MAX_NAME, description="A retry with it writes nothing."),
]
Wait = Annotated[float, Query(ge=0, le=MAX_WAIT, description="The seconds after which the answer is a job.")]
After = Annotated[int | None, Query(ge=0, lt=2**31, description="The `next` of the page before.")]
Limit = Annotated[int, Query(ge=1, le=MAX_PAGE)]


@dataclass(frozen=True)
class _Work:
    assistant: Assistant
    key: str | None
    wait: float

    def reply(
        self, call: str, status: int = 200, view: Callable[[Any], Any] | None = None, /, **given: Any
    ) -> Response:
        result = self.assistant.jobs.run(call, wait=self.wait, key=self.key, **given)
        if isinstance(result, JobRecord):
            return accepted(result)
        return json_reply(view(result) if view else result, status)


async def _work(request: Request, key: Key = None, wait: Wait = DEFAULT_WAIT) -> _Work:
    return _Work(request.state.assistant, key, wait)


Work = Annotated[_Work, Depends(_work)]


def json_reply(value: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    """Encoded in the route's own thread, so that a long reply does not hold up the event loop."""
    return Response(to_json(value), status, headers, "application/json")


def accepted(job: JobRecord) -> Response:
    check_alive(job)
    return json_reply(job, 202, {"Location": f"/v1/jobs/{job.id}"})


def check_alive(job: JobRecord) -> None:
    if job.status == "cancelled":
        raise HTTPException(409, f"The job {job.id} was cancelled. To start again, use a new idempotency key.")
    if job.status == "failed":
        raise HTTPException(500 if job.error_kind == "internal" else 422, job.error)
