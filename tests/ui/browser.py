"""A real `whyplan ui` and a real Chromium, for tests and benchmarks."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 120_000
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def running_app(home, *options, **settings):
    """Yields the address of a server that keeps its data in `home`."""
    command = [sys.executable, "-m", "whyplan", "ui", "--no-browser", "--port", "0", *options]
    environment = {**os.environ, "WHYPLAN_HOME": str(home), **settings}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            announced = re.search(r"http://\S+", process.stdout.readline())
            assert announced, "the app did not start"
            yield announced[0]
        finally:
            process.send_signal(signal.SIGINT)
            try:
                process.wait(60)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET) as browser:
        yield browser


def visit(browser, url, width=1440, height=1000, **options):
    """A page in a browser profile of its own, as another person would have it."""
    context = browser.new_context(viewport={"width": width, "height": height}, **options)
    context.set_default_timeout(PATIENCE_MS)
    page = context.new_page()
    page.goto(url)
    page.locator("[data-drawing], .wp-sign-in").first.wait_for(state="attached")
    settle(page)
    return page


def settle(page):
    """Waits until the script has finished. First wait for something that your click brings: this may be too early."""
    page.locator('.stApp[data-test-script-state="notRunning"]').wait_for()
    expect(page.locator('[data-stale="true"]')).to_have_count(0)
