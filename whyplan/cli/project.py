"""`whyplan project`: the same stored projects that the assistant and the API show."""

import json
from pathlib import Path

import click

from whyplan.agents.conversation import Style
from whyplan.cli.conversation import warn_of_notes, watched
from whyplan.cli.main import LIMIT_HIT
from whyplan.cli.options import json_option, task_options
from whyplan.cli.project_goals import goal
from whyplan.cli.project_options import every, opened, project_argument, show
from whyplan.cli.project_steps import COMMANDS
from whyplan.cli.reports import print_project, print_revision, print_table
from whyplan.cli.searching import time_limit_option
from whyplan.planning.loading import Source, parse_budget
from whyplan.service.comparing import SECONDS
from whyplan.service.limits import MAX_ARCHIVE
from whyplan.service.records import ProjectRecord
from whyplan.text_files import read_text

_FILE = click.Path(readable=False)


@click.group(commands=[goal, *COMMANDS])
def project() -> None:
    """Keep a task with its goals, steps and conversations. PROJECT is a name, an id or the start of an id."""


@project.command()
@task_options
@click.option("--name", help="By default the problem file's name.")
@json_option
def create(source: Source, name: str | None, as_json: bool) -> None:
    """Store a task as a new project."""
    made = opened().projects.create(source, name)
    warn_of_notes(opened(), made.id)
    show(made, as_json, lambda: print_project(opened(), made, ()))


@project.command("list")
@json_option
def list_projects(as_json: bool) -> None:
    """List the projects, newest first."""
    found = list(every(opened().projects.list))
    rows = [(each.id, f"{each.created:%Y-%m-%d}", f"{len(each.goals)} goals", each.name) for each in found]
    show(found, as_json, lambda: print_table(rows or [("There are no projects yet.",)], indent=""))


@project.command("show")
@project_argument
@json_option
def show_project(project: ProjectRecord, as_json: bool) -> None:
    """Show the goals and the steps."""
    steps = list(every(opened().steps.list, project.id))
    show({**dict(project), "steps": steps}, as_json, lambda: print_project(opened(), project, steps))


@project.command("set")
@project_argument
@click.option("--name")
@click.option("--budget", metavar="N", help="For the steps to come; 'none' removes it.")
@click.option("--audience", help="Who reads the answers, for the language model.")
@click.option("--example-answer", "examples", multiple=True, help="An answer as you like them; replaces the old ones.")
@json_option
def set_fields(
    project: ProjectRecord,
    name: str | None,
    budget: str | None,
    audience: str | None,
    examples: tuple[str, ...],
    as_json: bool,
) -> None:
    """Change the name, the budget or the style of answers."""
    amount = None if budget is None or budget.lower() == "none" else parse_budget(budget)
    style = Style(
        audience=project.style.audience if audience is None else audience,
        examples=tuple(filter(None, examples or project.style.examples)),
    )
    changed = opened().projects.update(project.id, name, style)
    if budget is not None:
        changed = opened().projects.set_budget(project.id, amount)
    show(changed, as_json, lambda: click.echo("Changed."))


@project.command()
@project_argument
@click.option("--domain", type=_FILE, help="The revised domain.")
@click.option("--problem", type=_FILE, help="The revised problem.")
@click.option("--add-new-goals", is_flag=True, help="Make goals of the new :goal conjuncts that no goal covers.")
@time_limit_option
@json_option
def revise(
    project: ProjectRecord,
    domain: str | None,
    problem: str | None,
    add_new_goals: bool,
    time_limit: float | None,
    as_json: bool,
) -> None:
    """Load revised PDDL, and report what it changes. Earlier steps keep their model."""
    texts = [None if path is None else read_text(path, errors="replace") for path in (domain, problem)]
    with watched(opened(), time_limit) as assistant:
        model = assistant.models.revise(
            project.id, texts[0], texts[1], str(domain), str(problem), add_new_goals, time_limit or SECONDS
        )
    show(model.model_dump(mode="json", exclude={"source"}), as_json, lambda: print_revision(model))
    if model.report and not model.report.conflicts.complete:
        raise click.exceptions.Exit(LIMIT_HIT)


@project.command()
@project_argument
@click.argument("file", required=False, type=_FILE)
@click.option("--draft", is_flag=True, help="Print a fresh guess, by the language model if there is one.")
def vocabulary(project: ProjectRecord, file: str | None, draft: bool) -> None:
    """Print the vocabulary as a file to edit, or replace it with FILE."""
    words = opened().vocabulary
    if file is None:
        click.echo(words.draft(project.id) if draft else words.text(project.id), nl=False)
    elif draft:
        raise click.UsageError("Give either FILE or --draft.")
    else:
        words.set(project.id, read_text(file), file)
        click.echo("The vocabulary is stored.")


@project.command()
@project_argument
@click.argument("file", type=click.Path(allow_dash=True), default="-")
def export(project: ProjectRecord, file: str) -> None:
    """Write the whole project to FILE, or to standard output."""
    content = opened().archive.export(project.id).encode()
    try:
        with click.open_file(file, "wb", atomic=True) as output:
            output.write(content)
    except OSError as error:
        raise click.BadParameter(f"{file} cannot be written: {error.strerror}.", param_hint="FILE") from None


@project.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@json_option
def import_project(file: Path, as_json: bool) -> None:
    """Make a new project from an exported one."""
    with file.open("rb") as opened_file:  # Not `read_text`: a long history outgrows its limit.
        data = opened_file.read(MAX_ARCHIVE + 4)
    made = opened().archive.restore(data.decode(json.detect_encoding(data), "surrogateescape"), str(file))
    show(made, as_json, lambda: click.echo(f"Imported as {made.id}."))


@project.command()
@project_argument
@click.option("--yes", is_flag=True, help="Do not ask.")
def delete(project: ProjectRecord, yes: bool) -> None:
    """Delete the project with all of its steps and conversations."""
    if yes or click.confirm(f"Delete {project.name!r} for good?", abort=True, err=True):
        opened().projects.delete(project.id)
        click.echo("Deleted.")
