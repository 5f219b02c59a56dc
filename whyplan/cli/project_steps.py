"""The `whyplan project` commands that make steps and look at them."""

from contextlib import closing

import click

from whyplan.cli.conversation import Conversation, complete_option, enforce_option, trace_option, watched
from whyplan.cli.main import LIMIT_HIT
from whyplan.cli.options import json_option
from whyplan.cli.project_options import goal_ids, numbered_step, opened, project_argument, step_option
from whyplan.cli.reports import print_analysis, print_check, print_comparison, print_step
from whyplan.cli.searching import time_limit_option
from whyplan.cli.terminal import say, show
from whyplan.explain.conflicts.steps import pick
from whyplan.service.assistant import Assistant
from whyplan.service.comparing import SECONDS
from whyplan.service.records import ProjectRecord, StepRecord
from whyplan.service.situations import parsed
from whyplan.service.startup import start_assistant
from whyplan.text_files import read_text


@click.command()
@project_argument
@enforce_option
@click.option(
    "--drop", "dropped", multiple=True, metavar="ID", shell_complete=goal_ids, help="A goal to stop enforcing."
)
@click.option("--suppose", multiple=True, metavar="CHANGE", help="Such as '!up(m2)' or 'fuel(van) = 3'.")
@click.option("--budget", metavar="N", help="Another budget for this step and those that follow from it.")
@click.option("--smallest-budget", is_flag=True, help="If there is no plan, go on with the least budget that has one.")
@click.option("--cheapest", is_flag=True, help="Find the cheapest plan.")
@click.option("--from", "origin", type=int, metavar="N", help="Fork from this step, on its model.")
@click.option("--fresh", is_flag=True, help="Begin with nothing enforced or supposed.")
@time_limit_option
@json_option
def step(
    project: ProjectRecord,
    enforced: tuple[str, ...],
    dropped: tuple[str, ...],
    suppose: tuple[str, ...],
    budget: str | None,
    smallest_budget: bool,
    cheapest: bool,
    origin: int | None,
    fresh: bool,
    time_limit: float | None,
    as_json: bool,
) -> None:
    """Make a step. It keeps what the latest one enforces and supposes, on the current model."""
    if fresh and origin is not None:
        raise click.UsageError("Give either --from or --fresh.")
    changes = suppose if budget is None else (*suppose, f"budget = {budget}")
    parent = opened().steps.latest(project.id) if origin is None else numbered_step(project, origin)
    with watched(opened(), time_limit) as assistant:
        if parent and not fresh and (origin is not None or parent.model == project.model):
            still = {goal.id for goal in (project.goals if parent.model == project.model else parent.goals)}
            wanted = [*(name for name in parent.enforced if name in still), *enforced]
            made = assistant.steps.follow(parent.id, wanted, dropped, changes, cheapest)
        else:
            kept = {*parent.enforced} if parent and not fresh else set()
            kept -= {goal.id for goal in pick(parsed(project.goals), dropped)}
            wanted = [*(goal.id for goal in project.goals if goal.id in kept), *enforced]
            made = assistant.steps.create(project.id, wanted, parent.id if parent else None, changes, cheapest)
        if smallest_budget and made.status == "unsolvable":
            made = _with_smallest_budget(assistant, made, cheapest)
    show(made, as_json, lambda: print_step(opened(), made))
    _exit_unless(made.status != "unknown" and not (cheapest and made.status == "solved" and not made.proven_cheapest))


@click.command()
@project_argument
@click.argument("messages", nargs=-1, required=True)
@step_option
@complete_option
@trace_option
@time_limit_option
@json_option
def ask(
    project: ProjectRecord,
    messages: tuple[str, ...],
    number: int | None,
    complete: bool,
    trace: bool,
    time_limit: float | None,
    as_json: bool,
) -> None:
    """Ask questions about a step."""
    Conversation(opened(), time_limit, trace, as_json).put(
        _step_to_ask(project, number, time_limit), messages, complete
    )


