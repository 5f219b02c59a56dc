"""Pruning detours: an action that changes one variable alone, to a value that is of no use until it is changed back.

A value of `v` is in use if a goal accepts it or an action that also changes something else requires it. An action that
changes only `v`, from `e` to `d`, is a detour if every way from `d` to a value in use leads through `e`.

Why it is sound: delete the detour from a plan, and with it the actions that change only `v` until `v` is `e` again or
is overwritten. Nothing else read `v` meanwhile, so the plan still works, and it costs no more. Variables that an
automaton, an axiom or an effect condition reads are left alone.
"""

import numpy as np

from whyplan.planning.search.compiled import Compiled, Pattern
from whyplan.planning.search.flat import ACTION, VALUE, VARIABLE
from whyplan.planning.search.jit import Flags

_MAX_VALUES = 100


def without_detours(compiled: Compiled, pattern: Pattern, parts: Flags, allowed: Flags) -> Flags:
    """The allowed actions that are no detour in this projection, on the way to any of these parts."""
    inside = np.zeros(len(compiled.sizes), bool)
    inside[list(pattern)] = True
    effects = compiled.effects[inside[compiled.effects[:, VARIABLE]] & allowed[compiled.effects[:, ACTION]]]
    changes = np.bincount(effects[:, ACTION], minlength=len(allowed))
    allowed = changes > 0
    inside[[variable for reader in pattern for variable in compiled.reads[reader]]] = False
    inside[[variable for variable in pattern if compiled.reads[variable]]] = False
    only = np.full((len(allowed), 3), -1)
    only[effects[:, ACTION]] = effects
    reads = compiled.preconditions[allowed[compiled.preconditions[:, ACTION]]]
    is_move = (changes[reads[:, ACTION]] == 1) & (only[reads[:, ACTION], VARIABLE] == reads[:, VARIABLE])
    moves, uses = reads[is_move], reads[~is_move]
    in_use = np.zeros((len(inside), _MAX_VALUES + 1), bool)
    in_use[uses[:, VARIABLE], np.minimum(uses[:, VALUE], _MAX_VALUES)] = True
    for variable in np.unique(moves[:, VARIABLE]).tolist():
        size = compiled.sizes[variable]
        if size > _MAX_VALUES or not inside[variable]:
            continue
        used = in_use[variable, :size]
        for number in np.flatnonzero(parts):
            if compiled.parts[number].variable == variable:
                used[: len(compiled.parts[number].accepting)] |= compiled.parts[number].accepting
        if not used.all():
            action, _, before = moves[moves[:, VARIABLE] == variable].T
            after = only[action, VALUE]
            allowed[action] = _leads_to_use(used, before, after)[after, before]
    return allowed


def _leads_to_use(used: Flags, before: np.ndarray, after: np.ndarray) -> Flags:
    """At `[d, e]`, whether a value in use can be reached from `d` without passing `e`."""
    arcs, apart = np.zeros((len(used), len(used)), bool), ~np.eye(len(used), dtype=bool)
    arcs[before, after] = True
    leads = used[:, None] & apart
    while not np.array_equal(leads, further := leads | (arcs @ leads & apart)):
        leads = further
    return leads
