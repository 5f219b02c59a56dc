"""`whyplan ask` and `whyplan chat`."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass

import click

from whyplan.cli.main import LIMIT_HIT
from whyplan.cli.options import json_option, task_options
from whyplan.cli.project_options import goal_ids, opened
from whyplan.cli.reports import print_answer, print_offers, print_step, print_trace
from whyplan.cli.searching import time_limit_option, watched_search
from whyplan.cli.terminal import say, show, working
from whyplan.errors import InputError
from whyplan.planning.loading import Source
from whyplan.service.assistant import Assistant
from whyplan.service.errors import Cancelled
from whyplan.service.records import StepRecord, TurnRecord
from whyplan.service.startup import start_assistant

enforce_option = click.option(
    "--enforce",
    "enforced",
    multiple=True,
    metavar="ID",
    shell_complete=goal_ids,
    help="A goal that the plan must satisfy.",
)
complete_option = click.option(
    "--complete", is_flag=True, help="Find all conflicts first, so that no answer stops at its first sets."
)
trace_option = click.option(
    "--trace", is_flag=True, help="Show each turn's route, and which agents and models worked on it."
)


@click.command()
@task_options
@enforce_option
@complete_option
@trace_option
@time_limit_option
@json_option
def ask(
    source: Source,
    rest: tuple[str, ...],
    enforced: tuple[str, ...],
    complete: bool,
    trace: bool,
    time_limit: float | None,
    as_json: bool,
) -> None:
    """Make a step and send it each MESSAGE in turn. A message is a sentence, or formal: '/S-how ID'."""
    if not rest:
        raise click.UsageError("Give at least one message, such as 'why is there no plan?' or /help.")
    with _passing_step(opened(), source, enforced, time_limit) as step:
        Conversation(opened(), time_limit, trace, as_json).put(step, rest, complete)


@click.command()
@task_options
@enforce_option
@trace_option
@time_limit_option
def chat(source: Source, enforced: tuple[str, ...], trace: bool, time_limit: float | None) -> None:
    """Talk about a task. To keep the conversation, use `whyplan project chat`."""
    with closing(start_assistant()) as assistant, _passing_step(assistant, source, enforced, time_limit) as step:
        Conversation(assistant, time_limit, trace).hold(step)


@contextmanager
def watched(assistant: Assistant, time_limit: float | None) -> Iterator[Assistant]:
    """The assistant with a progress line and Ctrl-C to cancel."""
    with watched_search(time_limit) as control:
        try:
            yield assistant.controlled(control)
        except Cancelled:
            click.echo("Cancelled.", err=True)
            raise click.exceptions.Exit(LIMIT_HIT) from None


@dataclass(frozen=True)
class Conversation:
    """After a message that makes a step, the next ones go to that step."""

    assistant: Assistant
    time_limit: float | None
    trace: bool
    as_json: bool = False

    def put(self, step: StepRecord, messages: Sequence[str], complete: bool) -> None:
        steps, turns = [step], []
        if not self.as_json:
            print_step(self.assistant, step)
        for message in messages:
            if not self.as_json:
                say(f"\n> {message}", bold=True)
            if complete:
                with watched(self.assistant, self.time_limit) as searching:
                    searching.analysis.complete(step.project_id, steps[-1].id)
            turns.append(turn := self._exchange(steps[-1], message))
            if turn.new_step_id:
                steps.append(self.assistant.steps.get(turn.new_step_id))
        show({"step": step, "turns": turns, "new_steps": steps[1:]}, self.as_json, lambda: None)
        if any(turn.verdict == "unknown" for turn in turns) or any(each.status == "unknown" for each in steps):
            sys.exit(LIMIT_HIT)

    def hold(self, step: StepRecord) -> None:
        """Reads messages from standard input until it ends."""
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  Importing it gives `input` line editing and a history.
        self.assistant.analysis.anticipate(step.project_id, step.id)
        print_step(self.assistant, step)
        say("\nType a question. /help lists what you can ask; /quit or Ctrl-D leaves.", dim=True)
        for suggestion in self.assistant.turns.openers(step.id):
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
                if message and (made := self._exchange(step, message).new_step_id):
                    step = self.assistant.steps.get(made)
            except InputError as error:
                say(f"Error: {error}", err=True)
            except click.exceptions.Exit:
                pass  # Ctrl-C ends the question, not the conversation.

    def _exchange(self, step: StepRecord, message: str) -> TurnRecord:
        shown: list[str] = []

        def show_proven(proven: TurnRecord) -> None:
            if proven.prose_pending and not self.as_json:
                print_answer(proven)
                shown.append(proven.text)

        with watched(self.assistant, self.time_limit) as searching:
            turn = searching.turns.send(step.id, message, show_proven)
        for notice in turn.notices:
            say(f"Note: {notice}", err=True)
        if self.as_json:
            return turn
        if not shown:
            print_answer(turn)
        elif turn.text not in shown:
            say("In the model's words:", dim=True)
            say(turn.text)
        if self.trace:
            print_trace(turn)
        print_offers(turn)
        if turn.new_step_id:
            click.echo()
            print_step(self.assistant, self.assistant.steps.get(turn.new_step_id))
        return turn


@contextmanager
def _passing_step(
    assistant: Assistant, source: Source, enforced: Sequence[str], time_limit: float | None
) -> Iterator[StepRecord]:
    with ExitStack() as stack:
        with working("Loading the task"):
            project = stack.enter_context(assistant.projects.scratch(source))
        warn_of_notes(assistant, project.id)
        with watched(assistant, time_limit) as searching:
            step = searching.steps.create(project.id, enforced)
        yield step


def warn_of_notes(assistant: Assistant, project_id: str) -> None:
    for note in assistant.projects.situation(project_id).scenario.notes:
        say(f"Warning: {note}", err=True)
