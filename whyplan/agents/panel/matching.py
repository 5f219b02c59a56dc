"""How well a person's words fit some sentences: by rare shared words, and by meaning if the sentence model is there."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from whyplan.agents import encoder
from whyplan.agents.panel.wording import statement_text
from whyplan.explain.panel.moves import Statement
from whyplan.prompts.loader import table

CUES = "panel/cues.yaml"
NAMED = 0.25
"""The fit from which words count as naming a statement."""
_MOST_EMBEDDED = 200
_LEXICAL_SHARE = 0.6


def fits(words: str, statements: Sequence[Statement]) -> Mapping[str, float]:
    """From 0 to 1 for each statement, by id."""
    stems = {s.id: _stems(f"{statement_text(s)} {s.id}") for s in statements}
    uses = Counter(stem for each in stems.values() for stem in each)
    weight = {stem: math.log(1 + len(statements) / count) ** 2 for stem, count in uses.items()}
    said = _stems(words) & weight.keys()
    size = sum(map(weight.__getitem__, said))
    lexical = {
        name: sum(map(weight.__getitem__, own & said)) / (math.sqrt(size * sum(map(weight.__getitem__, own))) or 1)
        for name, own in stems.items()
    }
    best = sorted(statements, key=lambda s: -lexical[s.id])[:_MOST_EMBEDDED]
    cosines = similarities(words, [statement_text(statement) for statement in best])
    if cosines is None:
        return lexical
    meaning = {statement.id: cosine for statement, cosine in zip(best, cosines, strict=True)}
    return {name: _LEXICAL_SHARE * fit + (1 - _LEXICAL_SHARE) * meaning.get(name, 0) for name, fit in lexical.items()}


def similarities(words: str, sentences: Sequence[str]) -> list[float] | None:
    """None without the sentence model."""
    try:
        return list(map(float, encoder.embed(sentences) @ encoder.embed([words])[0]))
    except encoder.ModelUnavailable:
        return None


@lru_cache(maxsize=1 << 15)
def _stems(text: str) -> frozenset[str]:
    words = set(re.findall(r"[^\W_]+", text.lower())) - set(table(CUES)["empty words"].split())
    stems = (re.sub(r"(?<=...)(?:ings?|ers?|ed|es|e|s)$", "", word) for word in words)
    return frozenset(re.sub(r"(.)\1$", r"\1", stem) for stem in stems)
