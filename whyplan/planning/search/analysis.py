"""All conflicts and corrections of a compiled task, by three workers that share one ledger."""

from collections.abc import Callable, Iterator

import numpy as np

from whyplan.planning.findings import Findings
from whyplan.planning.search.compiled import Compiled
from whyplan.planning.search.focus import Focus
from whyplan.planning.search.ledger import Ledger
from whyplan.planning.search.plans import without_useless
from whyplan.planning.search.schedule import Worker, share_threads
from whyplan.planning.search.sweep import sweep
from whyplan.planning.search.tables import Refiner
from whyplan.planning.search.watch import Watch


def analyse(
    compiled: Compiled, ledger: Ledger, watch: Watch, threads: int, look: Callable[[], None] = lambda: None
) -> Findings:
    memory = watch.control.memory_mb << 20
    refiner = Refiner(compiled, memory // 8)
    focus = Focus(compiled, ledger, refiner, memory * 3 // 8 // threads)

    def done() -> bool:
        return ledger.complete or not len(ledger.open_sets()) or watch.limit() is not None

    def counted(steps: Iterator[int]) -> Iterator[int]:
        for taken in steps:
            watch.steps += taken
            yield taken

    def between_turns() -> None:
        watch.report(len(ledger.unsolvable))
        look()

    share_threads([Worker(refiner.improve(), 1)], 1, done, between_turns)
    workers = [
        Worker(counted(sweep(compiled, ledger, refiner, memory // 2)), 2),
        Worker(refiner.work(), 0.7),
        *(Worker(counted(focus.work()), 1.3 / threads) for _ in range(threads)),
    ]
    share_threads(workers, threads, done, between_turns)
    done()
    return findings_of(compiled, ledger, None if ledger.complete else watch.limit() or "memory", watch.steps)


def findings_of(compiled: Compiled, ledger: Ledger, limit: str | None, steps: int) -> Findings:
    with ledger.lock:
        solvable, unsolvable, plans, complete = ledger.solvable, ledger.unsolvable, ledger.plans.copy(), ledger.complete
    has_plan = np.array([goals.tobytes() in plans for goals in solvable], bool)
    shown = [
        tuple(compiled.actions[without_useless(compiled, plans[goals.tobytes()], parts)].tolist())
        for goals, parts in zip(solvable[has_plan], compiled.parts_of(solvable[has_plan]), strict=True)
    ]
    solvable = np.concatenate([solvable[has_plan], solvable[~has_plan]])
    return Findings(solvable, unsolvable, tuple(shown), complete, limit, steps)
