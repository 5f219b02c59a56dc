"""The evidence that a mention means a goal, as numbers for the linker to weigh.

A paraphrase ("the heating" for a boiler) and a near miss ("the bathroom" for the kitchen) are both close in meaning.
What tells them apart is how each word lines up: a near miss keeps most words and swaps one for another of its kind.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from heapq import nlargest
from itertools import combinations

import numpy as np

from whyplan.agents.classifier.alignment import Alignment, align, labels_differ, same_word
from whyplan.agents.classifier.lexicon import entry
from whyplan.agents.classifier.phrases import AVOIDANCE, DETERMINERS, Phrase, content_words, number, unit
from whyplan.agents.classifier.thesaurus import senses
from whyplan.agents.classifier.words import commonness
from whyplan.agents.encoder import embed

LONGLIST, SHORTLIST = 40, 5
MARGIN = 0.7
"""Goals that are this much further from a mention than the closest one are not worth scoring."""
KINDS = (
    "john mary ahmed sophie", "smith jones garcia", "london paris chicago", "monday friday", "january october",
    "morning evening night", "red blue green", "north west left", "mother brother uncle", "worker doctor manager",
    "room building street", "make take put go bring", "thing job task stuff", "goal rule requirement",
)  # fmt: skip
"""Examples of kinds of word. Two different words of one kind seldom name the same thing."""
GENDERS = ("he man john david", "she woman mary sarah")
PRONOUNS = {"he": 1, "him": 1, "his": 1, "she": -1, "her": -1, "hers": -1}


@dataclass(frozen=True)
class Evidence:
    goal: int
    whole: np.ndarray
    mention_words: np.ndarray
    """A row for each content word of the mention, set against the goal."""
    goal_words: np.ndarray
    """The same from the goal's side."""
    ruled_out: bool


def gather(
    mention: Phrase, unwanted: bool, rest: Sequence[str], goals: Sequence[Phrase], satisfied: Sequence[bool]
) -> list[Evidence]:
    """Evidence for the closest goals. `rest` holds the message's other words, which an ellipsis leans on."""
    context = _lemmas(content_words(rest))
    spread = Counter(lemma for goal in goals for lemma in _lemmas(goal.content))
    places = _longlist(mention, goals)
    closeness = np.array([_closeness(mention, goals[place], context) for place in places])
    rough = closeness[:, :5].sum(axis=1)
    found = []
    for index in np.argsort(-rough, kind="stable")[:SHORTLIST].tolist():
        if rough[index] < rough.max() - MARGIN:
            break
        goal = goals[places[index]]
        rivals = np.delete(closeness, index, axis=0) if len(goals) > 1 else np.zeros_like(closeness)
        aligned = align(mention, goal)
        whole = [
            *closeness[index],
            *(closeness[index] - rivals.max(axis=0)),
            *(closeness[index] - rivals.mean(axis=0)),
            *_logic(mention, goal, unwanted, aligned.same | aligned.synonyms),
            *_leftovers(mention, goal, aligned.same),
            *_leftovers(mention, goal, aligned.alike),
            *(1 / len(mention.content), 1 / len(goal.content), satisfied[places[index]]),
        ]
        mention_words = _word_rows(mention, goal, aligned, spread, context)
        goal_words = _word_rows(goal, mention, aligned.transposed(), spread, context)
        found.append(
            Evidence(
                places[index],
                np.array(whole, dtype=np.float32),
                mention_words,
                goal_words,
                labels_differ(mention, goal),
            )
        )
    return found


def _longlist(mention: Phrase, goals: Sequence[Phrase]) -> Sequence[int]:
    """The places of the goals that are worth a closer look, so that hundreds cost little more than a few dozen."""
    if len(goals) <= LONGLIST:
        return range(len(goals))
    said = set(mention.content)
    fits = [float(mention.vector @ goal.vector) + len(said.intersection(goal.content)) / len(said) for goal in goals]
    return nlargest(LONGLIST, range(len(goals)), key=fits.__getitem__)


