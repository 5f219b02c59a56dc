"""Sets each content word of one phrase against each of another's: the same word, a synonym, or another of its kind."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from whyplan.agents.classifier.lexicon import entry
from whyplan.agents.classifier.phrases import Phrase, number


@dataclass(frozen=True)
class Alignment:
    """Each array has a row for each word of one phrase, and a column for each word of the other."""

    same: np.ndarray
    """Forms of one word."""
    synonyms: np.ndarray
    hints: np.ndarray
    kinds: np.ndarray
    """One word names the other's kind: vehicle and van."""
    siblings: np.ndarray
    """Different things of one kind: van and bus."""
    cosines: np.ndarray
    wordnet: np.ndarray
    """A third axis holds WordNet's relations."""

    @property
    def alike(self) -> np.ndarray:
        return self.same | self.synonyms | self.hints

    def transposed(self) -> "Alignment":
        return Alignment(*(matrix.swapaxes(0, 1) for matrix in vars(self).values()))


def align(one: Phrase, other: Phrase) -> Alignment:
    everyday = np.array([[a.relations(b) for b in other.senses] for a in one.senses])
    synonyms, hints, kinds, siblings = everyday.transpose(2, 0, 1)
    same = np.array([[same_word(a, b) for b in other.content] for a in one.content])
    _match_labels(one, other, same, synonyms)
    wordnet = np.array([[_wordnet_relations(a, b) for b in other.content] for a in one.content])
    return Alignment(same, synonyms, hints, kinds, siblings, one.vectors @ other.vectors.T, wordnet)


def labels_differ(mention: Phrase, goal: Phrase) -> bool:
    """Charger A is not charger C, and "D on C" is not "block C is on block D"."""
    said, wanted = _labels(mention), _labels(goal)
    for noun, label in said:
        rivals = [other for other_noun, other in wanted if other_noun == noun]
        if rivals and label not in rivals:
            return True
    if len(wanted) != 2 or wanted[0][0] != wanted[1][0] or wanted[0][1] == wanted[1][1]:
        return False
    in_order = [label for _, label in wanted]
    both_on = all(not {"on", "onto"}.isdisjoint(side.words) and not side.order for side in (mention, goal))
    return both_on and "and" not in goal.words and [w for w in mention.words if w in in_order] == in_order[::-1]


def _labels(phrase: Phrase) -> list[tuple[str, str]]:
    """Each letter or numeral that ends a name, with the word before it."""
    names = (pair for pair in pairwise(phrase.words) if set(pair) <= set(phrase.content) and pair[0].isalpha())
    letters = not any(word.isdigit() for word in phrase.words)  # or a letter is part of a label, as in "truck t 1"
    return [(noun, word) for noun, word in names if word.isdigit() or (letters and len(word) == 1)]


@lru_cache(maxsize=65_536)
def same_word(word: str, other: str) -> bool:
    a, b = entry(word), entry(other)
    same_number = number(word) is not None and number(word) == number(other)
    return same_number or bool(a.lemmas & b.family or a.family & b.lemmas)


def _match_labels(one: Phrase, other: Phrase, same: np.ndarray, synonyms: np.ndarray) -> None:
    """Before a number, "p" may stand for "package". And the 1 of "truck 1" is not that of "package 1"."""
    pairs = [(i, j) for i in one.numbered for j in other.numbered]
    for i, j in pairs:
        same[i, j] |= one.content[i].startswith(other.content[j]) or other.content[j].startswith(one.content[i])
    alike = same | synonyms
    for i, j in pairs:
        if not alike[i, j] and (alike[i, list(other.numbered)].any() or alike[list(one.numbered), j].any()):
            same[i + 1, j + 1] = False


@lru_cache(maxsize=65_536)
def _wordnet_relations(word: str, other: str) -> tuple[float, ...]:
    """Each is symmetric."""
    a, b = entry(word), entry(other)
    return (
        None not in (number(word), number(other)),
        bool(a.senses & b.senses),
        bool(a.senses & b.parents or a.parents & b.senses),
        bool(a.senses & b.grandparents or a.grandparents & b.senses),
        bool(a.senses & b.ancestors or a.ancestors & b.senses),
        bool(a.parents & b.parents),
        bool(a.grandparents & (b.parents | b.grandparents) or a.parents & b.grandparents),
        bool(a.antonyms & b.lemmas or a.lemmas & b.antonyms),
        a.field is not None and a.field == b.field,
        min(len(word), len(other)) > 2 and (word in other or other in word or word[:5] == other[:5]),
        min(len(word), len(other)) == 1 and word[0] == other[0],
        min(a.noun_share, b.noun_share),
        min(a.verb_share, b.verb_share),
    )
