"""The goals that the PDDL states: the conjuncts of `:goal`, and PDDL3's constraints and preferences."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import prod
from typing import NamedTuple

from whyplan.errors import InputError
from whyplan.planning.ltlf.formula import TRUE, Atom, Formula, Unary, negation
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.pddl.conditions import Condition, ConditionReader
from whyplan.planning.pddl.formulas import Binding, FormulaMaker, fixed_truth, junction
from whyplan.planning.pddl.metric import read_metric
from whyplan.planning.pddl.model import Model
from whyplan.planning.pddl.names import Scope, Typed, declared_name
from whyplan.planning.pddl.syntax import Mistake, Node, check_length, child, head, shown
from whyplan.planning.pddl.trajectories import TIMED, trajectory_formula
from whyplan.planning.scenario import Goal
from whyplan.planning.task import Task

MANY_INSTANCES = 100
"""Of a preference with more instances than this, those that no plan can violate are left out."""

_TOO_MANY_TO_TRY = 10_000


class StatedGoals(NamedTuple):
    goals: tuple[Goal, ...]
    notes: tuple[str, ...]


def read_stated_goals(model: Model, task: Task, with_goal: bool) -> StatedGoals:
    """Without `with_goal`, only those of `:constraints`, which a goals file does not replace."""
    with model.placing():
        reader = _GoalReader(model, task)
        goals: list[Goal] = []
        for keyword in (":goal", ":constraints") if with_goal else (":constraints",):
            stated = (node for section in model.sections[keyword] for node in conjuncts(section))
            for position, node in enumerate(stated, 1):
                found = list(reader.goals(node, position, keyword == ":goal"))
                if len(found) > MANY_INSTANCES:
                    found = reader.without_trivial(found)
                goals += (_checked(node, goal) for goal in found)
        if reader.conditions.preferences:
            cause = "A preference can only stand inside 'and' and 'forall', at the top of :goal or :constraints."
            raise Mistake(cause, reader.conditions.preferences[0])
    return StatedGoals(tuple(_numbered(goals)), tuple(reader.notes))


class _GoalReader:
    def __init__(self, model: Model, task: Task):
        self.task, self.conditions, self.maker = task, ConditionReader(model.names), FormulaMaker(model, task)
        self.weights, notes = read_metric(model)
        self.notes = dict.fromkeys(notes)
        self.read: dict[int, tuple[Scope, Condition]] = {}

    def goals(self, node: Node, position: int, final: bool) -> Iterator[Goal]:
        """One conjunct's goals: one for each instance of a preference, and one for all the rest."""
        self.maker.origin = node
        name = f"goal-{position}" if final else f"constraint-{position}"
        required = []
        for part, scope, binding in self._parts(node, {}, {}, final):
            if not self._is_preference(part):
                required.append(self._formula(part, scope, binding, final))
                continue
            check_length(part, 1 if len(part) == 2 else 2)
            label = declared_name(part, 1, "the preference's name") if len(part) == 3 else name
            formula = self._formula(child(part, len(part) - 1, "a condition"), scope, binding, final)
            if formula != TRUE or not binding:
                utility = 1 if self.weights is None else self.weights.get(label, 0)
                formula = Unary("FINAL", formula) if final else formula
                yield Goal(str(Atom(label, tuple(binding.values()))), formula, utility=utility)
        if required or not self._has_preference(node):
            formula = junction(True, required)
            if final and self.conditions.is_atom(node[1] if head(node) == "not" else node):
                name = str(formula) if isinstance(formula, Atom | Unary) else name
            yield Goal(name, Unary("FINAL", formula)) if final else Goal(name, formula, hard=True)

    def without_trivial(self, goals: list[Goal]) -> list[Goal]:
        kept = []
        for goal in goals:
            if goal.hard or not fixed_truth(goal.formula, self.task):
                kept.append(goal)
            else:
                self._note_left_out(goal.id.partition("(")[0])
        return kept

    def _note_left_out(self, preference: str) -> None:
        self.notes[f"The instances of '{preference}' that no plan can violate are left out."] = None

    def _parts(self, node: Node, scope: Scope, binding: Binding, final: bool) -> Iterator[tuple[Node, Scope, Binding]]:
        """The node, with the `and` and `forall` around its preferences opened up."""
        if head(node) == "and" and self._has_preference(node):
            for part in conjuncts(node):
                yield from self._parts(part, scope, binding, final)
        elif head(node) == "forall" and self._has_preference(node):
            variables, inner = self.conditions.bind(node, scope)
            body = child(node, 2, "a condition")
            for instance in self._instances(body, variables, inner, binding, final):
                yield from self._parts(body, inner, instance, final)
        else:
            yield node, scope, binding

    def _instances(
        self, body: Node, variables: tuple[Typed, ...], scope: Scope, outer: Binding, final: bool
    ) -> Iterable[Binding]:
        count = prod(len(self.conditions.names.members[kind]) for _, kind in variables)
        if count <= _TOO_MANY_TO_TRY or not self._is_preference(body) or len(body) != 3:
            return self.maker.bindings(variables, outer)
        kept = self.maker.bindings_unless(
            lambda partly: bool(fixed_truth(self._formula(body[-1], scope, partly, final), self.task)), variables, outer
        )
        if len(kept) < count:
            self._note_left_out(shown(body[1]))
        return kept

    def _is_preference(self, node: Node) -> bool:
        return head(node) == "preference" and isinstance(node[-1], list)

    def _has_preference(self, node: Node) -> bool:
        inner = node[1:] if head(node) in ("and", "forall") else []
        return self._is_preference(node) or any(isinstance(part, list) and self._has_preference(part) for part in inner)

    def _formula(self, node: Node, scope: Scope, binding: Binding, of_one_state: bool) -> Formula:
        if of_one_state:
            # A condition under a quantifier is read once for each scope, not once for each instance.
            if self.read.get(id(node), (None,))[0] is not scope:
                self.read[id(node)] = scope, self.conditions.condition(node, scope)
            return self.maker.formula(self.read[id(node)][1], binding)
        if head(node) == "and" or not node:
            return junction(True, [self._formula(part, scope, binding, False) for part in conjuncts(node)])
        if head(node) in ("forall", "exists"):
            variables, inner = self.conditions.bind(node, scope)
            instances = self.maker.bindings(variables, binding)
            body = child(node, 2, "a constraint")
            return junction(node[0] == "forall", [self._formula(body, inner, it, False) for it in instances])
        if head(node) == "not" and len(node) == 2 and not self.conditions.is_atom(node[1]):
            return negation(self._formula(child(node, 1, "a constraint"), scope, binding, False))
        if head(node) in TIMED:
            self.notes[f"'{node[0]}' counts time in actions: the state after N actions is at time N."] = None
        return trajectory_formula(node, lambda condition: self._formula(condition, scope, binding, True))


def conjuncts(node: Node) -> Iterator[Node]:
    for index in range(1, len(node)):
        part = child(node, index, "a condition")
        if head(part) == "and":
            yield from conjuncts(part)
        elif part:
            yield part


def _checked(node: Node, goal: Goal) -> Goal:
    """Goals are stored and sent as text, so each must read back as itself."""
    try:
        if parse(str(goal.formula)) == goal.formula:
            return goal
        cause = "Use only letters, digits, '-' and '_' in its names, and call no predicate 'true' or 'false'."
    except InputError as error:
        cause = error.cause
    raise Mistake(f"{shown(node)} cannot be written as a formula. {cause}", node)


def _numbered(goals: list[Goal]) -> Iterator[Goal]:
    """A goal stated twice counts once, and different goals of one name get a number."""
    taken: Counter[str] = Counter()
    for goal in dict.fromkeys(goals):
        name = goal.id
        while taken[name]:
            taken[goal.id] += 1
            name = f"{goal.id}-{taken[goal.id]}"
        taken[name] = 1
        yield replace(goal, id=name)
