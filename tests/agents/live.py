"""The real model server that `.ci/model_server.py` starts."""

import os

import pytest

from whyplan.agents.llm import Llm

needs_llm = pytest.mark.skipif(not os.environ.get("WHYPLAN_TEST_LLM"), reason="WHYPLAN_TEST_LLM names no model server")


def live_llm():
    return Llm(os.environ["WHYPLAN_TEST_LLM"], timeout=500)
