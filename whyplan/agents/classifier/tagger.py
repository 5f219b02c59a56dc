"""Reads a message's type, and marks the words that name what it asks about.

The network is the sentence model with a small trained correction (a low-rank adapter) added to each weight matrix.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

import numpy as np

from whyplan.agents import encoder
from whyplan.agents.classifier.lexicon import WEIGHTS
from whyplan.agents.classifier.readings import MESSAGE_TYPES

if TYPE_CHECKING:
    from onnx import ModelProto, TensorProto

TAGGER = WEIGHTS / "tagger.npz"
SAME = "SAME"
"""The label of "and the boiler?": the last question again, about other goals."""
LABELS = (*MESSAGE_TYPES, SAME)
MAX_WORDS = 96
MAX_PIECES = 4
START, SEPARATOR = 101, 102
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


@dataclass(frozen=True)
class Mention:
    kind: Literal[Tag.WANTED, Tag.UNWANTED, Tag.REFERENCE]
    positions: tuple[int, ...]


def tag(words: Sequence[str], solvable: bool, last_type: str | None) -> tuple[dict[str, float], list[Mention]]:
    """The probability of each label, and the mentions."""
    network, heads = _model()
    tokens, starts = network_input(words, solvable, last_type)
    vectors = network.token_vectors(tokens)
    labels = softmax(vectors.mean(axis=0) @ heads["label.weight"].T + heads["label.bias"])
    tags = softmax(vectors[starts] @ heads["tag.weight"].T + heads["tag.bias"])
    # Whether a word is part of a mention is settled before the part that it plays.
    best = np.where(tags[:, Tag.OTHER] > 0.5, Tag.OTHER, tags[:, 1:].argmax(axis=1) + 1)
    return dict(zip(LABELS, labels.tolist(), strict=True)), mentions(best.tolist())


def network_input(words: Sequence[str], solvable: bool, last_type: str | None) -> tuple[list[int], list[int]]:
    """The tokens, led by two cue words for the situation, and the place of each word's first token."""
    tokens = [START, *_pieces("success" if solvable else "failure"), *_pieces(_LAST_TURN_CUES.get(last_type, "other"))]
    starts = []
    for word in words:
        starts.append(len(tokens))
        tokens += _pieces(word)
    return [*tokens, SEPARATOR], starts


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


@lru_cache(maxsize=32_768)
def _pieces(word: str) -> list[int]:
    return encoder.token_ids(word)[1:-1][:MAX_PIECES] or _pieces("?")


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
