"""Every refusal and failure as a status and one JSON shape."""

import json
from typing import Any

import structlog
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whyplan.errors import InputError
from whyplan.service.access.door import Unauthorized
from whyplan.service.errors import Forbidden, KeyReused, NotFound, TooBusy, TooLarge
from whyplan.service.records import Record

_STATUSES = {Unauthorized: 401, Forbidden: 403, NotFound: 404, KeyReused: 409, TooLarge: 413, TooBusy: 429}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "1"}}


class Problem(Record):
    detail: str
    """The cause, for a person, after its file and place if it has them."""
    file: str | None = None
    line: int | None = None
    column: int | None = None


# Given as a model, it would take the media type of each route's own reply.
_AS_JSON = {"application/json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"content": _AS_JSON, "description": "The request is refused, and nothing has changed."},
    503: {"content": _AS_JSON, "description": "The database is away. Retry with the same idempotency key."},
}


def problem_of(error: Exception) -> tuple[int, Problem]:
    match error:
        case InputError():
            status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)
            return status, Problem(detail=str(error), file=error.file, line=error.line, column=error.column)
        case RequestValidationError(body=bytes()):
            return 415, Problem(detail="Send the body as JSON, with the header Content-Type: application/json.")
        case RequestValidationError():
            causes = (f"{'.'.join(map(str, each['loc']))[:200]}: {each['msg']}." for each in error.errors()[:5])
            return 422, Problem(detail=" ".join(causes))
        case HTTPException(__cause__=InputError() as cause):  # FastAPI wraps what reading the body raises.
            return problem_of(cause)
        case HTTPException():
            return error.status_code, Problem(detail=error.detail)
        case OperationalError() | PoolTimeout():
            return 503, Problem(detail="The database cannot be reached. Try again.")
    structlog.get_logger().error("failure", exc_info=error)
    return 500, Problem(detail="whyplan failed. Its log says where.")


def _refusal(error: Exception) -> Response:
    status, problem = problem_of(error)
    headers = error.headers if isinstance(error, HTTPException) and error.headers else _HEADERS.get(status)
    return Response(json.dumps(problem.model_dump(exclude_none=True)), status, headers, "application/json")


async def handle(_request: Request, error: Exception) -> Response:
    """For the errors that FastAPI would answer in its own shape."""
    return _refusal(error)


def refusing(app: ASGIApp) -> ASGIApp:
    """ASGI middleware for all others, also those of the middleware inside it."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        has_begun = False

        async def noting_send(message: Message) -> None:
            nonlocal has_begun
            has_begun = True
            await send(message)

        try:
            await app(scope, receive, noting_send)
        except Exception as error:
            if has_begun or scope["type"] != "http":
                raise
            await _refusal(error)(scope, receive, send)

    return guarded
