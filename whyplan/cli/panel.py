"""`whyplan panel`: replay a recorded game, or have artificial experts play one."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from whyplan.agents.panel import wording
from whyplan.cli.main import LIMIT_HIT
from whyplan.cli.options import json_option
from whyplan.cli.searching import time_limit_option, watched_search
from whyplan.cli.terminal import completing, say, working, write_file
from whyplan.errors import InputError
from whyplan.examples import panels as examples
from whyplan.explain.panel import seating
from whyplan.explain.panel.files import MoveData, PanelFile
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moderator import Moderator
from whyplan.explain.panel.moves import Move, Panel, Say
from whyplan.explain.panel.planner import agreed_goals
from whyplan.planning.loading import load
from whyplan.planning.scenario import Scenario
from whyplan.text_files import read_text

_OUTPUT = click.Path(dir_okay=False, path_type=Path)


@dataclass(frozen=True)
class _Opened:
    file: PanelFile
    panel: Panel
    scenario: Scenario | None


def _outcome_options(command: Callable[..., None]) -> Callable[..., None]:
    ask = click.option("--ask", "questions", multiple=True, metavar="QUESTION", help="Ask why, or why not. Repeatable.")
    report = click.option("--report", "report_file", type=_OUTPUT, help="Write the report to this text file.")
    return ask(report(json_option(command)))


@click.group()
def panel() -> None:
    """Replay or run a panel of experts."""


@panel.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@_outcome_options
def replay(file: Path, **options: Any) -> None:
    """Check the moves in FILE against the rules, and show what was agreed."""
    with _naming(file):
        opened = _open(file, with_moves=True)
        game = opened.file.replayed(opened.panel)
    _show(game, opened.file.title, {}, [], **options)


@panel.command()
@click.argument("file", required=False, type=click.Path(readable=False, path_type=Path))
@click.option(
    "--example",
    metavar="NAME",
    shell_complete=completing(lambda _: examples.names()),
    help=f"A bundled panel: {' or '.join(examples.names())}.",
)
@click.option("--rounds", type=click.IntRange(1), default=Moderator.rounds, help="When the moderator closes the game.")
@click.option("--transcript", type=_OUTPUT, help="Write the game as a panel file that can be replayed.")
@time_limit_option
@_outcome_options
def run(
    file: Path | None,
    example: str | None,
    rounds: int,
    transcript: Path | None,
    time_limit: float | None,
    **options: Any,
) -> None:
    """Have an artificial expert play each participant in FILE. The file's moves are ignored."""
    if (file is None) == (example is None):
        raise click.UsageError("Give either a panel file or --example NAME.")
    file = file or examples.path(str(example))
    with _naming(file):
        opened = _open(file, with_moves=False)
    if opened.scenario:
        game, step = _run_over_plan(opened.panel, opened.scenario, Moderator(rounds), time_limit)
    else:
        with working("The experts are talking"):
            game, step = seating.run(opened.panel, None, Moderator(rounds)), {}
    if transcript:
        write_file(transcript, json.dumps(PanelFile.transcript(game, opened.file.title).dump(), indent=1) + "\n")
    moves = [entry.move for entry in game.log]
    fields: dict[str, Any] = {"moves": [MoveData.of(m).model_dump(mode="json", exclude_defaults=True) for m in moves]}
    lines = [_line(game, move) for move in moves if move.say != Say.PASS and not options["as_json"]]
    if step:
        fields["step"] = step
        lines += ["", f"The step for the agreed goals is {step['status']}.", *(f"  {each}" for each in step["plan"])]
    _show(game, opened.file.title, fields, [*lines, ""], **options)
    if step.get("status") == "unknown":
        raise SystemExit(LIMIT_HIT)


def _run_over_plan(
    panel: Panel, scenario: Scenario, moderator: Moderator, time_limit: float | None
) -> tuple[Game, dict[str, Any]]:
    from whyplan.explain.conflicts.steps import make_step
    from whyplan.planning.caching import CachingSolver

    with watched_search(time_limit) as control:
        solver = CachingSolver(scenario, control)
        game = seating.run(panel, solver, moderator)
        step = make_step(solver, scenario.goals, agreed_goals(game))
    plan = [str(scenario.task.actions[action]) for action in step.plan.actions] if step.plan else []
    cost = float(step.plan.cost) if step.plan else None
    return game, {"status": step.status, "plan": plan, "cost": cost, "satisfied": step.satisfied}


def _line(game: Game, move: Move) -> str:
    reply = f", to {move.to}" if move.to and move.say != Say.PROMPT else ""
    text = f"{wording.move_text(game, move)} {move.words}".strip().replace("\n", "\n       ")
    return f"{move.id:>4}  {move.by}{reply}: {text}"


def _open(file: Path, with_moves: bool) -> _Opened:
    data = PanelFile.read(read_text(file), str(file), with_moves=with_moves)
    scenario = load(data.task.source(file.parent)) if data.task else None
    goals = {goal.id: goal.text or goal.id for goal in scenario.soft} if scenario else None
    return _Opened(data, data.panel(goals), scenario)


def _show(
    game: Game,
    title: str,
    fields: dict[str, Any],
    lines: list[str],
    questions: tuple[str, ...],
    report_file: Path | None,
    as_json: bool,
) -> None:
    if report_file:
        write_file(report_file, wording.report(game, title))
    turns: list[Any] = []
    if questions:
        from whyplan.agents.llm import Llm
        from whyplan.agents.panel.questions import Minutes, ask

        minutes = Minutes(game, game.statements.values())
        turns = [ask(minutes, question, Llm.from_settings()) for question in questions]
    if not as_json:
        answers = (f"> {turn.message}\n{turn.text}\n" for turn in turns)
        say("\n".join([*lines, wording.report(game, title), *answers]), nl=False)
        return
    result = {
        "ended": game.ended,
        "agreed": list(game.agreed),
        "commitments": {name: list(store) for name, store in game.commitments.items()},
        "closed_by_moderator": game.closed,
        **fields,
    }
    if turns:
        result["turns"] = [
            turn.model_dump(mode="json", include={"message", "args", "verdict", "text"}) for turn in turns
        ]
    click.echo(json.dumps(result))


@contextmanager
def _naming(file: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, error.file or str(file), error.line, error.column) from None
