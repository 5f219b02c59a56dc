"""Finds where one goal ends and another begins, so that neither borrows the other's subject, denial or time."""

from collections.abc import Iterator

from whyplan.agents.goals.grammar.joining import TIMES
from whyplan.agents.goals.words.phrases import CONNECTIVES, LINKS, POSSESSIVES, Phrases, Tokens, is_cue, word_at
from whyplan.planning.english import PREPOSITIONS, lemmas, verb_of

_LOOKS_BACK = frozenset("LATER AGAIN ALSO NEXT FINALLY ORDER XOR FIRST OPTIONAL first else other vice".split())
_REACHES_ON = frozenset({"CASE", "either", "OPTIONAL", "SO"})
_OPENERS = frozenset("do up down us please kindly could we".split())
_AUXILIARIES = frozenset("is are be been does do has have will".split())
_DENIALS = frozenset({"NEVER", "NOT", "no"})


def independent_halves(tokens: Tokens, phrases: Phrases) -> Iterator[tuple[Tokens, Tokens]]:
    for index in range(1, len(tokens) - 1):
        has_comma = tokens[index - 1] == ","
        left, joiner, right = tokens[: index - has_comma], tokens[index], tokens[index + 1 :]
        if joiner not in ("and", "BUT", ";") or _is_bare_verb(left) or _looks_back(right, phrases):
            continue
        is_limit = has_comma and right[0] in phrases and phrases[right[0]].quantifier in ("count", "none")
        is_whole = is_limit or _has_subject(right) or (_is_order(right) and not (_has_subject(left) and "MUST" in left))
        if is_whole and (joiner == ";" or not _may_share(left, right, has_comma or joiner == "BUT", phrases)):
            yield left, right


def _is_bare_verb(tokens: Tokens) -> bool:
    """As in "print, bind and invoice the thesis"."""
    return all(is_cue(token) or token in (",", "do") or verb_of(token, "VB") for token in tokens)


def _looks_back(tokens: Tokens, phrases: Phrases) -> bool:
    first = next((i for i, phrase in phrases.among(tokens) if phrase.quantifier != "pronoun"), len(tokens))
    has_pronoun = any(token in POSSESSIVES or token in phrases for token in tokens[:first])
    refers = any(phrase.quantifier == "pronoun" for _, phrase in phrases.among(tokens))
    return has_pronoun or ((refers or not _LOOKS_BACK.isdisjoint(tokens)) and LINKS.isdisjoint(tokens))


def _has_subject(tokens: Tokens) -> bool:
    words = [token for token in tokens if not is_cue(token)]
    if word_at(words, 0) in ("we", "i", "you", "no") or tokens[0] in CONNECTIVES:
        return len(words) > 1
    if words[-1:] and words[-1] in _AUXILIARIES and LINKS.isdisjoint(tokens):
        return False  # "but Ruth is not"
    is_noun = word_at(words, 0)[:1] == "#" or word_at(words, 0) == "the"
    return is_noun and any("VERB" in lemmas(word) or word == "'s" for word in words[1 + (words[0] == "the") :])


def _is_order(tokens: Tokens) -> bool:
    """Whether it is a verb with an object of its own."""
    if tokens[:3] == ("MUST", "us", "do"):
        return True
    verb, *rest = [token for token in tokens if not is_cue(token) and token not in _OPENERS] or [""]
    is_motion = word_at(rest, 0) in ("to", "from") and verb in ("go", "drive", "move", "fly", "travel", "head", "walk")
    return bool(verb_of(verb, "VB") and rest) and (rest[0] not in PREPOSITIONS or is_motion)


def _may_share(left: Tokens, right: Tokens, is_set_off: bool, phrases: Phrases) -> bool:
    """Whether a word of one side may reach across the "and"."""
    is_timed = [not {*TIMES, *LINKS}.isdisjoint(side) or any(t[0] == "*" for t in side) for side in (left, right)]
    is_conditional = not {"IF", "WHEN", "WHENEVER", "ONCE", "AFTER", "BEFORE", "UNTIL"}.isdisjoint(left[:2])
    if is_conditional or not _REACHES_ON.isdisjoint(left) or (left[0] in TIMES - {"NEVER", "STAY"} and not is_timed[1]):
        return True
    if "TOGETHER" in right and not any(len(phrase.objects) > 1 for _, phrase in phrases.among(right)):
        return True
    is_comparison = right[-1] in phrases and word_at(right, len(right) - 2) in LINKS  # "p0 is loaded before p1"
    may_order_both = not (LINKS.isdisjoint(right) or is_timed[0] or is_comparison or _DENIALS & {*right})
    has_links = may_order_both or not LINKS.isdisjoint(left)
    is_own = _has_subject(right) or (left[0] == "NEVER" and left[-1] in phrases and len(left) == 2)  # "avoid l3 and"
    if is_set_off or (is_own and not has_links and "BOTH" not in left):
        return right[-1] in TIMES and not is_timed[0] and _DENIALS.isdisjoint(left) and not _is_order(left)
    asks = is_timed[1] or not {"MUST", *_DENIALS}.isdisjoint(right)
    return "BOTH" in left or is_timed[0] != asks or (not _DENIALS.isdisjoint(left) and not asks)
