"""What a request passes before its body is read: the token, the rate and the size."""

from collections.abc import Hashable
from dataclasses import dataclass

from fastapi.security.utils import get_authorization_scheme_param
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whyplan.service.access.door import Door, Unauthorized
from whyplan.service.access.rates import Rates
from whyplan.service.assistant import Assistant
from whyplan.service.errors import NotFound, TooLarge
from whyplan.service.limits import MAX_ARCHIVE
from whyplan.service.panels.seats import Seat
from whyplan.text_files import MAX_BYTES

PUBLIC = ("/health", "/openapi.json")
SEAT = "/v1/seat/"
IMPORT = "/v1/imports"


@dataclass(frozen=True)
class Gate:
    """ASGI middleware. It leaves a `seat` or an `assistant` in the request's state, never both."""

    app: ASGIApp
    assistant: Assistant
    door: Door
    rates: Rates

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] in PUBLIC:
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        with self.rates.request(await self._caller(scope, headers)):
            limit = MAX_ARCHIVE if scope["path"] == IMPORT else MAX_BYTES
            _check_size(int(headers.get("content-length", 0)), limit)
            return await self.app(scope, _limited(receive, limit), send)

    async def _caller(self, scope: Scope, headers: Headers) -> Hashable:
        scheme, token = get_authorization_scheme_param(headers.get("authorization"))
        token, state = token if scheme.lower() == "bearer" else "", scope.setdefault("state", {})
        try:
            if scope["path"].startswith(SEAT):
                state["seat"] = await run_in_threadpool(Seat, self.assistant, token)
                return "seat", token
            state["user"] = await run_in_threadpool(self.door.admit, token)
        except (Unauthorized, NotFound) as error:
            self.rates.count(("stranger", scope["client"] and scope["client"][0]))
            raise Unauthorized(f"{error} Send it as Authorization: Bearer TOKEN.") from None
        state["assistant"] = self.assistant.acting_as(state["user"])
        return "user", state["user"]


def _limited(receive: Receive, limit: int) -> Receive:
    """A body in chunks declares no size."""
    size = 0

    async def counting_receive() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        _check_size(size, limit)
        return message

    return counting_receive


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise TooLarge(f"The request is larger than the limit of {limit // 10**6} MB.")
