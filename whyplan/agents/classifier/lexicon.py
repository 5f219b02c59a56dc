"""What WordNet knows of a word. It tells a synonym from another thing of the same kind, as a sentence model cannot."""

import json
import lzma
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

WEIGHTS = Path(__file__).parent / "weights"
LEXICON = WEIGHTS / "wordnet.json.xz"
ENDINGS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y"), ("ing", ""), ("ing", "e"),
    ("est", ""), ("est", "e"),
)  # fmt: skip
NOUN_FIELDS, VERB_FIELDS = range(3, 29), range(29, 44)


@dataclass(frozen=True)
class Entry:
    lemmas: frozenset[str]
    family: frozenset[str]
    """The lemmas and the words derived from them: deliver, delivery."""
    antonyms: frozenset[str]
    senses: frozenset[int]
    parents: frozenset[int]
    grandparents: frozenset[int]
    ancestors: frozenset[int]
    """The three generations above the grandparents."""
    field: int | None
    """WordNet's broad class of the commonest sense: animal, food, time, motion."""
    noun_share: float
    verb_share: float


@lru_cache(maxsize=32_768)
def entry(word: str) -> Entry:
    data = _data()
    lemmas = _lemmas(word)
    senses = [sense for lemma in lemmas for sense in data["senses"][lemma]]
    fields = [data["fields"][sense] for sense in senses]
    generations = [frozenset(senses)]
    for _ in range(5):
        generations.append(frozenset(parent for sense in generations[-1] for parent in data["parents"][sense]))
    return Entry(
        lemmas=frozenset([word, *lemmas]),
        family=frozenset([word, *lemmas, *(other for lemma in lemmas for other in data["derived"].get(lemma, ()))]),
        antonyms=frozenset(other for lemma in lemmas for other in data["antonyms"].get(lemma, ())),
        senses=generations[0],
        parents=generations[1],
        grandparents=generations[2],
        ancestors=frozenset().union(*generations[3:]),
        field=fields[0] if fields else None,
        noun_share=sum(field in NOUN_FIELDS for field in fields) / max(len(fields), 1),
        verb_share=sum(field in VERB_FIELDS for field in fields) / max(len(fields), 1),
    )


def commonest_sense(word: str) -> int | None:
    return next((_data()["senses"][lemma][0] for lemma in _lemmas(word)), None)


def is_word(word: str) -> bool:
    return bool(_lemmas(word))


def _lemmas(word: str) -> list[str]:
    data = _data()
    stems = [word.removesuffix(end) + rest for end, rest in ENDINGS if word.endswith(end) and len(word) > len(end) + 1]
    return [
        lemma for lemma in dict.fromkeys([word, data["irregular"].get(word, word), *stems]) if lemma in data["senses"]
    ]


@cache
def _data() -> dict[str, Any]:
    return json.loads(lzma.decompress(LEXICON.read_bytes()))
