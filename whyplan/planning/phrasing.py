"""First guesses at the English for objects, predicates and functions. In a template, `{1}` is the first argument."""

import re
from collections.abc import Sequence

from whyplan.planning.english import (
    PREPOSITIONS,
    inflected,
    is_noun,
    is_plural,
    is_short_for,
    is_state,
    is_word,
    lemmas,
    listed,
    name_words,
    verb_of,
)
from whyplan.planning.slots import AGENTS, PEOPLE, PLACES, SCALES, VALUES, Slots, is_of, names_kind, spelled_out
from whyplan.planning.task import Parameter

_TRANSITIVE = frozenset("hold carry do lift use make process serve drive push pull tow watch wear operate".split())
_PERFECT = frozenset("arrived boarded departed landed walked eaten donated showered".split())
_NO_ARTICLE = frozenset("home school work lunch dinner breakfast zero one two three four five".split())
_BARE_NOUNS = frozenset("board top use stock duty place sale hold break fire site bed storage sea service".split())


def object_name(name: str, kind: str) -> str:
    """`kind` is the object's narrowest type."""
    words, kind_words = name_words(name), spelled_out(kind)
    text = " ".join(words)
    noun = kind_words[-1] if kind != "object" and kind_words and is_word(kind_words[-1]) else ""
    noun = {"people": "person", "count": "", "number": "", "object": ""}.get(noun, noun)
    if len(name) == 1 and not noun:
        return name.upper()
    if len(name) < 3 or any(word.isdigit() for word in words):
        return _label(name, noun, kind_words)
    if not words or text in _NO_ARTICLE or (kind.endswith(tuple(VALUES)) and all(map(is_word, words[:1]))):
        return text or name
    if len(words[-1]) == 1:
        return f"{' '.join(words[:-1])} {words[-1].upper()}"
    if len(words) == 2 and is_short_for(words[0], noun):
        return f"{noun} {words[1]}"  # dir-up
    if (noun in PEOPLE and words[-1] not in PEOPLE) or not any(map(is_word, words)) or text.endswith("day"):
        return name.replace("_", " ").replace("-", " ").title()
    if is_state(words[-1]) and not verb_of(words[-1], "VBG") and (text in ("left", "right") or not is_noun(words[-1])):
        return f"the {text} {noun}" if noun else text
    return f"the {text}"


def _label(name: str, noun: str, kind_words: Sequence[str]) -> str:
    """For a name with a number in it, or of two letters."""
    words = name_words(name)
    if len(words) == 3 and words[1].isdigit() and words[2] == noun:
        return f"{words[0]} {words[1]}'s {noun}"  # rover0store
    says_what = (
        bool(words)
        and len(words[0]) > 2
        and words[0] not in kind_words[:-1]
        and (is_noun(words[0]) or words[0] in kind_words or not noun)
    )
    if says_what and (words[0] in kind_words or all(word.isdigit() or is_word(word) for word in words)):
        is_single = sum(map(str.isdigit, words)) == 1
        return " ".join(words) if is_single else re.sub(r"(?<=[a-z])[-_]?(?=\d)", " ", name, count=1)
    return name.capitalize() if noun in PEOPLE and name.isalpha() else f"{noun} {name}".strip()


def function_phrase(name: str, parameters: Sequence[Parameter]) -> str:
    owners = listed(list(Slots.of(parameters)))
    return f"the {' '.join(spelled_out(name))}{' of ' if owners else ''}{owners}"


def predicate_sentence(name: str, parameters: Sequence[Parameter]) -> str:
    words, slots = _without_kinds(name, parameters), Slots.of(parameters)
    if len(slots) == 2 and words in (["road"], ["link"], ["path"], ["edge"], ["route"]):
        return f"there is a {words[0]} from {{1}} to {{2}}"
    if not any(map(is_word, words)) and not words[0].endswith(("ed", "en")):
        return f"{name} is true{' for ' if slots else ''}{listed(list(slots))}"
    if words[0] in ("has", "have"):
        return _having(words[1:], slots)
    if attribute := _attribute(words, slots):
        return attribute
    subject, words = _subject(words, slots)
    if not subject:
        return f"it is {' '.join(words)}" if is_state(words[0]) else f"there is {' '.join(words)}"
    predicate, takes_object = _predicate(words, slots)
    if is_plural(subject.partition(" of ")[0].rpartition(" ")[2]):
        predicate = re.sub(r"^is\b", "are", predicate)  # "the lights of the hall are on"
    direct = f" {slots.take()}" if takes_object and slots else ""
    return f"{subject} {predicate}{direct}{slots.rest(words[0])}"


def _without_kinds(name: str, parameters: Sequence[Parameter]) -> list[str]:
    """The name's words, less those that its arguments say anyway, as in `passenger-at` and `at-lander`."""
    words = [word for word in spelled_out(name) if word not in ("is", "are")] or [name]
    if parameters and len(words) > 1 and names_kind(words[0], parameters[0]):
        words = words[1:] if is_state(words[1]) or (len(parameters) > 2 and verb_of(words[1], "VB")) else words
    kinds = {word for parameter in parameters for word in spelled_out(parameter.type)}
    while len(words) > 1 and (is_state(words[0]) or words[0] == "no"):
        if not (
            words[-1] in kinds
            or any(names_kind(words[-1], p) for p in parameters)
            or (words[-1] == "number" and parameters[1:])
        ):
            break
        words = words[:-1]
    return words


