"""The classifier that needs no language model.

The tagger reads the type and marks the mentions, the linker decides which goal each one means, and the step and its
history settle the rest. Each stage passes on its doubts, and the readings that they add up to are ranked at the end.
"""

import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from whyplan.agents.classifier.markings import Marking, Tag
from whyplan.agents.classifier.message import NEW, Message
from whyplan.agents.classifier.phrases import joined, number
from whyplan.agents.classifier.readings import (
    ABOUT_GOALS,
    MESSAGE_TYPES,
    NEEDS_GOALS,
    Classification,
    Intent,
    MessageType,
    Reading,
    Situation,
)
from whyplan.agents.classifier.tagger import SAME
from whyplan.agents.encoder import embed
from whyplan.explain.conflicts.questions import QuestionType

MODEL = "MiniLM-L6 with whyplan's adapter"
SURE = 0.75
"""Below this probability, other readings are offered."""
WORTH_OFFERING = 0.1
NEGLIGIBLE = 0.05
SAME_ACTION = 0.5
RARE_TYPE = 0.25
"""The weight of a type beyond the basic eight, so that it is chosen only on clear evidence."""
UNUSUAL = 0.25
"""The weight of asking about satisfied goals, or about a plan that there is not."""
MIXED = 0.7
"""The weight of asking about known and new goals at once."""
REPEATED = 0.3
"""The weight of naming one goal twice."""
MISFIT = 0.1
"""The weight of a type that needs goals where too few are found, or that takes none where one is named."""

_GOAL_QUESTIONS = NEEDS_GOALS - {Intent.ENFORCE, Intent.DROP}
_BASIC = _GOAL_QUESTIONS | {QuestionType.US_WHY, QuestionType.US_HOW, Intent.DIRECT, Intent.FOLLOW_UP}
_ABOUT_THE_STEP: dict[MessageType, MessageType] = {
    QuestionType.S_WHY_NOT: QuestionType.US_WHY,
    QuestionType.S_HOW: QuestionType.US_HOW,
}
_ABOUT_THE_GOAL = {step: goal for goal, step in _ABOUT_THE_STEP.items()}
_loading = threading.Lock()
_ready = threading.Event()


def warm_up() -> None:
    """Fetches and loads the models, once. Raises `ModelUnavailable`."""
    with _loading:
        if not _ready.is_set():
            _classify("why not the gardenn", Situation({"goal": "The goal is met."}, solvable=True))
            _ready.set()


def classify(text: str, situation: Situation) -> Classification:
    """Raises `ModelUnavailable` if the sentence model cannot be fetched."""
    warm_up()
    return _classify(text, situation)


def _classify(text: str, situation: Situation) -> Classification:
    message = Message(text, situation)
    if not any(word.isalnum() for word in message.words):
        return Classification(Reading(Intent.DIRECT))
    weights: dict[Reading, float] = defaultdict(float)
    types = _types(message)
    floor = NEGLIGIBLE * max(types.values()) * message.markings[0][1]
    for (kind, share), (mentions, fit) in product(types.items(), message.markings):
        if share * fit > floor:
            for reading, weight in _readings(kind, mentions, message):
                weights[reading] += share * fit * weight * _plausibility(reading, situation)
    total = sum(weights.values())
    # Readings that differ only in the wording of a new goal are no choice for the user. The best marking's comes first.
    shapes: dict[tuple[object, ...], list[Reading]] = defaultdict(list)
    for reading in weights:
        shapes[reading.type, frozenset(reading.args), bool(reading.new_goals), reading.action].append(reading)
    shares = {alike[0]: sum(weights[reading] for reading in alike) / total for alike in shapes.values()}
    best, *others = sorted(shares, key=shares.__getitem__, reverse=True)
    offered = [other for other in others[:2] if shares[best] < SURE and shares[other] >= WORTH_OFFERING]
    return Classification(best, tuple(offered))


