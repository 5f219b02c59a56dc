"""Compiling a task and a request's goals into a search space."""

from collections.abc import Iterable, Sequence
from math import gcd

import numpy as np

from whyplan.errors import InputError
from whyplan.planning.ltlf.formula import Formula
from whyplan.planning.search.flat import ACTION, VALUE, VARIABLE, fact_rows, flatten
from whyplan.planning.search.forgetting import resets
from whyplan.planning.search.jit import Flags, Ints
from whyplan.planning.search.packing import Layout, goal_arrays
from whyplan.planning.search.parts import Monitor, split
from whyplan.planning.search.relevance import relevant
from whyplan.planning.search.space import Space
from whyplan.planning.search.store import MAX_ROWS
from whyplan.planning.sets import Sets
from whyplan.planning.task import Task

UNBOUNDED = 1 << 48

Pattern = frozenset[int]
"""Variables to project on. A pattern includes all that its variables' next values depend on."""


class Compiled:
    """The task's variables keep their numbers, and the automata follow. Only relevant actions are kept."""

    def __init__(
        self, task: Task, hard: Sequence[Formula], soft: Sequence[Formula], bound: int | None, forget: bool = True
    ):
        flat = flatten(task)
        self.parts, monitors, self.consists = split(task, [*hard, *soft])
        self._hard_parts, self._soft_parts = self.consists[: len(hard)].any(axis=0), self.consists[len(hard) :]
        sizes = [len(v.values) for v in task.variables] + [len(m.automaton.roots) for m in monitors]
        self.task_variables = len(task.variables)
        self.sizes, self.reads = np.array(sizes, np.int64), _dependences(task, monitors)

        possible = _possible_effects(task, monitors)
        useful, self.needs = relevant(self.parts, self.sizes, self.reads, flat.preconditions, possible, len(flat.cost))
        affordable = np.array([bound is None or cost <= bound for cost in flat.cost], bool)
        self.actions = np.flatnonzero(useful.any(axis=0) & affordable)
        """The task's index of each action of the space."""
        self.useful = useful[:, self.actions]
        self._kept = np.logical_or.reduce(self.needs)
        self._number = np.full(len(task.actions), -1)
        self._number[self.actions] = np.arange(len(self.actions))

        self.preconditions, certain, self.effects = map(self._kept_rows, (flat.preconditions, flat.effects, possible))
        if forget:
            forgotten = self._resets(task, certain)
            certain, self.effects = np.vstack([certain, forgotten]), np.vstack([self.effects, forgotten])
            self.sizes[forgotten[:, VARIABLE]] = forgotten[:, VALUE] + 1
        self.layout = Layout(self.sizes, self._kept)
        self.mask = self.layout.mask(np.flatnonzero(self._kept))
        cost, self.bound = _scaled([flat.cost[action] for action in self.actions.tolist()], bound)
        self.space = self._pack(task, monitors, certain, cost)

    @property
    def goals(self) -> int:
        return len(self._soft_parts)

    def parts_of(self, sets: Sets) -> Flags:
        """The parts that a plan for each set of soft goals must satisfy, those of the hard goals included."""
        return (sets.astype(np.float32) @ self._soft_parts > 0) | self._hard_parts

    def goals_of(self, parts: Flags) -> Sets:
        return (~parts).astype(np.float32) @ self._soft_parts.T == 0

    def needed(self, parts: Flags) -> Pattern:
        return frozenset(np.flatnonzero(self.needs[parts].any(axis=0)).tolist())

    def closed(self, variables: Iterable[int]) -> Pattern:
        pattern, pending = set(), list(variables)
        while pending:
            variable = pending.pop()
            if variable not in pattern:
                pattern.add(variable)
                pending += self.reads[variable]
        return frozenset(pattern)

    def _kept_rows(self, rows: Ints) -> Ints:
        rows = rows[(self._number[rows[:, ACTION]] >= 0) & self._kept[rows[:, VARIABLE]]]
        rows[:, ACTION] = self._number[rows[:, ACTION]]
        return rows

    def _resets(self, task: Task, certain: Ints) -> Ints:
        watched = np.zeros(len(self.sizes), bool)
        watched[list(set().union(*self.reads, (part.variable for part in self.parts)))] = True
        watched[[index for index, variable in enumerate(task.variables) if variable.layer >= 0]] = True
        overridable = np.isin(self.actions, [action for action, _ in flatten(task).conditional])
        final = certain[~overridable[certain[:, ACTION]]]
        return resets(self.sizes, len(self.actions), self.preconditions, final, self.effects, watched)

    def _pack(self, task: Task, monitors: Sequence[Monitor], certain: Ints, cost: Ints) -> Space:
        layout, count, flat = self.layout, len(self.actions), flatten(task)
        kept, number = self._kept, self._number
        rules = [layout.packed(rows, count) for rows in (self.preconditions, certain)]
        touches = layout.packed(self.effects, count)[:, :1]
        effects = [(number[a], effect) for a, effect in flat.conditional if number[a] >= 0 and kept[effect.fact[0]]]
        axioms = [axiom for axiom in task.axioms if kept[axiom.fact[0]]]
        layers = [task.variables[axiom.fact[0]].layer for axiom in axioms]
        defaults = {(axiom.fact[0], task.initial[axiom.fact[0]]) for axiom in axioms}
        stirs = np.ones((count + 1, len(monitors)), bool)
        for column, monitor in enumerate(monitors):
            stirs[:-1, column] = (touches[:, 0] & layout.mask(self.closed([monitor.variable]))).any(axis=1)
        stirring, stirred = np.nonzero(stirs)
        return Space(
            stirred_start=np.searchsorted(stirring, np.arange(count + 2)),
            stirred=stirred.copy(),
            initial=layout.packed(fact_rows([list(enumerate(task.initial))]), 1)[0, 1:],
            actions=np.hstack([*rules, touches]),
            cost=cost,
            sibling=_rings(flat.names[self.actions]),
            effect_start=np.searchsorted([action for action, _ in effects], np.arange(count + 1)),
            effects=layout.rules([effect for _, effect in effects]),
            layer_start=np.searchsorted(layers, np.arange(max(layers, default=-1) + 2)),
            axioms=layout.rules(axioms),
            derived=layout.packed(fact_rows([defaults]), 1)[0],
            **goal_arrays(task, layout, self.parts, monitors, self.actions),  # type: ignore[arg-type]
        )


