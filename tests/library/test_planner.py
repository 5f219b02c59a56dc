import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

import whyplan
from tests.planning.van import DOMAIN, METRIC, PROBLEM

FLOUR, EGGS, AWAY = "lies(flour,mill)", "lies(eggs,farm)", "!at(red,farm)"


@pytest.fixture
def planner():
    return whyplan.load_text(DOMAIN, PROBLEM)


def test_conflicts_plans_and_questions(planner):
    assert planner.conflicts().conflicts == ((FLOUR, EGGS),)
    step = planner.plan(FLOUR, cheapest=True)
    assert (step.status, step.cost, step.cheapest, step.satisfied) == ("solved", Decimal("0.1"), True, (FLOUR, AWAY))
    assert step.ask(f"/S-how {EGGS}").explanation == ((FLOUR,),)
    assert len(step.turns) == 1
    assert planner.plan([FLOUR, EGGS]).status == "unsolvable"


@pytest.mark.parametrize(
    ("name", "utility", "cause"),
    [("x", -1, "0 or more"), ("x", float("nan"), "0 or more"), (" ", 1, "'id' is missing"), (FLOUR, 1, "already")],
)
def test_an_added_goal_is_checked_like_one_in_a_file(planner, name, utility, cause):
    with pytest.raises(whyplan.InputError, match=cause):
        planner.with_goal(name, f"F {EGGS}", utility=utility)


@pytest.mark.parametrize("budget", [sys.maxsize, 1e18, "1e30", "9" * 40])
def test_a_huge_budget_is_as_good_as_none(budget):
    planner = whyplan.load_text(DOMAIN, PROBLEM, budget=budget)
    assert planner.conflicts().conflicts == ((FLOUR, EGGS),)
    assert planner.what_if(f"budget = {planner.budget}").plan(FLOUR).status == "solved"


def test_derived_planners_leave_the_first_alone(planner):
    other = planner.with_goal("eggs", f"F {EGGS}", utility=5).what_if("budget = 0.2")
    assert other.best().satisfied == (EGGS, "eggs")
    assert other.best(FLOUR, EGGS).status == "unsolvable"
    assert planner.what_if("fuel(red) = 4").conflicts().conflicts == ()
    assert (len(planner.goals), planner.budget, planner.conflicts().conflicts) == (3, None, ((FLOUR, EGGS),))


def test_an_own_plan_can_be_asked_about(planner):
    assert planner.read_plan("(drive red depot farm)").ask(f"/S-can {AWAY}").verdict == "possible"
    with pytest.raises(whyplan.InputError, match="the budget is 0"):
        planner.what_if("budget = 0").read_plan("(drive red depot farm)")


def test_threads_get_the_answers_of_a_single_caller(planner):
    wanted = [(FLOUR,), (EGGS,), (FLOUR, EGGS), (EGGS, AWAY)] * 4
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda ids: planner.plan(ids).plan, wanted))
    alone = whyplan.load_text(DOMAIN, PROBLEM)
    assert together == [alone.plan(ids).plan for ids in wanted]


def test_what_is_not_honoured_is_a_warning():
    with pytest.warns(UserWarning, match="not honoured"):
        whyplan.load_text(DOMAIN, PROBLEM.replace(METRIC, "(:metric maximize (fuel red))"))


def test_every_name_resolves_and_none_is_imported_early():
    assert all(getattr(whyplan, name).__name__ == name for name in whyplan.__all__)
    code = "import sys, whyplan; whyplan.load; assert not {'numba', 'unified_planning', 'langgraph'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
