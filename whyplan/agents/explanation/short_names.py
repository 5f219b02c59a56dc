"""A language model's short names for goals. One is used only if it is an excerpt that can mean no other goal."""

import re
from collections.abc import Mapping, Sequence

from whyplan.agents.explanation.language import LANGUAGE
from whyplan.agents.explanation.listing import quoted
from whyplan.planning.english import lemmas
from whyplan.prompts.loader import table

_WORD = r"[^\W_]+(?:[:.-][^\W_]+)*"


def is_short_name(name: str, goal: str, sentences: Mapping[str, str]) -> bool:
    """For example, "Sam gets a haircut" may be "the haircut", but "Leo is home by 17:30" not "Leo home"."""
    if goal not in sentences or not re.fullmatch(rf"{_WORD}(?:['’]s)?(?: {_WORD}(?:['’]s)?)*", name):
        return False
    words, own = _words(name), _words(sentences[goal])
    if len(name) >= len(sentences[goal].rstrip(".")) or not _essential(own) <= set(words):
        return False
    if set(words) <= set(table(LANGUAGE)["minor words"].split()):
        return False
    return [other for other, sentence in sentences.items() if _is_excerpt(words, _words(sentence))] == [goal]


def renamed(text: str, names: Mapping[str, str], sentences: Mapping[str, str]) -> str:
    short = {quoted(sentences[goal]): quoted(name) for goal, name in names.items()}

    def rename(quote: re.Match[str]) -> str:
        name = short.get(quote[2])
        starts_sentence = quote[1] is not None
        return quote[0] if name is None else f"{quote[1]}{name[:2].upper()}{name[2:]}" if starts_sentence else name

    return re.sub(r"(?m)(^|[.!?] )?(“[^“”]*”)", rename, text)


def _words(text: str) -> list[str]:
    plain = re.sub(r"['’]s\b|\bthe\b|^an? ", " ", re.sub(r"n['’]t\b", " not", text.lower()))
    return re.findall(_WORD, plain)


def _essential(words: Sequence[str]) -> set[str]:
    qualifiers, minor = (set(table(LANGUAGE)[key].split()) for key in ("qualifiers", "minor words"))
    first = next((place for place, word in enumerate(words) if word in qualifiers), len(words))
    return {*words[first:], *(word for word in words if re.search(r"\d", word))} - minor


def _is_excerpt(words: Sequence[str], sentence: Sequence[str]) -> bool:
    """In the sentence's order, except that its verb may come first: "buying the groceries"."""
    verbs = set(lemmas(words[0]).get("VERB", ())) if words[0].endswith("ing") else set()
    if any(verbs.intersection(lemmas(word).get("VERB", ())) for word in sentence):
        words = words[1:]
    rest = iter(sentence)
    return all(word in rest for word in words)
