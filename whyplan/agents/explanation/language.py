"""The sentences that are true of one proven answer, from the patterns of `prompts/explanation/language.yaml`.

No test of free prose can rule out every way to contradict a proof, so this lists what may be said, not what may not.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import chain
from typing import Literal

from whyplan.prompts.loader import table

LANGUAGE = "explanation/language.yaml"
STANDARD = "{answer}"
"""The slot for the template's whole answer."""
SLOT = re.compile(r"\{(\w+)\}")
MOST_WORDS = 60
SAMPLES = 4
"""The model is shown this many of each claim's patterns. The others catch its own variations."""

Stance = Literal["yes", "no", "neutral"]

_RUN_ON = r"(?<=\} )(?:, |and |also |as |well )*\{"
"""The goals that end one clause and those that start the next would read as one set."""
_AFTER_CORRECTION = re.compile("$|(?:, )?(?:because|since) ")
"""Each clause of "give up A and there is no plan" is true, but together they deny the correction."""
_CONTRACTIONS = {
    "can't": "cannot", "can not": "cannot", "won't": "will not", "let's": "let us", "n't": " not",
    "'s": " is", "'m": " am", "'ve": " have", "'re": " are", "'d": " would", "'ll": " will",
}  # fmt: skip


class Kind(Enum):
    ANSWER = auto()
    """It states the verdict, with the answer's sets if there are any."""
    ADDITION = auto()
    """A remark, or something else that is proven."""
    CONTRADICTION = auto()
    """It belongs to another answer."""
    UNCHECKABLE = auto()


@dataclass(frozen=True)
class Language:
    key: str = ""
    """The answer's key in answers.yaml. With none, only remarks can be made."""
    stance: Stance = "neutral"
    slots: frozenset[str] = frozenset()
    listed: str = ""
    """The slot that holds the answer's own sets."""
    examples: tuple[str, ...] = ()
    """The project's example answers."""

    @property
    def answers(self) -> list[str]:
        return list(map(sample, self._patterns("answers", SAMPLES)))

    @property
    def additions(self) -> list[str]:
        return [*map(sample, self._patterns("also", SAMPLES)), *map(sample, _remarks(self.stance)[:1])]

    @property
    def own(self) -> list[str]:
        """The sentences of the examples that have this answer's slots. Their author vouches for them."""
        needed = {self.listed, *self.slots & {"asked"}}
        fitting = (
            example
            for example in self.examples
            if (used := set(SLOT.findall(example))) == {"answer"} or needed <= used <= self.slots
        )
        return [sentence for example in fitting for sentence in sentences_of(example)]

    def kind_of(self, sentence: str) -> Kind:
        words = _normal(sentence)
        if sentence == STANDARD:
            return Kind.ANSWER
        if words in map(_normal, self.own):
            return Kind.ANSWER if self.listed in SLOT.findall(sentence) else Kind.ADDITION
        answers, additions = self._patterns("answers"), self._patterns("also")
        if kind := _parsed(words, answers, additions, ("any", self.stance)):
            return kind
        anything = tuple(pattern for claim in table(LANGUAGE)["claims"] for pattern in claim["patterns"])
        return Kind.CONTRADICTION if _parsed(words, (), anything, ("any", "yes", "no")) else Kind.UNCHECKABLE

    def _patterns(self, role: str, most: int | None = None) -> tuple[str, ...]:
        claims = (claim for claim in table(LANGUAGE)["claims"] if self.key in claim.get(role, ()))
        return tuple(
            each for claim in claims for each in claim["patterns"][:most] if self.slots >= set(SLOT.findall(each))
        )


def sentences_of(text: str) -> list[str]:
    """Each ends in punctuation, so that two cannot run together into a third."""
    text = re.sub(r"\{answer\}\.?", f"\n{STANDARD}\n", SLOT.sub(lambda slot: slot[0].lower(), text))
    pieces = re.split(r"(?<=[.!?])\s+|\n", text)
    tidy = (" ".join(piece.split()) for piece in pieces)
    return [piece if piece == STANDARD or piece[-1] in ".!?:" else f"{piece.rstrip(',')}." for piece in tidy if piece]


def remarks() -> list[str]:
    return list(map(sample, _remarks("any")))


@cache
def sample(pattern: str) -> str:
    """The pattern's first choices, without its optional parts."""
    text, changed = _expanded(pattern), 1
    while changed:
        text, changed = re.subn(r"\(([^()\[\]|]*)[^()\[\]]*\)|\[[^()\[\]]*\]", r"\1", text)
    text = re.sub(r" ([,?])", r"\1", " ".join(text.split()))
    return f"{text[0].upper()}{text[1:]}{'' if text.endswith('?') else '.'}"


def _parsed(words: str, answers: Sequence[str], additions: Sequence[str], stances: Sequence[str]) -> Kind | None:
    """Reads clause after clause. One regular expression for the whole sentence could take exponential time."""
    language = table(LANGUAGE)
    leads = [each for stance in stances for each in language["leads"].get(stance, ())]
    lead = _compiled(*leads, language["connectives"], ",")
    answer, addition = _compiled(*answers), _compiled(*additions, *chain(*map(_remarks, stances)))
    joint = re.compile(f"(?!{_RUN_ON})(?:$|, |{_compiled(language['connectives']).pattern})")
    ends = [space.end() for space in re.finditer(" ", words)]
    if len(ends) > MOST_WORDS:
        return None
    has_answer = {0: False}  # For each place at which a clause can start.
    for start in (0, *ends):
        for end in (end for end in ends if end > start and start in has_answer):
            ends_clause = (_AFTER_CORRECTION if "{corrections}" in words[start:end] else joint).match(words, end)
            is_answer = bool(ends_clause and answer.fullmatch(words, start, end))
            if (
                is_answer
                or lead.fullmatch(words, start, end)
                or (ends_clause and addition.fullmatch(words, start, end))
            ):
                has_answer[end] = has_answer.get(end, False) or has_answer[start] or is_answer
    if not words or len(words) not in has_answer:
        return None
    return Kind.ANSWER if has_answer[len(words)] else Kind.ADDITION


def _remarks(stance: str) -> list[str]:
    return list(table(LANGUAGE)["remarks"].get(stance, ()))


def _normal(sentence: str) -> str:
    """Each word or mark followed by one space. A character that no pattern has stays, so that nothing matches it."""
    text = re.sub(r"[;:—–]| - ", ",", sentence.lower().replace("’", "'").rstrip(".!"))
    for short, long in _CONTRACTIONS.items():
        text = text.replace(short, long)
    return "".join(f"{word} " for word in re.findall(r"\{\w+\}|[a-z-]+|\S", text))


@cache
def _compiled(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{''.join(_as_regex(_expanded(each)))})" for each in patterns) or "(?!)")


def _as_regex(pattern: str) -> Iterable[str]:
    marks = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|", ",": "(?:, )?"}
    for token in re.findall(r"[()\[\]|,]|[^\s()\[\]|,]+", pattern.lower()):
        yield marks.get(token) or f"{re.escape(token)} "


def _expanded(pattern: str) -> str:
    return re.sub(r"<([\w ]+)>", lambda name: f"({_expanded(table(LANGUAGE)['words'][name[1]])})", pattern)
