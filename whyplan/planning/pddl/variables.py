"""The finite-domain variables of a ground task, and its conditions in terms of them."""

from collections.abc import Iterable, Mapping
from itertools import product
from math import prod
from typing import cast

from whyplan.planning.ltlf.formula import Atom
from whyplan.planning.pddl.amounts import MAX_COMBINATIONS
from whyplan.planning.pddl.arithmetic import Fluent, Number
from whyplan.planning.pddl.ground_task import GroundTask, Literals
from whyplan.planning.pddl.model import Model
from whyplan.planning.pddl.mutexes import Group, memberships, partition
from whyplan.planning.pddl.syntax import Mistake
from whyplan.planning.task import Effect, Fact, Variable

MAX_CASES = 512
"""A condition that would split into more cases than this reads a derived variable instead."""

Assignment = dict[int, int]
Values = tuple[int, ...]


class Variables:
    def __init__(
        self,
        task: GroundTask,
        model: Model,
        groups: list[Group],
        layers: Mapping[int, int],
        amounts: Mapping[Fluent, list[Number | None]],
    ):
        self.task, self.model, self.amounts = task, model, amounts
        self.groups_of = memberships(groups)
        self.all: list[Variable] = []
        self.initial: list[int] = []
        self.axioms: list[Effect] = []
        self.fact_of: dict[int, Fact] = {}
        """The literals that are a single fact: atoms, and the negations of those alone in their variable."""
        for group in partition(task.atoms, groups):
            self.fact_of.update((atom, (len(self.all), value)) for value, atom in enumerate(group))
            if len(group) == 1:
                self.fact_of[-group[0]] = len(self.all), 1
            atoms = (task.atoms[atom] for atom in group)
            values = (*(Atom(name, args) if name in model.names.predicates else None for name, args in atoms), None)
            initial = next((value for value, atom in enumerate(group) if atom in task.initial), len(group))
            self._add(Variable(values, layers.get(group[0], -1)), initial)
        self.variable_of: dict[Fluent, int] = {}
        for fluent, possible in amounts.items():
            # A fraction can only be a fluent's one amount, and such a variable is dropped later.
            variable = Variable(cast(tuple[int | None, ...], tuple(possible)), fluent=fluent.atom)
            self.variable_of[fluent] = self._add(variable, possible.index(model.amounts.get(fluent)))
        self.fluent_of = {variable: fluent for fluent, variable in self.variable_of.items()}
        self._tables: dict[int, tuple[Values, dict[Values, None]]] = {}
        self._stand_ins: dict[int, int] = {}

    def _add(self, variable: Variable, initial: int) -> int:
        self.all.append(variable)
        self.initial.append(initial)
        return len(self.all) - 1

    def reads(self, literal: int) -> Values:
        if abs(literal) in self.fact_of:
            return (self.fact_of[abs(literal)][0],)
        return tuple(self.variable_of[fluent] for fluent in self.task.reads(literal))

    def holds(self, literal: int, assignment: Assignment) -> bool:
        if abs(literal) in self.fact_of:
            variable, value = self.fact_of[abs(literal)]
            return (assignment[variable] == value) == (literal > 0)
        return self.task.compares(literal, self.amounts_in(assignment))

    def amounts_in(self, assignment: Assignment) -> dict[Fluent, Number | None]:
        fluent_of = self.fluent_of
        return {
            fluent_of[it]: self.amounts[fluent_of[it]][value] for it, value in assignment.items() if it in fluent_of
        }

    def size(self, variables: Iterable[int]) -> int:
        return prod(len(self.all[variable].values) for variable in variables)

    def combinations(self, variables: Values) -> Iterable[Values]:
        if self.size(variables) > MAX_COMBINATIONS:
            read = (self.all[variable].fluent or self.all[variable].values[0] for variable in variables[:4])
            cause = f"A comparison or update reads too many combinations of values, of {', '.join(map(str, read))}."
            advice = "Count in larger units, keep a sum in a fluent of its own, or split the action."
            raise Mistake(f"{cause} {advice}", (self.model.sections[":functions"] or self.model.sections[":action"])[0])
        return product(*(range(len(self.all[variable].values)) for variable in variables))

    def count_cases(self, literals: Literals, given: Values) -> int:
        """At least as many as `cases` gives when the variables `given` have values."""
        split = [literal for literal in literals if literal not in self.fact_of]
        if not split:
            return 1
        fixed = {*given, *(self.fact_of[literal][0] for literal in literals if literal in self.fact_of)}
        return min(MAX_CASES, self.size({variable for it in split for variable in self.reads(it)} - fixed))

    def cases(self, literals: Literals, given: Assignment, split: bool = True) -> list[Assignment]:
        """Extensions of `given` that exclude each other, and together mean that the literals hold."""
        fixed, rest = dict(given), []
        groups: list[int] = []
        for literal in literals:
            fact = self.fact_of.get(literal)
            if fact is None:
                rest.append(literal)
            elif fixed.setdefault(*fact) != fact[1]:
                return []
            groups += self.groups_of.get(literal, ())
        taken = set(groups)
        if len(taken) < len(groups):
            return []
        cases = [fixed]
        for literal in rest:
            # An atom is false anyway if another of one of its mutex groups holds.
            if cases and (-literal in literals or taken.isdisjoint(self.groups_of.get(-literal, ()))):
                cases = self._restricted(cases, literal, MAX_CASES if split else 1)
        return cases

    def _restricted(self, cases: list[Assignment], literal: int, most: int) -> list[Assignment]:
        variables, rows = self._table(literal)
        if all(variable in cases[0] for variable in variables):
            return [case for case in cases if tuple([case[variable] for variable in variables]) in rows]
        if len(cases) * len(rows) > most:
            return [case | {self._stand_in(literal): 0} for case in cases]
        options = [dict(zip(variables, row, strict=True)) for row in rows]
        return [case | it for case in cases for it in options if all(case.get(v, it[v]) == it[v] for v in variables)]

    def _table(self, literal: int) -> tuple[Values, dict[Values, None]]:
        """The variables that the literal reads, and the values under which it holds."""
        if literal not in self._tables:
            variables = self.reads(literal)
            rows = (
                it for it in self.combinations(variables) if self.holds(literal, dict(zip(variables, it, strict=True)))
            )
            self._tables[literal] = variables, dict.fromkeys(rows)
        return self._tables[literal]

    def _stand_in(self, literal: int) -> int:
        """A derived variable whose value is 0 just if the literal holds."""
        if literal not in self._stand_ins:
            self._stand_ins[literal] = variable = self._add(Variable((None, None), layer=0), 1)
            variables, rows = self._table(literal)
            self.axioms += (Effect(tuple(sorted(zip(variables, row, strict=True))), (variable, 0)) for row in rows)
        return self._stand_ins[literal]
