"""The evidence that a mention means a goal, as numbers for the linker to weigh.

A paraphrase ("the heating" for a boiler) and a near miss ("the bathroom" for the kitchen) are both close in meaning.
What tells them apart is how each word lines up: a near miss keeps most words and swaps one for another of its kind.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations

import numpy as np

from whyplan.agents.classifier.lexicon import entry
from whyplan.agents.classifier.phrases import AVOIDANCE, DETERMINERS, Phrase, content_words, number, unit
from whyplan.agents.encoder import embed

SHORTLIST = 6
KINDS = (
    "john mary ahmed sophie", "smith jones garcia", "london paris chicago", "monday friday", "january october",
    "morning evening night", "red blue green", "north west left", "mother brother uncle", "worker doctor manager",
    "room building street", "make take put go bring", "thing job task stuff", "goal rule requirement",
)  # fmt: skip
"""Examples of kinds of word. Two different words of one kind seldom name the same thing."""
GENDERS = ("he man john david", "she woman mary sarah")
PRONOUNS = {"he": 1, "him": 1, "his": 1, "she": -1, "her": -1, "hers": -1}
SAME_WORD = 0


@dataclass(frozen=True)
class Evidence:
    goal: int
    whole: np.ndarray
    mention_words: np.ndarray
    """A row for each content word of the mention, set against the goal."""
    goal_words: np.ndarray
    """The same from the goal's side."""


def gather(
    mention: Phrase,
    unwanted: bool,
    rest: Sequence[str],
    goals: Sequence[Phrase],
    satisfied: Sequence[bool],
    margin: float = np.inf,
) -> list[Evidence]:
    """Evidence for the closest goals that are within `margin` of the best.

    `rest` holds the message's other words, which an ellipsis leans on.
    """
    context = _lemmas(content_words(rest))
    said = _lemmas(mention.content)
    spread = Counter(lemma for goal in goals for lemma in _lemmas(goal.content))
    closeness = np.array([_closeness(mention, goal, said, context) for goal in goals])
    rough = closeness[:, :4].sum(axis=1)
    shortlist = [
        at for at in np.argsort(-rough, kind="stable")[:SHORTLIST].tolist() if rough[at] >= rough.max() - margin
    ]
    found = []
    for index in shortlist:
        goal = goals[index]
        rivals = np.delete(closeness, index, axis=0) if len(goals) > 1 else np.zeros_like(closeness)
        relations = np.array([[_relations(one, other) for other in goal.content] for one in mention.content])
        cosines = mention.vectors @ goal.vectors.T
        whole = [
            *closeness[index],
            *(closeness[index] - rivals.max(axis=0)),
            *(closeness[index] - rivals.mean(axis=0)),
            *_logic(mention, goal, unwanted, relations[:, :, SAME_WORD]),
            *_leftovers(mention, goal, relations[:, :, SAME_WORD]),
            *(1 / len(mention.content), 1 / len(goal.content), satisfied[index]),
        ]
        found.append(
            Evidence(
                index,
                np.array(whole, dtype=np.float32),
                _word_rows(mention, goal, relations, cosines, spread, context),
                _word_rows(goal, mention, relations.transpose(1, 0, 2), cosines.T, spread, context),
            )
        )
    return found


def _lemmas(words: Sequence[str]) -> set[str]:
    return {lemma for word in words for lemma in entry(word).lemmas}


def _closeness(mention: Phrase, goal: Phrase, said: set[str], context: set[str]) -> list[float]:
    cosines = mention.vectors @ goal.vectors.T
    named = [not said.isdisjoint(entry(word).family) for word in goal.content]
    around = [not context.isdisjoint(entry(word).family) for word in goal.content]
    gender = sum(PRONOUNS.get(word, 0) for word in mention.words)
    return [
        float(mention.vector @ goal.vector),
        float(cosines.max(axis=1).mean()),
        sum(named) / len(named),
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
    avoiding = any(word in AVOIDANCE and not (goal.negated and word in goal.words) for word in mention.words)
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
        sign * (-1 if mention.negated != goal.negated else 1) * _order_agreement(mention, goal),
        0 if both_ordered else sign * crossed,
        " ".join(mention.content) in " ".join(goal.content),
        mention.words[0] in DETERMINERS or "'s" in mention.words,
        mention.words[0] in ("a", "an"),
    ]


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


def _order_agreement(mention: Phrase, goal: Phrase) -> float:
    """Positive if both put the same things first."""
    if not (mention.order and goal.order):
        return 0

    def likeness(words: tuple[str, ...], others: tuple[str, ...]) -> float:
        if not (words and others):
            return 0
        same = np.array([[_relations(word, other)[SAME_WORD] for other in others] for word in words])
        return float(np.maximum(embed(words) @ embed(others).T, same).max(axis=1).mean())

    (early, late), (goal_early, goal_late) = mention.order, goal.order
    straight = likeness(early, goal_early) + likeness(late, goal_late)
    return float(np.tanh(3 * (straight - likeness(early, goal_late) - likeness(late, goal_early))))


def _word_rows(
    side: Phrase, other: Phrase, relations: np.ndarray, cosines: np.ndarray, spread: Counter[str], context: set[str]
) -> np.ndarray:
    same = relations[:, :, SAME_WORD] > 0
    matched, spare = same.any(axis=1), ~same.any(axis=0)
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
        (relations[:, :, 1:] * swaps[:, :, None]).max(axis=1),
        (kinship * swaps[:, :, None]).max(axis=1),
        traits,
    ]
    return np.column_stack(columns).astype(np.float32)


@lru_cache(maxsize=65_536)
def _relations(word: str, other: str) -> tuple[float, ...]:
    """Each is symmetric. The first says that the two are forms of one word."""
    a, b = entry(word), entry(other)
    numbers = number(word), number(other)
    counted = None not in numbers
    labels = counted and not any(text.isalpha() or text[0].isdigit() for text in (word, other))
    return (
        bool(a.lemmas & b.family or a.family & b.lemmas) or (counted and not labels and numbers[0] == numbers[1]),
        counted,
        bool(a.senses & b.senses),
        bool(a.senses & b.parents or a.parents & b.senses),
        bool(a.senses & b.grandparents or a.grandparents & b.senses),
        bool(a.parents & b.parents),
        bool(a.grandparents & (b.parents | b.grandparents) or a.parents & b.grandparents),
        bool(a.antonyms & b.lemmas or a.lemmas & b.antonyms),
        a.field is not None and a.field == b.field,
        min(len(word), len(other)) > 2 and (word in other or other in word or word[:5] == other[:5]),
        min(a.noun_share, b.noun_share),
        min(a.verb_share, b.verb_share),
    )


@lru_cache(maxsize=32_768)
def _traits(word: str) -> np.ndarray:
    """How much the word is of each of KINDS, its grammar, and last its gender."""
    vector, known = embed([word])[0], entry(word)
    *kinds, male, female = _prototypes() @ vector
    grammar = [known.noun_share, known.verb_share, not known.senses, min(len(known.senses), 8) / 8]
    shape = [number(word) is not None, len(word) == 1, word.endswith("ing"), word.endswith("ed"), word in PRONOUNS]
    return np.array(
        [*(max(0, 2 * kind - 0.6) for kind in kinds), *grammar, *shape, 4 * (male - female)], dtype=np.float32
    )


@cache
def _prototypes() -> np.ndarray:
    return np.array([embed(examples.split()).mean(axis=0) for examples in (*KINDS, *GENDERS)])
