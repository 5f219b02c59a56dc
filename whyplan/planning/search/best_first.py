"""The one search: best-first over a projection, towards any of several targets, within a cost bound.

A state is expanded again whenever it is reached more cheaply, so the order never affects what is proven: when the
queue runs empty, every reachable state that satisfies a target has been recorded.
"""

from typing import NamedTuple

import numpy as np
from numba import uint64

from whyplan.planning.search.estimates import Guide, estimate, look_up
from whyplan.planning.search.jit import Indices, Ints, inlined, kernel, prefetch
from whyplan.planning.search.projection import Projection, applicable
from whyplan.planning.search.space import Space, achieved, apply, covers, start
from whyplan.planning.search.store import Store, add, has_room, hashed, locate

EXHAUSTED, PAUSED, NO_ROOM = range(3)
LOWEST, ENTRIES, FREE_ENTRY, EDGES, WORK = range(5)
BUCKETS = 1024


class Frontier(NamedTuple):
    states: Store
    """After each state stands twice its cost so far, plus one if it has been expanded at that cost."""
    parent: Indices
    buckets: Indices
    entries: Indices
    """A state and the next entry of its bucket. Entry 0 ends a list."""
    found: Store
    """Each distinct set of parts that satisfied a target, and a state that has it."""
    edges: Indices
    """Source, destination and move of each transition, if it has room for any."""
    counters: Ints


class Scratch(NamedTuple):
    nodes: Indices
    moves: Indices
    children: Ints
    codes: Ints
    key: Ints
    parts: Ints
    values: Ints
    child_values: Ints
    live: Indices


class Order(NamedTuple):
    """The weights in a state's priority of its cost so far, its lower bound, and its sum of distances."""

    cost: float
    bound: float
    total: float


