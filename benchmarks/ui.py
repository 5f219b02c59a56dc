"""How long the assistant takes to redraw after a click. Run: python -m benchmarks.ui [ROUNDS] [EXAMPLE...]

A real `whyplan ui` with embedded agents, in headless Chromium with no GPU, on one machine. A click is timed inside
the browser, from the press of the mouse button to the first frame after the script has finished and no progress is
shown for it. Each round ticks another goal, so its step and its answer are new. One unmeasured round comes first.
The server's CPU time leaves out the search processes, and the browser's is that of the page's main thread, which
includes the work of finding the element to click.
"""

import statistics
import sys
import tempfile
from collections import defaultdict

import psutil
from playwright.sync_api import CDPSession, Locator, Page

from tests.ui.assistant_page import at_step, press
from tests.ui.browser import chromium, running_app, settle, visit

TARGET_MS = 300

STOPWATCH = """() => { window.redraw = new Promise((resolve, reject) => {
  setTimeout(() => reject("The click caused no redraw."), 60000);
  const app = document.querySelector(".stApp");
  let start, ran = false;
  addEventListener("pointerdown", () => start = performance.now(), {once: true, capture: true});
  const observer = new MutationObserver(() => {
    const idle = app.dataset.testScriptState === "notRunning";
    ran ||= start && !idle;
    if (ran && idle && !document.querySelector("[class*=st-key-cancel-]")) {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }
  });
  observer.observe(app, {attributeFilter: ["data-test-script-state"]});
}) }"""


def timed(page: Page, devtools: CDPSession, server: psutil.Process, target: Locator) -> tuple[float, ...]:
    """The wall time and the CPU times of the server and the browser, in milliseconds."""

    def cpu() -> tuple[float, float]:
        metrics = {metric["name"]: metric["value"] for metric in devtools.send("Performance.getMetrics")["metrics"]}
        return sum(server.cpu_times()[:2]), metrics["ThreadTime"]

    settle(page)
    target.hover()
    page.wait_for_timeout(300)  # Scrolling from the last click ends.
    page.evaluate(STOPWATCH)
    before = cpu()
    target.click()
    wall = page.evaluate("window.redraw")
    return wall, *(1000 * (end - start) for start, end in zip(before, cpu(), strict=True))


def clicks(page: Page, number: int) -> dict[str, Locator]:
    goals = page.locator(".st-key-goals label:has(input:enabled)")
    goals.first.wait_for()
    return {
        "Tick a goal": goals.nth(number % goals.count()),
        "Find a plan": page.get_by_role("button", name="Find a plan"),
        "Ask why not": page.get_by_role("button", name="Why not?").first,
        "Ask the next question": page.locator(".st-key-conversation button[kind=secondary]").first,
        "Open the conflicts": page.get_by_role("tab", name="Conflicts"),
        "Back to the plan": page.get_by_role("tab", name="Plan", exact=True),
        "Previous step": page.get_by_role("button", name="Previous step"),
    }


def main(rounds: int, examples: list[str]) -> None:
    print(f"| Example | Click | Median, ms (target {TARGET_MS}) | Slowest, ms | Server CPU | Browser CPU |")
    print("|---|---|--:|--:|--:|--:|")
    with (
        tempfile.TemporaryDirectory() as home,
        running_app(home, WHYPLAN_MODE="embedded") as url,
        chromium() as browser,
    ):
        server = next(child for child in psutil.Process().children() if "whyplan" in child.cmdline())
        for example in examples:
            page = visit(browser, url)
            press(page, f"Open {example}", exact=True)
            at_step(page, 1)
            devtools = page.context.new_cdp_session(page)
            devtools.send("Performance.enable")
            times = defaultdict(list)
            for number in range(rounds + 1):
                for name, target in clicks(page, number).items():
                    times[name].append(timed(page, devtools, server, target))
            for name, (_, *samples) in times.items():
                wall, *cpus = zip(*samples, strict=True)
                figures = (statistics.median(wall), max(wall), *map(statistics.median, cpus))
                print(f"| {example} | {name} | {' | '.join(f'{figure:.0f}' for figure in figures)} |", flush=True)
            page.context.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 7, sys.argv[2:] or ["afternoon", "deliveries", "workshop"])
