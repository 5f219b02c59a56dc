"""The engine as a whole, and each method and pruning rule on its own, against the unpruned definitions."""

import random
from dataclasses import replace
from decimal import Decimal
from functools import cache
from itertools import combinations, compress

import numpy as np
import pytest

from tests.planning.naive import Naive, family, ids, smallest, subsets
from tests.planning.random_tasks import random_scenario
from whyplan.planning import replay
from whyplan.planning.caching import CachingSolver
from whyplan.planning.control import Control
from whyplan.planning.outcomes import Plan, Unsolvable
from whyplan.planning.search import ledger as ledger_module
from whyplan.planning.search import tables
from whyplan.planning.search.climb import climb
from whyplan.planning.search.compiled import Compiled
from whyplan.planning.search.detours import without_detours
from whyplan.planning.search.focus import Focus
from whyplan.planning.search.independence import independent_groups
from whyplan.planning.search.ledger import Ledger
from whyplan.planning.search.sweep import Sweep
from whyplan.planning.sets import no_sets

SEEDS = range(300)
MEMORY = 1 << 24


@cache
def case(seed):
    scenario = random_scenario(seed)
    return scenario, Naive(scenario)


def compile_(scenario, forget=True):
    hard, soft = ([goal.formula for goal in goals] for goals in (scenario.hard, scenario.soft))
    return Compiled(scenario.task, hard, soft, None if scenario.budget is None else int(scenario.budget), forget)


def test_the_random_tasks_exercise_every_feature():
    scenarios = [case(seed)[0] for seed in SEEDS]
    compiled = [compile_(scenario) for scenario in scenarios]
    assert sum(len(each.space.axioms) > 0 for each in compiled) > 30
    assert sum(len(each.space.effects) > 0 for each in compiled) > 30
    assert sum(len(each.actions) < len(s.task.actions) for each, s in zip(compiled, scenarios, strict=True)) > 30
    unforgetful = [len(compile_(scenario, forget=False).effects) for scenario in scenarios]
    assert sum(len(each.effects) > plain for each, plain in zip(compiled, unforgetful, strict=True)) > 3
    assert sum(len(independent_groups(each)) > 1 for each in compiled) > 5
    assert sum(_has_detour(each) for each in compiled) > 5
    assert sum(any(len(c) > 1 for c in case(seed)[1].conflicts(ids(case(seed)[0].soft))) for seed in SEEDS) > 50


def _has_detour(compiled):
    parts, actions = np.ones(len(compiled.parts), bool), np.ones(len(compiled.actions), bool)
    return not without_detours(compiled, compiled.needed(parts), parts, actions).all()


@pytest.mark.parametrize("threads", [1, 2])
def test_conflicts_and_corrections(threads):
    for seed in SEEDS:
        scenario, naive = case(seed)
        analysis = CachingSolver(scenario, Control(threads=threads)).analyse(scenario.soft)
        assert analysis.complete, seed
        assert family(analysis.conflicts) == naive.conflicts(ids(scenario.soft)), seed
        assert family(analysis.corrections) == naive.corrections(ids(scenario.soft)), seed


@pytest.mark.parametrize("method", ["sweep", "focus"])
@pytest.mark.parametrize("rules", ["relevance", "forgetting", "small tables", "tables", "crowded"])
def test_each_method_under_each_pruning_rule(method, rules, monkeypatch):
    if rules == "small tables":
        monkeypatch.setattr(tables, "_FIRST_LIMIT", 3)
    if rules == "crowded":
        monkeypatch.setattr(ledger_module, "MAX_OPEN", 2)
    for seed in SEEDS:
        scenario, naive = case(seed)
        goals = ids(scenario.soft)
        compiled = compile_(scenario, forget=rules != "relevance")
        ledger, refiner = Ledger(no_sets(len(goals)), no_sets(len(goals)), 1000), tables.Refiner(compiled, MEMORY)
        if "tables" in rules:
            list(refiner.improve())
        focus = Focus(compiled, ledger, refiner, MEMORY)
        list(Sweep(compiled, ledger, refiner, MEMORY, 1).work() if method == "sweep" else focus.work())
        assert ledger.complete, seed
        assert {frozenset(compress(goals, row)) for row in ledger.unsolvable} == naive.conflicts(goals), seed
        assert {frozenset(compress(goals, ~row)) for row in ledger.solvable} == naive.corrections(goals), seed


def test_the_climb_finds_a_plan_exactly_when_all_goals_have_one():
    for seed in SEEDS:
        scenario = replace(case(seed)[0], goals=(*case(seed)[0].soft[:2], *case(seed)[0].hard))
        compiled, ledger = compile_(scenario), Ledger(no_sets(2), no_sets(2), 1000)
        list(climb(compiled, ledger, tables.Refiner(compiled, MEMORY), MEMORY))
        plans = ledger.findings().plans
        assert len(plans) == case(seed)[1].solvable(ids(scenario.soft)), seed
        assert all(_works(scenario.task, plan, scenario.goals) for plan in plans), seed


