"""Reads a typed follow-up: how the user wants the last answer shown, and about which goals."""

import re
from typing import Literal

from pydantic import BaseModel

from whyplan.agents.classifier.readings import Intent
from whyplan.agents.conversation import Context, Focus
from whyplan.agents.explanation import cues
from whyplan.agents.formal import Command, Wish
from whyplan.agents.llm import Call, Llm
from whyplan.prompts.loader import render


class Request(BaseModel):
    want: Literal[Wish, "filter"]
    count: int | None = None
    only: list[str]
    without: list[str]


def read(message: str, context: Context, llm: Llm | None) -> tuple[Command, tuple[Call, ...]]:
    """Plain cues need no model."""
    topic, count = cues.cued_topic(message, "follow-up"), cues.count_in(message)
    line = None if count else cues.line_in(message)
    if line is not None and topic in (None, "proof", "more", "simpler", "all"):
        return Command(Intent.FOLLOW_UP, topic="proof" if topic == "proof" else "line", line=line), ()
    # The 3 of "the top 3" is no part of a goal's name.
    focus = cues.focus_in(re.sub(rf"\b{count}\b", "", message, count=1), context.sentences)
    if topic or count or focus != Focus():
        return Command(Intent.FOLLOW_UP, topic=topic or ("top" if count else "filter"), focus=focus, count=count), ()
    calls: tuple[Call, ...] = ()
    if llm:
        reply = llm.ask("explanation", render("explanation/wish.md", sentences=context.sentences), message, Request)
        if (wish := reply.value) and {*wish.only, *wish.without} <= context.sentences.keys():
            focus = Focus(only=tuple(wish.only), without=tuple(wish.without))
            count = wish.count if wish.count and wish.count > 0 else None
            return Command(Intent.FOLLOW_UP, topic=wish.want, focus=focus, count=count), (reply.call,)
        calls = (reply.call.model_copy(update={"fault": reply.call.fault or "malformed"}),)
    if topic := cues.nearest_topic(message, "follow-up"):
        return Command(Intent.FOLLOW_UP, topic=topic), calls
    return Command(Intent.FOLLOW_UP, topic="filter", focus=cues.nearest_focus(message, context.sentences)), calls
