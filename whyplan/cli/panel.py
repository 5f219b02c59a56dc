"""`whyplan panel`: replay a recorded game, or have artificial experts play one."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from whyplan.agents.panel import wording
from whyplan.cli.options import json_option
from whyplan.errors import InputError
from whyplan.examples import panels as examples
from whyplan.explain.panel import seating
from whyplan.explain.panel.files import MoveData, PanelFile
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moderator import Moderator
from whyplan.explain.panel.moves import Panel, Say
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
@click.option("--example", metavar="NAME", help=f"A bundled panel: {' or '.join(examples.names())}.")
@click.option("--rounds", type=click.IntRange(1), default=Moderator.rounds, help="When the moderator closes the game.")
@click.option("--transcript", type=_OUTPUT, help="Write the game as a panel file that can be replayed.")
@_outcome_options
def run(file: Path | None, example: str | None, rounds: int, transcript: Path | None, **options: Any) -> None:
    """Have an artificial expert play each participant in FILE. The file's moves are ignored."""
    if (file is None) == (example is None):
        raise click.UsageError("Give either a panel file or --example NAME.")
    file = file or examples.path(str(example))
    with _naming(file):
        opened = _open(file, with_moves=False)
    solver = None
    if opened.scenario:
        from whyplan.planning.caching import CachingSolver

        solver = CachingSolver(opened.scenario)
    game = seating.run(opened.panel, solver, Moderator(rounds))
    if transcript:
        _write(transcript, json.dumps(PanelFile.transcript(game, opened.file.title).dump(), indent=1) + "\n")
    moves = [entry.move for entry in game.log]
    fields: dict[str, Any] = {"moves": [MoveData.of(m).model_dump(mode="json", exclude_defaults=True) for m in moves]}
    lines = []
    for move in () if options["as_json"] else (move for move in moves if move.say != Say.PASS):
        reply = f", to {move.to}" if move.to and move.say != Say.PROMPT else ""
        text = f"{wording.move_text(game, move)} {move.words}".strip().replace("\n", "\n       ")
        lines.append(f"{move.id:>4}  {move.by}{reply}: {text}")
    if solver:
        from whyplan.explain.conflicts.steps import make_step

        step = make_step(solver, solver.scenario.goals, agreed_goals(game))
        plan = step.plan and [str(solver.scenario.task.actions[action]) for action in step.plan.actions]
        cost = step.plan and float(step.plan.cost)
        fields["step"] = {"status": step.status, "plan": plan, "cost": cost, "satisfied": step.satisfied}
        lines += ["", f"The step for the agreed goals is {step.status}.", *(f"  {action}" for action in plan or ())]
    _show(game, opened.file.title, fields, [*lines, ""], **options)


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
        _write(report_file, wording.report(game, title))
    turns: list[Any] = []
    if questions:
        from whyplan.agents.llm import Llm
        from whyplan.agents.panel.questions import Minutes, ask

        minutes = Minutes(game, game.statements.values())
        turns = [ask(minutes, question, Llm.from_settings()) for question in questions]
    if not as_json:
        answers = (f"> {turn.message}\n{turn.text}\n" for turn in turns)
        click.echo("\n".join([*lines, wording.report(game, title), *answers]), nl=False)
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


def _write(file: Path, text: str) -> None:
    try:
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"The file cannot be written: {error.strerror}.", str(file)) from None
