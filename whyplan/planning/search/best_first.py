"""The one search: best-first over a projection, towards any of several targets, within a cost bound.

A state is expanded again whenever it is reached more cheaply, so the order never affects what is proven: when the
queue runs empty, every reachable state that satisfies a target has been recorded.
"""

from typing import NamedTuple

from numba import uint64

from whyplan.planning.search import frontier as shared
from whyplan.planning.search.estimates import FULL, UNREACHABLE, Guide, estimate, look_up
from whyplan.planning.search.frontier import BATCHES_OUT, BUCKET, BUCKETS, CODE, COST, MOVE, PARENT, Frontier
from whyplan.planning.search.jit import Indices, Ints, inlined, kernel
from whyplan.planning.search.lanes import LANES
from whyplan.planning.search.machine import prefetch
from whyplan.planning.search.projection import Projection, applicable
from whyplan.planning.search.relaxation import Relaxation, relaxed_plan
from whyplan.planning.search.space import Space, achieved, apply, covers, start
from whyplan.planning.search.store import Store, add, has_room, hashed, locate, prefetch_row

EXHAUSTED, PAUSED, NO_ROOM, NO_ROOM_FOR_FINDS = range(4)
WORK, PENDING, HOLDS_BATCH = range(3)
_STATE, _COST, _LIVE, _BUCKET = range(4)


class Rules(NamedTuple):
    bound: int
    reopen: bool
    # The weights in a state's priority of its cost so far, its lower bound, and its sum of distances.
    cost_weight: float
    bound_weight: float
    total_weight: float


class Hand(NamedTuple):
    """What one thread has to itself."""

    found: Store
    """Each distinct set of parts that satisfied a target, and a state that has it."""
    counters: Ints
    batch: Ints
    children: Ints
    moves: Indices
    bits: Ints
    key: Ints
    parts: Ints
    values: Ints
    """The distances of each state of the batch, and then those of the child in hand."""
    live: Indices
    seen: Indices
    """For each bucket and each four bits of a state, the values met so far. Empty unless novelty counts."""
    relaxation: Relaxation
    """If it is in use, the batch is one state, whose relaxed plan ranks its children."""


@kernel
def advance(
    space: Space,
    projection: Projection,
    guide: Guide,
    frontier: Frontier,
    hand: Hand,
    rules: Rules,
    work: int,
    patience: int,
) -> int:
    """Searches for about `work` more steps, or for `patience` steps after it has recorded something."""
    mine, stop = hand.counters, hand.counters[WORK] + work
    while True:
        shared.acquire(frontier)
        if frontier.states.size[0] == 0:
            start(space, projection.mask, hand.children, 0)
            hand.children[0, CODE], mine[PENDING] = hashed(hand.children, 0, len(projection.mask)), 1
            hand.children[0, COST], hand.children[0, PARENT], hand.children[0, BUCKET] = 0, -1, 0
        mine[PENDING] = shared.commit(frontier, hand.children, mine[PENDING], rules.reopen)
        status, taken = PAUSED, 0
        if mine[PENDING]:
            status = NO_ROOM
        elif not has_room(hand.found, len(hand.batch)):
            status = NO_ROOM_FOR_FINDS
        else:
            taken = shared.take(frontier, hand.batch) if mine[WORK] < stop else 0
            frontier.counters[BATCHES_OUT] += (taken > 0) - mine[HOLDS_BATCH]
            mine[HOLDS_BATCH] = taken > 0
            if mine[WORK] < stop and frontier.counters[BATCHES_OUT] == 0:
                status = EXHAUSTED
        shared.release(frontier)
        if not taken:
            return status
        # Each pass over the batch starts loading the memory that the next one needs.
        finds, children = hand.found.size[0], 0
        for position in range(taken):
            _assess(space, guide, frontier.states.rows, hand, rules, position)
            if hand.batch[position, _LIVE]:
                children = _expand(space, projection, frontier.states, hand, rules, position, children)
        for child in range(children):
            prefetch_row(frontier.states, hand.children[uint64(child), CODE])
        mine[PENDING] = _select(guide, frontier, hand, rules, children)
        mine[WORK] += children * (1 + len(guide.tables) // 32) + taken * (
            1 + (8 * len(guide.tables) + len(guide.block_tables) + len(projection.nibbles)) // 64
        )
        if hand.found.size[0] > finds:
            stop = min(stop, mine[WORK] + patience)


@inlined
def _assess(space: Space, guide: Guide, states: Ints, hand: Hand, rules: Rules, position: int) -> None:
    """Finds the blocks of targets that a state of the batch may still reach, and records it if it satisfies one."""
    at, blocks = uint64(position), hand.live
    state, cost = hand.batch[at, _STATE], hand.batch[at, _COST]
    total, live, nearest = 0, 0, UNREACHABLE
    for table in range(len(guide.tables)):
        hand.values[at, table] = look_up(guide, table, states, state, hand.key)
        total += hand.values[at, table] >> FULL
    for block in range(len(guide.block_start) - 1):
        needs = estimate(guide, block, hand.values, position)
        blocks[at, uint64(live)] = block
        if needs < nearest:  # the nearest block goes first, as it most often ends a child's check
            nearest, blocks[at, uint64(live)], blocks[at, 0] = needs, blocks[at, 0], block
        live += needs <= _slack(guide, rules, cost)
    hand.batch[at, _LIVE], hand.batch[at, _BUCKET] = live, _bucket(rules, cost, nearest, total)
    if live and len(hand.relaxation.chosen):
        hand.batch[at, _BUCKET] = relaxed_plan(hand.relaxation, states, state)
        hand.counters[WORK] += len(hand.relaxation.readers.rows) // 16
    if nearest == 0:
        _record(space, guide, states, hand, position)


