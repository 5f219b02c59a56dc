"""Minimal hitting sets, by the MMCS algorithm of Murakami and Uno on bit sets.

The minimal hitting sets of the corrections are the conflicts. Those of the complements of some solvable sets are the
smallest sets that none of them contains.
"""

import numpy as np

from whyplan.planning.search.jit import Flags, Ints, inlined, kernel
from whyplan.planning.search.machine import lowest_bit
from whyplan.planning.search.packing import bit_rows
from whyplan.planning.sets import Sets

_EDGES_COMPARED = 24


def minimal_hitting_sets(edges: Sets, most: int) -> Sets:
    """All of them, or `most` if there are more. Memory is only touched for those that exist."""
    goals, edges = edges.shape[1], np.ascontiguousarray(edges)
    hits, found = bit_rows(edges.T), np.empty((most, goals), bool)
    missed, hit_once = np.zeros((2, goals + 1, hits.shape[1]), np.int64)
    missed[0] = bit_rows(np.ones((1, len(edges)), bool))
    branches = np.zeros((goals + 1, goals), bool)
    return found[
        : _enumerate(
            edges, hits, missed, hit_once, branches, np.ones(goals, bool), np.empty(goals + 1, np.int64), found
        )
    ]


@kernel
def _enumerate(
    edges: Flags, hits: Ints, missed: Ints, hit_once: Ints, branches: Flags, free: Flags, chosen: Ints, found: Flags
) -> int:
    goals, count, depth, entering = len(free), 0, 0, True
    while depth >= 0 and count < len(found):
        if entering:
            edge = _tightest(edges, missed, depth, free)
            for goal in range(goals):
                branches[depth, goal] = edge >= 0 and edges[edge, goal] and free[goal]
                free[goal] &= not branches[depth, goal]
            if edge < 0:
                for goal in range(goals):
                    found[count, goal] = False
                for level in range(depth):
                    found[count, chosen[level]] = True
                count += 1
            goal = 0
        else:
            free[chosen[depth]] = True
            goal = chosen[depth] + 1
        while goal < goals and not branches[depth, goal]:
            goal += 1
        chosen[depth] = goal
        entering = goal < goals and _stays_minimal(hits, missed, hit_once, chosen, depth)
        depth += 1 if entering else -1 if goal == goals else 0
    return count


@inlined
def _tightest(edges: Flags, missed: Ints, depth: int, free: Flags) -> int:
    """Of the first few edges not yet hit, the one with the fewest free goals; -1 if all are hit."""
    best, fewest, compared = -1, len(free) + 1, 0
    for word in range(missed.shape[1]):
        bits = missed[depth, word]
        while bits:
            edge, choices = 64 * word + lowest_bit(bits), 0
            for goal in range(len(free)):
                choices += edges[edge, goal] & free[goal]
            if choices < fewest:
                best, fewest = edge, choices
            compared += 1
            if compared == _EDGES_COMPARED or choices <= 1:
                return best
            bits &= bits - 1
    return best


@inlined
def _stays_minimal(hits: Ints, missed: Ints, hit_once: Ints, chosen: Ints, depth: int) -> bool:
    """Adds the goal chosen last, and tells whether each earlier one still is the only hit of some edge."""
    goal = chosen[depth]
    for word in range(hits.shape[1]):
        hit = hits[goal, word]
        hit_once[depth + 1, word] = (hit_once[depth, word] & ~hit) | (missed[depth, word] & hit)
        missed[depth + 1, word] = missed[depth, word] & ~hit
    for level in range(depth):
        critical, earlier = 0, chosen[level]
        for word in range(hits.shape[1]):
            critical |= hit_once[depth + 1, word] & hits[earlier, word]
        if not critical:
            return False
    return True
