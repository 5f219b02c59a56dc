"""Families of goal sets as Boolean matrices: a row a set, a column a goal."""

import numpy as np
from numpy.typing import NDArray

Sets = NDArray[np.bool_]

_PAIRS_AT_ONCE = 1 << 20


def no_sets(goals: int) -> Sets:
    return np.zeros((0, goals), bool)


def has_subset(sets: Sets, among: Sets) -> NDArray[np.bool_]:
    """For each of `sets`, whether it contains one of `among`."""
    if len(sets) * len(among) > _PAIRS_AT_ONCE and min(len(sets), len(among)) > 4 and sets.shape[1]:
        from whyplan.planning.search.subsets import contain_any  # only a large family is worth loading Numba

        return contain_any(sets, among)
    return ((~sets).astype(np.float32) @ among.T.astype(np.float32) == 0).any(axis=1)


def has_superset(sets: Sets, among: Sets) -> NDArray[np.bool_]:
    return has_subset(~sets, ~among)


def ordered(sets: Sets) -> Sets:
    """Without repeats, smallest first, and then those with the earlier goals first."""
    sets = sets[np.lexsort((*np.packbits(~sets, axis=1).T[::-1], sets.sum(axis=1)))]
    return np.concatenate([sets[:1], sets[1:][(sets[1:] != sets[:-1]).any(axis=1)]])


def _by_size(sets: Sets) -> list[Sets]:
    sets = ordered(sets)
    return np.split(sets, np.flatnonzero(np.diff(sets.sum(axis=1))) + 1) if len(sets) else []


def named(sets: Sets, names: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """The sets in order, each as its members' names."""
    result: list[tuple[str, ...]] = []
    for same_size in _by_size(sets):
        members = np.array(names, object)[np.nonzero(same_size)[1].reshape(len(same_size), -1).T]
        result += zip(*members.tolist(), strict=True) if len(members) else [()]
    return tuple(result)


def minimal(sets: Sets) -> Sets:
    """The sets that contain no other, in order."""
    kept = sets[:0]
    for same_size in _by_size(sets):
        kept = np.concatenate([kept, same_size[~has_subset(same_size, kept)]])
    return kept


def maximal(sets: Sets) -> Sets:
    return ~minimal(~sets)


def proven_conflicts(unsolvable: Sets, solvable: Sets) -> Sets:
    """The unsolvable sets whose minimality follows from the sets known so far."""
    return _critical(unsolvable, ~solvable)


def proven_corrections(unsolvable: Sets, solvable: Sets) -> Sets:
    return _critical(~solvable, unsolvable)


def _critical(sets: Sets, opposite: Sets) -> Sets:
    """The sets that, less any one member, miss one of the opposite family."""
    for goal in range(sets.shape[1]):
        rows = np.flatnonzero(sets[:, goal])
        outside = ~sets[rows]
        outside[:, goal] = True
        sets = np.delete(sets, rows[~has_subset(outside, opposite)], axis=0)
    return sets
