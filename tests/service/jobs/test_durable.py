"""Real processes on the DBOS queue."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.service.shop import SHOP, A, B, C, eventually

STUCK_SERVER = """
import sys, time
from whyplan.service.assistant import Assistant
assistant = Assistant(runner=lambda *_: time.sleep(600))
assistant.worker.start(durable=True)
for goal in sys.argv[2:]:
    assistant.jobs.submit("steps.create", project_id=sys.argv[1], enforce=[goal])
time.sleep(600)
"""


@contextmanager
def running(database_url, *arguments):
    settings = {"WHYPLAN_DATABASE_URL": database_url, "WHYPLAN_JOBS_AT_ONCE": "1", "WHYPLAN_WORKER_TIMEOUT": "3"}
    with subprocess.Popen(
        [sys.executable, *arguments], env=os.environ | settings, cwd=Path(__file__).parent
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_worker_shares_the_queue_and_finishes_the_job_of_one_that_dies(stored, database_url):
    def statuses():
        return sorted(job.status for job in stored.jobs.list().items if not job.background)

    project = stored.projects.create(SHOP).id
    with running(database_url, "-c", STUCK_SERVER, project, A, B, C) as stuck:
        eventually(lambda: statuses() == ["queued", "queued", "running"])
        with running(database_url, "-m", "whyplan", "worker") as worker:
            eventually(lambda: statuses().count("done") >= 2)
            stuck.kill()
            eventually(lambda: statuses() == ["done"] * 3)
            worker.terminate()
            assert worker.wait() == 0
    assert sorted(step.enforced for step in stored.steps.list(project).items) == [(A,), (B,), (C,)]
