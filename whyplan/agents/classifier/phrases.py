"""The little grammar that linking needs: a phrase's content words, its negation, and the order that it asks for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

import numpy as np

from whyplan.agents.classifier.thesaurus import Senses, senses
from whyplan.agents.encoder import embed, network, token_ids

START, SEPARATOR = 101, 102
MAX_PIECES = 4
DETERMINERS = frozenset(["the", "a", "an", "my", "our", "his", "her", "their", "some", "every", "'s"])
PREPOSITIONS = frozenset(["to", "of", "in", "on", "at", "for", "from", "with", "by", "into"])
COPULAS = frozenset(["is", "are", "was", "were", "be", "been", "being", "get", "gets", "getting"])
NEGATIONS = frozenset(["not", "no", "never", "nobody", "nothing", "none", "neither", "without", "zero", "nowhere"])
AVOIDANCE = frozenset(
    "avoid avoids avoided avoiding ban bans banned banning skip skips skipped skipping forbid forbidden prohibit "
    "prevent stop spare off away free clear apart separate out only outside bypass dodge around "
    "stay stays stayed staying steer idle untouched unused barred close closed closing shut".split()
)
EARLIER = frozenset(
    ["before", "ahead", "prior", "then", "precedes", "precede", "preceded", "preceding", "earlier", "pre", "beforehand"]
)
LATER = frozenset(
    ["after", "follows", "follow", "followed", "following", "once", "later", "afterwards", "behind", "last"]
)
FUNCTION_WORDS = NEGATIONS | frozenset(
    "the a an some any this that these those it its 's is are was were be been being am do does did doing done have "
    "has had having get gets got getting will would can could should must to of in on at for from with by into onto "
    "n as and or but so we i you they us me my our your their them there up also too ever always all every each than "
    "before after ahead prior then happen happens happening , . ? : -".split()
)
_CARDINALS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
_CARDINALS += "seventeen eighteen nineteen twenty"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_NUMBERS = {
    **{word: value for value, word in enumerate(_CARDINALS.split())},
    **{word: value for value, word in enumerate(_ORDINALS.split(), 1)},
    **{"once": 1, "single": 1, "twice": 2, "thirty": 30, "forty": 40, "fifty": 50, "noon": 12, "midnight": 12},
}


@dataclass(frozen=True, eq=False)
class Phrase:
    words: tuple[str, ...]
    vector: np.ndarray
    content: tuple[str, ...]
    """Never empty."""
    vectors: np.ndarray
    """A row for each content word, read alone."""
    in_context: np.ndarray
    """The same, read within the phrase."""
    roles: np.ndarray
    senses: tuple[Senses, ...]
    numbered: tuple[int, ...]
    """The places in `content` of the words that a number follows: truck 2."""
    negated: bool
    avoiding: bool
    order: tuple[tuple[str, ...], tuple[str, ...]] | None
    """The content words of what comes first, and of what comes later."""


@lru_cache(maxsize=8192)
def phrase(words: tuple[str, ...]) -> Phrase:
    words = tuple(part for word in words for part in label_parts(word)) or ("it",)
    places = _content_places(words) or [0]
    content = tuple(words[at] for at in places)
    ends = list(accumulate((len(pieces(word)) for word in words), initial=1))
    tokens = network().token_vectors([START, *(piece for word in words for piece in pieces(word)), SEPARATOR])
    padded, meant = ("", *words, ""), senses(words)
    return Phrase(
        words=words,
        vector=unit(tokens.mean(axis=0)),
        content=content,
        vectors=embed(content),
        in_context=unit(np.array([tokens[ends[at] : ends[at + 1]].mean(axis=0) for at in places])),
        roles=np.array([_role(padded[at], padded[at + 2], at == places[0], at == places[-1]) for at in places]),
        senses=tuple(meant[at] for at in places),
        numbered=tuple(index for index, at in enumerate(places[:-1]) if number(words[at + 1]) is not None),
        negated=not NEGATIONS.isdisjoint(words),
        avoiding=not AVOIDANCE.isdisjoint(words),
        order=_order(words),
    )


@lru_cache(maxsize=32_768)
def pieces(word: str) -> list[int]:
    return token_ids(word)[1:-1][:MAX_PIECES] or pieces("?")


def label_parts(word: str) -> tuple[str, ...]:
    """ "Truck2" as "truck 2"."""
    label = re.fullmatch(r"([a-z]+)([0-9]+)", word)
    return label.groups() if label else (word,)


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def content_words(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(words[at] for at in _content_places(words))


def joined(words: Sequence[str]) -> str:
    return re.sub(r" (?='s\b|[,.?:])|(?<=\d [:.]) (?=\d)", "", " ".join(words))


def number(word: str) -> int | None:
    digits = re.search(r"[0-9]{1,9}", word)
    return int(digits[0]) if digits else _NUMBERS.get(word)


def _content_places(words: Sequence[str]) -> list[int]:
    """An "a" that leads to no noun is a name, as in "block a is clear"."""
    following = [*words[1:], "."]
    return [
        at
        for at, word in enumerate(words)
        if word not in FUNCTION_WORDS or (word == "a" and following[at] in FUNCTION_WORDS)
    ]


def _role(before: str, after: str, first: bool, last: bool) -> list[bool]:
    """Hints at a word's part of speech, from its neighbours."""
    return [
        *(first, last, not before, before in DETERMINERS, before in PREPOSITIONS, before in COPULAS),
        *(bool(word) and word not in FUNCTION_WORDS for word in (before, after)),
        *(after in DETERMINERS, after in COPULAS, after == "'s"),
    ]


def _order(words: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]] | None:
    for at, word in enumerate(words):
        left, right = content_words(words[:at]), content_words(words[at + 1 :])
        if word in ("followed", "preceded") and words[at + 1 : at + 2] == ("by",):
            return (left, right) if word == "followed" else (right, left)
        if word in ("before", "after") and not left and "," in words:  # after lunch, the walk
            right, left = content_words(words[at + 1 : words.index(",")]), content_words(words[words.index(",") :])
        if word in EARLIER or (word == "first" and left and words[at - 1] != "the"):
            return left, right
        if word in LATER and words[at - 1] not in ("the", "most", "least") and (left or word == "after"):
            return right, left
    return None