def test_conflicts_match_the_trace_semantics_with_no_automaton_involved():
    for seed in range(80):
        scenario = random_scenario(seed)
        actions = tuple(action._replace(cost=1) for action in scenario.task.actions)
        scenario = replace(scenario, task=replace(scenario.task, actions=actions), budget=Decimal(3))
        task, plans, outcomes = scenario.task, [()], set()
        for plan in plans:
            outcomes.add(frozenset(replay.satisfied(task, plan, scenario.goals)))
            state = replay.states(task, plan)[-1]
            plans += [
                (*plan, i) for i, a in enumerate(actions) if len(plan) < 3 and replay.is_met(a.precondition, state)
            ]
        hard = set(ids(scenario.hard))
        expected = smallest(s for s in subsets(ids(scenario.soft)) if not any(hard | s <= met for met in outcomes))
        assert family(CachingSolver(scenario).analyse(scenario.soft).conflicts) == expected, seed


def test_a_plan_is_valid_lean_and_independent_of_caches_and_order():
    for seed in SEEDS:
        scenario, naive = case(seed)
        goals = random.Random(seed).sample(scenario.soft, 2)
        plan = CachingSolver(scenario).plan(goals)
        assert isinstance(plan, Plan if naive.solvable(ids(goals)) else Unsolvable), seed
        informed = CachingSolver(scenario, Control(threads=1))
        informed.analyse(scenario.soft)
        assert informed.plan(goals[::-1]) == plan, seed
        if isinstance(plan, Plan):
            wanted = [*goals, *scenario.hard]
            for left_out in range(len(plan.actions)):
                assert not _works(scenario.task, np.delete(plan.actions, left_out), wanted), seed


def _works(task, actions, goals):
    try:
        return len(replay.satisfied(task, actions, goals)) == len(goals)
    except ValueError:
        return False


def test_the_cheapest_plan():
    for seed in SEEDS:
        scenario, naive = case(seed)
        plan = CachingSolver(scenario).cheapest(scenario.soft[:2])
        if naive.solvable(ids(scenario.soft[:2])):
            assert (plan.cost, plan.cheapest) == (naive.cost(ids(scenario.soft[:2])), True), seed
        else:
            assert plan == Unsolvable(), seed


def test_the_cheapest_plans_of_independent_goals_add_up_within_the_budget():
    apart = 0
    for seed in SEEDS:
        unlimited = replace(case(seed)[0], budget=None)
        for pair in combinations(unlimited.soft, 2):
            scenario = replace(unlimited, goals=(*unlimited.hard, *pair))
            if len(independent_groups(compile_(scenario))) == 1 or not (naive := Naive(scenario)).solvable(ids(pair)):
                continue
            cost = naive.cost(ids(pair))
            apart += cost > max(naive.cost([goal.id]) for goal in pair)
            plan = CachingSolver(replace(scenario, budget=Decimal(cost))).cheapest(pair)
            assert (plan.cost, plan.cheapest) == (cost, True), seed
            if cost:
                assert CachingSolver(replace(scenario, budget=Decimal(cost - 1))).cheapest(pair) == Unsolvable(), seed
    assert apart > 3


def test_a_reason_is_enough_to_prove_its_conflict_and_needs_all_its_variables():
    checked = 0
    for seed in SEEDS:
        scenario, naive = case(seed)
        task = scenario.task
        if task.axioms or any(effect.condition for action in task.actions for effect in action.effects):
            continue
        for conflict in sorted(naive.conflicts(ids(scenario.soft)), key=sorted)[:2]:
            goals = [goal for goal in scenario.soft if goal.id in conflict]
            reason = CachingSolver(scenario).reason(goals)
            assert reason.minimal, seed
            assert reason.budget == (naive.cost(conflict) is not None), seed
            assert not _solvable_on(scenario, set(reason.variables), reason.budget, conflict), seed
            compiled = compile_(replace(scenario, goals=(*goals, *scenario.hard)))
            for variable in set(reason.variables) - compiled.closed(part.variable for part in compiled.parts):
                assert _solvable_on(scenario, set(reason.variables) - {variable}, reason.budget, conflict), seed
                checked += 1
    assert checked > 20


def _solvable_on(scenario, variables, with_budget, goals):
    actions = tuple(
        action._replace(precondition=tuple(fact for fact in action.precondition if fact[0] in variables))
        for action in scenario.task.actions
    )
    relaxed = replace(
        scenario, task=replace(scenario.task, actions=actions), budget=scenario.budget if with_budget else None
    )
    return Naive(relaxed, [goal for goal in scenario.goals if goal.hard or goal.id in goals]).solvable(goals)
