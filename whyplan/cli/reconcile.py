"""`whyplan reconcile`: two knowledge bases argue, or a person argues with one."""

import gc
import json
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from whyplan.cli.main import LIMIT_HIT
from whyplan.cli.options import json_option
from whyplan.cli.terminal import completing, say, working
from whyplan.errors import InputError
from whyplan.examples import dialogues
from whyplan.explain.logic.files import Knowledge, read_knowledge
from whyplan.explain.logic.solvers import Undecided
from whyplan.explain.reconcile import automatic
from whyplan.explain.reconcile.automatic import MAX_MOVES, Reconciliation
from whyplan.explain.reconcile.moves import Move
from whyplan.explain.reconcile.person import Debate
from whyplan.planning.ltlf.formula import Formula
from whyplan.text_files import read_text

if TYPE_CHECKING:
    from whyplan.agents.reconcile.wording import Wording

_HINT = "Your move: 'query N', 'refute N', 'refute N because FORMULA; FORMULA', 'stop', or your own words."


@click.command()
@click.argument("explainer_file", metavar="EXPLAINER", required=False, type=click.Path(readable=False))
@click.argument("explainee_file", metavar="[EXPLAINEE]", required=False, type=click.Path(readable=False))
@click.option("--query", metavar="FORMULA", help="What the explainee wants to understand.")
@click.option(
    "--example",
    metavar="NAME",
    shell_complete=completing(lambda _: dialogues.EXAMPLES),
    help="A bundled argument, such as greenhouse, in place of the files.",
)
@click.option("--interactive", is_flag=True, help="Be the explainee yourself. This is the default with one file.")
@click.option("--max-moves", type=click.IntRange(2), default=MAX_MOVES, show_default=True, help="When to stop.")
@json_option
def reconcile(
    explainer_file: str | None,
    explainee_file: str | None,
    query: str | None,
    example: str | None,
    interactive: bool,
    max_moves: int,
    as_json: bool,
) -> None:
    """Argue out why the EXPLAINER's knowledge entails the query. With no EXPLAINEE file, you are the explainee.

    A knowledge base has one formula a line, or is DIMACS CNF.
    """
    if example is not None:
        if explainer_file:
            raise click.UsageError("Give either files or --example NAME.")
        bundled = dialogues.example(example)
        explainer_file, query = str(bundled.explainer), query or bundled.query
        explainee_file = None if interactive else str(bundled.explainee)
        say(f"{bundled.story}\n", err=as_json)
    if explainer_file is None or query is None:
        raise click.UsageError("Give the explainer's knowledge base and --query FORMULA, or --example NAME.")
    if interactive and explainee_file:
        raise click.UsageError("With --interactive you are the explainee, so give only the explainer's file.")
    # Millions of small tuples with no cycles: collecting them would only cost time.
    gc.disable()
    try:
        complete = _run(explainer_file, explainee_file, query, max_moves, as_json)
    except Undecided as limit:
        say(json.dumps({"status": "unknown", "moves": []}) if as_json else "The answer is unknown.")
        say(str(limit), err=True)
        complete = False
    finally:
        gc.enable()
    if not complete:
        sys.exit(LIMIT_HIT)


def _run(explainer_file: str, explainee_file: str | None, query_text: str, max_moves: int, as_json: bool) -> bool:
    with working("Reading the explainer's knowledge"):
        explainer = read_knowledge(read_text(explainer_file), explainer_file)
    try:
        query = explainer.formula(query_text)
    except InputError as error:
        raise InputError(error.cause, "--query", column=error.column) from None
    sentences = dict(explainer.sentences)
    if explainee_file is None:
        result = _with_person(explainer, query, sentences, as_json)
    else:
        with working("Arguing"):
            explainee = read_knowledge(read_text(explainee_file), explainee_file, explainer.base.catalogue)
            result = automatic.reconcile(explainer.base, explainee.base, query, max_moves)
        sentences = explainee.sentences | sentences
    cut_short = explainee_file is not None and len(result.dialogue.moves) > max_moves
    if as_json:
        click.echo(json.dumps(_as_data(result, cut_short)))
    else:
        _print(result, query, sentences, with_moves=explainee_file is not None)
    if cut_short:
        say(f"The explainee stopped after {max_moves} moves. --max-moves lets it go on.", err=True)
    return result.similarity is not None


