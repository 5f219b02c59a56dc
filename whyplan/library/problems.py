"""unified-planning's problems in, and its plans out, by way of its PDDL writer."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from threading import Lock
from typing import Any

from unified_planning.exceptions import UPException
from unified_planning.io import PDDLWriter
from unified_planning.io.pddl_writer import ConverterToPDDLString
from unified_planning.model import MinimizeActionCosts, Problem, ProblemKind
from unified_planning.plans import ActionInstance, SequentialPlan

from whyplan.errors import InputError
from whyplan.library.bounded_types import enforce_bounds
from whyplan.library.planner import Budget, Planner, planner_for
from whyplan.library.steps import Step
from whyplan.planning.loading import Source, problem_goals
from whyplan.planning.ltlf.formula import Atom, Unary, negation
from whyplan.planning.scenario import Goal

_FEATURES = """
    ACTION_BASED SIMPLE_NUMERIC_PLANNING GENERAL_NUMERIC_PLANNING FLAT_TYPING HIERARCHICAL_TYPING
    BOUNDED_TYPES INT_FLUENTS REAL_FLUENTS UNDEFINED_INITIAL_NUMERIC
    NEGATIVE_CONDITIONS DISJUNCTIVE_CONDITIONS EQUALITIES EXISTENTIAL_CONDITIONS UNIVERSAL_CONDITIONS
    CONDITIONAL_EFFECTS INCREASE_EFFECTS DECREASE_EFFECTS FORALL_EFFECTS
    STATIC_FLUENTS_IN_BOOLEAN_ASSIGNMENTS FLUENTS_IN_BOOLEAN_ASSIGNMENTS
    STATIC_FLUENTS_IN_NUMERIC_ASSIGNMENTS FLUENTS_IN_NUMERIC_ASSIGNMENTS
    ACTIONS_COST PLAN_LENGTH STATIC_FLUENTS_IN_ACTIONS_COST FLUENTS_IN_ACTIONS_COST
    INT_NUMBERS_IN_ACTIONS_COST REAL_NUMBERS_IN_ACTIONS_COST
    OVERSUBSCRIPTION INT_NUMBERS_IN_OVERSUBSCRIPTION REAL_NUMBERS_IN_OVERSUBSCRIPTION
    TRAJECTORY_CONSTRAINTS STATE_INVARIANTS
"""
_ENVIRONMENT = Lock()
"""unified-planning's expressions share walkers that keep state."""


def supported_kind() -> ProblemKind:
    return ProblemKind(_FEATURES.split())


def load_problem(
    problem: Problem,
    *,
    budget: Budget | None = None,
    time_limit: float | None = None,
    hard_goals: bool | None = None,
) -> Planner:
    """Oversubscription goals are soft, with their gains as utilities, and trajectory constraints are hard.

    The problem's own goals are hard if `hard_goals`; by default, just if it has oversubscription goals.
    """
    with _ENVIRONMENT:
        writer, domain, text = _written(problem)
        gains = [item for it in problem.quality_metrics if it.is_oversubscription() for item in it.goals.items()]
        hard = bool(gains) if hard_goals is None else hard_goals
        # A negative gain is a gain for avoiding the goal.
        wanted = [(part, 1.0, hard) for goal in problem.goals for part in _conjuncts(goal)]
        wanted += [(goal if gain >= 0 else ~goal, float(abs(gain)), False) for goal, gain in gains]
        converter = ConverterToPDDLString(problem.environment, lambda item: _pddl_name(writer, item))
        conditions = [_condition(goal, converter) for goal, _, _ in wanted]
    stated = " ".join(f"(preference goal-{number} {it})" for number, it in enumerate(conditions, 1))
    text, label = f"{text.rstrip()[:-1]} (:goal (and {stated})))", f"{problem.name} (written as PDDL)"
    source = Source(domain, text, domain_name=label, problem_name=label)
    entries: dict[str, dict[str, Any]] = {}
    for goal, (_, utility, is_hard) in zip(problem_goals(source), wanted, strict=False):
        name = goal.id if _id(goal) in entries else _id(goal)
        entries[name] = {"id": name, "formula": str(goal.formula), "utility": utility, "hard": is_hard}
    return planner_for(replace(source, goals=json.dumps(list(entries.values()))), budget, time_limit)


def to_plan(step: Step, problem: Problem) -> SequentialPlan:
    """The step's plan over the actions and objects of the problem that it was loaded from."""
    if step.status != "solved":
        raise InputError(f"The step has no plan: it is {step.status}.")
    with _ENVIRONMENT:
        writer, _, _ = _written(problem)
        actions = []
        for text in step.plan:
            action, *objects = map(writer.get_item_named, text[1:-1].split())
            actions.append(ActionInstance(problem.action(action.name), objects))
        return SequentialPlan(actions, problem.environment)


def _written(problem: Problem) -> tuple[PDDLWriter, str, str]:
    """The PDDL of the problem without its goals."""
    if unsupported := sorted(problem.kind.features - supported_kind().features):
        hint = " Its UsertypeFluentsRemover turns object fluents into predicates." * ("OBJECT_FLUENTS" in unsupported)
        raise InputError(f"These features of unified-planning are not supported: {', '.join(unsupported)}.{hint}")
    plain = problem.clone()
    plain.clear_goals()
    plain.clear_quality_metrics()
    try:
        enforce_bounds(plain)
        for metric in problem.quality_metrics:
            if metric.is_minimize_action_costs():
                costs = {plain.action(action.name): cost for action, cost in metric.costs.items()}
                default = 0 if metric.default is None else metric.default
                plain.add_quality_metric(MinimizeActionCosts(costs, default, problem.environment))
        writer = PDDLWriter(plain, rewrite_bool_assignments=True)
        return writer, writer.get_domain(), writer.get_problem()
    except UPException as error:
        raise InputError(f"unified-planning cannot write the problem as PDDL: {error}") from None


def _conjuncts(goal: Any) -> Iterator[Any]:
    if goal.is_and():
        for part in goal.args:
            yield from _conjuncts(part)
    else:
        yield goal


def _pddl_name(writer: PDDLWriter, item: Any) -> str:
    with suppress(UPException):
        return writer.get_pddl_name(item)
    return f"?v{item.name.encode().hex()}"  # a variable that only a goal has


def _condition(goal: Any, converter: ConverterToPDDLString) -> str:
    goal = goal.simplify()
    return "(and)" if goal.is_true() else "(or)" if goal.is_false() else converter.convert(goal)


def _id(goal: Goal) -> str:
    """A literal is its own id, as in a PDDL problem."""
    assert isinstance(goal.formula, Unary)
    condition = goal.formula.operand
    return str(condition) if isinstance(condition, Atom) or isinstance(negation(condition), Atom) else goal.id
