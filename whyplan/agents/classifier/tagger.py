"""Reads a message's type, and marks the words that name what it asks about.

The network is the sentence model with a small trained correction (a low-rank adapter) added to each weight matrix.
"""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from heapq import nlargest
from operator import itemgetter
from typing import TYPE_CHECKING, Literal

import numpy as np

from whyplan.agents import encoder
from whyplan.agents.classifier.lexicon import WEIGHTS, entry
from whyplan.agents.classifier.phrases import FUNCTION_WORDS, SEPARATOR, START, pieces
from whyplan.agents.classifier.readings import MESSAGE_TYPES

if TYPE_CHECKING:
    from onnx import ModelProto, TensorProto

TAGGER = WEIGHTS / "tagger.npz"
SAME = "SAME"
"""The label of "and the boiler?": the last question again, about other goals."""
LABELS = (*MESSAGE_TYPES, SAME)
BEAM, UNLIKELY_TAG, ILL_FORMED = 8, 0.01, 0.15
TEMPERATURE = 1.5
"""Real messages are harder than composed ones, so the network is surer than it should be."""
_LAST_TURN_CUES = {
    None: "start", "US-why": "cause", "S-why-not": "cause", "US-how": "method", "S-how": "method", "S-can": "ability",
    "S-what-if": "effect",
}  # fmt: skip


class Tag(IntEnum):
    OTHER = 0
    WANTED = 1
    """The first word of a goal that is asked about."""
    UNWANTED = 2
    """The first word of the opposite of such a goal: why does [the van cross the bridge]?"""
    INSIDE = 3
    REFERENCE = 4
    """It, both, the other one."""


_STARTS = frozenset([Tag.WANTED, Tag.UNWANTED])


@dataclass(frozen=True)
class Mention:
    kind: Literal[Tag.WANTED, Tag.UNWANTED, Tag.REFERENCE]
    positions: tuple[int, ...]


@dataclass(frozen=True)
class Cues:
    """What the network is told of the situation."""

    solvable: bool
    last_type: str | None
    unmet_words: Set[str]
    """The content words of the goals that the plan does not satisfy."""


def tag(words: Sequence[str], cues: Cues) -> tuple[dict[str, float], list[tuple[list[Mention], float]]]:
    """The probability of each label, and the likeliest ways to mark the mentions, with theirs."""
    network, heads = _model()
    tokens, segments, starts = network_input(words, cues)
    vectors = network.token_vectors(tokens, segments)
    labels = softmax(vectors.mean(axis=0) @ heads["label.weight"].T + heads["label.bias"])
    tags = softmax((vectors[starts] @ heads["tag.weight"].T + heads["tag.bias"]) / TEMPERATURE)
    return dict(zip(LABELS, labels.tolist(), strict=True)), _markings(tags)


def network_input(words: Sequence[str], cues: Cues) -> tuple[list[int], list[int], list[int]]:
    """The tokens, led by two cue words; 1 for those of an unmet goal's word; and where each word starts."""
    state, last = "success" if cues.solvable else "failure", _LAST_TURN_CUES.get(cues.last_type, "other")
    tokens = [START, *pieces(state), *pieces(last)]
    segments, starts = [0] * len(tokens), []
    unmet = {lemma for word in cues.unmet_words for lemma in entry(word).lemmas}
    for word in words:
        starts.append(len(tokens))
        tokens += pieces(word)
        segments += [int(word not in FUNCTION_WORDS and not unmet.isdisjoint(entry(word).lemmas))] * len(pieces(word))
    return [*tokens, SEPARATOR], [*segments, 0], starts


def _markings(tags: np.ndarray) -> list[tuple[list[Mention], float]]:
    """A beam search over the words' tags."""
    beam: list[tuple[tuple[int, ...], float]] = [((), 1.0)]
    for shares in tags.tolist():
        longer = [
            ((*marks, mark), weight * share * (ILL_FORMED if _ill_formed(marks, mark) else 1))
            for marks, weight in beam
            for mark, share in enumerate(shares)
            if share > UNLIKELY_TAG
        ]
        beam = nlargest(BEAM, longer, key=itemgetter(1))
    total = sum(weight for _, weight in beam)
    return [(mentions(marks), weight / total) for marks, weight in beam if weight > UNLIKELY_TAG * beam[0][1]]


def _ill_formed(marks: tuple[int, ...], mark: int) -> bool:
    """A mention that goes on without having begun, or that begins with no word between it and another."""
    if mark == Tag.INSIDE:
        return _STARTS.isdisjoint(marks)
    return mark in _STARTS and bool(marks) and marks[-1] in (*_STARTS, Tag.INSIDE)


def mentions(tags: Sequence[int]) -> list[Mention]:
    """A mention may have gaps: why is [the hall] not [painted]?"""
    found: list[Mention] = []
    for position, mark in enumerate(map(Tag, tags)):
        last = found[-1] if found else None
        if last and (
            (mark == Tag.INSIDE and last.kind != Tag.REFERENCE)
            or (mark == last.kind == Tag.REFERENCE and last.positions[-1] == position - 1)
        ):
            found[-1] = Mention(last.kind, (*last.positions, position))
        elif mark != Tag.OTHER:
            found.append(Mention(Tag.WANTED if mark == Tag.INSIDE else mark, (position,)))
    return found


def softmax(scores: np.ndarray) -> np.ndarray:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


def matrices(model: "ModelProto") -> Iterator[tuple[str, "TensorProto", "TensorProto"]]:
    """Each 8-bit weight matrix of the model: its layer's name, its values, and the scale of each column."""
    tensors = {tensor.name: tensor for tensor in model.graph.initializer}
    for node in model.graph.node:
        if node.op_type == "MatMulInteger" and node.input[1] in tensors:
            layer = ".".join(node.name.split("/")[1:-1])
            yield layer, tensors[node.input[1]], tensors[node.input[1].replace("_quantized", "_scale")]


@cache
def _model() -> tuple[encoder.Network, dict[str, np.ndarray]]:
    import onnx
    from onnx.numpy_helper import from_array, to_array

    model = onnx.load(encoder.model_file(encoder.NETWORK))
    with np.load(TAGGER) as stored:
        weights = {name: values.astype(np.float32) for name, values in stored.items()}
    for layer, values, scales in matrices(model):
        adapted = to_array(values) * to_array(scales) + weights.pop(f"{layer}.down") @ weights.pop(f"{layer}.up")
        scale = np.abs(adapted).max(axis=0) / 64  # 7 bits, or products overflow on processors without VNNI
        values.CopyFrom(from_array(np.rint(adapted / scale).astype(np.int8), values.name))
        scales.CopyFrom(from_array(scale, scales.name))
    return encoder.Network(model.SerializeToString()), weights
