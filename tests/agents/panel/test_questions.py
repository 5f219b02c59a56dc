import pytest

from tests.agents.fake_server import error, scripted
from whyplan.agents.panel.questions import Minutes, ask
from whyplan.agents.panel.wording import report, statement_text
from whyplan.errors import InputError
from whyplan.explain.panel.files import PanelFile, StatementData
from whyplan.explain.panel.seating import run

GAME = run(PanelFile.example("bakery").panel())
MINUTES = Minutes(GAME, GAME.statements.values())
FAITHFUL = {"verdict": "proven", "wording": "plain", "sets": [], "opening": "Good question.", "closing": ""}


@pytest.mark.parametrize(
    ("message", "topic", "verdict"),
    [
        ("Why was replacing the thermostat recommended?", "fix-thermostat", "agreed"),
        ("why not weak flour", "weak-flour", "overturned"),
        ("why aren't we sending the flour back?", "change-flour", "disputed"),
        ("Why not proof it for longer?", "proof-longer", "agreed"),
        ("could the starter have died?", "dead-starter", "unproposed"),
        ("/why cold-dough", "cold-dough", "agreed"),
    ],
)
def test_a_question_finds_its_topic_and_its_true_status(message, topic, verdict):
    turn = ask(MINUTES, message, None)
    assert (turn.args, turn.verdict) == ((topic,), verdict)


def test_the_answer_is_the_trace():
    assert ask(MINUTES, "/why weak-flour", None).text.splitlines() == [
        "“The flour is too weak” is not agreed, because an objection to its reasons was accepted.",
        "- Proposed by Baker.",
        "- Questioned by Miller.",
        "- Reason from Baker, move 19: The loaves have been dense since Monday. A new batch of flour arrived on Monday."
        " Dense loaves right after a new delivery point to weak flour.",
        "- Objection from Miller, move 27: Flour with the usual protein level is not weak.",
    ]


def test_a_vague_question_offers_the_topics_that_fit():
    assert [each.message for each in ask(MINUTES, "why not that?", None).readings] == [
        "/why weak-flour",
        "/why change-flour",
    ]
    assert "/why fix-thermostat" in [each.message for each in ask(MINUTES, "Why was this recommended?", None).readings]
    with pytest.raises(InputError, match="Did you mean 'wedding'"):
        ask(MINUTES, "/why weding", None)


def test_the_report_holds_nothing_that_was_not_uttered():
    text = report(GAME)
    assert "Agreed to by Baker and Miller." in text
    assert not [name for name, each in GAME.statements.items() if name not in GAME.public and each.text[:-1] in text]


def test_a_formula_with_no_sentence_is_read_out():
    rule = StatementData(kind="rule", formula="skin(dry) & !(cold_hands | age(48)) -> confirm(cause(flu))").parsed("r")
    assert statement_text(rule) == "If skin dry and not (cold hands or age 48), then confirm cause flu."


@pytest.mark.parametrize(
    ("reply", "opening"),
    [(FAITHFUL, "Good question.\n"), (FAITHFUL | {"closing": "So send the flour back."}, ""), (error(401, "no"), "")],
)
def test_a_model_can_only_add_words_that_state_nothing(reply, opening):
    with scripted(reply) as (llm, _):
        turn = ask(MINUTES, "why not weak flour?", llm)
    assert turn.text == opening + MINUTES.texts["weak-flour"]
    assert bool(turn.notices) == (not opening)
