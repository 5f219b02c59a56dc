"""What commands that search have in common: limits, a progress line, and the exit status."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Event, current_thread, main_thread

import click

from whyplan.cli.terminal import progress_bar
from whyplan.planning.control import Control, Progress

time_limit_option = click.option(
    "--time-limit", type=click.FloatRange(0), metavar="S", help="Stop each search after this many seconds."
)

_LIMITS = {
    "time": "The time limit was reached",
    "memory": "The memory limit (WHYPLAN_MEMORY_MB) was reached",
    "cancelled": "The search was cancelled",
    "crash": "The search crashed",
}
_QUIET_SECONDS = 2


def limit_sentence(limit: str | None) -> str:
    return _LIMITS[limit or "time"]


@contextmanager
def watched_search(time_limit: float | None) -> Iterator[Control]:
    """Shows progress on standard error. The first Ctrl-C ends the search with what it has proven."""
    interrupted, next_line = Event(), _QUIET_SECONDS

    def interrupt(*_: object) -> None:
        interrupted.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    def show(progress: Progress) -> None:
        nonlocal next_line
        if progress.stage == "compiling":
            click.echo("Compiling the search. This happens once after installing.", err=True)
            return
        line = f"Searching: {progress.seconds:.0f} s, {progress.states:,} states, {progress.conflicts:,} conflicts"
        if sys.stderr.isatty():
            update_bar(line, progress.seconds)
        elif progress.seconds >= next_line:
            next_line *= 2
            click.echo(line, err=True)

    with ExitStack() as stack, progress_bar(time_limit) as update_bar:
        if current_thread() is main_thread():
            stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, interrupt))
        yield Control(seconds=time_limit, cancelled=interrupted.is_set, on_progress=show)
