"""Links what is not an exact name: "a truck", "truck 2", "the second room", "wp3", "the dentist"."""

import re
from dataclasses import replace

from whyplan.agents.goals.words.lexicon import general_words, is_in, stem, word_list
from whyplan.agents.goals.words.names import Names, Objects, pieces
from whyplan.agents.goals.words.phrases import NotUnderstood, Phrase, Phrases, word_at
from whyplan.errors import did_you_mean
from whyplan.planning.english import is_plural, lemmas, verb_of

COMMON = frozenset("a i left right end start first last next on off up down back no one all it s".split())
"""Words that are too common to be taken for a name on their own."""
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_BEFORE_NOUNS = frozenset("the a by any every each no BOTH neither either".split())
_BEFORE_LABELS = frozenset("and or nor , to through BEFORE THEN".split())


def described(words: list[str], names: Names, phrases: Phrases) -> list[str]:
    tokens: list[str] = []
    numbered: Objects = ()  # the last kind that had a number, for "packages 1 and 2"
    index = 0
    while index < len(words):
        word, previous = words[index], word_at(tokens, len(tokens) - 1)
        is_noun = previous in _BEFORE_NOUNS or previous.isdigit() or word_at(words, index + 1).isdigit()
        length, phrase = _description(words[index : index + 4], names, is_noun)
        if phrase and phrase.is_kind and length == 1 and _is_verb_here(word, previous, word_at(words, index + 1)):
            phrase = None
        index += length
        label_at = index + (word_at(words, index) in ("number", "no", "nr"))
        if phrase and phrase.is_kind:
            if found := _labelled(phrase, words[label_at : label_at + 3], names):
                numbered, index, phrase = phrase.objects, label_at + found[0], found[1]
            elif nth := _nth(previous, phrase, words[index : index + 3], names):
                phrase = Phrase(nth, (tokens.pop(), word))
        elif not phrase and previous in _BEFORE_LABELS and (earlier := dict(phrases.among(tokens))):
            phrase = _next_of_kind(earlier[max(earlier)], numbered, word, word_at(words, index), names)
        tokens.append(phrases.add(phrase) if phrase else word)
    return _without_appositions(tokens, names, phrases)


def _is_verb_here(word: str, previous: str, following: str) -> bool:
    """As in "Sam rides the carousel", where `ride` is also a type."""
    has_object = following == "the" or following[:1] == "#"
    is_finite = previous[:1] == "#" and verb_of(word, "VBZ")
    return has_object and bool(is_finite or (verb_of(word, "VBG") and previous not in _BEFORE_NOUNS))


def _description(words: list[str], names: Names, is_noun: bool) -> tuple[int, Phrase | None]:
    for length in range(len(words), 0, -1):
        span = words[:length]
        if all(word.isalpha() and word.islower() for word in span) and span[0] not in ("a", "the"):
            objects, is_kind = names.described(span, is_noun)
            if objects and (length > 1 or span[0] not in COMMON):
                return length, Phrase(objects, tuple(span), "any" if is_kind else "one", is_kind)
    if label := re.fullmatch(r"([a-z]+)(\d+)", words[0]):
        objects = names.abbreviated(label[1], label[2])
        if len(objects) != 1:
            raise NotUnderstood(f"The task has no '{words[0]}'.{did_you_mean(words[0], names.everything)}")
        return 1, Phrase(objects, (words[0],))
    return 1, None


def _labelled(kind: Phrase, rest: list[str], names: Names) -> tuple[int, Phrase] | None:
    """The number of words in the label after a kind, and the object that it picks."""
    if rest[:1] == ["one"] and "ADJ" in lemmas(kind.words[-1]):
        return 1, kind  # "the slow one"
    rest = ["1" if word == "one" else word for word in rest]
    for length in range(len(rest), 0, -1):
        label = rest[:length]
        is_label = all(map(str.isdigit, label)) or len("".join(label)) == 1
        if is_label and len(members := names.labelled(kind.objects, label)) == 1:
            return length, Phrase(members, (*kind.words, *label))
    is_missing = word_at(rest, 0).isdigit() and all(map(names.numbers, kind.objects))
    is_amount = kind.objects[0] in names.levels or (
        "NOUN" in lemmas(word_at(rest, 1)) and "VERB" in lemmas(kind.words[-1])
    )  # "time 2", "load 3 crates"
    if is_missing and not is_plural(kind.words[-1]) and not (is_amount and stem(kind.words[-1]) in names.verbs):
        said = f"{' '.join(kind.words)} {rest[0]}"
        raise NotUnderstood(f"The task has no '{said}'.{did_you_mean(said, kind.objects)}")
    return None


