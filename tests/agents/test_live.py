"""A few turns through a real server. So small a model is often wrong, but the server must take every schema."""

from tests.agents.live import live_llm, needs_llm
from tests.agents.models import needs_models
from tests.agents.talking import context_of, last

pytestmark = [needs_llm, needs_models]


def test_all_three_agents_speak_to_a_real_server():
    context = context_of("meeting", llm=live_llm())
    typed = last(context, "hello")
    formal = last(context, '/S-can haircut new:"Sam cooks dinner"')
    explained = formal if formal.verdict else last(context, "/S-can haircut")
    calls = [call for turn in (typed, formal, explained) for call in turn.calls if call.mode == "llm"]
    assert {call.agent for call in calls if call.output_tokens} == {"classifier", "goals", "explanation"}
    assert {call.fault for call in calls} <= {None, "unfaithful", "malformed", "cut-off"}
    assert explained.verdict in ("conflict", "impossible") and explained.text
