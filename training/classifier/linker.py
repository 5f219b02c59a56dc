"""Trains the linker's voters, side by side, on the mentions of composed messages."""

import random
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.classifier.compose import Example
from whyplan.agents.classifier.evidence import SHORTLIST, Evidence, gather
from whyplan.agents.classifier.linker import LINKER
from whyplan.agents.classifier.markings import Tag, mentions
from whyplan.agents.classifier.phrases import NEGATIONS, phrase
from whyplan.agents.classifier.words import split

VOTERS, WORD_UNITS, HIDDEN_UNITS, MAX_WORDS = 6, 24, 48, 7
BATCH, EPOCHS, LEARNING_RATE, WEIGHT_DECAY = 128, 6, 8e-3, 0.1
STRAY_WORD = 0.2
Case = tuple[list[Evidence], int]
"""The candidates, and the place of the right one; SHORTLIST stands for a new goal."""


class Layer(nn.Module):
    def __init__(self, inputs: int, outputs: int):
        super().__init__()
        self.weight = nn.Parameter(torch.randn(VOTERS, inputs, outputs) / inputs**0.5)
        self.bias = nn.Parameter(torch.zeros(VOTERS, 1, outputs))

    def forward(self, rows: Tensor) -> Tensor:
        return rows @ self.weight + self.bias


class Voters(nn.Module):
    def __init__(self, sample: Evidence):
        super().__init__()
        self.mention, self.goal = (Layer(sample.goal_words.shape[1], WORD_UNITS) for _ in range(2))
        self.hidden = Layer(len(sample.whole) + 4 * WORD_UNITS, HIDDEN_UNITS)
        self.score = Layer(HIDDEN_UNITS, 1)

    def forward(self, whole: Tensor, mention_words: Tensor, goal_words: Tensor) -> Tensor:
        """Scores by voter, case and candidate. Rows of zeros are padding."""
        pooled = [whole.flatten(0, 1).expand(VOTERS, -1, -1)]
        for layer, rows in ((self.mention, mention_words), (self.goal, goal_words)):
            present = rows.flatten(0, 1).any(-1, keepdim=True)
            hidden = layer(rows.flatten(0, 2)).relu().unflatten(1, (-1, MAX_WORDS)) * present
            pooled += [hidden.max(2).values, hidden.sum(2) / present.sum(1).clamp(min=1)]
        hidden = self.hidden(functional.dropout(torch.cat(pooled, -1), 0.05, self.training)).relu()
        scores = self.score(hidden).view(VOTERS, -1, SHORTLIST).masked_fill(~whole.any(-1), -30)
        return functional.pad(scores, (0, 1))


def cases(example: Example, rng: random.Random) -> Iterator[Case]:
    named = [mention for mention in mentions(example.tags) if mention.kind != Tag.REFERENCE]
    if len(named) != len(example.meant):
        return
    goals = [phrase(tuple(split(goal.sentence))) for goal in example.goals]
    unmarked = {at for at, word in enumerate(example.words) if example.tags[at] == Tag.OTHER and word not in NEGATIONS}
    for mention, meant in zip(named, example.meant, strict=True):
        places = set(mention.positions)
        if rng.random() < STRAY_WORD:  # as when the tagger marks a word too many
            places |= {rng.choice([min(places) - 1, max(places) + 1])} & unmarked
        said = phrase(tuple(example.words[at] for at in sorted(places)))
        rest = [word for at, word in enumerate(example.words) if at not in places]
        candidates = gather(said, mention.kind == Tag.UNWANTED, rest, goals, example.satisfied)
        yield from labelled(candidates, example.goals.index(meant) if meant else None)


def labelled(candidates: list[Evidence], goal: int | None) -> Iterator[Case]:
    """Nothing if the goal that is meant missed the shortlist."""
    listed = [evidence.goal for evidence in candidates]
    if goal is None or goal in listed:
        yield candidates, SHORTLIST if goal is None else listed.index(goal)


def fit(training: list[Case], seed: int) -> Voters:
    torch.manual_seed(seed)
    model = Voters(training[0][0][0])
    *inputs, answers = tensors(training)
    batches = [batch for _ in range(EPOCHS) for batch in torch.randperm(len(answers)).split(BATCH)]
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=WEIGHT_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, len(batches), pct_start=0.1)
    for batch in batches:
        scores = model(*(values[batch] for values in inputs))
        optimizer.zero_grad()
        functional.cross_entropy(scores.flatten(0, 1), answers[batch].repeat(VOTERS)).backward()
        optimizer.step()
        schedule.step()
    return model.eval()


def tensors(training: list[Case]) -> list[Tensor]:
    sample = training[0][0][0]
    whole = np.zeros((len(training), SHORTLIST, len(sample.whole)), np.float32)
    words = np.zeros((2, len(training), SHORTLIST, MAX_WORDS, sample.goal_words.shape[1]), np.float32)
    for case, (candidates, _) in enumerate(training):
        for place, evidence in enumerate(candidates):
            whole[case, place] = evidence.whole
            for side, rows in enumerate((evidence.mention_words, evidence.goal_words)):
                words[side, case, place, : len(rows)] = rows[:MAX_WORDS]
    return [*map(torch.from_numpy, (whole, *words)), torch.tensor([answer for _, answer in training])]


def train_linker(training: list[Case], seed: int) -> None:
    model = fit(training, seed)
    np.savez_compressed(LINKER, **{name: values.numpy() for name, values in model.state_dict().items()})
