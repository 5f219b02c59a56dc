"""`whyplan translate`: goal sentences in, formulas out."""

import json
import sys

import click

from whyplan.agents.goals import translator
from whyplan.agents.goals.naming import draft_vocabulary
from whyplan.agents.goals.translation import Translation
from whyplan.agents.llm import Call, Llm
from whyplan.cli.options import json_option, task_options
from whyplan.planning.loading import Source, load
from whyplan.planning.vocabulary_files import read_vocabulary, write_vocabulary
from whyplan.text_files import decode


@click.command()
@json_option
@task_options
def translate(source: Source, as_json: bool) -> None:
    """Turn goal sentences, one a line on standard input, into formulas."""
    scenario, llm = load(source), Llm.from_settings()
    vocabulary = read_vocabulary(source.vocabulary, scenario.task, source.vocabulary_name)
    if sys.stdin.isatty():
        click.echo("Type one goal a line. End with Ctrl-D.", err=True)
    lines = sys.stdin if sys.stdin.isatty() else decode(sys.stdin.buffer.read(), "standard input").splitlines()
    rows = []
    for sentence in filter(None, map(str.strip, lines)):
        translation = translator.translate(sentence, scenario.task, vocabulary, llm, goals=scenario.goals)
        _warn(translation.calls)
        if as_json:
            rows.append(_row(sentence, translation))
        else:
            click.echo(_text(sentence, translation))
    if as_json:
        click.echo(json.dumps(rows, indent=2))


@click.command()
@task_options
def vocabulary(source: Source) -> None:
    """Print the task's vocabulary as YAML, ready to edit. With none given, it is drafted."""
    task = load(source).task
    if source.vocabulary:
        words = read_vocabulary(source.vocabulary, task, source.vocabulary_name)
    else:
        words, calls = draft_vocabulary(task, source.domain, Llm.from_settings())
        _warn(calls)
    click.echo(write_vocabulary(words), nl=False)


def _warn(calls: tuple[Call, ...]) -> None:
    for notice in dict.fromkeys(call.notice for call in calls if call.notice):
        click.echo(notice, err=True)


def _row(sentence: str, translation: Translation) -> dict[str, object]:
    return {
        "sentence": sentence,
        "formula": None if translation.formula is None else str(translation.formula),
        "reading": translation.reading or translation.refusal,
        "alternatives": [{"formula": str(c.formula), "reading": c.reading} for c in translation.alternatives],
    }


def _text(sentence: str, translation: Translation) -> str:
    if translation.formula is None:
        lines, lead = [f"No formula. {translation.refusal}"], "Nearest"
    else:
        lines, lead = [str(translation.formula), translation.reading], "Or"
    lines += (f"{lead}: {other.reading}  [{other.formula}]" for other in translation.alternatives)
    return "\n  ".join((sentence, *lines))
