"""How often one caller may ask, and how many requests they may have open. Each process counts for itself."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from time import monotonic

from cachetools import LRUCache

from whyplan.service.errors import TooBusy
from whyplan.service.server_settings import requests_per_second

BURST_SECONDS = 4
MAX_OPEN_REQUESTS = 256


class Rates:
    """A token bucket for each caller. Use it from one thread."""

    def __init__(self, clock: Callable[[], float] = monotonic):
        self.per_second = requests_per_second()
        self._clock = clock
        self._buckets: LRUCache[Hashable, tuple[float, float]] = LRUCache(100_000)
        self._open: Counter[Hashable] = Counter()

    def count(self, caller: Hashable) -> None:
        time, burst = self._clock(), self.per_second * BURST_SECONDS
        left, since = self._buckets.get(caller, (burst, time))
        left = min(burst, left + (time - since) * self.per_second)
        if left < 1:
            raise TooBusy(f"Too many requests. The limit is {self.per_second:,} a second, or {burst:,} in a burst.")
        self._buckets[caller] = left - 1, time

    @contextmanager
    def request(self, caller: Hashable) -> Iterator[None]:
        self.count(caller)
        if self._open[caller] >= MAX_OPEN_REQUESTS:
            raise TooBusy(f"You have {MAX_OPEN_REQUESTS} requests open, which is the limit. Wait for some to end.")
        self._open[caller] += 1
        try:
            yield
        finally:
            self._open -= Counter([caller])
