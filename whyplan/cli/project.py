"""`whyplan project`: the same stored projects that the assistant and the API show."""

import click

from whyplan.agents.conversation import Style
from whyplan.cli.conversation import warn_of_notes, watched
from whyplan.cli.main import LIMIT_HIT
from whyplan.cli.options import json_option, task_options
from whyplan.cli.project_goals import goal
from whyplan.cli.project_options import every, numbered_step, opened, project_argument
from whyplan.cli.project_steps import COMMANDS
from whyplan.cli.reports import print_answer, print_project, print_revision, print_step
from whyplan.cli.searching import time_limit_option
from whyplan.cli.terminal import print_table, say, show, working, write_file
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
    with working("Loading the task"):
        made = opened().projects.create(source, name)
    warn_of_notes(opened(), made.id)
    show(made, as_json, lambda: print_project(opened(), made, ()))


@project.command("list")
@json_option
def list_projects(as_json: bool) -> None:
    """List the projects, newest first."""
    found = list(every(opened().projects.list))
    rows = [(each.id, f"{each.created:%Y-%m-%d}", len(each.goals), each.name) for each in found]
    show(found, as_json, lambda: print_table(rows, ("id", "created", "goals", "name"), indent=""))
    if not found and not as_json:
        say("There are no projects yet. `whyplan project create` makes one.")


@project.command("show")
@project_argument
@click.option("--step", "number", type=int, metavar="N", help="Show this step, with its plan and its conversation.")
@json_option
def show_project(project: ProjectRecord, number: int | None, as_json: bool) -> None:
    """Show the goals and the steps, or one step."""
    if number is None:
        steps = list(every(opened().steps.list, project.id))
        show({**dict(project), "steps": steps}, as_json, lambda: print_project(opened(), project, steps))
        return
    step = numbered_step(project, number)
    turns = list(every(opened().turns.list, step.id))

    def for_people() -> None:
        print_step(opened(), step)
        for turn in turns:
            say(f"\n> {turn.message}", bold=True)
            print_answer(turn)

    show({"step": step, "turns": turns}, as_json, for_people)


@project.command("set")
@project_argument
@click.option("--name", help="What lists and commands call it.")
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
    if (name, budget, audience, examples) == (None, None, None, ()):
        raise click.UsageError("Give --name, --budget, --audience or --example-answer.")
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
        write_file("-", words.draft(project.id) if draft else words.text(project.id))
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
    write_file(file, opened().archive.export(project.id))


@project.command("import")
@click.argument("file", type=_FILE)
@json_option
def import_project(file: str, as_json: bool) -> None:
    """Make a new project from an exported one."""
    with working("Importing"):
        made = opened().archive.restore(read_text(file, limit=MAX_ARCHIVE), file)
    show(made, as_json, lambda: say(f"Imported {made.name} as {made.id}."))


@project.command()
@project_argument
@click.option("--yes", is_flag=True, help="Do not ask.")
@json_option
def delete(project: ProjectRecord, yes: bool, as_json: bool) -> None:
    """Delete the project with all of its steps and conversations."""
    if yes or click.confirm(f"Delete {project.name!r} for good?", abort=True, err=True):
        opened().projects.delete(project.id)
        show({"deleted": project.id}, as_json, lambda: say("Deleted."))
