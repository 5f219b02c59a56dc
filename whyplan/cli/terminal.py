"""Text, tables, progress and files, for every command. It imports nothing slow until that is needed."""

import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from os import PathLike, fspath
from pathlib import Path
from threading import Timer
from typing import Any

import click

from whyplan.errors import InputError

_SETS_SHOWN = 200
_NARROWEST_COLUMN = 30
_CONTROL_CHARACTERS = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str, **style: Any) -> None:
    """Text from a file or a model cannot send commands to the terminal."""
    click.secho(_CONTROL_CHARACTERS.sub("\ufffd", text), **style)


def show(value: Any, as_json: bool, for_people: Callable[[], None]) -> None:
    if as_json:
        from pydantic_core import to_json

        click.echo(to_json(value))
    else:
        for_people()


def print_table(rows: Sequence[Sequence[object]], header: Sequence[str] = (), indent: str = "  ") -> None:
    """In a terminal, a long last column wraps within itself."""
    cells = [[" ".join(str(cell).split()) for cell in row] for row in ([header, *rows] if header and rows else rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)][:-1]
    for number, (*first, last) in enumerate(cells):
        start = indent + "".join(f"{cell:{width}}  " for cell, width in zip(first, widths, strict=True))
        room = shutil.get_terminal_size().columns - len(start)
        lines = textwrap.wrap(last, room) if sys.stdout.isatty() and room >= _NARROWEST_COLUMN else [last]
        say((start + f"\n{' ' * len(start)}".join(lines)).rstrip(), dim=bool(header) and number == 0)


def print_list(title: str, items: Iterable[str]) -> None:
    """Nothing, if there are no items."""
    if lines := [f"  {item}" for item in items]:
        say(title, bold=True)
        say("\n".join(lines))


def print_sets(title: str, sets: Sequence[Sequence[str]], meaning: str = "") -> None:
    say(f"{title} ({len(sets):,}){meaning and ': '}{meaning}", bold=True)
    for number, goals in enumerate(sets[:_SETS_SHOWN], 1):
        say(f"{number:5}  {', '.join(goals) or '(the hard goals alone)'}")
    if len(sets) > _SETS_SHOWN:
        say(f"       and {len(sets) - _SETS_SHOWN:,} more; --json lists them all.")


def print_conflicts(
    sentences: dict[str, str], conflicts: Sequence[Sequence[str]], corrections: Sequence[Sequence[str]]
) -> None:
    """`sentences` has each soft goal by its id, with empty text if the id says it all."""
    if conflicts == ((),):
        say("The hard goals cannot be satisfied, so giving up soft goals does not help.")
        say("The question /HARD-why says which of them clash.")
    elif corrections == ((),):
        say(f"There are no conflicts: all {len(sentences)} goals can be satisfied together.")
    else:
        if described := [(goal, text) for goal, text in sentences.items() if text]:
            say("Goals", bold=True)
            print_table(described)
            say("")
        print_sets("Conflicts", conflicts, "no plan satisfies all the goals of a line")
        say("")
        print_sets("Corrections", corrections, "give up the goals of one line, and the rest have a plan")


def write_file(path: str | PathLike[str], text: str) -> None:
    """All of it or nothing, as UTF-8. The path `-` is standard output."""
    try:
        is_device = Path(path).exists() and not Path(path).is_file()  # It must be written to, never replaced.
        with click.open_file(fspath(path), "wb", atomic=not is_device) as file:
            file.write(text.encode())
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"The file cannot be written: {error.strerror}.", fspath(path)) from None


@contextmanager
def progress_bar(total: float | None = None) -> Iterator[Callable[[str, float], None]]:
    """Gives a function that takes a label and how much is done. From its first call, a terminal shows the bar."""
    bar: Any = None

    def update(label: str, done: float) -> None:
        nonlocal bar
        if not sys.stderr.isatty():
            return
        if bar is None:
            from rich.console import Console
            from rich.progress import BarColumn, Progress

            console = Console(stderr=True)
            bar = Progress(BarColumn(20), "{task.description}", console=console, transient=True, redirect_stdout=False)
            stack.enter_context(bar).add_task(label, total=total)
        bar.update(0, description=label, completed=done)

    with ExitStack() as stack:
        yield update


@contextmanager
def working(label: str) -> Iterator[None]:
    """A moving bar for work that reports no progress of its own, unless it is over in a moment."""
    with progress_bar() as update:
        (timer := Timer(0.7, update, (label, 0))).start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()


def completing(names: Callable[[click.Context], Iterable[str]]) -> Callable[[click.Context, Any, str], list[str]]:
    """A parameter's `shell_complete`, from all the values that it can have."""

    def complete(context: click.Context, _parameter: Any, typed: str) -> list[str]:
        try:
            return [name for name in names(context) if name.startswith(typed)]
        except InputError:
            return []

    return complete
