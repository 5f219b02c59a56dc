"""Tells a part of a sentence that asks for something from one that only comments: "skip it, the baby is asleep"."""

from whyplan.agents.goals.grammar.ellipsis import Ellipsis
from whyplan.agents.goals.words.lexicon import is_in, stem
from whyplan.agents.goals.words.phrases import CONNECTIVES, JOINERS, Tokens, is_cue
from whyplan.planning.english import verb_of


def without_aside(left: Tokens, joiner: str, right: Tokens, ellipsis: Ellipsis) -> Tokens | None:
    """The one side, if the other asks for nothing. It keeps the other's cues, as in "at the end, please"."""
    has_comma = left[-1] == ","
    if joiner == "or" and has_comma and len(right) > 2 and _is_remark(right, ellipsis):
        return left  # ", or the fuse blows"
    for aside, kept in ((left, right), (right, left)):
        if joiner != "or" and "OPTIONAL" in aside and not {*JOINERS, ";"} & {*aside[1:-1]}:
            return kept
        is_chatter = not {"mind", "care", "matter"}.isdisjoint(aside)  # "I don't mind" denies nothing
        is_empty = not (ellipsis.has_substance(aside) or CONNECTIVES & {*aside} or any(map(str.isdigit, aside)))
        is_empty &= joiner != "BUT" or "NOT" not in aside or is_chatter  # "but not for good" does not deny the rest
        if is_empty and (has_comma or joiner in (",", ";", "BUT")):
            cues = () if is_chatter else tuple(filter(is_cue, aside))
            return (*cues, *kept) if aside is left else (*kept, *cues)
        if joiner in (",", ";") and _is_remark(aside, ellipsis):
            return kept
    return None


def is_order(tokens: Tokens) -> bool:
    return not {"MUST", "NEVER", "NOT"}.isdisjoint(tokens) or bool(verb_of(tokens[0], "VB"))


def is_report(tokens: Tokens) -> bool:
    """Whether the words have a subject and a verb of their own, and nothing that asks or limits."""
    has_subject = tokens[0][0] == "#" or tokens[0] in ("the", "it", "that", "there", "we", "i")
    has_verb = any(token in ("is", "are", "'s", "was", "will") or verb_of(token, "VBZ") for token in tokens[1:])
    is_plain = {*filter(is_cue, tokens)} <= {"NOT", "ALSO", "FIRST"} and "that" not in tokens[1:]
    return has_subject and has_verb and is_plain


def _is_remark(tokens: Tokens, ellipsis: Ellipsis) -> bool:
    """Whether the words have nothing to do with the task."""
    names_something = any(phrase.quantifier != "pronoun" for _, phrase in ellipsis.phrases.among(tokens))
    has_task_word = any(stem(token) in ellipsis.world.names.verbs for token in filter(ellipsis.is_content, tokens))
    asks = not {*CONNECTIVES, "MUST", "NEVER", "END", "ALWAYS"}.isdisjoint(tokens)
    measures = any(token[0] in "%*" or token[0].isdigit() or is_in(token, "outside") for token in tokens)
    return not (names_something or has_task_word or asks or measures)
