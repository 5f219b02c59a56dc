"""Splits a message into plain lower-case words, and repairs its spelling."""

import re
import unicodedata
from collections.abc import Iterable, Sequence, Set
from functools import cache, lru_cache
from string import digits

from rapidfuzz import process
from rapidfuzz.distance import OSA

from whyplan.agents import encoder
from whyplan.agents.classifier.lexicon import WEIGHTS, is_word
from whyplan.agents.classifier.thesaurus import is_listed

COMMON_WORDS = WEIGHTS / "common-words.txt"
_WORD = re.compile(r"[^\W_]+(?:'[a-z]+)?|'s\b|[,.?:;!&+]|(?<!\w)-|-(?!\w)|—")
_NEGATED = re.compile(r"(is|are|was|were|do|does|did|has|have|had|would|could|should|must|need)n'?t")
_ENDINGS = {"s": "'s", "re": "are", "ve": "have", "ll": "will", "d": "would", "m": "am"}
_SHORT_FORMS = {
    "can't": "can not", "cant": "can not", "cannot": "can not", "won't": "will not", "wont": "will not",
    "ain't": "is not", "aint": "is not", "whats": "what 's", "thats": "that 's", "theres": "there 's",
    "wheres": "where 's", "whys": "why 's", "hows": "how 's", "whos": "who 's", "lets": "let 's", "im": "i am",
    "ive": "i have",
    "youre": "you are", "theyre": "they are", "id": "i would",
    "whatd": "what would", "howd": "how would", "wanna": "want to",
    "gonna": "going to", "gotta": "have to", "gimme": "give me", "dunno": "do not know", "pls": "please",
    "plz": "please", "thx": "thanks", "ty": "thanks", "u": "you", "ur": "your", "b4": "before", "wat": "what",
    "wot": "what", "wut": "what", "wht": "what", "hw": "how", "wy": "why", "cud": "could", "wud": "would",
    "cn": "can", "abt": "about", "bc": "because", "cuz": "because", "coz": "because", "tho": "though",
    "noone": "nobody", "&": "and", "+": "plus", ";": ",", "!": ".", "—": "-",
}  # fmt: skip


def split(text: str) -> list[str]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.replace("´", "'")) if not unicodedata.combining(c))
    plain = plain if plain.isupper() else re.sub(r"\bUS\b", "USA", plain)  # not the pronoun
    plain = re.sub(r"\bw/o\b", "without", re.sub("[’‘`]", "'", plain.lower())).replace("w/ ", "with ")
    words: list[str] = []
    for word in _WORD.findall(plain):
        stem, _, ending = word.partition("'")
        if word in _SHORT_FORMS:
            words += _SHORT_FORMS[word].split()
        elif negated := _NEGATED.fullmatch(word):
            words += [negated[1], "not"]
        elif stem and ending:
            words += [stem, _ENDINGS[ending]] if ending in _ENDINGS else [stem + ending]
        elif word.isalnum() or words[-1:] != [word]:
            words.append(word)
    return words


def spellings_in(sentences: Iterable[Sequence[str]]) -> set[str]:
    """The words of the goals, "truck2" also as "truck"."""
    return {form for words in sentences for word in words for form in (word, word.rstrip(digits))}


def respell(word: str, goal_words: Set[str]) -> list[str]:
    """The word or words that were meant. A real word is left alone: it may be a near miss, such as Dana for Ana."""
    if word == "y" and word not in goal_words:
        return ["why"]
    if len(word) < 3 or not word.isalpha() or word in goal_words or word in _common():
        return [word]
    if word in _frequent() or is_listed(word) or (is_word(word) and len(word) > 4):
        return [word]
    spellings = sorted(known for known in goal_words if known.isalpha())
    if meant := _nearest(word, spellings, 1) or _nearest(word, list(_common()), 1):
        return split(meant)
    if is_word(word):
        return [word]
    for cut in range(1, len(word) - 1):
        if all(part in goal_words or part in _common() for part in (word[:cut], word[cut:])):
            return [word[:cut], word[cut:]]
    far = _nearest(word, [*spellings, *_common()], 2) if len(word) > 6 else None
    return [_nearest_frequent(word) or far or word]


def commonness(word: str) -> float:
    """From 1 for the commonest word of questions down to 0 for one that is none of theirs."""
    return _common().get(word, 0)


def _nearest(word: str, candidates: list[str], edits: int) -> str | None:
    found = process.extractOne(word, candidates, scorer=OSA.distance, score_cutoff=edits)
    return found[0] if found and len(found[0]) > 2 else None


@lru_cache(maxsize=4096)
def _nearest_frequent(word: str) -> str | None:
    return _nearest(word, list(_frequent()), 1) if len(word) > 4 else None


@cache
def _common() -> dict[str, float]:
    """The words that questions are made of, commonest first."""
    words = COMMON_WORDS.read_text(encoding="utf-8").split()
    return {word: 1 - place / len(words) for place, word in enumerate(words)}


@cache
def _frequent() -> dict[str, None]:
    return dict.fromkeys(word for word in encoder.word_pieces() if word.isalpha() and word.isascii())
