"""The cheapest plan, by bisecting on the budget, so that there is a plan to show whenever the search is stopped.

Goals that only the budget connects share no relevant action, so their cheapest plans add up to the cheapest of all.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, compress

import numpy as np

from whyplan.planning.findings import Findings
from whyplan.planning.ltlf.formula import Formula
from whyplan.planning.search.compiled import Compiled
from whyplan.planning.search.independence import independent_groups
from whyplan.planning.search.inquiry import find_plan
from whyplan.planning.search.watch import Watch
from whyplan.planning.sets import no_sets
from whyplan.planning.task import Task


def find_cheapest(task: Task, goals: Sequence[Formula], bound: int | None, watch: Watch) -> Findings:
    groups = [[*compress(goals, group)] for group in independent_groups(Compiled(task, goals, (), None))]
    parts = [find_plan(task, group, bound, watch) for group in groups]
    if planless := [part for part in parts if not part.plans]:
        return max(planless, key=lambda part: part.complete)
    parts = [_cheapened(task, group, part, watch) for group, part in zip(groups, parts, strict=True)]
    plan = tuple(chain.from_iterable(part.plans[0] for part in parts))
    least_proven = min(parts, key=lambda part: part.complete)
    if bound is None or _cost(task, plan) <= bound:
        return replace(least_proven, plans=(plan,))
    unsolvable = np.zeros((1, 0), bool) if least_proven.complete else no_sets(0)
    return replace(least_proven, solvable=no_sets(0), unsolvable=unsolvable, plans=())


def _cheapened(task: Task, goals: Sequence[Formula], best: Findings, watch: Watch) -> Findings:
    lowest = 0
    while lowest < (cost := _cost(task, best.plans[0])):
        tried = (lowest + cost - 1) // 2
        findings = find_plan(task, goals, tried, watch)
        if not findings.complete:
            return replace(best, complete=False, limit=findings.limit)
        best, lowest = (findings, lowest) if findings.plans else (best, tried + 1)
    return best


def _cost(task: Task, plan: Sequence[int]) -> int:
    return sum(task.actions[action].cost for action in plan)
