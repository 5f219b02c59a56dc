"""The classifier that needs no language model.

The tagger reads the type and marks the mentions, the linker decides which goal each one means, and the step and its
history settle the rest.
"""

import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from whyplan.agents.classifier import references
from whyplan.agents.classifier.evidence import gather
from whyplan.agents.classifier.linker import weigh
from whyplan.agents.classifier.phrases import Phrase, joined, number, phrase
from whyplan.agents.classifier.readings import (
    ABOUT_GOALS,
    MESSAGE_TYPES,
    NEEDS_GOALS,
    Classification,
    Intent,
    MessageType,
    PastTurn,
    Reading,
    Situation,
)
from whyplan.agents.classifier.tagger import MAX_WORDS, SAME, Mention, Tag, tag
from whyplan.agents.classifier.words import respell, split
from whyplan.agents.encoder import embed
from whyplan.explain.conflicts.questions import QuestionType

MODEL = "MiniLM-L6 with whyplan's adapter"
SURE = 0.8
"""Below this probability, other readings are offered."""
WORTH_OFFERING = 0.08
MAX_MENTIONS = 12
_NEW = "\n"
"""Leads the words of a new goal where they stand among goal ids."""
_ABOUT_THE_STEP: dict[MessageType, MessageType] = {
    QuestionType.S_WHY_NOT: QuestionType.US_WHY,
    QuestionType.S_HOW: QuestionType.US_HOW,
}
_PLAIN: set[MessageType] = {
    *NEEDS_GOALS - {Intent.ENFORCE, Intent.DROP}, QuestionType.US_WHY, QuestionType.US_HOW, Intent.DIRECT,
    Intent.FOLLOW_UP,
}  # fmt: skip
RARE_TYPE_DISCOUNT = 0.25
"""A message is read as one of the rarer types only on clear evidence."""

Choice = tuple[tuple[str, ...], float]
_loading = threading.Lock()
_ready = threading.Event()


def warm_up() -> None:
    """Fetches and loads the models, once. Raises `ModelUnavailable`."""
    with _loading:
        if not _ready.is_set():
            _classify("why not teh goal", Situation({"goal": "The goal is met."}, solvable=True))
            _ready.set()


def classify(message: str, situation: Situation) -> Classification:
    """Raises `ModelUnavailable` if the sentence model cannot be fetched."""
    warm_up()
    return _classify(message, situation)


def _classify(message: str, situation: Situation) -> Classification:
    words = _words(message, situation)
    if not any(word.isalnum() for word in words):
        return Classification(Reading(Intent.DIRECT))
    last = _last_question(situation.history)
    labels, mentions = tag(words, situation.solvable, last and last.value)
    types = _types(labels, situation)
    likely = {kind: share for kind, share in types.items() if share >= min(WORTH_OFFERING, max(types.values()))}
    linked = (
        [_link(mention, words, situation) for mention in mentions[:MAX_MENTIONS]] if likely.keys() & ABOUT_GOALS else []
    )
    readings: dict[Reading, float] = defaultdict(float)
    for kind, share in likely.items():
        for reading, weight in _readings(kind, words, mentions, linked, situation):
            readings[reading] += share * weight
    best, *others = sorted(readings, key=readings.__getitem__, reverse=True)
    offered = [other for other in others[:2] if readings[other] >= WORTH_OFFERING and readings[best] < SURE]
    return Classification(best, tuple(offered))


