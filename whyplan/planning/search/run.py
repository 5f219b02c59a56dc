"""One run of the best-first kernel: its memory, the threads that work on it, and the plans that it has found."""

from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from threading import RLock
from typing import Literal, NamedTuple

import numpy as np

from whyplan.planning.search import best_first
from whyplan.planning.search.best_first import WORK, Hand, Rules
from whyplan.planning.search.compiled import UNBOUNDED, Compiled
from whyplan.planning.search.estimates import Guide, distance_shift
from whyplan.planning.search.frontier import BUCKETS, CODE, EDGES, new_frontier
from whyplan.planning.search.jit import Indices, Ints, kernel
from whyplan.planning.search.lanes import WORDS
from whyplan.planning.search.projection import Projection, applicable
from whyplan.planning.search.relaxation import UNUSED, Relaxation
from whyplan.planning.search.space import Space, apply
from whyplan.planning.search.store import MAX_ROWS, indexed, new_store

BYTES_BESIDE_A_STATE = 31
"""Its cost (8), its parent (4), a queue entry (8), and its share of an index that is at least 3/8 full (11)."""
SLICE = 400_000
"""Steps between two looks at the clock. A step is about one successor state."""
SETUP_WORK = 6000
"""What the Python around a run costs, in steps."""

Outcome = Literal["exhausted", "paused", "full"]


class Order(NamedTuple):
    """The weights in a state's priority of its cost so far, its lower bound, and its sum of distances."""

    cost: float
    bound: float
    total: float
    novelty: bool = False
    relaxation: Relaxation = UNUSED


class Run:
    def __init__(
        self,
        compiled: Compiled,
        projection: Projection,
        order: Order,
        states: int,
        edges: int = 0,
        hands: int = 1,
        batch: int = 32,
    ):
        self.compiled, self.projection, self._rules = compiled, projection, _rules(compiled, order)
        self.frontier = new_frontier(len(projection.mask), max(1, min(states, MAX_ROWS)), edges)
        self.hands = [self._new_hand(batch, order) for _ in range(hands)]
        self._in_use = [RLock() for _ in range(hands)]

    @property
    def edges(self) -> Indices:
        return self.frontier.edges[: self.frontier.counters[EDGES]]

    def work(self, hand: int = 0) -> int:
        return int(self.hands[hand].counters[WORK])

    def advance(self, guide: Guide, work: int, patience: int, hand: int = 0) -> Outcome:
        with self._in_use[hand]:
            if self.hands[hand].live.shape[1] < len(guide.block_start):
                self.hands[hand] = self.hands[hand]._replace(
                    live=np.empty((len(self.hands[hand].batch), 2 * len(guide.block_start)), np.int32)
                )
            space, slots = self.compiled.space, len(self.frontier.states.slots)
            status = best_first.advance(
                space, self.projection, guide, self.frontier, self.hands[hand], self._rules, work, patience
            )
            if status == best_first.NO_ROOM_FOR_FINDS:
                found = self.hands[hand].found
                larger = indexed(
                    np.concatenate([found.rows] * 2), int(found.size[0]), found.key_words, 2 * len(found.rows)
                )
                self.hands[hand] = self.hands[hand]._replace(found=larger)
        if status == best_first.NO_ROOM and not self._grow_index(slots):
            return "full"
        return "exhausted" if status == best_first.EXHAUSTED else "paused"

    def until_found(self, guide: Guide, limit: int) -> Generator[int, None, Outcome]:
        """Searches until it finds a target or has taken `limit` steps, and yields the steps as it goes."""
        outcome: Outcome = "paused"
        while outcome == "paused" and (before := self.work()) < limit and not self.hands[0].found.size[0]:
            outcome = self.advance(guide, min(SLICE, limit - before), 0)
            yield self.work() - before + 1
        return outcome

    def moves_to(self, state: int) -> Indices:
        frontier, path = self.frontier, [state]
        while path[-1]:
            path.append(int(frontier.parent[path[-1]]))
        rows, moves = frontier.states.rows[path[::-1]], np.empty(len(path) - 1, np.int32)
        bits, options = np.empty((2, WORDS), np.int64), np.empty(len(self.projection.action), np.int32)
        _connect(self.compiled.space, self.projection, rows, bits, options, rows[:1].copy(), moves)
        return moves

    @contextmanager
    def _alone(self) -> Iterator[None]:
        with ExitStack() as stack:
            for lock in self._in_use:
                stack.enter_context(lock)
            yield

    def _grow_index(self, full_at: int) -> bool:
        with self._alone():
            rows, size, key_words = (
                self.frontier.states.rows,
                self.frontier.states.size[0],
                self.frontier.states.key_words,
            )
            if len(self.frontier.states.slots) > full_at:
                return True
            if size == len(rows) or size < full_at // 4 * 3:
                return False
            # The old index goes first, so that the two never take memory together.
            self.frontier = self.frontier._replace(states=indexed(rows, 0, key_words, 0))
            expected = min(len(rows), 3 * size if size < 200_000 else size + 1)
            self.frontier = self.frontier._replace(states=indexed(rows, int(size), key_words, int(expected)))
            return True

    def _new_hand(self, batch: int, order: Order) -> Hand:
        words, moves, parts = len(self.projection.mask), len(self.projection.action) + 1, len(self.compiled.parts)
        return Hand(
            found=new_store(256, parts // 64 + 1, 1, 256),
            counters=np.zeros(16, np.int64),  # two hands' counters must not share a cache line
            batch=np.empty((batch, 4), np.int64),
            children=np.empty((batch * moves, words - CODE), np.int64),
            moves=np.empty(moves, np.int32),
            bits=np.empty((3, WORDS), np.int64),
            key=np.empty((16, words + 1), np.int64),
            parts=np.empty((16, parts // 64 + 1), np.int64),
            values=np.empty((batch + 1, parts), np.int64),
            live=np.empty((batch, 2), np.int32),
            seen=np.zeros((BUCKETS // 2 * order.novelty, 16 * words), np.int32),
            relaxation=order.relaxation,
        )


def states_in(compiled: Compiled, memory_bytes: int) -> int:
    return memory_bytes // (8 * compiled.layout.words + BYTES_BESIDE_A_STATE)


def _rules(compiled: Compiled, order: Order) -> Rules:
    """Scales the order so that likely plan costs spread over the queue's buckets."""
    costs = compiled.space.cost
    likely = min(compiled.bound, 300 * int(costs.sum()) // max(1, len(costs)))
    scale = min(1.0, BUCKETS / 3 / max(1, likely))
    unit = scale * 2 ** distance_shift(compiled.bound)
    return Rules(compiled.bound, compiled.bound < UNBOUNDED, order.cost * scale, order.bound * unit, order.total * unit)


@kernel
def _connect(
    space: Space, projection: Projection, path: Ints, bits: Ints, options: Indices, child: Ints, moves: Indices
) -> None:
    """Finds the cheapest move between each two states of the path, since states do not store their moves."""
    for step in range(len(moves)):
        moves[step] = -1
        for index in range(applicable(projection, path, step, bits, options)):
            move, differs = options[index], 0
            apply(space, projection.mask, projection.action[move], path, step, child, 0)
            for word in range(len(projection.mask)):
                differs |= child[0, word] ^ path[step + 1, word]
            if not differs and (moves[step] < 0 or projection.cost[move] < projection.cost[moves[step]]):
                moves[step] = move
