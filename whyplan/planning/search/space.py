"""The compiled task: states are bit-packed words, and the goals' automata are variables like any other.

Kernels address a state as a row of a two-dimensional array, which spares them from making views.
"""

from typing import NamedTuple

from numba import uint64

from whyplan.planning.search.jit import Flags, Ints, inlined

# A rule (an action, a conditional effect or an axiom) is these four rows of words. An action has a fifth.
IF_MASK, IF_BITS, SET_MASK, SET_BITS, TOUCHES = range(5)
# A field is where a variable lies in a state. Rows that start with a field may go on with an offset.
WORD, SHIFT, MASK, OFFSET, LOW, HIGH = range(6)
READS_ACTION = -1


class Space(NamedTuple):
    initial: Ints
    """One row, before the axioms and automata have seen it."""
    actions: Ints
    cost: Ints
    label: Ints
    """Actions with one label match the same `@` patterns. After the last action stands the label for none."""
    sibling: Ints
    """Links the cases of one PDDL action in a ring."""
    effect_start: Ints
    effects: Ints
    """Conditional effects."""
    layer_start: Ints
    axioms: Ints
    derived: Ints
    """The mask of the derived variables, and their defaults."""
    automata: Ints
    """Each automaton's field and its offset in `roots`."""
    stirred_start: Ints
    stirred: Ints
    """The automata that each action can move, and after the last action all of them."""
    roots: Ints
    nodes: Ints
    """A field (or READS_ACTION), its offset in `truth`, and the next node if false and if true."""
    parts: Ints
    """For each part of a goal, the field that decides it and its offset in `truth`."""
    truth: Flags


@inlined
def read(states: Ints, at: int, fields: Ints, field: int) -> int:
    word = states[uint64(at), uint64(fields[uint64(field), WORD])]
    return (word >> fields[uint64(field), SHIFT]) & fields[uint64(field), MASK]


@inlined
def unmet(rules: Ints, rule: int, states: Ints, at: int, word: int) -> int:
    """The bits in which the state fails the rule's condition."""
    return (states[at, word] & rules[rule, IF_MASK, word]) ^ rules[rule, IF_BITS, word]


@inlined
def fires(rules: Ints, rule: int, states: Ints, at: int) -> bool:
    differs = 0
    for word in range(rules.shape[2]):
        differs |= unmet(rules, rule, states, at, word)
    return differs == 0


@inlined
def _write(rules: Ints, rule: int, states: Ints, at: int) -> int:
    changed = 0
    for word in range(rules.shape[2]):
        after = (states[at, word] & ~rules[rule, SET_MASK, word]) | rules[rule, SET_BITS, word]
        changed |= after ^ states[at, word]
        states[at, word] = after
    return changed


@inlined
def apply(space: Space, mask: Ints, action: int, before: Ints, source: int, after: Ints, target: int) -> None:
    """Writes the successor, projected on `mask`, to another row."""
    rules, rule = space.actions, uint64(action)
    for index in range(len(mask)):
        word = uint64(index)
        kept = before[uint64(source), word] & ~rules[rule, SET_MASK, word]
        after[uint64(target), word] = (kept | rules[rule, SET_BITS, word]) & mask[word]
    if len(space.effects) + len(space.axioms) + len(space.automata):
        for effect in range(space.effect_start[action], space.effect_start[action + 1]):
            if fires(space.effects, effect, before, source):
                _write(space.effects, effect, after, target)
        _settle(space, mask, action, after, target)


@inlined
def start(space: Space, mask: Ints, states: Ints, at: int) -> None:
    for word in range(len(mask)):
        states[at, word] = space.initial[0, word]
    _settle(space, mask, len(space.cost), states, at)


@inlined
def _settle(space: Space, mask: Ints, action: int, states: Ints, at: int) -> None:
    """Derives the derived variables and moves each automaton on by this state."""
    for word in range(len(mask)):
        states[at, word] = (states[at, word] & ~space.derived[0, word]) | space.derived[1, word]
    for layer in range(len(space.layer_start) - 1):
        changed = 1
        while changed:
            changed = 0
            for axiom in range(space.layer_start[layer], space.layer_start[layer + 1]):
                if fires(space.axioms, axiom, states, at):
                    changed |= _write(space.axioms, axiom, states, at)
    automata, nodes = space.automata, space.nodes
    for position in range(space.stirred_start[action], space.stirred_start[action + 1]):
        automaton = space.stirred[position]
        word, shift = uint64(automata[automaton, WORD]), automata[automaton, SHIFT]
        if (mask[word] >> shift) & 1:
            current = read(states, at, automata, automaton)
            node = space.roots[uint64(automata[automaton, OFFSET] + current)]
            while node >= 0:
                value = space.label[action] if nodes[node, WORD] == READS_ACTION else read(states, at, nodes, node)
                node = nodes[node, LOW + space.truth[uint64(nodes[node, OFFSET] + value)]]
            states[uint64(at), word] ^= (current ^ ~node) << shift
    for word in range(len(mask)):
        states[at, word] &= mask[word]


@inlined
def achieved(space: Space, states: Ints, at: int, parts: Ints) -> None:
    """Writes the parts that hold if the plan ends here, as bits, to `parts[0]`."""
    for word in range(parts.shape[1]):
        parts[0, word] = 0
    for part in range(len(space.parts)):
        if space.truth[space.parts[part, OFFSET] + read(states, at, space.parts, part)]:
            parts[0, part >> 6] |= 1 << (part & 63)


@inlined
def covers(parts: Ints, wanted: Ints, at: int) -> bool:
    missing = 0
    for word in range(parts.shape[1]):
        missing |= wanted[at, word] & ~parts[0, word]
    return missing == 0
