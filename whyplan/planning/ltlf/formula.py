"""Formulas as trees. `str(formula)` is the canonical text, which the parser reads back to an equal tree."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

UnaryOperator = Literal["!", "X", "WX", "F", "G", "FINAL"]
BinaryOperator = Literal["U", "W", "R", "->", "<->"]
Relation = Literal["<", "<=", "=", "!=", ">=", ">"]


@dataclass(frozen=True, slots=True, order=True)
class Atom:
    """A ground atom or numeric fluent, in lower case."""

    name: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.name}({','.join(self.args)})" if self.args else self.name


@dataclass(frozen=True, slots=True)
class Did:
    """The action that led to this state matches. An argument may be `*` or a type; no arguments match any."""

    name: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"@{Atom(self.name, self.args)}"


@dataclass(frozen=True, slots=True)
class Comparison:
    fluent: Atom
    relation: Relation
    value: int

    def __str__(self) -> str:
        return f"{self.fluent} {self.relation} {self.value}"


@dataclass(frozen=True, slots=True)
class Constant:
    name: Literal["true", "false", "LAST"]

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Unary:
    operator: UnaryOperator
    operand: "Formula"

    def __str__(self) -> str:
        return f"{self.operator}{'' if self.operator == '!' else ' '}{_bracketed(self.operand)}"


@dataclass(frozen=True, slots=True)
class Binary:
    operator: BinaryOperator
    left: "Formula"
    right: "Formula"

    def __str__(self) -> str:
        return f"{_bracketed(self.left)} {self.operator} {_bracketed(self.right)}"


@dataclass(frozen=True, slots=True)
class Junction:
    """A conjunction or disjunction of two or more parts, kept flat so that long ones stay shallow."""

    operator: Literal["&", "|"]
    parts: tuple["Formula", ...]

    def __str__(self) -> str:
        return f" {self.operator} ".join(map(_bracketed, self.parts))


Proposition = Atom | Did | Comparison
Formula = Atom | Did | Comparison | Constant | Unary | Binary | Junction

TRUE, FALSE, LAST = Constant("true"), Constant("false"), Constant("LAST")


def all_of(*parts: Formula) -> Formula:
    return Junction("&", parts) if len(parts) > 1 else parts[0] if parts else TRUE


def any_of(*parts: Formula) -> Formula:
    return Junction("|", parts) if len(parts) > 1 else parts[0] if parts else FALSE


def negation(formula: Formula) -> Formula:
    return formula.operand if isinstance(formula, Unary) and formula.operator == "!" else Unary("!", formula)


def children(formula: Formula) -> tuple[Formula, ...]:
    match formula:
        case Unary():
            return (formula.operand,)
        case Binary():
            return (formula.left, formula.right)
        case Junction():
            return formula.parts
    return ()


def propositions(formula: Formula) -> Iterator[Proposition]:
    """Every proposition from left to right, with repeats."""
    if isinstance(formula, Proposition):
        yield formula
    for child in children(formula):
        yield from propositions(child)


def _bracketed(formula: Formula) -> str:
    return f"({formula})" if isinstance(formula, Binary | Junction | Comparison) else str(formula)
