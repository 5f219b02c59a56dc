"""How many live Streamlit sessions one process holds. Run: python -m benchmarks.sessions [SESSIONS...]

A real `whyplan ui` on SQLite serves the replication study's main task in its template arm. Each session is a WebSocket
client that speaks Streamlit's protocol as a browser does, and polls the clock as the page tells it to. In turn it
ticks a goal, ticks another, finds a plan and asks a question, with a random pause of 10 s on average before each.
A click is timed until the page has been redrawn with no work in progress. Sessions are added level by level. A level
is held if no session fails and 95% of its clicks take at most a second. The clients share the server's machine, and
the server's CPU time leaves out its search processes.
"""

import asyncio
import os
import sys
import tempfile
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from time import perf_counter

import numpy as np
import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.tables import header, row
from tests.ui.browser import running_app
from whyplan.service.assistant import Assistant
from whyplan.service.studies import admission, setups
from whyplan.service.studies.hosting import Studies
from whyplan.service.studies.participation import Participation

LEVELS = (70, 130, 190, 250)
SECONDS_A_LEVEL = 13
PAUSE = 10
HELD_SECONDS = 1.0
GIVE_UP_SECONDS = 60


@dataclass
class Drawing:
    """What one run of the script, or of a fragment, has sent."""

    boxes: dict[str, bool] = field(default_factory=dict)
    buttons: dict[str, list[str]] = field(default_factory=dict)
    fragment: str = ""
    """The one that holds the whole page, if this run drew it."""


class Tab:
    """As much of Streamlit's page as clicking needs."""

    def __init__(self, socket: ClientConnection, query: str):
        self.socket, self.query, self.page = socket, query, ""
        self.shown, self.arriving = Drawing(), Drawing()
        self.ticks: dict[str, bool] = {}
        self.polls: dict[str, asyncio.Task[None]] = {}
        self.drawn, self.failed = asyncio.Event(), False

    async def listen(self) -> None:
        async for frame in self.socket:
            message = ForwardMsg.FromString(frame)
            match message.WhichOneof("type"):
                case "navigation":  # It opens each run of the whole script.
                    self.page, self.arriving = message.navigation.page_script_hash, Drawing()
                    self._stop_polls(list(self.polls))
                case "page_info_changed":
                    self.query = message.page_info_changed.query_string
                case "auto_rerun" if message.auto_rerun.fragment_id not in self.polls:
                    self.polls[message.auto_rerun.fragment_id] = asyncio.create_task(self._poll(message.auto_rerun))
                case "stop_auto_rerun":
                    self._stop_polls(message.stop_auto_rerun.fragment_ids)
                case "delta":
                    self._note(message.delta)
                # A whole run is also reported as cut short if a poll starts before its last message has been sent.
                case "script_finished" if message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                    if self.arriving.fragment:
                        self.shown = self.arriving
                        self.failed |= "Ask" not in self.shown.buttons  # The page's last button.
                        if "Cancel" not in self.shown.buttons:
                            self.drawn.set()
                    self.arriving = Drawing()

    async def click(self, **widget: object) -> float:
        started = perf_counter()
        self.drawn.clear()
        await self._rerun(widget_states={"widgets": [widget] if widget else []}, fragment_id=self.shown.fragment)
        await asyncio.wait_for(self.drawn.wait(), GIVE_UP_SECONDS)
        return perf_counter() - started

    async def work(self, random: Random, waits: list[float], until: float) -> None:
        script = ["tick", "tick", "Find a plan", "ask"]
        start = random.randrange(len(script))
        for action in cycle(script[start:] + script[:start]):
            if perf_counter() + (pause := random.expovariate(1 / PAUSE)) > until:
                return
            await asyncio.sleep(pause)
            if action == "tick":
                box = random.choice(list(self.shown.boxes))
                self.ticks[box] = not self.ticks.get(box, self.shown.boxes[box])
                waits.append(await self.click(id=box, bool_value=self.ticks[box]))
            else:
                offered = self.shown.buttons
                buttons = offered.get(action) or offered.get("Why not?") or offered["Ask"]
                waits.append(await self.click(id=random.choice(buttons), trigger_value=True))

    def _note(self, delta) -> None:
        element = delta.new_element
        if element.HasField("checkbox") and not element.checkbox.disabled:
            self.arriving.boxes[element.checkbox.id] = element.checkbox.default
            self.arriving.fragment = delta.fragment_id
        elif element.HasField("button"):
            self.arriving.buttons.setdefault(element.button.label, []).append(element.button.id)
        self.failed |= "went wrong" in element.alert.body

    def _stop_polls(self, fragments: Iterable[str]) -> None:
        for fragment in self.polls.keys() & set(fragments):
            self.polls.pop(fragment).cancel()

    async def _poll(self, request) -> None:
        while True:
            await asyncio.sleep(request.interval)
            await self._rerun(fragment_id=request.fragment_id, is_auto_rerun=True)

    async def _rerun(self, **state: object) -> None:
        message = BackMsg(rerun_script={"query_string": self.query, "page_script_hash": self.page, **state})
        await self.socket.send(message.SerializeToString())


