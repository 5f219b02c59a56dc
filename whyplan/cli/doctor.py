"""`whyplan doctor`: tries each thing that whyplan depends on, for real."""

import json
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Literal, NamedTuple, get_args

import click
from pydantic import BaseModel
from sqlalchemy import func, select, update
from sqlalchemy.exc import DBAPIError

from whyplan import examples
from whyplan.agents import encoder
from whyplan.agents.llm import Agent, Llm
from whyplan.cli.options import json_option
from whyplan.cli.searching import watched_search
from whyplan.cli.terminal import print_table
from whyplan.errors import InputError
from whyplan.planning.caching import CachingSolver
from whyplan.planning.changes import Changes
from whyplan.planning.loading import load
from whyplan.service.jobs.runner import ProcessRunner
from whyplan.service.server_settings import check_settings
from whyplan.service.store.database import Database
from whyplan.service.store.tables import projects
from whyplan.settings import home


class Finding(NamedTuple):
    ok: bool
    detail: str


class Greeting(BaseModel):
    word: Literal["hello"]


@click.command()
@json_option
def doctor(as_json: bool) -> None:
    """Check the settings, database, search, sentence model and endpoint. Exit status 1 if any check fails."""
    checks = {
        "settings": _settings,
        "database": _database,
        "search": _search,
        "sentence model": _sentence_model,
        "endpoint": _endpoint,
    }
    found = [(name, finding) for name, check in checks.items() for finding in _tried(check)]
    if as_json:
        click.echo(json.dumps([{"check": name, **finding._asdict()} for name, finding in found]))
    else:
        print_table([("ok" if finding.ok else "FAILED", name, finding.detail) for name, finding in found], indent="")
    if not all(finding.ok for _, finding in found):
        raise click.exceptions.Exit(1)


def _tried(check: Callable[[], Iterator[Finding]]) -> Iterator[Finding]:
    try:
        yield from check()
    except (InputError, encoder.ModelUnavailable) as error:
        yield Finding(False, str(error))
    except DBAPIError as error:
        yield Finding(False, str(error.orig))


def _settings() -> Iterator[Finding]:
    check_settings()
    yield Finding(True, f"The limits are valid. Data is kept in {home()}.")


def _database() -> Iterator[Finding]:
    with closing(Database()) as database, database.write() as connection:
        connection.execute(update(projects).where(projects.c.id == "").values(body=""))  # Needs the right to write.
        count = connection.scalar(select(func.count()).select_from(projects))
    yield Finding(True, f"{database.url} is up to date and writable. Projects: {count}.")


def _search() -> Iterator[Finding]:
    with closing(ProcessRunner()) as runner, watched_search(60) as control:
        scenario = load(runner.ground(examples.source("afternoon-intro"), Changes(), control))
        analysis = CachingSolver(scenario, control, runner).analyse(scenario.soft)
    if analysis.complete:
        yield Finding(True, f"A child process found the {len(analysis.conflicts)} conflicts of afternoon-intro.")
    else:
        yield Finding(False, f"A child process could not finish a small example: {analysis.limit}.")


def _sentence_model() -> Iterator[Finding]:
    encoder.embed(["Why is there no plan?"])
    yield Finding(True, f"{encoder.REPOSITORY} is on this machine and runs.")


def _endpoint() -> Iterator[Finding]:
    if (llm := Llm.from_settings()) is None:
        yield Finding(True, "None is in use, so the embedded agents answer and no text leaves this machine.")
        return
    for model, agent in {llm.model(agent): agent for agent in get_args(Agent)}.items():
        call = llm.ask(agent, "Reply with the word hello.", "Hello?", Greeting).call
        yield Finding(not call.fault, call.notice or f"{model} gave a structured reply in {call.seconds:.1f} s.")
