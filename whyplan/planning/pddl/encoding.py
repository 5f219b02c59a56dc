"""Ground actions and rules over the finite-domain variables."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from whyplan.planning.pddl.amounts import update_reads
from whyplan.planning.pddl.arithmetic import Fluent, Number, outcomes
from whyplan.planning.pddl.datalog import too_large
from whyplan.planning.pddl.ground_task import MAX_ACTIONS, GroundAction, GroundUpdate, by_target
from whyplan.planning.pddl.names import COST
from whyplan.planning.pddl.variables import Assignment, Values, Variables
from whyplan.planning.task import Fact

MAX_SPLIT = 300_000
"""If cases would add more actions than this, conditional effects and derived variables take their place."""
MAX_EFFECTS = 10_000_000

RawEffect = tuple[tuple[Fact, ...], Fact]


class RawAction(NamedTuple):
    """An action before unreachable values are removed and costs are scaled to whole numbers."""

    origin: GroundAction
    precondition: tuple[Fact, ...]
    effects: list[RawEffect]
    cost: Number


class _Table(NamedTuple):
    """What an action's updates make of one fluent, for each combination of the variables that they read."""

    target: int | None
    """None for the cost, whose results are amounts. Other results are the target's values."""
    reads: Values
    results: dict[Values, Any]
    """Combinations that no plan can reach are missing, and so are those that make the action inapplicable."""
    can_fail: bool


def encode_rules(variables: Variables) -> list[RawEffect]:
    return [
        (tuple(sorted(case.items())), variables.fact_of[atom])
        for atom, bodies in variables.task.rules.items()
        for body in bodies
        for case in variables.cases(body, {})
    ]


class ActionEncoder:
    def __init__(self, variables: Variables):
        self.variables = variables
        self.table = cache(self._table)

    def actions(self) -> list[RawAction]:
        task = self.variables.task
        tables = [
            [self.table(*it) for it in by_target(action).items()] if action.updates else [] for action in task.actions
        ]
        added = 0
        for action, its_tables in zip(task.actions, tables, strict=True):
            split = self._split(its_tables, True) if its_tables else ()
            added += self.variables.size(split) * self.variables.count_cases(action.precondition, split) - 1
        freely = added <= MAX_SPLIT
        encoded: list[RawAction] = []
        effects = 0
        for action, its_tables in zip(task.actions, tables, strict=True):
            for raw in self._numeric(action, its_tables, freely) if its_tables else self._plain(action, freely):
                encoded.append(raw)
                effects += len(raw.effects)
                if len(encoded) > MAX_ACTIONS or effects > MAX_EFFECTS:
                    raise too_large(action.node)
        return encoded

    def _plain(self, action: GroundAction, freely: bool) -> Iterator[RawAction]:
        for case in self.variables.cases(action.precondition, {}, freely):
            yield RawAction(action, tuple(sorted(case.items())), self._effects(action, case), action.cost)

    def _effects(self, action: GroundAction, before: Assignment) -> list[RawEffect]:
        """Deletions come first, because the later effect on a variable wins, as an addition must."""
        variables, fact_of = self.variables, self.variables.fact_of
        effects: list[tuple[Assignment, int]] = [(before, literal) for literal in action.effects]
        for condition, literal in action.conditional:
            effects += ((case, literal) for case in variables.cases(condition, before))
        added = dict([fact_of[literal] for case, literal in effects if literal > 0 and len(case) == len(before)])
        deletions, additions = [], []
        for case, literal in effects:
            variable, value = fact_of[abs(literal)]
            if variable in added:
                continue
            if literal > 0:
                additions.append((_beyond(case, before), (variable, value)))
            elif case.get(variable, value) == value:
                # With other atoms in the variable, the deletion must leave it alone if one of those holds.
                guarded = case if literal in fact_of else case | {variable: value}
                deletions.append((_beyond(guarded, before), (variable, len(variables.all[variable].values) - 1)))
        certain: list[RawEffect] = [((), fact) for fact in sorted(added.items()) if before.get(fact[0]) != fact[1]]
        return [*sorted(set(deletions)), *sorted(set(additions)), *certain] if deletions or additions else certain

    def _split(self, tables: list[_Table], freely: bool) -> Values:
        """The variables on whose values an action is split into cases. Costs and failures cannot be conditional."""
        numeric = self.variables.fluent_of
        split = (v for it in tables for v in it.reads if it.target is None or it.can_fail or (freely and v in numeric))
        return tuple(sorted(set(split)))

    def _numeric(self, action: GroundAction, tables: list[_Table], freely: bool) -> Iterator[RawAction]:
        split = self._split(tables, freely)
        for values in self.variables.combinations(split):
            given = dict(zip(split, values, strict=True))
            for case in self.variables.cases(action.precondition, given, freely):
                effects, cost = self._effects(action, case), action.cost
                for target, reads, results, _ in tables:
                    if all(variable in case for variable in reads):
                        result = results.get(tuple([case[variable] for variable in reads]))
                        if result is None:
                            break
                        if target is None:
                            cost += result
                        elif case.get(target) != result:
                            effects.append(((), (target, result)))
                    else:
                        assert target is not None
                        effects += _conditional(target, reads, results, case)
                else:
                    yield RawAction(action, tuple(sorted(case.items())), effects, cost)

    def _table(self, target: Fluent, updates: tuple[GroundUpdate, ...]) -> _Table:
        variables = self.variables
        read = {variables.variable_of[fluent] for fluent in update_reads(variables.task, updates)}
        read.update(
            v for _, conditions in updates for it in conditions for literal in it for v in variables.reads(literal)
        )
        variable = None if target.name == COST else variables.variable_of[target]
        if variable is not None and any(() not in conditions for _, conditions in updates):
            read.add(variable)
        reads = tuple(sorted(read))
        value_of = {amount: value for value, amount in enumerate(variables.amounts.get(target, ()))}
        results, can_fail = {}, False
        for values in variables.combinations(reads):
            assignment = dict(zip(reads, values, strict=True))
            amounts = variables.amounts_in(assignment)
            happening = [
                (update, True)
                for update, conditions in updates
                if any(all(variables.holds(literal, assignment) for literal in it) for it in conditions)
            ]
            [amount] = outcomes(0 if variable is None else amounts.get(target), happening, amounts)
            if amount is None and happening:
                can_fail = True
            elif variable is None or amount in value_of:
                results[values] = amount if variable is None else value_of[amount]
        return _Table(variable, reads, results, can_fail)


def _beyond(case: Assignment, before: Assignment) -> tuple[Fact, ...]:
    return () if len(case) == len(before) else tuple(sorted(case.items() - before.items()))


def _conditional(target: int, reads: Values, results: dict[Values, int], before: Assignment) -> Iterator[RawEffect]:
    for values, result in results.items():
        facts = list(zip(reads, values, strict=True))
        if (target, result) not in facts and all(before.get(variable, value) == value for variable, value in facts):
            yield tuple(fact for fact in facts if fact[0] not in before), (target, result)
