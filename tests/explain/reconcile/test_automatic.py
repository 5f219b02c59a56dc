from random import Random

import pytest

from benchmarks.knowledge_pairs import generate
from tests.explain.logic import truth_tables as tables
from whyplan.explain.logic import consequences
from whyplan.explain.logic.files import read_knowledge
from whyplan.explain.logic.knowledge import KnowledgeBase
from whyplan.explain.reconcile.automatic import reconcile
from whyplan.explain.reconcile.moves import Agent, Locution
from whyplan.explain.reconcile.players import Player
from whyplan.explain.reconcile.protocol import Dialogue
from whyplan.planning.ltlf.formula import negation


def disagreements(count):
    for seed in range(count):
        rng = Random(seed)
        explainer = tables.random_base(rng, 10)
        explainee = tables.random_base(rng, rng.choice([0, 4, 9]))
        explainee += [f for f in explainer[:2] if f not in explainee and tables.models([*explainee, *explainer[:2]])]
        queries = (tables.random_formula(rng, rng.choice([0, 0, 2])) for _ in range(30))
        query = next((q for q in queries if tables.entails(explainer, q) and not tables.entails(explainee, q)), None)
        if query:
            yield explainer, explainee, query, reconcile(KnowledgeBase(explainer), KnowledgeBase(explainee), query)


def dice(left, right):
    return 2 * len(left & right) / (len(left) + len(right))


def test_every_argument_is_sound_and_every_dialogue_ends_and_succeeds():
    refutations = borrowed = 0
    for explainer, explainee, query, result in disagreements(250):
        own = {Agent.EXPLAINER: explainer, Agent.EXPLAINEE: explainee}
        referee = Dialogue()
        for move in result.dialogue.moves:
            heard = referee.stores[move.agent.other].statements
            if move.is_argument:
                assert tables.models(move.premises)
                assert tables.entails(move.premises, move.claim)
                assert tables.is_minimal(move.premises, move.claim)
                assert set(move.premises) <= {*own[move.agent], *heard}
            if move.locution == Locution.REFUTE:
                assert move.target in heard
                assert not tables.models([*move.premises, move.target])
                refutations += 1
                borrowed += not set(move.premises) <= set(own[move.agent])
            referee.play(move, KnowledgeBase(own[move.agent]))
        assert referee.ended
        first = referee.moves[1]
        assert len(first.premises) == (tables.fewest([f for f in explainer if f != query], query) or 1)

        asked, said = referee.stores[Agent.EXPLAINEE], referee.stores[Agent.EXPLAINER]
        assert all(premise in asked.queries or tables.entails(explainee, premise) for premise in said.premises)
        unrefuted = [formula for formula in said.statements if formula not in asked.targets]
        argued = {claim for _, claim in asked.arguments}
        assert all(tables.models([*explainee, formula]) or negation(formula) in argued for formula in unrefuted)

        updated = list(result.learning.knowledge)
        assert result.learning.success
        assert tables.models(updated)
        assert all(tables.entails(updated, each) for each in asked.queries)
        assert set(updated) <= {*explainer, *explainee}
        assert not any(tables.models([*updated, lost]) for lost in explainee if lost not in updated)
        assert tables.entails(list(result.single_shot.knowledge), query)
    assert refutations > 300
    assert borrowed > 30


@pytest.mark.parametrize(
    ("explainer", "explainee", "query", "lost"),
    [
        ("!e | d; !d", "!d; c | d; e; b & !d", "!e", ["e"]),
        ("!b <-> d; b -> e; !d", "!c & d; b; d", "e", ["!c & d", "d"]),
    ],
)
def test_nothing_is_given_up_that_a_later_update_would_have_spared(explainer, explainee, query, lost):
    teacher, learner = (read_knowledge(text.replace("; ", "\n"), "base") for text in (explainer, explainee))
    learning = reconcile(teacher.base, learner.base, teacher.formula(query)).learning
    assert sorted(str(formula) for update in learning.updates for formula in update.retracted) == lost
    assert sorted(str(formula) for formula in learner.base if formula not in learning.knowledge) == lost


@pytest.mark.parametrize("exact", [True, False])
def test_similarity_matches_truth_tables(exact, monkeypatch):
    if not exact:
        monkeypatch.setattr(consequences, "_MOST_OPEN_CLAUSES", -1)
    for explainer, explainee, _, result in disagreements(50):
        assert result.similarity.measure == ("prime-implicates" if exact else "entailed-literals")
        versions = (explainee, list(result.learning.knowledge), list(result.single_shot.knowledge))
        for version, value in zip(versions, result.similarity.values, strict=True):
            meant = [
                {c for c in tables.prime_implicates(base) if exact or len(c) == 1} for base in (explainer, version)
            ]
            semantic = dice(*meant) if any(meant) else 1
            assert value == pytest.approx((dice(set(explainer), set(version)) + semantic) / 2)


def test_the_explainer_needs_only_the_moves():
    for explainer, _, _, result in disagreements(60):
        dialogue = Dialogue()
        alone = Player(Agent.EXPLAINER, KnowledgeBase(explainer), dialogue)
        for move in result.dialogue.moves:
            assert move.agent == Agent.EXPLAINEE or alone.move() == move
            dialogue.record(move)


@pytest.mark.parametrize("dimacs", [False, True])
def test_generated_pairs_give_deep_legal_dialogues_that_stop_in_time(dimacs):
    pair = generate(2000, 0.6, dimacs=dimacs)
    explainer = read_knowledge(pair.explainer, "explainer")
    bases = {Agent.EXPLAINER: explainer.base, Agent.EXPLAINEE: read_knowledge(pair.explainee, "explainee").base}
    result = reconcile(*bases.values(), explainer.formula(pair.query), max_moves=20)
    referee = Dialogue()
    for move in result.dialogue.moves:
        referee.play(move, bases[move.agent])
    assert (referee.ended, len(referee.moves), result.learning.success) == (True, 21, True)
    assert len(referee.moves[1].premises) >= 5
