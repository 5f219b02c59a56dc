"""More mentions for the linker, made by rule from each goal's sentence."""

import random
import re
from collections import defaultdict
from dataclasses import replace
from functools import cache

from training.classifier.settings import Goal
from whyplan.agents.classifier.lexicon import commonest_sense
from whyplan.agents.classifier.phrases import NEGATIONS, content_words, number
from whyplan.agents.classifier.words import split
from whyplan.agents.encoder import embed, word_pieces

FLIPS = (("never ", ""), (" before ", " after "), (" after ", " before "), ("always ", "never "))
SAME_SENSE = 0.5
"""WordNet's synonyms are used only where the sentence model finds them this close."""


def varied(setting: list[Goal], rng: random.Random) -> list[Goal]:
    return [_with_synonyms(_recombined(_flipped(goal), setting, rng), rng) for goal in setting]


def _flipped(goal: Goal) -> Goal:
    """Adds the goal with its negation or its order reversed."""
    subject, predicate = goal.clause.split("/")
    if flipped := next((goal.clause.replace(old, new) for old, new in FLIPS if old in predicate), None):
        return replace(goal, opposites=(*goal.opposites, flipped))
    if predicate.startswith(("is ", "are ")) and NEGATIONS.isdisjoint(split(goal.sentence)):
        return replace(goal, near_misses=(*goal.near_misses, f"{subject}/{predicate.replace(' ', ' never ', 1)}"))
    return goal


def _recombined(goal: Goal, setting: list[Goal], rng: random.Random) -> Goal:
    """Adds a near miss in which another goal's subject does what this goal's does. People swap most readily."""
    subject, predicate = goal.clause.split("/")
    taken = {other.clause for other in setting}
    others = [
        other.clause.split("/")[0] for other in setting if f"{other.clause.split('/')[0]}/{predicate}" not in taken
    ]
    alike = [other for other in others if other.startswith("The ") == subject.startswith("The ")]
    count = min(len(alike), 1 if subject.startswith("The ") else 2)
    return replace(
        goal, near_misses=(*goal.near_misses, *(f"{other}/{predicate}" for other in rng.sample(alike, count)))
    )


def _with_synonyms(goal: Goal, rng: random.Random) -> Goal:
    reworded = [
        re.sub(rf"\b{word}\b", synonym, goal.clause)
        for word in content_words(split(goal.sentence))
        if word in goal.clause and number(word) is None
        for synonym in _synonyms().get(commonest_sense(word), ())
        if synonym[:4] != word[:4] and float(embed([word])[0] @ embed([synonym])[0]) > SAME_SENSE
    ]
    return replace(goal, mentions=(*goal.mentions, *rng.sample(reworded, min(len(reworded), 1))))


@cache
def _synonyms() -> dict[int | None, list[str]]:
    words: dict[int | None, list[str]] = defaultdict(list)
    for word in word_pieces():
        if len(word) > 2 and (sense := commonest_sense(word)) is not None:
            words[sense].append(word)
    return words
