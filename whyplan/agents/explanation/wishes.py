"""Reads a typed follow-up: how the user wants the last answer shown, and about which goals."""

from typing import Literal

from pydantic import BaseModel

from whyplan.agents.classifier.readings import Intent
from whyplan.agents.conversation import Context, Focus
from whyplan.agents.explanation import cues
from whyplan.agents.formal import Command
from whyplan.agents.llm import Call, Llm
from whyplan.prompts.loader import render


class Wish(BaseModel):
    want: Literal["all", "more", "shorter", "simpler", "cheapest", "smallest", "count", "summary", "proof", "filter"]
    only: list[str]
    without: list[str]


def read(message: str, context: Context, llm: Llm | None) -> tuple[Command, tuple[Call, ...]]:
    """Plain cues need no model."""
    topic, focus = cues.cued_topic(message, "follow-up"), cues.focus_in(message, context.sentences)
    if (line := cues.line_in(message)) is not None and topic in (None, "proof", "more", "simpler", "all"):
        return Command(Intent.FOLLOW_UP, topic="proof" if topic == "proof" else "line", line=line), ()
    if topic or focus != Focus():
        return Command(Intent.FOLLOW_UP, topic=topic or "filter", focus=focus), ()
    calls: tuple[Call, ...] = ()
    if llm:
        reply = llm.ask("explanation", render("explanation/follow-up.md", sentences=context.sentences), message, Wish)
        if (wish := reply.value) and {*wish.only, *wish.without} <= context.sentences.keys():
            focus = Focus(only=tuple(wish.only), without=tuple(wish.without))
            return Command(Intent.FOLLOW_UP, topic=wish.want, focus=focus), (reply.call,)
        calls = (reply.call.model_copy(update={"fault": reply.call.fault or "malformed"}),)
    if topic := cues.nearest_topic(message, "follow-up"):
        return Command(Intent.FOLLOW_UP, topic=topic), calls
    return Command(Intent.FOLLOW_UP, topic="filter", focus=cues.nearest_focus(message, context.sentences)), calls
