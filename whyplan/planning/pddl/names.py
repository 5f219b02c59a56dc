"""What a domain and problem declare: types, objects, predicates and functions."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from whyplan.errors import did_you_mean
from whyplan.planning.pddl.syntax import Mistake, Node, child, head, shown, unexpected, word
from whyplan.planning.task import Parameter

COST = "total-cost"

_NUMERIC = (("number",), ("int",), ("integer",))
_NAME = re.compile(r"[^\x00-\x1f,:?\"*\ufffd\ufeff\u200b-][^\x00-\x1f,\ufffd\ufeff\u200b]*")


class Typed(NamedTuple):
    name: str
    type: str
    """A key of `Names.members`."""


Scope = Mapping[str, Typed]
"""The variables in reach, by the name that the file uses. Quantified ones are renamed apart."""


class Names:
    def __init__(self, sections: Mapping[str, list[Node]]):
        self.members = self._read_objects(sections[":types"], sections[":constants"] + sections[":objects"])
        """Each type's objects. `(either a b)` is added as the type `a or b` where it is used."""
        self.types = {name: tuple(objects) for name, objects in self.members.items()}
        self.objects = self.members["object"]
        self.predicates: dict[str, tuple[Typed, ...]] = {}
        self.functions: dict[str, tuple[Typed, ...]] = {COST: ()}
        self.declarations: dict[str, Node] = {}
        for section in sections[":predicates"]:
            for index in range(1, len(section)):
                self._declare(child(section, index, "a predicate"), self.predicates)
        for section in sections[":functions"]:
            for index, kinds in _typed_list(section, 1):
                self._declare(child(section, index, "a function"), self.functions)
                if kinds not in _NUMERIC and index + 1 < len(section) and isinstance(section[index + 1], str):
                    cause = f"Object fluents are not supported. Write {shown(section[index])} as a predicate"
                    raise Mistake(f"{cause} with one more argument, of type {kinds[0]}.", section, index)

    def _read_objects(self, type_sections: list[Node], object_sections: list[Node]) -> dict[str, dict[str, None]]:
        parents: dict[str, set[str]] = defaultdict(set, object=set())
        for section in type_sections:
            for index, kinds in _typed_list(section, 1):
                parents[declared_name(section, index, "a type")].update(kinds)
        self.members = {name: {} for name in sorted({*parents}.union(*parents.values()))}
        for section in object_sections:
            for index, kinds in _typed_list(section, 1):
                name = declared_name(section, index, "an object")
                self._check_types(kinds, section, index)
                waiting = ["object", *kinds]
                while waiting:
                    if name not in self.members[kind := waiting.pop()]:
                        self.members[kind][name] = None
                        waiting += parents[kind]
        return self.members

    def _check_types(self, kinds: tuple[str, ...], node: Node, index: int) -> None:
        for kind in kinds:
            if kind not in self.members:
                place = next((i for i in range(index + 1, len(node)) if kind in (node[i], node[i][1:])), index)
                hint = did_you_mean(kind, self.members)
                if kind == "number":
                    hint = " Parameters cannot be numbers: declare a function instead."
                raise Mistake(f"The domain declares no type '{kind}'.{hint}", node, place)

    def _declare(self, node: Node, table: dict[str, tuple[Typed, ...]]) -> None:
        name = declared_name(node, 0, "a name")
        parameters = self.variables(node, 1)
        if [kind for _, kind in table.setdefault(name, parameters)] != [kind for _, kind in parameters]:
            raise Mistake(f"'{name}' is declared twice, with different parameters. Rename one.", node)
        self.declarations[name] = node

    def variables(self, node: Node, start: int = 0) -> tuple[Typed, ...]:
        found = []
        for index, kinds in _typed_list(node, start):
            name = word(node, index, "a variable such as ?x")
            if name[0] != "?" or not _NAME.fullmatch(name, 1):
                raise unexpected(node, index, "a variable such as ?x")
            self._check_types(kinds, node, index)
            if (kind := " or ".join(kinds)) not in self.members:
                self.members[kind] = {member: None for part in kinds for member in self.members[part]}
            found.append(Typed(name, kind))
        return tuple(found)

    def arguments(self, node: Node, parameters: tuple[Typed, ...], scope: Scope) -> tuple[str, ...]:
        """The objects and variables after the node's first word, checked against its declaration."""
        if len(node) != len(parameters) + 1:
            shape = shown([node[0], *(name for name, _ in parameters)], 200)
            count = f"{len(parameters)} argument{'s' * (len(parameters) != 1)}"
            raise Mistake(f"{shape} takes {count}, but {shown(node)} has {len(node) - 1}.", node)
        return tuple(self.term(node, index, scope, kind) for index, (_, kind) in enumerate(parameters, 1))

    def term(self, node: Node, index: int, scope: Scope, kind: str = "object") -> str:
        name = word(node, index, "an object or a variable")
        if name in scope:
            return scope[name].name
        if name in self.members[kind]:
            return name
        if name[0] == "?":
            raise Mistake(f"The variable {name} is not declared here.{did_you_mean(name, scope)}", node, index)
        cause = f"The task has no object '{name}'."
        if name in self.objects:
            cause = f"Argument {index} of {shown(node)} must be of type {kind}, and '{name}' is not."
        raise Mistake(cause + did_you_mean(name, [*self.members[kind], *scope]), node, index)

    def parameters(self, variables: tuple[Typed, ...]) -> tuple[Parameter, ...]:
        return tuple(Parameter(name[1:], *self._extent(kind)) for name, kind in variables)

    def _extent(self, kind: str) -> tuple[tuple[str, ...], str]:
        """The type's objects and its name, which for `either` is the smallest type that covers it."""
        if kind in self.types:
            return self.types[kind], kind
        covering = (name for name in self.types if self.members[kind].keys() <= self.members[name].keys())
        return tuple(self.members[kind]), min(covering, key=lambda name: len(self.types[name]))


def declared_name(node: Node, index: int, expected: str) -> str:
    name = word(node, index, expected)
    if "\ufffd" in name:
        raise Mistake(f"The name '{name}' is not UTF-8 text. Save the file as UTF-8.", node, index)
    if not _NAME.fullmatch(name):
        raise unexpected(node, index, expected + (", with spaces and no commas between names" if "," in name else ""))
    return name


def _typed_list(node: Node, start: int) -> Iterator[tuple[int, tuple[str, ...]]]:
    """The index and the types of each item in a list such as `a b - t c`."""
    first = index = start
    while index < len(node):
        item = node[index]
        if isinstance(item, str) and item[0] == "-":
            kinds = _types_at(node, index + 1) if item == "-" else (item[1:],)
            yield from ((position, kinds) for position in range(first, index))
            first = index = index + 1 + (item == "-")
        else:
            index += 1
    yield from ((position, ("object",)) for position in range(first, len(node)))


def _types_at(node: Node, index: int) -> tuple[str, ...]:
    if index < len(node) and head(either := node[index]) == "either":
        return tuple(declared_name(either, position, "a type") for position in range(1, max(len(either), 2)))
    return (declared_name(node, index, "a type after '-'"),)
