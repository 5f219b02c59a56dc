"""Resolves "it", "both" and "the other one" from the step's earlier turns."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from whyplan.agents.classifier.phrases import content_words
from whyplan.agents.classifier.readings import Situation
from whyplan.agents.classifier.words import split
from whyplan.planning.outcomes import GoalSet

Topic = tuple[str, ...]
PLURAL = frozenset(["both", "them", "those", "these", "they", "two", "all", "three"])
PLACES = {"first": 0, "former": 0, "1st": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2, "last": -1, "latter": -1}
BACKWARDS = frozenset(["other", "earlier", "previous", "original", "before"])


def asked_before(words: Sequence[str], topics: Sequence[Topic]) -> Topic:
    """What `words` pick from the earlier questions' topics, which come oldest first. No words pick the latest."""
    if not topics:
        return ()
    latest = topics[-1]
    every = tuple(dict.fromkeys(goal for topic in topics for goal in topic))
    if places := [PLACES[word] for word in words if word in PLACES]:
        among = next((topic for topic in reversed(topics) if len(topic) > 1), every)
        return latest if places[0] == -1 and len(latest) == 1 else _at(among, places[0])
    earlier = [goal for topic in reversed(topics) for goal in reversed(topic) if goal not in latest]
    if not BACKWARDS.isdisjoint(words):
        return tuple(earlier[:1])
    if {"all", "three"} & set(words):
        return every
    return (*earlier[:1], *latest) if len(latest) == 1 and not PLURAL.isdisjoint(words) else latest


def shown_before(words: Sequence[str], situation: Situation) -> GoalSet:
    """The goal set of the last answer that `words` pick, by default its first."""
    for turn in reversed(situation.history):
        if sets := turn.sets or _named_in(turn.assistant, situation, turn.args):
            place = next((PLACES[word] for word in words if word in PLACES), 0)
            if len(sets) == 1 and not PLACES.keys().isdisjoint(words):
                return _at(sets[0], place)
            return sets[place] if place < len(sets) else ()
    return ()


def _at(goals: Topic, place: int) -> Topic:
    return (goals[place],) if place < len(goals) else ()


def _named_in(text: str, situation: Situation, known: GoalSet) -> tuple[GoalSet, ...]:
    """The goals whose sentences, or whose own first two words, an answer repeats, for a turn that recorded no sets."""
    said = _stems(text)
    goals = {goal: _stems(sentence) for goal, sentence in situation.goals.items()}
    pairs = Counter(pair for stems in goals.values() for pair in set(pairwise(stems)))
    telling = {pair for pair in pairwise(said) if pairs[pair] == 1}
    named = [
        goal
        for goal, stems in goals.items()
        if goal not in known and (stems[:2] in telling or sum(stem in said for stem in stems) > 0.6 * len(stems))
    ]
    return (tuple(named),) if named else ()


def _stems(text: str) -> tuple[str, ...]:
    return tuple(word[:4] for word in content_words(split(text)))