def _lemmas(words: Sequence[str]) -> set[str]:
    return {lemma for word in words for lemma in entry(word).lemmas}


def _closeness(mention: Phrase, goal: Phrase, context: set[str]) -> list[float]:
    """The first five make the shortlist."""
    cosines = mention.vectors @ goal.vectors.T
    named = [any(same_word(said, word) for said in mention.content) for word in goal.content]
    around = [not context.isdisjoint(entry(word).family) for word in goal.content]
    things = {thing for meant in goal.senses for thing in meant.names}
    covered = [
        any(same_word(said, word) for word in goal.content) or not things.isdisjoint(meant.names | meant.hints_at)
        for said, meant in zip(mention.content, mention.senses, strict=True)
    ]
    gender = sum(PRONOUNS.get(word, 0) for word in mention.words)
    return [
        float(mention.vector @ goal.vector),
        float(cosines.max(axis=1).mean()),
        0.5 * sum(covered) / len(covered),
        0.5 * sum(named) / len(named),
        0.5 * sum(a or b for a, b in zip(named, around, strict=True)) / len(named),
        float(cosines.max()),
        float((mention.in_context @ goal.in_context.T).max(axis=1).mean()),
        float(unit(mention.vectors.sum(axis=0)) @ unit(goal.vectors.sum(axis=0))),
        float(cosines.max(axis=0).mean()),
        gender * float(max((_traits(word)[-1] for word in goal.content), key=abs)),
    ]


def _logic(mention: Phrase, goal: Phrase, unwanted: bool, same: np.ndarray) -> list[float]:
    """Negation and order, which a sentence model hardly sees."""
    sign = -1 if unwanted else 1
    denied = goal.content if goal.negated else ()  # "stay open late" avoids nothing if the goal is never to stay
    avoiding = any(not any(same_word(word, own) for own in denied) for word in AVOIDANCE.intersection(mention.words))
    negative = (mention.negated or avoiding) != unwanted
    places = [int(row.argmax()) for row in same if row.sum() == 1]
    pairs = list(combinations(places, 2))
    crossed = sum(a > b for a, b in pairs) / max(len(pairs), 1)
    both_ordered = bool(mention.order and goal.order)
    return [
        unwanted,
        mention.negated,
        avoiding,
        goal.negated,
        goal.avoiding,
        goal.negated and not negative,
        goal.negated and negative,
        (goal.negated and not negative) * same.any(axis=0).mean(),
        (goal.negated and not negative) * (same.any(axis=1).sum() > 1),
        (mention.negated != unwanted) and not (goal.negated or goal.avoiding or both_ordered),
        bool(mention.order),
        bool(goal.order),
        *(sign * (-1 if mention.negated != goal.negated else 1) * _order_agreement(mention, goal)),
        0 if both_ordered else sign * crossed,
        0 if both_ordered else sign * _names_first(mention, goal),
        " ".join(mention.content) in " ".join(goal.content),
        mention.words[0] in DETERMINERS or "'s" in mention.words,
        mention.words[0] in ("a", "an"),
    ]


def _names_first(mention: Phrase, goal: Phrase) -> float:
    """For "the wiring first", which names one side only: positive if the goal puts that side first."""
    if not goal.order:
        return 0
    early, late = (any(same_word(a, b) for a in mention.content for b in side) for side in goal.order)
    return early - late


def _leftovers(mention: Phrase, goal: Phrase, same: np.ndarray) -> list[float]:
    """How alike the words are that the two do not share."""
    own, spare = ~same.any(axis=1), ~same.any(axis=0)
    left, right = unit(mention.vectors[own].sum(axis=0)), unit(goal.vectors[spare].sum(axis=0))
    counts = [min(int(count), 3) / 3 for count in (own.sum(), spare.sum(), (~own).sum())]
    return [
        float(left @ right),
        float(left @ goal.vector),
        float(right @ mention.vector),
        bool(own.any()),
        bool(own.all()),
        *counts,
    ]


