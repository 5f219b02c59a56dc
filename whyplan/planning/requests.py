"""The unit of search work, as plain data that can be hashed, stored and sent to another process."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from whyplan.planning.control import Control
from whyplan.planning.task import Task


@dataclass(frozen=True)
class Request:
    kind: Literal["plan", "cheapest", "analyse", "explain", "reason"]
    """`explain` is `analyse` for a waiting user: once it has a verdict and one set, it goes on only briefly."""
    hard: tuple[str, ...]
    """Formulas, as text, that every plan must satisfy."""
    soft: tuple[str, ...] = ()
    bound: int | None = None
    """The budget in the task's cost units."""
    solvable: tuple[int, ...] = ()
    """Sets already known to be solvable. Bit i of a set stands for `soft[i]`."""
    conflicts: tuple[int, ...] = ()
    """Conflicts already known."""


Result = str
"""What a search found, as JSON text. Only `whyplan.planning` looks inside."""

Runner = Callable[[Task, Request, Control, Callable[[Result], None]], Result]
"""Carries out a request. The last argument receives partial results, a few times a second at most."""
