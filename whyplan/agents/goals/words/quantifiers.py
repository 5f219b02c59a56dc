"""Gives noun phrases their quantifiers: "every truck", "at most two of the rooms", "all parcels except p3"."""

import re
from dataclasses import replace
from itertools import pairwise

from whyplan.agents.goals.words.lexicon import agreement, is_in, stem
from whyplan.agents.goals.words.lists import Lists
from whyplan.agents.goals.words.names import Names
from whyplan.agents.goals.words.phrases import LINKS, POSSESSIVES, Phrase, Phrases, Quantifier, word_at
from whyplan.planning.english import PREPOSITIONS, is_plural, lemmas

_ARTICLES = frozenset("the our my your its his her their".split())
_VAGUE = re.compile(r"(every|any|some|no)(one|body|thing|where)")
_VAGUE_QUANTIFIERS: dict[str, Quantifier] = {"every": "all", "any": "any", "some": "any", "no": "none"}
_DETERMINERS: dict[Quantifier, str] = {
    "none": r"(?:none|neither)(?: one)?(?: of)?(?: \d)?|no|NOT (?:a single|one)(?: of)?",
    "all": r"(?:each and every|all|every|each)(?: single)?(?: one)?(?: of)?(?: \d+)?",
    "any": r"one or (?:the )?other of|(?:any|some|either|one)(?: one)?(?: of)?(?: \d)?|an?(?: single)?",
    "same": r"(?:one and )?same",
    "different": r"(?:\d )?(?:different|separate)",
}
_COUNT = re.compile(r"(?<!\S)(?:%([<>=]+) )?(\d+)(?: different| distinct| separate)?(?: (?:out )?of(?: \d+| these)*)?$")
_HEIGHTS = {"below": "%<", "under": "%<", "above": "%>", "over": "%>"}


def grouped(tokens: list[str], phrases: Phrases, names: Names) -> list[str]:
    tokens = [_named_earlier(tokens, index, phrases) for index in range(len(tokens))]
    tokens = [part for index in range(len(tokens)) for part in _with_noun(tokens, index, phrases)]
    for index, phrase in list(phrases.among(tokens)):  # "at least one clear curb" is "at least one curb clear"
        if phrase.is_kind and word_at(tokens, index - 2).isdigit() and _is_quality(tokens[index - 1], names):
            tokens[index - 1 : index + 1] = tokens[index], tokens[index - 1]
    tokens = [_pronoun(tokens, index, phrases, names) for index in range(len(tokens))]
    tokens = [
        token
        for index, token in enumerate(tokens)
        if token not in _ARTICLES
        or not re.fullmatch(r"#?\d+|same|other", word_at(tokens, index + 1))
        or (token in POSSESSIVES and word_at(tokens, index - 1) in (*LINKS, ","))
    ]
    result: list[str] = []
    for token in Lists(tokens, phrases, names).merged():
        result = _determined(result, token, phrases, names) if token in phrases else [*result, token]
    return _without_others(result, phrases)


def _named_earlier(tokens: list[str], index: int, phrases: Phrases) -> str:
    """The crate in "whenever crate 2 is lifted, the crate is put back"."""
    kind = phrases.get(tokens[index])
    if not kind or not kind.is_kind or is_plural(kind.words[-1]) or tokens[index - 1] != "the":
        return tokens[index]
    named = [one for _, one in phrases.among(tokens[:index]) if not one.is_kind and {*one.objects} < {*kind.objects}]
    return phrases.add(named[0]) if len(named) == 1 and not LINKS.isdisjoint(tokens) else tokens[index]


def _with_noun(tokens: list[str], index: int, phrases: Phrases) -> list[str]:
    """Supplies the noun in "all parts are drilled, none are painted"."""
    kinds = [phrase for _, phrase in phrases.among(tokens[:index]) if phrase.is_kind]
    following = word_at(tokens, index + 1)
    is_predicate = following in ("is", "are", "MUST", "gets", "get") or following.endswith("ed")
    is_bare = is_predicate and (tokens[index] in ("none", "each") or word_at(tokens, index - 1)[:1] == "%")
    is_bare &= word_at(tokens, index + 2) not in phrases
    return [tokens[index], phrases.add(kinds[0])] if kinds and is_bare else [tokens[index]]


def _is_quality(word: str, names: Names) -> bool:
    return ("ADJ" in lemmas(word) or word.endswith("ed")) and any(agreement(word, verb) for verb in names.verbs)


