"""Splitting goals into groups that cannot affect each other, and putting the groups' findings together again.

With no budget to share, two groups are independent if no action that is relevant to one changes a variable that the
other needs. Plans for them can then be run one after the other. So a set is solvable if its share of each group is.
"""

from collections.abc import Sequence
from itertools import chain, islice, product
from math import prod

import numpy as np

from whyplan.planning.findings import Findings
from whyplan.planning.search.compiled import UNBOUNDED, Compiled
from whyplan.planning.search.flat import ACTION, VARIABLE
from whyplan.planning.search.jit import Flags
from whyplan.planning.search.ledger import MAX_PLANS
from whyplan.planning.sets import Sets, maximal, minimal

_MAX_SIZE = 2_000


def independent_groups(compiled: Compiled) -> Flags:
    """A row for each group, and a column for each hard goal and then each soft goal."""
    goals = len(compiled.consists)
    if compiled.bound < UNBOUNDED or not 1 < goals <= _MAX_SIZE:
        return np.ones((1, goals), bool)
    involved = compiled.needs.copy()
    for row, useful in zip(involved, compiled.useful, strict=True):
        row[compiled.effects[useful[compiled.effects[:, ACTION]], VARIABLE]] = True
    variables = compiled.consists.astype(np.float32) @ involved
    linked = variables @ variables.T > 0
    while not np.array_equal(linked, wider := linked.astype(np.float32) @ linked > 0):
        linked = wider
    return linked[linked.argmax(axis=1) == np.arange(goals)]


def combined(parts: Sequence[Findings], groups: Flags, capacity: int) -> Findings:
    """`groups` says which soft goals each of the findings is about. At most `capacity` solvable sets are listed."""
    if len(parts) == 1:
        return parts[0]
    unsolvable = minimal(
        np.concatenate([_widened(p.unsolvable, group) for p, group in zip(parts, groups, strict=True)])
    )
    hopeless = bool(len(unsolvable)) and not unsolvable[0].any()
    total = prod(len(part.solvable) for part in parts)
    solvable, rest = np.zeros((min(total, capacity), groups.shape[1]), bool), np.arange(min(total, capacity))
    for part, group in zip(parts[::-1], groups[::-1], strict=True):
        rest, row = np.divmod(rest, max(1, len(part.solvable)))
        solvable[:, group] = part.solvable[row]
    plans = []
    for rows in islice(product(*(range(len(part.solvable)) for part in parts)), min(MAX_PLANS, capacity)):
        if any(row >= len(part.plans) for part, row in zip(parts, rows, strict=True)):
            break
        plans.append(tuple(chain.from_iterable(part.plans[row] for part, row in zip(parts, rows, strict=True))))
    complete = hopeless or (total <= capacity and all(part.complete for part in parts))
    return Findings(solvable, unsolvable, tuple(plans), complete)


def restricted(known: Findings, group: Flags) -> tuple[Sets, Sets]:
    """The solvable and the unsolvable sets that are known within one group."""
    within = known.unsolvable[~known.unsolvable[:, ~group].any(axis=1)]
    return maximal(known.solvable[:, group]), within[:, group]


def _widened(sets: Sets, group: Flags) -> Sets:
    wide = np.zeros((len(sets), len(group)), bool)
    wide[:, group] = sets
    return wide
