import logging
import socket
from typing import get_args

import pytest
from pydantic import BaseModel

from tests.agents.fake_server import FAULTS, KEY, Raw, completion, error, scripted
from whyplan.agents.llm import DEFAULT_MODEL, Call, Fault, Llm
from whyplan.errors import InputError


class City(BaseModel):
    name: str


def ask(llm, **options):
    return llm.ask("goals", "Be brief.", "Capital of Peru?", City, **options)


def test_a_call_sends_a_strict_schema_and_the_history_and_records_its_cost():
    with scripted({"name": "Lima"}) as (llm, requests):
        reply = ask(llm, history=[("Capital of Chile?", '{"name": "Santiago"}')])
    assert reply.value == City(name="Lima")
    assert (reply.call.agent, reply.call.input_tokens, reply.call.output_tokens) == ("goals", 11, 7)
    assert reply.call.seconds > 0 and reply.call.notice is None
    assert [message["role"] for message in requests[0]["messages"]] == ["system", "user", "assistant", "user"]
    assert requests[0]["response_format"]["json_schema"]["strict"]


@pytest.mark.parametrize("name", FAULTS)
def test_each_fault_is_named_and_the_key_is_kept_nowhere(name, caplog):
    scripted_reply, fault = FAULTS[name]
    with caplog.at_level(logging.DEBUG), scripted(scripted_reply) as (llm, _):
        reply = ask(llm)
    assert reply.value is None and reply.call.fault == fault
    assert KEY not in f"{reply!r} {reply.call.notice} {llm!r} {caplog.text}"


def test_a_time_out_is_not_retried():
    with scripted(Raw(None), timeout=0.3) as (llm, requests):
        assert ask(llm).call.fault == "timeout"
    assert len(requests) <= 1


def test_a_closed_port_is_unreachable():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        assert ask(Llm(f"http://127.0.0.1:{unheard.getsockname()[1]}/v1")).call.fault == "unreachable"


@pytest.mark.parametrize("status", [429, 503])
def test_a_passing_failure_is_retried_once(status):
    with scripted(error(status, "busy"), {"name": "Lima"}) as (llm, requests):
        assert ask(llm).value == City(name="Lima")
    assert len(requests) == 2


def test_a_model_that_refuses_a_temperature_is_asked_without():
    with scripted(error(400, "Unsupported value: 'temperature'"), {"name": "Lima"}) as (llm, requests):
        assert ask(llm).value
    assert ["temperature" in request for request in requests] == [True, False]


def test_a_model_that_thinks_first_gets_more_tokens_from_then_on():
    with scripted(completion("", "length"), {"name": "Lima"}) as (llm, requests):
        assert ask(llm, max_tokens=50).value and ask(llm, max_tokens=50).value
    assert [request["max_completion_tokens"] for request in requests] == [50, 4050, 4050]


def test_every_fault_has_a_notice():
    notices = {Call(agent="goals", mode="llm", model="m", fault=fault).notice for fault in get_args(Fault)}
    assert len(notices) == len(get_args(Fault))


def test_the_mode_follows_the_endpoint_and_each_agent_can_have_its_own_model(monkeypatch):
    assert Llm.from_settings() is None
    with pytest.raises(InputError, match="needs an endpoint"):
        Llm.from_settings("llm")
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:1/v1")
    assert Llm.from_settings().model("goals") == DEFAULT_MODEL
    monkeypatch.setenv("WHYPLAN_MODEL", "small")
    monkeypatch.setenv("WHYPLAN_GOALS_MODEL", "large")
    assert Llm.from_settings().models == {"classifier": "small", "goals": "large", "explanation": "small"}
    assert set(Llm.from_settings(model="other").models.values()) == {"other"}
    monkeypatch.setenv("WHYPLAN_MODE", "Embedded")
    assert Llm.from_settings() is None


@pytest.mark.parametrize(("name", "value"), [("WHYPLAN_MODE", "cloud"), ("WHYPLAN_LLM_TIMEOUT", "nan")])
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv(name, value)
    with pytest.raises(InputError, match=name):
        Llm.from_settings()
