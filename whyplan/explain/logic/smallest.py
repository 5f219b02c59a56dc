"""Smallest unsatisfiable sets, by implicit hitting sets (Ignatiev et al., 2015) over local repairs.

The result is always subset-minimal. It is called smallest only if that is proven within a fixed amount of work.
"""

from collections.abc import Collection

from pysat.examples.rc2 import RC2
from pysat.formula import WCNF

from whyplan.explain.logic.repair import Repair

_EFFORT, _MOST_DIVIDED = 300_000, 10
_HITTING_WORK, _HITTING_MEMBER_WORK, _HITTING_CONFLICTS = 2_000, 40, 2_000


def smallest(repair: Repair, core: set[int]) -> tuple[set[int], bool]:
    """A minimal refutation, starting from `core`, and whether none has fewer formulas."""
    if len(core) == _disjoint(repair.corrections):
        return core, True
    best = minimal(repair, core)
    # In a base so tangled that the proof keeps failing, less and less is spent on it.
    limit = repair.work + _EFFORT // min(1 + repair.theory.failures, _MOST_DIVIDED)
    while len(best) > _disjoint(repair.corrections):
        corrections = set(repair.corrections)
        repair.work += _HITTING_WORK + _HITTING_MEMBER_WORK * sum(map(len, corrections))
        candidate = _smallest_hitting_set(corrections) if repair.work < limit else None
        if candidate is None:
            repair.theory.failures += 1
            return best, False
        if len(candidate) == len(best):
            break
        found = repair.refutation(candidate)
        assert found is not None
        if len(found) < len(best):
            best = minimal(repair, found)
    return best, True


def minimal(repair: Repair, core: set[int]) -> set[int]:
    """A refutation within `core` from which no formula can be dropped."""
    needed = {number for correction in repair.corrections if len(hit := correction & core) == 1 for number in hit}
    for number in sorted(core, reverse=True):
        if number in core and number not in needed:
            smaller = repair.refutation(core - {number}, grow=False)
            if smaller is None:
                needed.add(number)
                _rotate(repair, number, core, needed)
            else:
                core = smaller
    return core


def _rotate(repair: Repair, first: int, core: set[int], needed: set[int]) -> None:
    """Model rotation (Belov and Marques-Silva, 2011), which spares a long chain one SAT call for each link.

    The assignment breaks only `first` in the core. If one flip breaks only another member, that one is needed too.
    """
    clauses = repair.theory.catalogue.clauses

    def flips(number: int) -> list[int]:
        return list(next(clause for clause in clauses[number] if repair.theory.true.isdisjoint(clause)))

    path = [(0, flips(first))]
    while path:
        arrival, untried = path[-1]
        if not untried:
            path.pop()
            repair.move([-arrival] if arrival else [])
            continue
        literal = untried.pop()
        repair.move([literal])
        hit = repair.broken & core
        lawful = not any(map(repair.is_false, repair.required)) and not any(n in repair.free for n in repair.broken)
        if lawful and len(hit) == 1 and not hit <= needed:
            needed |= hit
            repair.corrections.append(frozenset(repair.broken))
            path.append((literal, flips(*hit)))
        else:
            repair.move([-literal])


def _disjoint(corrections: list[frozenset[int]]) -> int:
    """A lower bound on any refutation's size, since it needs another member for each of some disjoint sets."""
    used: set[int] = set()
    count = 0
    for correction in sorted(corrections, key=len):
        if used.isdisjoint(correction):
            used |= correction
            count += 1
    return count


def _smallest_hitting_set(sets: Collection[frozenset[int]]) -> set[int] | None:
    """None if it is too hard to find."""
    members = sorted(frozenset().union(*sets))
    variables = {member: variable for variable, member in enumerate(members, 1)}
    problem = WCNF()
    problem.hard = [[variables[member] for member in group] for group in sets]
    problem.soft = [[-variable] for variable in variables.values()]
    problem.wght, problem.nv = [1] * len(members), len(members)
    with RC2(problem, solver="m22") as solver:
        solver.oracle.conf_budget(_HITTING_CONFLICTS)
        model = solver.compute()
    return None if model is None else {members[literal - 1] for literal in model if literal > 0}
