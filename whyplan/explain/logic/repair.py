"""Decides a question about a large base by repairing a known model around it.

A small solver starts with the question alone. Its answer overrides the known model on a few variables, and only the
formulas that this breaks are handed to it next. If none breaks, the result is a model of everything; if the small
solver fails, it has a proof. So the cost follows what is relevant, even where the base is one connected component.
"""

from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass
from operator import neg
from typing import Self

from pysat.solvers import Minisat22

from whyplan.explain.logic.catalogue import Catalogue, Clause
from whyplan.explain.logic.solvers import WholeSolver, satisfiable

# Work is counted, not timed, so that answers are the same on every run. A unit is one variable in one SAT call.
_CALL_WORK, _CHECK_WORK, _LOAD_WORK = 150, 4, 25
_LOCAL_WORK = 20_000
_FEWEST_TAKEN = 32


@dataclass
class Theory:
    """Formulas of a catalogue, and an assignment that satisfies them."""

    catalogue: Catalogue
    members: dict[int, None]
    true: set[int]
    """One literal for each variable from 1 up."""
    whole: WholeSolver
    failures: int = 0
    """How many searches for a smallest set have given up."""


class Repair:
    """One question: `required` formulas must hold, `without` are ignored, and `free` ones never count in an answer.

    It changes the theory's assignment while it is open, and restores it unless `keep` is called.
    """

    def __init__(
        self, theory: Theory, required: Collection[int], without: Container[int] = (), free: Container[int] = ()
    ):
        self.theory, self.required, self.without, self.free = theory, required, without, free
        self.flipped: set[int] = set()
        """The literals that hold now and did not in the known model."""
        self.broken: set[int] = set()
        self.corrections: list[frozenset[int]] = []
        """Each is all that some model of the question breaks, so every proof holds a member of each."""
        self.work = 0
        self._clauses = theory.catalogue.clauses
        self._occurrences = theory.catalogue.occurrences()
        theory.true.update(range(-len(theory.true) - 1, -len(theory.catalogue.names), -1))
        self._solver = Minisat22()
        self._meanings = [0]  # a local variable is true where its literal is flipped; 0 marks a selector
        self._local: dict[int, int] = {}
        self._selectors: dict[int, int] = {}
        self._freed: set[int] = set()
        for number in required:
            for clause in self._clauses[number]:
                self._solver.add_clause(self._translated(clause))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._flip(self.flipped)
        self._solver.delete()

    def keep(self) -> None:
        self.flipped = set()

    def refutation(self, chosen: Iterable[int] = (), *, grow: bool = True) -> set[int] | None:
        """Formulas that contradict the question, among `chosen` and, if `grow`, all others. None if there are none."""
        chosen = set(chosen)
        limit = self.work + _LOCAL_WORK + len(self.theory.members)
        while self._solve(chosen | self._freed):
            if free := {number for number in self.broken if number in self.free}:
                self._freed |= free
            elif not self.broken:
                return None
            else:
                self.corrections.append(frozenset(self.broken))
                if not grow:
                    return None
                # A literal with thousands of rules must not drag them all in: the short ones usually decide.
                chosen.update(sorted(self.broken, key=self._length)[: max(_FEWEST_TAKEN, len(chosen))])
            if self.work > limit:
                return self._ask_whole(chosen, grow)
        core = set(self._solver.get_core() or ())
        return {number for number in chosen if self._selectors[number] in core}

    def move(self, literals: Collection[int]) -> None:
        """Makes these false literals true, and updates `broken`."""
        self._flip(literals)
        for literal in literals:
            if -literal in self.flipped:
                self.flipped.remove(-literal)
            else:
                self.flipped.add(literal)
        members = self.theory.members
        suspects = {n for literal in literals for n in self._occurrences.get(-literal, ()) if n in members}
        suspects |= self.broken
        self.work += _CHECK_WORK * len(suspects)
        self.broken = {number for number in suspects if self.is_false(number) and number not in self.without}

    def is_false(self, number: int) -> bool:
        return any(map(self.theory.true.isdisjoint, self._clauses[number]))

    def _flip(self, literals: Collection[int]) -> None:
        self.theory.true.symmetric_difference_update([*literals, *map(neg, literals)])

    def _solve(self, chosen: set[int]) -> bool:
        assumptions = [self._selectors.get(number) or self._load(number) for number in sorted(chosen)]
        meanings = self._meanings
        self.work += _CALL_WORK + len(meanings)
        self._solver.set_phases(range(-1, -len(meanings), -1))
        if not satisfiable(self._solver, assumptions):
            return False
        wanted = {meanings[local] for local in self._solver.get_model() if local > 0}
        wanted.discard(0)
        self.move([*(wanted - self.flipped), *(-literal for literal in self.flipped - wanted)])
        return True

    def _ask_whole(self, chosen: set[int], grow: bool) -> set[int] | None:
        theory = self.theory
        others = [n for n in theory.members if (grow or n in self.free) and n not in self.without]
        self.work += 4 * len(others)
        if theory.whole.solve([*self.required, *chosen, *others], near=theory.true):
            self.move([literal for literal in theory.whole.model() if -literal in theory.true])
            return None
        core = theory.whole.core().difference(self.required)
        self._freed |= {number for number in core if number in self.free}
        return core - self._freed

    def _load(self, number: int) -> int:
        selector = self._selectors[number] = len(self._meanings)
        self._meanings.append(0)
        for clause in self._clauses[number]:
            self._solver.add_clause([-selector, *self._translated(clause)])
            self.work += _LOAD_WORK
        return selector

    def _translated(self, clause: Clause) -> list[int]:
        local = self._local
        for literal in clause:
            if literal not in local:
                holds = literal in self.theory.true
                was_true = holds != ((literal if holds else -literal) in self.flipped)
                flip = -literal if was_true else literal
                local[flip], local[-flip] = len(self._meanings), -len(self._meanings)
                self._meanings.append(flip)
        return [local[literal] for literal in clause]

    def _length(self, number: int) -> tuple[int, int]:
        return sum(map(len, self._clauses[number])), number
