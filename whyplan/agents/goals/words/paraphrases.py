"""Puts the task's own word in the place of an everyday way to say it: "whip up a latte" is "make a latte"."""

from collections import defaultdict
from functools import cache
from itertools import product

from whyplan.agents.goals.words.lexicon import bases, is_in
from whyplan.agents.goals.words.names import Names
from whyplan.planning.english import PREPOSITIONS, in_form_of, lemmas
from whyplan.prompts.loader import table

_MAX_OBJECT_WORDS = 3
_DETERMINERS = frozenset("the a an his her their its 's all both every it them him anything everything".split())


def in_task_words(words: list[str], names: Names) -> list[str]:
    index = 0
    while index < len(words):
        length, replacement = _replacement(words[index:], names)
        words = [*words[:index], *replacement, *words[index + length :]]
        index += 1
    return words


def _replacement(words: list[str], names: Names) -> tuple[int, list[str]]:
    """How many of the words to replace, and by what."""
    options = (option for base in sorted(bases(words[0])) for option in _paraphrases().get(base, ()))
    for (rest, meanings), gap in product(sorted(options, key=lambda o: -len(o[0])), range(_MAX_OBJECT_WORDS + 1)):
        meant = next((word for word in meanings if not bases(word).isdisjoint(names.verb_bases)), None)
        cut = rest.index("_") if "_" in rest else len(rest)
        thing, tail = words[1 + cut : 1 + cut + gap] if "_" in rest else [], [*rest[cut + 1 :]]
        said = [words[0], *rest[:cut], *thing, *tail]
        is_light = (
            bool(rest)
            and is_in(words[0], "light")
            and names.verb_phrases.isdisjoint(product(bases(words[0]), said[-1:]))
        )
        is_free = is_light or not names.has_word(words[0])
        if meant and words[: len(said)] == said and is_free and all(map(_may_be_in_object, thing)):
            return len(said), [in_form_of(words[0], meant), *thing]
    return 1, words[:1]


def _may_be_in_object(word: str) -> bool:
    is_noun = "NOUN" in lemmas(word) and word not in PREPOSITIONS
    return is_noun or word[0] == "#" or word in _DETERMINERS


@cache
def _paraphrases() -> dict[str, list[tuple[tuple[str, ...], list[str]]]]:
    """For each first word, the words that follow it and the words that they all stand for."""
    found = defaultdict(list)
    for meanings, phrases in table("goals/paraphrases.yaml").items():
        for first, *rest in map(str.split, phrases.split(",")):
            found[first].append((tuple(rest), meanings.split()))
    return dict(found)
