"""Sharing threads between workers. A worker is a generator that yields how many steps it has just taken.

Turns go by steps and not by time, so on one thread the same request always takes the same course.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Condition

_IDLE_STEPS = 100_000
"""What a turn with nothing to do counts as, so that a waiting worker lets the others go first."""


@dataclass(eq=False)
class Worker:
    steps: Iterator[int]
    due: Callable[[float], float] = float
    """From the steps that it has used, when its next turn is due. The earliest goes first."""
    used: float = 0
    running: bool = False


def share_threads(workers: list[Worker], threads: int, done: Callable[[], bool], look: Callable[[], object]) -> None:
    """Runs until `done` or until every worker has ended. The calling thread also calls `look` between its turns."""
    turn, waiting = Condition(), list(workers)

    def take_turns(between: Callable[[], object]) -> None:
        try:
            while waiting and not done():
                with turn:
                    worker = min((w for w in waiting if not w.running), key=lambda w: w.due(w.used), default=None)
                    if worker:
                        worker.running = True
                steps = next(worker.steps, None) if worker else 0
                with turn:
                    if worker:
                        worker.running = False
                        worker.used += steps or _IDLE_STEPS
                        if steps is None and worker in waiting:
                            waiting.remove(worker)
                    if steps == 0 and threads > 1:
                        turn.wait(0.002)
                between()
        finally:
            with turn:
                waiting.clear()
                turn.notify_all()

    with ThreadPoolExecutor(threads) as pool:
        helpers = [pool.submit(take_turns, lambda: None) for _ in range(threads - 1)]
        take_turns(look)
    for helper in helpers:
        helper.result()
