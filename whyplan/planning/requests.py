"""The unit of search work, as plain data that can be hashed, stored and sent to another process."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from whyplan.planning.control import Control
from whyplan.planning.findings import Findings
from whyplan.planning.sets import no_sets
from whyplan.planning.task import Task

Result = str
"""`Findings` as text. Only `whyplan.planning` looks inside."""

Kind = Literal["plan", "cheapest", "analyse", "conflict", "correction", "reason"]
"""`conflict` and `correction` are `analyse` for a waiting user: with one such set proven, it goes on only briefly."""


@dataclass(frozen=True)
class Request:
    kind: Kind
    hard: tuple[str, ...]
    """Formulas, as text, that every plan must satisfy."""
    soft: tuple[str, ...] = ()
    bound: int | None = None
    """The budget in the task's cost units."""
    known: Result | None = field(default=None, compare=False)
    """What earlier work says about these goals. It saves time, and requests that differ only here are equal."""

    def abandoned(self, limit: str) -> Result:
        """The result of a search that was stopped before it reported anything."""
        return Findings(no_sets(len(self.soft)), no_sets(len(self.soft)), limit=limit).dumps()


Runner = Callable[[Task, Request, Control, Callable[[Result], None]], Result]
"""Carries out a request. The last argument receives partial results, a few times a second at most."""
