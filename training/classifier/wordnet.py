"""Extracts the classifier's lexicon from Princeton's WordNet 3.0 (Debian: wordnet-base)."""

import json
import lzma
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from whyplan.agents.classifier.lexicon import LEXICON

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSES_KEPT = 4
HYPERNYM, ANTONYM, DERIVED = ("@", "@i", "&"), ("!",), ("+", "\\")
_PREDICATE = r'((?:is|are|was|were|[a-z]+ed)(?: \w+){1,6})"'
_JOINED = re.compile(r"\b(and|or|but|if|what|how|why|it|that|which)\b")


def extract(folder: Path) -> None:
    synsets = {part + row[0]: row for part, name in PARTS.items() for row in _rows(folder / f"data.{name}")}
    senses: dict[str, list[str]] = defaultdict(list)
    for part, name in PARTS.items():
        for word, _, count, *rest in _rows(folder / f"index.{name}"):
            if word.isalpha() and len(word) <= 13:
                senses[word] += [part + offset for offset in rest[-int(count) :][:SENSES_KEPT]]
    parents: dict[str, list[str]] = defaultdict(list)
    antonyms: dict[str, list[str]] = defaultdict(list)
    derived: dict[str, list[str]] = defaultdict(list)
    for key, row in synsets.items():
        for symbol, target, source_word, target_word in _pointers(row):
            if symbol in HYPERNYM and row[2] != "a":  # an adjective's satellites point at it, and it at them
                parents[key].append(target)
            elif symbol in ANTONYM + DERIVED and source_word:
                one, other = _word(row, source_word), _word(synsets[target], target_word)
                if one != other and one in senses and other in senses:
                    (antonyms if symbol in ANTONYM else derived)[one].append(other)
    used = {key for keys in senses.values() for key in keys}
    for _ in range(2):
        used |= {parent for key in used for parent in parents[key]}
    number = {key: index for index, key in enumerate(sorted(used))}
    lexicon = {
        "senses": {word: [number[key] for key in keys] for word, keys in sorted(senses.items())},
        "fields": [int(synsets[key][1]) for key in number],
        "parents": [[number[parent] for parent in parents[key] if parent in number] for key in number],
        "antonyms": {word: sorted(set(others)) for word, others in sorted(antonyms.items())},
        "derived": {word: sorted(set(others)) for word, others in sorted(derived.items())},
        "irregular": {
            form: base for name in PARTS.values() for form, base, *_ in _rows(folder / f"{name}.exc") if base in senses
        },
    }
    LEXICON.write_bytes(lzma.compress(json.dumps(lexicon, separators=(",", ":")).encode()))


def stray_phrases(folder: Path) -> dict[str, list[str]]:
    """Short definitions and examples, by form. They stand in for goals, so that the tagger meets any kind of word."""
    found: dict[str, list[str]] = {"noun": [], "verb": [], "clause": []}
    for name in ("noun", "verb", "adj"):
        for line in (folder / f"data.{name}").read_text(encoding="latin-1").splitlines():
            definition, *examples = line.partition("| ")[2].strip().split("; ")
            if name != "adj" and re.fullmatch(r"[a-z]+( [a-z]+){1,5}", definition):
                found[name].append("to " * (name == "verb") + definition)
            for example in examples:
                if clause := re.fullmatch(
                    r'"((?:[Tt]he|[Hh]is|[Hh]er|[Oo]ur) \w+(?: \w+)?|[Ss]?[Hh]e) ' + _PREDICATE, example
                ):
                    found["clause"].append(
                        f"{clause[1]}/{clause[2]}".replace("/was ", "/is ").replace("/were ", "/are ")
                    )
    return {form: [text for text in texts if not _JOINED.search(text)] for form, texts in found.items()}


def _rows(path: Path) -> Iterator[list[str]]:
    for line in path.read_text(encoding="latin-1").splitlines():
        if not line.startswith(" "):  # the licence
            yield line.partition("|")[0].split()


def _word(row: list[str], number: int) -> str:
    return row[2 + 2 * number].lower().partition("(")[0]


def _pointers(row: list[str]) -> Iterator[tuple[str, str, int, int]]:
    start = 5 + 2 * int(row[3], 16)
    for at in range(start, start + 4 * int(row[start - 1]), 4):
        symbol, offset, part, ends = row[at : at + 4]
        yield symbol, part.replace("s", "a") + offset, int(ends[:2], 16), int(ends[2:], 16)
