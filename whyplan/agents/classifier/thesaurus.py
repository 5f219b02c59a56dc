"""Everyday knowledge that WordNet lacks: which words name one thing, and which name different things of one kind."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from whyplan.agents.classifier.lexicon import WEIGHTS, entry

THESAURUS = WEIGHTS / "thesaurus.txt"


@dataclass(frozen=True, eq=False)
class Thing:
    names: tuple[str, ...]
    hints: tuple[str, ...]
    """Words that often stand for it: "heating" for a boiler."""


@dataclass(frozen=True, eq=False)
class Family:
    section: str
    names: tuple[str, ...]
    things: tuple[Thing, ...]


@dataclass(frozen=True)
class Senses:
    """What a word may mean, alone or with its neighbours."""

    names: set[Thing] = field(default_factory=set)
    hints_at: set[Thing] = field(default_factory=set)
    member_of: set[Family] = field(default_factory=set)
    covers: set[Family] = field(default_factory=set)

    def relations(self, other: "Senses") -> tuple[bool, bool, bool, bool]:
        """The same thing; one hints at the other; one is the other's kind; different things of one kind."""
        same = bool(self.names & other.names)
        return (
            same,
            bool(self.hints_at & other.names or self.names & other.hints_at),
            bool(self.covers & other.member_of or self.member_of & other.covers),
            not same and bool(self.member_of & other.member_of),
        )


def senses(words: Sequence[str]) -> list[Senses]:
    found = [Senses() for _ in words]
    for start, word in enumerate(words):
        for form in entry(word).lemmas:
            for rest, meant in _index().get(form, {}).items():
                following = words[start + 1 : start + 1 + len(rest)]
                if len(following) == len(rest) and all(
                    a in entry(b).lemmas for a, b in zip(rest, following, strict=True)
                ):
                    for each in found[start : start + 1 + len(rest)]:
                        each.names.update(meant.names)
                        each.hints_at.update(meant.hints_at)
                        each.member_of.update(meant.member_of)
                        each.covers.update(meant.covers)
    return found


def is_listed(word: str) -> bool:
    return any(() in _index().get(form, {}) for form in (word, word.removesuffix("s")))


@cache
def families() -> list[Family]:
    found, section = [], ""
    for line in THESAURUS.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            section = line.strip("[]")
        elif line and not line.startswith("#"):
            kind, members = line.split(": ")
            things = (Thing(*map(_listed, member.partition(" ~ ")[::2])) for member in members.split(" | "))
            found.append(Family(section, _listed(kind), tuple(things)))
    return found


def _listed(text: str) -> tuple[str, ...]:
    return tuple(text.split(", ")) if text else ()


@cache
def _index() -> dict[str, dict[tuple[str, ...], Senses]]:
    """By a name's first word, then by its other words."""
    index: dict[str, dict[tuple[str, ...], Senses]] = defaultdict(lambda: defaultdict(Senses))

    def under(name: str) -> Senses:
        first, *rest = name.split()
        return index[first][tuple(rest)]

    for family in families():
        for name in family.names:
            under(name).covers.add(family)
        for thing in family.things:
            for name in thing.names:
                under(name).names.add(thing)
                under(name).member_of.add(family)
            for hint in thing.hints:
                under(hint).hints_at.add(thing)
    return index
