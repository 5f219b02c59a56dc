"""Bounds on fluents that no comparison guards, such as a profit that each order raises once.

A linear program over how often each action occurs (the state equation): nothing is used up more often than it
is there to begin with or is made. Every plan satisfies it, so its optimum bounds every reachable amount.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from math import ceil, floor, inf
from typing import Any, NamedTuple

from whyplan.planning.pddl.arithmetic import Amounts, Fluent, Number, Operation, linear
from whyplan.planning.pddl.ground_task import GroundAction, GroundTask, GroundUpdate, by_target
from whyplan.planning.pddl.names import COST

MAX_ITERATIONS = 5_000
"""Bounds the solver's work in a way that is the same on every machine."""

_Terms = dict[int, float]
"""A coefficient for some of the actions, by index."""


class Bounds(NamedTuple):
    low: float = -inf
    high: float = inf
    updates: float = inf
    """How often a plan can change the fluent."""


def prove_bounds(task: GroundTask, initial: Amounts, wanted: list[Fluent]) -> Iterator[tuple[Fluent, Bounds]]:
    if not wanted:
        return
    updates: dict[Fluent, dict[int, tuple[GroundUpdate, ...]]] = defaultdict(dict)
    for index, action in enumerate(task.actions):
        for target, items in by_target(action).items():
            if target.name != COST:
                updates[target][index] = items
    rows = _fact_rows(task)
    # With the sign -1, a fluent's negative is bounded from above, which bounds the fluent from below.
    growths = {(it, sign): _growth(updates[it], initial[it], sign) for it in updates for sign in (1, -1)}
    for (fluent, sign), growth in growths.items():
        if growth and (opposite := growths[fluent, -sign]):
            # The fluent's least possible amount cannot exceed what its guards allow.
            ceiling = _guarded_ceiling(task, fluent, sign, *growth)
            if ceiling < inf and all(update.adds for items in updates[fluent].values() for update, _ in items):
                rows.append((opposite[1], ceiling + opposite[0]))
    program = _Program(rows, len(task.actions))
    for fluent in wanted:
        up, down = growths[fluent, 1], growths[fluent, -1]
        if up and down:
            yield fluent, Bounds(-down[0] - program.maximum(down[1]), up[0] + program.maximum(up[1]))
        else:
            yield fluent, Bounds(updates=program.maximum(dict.fromkeys(updates[fluent], 1)))


def _fact_rows(task: GroundTask) -> list[tuple[_Terms, float]]:
    """Rows `terms + constant >= 0`, one for each literal that some action surely uses up."""
    terms: dict[int, _Terms] = defaultdict(dict)
    for index, action in enumerate(task.actions):
        made = {*action.effects, *(literal for _, literal in action.conditional)}
        for literal in made.difference(action.precondition):
            terms[literal][index] = 1
        for literal in action.precondition:
            if -literal in action.effects and (literal < 0 or literal not in made):
                terms[literal][index] = -1
    return [(row, (abs(it) in task.initial) == (it > 0)) for it, row in sorted(terms.items()) if -1 in row.values()]


def _growth(updates: dict[int, tuple[GroundUpdate, ...]], initial: Any, sign: int) -> tuple[float, _Terms] | None:
    """A start and each action's most growth, whose sum bounds `sign * fluent`; None if amounts are not constants."""
    items = [item for group in updates.values() for item in group]
    if any(isinstance(update.amount, tuple) for update, _ in items):
        return None
    assigned: list[Any] = [update.amount for update, _ in items if not update.adds]
    start = max((sign * value for value in [initial, *assigned] if value is not None), default=0)
    terms: _Terms = defaultdict(float)
    for index, group in updates.items():
        for update, conditions in group:
            if update.adds and isinstance(update.amount, Number):
                step = sign * float(update.amount)
                terms[index] += step if () in conditions and not assigned else max(step, 0)
    return start, terms


def _guarded_ceiling(task: GroundTask, fluent: Fluent, sign: int, start: float, terms: _Terms) -> float:
    """The most that `sign * fluent` can be, going by the preconditions of the actions that raise it."""
    raised = (_ceiling_before(task, task.actions[index], fluent, sign) + it for index, it in terms.items() if it > 0)
    return max([start, *raised])


def _ceiling_before(task: GroundTask, action: GroundAction, fluent: Fluent, sign: int) -> float:
    ceiling = inf
    for literal in action.precondition:
        if literal > 0 and task.reads(literal) == (fluent,):
            relation, left, right = task.comparisons[literal]
            form = linear(Operation("-", left, right)) or {}
            slope = sign * form.get(fluent, 0)
            if slope and relation in (("<", "<=", "=") if slope > 0 else (">", ">=", "=")):
                edge = Fraction(-form.get(None, 0), slope)
                ceiling = min(ceiling, ceil(edge) - 1 if relation in "<>" else floor(edge))
    return ceiling


class _Program:
    def __init__(self, rows: list[tuple[_Terms, float]], actions: int):
        self.rows, self.actions = rows, actions
        self.limited = {index for terms, _ in rows for index, factor in terms.items() if factor < 0}

    def maximum(self, terms: _Terms) -> float:
        raising = {index for index, factor in terms.items() if factor > 0}
        if not raising or not raising <= self.limited:
            return inf if raising else 0
        from scipy.optimize import linprog

        objective = [-terms.get(index, 0) for index in range(self.actions)]
        limits = [float(constant) for _, constant in self.rows]
        result = linprog(objective, self._matrix, limits, method="highs-ds", options={"maxiter": MAX_ITERATIONS})
        # The margin is far above the solver's tolerance, and too wide a bound is still right.
        return floor(-result.fun * (1 + 1e-6) + 1e-3) if result.status == 0 else inf

    @cached_property
    def _matrix(self) -> Any:
        from scipy.sparse import csr_array

        cells = [(-it, row, index) for row, (terms, _) in enumerate(self.rows) for index, it in terms.items()]
        factors, *places = zip(*cells, strict=True)
        return csr_array((factors, places), shape=(len(self.rows), self.actions), dtype=float)
