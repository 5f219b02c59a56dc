"""Pruning by distance: lower bounds on the cost from a state to a target, which is a set of parts.

Each table holds exact distances in a projection under three cost functions. Every action is owned by at most one part.
`full` counts all actions, `own` only those that the table's part owns, and `own + shared` all but those of other parts.

Why it is sound: a plan for a target reaches each of its parts, so it costs at least the largest `full`. It also costs at
least the sum of all `own` plus any one `shared`, since that sum counts no action twice. A state is dropped only if, for
every target, that bound exceeds what is left of the budget.
"""

from typing import NamedTuple

from numba import uint64

from whyplan.planning.search.jit import Indices, Ints, inlined
from whyplan.planning.search.store import Store, hashed, locate

OWN, SHARED, FULL = range(3)
UNREACHABLE = 1 << 49


class Guide(NamedTuple):
    masks: Ints
    """Each table's pattern."""
    distances: Store
    """Keyed by a projected state and a table. A state that is missing cannot reach the table's part in the budget."""
    targets: Ints
    """Each target's parts, as bits."""
    table_start: Ints
    tables: Indices
    """The tables of each target."""


@inlined
def look_up(guide: Guide, table: int, states: Ints, at: int, key: Ints, values: Ints) -> None:
    words, index = guide.masks.shape[1], uint64(table)
    for word in range(words):
        key[0, uint64(word)] = states[uint64(at), uint64(word)] & guide.masks[index, uint64(word)]
    key[0, uint64(words)] = table
    row = locate(guide.distances, key, 0, hashed(key, 0, words + 1))
    if row < 0:
        values[index, OWN], values[index, SHARED], values[index, FULL] = 0, 0, UNREACHABLE
    else:
        for kind in range(3):
            values[index, kind] = guide.distances.rows[uint64(row), uint64(words + 1 + kind)]


@inlined
def estimate(guide: Guide, target: int, values: Ints) -> tuple[int, int]:
    """The lower bound, and the sum of the parts' distances, which guides better but may overestimate."""
    own = shared = full = total = 0
    position, end = guide.table_start[uint64(target)], guide.table_start[uint64(target + 1)]
    while position < end and full < UNREACHABLE:
        table = uint64(guide.tables[uint64(position)])
        own += values[table, OWN]
        shared = max(shared, values[table, SHARED])
        full = max(full, values[table, FULL])
        total += values[table, FULL]
        position += 1
    return max(own + shared, full), total
