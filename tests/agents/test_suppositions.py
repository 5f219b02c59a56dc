from dataclasses import replace

import pytest

from tests.agents.fake_server import error, scripted
from tests.agents.models import needs_models
from tests.agents.talking import context_of, last, talk

MESSAGE = '/world new:"what if the budget were 70?"'


def test_a_model_reads_the_sentence_and_the_user_confirms_what_code_made_of_it():
    with scripted({"changes": ["budget = 70"]}) as (llm, requests):
        asked, confirmed = talk(context := context_of(example="rover", llm=llm), '/world new:"a roomier day"', "yes")
    assert asked.request is None and "the budget is 70" in asked.text and confirmed.request.changes == ("budget = 70",)
    assert [(call.agent, call.mode) for call in asked.calls] == [("goals", "llm")]
    assert f"The budget is {context.solver.scenario.budget}." in requests[0]["messages"][0]["content"]


def test_an_invalid_change_is_sent_back_once_with_the_error():
    with scripted({"changes": ["at(sam,moon)"]}, {"changes": ["at(sam,home)"]}) as (llm, requests):
        turn = last(context_of(llm=llm), '/world new:"Sam works from home"')
    assert turn.readings[0].message == "/world at(sam,home)" and "moon" in requests[1]["messages"][-1]["content"]
    assert "- at(sam,office)" in requests[0]["messages"][0]["content"]


def test_no_changes_is_a_refusal():
    with scripted({"changes": []}) as (llm, _):
        turn = last(context_of(llm=llm), '/world new:"it snows"')
    assert turn.text.startswith("The task has no fact or amount") and not turn.readings and not turn.notices


@needs_models
@pytest.mark.parametrize("reply", [{"changes": ["warp = 9"]}, error(401, "no")])
def test_after_a_fault_the_embedded_reader_answers(reply):
    context = context_of(example="rover")
    with scripted(reply) as (llm, _):
        turn = last(replace(context, llm=llm), MESSAGE)
    assert turn.text == last(context, MESSAGE).text and len(turn.notices) == 1 and turn.calls[-1].mode == "embedded"
