"""Projections: the task with some variables ignored, as if whatever they require could be had for free.

Why a projection proves anything: each plan of the task is, less the actions that touch no variable of the pattern, a
plan of the projection that costs no more. So what is unsolvable there is unsolvable, and its distances never overestimate.
"""

from typing import NamedTuple

import numpy as np
from numba import uint64

from whyplan.planning.search.jit import Flags, Indices, Ints, inlined, kernel
from whyplan.planning.search.space import MASK, SET_MASK, SHIFT, TOUCHES, WORD, Space
from whyplan.planning.search.store import Store, add, hashed, locate, new_store

# A node of the precondition trie. One that yields a move tests an empty field.
_NEXT, _MOVE, _WORD, _SHIFT, _MASK, _CHILDREN = range(6)
_SMALLEST_NODE = _CHILDREN + 1


class Projection(NamedTuple):
    """Actions that look the same on the pattern become one move."""

    mask: Ints
    move_of: Indices
    """Each action's move, or -1."""
    action: Indices
    """One of each move's cheapest actions."""
    cost: Ints
    trie: Indices


def project(space: Space, mask: Ints, allowed: Flags) -> Projection:
    actions, key_words = len(allowed), 4 * len(mask) + 1
    move_of, action = np.empty(actions, np.int32), np.empty(actions, np.int32)
    moves = new_store(actions, key_words, 0, actions)
    _merge(space, mask, allowed, moves, np.empty((1, key_words), np.int64), move_of, action)
    action = action[: moves.size[0]]
    trie = np.zeros(64 * len(action) + 64, np.int32)
    while (size := _grow_trie(space, mask, action, trie)) < 0:
        trie = np.zeros(4 * len(trie), np.int32)
    return Projection(mask, move_of, action, space.cost[action], trie[:size])


def trie_scratch(projection: Projection) -> Indices:
    return np.empty(len(projection.trie) // _SMALLEST_NODE + 3, np.int32)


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
def _grow_trie(space: Space, mask: Ints, actions: Indices, trie: Indices) -> int:
    """Returns the trie's size, or -1 if it needs more room. Cell 0 points to the first node."""
    size = 1
    for move in range(len(actions)):
        link = 0
        for index in range(space.precondition_start[actions[move]], space.precondition_start[actions[move] + 1]):
            variable, value = space.preconditions[index, 0], space.preconditions[index, 1]
            word, shift, bits = (
                space.fields[variable, WORD],
                space.fields[variable, SHIFT],
                space.fields[variable, MASK],
            )
            if (mask[word] >> shift) & 1:
                node = np.int64(trie[link])
                while node and not (trie[node + _MASK] and trie[node + _WORD] == word and trie[node + _SHIFT] == shift):
                    node = trie[node + _NEXT]
                if not node:
                    node, size = size, size + _SMALLEST_NODE + bits
                    if size > len(trie):
                        return -1
                    trie[node + _NEXT], trie[node + _MOVE], trie[link] = trie[link], -1, node
                    trie[node + _WORD], trie[node + _SHIFT], trie[node + _MASK] = word, shift, bits
                link = node + _CHILDREN + value
        node, size = size, size + _SMALLEST_NODE
        if size > len(trie):
            return -1
        trie[node + _NEXT], trie[node + _MOVE], trie[link] = trie[link], move, node
    return size


@inlined
def applicable(trie: Indices, states: Ints, at: int, nodes: Indices, moves: Indices) -> int:
    """Writes the applicable moves and returns their number. It does not branch, as no branch here is predictable."""
    nodes[0] = trie[0]
    done, queued, count = 0, np.int64(trie[0] != 0), 0
    while done < queued:
        node = np.int64(nodes[uint64(done)])
        done += 1
        move, sibling = trie[uint64(node + _MOVE)], trie[uint64(node + _NEXT)]
        word = states[uint64(at), uint64(trie[uint64(node + _WORD)])]
        child = trie[uint64(node + _CHILDREN + ((word >> trie[uint64(node + _SHIFT)]) & trie[uint64(node + _MASK)]))]
        moves[uint64(count)] = move
        count += move >= 0
        nodes[uint64(queued)] = sibling
        queued += sibling != 0
        nodes[uint64(queued)] = child
        queued += child != 0
    return count
