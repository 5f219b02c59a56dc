"""In unified-planning, no action may take a fluent past its type's bounds. PDDL has no such types."""

from typing import Any

from unified_planning.model import Problem, Variable


def enforce_bounds(problem: Problem) -> None:
    """Writes the bounds into the problem as preconditions."""
    make = problem.environment.expression_manager
    shared: dict[Any, None] = {}
    for action in problem.actions:
        bounded = [effect for effect in action.effects if _limits(make, effect.fluent, effect.fluent)]
        for effect in bounded:
            target, after = effect.fluent, effect.value
            if not effect.is_assignment():
                after = (make.Plus if effect.is_increase() else make.Minus)(target, after)
            excuses = [make.Not(effect.condition)]
            others = [it for it in bounded if it is not effect and it.fluent.fluent() == target.fluent()]
            if not effect.is_assignment() and (others or not set(effect.forall) <= _variables(target)):
                # Where several effects meet on one fluent, only their sum has to stay within the bounds.
                meetings = [make.And(*map(make.Equals, target.args, it.fluent.args)) for it in others]
                apart = others and not any(it.forall for it in (effect, *others))
                excuses.append(make.And(make.Or(*meetings) if apart else True, *_limits(make, target, target)))
                shared[target.fluent()] = None
            guard = make.Or(*excuses, make.And(*_limits(make, target, after)))
            action.add_precondition(make.Forall(guard, *effect.forall) if effect.forall else guard)
    for fluent in shared:
        variables = [Variable(it.name, it.type, problem.environment) for it in fluent.signature]
        within = make.And(*_limits(make, fluent(*variables), fluent(*variables)))
        problem.add_trajectory_constraint(make.Always(make.Forall(within, *variables) if variables else within))


def _limits(make: Any, target: Any, value: Any) -> list[Any]:
    low, high = getattr(target.type, "lower_bound", None), getattr(target.type, "upper_bound", None)
    return [*([] if low is None else [make.GE(value, low)]), *([] if high is None else [make.LE(value, high)])]


def _variables(target: Any) -> set[Any]:
    return {argument.variable() for argument in target.args if argument.is_variable_exp()}
