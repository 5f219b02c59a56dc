"""Decides which known goal a mention means, if any, with a few small trained networks that vote."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from whyplan.agents.classifier.evidence import Evidence
from whyplan.agents.classifier.lexicon import WEIGHTS
from whyplan.agents.classifier.tagger import softmax

LINKER = WEIGHTS / "linker.npz"
RULED_OUT = -8
NEW_GOAL = -0.4
"""A new goal's score. It is 0 in training, but real paraphrases stray further than composed ones."""


def weigh(candidates: Sequence[Evidence]) -> dict[int | None, float]:
    """The probability of each candidate goal, and under None that of a new goal."""
    scores = softmax(np.array([*(_score(evidence) for evidence in candidates), NEW_GOAL]))
    return dict(zip([*(evidence.goal for evidence in candidates), None], scores.tolist(), strict=True))


def _score(evidence: Evidence) -> float:
    pooled = []
    for name, rows in (("mention", evidence.mention_words), ("goal", evidence.goal_words)):
        hidden = np.maximum(_layer(name, rows), 0)
        pooled += [hidden.max(axis=1), hidden.mean(axis=1)]
    whole = np.broadcast_to(evidence.whole, (len(pooled[0]), len(evidence.whole)))
    hidden = np.maximum(_layer("hidden", np.concatenate([whole, *pooled], axis=1)[:, None]), 0)
    return float(_layer("score", hidden).mean()) + RULED_OUT * evidence.ruled_out


def _layer(name: str, rows: np.ndarray) -> np.ndarray:
    """The first axis of the weights, and so of the result, is the voter."""
    weights = _weights()
    return rows @ weights[f"{name}.weight"] + weights[f"{name}.bias"]


@cache
def _weights() -> dict[str, np.ndarray]:
    with np.load(LINKER) as stored:
        return dict(stored)
