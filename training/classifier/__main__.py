"""Rebuilds the files in whyplan/agents/classifier/weights, on one core and from a fixed seed."""

import random
from collections import Counter
from pathlib import Path

import click
import torch

from training.classifier import wordnet
from training.classifier.compose import Composer
from training.classifier.development import single_mentions, whole_messages
from training.classifier.frames import PARTS, read_frames
from training.classifier.linker import cases, train_linker
from training.classifier.settings import read_settings
from training.classifier.tagger import train_tagger
from training.classifier.variations import varied
from whyplan.agents.classifier.words import COMMON_WORDS, split

SEED = 1
TAGGER_MESSAGES, LINKER_MESSAGES = 150_000, 30_000
TAGGER_REPEATS, LINKER_REPEATS = 4, 10
"""How often each development message is shown."""
STAGES = ("lexicon", "tagger", "linker")


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(STAGES))
@click.option("--wordnet", "wordnet_folder", type=Path, default="/usr/share/wordnet", help="WordNet 3.0's dict folder.")
def main(parts: tuple[str, ...], wordnet_folder: Path) -> None:
    torch.set_num_threads(1)
    parts = parts or STAGES
    if "lexicon" in parts:
        wordnet.extract(wordnet_folder)
    if "tagger" in parts:
        _write_common_words()
        composer = Composer(read_settings(), SEED, wordnet.stray_phrases(wordnet_folder))
        messages = [composer.example() for _ in range(TAGGER_MESSAGES)]
        train_tagger(messages + TAGGER_REPEATS * whole_messages(), SEED)
    if "linker" in parts:
        rng = random.Random(SEED)
        composer = Composer([varied(goals, rng) for goals in read_settings()], SEED + 1)
        composed = [case for _ in range(LINKER_MESSAGES) for case in cases(composer.example(), rng)]
        train_linker(composed + LINKER_REPEATS * single_mentions(), SEED)


def _write_common_words() -> None:
    lines = [frame.text for frame in read_frames() if frame.label != "DIRECT"]
    lines += [line for kind in PARTS.values() for line in kind]
    counts = Counter(word for line in lines for word in split(line) if word.isalpha() and len(word) > 1)
    words = ["i", "a", *(word for word, _ in counts.most_common())]
    COMMON_WORDS.write_text("\n".join(words) + "\n", encoding="utf-8")


main()
