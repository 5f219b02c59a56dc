"""The tokens that the grammar works on.

A token is a plain word, an upper-case cue such as `NEVER`, `#3` for a noun phrase, `%>=` for a comparison with the
number after it, `*>=2` for a number of times, or `+3` for "within three actions".
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

Tokens = tuple[str, ...]
Quantifier = Literal["one", "all", "any", "none", "count", "same", "different", "pronoun"]

CONNECTIVES = frozenset("BEFORE AFTER UNTIL WHILE WHEN WHENEVER ONCE IF UNLESS IFF WITHOUT BY IMPLIES TRIGGERS".split())
LINKS = CONNECTIVES | {"THEN"}
POSSESSIVES = frozenset({"his", "her", "its", "their"})
JOINERS = ("and", "BUT", "or", "nor", ",")


class NotUnderstood(Exception):
    """Its text tells the user why the sentence has no formula."""


@dataclass(frozen=True)
class Phrase:
    objects: tuple[str, ...]
    words: Tokens
    quantifier: Quantifier = "one"
    is_kind: bool = False
    """Whether it says "truck" and not which one. Such a word may also be a verb, or part of a predicate's name."""
    is_open: bool = False
    """Whether it is as vague as "anything"."""
    says_all: bool = False
    """Whether it has "all" or "every", and is not just a list or a plural."""
    count: tuple[str, int] | None = None
    """The relation and number of "at least two trucks"."""

    @property
    def bounds(self) -> tuple[int, int | None]:
        return bounds(*self.count) if self.count else (1, None)

    @property
    def is_shared(self) -> bool:
        return self.quantifier in ("same", "different")

    def affirmed(self) -> "Phrase":
        """What another clause means by "no truck": any truck."""
        return replace(self, quantifier="any") if self.quantifier == "none" else self


class Phrases(dict[str, Phrase]):
    """A sentence's noun phrases, by their tokens."""

    def add(self, phrase: Phrase) -> str:
        token = f"#{len(self)}"
        self[token] = phrase
        return token

    def among(self, tokens: Sequence[str]) -> Iterator[tuple[int, Phrase]]:
        return ((index, self[token]) for index, token in enumerate(tokens) if token in self)


def is_cue(token: str) -> bool:
    return token.isupper() or token[0] in "*+"


def bounds(relation: str, number: int) -> tuple[int, int | None]:
    """The least and most that a comparison allows. With no relation, "two" means at least two."""
    limits = {"<": (0, number - 1), "<=": (0, number), "=": (number, number), ">": (number + 1, None)}
    return limits.get(relation, (number, None if number else 0))


def word_at(tokens: Sequence[str], index: int) -> str:
    """Empty before the start and after the end."""
    return tokens[index] if 0 <= index < len(tokens) else ""
