"""The speed of the LTLf parser, of both translators to automata, and of the embedded goal translator.

The automata are built from the formulas of the goals eval's development sets, by progression and by ltlf2dfa with
MONA if it is installed, in wall time since MONA is a child process. Sentences are timed after one warm-up sentence.
"""

import os
import shutil
from collections.abc import Callable, Iterable
from statistics import median, quantiles
from time import perf_counter
from typing import Any

import click

from whyplan.agents.goals.translator import translate
from whyplan.evals.goals import FOLDER, SUITE
from whyplan.planning.loading import Source, load
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.ltlf.translate import to_automaton
from whyplan.planning.vocabulary_files import read_vocabulary

_STOCK = """(define (domain stock) (:types crate shelf) (:predicates (on ?c - crate ?s - shelf))
    (:action put :parameters (?c - crate ?s - shelf) :effect (on ?c ?s)))"""


@click.command(help=__doc__)
@click.option("--side", default=100, help="The large task has this many crates and shelves.")
def main(side: int) -> None:
    cases = SUITE.read(sorted((FOLDER / "development").glob("*.yaml")))
    texts = sorted({text for case in cases for text in case.expected})  # type: ignore[union-attr]
    click.echo("| Work | Count | Median ms | 95th percentile ms |\n|---|---|---|---|")
    row("Parse a formula", parse, texts)
    for translator in ("progression", "mona")[: 1 + bool(shutil.which("mona"))]:
        os.environ["WHYPLAN_LTLF"] = translator
        to_automaton(parse("warm-up"))
        row(f"Build its automaton: {translator}", to_automaton, map(parse, texts))
    os.environ["WHYPLAN_LTLF"] = "progression"
    SUITE.predict(cases[0], None)
    row("Translate a sentence", lambda case: SUITE.predict(case, None), cases)

    objects = " ".join(f"{kind}{n} - {kind}" for kind in ("crate", "shelf") for n in range(side))
    task = load(Source(_STOCK, f"(define (problem p) (:domain stock) (:objects {objects}) (:init) (:goal (and)))")).task
    vocabulary = read_vocabulary(None, task)
    shapes = (
        "crate {0} ends up on shelf {0}",
        "no crate is ever on shelf {0}",
        "put crate {0} on shelf 1 before shelf 0",
    )
    sentences = [shape.format(n) for shape in shapes for n in range(min(side, 20))]
    translate(sentences[0], task, vocabulary)
    row(f"Translate a sentence, {len(task.facts):,} atoms", lambda text: translate(text, task, vocabulary), sentences)


def row(title: str, work: Callable[[Any], object], inputs: Iterable[Any]) -> None:
    times = []
    for given in inputs:
        started = perf_counter()
        work(given)
        times.append(1000 * (perf_counter() - started))
    click.echo(f"| {title} | {len(times)} | {median(times):.3g} | {quantiles(times, n=20)[-1]:.3g} |")


if __name__ == "__main__":
    main()
