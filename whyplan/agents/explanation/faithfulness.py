"""The check that stands between a language model and the user.

No test of free prose can rule out every way to contradict a proof, so the check lists what is allowed and not what is
forbidden. Code writes every sentence that states a fact. The model chooses among equivalent wordings, selects sets by
their numbers, and writes an opening and a closing from phrases that assert nothing about the task.
"""

import re
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Literal

from pydantic import BaseModel

from whyplan.agents.explanation.templates import Wording
from whyplan.prompts.loader import table

MOST_SETS = 6
MOST_CHARACTERS = 200

Stance = Literal["yes", "no", "neutral"]

_STANCES: dict[str | None, Stance] = {
    **dict.fromkeys(("possible", "solvable", "satisfied"), "yes"),
    **dict.fromkeys(("conflict", "impossible", "unsolvable", "needs-budget", "no-plan"), "no"),
}
_CONTRACTIONS = {"here's": "here is", "that's": "that is", "it's": "it is", "there's": "there is", "let's": "let us"}
_ENDINGS = {"'m": " am", "'ve": " have", "'re": " are", "'d": " would"}


@dataclass(frozen=True)
class Proven:
    """A formal answer, as the model is shown it."""

    verdict: str
    text: str
    """The template's answer, with the first set only."""
    sets: tuple[str, ...] = ()
    """The sets to select from, in words. Their numbers start at 1."""
    related: tuple[str, ...] = ()
    """The corrections behind conflicts, or the conflicts behind corrections."""

    @property
    def stance(self) -> Stance:
        return _STANCES.get(self.verdict, "neutral")


class Draft(BaseModel):
    """The model's reply."""

    verdict: str
    wording: Wording
    sets: list[int]
    opening: str
    closing: str

    def around(self, text: str) -> str:
        """The code's text on lines of its own, so that no phrase can run into one of its sentences."""
        return "\n".join(filter(None, (" ".join(self.opening.split()), text, " ".join(self.closing.split()))))


def objection(draft: Draft, proven: Proven) -> str | None:
    """Why the draft must not be shown, or None."""
    if draft.verdict.strip().lower() != proven.verdict.lower():
        return "it gives another verdict"
    if not all(1 <= number <= len(proven.sets) for number in draft.sets):
        return "it selects a set that the answer does not have"
    if len(set(draft.sets)) < len(draft.sets) or len(draft.sets) > MOST_SETS:
        return "it repeats a set or selects too many"
    if not all(is_harmless(prose, proven.stance) for prose in (draft.opening, draft.closing)):
        return "it uses words that could state something about the task"
    return None


def is_harmless(prose: str, stance: Stance) -> bool:
    text = prose.replace("’", "'").strip()
    if len(text) > MOST_CHARACTERS or not re.fullmatch(r"([A-Za-z]+('[a-z]+)?([ ,.:;!?—]+|$))*", text):
        return False
    text = text.lower()
    for short, long in (_CONTRACTIONS | _ENDINGS).items():
        text = text.replace(short, long)
    # A phrase may not straddle punctuation, which could give its words another meaning.
    clauses = (" ".join(clause.split()) for clause in re.split(r"[,.:;!?—]", text))
    return all(_grammar(stance).fullmatch(f"{clause} ") for clause in clauses if clause)


def phrases(stance: Stance) -> list[str]:
    allowed = table("explanation/allowed.yaml")
    return list(chain(*allowed["any"], *allowed.get(stance, ())))


@cache
def _grammar(stance: Stance) -> re.Pattern[str]:
    return re.compile(f"(?:(?:{'|'.join(re.escape(phrase.lower()) for phrase in phrases(stance))}) )+")
