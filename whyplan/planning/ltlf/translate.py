"""From a formula to its minimal automaton, and the comparisons of formulas that follow from it."""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise

from whyplan.errors import InputError
from whyplan.planning.ltlf import progression
from whyplan.planning.ltlf.automaton import Automaton
from whyplan.planning.ltlf.diagrams import TooLarge
from whyplan.planning.ltlf.formula import (
    Atom,
    Binary,
    Comparison,
    Formula,
    Unary,
    all_of,
    any_of,
    negation,
    propositions,
)
from whyplan.planning.ltlf.minimal import minimise
from whyplan.settings import parsed_setting


def to_automaton(formula: Formula) -> Automaton:
    """The minimal automaton for the non-empty traces that satisfy the formula. Both translators give the same one."""
    return _translated(formula, parsed_setting("WHYPLAN_LTLF", _translator, "progression"))


def equivalent(first: Formula, second: Formula) -> bool:
    """Whether the same traces satisfy both, in any task."""
    return first == second or valid(Binary("<->", first, second))


def valid(formula: Formula) -> bool:
    """Whether every trace satisfies the formula, in any task."""
    counterexample = all_of(negation(formula), *_arithmetic(formula))
    return not any(_translated(counterexample, "progression").accepting)


def _translator(text: str) -> str:
    if text.lower() not in ("progression", "mona"):
        raise ValueError("choose progression or mona.")
    return text.lower()


@lru_cache(maxsize=4096)
def _translated(formula: Formula, translator: str) -> Automaton:
    try:
        if translator == "mona":
            from whyplan.planning.ltlf import mona

            return minimise(mona.construct(formula))
        return minimise(progression.construct(formula))
    except TooLarge:
        text = str(formula)
        raise InputError(
            f"The formula {text if len(text) <= 80 else text[:77] + '...'} has too much to keep track of: its automaton"
            f" outgrows the limit of {progression.MAX_STATES:,} states or is too costly to build. Split it into"
            " several goals."
        ) from None


def _arithmetic(formula: Formula) -> list[Formula]:
    """What ties the formula's comparisons together, stated through thresholds: `x < 3` is `!(x >= 3)`, and so on."""
    laws: list[Formula] = []
    thresholds: dict[Atom, set[Comparison]] = defaultdict(set)
    for comparison in dict.fromkeys(p for p in propositions(formula) if isinstance(p, Comparison)):
        fluent, value = comparison.fluent, comparison.value
        reaches, exceeds = Comparison(fluent, ">=", value), Comparison(fluent, ">=", value + 1)
        cases = {"<": negation(reaches), "=": all_of(reaches, negation(exceeds)), ">": exceeds}
        signs = "<>" if comparison.relation == "!=" else comparison.relation
        laws.append(Binary("<->", comparison, any_of(*(cases[sign] for sign in signs))))
        thresholds[fluent] |= {reaches, exceeds}
    for found in thresholds.values():
        laws += (Binary("->", high, low) for low, high in pairwise(sorted(found, key=lambda c: c.value)))
    return [Unary("G", all_of(*laws))] if laws else []
