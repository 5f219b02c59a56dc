"""A whole reconciliation between two knowledge bases: the dialogue, the update, and what was gained."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from whyplan.explain.logic.knowledge import KnowledgeBase
from whyplan.explain.logic.solvers import Undecided
from whyplan.explain.reconcile.moves import Agent, Locution, Move
from whyplan.explain.reconcile.players import Player
from whyplan.explain.reconcile.protocol import Dialogue
from whyplan.explain.reconcile.similarity import Similarities, similarities
from whyplan.explain.reconcile.updates import Learning, after_dialogue, single_shot
from whyplan.planning.ltlf.formula import Formula, negation

MAX_MOVES = 300
"""Between large bases that disagree widely, each argument can raise several more. The paper's longest has 155 moves."""

Status = Literal["reconciled", "already-entailed", "not-entailed", "contradicted"]


@dataclass(frozen=True)
class Reconciliation:
    status: Status
    """With any but `reconciled` there is nothing to argue. `contradicted`: the explainer entails the negation."""
    dialogue: Dialogue
    learning: Learning
    single_shot: Learning
    similarity: Similarities | None
    """Before, after the dialogue, and after the single explanation. None if a SAT call hit its limit."""


def reconcile(
    explainer: KnowledgeBase, explainee: KnowledgeBase, query: Formula, max_moves: int = MAX_MOVES
) -> Reconciliation:
    status = unexplainable(explainer, query) or ("already-entailed" if explainee.entails(query) else "reconciled")
    dialogue = Dialogue(played(explainer, explainee, query, max_moves) if status == "reconciled" else ())
    return concluded(status, dialogue, explainer, explainee, query)


def unexplainable(explainer: KnowledgeBase, query: Formula) -> Status | None:
    if explainer.entails(query):
        return None
    return "contradicted" if explainer.entails(negation(query)) else "not-entailed"


def played(
    explainer: KnowledgeBase, explainee: KnowledgeBase, query: Formula, max_moves: int = MAX_MOVES
) -> Iterator[Move]:
    """The moves of two automatic players, as they are made. After `max_moves`, the explainee stops."""
    dialogue = Dialogue([Move(Agent.EXPLAINEE, Locution.QUERY, claim=query)])
    yield dialogue.moves[0]
    players = {agent: Player(agent, base, dialogue) for agent, base in zip(Agent, (explainer, explainee), strict=True)}
    while not dialogue.ended:
        tired = dialogue.turn == Agent.EXPLAINEE and len(dialogue.moves) >= max_moves
        dialogue.record(Move(Agent.EXPLAINEE, Locution.AGREE_TO_DISAGREE) if tired else players[dialogue.turn].move())
        yield dialogue.moves[-1]


def concluded(
    status: Status, dialogue: Dialogue, explainer: KnowledgeBase, explainee: KnowledgeBase, query: Formula
) -> Reconciliation:
    """Only here, for the baseline and the measure, are the two bases seen together."""
    if explainee.catalogue is not explainer.catalogue:
        explainee = KnowledgeBase(explainee, explainer.catalogue)
    learning = baseline = Learning(explainee, (), status == "already-entailed")
    if status == "reconciled":
        learning, baseline = after_dialogue(dialogue, explainer, explainee), single_shot(explainer, explainee, query)
    similarity = None
    with suppress(Undecided):
        similarity = similarities(explainer, (explainee, learning.knowledge, baseline.knowledge))
    return Reconciliation(status, dialogue, learning, baseline, similarity)