def _order_agreement(mention: Phrase, goal: Phrase) -> np.ndarray:
    """Positive if both put the same things first; the same things last; and both together."""
    if not (mention.order and goal.order):
        return np.zeros(3)

    def likeness(words: tuple[str, ...], others: tuple[str, ...]) -> float:
        if not (words and others):
            return 0
        same = np.array([[same_word(word, other) for other in others] for word in words])
        alike = np.array([[any(a.relations(b)[:2]) for b in senses(others)] for a in senses(words)])
        cosines = np.where(np.array([[number(word) is not None] for word in words]), 0, embed(words) @ embed(others).T)
        return float(np.maximum(cosines, same | alike).max(axis=1).mean())

    (early, late), (goal_early, goal_late) = mention.order, goal.order
    first = likeness(early, goal_early) - likeness(early, goal_late)
    last = likeness(late, goal_late) - likeness(late, goal_early)
    return np.tanh(3 * np.array([first, last, first + last]))


def _word_rows(side: Phrase, other: Phrase, aligned: Alignment, spread: Counter[str], context: set[str]) -> np.ndarray:
    same, cosines = aligned.same, aligned.cosines
    matched, spare = same.any(axis=1), ~same.any(axis=0)
    unexplained = np.outer(~aligned.alike.any(axis=1), ~aligned.alike.any(axis=0))
    # A swapped word has the same neighbour as the word that it replaces.
    beside = np.zeros_like(same)
    beside[1:, 1:] |= same[:-1, :-1]
    beside[:-1, :-1] |= same[1:, 1:]
    swaps = np.outer(~matched, spare)
    traits, other_traits = (np.array([_traits(word) for word in words]) for words in (side.content, other.content))
    kinship = np.minimum(traits[:, None, : len(KINDS)], other_traits[None, :, : len(KINDS)])
    columns = [
        matched,
        cosines.max(axis=1),
        (cosines * swaps).max(axis=1),
        (cosines * swaps * beside).max(axis=1),
        (swaps * beside).max(axis=1),
        (side.in_context @ other.in_context.T).max(axis=1),
        (side.in_context @ other.in_context.T * swaps).max(axis=1),
        side.roles,
        side.vectors @ other.vector,
        side.vectors @ side.vector,
        [min(max(spread[lemma] for lemma in entry(word).lemmas), 3) / 3 for word in side.content],
        [not context.isdisjoint(entry(word).family) for word in side.content],
        *((relation & swaps).any(axis=1) for relation in (aligned.synonyms, aligned.hints, aligned.kinds)),
        (aligned.siblings & unexplained).any(axis=1),
        (cosines * unexplained).max(axis=1),
        [bool(meant.names) for meant in side.senses],
        (aligned.wordnet * swaps[:, :, None]).max(axis=1),
        (kinship * unexplained[:, :, None]).max(axis=1),
        traits,
    ]
    return np.column_stack(columns).astype(np.float32)


@lru_cache(maxsize=32_768)
def _traits(word: str) -> np.ndarray:
    """How much the word is of each of KINDS, its grammar, and last its gender."""
    vector, known = embed([word])[0], entry(word)
    *kinds, male, female = _prototypes() @ vector
    grammar = [known.noun_share, known.verb_share, not known.senses, min(len(known.senses), 8) / 8]
    shape = [number(word) is not None, len(word) == 1, word.endswith("ing"), word.endswith("ed"), word in PRONOUNS]
    return np.array(
        [*(max(0, 2 * kind - 0.6) for kind in kinds), *grammar, *shape, commonness(word), 4 * (male - female)],
        dtype=np.float32,
    )


@cache
def _prototypes() -> np.ndarray:
    return np.array([embed(examples.split()).mean(axis=0) for examples in (*KINDS, *GENDERS)])
