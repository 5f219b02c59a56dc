"""From a typed message to a command: the classifier with its fallback, and the user's pick among offered readings."""

import re
import time
from typing import NamedTuple

from whyplan.agents.classifier.readings import Classification, Intent, PastTurn, Situation
from whyplan.agents.conversation import HISTORY_LENGTH, Context
from whyplan.agents.encoder import ModelUnavailable
from whyplan.agents.explanation.cues import line_in
from whyplan.agents.llm import Call, Llm

_YES = re.compile(r"(y|yes|yeah|yep|yup|sure|ok|okay|right|correct|exactly|confirm|please|do it|go ahead|do|[\s,.!])+")
_NO = re.compile(r"(n|no|nope|nah|neither|none|cancel)[\s,.!]*(thanks|thank you)?[.!]*")
PICK_WORDS = 3


class Understanding(NamedTuple):
    classification: Classification | None
    """None if no classifier could run."""
    calls: tuple[Call, ...]
    notices: tuple[str, ...] = ()


def classify(message: str, situation: Situation, llm: Llm | None) -> Understanding:
    from whyplan.agents.classifier import embedded  # Formal messages do not pay for these imports.
    from whyplan.agents.classifier import llm as prompted

    calls: tuple[Call, ...] = ()
    if llm:
        classification, call = prompted.classify(llm, message, situation)
        calls = (call,)
        if classification:
            return Understanding(classification, calls)
    started = time.perf_counter()
    try:
        classification = embedded.classify(message, situation)
    except ModelUnavailable as error:
        return Understanding(None, calls, (str(error),))
    call = Call(agent="classifier", mode="embedded", model=embedded.MODEL, seconds=time.perf_counter() - started)
    return Understanding(classification, (*calls, call))


def situation_of(context: Context) -> Situation:
    step, known = context.step, context.sentences.keys()
    history = tuple(
        PastTurn(
            turn.message,
            turn.type,
            tuple(goal for goal in turn.args if goal in known),
            turn.text_for_agents,
            tuple(goals for goals in turn.shown if known >= set(goals)),
        )
        for turn in context.history[-HISTORY_LENGTH:]
    )
    return Situation(context.sentences, step.plan is not None, step.enforced, step.satisfied, history, context.plan)


def picked(message: str, context: Context) -> str | None:
    """The formal message meant by "yes", "no" or "the second one", if the last turn asked for a pick."""
    if not context.history or context.history[-1].verdict or not context.history[-1].readings:
        return None
    last, text = context.history[-1], message.lower()
    readings = last.readings
    if len(text.split()) <= PICK_WORDS and (line := line_in(text)) is not None and not text.startswith("/"):
        return readings[line].message if line < len(readings) else None
    if _NO.fullmatch(text):
        return "/DIRECT no"
    # A yes picks the reading that the turn put forward, never the first of a list of equals.
    proposed = last.text.endswith("?") and (len(readings) == 1 or last.new_goals or last.type == Intent.WORLD)
    return readings[0].message if proposed and re.search(r"\w", text) and _YES.fullmatch(text) else None
