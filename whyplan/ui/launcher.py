"""Serves the app. Streamlit's own launcher binds every interface, sends statistics and writes to the home folder."""

import logging
from collections.abc import Callable
from contextlib import closing

import streamlit as st
import uvicorn
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.web.bootstrap import load_config_options

from whyplan.errors import InputError
from whyplan.service.access.door import Door
from whyplan.service.access.rates import Rates
from whyplan.service.assistant import Assistant
from whyplan.service.same_origin import SameOrigin
from whyplan.service.startup import start_assistant
from whyplan.text_files import MAX_BYTES
from whyplan.ui import app, text
from whyplan.ui.sign_in import SignIn

DEFAULT_PORTS = range(8501, 8600)

OPTIONS = {
    "browser.gatherUsageStats": False,
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "client.toolbarMode": "viewer",
    "global.developmentMode": False,
    "logger.level": "error",
    "runner.postScriptGC": False,  # A full collection after each click would take longer than the click.
    "server.enableAgentApi": False,
    "server.fileWatcherType": "none",
    "server.headless": True,
    "server.maxUploadSize": MAX_BYTES // 10**6,
    "theme.baseFontSize": 15,
    "theme.light.primaryColor": "#1f5fbf",
    "theme.dark.primaryColor": "#3b7ddd",
}

# Should text ever reach Markdown unescaped, the browser still fetches nothing from elsewhere.
CONTENT_POLICY = "img-src 'self' data: blob:; media-src 'self' data: blob:; frame-ancestors 'self'"


def serve(host: str, port: int | None, example: str | None, on_listening: Callable[[str], None]) -> None:
    """Runs until interrupted. With no port, it takes the first free one from 8501."""
    with closing(Assistant()) as plain:
        listener, url = Door(plain, host).listen(DEFAULT_PORTS if port is None else [port])
    port = listener.getsockname()[1]
    load_config_options({**OPTIONS, "server.address": host, "server.port": port})
    assistant = start_assistant()
    door = Door(assistant, host)

    def script() -> None:
        app.draw(assistant, door, example)

    middleware = [
        Middleware(SameOrigin, loopback_only=door.is_open),
        Middleware(_with_content_policy),
        Middleware(SignIn, door, Rates()),
    ]
    site = st.App(script, middleware=middleware, on_script_error=_apologise)
    server = uvicorn.Server(uvicorn.Config(site, log_level=logging.WARNING, timeout_graceful_shutdown=2))
    try:
        on_listening(url)
        server.run([listener])
    finally:
        assistant.close()


def _with_content_policy(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(
                    {"Content-Security-Policy": CONTENT_POLICY, "Referrer-Policy": "same-origin"}
                )
            await send(message)

        await app(scope, receive, send_with_policy)

    return guarded


def _apologise(fault: Exception) -> bool:
    if isinstance(fault, InputError):
        text.error(fault)
    else:
        logging.getLogger(__name__).error("A page failed.", exc_info=fault)
        text.error("Something went wrong. Your work is saved; reload the page to go on.")
    return True
