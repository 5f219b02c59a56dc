"""Reads the corpus of settings. Under a `[name]`, each line is a goal:

    SENTENCE = its mentions ! near misses ~ its opposites @ word>another,another

Items are separated by `;`. One that starts with "to" is a verb phrase, one with a `/` after its subject is a clause,
and any other is a noun phrase. Each `@` swaps a word in the sentence and the mentions, which makes more near misses.
"""

import re
from dataclasses import dataclass
from pathlib import Path

CORPUS = Path(__file__).parent / "corpus"


@dataclass(frozen=True)
class Goal:
    sentence: str
    clause: str
    """The sentence with a `/` after its subject."""
    mentions: tuple[str, ...]
    near_misses: tuple[str, ...]
    opposites: tuple[str, ...]
    swapped: tuple[str, ...]


def sections(pattern: str) -> list[tuple[str, list[str]]]:
    """The lines under each `[heading]` of the corpus files."""
    found: list[tuple[str, list[str]]] = []
    for path in sorted(CORPUS.glob(pattern)):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                found.append((line.strip("[]"), []))
            elif line and not line.startswith("#"):
                found[-1][1].append(line)
    return found


def read_settings() -> list[list[Goal]]:
    return [[read_goal(line) for line in lines] for _, lines in sections("settings-*.txt")]


def read_goal(line: str) -> Goal:
    clause, *parts = re.split(r" ([=!~@]) ", line)
    clause = clause.removesuffix(".")
    items: dict[str, list[str]] = {mark: [] for mark in "=!~@"}
    for mark, text in zip(parts[::2], parts[1::2], strict=True):
        items[mark] += text.split("; ")
    swapped = []
    for swap in items["@"]:
        word, others = swap.split(">")
        for text in (clause, *items["="]):
            changed = (re.sub(rf"\b{word}\b", other, text, flags=re.IGNORECASE) for other in others.split(","))
            swapped += [new for new in changed if new != text]
    mentions, near_misses, opposites = (tuple(items[mark]) for mark in "=!~")
    return Goal(clause.replace("/", " "), clause, mentions, near_misses, opposites, tuple(swapped))
