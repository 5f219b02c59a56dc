"""Reads conditions into the translator's classes, in negation normal form, and reads numeric expressions."""

import re
from fractions import Fraction
from functools import reduce
from itertools import count
from typing import Any, NamedTuple

from fast_downward.translate import pddl

from whyplan.errors import did_you_mean
from whyplan.planning.pddl.arithmetic import (
    OPERATORS,
    OPPOSITE,
    Compare,
    Expression,
    Fluent,
    Number,
    Operation,
    exact,
    fluents,
)
from whyplan.planning.pddl.names import COST, Names, Scope, Typed
from whyplan.planning.pddl.syntax import MAX_DEPTH, Mistake, Node, check_length, child, head, shown, unexpected, word

Condition = Any
"""One of the translator's untyped condition classes."""

_NUMBER = re.compile(r"[-+]?([0-9]{1,18}(\.[0-9]{0,18})?|\.[0-9]{1,18})(e[-+]?[0-9]{1,2})?")
_CONNECTIVES = ("and", "or", "not", "imply", "forall", "exists")


class Template(NamedTuple):
    """A comparison or update over `variables`. The literal that carries it says what stands for each of them."""

    body: Any
    variables: tuple[str, ...]
    serial: int = 0
    """Tells two equal updates apart, since both count."""


class NumericLiteral(pddl.NegatedAtom):
    """Carries a Template as its predicate. The translator takes a negative literal for always reachable."""

    def negate(self) -> "NumericLiteral":
        compare = self.predicate.body
        opposite = compare._replace(relation=OPPOSITE[compare.relation])
        return NumericLiteral(self.predicate._replace(body=opposite), self.args)


def number(text: Any) -> Number | None:
    if not isinstance(text, str) or not _NUMBER.fullmatch(text):
        return None
    return int(text) if text.isdigit() else exact(Fraction(text))


def free_variables(*expressions: Expression) -> tuple[str, ...]:
    return tuple(dict.fromkeys(arg for fluent in fluents(*expressions) for arg in fluent.args if arg[0] == "?"))


class ConditionReader:
    def __init__(self, names: Names):
        self.names = names
        self.serials = count(1)
        self.preferences: list[Node] = []
        """The preferences met inside conditions, which count as true there."""

    def condition(self, node: Node, scope: Scope) -> Condition:
        if not node:
            return pddl.Truth()
        keyword = word(node, 0, "a predicate, or a word such as 'and'")
        if keyword in ("and", "or"):
            parts = [self.condition(child(node, index, "a condition"), scope) for index in range(1, len(node))]
            return joined(keyword == "and", parts)
        if self.is_atom(node):
            return self.atom(node, scope)
        if keyword == "not":
            check_length(node, 1)
            return self.condition(child(node, 1, "a condition"), scope).negate()
        if keyword == "imply":
            check_length(node, 2)
            premise, conclusion = (self.condition(child(node, index, "a condition"), scope) for index in (1, 2))
            return joined(False, [premise.negate(), conclusion])
        if keyword in ("forall", "exists"):
            return self._quantified(node, scope)
        if keyword in OPPOSITE:
            return self._comparison(node, scope)
        if keyword == "preference":
            self.preferences.append(node)
            return pddl.Truth()
        raise self.unknown_predicate(node, _CONNECTIVES)

    def is_atom(self, node: Node) -> bool:
        """A predicate may share its name with a keyword, and a type may serve as a predicate."""
        if head(node) in self.names.predicates:
            return True
        return head(node) in self.names.types and len(node) == 2 and isinstance(node[1], str)

    def atom(self, node: Node, scope: Scope) -> Condition:
        if node[0] in self.names.predicates:
            return pddl.Atom(node[0], self.names.arguments(node, self.names.predicates[node[0]], scope))
        return pddl.TypedObject(self.names.term(node, 1, scope), node[0]).get_atom()

    def unknown_predicate(self, node: Node, keywords: tuple[str, ...] = ()) -> Mistake:
        name = word(node, 0, "a predicate")
        hint = did_you_mean(name, [*self.names.predicates, *keywords])
        if name in self.names.functions:
            hint = f" It is a function, which stands in a form such as (= {shown(node)} 1)."
        return Mistake(f"The domain declares no predicate '{shown(name)}'.{hint}", node, 0)

    def bind(self, node: Node, scope: Scope) -> tuple[tuple[Typed, ...], Scope]:
        """A quantifier's variables under new names, and the scope inside it."""
        check_length(node, 2)
        written = self.names.variables(child(node, 1, "a list of variables"))
        fresh = {name: Typed(f"{name} {next(self.serials)}", kind) for name, kind in written}
        return tuple(fresh.values()), {**scope, **fresh}

    def _quantified(self, node: Node, scope: Scope) -> Condition:
        variables, inner = self.bind(node, scope)
        body = self.condition(child(node, 2, "a condition"), inner)
        if not all(self.names.members[kind] for _, kind in variables):
            return joined(node[0] == "forall", [])
        if not variables or isinstance(body, pddl.Truth | pddl.Falsity):
            return body
        quantifier = pddl.UniversalCondition if node[0] == "forall" else pddl.ExistentialCondition
        return quantifier([pddl.TypedObject(*variable) for variable in variables], [body])

    def _comparison(self, node: Node, scope: Scope) -> Condition:
        check_length(node, 2)
        if node[0] == "=" and all(self._is_term(side) for side in node[1:]):
            return pddl.Atom("=", [self.names.term(node, index, scope) for index in (1, 2)])
        sides = self.expression(node, 1, scope), self.expression(node, 2, scope)
        variables = free_variables(*sides)
        return NumericLiteral(Template(Compare(node[0], *sides), variables), variables)

    def _is_term(self, item: Any) -> bool:
        return isinstance(item, str) and (item in self.names.objects or item not in self.names.functions)

    def expression(self, node: Node, index: int, scope: Scope) -> Expression:
        """The expression at `node[index]`."""
        item = node[index]
        if (value := number(item)) is not None:
            return value
        if head(item) in OPERATORS:
            operands = [self.expression(item, position, scope) for position in range(1, min(len(item), MAX_DEPTH))]
            if item[0] == "-" and len(operands) == 1:
                return Operation("-", 0, operands[0])
            if len(item) > MAX_DEPTH or len(operands) < 2 or (item[0] in "-/" and len(operands) > 2):
                check_length(item, 2)
            return reduce(lambda left, right: Operation(item[0], left, right), operands)
        fluent = self.fluent(node, index, scope)
        if fluent.name == COST:
            raise Mistake(f"({COST}) can only be increased. To limit it, give a budget.", node, index)
        return fluent

    def fluent(self, node: Node, index: int, scope: Scope) -> Fluent:
        item = node[index]
        if isinstance(item, str) and self.names.functions.get(item) == ():
            return Fluent(item, ())
        if not (name := head(item)):
            raise unexpected(node, index, "a number such as 2.5, or a function in brackets")
        if name not in self.names.functions:
            hint = did_you_mean(name, self.names.functions)
            raise Mistake(f"The domain declares no function '{shown(name)}'.{hint}", item, 0)
        return Fluent(name, self.names.arguments(item, self.names.functions[name], scope))


def joined(conjunction: bool, parts: list[Condition]) -> Condition:
    """A flat conjunction or disjunction with no constant in it."""
    return (pddl.Conjunction if conjunction else pddl.Disjunction)(())._simplified(parts)