def _dependences(task: Task, monitors: Sequence[Monitor]) -> list[set[int]]:
    reads: list[set[int]] = [set() for _ in task.variables]
    for condition, (variable, _) in (*task.axioms, *(effect for _, effect in flatten(task).conditional)):
        reads[variable].update(other for other, _ in condition)
    return reads + [monitor.reads for monitor in monitors]


def _possible_effects(task: Task, monitors: Sequence[Monitor]) -> Ints:
    """Conditional effects count, and so does moving an automaton, as if towards an accepting state."""
    flat = flatten(task)
    conditional = np.array([(action, *effect.fact) for action, effect in flat.conditional], np.int64).reshape(-1, 3)
    moves = [
        np.column_stack(np.broadcast_arrays(np.flatnonzero(monitor.moved_by), monitor.variable, value))
        for monitor in monitors
        for value in np.flatnonzero(monitor.automaton.accepting)[:1]
    ]
    return np.concatenate([flat.effects, conditional, *moves])


def _rings(names: Ints) -> Ints:
    order = np.argsort(names, kind="stable")
    grouped, following = names[order], np.arange(1, len(names) + 1)
    at_end = following == np.searchsorted(grouped, grouped, side="right")
    ring = np.empty_like(order)
    ring[order] = order[np.where(at_end, np.searchsorted(grouped, grouped), following)]
    return ring


def _scaled(costs: list[int], bound: int | None) -> tuple[Ints, int]:
    """Costs and the bound in their largest common unit. Where the bound cannot bind, steps are counted instead."""
    if bound is None or bound >= max(costs, default=0) * MAX_ROWS:
        return np.ones(len(costs), np.int64), UNBOUNDED
    unit = gcd(*costs)
    if bound // unit >= UNBOUNDED:
        raise InputError("The budget has more than 14 digits when counted in the unit of the action costs.")
    return np.array([cost // unit for cost in costs], np.int64), bound // unit
