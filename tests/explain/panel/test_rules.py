import random
from copy import deepcopy

import pytest

from tests.explain.panel.games import move_of, naive_disputed, opened, panel_of, played, random_move, random_panel
from whyplan.explain.panel import moderator
from whyplan.explain.panel.files import PanelFile
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.menu import Menu
from whyplan.explain.panel.moves import REPLIES, RULINGS, Move, Say
from whyplan.explain.panel.rules import IllegalMove, is_legal, play, replay
from whyplan.text_files import read_text

ALL_END = "; cy end; cy pass; bob end; bob pass; ann end; ann pass"
ASKED = "bob wh-justify d1 >2; bob pass;"
ANSWERED = ASKED + "ann justify h1 r1 >6; ann pass;"


@pytest.fixture
def thyroid(cases):
    return PanelFile.read(read_text(cases / "panel" / "thyroid.json"), "thyroid.json")


def test_the_stores_follow_table_5_turn_by_turn(thyroid):
    # For each turn: what the speaker's store gains, and what the agreement gains and loses.
    table = [
        ("h1 h2 h3 h4 h5 h6 h7 d1 r1 r2 c1", "", ""), ("", "", ""), ("d3", "", ""), ("f1", "", ""), ("not-f2", "", ""),
        ("", "", ""), ("h7 c1 f10", "", ""), ("f10 e1 e2 e3", "h7 c1 f10", ""), ("e1 e2 e3 e4 f3", "e1 e2 e3", ""),
        ("e1 e2 e4", "e4", ""), ("", "", ""), ("", "", ""), ("", "", "e3"), ("f12", "", ""), ("f12", "f12", ""),
        ("f4 f7 f11", "", ""), ("f4 f7 f11", "f4 f7 f11", ""), ("", "", ""), ("", "h1 h2 h3 h4 h5 h6 r1 r2 d3", ""),
    ]  # fmt: skip
    game, stages = Game(thyroid.panel()), []
    stores, agreed = {name: set() for name in game.commitments}, set()
    for move in thyroid.moves:
        play(game, move.parsed(0))
        if move.say == Say.PASS:
            committed, gained, lost = (set(each.split()) for each in table[len(stages)])
            stores[move.by] |= committed
            agreed = (agreed | gained) - lost
            assert {name: set(store) for name, store in game.commitments.items()} == stores
            assert set(game.agreed) == agreed
            stages.append(game.stage.value)
    assert stages == ["progress"] * 9 + ["termination"] * 2 + ["progress"] * 5 + ["termination"] * 2 + ["ended"]


def test_table_7_is_illegal(thyroid):
    game = replay(thyroid.panel(), [move.parsed(0) for move in thyroid.moves[:32]])
    with pytest.raises(IllegalMove, match="Table 4 does not allow 'assert' in reply to 'advise'"):
        played(game, "gamma assert f7 f11 >19")


def test_there_are_16_locutions_and_table_4_is_data():
    assert len(set(Say) - set(RULINGS)) == 16
    assert {say: " ".join(sorted(replies)) for say, replies in REPLIES.items()} == {
        "observation": "agree assert observation wh-clarify",
        "verdict": "agree verdict wh-explain wh-justify",
        "advise": "advise agree wh-clarify wh-explain wh-justify",
        "concern": "agree wh-clarify wh-explain wh-justify",
        "assert": "agree assert",
        "wh-explain": "explain",
        "wh-justify": "justify retract",
        "wh-clarify": "clarify",
        "explain": "agree assert explain wh-clarify",
        "justify": "agree assert justify wh-clarify wh-explain",
        "clarify": "agree assert clarify wh-explain wh-justify",
    }


@pytest.mark.parametrize(
    ("script", "move", "rule"),
    [
        ("", "bob verdict nothing", "P1"),
        ("", "bob agree d2 >2", "P2"),
        (ASKED + "ann retract d1 >6; ann pass", "cy wh-explain d1 >2", "P2"),
        (ASKED + "ann retract d1 >6; ann pass", "cy prompt >2", "P2"),
        (ASKED, "cy retract d1 >6", "P3"),
        ("", "bob end d1", "P4"),
        ("", "bob assert r1 >2", "P5"),
        ("", "bob verdict a1", "P5"),
        ("", "bob agree a1 >2", "P5"),
        ("", "bob agree d1", "P5"),
        ("", "bob agree >2", "P5"),
        ("", "bob agree d1 >99", "P5"),
        ("", "ann agree d1 >2", "P5"),
        ("", "bob prompt >5", "P5"),
        ("", "bob wh-justify h1 >1", "P5"),
        ("bob agree d1 >2; bob pass", "cy agree d1 >6", "P5"),
        (ASKED, "ann justify h1 >6", "P5"),
        (ANSWERED, "bob assert r1 >8", "P5"),
        (ANSWERED, "bob wh-explain a1 >8", "P5"),
        ("cy agree h1 >1; cy observation hn", "cy end", "P6"),
        ("", "bob pass", "P7"),
        ("bob agree d1 >2", "cy agree d1 >2", "turn-taking"),
        ("", "dee end", "turn-taking"),
        ("", "bob close", "turn-taking"),
        (ASKED, "ann verdict d2", "politeness"),
        (ASKED, "ann end", "politeness"),
        (ASKED + "cy justify r1 >6; cy pass", "ann end", "politeness"),
        ("bob wh-justify a1 a2 >3; bob pass; ann retract a1 >6", "ann pass", "politeness"),
        ("bob agree a1 a2 >3", "bob agree a1 >3", "repetition"),
        ("", "ann verdict d1 >2", "repetition"),
        ("bob prompt >2", "bob prompt >2", "repetition"),
        (ALL_END, "bob verdict d2", "termination"),
    ],
)
def test_an_illegal_move_names_its_rule_and_changes_nothing(script, move, rule):
    game = opened(script)

    def state():
        return deepcopy((game.log, game.commitments, game.agreed, game.consents, game.speaker, game.public))

    before = state()
    with pytest.raises(IllegalMove, match=rule) as refusal:
        played(game, move)
    assert (refusal.value.rule, state()) == (rule, before)


