"""PDDL conditions as ground formulas about one state."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import groupby, product
from math import prod

from fast_downward.translate import pddl

from whyplan.planning.ltlf.formula import (
    FALSE,
    TRUE,
    Atom,
    Binary,
    Comparison,
    Formula,
    Junction,
    Relation,
    Unary,
    all_of,
    any_of,
    children,
    negation,
)
from whyplan.planning.pddl.arithmetic import Compare, Fluent, Number, Operation, fluents, linear, substitute
from whyplan.planning.pddl.conditions import Condition, NumericLiteral
from whyplan.planning.pddl.model import Model
from whyplan.planning.pddl.names import Typed
from whyplan.planning.pddl.schemas import Schema
from whyplan.planning.pddl.syntax import Mistake, Node
from whyplan.planning.task import Task

MAX_SIZE = 1_000_000

Binding = Mapping[str, str]

_UNBOUND = Atom("?")
"""Stands for any literal that still has a variable in it."""

_MIRRORED: dict[str, Relation] = {"<": ">", "<=": ">=", ">=": "<=", ">": "<"}


class FormulaMaker:
    def __init__(self, model: Model, task: Task):
        self.model = model
        self.amounts = {
            Fluent(variable.fluent.name, variable.fluent.args): [it for it in variable.values if isinstance(it, int)]
            for variable in task.variables
            if variable.fluent
        }
        self.size = 0
        self.origin: Node = []
        """What to blame if the formulas grow too large."""

    def bindings(self, variables: Iterable[Typed], outer: Binding) -> Iterator[Binding]:
        kinds = dict(variables)
        choices = [self.model.names.members[kind] for kind in kinds.values()]
        self._grow(prod(map(len, choices)))
        for objects in product(*choices):
            yield {**outer, **dict(zip(kinds, objects, strict=True))}

    def bindings_unless(
        self, is_needless: Callable[[Binding], bool], variables: Iterable[Typed], outer: Binding
    ) -> list[Binding]:
        """Without those in which the objects of some two variables are already needless, whatever the others are."""
        choices = {name: self.model.names.members[kind] for name, kind in variables}

        @cache
        def partners(name: str, other: str, value: str) -> set[str]:
            return {it for it in choices[name] if not is_needless({**outer, other: value, name: it})}

        rows: list[dict[str, str]] = [{}]
        for name, objects in choices.items():
            longer = []
            for row in rows:
                fitting = set(objects).intersection(*(partners(name, *pair) for pair in row.items()))
                longer += [row | {name: it} for it in objects if it in fitting]
                self._grow(len(fitting))
            rows = longer
        return [{**outer, **row} for row in rows]

    def precondition(self, action: Schema, binding: Binding) -> Formula:
        self.origin = action.node
        return junction(False, (self.formula(action.condition, it) for it in self.bindings(action.hidden, binding)))

    def formula(self, condition: Condition, binding: Binding) -> Formula:
        self._grow()
        if isinstance(condition, pddl.Literal):
            return self._literal(condition, tuple(binding.get(arg, arg) for arg in condition.args))
        variables = [Typed(it.name, it.type_name) for it in getattr(condition, "parameters", ())]
        parts = (self.formula(part, inner) for inner in self.bindings(variables, binding) for part in condition.parts)
        return junction(isinstance(condition, pddl.Conjunction | pddl.UniversalCondition | pddl.Truth), parts)

    def _literal(self, literal: Condition, args: tuple[str, ...]) -> Formula:
        if any(arg[0] == "?" for arg in args):
            return _UNBOUND
        if isinstance(literal, NumericLiteral):
            binding = dict(zip(literal.predicate.variables, args, strict=True))
            relation, *sides = literal.predicate.body
            sides = [substitute(side, lambda it: it.bound(binding)) for side in sides]
            return self._comparison(Compare(relation, *sides))
        if literal.predicate == "=":
            return TRUE if (args[0] == args[1]) != literal.negated else FALSE
        if literal.predicate not in self.model.names.predicates:
            members = self.model.names.members[literal.predicate.removeprefix("type@")]
            return TRUE if (args[0] in members) != literal.negated else FALSE
        atom = Atom(literal.predicate, args)
        return negation(atom) if literal.negated else atom

    def _comparison(self, compare: Compare) -> Formula:
        if isinstance(compare.left, Fluent) and isinstance(compare.right, int):
            return Comparison(compare.left.atom, compare.relation, compare.right)
        read = list(dict.fromkeys(fluents(compare.left, compare.right)))
        changing = [fluent for fluent in read if fluent.name in self.model.changing_functions]
        difference = substitute(
            Operation("-", compare.left, compare.right), lambda it: it if it in changing else self.model.amounts.get(it)
        )
        if len(changing) == 1 and (terms := linear(difference)) and (slope := terms[changing[0]]):
            edge = Fraction(-terms.get(None, 0), slope)
            relation = compare.relation if slope > 0 else _MIRRORED.get(compare.relation, compare.relation)
            if edge.denominator == 1:
                return Comparison(changing[0].atom, relation, edge.numerator)
        constants = {fluent: self.model.amounts.get(fluent) for fluent in read if fluent not in self.amounts}
        return self._ranges(compare, [fluent for fluent in read if fluent in self.amounts], constants)

    def _ranges(self, compare: Compare, open_fluents: list[Fluent], known: dict[Fluent, Number | None]) -> Formula:
        """A formula compares a fluent only with a number, so any other comparison is spelled out range by range."""
        self._grow()
        if not open_fluents:
            return TRUE if compare.holds(known) else FALSE
        fluent, *rest = open_fluents
        amounts, ranges = self.amounts[fluent], []
        for remainder, group in groupby(amounts, lambda amount: self._ranges(compare, rest, known | {fluent: amount})):
            run = list(group)
            low = [Comparison(fluent.atom, ">=", run[0])] if run[0] > amounts[0] or run == amounts else []
            high = [Comparison(fluent.atom, "<=", run[-1])] if run[-1] < amounts[-1] else []
            ranges.append(junction(True, [*low, *high, remainder]))
        return junction(False, ranges)

    def _grow(self, parts: int = 1) -> None:
        self.size += parts
        if self.size > MAX_SIZE:
            cause = f"Spelled out over their objects and amounts, the goals have more than {MAX_SIZE:,} parts."
            raise Mistake(f"{cause} Define this condition as a derived predicate.", self.origin)


def fixed_truth(formula: Formula, task: Task) -> bool | None:
    """The formula's truth on every trace, if that follows directly from the atoms that never change."""
    parts = [fixed_truth(part, task) for part in children(formula)]
    match formula:
        case Atom():
            return None if formula in task.facts or formula == _UNBOUND else formula in task.static
        case Junction(operator):
            decisive = operator == "|"
            return decisive if decisive in parts else None if None in parts else not decisive
        case Unary("!"):
            return None if parts[0] is None else not parts[0]
        case Unary("F" | "G" | "FINAL"):
            return parts[0]
        case Binary("->") if parts[0] is False or parts[1]:
            return True
        case Binary("W") if any(parts):
            return True
    return None


def junction(conjunction: bool, parts: Iterable[Formula]) -> Formula:
    """A flat conjunction or disjunction with no constant and no repeat in it."""
    neutral, decisive, operator = (TRUE, FALSE, "&") if conjunction else (FALSE, TRUE, "|")
    kept: dict[Formula, None] = {}
    for part in parts:
        if part == decisive:
            return decisive
        if part != neutral:
            kept.update(
                dict.fromkeys(part.parts if isinstance(part, Junction) and part.operator == operator else [part])
            )
    return all_of(*kept) if conjunction else any_of(*kept)
