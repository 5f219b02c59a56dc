"""Supplies the punctuation between orders that are typed without any: "visit a do not visit b until you visit c"."""

import re

from whyplan.agents.goals.words.lexicon import word_list
from whyplan.agents.goals.words.phrases import CONNECTIVES, LINKS, Tokens, is_cue, word_at
from whyplan.planning.english import lemmas, verb_of

_PAUSES = frozenset({",", ";", "THEN"})
_OPEN_CONDITION = re.compile(rf"(?:^|BUT )(?:ONLY )?(?:{'|'.join(sorted(CONNECTIVES))}) [^,]*$")
_OPENERS = frozenset({",", "and", "do", "first", "please", "ensure", "that"})
_TRAILING = frozenset({"ORDER", "APART", "FIRST", "first", "happen", "happens"})


def punctuated(tokens: Tokens) -> Tokens:
    result: list[str] = []
    start = 0
    for index, token in enumerate(tokens):
        order = result[start:]
        is_new = _starts_order(tokens[index : index + 3]) and (
            "AFTER" in order[:2] or tokens[index + 1 : index + 2] != ("AFTER",)
        )
        if is_new and _is_whole_order(order):
            is_condition = bool(_OPEN_CONDITION.search(" ".join(order)))
            result.append("," if is_condition else "THEN" if token == "FINALLY" else ";")
        result.append(token)
        start = max((place + 1 for place, mark in enumerate(result) if mark in (";", "THEN")), default=0)
    return tuple(result)


def _starts_order(tokens: Tokens) -> bool:
    first, second = tokens[0], word_at(tokens, 1)
    if first in ("NEVER", "ONLY", "MUST", "FINALLY"):
        return second in word_list("orders") or tokens[:2] == ("MUST", "you") or tokens == ("ONLY", "AFTER", "you")
    return first in word_list("orders") or (first, second) == ("do", "NOT") or (first == "you" and bool(second))


def _is_whole_order(tokens: list[str]) -> bool:
    """Whether the tokens are addressed to the reader, and could end here."""
    words = [token for token in tokens if not is_cue(token) and token not in _OPENERS]
    if len(words) < 2 or words[0] not in ("you", *word_list("orders")):
        return False
    last = tokens[-1]
    if last[0] != "#":
        return last in _TRAILING or last[0] == "*" or (bool(verb_of(last, "VBN")) and last not in lemmas(last)["VERB"])
    return tokens[-2] not in {*LINKS, *_PAUSES, "and", "or"} or any(token[0] == "#" for token in tokens[:-2])
