import random
from collections import defaultdict
from dataclasses import replace
from decimal import Decimal

import numpy as np

from tests.planning.made_tasks import shopping
from tests.planning.naive import Naive, family, ids
from tests.planning.random_tasks import random_scenario
from whyplan.planning.caching import CachingSolver
from whyplan.planning.findings import Findings
from whyplan.planning.search import engine


class Notebook:
    def __init__(self):
        self.records = defaultdict(list)

    def recall(self, key):
        return self.records[key]

    def remember(self, key, record):
        self.records[key].append(record)


class Counting:
    def __init__(self):
        self.requests = []

    def __call__(self, task, request, control, on_partial):
        self.requests.append(request)
        return engine.run(task, request, control, on_partial)


def test_one_analysis_answers_later_questions_also_after_a_restart():
    scenario, memory, runner = shopping(8, 3), Notebook(), Counting()
    goals = scenario.soft
    CachingSolver(scenario, runner=runner, memory=memory).analyse(goals)
    restarted = CachingSolver(shopping(8, 3), runner=runner, memory=memory)
    assert restarted.analyse(goals[:3], given=goals[5:7]).conflicts == (("i0", "i1"), ("i0", "i2"), ("i1", "i2"))
    assert len(restarted.witness(goals[:3]).actions) == 3
    assert not hasattr(restarted.plan(goals[:4]), "actions")
    assert len(runner.requests) == 1


def test_work_is_not_reused_under_another_budget_or_other_hard_goals():
    scenario = shopping(4, 2)
    solver = CachingSolver(scenario)
    assert len(solver.analyse(scenario.soft).conflicts) == 4
    assert solver.within(replace(scenario, budget=Decimal(4))).analyse(scenario.soft).conflicts == ()
    stricter = replace(scenario, goals=(replace(scenario.goals[0], hard=True), *scenario.goals[1:]))
    assert len(solver.within(stricter).analyse(stricter.soft).conflicts) == 3


def test_after_a_goal_is_added_the_search_starts_from_what_is_known():
    scenario, runner = shopping(6, 2), Counting()
    solver = CachingSolver(scenario, runner=runner)
    solver.analyse(scenario.soft[:5])
    assert len(solver.known(scenario.soft).conflicts) == 10 and not solver.known(scenario.soft).complete
    assert len(solver.analyse(scenario.soft).conflicts) == 20
    assert len(Findings.loads(runner.requests[-1].known).unsolvable) == 10


def test_a_running_search_shows_its_proven_sets():
    scenario, seen = shopping(3, 1), []

    def runner(task, request, control, on_partial):
        on_partial(Findings(np.eye(3, dtype=bool), np.array([[1, 1, 0]], bool)).dumps())
        seen.append(solver.known(scenario.soft))
        return engine.run(task, request, control, on_partial)

    solver = CachingSolver(scenario, runner=runner)
    solver.analyse(scenario.soft)
    assert (seen[0].conflicts, seen[0].corrections, seen[0].complete) == ((("i0", "i1"),), (), False)


def test_whatever_was_asked_before_the_known_sets_are_true_and_answers_are_whole():
    for seed in range(2000, 2120):
        scenario, rng = random_scenario(seed), random.Random(seed)
        naive, solver = Naive(scenario), CachingSolver(scenario)
        for _ in range(5):
            chosen = rng.sample(scenario.soft, rng.randint(1, len(scenario.soft)))
            given = [chosen.pop() for _ in range(rng.randint(0, min(2, len(chosen))))]
            naive.hard = {*ids(scenario.hard), *ids(given)}
            conflicts, corrections = naive.conflicts(ids(chosen)), naive.corrections(ids(chosen))
            known = solver.known(chosen, given)
            assert family(known.conflicts) <= conflicts and family(known.corrections) <= corrections, seed
            analysis = solver.analyse(chosen, given)
            assert (family(analysis.conflicts), family(analysis.corrections)) == (conflicts, corrections), seed
            solver.plan(rng.sample(scenario.soft, 2))