def _pronoun(tokens: list[str], index: int, phrases: Phrases, names: Names) -> str:
    word, following = tokens[index], word_at(tokens, index + 1)
    if vague := _VAGUE.fullmatch(word):
        members = {"thing": (), "where": names.places}.get(vague[2], names.people) or names.everything
        quantifier = _VAGUE_QUANTIFIERS[vague[1]]
        return phrases.add(
            Phrase(members, (word,), quantifier, is_kind=True, is_open=True, says_all=quantifier == "all")
        )
    nouns = [noun for article, noun in pairwise(tokens[:index]) if article == "the" and stem(noun) in names.verbs]
    if word == "it" and nouns and not any(phrases.among(tokens[:index])):
        return nouns[0]  # "whenever the gate is open, it"
    is_pronoun = {
        "there": index > 0 and following not in ("is", "are", "'s", "be", "MUST", "NEVER"),
        "it": any(t in phrases or _VAGUE.fullmatch(t) for t in tokens[:index]) or not tokens[0].islower(),
        "her": not following or following in PREPOSITIONS,
    }.get(word, word in ("they", "them", "he", "she", "him"))
    members = {"there": names.places, "it": (), "they": (), "them": ()}.get(word, names.people)
    return phrases.add(Phrase(members or names.everything, (word,), "pronoun")) if is_pronoun else word


def _determined(before: list[str], token: str, phrases: Phrases, names: Names) -> list[str]:
    """The tokens up to and including this phrase, with the words before it taken into it."""
    phrase, previous = phrases[token], word_at(before, len(before) - 1)
    if phrase.quantifier == "pronoun" or phrase.is_open:
        return [*before, token]
    if phrase.objects[0] in names.levels:
        if len(phrase.objects) == 1 and (previous[:1] == "%" or previous in _HEIGHTS):
            return [*before[:-1], _HEIGHTS.get(previous, previous), str(names.levels[phrase.objects[0]])]
        if phrase.is_kind and previous.isdigit():
            return [*before, phrase.words[-1]]
    if previous in _HEIGHTS and (beyond := _floors_beyond(phrase.objects[0], previous, names)):
        return [*before[:-1], "to", phrases.add(Phrase(beyond, ("floor",), "any", is_kind=True))]
    earlier = list(phrases.among(before))
    is_mentioned = any(set(other.objects) <= set(phrase.objects) for _, other in earlier)
    if phrase.is_kind and previous in ("that", "this", "those") and is_mentioned:
        return [*before[:-1], phrases.add(replace(phrase, quantifier="pronoun"))]
    marker = re.search(r"(?:, )?(EXCEPT|BUT)(?: (?:at|in|on|to|by))?$", " ".join(before))
    wholes = [index for index, other in earlier if other.is_kind and set(phrase.objects) < set(other.objects)]
    if marker and wholes:
        kept = before[: -len(marker[0].split())]
        if marker[1] == "EXCEPT" or wholes[-1] == len(kept) - 1:
            whole = phrases[kept[wholes[-1]]]
            rest = tuple(name for name in whole.objects if name not in phrase.objects)
            return [*kept[: wholes[-1]], phrases.add(replace(whole, objects=rest)), *kept[wholes[-1] + 1 :]]
    if previous in ("other", "another"):
        phrase, before = replace(phrase, words=("other", *phrase.words)), before[:-1]
    phrase, rest_of_text = _quantified(phrase, " ".join(before))
    return [*rest_of_text.split(), phrases.add(phrase)]


def _floors_beyond(floor: str, direction: str, names: Names) -> tuple[str, ...]:
    floors = (name for name, kind in names.kind_of.items() if kind == "floor" and names.numbers(name))
    upwards = sorted(floors, key=lambda name: int(names.numbers(name)[0]))
    if floor not in upwards or direction not in ("above", "below"):
        return ()
    return tuple(upwards[upwards.index(floor) + 1 :] if direction == "above" else upwards[: upwards.index(floor)])


def _quantified(phrase: Phrase, before: str) -> tuple[Phrase, str]:
    is_group = phrase.is_kind or len(phrase.objects) > 1
    count = _COUNT.search(before) if is_group else None
    for quantifier, pattern in _DETERMINERS.items() if not (count and count[1]) else ():
        if (found := re.search(rf"(?<!\S)(?:{pattern})$", before)) and (is_group or quantifier == "none"):
            return replace(phrase, quantifier=quantifier, says_all=quantifier == "all"), before[: found.start()]
    if count and not count[1] and int(count[2]) == len(phrase.objects):  # "the two lifts"
        return replace(phrase, quantifier="all", says_all=True), before[: count.start()]
    if count:
        return replace(phrase, quantifier="count", count=(count[1] or "~", int(count[2]))), before[: count.start()]
    may_be_verb = is_in(phrase.words[-1], "passing") and bool(re.search(r"(?:#\d+|[A-Z]|robot|car)$", before))
    is_many = (is_plural(phrase.words[-1]) and not may_be_verb) or before.endswith("BOTH")
    return replace(phrase, quantifier="all") if phrase.is_kind and is_many else phrase, before


def _without_others(tokens: list[str], phrases: Phrases) -> list[str]:
    """Takes the objects that the sentence names out of "the other rooms" and "anyone else"."""
    named = {phrase.objects[0] for _, phrase in phrases.among(tokens) if phrase.quantifier == "one"}
    for index, phrase in list(phrases.among(tokens)):
        if phrase.is_kind and ("other" in phrase.words or word_at(tokens, index + 1) == "else"):
            others = tuple(name for name in phrase.objects if name not in named)
            tokens[index] = phrases.add(replace(phrase, objects=others or phrase.objects))
    return tokens
