"""What menus offer: the common shapes of a goal, the conditions that fill them, and other starting facts."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from math import prod

from whyplan.planning.ltlf.formula import Atom, Binary, Did, Formula, Unary, all_of, any_of, negation
from whyplan.planning.task import Task

MOST_INSTANCES = 200


@dataclass(frozen=True)
class Shape:
    sentence: str
    """With A, and perhaps B, in place of the conditions."""
    conditions: int
    formula: Callable[..., Formula]


def _sometime(formula: Formula) -> Formula:
    return Unary("F", formula)


def _always(formula: Formula) -> Formula:
    return Unary("G", formula)


SHAPES = (
    Shape("At some point, A", 1, _sometime),
    Shape("At the end, A", 1, lambda a: Unary("FINAL", a)),
    Shape("At the end, not A", 1, lambda a: Unary("FINAL", negation(a))),
    Shape("Never A", 1, lambda a: _always(negation(a))),
    Shape("Always A", 1, _always),
    Shape("First A, and only later B", 2, lambda a, b: Binary("U", negation(b), all_of(a, negation(b), _sometime(b)))),
    Shape("A until B", 2, lambda a, b: Binary("U", a, b)),
    Shape("Not B unless A came first", 2, lambda a, b: Binary("W", negation(b), all_of(a, negation(b)))),
    Shape("A and B at the same time", 2, lambda a, b: _sometime(all_of(a, b))),
    Shape("Never A and B at the same time", 2, lambda a, b: _always(negation(all_of(a, b)))),
    Shape("A or B, at some point", 2, lambda a, b: _sometime(any_of(a, b))),
    Shape("Not both A and B, even at different times", 2, lambda a, b: negation(all_of(_sometime(a), _sometime(b)))),
    Shape("Whenever A, then or later B", 2, lambda a, b: _always(Binary("->", a, _sometime(b)))),
)


def conditions(task: Task) -> Iterator[Atom | Did]:
    """The atoms that can change, and each kind of action."""
    yield from sorted(atom for atom in task.facts if atom.name in task.signature.predicates)
    yield from map(Did, task.signature.actions)


def possible_facts(task: Task) -> list[Atom]:
    """The atoms that can change, and every instance of a predicate that has few, such as each machine being up."""
    facts = {atom for atom in task.facts if atom.name in task.signature.predicates}
    for name, parameters in task.signature.predicates.items():
        if prod(len(parameter.objects) for parameter in parameters) <= MOST_INSTANCES:
            facts |= {Atom(name, args) for args in product(*(parameter.objects for parameter in parameters))}
    return sorted(facts)


def changing_fluents(task: Task) -> list[Atom]:
    return [variable.fluent for variable in task.variables if variable.fluent]
