"""`whyplan user`. Whoever can open the database can manage its users."""

import click

from whyplan.cli.options import json_option
from whyplan.cli.project_options import opened, project_argument
from whyplan.cli.terminal import print_table, say, show
from whyplan.service.access.users import Users
from whyplan.service.records import ProjectRecord


@click.group()
def user() -> None:
    """Manage users and their tokens. Once there is a user, the API and the UI ask everyone for a token."""


@user.command()
@click.argument("name")
@json_option
def add(name: str, as_json: bool) -> None:
    """Add a user, and print their first token."""
    _show_token(name, Users(opened()).add(name), as_json)


@user.command()
@click.argument("name")
@click.option("--label", default="", help="What the token is for.")
@json_option
def token(name: str, label: str, as_json: bool) -> None:
    """Print one more token for a user."""
    _show_token(name, Users(opened()).issue(name, label), as_json)


@user.command("list")
@json_option
def list_users(as_json: bool) -> None:
    """List the users, and the ids of their tokens."""
    users = Users(opened())
    tokens = {name: users.tokens(name) for name in users.names()}
    rows = [(name, each.id, f"{each.created:%Y-%m-%d}", each.label) for name, own in tokens.items() for each in own]
    rows = sorted([*rows, *((name, "none", "", "") for name, own in tokens.items() if not own)], key=lambda row: row[0])
    listed = [{"name": name, "tokens": own} for name, own in tokens.items()]
    show(listed, as_json, lambda: print_table(rows, ("user", "token", "created", "label"), indent=""))
    if not tokens and not as_json:
        say("There are no users. `whyplan user add` makes one.")


@user.command()
@click.argument("name")
@click.argument("token_id", required=False)
def revoke(name: str, token_id: str | None) -> None:
    """Revoke one of a user's tokens or, with no id, all of them. Their data stays."""
    Users(opened()).revoke(name, token_id)
    say("Revoked.")


@user.command()
@click.argument("name")
@project_argument
def share(name: str, project: ProjectRecord) -> None:
    """Let a user into a project, such as one made before there were users."""
    Users(opened()).share(project.id, name)
    say(f"{name} can now open {project.name}.")


@user.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Do not ask.")
def remove(name: str, yes: bool) -> None:
    """Remove a user, with their tokens and all their data."""
    users = Users(opened())
    name = users.named(name)
    if yes or click.confirm(f"Delete {name} and all their projects, dialogues and panels?", abort=True, err=True):
        users.remove(name)
        say("Removed.")


def _show_token(name: str, token: str, as_json: bool) -> None:
    name = Users(opened()).named(name)
    click.echo(f"This is {name}'s token. Only its hash is stored, so it cannot be shown again.", err=True)
    show({"name": name, "token": token}, as_json, lambda: click.echo(token))
