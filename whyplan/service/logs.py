"""A server's log: one JSON object a line on standard error."""

import logging
import sys
import traceback
import warnings

import structlog
from structlog.typing import EventDict, Processor


def configure_logs() -> None:
    """Libraries' warnings get the same form as whyplan's own lines."""
    processors: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("iso", key="time"),
        _without_error_text,
    ]
    render = structlog.processors.JSONRenderer()
    structlog.configure([*processors, render], logger_factory=structlog.WriteLoggerFactory(sys.stderr))
    handler = logging.StreamHandler()
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(processor=render, foreign_pre_chain=processors))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("dbos").addHandler(handler)  # It would add a plain one of its own.
    warnings.showwarning = _log_warning  # type: ignore[assignment]


def _log_warning(_text: object, category: type[Warning], filename: str, lineno: int, *_: object) -> None:
    structlog.get_logger().warning(category.__name__, place=f"{filename}:{lineno}")


def _without_error_text(_logger: object, _level: str, event: EventDict) -> EventDict:
    """An error's or a warning's own text may quote a message or a key, so only its type and place are kept."""
    if error := event.pop("exc_info", None):
        error = error[1] if isinstance(error, tuple) else error
        frames = traceback.extract_tb(error.__traceback__)
        event.update(error=type(error).__name__, stack=[f"{f.filename}:{f.lineno} {f.name}" for f in frames])
    return event
