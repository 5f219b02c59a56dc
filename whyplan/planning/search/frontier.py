"""The states that a search has reached and its queue, which threads share under one lock.

A thread takes a batch of states, expands them without the lock, and commits their children. Without the lock it may
look a state up, which can only miss a recent state or see a cost that has since been lowered; the commit looks again.
"""

from typing import NamedTuple

import numpy as np
from numba import uint64

from whyplan.planning.search.jit import Indices, Ints, inlined
from whyplan.planning.search.machine import exchange, peek, prefetch
from whyplan.planning.search.store import Store, add, has_room, locate, new_store

BUCKETS = 1024
LOWEST, ENTRIES, FREE_ENTRY, EDGES, BATCHES_OUT = range(5)
# After its words, the row of a child has these columns.
CODE, COST, PARENT, BUCKET, MOVE = range(-5, 0)


class Frontier(NamedTuple):
    states: Store
    """After each state stands twice its cost so far, plus one if it has been taken at that cost."""
    parent: Indices
    buckets: Indices
    entries: Indices
    """A state and the next entry of its bucket. Entry 0 ends a list."""
    edges: Indices
    """Source, destination and move of each transition, if there is room for any."""
    counters: Ints
    lock: Ints


def new_frontier(words: int, states: int, edges: int) -> Frontier:
    return Frontier(
        states=new_store(states, words, 1, min(states, 8000)),
        parent=np.empty(states, np.int32),
        buckets=np.zeros(BUCKETS, np.int32),
        entries=np.empty((states + 1, 2), np.int32),
        edges=np.empty((edges, 3), np.int32),
        counters=np.zeros(5, np.int64),
        lock=np.zeros(16, np.int64),
    )


@inlined
def acquire(frontier: Frontier) -> None:
    while exchange(frontier.lock, 1):
        while peek(frontier.lock):
            pass


@inlined
def release(frontier: Frontier) -> None:
    exchange(frontier.lock, 0)


@inlined
def is_news(states: Store, row: int, cost: int, reopen: bool) -> bool:
    """Whether reaching a state at this cost adds anything. `row` is what `locate` said of it."""
    return row < 0 or (reopen and cost < states.rows[uint64(row), -1] >> 1)


@inlined
def commit(frontier: Frontier, children: Ints, count: int, reopen: bool) -> int:
    """Stores and queues the first `count` children, last first. Returns how many are left for lack of room."""
    states, counters = frontier.states, frontier.counters
    while count:
        queue_full = counters[FREE_ENTRY] == 0 and counters[ENTRIES] + 1 == len(frontier.entries)
        if queue_full or not has_room(states, 1) or 0 < len(frontier.edges) == counters[EDGES]:
            break
        count -= 1
        child = uint64(count)
        row = locate(states, children, count, children[child, CODE])
        if is_news(states, row, children[child, COST], reopen):
            states.rows[uint64(states.size[0] if row < 0 else row), -1] = 2 * children[child, COST]
            if row < 0:
                row = add(states, children, count, children[child, CODE], row)
            frontier.parent[uint64(row)] = children[child, PARENT]
            _push(frontier, row, children[child, BUCKET])
        if len(frontier.edges) and 0 <= children[child, PARENT] != row:
            edge = uint64(counters[EDGES])
            frontier.edges[edge, 0], frontier.edges[edge, 1] = children[child, PARENT], row
            frontier.edges[edge, 2] = children[child, MOVE]
            counters[EDGES] += 1
    return count


@inlined
def take(frontier: Frontier, batch: Ints) -> int:
    """Fills the batch with states of the best bucket and their costs, and returns their number."""
    rows, counters, taken = frontier.states.rows, frontier.counters, 0
    while taken < len(batch):
        entry = frontier.buckets[uint64(counters[LOWEST])]
        if entry == 0:
            if taken or counters[LOWEST] == BUCKETS - 1:
                break
            counters[LOWEST] += 1
            continue
        state, following = frontier.entries[uint64(entry), 0], frontier.entries[uint64(entry), 1]
        prefetch(rows, frontier.entries[uint64(following), 0] * rows.shape[1])
        frontier.buckets[uint64(counters[LOWEST])] = following
        frontier.entries[uint64(entry), 1], counters[FREE_ENTRY] = counters[FREE_ENTRY], entry
        if not rows[uint64(state), -1] & 1:
            batch[taken, 0], batch[taken, 1] = state, rows[uint64(state), -1] >> 1
            rows[uint64(state), -1] |= 1
            taken += 1
    return taken


@inlined
def _push(frontier: Frontier, state: int, bucket: int) -> None:
    counters, entry = frontier.counters, frontier.counters[FREE_ENTRY]
    if entry:
        counters[FREE_ENTRY] = frontier.entries[uint64(entry), 1]
    else:
        counters[ENTRIES] += 1
        entry = counters[ENTRIES]
    frontier.entries[uint64(entry), 0], frontier.entries[uint64(entry), 1] = state, frontier.buckets[uint64(bucket)]
    frontier.buckets[uint64(bucket)] = entry
    counters[LOWEST] = min(counters[LOWEST], bucket)
