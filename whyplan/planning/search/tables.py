"""Distance tables, one for each part, and the worker that keeps making them more exact.

A part's pattern starts as its own variable. The worker solves the projection, tries the plan out, and adds the
variables that the plan trips over, for as long as the projection stays under a size limit that it then raises.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

import numpy as np

from whyplan.planning.search.compiled import UNBOUNDED, Compiled, Pattern
from whyplan.planning.search.estimates import FULL, OWN, SHARED, UNREACHABLE, Guide, distance_shift
from whyplan.planning.search.flat import ACTION, VARIABLE
from whyplan.planning.search.jit import Flags, Indices, Ints, kernel
from whyplan.planning.search.lanes import LANES
from whyplan.planning.search.packing import bit_rows
from whyplan.planning.search.plans import try_out
from whyplan.planning.search.projection import project
from whyplan.planning.search.run import SETUP_WORK, Order, Run
from whyplan.planning.search.store import indexed

_FIRST_LIMIT, _GROWTH, _EDGES_A_STATE = 500, 8, 24
_FAR = 2 * UNBOUNDED


@dataclass(frozen=True, eq=False)
class Graph:
    """A projection, explored in full up to the budget."""

    pattern: Pattern
    states: Ints
    edges: Indices
    move_of: Indices
    accepting: Flags
    flaws: list[int]


class Tables:
    def __init__(self, compiled: Compiled, graphs: list[Graph | None]):
        self._compiled = compiled
        self.patterns = [
            graph.pattern if graph else frozenset([part.variable])
            for graph, part in zip(graphs, compiled.parts, strict=True)
        ]
        words, owner = compiled.layout.words, _owners(compiled, self.patterns)
        masks = [(*compiled.layout.mask(pattern), number) for number, pattern in enumerate(self.patterns)]
        self._tables = np.array(masks, np.int64).reshape(-1, words + 1)
        self._shift = distance_shift(compiled.bound)
        # With no budget, even a sum of distances must not look unreachable.
        largest = UNREACHABLE if compiled.bound < UNBOUNDED else (UNREACHABLE - 1) // (len(graphs) + 1)
        rows = [np.zeros((0, words + 2), np.int64)]
        for number, graph in enumerate(graphs):
            states, distances = _distances(compiled, graph, number, owner) if graph else _alive_values(compiled, number)
            own, rest, full = np.minimum(distances >> self._shift, largest).T
            packed = own << OWN | (rest - own) << SHARED | full << FULL
            rows.append(np.column_stack([states, np.full(len(states), number), packed]))
        joined = np.concatenate(rows)
        self._distances = indexed(joined, len(joined), words + 1, 2 * len(joined))

    def guide(self, targets: Flags, within: Pattern | None = None) -> Guide:
        """For a search whose states hold at least the variables `within`; by default, all."""
        usable = targets.any(axis=0)
        if within is not None:
            usable &= np.array([pattern <= within for pattern in self.patterns], bool)
        blocks = -(-len(targets) // LANES)
        targets = targets[np.minimum(np.arange(blocks * LANES), len(targets) - 1)]
        members = targets[:, usable].reshape(blocks, LANES, usable.sum()).transpose(0, 2, 1)
        block, table = np.nonzero(members.any(axis=2))
        starts = np.searchsorted(block, np.arange(blocks + 1))
        lanes = np.ascontiguousarray(members[block, table] * np.uint16(UNREACHABLE))
        return Guide(self._tables[usable], self._distances, self._shift, bit_rows(targets), starts, table.copy(), lanes)


class Refiner:
    def __init__(self, compiled: Compiled, memory_bytes: int):
        self._compiled = compiled
        self._graphs: list[Graph | None] = [None] * len(compiled.parts)
        self.tables = Tables(compiled, self._graphs)
        self._unguided = self.tables.guide(np.zeros((1, len(compiled.parts)), bool))
        bytes_a_state = 12 * _EDGES_A_STATE + 16 * compiled.layout.words + 128
        self._most_states = min(300_000, memory_bytes // bytes_a_state // (len(compiled.parts) + 1))
        self.limit = 0

    def improve(self) -> Generator[int, None, bool]:
        """Raises the size limit once. Returns whether raising it again could help."""
        self.limit = min(self.limit * _GROWTH or _FIRST_LIMIT, self._most_states)
        before = list(self._graphs)
        for part in range(len(self._graphs)):
            yield from self._refine(part)
        if self._graphs != before:
            self.tables = Tables(self._compiled, self._graphs)
            yield sum(len(graph.edges) for graph in self._graphs if graph) // 2
        return self.limit < self._most_states and any(graph is None or graph.flaws for graph in self._graphs)

    def work(self) -> Iterator[int]:
        while (yield from self.improve()):
            pass

    def _refine(self, part: int) -> Iterator[int]:
        graph = self._graphs[part] or (yield from self._explore(part, [self._compiled.parts[part].variable]))
        too_large: set[int] = set()
        while graph and (flaws := [variable for variable in graph.flaws if variable not in too_large]):
            larger = None
            if len(flaws) > 1 and not too_large:
                larger = yield from self._explore(part, [*graph.pattern, *flaws])
            larger = larger or (yield from self._explore(part, [*graph.pattern, flaws[0]]))
            if larger:
                graph = larger
            else:
                too_large.add(flaws[0])
                if len(too_large) > 2:
                    break
        self._graphs[part] = graph

    def _explore(self, number: int, variables: list[int]) -> Generator[int, None, Graph | None]:
        compiled, part = self._compiled, self._compiled.parts[number]
        pattern = compiled.closed(variables)
        projection = project(compiled.space, compiled.layout.mask(pattern), np.ones(len(compiled.actions), bool))
        order = Order(1, 0, 0)
        run = Run(compiled, projection, order, self.limit, self.limit * _EDGES_A_STATE + 1)
        while (outcome := run.advance(self._unguided, _FAR, _FAR)) == "paused":
            pass
        yield run.work() // 2 + SETUP_WORK + len(compiled.actions) // 4
        if outcome == "full":
            return None
        rows = run.frontier.states.used
        word, shift, mask = compiled.layout.fields[part.variable]
        accepting = part.accepting[(rows[:, word] >> shift) & mask]
        flaws = []
        if accepting.any():
            nearest = int(np.where(accepting, rows[:, -1], 4 * _FAR).argmin())
            flaws = try_out(compiled, projection, run.moves_to(nearest)).flaws
        return Graph(pattern, rows[:, :-1].copy(), run.edges.copy(), projection.move_of, accepting, flaws)


def _owners(compiled: Compiled, patterns: list[Pattern]) -> Ints:
    """An action belongs to a part if it changes a variable that few other parts care about. Any choice is sound."""
    users = np.zeros((len(patterns) + 1, len(compiled.sizes)), bool)
    for row, pattern in zip(users, patterns, strict=False):
        row[list(pattern)] = True
    sharing = users.sum(axis=0)
    private = np.where(sharing == 1, users.argmax(axis=0), -1)
    decisive = np.full(len(compiled.sizes), -1)
    for number, part in enumerate(compiled.parts):
        if sharing[part.variable] <= max(1, len(patterns) // 2):
            decisive[part.variable] = number
    owner = np.full(len(compiled.actions), -1)
    for claims in (private, decisive):
        claimed = compiled.effects[claims[compiled.effects[:, VARIABLE]] >= 0]
        owner[claimed[:, ACTION]] = claims[claimed[:, VARIABLE]]
    return owner


def _alive_values(compiled: Compiled, number: int) -> tuple[Ints, Ints]:
    """Without a projection, all that is known is which values have not yet doomed the part."""
    part = compiled.parts[number]
    values = np.flatnonzero(part.alive)
    facts = np.column_stack([np.arange(len(values)), np.full(len(values), part.variable), values])
    return compiled.layout.packed(facts, len(values))[:, 1], np.zeros((len(values), 3), np.int64)


def _distances(compiled: Compiled, graph: Graph, number: int, owner: Ints) -> tuple[Ints, Ints]:
    counted = np.column_stack([owner == number, (owner == number) | (owner < 0), np.ones(len(owner), bool)])
    costs = np.full((graph.move_of.max(initial=0) + 1, 3), _FAR)
    distances = np.repeat(np.where(graph.accepting, 0, _FAR)[:, None], 3, axis=1)
    _relax(graph.edges, graph.move_of, counted * compiled.space.cost[:, None], costs, distances)
    useful = distances[:, -1] <= compiled.bound
    return graph.states[useful], distances[useful]


@kernel
def _relax(edges: Indices, move_of: Indices, action_costs: Ints, costs: Ints, distances: Ints) -> None:
    """Bellman-Ford. Edges come in the order of discovery, so passes in both directions converge quickly."""
    for action in range(len(move_of)):
        if move_of[action] >= 0:
            for kind in range(3):
                costs[move_of[action], kind] = min(costs[move_of[action], kind], action_costs[action, kind])
    changed, backwards = True, True
    while changed:
        changed = False
        for position in range(len(edges)):
            edge = len(edges) - 1 - position if backwards else position
            source, destination, move = np.uint32(edges[edge, 0]), np.uint32(edges[edge, 1]), np.uint32(edges[edge, 2])
            for kind in range(3):
                through = distances[destination, kind] + costs[move, kind]
                changed |= through < distances[source, kind]
                distances[source, kind] = min(through, distances[source, kind])
        backwards = not backwards
