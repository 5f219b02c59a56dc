import json

import pytest

from tests.agents.fake_server import scripted
from tests.agents.models import needs_models
from whyplan.errors import InputError
from whyplan.explain.reconcile.protocol import IllegalMove
from whyplan.service.assistant import Assistant
from whyplan.service.dialogues.ledger import MAX_KNOWLEDGE, Dialogues, example_setup
from whyplan.service.dialogues.records import DialogueSetup
from whyplan.service.errors import NotFound, TooLarge

GREENHOUSE = example_setup("greenhouse")


def formulas(statements):
    return [statement.formula for statement in statements]


def test_a_dialogue_is_stored_resumed_and_exported(stored):
    opened = Dialogues(stored).create(GREENHOUSE)
    objection = next(move for move in opened.legal if move.label.startswith("But: The soil looks dry"))
    after = Dialogues(stored).say(opened.id, objection.message)
    resumed = Dialogues(Assistant(stored.database))
    assert resumed.get(opened.id) == after
    assert formulas(after.given_up) == ["surface-dry -> thirsty"]
    assert "!waters" in formulas(after.accepted)
    ended = resumed.say(opened.id, "stop")
    assert (ended.ended, ended.legal) == (True, ())
    assert [(each.length, each.ended) for each in resumed.list().items] == [(5, True)]
    exported = json.loads(resumed.export(opened.id))
    assert (exported["version"], exported["transcript"]) == (1, [move.text for move in ended.moves])


def test_every_offered_move_is_legal_until_the_end(assistant):
    dialogues = Dialogues(assistant)
    view = dialogues.create(GREENHOUSE)
    while view.legal[0].has_reasons:
        view = dialogues.say(view.id, view.legal[0].message)
    assert {"lamp-blinks -> filter-clogged", "panel-covered", "probe-wet"} <= set(formulas(view.accepted))
    assert (len(view.given_up), view.disputed) == (4, ())
    while not view.ended:
        view = dialogues.say(view.id, view.legal[0].message)
    assert 10 < view.length < 200


def test_a_user_sees_only_their_own(assistant):
    ana, ben = (Dialogues(assistant.acting_as(name)) for name in ("ana", "ben"))
    view = ana.create(GREENHOUSE)
    assert ben.list().items == ()
    for attempt in (ben.get, ben.export, ben.delete, lambda name: ben.say(name, "stop")):
        with pytest.raises(NotFound):
            attempt(view.id)
    assert ana.get(view.id) == view
    ana.assistant.projects.delete_all()
    assert ana.list().items == ()


def test_a_retry_an_illegal_move_and_a_stale_move_add_nothing(stored):
    dialogues = Dialogues(stored)
    view = dialogues.create(GREENHOUSE, key="open")
    assert dialogues.create(GREENHOUSE, key="open").id == view.id
    stale = dialogues.play(dialogues.record(view.id), "query 3").record
    after = dialogues.say(view.id, "query 2", key="ask")
    assert dialogues.say(view.id, "query 2", key="ask") == after
    with pytest.raises(IllegalMove, match=r"query precondition \(2\): “The probe measures"):
        dialogues.say(view.id, "query 2")
    with pytest.raises(InputError, match="Another move"), stored.database.write() as connection:
        dialogues.store(connection, stale, view.length)
    assert dialogues.get(view.id) == after


@pytest.mark.parametrize(
    ("explainer", "error", "message"),
    [
        ("a\n!a", InputError, "clashing set"),
        ("b", InputError, "does not entail a"),
        ("a\n" * MAX_KNOWLEDGE, TooLarge, "limit"),
    ],
    ids=["inconsistent", "not entailed", "too large"],
)
def test_a_bad_setup_is_refused(assistant, explainer, error, message):
    with pytest.raises(error, match=message):
        Dialogues(assistant).create(DialogueSetup(explainer=explainer, query="a"))
    assert Dialogues(assistant).list().items == ()


def test_the_single_shot_explanation_sends_only_what_is_new(assistant):
    explanation = Dialogues(assistant).single_shot(GREENHOUSE)
    assert len(explanation.added) == 3
    assert explanation.retracted
    assert "lamp-blinks" not in formulas(explanation.added)


@needs_models
@pytest.mark.parametrize(
    ("words", "locution", "about"),
    [
        ("why 3?", "query", "probe-wet -> !thirsty"),
        ("How do you know there is moisture at the roots?", "query", "probe-wet"),
        ("number 2 is wrong", "refute", "!probe-wet"),
        ("the probe doesn't measure any moisture at the roots", "refute", "!probe-wet"),
        ("but the soil looks really dry", "refute", "surface-dry"),
        ("2 is wrong because I pulled it out", "refute", "said(3)"),
        ("ok, thanks", "agree-to-disagree", None),
    ],
)
def test_own_words_become_moves(assistant, words, locution, about):
    dialogues = Dialogues(assistant)
    move = dialogues.say(dialogues.create(GREENHOUSE).id, words).moves[2]
    assert (move.locution, move.said) == (locution, words)
    assert about is None or about in formulas((*move.premises, move.claim))


def draft(opening):
    return {"verdict": "proven", "wording": "plain", "sets": [], "opening": opening, "closing": ""}


def test_a_model_reads_the_move_but_cannot_misstate_the_reply(assistant):
    choice = {"move": "query", "statement": 2, "belief": 0, "own_reason": False}
    with scripted(choice, draft("You are right, Fern waters the tomatoes.")) as (llm, requests):
        dialogues = Dialogues(assistant.with_llm(llm))
        view = dialogues.say(dialogues.create(GREENHOUSE).id, "hm, that sensor thing")
    assert len(requests) == 2
    assert view.moves[2].claim.formula == "probe-wet"
    assert "You are right" not in view.moves[3].text
    assert [call.fault for call in dialogues.record(view.id).moves[3].calls] == ["unfaithful"]
    assert view.notices


def test_a_models_impossible_choice_falls_back_on_the_embedded_reader(assistant):
    with scripted({"move": "refute", "statement": 99, "belief": 0, "own_reason": False}) as (llm, _):
        dialogues = Dialogues(assistant.with_llm(llm))
        view = dialogues.say(dialogues.create(GREENHOUSE).id, "Why does the probe measure moisture at the roots?")
    assert (view.moves[2].locution, view.moves[2].claim.formula) == ("query", "probe-wet")
    assert view.notices
