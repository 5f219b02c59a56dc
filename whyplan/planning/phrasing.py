"""First guesses at the English for PDDL names. In a template, `{1}` stands for the first argument."""

import re
from collections.abc import Sequence

from whyplan.planning.english import PREPOSITIONS, inflected, is_word, lemmas, listed, name_words, verb_of
from whyplan.planning.task import Parameter

PEOPLE = frozenset(
    "person people driver child kid parent adult passenger worker nurse doctor patient guest student teacher cook chef"
    " employee staff customer friend technician pilot crew human member volunteer player actor engineer"
    " mechanic civilian traveller traveler pupil tourist visitor operator courier gardener baker builder officer"
    " victim resident employee manager assistant waiter cleaner sailor hiker diver musician".split()
)
PLACES = frozenset(
    "location loc place room waypoint city site position pos cell tile floor area zone station spot stop node airport"
    " port depot junction square venue town ward from to".split()
)
SCALES = frozenset("level count number num amount quantity flevel time step size capacity fuel".split())
_VEHICLES = frozenset("vehicle truck van car bus airplane plane aircraft ship boat ferry train elevator lift".split())
_AGENTS = PEOPLE | _VEHICLES | {"robot", "rover", "agent", "satellite", "hoist", "crane", "drone", "hand", "machine"}
_MOTIONS = frozenset("drive move go walk fly sail navigate travel ride run cycle zoom turn jump climb swim".split())
_TRANSITIVE = frozenset("hold carry do lift use make process serve drive".split())
_NO_ARTICLE = frozenset("home school work lunch dinner breakfast".split())
_SOURCES = frozenset("from src source old prev previous origin start cur curr current".split())
_TARGETS = frozenset("to dst dest destination new next target end".split())
_VEHICLE_PREPOSITIONS = {"load": "into", "unload": "from", "board": "onto", "debark": "from", "disembark": "from"}
_VEHICLE_PREPOSITIONS |= {"boarded": "on", "loaded": "in"}
_SECOND_PREPOSITIONS = {"stack": "on", "unstack": "from", "put": "on", "place": "on", "drop": "on", "lift": "from"}
_SECOND_PREPOSITIONS |= dict.fromkeys("assign assigned give next connected adjacent linked pointing sent".split(), "to")


def is_of(parameter: Parameter, kinds: frozenset[str]) -> bool:
    """Whether the parameter's name or, failing that, its type ends in one of the words."""
    return not kinds.isdisjoint(_nouns(parameter))


def object_name(name: str, kind: str) -> str:
    """`kind` is the object's narrowest type."""
    words, kind_words = name_words(name), name_words(kind)
    text = " ".join(words)
    noun = kind_words[-1] if kind != "object" and kind_words and is_word(kind_words[-1]) else ""
    noun = {"people": "person", "count": "", "obj": ""}.get(noun, noun)
    if len(name) == 1 and not noun:
        return name.upper()
    if len(name) < 3 or any(word.isdigit() for word in words):
        if words and len(words[0]) > 2 and (words[0] in kind_words or all(w.isdigit() or is_word(w) for w in words)):
            return text if sum(map(str.isdigit, words)) == 1 else name
        return name.capitalize() if noun in PEOPLE and name.isalpha() else f"{noun} {name}".strip()
    if not words or text in _NO_ARTICLE:
        return text or name
    if len(words[-1]) == 1:
        return f"{' '.join(words[:-1])} {words[-1].upper()}"
    if (noun in PEOPLE and words[-1] not in PEOPLE) or not any(map(is_word, words)) or text.endswith("day"):
        return name.replace("_", " ").replace("-", " ").title()
    if _is_state(words[-1]) and not verb_of(words[-1], "VBG"):
        if noun in ("colour", "color", "status", "size", "surface", "state"):
            return text
        if text in ("left", "right") or "NOUN" not in lemmas(words[-1]):
            return f"the {text} {noun}" if noun else text
    return f"the {text}"


def function_phrase(name: str, parameters: Sequence[Parameter]) -> str:
    owners = listed([f"{{{place}}}" for place in range(1, len(parameters) + 1)])
    return f"the {' '.join(name_words(name))}{' of ' if owners else ''}{owners}"


