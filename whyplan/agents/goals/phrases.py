"""From a sentence to tokens: plain words, upper-case cues, and `#n` for each noun phrase about the task's objects."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from whyplan.agents.goals.lexicon import NUMBERS, general_words, is_in, rewrite, stem, word_list
from whyplan.agents.goals.names import MAX_NAME_WORDS, Names, Objects, key, pieces, plain
from whyplan.errors import did_you_mean
from whyplan.planning.english import PREPOSITIONS, is_plural, lemmas

Quantifier = Literal["one", "all", "any", "none", "count", "same", "different", "pronoun"]

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_SYMBOLS = {
    r"\b(mr|mrs|ms|dr|st|prof|no|nr)\.(?= ?\w)(?<!no\.)|\b(no)\.(?= ?\d)": r"\1\2 ",
    r"n't\b": " not",
    r"\bca not": "can not",
    r"\bwo not": "will not",
    r"'(?:d|ll|ve)\b": "",
    r"'(?:re|m)\b": " are",
    r">=|≥": " at least ",
    r"<=|≤": " at most ",
    r"-+>|→": " then ",
    ">": " more than ",
    "<": " less than ",
    "=+": " is ",
    "&+": " and ",
    r"and/or|/(?!o\b)": " or ",
    r"(?<!\w)-(?=\d)": " minus ",
    r"[()\[\]—–]|:(?!\d)| - ": " , ",
    r"[.!?]+(?!\d)|\n": " ; ",
}
# Names that are also common words, and count as names only beside a noun or after "the".
_COMMON = frozenset("a i left right end start first last next on off up down back no one all it s".split())


class NotUnderstood(Exception):
    """Its text tells the user why the sentence has no formula."""


@dataclass(frozen=True)
class Phrase:
    objects: Objects
    words: tuple[str, ...]
    quantifier: Quantifier = "one"
    is_kind: bool = False
    """Whether it says "truck" and not which one. Such a word may also be a verb, or part of a predicate's name."""
    is_open: bool = False
    """Whether it is as vague as "anything"."""
    bounds: tuple[int, int | None] = (1, None)
    """The least and most of a count."""


class Phrases(list[Phrase]):
    """A sentence's noun phrases. The token `#n` stands for the nth."""

    def add(self, phrase: Phrase) -> str:
        self.append(phrase)
        return f"#{len(self) - 1}"

    def of(self, token: str) -> Phrase | None:
        return self[int(token[1:])] if token.startswith("#") else None


def tokenise(sentence: str, names: Names) -> tuple[list[str], Phrases]:
    text = plain(sentence.replace("’", "'").replace("`", "'"))
    for symbol, words in _SYMBOLS.items():
        text = re.sub(symbol, words, text, flags=re.IGNORECASE)
    written = re.findall(r"'[sS]\b|\d+[.:]\d+|[^\W_]+|[,;]", text.replace("%", " percent ").replace("$", " dollars "))
    capitals = {word.lower() for word in written[1:] if word[0].isupper()}
    words = [word.lower() for word in written]
    words = [NUMBERS[word] if word in NUMBERS and word != "one" else word for word in words]
    # A name such as block `u` must not be read as shorthand.
    spelled = rewrite(" ".join(f"={word}" if word in names.exact else word for word in words), "spelling").split()
    words = [names.spelled(word.lstrip("="), word in capitals) for word in spelled]
    words = [piece for word in words for piece in names.unjoined(word)]
    phrases = Phrases()
    tokens = _exact_names(words, names, phrases)
    tokens = [f"={word}" if _is_task_word(word, last, names) else word for last, word in pairwise(["", *tokens])]
    tokens = [token.lstrip("=") for token in rewrite(" ".join(tokens).strip(" ,;"), "cues").split()]
    return _descriptions(tokens, names, phrases), phrases


def _is_task_word(word: str, previous: str, names: Names) -> bool:
    """Whether a word that could be a cue, such as "skip" or "cancel", is here the task's own."""
    if word == "left":
        return word in names.verbs and is_in(previous, "journeys")
    is_own = stem(word) in names.verbs or stem(word) in names.parts
    return (
        is_own
        and is_in(word, "borrowed")
        and (previous in ("the", "a") or "NOUN" not in lemmas(stem(word)) or word.endswith("ed"))
    )


