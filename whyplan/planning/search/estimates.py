"""Pruning by distance: lower bounds on the cost from a state to a target, which is a set of parts.

Each part has a table of exact distances in a projection, under three cost functions. Every action is owned by at most
one part. `full` counts all actions, `own` only the part's own, and `own + shared` all but those of other parts.

Why it is sound: a plan for a target reaches each of its parts, so it costs at least the largest `full`. It also costs
at least the sum of all `own` plus any one `shared`, since that sum counts no action twice. A state is dropped only if,
for every target, that bound exceeds what is left of the budget. Distances are rounded down to fit in 16 bits.
"""

from typing import NamedTuple

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from whyplan.planning.search.compiled import UNBOUNDED
from whyplan.planning.search.jit import Ints, inlined
from whyplan.planning.search.lanes import larger, loaded, masked, repeated, saturated_sum, smallest
from whyplan.planning.search.store import Store, hashed, locate

OWN, SHARED, FULL = 0, 16, 32
"""Where each distance lies in a table's word."""
UNREACHABLE = 0xFFFF


class Guide(NamedTuple):
    """Targets come in blocks, one in each lane of a vector, so that a whole block is estimated at once."""

    tables: Ints
    """Each table's pattern, and then its part."""
    distances: Store
    """Keyed by a projected state and a part. A state that is missing cannot reach the part within the budget."""
    shift: int
    """The low bits that distances have lost."""
    targets: Ints
    """Each target's parts, as bits."""
    block_start: Ints
    block_tables: Ints
    """The tables that each block uses."""
    members: NDArray[np.uint16]
    """For each of those, all ones in the lanes of the targets that it belongs to."""


def distance_shift(bound: int) -> int:
    return 0 if bound == UNBOUNDED else max(0, bound.bit_length() - 15)


@inlined
def look_up(guide: Guide, table: int, states: Ints, at: int, key: Ints) -> int:
    words = guide.tables.shape[1] - 1
    for word in range(words):
        key[0, uint64(word)] = states[uint64(at), uint64(word)] & guide.tables[uint64(table), uint64(word)]
    key[0, uint64(words)] = guide.tables[uint64(table), uint64(words)]
    row = locate(guide.distances, key, 0, hashed(key, 0, words + 1))
    return UNREACHABLE << FULL if row < 0 else guide.distances.rows[uint64(row), uint64(words + 1)]


@inlined
def estimate(guide: Guide, block: int, values: Ints, at: int) -> int:
    """The lowest bound of the block's targets."""
    own = shared = full = repeated(0)
    for position in range(guide.block_start[uint64(block)], guide.block_start[uint64(block + 1)]):
        member, value = (
            loaded(guide.members, position),
            values[uint64(at), uint64(guide.block_tables[uint64(position)])],
        )
        own = saturated_sum(own, masked(member, repeated(value >> OWN)))
        shared = larger(shared, masked(member, repeated(value >> SHARED)))
        full = larger(full, masked(member, repeated(value >> FULL)))
    return smallest(larger(saturated_sum(own, shared), full))
