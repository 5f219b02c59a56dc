"""Ordered binary decision diagrams. Nothing here recurses, so a formula may have thousands of atoms."""

import sys
from collections.abc import Container

NO, YES = 0, 1
_LEAF = sys.maxsize


class TooLarge(Exception):
    pass


class Diagrams:
    """A diagram is an index into `nodes`. Equal functions have equal indices, and children precede their parents."""

    def __init__(self, work_limit: int):
        self.nodes: list[tuple[int, int, int]] = [(_LEAF, NO, NO), (_LEAF, YES, YES)]
        self._indices: dict[tuple[int, int, int], int] = {}
        self._choices: dict[tuple[int, int, int], int] = {}
        self._work_limit = work_limit

    def node(self, level: int, low: int = NO, high: int = YES) -> int:
        if low == high:
            return low
        index = self._indices.setdefault((level, low, high), len(self.nodes))
        if index == len(self.nodes):
            self.nodes.append((level, low, high))
        return index

    def choose(self, condition: int, then: int, otherwise: int) -> int:
        """If-then-else, from which every other operation follows."""
        nodes, choices = self.nodes, self._choices
        results: list[int] = []
        stack: list[tuple[int | None, tuple[int, int, int]]] = [(None, (condition, then, otherwise))]
        while stack:
            level, key = stack.pop()
            f, g, h = key
            if level is not None:
                high = results.pop()
                results[-1] = choices[key] = self.node(level, results[-1], high)
            elif f == YES or g == h:
                results.append(g)
            elif f == NO:
                results.append(h)
            elif g == YES and h == NO:
                results.append(f)
            elif key in choices:
                results.append(choices[key])
            elif len(choices) > self._work_limit:
                raise TooLarge
            else:
                (fl, f0, f1), (gl, g0, g1), (hl, h0, h1) = nodes[f], nodes[g], nodes[h]
                top = min(fl, gl, hl)
                stack.append((top, key))
                stack.append((None, (f1 if fl == top else f, g1 if gl == top else g, h1 if hl == top else h)))
                stack.append((None, (f0 if fl == top else f, g0 if gl == top else g, h0 if hl == top else h)))
        return results[0]

    def negate(self, diagram: int) -> int:
        return self.choose(diagram, NO, YES)

    def both(self, first: int, second: int) -> int:
        return self.choose(first, second, NO)

    def either(self, first: int, second: int) -> int:
        return self.choose(first, YES, second)

    def below(self, root: int, known: Container[int], end_level: int = _LEAF) -> list[int]:
        """The nodes under `root` that are not yet known, children first. Nodes from `end_level` on are not opened."""
        found: set[int] = set()
        stack = [root]
        while stack:
            index = stack.pop()
            if index not in found and index not in known:
                found.add(index)
                level, low, high = self.nodes[index]
                if level < end_level:
                    stack += (low, high)
        return sorted(found)
