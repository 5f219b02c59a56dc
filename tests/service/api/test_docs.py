"""The examples and the table of calls in docs/http-api.md, and the commands in docs/deployment.md."""

import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from tests.service.api.servers import Process, Server, post
from tests.service.shop import eventually

DOCS = Path(__file__).parents[3] / "docs"


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


def test_the_python_examples(server):
    code = "\n".join(blocks("http-api.md", "python")).replace("http://127.0.0.1:8000", server.url)
    exec(code.replace("timeout=120", "timeout=300, trust_env=False"), {})


def test_every_path_is_in_the_manual(http):
    page = (DOCS / "http-api.md").read_text(encoding="utf-8")
    listed = {re.sub(r"{\w+}", "{}", path) for path in re.findall(r"[ `]([PS]|[PS]?/[\w{}/-]+)`", page)}
    for path in http.get("/openapi.json").json()["paths"].keys() - {"/health", "/metrics"}:
        short = re.sub(r"{\w+}", "{}", path).replace("/v1/projects/{}", "P").replace("/v1/steps/{}", "S")
        assert short.removeprefix("/v1") in listed


def test_the_deployment_commands(tmp_path, database_url):
    """Servers stay on loopback here, where users have the same effect. The UI has its own test of signing in."""
    lines = [shlex.split(line) for block in blocks("deployment.md", "sh") for line in block.splitlines()]
    settings, servers, tokens = {"WHYPLAN_DATABASE_URL": database_url}, [], []
    with ExitStack() as running:
        for command, *arguments in (line[1:] for line in lines if line[0] == "whyplan" and line[1] != "ui"):
            if command == "serve":
                assert arguments == ["--host", "0.0.0.0", "--port", "8000"]
                servers.append(running.enter_context(Server(tmp_path, **settings)))
            elif command == "worker":
                running.enter_context(Process(tmp_path, command, *arguments, **settings))
            else:
                environment = Process(tmp_path, command, **settings).environment
                output = subprocess.check_output(
                    [sys.executable, "-m", "whyplan", command, *arguments], env=environment
                )
                tokens += re.findall(r"wp_\S+", output.decode())
        first, second = (running.enter_context(server.client()) for server in servers)
        ana, ana_again, ben = ({"Authorization": f"Bearer {token}", "Host": "whyplan.test"} for token in tokens)
        project = f"/v1/projects/{post(first, '/v1/projects', 201, ana, example='afternoon-intro')['id']}"
        assert [second.get(project, headers=who).status_code for who in (ana_again, ben, {})] == [200, 404, 401]
        eventually(lambda: "whyplan_workers 3.0" in second.get("/metrics", headers=ben).text)