def session_queries(count: int) -> list[str]:
    """Participants who have just started the main task."""
    setup = setups.example("afternoon")
    arm = setup.design.arms[0].model_copy(update={"instructions": ""})
    setup = setup.but(arms=[arm], tasks=setup.design.main_tasks, instructions="", sample_size=None)
    with closing(Assistant()) as assistant:
        studies = Studies(assistant)
        study = studies.open(studies.create(setup).record.id)
        secrets = [admission.join(assistant, study, {}) for _ in range(count)]
        for secret in secrets:
            Participation(assistant, secret).proceed()
    return [f"study={study.record.invitation}&session={secret}" for secret in secrets]


async def measure(url: str, server: psutil.Process, queries: list[str], levels: list[int]) -> int:
    tabs: list[Tab] = []
    tasks: list[asyncio.Task[None]] = []
    waits: list[float] = []
    held = 0
    for level in levels:
        newcomers = []
        for query in queries[len(tabs) : level]:
            socket = await connect(f"ws{url[4:]}/_stcore/stream", max_size=None, ping_interval=None, proxy=None)
            newcomers.append(tab := Tab(socket, query))
            tasks.append(asyncio.create_task(tab.listen()))
            await tab.click()
        if not tabs:  # The first question loads the agents.
            await newcomers[0].click(id=newcomers[0].shown.buttons["Why not?"][0], trigger_value=True)
        tabs += newcomers
        waits.clear()
        cpu, until = sum(server.cpu_times()[:2]), perf_counter() + SECONDS_A_LEVEL
        workers = [asyncio.create_task(tab.work(Random(f"{level} {n}"), waits, until)) for n, tab in enumerate(tabs)]
        await asyncio.sleep(SECONDS_A_LEVEL)
        cpu, clicks = sum(server.cpu_times()[:2]) - cpu, len(waits)
        faults = await asyncio.gather(*workers, return_exceptions=True)
        failed = sum(tab.failed or fault is not None for tab, fault in zip(tabs, faults, strict=True))
        median, slow = np.percentile(waits, [50, 95])
        load, memory = cpu / SECONDS_A_LEVEL, server.memory_info().rss / 2**20
        use = (f"{load:.0%}", round(cpu / max(clicks, 1) * 1000), round(memory))
        row(level, len(waits), round(median * 1000), round(slow * 1000), failed, *use)
        if failed or slow > HELD_SECONDS:
            break
        held = level
    for task in (*tasks, *(poll for tab in tabs for poll in tab.polls.values())):
        task.cancel()
    return held


def main() -> None:
    levels = sorted(map(int, sys.argv[1:])) or list(LEVELS)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(WHYPLAN_HOME=home, WHYPLAN_DATABASE_URL="", WHYPLAN_MODE="embedded")
        queries = session_queries(levels[-1])
        with running_app(home) as url:
            [server] = [child for child in psutil.Process().children() if "--no-browser" in child.cmdline()]
            header(
                "Sessions", "Clicks", "Median, ms", "95%, ms", "Failed", "Server CPU", "CPU a click, ms", "Memory, MB"
            )
            held = asyncio.run(measure(url.rstrip("/"), server, queries, levels))
    print(f"\nThe largest level held: {held} sessions.")


if __name__ == "__main__":
    main()
