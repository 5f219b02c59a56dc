"""`whyplan project goal`."""

import click

from whyplan.cli.options import json_option
from whyplan.cli.project_options import goal_ids, opened, project_argument
from whyplan.cli.terminal import say, show
from whyplan.errors import InputError
from whyplan.service.records import ProjectRecord


@click.group()
def goal() -> None:
    """Add, edit, lock and remove goals. Earlier steps keep theirs."""


@goal.command()
@project_argument
@click.argument("sentence", default="")
@click.option("--formula", help="The goal in LTLf. Without it, SENTENCE is translated and you confirm the reading.")
@click.option("--id", "goal_id", help="By default made from the sentence.")
@click.option("--utility", type=float, default=1.0, show_default=True, help="What the goal is worth.")
@click.option("--lock", is_flag=True, help="Make it a hard goal.")
@click.option("--yes", is_flag=True, help="Accept the reading without asking.")
@json_option
def add(
    project: ProjectRecord,
    sentence: str,
    formula: str | None,
    goal_id: str | None,
    utility: float,
    lock: bool,
    yes: bool,
    as_json: bool,
) -> None:
    """Add a goal from a sentence or a formula."""
    if formula is None:
        if not sentence:
            raise click.UsageError("Give a sentence or --formula.")
        proposal = opened().goals.propose(project.id, sentence)
        if proposal.formula is None:
            raise InputError(proposal.refusal)
        say(f"Read as: {proposal.reading}  ({proposal.formula})", err=True)
        if not yes:
            click.confirm("Add it?", abort=True, err=True)
        formula, sentence = str(proposal.formula), proposal.reading
    added = opened().goals.add(project.id, formula, sentence, goal_id, utility, lock)
    show(added, as_json, lambda: say(f"Added {added.id}."))


@goal.command()
@project_argument
@click.argument("goal_id", metavar="ID", shell_complete=goal_ids)
@click.option("--formula", help="The goal in LTLf.")
@click.option("--text", help="The goal as a sentence.")
@click.option("--utility", type=float, help="What the goal is worth.")
@click.option("--lock/--unlock", "hard", default=None, help="A locked goal holds in every plan.")
@json_option
def edit(
    project: ProjectRecord,
    goal_id: str,
    formula: str | None,
    text: str | None,
    utility: float | None,
    hard: bool | None,
    as_json: bool,
) -> None:
    """Change a goal. A new formula also brings a shelved goal back."""
    if (formula, text, utility, hard) == (None,) * 4:
        raise click.UsageError("Give --formula, --text, --utility, --lock or --unlock.")
    edited = opened().goals.edit(project.id, goal_id, formula, text, utility, hard)
    show(edited, as_json, lambda: say(f"Changed {edited.id}."))


@goal.command()
@project_argument
@click.argument("goal_id", metavar="ID", shell_complete=goal_ids)
@json_option
def remove(project: ProjectRecord, goal_id: str, as_json: bool) -> None:
    """Remove a goal. Enforcing it brings it back."""
    show(opened().goals.remove(project.id, goal_id), as_json, lambda: say("Removed."))
