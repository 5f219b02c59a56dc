"""Plans in the whole space: trying out a projection's plan, and taking out useless actions."""

from typing import NamedTuple

import numpy as np

from whyplan.planning.search.compiled import Compiled
from whyplan.planning.search.jit import Flags, Indices, Ints, kernel
from whyplan.planning.search.machine import count_bits
from whyplan.planning.search.packing import bit_rows, flag_rows
from whyplan.planning.search.projection import Projection
from whyplan.planning.search.space import Space, achieved, apply, covers, fires, start, unmet

Actions = tuple[int, ...]
"""A plan, as indices into the task's actions."""


class Trial(NamedTuple):
    actions: Indices
    flaws: list[int]
    """The variables whose preconditions failed, earliest first. With none, the actions are a plan."""
    parts: Flags
    """One row: the parts that the actions satisfy."""


def try_out(compiled: Compiled, projection: Projection, moves: Indices) -> Trial:
    actions, wrong = np.empty_like(moves), np.zeros((len(moves) + 1, len(compiled.mask)), np.int64)
    states, parts = np.empty((2, len(compiled.mask)), np.int64), np.empty((1, len(compiled.parts) // 64 + 1), np.int64)
    _follow(compiled.space, compiled.mask, projection, moves, actions, wrong, states, parts)
    failed = compiled.layout.unpacked(wrong) != 0
    failed_at = failed.argmax(axis=0)
    flaws = sorted(np.flatnonzero(failed.any(axis=0)).tolist(), key=lambda v: (failed_at[v], compiled.sizes[v]))
    return Trial(actions, flaws, flag_rows(parts, len(compiled.parts)))


def lean_plan(compiled: Compiled, actions: Indices, goals: Flags) -> Actions:
    """A plan from which no action can go, alone or with the later ones that need it, without losing a goal."""
    wanted, actions = bit_rows(compiled.parts_of(goals[None])), actions.copy()
    states = np.empty((2, len(compiled.mask)), np.int64)
    length = _shorten(compiled.space, compiled.mask, actions, actions.copy(), wanted, states, wanted.copy())
    return tuple(compiled.actions[actions[:length]].tolist())


@kernel
def _follow(
    space: Space,
    mask: Ints,
    projection: Projection,
    moves: Indices,
    actions: Indices,
    wrong: Ints,
    states: Ints,
    parts: Ints,
) -> None:
    """Takes for each move the cheapest action that fails the fewest preconditions, and applies it regardless."""
    start(space, mask, states, 0)
    for step in range(len(moves)):
        now, fewest = step & 1, 64 * len(mask) + 1
        for action in range(len(space.cost)):
            if projection.move_of[action] == moves[step] and space.cost[action] == projection.cost[moves[step]]:
                failures = 0
                for word in range(len(mask)):
                    failures += count_bits(unmet(space.actions, action, states, now, word))
                if failures < fewest:
                    fewest, actions[step] = failures, action
        for word in range(len(mask)):
            wrong[step, word] = unmet(space.actions, actions[step], states, now, word)
        apply(space, mask, actions[step], states, now, states, 1 - now)
    achieved(space, states, len(moves) & 1, parts)


@kernel
def _shorten(space: Space, mask: Ints, plan: Indices, rest: Indices, wanted: Ints, states: Ints, parts: Ints) -> int:
    length, left_out, allowance = len(plan), 0, 0
    for step in range(length):
        allowance += space.cost[plan[step]]
    while left_out < length:
        start(space, mask, states, 0)
        kept = cost = 0
        for step in range(length):
            action = space.sibling[plan[step]]
            while action != plan[step] and not fires(space.actions, action, states, kept & 1):
                action = space.sibling[action]
            if step != left_out and fires(space.actions, action, states, kept & 1):
                apply(space, mask, action, states, kept & 1, states, 1 - (kept & 1))
                rest[kept] = action
                kept += 1
                cost += space.cost[action]
        achieved(space, states, kept & 1, parts)
        left_out += 1
        if covers(parts, wanted, 0) and cost <= allowance:
            for step in range(kept):
                plan[step] = rest[step]
            length, left_out, allowance = kept, 0, cost
    return length
