"""Whether acknowledged work survives crashes: `python -m benchmarks.api crashes`.

A server and a worker share a PostgreSQL of their own. Clients write without pause: messages, moves in dialogues and in
panels, and steps as jobs (the cheapest tour of random towns). Each retries under its idempotency key until it has an
answer. The server and the worker get SIGKILL in turn, each at a random moment after it has come up and more writes have
been acknowledged. Half way, PostgreSQL is stopped with no checkpoint and started again. At the end, what is stored is
compared with what was acknowledged. A job counts as lost unless it is done and its step is stored.
"""

import os
import random
import shutil
import socket
import subprocess
import tempfile
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from time import monotonic, sleep
from typing import Any

import httpx

from benchmarks.service import tour
from tests.service.api.servers import PATIENCE, Process, Server
from tests.service.shop import SHOP, eventually
from whyplan.service.store.tables import new_id

TOWNS = 14
Outcome = tuple[list[Any], Callable[[], list[Any]]]
"""What a client had acknowledged, and how to read what is stored of it."""


@dataclass(frozen=True)
class Tally:
    acknowledged: int
    lost: int
    doubled: int


class Clients:
    def __init__(self, http: httpx.Client):
        self.http, self.stop, self.acknowledged = http, threading.Event(), Counter[str]()

    def call(self, method: str, path: str, body: object = None, token: str = "none") -> Any:
        """The body of the first reply that is neither a lost connection nor a 503. Any other error ends the run."""
        headers = {"Idempotency-Key": new_id(), "Authorization": f"Bearer {token}"}
        deadline = monotonic() + PATIENCE
        while monotonic() < deadline:
            with suppress(httpx.TransportError):
                reply = self.http.request(method, path, json=body, headers=headers)
                if reply.status_code != 503 and (reply.status_code != 202 or "wait=0" in path):
                    return reply.raise_for_status().json()
            sleep(0.2)
        raise TimeoutError(path)

    def listed(self, path: str) -> Iterator[Any]:
        page = {"next": ""}
        while page["next"] is not None:
            page = self.call("GET", path + (f"?after={page['next']}" if page["next"] else ""))
            yield from page["items"]

    def turns(self) -> Outcome:
        project = self.call("POST", "/v1/projects", {"domain": SHOP.domain, "problem": SHOP.problem, "budget": 6})
        step = self.call("POST", f"/v1/projects/{project['id']}/steps", {})
        path = f"/v1/steps/{step['id']}/messages"
        made = [self.call("POST", path, {"message": "/S-how done(c)"})["id"] for _ in self._rounds("turns")]
        return made, lambda: [turn["id"] for turn in self.listed(path)]

    def dialogue_moves(self) -> Outcome:
        made = []
        for _ in self._rounds("dialogues"):
            view = self.call("POST", "/v1/dialogues", {"explainer": "rain\nrain -> wet", "query": "wet"})
            view = self.call("POST", f"/v1/dialogues/{view['id']}/moves", {"message": view["legal"][0]["message"]})
            made += [(view["id"], move["number"]) for move in view["moves"]]
        return made, lambda: [(it["id"], n + 1) for it in self.listed("/v1/dialogues") for n in range(it["length"])]

    def panel_moves(self) -> Outcome:
        made, tokens = [], []
        request = {"panel": {"participants": [{"name": "Ann"}, {"name": "Bo"}]}, "people": ["Ann", "Bo"]}
        for number in self._rounds("panels"):
            if number % 3 == 0:
                tokens.append(self.call("POST", "/v1/panels", request)["tokens"]["Ann"])
            say = ("observation", "verdict", "advise")[number % 3]
            move = {"say": say, "new": [{"text": f"Fact {number}."}], "words": str(number)}
            self.call("POST", "/v1/seat/moves", move, tokens[-1])
            made.append(str(number))

        def stored() -> list[str]:
            rooms = (self.call("GET", "/v1/seat/room", token=token) for token in tokens)
            return [move["words"] for room in rooms for move in room["moves"] if move["by"] == "Ann"]

        return made, stored

    def jobs(self) -> Outcome:
        made = {}
        for seed in self._rounds("jobs", pause=2):
            source = tour(TOWNS, seed, "t")
            body = {"domain": source.domain, "problem": source.problem, "goals": source.goals}
            project = self.call("POST", "/v1/projects", body)["id"]
            made[project] = self.call("POST", f"/v1/projects/{project}/steps?wait=0", {"cheapest": True})

        def stored() -> list[str]:
            with suppress(AssertionError):  # Those that are still open then count as lost.
                eventually(lambda: all(job["status"] not in ("queued", "running") for job in self.listed("/v1/jobs")))
            done = {job["id"] for job in self.listed("/v1/jobs") if job["status"] == "done"}
            finished = [project for project, reply in made.items() if "call" not in reply or reply["id"] in done]
            return [project for project in finished for _ in self.listed(f"/v1/projects/{project}/steps")]

        return list(made), stored

    def _rounds(self, kind: str, pause: float = 0.1) -> Iterator[int]:
        number = 0
        while not self.stop.wait(pause):
            yield number
            number += 1
            self.acknowledged[kind] += 1


