"""The embedded reading of follow-ups and direct messages: what is wanted, and about which goals."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from whyplan.agents.conversation import Focus
from whyplan.agents.explanation.listing import PLAIN_LINES
from whyplan.agents.matching import plain, similarities, stem
from whyplan.planning.outcomes import GoalSet
from whyplan.prompts.loader import table

CUES = "explanation/cues.yaml"
NEAR_EXAMPLE = 0.5
NEAR_GOAL = 0.4
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def cued_topic(message: str, group: str) -> str | None:
    return next((name for name, cue in table(CUES)[group].items() if re.search(cue["pattern"], plain(message))), None)


def nearest_topic(message: str, group: str) -> str | None:
    examples = [(example, name) for name, cue in table(CUES)[group].items() for example in cue["examples"]]
    return _nearest(message, examples, NEAR_EXAMPLE)


def line_in(message: str) -> int | None:
    """The position, from 0, meant by "the second one", "number 2" or "the last"."""
    found = re.search(table(CUES)["line"], plain(message))
    if found is None:
        return None
    named = next(filter(None, found.groups()))
    return int(named) - 1 if named.isdigit() else -1 if named == "last" else _ORDINALS.index(named)


def count_in(message: str) -> int | None:
    """How many sets "the top 3" or "rank them" asks for."""
    if found := re.search(table(CUES)["how many"], plain(message)):
        named = found[1] or found[2]
        return int(named) if named.isdigit() else _NUMBERS.index(named) + 2
    return PLAIN_LINES if re.search(table(CUES)["several"], plain(message)) else None


def focus_in(message: str, sentences: Mapping[str, str]) -> Focus:
    """Reads "only those with Ana" and "not the ones with the gym", also in one message."""
    text, cues = plain(message), table(CUES)
    negation = re.search(cues["without"], text)
    wanted, unwanted = (text[: negation.start()], text[negation.end() :]) if negation else (text, "")
    is_filter = re.search(cues["only"], wanted) or " ones" in wanted or not cued_topic(wanted, "follow-up")
    first, *second = wanted.split(" and ", 1) if re.search(cues["both"], wanted) else [wanted]
    only, also = (_goals_in(part, sentences) if is_filter else () for part in (first, "".join(second)))
    return Focus(only=only or also, also=only and also, without=_goals_in(unwanted, sentences))


def nearest_focus(message: str, sentences: Mapping[str, str]) -> Focus:
    """For a filter that shares no word with a goal."""
    text, cues = plain(message), table(CUES)
    negated = re.search(cues["without"], text)
    words = " ".join(_content(re.sub(cues["without"], " ", text)))
    if not words or not (negated or re.search(cues["only"], text)):
        return Focus()
    goal = _nearest(words, [(sentence, name) for name, sentence in sentences.items()], NEAR_GOAL)
    return Focus(**{"without" if negated else "only": (goal,)}) if goal else Focus()


def _goals_in(text: str, sentences: Mapping[str, str]) -> GoalSet:
    """For each thing that the text lists, the goals that share the most words with it."""
    if not text:
        return ()
    stems = {name: set(map(stem, _content(f"{name} {sentence}"))) for name, sentence in sentences.items()}
    known = set().union(*stems.values())
    found: set[str] = set()
    for part in re.split(r"\b(?:and|or|nor)\b|,", text):
        words = {near for word in _content(part) for near in get_close_matches(stem(word), known, 1, 0.85)}
        most = max((len(words & own) for own in stems.values()), default=0)
        found.update(name for name, own in stems.items() if most and len(words & own) == most)
    return tuple(name for name in sentences if name in found)


def _content(text: str) -> list[str]:
    filler = table(CUES)["filler"].split()
    return [word for word in re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text.lower())) if word not in filler]


def _nearest(text: str, candidates: Sequence[tuple[str, str]], threshold: float) -> str | None:
    fits = similarities(text, [words for words, _ in candidates]) if candidates else None
    return candidates[fits.index(max(fits))][1] if fits and max(fits) >= threshold else None
