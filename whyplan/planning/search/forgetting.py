"""Pruning by forgetting: an action that makes a variable unreadable for good also resets it.

Once an action sets `u = d`, `u` only takes values that can be reached from `d`. If every action that reads `v` requires
some other value of `u`, and no goal, axiom or effect condition reads `v`, then `v` can never matter again.

Why it is sound: states that differ only in `v` then allow the same plans for the same goals. The reset is to a value
that nothing requires, so it enables nothing, not even in a projection that leaves `u` out.
"""

import numpy as np

from whyplan.planning.search.flat import ACTION, VALUE, VARIABLE
from whyplan.planning.search.jit import Flags, Ints
from whyplan.planning.search.relevance import spread

_MAX_CELLS = 50_000_000


def resets(sizes: Ints, preconditions: Ints, certain: Ints, possible: Ints, unneeded: Flags, watched: Flags) -> Ints:
    """Effects to add, as rows of action, variable and value.

    `certain` and `possible` are the effects that always and that may happen. `watched` variables are never reset.
    """
    first_fact, variable_of = np.cumsum(sizes) - sizes, np.repeat(np.arange(len(sizes)), sizes)
    blanks = np.flatnonzero(unneeded & ~watched[variable_of])
    forgettable, first_blank = np.unique(variable_of[blanks], return_index=True)
    actions = 1 + max(preconditions[:, ACTION].max(initial=0), possible[:, ACTION].max(initial=0))
    if not len(forgettable) or len(sizes) * actions > _MAX_CELLS:
        return np.zeros((0, 3), np.int64)
    required = np.full((len(sizes), actions), -1, np.int32)
    required[preconditions[:, VARIABLE], preconditions[:, ACTION]] = preconditions[:, VALUE]
    readers = (required[forgettable] >= 0).T.astype(np.float32)
    reset = np.zeros((actions, len(forgettable)), bool)
    # Only a variable that all of its readers require can rule them all out.
    governs = (required >= 0).astype(np.float32) @ readers == readers.sum(axis=0)
    governs[forgettable, np.arange(len(forgettable))] = False
    for variable in np.flatnonzero(governs.any(axis=1)):
        writes = possible[possible[:, VARIABLE] == variable]
        ahead = _reachable_values(sizes[variable], required[variable, writes[:, ACTION]], writes[:, VALUE])
        if not ahead.all():
            unreadable = ahead[:, required[variable]].astype(np.float32) @ readers == 0
            sets = certain[certain[:, VARIABLE] == variable]
            reset[sets[:, ACTION]] |= unreadable[sets[:, VALUE]] & governs[variable]
    reset[(written := possible[np.isin(possible[:, VARIABLE], forgettable)])[:, ACTION],
          np.searchsorted(forgettable, written[:, VARIABLE])] = False  # fmt: skip
    action, column = np.nonzero(reset)
    return np.column_stack([action, forgettable[column], (blanks[first_blank] - first_fact[forgettable])[column]])


def _reachable_values(size: int, before: Ints, after: Ints) -> Flags:
    """Row d holds the values that can follow d. A `before` of -1 means any value."""
    ahead = np.eye(size, dtype=bool)
    ahead[:, after[before < 0]] = True
    spread(np.column_stack([before[before >= 0], after[before >= 0]]), ahead)
    return ahead