def _nth(ordinal: str, kind: Phrase, rest: list[str], names: Names) -> Objects:
    written = re.fullmatch(r"(\d+)(?:st|nd|rd|th)", ordinal)
    place = int(written[1]) if written else _ORDINALS.index(ordinal) + 1 if ordinal in _ORDINALS else 0
    is_rank = (
        word_at(rest, 0) in ("to", "that") and "VERB" in lemmas(word_at(rest, 1)) and not word_at(rest, 2).isdigit()
    )  # "the first truck to arrive"
    if not place or is_rank or not all(map(names.numbers, kind.objects)):
        return ()
    if kind.words == ("floor",):
        return names.labelled(kind.objects, [str(place)])
    return tuple(sorted(kind.objects, key=lambda name: list(map(int, names.numbers(name))))[place - 1 : place])


def _next_of_kind(earlier: Phrase, numbered: Objects, label: str, following: str, names: Names) -> Phrase | None:
    """The "2" of "packages 1 and 2"."""
    if earlier.is_kind or not (label.isdigit() or (len(label) == 1 and label.isalpha() and label != "a")):
        return None
    is_listing = is_plural(earlier.words[0]) or earlier.words[0].isdigit()
    if not is_listing and "NOUN" in lemmas(following):  # "and 2 litres"
        return None
    prefix = pieces(earlier.objects[0])[:1]
    members = names.labelled(numbered or tuple(n for n in names.everything if pieces(n)[:1] == prefix), [label])
    return Phrase(members, (label,)) if len(members) == 1 else None


def _without_appositions(tokens: list[str], names: Names, phrases: Phrases) -> list[str]:
    """Makes one phrase of "package p0", "the slow lift", "Ana's swimming" and "block A"."""
    merged: list[str] = []
    for token in tokens:
        start = len(merged) - (2 if merged[-1:] == ["'s"] else 1)
        previous = word_at(merged, start)
        phrase, other = phrases.get(token), phrases.get(previous)
        if phrase and other and (shared := _shared(other, phrase, word_at(merged, start - 1), names)):
            is_kind = phrase.is_kind and other.is_kind
            merged[start:] = [
                phrases.add(Phrase(shared, (*other.words, *phrase.words), "any" if is_kind else "one", is_kind))
            ]
        elif phrase and not phrase.is_kind and merged and _is_class_noun(merged[-1], phrase.objects[0], names):
            merged[-1] = phrases.add(replace(phrase, words=(merged[-1], *phrase.words)))
        else:
            merged.append(token)
    return merged


def _shared(first: Phrase, second: Phrase, previous: str, names: Names) -> Objects:
    """What two neighbouring phrases both mean. Nothing if one of them is a verb here, as in "load item0"."""
    word, last = first.words[0], second.words[0]
    is_verb_place = previous in ("", "MUST", "MAY", "NOT", "NEVER", "to", "please") or previous[0] == "#"
    is_verb = "VERB" in lemmas(word) and (is_verb_place or word.endswith(("ed", "ing")))
    if first.is_kind and stem(word) in names.verbs and is_verb:
        return ()
    if second.is_kind and stem(last) in names.verbs and last.endswith(("s", "ed")):
        return ()
    return tuple(name for name in second.objects if name in first.objects)


def _is_class_noun(word: str, name: str, names: Names) -> bool:
    """Whether the word before a name such as `p0` only says what sort of thing it is."""
    is_label = (names.numbers(name) or len(name) == 1) and name not in names.levels
    is_noun = is_in(word, "classes") or (set(lemmas(word)) == {"NOUN"} and word not in general_words())
    return bool(is_label) and is_noun and stem(word) not in names.verbs and word not in word_list("filler")
