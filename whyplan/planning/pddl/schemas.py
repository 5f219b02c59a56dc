"""Reads action schemas and the rules of derived predicates."""

from collections.abc import Iterator
from typing import NamedTuple

from fast_downward.translate import pddl

from whyplan.errors import did_you_mean
from whyplan.planning.pddl.arithmetic import Operation, Update
from whyplan.planning.pddl.conditions import (
    Condition,
    ConditionReader,
    NumericLiteral,
    Template,
    free_variables,
    joined,
)
from whyplan.planning.pddl.names import COST, Scope, Typed, declared_name
from whyplan.planning.pddl.syntax import Mistake, Node, check_length, child, head, shown, word

_FIELDS = (":parameters", ":vars", ":precondition", ":effect")
_UPDATES = ("increase", "decrease", "assign", "scale-up", "scale-down")


class LiftedEffect(NamedTuple):
    variables: tuple[Typed, ...]
    condition: Condition
    literal: Condition

    @property
    def function(self) -> str | None:
        """The function that a numeric effect changes."""
        return self.literal.predicate.body.target.name if isinstance(self.literal, NumericLiteral) else None


class Schema(NamedTuple):
    """An action or, with no effects, a rule for the derived predicate `name`."""

    name: str
    parameters: tuple[Typed, ...]
    condition: Condition
    node: Node
    effects: tuple[LiftedEffect, ...] = ()
    hidden: tuple[Typed, ...] = ()
    """Parameters that are no part of the action's name."""


def read_rule(node: Node, reader: ConditionReader) -> Schema:
    check_length(node, 2)
    derived = child(node, 1, "a predicate")
    if head(derived) not in reader.names.predicates:
        raise reader.unknown_predicate(derived)
    parameters = reader.names.variables(derived, 1)
    declared = reader.names.predicates[derived[0]]
    if not len(parameters) == len(dict(parameters)) == len(declared):
        raise Mistake(f"A rule for '{derived[0]}' needs {len(declared)} different variables.", derived)
    # A variable with no type of its own has the type that the predicate declares.
    parameters = tuple(
        Typed(name, kind if kind != "object" else declared_kind)
        for (name, kind), (_, declared_kind) in zip(parameters, declared, strict=True)
    )
    scope = {parameter.name: parameter for parameter in parameters}
    return Schema(derived[0], parameters, reader.condition(child(node, 2, "a condition"), scope), node)


def read_action(node: Node, reader: ConditionReader, derived: set[str]) -> Schema:
    name = declared_name(node, 1, "the action's name")
    fields: dict[str, Node] = {}
    for index in range(2, len(node), 2):
        field = word(node, index, "one of :parameters, :precondition and :effect")
        if field not in _FIELDS:
            raise Mistake(f"An action has no part '{shown(field)}'.{did_you_mean(field, _FIELDS)}", node, index)
        if field in fields:
            raise Mistake(f"The action '{name}' has '{field}' twice.", node, index)
        fields[field] = child(node, index + 1, f"the action's {field[1:]}")
    scope: dict[str, Typed] = {}
    parameters, hidden = (_parameters(fields.get(field, []), reader, scope) for field in _FIELDS[:2])
    precondition = reader.condition(fields.get(":precondition", []), scope)
    effects = _EffectReader(reader, derived).effects(fields.get(":effect", []), scope, (), pddl.Truth())
    return Schema(name, parameters, precondition, node, tuple(dict.fromkeys(effects)), hidden)


def _parameters(node: Node, reader: ConditionReader, scope: dict[str, Typed]) -> tuple[Typed, ...]:
    known = len(scope)
    for parameter in reader.names.variables(node):
        if scope.setdefault(parameter.name, parameter) != parameter:
            raise Mistake(f"The parameter {parameter.name} is listed twice, with different types. Rename one.", node)
    return tuple(scope.values())[known:]


class _EffectReader(NamedTuple):
    reader: ConditionReader
    derived: set[str]

    def effects(
        self, node: Node, scope: Scope, variables: tuple[Typed, ...], when: Condition
    ) -> Iterator[LiftedEffect]:
        if not node:
            return
        keyword = word(node, 0, "a predicate, or a word such as 'and'")
        if keyword == "and":
            for index in range(1, len(node)):
                yield from self.effects(child(node, index, "an effect"), scope, variables, when)
        elif keyword in _UPDATES and any(isinstance(part, list) for part in node):
            yield LiftedEffect(variables, when, self._update(node, scope, variables))
        elif keyword in self.reader.names.predicates:
            yield LiftedEffect(variables, when, self._atom(node, scope))
        elif keyword in _UPDATES:
            yield LiftedEffect(variables, when, self._update(node, scope, variables))
        elif keyword == "not":
            check_length(node, 1)
            yield LiftedEffect(variables, when, self._atom(child(node, 1, "an atom"), scope).negate())
        elif keyword == "when":
            check_length(node, 2)
            both = joined(True, [when, self.reader.condition(child(node, 1, "a condition"), scope)])
            yield from self.effects(child(node, 2, "an effect"), scope, variables, both)
        elif keyword == "forall":
            more, inner = self.reader.bind(node, scope)
            yield from self.effects(child(node, 2, "an effect"), inner, variables + more, when)
        elif keyword in ("oneof", "probabilistic", "or"):
            cause = f"Effects with an uncertain outcome ('{keyword}') are not supported."
            raise Mistake(f"{cause} Write one action for each outcome.", node, 0)
        else:
            raise self.reader.unknown_predicate(node, ("and", "not", "when", "forall", *_UPDATES))

    def _atom(self, node: Node, scope: Scope) -> Condition:
        if head(node) not in self.reader.names.predicates:
            raise self.reader.unknown_predicate(node)
        if node[0] in self.derived:
            raise Mistake(f"'{node[0]}' is a derived predicate, so no action can change it.", node, 0)
        return self.reader.atom(node, scope)

    def _update(self, node: Node, scope: Scope, quantified: tuple[Typed, ...]) -> Condition:
        check_length(node, 2)
        target, amount = self.reader.fluent(node, 1, scope), self.reader.expression(node, 2, scope)
        if target.name == COST and node[0] != "increase":
            raise Mistake(f"({COST}) can only be increased. For a resource, declare another function.", node, 0)
        update = {
            "increase": Update(target, True, amount),
            "decrease": Update(target, True, Operation("-", 0, amount)),
            "assign": Update(target, False, amount),
            "scale-up": Update(target, False, Operation("*", target, amount)),
            "scale-down": Update(target, False, Operation("/", target, amount)),
        }[node[0]]
        variables = tuple(dict.fromkeys((*free_variables(target, amount), *(name for name, _ in quantified))))
        return NumericLiteral(Template(update, variables, next(self.reader.serials)), variables)
