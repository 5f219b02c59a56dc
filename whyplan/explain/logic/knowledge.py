"""A consistent, changing set of propositional formulas, and what can be asked of it. It is not thread-safe."""

from collections.abc import Callable, Container, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from itertools import chain
from typing import Self

from pysat.solvers import Minisat22

from whyplan.errors import InputError
from whyplan.explain.logic.catalogue import Catalogue
from whyplan.explain.logic.repair import Repair, Theory
from whyplan.explain.logic.smallest import minimal, smallest
from whyplan.explain.logic.solvers import WholeSolver, satisfiable
from whyplan.planning.ltlf.formula import Formula, negation

_MOST_CORES_REMOVED = 8
_MOST_LISTED = 30


@dataclass(frozen=True)
class Support:
    """Formulas of which none can be dropped."""

    premises: tuple[Formula, ...]
    shortest: bool
    """Whether it is proven that no set of fewer formulas would do."""


class Inconsistent(InputError):
    def __init__(self, clash: Support, file: str | None = None):
        size = len(clash.premises)
        kind = "A smallest clashing set" if clash.shortest else "A minimal clashing set (a smaller one may exist)"
        listed = "; ".join(map(str, clash.premises[:_MOST_LISTED]))
        rest = f"; and {size - _MOST_LISTED:,} more" if size > _MOST_LISTED else ""
        super().__init__(f"The knowledge base is inconsistent. {kind}: {listed}{rest}", file)
        self.clash = clash


class KnowledgeBase:
    def __init__(self, formulas: Iterable[Formula | int] = (), catalogue: Catalogue | None = None):
        """Takes formulas, or their numbers in `catalogue`. Raises Inconsistent if they have no model."""
        self.catalogue = catalogue = catalogue or Catalogue()
        members = dict.fromkeys(item if isinstance(item, int) else catalogue.number(item) for item in formulas)
        self.theory = Theory(catalogue, members, set(), WholeSolver(catalogue))
        with Minisat22(chain.from_iterable(map(catalogue.clauses.__getitem__, members))) as solver:
            if not satisfiable(solver):
                raise Inconsistent(self._own_clash())
            self.theory.true = set(solver.get_model())

    def __contains__(self, formula: Formula) -> bool:
        return self.catalogue.numbers.get(str(formula)) in self.theory.members

    def __iter__(self) -> Iterator[Formula]:
        return map(self.catalogue.formula, self.theory.members)

    def __len__(self) -> int:
        return len(self.theory.members)

    def texts(self) -> list[str]:
        """The formulas as canonical text, without building their trees."""
        return list(map(self.catalogue.texts.__getitem__, self.theory.members))

    def copy(self) -> Self:
        twin = copy(self)
        twin.theory = replace(self.theory, members=self.theory.members.copy(), true=self.theory.true.copy())
        return twin

    def add(self, *formulas: Formula) -> bool:
        """Adds the formulas, unless they clash with the base."""
        numbers = self._numbers(formulas)
        if not self._holds(numbers):
            with Repair(self.theory, numbers) as repair:
                if repair.refutation() is not None:
                    return False
                repair.keep()
        self.theory.members.update(dict.fromkeys(numbers))
        return True

    def discard(self, formula: Formula) -> None:
        self.theory.members.pop(self.catalogue.number(formula), None)

    def revise(
        self,
        formulas: Iterable[Formula],
        reluctance: Callable[[Formula], float] = lambda formula: 0,
        kept: Container[int] = (),
    ) -> list[Formula]:
        """Adds the formulas and returns the subset-minimal set that had to be retracted for them.

        Of each clash, the formula of least `reluctance` goes. The formulas numbered in `kept` never do.
        """
        formulas = tuple(formulas)
        removed = []
        while not self.add(*formulas):
            with Repair(self.theory, self._numbers(formulas), free=kept) as repair:
                clash = minimal(repair, repair.refutation() or set())
            if not clash:
                raise ValueError("The new formulas clash with each other, or with those that are kept.")
            removed.append(min(self._formulas(clash), key=reluctance))
            self.discard(removed[-1])
        # A later retraction may have made an earlier one needless.
        return [formula for formula in sorted(removed, key=reluctance, reverse=True) if not self.add(formula)]

    def allows(self, *formulas: Formula) -> bool:
        """Whether the formulas are consistent with the base."""
        numbers = self._numbers(formulas)
        if self._holds(numbers):
            return True
        with Repair(self.theory, numbers) as repair:
            return repair.refutation() is None

    def entails(self, claim: Formula, given: Iterable[Formula] = ()) -> bool:
        return claim in self or not self.allows(negation(claim), *given)

    def entailed(self, claims: Iterable[Formula], given: Iterable[Formula] = ()) -> list[Formula]:
        """The claims that follow. One model of `given` rules out most of the others."""
        claims, given = list(claims), tuple(given)
        denials = self._numbers(map(negation, claims))
        with Repair(self.theory, self._numbers(given)) as repair:
            if repair.refutation() is not None:
                return claims
            candidates = [claim for claim, denial in zip(claims, denials, strict=True) if repair.is_false(denial)]
        return [claim for claim in candidates if self.entails(claim, given)]

    def support(
        self, claim: Formula, given: Iterable[Formula] = (), without: Iterable[Formula] = (), free: Container[int] = ()
    ) -> Support | None:
        """The fewest formulas that prove the claim. `given` ones, and those numbered in `free`, are not listed."""
        return self._clash(self._numbers((negation(claim), *given)), set(self._numbers(without)), free)

    def clash(self, *formulas: Formula) -> Support | None:
        """The fewest formulas of the base that contradict these."""
        return self._clash(self._numbers(formulas))

    def _clash(self, required: list[int], without: Container[int] = (), free: Container[int] = ()) -> Support | None:
        if self._holds(required):
            return None
        with Repair(self.theory, required, without, free) as repair:
            core = repair.refutation()
            return None if core is None else self._smallest(repair, core)

    def _own_clash(self) -> Support:
        """With no model to repair, it starts from an assignment that breaks few formulas."""
        theory = self.theory
        rest = dict(theory.members)
        cores: list[set[int]] = []
        while len(cores) < _MOST_CORES_REMOVED:
            if theory.whole.solve(rest):
                theory.true = set(theory.whole.model())
                break
            cores.append(theory.whole.core())
            for number in cores[-1]:
                del rest[number]
        with Repair(theory, ()) as repair:
            repair.broken = set(filter(repair.is_false, theory.members))
            return self._smallest(repair, min(cores, key=len))

    def _smallest(self, repair: Repair, core: set[int]) -> Support:
        numbers, shortest = smallest(repair, core)
        return Support(self._formulas(numbers), shortest)

    def _holds(self, numbers: list[int]) -> bool:
        """Whether the known model satisfies the formulas already."""
        disjoint = self.theory.true.isdisjoint
        return not any(disjoint(clause) for number in numbers for clause in self.catalogue.clauses[number])

    def _numbers(self, formulas: Iterable[Formula]) -> list[int]:
        return list(map(self.catalogue.number, formulas))

    def _formulas(self, numbers: Iterable[int]) -> tuple[Formula, ...]:
        return tuple(map(self.catalogue.formula, sorted(numbers)))
