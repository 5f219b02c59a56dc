"""`whyplan conflicts` and `whyplan plan`. They need no store and no agents."""

import json
import sys
from time import perf_counter

import click

from whyplan.cli.main import LIMIT_HIT, STARTED
from whyplan.cli.options import example_goal_ids, json_option, task_options
from whyplan.cli.searching import limit_sentence, time_limit_option, watched_search
from whyplan.cli.terminal import completing, print_conflicts, working
from whyplan.explain.conflicts.questions import Step
from whyplan.explain.conflicts.steps import make_step, pick
from whyplan.planning.caching import CachingSolver
from whyplan.planning.loading import Source, load
from whyplan.planning.outcomes import Analysis
from whyplan.planning.scenario import Scenario


@click.command()
@task_options
@time_limit_option
@json_option
def conflicts(source: Source, time_limit: float | None, as_json: bool) -> None:
    """List the smallest sets of goals that clash, and the smallest sets to give up."""
    scenario = _loaded(source)
    from whyplan.planning.search.engine import warm_up

    with watched_search(time_limit) as control:
        warm_up(control)
        loaded = perf_counter()
        analysis = CachingSolver(scenario, control).analyse(scenario.soft)
        seconds = {"load": loaded - STARTED, "search": perf_counter() - loaded}
    if as_json:
        status = "complete" if analysis.complete else "partial"
        sets = {"goals": analysis.goals, "conflicts": analysis.conflicts, "corrections": analysis.corrections}
        click.echo(json.dumps({"status": status, **sets, "limit": analysis.limit, "seconds": seconds}))
    else:
        _print_analysis(scenario, analysis)
    if not analysis.complete:
        sys.exit(LIMIT_HIT)


@click.command()
@task_options
@click.option(
    "--enforce",
    "enforced",
    multiple=True,
    metavar="ID",
    shell_complete=completing(example_goal_ids),
    help="A goal that the plan must satisfy.",
)
@click.option("--cheapest", is_flag=True, help="Find the cheapest such plan.")
@time_limit_option
@json_option
def plan(source: Source, enforced: tuple[str, ...], cheapest: bool, time_limit: float | None, as_json: bool) -> None:
    """Find a plan that satisfies the enforced goals and the hard goals."""
    scenario = _loaded(source)
    pick(scenario.goals, enforced)
    with watched_search(time_limit) as control:
        step = make_step(CachingSolver(scenario, control), scenario.goals, enforced, cheapest)
    actions = [str(scenario.task.actions[index]) for index in step.plan.actions] if step.plan else []
    if as_json:
        cost = step.plan and (int(step.plan.cost) if step.plan.cost % 1 == 0 else float(step.plan.cost))
        fields = {"status": step.status, "plan": actions, "cost": cost, "satisfied": step.satisfied}
        click.echo(json.dumps(fields | {"enforced": step.enforced, "cheapest": bool(step.plan and step.plan.cheapest)}))
    else:
        click.echo("\n".join(_step_lines(step, actions, cheapest)))
    if step.status == "unknown" or (cheapest and step.plan and not step.plan.cheapest):
        sys.exit(LIMIT_HIT)


def _loaded(source: Source) -> Scenario:
    with working("Loading the task"):
        scenario = load(source)
    for note in scenario.notes:
        click.echo(f"Warning: {note}", err=True)
    return scenario


def _step_lines(step: Step, actions: list[str], cheapest: bool) -> list[str]:
    """The remarks are comments, so that the output can be saved as a plan file."""
    if step.status == "unknown":
        return ["Unknown: the search stopped at a limit before it found a plan or proved that there is none."]
    if step.plan is None:
        return ["Unsolvable: no plan satisfies the enforced and hard goals together. `whyplan ask` can say why."]
    proof = "" if not cheapest else " (the cheapest)" if step.plan.cheapest else " (not proven to be the cheapest)"
    missing = [goal.id for goal in step.goals if goal.id not in step.satisfied]
    return [
        *(actions or ["; The plan is empty: nothing needs to be done."]),
        f"; Cost: {step.plan.cost}{proof}",
        f"; Satisfied: {', '.join(step.satisfied) or 'none'}",
        f"; Missing: {', '.join(missing) or 'none'}",
    ]


def _print_analysis(scenario: Scenario, analysis: Analysis) -> None:
    print_conflicts({goal.id: goal.text for goal in scenario.soft}, analysis.conflicts, analysis.corrections)
    if not analysis.complete:
        click.echo(f"\nPartial. {limit_sentence(analysis.limit)}. Each set is proven, but there may be more.")
