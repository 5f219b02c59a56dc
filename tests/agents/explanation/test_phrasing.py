import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.agents.fake_server import scripted
from tests.agents.talking import context_of, everything, last, talk
from whyplan.agents.conversation import Style, Switches
from whyplan.agents.explanation.faithfulness import is_harmless, phrases
from whyplan.agents.explanation.phrasing import reword
from whyplan.agents.graph import stream
from whyplan.evals.faithfulness.reading_back import could_claim, sets_in

DRAFT = {"verdict": "unsolvable", "wording": "brief", "sets": [], "opening": "I’m afraid:", "closing": "Just ask!"}


def test_the_proven_answer_comes_before_the_model_is_asked():
    with scripted(DRAFT) as (llm, requests):
        turns = stream("/US-why", context_of("meeting", "haircut", llm=llm))
        proven = next(turns)
        assert proven.prose_pending and proven.verdict == "unsolvable" and not requests
        (phrased,) = turns
    clash = " and ".join(f"“{context_of().sentences[goal][:-1]}”" for goal in ("meeting", "haircut"))
    assert phrased.text == f"I’m afraid:\nYou cannot have {clash} together.\nJust ask!"
    assert (phrased.template, phrased.explanation, phrased.prose_pending) == (proven.text, proven.explanation, False)


def test_the_model_selects_sets_and_code_says_how_many_are_left_out():
    with scripted(DRAFT | {"sets": [5, 2]}) as (llm, _):
        turn = last(context := everything(llm=llm), "/US-why")
    assert turn.shown == (turn.explanation[1], turn.explanation[4])
    assert sets_in(turn.text, context.sentences, ()) == (list(map(sorted, turn.shown)), len(turn.explanation) - 2)


@pytest.mark.parametrize(
    "wrong",
    [{"verdict": "solvable"}, {"sets": [2]}, {"sets": [1, 1]}, {"opening": "Good news!"}, {"closing": "Or not."}],
)
def test_a_reply_that_fails_the_check_leaves_the_template(wrong):
    context = context_of("meeting", "haircut")
    with scripted(DRAFT | wrong) as (llm, _):
        turn = last(replace(context, llm=llm), "/US-why")
    assert turn.text == last(context, "/US-why").text
    assert [call.fault for call in turn.calls] == ["unfaithful"] and "did not pass the check" in turn.notices[0]


def test_the_model_gets_both_kinds_of_set_the_style_and_its_own_history():
    style = Style(audience="Tired parents", examples=("Swap the meeting.",))
    with scripted(DRAFT) as (llm, requests):
        talk(context_of("meeting", "haircut", llm=llm, style=style), "/help", "/US-how", "/US-why")
    system, user = (message["content"] for message in requests[-1]["messages"])
    assert "Tired parents" in system and "Swap the meeting." in system
    assert "Set 1:" in user and "correction:" in user and "/US-how" in user and "/help" not in user


def test_no_prompt_holds_a_utility():
    context = context_of("meeting", "haircut")
    step = replace(context.step, goals=tuple(replace(goal, utility=77_001) for goal in context.step.goals))
    with scripted(DRAFT) as (llm, requests):
        best, *_ = talk(replace(context, step=step, llm=llm), "/BEST", "/shorter", "/US-how", "/cheapest", "why?")
    assert str(int(best.utility)) in best.text and requests
    assert str(int(best.utility)) not in json.dumps(requests) and "77001" not in json.dumps(requests)


def test_template_only_answers_ask_no_model():
    with scripted(DRAFT) as (llm, requests):
        turn = last(context_of("meeting", "haircut", llm=llm, switches=Switches(prose=False)), "/US-why")
    assert not requests and turn.template is None


def test_another_back_ends_text_stays_as_it_is():
    draft = DRAFT | {"verdict": "proven", "opening": "In short:"}
    with scripted(draft, draft | {"closing": "I disagree."}) as (llm, _):
        assert reword(llm, "The tap is dry.", "why?").text == "In short:\nThe tap is dry.\nJust ask!"
        text, call = reword(llm, "The tap is dry.", "why?")
    assert (text, call.fault) == ("The tap is dry.", "unfaithful")


@pytest.mark.parametrize("stance", ["yes", "no", "neutral"])
def test_no_allowed_phrase_has_a_word_that_could_make_a_claim(stance):
    assert all(is_harmless(phrase, stance) and not could_claim(phrase) for phrase in phrases(stance))


@given(
    st.lists(st.sampled_from(phrases("no")), max_size=3), st.sampled_from(["not", "yes", "fits", "1", "é"]), st.data()
)
def test_one_foreign_word_anywhere_fails_the_check(allowed, foreign, data):
    words = " ".join(allowed).split()
    assert is_harmless(" ".join(words), "no")
    words.insert(data.draw(st.integers(0, len(words))), foreign)
    assert not is_harmless(" ".join(words), "no")
