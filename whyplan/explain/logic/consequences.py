"""What a whole base entails: its literals (the backbone) and, where they are few enough, its prime implicates."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from pysat.solvers import Minisat22

from whyplan.explain.logic.catalogue import Clause
from whyplan.explain.logic.knowledge import KnowledgeBase
from whyplan.explain.logic.solvers import satisfiable

_MOST_OPEN_CLAUSES = 10_000
_RESOLUTION_EFFORT = 1_500_000
_RESOLVENT_WORK = 10


@dataclass(frozen=True)
class Consequences:
    literals: set[int]
    """The entailed literals of atoms."""
    open: list[Clause]
    """The clauses that these leave undecided, without their false literals."""


class _TooMany(Exception):
    pass


def consequences(*versions: KnowledgeBase) -> list[Consequences]:
    """For bases of one catalogue. What they have in common is simplified once, which pays if they differ little."""
    catalogue = versions[0].catalogue

    def clauses_of(numbers: Iterable[int]) -> list[Clause]:
        return list(chain.from_iterable(map(catalogue.clauses.__getitem__, numbers)))

    common = set(versions[0].theory.members).intersection(*(base.theory.members for base in versions[1:]))
    shared, fixed = clauses_of(sorted(common)), set[int]()
    if len(versions) > 1:
        with Minisat22() as solver:
            fixed = _propagated(solver, shared)
        shared = _simplified(shared, fixed)
    auxiliary = {sign * variable for variable, name in enumerate(catalogue.names) if not name for sign in (1, -1)}
    found = []
    for base in versions:
        clauses = shared + _simplified(clauses_of(sorted(base.theory.members.keys() - common)), fixed)
        with Minisat22() as solver:
            implied = _propagated(solver, clauses)
            clauses = _simplified(clauses, implied)
            backbone = _backbone(solver, clauses, base.theory.true)
        found.append(Consequences((fixed | implied | backbone) - auxiliary, _simplified(clauses, backbone)))
    return found


def prime_implicates(found: Consequences, names: list[str]) -> set[frozenset[int]] | None:
    """Those of two or more literals, by Tison's method; None if that takes more than a fixed amount of work."""
    if len(found.open) > _MOST_OPEN_CLAUSES:
        return None
    kept = _Antichain()
    try:
        for clause in sorted(found.open, key=len):
            kept.add(frozenset(clause))
        holding = kept.holding
        variables = {abs(literal) for literal in holding}
        for variable in sorted(variables, key=lambda v: (bool(names[v]), len(holding[v]) * len(holding[-v]), v)):
            kept.resolve_on(variable)
            if not names[variable]:
                kept.drop(holding[variable] | holding[-variable])
    except _TooMany:
        return None
    return set().union(*holding.values())


def _propagated(solver: Minisat22, clauses: list[Clause]) -> set[int]:
    """Loads the clauses, and gives what unit propagation finds."""
    solver.append_formula([clause for clause in clauses if len(clause) > 1])
    # The solver reports only what follows from assumptions, so the unit clauses are first given as such.
    units = [clause[0] for clause in clauses if len(clause) == 1]
    implied = {*units, *solver.propagate(units)[1]}
    solver.append_formula([(literal,) for literal in units])
    return implied


def _simplified(clauses: list[Clause], true: set[int]) -> list[Clause]:
    if not true or not clauses:
        return clauses
    false = {-literal for literal in true}
    left = filter(true.isdisjoint, clauses)
    return [c if false.isdisjoint(c) else tuple([lit for lit in c if lit not in false]) for c in left]


def _backbone(solver: Minisat22, clauses: list[Clause], model: set[int]) -> set[int]:
    """Each call asks for a model that denies as many candidates as it easily can, until none can be denied."""
    candidates = _critical(clauses, model)
    while candidates:
        denials = [-literal for literal in candidates]
        # Each such clause implies the earlier ones, so none has to be taken back.
        solver.add_clause(denials)
        solver.set_phases(denials)
        solver.set_activities(dict.fromkeys(map(abs, denials), 1e20))
        if not satisfiable(solver):
            break
        model = set(solver.get_model())
        candidates &= model
        clauses = [clause for clause in clauses if not candidates.isdisjoint(clause)]
        candidates &= _critical(clauses, model)
    return candidates


def _critical(clauses: list[Clause], model: set[int]) -> set[int]:
    """The literals that alone satisfy some clause. Any other can be flipped, so it is not entailed."""
    return {literal for true in map(model.intersection, clauses) if len(true) == 1 for literal in true}


class _Antichain:
    """Clauses of which none subsumes another."""

    def __init__(self) -> None:
        self.holding: defaultdict[int, set[frozenset[int]]] = defaultdict(set)
        self.work = 0

    def resolve_on(self, variable: int) -> None:
        negatives = [(clause - {-variable}) for clause in self.holding[-variable]]
        for positive in [clause - {variable} for clause in self.holding[variable]]:
            opposite = {-literal for literal in positive}
            self.work += len(negatives)
            for negative in filter(opposite.isdisjoint, negatives):
                self.add(positive | negative)

    def add(self, clause: frozenset[int]) -> None:
        groups = [self.holding[literal] for literal in clause]
        self.work += _RESOLVENT_WORK + sum(map(len, groups)) // 4
        if self.work > _RESOLUTION_EFFORT:
            raise _TooMany
        if not any(map(clause.issuperset, chain.from_iterable(groups))):
            rarest = min(groups, key=len)
            self.drop([other for other in rarest if clause <= other])
            for group in groups:
                group.add(clause)

    def drop(self, clauses: Iterable[frozenset[int]]) -> None:
        for clause in clauses:
            for literal in clause:
                self.holding[literal].remove(clause)
