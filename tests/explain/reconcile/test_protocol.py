import re
from copy import deepcopy

import pytest

from tests.explain.reconcile.paper import MOVES, bases, move
from whyplan.explain.reconcile.moves import Agent
from whyplan.explain.reconcile.person import Debate
from whyplan.explain.reconcile.protocol import Dialogue, IllegalMove
from whyplan.explain.reconcile.similarity import similarities
from whyplan.explain.reconcile.updates import after_dialogue, single_shot
from whyplan.planning.ltlf.parser import parse


def test_the_papers_moves_are_legal():
    dialogue, knowledge = Dialogue(), bases()
    for each in MOVES:
        dialogue.play(each, knowledge[each.agent])
    assert dialogue.ended
    assert dialogue.answers[:7] == [None, 0, 1, 2, 3, 4, 5]


def test_the_papers_updates_give_the_corrected_similarities():
    explainer, explainee = bases().values()
    learning = after_dialogue(Dialogue(MOVES), explainer, explainee)
    assert learning.success
    assert [list(map(str, update.retracted)) for update in learning.updates] == [["i -> !f"], ["e"], []]
    stages = [explainee]
    for update in learning.updates:
        stages.append(stages[-1].copy())
        for formula in update.retracted:
            stages[-1].discard(formula)
        assert stages[-1].add(*update.added)
    found = similarities(explainer, [*stages, single_shot(explainer, explainee, parse("c")).knowledge])
    assert found.values == pytest.approx((0, 0.3485, 0.6077, 0.8990, 0.5641), abs=5e-5)
    assert found.measure == "prime-implicates"


@pytest.mark.parametrize(
    ("after", "illegal", "rule"),
    [
        (0, move("explainee", "agree-to-disagree"), "Definition 3: a dialogue opens"),
        (0, move("explainee", "query", "e"), "query precondition (3)"),
        (1, move("explainee", "query", "a"), "Definition 3: it is the explainer's turn"),
        (1, move("explainer", "query", "a"), "only the explainee may query"),
        (1, move("explainer", "agree-to-disagree"), "agree-to-disagree precondition (1)"),
        (1, move("explainer", "support", "h", "h"), "support precondition (1)"),
        (1, move("explainer", "support", "c", "c"), "support precondition (2): the explainer neither knows c"),
        (1, move("explainer", "support", "c", "a;b"), "support precondition (2): the premises do not entail c"),
        (1, move("explainer", "support", "c", "a;b;h;a & b -> c"), "does not need h"),
        (2, move("explainee", "support", "e", "e"), "only the explainer may support"),
        (2, move("explainee", "query", "h"), "query precondition (1)"),
        (2, move("explainee", "refute", "!f", "i;i -> !f", "f"), "refute precondition (1)"),
        (2, move("explainee", "refute", "i", "i", "a"), "refute precondition (2): the premises do not contradict a"),
        (2, move("explainee", "refute", "!a", "e;e -> !c;c", "a"), "refute precondition (2): the premises contradict"),
        (4, MOVES[2], "refute precondition (2): this argument has been made"),
        (6, MOVES[4], "query precondition (2)"),
        (9, MOVES[7], "Definition 4"),
    ],
)
def test_an_illegal_move_names_its_rule_and_changes_nothing(after, illegal, rule):
    dialogue = Dialogue(MOVES[:after])
    before = deepcopy(vars(dialogue))
    with pytest.raises(IllegalMove, match=re.escape(rule)):
        dialogue.play(illegal, bases()[illegal.agent])
    assert vars(dialogue) == before


def test_a_person_needs_no_base_and_gets_the_papers_replies():
    debate = Debate(bases()[Agent.EXPLAINER])
    debate.query(parse("c"))
    debate.refute(parse("c"), [parse("e")])
    debate.query(parse("h"))
    assert debate.dialogue.moves == MOVES[:6]
    assert (debate.disputed(), debate.given_up()) == ([], [parse("e")])
    debate.refute(parse("f"))
    assert debate.disputed() == [parse("f")]
    debate.refute(parse("h -> !e"))
    assert parse("c") in debate.disputed()
    assert debate.given_up() == []


def test_a_reply_that_assumes_what_is_disputed_wins_no_acceptance():
    debate = Debate(bases()[Agent.EXPLAINER], MOVES[:2])
    debate.refute(parse("a"), [parse("i")])
    assert parse("a") in debate.dialogue.moves[-1].premises
    assert debate.disputed() == [parse("a"), parse("!(i -> !a)")]
    assert list(map(str, debate.accepted())) == ["b", "(a & b) -> c", "i"]


def test_a_persons_illegal_move_leaves_their_beliefs_alone():
    debate = Debate(bases()[Agent.EXPLAINER], MOVES[:2])
    for target, reasons in (("f", ["i"]), ("c", ["e", "!e"]), ("c", ["c & e"])):
        with pytest.raises(IllegalMove):
            debate.refute(parse(target), list(map(parse, reasons)))
    assert (len(debate.beliefs), debate.dialogue.moves) == (0, MOVES[:2])
