"""A log line and metrics for each request. Both name the route's pattern, never a path, a header or a body."""

import os
from dataclasses import dataclass
from http import HTTPMethod
from time import perf_counter

import structlog
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from sqlalchemy import func, select
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whyplan.service.api.processes import METRICS_FOLDER
from whyplan.service.jobs.records import OPEN
from whyplan.service.store.database import Database
from whyplan.service.store.tables import jobs, new_id, workers

_REQUESTS = Counter("whyplan_requests", "Requests answered.", ["method", "route", "status"])
_SECONDS = Histogram("whyplan_request_seconds", "The time to answer a request.", ["method", "route"])
_OPEN_REQUESTS = Gauge("whyplan_open_requests", "Requests being answered.", multiprocess_mode="livesum")
_JOBS = Gauge(
    "whyplan_jobs", "Unfinished jobs of all processes on the database.", ["status"], multiprocess_mode="mostrecent"
)
_WORKERS = Gauge("whyplan_workers", "Processes that run jobs from the database.", multiprocess_mode="mostrecent")


@dataclass(frozen=True)
class Monitoring:
    """ASGI middleware."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        started, status, request_id = perf_counter(), 500, new_id()

        async def noting_send(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                MutableHeaders(scope=message).update({"X-Request-Id": request_id, "X-Content-Type-Options": "nosniff"})
            await send(message)

        with structlog.contextvars.bound_contextvars(request=request_id), _OPEN_REQUESTS.track_inprogress():
            try:
                return await self.app(scope, receive, noting_send)
            finally:
                _record(scope, status, perf_counter() - started)


def metrics_text(database: Database) -> bytes:
    with database.read() as connection:
        for status in OPEN:
            _JOBS.labels(status).set(connection.scalar(select(func.count()).where(jobs.c.status == status)) or 0)
        _WORKERS.set(connection.scalar(select(func.count()).select_from(workers)) or 0)
    if METRICS_FOLDER not in os.environ:
        return generate_latest()
    MultiProcessCollector(of_all_processes := CollectorRegistry())
    return generate_latest(of_all_processes)


def _record(scope: Scope, status: int, seconds: float) -> None:
    method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
    route = getattr(scope.get("route"), "path", "none")
    _REQUESTS.labels(method, route, status).inc()
    _SECONDS.labels(method, route).observe(seconds)
    user = scope.get("state", {}).get("user")
    structlog.get_logger().info(
        "request", method=method, route=route, status=status, seconds=round(seconds, 4), user=user
    )
