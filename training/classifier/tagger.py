"""Trains the tagger: low-rank adapters on the frozen sentence model, and two linear heads."""

import random

import numpy as np
import onnx
import torch
from onnx.numpy_helper import to_array
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from training.classifier.compose import Example
from whyplan.agents import encoder
from whyplan.agents.classifier.markings import Tag
from whyplan.agents.classifier.tagger import LABELS, TAGGER, Cues, Echo, matrices, network_input
from whyplan.agents.classifier.words import split

RANK, LAYERS, HEADS = 16, 6, 12
BATCH, LEARNING_RATE = 32, 2e-3
MASK, MASKED_SHARE, IGNORED = 103, 0.04, -100


class AdaptedModel(nn.Module):
    """BERT's forward pass over the very weights that the classifier downloads."""

    def __init__(self) -> None:
        super().__init__()
        model = onnx.load(encoder.model_file(encoder.NETWORK))
        self.frozen = {
            tensor.name: torch.tensor(to_array(tensor).astype(np.float32)) for tensor in model.graph.initializer
        }
        self.matrices = {
            name: self.frozen[values.name] * self.frozen[scales.name] for name, values, scales in matrices(model)
        }
        self.adapters: dict[str, Tensor] = {}
        for name, matrix in self.matrices.items():
            self.adapters[f"{name}.down"] = nn.Parameter(torch.randn(len(matrix), RANK) / len(matrix) ** 0.5)
            self.adapters[f"{name}.up"] = nn.Parameter(torch.zeros(RANK, matrix.shape[1]))
        self.matrices = {name: matrix.bfloat16() for name, matrix in self.matrices.items()}
        self.echoes = nn.Parameter(self._embedding("token_type", torch.zeros(len(Echo), dtype=torch.long)))
        self.label, self.tag = nn.Linear(encoder.DIMENSIONS, len(LABELS)), nn.Linear(encoder.DIMENSIONS, len(Tag))

    def forward(self, tokens: Tensor, echoes: Tensor) -> tuple[Tensor, Tensor]:
        present = tokens > 0
        places = self._embedding("position", torch.arange(tokens.shape[1]))
        x = self._norm("embeddings", self._embedding("word", tokens) + places + self.echoes[echoes])
        for layer in (f"encoder.layer.{index}" for index in range(LAYERS)):
            query, key, value = (
                self._linear(f"{layer}.attention.self.{name}", x).unflatten(-1, (HEADS, -1)).transpose(1, 2)
                for name in ("query", "key", "value")
            )
            scores = (query @ key.mT).float() / query.shape[-1] ** 0.5
            mixed = scores.masked_fill(~present[:, None, None], -1e4).softmax(-1).bfloat16() @ value
            attended = self._linear(f"{layer}.attention.output.dense", mixed.transpose(1, 2).flatten(2))
            x = self._norm(f"{layer}.attention.output", x + attended)
            inner = functional.gelu(self._linear(f"{layer}.intermediate.dense", x))
            x = self._norm(f"{layer}.output", x + self._linear(f"{layer}.output.dense", inner))
        return self.label((x * present[..., None]).sum(1) / present.sum(1, keepdim=True)), self.tag(x)

    def _linear(self, name: str, x: Tensor) -> Tensor:
        rows = x.bfloat16().flatten(0, 1)
        down, up = (self.adapters[f"{name}.{side}"].bfloat16() for side in ("down", "up"))
        result = torch.addmm(
            torch.addmm(self.frozen[f"{name}.bias"].bfloat16(), rows @ down, up), rows, self.matrices[name]
        )
        return result.unflatten(0, x.shape[:2])

    def _norm(self, name: str, x: Tensor) -> Tensor:
        weight, bias = (self.frozen[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(x, weight.shape, weight, bias, 1e-12)

    def _embedding(self, kind: str, ids: Tensor) -> Tensor:
        values, zero, scale = (
            self.frozen[f"embeddings.{kind}_embeddings.weight_{part}"] for part in ("quantized", "zero_point", "scale")
        )
        return (values[ids] - zero) * scale


def train_tagger(examples: list[Example], seed: int) -> None:
    torch.manual_seed(seed)
    model = AdaptedModel()
    rows = sorted(map(_row, examples), key=lambda row: len(row[0]) + 6 * torch.rand(1).item())  # little padding
    batches = [rows[start : start + BATCH] for start in range(0, len(rows), BATCH)]
    random.Random(seed).shuffle(batches)
    trained = {**model.adapters, **dict(model.named_parameters())}
    optimizer = torch.optim.AdamW(trained.values(), LEARNING_RATE, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, LEARNING_RATE, len(batches), pct_start=0.08, anneal_strategy="linear", cycle_momentum=False
    )
    recent = 0.0
    for step, batch in enumerate(batches, 1):
        tokens, echoes, tags, labels = zip(*batch, strict=True)
        label_scores, tag_scores = model(*(pad_sequence(list(part), batch_first=True) for part in (tokens, echoes)))
        padded_tags = pad_sequence(list(tags), batch_first=True, padding_value=IGNORED)
        loss = functional.cross_entropy(label_scores, torch.tensor(labels), label_smoothing=0.03)
        loss += 2 * functional.cross_entropy(tag_scores.transpose(1, 2), padded_tags)
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(trained.values(), 1)
        optimizer.step()
        schedule.step()
        recent += loss.item() / 100
        if step % 100 == 0:
            print(f"tagger: batch {step} of {len(batches)}, loss {recent:.3f}", flush=True)
            recent = 0
    np.savez_compressed(TAGGER, **{name: values.detach().half().numpy() for name, values in trained.items()})


def _row(example: Example) -> tuple[Tensor, Tensor, Tensor, int]:
    goals = [(tuple(split(goal.sentence)), met) for goal, met in zip(example.goals, example.satisfied, strict=True)]
    unmet, satisfied = ([words for words, met in goals if met == wanted] for wanted in (False, True))
    ids, echoes, starts = network_input(example.words, Cues(example.solvable, example.last_type, unmet, satisfied))
    tokens, tags = torch.tensor(ids), torch.full((len(ids),), IGNORED)
    if example.tags:
        tags[starts] = torch.tensor(example.tags)
    if len(starts) > 4:  # so that no single word is leaned on
        tokens[starts] = tokens[starts].masked_fill(torch.rand(len(starts)) < MASKED_SHARE, MASK)
    return tokens, torch.tensor(echoes), tags, LABELS.index(example.label)
