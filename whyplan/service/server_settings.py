"""The settings of servers and workers. They are read when used, and all checked at the start."""

import math
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from whyplan.settings import parsed_setting

N = TypeVar("N", int, float)


@dataclass(frozen=True)
class _Number(Generic[N]):
    """A number above 0, which is whole if its default is."""

    name: str
    default: N

    def __call__(self) -> N:
        return parsed_setting(self.name, self._parsed, self.default)

    def _parsed(self, text: str) -> N:
        kind = type(self.default)
        with suppress(ValueError):
            if 0 < (number := kind(text)) < math.inf:
                return number
        raise ValueError(f"give a {'whole ' * (kind is int)}number above 0.")


time_limit = _Number("WHYPLAN_TIME_LIMIT", 120.0)
analysis_time_limit = _Number("WHYPLAN_ANALYSIS_TIME_LIMIT", 600.0)
jobs_at_once = _Number("WHYPLAN_JOBS_AT_ONCE", 4)
worker_timeout = _Number("WHYPLAN_WORKER_TIMEOUT", 10.0)
requests_per_second = _Number("WHYPLAN_REQUESTS_PER_SECOND", 250)
daily_allowance = _Number("WHYPLAN_USER_TOKENS_PER_DAY", 10_000_000)


def check_settings() -> None:
    for read in (time_limit, analysis_time_limit, jobs_at_once, worker_timeout, requests_per_second, daily_allowance):
        read()
