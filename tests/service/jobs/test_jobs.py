from contextlib import closing

import pytest
from sqlalchemy.exc import OperationalError

from tests.service.shop import SHOP, A, B, C, GatedRunner, eventually
from whyplan.errors import InputError
from whyplan.planning.control import Progress
from whyplan.service.assistant import Assistant
from whyplan.service.errors import KeyReused, NotFound, TooBusy
from whyplan.service.jobs import ledger
from whyplan.service.jobs.records import JobRecord

LONG = 240


class SlowRunner(GatedRunner):
    def while_held(self, control):
        control.on_progress(Progress("searching", seconds=30, states=1234))


@pytest.fixture
def runner():
    return SlowRunner("plan")


@pytest.fixture
def held(database, runner):
    with closing(Assistant(database, runner)) as assistant:
        yield assistant


def test_a_job_shows_its_progress_and_ends_with_the_calls_result(held, runner):
    project = held.projects.create(SHOP).id
    job = held.jobs.submit("steps.create", project_id=project, enforce=[A], key="k")
    assert eventually(lambda: held.jobs.get(job.id).progress).states == 1234
    assert held.jobs.submit("steps.create", project_id=project, enforce=[A], key="k").id == job.id
    with pytest.raises(KeyReused):
        held.jobs.submit("steps.create", project_id=project, enforce=[B], key="k")
    runner.gate.set()
    assert (held.jobs.wait(job.id, LONG).result,) == held.steps.list(project).items


def test_a_job_cancelled_from_another_process_stops_and_stores_nothing(held, runner):
    project = held.projects.create(SHOP).id
    job = held.jobs.submit("steps.create", project_id=project, enforce=[A])
    eventually(lambda: runner.requests)
    assert Assistant(held.database).jobs.cancel(job.id).status == "cancelled"
    eventually(lambda: not held.worker._attempts)
    assert (held.jobs.get(job.id).status, held.steps.latest(project)) == ("cancelled", None)


def test_a_quick_call_needs_no_job(stored):
    project = stored.jobs.run("projects.create", LONG, source=SHOP)
    assert stored.jobs.run("steps.create", LONG, project_id=project.id, enforce=[B, C]).status == "unsolvable"
    with pytest.raises(InputError, match="no goal"):
        stored.jobs.run("steps.create", LONG, project_id=project.id, enforce=["z"])
    assert stored.jobs.list().items == ()


@pytest.mark.parametrize("wait", [0, 1])
def test_a_slow_call_becomes_a_job_and_writes_once(held, runner, wait):
    call = {"project_id": held.projects.create(SHOP).id, "enforce": [A], "key": "k"}
    job = held.jobs.run("steps.create", wait, **call)
    assert isinstance(job, JobRecord) and held.jobs.run("steps.create", 0, **call).id == job.id
    runner.gate.set()
    step = held.jobs.run("steps.create", LONG, **call)
    assert held.steps.list(call["project_id"]).items == (step,) == (held.jobs.get(job.id).result,)


def test_a_failed_job_gives_its_cause(stored):
    call = {"project_id": stored.projects.create(SHOP).id, "parent_id": "gone", "key": "k"}
    job = stored.jobs.wait(stored.jobs.submit("steps.create", **call).id, LONG)
    assert (job.status, job.error) == ("failed", "There is no step 'gone'.")
    with pytest.raises(NotFound):
        stored.jobs.run("steps.create", LONG, **call)


def test_a_fault_of_ours_fails_the_job_and_logs_no_text(assistant, project, caplog):
    def broken(*_):
        raise ValueError(project.name.upper())

    with closing(Assistant(assistant.database, broken)) as faulty:
        job = faulty.jobs.wait(faulty.jobs.submit("steps.create", project_id=project.id, enforce=[A]).id, LONG)
    assert (job.status, job.error_kind) == ("failed", "internal")
    assert "ValueError" in caplog.text and "SHOP" not in caplog.text + job.error


def test_a_job_outlasts_a_database_that_goes_away(assistant, project):
    search, faults = GatedRunner(), [OperationalError("", None, Exception())]

    def flaky(*arguments):
        if faults:
            raise faults.pop()
        return search(*arguments)

    with closing(Assistant(assistant.database, flaky)) as worker:
        job = worker.jobs.wait(worker.jobs.submit("steps.create", project_id=project.id, enforce=[A]).id, LONG)
    assert (job.status, job.attempts) == ("done", 2)


def test_equal_work_on_two_workers_runs_once(held, runner):
    first, second = (held.projects.create(SHOP).id for _ in range(2))
    runner.held = ("analyse",)
    held.analysis.start(first)
    eventually(lambda: runner.requests)
    with closing(Assistant(held.database, other_runner := GatedRunner())) as other:
        job = other.analysis.start(second)
        assert other.jobs.wait(job.id, 0.3).status == "queued"
        runner.gate.set()
        assert other.jobs.wait(job.id, LONG).status == "done"
        assert other.analysis.known(second).conflicts == ((B, C),)
    assert other_runner.requests == []


def test_the_next_start_takes_up_what_was_left(held, runner):
    job = held.jobs.submit("steps.create", project_id=held.projects.create(SHOP).id, enforce=[A])
    eventually(lambda: runner.requests)
    held.close()
    with closing(Assistant(held.database)) as restarted:
        restarted.worker.start()
        assert restarted.jobs.wait(job.id, LONG).result.status == "solved"


def test_jobs_are_private_and_limited_for_each_user(held, monkeypatch):
    monkeypatch.setattr(ledger, "MAX_OPEN_JOBS", 1)
    ana, ben = held.acting_as("ana"), held.acting_as("ben")
    project = ana.projects.create(SHOP).id
    ana.projects.share(project, "ben")
    job = ana.jobs.submit("steps.create", project_id=project, enforce=[A])
    with pytest.raises(TooBusy):
        ana.jobs.submit("steps.create", project_id=project, enforce=[B])
    with pytest.raises(NotFound):
        ben.jobs.cancel(job.id)
    assert [ben.jobs.submit("steps.create", project_id=project, enforce=[C]).id] == [
        j.id for j in ben.jobs.list().items
    ]
