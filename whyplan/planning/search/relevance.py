"""Pruning by relevance: the actions and variables that can matter to each part of a goal.

A fact is needed if the part accepts it or a relevant action requires it. An action is relevant if it can set a needed
fact, or move a needed automaton. All values are needed of whatever a needed variable's next value depends on: effect
conditions, axiom bodies, and what an automaton reads.

Why it is sound: delete the irrelevant actions from a plan. Variables with all values needed run through the same
values, so the same effects fire. A needed fact that held was last set by an action that remains, and so still holds.
The plan therefore stays applicable, satisfies the part, and costs no more.
"""

from collections.abc import Sequence

import numpy as np

from whyplan.planning.search.flat import ACTION, VALUE, VARIABLE
from whyplan.planning.search.jit import Flags, Ints, kernel
from whyplan.planning.search.parts import Part


def relevant(
    parts: Sequence[Part], sizes: Ints, reads: Sequence[set[int]], preconditions: Ints, effects: Ints, actions: int
) -> tuple[Flags, Flags]:
    """For each part, its relevant actions and the variables that it needs."""
    # One graph holds actions, then variables, then facts. Whatever a marked node points to is marked too.
    first_fact = actions + len(sizes) + np.cumsum(sizes) - sizes
    facts = actions + len(sizes) + np.arange(sizes.sum())
    dependence = [
        (actions + variable, first_fact[other] + value)
        for variable, others in enumerate(reads)
        for other in others
        for value in range(sizes[other])
    ]
    arcs = np.concatenate(
        [
            np.column_stack(
                [preconditions[:, ACTION], first_fact[preconditions[:, VARIABLE]] + preconditions[:, VALUE]]
            ),
            np.column_stack([first_fact[effects[:, VARIABLE]] + effects[:, VALUE], effects[:, ACTION]]),
            np.column_stack([facts, actions + np.repeat(np.arange(len(sizes)), sizes)]),
            np.array(dependence, np.int64).reshape(-1, 2),
        ]
    )
    marks = np.zeros((len(parts), actions + len(sizes) + len(facts)), bool)
    for row, part in zip(marks, parts, strict=True):
        row[actions + part.variable] = True
        row[first_fact[part.variable] + np.flatnonzero(part.accepting)] = True
    spread(arcs, marks)
    return marks[:, :actions], marks[:, actions : actions + len(sizes)]


def spread(arcs: Ints, marks: Flags) -> None:
    """In each row, marks every node that a marked node leads to."""
    nodes = marks.shape[1]
    _spread(arcs, marks, np.full(nodes, -1), np.empty(len(arcs), np.int64), np.empty(nodes, np.int64))


@kernel
def _spread(arcs: Ints, marks: Flags, first: Ints, following: Ints, stack: Ints) -> None:
    for arc in range(len(arcs)):
        following[arc] = first[arcs[arc, 0]]
        first[arcs[arc, 0]] = arc
    for row in range(len(marks)):
        depth = 0
        for node in range(len(first)):
            if marks[row, node]:
                stack[depth] = node
                depth += 1
        while depth:
            depth -= 1
            arc = first[stack[depth]]
            while arc >= 0:
                node = arcs[arc, 1]
                if not marks[row, node]:
                    marks[row, node] = True
                    stack[depth] = node
                    depth += 1
                arc = following[arc]
