"""Schemathesis against the server's own description: no 5xx, and no reply that the description does not allow.

WHYPLAN_TEST_FUZZ sets the number of examples for each call.
"""

import os
import subprocess
import sys

from tests.service.api.servers import post
from tests.service.api.test_access import belongings
from tests.service.shop import A

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_generated_requests(server, http, tmp_path):
    owned = belongings(http)
    owned.job_id = http.post(f"/v1/projects/{owned.project_id}/steps?wait=0").json()["id"]
    post(http, f"/v1/projects/{owned.project_id}/steps", enforce=[A])
    # Real ids take generated bodies past the 404. Nothing may delete what they name before the end.
    real = "".join(f'"path.{name}" = "{value}"\n' for name, value in vars(owned).items() if name != "seat")
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n{real}"query.wait" = 5\n')
    examples = os.environ.get("WHYPLAN_TEST_FUZZ")
    options = f"--checks {CHECKS} --max-examples {examples or 3} --seed 1 --request-timeout 300 --no-color".split()
    options += ["--suppress-health-check", "all", "--header", f"Authorization: Bearer {owned.seat}"]
    options += ["--phases", "coverage,fuzzing" if examples else "fuzzing"]
    (tmp_path / "openapi.json").write_bytes(http.get("/openapi.json").content)
    command = [sys.executable, "-m", "schemathesis.cli", "run", "openapi.json", "--url", server.url, *options]
    for methods in ("--exclude-method", "--include-method"):
        run = subprocess.run([*command, methods, "DELETE"], cwd=tmp_path, capture_output=True, text=True)
        print(run.stdout, run.stderr)
        assert run.returncode == 0
    assert '"status": 5' not in server.log.read_text()
