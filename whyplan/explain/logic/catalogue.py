"""Numbers atoms and formulas, and keeps each formula's clauses. Knowledge bases are sets of these numbers."""

from collections import defaultdict
from itertools import product
from math import prod

from whyplan.errors import InputError
from whyplan.planning.ltlf.formula import Binary, Constant, Formula, Junction, Proposition, Unary
from whyplan.planning.ltlf.parser import parse

Clause = tuple[int, ...]
Clauses = tuple[Clause, ...]

_MOST_DISTRIBUTED = 16


class Catalogue:
    """It only grows, so bases can share one. Two formulas are the same if their canonical texts are."""

    def __init__(self) -> None:
        self.names: list[str] = [""]
        """Each variable's atom. An auxiliary variable has no name, and belongs to one formula."""
        self.texts: list[str] = []
        self.clauses: list[Clauses] = []
        self.numbers: dict[str, int] = {}
        self._variables: dict[str, int] = {}
        self._trees: dict[int, Formula] = {}
        self._occurrences: defaultdict[int, list[int]] = defaultdict(list)
        self._indexed = 0

    def variable(self, name: str) -> int:
        variable = self._variables.setdefault(name, len(self.names))
        if variable == len(self.names):
            self.names.append(name)
        return variable

    def number(self, formula: Formula) -> int:
        text = str(formula)
        number = self.numbers.get(text)
        if number is None:
            number = self.enter(text, _Encoding(self).of(formula))
        self._trees[number] = formula
        return number

    def enter(self, text: str, clauses: Clauses) -> int:
        """The number of a formula given as canonical text and clauses. Its tree is built only if it is asked for."""
        number = self.numbers.setdefault(text, len(self.texts))
        if number == len(self.texts):
            self.texts.append(text)
            self.clauses.append(clauses)
        return number

    def formula(self, number: int) -> Formula:
        if number not in self._trees:
            self._trees[number] = parse(self.texts[number])
        return self._trees[number]

    def occurrences(self) -> dict[int, list[int]]:
        """For each literal, the formulas with a clause that holds it."""
        occurrences = self._occurrences
        for number in range(self._indexed, len(self.clauses)):
            for clause in self.clauses[number]:
                for literal in clause:
                    occurrences[literal].append(number)
        self._indexed = len(self.clauses)
        return occurrences


class _Encoding:
    """Distributes disjunctions while that stays small, and otherwise names their parts (Plaisted and Greenbaum)."""

    def __init__(self, catalogue: Catalogue):
        self.catalogue = catalogue
        self.definitions: list[Clause] = []
        self.done: dict[tuple[int, bool], list[Clause]] = {}

    def of(self, formula: Formula) -> Clauses:
        return (*self.signed(formula, True), *self.definitions)

    def signed(self, formula: Formula, sign: bool) -> list[Clause]:
        if isinstance(formula, Proposition):
            variable = self.catalogue.variable(str(formula))
            return [(variable if sign else -variable,)]
        # Nested equivalences read each side twice, which would otherwise double the work at every level.
        key = (id(formula), sign)
        if key not in self.done:
            self.done[key] = self.compound(formula, sign)
        return self.done[key]

    def compound(self, formula: Formula, sign: bool) -> list[Clause]:
        match formula:
            case Constant("true" | "false" as name):
                return [] if (name == "true") == sign else [()]
            case Unary("!", operand):
                return self.signed(operand, not sign)
            case Junction(operator, parts):
                return self.joined([self.signed(part, sign) for part in parts], either=(operator == "|") == sign)
            case Binary("->", left, right):
                return self.joined([self.signed(left, not sign), self.signed(right, sign)], either=sign)
            case Binary("<->", left, right):
                return [
                    *self.joined([self.signed(left, False), self.signed(right, sign)], either=True),
                    *self.joined([self.signed(left, True), self.signed(right, not sign)], either=True),
                ]
        temporal = formula.operator if isinstance(formula, Unary | Binary) else formula
        raise InputError(
            f"'{temporal}' is a temporal operator, and knowledge has only ! & | -> <->. "
            f"If it is an atom, write it in lower case."
        )

    def joined(self, parts: list[list[Clause]], either: bool) -> list[Clause]:
        if not either:
            return [clause for part in parts for clause in part]
        if prod(map(len, parts)) > _MOST_DISTRIBUTED:
            parts = [self.named(part) if len(part) > 1 else part for part in parts]
        merged = (dict.fromkeys(literal for clause in choice for literal in clause) for choice in product(*parts))
        return [tuple(clause) for clause in merged if not any(-literal in clause for literal in clause)]

    def named(self, clauses: list[Clause]) -> list[Clause]:
        auxiliary = len(self.catalogue.names)
        self.catalogue.names.append("")
        self.definitions += [(-auxiliary, *clause) for clause in clauses]
        return [(auxiliary,)]
