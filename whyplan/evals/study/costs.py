"""How many tokens one participant takes, on average over all arms: as measured, or guessed where there is no model."""

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from pydantic import BaseModel

from whyplan.agents.llm import Agent, Call, Llm, Reply
from whyplan.evals.study.measures import Person
from whyplan.service.assistant import Assistant
from whyplan.service.studies.design import Design

Tokens = tuple[float, float]
"""Input and output."""

CHARACTERS_A_TOKEN = 4
TOKENS_A_REPLY = 100
SAMPLE = 5


def measured(design: Design, everyone: Sequence[Person]) -> Tokens | None:
    """None until a model has been used."""
    return _mean(design, everyone, lambda person: person.tokens)


def guessed(assistant: Assistant, design: Design, everyone: Sequence[Person], arms: Collection[str]) -> Tokens | None:
    """From the length of the prompts that a model would have got for the questions in these arms."""
    from whyplan.agents.graph import stream  # LangGraph is slow to import

    def tokens(person: Person) -> Tokens:
        calls: list[Call] = []
        for event in person.events:
            if event.kind == "question":
                context = assistant.turns.agents_context(assistant.steps.situation(event.details["step"]))
                with_prose = context.switches.model_copy(update={"prose": True})
                context = replace(context, llm=_Ruler(None), switches=with_prose, history=())
                *_, turn = stream(event.details["message"], context)
                calls += turn.calls
        return sum(call.input_tokens for call in calls), sum(call.output_tokens for call in calls)

    sample = [person for arm in arms for person in [p for p in everyone if p.record.arm == arm][:SAMPLE]]
    return _mean(design, sample, tokens)


def _mean(design: Design, everyone: Sequence[Person], tokens: Callable[[Person], Tokens]) -> Tokens | None:
    totals = np.zeros(2)
    for arm in design.arms:
        if used := [tokens(p) for p in everyone if p.record.arm == arm.name and p.status == "completed"]:
            totals += np.mean(used, axis=0) / len(design.arms)
    return (float(totals[0]), float(totals[1])) if totals.any() else None


class _Ruler(Llm):
    """Measures each request and sends none, so the embedded agents answer."""

    def ask(
        self,
        agent: Agent,
        system: str,
        user: str,
        schema: type[BaseModel],
        history: Sequence[tuple[str, str]] = (),
        max_tokens: int = 0,
    ) -> Reply[Any]:
        length = len(system) + len(user) + len(json.dumps([history, schema.model_json_schema()]))
        tokens = {"input_tokens": length // CHARACTERS_A_TOKEN, "output_tokens": TOKENS_A_REPLY}
        return Reply(None, Call(agent=agent, mode="llm", model="", fault="empty").model_copy(update=tokens))
