"""Deterministic automata whose transitions are decision diagrams, so that no alphabet is ever listed."""

from collections.abc import Callable
from dataclasses import dataclass

from whyplan.planning.ltlf.formula import Proposition


@dataclass(frozen=True)
class Automaton:
    """Reads a trace one position at a time, from state 0, which has read nothing.

    A reference `r` is `nodes[r]` if `r >= 0`, and the successor state `~r` otherwise.
    """

    propositions: tuple[Proposition, ...]
    nodes: tuple[tuple[int, int, int], ...]
    """The index of the proposition to test, the reference if it is false, and the reference if it is true."""
    roots: tuple[int, ...]
    """The reference at which each state's transition starts."""
    accepting: tuple[bool, ...]

    def step(self, state: int, holds: Callable[[Proposition], bool]) -> int:
        reference = self.roots[state]
        while reference >= 0:
            proposition, low, high = self.nodes[reference]
            reference = high if holds(self.propositions[proposition]) else low
        return ~reference
