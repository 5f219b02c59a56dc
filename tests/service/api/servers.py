"""Real `whyplan serve` and `whyplan worker` processes, for tests and benchmarks."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress

import httpx
import psutil

PATIENCE = 300


class Process:
    """A context manager. Its standard error is appended to `log`."""

    def __init__(self, home, *arguments, **settings):
        home.mkdir(exist_ok=True)
        self.arguments, self.log = arguments, home / f"{arguments[0]}.log"
        self.environment = {**os.environ, "WHYPLAN_HOME": str(home), **settings}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(60)
        self.kill()

    def start(self):
        command = [sys.executable, "-m", "whyplan", *self.arguments]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE, stderr=log)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def cpu_seconds(self):
        return sum(sum(process.cpu_times()[:2]) for process in self.listeners())

    def listeners(self):
        """The processes that serve, without those that search."""
        first = psutil.Process(self.process.pid)
        return [
            process
            for process in (first, *first.children())
            if any(each.status == psutil.CONN_LISTEN for each in process.net_connections())
        ]


class Server(Process):
    def __init__(self, home, *options, **settings):
        super().__init__(home, "serve", "--processes=1", *options, "--port", "0", **settings)

    def start(self):
        """A restart takes the same port."""
        super().start()
        announced = re.search(r"http://\S+:(\d+)", self.process.stdout.readline().decode())
        assert announced, self.log.read_text()
        self.url, self.arguments = announced[0], (*self.arguments[:-1], announced[1])

    def client(self):
        return httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)


def answer(client, method, path, status=None, **options):
    """The reply's JSON. It follows a job to its end, since a busy machine can turn any work into one."""
    reply = client.request(method, path, **options)
    if reply.status_code == 202:
        while (job := client.get(reply.headers["location"], params={"wait": 60}).json())["status"] != "done":
            assert job["status"] in ("queued", "running"), job
        return job["result"]
    assert reply.status_code == status if status else reply.is_success, reply.text
    return reply.json() if reply.content else None


def post(client, path, status=None, headers=None, **body):
    return answer(client, "POST", path, status, json=body, headers=headers, params={"wait": 120})


def events(reply):
    """The server-sent events of a streamed reply, as names and data."""
    assert reply.headers["content-type"].startswith("text/event-stream"), reply.read()
    for line in reply.iter_lines():
        if line.startswith("event: "):
            name = line.removeprefix("event: ")
        elif line.startswith("data: "):
            yield name, json.loads(line.removeprefix("data: "))
