"""Pruning by forgetting: an action after which a variable can never be read again resets it to a blank value.

Take a fact `v = d` whose readers all require something of another variable `u`. While `v` stays `d`, only the actions
that allow this can change `u`. If they cannot bring `u` from `x` to a value that a reader requires, the fact is dead
once `u = x`. An action that sets `u = x` resets `v` if every value that `v` can then have is dead.

Why it is sound: no action reads `v` again before one overwrites it, and variables that a goal, an axiom or an effect
condition reads are left alone. So states that differ only in `v` allow the same plans for the same goals.
"""

import numpy as np

from whyplan.planning.search.flat import ACTION, VALUE, VARIABLE, Groups, grouped
from whyplan.planning.search.jit import Flags, Indices, Ints, inlined, kernel

_MAX_CELLS = 5_000_000
_MAX_STEPS = 30_000_000


def resets(sizes: Ints, actions: int, preconditions: Ints, certain: Ints, possible: Ints, watched: Flags) -> Ints:
    """Effects to add, as rows of action, variable and value. A variable's blank value is one past its last.

    `certain` and `possible` are the effects that always and that may happen. `watched` variables are never reset.
    """
    if len(sizes) * actions > _MAX_CELLS:
        return np.zeros((0, 3), np.int64)
    first_fact = np.append(0, np.cumsum(sizes))
    required = np.full((len(sizes), actions), -1, np.int32)
    required[preconditions[:, VARIABLE], preconditions[:, ACTION]] = preconditions[:, VALUE]
    readers = grouped(preconditions, first_fact[preconditions[:, VARIABLE]] + preconditions[:, VALUE], first_fact[-1])
    sets, writes = (grouped(rows, rows[:, VARIABLE], len(sizes)) for rows in (certain, possible))
    dead = np.zeros(required.shape, np.int32)
    live, counted = np.empty(sizes.max(initial=0), bool), np.full(actions, -1)
    _count_dead(first_fact, watched, required, readers, sets, writes, live, counted, dead)
    dead[possible[:, VARIABLE], possible[:, ACTION]] = 0
    variable, action = np.divmod(np.flatnonzero(dead > 0), max(1, actions))
    read_values = np.bincount(np.repeat(np.arange(len(sizes)), sizes), np.diff(readers.start) > 0, len(sizes))
    all_dead = (required[variable, action] >= 0) | (dead[variable, action] == read_values[variable])
    return np.column_stack([action, variable, sizes[variable]])[all_dead]


@kernel
def _count_dead(
    first_fact: Ints,
    watched: Flags,
    required: Indices,
    readers: Groups,
    sets: Groups,
    writes: Groups,
    live: Flags,
    counted: Ints,
    dead: Indices,
) -> None:
    """For each variable and action, counts the values that the variable may have after it and that are then dead."""
    steps = 0
    for variable in range(len(watched)):
        for fact in range(first_fact[variable], first_fact[variable + 1]):
            value = fact - first_fact[variable]
            if watched[variable] or readers.start[fact] == readers.start[fact + 1] or steps > _MAX_STEPS:
                continue
            for governor in range(len(watched)):
                if governor == variable or not _mark_required(required, readers, fact, governor, live):
                    continue
                changed, anywhere = True, False
                while changed and not anywhere:
                    changed = False
                    for row in range(writes.start[governor], writes.start[governor + 1]):
                        action = writes.rows[row, ACTION]
                        if live[writes.rows[row, VALUE]] and _allows(required, action, variable, value):
                            before = required[governor, action]
                            anywhere |= before < 0
                            changed |= not live[before]
                            live[before] = True
                    steps += writes.start[governor + 1] - writes.start[governor]
                for row in range(sets.start[governor], sets.start[governor + 1]):
                    action = sets.rows[row, ACTION]
                    kills = not (anywhere or live[sets.rows[row, VALUE]])
                    if kills and counted[action] != fact and _allows(required, action, variable, value):
                        counted[action] = fact
                        dead[variable, action] += 1


@inlined
def _allows(required: Indices, action: int, variable: int, value: int) -> bool:
    return required[variable, action] < 0 or required[variable, action] == value


@inlined
def _mark_required(required: Indices, readers: Groups, fact: int, governor: int, live: Flags) -> bool:
    """Marks the governor's values that the fact's readers require, if they all require one."""
    for row in range(readers.start[fact], readers.start[fact + 1]):
        if required[governor, readers.rows[row, ACTION]] < 0:
            return False
    for value in range(len(live)):
        live[value] = False
    for row in range(readers.start[fact], readers.start[fact + 1]):
        live[required[governor, readers.rows[row, ACTION]]] = True
    return True