def _exact_names(words: list[str], names: Names, phrases: Phrases) -> list[str]:
    tokens: list[str] = []
    index = 0
    while index < len(words):
        for length in range(min(MAX_NAME_WORDS, len(words) - index), 0, -1):
            span, after = words[index : index + length], words[index + length : index + length + 2]
            if not (span[0].isalnum() and span[-1].isalnum()) or span[0] == "the" or {",", ";"} & set(span):
                continue
            name = names.exact.get(key(pieces(" ".join(span))))
            if length > 1 and (span[0] in ("a", "i", *PREPOSITIONS) or after[:1] == ["times"]):
                name = name if name and pieces(name) == span else None
            if name and (length > 1 or span[0] not in _COMMON or _is_name_here(span[0], tokens, after, names)):
                tokens.append(phrases.add(Phrase((name,), tuple(span))))
                index += length
                break
        else:
            tokens.append(words[index])
            index += 1
    return tokens


def _is_name_here(word: str, before: list[str], after: list[str], names: Names) -> bool:
    previous, following = (before or [""])[-1], (after or [""])[0]
    if word == "i":
        return not re.fullmatch("want|need|would|like|do|are|am|really|just|wish|prefer|think|also|never", following)
    if word == "a":
        is_noun = bool({"NOUN", "ADJ"} & set(lemmas(following))) and following not in general_words()
        is_article = is_in(following, "classes") or following in word_list("after_article")
        return not (is_article or (is_noun and not following.endswith(("s", "ed"))))
    name = names.exact[word]
    is_beside_kind = any(name in names.described([other])[0] for other in (previous, following) if other.isalpha())
    return is_beside_kind or (previous == "the" and word in ("left", "right")) or word in ("on", "off")


def _descriptions(words: list[str], names: Names, phrases: Phrases) -> list[str]:
    """Links kinds, numbered kinds, abbreviations and parts of names."""
    tokens: list[str] = []
    numbered: Objects = ()  # the last kind that had a number, for "packages 1 and 2"
    index = 0
    while index < len(words):
        word = words[index]
        length, phrase = _description(
            words[index : index + 4],
            names,
            tokens[-1:] in (["the"], ["a"], ["by"], ["any"], ["every"], ["each"], ["no"]),
        )
        index += length
        label_at = index + (words[index : index + 1] in (["number"], ["no"], ["nr"]))
        if phrase and phrase.is_kind and (found := _labelled(phrase, words[label_at:], names)):
            numbered, index, phrase = phrase.objects, label_at + found[0], found[1]
        elif phrase and phrase.is_kind and tokens and (place := _ordinal(tokens[-1])):
            members = sorted(phrase.objects, key=lambda name: list(map(int, names.numbers(name))))
            chosen = names.labelled(phrase.objects, [str(place)]) if word == "floor" else members[place - 1 : place]
            if all(map(names.numbers, members)) and chosen and not _is_superlative(words[index:]):
                phrase = Phrase(tuple(chosen), (tokens.pop(), word))
        elif not phrase and tokens and tokens[-1] in ("and", "or", ",", "to", "through", "nor", "BEFORE", "THEN"):
            earlier = next((found for token in reversed(tokens) if (found := phrases.of(token))), None)
            if earlier and not earlier.is_kind and (word.isdigit() or len(word) == 1) and word not in "a,;":
                siblings = numbered or [n for n in names.everything if pieces(n)[:1] == pieces(earlier.objects[0])[:1]]
                members = names.labelled(tuple(siblings), [word])
                is_amount = (
                    not is_plural(earlier.words[0])
                    and not earlier.words[0].isdigit()
                    and words[index : index + 1]
                    and "NOUN" in lemmas(words[index])
                    and words[index] != "must"
                )
                phrase = Phrase(members, (word,)) if len(members) == 1 and not is_amount else None
        tokens.append(phrases.add(phrase) if phrase else word)
    return _without_appositions(tokens, names, phrases)


def _ordinal(word: str) -> int:
    written = re.fullmatch(r"([0-9]{1,4})(?:st|nd|rd|th)", word)
    return int(written[1]) if written else _ORDINALS.index(word) + 1 if word in _ORDINALS else 0


