"""PDDL3's trajectory operators (Gerevini and Long 2005) as LTLf. Time is counted in actions."""

from collections.abc import Callable
from math import ceil, floor
from typing import Any

from whyplan.errors import did_you_mean
from whyplan.planning.ltlf.formula import FALSE, LAST, TRUE, Binary, Formula, Unary, all_of, any_of, negation
from whyplan.planning.pddl.conditions import number
from whyplan.planning.pddl.syntax import Mistake, Node, check_length, child, shown, unexpected, word

MAX_TIME = 45
"""Each step of time nests the formula two levels deeper."""


def _within(time: float, condition: Formula) -> Formula:
    return any_of(condition, Unary("X", _within(time - 1, condition))) if time >= 1 else condition


def _later(steps: int, formula: Formula) -> Formula:
    """The formula holds after this many actions or, if the plan is shorter, in the last state."""
    return any_of(all_of(LAST, formula), Unary("X", _later(steps - 1, formula))) if steps else formula


def _hold_during(start: float, end: float, condition: Formula) -> Formula:
    steps = ceil(end) - ceil(start)
    return _later(ceil(start), negation(_within(steps - 1, negation(condition))) if steps > 0 else TRUE)


def _at_most_once(condition: Formula) -> Formula:
    return Unary("G", Binary("->", condition, Binary("W", condition, Unary("G", negation(condition)))))


# Each operator's number of times, its number of conditions, and its meaning.
_OPERATORS: dict[str, tuple[int, int, Callable[..., Formula]]] = {
    "at end": (0, 1, lambda p: Unary("FINAL", p)),
    "always": (0, 1, lambda p: Unary("G", p)),
    "sometime": (0, 1, lambda p: Unary("F", p)),
    "at-most-once": (0, 1, _at_most_once),
    "sometime-after": (0, 2, lambda p, q: Unary("G", Binary("->", p, Unary("F", q)))),
    "sometime-before": (0, 2, lambda p, q: Binary("W", negation(p), all_of(q, negation(p)))),
    "within": (1, 1, _within),
    "always-within": (1, 2, lambda time, p, q: Unary("G", Binary("->", p, _within(time, q)))),
    "hold-during": (2, 1, _hold_during),
    "hold-after": (1, 1, lambda time, p: _later(floor(time) + 1, Unary("G", p))),
}
TIMED = frozenset(name for name, (times, _, _) in _OPERATORS.items() if times)


def trajectory_formula(node: Node, state_formula: Callable[[Node], Formula]) -> Formula:
    start = 2 if node[:2] == ["at", "end"] else 1
    name = "at end" if start == 2 else word(node, 0, "an operator such as 'always'")
    if name not in _OPERATORS:
        raise Mistake(f"'{shown(name)}' is no operator of a constraint.{did_you_mean(name, _OPERATORS)}", node, 0)
    times, conditions, meaning = _OPERATORS[name]
    check_length(node, start - 1 + times + conditions)
    arguments: list[Any] = [number(item) for item in node[start : start + times]]
    for index, time in enumerate(arguments, start):
        if time is None or not 0 <= time <= MAX_TIME:
            raise unexpected(node, index, f"a time from 0 to {MAX_TIME} for '{name}', which counts actions")
    arguments += (state_formula(child(node, index, "a condition")) for index in range(start + times, len(node)))
    formula = meaning(*arguments)
    return TRUE if (name, arguments[-1]) in _TRIVIAL else formula


_TRIVIAL = {("always", TRUE), ("sometime", TRUE), ("at end", TRUE), ("at-most-once", FALSE)}
