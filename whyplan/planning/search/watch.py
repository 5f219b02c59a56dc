"""One request's clock, cancelling and progress."""

from time import monotonic

from whyplan.planning.control import Control, Progress

_REPORT_SECONDS = 0.2


class Watch:
    def __init__(self, control: Control):
        self.control = control
        self.steps = 0
        self.satisfied = False
        """Set when a waiting user has enough."""
        self._start = self._reported = monotonic()
        self._limit: str | None = None

    @property
    def seconds(self) -> float:
        return monotonic() - self._start

    def limit(self) -> str | None:
        """What has been reached, if anything."""
        if self.satisfied or (self.control.seconds is not None and self.seconds >= self.control.seconds):
            self._limit = self._limit or "time"
        return self._limit

    def report(self, conflicts: int) -> None:
        if monotonic() - self._reported >= _REPORT_SECONDS:
            self._reported = monotonic()
            self.control.on_progress(Progress("searching", self.seconds, self.steps, conflicts))
            if self.control.cancelled():
                self._limit = "cancelled"