def _having(things: list[str], slots: Slots) -> str:
    thing = " ".join(things)
    if not slots:
        return f"we have the {thing}"
    if thing in ("image", "photo", "picture") and not is_of(slots.first, AGENTS):
        return f"there is {'an' if thing == 'image' else 'a'} {thing} of {slots.take()}{slots.rest()}"
    subject = slots.take()
    if not things or (slots and names_kind(things[-1], slots.first)) or verb_of(things[-1], "VBN"):
        predicate = f"has {thing}" if things and verb_of(things[-1], "VBN") else "has"
        return f"{subject} {predicate}{f' {slots.take()}' if slots else ''}{slots.rest()}"
    return f"{subject} has the {thing}{f' of {slots.take()}' if slots else ''}{slots.rest()}"


def _attribute(words: list[str], slots: Slots) -> str | None:
    """For a name that is a noun: "the fuel of {1} is {2}"."""
    head, text = words[0], " ".join(words)
    is_count = bool(slots) and is_plural(head) and is_of([*slots.values()][-1], SCALES)
    is_own_kind = len(slots) == 2 and names_kind(words[-1], slots["{2}"]) and is_noun(head)
    is_nominal = is_noun(head) and not is_state(head) and not is_state(words[-1])
    if not slots or not (is_count or is_own_kind or is_nominal) or (len(slots) > 2 and verb_of(text, "VB")):
        return None
    if len(slots) == 1 and not is_of(slots.first, SCALES):
        return f"{{1}} is {'an' if head[0] in 'aeiou' else 'a'} {text}"
    *owners, value = slots
    if is_count:
        return f"the number of {text}{' in ' if owners else ''}{listed(owners)} is {value}"
    if words[-1] in PLACES and len(owners) > 1:  # base-pos, with its coordinates
        return f"the {text} of {{1}} is {', '.join([*owners[1:], value])}"
    return f"the {text}{' of ' if owners else ''}{listed(owners)} is {value}"


def _subject(words: list[str], slots: Slots) -> tuple[str, list[str]]:
    """The subject, which the name may hold, and the words that are left."""
    is_at_place = len(slots) == 1 and is_of(slots.first, PLACES)
    if words[0] == "at" and len(slots) == 1 and (is_at_place or words[-1] in AGENTS):
        return f"the {' '.join(words[1:]) or 'agent'}", words[:1]  # at-robot, at-soil-sample
    if words == ["carry"] and len(slots) == 2 and is_of(slots["{2}"], AGENTS):
        del slots["{2}"]
        return "{2}", ["carrying"]
    is_participle = verb_of(words[0], "VBN") and words[0] not in lemmas(words[0])["VERB"]
    if is_participle and words[1:] and is_noun(words[1]) and slots and words[1] != "time":
        return f"the {' '.join(words[1:])} of {slots.take()}", words[:1]  # communicated-soil-data
    cut = next((index for index, word in enumerate(words) if is_state(word)), 0)
    if cut and words[-1] != "of" and not {"can", "no", "not", "last"} & {*words[:cut]}:
        takes_object = words[-1] in ("at", "in", "has") or (words[-1] == "on" and len(slots) > 1)
        owner = "" if takes_object or not slots else f" of {slots.take()}"
        return f"the {' '.join(words[:cut])}{owner}", words[cut:]  # car-at, hand-empty, wall-painted
    return slots.take() if slots else "", words


def _predicate(words: list[str], slots: Slots) -> tuple[str, bool]:
    """What is said of the subject, and whether the next argument follows it with no preposition."""
    head, text, rest = words[0], " ".join(words), " ".join(words[1:])
    verb = verb_of(head, "VBG")
    if text == "todo":
        return "is still to do", False
    if head == "not" and verb_of(rest, "VB"):
        return f"does {text}", False
    if head == "no":
        return f"has {text}", False
    if head == "can":
        return f"can be {words[1]} the {' '.join(words[2:])}" if words[2:] and words[1] in PREPOSITIONS else text, True
    if head in _PERFECT and not rest:
        return f"has {head}", head in ("boarded", "eaten")
    if verb in _TRANSITIVE and not slots and not rest and verb != "wear":
        return f"is being {inflected(verb or '', 'VBN')}", False
    if head in PREPOSITIONS:
        is_bare = not rest or words[1] in {*PREPOSITIONS, *_NO_ARTICLE, *_BARE_NOUNS}
        phrase = f"is {slots.preposition_of_place(head) if not rest else text}" if is_bare else f"is {head} the {rest}"
        return phrase, not rest or words[-1] in PREPOSITIONS
    if verb_of(head, "VBZ"):
        return text, True
    if verb_of(head, "VB") and slots and "ADJ" not in lemmas(head) and words[-1] != "of":
        return f"{inflected(head, 'VBZ')} {rest}".strip(), True
    article = "the " if words[-1] == "of" and is_noun(head) else ""
    return f"is {article}{text.removesuffix(' time')}", verb in _TRANSITIVE or words[-1] in PREPOSITIONS
