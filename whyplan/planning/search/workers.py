"""The workers that fill a ledger, and how they share the threads."""

from collections.abc import Callable, Iterator

from whyplan.planning.search.climb import climb
from whyplan.planning.search.compiled import UNBOUNDED, Compiled
from whyplan.planning.search.focus import Focus
from whyplan.planning.search.ledger import Ledger
from whyplan.planning.search.schedule import Worker, share_threads
from whyplan.planning.search.sweep import Sweep
from whyplan.planning.search.tables import Refiner
from whyplan.planning.search.watch import Watch


def work_on(
    compiled: Compiled, ledger: Ledger, watch: Watch, threads: int, hurried: bool, enough: Callable[[], bool]
) -> bool:
    """Returns whether it stopped because there was `enough`. `hurried` means that a first set matters most."""
    satisfied = False
    memory = watch.control.memory_mb << 20
    refiner = Refiner(compiled, memory // 16)
    sweep = Sweep(compiled, ledger, refiner, memory * 3 // 8, threads)
    focus = Focus(compiled, ledger, refiner, memory // 4 // threads)

    def done() -> bool:
        return satisfied or ledger.complete or ledger.is_full or watch.limit() is not None

    def counted(steps: Iterator[int]) -> Iterator[int]:
        for taken in steps:
            watch.steps += taken
            yield taken

    def between_turns() -> None:
        nonlocal satisfied
        watch.report()
        satisfied = not ledger.complete and enough()

    # The sweep's steps are the clock. It goes first, as it ends most tasks, above all those that a budget confines.
    # The longer it lasts, the likelier it is that it never will, and the more turns go to single sets.
    confined = compiled.bound < UNBOUNDED
    head_start, later_pace = 3e7 if confined and not hurried else 1e6, 1 if confined else 0.3

    def focus_due(used: float) -> float:
        return min(2e5 + 10 * used * threads, head_start + later_pace * used * threads)

    workers = [
        *(Worker(counted(sweep.work(hand)), lambda used: used * threads) for hand in range(threads)),
        *(Worker(counted(focus.work()), focus_due) for _ in range(threads)),
        Worker(refiner.work(), lambda used: 2 * used),
    ]
    if hurried:
        workers.append(Worker(counted(climb(compiled, ledger, refiner, memory // 16)), lambda used: 1e6 + used / 2))
    share_threads([Worker(refiner.improve())], 1, done, between_turns)
    share_threads(workers, threads, done, between_turns)
    return satisfied