def _words(message: str, situation: Situation) -> list[str]:
    """A very long message keeps its start and its end, where the question usually is."""
    known = {word for goal in _sentences(situation) for word in goal.words}
    words = split(message)
    if len(words) > MAX_WORDS:
        words[MAX_WORDS // 3 : -2 * MAX_WORDS // 3] = []
    return [part for word in words for part in respell(word, known)]


def _sentences(situation: Situation) -> list[Phrase]:
    return [phrase(tuple(split(text or goal)[:MAX_WORDS])) for goal, text in situation.goals.items()]


def _last_question(history: Sequence[PastTurn]) -> MessageType | None:
    asked = [turn.type for turn in history if turn.type not in (Intent.DIRECT, Intent.FOLLOW_UP)]
    return asked[-1] if asked else Intent.DIRECT if history else None


def _types(labels: dict[str, float], situation: Situation) -> dict[MessageType, float]:
    last = _last_question(situation.history)
    types: dict[MessageType, float] = defaultdict(float)
    for label, share in labels.items():
        kind = MESSAGE_TYPES[label] if label != SAME else last if last in ABOUT_GOALS else QuestionType.S_CAN
        if kind == QuestionType.WHY_ACTION and not situation.plan:
            kind = QuestionType.S_WHY_NOT
        elif kind in (Intent.FOLLOW_UP, Intent.OBJECTION) and not situation.history:
            kind, share = Intent.DIRECT, share * RARE_TYPE_DISCOUNT
        types[kind] += share if kind in _PLAIN or label == SAME else share * RARE_TYPE_DISCOUNT
    total = sum(types.values())
    return {kind: share / total for kind, share in types.items()}


def _link(mention: Mention, words: list[str], situation: Situation) -> list[Choice]:
    """What a mention may mean, likeliest first."""
    said = tuple(words[at] for at in mention.positions)
    if mention.kind == Tag.REFERENCE:
        return [(references.asked_before(said, _topics(situation)), 1)]
    ids, unwanted = list(situation.goals), mention.kind == Tag.UNWANTED
    new = (_NEW + ("never " if unwanted else "") + joined(said),)
    if not ids:
        return [(new, 1)]
    rest = [word for at, word in enumerate(words) if at not in mention.positions]
    satisfied = [goal in situation.satisfied for goal in ids]
    shares = weigh(gather(phrase(said), unwanted, rest, _sentences(situation), satisfied))
    choices = [(new if index is None else (ids[index],), share) for index, share in shares.items()]
    return sorted(choices, key=lambda choice: -choice[1])


def _topics(situation: Situation) -> list[references.Topic]:
    """What each earlier question was about. One that lists no goal was about a new one, so it is read again."""
    topics = []
    for at, turn in list(enumerate(situation.history))[-6:]:
        new_goals: tuple[str, ...] = ()
        if turn.type in NEEDS_GOALS and not turn.args:
            words = _words(turn.user, replace(situation, history=situation.history[:at]))
            named = [mention for mention in tag(words, True, None)[1] if mention.kind != Tag.REFERENCE] if words else []
            new_goals = tuple(joined([words[place] for place in mention.positions]) for mention in named)
        known = (goal for goal in turn.args if goal in situation.goals)
        if topic := (*known, *(_NEW + text for text in new_goals)):
            topics.append(topic)
    return topics


def _readings(
    kind: MessageType, words: list[str], mentions: list[Mention], linked: list[list[Choice]], situation: Situation
) -> list[tuple[Reading, float]]:
    """The likeliest goals for a message of this type, and those that differ from them in one mention."""
    pointing = [words[at] for mention in mentions if mention.kind == Tag.REFERENCE for at in mention.positions]
    named = any(mention.kind != Tag.REFERENCE for mention in mentions)
    if kind == QuestionType.WHY_ACTION:
        return [(Reading(kind, action=_action(words, mentions, situation.plan)), 1)]
    if kind not in ABOUT_GOALS:
        return [(Reading(kind), 1)]
    if not named:
        return [(_reading(kind, _implied(kind, pointing, situation), situation), 1)]
    best = [choices[0] for choices in linked]
    variants = [
        best,
        *([*best[:at], other, *best[at + 1 :]] for at, choices in enumerate(linked) for other in choices[1:3]),
    ]
    readings = []
    for variant in variants:
        weight = 1.0
        for _, share in variant:
            weight *= share
        readings.append((_reading(kind, [goal for goals, _ in variant for goal in goals], situation), weight))
    return readings


def _implied(kind: MessageType, pointing: list[str], situation: Situation) -> Sequence[str]:
    """The goals of a message that names none."""
    asked = references.asked_before(pointing, _topics(situation))
    if kind == QuestionType.WHY_CLASH:
        latest = references.asked_before((), _topics(situation)) if situation.solvable else ()
        return (*latest, *references.shown_before(pointing, situation))
    if kind == Intent.DROP:
        return (
            asked if asked and set(asked) <= set(situation.enforced) else references.shown_before(pointing, situation)
        )
    if asked or kind == QuestionType.BUDGET or (kind == QuestionType.BEST):
        return asked if pointing or kind != QuestionType.BEST else ()
    missing = [goal for goal in situation.goals if goal not in situation.satisfied]
    shown = [goal for goal in references.shown_before(pointing, situation) if goal in missing]
    return () if not situation.solvable else shown or (missing if len(missing) == 1 else ())


def _reading(kind: MessageType, meant: Sequence[str], situation: Situation) -> Reading:
    unique = dict.fromkeys(meant)
    args = tuple(goal for goal in unique if not goal.startswith(_NEW))
    new_goals = tuple(goal.removeprefix(_NEW) for goal in unique if goal.startswith(_NEW))
    if kind in _ABOUT_THE_STEP and not situation.solvable and not new_goals and set(args) <= set(situation.enforced):
        return Reading(_ABOUT_THE_STEP[kind])
    if kind in NEEDS_GOALS and isinstance(kind, QuestionType):
        # Beside a goal that is missing, one that the plan satisfies is only context.
        missing = tuple(goal for goal in args if goal not in situation.satisfied)
        args = missing if missing or new_goals else args
    return Reading(kind, args, new_goals)


def _action(words: list[str], mentions: list[Mention], plan: Sequence[str]) -> int | None:
    if said := [words[at] for mention in mentions if mention.kind != Tag.REFERENCE for at in mention.positions]:
        return int((embed(plan) @ embed([joined(said)])[0]).argmax())
    if {"last", "final"} & set(words):
        return len(plan) - 1
    return next((place - 1 for place in map(number, words) if place and place <= len(plan)), None)