def _is_superlative(rest: list[str]) -> bool:
    return rest[:1] in (["to"], ["that"]) and not rest[1:2] == ["the"] and not "".join(rest[1:2]).startswith("#")


def _description(words: list[str], names: Names, is_noun: bool) -> tuple[int, Phrase | None]:
    for length in range(len(words), 0, -1):
        span = words[:length]
        if all(word.isalpha() and word.islower() for word in span) and not (length > 1 and span[0] in ("a", "the")):
            objects, is_kind = names.described(span, is_noun)
            if objects and (length > 1 or span[0] not in _COMMON):
                return length, Phrase(objects, tuple(span), "any" if is_kind else "one", is_kind)
    if label := re.fullmatch(r"([a-z]+)(\d+)", words[0]):
        objects = names.abbreviated(*label.groups())
        if len(objects) != 1:
            raise NotUnderstood(f"The task has no '{words[0]}'.{did_you_mean(words[0], names.everything)}")
        return 1, Phrase(objects, (words[0],))
    return 1, None


def _labelled(kind: Phrase, rest: list[str], names: Names) -> tuple[int, Phrase] | None:
    rest = ["1" if word == "one" else word for word in rest[:3]]
    for length in (3, 2, 1):
        label = rest[:length]
        is_label = all(word.isdigit() for word in label) or (length == 1 and len("".join(label)) == 1)
        if len(label) == length and is_label and len(members := names.labelled(kind.objects, label)) == 1:
            return length, Phrase(members, (*kind.words, *label))
    is_missing = rest and rest[0].isdigit() and all(map(names.numbers, kind.objects))
    if is_missing and not is_plural(kind.words[-1]) and stem(kind.words[-1]) not in names.verbs:
        said = f"{' '.join(kind.words)} {rest[0]}"
        raise NotUnderstood(f"The task has no '{said}'.{did_you_mean(said, kind.objects)}")
    return None


def _without_appositions(tokens: list[str], names: Names, phrases: Phrases) -> list[str]:
    """Makes one phrase of "package p0", "the slow lift" and "block A"."""
    merged: list[str] = []
    for token in tokens:
        phrase = phrases.of(token)
        skip = 2 if merged[-1:] == ["'s"] and len(merged) > 1 else 1
        previous = merged[-skip] if merged else ""
        other = phrases.of(previous)
        if phrase and other and (phrase.is_kind or other.is_kind or phrase.objects == other.objects):
            shared = tuple(name for name in phrase.objects if name in other.objects)
            is_verb = other.is_kind and stem(other.words[0]) in names.verbs and _is_verb_here(merged[:-1], other)
            is_verb |= phrase.is_kind and stem(phrase.words[0]) in names.verbs and phrase.words[0].endswith(("s", "ed"))
            if shared and not is_verb:
                is_kind = phrase.is_kind and other.is_kind
                words = (*other.words, *phrase.words)
                merged[-skip:] = [phrases.add(Phrase(shared, words, "any" if is_kind else "one", is_kind))]
                continue
        elif phrase and not phrase.is_kind and skip == 1 and _is_class_noun(previous, phrase.objects[0], names):
            merged[-1] = phrases.add(replace(phrase, words=(previous, *phrase.words)))
            continue
        merged.append(token)
    return merged


def _is_verb_here(before: list[str], phrase: Phrase) -> bool:
    word = phrase.words[0]
    is_verb_place = not before or before[-1] in ("MUST", "NOT", "NEVER", "to", "please") or before[-1][0] == "#"
    return "VERB" in lemmas(word) and (is_verb_place or word.endswith(("ed", "ing")))


def _is_class_noun(word: str, name: str, names: Names) -> bool:
    """Whether the word before a name such as `p0` only says what sort of thing it is."""
    if not word.islower() or not (names.numbers(name) or len(name) == 1) or name in names.levels:
        return False
    is_plain_noun = set(lemmas(word)) == {"NOUN"} and word not in general_words()
    return (
        stem(word) not in names.verbs and (is_plain_noun or is_in(word, "classes")) and word not in word_list("filler")
    )
