from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.service.shop import SHOP, B, C, eventually
from whyplan.errors import InputError
from whyplan.planning.caching import CachingSolver
from whyplan.planning.control import Control
from whyplan.planning.loading import load
from whyplan.planning.outcomes import Plan, Unknown
from whyplan.planning.requests import Request
from whyplan.service.jobs import runner as runner_module
from whyplan.service.jobs.runner import ProcessRunner


@pytest.fixture(scope="module")
def runner():
    with closing(ProcessRunner()) as opened:
        yield opened


@pytest.fixture
def threads():
    with ThreadPoolExecutor(2) as pool:
        yield pool


def plan(runner, **limits):
    scenario = load(SHOP)
    return CachingSolver(scenario, Control(**limits), runner).plan(scenario.goals[:2])


def analyse(runner, **limits):
    scenario = load(SHOP)
    return CachingSolver(scenario, Control(**limits), runner).analyse(scenario.goals)


def frozen_child(pool):
    """The child that the pool hands out next. Suspended, it stands for a search that never ends."""
    child = pool.take(lambda: False)
    child.process.suspend()
    pool.give_back(child)
    return child


def waiters(runner):
    return [search.waiters for search in runner._searches.copy().values()]


def test_a_child_finds_what_this_process_would(runner):
    assert plan(runner) == plan(None) and isinstance(plan(runner), Plan)
    assert analyse(runner) == analyse(None)


def test_bad_input_in_a_child_reaches_the_caller(runner):
    with pytest.raises(InputError):
        runner(load(SHOP).task, Request("plan", ("F (",)), Control(), print)


def test_a_search_whose_child_dies_is_finished_by_another(runner, threads):
    child = frozen_child(runner._quick)
    outcome = threads.submit(plan, runner)
    eventually(lambda: child not in runner._quick._idle)
    child.process.kill()
    assert outcome.result() == plan(None)


@pytest.mark.parametrize(("limit", "grace", "value"), [("time", "GRACE_SECONDS", 0), ("memory", "GRACE_MB", 0)])
def test_a_child_past_a_limit_is_killed_and_nothing_is_claimed(runner, monkeypatch, limit, grace, value):
    child = frozen_child(runner._quick)
    monkeypatch.setattr(runner_module, grace, value)
    assert plan(runner, **({"seconds": 0.1} if limit == "time" else {"memory_mb": 1})) == Unknown(limit)
    eventually(lambda: not child.process.is_running())


def test_equal_requests_share_a_search_that_one_cancelling_does_not_end(runner, threads):
    child, cancelled = frozen_child(runner._long), []
    leaver = threads.submit(analyse, runner, cancelled=lambda: bool(cancelled))
    stayer = threads.submit(analyse, runner)
    eventually(lambda: waiters(runner) == [2])
    assert isinstance(plan(runner), Plan)
    cancelled.append(True)
    assert leaver.result().limit == "cancelled"
    child.process.resume()
    assert stayer.result().conflicts == ((B, C),)


def test_a_child_ends_when_its_parent_is_gone(runner):
    child = runner._quick.take(lambda: False)
    child.process.stdin.close()
    eventually(lambda: not child.process.is_running())
