"""Numeric expressions, comparisons and updates, with exact values. None stands for an undefined value."""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from whyplan.planning.ltlf.formula import Atom, Relation
from whyplan.planning.task import RELATIONS

Number = int | Fraction

HUGE = 10**18
"""No formula can name an amount this large."""

OPPOSITE: dict[str, Relation] = {"<": ">=", "<=": ">", "=": "!=", "!=": "=", ">=": "<", ">": "<="}
OPERATORS: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
}


class Fluent(NamedTuple):
    name: str
    args: tuple[str, ...]

    def __str__(self) -> str:
        return f"({' '.join((self.name, *self.args))})"

    @property
    def atom(self) -> Atom:
        return Atom(self.name, self.args)

    def bound(self, binding: Mapping[str, str]) -> "Fluent":
        return Fluent(self.name, tuple(binding.get(arg, arg) for arg in self.args))


class Operation(NamedTuple):
    operator: str
    left: "Expression"
    right: "Expression"


Expression = Number | Fluent | Operation | None
Amounts = Mapping[Fluent, Number | None]
Terms = dict[Fluent | None, Number]
"""A linear expression: each fluent's factor, with the constant under None."""


class Compare(NamedTuple):
    relation: Relation
    left: Expression
    right: Expression

    def holds(self, amounts: Amounts) -> bool:
        left, right = evaluate(self.left, amounts), evaluate(self.right, amounts)
        return left is not None and right is not None and RELATIONS[self.relation](left, right)


class Update(NamedTuple):
    """Adds `amount` to the target or, if not `adds`, assigns it."""

    target: Fluent
    adds: bool
    amount: Expression


def exact(value: Number) -> Number:
    return value.numerator if value.denominator == 1 else value


def is_huge(value: Number | None) -> bool:
    return value is not None and not -HUGE < value < HUGE


def evaluate(expression: Expression, amounts: Amounts) -> Number | None:
    if isinstance(expression, Fluent):
        return amounts.get(expression)
    if isinstance(expression, Operation):
        left, right = evaluate(expression.left, amounts), evaluate(expression.right, amounts)
        if left is None or right is None or (expression.operator == "/" and right == 0):
            return None
        return exact(OPERATORS[expression.operator](left, right))
    return expression


def substitute(expression: Expression, replacement: Callable[[Fluent], Expression]) -> Expression:
    """The expression with its fluents replaced and its constant parts worked out."""
    if isinstance(expression, Fluent):
        return replacement(expression)
    if isinstance(expression, Operation):
        parts = substitute(expression.left, replacement), substitute(expression.right, replacement)
        operation = Operation(expression.operator, *parts)
        return operation if None not in parts and any(fluents(*parts)) else evaluate(operation, {})
    return expression


def fluents(*expressions: Expression) -> Iterator[Fluent]:
    for expression in expressions:
        if isinstance(expression, Fluent):
            yield expression
        elif isinstance(expression, Operation):
            yield from fluents(expression.left, expression.right)


def linear(expression: Expression) -> Terms | None:
    """None if the expression is not linear."""
    if isinstance(expression, Operation):
        return combined(expression.operator, linear(expression.left), linear(expression.right))
    return None if expression is None else {expression: 1} if isinstance(expression, Fluent) else {None: expression}


def combined(symbol: str, left: Terms | None, right: Terms | None) -> Terms | None:
    if left is None or right is None:
        return None
    if symbol in "+-":
        return left | {term: OPERATORS[symbol](left.get(term, 0), factor) for term, factor in right.items()}
    if symbol == "*" and list(left) == [None]:
        left, right = right, left
    if list(right) != [None] or (symbol == "/" and right[None] == 0):
        return None
    return {term: OPERATORS[symbol](factor, right[None]) for term, factor in left.items()}


def outcomes(before: Number | None, updates: Iterable[tuple[Update, bool]], amounts: Amounts) -> set[Number | None]:
    """What one fluent can be after updates that happen at once, each surely (True) or perhaps (False).

    None means that the action cannot be applied: a value is undefined, or two updates disagree.
    """
    results: set[tuple[Number | None, bool | None]] = {(before, None)}  # the amount; whether it was added or assigned
    for update, surely in updates:
        amount = evaluate(update.amount, amounts)
        changed: set[tuple[Number | None, bool | None]] = set()
        for value, added in results:
            if update.adds:
                total = None if added is False or value is None or amount is None else exact(value + amount)
                changed.add((total, True))
            else:
                changed.add((amount if added is None or (not added and value == amount) else None, False))
        results = changed if surely else results | changed
    return {value for value, _ in results}