@pytest.mark.parametrize(
    ("script", "move"),
    [
        ("", "ann verdict d1"),
        ("ann observation h1", "ann advise a1"),
        ("ann observation h1", "ann observation h2"),
        ("ann observation h1", "ann verdict d1 >1"),
        ("ann observation h1; ann verdict d1; ann advise a1", "ann pass"),
        ("ann observation h1; ann verdict d1; ann advise a1; ann concern c1", "ann end"),
    ],
)
def test_the_opening_turn_is_in_strict_order(script, move):
    with pytest.raises(IllegalMove, match="commencement"):
        played(played(Game(opened().panel), script), move)


def test_the_initiator_may_have_nothing_of_a_kind():
    game = Game(panel_of({"ann": "h1 d1", "bob": "c1"}))
    assert played(game, "ann observation h1; ann verdict; ann pass").stage == "progress"


@pytest.mark.parametrize(
    ("script", "is_agreed"),
    [
        ("", True),
        (ANSWERED, False),
        (ANSWERED + "bob agree h1 r1 >8; bob pass", True),
        (ANSWERED + "cy agree r1 >8; cy assert r2 >8; cy pass", True),
        (ANSWERED + "bob agree h1 >8; bob pass", False),
        (ANSWERED + "cy agree d1 >2; cy pass", False),
        (ANSWERED + "cy agree r1 >8; cy assert r2 >8; cy pass; bob agree r2 >11; bob pass", False),
        (ANSWERED + "cy justify r2 >8; cy pass; bob agree r2 >10; bob pass", True),
        (ANSWERED + "bob agree r1 >8; bob pass; cy wh-explain d1 >2; cy pass; ann explain r1 >12; ann pass", False),
        ("cy agree d1 >2; cy pass; bob wh-justify d1 >2; bob pass; ann retract d1 >8; ann pass", False),
    ],
)
def test_what_was_questioned_needs_an_accepted_answer(script, is_agreed):
    game = opened(script + ALL_END)
    assert game.ended
    assert ("d1" in game.agreed) == is_agreed


def test_rules_need_an_explicit_agree_and_opposites_cancel():
    game = opened("bob assert r2; bob pass; cy observation hn >1; cy pass" + ALL_END)
    assert list(game.agreed) == ["h2", "d1", "a1", "a2", "c1"]


@pytest.mark.parametrize(
    ("then", "consents"),
    [("cy prompt >2", []), ("cy verdict d2", []), ("cy wh-explain d1 >2", ["bob"]), ("cy agree d1 >2", ["bob", "ann"])],
)
def test_a_consent_lapses_when_there_is_something_new_to_answer(then, consents):
    assert list(opened(f"bob end; bob pass; ann end >6; ann pass; {then}").consents) == consents


def test_a_reply_to_a_prompt_replies_to_the_prompted_move():
    assert "a2" in opened("ann prompt >3; ann pass; bob agree a2 >6").agreed


def test_a_closure_adds_no_implicit_agreement():
    game = opened("bob agree a1 >3")
    play(game, moderator.closure(game, ""))
    assert (game.ended, game.closed, list(game.agreed)) == (True, True, ["a1"])


def test_a_retraction_answers_every_request_for_that_statement():
    game = opened(ASKED + "cy wh-justify d1 >2; cy pass; ann retract d1 >6")
    assert is_legal(game, move_of(game, "ann pass"))


def naive_options(game, name):
    targets = [None, *(entry.move.id for entry in game.log if entry.move.say not in (Say.PROMPT, Say.END))]
    contents = [(), *((statement,) for statement in game.statements)]
    moves = (Move(game.next_id, name, say, about, to) for say in Say for to in targets for about in contents)
    return {(move.say, move.to, move.about) for move in moves if is_legal(game, move)}


@pytest.mark.parametrize("seed", range(25))
def test_the_menu_lists_the_legal_moves_and_random_play_never_sticks(seed):
    rng = random.Random(seed)
    game = Game(random_panel(rng))
    menus = {name: Menu(game, name) for name in game.commitments}
    for attempt in range(160):
        name = game.speaker or rng.choice(game.waiting)
        options = menus[name].options()
        if game.ended:
            break
        assert options
        if attempt % 80 == 60:
            legal = naive_options(game, name)
            fixed = {(option.say, option.to, (each,)) for option in options for each in option.among}
            bare = {(option.say, option.to, ()) for option in options if not option.among and not option.kinds}
            free = {(option.say, option.to) for option in options if option.kinds}
            assert fixed | bare == {move for move in legal if move[:2] not in free}
        if is_legal(game, move := random_move(rng, game, name, options)):
            play(game, move)
    if not game.ended:
        play(game, moderator.closure(game, ""))
    assert not naive_disputed(game) & set(game.agreed)
    again = replay(game.panel, [entry.move for entry in game.log])
    assert (again.agreed, again.commitments) == (game.agreed, game.commitments)
