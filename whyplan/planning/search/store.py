"""A hash set of rows of 64-bit words, numbered in the order in which they were added."""

from typing import NamedTuple

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from whyplan.planning.search.jit import Ints, inlined, kernel
from whyplan.planning.search.machine import prefetch, publish

MAX_ROWS = 1 << 30
_MIX = 0x2545F4914F6CDD1D


class Store(NamedTuple):
    rows: Ints
    """Each row is a key and then the caller's data. Memory is only touched once a row is used."""
    slots: NDArray[np.uint32]
    """Open addressing. A slot holds a row number plus one, and spare bits of the hash above it."""
    size: Ints
    key_words: int

    @property
    def used(self) -> Ints:
        return self.rows[: self.size[0]]


def new_store(capacity: int, key_words: int, data_words: int, expected: int) -> Store:
    rows = np.empty((capacity, key_words + data_words), np.int64)
    return Store(rows, _slots(expected), np.zeros(1, np.int64), key_words)


def indexed(rows: Ints, size: int, key_words: int, expected: int) -> Store:
    """A store of the first `size` rows, with room in its index for `expected` rows."""
    store = Store(rows, _slots(expected), np.array([size]), key_words)
    _index(store)
    return store


def _slots(rows: int) -> NDArray[np.uint32]:
    return np.zeros(1 << (rows * 4 // 3 + 1).bit_length(), np.uint32)


@inlined
def has_room(store: Store, more: int) -> bool:
    return store.size[0] + more <= min(len(store.rows), len(store.slots) // 4 * 3)


@inlined
def hashed(keys: Ints, at: int, words: int) -> int:
    code = 0
    for word in range(words):
        code = (code ^ keys[uint64(at), uint64(word)]) * _MIX
        code ^= (code >> 32) & 0xFFFFFFFF
    code *= _MIX
    return code ^ ((code >> 32) & 0xFFFFFFFF)


@inlined
def locate(store: Store, keys: Ints, at: int, code: int) -> int:
    """The row that holds `keys[at]`, or else the complement of the slot where it belongs."""
    mask = len(store.slots) - 1
    tag, slot = (code >> 32) & 0xFFFFFFFF & ~mask, code & mask
    while True:
        entry = np.int64(store.slots[uint64(slot)])
        if entry == 0:
            return ~slot
        if entry & ~mask == tag:
            row, word = (entry & mask) - 1, 0
            while store.rows[uint64(row), uint64(word)] == keys[uint64(at), uint64(word)]:
                word += 1
                if word == store.key_words:
                    return int(row)
        slot = (slot + 1) & mask


@inlined
def prefetch_row(store: Store, code: int) -> None:
    """Starts loading the row that `locate` will most likely compare."""
    mask = len(store.slots) - 1
    entry = np.int64(store.slots[uint64(code & mask)])
    likely = (entry ^ (code >> 32)) & 0xFFFFFFFF & ~mask == 0
    prefetch(store.rows, ((entry & mask) - 1) * store.rows.shape[1] * likely)


@inlined
def add(store: Store, keys: Ints, at: int, code: int, place: int) -> int:
    """Adds a key at the place that `locate` gave, and returns its row."""
    row = store.size[0]
    store.size[0] += 1
    for word in range(store.key_words):
        store.rows[uint64(row), uint64(word)] = keys[uint64(at), uint64(word)]
    publish()
    _link(store, ~place, code, row)
    return row


@inlined
def _link(store: Store, slot: int, code: int, row: int) -> None:
    store.slots[uint64(slot)] = ((code >> 32) & 0xFFFFFFFF & -len(store.slots)) | (row + 1)


@kernel
def _index(store: Store) -> None:
    mask, size = len(store.slots) - 1, store.size[0]
    for row in range(size):
        prefetch(store.slots, hashed(store.rows, min(row + 16, size - 1), store.key_words) & mask)
        code = hashed(store.rows, row, store.key_words)
        slot = code & mask
        while store.slots[slot] != 0:
            slot = (slot + 1) & mask
        _link(store, slot, code, row)
