"""The embedded reading of follow-ups and direct messages: what is wanted, and about which goals."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from whyplan.agents.conversation import Focus
from whyplan.agents.encoder import ModelUnavailable, embed
from whyplan.agents.explanation.listing import PLAIN_LINES
from whyplan.planning.outcomes import GoalSet
from whyplan.prompts.loader import table

CUES = "explanation/cues.yaml"
NEAR_EXAMPLE = 0.5
NEAR_GOAL = 0.4
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def cued_topic(message: str, group: str) -> str | None:
    return next((name for name, cue in table(CUES)[group].items() if re.search(cue["pattern"], message.lower())), None)


def nearest_topic(message: str, group: str) -> str | None:
    examples = [(example, name) for name, cue in table(CUES)[group].items() for example in cue["examples"]]
    return _nearest(message, examples, NEAR_EXAMPLE)


def line_in(message: str) -> int | None:
    """The position, from 0, meant by "the second one", "number 2" or "the last"."""
    found = re.search(table(CUES)["line"], message.lower())
    if found is None:
        return None
    named = next(filter(None, found.groups()))
    return int(named) - 1 if named.isdigit() else -1 if named == "last" else _ORDINALS.index(named)


def count_in(message: str) -> int | None:
    """How many sets "the top 3" or "rank them" asks for."""
    if found := re.search(table(CUES)["how many"], message.lower()):
        named = found[1] or found[2]
        return int(named) if named.isdigit() else _NUMBERS.index(named) + 2
    return PLAIN_LINES if re.search(table(CUES)["several"], message.lower()) else None


def focus_in(message: str, sentences: Mapping[str, str]) -> Focus:
    """Reads "only those with Ana" and "not the ones with the gym", also in one message."""
    text, cues = message.lower(), table(CUES)
    negation = re.search(cues["without"], text)
    wanted, unwanted = (text[: negation.start()], text[negation.end() :]) if negation else (text, "")
    is_filter = re.search(cues["only"], wanted) or " ones" in wanted or not cued_topic(wanted, "follow-up")
    first, *second = wanted.split(" and ", 1) if re.search(cues["both"], wanted) else [wanted]
    only, also = (_goals_in(part, sentences) if is_filter else () for part in (first, "".join(second)))
    return Focus(only=only or also, also=only and also, without=_goals_in(unwanted, sentences))


def nearest_focus(message: str, sentences: Mapping[str, str]) -> Focus:
    """For a filter that shares no word with a goal."""
    text, cues = message.lower(), table(CUES)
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
    stems = {name: set(map(_stem, _content(f"{name} {sentence}"))) for name, sentence in sentences.items()}
    known = set().union(*stems.values())
    found: set[str] = set()
    for part in re.split(r"\b(?:and|or|nor)\b|,", text):
        words = {near for word in _content(part) for near in get_close_matches(_stem(word), known, 1, 0.85)}
        most = max((len(words & own) for own in stems.values()), default=0)
        found.update(name for name, own in stems.items() if most and len(words & own) == most)
    return tuple(name for name in sentences if name in found)


def _content(text: str) -> list[str]:
    filler = table(CUES)["filler"].split()
    return [word for word in re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text.lower())) if word not in filler]


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(ing|ed|es|s|e)$", "", word)


def _nearest(text: str, candidates: Sequence[tuple[str, str]], threshold: float) -> str | None:
    try:
        vectors = embed([text, *(words for words, _ in candidates)])
    except ModelUnavailable:
        return None
    similarity = vectors[1:] @ vectors[0]
    return candidates[int(similarity.argmax())][1] if candidates and similarity.max() >= threshold else None
