"""How the `whyplan project` commands open the store, and name projects, steps and goals."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from typing import TypeVar

import click

from whyplan.cli.options import example_goal_ids
from whyplan.cli.terminal import completing
from whyplan.errors import InputError, did_you_mean
from whyplan.service.assistant import Assistant
from whyplan.service.errors import NotFound
from whyplan.service.limits import MAX_PAGE
from whyplan.service.records import Page, ProjectRecord, StepRecord

T = TypeVar("T")


def opened() -> Assistant:
    """The command's assistant, opened on first use."""
    context = click.get_current_context().find_root()
    if "whyplan.assistant" not in context.meta:
        context.meta["whyplan.assistant"] = context.with_resource(closing(Assistant()))
    assistant: Assistant = context.meta["whyplan.assistant"]
    return assistant


def every(list_page: Callable[..., Page[T]], *arguments: str) -> Iterator[T]:
    page = list_page(*arguments, limit=MAX_PAGE)
    yield from page.items
    while page.next is not None:
        page = list_page(*arguments, after=page.next, limit=MAX_PAGE)
        yield from page.items


def numbered_step(project: ProjectRecord, number: int | None) -> StepRecord:
    """By default the latest."""
    if (latest := opened().steps.latest(project.id)) is None:
        raise NotFound("The project has no step yet. `whyplan project step` makes one.")
    if number is None:
        return latest
    if not 1 <= number <= latest.number:
        raise NotFound(f"There is no step {number}. The last is step {latest.number}.")
    return opened().steps.list(project.id, after=number - 1, limit=1).items[0]


def _named_project(name: str) -> ProjectRecord:
    with suppress(NotFound):
        return opened().projects.get(name)
    listed = list(every(opened().projects.list))
    matches = [each for each in listed if each.name.casefold() == name.casefold()]
    matches = matches or [each for each in listed if len(name) >= 4 and each.id.startswith(name.lower())]
    if not matches:
        hint = did_you_mean(name, (each.name for each in listed)) or " `whyplan project create` makes one."
        raise NotFound(f"There is no project {name[:80]!r}.{hint}")
    if len(matches) > 1:
        raise InputError(f"Several projects match '{name}'. Use an id: {', '.join(each.id for each in matches)}.")
    return matches[0]


def _goal_ids(context: click.Context) -> list[str]:
    """Those of the project or the bundled task that the line has named so far."""
    if "project" not in context.params:
        return example_goal_ids(context)
    # While an option still lacks its value, click leaves the arguments unassigned.
    name = context.params["project"] or next(iter(context.args), "")
    with context.scope(cleanup=False):
        return [goal.id for goal in _named_project(name).goals]


def _project_names(context: click.Context) -> list[str]:
    with context.scope(cleanup=False):
        return [each.name for each in every(opened().projects.list)]


goal_ids = completing(_goal_ids)
project_argument = click.argument(
    "project",
    callback=lambda context, _, name: name if context.resilient_parsing else _named_project(name),
    shell_complete=completing(_project_names),
)
step_option = click.option("--step", "number", type=int, metavar="N", help="The step's number; by default the latest.")
