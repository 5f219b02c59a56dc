"""The climb: a greedy search for one plan for all the goals, which works on tasks too large for anything else."""

from collections.abc import Iterator

import numpy as np

from whyplan.planning.search.compiled import Compiled
from whyplan.planning.search.ledger import Ledger
from whyplan.planning.search.plans import lean_plan
from whyplan.planning.search.projection import project
from whyplan.planning.search.relaxation import relaxed
from whyplan.planning.search.run import Order, Run, states_in
from whyplan.planning.search.tables import Refiner


def climb(compiled: Compiled, ledger: Ledger, refiner: Refiner, memory_bytes: int) -> Iterator[int]:
    goals = np.ones((1, compiled.goals), bool)
    projection = project(compiled.space, compiled.mask, np.ones(len(compiled.actions), bool))
    order = Order(0, 0, 0, relaxation=relaxed(compiled, projection))
    run = Run(compiled, projection, order, states_in(compiled, memory_bytes), batch=1)
    for steps in run.until_found(refiner.tables.guide(compiled.parts_of(goals)), 1 << 60):
        yield steps
        if ledger.decides(goals)[0]:
            return
    if len(found := run.hands[0].found.used):
        ledger.add_solvable(
            goals, lambda _: lean_plan(compiled, projection.action[run.moves_to(found[0, -1])], goals[0])
        )