def _with_person(explainer: Knowledge, query: Formula, sentences: dict[str, str], as_json: bool) -> Reconciliation:
    from whyplan.agents.llm import Llm
    from whyplan.agents.reconcile.exchange import Exchange
    from whyplan.agents.reconcile.wording import Wording

    debate = Debate(explainer.base)
    status = automatic.unexplainable(explainer.base, query)
    if status is None and debate.can_query(query):
        exchange = Exchange(debate, explainer, Wording(sentences), Llm.from_settings())
        debate.query(query)
        say(f"{exchange.last_move()}\n\n{_HINT}", err=as_json)
        while not debate.dialogue.ended:
            say("> ", nl=False, err=True)
            words = sys.stdin.readline() or "stop"
            try:
                if words.strip():
                    reading = exchange.read(words)
                    exchange.carry_out(reading)
                    for line in exchange.transcript(words, reading):
                        say(line, err=as_json)
            except InputError as error:
                say(str(error), err=True)
    status = status or ("reconciled" if debate.dialogue.moves else "already-entailed")
    return automatic.concluded(status, debate.dialogue, explainer.base, debate.beliefs, query)


def _texts(formulas: Sequence[Formula]) -> list[str]:
    return list(map(str, formulas))


def _move_data(move: Move) -> dict[str, Any]:
    return {
        "agent": move.agent,
        "locution": move.locution,
        "premises": _texts(move.premises),
        "claim": move.claim and str(move.claim),
        "target": move.target and str(move.target),
        "shortest": move.shortest,
    }


def _as_data(result: Reconciliation, cut_short: bool) -> dict[str, Any]:
    similarity = result.similarity
    values = similarity.values if similarity else (None,) * 3
    return {
        "status": result.status,
        "success": result.learning.success,
        "cut_short": cut_short,
        "moves": list(map(_move_data, result.dialogue.moves)),
        "updates": [{"added": _texts(u.added), "retracted": _texts(u.retracted)} for u in result.learning.updates],
        "updated": result.learning.knowledge.texts(),
        "similarity": {
            **dict(zip(("before", "after", "single_shot"), values, strict=True)),
            "measure": similarity and similarity.measure,
        },
    }


def _print(result: Reconciliation, query: Formula, sentences: dict[str, str], with_moves: bool) -> None:
    from whyplan.agents.reconcile.wording import Wording
    from whyplan.agents.reconcile.wording import say as sentence

    wording = Wording(sentences)
    if result.status != "reconciled":
        say(sentence(result.status, query=query))
        return
    for number, move in enumerate(result.dialogue.moves if with_moves else (), 1):
        text = wording.move(move).replace("\n", "\n" + " " * 16)
        say(f"{number:>3}. {move.agent.capitalize()}: {text}")
    updates = result.learning.updates
    _print_list("The explainee takes in:", [formula for update in updates for formula in update.added], wording)
    _print_list("And gives up:", [formula for update in updates for formula in update.retracted], wording)
    if result.similarity is None:
        say(f"\nThe similarity is unknown. {Undecided()}")
        return
    before, after, single = result.similarity.values
    say(
        f"\nSimilarity to the explainer, on {result.similarity.measure.replace('-', ' ')}: {before:.4f} before, "
        f"{after:.4f} after the dialogue, {single:.4f} after a single explanation."
    )


def _print_list(heading: str, formulas: Sequence[Formula], wording: "Wording") -> None:
    if formulas:
        say(f"\n{heading}\n{wording.lines(formulas)}")
