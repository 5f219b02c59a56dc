"""SAT calls with a limit, and the solver that holds a whole knowledge base."""

from collections.abc import Collection, Iterable, Sequence

from pysat.solvers import Minisat22

from whyplan.explain.logic.catalogue import Catalogue

MAX_CONFLICTS = 1_000_000


class Undecided(Exception):
    """A SAT call hit its limit, so nothing is proven either way."""

    def __str__(self) -> str:
        return f"The knowledge is too hard to decide: a SAT call passed the limit of {MAX_CONFLICTS:,} conflicts."


def satisfiable(solver: Minisat22, assumptions: Sequence[int] = ()) -> bool:
    solver.conf_budget(MAX_CONFLICTS)
    outcome: bool | None = solver.solve_limited(assumptions)
    if outcome is None:
        raise Undecided
    return outcome


class WholeSolver:
    """Answers the questions that are not local. Variable `v` is `2v` here, and `2n + 1` switches formula `n` on."""

    def __init__(self, catalogue: Catalogue):
        self._catalogue = catalogue
        self._solver = Minisat22()
        self._loaded: set[int] = set()

    def solve(self, formulas: Collection[int], near: Iterable[int] = ()) -> bool:
        """Whether the formulas have a model. It is sought near the given literals."""
        for number in formulas:
            if number not in self._loaded:
                self._loaded.add(number)
                for clause in self._catalogue.clauses[number]:
                    self._solver.add_clause([-2 * number - 1, *[2 * literal for literal in clause]])
        self._solver.set_phases([2 * literal for literal in near])
        return satisfiable(self._solver, [2 * number + 1 for number in formulas])

    def model(self) -> list[int]:
        return [literal // 2 for literal in self._solver.get_model()[1::2]]

    def core(self) -> set[int]:
        return {selector // 2 for selector in self._solver.get_core()}
