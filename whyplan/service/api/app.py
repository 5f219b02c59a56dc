"""The application: its middleware and its routes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Literal

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI, Response, Security
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST
from sqlalchemy import select
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware

from whyplan.service.access.door import Door
from whyplan.service.access.rates import MAX_OPEN_REQUESTS, Rates
from whyplan.service.api import problems
from whyplan.service.api.gate import Gate
from whyplan.service.api.monitoring import Monitoring, metrics_text
from whyplan.service.api.routes import account, conflicts, dialogues, goals, jobs, panels, projects, steps, turns
from whyplan.service.api.routing import USER_TOKEN, json_reply
from whyplan.service.assistant import Assistant
from whyplan.service.records import Record
from whyplan.service.same_origin import SameOrigin

THREADS = 4 * MAX_OPEN_REQUESTS
"""A request holds one while it waits, so no single user can hold them all."""


class Health(Record):
    status: Literal["ok"] = "ok"
    version: str


def create_app(assistant: Assistant, door: Door) -> FastAPI:
    app = FastAPI(
        title="whyplan",
        version=version("whyplan"),
        summary="Ask a planning task why, and get a proven answer.",
        openapi_url=None,  # With it go the pages for browsing it, which load their scripts from another site.
        strict_content_type=False,  # The Origin check keeps other pages out.
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={HTTPException: problems.handle, RequestValidationError: problems.handle},
        middleware=[
            Middleware(Monitoring),
            Middleware(problems.refusing),
            Middleware(SameOrigin, loopback_only=door.is_open),
            Middleware(Gate, assistant, door, Rates()),
        ],
        lifespan=_lifespan,
    )
    # Routes are tried in this order, so the busiest come first.
    for module in (turns, steps, projects, goals, conflicts, jobs, dialogues, panels, account):
        app.include_router(module.routes)
    app.include_router(panels.seat_routes)

    @app.get("/openapi.json", include_in_schema=False)
    def description() -> Response:
        """FastAPI's own route would stop every other request while it works this out."""
        return json_reply(app.openapi())

    @app.get("/health", tags=["server"], responses=problems.PROBLEMS | {503: {"model": problems.Problem}})
    def health() -> Health:
        """Whether the server can reach its database."""
        with assistant.database.read() as connection:
            connection.execute(select(1))
        return Health(version=app.version)

    @app.get(
        "/metrics",
        tags=["server"],
        response_class=PlainTextResponse,
        responses=problems.PROBLEMS,
        dependencies=[Security(USER_TOKEN)],
    )
    def metrics() -> Response:
        """For Prometheus."""
        return Response(metrics_text(assistant.database), media_type=CONTENT_TYPE_LATEST)

    return app


@asynccontextmanager
async def _lifespan(_app: FastAPI) -> AsyncIterator[None]:
    current_default_thread_limiter().total_tokens = THREADS
    yield
