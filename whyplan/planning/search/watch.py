"""One request's clock, cancelling and progress."""

from collections.abc import Callable
from time import monotonic

from whyplan.planning.control import Control, Progress

_REPORT_SECONDS = 0.2


class Every:
    """Calls a function now and then, and never for more than a tenth of the time. In between, it gives None."""

    def __init__(self, seconds: float, function: Callable[[], object]):
        self._seconds, self._function, self._due = seconds, function, monotonic() + seconds

    def __call__(self) -> object:
        if (started := monotonic()) < self._due:
            return None
        result = self._function()
        self._due = monotonic() + max(self._seconds, 10 * (monotonic() - started))
        return result


class Watch:
    def __init__(self, control: Control):
        self.control = control
        self.steps = self.conflicts = 0
        self.report = Every(_REPORT_SECONDS, self._report)
        self._start, self._cancelled = monotonic(), False

    @property
    def seconds(self) -> float:
        return monotonic() - self._start

    def limit(self) -> str | None:
        """What has been reached, if anything."""
        if self._cancelled:
            return "cancelled"
        return "time" if self.control.seconds is not None and self.seconds >= self.control.seconds else None

    def _report(self) -> None:
        self.control.on_progress(Progress("searching", self.seconds, self.steps, self.conflicts))
        self._cancelled = self._cancelled or self.control.cancelled()
