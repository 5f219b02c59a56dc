"""Instantiates the reachable actions and rules, a literal at a time for all instances of a schema."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import repeat
from typing import Any

from fast_downward.translate import pddl

from whyplan.planning.pddl.arithmetic import Compare, Expression, Fluent, Number, Update, fluents, substitute
from whyplan.planning.pddl.conditions import Condition, NumericLiteral, Template
from whyplan.planning.pddl.datalog import Relation, Row, Rule, least_model, picker, too_large
from whyplan.planning.pddl.ground_task import MAX_ACTIONS, GroundAction, GroundTask, GroundUpdate, Literals
from whyplan.planning.pddl.model import Model
from whyplan.planning.pddl.names import COST
from whyplan.planning.pddl.normal_form import literals
from whyplan.planning.pddl.syntax import Node

_ALWAYS = ((),)


class Grounder:
    def __init__(self, model: Model, lifted: Any):
        self.model, self.lifted, self.task = model, lifted, GroundTask()
        changed = [effect.literal for action in lifted.actions for effect in action.effects]
        self.changing = {it.predicate for it in changed if not isinstance(it, NumericLiteral)}
        self.changing |= {axiom.name for axiom in lifted.axioms}
        self.columns: dict[int, tuple[str, list[str]]] = {}
        """For each action, effect and axiom, by identity: the relation of its instances, and its variables."""
        types = {f"type@{kind}": [(name,) for name in members] for kind, members in model.names.members.items()}
        equal = {"=": [(name, name) for name in model.names.objects]}
        self.relations = least_model(self._rules(), {**model.facts, **types, **equal})
        self.numbers: dict[str, dict[Row, int]] = {}
        for name in sorted(self.changing):
            self.numbers[name] = {
                row: n for n, row in enumerate(sorted(self.relations[name]), len(self.task.atoms) + 1)
            }
            self.task.atoms.update((number, (name, row)) for row, number in self.numbers[name].items())
            self.task.initial.update(self.numbers[name][row] for row in model.facts.get(name, ()))
        self.comparisons: dict[Compare, int] = {}
        self.undefined: dict[str, None] = {}
        self._negations = cache(self._negation_table)
        self._numeric = cache(self._instantiate_numeric)

    def ground(self) -> GroundTask:
        size = 0
        for action in self.lifted.actions:
            size += len(self.instances(action))
            if size > MAX_ACTIONS:
                raise too_large(action.node)
        for action in self.lifted.actions:
            self.task.actions += self._actions(action)
        for axiom in self.lifted.axioms:
            numbers = self.numbers[axiom.name]
            self.task.rules.update((number, []) for number in numbers.values() if number not in self.task.rules)
            for row, condition in self._satisfiable(axiom, axiom.condition):
                self.task.rules[numbers[row[: axiom.num_external_parameters]]].append(condition)
        self.task.comparisons = {number: compare for compare, number in self.comparisons.items()}
        if self.undefined:
            first, more = next(iter(self.undefined)), len(self.undefined) - 1
            others = f", as are {more} more" if more else ""
            self.task.notes.append(f"{first} is left out{others}: it needs a value that :init does not give.")
        return self.task

    def instances(self, owner: Any) -> Relation:
        return self.relations[self.columns[id(owner)][0]]

    def _rules(self) -> Iterator[Rule]:
        for action in self.lifted.actions:
            rule = self._rule(action, [], action.parameters, literals(action.precondition), action.node)
            yield rule
            for effect in action.effects:
                instance, literal = rule.head, effect.literal
                if not _is_plain(effect):
                    deleted = [literal.negate()] if type(literal) is pddl.NegatedAtom else []
                    parts = (*literals(effect.condition), *deleted)
                    effect_rule = self._rule(effect, [instance], effect.parameters, parts, action.node)
                    instance = effect_rule.head
                    yield effect_rule
                if not literal.negated:
                    yield Rule(literal, [instance], action.node)
        for axiom in self.lifted.axioms:
            rule = self._rule(axiom, [], axiom.parameters, literals(axiom.condition), axiom.node)
            yield rule
            yield Rule(pddl.Atom(axiom.name, rule.head.args[: axiom.num_external_parameters]), [rule.head], axiom.node)

    def _rule(self, owner: Any, context: list[Any], parameters: list[Any], parts: Iterable[Any], node: Node) -> Rule:
        variables = [*(arg for atom in context for arg in atom.args), *(parameter.name for parameter in parameters)]
        name = f"instance@{len(self.columns)}"
        self.columns[id(owner)] = name, variables
        body = [pddl.Atom("false@", ()) if isinstance(part, pddl.Falsity) else part for part in parts]
        unequal = [part.args for part in body if part.negated and part.predicate == "="]
        body = [part for part in body if not part.negated]
        typed = {(arg, kind) for atom in body for arg, kind in self._implied_types(atom)}
        body += [it.get_atom() for it in parameters if (it.name, it.type_name) not in typed]
        return Rule(pddl.Atom(name, variables), context + body, node, unequal, MAX_ACTIONS)

    def _implied_types(self, atom: Any) -> Iterator[tuple[str, str]]:
        """Types that need no join of their own: the facts of :init have been checked against their declarations."""
        yield from zip(atom.args, repeat("object"))
        if atom.predicate not in self.changing:
            yield from zip(
                atom.args, (kind for _, kind in self.model.names.predicates.get(atom.predicate, ())), strict=False
            )

    def _satisfiable(self, owner: Any, condition: Condition) -> Iterator[tuple[Row, Literals]]:
        """The owner's instances, each with its ground condition."""
        rows = sorted(self.instances(owner))
        # The model has already required each positive literal that never changes.
        parts = [it for it in literals(condition) if rows and (it.negated or it.predicate in self.changing)]
        for row, numbers in zip(rows, self._table(owner, parts, rows), strict=False):
            if None not in numbers:
                yield row, tuple(dict.fromkeys(filter(None, numbers)))

    def _table(self, owner: Any, parts: list[Any], rows: list[Row]) -> Iterator[tuple[Any, ...]]:
        return zip(*(self._column(owner, part, rows) for part in parts), strict=True) if parts else repeat(())

    def _column(self, owner: Any, literal: Any, rows: list[Row]) -> Iterator[Any]:
        """The literal's number in each instance: 0 where it always holds, None where it never does."""
        keys = map(picker(self.columns[id(owner)][1], literal.args), rows)
        if isinstance(literal, NumericLiteral):
            return map(self._numeric, repeat(literal.predicate), keys)
        if literal.negated:
            return map(self._negations(literal.predicate).get, keys, repeat(0))
        return map(self.numbers[literal.predicate].get, keys)

    def _negation_table(self, predicate: str) -> dict[Row, Any]:
        if predicate in self.changing:
            return {row: -number for row, number in self.numbers[predicate].items()}
        return self.relations[predicate]

    def _instantiate_numeric(self, template: Template, args: Row) -> int | Update | None:
        binding = dict(zip(template.variables, args, strict=True))

        def bind(fluent: Fluent) -> Expression:
            fluent = fluent.bound(binding)
            return fluent if fluent.name in self.model.changing_functions else self.model.amounts.get(fluent)

        if isinstance(body := template.body, Update):
            return Update(body.target.bound(binding), body.adds, substitute(body.amount, bind))
        compare = Compare(body.relation, substitute(body.left, bind), substitute(body.right, bind))
        if compare.left is None or compare.right is None or not any(fluents(compare.left, compare.right)):
            return 0 if compare.holds({}) else None
        return self.comparisons.setdefault(compare, len(self.task.atoms) + len(self.comparisons) + 1)

    def _actions(self, action: Any) -> Iterator[GroundAction]:
        preconditions = dict(self._satisfiable(action, action.precondition))
        rows = list(preconditions)
        plain = [effect.literal for effect in action.effects if _is_plain(effect)]
        atoms = self._table(action, [it for it in plain if not isinstance(it, NumericLiteral)], rows)
        numeric = self._table(action, [it for it in plain if isinstance(it, NumericLiteral)], rows)
        conditional, conditional_updates = self._conditional(action)
        cost: Number = 0 if COST in self.model.changing_functions else 1
        for row, effects, plain_updates in zip(rows, atoms, numeric, strict=False):
            args = row[: action.num_external_parameters]
            fixed, updates = cost, []
            for update in plain_updates:
                if update.amount is None:
                    self.undefined[str(Fluent(action.name, args))] = None
                    break
                if update.target.name == COST and not isinstance(update.amount, tuple):
                    fixed += update.amount
                else:
                    updates.append(GroundUpdate(update, _ALWAYS))
            else:
                if row in conditional_updates:
                    updates += (GroundUpdate(key[0], tuple(when)) for key, when in conditional_updates[row].items())
                effects = tuple(filter(None, effects))
                when = tuple(conditional.get(row, ()))
                yield GroundAction(
                    action.name, args, preconditions[row], effects, when, tuple(updates), fixed, action.node
                )

    def _conditional(self, action: Any) -> tuple[dict[Row, Any], dict[Row, Any]]:
        """The quantified and conditional effects and updates of each instance."""
        effects: dict[Row, Any] = defaultdict(list)
        updates: dict[Row, Any] = defaultdict(lambda: defaultdict(list))
        for effect in action.effects:
            if _is_plain(effect):
                continue
            conditions = dict(self._satisfiable(effect, effect.condition))
            pick = picker(self.columns[id(effect)][1], effect.literal.args)
            for row, result in zip(conditions, self._column(effect, effect.literal, list(conditions)), strict=True):
                instance = row[: len(action.parameters)]
                if isinstance(result, Update):
                    # Splitting a disjunction copies an update. The copies share this key, and count once.
                    updates[instance][result, effect.literal.predicate.serial, pick(row)].append(conditions[row])
                else:
                    effects[instance].append((conditions[row], result))
        return effects, updates


def _is_plain(effect: Any) -> bool:
    return not effect.parameters and isinstance(effect.condition, pddl.Truth)