def _types(message: Message) -> dict[MessageType, float]:
    situation, last = message.situation, message.situation.last_question
    types: dict[MessageType, float] = defaultdict(float)
    for label, share in message.labels.items():
        if label == SAME:
            types[last if last and last in ABOUT_GOALS else QuestionType.S_CAN] += share
            continue
        kind = MESSAGE_TYPES[label]
        if kind == QuestionType.WHY_ACTION and not situation.plan:
            kind = QuestionType.S_WHY_NOT
        elif kind in _ABOUT_THE_GOAL and situation.solvable and last in _GOAL_QUESTIONS:
            kind = _ABOUT_THE_GOAL[kind]
        elif kind == Intent.FOLLOW_UP and not situation.history:
            kind, share = Intent.DIRECT, share * RARE_TYPE
        types[kind] += share if kind in _BASIC else share * RARE_TYPE
    total = sum(types.values())
    return {kind: share / total for kind, share in types.items()}


def _readings(kind: MessageType, mentions: Marking, message: Message) -> Iterator[tuple[Reading, float]]:
    """The likeliest goals for a message of this type, and those that differ from them in one mention."""
    situation = message.situation
    if kind == QuestionType.BEST and not mentions:
        mentions = message.kept()
    pointing = message.said([mention for mention in mentions if mention.kind == Tag.REFERENCE])
    named = message.said([mention for mention in mentions if mention.kind != Tag.REFERENCE])
    if kind == QuestionType.WHY_ACTION:
        action = _action_named(named, situation.plan) if named else _action_numbered(message.words, situation.plan)
        yield Reading(kind, action=action), 1
    elif kind not in ABOUT_GOALS:
        yield Reading(kind), MISFIT if named and kind not in _ABOUT_THE_STEP.values() else 1
    elif not named:
        yield _fitted(kind, message.implied(kind, pointing), situation), 1
    else:
        mentions = message.without_pieces(mentions)
        linked = [message.meanings(mention) for mention in mentions]
        best = [choices[0] for choices in linked]
        others = ([*best[:at], other, *best[at + 1 :]] for at, choices in enumerate(linked) for other in choices[1:3])
        for variant in (best, *others):
            reading = _fitted(kind, [goal for goals, _ in variant for goal in goals], situation)
            if kind == QuestionType.S_WHY_NOT and mentions[0].kind == Tag.UNWANTED:
                # "Why do we drive to the school?" is about that action, unless a goal that it breaks is about as close.
                action = _action_named(named, situation.plan, [situation.goals[goal] for goal in reading.args])
                reading = reading if action is None else Reading(QuestionType.WHY_ACTION, action=action)
            repeats = len(variant) - len({goals for goals, _ in variant})
            yield reading, prod(share for _, share in variant) * REPEATED**repeats


def _fitted(kind: MessageType, meant: Sequence[str], situation: Situation) -> Reading:
    unique = dict.fromkeys(meant)
    args = tuple(goal for goal in unique if not goal.startswith(NEW))
    new_goals = tuple(goal.removeprefix(NEW) for goal in unique if goal.startswith(NEW))
    if kind in _ABOUT_THE_STEP and not situation.solvable and not new_goals and set(args) <= set(situation.enforced):
        return Reading(_ABOUT_THE_STEP[kind])
    if kind in _GOAL_QUESTIONS:
        # Beside a goal that is missing, one that the plan satisfies is only context.
        missing = tuple(goal for goal in args if goal not in situation.satisfied)
        args = missing if missing or new_goals else args
    return Reading(kind, args, new_goals)


def _plausibility(reading: Reading, situation: Situation) -> float:
    if reading.type in _GOAL_QUESTIONS and not situation.solvable:
        return UNUSUAL
    if reading.args and reading.new_goals:
        return MIXED
    if reading.type in _GOAL_QUESTIONS and reading.args and set(reading.args) <= set(situation.satisfied):
        return UNUSUAL
    needed = 2 if reading.type == QuestionType.WHY_CLASH else reading.type in _GOAL_QUESTIONS
    return MISFIT if len(reading.args) + len(reading.new_goals) < needed else 1


def _action_named(named: Sequence[str], plan: Sequence[str], rivals: Sequence[str] = ()) -> int | None:
    actions, goals = (embed(texts) @ embed([joined(named)])[0] for texts in (plan, rivals))
    return int(actions.argmax()) if actions.max(initial=0) > SAME_ACTION + goals.max(initial=0) else None


def _action_numbered(words: Sequence[str], plan: Sequence[str]) -> int | None:
    if {"last", "final"} & set(words):
        return len(plan) - 1
    return next((place - 1 for place in map(number, words) if place and place <= len(plan)), None)
