"""From the tagger's doubts about each word to the likeliest ways of marking a message's mentions."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from heapq import nlargest
from operator import itemgetter
from typing import Literal

import numpy as np

from whyplan.agents.classifier.lexicon import entry
from whyplan.agents.classifier.phrases import FUNCTION_WORDS, content_words

BEAM, UNLIKELY_TAG, ILL_FORMED = 8, 0.01, 0.15
SEPARATORS = frozenset("and n plus with nor or also well but then , . ? - :".split())
_LINKS = frozenset(["and", "n", "plus", "with", "well", "alongside"])
_LABEL = re.compile(r"[0-9]+|[b-hj-mo-pstvxz]")  # the other letters are words, or short for words


class Tag(IntEnum):
    OTHER = 0
    WANTED = 1
    """The first word of a goal that is asked about."""
    UNWANTED = 2
    """The first word of the opposite of such a goal: why does [the van cross the bridge]?"""
    INSIDE = 3
    REFERENCE = 4
    """It, both, the other one."""


_STARTS = frozenset([Tag.WANTED, Tag.UNWANTED])


@dataclass(frozen=True)
class Mention:
    kind: Literal[Tag.WANTED, Tag.UNWANTED, Tag.REFERENCE]
    positions: tuple[int, ...]


Marking = tuple[Mention, ...]


def markings(words: Sequence[str], tags: np.ndarray) -> list[tuple[Marking, float]]:
    """A beam search over each word's tag probabilities. The likeliest comes first."""
    beam: list[tuple[tuple[int, ...], float]] = [((), 1.0)]
    for shares in tags.tolist():
        longer = [
            ((*marks, mark), weight * share * (ILL_FORMED if mark == Tag.INSIDE and _STARTS.isdisjoint(marks) else 1))
            for marks, weight in beam
            for mark, share in enumerate(shares)
            if share > UNLIKELY_TAG
        ]
        beam = nlargest(BEAM, longer, key=itemgetter(1))
    total = sum(weight for _, weight in beam)
    found: dict[Marking, float] = defaultdict(float)
    for marks, weight in beam:
        found[_repaired(mentions(marks), words)] += weight / total
    return sorted(found.items(), key=itemgetter(1), reverse=True)


def mentions(tags: Sequence[int]) -> list[Mention]:
    """A mention may have gaps: why is [the hall] not [painted]?"""
    found: list[Mention] = []
    for position, mark in enumerate(map(Tag, tags)):
        last = found[-1] if found else None
        if last and (
            (mark == Tag.INSIDE and last.kind != Tag.REFERENCE)
            or (mark == last.kind == Tag.REFERENCE and last.positions[-1] == position - 1)
        ):
            found[-1] = Mention(last.kind, (*last.positions, position))
        elif mark != Tag.OTHER:
            found.append(Mention(Tag.WANTED if mark == Tag.INSIDE else mark, (position,)))
    return found


def _repaired(found: Sequence[Mention], words: Sequence[str]) -> Marking:
    """Joins mentions that nothing separates, and drops those that say nothing."""
    joined: list[Mention] = []
    for mention in found:
        last = joined[-1] if joined else None
        if (
            last
            and Tag.REFERENCE not in (last.kind, mention.kind)
            and _run_on(words[last.positions[-1] + 1 : mention.positions[0]], words[mention.positions[0]])
            and words[mention.positions[0]] not in SEPARATORS
        ):
            joined[-1] = Mention(last.kind, last.positions + mention.positions)
        elif mention.kind == Tag.REFERENCE or content_words([words[at] for at in mention.positions]):
            joined.append(mention)
    named = [mention for mention in joined if mention.kind != Tag.REFERENCE]
    if named:  # beside a named goal, "it" means that goal, unless an "and" links the two
        joined = [each for each in joined if each in named or any(_linked(each, other, words) for other in named)]
    taken = {at for mention in joined for at in mention.positions}
    return tuple(each if each.kind == Tag.REFERENCE else _with_labels(each, words, taken) for each in joined)


def _linked(one: Mention, other: Mention, words: Sequence[str]) -> bool:
    first, second = sorted([one.positions, other.positions])
    between = words[first[-1] + 1 : second[0] + 1]
    return not _LINKS.isdisjoint(between) and {".", "?"}.isdisjoint(between)


def _with_labels(mention: Mention, words: Sequence[str], taken: set[int]) -> Mention:
    """Keeps "truck 2", "sample c" and "17:30" whole."""
    places = set(mention.positions)
    for at in range(mention.positions[0] + 1, len(words)):
        word, following = words[at], "".join(words[at + 1 : at + 2]) or "."
        label = _LABEL.fullmatch(word) or (word == ":" and following.isdigit())
        label = label or (word == "a" and following in FUNCTION_WORDS)
        if label and at - 1 in places and at not in taken:
            places.add(at)
    return Mention(mention.kind, tuple(sorted(places)))


def _run_on(between: Sequence[str], following: str) -> bool:
    """Only small words stand between two mentions, or an "also" before a verb: can [Ana] also [visit the zoo]?"""
    if list(between) == ["also"]:
        return following not in FUNCTION_WORDS and entry(following).verb_share > 0
    return all(word in FUNCTION_WORDS and word not in SEPARATORS for word in between)
