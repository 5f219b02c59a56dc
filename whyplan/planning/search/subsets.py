"""Subset tests against a large family, which is walked like a trie: sorted, and skipping each prefix that fails."""

import numpy as np

from whyplan.planning.search.jit import Flags, Ints, kernel
from whyplan.planning.search.machine import lowest_bit
from whyplan.planning.search.packing import bit_rows


def contain_any(sets: Flags, among: Flags) -> Flags:
    among = among[np.lexsort(np.packbits(among, axis=1).T[::-1])]
    # The length of the prefix that each set shares with the one before it.
    differs = among[1:] != among[:-1]
    shared = np.concatenate([[-1], np.where(differs.any(axis=1), differs.argmax(axis=1), among.shape[1]), [-1]])
    found = np.zeros(len(sets), bool)
    _walk(bit_rows(sets), bit_rows(among), shared, np.empty_like(shared), found)
    return found


@kernel
def _walk(sets: Ints, among: Ints, shared: Ints, next_shorter: Ints, found: Flags) -> None:
    for row in range(len(among) - 1, 0, -1):
        following = row + 1
        while shared[following] >= shared[row]:
            following = next_shorter[following]
        next_shorter[row] = following
    for query in range(len(sets)):
        row = 0
        while row < len(among) and not found[query]:
            word = 0
            while word < sets.shape[1] and not among[row, word] & ~sets[query, word]:
                word += 1
            found[query] = word == sets.shape[1]
            if not found[query]:
                # The later sets with the same prefix have this goal too.
                goal = 64 * word + lowest_bit(among[row, word] & ~sets[query, word])
                row += 1
                while shared[row] >= goal:
                    row = next_shorter[row]
