"""The least model of a Datalog program: every atom and action that is reachable if nothing is ever deleted.

The translator plans the joins (Helmert 2009). They are carried out here a batch of rows at a time, which is
faster than its loop over single atoms and knows the size of a result before building it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, count, product
from math import prod
from operator import itemgetter
from typing import Any, NamedTuple

from fast_downward.translate import pddl, pddl_to_prolog, split_rules

from whyplan.planning.pddl.syntax import Mistake, Node, shown

MAX_JOIN = 2_000_000
MAX_ROWS = 6_000_000

Row = tuple[str, ...]
Relation = dict[Row, None]
"""A set of rows whose order does not depend on the hash seed."""


class Rule(NamedTuple):
    head: Any
    body: list[Any]
    origin: Node
    """The action or derived predicate to blame if the rule explodes."""
    unequal: Sequence[Row] = ()
    """Pairs of variables that must differ."""
    most: int = MAX_JOIN
    """The limit on the rows of the head."""


def too_large(origin: Node) -> Mistake:
    advice = "Use fewer objects, give the parameters narrower types, or split it into smaller ones."
    return Mistake(f"The task is too large to ground: {shown(origin[:2])} has too many instances. {advice}", origin)


def picker(columns: Sequence[str], wanted: Sequence[str]) -> Callable[[Row], Row]:
    """From a row over `columns` to the row `wanted`, whose items are columns or objects."""
    objects = tuple(name for name in wanted if name not in columns)
    indices = [(*columns, *objects).index(name) for name in wanted]
    start = indices[0] if indices else 0
    pick = itemgetter(*indices) if len(indices) > 1 else itemgetter(slice(start, start + len(indices)))
    return (lambda row: pick(row + objects)) if objects else pick


class _Step:
    """A projection, a product, or a join of two relations. It takes new rows and gives the head's rows."""

    def __init__(self, rule: Any, whole: Rule):
        self.origin, self.predicate = whole.origin, rule.effect.predicate
        self.most = whole.most if rule.effect == whole.head else MAX_JOIN
        self.head = picker([arg for atom in rule.conditions for arg in atom.args], rule.effect.args)
        self.seen: list[Any] = [[] for _ in rule.conditions]
        self.keys = None
        checked = [set(atom.args) for atom in rule.conditions if atom.predicate.startswith("join@")]
        pairs = (pair for pair in whole.unequal if not any(args.issuperset(pair) for args in checked))
        self.unequal = [tuple(map(rule.effect.args.index, it)) for it in pairs if set(it) <= set(rule.effect.args)]
        if rule.type == "join":
            left, right = (atom.args for atom in rule.conditions)
            shared = [arg for arg in left if arg in right]
            self.keys = picker(left, shared), picker(right, shared)
            self.seen = [defaultdict(list), defaultdict(list)]

    def add(self, position: int, rows: list[Row]) -> Iterable[Row]:
        if len(self.seen) == 1:
            found: Iterable[Row] = map(self.head, rows)
        else:
            found = self._join(position, rows, self.keys[position]) if self.keys else self._product(position, rows)
        for left, right in self.unequal:
            found = [row for row in found if row[left] != row[right]]
        return found

    def _product(self, position: int, rows: list[Row]) -> Iterable[Row]:
        self.seen[position] += rows
        if not all(self.seen):
            return ()
        factors = [*self.seen[:position], rows, *self.seen[position + 1 :]]
        if prod(map(len, factors)) > self.most:
            raise too_large(self.origin)
        return map(self.head, map(tuple, map(chain.from_iterable, product(*factors))))

    def _join(self, position: int, rows: list[Row], key: Callable[[Row], Row]) -> Iterable[Row]:
        own, other, head = self.seen[position], self.seen[1 - position], self.head
        keys = list(map(key, rows))
        for shared, row in zip(keys, rows, strict=True):
            own[shared].append(row)
        matches = [(row, partners) for row, partners in zip(rows, map(other.get, keys), strict=True) if partners]
        if sum(len(partners) for _, partners in matches) > MAX_JOIN:
            raise too_large(self.origin)
        if position == 0:
            return [head(row + partner) for row, partners in matches for partner in partners]
        return [head(partner + row) for row, partners in matches for partner in partners]


def least_model(rules: Iterable[Rule], facts: Mapping[str, Iterable[Row]]) -> dict[str, Relation]:
    model: dict[str, Relation] = defaultdict(dict, {name: dict.fromkeys(rows) for name, rows in facts.items()})
    model["true@"] = {(): None}
    readers = _readers(rules)
    waiting = {name: list(rows) for name, rows in model.items() if rows}
    size = 0
    while waiting:
        name = next(iter(waiting))
        rows = waiting.pop(name)
        for shape, by_objects in readers[name].items():
            for objects, fitting in _fitting(rows, shape).items():
                for step, position in by_objects.get(objects, ()):
                    known = model[step.predicate]
                    if new := [row for row in dict.fromkeys(step.add(position, fitting)) if row not in known]:
                        known.update(dict.fromkeys(new))
                        waiting.setdefault(step.predicate, []).extend(new)
                        size += len(new)
                        if size > MAX_ROWS or len(known) > step.most:
                            raise too_large(step.origin)
    return model


_Shape = tuple[int | None, ...]
"""For each argument of an atom, the first position of its variable, or None for an object."""


def _readers(rules: Iterable[Rule]) -> dict[str, dict[_Shape, dict[Row, list[tuple[_Step, int]]]]]:
    """The steps that read each predicate, by the shape of their atom and the objects in it."""
    readers: Any = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    new_names = (f"join@{number}" for number in count())
    for whole in rules:
        conditions = list(dict.fromkeys(whole.body)) or [pddl.Atom("true@", ())]
        for rule in split_rules.split_rule(pddl_to_prolog.Rule(conditions, whole.head), new_names):
            step = _Step(rule, whole)
            for position, atom in enumerate(rule.conditions):
                shape = tuple(atom.args.index(arg) if arg[0] == "?" else None for arg in atom.args)
                readers[atom.predicate][shape][tuple(arg for arg in atom.args if arg[0] != "?")].append(
                    (step, position)
                )
    return readers


def _fitting(rows: list[Row], shape: _Shape) -> Mapping[Row, list[Row]]:
    """The rows that agree where a variable repeats, by what they have where the atom has objects."""
    for position, first in enumerate(shape):
        if first is not None and first != position:
            rows = [row for row in rows if row[position] == row[first]]
    if None not in shape:
        return {(): rows}
    groups = defaultdict(list)
    for row in rows:
        groups[tuple(name for name, first in zip(row, shape, strict=True) if first is None)].append(row)
    return groups
