"""The FF heuristic of Hoffmann and Nebel: the length of a plan in which nothing is ever undone.

It sees the whole task where the distance tables see a few variables, so it finds plans on large tasks. It only orders
the search and prunes nothing, so it may ignore effect conditions, derived variables and automata.
"""

from typing import NamedTuple

import numpy as np

from whyplan.planning.search.compiled import Compiled
from whyplan.planning.search.flat import ACTION, VALUE, VARIABLE, Groups, grouped
from whyplan.planning.search.jit import Flags, Ints, inlined
from whyplan.planning.search.projection import Projection
from whyplan.planning.search.space import OFFSET, read

_UNREACHED, _GIVEN = -2, -1


class Relaxation(NamedTuple):
    """Rows are of a move (or a goal) and a fact."""

    variables: Ints
    """Each variable's field and first fact."""
    readers: Groups
    preconditions: Groups
    effects: Groups
    goals: Groups
    # Scratch space.
    unmet: Ints
    supporter: Ints
    level: Ints
    queue: Ints
    chosen: Flags


def relaxed(compiled: Compiled, projection: Projection) -> Relaxation:
    first_fact, moves = np.append(0, np.cumsum(compiled.sizes)), len(projection.action)
    plain = np.isin(np.arange(len(compiled.sizes)), compiled.effects[:, VARIABLE])
    plain[compiled.task_variables :] = False

    def of_moves(rows: Ints) -> Ints:
        rows = rows[np.isin(rows[:, ACTION], projection.action) & plain[rows[:, VARIABLE]]]
        return np.column_stack([projection.move_of[rows[:, ACTION]], first_fact[rows[:, VARIABLE]] + rows[:, VALUE]])

    preconditions, effects = of_moves(compiled.preconditions), of_moves(compiled.effects)
    accepted = [
        (number, first_fact[part.variable] + value)
        for number, part in enumerate(compiled.parts)
        for value in np.flatnonzero(part.accepting & plain[part.variable])
    ]
    goals = np.array(accepted, np.int64).reshape(-1, 2)
    return Relaxation(
        np.column_stack([compiled.layout.fields, first_fact[:-1]])[plain],
        grouped(preconditions, preconditions[:, 1], first_fact[-1]),
        grouped(preconditions, preconditions[:, 0], moves),
        grouped(effects, effects[:, 0], moves),
        grouped(goals, goals[:, 0], len(compiled.parts)),
        np.empty(moves, np.int64),
        supporter=np.empty(first_fact[-1], np.int64),
        level=np.empty(first_fact[-1], np.int64),
        queue=np.empty(first_fact[-1], np.int64),
        chosen=np.empty(moves, bool),
    )


_NONE = Groups(np.zeros((0, 2), np.int64), np.zeros(0, np.int64))
UNUSED = Relaxation(
    _NONE.rows, _NONE, _NONE, _NONE, _NONE, _NONE.start, _NONE.start, _NONE.start, _NONE.start, np.zeros(0, bool)
)


@inlined
def relaxed_plan(relaxation: Relaxation, states: Ints, at: int) -> int:
    """Marks the plan's moves as `chosen`, and returns their number."""
    _explore(relaxation, states, at)
    goals, stack, depth, length = relaxation.goals, relaxation.queue, 0, 0
    for goal in range(len(goals.start) - 1):
        nearest = -1
        for row in range(goals.start[goal], goals.start[goal + 1]):
            fact = goals.rows[row, 1]
            if nearest < 0 or relaxation.level[fact] < relaxation.level[nearest]:
                nearest = fact
        stack[0], depth = nearest, 1 if nearest >= 0 else 0
        while depth:
            depth -= 1
            move = relaxation.supporter[stack[depth]]
            length += 4 * (move == _UNREACHED)
            if move >= 0 and not relaxation.chosen[move]:
                relaxation.chosen[move] = True
                length += 1
                for row in range(relaxation.preconditions.start[move], relaxation.preconditions.start[move + 1]):
                    if depth < len(stack):
                        stack[depth] = relaxation.preconditions.rows[row, 1]
                        depth += 1
    return length


@inlined
def _explore(relaxation: Relaxation, states: Ints, at: int) -> None:
    """Breadth-first over facts. Each keeps the first move that gives it."""
    supporter, queue, readers, done, queued = relaxation.supporter, relaxation.queue, relaxation.readers, 0, 0
    for fact in range(len(supporter)):
        supporter[fact], relaxation.level[fact] = _UNREACHED, len(supporter)
    for variable in range(len(relaxation.variables)):
        fact = relaxation.variables[variable, OFFSET] + read(states, at, relaxation.variables, variable)
        supporter[fact], relaxation.level[fact], queue[queued] = _GIVEN, 0, fact
        queued += 1
    for move in range(len(relaxation.unmet)):
        relaxation.unmet[move] = relaxation.preconditions.start[move + 1] - relaxation.preconditions.start[move]
        relaxation.chosen[move] = False
        if relaxation.unmet[move] == 0:
            queued = _reach(relaxation, move, queued)
    while done < queued:
        for row in range(readers.start[queue[done]], readers.start[queue[done] + 1]):
            move = readers.rows[row, 0]
            relaxation.unmet[move] -= 1
            if relaxation.unmet[move] == 0:
                queued = _reach(relaxation, move, queued)
        done += 1


@inlined
def _reach(relaxation: Relaxation, move: int, queued: int) -> int:
    for row in range(relaxation.effects.start[move], relaxation.effects.start[move + 1]):
        fact = relaxation.effects.rows[row, 1]
        if relaxation.supporter[fact] == _UNREACHED:
            relaxation.supporter[fact], relaxation.level[fact], relaxation.queue[queued] = move, queued, fact
            queued += 1
    return queued
