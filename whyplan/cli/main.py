"""The `whyplan` command. Its help needs no command's module, so it starts at once."""

import atexit
import gc
from importlib import import_module
from time import perf_counter
from typing import Any

import click
from click.shell_completion import CompletionItem

from whyplan.errors import InputError

STARTED = perf_counter()
BAD_INPUT = 2
LIMIT_HIT = 3

# Each command is the attribute of its own name in the module.
COMMANDS = {
    "ui": ("ui", "Open the assistant in a browser (the default)."),
    "conflicts": ("planning", "List all goal conflicts and corrections."),
    "plan": ("planning", "Find a plan for the enforced goals."),
    "ask": ("conversation", "Ask questions about a step."),
    "chat": ("conversation", "Talk about a task in the terminal."),
    "translate": ("translate", "Turn goal sentences into formulas."),
    "vocabulary": ("translate", "Print a task's vocabulary, ready to edit."),
    "project": ("project", "Keep, revise, export and import projects."),
    "reconcile": ("reconcile", "Argue out a disagreement between two knowledge bases."),
    "panel": ("panel", "Replay or run a panel of experts."),
    "eval": ("eval", "Measure the language agents."),
    "study": ("study", "Create, rehearse and analyse user studies."),
    "serve": ("serve", "Run the HTTP API."),
    "worker": ("worker", "Run a job worker."),
    "user": ("user", "Manage users and their tokens."),
    "doctor": ("doctor", "Check the models, the endpoint and the database."),
}


class LazyGroup(click.Group):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """Looking for garbage among what is imported, and again at the exit, would take up to half a command's time."""
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
        return super().__call__(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            raise click.NoSuchCommand(cmd_name, possibilities=COMMANDS, ctx=ctx)
        command: click.Command = getattr(import_module(f"whyplan.cli.{COMMANDS[cmd_name][0]}"), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        names = [CompletionItem(name, help=text) for name, (_, text) in COMMANDS.items() if name.startswith(incomplete)]
        return names + click.Command.shell_complete(self, ctx, incomplete)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(BAD_INPUT)


@click.group(cls=LazyGroup, invoke_without_command=True)
@click.version_option(package_name="whyplan")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Ask a planning task why, and get a proven answer."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(import_module("whyplan.cli.ui").ui)