def predicate_sentence(name: str, parameters: Sequence[Parameter]) -> str:
    words = [word for word in name_words(name) if word not in ("is", "are")] or [name]
    slots = {f"{{{place}}}": parameter for place, parameter in enumerate(parameters, 1)}
    subject = ""
    if len(words) > 1 and parameters and words[0] in _nouns(parameters[0]) and _is_state(words[1]):
        words = words[1:]  # passenger-at
    elif len(words) > 1 and parameters and words[-1] in _nouns(parameters[0]) and _is_state(words[0]):
        words = words[:-1]  # at-lander
    elif len(words) == 3 and parameters and words[0] == "at" and words[-1] in _nouns(parameters[0]):
        words = words[:-1]
    elif len(words) == 3 and words[0] == "at" and len(slots) == 1 and is_of(parameters[0], PLACES):
        subject, words = f"the {' '.join(words[1:])}", words[:1]  # at-soil-sample
    elif len(words) > 1 and _is_noun(words[0]) and _is_state(words[-1]) and words[-1] != "of":
        takes_object = words[-1] in ("at", "in", "has") or (words[-1] == "on" and len(slots) > 1)
        owner = "" if takes_object or not slots else f" of {_take(slots)}"
        subject, words = f"the {' '.join(words[:-1])}{owner}", words[-1:]  # car-at, hand-empty, wall-painted
    elif len(words) == 2 and words[0] == "at" and len(slots) == 1 and words[1] in _AGENTS | {"robby"}:
        subject, words = f"the {words[1]}", words[:1]
    head, text, rest = words[0], " ".join(words), " ".join(words[1:])
    if len(slots) == 2 and text in ("road", "link", "path", "edge", "route"):
        return f"there is a {text} from {{1}} to {{2}}"
    if not any(map(is_word, words)) and not head.endswith("ed"):
        return f"{name} is true{' for ' if slots else ''}{listed(list(slots))}"
    if not slots and not subject:
        return f"it is {text}" if _is_state(head) else f"there is {text}"
    if rest and verb_of(head, "VBN") and head not in lemmas(head).get("VERB", ()) and _is_noun(words[1]):
        return f"the {rest} of {_take(slots)} is {head}{_others(slots)}"
    if not subject and _is_noun(head) and not _is_state(head) and words[-1] not in PREPOSITIONS:
        if len(slots) == 1 and not is_of(parameters[0], SCALES):
            return f"{{1}} is {'an' if head[0] in 'aeiou' else 'a'} {text}"
        *owners, value = slots
        return f"the {text}{' of ' if owners else ''}{listed(owners)} is {value}"
    subject = subject or _take(slots)
    takes_object = True
    if head in ("has", "have"):
        text, takes_object = f"has {'the ' if rest and slots else ''}{rest}{' of' if rest and slots else ''}", True
        if rest and slots and rest in _nouns(next(iter(slots.values()))):
            text = f"has the {rest}"
    elif (verb := verb_of(head, "VBG")) and verb in _TRANSITIVE and not slots and not rest:
        text = f"is being {inflected(verb, 'VBN')}"
    elif head in PREPOSITIONS:
        bare_noun = rest and words[1] not in {*PREPOSITIONS, *_NO_ARTICLE, "board", "top", "use", "stock", "duty"}
        text, takes_object = f"is {head} the {rest}" if bare_noun else f"is {text}", True
        if bare_noun and slots:
            text = f"is {head}" if words[-1] in _nouns(next(iter(slots.values()))) else f"{text} of"
    elif head != "can" and not verb_of(head, "VBZ"):
        is_verb = verb_of(head, "VB") and slots and "ADJ" not in lemmas(head) and words[-1] != "of"
        takes_object = bool(is_verb or verb_of(head, "VBG") in _TRANSITIVE or words[-1] in PREPOSITIONS)
        article = "the " if words[-1] == "of" and _is_noun(head) else ""
        text = f"{inflected(head, 'VBZ')} {rest}" if is_verb else f"is {article}{text}"
    direct = f" {_take(slots)}" if takes_object and slots else ""
    return f"{subject} {text.strip()}{direct}{_others(slots, head)}"


