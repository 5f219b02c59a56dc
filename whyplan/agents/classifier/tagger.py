"""Reads a message's type, and marks the words that name what it asks about.

The network is the sentence model with a small trained correction (a low-rank adapter) added to each weight matrix.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from whyplan.agents import encoder
from whyplan.agents.classifier.lexicon import WEIGHTS, entry
from whyplan.agents.classifier.markings import Marking, markings
from whyplan.agents.classifier.phrases import FUNCTION_WORDS, SEPARATOR, START, content_words, pieces
from whyplan.agents.classifier.readings import MESSAGE_TYPES
from whyplan.agents.classifier.thesaurus import Thing, senses

if TYPE_CHECKING:
    from onnx import ModelProto, TensorProto

TAGGER = WEIGHTS / "tagger.npz"
SAME = "SAME"
"""The label of "and the boiler?": the last question again, about other goals."""
LABELS = (*MESSAGE_TYPES, SAME)
TEMPERATURE = 1.5
"""Real messages are harder than composed ones, so the network is surer than it should be."""
_LAST_TURN_CUES = {
    None: "start", "US-why": "cause", "S-why-not": "cause", "US-how": "method", "S-how": "method", "S-can": "ability",
    "S-what-if": "effect",
}  # fmt: skip


class Echo(IntEnum):
    """What a word of the message has in common with the goals. The network gets it in place of a segment number."""

    NOTHING = 0
    UNMET_GOAL = 1
    SATISFIED_GOAL = 2
    SYNONYM = 3


@dataclass(frozen=True)
class Cues:
    """What the network is told of the situation."""

    solvable: bool
    last_type: str | None
    unmet: Sequence[tuple[str, ...]]
    """The words of each goal that the plan does not satisfy."""
    satisfied: Sequence[tuple[str, ...]]


def tag(words: Sequence[str], cues: Cues) -> tuple[dict[str, float], list[tuple[Marking, float]]]:
    """The probability of each label, and the likeliest ways to mark the mentions, with theirs."""
    network, heads = _model()
    tokens, echoes, starts = network_input(words, cues)
    vectors = network.token_vectors(tokens, echoes)
    labels = softmax(vectors.mean(axis=0) @ heads["label.weight"].T + heads["label.bias"])
    tags = softmax((vectors[starts] @ heads["tag.weight"].T + heads["tag.bias"]) / TEMPERATURE)
    return dict(zip(LABELS, labels.tolist(), strict=True)), markings(words, tags)


def network_input(words: Sequence[str], cues: Cues) -> tuple[list[int], list[int], list[int]]:
    """The tokens, led by two cue words; each token's echo; and where each word starts."""
    state, last = "success" if cues.solvable else "failure", _LAST_TURN_CUES.get(cues.last_type, "other")
    tokens = [START, *pieces(state), *pieces(last)]
    echoes, starts = [0] * len(tokens), []
    for word, echo in zip(words, _echoes(words, cues), strict=True):
        starts.append(len(tokens))
        tokens += pieces(word)
        echoes += [int(echo)] * len(pieces(word))
    return [*tokens, SEPARATOR], [*echoes, 0], starts


def _echoes(words: Sequence[str], cues: Cues) -> Iterator[Echo]:
    unmet, satisfied = (set().union(*map(_meanings, goals)) for goals in (cues.unmet, cues.satisfied))
    for word, meant in zip(words, senses(words), strict=True):
        if word in FUNCTION_WORDS:
            yield Echo.NOTHING
        elif not unmet.isdisjoint(entry(word).family):
            yield Echo.UNMET_GOAL
        elif not satisfied.isdisjoint(entry(word).family):
            yield Echo.SATISFIED_GOAL
        else:
            yield Echo.NOTHING if unmet.isdisjoint(meant.names | meant.hints_at) else Echo.SYNONYM


@lru_cache(maxsize=8192)
def _meanings(goal: tuple[str, ...]) -> frozenset[str | Thing]:
    lemmas = (lemma for word in content_words(goal) for lemma in entry(word).lemmas)
    return frozenset([*lemmas, *(thing for meant in senses(goal) for thing in meant.names)])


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
    tensors = {tensor.name: tensor for tensor in model.graph.initializer}
    echoes = weights.pop("echoes")
    step = np.abs(echoes).max() / 127
    table = {"quantized": np.rint(echoes / step + 128).astype(np.uint8), "scale": step, "zero_point": np.uint8(128)}
    for part, content in table.items():
        name = f"embeddings.token_type_embeddings.weight_{part}"
        tensors[name].CopyFrom(from_array(np.asarray(content), name))
    del model.graph.value_info[:]  # it holds the old table's shape
    return encoder.Network(model.SerializeToString()), weights
