"""Families of goal sets as Boolean matrices: a row a set, a column a goal."""

import numpy as np
from numpy.typing import NDArray

Sets = NDArray[np.bool_]

_PAIRS_AT_ONCE = 1 << 17


def no_sets(goals: int) -> Sets:
    return np.zeros((0, goals), bool)


def has_subset(sets: Sets, among: Sets) -> NDArray[np.bool_]:
    """For each of `sets`, whether it contains one of `among`."""
    if len(sets) * len(among) <= _PAIRS_AT_ONCE or not sets.shape[1]:
        return ((~sets).astype(np.float32) @ among.T.astype(np.float32) == 0).any(axis=1)
    # A set without the first goal can only contain sets without it, which rules out many pairs unseen.
    has_first = sets[:, 0]
    found = np.empty(len(sets), bool)
    found[has_first] = has_subset(sets[has_first, 1:], among[:, 1:])
    found[~has_first] = has_subset(sets[~has_first, 1:], among[~among[:, 0], 1:])
    return found


def has_superset(sets: Sets, among: Sets) -> NDArray[np.bool_]:
    return has_subset(~sets, ~among)


def ordered(sets: Sets) -> Sets:
    """Without repeats, smallest first, and then those with the earlier goals first."""
    sets = sets[np.lexsort((*np.packbits(~sets, axis=1).T[::-1], sets.sum(axis=1)))]
    return np.concatenate([sets[:1], sets[1:][(sets[1:] != sets[:-1]).any(axis=1)]])


def minimal(sets: Sets) -> Sets:
    """The sets that contain no other, in order."""
    sets = ordered(sets)
    kept = sets[:0]
    for same_size in np.split(sets, np.flatnonzero(np.diff(sets.sum(axis=1))) + 1):
        kept = np.concatenate([kept, same_size[~has_subset(same_size, kept)]])
    return kept


def maximal(sets: Sets) -> Sets:
    return ~minimal(~sets)


def proven(unsolvable: Sets, solvable: Sets) -> tuple[Sets, Sets]:
    """Those conflicts and corrections whose minimality follows from the sets known so far."""
    sufficient = ~solvable
    return _critical(unsolvable, sufficient), _critical(sufficient, unsolvable)


def _critical(sets: Sets, opposite: Sets) -> Sets:
    """The sets that, less any one member, miss one of the opposite family."""
    rows, members = np.nonzero(sets)
    outside = ~sets[rows]
    outside[np.arange(len(rows)), members] = True
    return np.delete(sets, rows[~has_subset(outside, opposite)], axis=0)