@kernel
def advance(
    space: Space,
    projection: Projection,
    guide: Guide,
    frontier: Frontier,
    scratch: Scratch,
    order: Order,
    bound: int,
    reopen: bool,
    work: int,
    patience: int,
) -> int:
    """Searches for about `work` more steps, or for `patience` steps after it has recorded something."""
    states, counters, children = frontier.states, frontier.counters, scratch.children
    words, tables = len(projection.mask), len(guide.masks)
    if states.size[0] == 0:
        start(space, projection.mask, children, 0)
        code = hashed(children, 0, words)
        add(states, children, 0, code, locate(states, children, 0, code))
        states.rows[0, words], frontier.parent[0] = 0, -1
        _push(frontier, 0, 0)
    stop = counters[WORK] + work
    while counters[WORK] < stop:
        if not _has_room(frontier, len(projection.action) + 1):
            return NO_ROOM
        state = _pop(frontier)
        if state < 0:
            return EXHAUSTED
        if states.rows[state, words] & 1:
            continue
        cost = states.rows[state, words] >> 1
        for table in range(tables):
            look_up(guide, table, states.rows, state, scratch.key, scratch.values)
        live, bucket, near = 0, BUCKETS, False
        for target in range(len(guide.targets)):
            needs, total = estimate(guide, target, scratch.values)
            if cost + needs <= bound:
                scratch.live[live] = target
                live += 1
                bucket = min(bucket, _bucket(order, cost, needs, total))
                near |= needs == 0
        counters[WORK] += 1 + (tables + len(guide.tables) // 4) // 4
        if not live:
            continue
        if bucket > counters[LOWEST]:  # the targets have changed since it was queued
            _push(frontier, state, bucket)
            continue
        states.rows[state, words] |= 1
        if near and _record(space, guide, frontier, scratch, state, live):
            stop = min(stop, counters[WORK] + patience)

        count = 0
        for index in range(applicable(projection.trie, states.rows, state, scratch.nodes, scratch.moves)):
            move = uint64(scratch.moves[uint64(index)])
            if cost + projection.cost[move] <= bound:
                apply(space, projection.mask, projection.action[move], states.rows, state, children, count)
                code = hashed(children, count, words)
                prefetch(states.slots, code & (len(states.slots) - 1))
                scratch.moves[uint64(count)], scratch.codes[uint64(count)] = move, code
                count += 1
        counters[WORK] += count
        for index in range(count):
            move, code = uint64(scratch.moves[uint64(index)]), scratch.codes[uint64(index)]
            reached = cost + projection.cost[move]
            child = locate(states, children, index, code)
            if child < 0 or (reopen and reached < states.rows[uint64(child), uint64(words)] >> 1):
                _look_up_changes(guide, states.rows, state, scratch, index)
                best = BUCKETS
                for position in range(live):
                    needs, total = estimate(guide, scratch.live[position], scratch.child_values)
                    if reached + needs <= bound:
                        best = min(best, _bucket(order, reached, needs, total))
                        if best <= bucket:
                            break
                if best == BUCKETS:
                    continue
                if child < 0:
                    child = add(states, children, index, code, child)
                states.rows[child, words], frontier.parent[child] = 2 * reached, state
                _push(frontier, child, best)
            if len(frontier.edges) and child != state:
                edge = counters[EDGES]
                frontier.edges[edge, 0], frontier.edges[edge, 1], frontier.edges[edge, 2] = state, child, move
                counters[EDGES] += 1
    return PAUSED


@inlined
def _has_room(frontier: Frontier, more: int) -> bool:
    return (
        has_room(frontier.states, more)
        and has_room(frontier.found, 1)
        and frontier.counters[ENTRIES] + more < len(frontier.entries)
        and (len(frontier.edges) == 0 or frontier.counters[EDGES] + more <= len(frontier.edges))
    )


@inlined
def _look_up_changes(guide: Guide, states: Ints, state: int, scratch: Scratch, child: int) -> None:
    for table in range(len(guide.masks)):
        word = 0
        while word < guide.masks.shape[1]:
            at = uint64(word)
            if (states[uint64(state), at] ^ scratch.children[uint64(child), at]) & guide.masks[table, at]:
                look_up(guide, table, scratch.children, child, scratch.key, scratch.child_values)
                break
            word += 1
        else:
            for kind in range(3):
                scratch.child_values[table, kind] = scratch.values[table, kind]


@inlined
def _record(space: Space, guide: Guide, frontier: Frontier, scratch: Scratch, state: int, live: int) -> bool:
    achieved(space, frontier.states.rows, state, scratch.parts)
    for position in range(live):
        if covers(scratch.parts, guide.targets, scratch.live[position]):
            code = hashed(scratch.parts, 0, frontier.found.key_words)
            place = locate(frontier.found, scratch.parts, 0, code)
            if place < 0:
                frontier.found.rows[add(frontier.found, scratch.parts, 0, code, place), -1] = state
            return place < 0
    return False


@inlined
def _bucket(order: Order, cost: int, needs: int, total: int) -> int:
    return np.int64(min(order.cost * cost + order.bound * needs + order.total * total, BUCKETS - 1))


@inlined
def _push(frontier: Frontier, state: int, bucket: int) -> None:
    counters, entry = frontier.counters, frontier.counters[FREE_ENTRY]
    if entry:
        counters[FREE_ENTRY] = frontier.entries[entry, 1]
    else:
        counters[ENTRIES] += 1
        entry = counters[ENTRIES]
    frontier.entries[entry, 0], frontier.entries[entry, 1] = state, frontier.buckets[bucket]
    frontier.buckets[bucket] = entry
    counters[LOWEST] = min(counters[LOWEST], bucket)


@inlined
def _pop(frontier: Frontier) -> int:
    counters = frontier.counters
    while frontier.buckets[counters[LOWEST]] == 0:
        if counters[LOWEST] == BUCKETS - 1:
            return -1
        counters[LOWEST] += 1
    entry = frontier.buckets[counters[LOWEST]]
    frontier.buckets[counters[LOWEST]] = frontier.entries[entry, 1]
    frontier.entries[entry, 1], counters[FREE_ENTRY] = counters[FREE_ENTRY], entry
    return frontier.entries[entry, 0]
