"""How well a person's words fit some sentences: by rare shared words, and by meaning if the sentence model is there."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from whyplan.agents import encoder

NAMED = 0.25
"""The fit from which words count as naming a sentence."""
_MOST_EMBEDDED = 200
_LEXICAL_SHARE = 0.6
_EMPTY_WORDS = """
a about agree agreed also an and are as at be because been but by can could did do does for from has have i if in is it
its me my no not of on or our panel please recommend recommended s should so t than that the their them then there they
think this to too us was wasn we were what when which why will with would you your
"""


def fits(words: str, texts: Mapping[str, str]) -> Mapping[str, float]:
    """From 0 to 1 for each text, by its id, whose own words count too."""
    stems = {name: _stems(f"{text} {name}") for name, text in texts.items()}
    uses = Counter(word for each in stems.values() for word in each)
    weight = {word: math.log(1 + len(texts) / count) ** 2 for word, count in uses.items()}
    said = _stems(words) & weight.keys()
    size = sum(map(weight.__getitem__, said))
    lexical = {
        name: sum(map(weight.__getitem__, own & said)) / (math.sqrt(size * sum(map(weight.__getitem__, own))) or 1)
        for name, own in stems.items()
    }
    best = sorted(texts, key=lambda name: -lexical[name])[:_MOST_EMBEDDED]
    cosines = similarities(words, [texts[name] for name in best])
    if cosines is None:
        return lexical
    meaning = dict(zip(best, cosines, strict=True))
    return {name: _LEXICAL_SHARE * fit + (1 - _LEXICAL_SHARE) * meaning.get(name, 0) for name, fit in lexical.items()}


def similarities(words: str, sentences: Sequence[str]) -> list[float] | None:
    """None without the sentence model."""
    try:
        return list(map(float, encoder.embed(sentences) @ encoder.embed([words])[0]))
    except encoder.ModelUnavailable:
        return None


def plain(words: str) -> str:
    """The form that cues are written for."""
    return words.strip().lower().replace("’", "'")


def stem(word: str) -> str:
    return re.sub(r"(.)\1$", r"\1", re.sub(r"(?<=...)(?:ings?|ers?|ed|es|e|s)$", "", word))


@lru_cache(maxsize=1 << 15)
def _stems(text: str) -> frozenset[str]:
    words = set(re.findall(r"[^\W_]+", text.lower())) - set(_EMPTY_WORDS.split())
    return frozenset(map(stem, words))
