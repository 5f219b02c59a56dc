from random import Random

import pytest

from tests.explain.logic import truth_tables as tables
from whyplan.errors import InputError
from whyplan.explain.logic import repair, smallest
from whyplan.explain.logic.knowledge import Inconsistent, KnowledgeBase
from whyplan.planning.ltlf.formula import FALSE, Atom
from whyplan.planning.ltlf.parser import parse


def base(*texts):
    return KnowledgeBase(map(parse, texts))


@pytest.fixture(params=["local", "whole"], autouse=True)
def method(request, monkeypatch):
    """Small bases never reach the whole-base solver by themselves."""
    if request.param == "whole":
        monkeypatch.setattr(repair, "_LOCAL_WORK", -(10**9))


def test_supports_are_valid_minimal_and_shortest():
    proofs = 0
    for seed in range(250):
        rng = Random(seed)
        formulas = tables.random_base(rng, 12)
        knowledge = KnowledgeBase(formulas)
        for _ in range(4):
            claim = tables.random_formula(rng, rng.choice([0, 0, 1, 4]))
            given = [tables.random_literal(rng)][: rng.randrange(2)]
            without = formulas[: rng.randrange(2)]
            usable = formulas[len(without) :]
            assert knowledge.entails(claim, given) == tables.entails([*formulas, *given], claim)
            support = knowledge.support(claim, given, without)
            assert (support is not None) == tables.entails([*usable, *given], claim)
            if support:
                proofs += len(support.premises) > 2
                assert set(support.premises) <= set(usable)
                assert tables.entails([*support.premises, *given], claim)
                assert support.shortest
                assert len(support.premises) == tables.fewest(usable, claim, given)
    assert proofs > 20


def test_free_formulas_do_not_count():
    for seed in range(200):
        rng = Random(seed)
        formulas = tables.random_base(rng, 12)
        knowledge, claim = KnowledgeBase(formulas), tables.random_literal(rng)
        free, paid = formulas[::2], formulas[1::2]
        support = knowledge.support(claim, free={knowledge.catalogue.number(formula) for formula in free})
        assert (support and len(support.premises)) == tables.fewest(paid, claim, free)
        assert not support or tables.entails([*free, *support.premises], claim)


def test_with_no_effort_left_a_support_is_minimal_and_marked(monkeypatch):
    monkeypatch.setattr(smallest, "_EFFORT", 0)
    unproven = 0
    for seed in range(300):
        rng = Random(seed)
        formulas, claim = tables.random_base(rng, 14), tables.random_literal(rng)
        if support := KnowledgeBase(formulas).support(claim):
            assert tables.entails(support.premises, claim)
            assert tables.is_minimal(support.premises, claim)
            assert not support.shortest or len(support.premises) == tables.fewest(formulas, claim)
            unproven += not support.shortest
    assert unproven


def test_an_inconsistent_base_is_refused_with_a_smallest_clash():
    for seed in range(200):
        formulas = tables.random_formulas(Random(seed), 14)
        if not tables.models(formulas):
            with pytest.raises(Inconsistent, match="smallest clashing set") as refusal:
                KnowledgeBase(formulas)
            clash = refusal.value.clash.premises
            assert not tables.models(clash)
            assert len(clash) == tables.fewest(formulas, FALSE)


def test_a_changing_base_agrees_with_truth_tables():
    for seed in range(60):
        rng = Random(seed)
        knowledge, held = KnowledgeBase(), []
        for formula in tables.random_formulas(rng, 25):
            fits = bool(tables.models([*held, formula]))
            assert knowledge.allows(formula) == fits == (knowledge.clash(formula) is None)
            assert knowledge.add(formula) == fits
            held += [formula] * fits
            if held and rng.random() < 0.3:
                knowledge.discard(held.pop(rng.randrange(len(held))))
            claims, given = tables.random_formulas(rng, 3), [tables.random_literal(rng)]
            assert knowledge.entailed(claims, given) == [c for c in claims if tables.entails(held + given, c)]
        assert list(knowledge) == held


def test_revision_retracts_a_minimal_set_and_leaves_the_original_alone():
    for seed in range(200):
        rng = Random(seed)
        old, new = tables.random_base(rng, 12), tables.random_base(rng, 3)
        original = KnowledgeBase(old)
        revised = original.copy()
        retracted = revised.revise(new)
        assert set(revised) == (set(old) - set(retracted)) | set(new)
        assert tables.models(revised)
        assert not any(tables.models([*revised, formula]) for formula in retracted)
        assert list(original) == old
        assert original.allows(*new) == (not retracted)


def test_a_long_chain_is_proven_shortest():
    knowledge = base("p0", *(f"p{n} -> p{n + 1}" for n in range(3000)))
    support = knowledge.support(Atom("p3000"))
    assert (len(support.premises), support.shortest) == (3001, True)


def test_nested_equivalences_stay_small():
    knowledge = base(" <-> ".join(f"p{n}" for n in range(80)), *(f"p{n}" for n in range(1, 80)))
    assert sum(map(len, knowledge.catalogue.clauses)) < 3000
    assert knowledge.entails(Atom("p0"))


def test_temporal_operators_are_refused():
    with pytest.raises(InputError, match="'F' is a temporal operator"):
        base("a -> F b")
