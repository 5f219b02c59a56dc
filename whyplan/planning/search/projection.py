"""Projections: the task with some variables ignored, as if whatever they require could be had for free.

Why a projection proves anything: each plan of the task is, less the actions that touch no variable of the pattern, a
plan of the projection that costs no more. So what is unsolvable there is unsolvable, and no distance overestimates.
"""

from typing import NamedTuple

import numpy as np
from numba import uint64

from whyplan.planning.search.jit import Flags, Indices, Ints, inlined, kernel
from whyplan.planning.search.lanes import WORDS, loaded, masked, nonzero_words, repeated, store
from whyplan.planning.search.machine import lowest_bit
from whyplan.planning.search.space import IF_BITS, IF_MASK, SET_MASK, SHIFT, TOUCHES, WORD, Space
from whyplan.planning.search.store import Store, add, hashed, locate, new_store

_BLOCK = 64 * WORDS


class Projection(NamedTuple):
    """Actions that look the same on the pattern become one move."""

    mask: Ints
    move_of: Indices
    """Each action's move, or -1."""
    action: Indices
    """One of each move's cheapest actions."""
    cost: Ints
    block_start: Ints
    nibbles: Ints
    """For each block of moves, the groups of four bits of a state that their preconditions test."""
    passing: Ints
    """For each of those groups and each of its 16 values, a bit for each move of the block that allows it."""


def project(space: Space, mask: Ints, allowed: Flags) -> Projection:
    actions, key_words = len(allowed), 4 * len(mask) + 1
    move_of, action = np.empty(actions, np.int32), np.empty(actions, np.int32)
    moves = new_store(actions, key_words, 0, actions)
    _merge(space, mask, allowed, moves, np.empty((1, key_words), np.int64), move_of, action)
    action = action[: moves.size[0]]
    firsts = np.arange(0, len(action), _BLOCK)
    tested = np.bitwise_or.reduceat(space.actions[action, IF_MASK] & mask, firsts)
    tested[:, 0] |= 1  # so that each block has a test, which also rules out the moves past the last
    block, nibbles = np.nonzero(((tested[:, :, None] >> np.arange(0, 64, 4)) & 15).reshape(len(firsts), 16 * len(mask)))
    starts, passing = np.searchsorted(block, np.arange(len(firsts) + 1)), _aligned_rows(16 * len(nibbles))
    projection = Projection(mask, move_of, action, space.cost[action], starts, nibbles.copy(), passing)
    _fill_tests(space, projection)
    return projection


def _aligned_rows(count: int) -> Ints:
    """Zeroed vectors that each lie in one cache line."""
    words = np.zeros((count + 1) * WORDS, np.int64)
    skipped = -words.ctypes.data // 8 % WORDS
    return words[skipped : skipped + count * WORDS].reshape(count, WORDS)


@kernel
def _merge(space: Space, mask: Ints, allowed: Flags, moves: Store, key: Ints, move_of: Indices, best: Indices) -> None:
    words, has_automaton = len(mask), 0
    for automaton in range(len(space.automata)):
        has_automaton |= (mask[space.automata[automaton, WORD]] >> space.automata[automaton, SHIFT]) & 1
    for action in range(len(allowed)):
        touches = 0
        for word in range(words):
            touches |= space.actions[action, TOUCHES, word] & mask[word]
        move_of[action] = -1
        if not (touches and allowed[action]):
            continue
        key[0, 4 * words] = space.label[action] * has_automaton
        for word in range(words):
            for row in range(4):
                key[0, 4 * word + row] = space.actions[action, row, word] & mask[word]
            for effect in range(space.effect_start[action], space.effect_start[action + 1]):
                if space.effects[effect, SET_MASK, word] & mask[word]:
                    key[0, 4 * words] = ~action  # conditional effects are not compared, so it stays a move of its own
        code = hashed(key, 0, moves.key_words)
        move = locate(moves, key, 0, code)
        if move < 0:
            move = add(moves, key, 0, code, move)
            best[move] = action
        elif space.cost[action] < space.cost[best[move]]:
            best[move] = action
        move_of[action] = move


@kernel
def _fill_tests(space: Space, projection: Projection) -> None:
    for block in range(len(projection.block_start) - 1):
        for test in range(projection.block_start[block], projection.block_start[block + 1]):
            word, shift = projection.nibbles[test] >> 4, 4 * (projection.nibbles[test] & 15)
            for column in range(WORDS):
                first, indifferent = block * _BLOCK + 64 * column, 0
                for bit in range(min(64, len(projection.action) - first)):
                    action = projection.action[first + bit]
                    mask = ((space.actions[action, IF_MASK, word] & projection.mask[word]) >> shift) & 15
                    indifferent |= (mask == 0) << bit
                    for value in range(16 if mask else 0):
                        allows = (value ^ (space.actions[action, IF_BITS, word] >> shift)) & mask == 0
                        projection.passing[16 * test + value, column] |= allows << bit
                for value in range(16):
                    projection.passing[16 * test + value, column] |= indifferent


@inlined
def applicable(projection: Projection, states: Ints, at: int, bits: Ints, moves: Indices) -> int:
    """Writes the applicable moves and returns their number."""
    count = 0
    for block in range(len(projection.block_start) - 1):
        passed = repeated(-1)
        for test in range(projection.block_start[block], projection.block_start[block + 1]):
            nibble = projection.nibbles[uint64(test)]
            value = (states[uint64(at), uint64(nibble >> 4)] >> 4 * (nibble & 15)) & 15
            passed = masked(passed, loaded(projection.passing, 16 * test + value))
        store(bits, 1, passed)
        columns = nonzero_words(passed)
        while columns:
            column = lowest_bit(columns)
            word = bits[1, uint64(column)]
            while word:
                moves[uint64(count)] = block * _BLOCK + 64 * column + lowest_bit(word)
                count += 1
                word &= word - 1
            columns &= columns - 1
    return count
