"""The grounded task: the world and its actions over finite-domain variables, with no goals."""

import operator
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from whyplan.planning.ltlf.formula import Atom, Comparison, Did

Fact = tuple[int, int]
"""A variable and one of its values, both as indices."""

RELATIONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


class Parameter(NamedTuple):
    name: str
    """As the domain has it, without the question mark."""
    objects: tuple[str, ...]
    """The objects that fit."""
    type: str = "object"


@dataclass(frozen=True)
class Signature:
    """The names that the PDDL declares, in lower case."""

    domain: str
    types: Mapping[str, tuple[str, ...]]
    """Each type's objects, those of its subtypes included. `object` has them all."""
    predicates: Mapping[str, tuple[Parameter, ...]]
    functions: Mapping[str, tuple[Parameter, ...]]
    actions: Mapping[str, tuple[Parameter, ...]]


class Variable(NamedTuple):
    values: tuple[Atom | int | None, ...]
    """The atom that each value makes true (None: no atom), or the amounts of `fluent` (None: undefined)."""
    layer: int = -1
    """For a derived variable, the stratum of its axioms. Its initial value is its default."""
    fluent: Atom | None = None


class Effect(NamedTuple):
    """Sets `fact` if `condition` held before the action. Of two effects on one variable, the later wins."""

    condition: tuple[Fact, ...]
    fact: Fact


class Action(NamedTuple):
    """Several actions share a name and arguments where a disjunction or an amount was split into cases."""

    name: str
    args: tuple[str, ...]
    precondition: tuple[Fact, ...]
    effects: tuple[Effect, ...]
    cost: int
    """In units of `1 / Task.cost_scale`."""

    def __str__(self) -> str:
        return f"({' '.join((self.name, *self.args))})"


class OneOf(NamedTuple):
    variable: int
    values: frozenset[int]


@dataclass(frozen=True, eq=False)
class Task:
    key: str
    """A hash of the content. Equal keys mean equal tasks, down to the order of variables and actions."""
    signature: Signature
    variables: tuple[Variable, ...]
    initial: tuple[int, ...]
    actions: tuple[Action, ...]
    axioms: tuple[Effect, ...] = ()
    """Sorted by the layer of the variable that they derive."""
    static: frozenset[Atom] = frozenset()
    """The atoms that always hold. Any other atom without a variable never does."""
    constants: tuple[tuple[Atom, int | Fraction], ...] = ()
    """The numeric fluents that never change."""
    cost_scale: int = 1

    @cached_property
    def facts(self) -> dict[Atom, Fact]:
        return {
            atom: (variable, value)
            for variable, description in enumerate(self.variables)
            for value, atom in enumerate(description.values)
            if isinstance(atom, Atom)
        }

    def test_for(self, proposition: Atom | Comparison) -> OneOf | bool:
        """The values under which the proposition holds, or its truth if that never changes."""
        if isinstance(proposition, Atom):
            fact = self.facts.get(proposition)
            return OneOf(fact[0], frozenset({fact[1]})) if fact else proposition in self.static
        compare = RELATIONS[proposition.relation]
        for index, variable in enumerate(self.variables):
            if variable.fluent == proposition.fluent:
                amounts = ((i, amount) for i, amount in enumerate(variable.values) if amount is not None)
                return OneOf(index, frozenset(i for i, amount in amounts if compare(amount, proposition.value)))
        amount = dict(self.constants).get(proposition.fluent)
        return amount is not None and compare(amount, proposition.value)

    def matches(self, pattern: Did, action: Action) -> bool:
        # A name that is both an object and a type means the object.
        types = self.signature.types
        return pattern.name == action.name and all(
            wanted in ("*", given) or (given in types.get(wanted, ()) and wanted not in types["object"])
            for wanted, given in zip(pattern.args, action.args, strict=False)
        )
