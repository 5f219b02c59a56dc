"""Answers against the paper's definitions, written out literally over brute-force conflicts and corrections."""

import random
from dataclasses import replace

import pytest

from tests.planning.naive import Naive, family, ids, smallest, subsets
from tests.planning.random_tasks import random_goal, random_scenario
from whyplan.errors import InputError
from whyplan.explain.conflicts.answers import answer
from whyplan.explain.conflicts.questions import Question, Verdict
from whyplan.explain.conflicts.questions import QuestionType as Type
from whyplan.explain.conflicts.steps import make_step
from whyplan.planning import replay
from whyplan.planning.caching import CachingSolver


class Case:
    def __init__(self, seed):
        self.seed, self.rng, self.scenario = seed, random.Random(-seed), random_scenario(seed)
        self.new = random_goal(self.rng, self.scenario.task, "new")
        self.naive = Naive(self.scenario, (*self.scenario.goals, self.new))
        self.solver = CachingSolver(self.scenario)
        if seed % 2:  # half of the answers come from a full analysis, and half from their own search
            self.solver.analyse(self.scenario.soft)
        soft = ids(self.scenario.soft)
        self.step = make_step(
            self.solver, self.scenario.goals, self.rng.sample(soft, self.rng.randint(0, len(soft)) // 2)
        )
        self.true = set(self.step.satisfied) & set(soft)

    def ask(self, kind, args=(), action=None):
        return answer(self.solver, self.step, Question(kind, tuple(args), action), brief=False)

    def met_by(self, plan):
        return set(replay.satisfied(self.scenario.task, plan.actions, (*self.scenario.goals, self.new)))


@pytest.fixture(scope="module")
def all_cases():
    return [Case(seed) for seed in range(1000, 1400)]


@pytest.fixture(scope="module")
def solved(all_cases):
    return [case for case in all_cases if case.step.plan]


def test_why_and_how_on_the_enforced_goals(all_cases):
    for case in all_cases:
        why, how, enforced = case.ask(Type.US_WHY), case.ask(Type.US_HOW), case.step.enforced
        assert family(why.explanation) == case.naive.conflicts(enforced), case.seed
        assert family(how.explanation) == case.naive.corrections(enforced), case.seed
        assert why.verdict == how.verdict == (Verdict.SOLVABLE if case.step.plan else Verdict.UNSOLVABLE)
        assert [len(one) for one in why.explanation] == sorted(map(len, why.explanation))
        if how.explanation:
            assert set(enforced) - set(how.explanation[0]) <= case.met_by(how.plan)


def test_the_four_questions_about_missing_goals(solved):
    verdicts = set()
    for case in solved:
        missing = [goal for goal in (*case.scenario.soft, case.new) if goal.id not in case.met_by(case.step.plan)]
        for size in range(1, min(2, len(missing)) + 1):
            goals = case.rng.sample(missing, size)
            args = set(ids(goals))
            reference = sorted({*ids(case.scenario.soft), *args})
            false = set(reference) - case.true
            clashes = smallest(c - args for c in case.naive.conflicts(reference) if c <= case.true | args)
            ways = smallest(c - false for c in case.naive.corrections(reference) if not c & args)
            verdict = Verdict.IMPOSSIBLE if not ways else Verdict.CONFLICT if clashes else Verdict.POSSIBLE
            for kind in (Type.S_WHY_NOT, Type.S_WHAT_IF, Type.S_CAN, Type.S_HOW):
                found = case.ask(kind, goals)
                assert family(found.explanation) == (ways if kind == Type.S_HOW else clashes), case.seed
                assert (found.verdict, found.complete) == (verdict, True), case.seed
                if ways:
                    assert args | (case.true - set(found.corrections[0])) <= case.met_by(found.plan)
            verdicts.add(verdict)
    assert len(verdicts) == 3


def test_a_question_that_does_not_fit_the_step(all_cases):
    for case in all_cases:
        goal = case.scenario.soft[0]
        verdict = case.ask(Type.S_WHY_NOT, [goal]).verdict
        if case.step.plan:
            assert (verdict == Verdict.SATISFIED) == (goal.id in case.true)
        else:
            assert verdict == (Verdict.NO_PLAN if case.naive.solvable([goal.id]) else Verdict.IMPOSSIBLE)


def test_the_smallest_budget(all_cases):
    for case in all_cases:
        goals = case.scenario.soft[:2]
        found, cost = case.ask(Type.BUDGET, goals), case.naive.cost(ids(goals))
        enough = Verdict.SOLVABLE if case.naive.solvable(ids(goals)) else Verdict.NEEDS_BUDGET
        assert (found.verdict, found.budget) == (Verdict.IMPOSSIBLE if cost is None else enough, cost), case.seed


def test_the_best_set(all_cases):
    for case in all_cases:
        soft = case.scenario.soft
        options = [s for s in subsets(soft) if soft[0] in s and case.naive.solvable(ids(s))]
        found = case.ask(Type.BEST, soft[:1])
        assert found.utility == max((sum(goal.utility for goal in s) for s in options), default=None), case.seed
        assert set(found.explanation[0]) <= case.met_by(found.plan) if options else found.verdict == Verdict.IMPOSSIBLE


def test_what_is_free(solved):
    for case in solved:
        missing = set(ids(case.scenario.soft)) - case.true
        addable = [s for s in subsets(missing) if s and case.naive.solvable(s | case.true)]
        assert family(case.ask(Type.FREE).explanation) == {s for s in addable if not any(s < t for t in addable)}


def test_each_action_is_needed_by_an_enforced_or_hard_goal(solved):
    asked = 0
    for case in solved:
        for position in range(len(case.step.plan.actions)):
            (lost,) = case.ask(Type.WHY_ACTION, action=position).explanation
            assert set(lost) & {*case.step.enforced, *case.naive.hard}, case.seed
            asked += 1
    assert asked > 50


def test_which_hard_goals_clash(all_cases):
    for case in all_cases:
        unbound = Naive(replace(case.scenario, goals=()), case.scenario.hard)
        assert family(case.ask(Type.HARD_WHY).explanation) == unbound.conflicts(ids(case.scenario.hard))


def test_why_two_goals_clash(all_cases):
    for case in all_cases[:150]:
        goals = case.scenario.soft[:2]
        found = case.ask(Type.WHY_CLASH, goals)
        if case.naive.solvable(ids(goals)):
            assert found.verdict == Verdict.SOLVABLE
        else:
            assert frozenset(found.explanation[0]) in case.naive.conflicts(ids(goals)) and found.reason


def test_a_question_without_its_goal_or_action_is_bad_input(solved):
    with pytest.raises(InputError, match="at least one goal"):
        solved[0].ask(Type.S_CAN)
    with pytest.raises(InputError, match="by its number"):
        solved[0].ask(Type.WHY_ACTION, action=99)
    with pytest.raises(InputError, match=r"no goal 'g00'\. Did you mean 'g0'"):
        make_step(solved[0].solver, solved[0].scenario.goals, ["g00"])
