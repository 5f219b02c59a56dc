"""How the `whyplan project` commands name projects and steps, and print their results."""

from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any, TypeVar

import click
from pydantic_core import to_json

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


def show(value: Any, as_json: bool, for_people: Callable[[], None]) -> None:
    if as_json:
        click.echo(to_json(value))
    else:
        for_people()


def numbered_step(project: ProjectRecord, number: int | None) -> StepRecord:
    """By default the latest."""
    if (latest := opened().steps.latest(project.id)) is None:
        raise NotFound("The project has no step yet. `whyplan project step` makes one.")
    if number is None:
        return latest
    if not 1 <= number <= latest.number:
        raise NotFound(f"There is no step {number}. The last is step {latest.number}.")
    return opened().steps.list(project.id, after=number - 1, limit=1).items[0]


def _named_project(context: click.Context, _: click.Parameter, name: str) -> ProjectRecord | None:
    if context.resilient_parsing:
        return None
    listed = list(every(opened().projects.list))
    matches = [each for each in listed if each.name.casefold() == name.casefold()]
    matches = matches or [each for each in listed if len(name) >= 4 and each.id.startswith(name.lower())]
    if len(matches) > 1:
        raise InputError(f"Several projects match '{name}'. Use an id: {', '.join(each.id for each in matches)}.")
    try:
        return matches[0] if matches else opened().projects.get(name)
    except NotFound as error:
        raise NotFound(error.cause + did_you_mean(name, (each.name for each in listed))) from None


project_argument = click.argument("project", callback=_named_project)
step_option = click.option("--step", "number", type=int, metavar="N", help="The step's number; by default the latest.")
