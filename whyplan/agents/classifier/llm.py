"""The classifier that asks a language model. Its reply is checked against the step before it is used."""

from typing import Literal

from pydantic import BaseModel

from whyplan.agents.classifier.readings import (
    ABOUT_GOALS,
    MESSAGE_TYPES,
    Classification,
    PastTurn,
    Reading,
    Situation,
)
from whyplan.agents.llm import Call, Llm
from whyplan.explain.conflicts.questions import QuestionType
from whyplan.prompts.loader import render

MAX_ACTIONS = 200
MAX_ANSWER_LENGTH = 600
MAX_READINGS = 3
MAX_REPLY_TOKENS = 300


class ModelReading(BaseModel):
    type: Literal[tuple(MESSAGE_TYPES)]  # type: ignore[valid-type]
    goals: list[str]
    """Not an enumeration: a strict schema allows too few values for a large task."""
    new_goals: list[str]
    action: int | None


class ModelReply(BaseModel):
    readings: list[ModelReading]


def classify(llm: Llm, message: str, situation: Situation) -> tuple[Classification | None, Call]:
    """None, with the fault in the call, if the model gave no usable reply."""
    answers = ["", *(turn.assistant[:MAX_ANSWER_LENGTH] for turn in situation.history)]
    messages = [*(turn.user for turn in situation.history), message]
    *earlier, latest = (
        render("classifier/message.md", answer=answer, message=text)
        for answer, text in zip(answers, messages, strict=True)
    )
    history = list(zip(earlier, map(_as_reply, situation.history), strict=True))
    system = render("classifier/system.md", situation=situation, max_actions=MAX_ACTIONS)
    reply = llm.ask("classifier", system, latest, ModelReply, history, MAX_REPLY_TOKENS)
    if reply.value is None:
        return None, reply.call
    readings = [_checked(reading, situation) for reading in reply.value.readings[:MAX_READINGS]]
    if not readings or readings[0] is None:
        return None, reply.call.model_copy(update={"fault": "malformed"})
    best, *others = dict.fromkeys(reading for reading in readings if reading)
    return Classification(best, tuple(others)), reply.call


def _as_reply(turn: PastTurn) -> str:
    reading = ModelReading(type=turn.type.value, goals=list(turn.args), new_goals=[], action=None)
    return ModelReply(readings=[reading]).model_dump_json()


def _checked(reading: ModelReading, situation: Situation) -> Reading | None:
    """None if it names a goal or an action that does not exist."""
    kind = MESSAGE_TYPES[reading.type]
    if kind == QuestionType.WHY_ACTION and reading.action is not None:
        return Reading(kind, action=reading.action - 1) if 0 < reading.action <= len(situation.plan) else None
    if kind not in ABOUT_GOALS:
        return Reading(kind)
    if not set(reading.goals) <= situation.goals.keys():
        return None
    new_goals = (text.strip() for text in reading.new_goals if text.strip())
    return Reading(kind, tuple(dict.fromkeys(reading.goals)), tuple(dict.fromkeys(new_goals)))
