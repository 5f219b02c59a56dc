"""The definitions, computed the slow way: no packing, no pruning, and every subset of goals in turn."""

import heapq
from functools import partial
from itertools import combinations, count

from whyplan.planning import replay
from whyplan.planning.ltlf.formula import Did
from whyplan.planning.ltlf.translate import to_automaton


def cheapest_costs(scenario, goals=None):
    """For each set of goals that some plan satisfies exactly, the least cost. The budget is ignored."""
    task, goals = scenario.task, scenario.goals if goals is None else goals
    automata = [to_automaton(goal.formula) for goal in goals]

    def is_true(state, action, proposition):
        if isinstance(proposition, Did):
            return action is not None and task.matches(proposition, action)
        test = task.test_for(proposition)
        return test if isinstance(test, bool) else state[test.variable] in test.values

    def node(state, action, progress):
        return state, tuple(a.step(q, partial(is_true, state, action)) for a, q in zip(automata, progress, strict=True))

    tie, seen, costs = count(), set(), {}
    queue = [(0, next(tie), node(replay.initial_state(task), None, [0] * len(goals)))]
    while queue:
        cost, _, (state, progress) = heapq.heappop(queue)
        if (state, progress) in seen:
            continue
        seen.add((state, progress))
        satisfied = frozenset(g.id for g, a, q in zip(goals, automata, progress, strict=True) if a.accepting[q])
        costs.setdefault(satisfied, cost)
        for action in task.actions:
            if replay.is_met(action.precondition, state):
                following = node(replay.successor(task, state, action), action, progress)
                heapq.heappush(queue, (cost + action.cost, next(tie), following))
    return costs


class Naive:
    def __init__(self, scenario, goals=None):
        self.costs = cheapest_costs(scenario, goals)
        self.hard, self.budget = {goal.id for goal in scenario.hard}, scenario.budget

    def cost(self, goals):
        return min((cost for met, cost in self.costs.items() if self.hard | set(goals) <= met), default=None)

    def solvable(self, goals):
        cost = self.cost(goals)
        return cost is not None and (self.budget is None or cost <= self.budget)

    def conflicts(self, goals):
        return smallest(subset for subset in subsets(goals) if not self.solvable(subset))

    def corrections(self, goals):
        return smallest(subset for subset in subsets(goals) if self.solvable(set(goals) - subset))


def subsets(items):
    return (frozenset(chosen) for size in range(len(items) + 1) for chosen in combinations(items, size))


def smallest(sets):
    sets = set(sets)
    return {one for one in sets if not any(other < one for other in sets)}


def family(sets):
    assert len({frozenset(one) for one in sets}) == len(sets)
    return {frozenset(one) for one in sets}


def ids(goals):
    return [goal.id for goal in goals]
