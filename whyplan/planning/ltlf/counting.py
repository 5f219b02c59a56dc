"""Formulas that count, and the way back from such a formula to its number."""

from itertools import combinations
from math import comb

from whyplan.errors import InputError
from whyplan.planning.ltlf.formula import Did, Formula, Junction, Unary, all_of, any_of, negation, propositions

MAX_TIMES = 20
_MAX_COMBINATIONS = 5000


def times(formula: Formula, count: int) -> Formula:
    """It happens at least `count` times: each matching action counts, and each unbroken stretch of a state."""
    if count > MAX_TIMES:
        raise InputError(f"A goal can count up to {MAX_TIMES} times.")
    is_action = any(isinstance(proposition, Did) for proposition in propositions(formula))
    result: Formula = Unary("F", formula) if count > 0 else all_of()
    for _ in range(count - 1):
        again = Unary("X", result) if is_action else Unary("F", all_of(negation(formula), result))
        result = Unary("F", all_of(formula, again))
    return result


def as_times(formula: Formula) -> tuple[Formula, int] | None:
    """What `times` was given, if it built the formula with a count above 1."""
    match formula:
        case Unary("F", Junction("&", (counted, Unary("X", rest) | Unary("F", Junction("&", (_, rest)))))):
            count = (as_times(rest) or (counted, 1))[1] + 1
            if count <= MAX_TIMES and times(counted, count) == formula:
                return counted, count
    return None


def at_least(count: int, parts: tuple[Formula, ...]) -> Formula:
    count = max(count, 0)
    if comb(len(parts), count) > _MAX_COMBINATIONS:
        raise InputError(f"There are too many ways to choose {count} of {len(parts)}. Name the ones that matter.")
    return any_of(*(all_of(*chosen) for chosen in combinations(parts, count)))


def as_at_least(formula: Formula) -> tuple[int, tuple[Formula, ...]] | None:
    """What `at_least` was given, if it built the formula as more than a plain conjunction or disjunction."""
    if not (isinstance(formula, Junction) and formula.operator == "|"):
        return None
    choices = [part.parts for part in formula.parts if isinstance(part, Junction) and part.operator == "&"]
    if len(choices) < len(formula.parts):
        return None
    parts = tuple(dict.fromkeys(part for choice in choices for part in choice))
    count = len(choices[0])
    is_complete = comb(len(parts), count) == len(choices) and list(combinations(parts, count)) == choices
    return (count, parts) if is_complete else None
