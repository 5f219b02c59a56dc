"""One run of the best-first kernel: its memory, and the plans that it has found."""

from collections.abc import Generator
from typing import Literal

import numpy as np

from whyplan.planning.search import best_first
from whyplan.planning.search.best_first import BUCKETS, EDGES, NO_ROOM, WORK, Frontier, Order, Scratch
from whyplan.planning.search.compiled import UNBOUNDED, Compiled
from whyplan.planning.search.estimates import Guide
from whyplan.planning.search.jit import Indices, Ints, kernel
from whyplan.planning.search.projection import Projection, applicable, trie_scratch
from whyplan.planning.search.space import Space, apply
from whyplan.planning.search.store import MAX_ROWS, indexed, new_store

BYTES_BESIDE_A_STATE = 31
"""Its cost (8), its parent (4), a queue entry (8), and its share of an index that is at least 3/8 full (11)."""
SLICE = 400_000
"""Steps between two looks at the clock. A step is about one successor state."""

Outcome = Literal["exhausted", "paused", "full"]


class Run:
    def __init__(self, compiled: Compiled, projection: Projection, order: Order, states: int, edges: int = 0):
        self.compiled, self.projection, self.order = compiled, projection, order
        words, moves = len(projection.mask), len(projection.action) + 1
        capacity = min(states + moves + 1, MAX_ROWS)
        part_words = len(compiled.parts) // 64 + 1
        self.frontier = Frontier(
            states=new_store(capacity, words, 1, min(capacity, 4096 + moves)),
            parent=np.empty(capacity, np.int32),
            buckets=np.zeros(BUCKETS, np.int32),
            entries=np.empty((capacity, 2), np.int32),
            found=new_store(256, part_words, 1, 256),
            edges=np.empty((edges and edges + moves, 3), np.int32),
            counters=np.zeros(5, np.int64),
        )
        values = np.empty((len(compiled.parts), 3), np.int64)
        self._scratch = Scratch(
            nodes=trie_scratch(projection),
            moves=np.empty(moves, np.int32),
            children=np.empty((moves, words), np.int64),
            codes=np.empty(moves, np.int64),
            key=np.empty((1, words + 1), np.int64),
            parts=np.empty((1, part_words), np.int64),
            values=values,
            child_values=values.copy(),
            live=np.empty(1, np.int32),
        )

    @property
    def work(self) -> int:
        return int(self.frontier.counters[WORK])

    @property
    def edges(self) -> Indices:
        return self.frontier.edges[: self.frontier.counters[EDGES]]

    def advance(self, guide: Guide, work: int, patience: int) -> Outcome:
        if len(self._scratch.live) < len(guide.targets):
            self._scratch = self._scratch._replace(live=np.empty(2 * len(guide.targets), np.int32))
        space, bound = self.compiled.space, self.compiled.bound
        status = best_first.advance(
            space,
            self.projection,
            guide,
            self.frontier,
            self._scratch,
            self.order,
            bound,
            bound < UNBOUNDED,
            work,
            patience,
        )
        if status == NO_ROOM:
            return "paused" if self._make_room() else "full"
        return "exhausted" if status == best_first.EXHAUSTED else "paused"

    def until_found(self, guide: Guide, limit: int) -> Generator[int, None, Outcome]:
        """Searches until it finds a target or has taken `limit` steps, and yields the steps as it goes."""
        outcome: Outcome = "paused"
        while outcome == "paused" and self.work < limit and not self.frontier.found.size[0]:
            before = self.work
            outcome = self.advance(guide, min(SLICE, limit - before), 0)
            yield self.work - before
        return outcome

    def moves_to(self, state: int) -> Indices:
        path = [state]
        while path[-1]:
            path.append(int(self.frontier.parent[path[-1]]))
        moves = np.empty(len(path) - 1, np.int32)
        _connect(self.compiled.space, self.projection, self.frontier.states.rows[path[::-1]], self._scratch, moves)
        return moves

    def _make_room(self) -> bool:
        states, found = self.frontier.states, self.frontier.found
        rows, size, key_words, slots = states.rows, int(states.size[0]), states.key_words, len(states.slots)
        if found.size[0] == len(found.rows):
            found = indexed(np.concatenate([found.rows] * 2), len(found.rows), found.key_words, 2 * len(found.rows))
            self.frontier = self.frontier._replace(found=found)
            return True
        needed = size + len(self.projection.action) + 1
        if needed > len(rows) or needed <= slots // 4 * 3:
            return False
        del states  # the old index goes first, so that the two never take memory together
        self.frontier = self.frontier._replace(states=found)
        self.frontier = self.frontier._replace(states=indexed(rows, size, key_words, needed))
        return True


def states_in(compiled: Compiled, memory_bytes: int) -> int:
    return memory_bytes // (8 * compiled.layout.words + BYTES_BESIDE_A_STATE)


@kernel
def _connect(space: Space, projection: Projection, path: Ints, scratch: Scratch, moves: Indices) -> None:
    """Finds the cheapest move between each two states of the path, since states do not store their moves."""
    for step in range(len(moves)):
        moves[step] = -1
        for index in range(applicable(projection.trie, path, step, scratch.nodes, scratch.moves)):
            move, differs = scratch.moves[index], 0
            apply(space, projection.mask, projection.action[move], path, step, scratch.children, 0)
            for word in range(len(projection.mask)):
                differs |= scratch.children[0, word] ^ path[step + 1, word]
            if not differs and (moves[step] < 0 or projection.cost[move] < projection.cost[moves[step]]):
                moves[step] = move
