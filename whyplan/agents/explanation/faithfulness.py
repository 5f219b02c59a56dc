"""The check that stands between a language model and the user.

The model writes sentences with slots, which code fills in from the proof. A sentence is shown only if it is in the
answer's `Language`, all of which is true of that answer. If none of them states the answer, the template's does.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, ConfigDict

from whyplan.agents.explanation.language import SLOT, STANDARD, Kind, Language, sentences_of
from whyplan.agents.explanation.short_names import is_short_name
from whyplan.agents.explanation.templates import Wording
from whyplan.planning.outcomes import GoalSet

MOST_SETS = 6
MOST_SENTENCES = 10
MOST_CHARACTERS = 2000

# True sentences that mislead by what went before. In "Give up A. It clashes with B", "it" would be read as A and not as
# the goal asked about. "Give up A. But there is no plan" would deny the correction, and so would a bare "No".
_MISLEADING = re.compile(
    r"(?i)\{(?!asked)\w+\}[^{]*\b(it|they)\b[^{]*\{conflicts\}"
    r"|\{corrections\}([^{]*\b(it|they)\b[^{.!]*(not|n['’]t|missing|left)|.*\b(but|however))\b"
    r"|\}.*(\bno\b(?!\s+(plan|schedule|way|room|longer|matter|working|workable|conflict|clash))"
    r"|(unfortunately|sadly|afraid)\s+not\b)"
)


@dataclass(frozen=True)
class Proven:
    """A formal answer, as the model is shown it."""

    verdict: str
    text: str
    """The template's answer, with the first set only."""
    goals: Mapping[str, str] = field(default_factory=dict)
    """The sentences of the goals that the model may name."""
    sets: tuple[GoalSet, ...] = ()
    """The sets to select from. Their numbers start at 1."""
    slots: Mapping[str, GoalSet] = field(default_factory=dict)
    listed: str = ""
    """The slot for the selected sets. `slots` has the first set there."""


class Name(BaseModel):
    goal: str
    name: str


class Draft(BaseModel):
    verdict: str
    wording: Wording = "plain"
    sets: list[int] = []
    names: list[Name] = []
    opening: str = ""
    answer: str = ""
    closing: str = ""


@dataclass(frozen=True)
class Prose:
    """What may be shown of a draft."""

    paragraphs: tuple[tuple[str, ...], ...]
    """Sentences with slots. At least one states the answer."""
    names: Mapping[str, str]
    sets: tuple[GoalSet, ...]
    wording: Wording


@lru_cache(maxsize=256)
def draft_for(verdict: str, sets: int, goals: GoalSet, has_slots: bool) -> type[Draft]:
    """A `Draft` whose schema admits only this answer's choices. The check does not rely on that."""

    def narrow(schema: dict[str, Any]) -> None:
        fields = schema["properties"]
        for each in fields.values():
            each.pop("default", None)  # A strict schema may have none.
        fields["verdict"]["enum"] = [verdict]
        fields["sets"] |= {"items": {"type": "integer", "enum": list(range(1, sets + 1))}, "maxItems": MOST_SETS}
        name = {"goal": {"type": "string", "enum": list(goals)}, "name": {"type": "string"}}
        fields["names"] |= {"items": {"type": "object", "properties": name}, "maxItems": len(goals)}
        for part, is_useful in (("sets", sets), ("names", goals), ("answer", has_slots)):
            if not is_useful:
                del fields[part]

    return type("Draft", (Draft,), {"model_config": ConfigDict(json_schema_extra=narrow), "__module__": __name__})


def checked(draft: Draft, proven: Proven, language: Language, sentences: Mapping[str, str]) -> Prose | None:
    """None if the draft fails: it contradicts the proof, or too little of it can be checked."""
    texts = draft.opening, draft.answer, draft.closing
    if draft.verdict.strip().lower() != proven.verdict.lower() or sum(map(len, texts)) > MOST_CHARACTERS:
        return None
    if not all(1 <= number <= len(proven.sets) for number in draft.sets):
        return None
    offered = [each for each in draft.names if each.goal in proven.goals][: len(proven.goals)]
    names = {each.goal: each.name for each in offered if is_short_name(each.name, each.goal, sentences)}
    judged = [
        [_judged(sentence, proven, language, names) for sentence in sentences_of(text.replace(proven.text, STANDARD))]
        for text in texts
    ]
    if _fails([pair for paragraph in judged for pair in paragraph], proven):
        return None
    sets = tuple(proven.sets[number - 1] for number in sorted(set(draft.sets))[:MOST_SETS])
    return Prose(_paragraphs(judged, proven), names, sets, draft.wording)


def _judged(sentence: str, proven: Proven, language: Language, names: Mapping[str, str]) -> tuple[str, Kind]:
    readings = [(text, language.kind_of(text)) for text in dict.fromkeys(_with_slots(sentence, proven, names))]
    return min(readings, key=lambda reading: reading[1].value)


def _with_slots(sentence: str, proven: Proven, names: Mapping[str, str]) -> Iterator[str]:
    """A model may spell a slot's goals out. The same goal can be a conflict and a correction, so both are tried."""

    def spelled(goals: GoalSet) -> str:
        ways = ([proven.goals[goal].rstrip("."), *filter(None, [names.get(goal)])] for goal in goals)
        return "(?:, and |, | and )".join(f'[“"]?\\b(?:{"|".join(map(re.escape, way))})\\b[”"]?' for way in ways)

    yield sentence
    slots = [slot for slot, goals in proven.slots.items() if proven.goals.keys() >= set(goals)]
    for order in (slots, slots[::-1]):
        text = sentence
        for slot in order:
            text = re.sub(f"(?<!{{){spelled(proven.slots[slot])}", f"{{{slot}}}", text, flags=re.IGNORECASE)
        yield text


def _fails(judged: Sequence[tuple[str, Kind]], proven: Proven) -> bool:
    kinds = [kind for _, kind in judged]
    if Kind.CONTRADICTION in kinds or len(kinds) > MOST_SENTENCES:
        return True
    if Kind.ANSWER in kinds or Kind.UNCHECKABLE not in kinds:
        return False
    # An attempt at the answer that leaves the sets to their slot is merely replaced by the template's sentence.
    invented = sum(kind == Kind.UNCHECKABLE and proven.listed not in SLOT.findall(text) for text, kind in judged)
    return invented >= kinds.count(Kind.ADDITION)


def _paragraphs(judged: Sequence[Sequence[tuple[str, Kind]]], proven: Proven) -> tuple[tuple[str, ...], ...]:
    """Without what is unchecked, misleading or said twice, and with the template's answer if the model gave none."""
    has_own = any(kind == Kind.ANSWER for paragraph in judged for _, kind in paragraph)
    opening, answer, closing = judged
    said, paragraphs = "", []
    for paragraph in (opening, answer if has_own else [(STANDARD, Kind.ANSWER), *answer], closing):
        kept = []
        for text, kind in paragraph:
            so_far = f"{said} {text}".replace(STANDARD, f"{{{proven.listed or 'answer'}}}")
            slots = [slot for slot in SLOT.findall(so_far) if slot != "asked"]
            if kind != Kind.UNCHECKABLE and len(slots) == len(set(slots)) and not _MISLEADING.search(so_far):
                kept.append(text)
                said += f" {text}"
            elif kind == Kind.ANSWER and not {proven.listed, "answer"} & set(SLOT.findall(said)):
                kept.append(STANDARD)
                said += f" {STANDARD}"
        paragraphs.append(tuple(kept))
    return tuple(filter(None, paragraphs))
