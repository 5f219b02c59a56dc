"""Keeps other web pages from driving a server through their visitor's browser."""

from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


@dataclass(frozen=True)
class SameOrigin:
    """ASGI middleware. A request with no `Origin`, as programs send it, passes."""

    app: ASGIApp
    loopback_only: Callable[[], bool]
    """Whether to refuse any other name in `Host` too, since a page can point its own name at 127.0.0.1."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        cause = None if scope["type"] == "lifespan" else await self._objection(Headers(scope=scope))
        if cause is None:
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await JSONResponse({"detail": cause}, status_code=403)(scope, receive, send)

    async def _objection(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        try:
            if not is_loopback(urlsplit(f"//{host}").hostname or "") and await run_in_threadpool(self.loopback_only):
                return "This server has no users, so it answers only at localhost."
            if origin is not None and urlsplit(origin).netloc.lower() != host:
                return "Requests from other web pages are refused."
        except ValueError:
            return "The Host or Origin header is malformed."
        return None
