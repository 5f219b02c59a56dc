"""Limits, progress and cancelling for long work."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from whyplan.settings import parsed_setting


@dataclass(frozen=True)
class Progress:
    stage: Literal["compiling", "searching"]
    seconds: float = 0
    states: int = 0
    conflicts: int = 0


def _default_memory() -> int:
    return parsed_setting("WHYPLAN_MEMORY_MB", int, 4096)


@dataclass(frozen=True)
class Control:
    """The limits apply to each search on its own."""

    seconds: float | None = None
    memory_mb: int = field(default_factory=_default_memory)
    threads: int = 2
    cancelled: Callable[[], bool] = lambda: False
    on_progress: Callable[[Progress], None] = lambda progress: None
