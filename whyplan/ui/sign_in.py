"""Signing in. The token lives in a cookie that no script can read, so it survives a refresh and is in no address."""

import threading
from dataclasses import dataclass
from urllib.parse import parse_qs, urlsplit

import streamlit as st
from cachetools import LRUCache
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime.scriptrunner import get_script_run_ctx

from whyplan.service.access.door import Door, Unauthorized
from whyplan.service.access.rates import Rates
from whyplan.service.errors import TooBusy
from whyplan.ui import text

COOKIE = "whyplan_token"
COOKIE_DAYS = 30
MAX_FORM = 1000
_STRANGER = ""
"""No user has this name."""

_users_by_session: LRUCache[str, str | None] = LRUCache(100_000)
_lock = threading.Lock()


def visitor(door: Door) -> str | None:
    """The signed-in user, or None where there are no users. Anyone else gets the form, and the script ends."""
    token = st.context.cookies.get(COOKIE)
    try:
        user = door.admit(token)
    except Unauthorized as error:
        text.html("sign_in.html", user=None, refusal=str(error) if token else None)
        st.stop()
    run = get_script_run_ctx()
    assert run
    with _lock:
        _users_by_session[run.session_id] = user
    if user is not None:
        text.html("sign_in.html", user=user, refusal=None)
    return user


@dataclass(frozen=True)
class SignIn:
    """ASGI middleware. It takes the form, and guards what reaches the app without running its whole script."""

    app: ASGIApp
    door: Door
    rates: Rates

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app
        if scope["type"] == "websocket":
            receive = await self._watched(scope, receive, send)
        elif scope["type"] == "http" and scope["method"] == "POST" and scope["path"] == "/sign-in":
            app = await _with_cookie(Request(scope, receive))
        elif "/upload_file/" in scope.get("path", "") and await self._sender(scope) == _STRANGER:
            app = PlainTextResponse("Sign in to upload a file.", 401)
        await app(scope, receive, send)

    async def _watched(self, scope: Scope, receive: Receive, send: Send) -> Receive:
        """Callbacks and fragments run without `visitor`, so only the user that a page was drawn for may start them."""
        sender = await self._sender(scope)
        with _lock:  # A client that reconnects names its old session among the subprotocols.
            drawn_for = {_users_by_session.get(name, sender) for name in scope["subprotocols"]} | {sender}

        async def watching_receive() -> Message:
            message = await receive()
            if message["type"] != "websocket.receive":
                return message
            try:
                self.rates.count(sender or scope["client"])
            except TooBusy as error:
                await send({"type": "websocket.close", "code": 1008, "reason": str(error)})
                return {"type": "websocket.disconnect", "code": 1008}
            return message if drawn_for == {await self._sender(scope)} else _redraw(message)

        return watching_receive

    async def _sender(self, scope: Scope) -> str | None:
        try:
            return await run_in_threadpool(self.door.admit, HTTPConnection(scope).cookies.get(COOKIE))
        except Unauthorized:
            return _STRANGER


def _redraw(message: Message) -> Message:
    """In place of whatever was asked: the whole page again, with nothing clicked."""
    asked = BackMsg.FromString(message.get("bytes") or b"").rerun_script
    page = ClientState(query_string=asked.query_string, page_script_hash=asked.page_script_hash)
    return {"type": "websocket.receive", "bytes": BackMsg(rerun_script=page).SerializeToString()}


async def _with_cookie(request: Request) -> Response:
    """Back to the page that the form was on, which judges the token. A form with none signs out."""
    if int(request.headers.get("content-length", MAX_FORM + 1)) > MAX_FORM:
        return PlainTextResponse("This is too long for a token.", 413)
    token = parse_qs((await request.body()).decode("latin-1"), encoding="latin-1").get("token", [""])[0].strip()
    page = urlsplit(request.headers.get("referer", "") if token else "")
    path = page.path.lstrip("/\\")  # Two slashes would name another site.
    response = RedirectResponse(f"/{path}?{page.query}".removesuffix("?"), 303)
    seconds = COOKIE_DAYS * 24 * 3600 if token else 0
    is_https = request.headers.get("origin", "").startswith("https:")
    response.set_cookie(COOKIE, token if token.isprintable() else "?", seconds, httponly=True, secure=is_https)
    return response
