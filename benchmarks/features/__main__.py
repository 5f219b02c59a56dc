"""Times each feature through the library, the command line and HTTP, at the usual size and ten times that.

All inputs are generated from the seed. The usual task has 10 goals and about 300 actions. The usual history has 10
steps with 10 turns each, the list 20 projects, a knowledge base 1,000 formulas, and each expert 50 rules. A feature
gets ten times the one size that it depends on, and no job then needs more than about ten times the work.

Library: the Python API or, for what is stored, `Assistant`, in a warm process. CLI: a whole cold process with a warm
compile cache, run once. HTTP: a request to a warm, idle `whyplan serve` on loopback. Agents are embedded, and the
store is SQLite. Steps and analyses start from nothing; questions come after all conflicts are known. A feature that
takes over a second is run once, and a time just over the time limit is that of an unfinished search.
"""

import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from statistics import median

import click
import httpx
import psutil
from sqlalchemy import func, select

from benchmarks.features.catalogue import FEATURES, Feature, Ways
from benchmarks.features.scene import Scene, Store
from benchmarks.processes import measure
from benchmarks.tables import header, row
from tests.service.api.servers import PATIENCE, Server
from tests.service.shop import eventually
from whyplan.agents.graph import warm_up
from whyplan.cli.main import LIMIT_HIT
from whyplan.service.assistant import Assistant
from whyplan.service.jobs.records import OPEN
from whyplan.service.store.database import Database
from whyplan.service.store.tables import jobs

INTERFACES = ("library", "CLI", "HTTP")
SCALES = (1, 10)
_WARMING = ("Find all conflicts", "S-how, typed", "Translate a goal", "Make a what-if step", "Open a dialogue")


class Stopwatch:
    """Each method gives seconds of wall or CPU time, or None if the interface does not have the feature."""

    def __init__(self, store: Store, server: Server | None, cpu: bool):
        self.store, self.server, self.cpu = store, server, cpu
        self._scenes: dict[tuple[str, int], Scene] = {}

    def median(self, interface: str, feature: Feature, runs: int) -> float | None:
        times = []
        for run in range(1 if interface == "CLI" else runs):
            scene = self._scenes.setdefault((interface, run), Scene(self.store))
            if (seconds := getattr(self, interface.lower())(feature(scene))) is None or seconds > 1:
                return seconds
            times.append(seconds)
        return median(times)

    def library(self, ways: Ways) -> float | None:
        if ways.library is None:
            return None
        clock = time.process_time if self.cpu else time.perf_counter
        started = clock()
        ways.library()
        return clock() - started

    def cli(self, ways: Ways) -> float | None:
        if ways.command is None:
            return None
        command, home = [sys.executable, "-m", "whyplan", *ways.command], {"WHYPLAN_HOME": str(self.store.home)}
        run = measure(command, PATIENCE, env=home, typed=ways.typed)
        if run.status not in (0, LIMIT_HIT):
            raise click.ClickException(f"Exit status {run.status} from: whyplan {' '.join(map(str, ways.command))}")
        return run.cpu_seconds if self.cpu else run.seconds

    def http(self, ways: Ways) -> float | None:
        if ways.request is None or self.server is None:
            return None
        method, path, body = ways.request
        clock = self._server_cpu if self.cpu else time.perf_counter
        with self.server.client() as client:
            request = client.build_request(method, httpx.URL(path).copy_add_param("wait", 120), json=body)
            client.get(ways.warming or "/health").raise_for_status()
            started = clock()
            reply = client.send(request)
            seconds = clock() - started
        if reply.status_code not in (200, 201):
            raise click.ClickException(f"{reply.status_code} from {method} {path}: {reply.text}")
        eventually(self._is_idle)  # A change starts an analysis, which must not slow what is measured next.
        return seconds

    def _is_idle(self) -> bool:
        with self.store.assistant.database.read() as connection:
            return not connection.scalar(select(func.count()).where(jobs.c.status.in_(OPEN)))

    def _server_cpu(self) -> float:
        """With its children. Linux has a clock for each process, which is finer than the 10 ms of its statistics."""
        assert self.server
        server, total = psutil.Process(self.server.process.pid), 0.0
        for process in (server, *server.children()):
            with suppress(OSError):
                total += time.clock_gettime(~process.pid << 3 | 2)
        return total


@contextmanager
def _stopwatch(home: Path, scale: int, seed: int, time_limit: float, serve: bool, cpu: bool) -> Iterator[Stopwatch]:
    with (
        closing(Assistant(Database(f"sqlite:///{home}/whyplan.db"))) as assistant,
        Server(home, WHYPLAN_TIME_LIMIT=str(time_limit)) if serve else nullcontext() as server,
    ):
        watch = Stopwatch(Store(assistant, home, scale, seed, time_limit), server, cpu)
        scene = Scene(replace(watch.store, scale=1, seed=seed + 1))
        for name in _WARMING:
            watch.library(FEATURES[name](scene))
            watch.http(FEATURES[name](scene))
        yield watch


@click.command(help=__doc__)
@click.argument("words", nargs=-1, metavar="[PART OF A FEATURE'S NAME]...")
@click.option("--through", "interfaces", multiple=True, default=INTERFACES, type=click.Choice(INTERFACES, False))
@click.option("--cpu", is_flag=True, help="CPU time in place of wall time. For HTTP, this needs Linux.")
@click.option("--runs", default=3, help="The median of this many counts, in the library and over HTTP.")
@click.option("--seed", default=0)
@click.option("--time-limit", default=5.0, help="Seconds for each search. Raise it on a busy machine.")
def main(
    words: tuple[str, ...], interfaces: tuple[str, ...], cpu: bool, runs: int, seed: int, time_limit: float
) -> None:
    names = [name for name in FEATURES if not words or any(word.lower() in name.lower() for word in words)]
    if not names:
        raise click.UsageError(f"No feature has such a name. They are: {'; '.join(FEATURES)}.")
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        os.environ.update(WHYPLAN_HOME=folder, WHYPLAN_DATABASE_URL="", WHYPLAN_MODE="embedded")
        warm_up()
        watches = [
            stack.enter_context(
                _stopwatch(Path(folder, str(scale)), scale, seed, time_limit, "HTTP" in interfaces, cpu)
            )
            for scale in SCALES
        ]
        unit = "CPU ms" if cpu else "ms"
        header("Feature", *(title for each in interfaces for title in (f"{each}, {unit}", "at 10x", "growth")))
        for name in names:
            pairs = ([watch.median(each, FEATURES[name], runs) for watch in watches] for each in interfaces)
            row(name, *(cell for pair in pairs for cell in _cells(*pair)))


def _cells(usual: float | None, large: float | None) -> list[str]:
    if usual is None or large is None:
        return [""] * 3
    return [*(f"{1000 * each:,.{int(each < 0.01)}f}" for each in (usual, large)), f"{large / usual:.1f}x"]


if __name__ == "__main__":
    main()
