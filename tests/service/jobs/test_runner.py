import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.service.shop import DOMAIN, SHOP, B, C, eventually, problem
from whyplan.errors import InputError
from whyplan.planning.caching import CachingSolver
from whyplan.planning.changes import Changes
from whyplan.planning.control import Control
from whyplan.planning.loading import Source, load
from whyplan.planning.outcomes import Plan, Unknown
from whyplan.planning.pddl import translation
from whyplan.planning.requests import Request
from whyplan.service.assistant import Assistant
from whyplan.service.errors import Cancelled, TooLarge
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


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the idle policy")
def test_a_long_analysis_stands_aside_and_its_child_is_replaced(runner, threads, monkeypatch):
    child = frozen_child(runner._long)
    monkeypatch.setattr(runner_module, "LONG_CPU_SECONDS", -1)
    outcome = threads.submit(analyse, runner)
    eventually(lambda: os.sched_getscheduler(child.process.pid) == os.SCHED_IDLE)
    monkeypatch.undo()
    child.process.kill()  # On a busy machine it would hardly run.
    assert outcome.result().conflicts == ((B, C),)


def test_a_task_and_its_what_if_are_grounded_in_a_child_alone(runner, assistant, monkeypatch):
    monkeypatch.setattr(translation, "normal_form", None)
    with closing(Assistant(assistant.database, grounder=runner.ground)) as served:
        project = served.projects.create(Source(DOMAIN, problem(**{f"j{n}": 1 for n in range(400)}, c=1)))
        assert served.steps.create(project.id, [C], overrides=["!up(m2)"]).status == "unsolvable"
        with pytest.raises(InputError, match="line 9") as refusal:
            served.projects.create(Source(DOMAIN.replace("(up ?m) ", "(upp ?m) "), SHOP.problem))
        assert refusal.value.file == "domain"


def test_a_grounding_ends_when_it_is_cancelled_or_outgrows_the_memory(runner, threads, monkeypatch):
    child, cancelled = frozen_child(runner._grounding), []
    outcome = threads.submit(runner.ground, SHOP, Changes(), Control(cancelled=lambda: bool(cancelled)))
    eventually(lambda: child not in runner._grounding._idle)
    cancelled.append(True)
    assert isinstance(outcome.exception(), Cancelled) and not child.is_alive
    frozen_child(runner._grounding)
    monkeypatch.setattr(runner_module, "GRACE_MB", 0)
    with pytest.raises(TooLarge, match="1 MB"):
        runner.ground(SHOP, Changes(), Control(memory_mb=1))
    assert runner.ground(SHOP, Changes(), Control()) == SHOP


def test_a_child_ends_when_its_parent_is_gone(runner):
    child = runner._quick.take(lambda: False)
    child.process.stdin.close()
    eventually(lambda: not child.process.is_running())