def action_sentence(name: str, parameters: Sequence[Parameter]) -> str:
    """In the present tense. Arguments that only keep count, such as fuel levels, are left out."""
    slots = {f"{{{place}}}": p for place, p in enumerate(parameters, 1) if not is_of(p, SCALES) or is_of(p, PLACES)}
    verb, *rest = name_words(name) or (name,)
    if verb in _MOTIONS or verb in ("board", "leave"):  # floors are often numbers
        slots |= {f"{{{place}}}": p for place, p in enumerate(parameters, 1) if re.fullmatch(r"f\d?", p.name)}
    if verb == "do" and rest and verb_of(rest[0], "VB"):
        verb, *rest = rest
    if not verb_of(verb, "VB") and not (verb.startswith(("re", "un", "de")) and verb_of(verb[2:], "VB")):
        return f"{' '.join((verb, *rest))} is done{_others(slots, 'go')}"
    named = next((slot for slot, p in slots.items() if rest and rest[0] in _nouns(p)), None)
    doers = [slot for slot, p in slots.items() if is_of(p, _AGENTS)]
    if verb in _VEHICLE_PREPOSITIONS or verb == "refuel":
        doers = [slot for slot in doers if not is_of(slots[slot], _VEHICLES)]
    elif verb in _MOTIONS and not doers and len(slots) != 2:
        doers = list(slots)[:1]
    doer = next((slot for slot in doers if slot != named or verb in _MOTIONS), None)
    if doer:
        del slots[doer]
    rest = rest[1:] if named else rest
    if rest and rest[-1] in ("to", "from") and verb in _MOTIONS:
        rest = rest[:-1]
    particle = f" {rest.pop(0)}" if rest and rest[0] in ("up", "down", "on", "off", "in", "out") else ""
    themes = [slot for slot, p in slots.items() if verb not in _MOTIONS and not is_of(p, PLACES)]
    if particle and rest and slots and verb not in _MOTIONS:  # put-on-tray, get-in-car
        target = next((slot for slot, p in slots.items() if rest[-1] in _nouns(p)), f"the {' '.join(rest)}")
        slots.pop(target, None)
        particle, rest = f"{particle} {target}", []
        themes = [slot for slot in themes if slot != target]
        doer = doer or (_take(slots) if verb == "get" and themes else None)
        themes = [slot for slot in themes if slot != doer]
    if rest and verb not in _MOTIONS and _is_noun(rest[-1]) and rest[0] not in (*PREPOSITIONS, "no"):
        theme, rest = f"the {' '.join(rest)}", []
    elif themes or (slots and verb not in _MOTIONS and (not doer or (len(slots) == 1 and not particle))):
        theme = named if named in themes and verb not in _VEHICLE_PREPOSITIONS else (themes or list(slots))[0]
        del slots[theme]
    else:
        theme = ""
    if doer or not theme:
        start = f"{doer or 'something'} {inflected(verb, 'VBZ')} {theme}{particle}"
    else:
        start = f"{theme} is {inflected(verb, 'VBN')}{particle}"
    return " ".join((*start.split(), *rest)) + _others(slots, verb)


def _others(slots: dict[str, Parameter], verb: str = "") -> str:
    """The remaining arguments, each after a preposition."""
    places = [slot for slot, parameter in slots.items() if is_of(parameter, PLACES)]
    if verb in _MOTIONS:
        twins = [slot for slot, p in slots.items() if sum(p.type == other.type for other in slots.values()) > 1]
        places = twins or places
    phrases: list[str] = []
    previous = ""
    for slot, parameter in slots.items():
        if _SOURCES.intersection(name_words(parameter.name)):
            preposition = "from"
        elif _TARGETS.intersection(name_words(parameter.name)):
            preposition = "to"
        elif slot in places and _SECOND_PREPOSITIONS.get(verb) != "to":
            is_route = len(places) == 2 or verb in _MOTIONS
            preposition = ("from" if slot == places[0] != places[-1] else "to") if is_route else "at"
        elif is_of(parameter, _VEHICLES):
            preposition = _VEHICLE_PREPOSITIONS.get(verb, "with")
        else:
            preposition = _SECOND_PREPOSITIONS.get(verb, "with") if not phrases else "with"
        phrases.append(f" {'and' if preposition == previous else preposition} {slot}")
        previous = preposition
    return "".join(phrases)


def _take(slots: dict[str, Parameter]) -> str:
    slot = next(iter(slots))
    del slots[slot]
    return slot


def _nouns(parameter: Parameter) -> list[str]:
    named = ([word for word in name_words(name) if not word.isdigit()] for name in (parameter.name, parameter.type))
    return [words[-1] for words in named if words]


def _is_noun(word: str) -> bool:
    return "NOUN" in lemmas(word) and word not in {*PREPOSITIONS, "has", "have", "can"} and not verb_of(word, "VBZ")


def _is_state(word: str) -> bool:
    """Whether the word can follow "is", or is "has"."""
    is_participle = word not in lemmas(word).get("VERB", ()) and (verb_of(word, "VBN") or verb_of(word, "VBG"))
    is_adjective = "ADJ" in lemmas(word) and word not in ("light", "level", "patient", "time", "surface")
    return word in PREPOSITIONS or word in ("has", "todo", "avail") or is_adjective or bool(is_participle)
