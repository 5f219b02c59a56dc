"""`whyplan eval`: measure the language agents, and look at saved runs."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from whyplan.cli.options import json_option
from whyplan.cli.terminal import say

if TYPE_CHECKING:
    from whyplan.evals.reports import Report, Scored

SHOWN_CASES = 25
SUITES = {
    "questions": "Measure the classifier: is a question's type right, and its goals?",
    "goals": "Measure the goal translator: is a sentence's formula equivalent to the expected one?",
    "faithfulness": "Check that answers show the formal verdict and sets, whatever the model replies.",
}


@click.group()
def eval() -> None:
    """Measure the language agents. Every run is saved."""


@contextmanager
def _resumable() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        click.echo("The results so far are saved. To go on, repeat the command with --resume.", err=True)
        raise


def _suite_command(name: str) -> click.Command:
    @click.command(name, help=f"{SUITES[name]}\n\nWith no FILES, the bundled test cases are used.")
    @click.argument("files", nargs=-1, type=click.Path(path_type=Path, readable=False))
    @click.option("--mode", type=click.Choice(["llm", "embedded"]), help="Default: llm if an endpoint is set.")
    @click.option("--model", metavar="NAME", help="The language model, in place of the settings.")
    @click.option("--limit", type=click.IntRange(1), metavar="N", help="Run only N cases, evenly spaced.")
    @click.option("--concurrency", type=click.IntRange(1, 64), metavar="N", help="Default: 4 for llm, 1 for embedded.")
    @click.option("--resume", is_flag=True, help="Go on with the latest run of the same cases and models.")
    @json_option
    def command(files: tuple[Path, ...], mode: Any, model: str | None, as_json: bool, **options: Any) -> None:
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress

        from whyplan.agents.llm import Llm
        from whyplan.evals.reports import report
        from whyplan.evals.runner import evaluate

        llm = Llm.from_settings(mode or ("llm" if model else None), model)
        console = Console(stderr=True)
        with _resumable(), Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console) as progress:
            bar = progress.add_task(name)
            run = evaluate(
                name,
                files,
                llm,
                on_progress=lambda done, total: progress.update(bar, completed=done, total=total),
                **options,
            )
        _print_report(report(run), as_json)

    return command


for _name in SUITES:
    eval.add_command(_suite_command(_name))


@eval.command("list")
@json_option
def list_runs(as_json: bool) -> None:
    """List the saved runs, newest first."""
    from whyplan.evals import runs

    click.echo(json.dumps(runs.names()) if as_json else "\n".join(runs.names()) or "There are no saved runs.")


@eval.command()
@click.argument("run")
@json_option
def show(run: str, as_json: bool) -> None:
    """Score a saved RUN, given by its name, its path or a file of --json output."""
    from whyplan.evals import reports, runs

    _print_report(reports.report(runs.read(run)), as_json)


@eval.command()
@click.argument("first")
@click.argument("second")
@json_option
def compare(first: str, second: str, as_json: bool) -> None:
    """Compare two saved runs on the cases that they share."""
    from whyplan.evals import reports, runs

    comparison = reports.compare(*(reports.report(runs.read(name)) for name in (first, second)))
    if as_json:
        click.echo(comparison.model_dump_json())
        return
    _table("", ["", comparison.first, comparison.second], ([name, *pair] for name, pair in comparison.figures.items()))
    _cases("Fixed", comparison.fixed)
    _cases("Broken", comparison.broken)
    click.echo(comparison.summary)


def _print_report(report: "Report", as_json: bool) -> None:
    if as_json:
        click.echo(report.model_dump_json())
        return
    _cases("Misses", report.misses)
    # A row for each expected label: a grid of twenty question types would not fit a terminal.
    rows = (
        [label, row.get(label, 0), ", ".join(f"{other} {count}" for other, count in row.items() if other != label)]
        for label, row in report.confusion.items()
    )
    _table("Confusion matrix", ["Expected", "Same", "Predicted instead"], rows)
    if len(report.groups) > 1:
        _table("", ["Group", "Correct, with its 95% interval"], report.groups.items())
    _table("", ["Run", report.run], report.figures.items())
    if not report.complete:
        click.echo("This run is unfinished. Repeat its command with --resume.")


def _cases(title: str, cases: Sequence["Scored"]) -> None:
    if len(cases) > SHOWN_CASES:
        title = f"{title}: the first {SHOWN_CASES} of {len(cases)} (--json has all)"
    if cases:
        _table(title, ["Message", "Expected", "Predicted"], (case.cells for case in cases[:SHOWN_CASES]))


def _table(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(*(Column(name, overflow="fold") for name in columns), title=title, title_justify="left")
    for row in rows:
        table.add_row(*map(str, row))
    console = Console(markup=False, emoji=False, highlight=False, color_system=None)
    with console.capture() as drawn:
        console.print(table)
    say(drawn.get(), nl=False)
