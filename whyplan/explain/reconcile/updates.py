"""How the explainee's knowledge changes: after a dialogue (Definitions 6 and 7), or after a single explanation."""

from collections.abc import Callable
from dataclasses import dataclass

from whyplan.explain.logic.knowledge import KnowledgeBase
from whyplan.explain.reconcile.moves import Agent
from whyplan.explain.reconcile.protocol import Dialogue
from whyplan.planning.ltlf.formula import Formula, propositions


@dataclass(frozen=True)
class Update:
    added: tuple[Formula, ...]
    retracted: tuple[Formula, ...]


@dataclass(frozen=True)
class Learning:
    knowledge: KnowledgeBase
    updates: tuple[Update, ...]
    success: bool
    """Whether the knowledge now entails every query."""


def after_dialogue(dialogue: Dialogue, explainer: KnowledgeBase, explainee: KnowledgeBase) -> Learning:
    """Takes in the explainer's arguments, the latest first, until every query is entailed.

    Borrowed premises are left out: the explainer's own are consistent, so none that was added is ever retracted.
    What is retracted is minimal for each update, and for all of them together.
    """
    refuted = dialogue.stores[Agent.EXPLAINER].targets

    def reluctance(formula: Formula) -> int:
        """What the explainer has refuted goes first, and then a rule before a fact."""
        return -_size(formula) - 10**9 * (formula in refuted)

    spared: set[int] = set()
    while True:
        learning = _taken_in(dialogue, explainer, explainee, reluctance, spared)
        retracted = [formula for update in learning.updates for formula in update.retracted]
        # A later update can make an earlier retraction needless. Then it starts again, and spares all that fits.
        if not [formula for formula in sorted(retracted, key=reluctance)[::-1] if learning.knowledge.add(formula)]:
            return learning
        spared = set(learning.knowledge.theory.members)


def _taken_in(
    dialogue: Dialogue,
    explainer: KnowledgeBase,
    explainee: KnowledgeBase,
    reluctance: Callable[[Formula], float],
    spared: set[int],
) -> Learning:
    knowledge, kept = explainee.copy(), spared.copy()
    queries = list(dialogue.stores[Agent.EXPLAINEE].queries)
    updates = []
    arguments = [move for move in dialogue.moves if move.agent == Agent.EXPLAINER and move.is_argument]
    while not (success := all(map(knowledge.entails, queries))) and arguments:
        premises = [premise for premise in arguments.pop().premises if premise in explainer]
        added = tuple(premise for premise in premises if premise not in knowledge)
        retracted = knowledge.revise(premises, reluctance, kept)
        kept.update(map(knowledge.catalogue.number, premises))
        if added:
            updates.append(Update(added, tuple(retracted)))
    return Learning(knowledge, tuple(updates), success)


def single_shot(explainer: KnowledgeBase, explainee: KnowledgeBase, query: Formula) -> Learning:
    """The baseline (Vasileiou, Previti and Yeoh, 2021), whose explainer knows the explainee's base.

    It sends the fewest new formulas that prove the query together with what both know. The bases share a catalogue.
    """
    knowledge = explainee.copy()
    shared = explainer.theory.members.keys() & explainee.theory.members.keys()
    explanation = explainer.support(query, free=shared)
    if explanation is None or not explanation.premises:
        return Learning(knowledge, (), explanation is not None)
    retracted = knowledge.revise(explanation.premises, explainer.allows, kept=shared)
    return Learning(knowledge, (Update(explanation.premises, tuple(retracted)),), True)


def _size(formula: Formula) -> int:
    return sum(1 for _ in propositions(formula))
