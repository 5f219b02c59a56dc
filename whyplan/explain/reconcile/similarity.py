"""The paper's formula (3): how alike two bases are in their formulas and in their consequences, weighted equally."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Literal

from whyplan.explain.logic.consequences import consequences, prime_implicates
from whyplan.explain.logic.knowledge import KnowledgeBase

WEIGHT = 0.5

Measure = Literal["prime-implicates", "entailed-literals"]


@dataclass(frozen=True)
class Similarities:
    values: tuple[float, ...]
    measure: Measure
    """The same for all the values, so that they can be compared."""


def similarities(explainer: KnowledgeBase, explainees: Sequence[KnowledgeBase]) -> Similarities:
    """Of each explainee's base to the explainer's. All share one catalogue."""
    bases = (explainer, *explainees)
    found = [*consequences(explainer), *consequences(*explainees)]
    # The largest is the likeliest to be too much, so it is tried first.
    longer = {}
    for index in sorted(range(len(bases)), key=lambda index: -len(found[index].open)):
        if (clauses := prime_implicates(found[index], explainer.catalogue.names)) is None:
            break
        longer[index] = clauses
    exact = len(longer) == len(bases)
    implicates = [each.literals | longer[index] if exact else each.literals for index, each in enumerate(found)]
    values = tuple(
        WEIGHT * _dice(explainer.theory.members.keys(), base.theory.members.keys())
        + (1 - WEIGHT) * _dice(implicates[0], own)
        for base, own in zip(explainees, implicates[1:], strict=True)
    )
    return Similarities(values, "prime-implicates" if exact else "entailed-literals")


def _dice(left: Set[object], right: Set[object]) -> float:
    return 2 * len(left & right) / (len(left) + len(right)) if left or right else 1