def measure(kills: int, sqlite: bool) -> dict[str, Tally]:
    with tempfile.TemporaryDirectory() as home, nullcontext(("", None)) if sqlite else postgres() as (url, restart):
        return survive(Path(home), url, kills, restart)


def survive(home: Path, url: str, kills: int, restart: Callable[[], None] | None = None) -> dict[str, Tally]:
    settings = {"WHYPLAN_DATABASE_URL": url, "WHYPLAN_MODE": "embedded"}
    with (
        Server(home, **settings) as server,
        Process(home, "worker", **settings) as worker,
        server.client() as http,
        ThreadPoolExecutor(8) as pool,
    ):
        clients, rng = Clients(http), random.Random(0)
        work = [("Turns", clients.turns)] * 4 + [("Jobs", clients.jobs)]
        work += [("Moves in dialogues", clients.dialogue_moves), ("Moves in panels", clients.panel_moves)]
        running = [(kind, pool.submit(client)) for kind, client in work]

        def carry_on(workers_started: int) -> None:
            before = clients.acknowledged["turns"]
            eventually(lambda: worker.log.read_text().count("takes jobs") >= workers_started)
            eventually(lambda: clients.acknowledged["turns"] > before + 8 or any(it.done() for _, it in running))
            sleep(rng.random())

        try:
            eventually(lambda: len(clients.acknowledged) == 4 or any(it.done() for _, it in running))
            for number in range(kills):
                carry_on(1 + number // 2)
                if restart and number == kills // 2:
                    restart()
                    carry_on(1 + number // 2)
                victim = (server, worker)[number % 2]
                victim.kill()
                victim.start()
        finally:
            clients.stop.set()
        acknowledged, stored = ({kind: Counter[Any]() for kind, _ in work} for _ in range(2))
        for kind, (made, read) in [(kind, client.result()) for kind, client in running]:
            acknowledged[kind].update(made)
            stored[kind].update(read())
    return {
        kind: Tally(made.total(), (made - stored[kind]).total(), (stored[kind] - made).total())
        for kind, made in acknowledged.items()
    }


@contextmanager
def postgres() -> Iterator[tuple[str, Callable[[], None]]]:
    """A server of its own on a free loopback port: its URL, and a way to crash and restart it."""
    pg_ctl = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def control(*arguments: str) -> None:
            command = [pg_ctl, "-D", "data", "-l", "log", "-t", str(PATIENCE), *arguments]
            subprocess.run(command, check=True, cwd=folder, user=user, stdout=subprocess.DEVNULL)

        control("initdb", "-o", "-A trust -U postgres -E UTF8 --no-sync")
        control("start", "-o", f"-h 127.0.0.1 -p {port} -k {folder}")
        try:
            yield f"postgresql://postgres@127.0.0.1:{port}/postgres", lambda: control("restart", "-m", "immediate")
        finally:
            control("stop", "-m", "immediate")
