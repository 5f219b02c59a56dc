"""Large inputs, and what is said at a limit."""

from dataclasses import replace
from decimal import Decimal
from math import comb

import numpy as np
import pytest

from tests.planning.made_tasks import shopping
from whyplan.errors import InputError
from whyplan.planning.caching import CachingSolver
from whyplan.planning.control import Control
from whyplan.planning.outcomes import Unknown
from whyplan.planning.search import watch
from whyplan.planning.search.compiled import Compiled
from whyplan.planning.search.projection import project
from whyplan.planning.search.run import Order, Run, states_in
from whyplan.planning.search.tables import Refiner


@pytest.mark.parametrize(
    ("items", "budget", "operator"), [(70, 1, "FINAL"), (70, 69, "F"), (30, 2, "F"), (17, 7, "FINAL")]
)
def test_many_goals_and_many_conflicts(items, budget, operator):
    scenario = shopping(items, budget, operator)
    analysis = CachingSolver(scenario).analyse(scenario.soft)
    assert analysis.complete
    assert len(set(analysis.conflicts)) == comb(items, budget + 1)
    assert len(set(analysis.corrections)) == comb(items, budget)
    assert {len(conflict) for conflict in analysis.conflicts} == {budget + 1}


@pytest.mark.parametrize(
    ("control", "limit"),
    [(Control(seconds=0.3), "time"), (Control(cancelled=lambda: True), "cancelled"), (Control(memory_mb=1), "memory")],
)
def test_at_a_limit_only_proven_sets_are_listed(control, limit):
    scenario = shopping(40, 12)
    analysis = CachingSolver(scenario, control).analyse(scenario.soft)
    assert (analysis.complete, analysis.limit) == (False, limit)
    assert all(len(conflict) == 13 for conflict in analysis.conflicts)
    assert all(len(correction) == 28 for correction in analysis.corrections)
    assert analysis.solvable and all(len(goals) <= 12 for goals in analysis.solvable)


def test_a_plan_that_was_not_looked_for_is_unknown_and_not_unsolvable():
    scenario = shopping(10, 10)
    solver = CachingSolver(scenario, Control(seconds=0))
    assert solver.plan(scenario.soft) == Unknown("time")
    assert len(solver.controlled(Control()).plan(scenario.soft).actions) == 10


def test_a_waiting_user_gets_one_proven_set_of_a_hopeless_analysis():
    scenario = shopping(40, 12)
    for kind, size in (("conflict", 13), ("correction", 28)):
        analysis = CachingSolver(scenario).analyse(scenario.soft, first=kind)
        sets = analysis.conflicts if kind == "conflict" else analysis.corrections
        assert not analysis.complete and sets and {len(one) for one in sets} == {size}


def test_progress_is_reported(monkeypatch):
    monkeypatch.setattr(watch, "_REPORT_SECONDS", 0)
    reports, scenario = [], shopping(12, 5)
    CachingSolver(scenario, Control(on_progress=reports.append)).analyse(scenario.soft)
    assert reports[-1].stage == "searching" and reports[-1].states > 0


def test_a_full_search_keeps_to_its_memory_and_to_32_bytes_beside_each_state():
    scenario, memory = shopping(40, 12), 4 << 20
    compiled = Compiled(scenario.task, (), [goal.formula for goal in scenario.goals], 12)
    projection = project(compiled.space, compiled.mask, compiled.useful.any(axis=0))
    run = Run(compiled, projection, Order(1.0, 0.0, 0.0), states_in(compiled, memory))
    guide = Refiner(compiled, memory).tables.guide(np.zeros((1, 40), bool))
    while run.advance(guide, 10**6, 10**6) == "paused":
        pass
    states, parent, _, entries, *_ = run.frontier
    held = states.rows.nbytes + states.slots.nbytes + parent.nbytes + entries.nbytes
    assert held <= memory
    assert held / len(states.rows) - 8 * compiled.layout.words <= 32


def test_a_budget_too_large_to_bind_is_no_budget_and_one_too_fine_is_refused():
    scenario = replace(shopping(3, 0), budget=Decimal(10**30))
    assert CachingSolver(scenario).analyse(scenario.soft).conflicts == ()
    actions = tuple(action._replace(cost=10**20 + index) for index, action in enumerate(scenario.task.actions))
    fine = replace(scenario, task=replace(scenario.task, actions=actions), budget=Decimal(2 * 10**20))
    with pytest.raises(InputError, match="14 digits"):
        CachingSolver(fine).analyse(fine.soft)