@inlined
def _expand(
    space: Space, projection: Projection, states: Store, hand: Hand, rules: Rules, position: int, end: int
) -> int:
    """Appends the state's children after row `end`, and returns the new end."""
    state, children = hand.batch[position, _STATE], hand.children
    for index in range(applicable(projection, states.rows, state, hand.bits, hand.moves)):
        move, at = uint64(hand.moves[uint64(index)]), uint64(end)
        cost = hand.batch[position, _COST] + projection.cost[move]
        if cost <= rules.bound:
            apply(space, projection.mask, projection.action[move], states.rows, state, children, end)
            code = hashed(children, end, len(projection.mask))
            prefetch(states.slots, code & (len(states.slots) - 1))
            children[at, CODE], children[at, COST], children[at, PARENT], children[at, MOVE] = (
                code,
                cost,
                position,
                move,
            )
            end += 1
    return end


@inlined
def _select(guide: Guide, frontier: Frontier, hand: Hand, rules: Rules, count: int) -> int:
    """Moves the children that are news and may reach a target to the front, and returns their number."""
    states, children, kept = frontier.states, hand.children, 0
    for child in range(count):
        cost, position = children[child, COST], uint64(children[child, PARENT])
        row = -1 if len(frontier.edges) else locate(states, children, child, children[child, CODE])
        if not shared.is_news(states, row, cost, rules.reopen):
            continue
        total = _look_up_changes(guide, states.rows, hand, child)
        bucket, slack = BUCKETS, _slack(guide, rules, cost)
        for index in range(hand.batch[position, _LIVE]):
            needs = estimate(guide, hand.live[position, index], hand.values, len(hand.batch))
            if needs <= slack:
                bucket = min(bucket, _bucket(rules, cost, needs, total))
                if bucket <= hand.batch[position, _BUCKET]:
                    break
        if bucket < BUCKETS:
            if len(hand.relaxation.chosen):
                bucket = _tiered(hand.batch[position, _BUCKET], hand.relaxation.chosen[children[child, MOVE]])
            elif len(hand.seen):
                bucket = _tiered(bucket, _is_novel(hand.seen, min(bucket, len(hand.seen) - 1), children, child))
            children[child, PARENT], children[child, BUCKET] = hand.batch[position, _STATE], bucket
            for column in range(children.shape[1]):
                children[uint64(kept), column] = children[child, column]
            kept += 1
    return kept


@inlined
def _tiered(bucket: int, preferred: bool) -> int:
    return min(bucket, BUCKETS // 2 - 1) + (0 if preferred else BUCKETS // 2)


@inlined
def _is_novel(seen: Indices, bucket: int, states: Ints, at: int) -> bool:
    """Whether the state shows something that none as promising has shown. Trying those first crosses plateaus."""
    news = 0
    for nibble in range(seen.shape[1]):
        value = 1 << ((states[at, nibble >> 4] >> 4 * (nibble & 15)) & 15)
        news |= value & ~seen[bucket, nibble]
        seen[bucket, nibble] |= value
    return news != 0


@inlined
def _slack(guide: Guide, rules: Rules, cost: int) -> int:
    return min((rules.bound - cost) >> guide.shift, UNREACHABLE - 1)


@inlined
def _bucket(rules: Rules, cost: int, needs: int, total: int) -> int:
    return int(min(rules.cost_weight * cost + rules.bound_weight * needs + rules.total_weight * total, BUCKETS - 1))


@inlined
def _look_up_changes(guide: Guide, states: Ints, hand: Hand, child: int) -> int:
    """Fills in the child's distances, and returns their sum, which guides well but may overestimate."""
    position, total = uint64(hand.children[child, PARENT]), 0
    state = uint64(hand.batch[position, _STATE])
    for table in range(len(guide.tables)):
        value, word = hand.values[position, table], uint64(0)
        while word < guide.tables.shape[1] - 1:
            if (states[state, word] ^ hand.children[child, word]) & guide.tables[table, word]:
                value = look_up(guide, table, hand.children, child, hand.key)
                break
            word += uint64(1)
        hand.values[len(hand.batch), table] = value
        total += value >> FULL
    return total


@inlined
def _record(space: Space, guide: Guide, states: Ints, hand: Hand, position: int) -> None:
    state = hand.batch[position, _STATE]
    achieved(space, states, state, hand.parts)
    code = hashed(hand.parts, 0, hand.found.key_words)
    place = locate(hand.found, hand.parts, 0, code)
    for index in range(hand.batch[position, _LIVE] if place < 0 else 0):
        for lane in range(LANES):
            if covers(hand.parts, guide.targets, hand.live[position, index] * LANES + lane):
                hand.found.rows[add(hand.found, hand.parts, 0, code, place), -1] = state
                return
