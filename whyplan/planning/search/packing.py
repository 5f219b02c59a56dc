"""Laying variables out in 64-bit words, and rules and automata in arrays."""

from collections.abc import Iterable, Sequence

import numpy as np

from whyplan.planning.search.flat import ACTION, VALUE, VARIABLE, fact_rows
from whyplan.planning.search.jit import Flags, Ints
from whyplan.planning.search.parts import Monitor, Part, truth_of
from whyplan.planning.search.space import MASK, READS_ACTION, SHIFT, WORD
from whyplan.planning.task import Effect, OneOf, Task


class Layout:
    """A variable that is not kept has an empty field, so its facts vanish when they are packed."""

    def __init__(self, sizes: Ints, kept: Flags):
        self.fields = np.zeros((len(sizes), 3), np.int64)
        used = [0]
        for variable in sorted(np.flatnonzero(kept).tolist(), key=lambda variable: -sizes[variable]):
            bits = max(1, int(sizes[variable] - 1).bit_length())
            word = next((word for word, taken in enumerate(used) if taken + bits <= 64), len(used))
            if word == len(used):
                used.append(0)
            self.fields[variable] = word, used[word], (1 << bits) - 1
            used[word] += bits
        self.words = len(used)

    def packed(self, facts: Ints, groups: int) -> Ints:
        """For each group of facts, the mask of its variables and the bits of its values."""
        word, shift, mask = self.fields[facts[:, VARIABLE]].T
        both = np.zeros((groups, 2, self.words), np.int64)
        cells = facts[:, ACTION] * 2 * self.words + word
        np.bitwise_or.at(both.reshape(-1), cells, mask << shift)
        np.bitwise_or.at(both.reshape(-1), cells + self.words, (facts[:, VALUE] & mask) << shift)
        return both

    def unpacked(self, states: Ints) -> Ints:
        """Each variable's value, in one state or in each of several."""
        return (states[..., self.fields[:, WORD]] >> self.fields[:, SHIFT]) & self.fields[:, MASK]

    def mask(self, variables: Iterable[int] | Ints) -> Ints:
        chosen = self.fields[np.fromiter(variables, np.int64)]
        mask = np.zeros(self.words, np.int64)
        np.bitwise_or.at(mask, chosen[:, WORD], chosen[:, MASK] << chosen[:, SHIFT])
        return mask

    def rules(self, effects: Sequence[Effect]) -> Ints:
        conditions = fact_rows([effect.condition for effect in effects])
        results = fact_rows([[effect.fact] for effect in effects])
        return np.hstack([self.packed(conditions, len(effects)), self.packed(results, len(effects))])


def goal_arrays(
    task: Task, layout: Layout, parts: Sequence[Part], monitors: Sequence[Monitor], actions: Ints
) -> dict[str, Ints | Flags]:
    """The members of `Space` that describe the goals."""
    matches = [test[actions] for monitor in monitors for test in monitor.tests if isinstance(test, np.ndarray)]
    labels, label = np.zeros((1, 0), bool), np.zeros(len(actions) + 1, np.int64)
    if matches:
        labels, label = np.unique(
            np.vstack([np.column_stack(matches), np.zeros(len(matches), bool)]), False, True, axis=0
        )
    matched_labels = iter(labels.T)
    truth: list[bool] = []

    def reader(field: Iterable[int], values: Iterable[bool]) -> tuple[int, ...]:
        offset = len(truth)
        truth.extend(values)
        return *field, offset

    def test_reader(test: OneOf | bool | Flags) -> tuple[int, ...]:
        if isinstance(test, OneOf):
            return reader(layout.fields[test.variable], truth_of(task, test))
        return (
            reader((0, 0, 0), [test]) if isinstance(test, bool) else reader((READS_ACTION, 0, 0), next(matched_labels))
        )

    automata, roots, nodes = [], list[int](), list[tuple[int, ...]]()
    for monitor in monitors:
        readers, first = [test_reader(test) for test in monitor.tests], len(nodes)
        automata.append((*layout.fields[monitor.variable], len(roots)))
        roots += (root + first * (root >= 0) for root in monitor.automaton.roots)
        for proposition, *successors in monitor.automaton.nodes:
            nodes.append((*readers[proposition], *(node + first * (node >= 0) for node in successors)))
    deciders = [reader(layout.fields[part.variable], part.accepting) for part in parts]
    return {
        "label": label,
        "automata": np.array(automata, np.int64).reshape(-1, 4),
        "roots": np.array(roots, np.int64),
        "nodes": np.array(nodes, np.int64).reshape(-1, 6),
        "parts": np.array(deciders, np.int64).reshape(-1, 4),
        "truth": np.array(truth, bool),
    }


def bit_rows(flags: Flags) -> Ints:
    """Each row of flags as the bits of at least one word."""
    padded = np.zeros((len(flags), flags.shape[1] // 64 * 64 + 64), bool)
    padded[:, : flags.shape[1]] = flags
    return np.packbits(padded, axis=1, bitorder="little").view("<i8")


def flag_rows(bits: Ints, width: int) -> Flags:
    return np.unpackbits(np.ascontiguousarray(bits, "<i8").view(np.uint8), 1, width, "little") > 0