@click.command()
@project_argument
@step_option
@trace_option
@time_limit_option
def chat(project: ProjectRecord, number: int | None, trace: bool, time_limit: float | None) -> None:
    """Talk about a step, and keep the conversation."""
    with closing(start_assistant()) as assistant:
        Conversation(assistant, time_limit, trace).hold(_step_to_ask(project, number, time_limit))


@click.command()
@project_argument
@click.option("--step", "number", type=int, metavar="N", help="In this step's world, not the current model's.")
@time_limit_option
@json_option
def conflicts(project: ProjectRecord, number: int | None, time_limit: float | None, as_json: bool) -> None:
    """List all conflicts and corrections, and the best utility."""
    step_id = None if number is None else numbered_step(project, number).id
    with watched(opened(), time_limit) as assistant:
        found = assistant.analysis.complete(project.id, step_id)
    setting = opened().steps.situation(step_id) if step_id else opened().projects.situation(project.id)
    show(found, as_json, lambda: print_analysis(found, setting.sentences))
    _exit_unless(found.status == "complete")


@click.command()
@project_argument
@step_option
@click.option("--with", "other", type=int, metavar="N", help="The earlier step; by default the parent.")
@time_limit_option
@json_option
def compare(
    project: ProjectRecord, number: int | None, other: int | None, time_limit: float | None, as_json: bool
) -> None:
    """Show how two steps' conflicts and plans differ."""
    other_id = None if other is None else numbered_step(project, other).id
    with watched(opened(), time_limit) as assistant:
        comparison = assistant.analysis.compare(numbered_step(project, number).id, other_id, time_limit or SECONDS)
    show(comparison, as_json, lambda: print_comparison(comparison))
    _exit_unless(comparison.conflicts.complete)


@click.command()
@project_argument
@step_option
@click.option("--csv", "as_csv", is_flag=True, help="With sentences and costs, for a spreadsheet.")
@json_option
def plan(project: ProjectRecord, number: int | None, as_csv: bool, as_json: bool) -> None:
    """Print a step's plan as a plan file."""
    chosen, plans = numbered_step(project, number), opened().plans
    write = plans.as_csv if as_csv else plans.as_file
    show(chosen, as_json, lambda: click.echo(write(chosen.id).encode(), nl=False))


@click.command("check-plan")
@project_argument
@click.argument("file", type=click.Path(readable=False))
@click.option("--step", "number", type=int, metavar="N", help="With what this step supposes, if it is on this model.")
@click.option("--keep", is_flag=True, help="If it works, make it a step, which you can then ask about.")
@json_option
def check_plan(project: ProjectRecord, file: str, number: int | None, keep: bool, as_json: bool) -> None:
    """Show which goals your own plan meets, or where it breaks."""
    text, plans = read_text(file), opened().plans
    parent_id = None if number is None else numbered_step(project, number).id
    check = plans.check(project.id, text, file, parent_id)
    made = plans.adopt(project.id, text, file, parent_id) if keep and check.works else None
    show({**check.model_dump(mode="json"), "step": made}, as_json, lambda: print_check(check))
    if made and not as_json:
        click.echo(f"It is step {made.number}.")


COMMANDS = [step, ask, chat, conflicts, compare, plan, check_plan]


def _with_smallest_budget(assistant: Assistant, unsolvable: StepRecord, cheapest: bool) -> StepRecord:
    turn = assistant.turns.send(unsolvable.id, "/BUDGET")
    say(turn.text, err=True)
    _exit_unless(turn.verdict != "unknown")
    if turn.verdict != "needs-budget":
        return unsolvable
    return assistant.steps.follow(unsolvable.id, overrides=[f"budget = {turn.budget}"], cheapest=cheapest)


def _step_to_ask(project: ProjectRecord, number: int | None, time_limit: float | None) -> StepRecord:
    if number is not None or opened().steps.latest(project.id):
        return numbered_step(project, number)
    with watched(opened(), time_limit) as assistant:
        return assistant.steps.create(project.id)


def _exit_unless(complete: bool) -> None:
    if not complete:
        raise click.exceptions.Exit(LIMIT_HIT)
