"""The sweep: one search of the whole space for all open sets at once."""

from collections.abc import Iterator

import numpy as np

from whyplan.planning.search.best_first import Order
from whyplan.planning.search.compiled import UNBOUNDED, Compiled
from whyplan.planning.search.ledger import Ledger
from whyplan.planning.search.packing import flag_rows
from whyplan.planning.search.projection import project
from whyplan.planning.search.run import SLICE, Run, states_in
from whyplan.planning.search.tables import SETUP_WORK, Refiner, bucket_width


def sweep(compiled: Compiled, ledger: Ledger, refiner: Refiner, memory_bytes: int) -> Iterator[int]:
    """Ends with the ledger complete, or when its memory is full."""
    projection = project(compiled.space, compiled.mask, np.ones(len(compiled.actions), bool))
    width = bucket_width(compiled)
    # With no budget, the cost so far matters only for the look of a single plan.
    order = Order(0.0 if compiled.bound == UNBOUNDED and compiled.goals else width, width, 0.0)
    run = Run(compiled, projection, order, states_in(compiled, memory_bytes))
    reported, aimed_at, guide = 0, None, None
    while True:
        with ledger.lock:
            targets, crowded = ledger.open_sets(), ledger.crowded
        if guide is None or aimed_at != (id(targets), refiner.tables):
            aimed_at, kept_alive = (id(targets), refiner.tables), targets
            guide = refiner.tables.guide(compiled.parts_of(np.zeros_like(targets[:1]) if crowded else targets))
        before = run.work
        # Going on for a while after a find is cheaper than aiming anew after each one.
        patience = SLICE if crowded else SETUP_WORK * bool(compiled.goals) + 20 * (len(targets) + len(ledger.solvable))
        outcome = run.advance(guide, min(SLICE, 10_000 + before // 4), patience)
        finds = run.frontier.found.used[reported:]
        if len(finds) and not (crowded and outcome == "paused" and len(finds) < reported):
            reported += len(finds)
            ledger.add_solvable(
                compiled.goals_of(flag_rows(finds[:, :-1], len(compiled.parts))),
                lambda row: projection.action[run.moves_to(finds[row, -1])],
            )
        if outcome == "exhausted":
            ledger.close()
        if outcome != "paused":
            return
        yield run.work - before + SETUP_WORK
