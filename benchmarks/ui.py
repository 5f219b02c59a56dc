"""How long the assistant takes to redraw after a click. Run: python -m benchmarks.ui [--rounds N] [SCENE...]

A real `whyplan ui` with embedded agents, in headless Chromium with no GPU, on one machine. A click is timed inside
the browser, from the press of the mouse button to the first frame after the new page has arrived in full and shows
no progress. Each round asks for something new. The first round loads code and fills caches, and is given apart.
The server's CPU time leaves out the search processes, and the browser's is that of the page's main thread.
"""

import argparse
import statistics
import tempfile
from collections import defaultdict
from contextlib import closing
from dataclasses import astuple, dataclass
from itertools import filterfalse

import psutil
from playwright.sync_api import Browser, CDPSession, Locator, Page

from benchmarks import ui_scenes
from benchmarks.tables import header, row
from tests.ui.browser import chromium, running_app, settle, visit
from whyplan.service.assistant import Assistant
from whyplan.service.store.database import Database

EXAMPLES = ("afternoon", "deliveries", "workshop")
GROWTH = 10

# It watches the mark that ends each drawing. The app's "running" state may come and go between two renders, unseen.
STOPWATCH = """() => { window.redraw = new Promise((resolve, reject) => {
  setTimeout(() => reject("The click caused no redraw."), 60000);
  const app = document.querySelector(".stApp"), mark = () => app.querySelector("[data-drawing]")?.dataset.drawing;
  let start, before;
  addEventListener("pointerdown", () => { start = performance.now(); before = mark() }, {once: true, capture: true});
  const observer = new MutationObserver(() => {
    const idle = app.dataset.testScriptState === "notRunning" && !app.querySelector("[class*=st-key-cancel-]");
    if (start && idle && mark() && mark() !== before) {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }
  });
  observer.observe(app, {subtree: true, childList: true, attributeFilter: ["data-test-script-state"]});
}) }"""


@dataclass(frozen=True)
class Timing:
    """In milliseconds. The last three are of the rounds after the first."""

    first: float
    median: float
    server: float
    browser: float

    @classmethod
    def of(cls, rounds: list[tuple[float, ...]]) -> "Timing":
        return cls(rounds[0][0], *map(statistics.median, zip(*rounds[1:], strict=True)))


@dataclass(frozen=True)
class Bench:
    url: str
    server: psutil.Process
    browser: Browser
    rounds: int

    def play(self, scene: ui_scenes.Scene) -> dict[str, Timing]:
        path, clicks = scene
        page, times = visit(self.browser, self.url + path), defaultdict(list)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable")
        for number in range(self.rounds + 1):
            for name, target in clicks(page, number):
                times[name].append(self._timed(page, devtools, target))
        page.context.close()
        return {name: Timing.of(rounds) for name, rounds in times.items()}

    def _timed(self, page: Page, devtools: CDPSession, target: Locator) -> tuple[float, ...]:
        def cpu() -> tuple[float, float]:
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            return sum(self.server.cpu_times()[:2]), next(m["value"] for m in metrics if m["name"] == "ThreadTime")

        target.hover()
        settle(page)
        page.evaluate(STOPWATCH)
        before = cpu()
        page.mouse.down()
        page.mouse.up()
        wall = page.evaluate("window.redraw")
        return wall, *(1000 * (end - start) for start, end in zip(before, cpu(), strict=True))


def main() -> None:
    scenes = {scene.__name__: scene for scene in ui_scenes.USUAL_SIZES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SCENE", help=f"a bundled example, or one of {', '.join(scenes)}")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 6))
    arguments = parser.parse_args()
    names = arguments.names or [*EXAMPLES, *scenes]
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Assistant(Database(f"sqlite:///{home}/whyplan.db"))) as assistant,
        running_app(home, WHYPLAN_MODE="embedded") as url,
        chromium() as browser,
    ):
        server = next(child for child in psutil.Process().children() if "whyplan" in child.cmdline())
        bench, titles = Bench(url, server, browser, arguments.rounds), ("First", "Median", "Server CPU", "Browser CPU")
        header("Example", "Click, ms", *titles)
        for name in filterfalse(scenes.__contains__, names):
            for click, timing in bench.play(ui_scenes.example(name)).items():
                row(name, click, *map(round, astuple(timing)))
        header("Size", "Click, ms", *titles, "Growth")
        for name in filter(scenes.__contains__, names):
            sizes = [ui_scenes.USUAL_SIZES[scenes[name]] * factor for factor in (1, GROWTH)]
            usual, large = (bench.play(scenes[name](assistant.with_llm(None), size)) for size in sizes)
            for click in usual:
                pairs = [
                    f"{a:.0f} → {b:.0f}" for a, b in zip(astuple(usual[click]), astuple(large[click]), strict=True)
                ]
                growth = f"{large[click].median / usual[click].median:.1f}x"
                row(f"{sizes[0]:,} → {sizes[1]:,} {name.replace('_', ' ')}", click, *pairs, growth)


if __name__ == "__main__":
    main()
