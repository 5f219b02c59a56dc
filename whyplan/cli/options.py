"""The options that several commands share."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from importlib import import_module
from typing import Any

import click

from whyplan.cli.terminal import completing
from whyplan.planning.loading import Source, load
from whyplan.planning.scenario import parse_budget
from whyplan.text_files import read_text

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
example_names = completing(lambda _: import_module("whyplan.examples").names())

_FILE = click.Path(readable=False)


def example_goal_ids(context: click.Context) -> list[str]:
    """For completing a goal's id, if the line has named a bundled task."""
    name = context.params.get("example")
    return [goal.id for goal in load(import_module("whyplan.examples").source(name)).soft] if name else []


def task_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Takes `DOMAIN PROBLEM` or `--example NAME`, and hands the command `source: Source`.

    A command that has a parameter `rest` also gets the arguments after the task, as a tuple.
    """
    takes_rest = "rest" in command.__code__.co_varnames[: command.__code__.co_argcount]

    @click.argument("arguments", nargs=-1, type=_FILE, metavar="[DOMAIN PROBLEM]" + " [MESSAGE]..." * takes_rest)
    @click.option(
        "--example", metavar="NAME", shell_complete=example_names, help="A bundled task, in place of the two files."
    )
    @click.option("--demo", type=_FILE, help="An IPEXCO demo export, in place of the two files.")
    @click.option("--goals", "goals_file", type=_FILE, help="A goals file, which replaces the problem's :goal.")
    @click.option("--budget", metavar="N", help="The most that a plan may cost.")
    @click.option("--vocabulary", "vocabulary_file", type=_FILE, help="A file of your own words for the task's names.")
    @wraps(command)
    def with_source(
        *args: Any,
        arguments: tuple[str, ...],
        example: str | None,
        demo: str | None,
        goals_file: str | None,
        budget: str | None,
        vocabulary_file: str | None,
        **options: Any,
    ) -> Any:
        if example is not None:
            from whyplan import examples

            source, rest = examples.source(example), arguments
        elif demo is not None:
            source, rest = Source.from_demo(read_text(demo), demo), arguments
        elif len(arguments) >= 2:
            source, rest = Source.from_files(arguments[0], arguments[1]), arguments[2:]
        else:
            raise click.UsageError("Give a domain file and a problem file, or --example NAME.")
        if takes_rest:
            options["rest"] = rest
        elif rest:
            raise click.UsageError(f"Unexpected argument '{rest[0]}'. Give either two PDDL files or --example NAME.")
        if goals_file is not None:
            source = replace(source, goals=read_text(goals_file), goals_name=goals_file)
        if vocabulary_file is not None:
            source = replace(source, vocabulary=read_text(vocabulary_file), vocabulary_name=vocabulary_file)
        if budget is not None:
            source = replace(source, budget=parse_budget(budget))
        return command(*args, source=source, **options)

    return with_source
