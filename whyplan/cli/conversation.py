"""`whyplan ask` and `whyplan chat`."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress

import click

from whyplan.cli.main import LIMIT_HIT
from whyplan.cli.options import json_option, task_options
from whyplan.cli.reports import print_step, print_turn, say
from whyplan.cli.searching import time_limit_option, watched_search
from whyplan.errors import InputError
from whyplan.planning.loading import Source
from whyplan.service.assistant import Assistant
from whyplan.service.errors import Cancelled
from whyplan.service.records import StepRecord, TurnRecord
from whyplan.service.startup import start_assistant

enforce_option = click.option(
    "--enforce", "enforced", multiple=True, metavar="ID", help="A goal that the plan must satisfy."
)
complete_option = click.option(
    "--complete", is_flag=True, help="Find all conflicts first, so that no answer stops at its first sets."
)


@click.command()
@task_options
@enforce_option
@complete_option
@time_limit_option
@json_option
def ask(
    source: Source,
    rest: tuple[str, ...],
    enforced: tuple[str, ...],
    complete: bool,
    time_limit: float | None,
    as_json: bool,
) -> None:
    """Make a step and send it each MESSAGE in turn. A message is a sentence, or formal: '/S-how ID'."""
    if not rest:
        raise click.UsageError("Give at least one message, such as 'why is there no plan?' or /help.")
    with closing(Assistant()) as assistant, _passing_step(assistant, source, enforced, time_limit) as step:
        put_questions(assistant, step, rest, complete, time_limit, as_json)


@click.command()
@task_options
@enforce_option
@time_limit_option
def chat(source: Source, enforced: tuple[str, ...], time_limit: float | None) -> None:
    """Talk about a task. To keep the conversation, use `whyplan project chat`."""
    with closing(start_assistant()) as assistant, _passing_step(assistant, source, enforced, time_limit) as step:
        converse(assistant, step, time_limit)


@contextmanager
def watched(assistant: Assistant, time_limit: float | None) -> Iterator[Assistant]:
    """The assistant with a progress line and Ctrl-C to cancel."""
    with watched_search(time_limit) as control:
        try:
            yield assistant.controlled(control)
        except Cancelled:
            click.echo("Cancelled.", err=True)
            raise click.exceptions.Exit(LIMIT_HIT) from None


def put_questions(
    assistant: Assistant,
    step: StepRecord,
    messages: Sequence[str],
    complete: bool,
    time_limit: float | None,
    as_json: bool,
) -> None:
    """After a message that makes a step, the next ones go to that step."""
    steps, turns = [step], []
    if not as_json:
        print_step(assistant, step)
    for message in messages:
        if not as_json:
            say(f"\n> {message}", bold=True)
        if complete:
            with watched(assistant, time_limit) as searching:
                searching.analysis.complete(step.project_id, steps[-1].id)
        turns.append(turn := _exchange(assistant, steps[-1], message, time_limit, quiet=as_json))
        if turn.new_step_id:
            steps.append(assistant.steps.get(turn.new_step_id))
    if as_json:
        first, *made = (each.model_dump(mode="json") for each in steps)
        click.echo(json.dumps({"step": first, "turns": [t.model_dump(mode="json") for t in turns], "new_steps": made}))
    if any(turn.verdict == "unknown" for turn in turns) or any(each.status == "unknown" for each in steps):
        sys.exit(LIMIT_HIT)


def converse(assistant: Assistant, step: StepRecord, time_limit: float | None) -> None:
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives `input` line editing and a history.
    assistant.analysis.anticipate(step.project_id, step.id)
    print_step(assistant, step)
    say("\nType a question. /help lists what you can ask; /quit or Ctrl-D leaves.", dim=True)
    for suggestion in assistant.turns.openers(step.id):
        say(f"  {suggestion.label}  {suggestion.message}", dim=True)
    while True:
        try:
            message = input("\n> ").strip().removeprefix("\ufeff")
        except (EOFError, KeyboardInterrupt):
            click.echo()
            return
        if message.lower().removeprefix("/") in ("quit", "exit"):
            return
        try:
            if message and (made := _exchange(assistant, step, message, time_limit).new_step_id):
                step = assistant.steps.get(made)
        except InputError as error:
            click.echo(f"Error: {error}", err=True)
        except click.exceptions.Exit:
            pass  # Ctrl-C ends the question, not the conversation.


def _exchange(
    assistant: Assistant, step: StepRecord, message: str, time_limit: float | None, quiet: bool = False
) -> TurnRecord:
    def show_early(proven: TurnRecord) -> None:
        if proven.prose_pending and not quiet:
            early.append(proven)
            say(proven.text)

    early: list[TurnRecord] = []
    with watched(assistant, time_limit) as searching:
        turn = searching.turns.send(step.id, message, show_early)
    for notice in turn.notices:
        click.echo(f"Note: {notice}", err=True)
    if not quiet:
        print_turn(turn, already_shown=early[0].text if early else None)
        if turn.new_step_id:
            click.echo()
            print_step(assistant, assistant.steps.get(turn.new_step_id))
    return turn


@contextmanager
def _passing_step(
    assistant: Assistant, source: Source, enforced: Sequence[str], time_limit: float | None
) -> Iterator[StepRecord]:
    with assistant.projects.scratch(source) as project:
        warn_of_notes(assistant, project.id)
        with watched(assistant, time_limit) as searching:
            step = searching.steps.create(project.id, enforced)
        yield step


def warn_of_notes(assistant: Assistant, project_id: str) -> None:
    for note in assistant.projects.situation(project_id).scenario.notes:
        click.echo(f"Warning: {note}", err=True)
