"""Compresses many goal sets into a few exact patterns, such as "a and b, with any two of c, d and e"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations
from math import comb

from whyplan.planning.outcomes import GoalSet

EXAMINED = 1000
"""Several patterns are sought among this many of the first sets only, which keeps a huge answer quick."""


@dataclass(frozen=True)
class Family:
    """The sets made of all of `core` and any `picks` goals of `pool`."""

    core: GoalSet
    pool: GoalSet = ()
    picks: int = 0

    def sets(self) -> Iterator[frozenset[str]]:
        return (frozenset((*self.core, *picked)) for picked in combinations(self.pool, self.picks))


def shared(sets: Sequence[GoalSet]) -> GoalSet:
    """The goals that every set has."""
    common = set(sets[0]).intersection(*sets)
    return tuple(goal for goal in sets[0] if goal in common)


def families(sets: Sequence[GoalSet], limit: int) -> list[tuple[GoalSet, Family]]:
    """At most `limit` disjoint families of these sets, each with the earliest set that it holds, which is its seed."""
    if whole := _as_one_family(sets):
        return [(sets[0], whole)]
    left = {frozenset(goals): goals for goals in sets[:EXAMINED]}
    found: list[tuple[GoalSet, Family]] = []
    while left and len(found) < limit:
        seed = next(iter(left.values()))
        family = _largest_family(seed, left)
        found.append((seed, family))
        for member in family.sets():
            del left[member]
    return found


def _as_one_family(sets: Sequence[GoalSet]) -> Family | None:
    """The sets are distinct, so counting them shows whether every choice of that size is there."""
    if len(set(map(len, sets))) > 1:
        return None
    core = shared(sets)
    pool = tuple(goal for goal in dict.fromkeys(chain.from_iterable(sets)) if goal not in core)
    picks = len(sets[0]) - len(core)
    return Family(core, pool, picks) if comb(len(pool), picks) == len(sets) else None


def _largest_family(seed: GoalSet, among: dict[frozenset[str], GoalSet]) -> Family:
    members = frozenset(seed)
    replaces: dict[str, set[str]] = {}  # For each other goal, the seed's goals that it can stand in for.
    for other in among:
        if len(other) == len(members) and len(other - members) == 1:
            replaces.setdefault(min(other - members), set()).update(members - other)
    pools = dict.fromkeys(tuple(goal for goal in seed if goal in replaced) for replaced in replaces.values())
    grown = (_grown(seed, pool, tuple(replaces), among) for pool in pools)
    return max(grown, key=lambda family: sum(1 for _ in family.sets()), default=Family(seed))


def _grown(seed: GoalSet, pool: GoalSet, candidates: GoalSet, among: dict[frozenset[str], GoalSet]) -> Family:
    core, picks = tuple(goal for goal in seed if goal not in pool), len(pool)
    for goal in candidates:
        if all(added in among for added in Family((*core, goal), pool, picks - 1).sets()):
            pool = (*pool, goal)
    return Family(core, pool, picks)
