"""What sort of thing a parameter stands for, as far as its name and type tell, and so which preposition it takes."""

import re
from collections.abc import Sequence

from whyplan.planning.english import is_short_for, is_word, name_words
from whyplan.planning.task import Parameter

PEOPLE = frozenset(
    "person people driver child kid parent adult passenger worker nurse doctor patient guest student teacher cook chef"
    " employee staff customer friend technician pilot crew human member volunteer player actor engineer"
    " mechanic civilian traveller traveler pupil tourist visitor operator courier gardener baker builder officer"
    " victim resident employee manager assistant waiter cleaner sailor hiker diver musician man woman barista clerk"
    " steward keeper lifeguard journalist thief guard vet applicant donor astronaut".split()
)
PLACES = frozenset(
    "location loc place room waypoint city site position pos cell tile floor area zone station spot stop node airport"
    " port depot junction square venue town ward from to market curb field".split()
)
SCALES = frozenset("level count number num numb amount quantity flevel time step size capacity fuel".split())
VALUES = frozenset("colour color status size surface state shape mode wood orient width".split())
VEHICLES = frozenset("vehicle truck van car bus airplane plane aircraft ship boat ferry train elevator lift".split())
AGENTS = PEOPLE | VEHICLES | set("robot robby rover agent satellite hoist crane drone hand gripper machine".split())
MOTIONS = frozenset("drive move go walk fly sail navigate travel ride run cycle zoom turn jump climb swim".split())
VEHICLE_PREPOSITIONS = {"load": "into", "unload": "from", "board": "onto", "debark": "from", "disembark": "from"}
VEHICLE_PREPOSITIONS |= {"boarded": "on", "loaded": "in", "free": "in", "calibrated": "on"}

_SOURCES = frozenset("from src source old prev previous origin start initial cur curr current".split())
_TARGETS = frozenset("to dst dest destination new next target end final".split())
_SECOND_PREPOSITIONS = {"stack": "on", "unstack": "from", "put": "on", "place": "on", "drop": "on", "lift": "from"}
_SECOND_PREPOSITIONS |= dict.fromkeys(
    "assign assigned give next connect connected adjacent linked pointing send sent serve served communicate issue"
    " issued change walked pour".split(),
    "to",
)
_SECOND_PREPOSITIONS |= {
    "calibrate": "on",
    "used": "for",
    "make": "from",
    "empty": "of",
    "clean": "of",
    "starting": "in",
}
_ROOMY = frozenset("room city town area zone ward cell field".split())
_SPELLED_OUT = {"avail": "available", "pos": "position", "num": "number", "loc": "location", "obj": "object"}
_SPELLED_OUT |= {"shaked": "shaken", "unshaked": "unshaken", "robby": "robot", "numb": "number", "col": "column"}
_SPELLED_OUT |= {"pickup": "pick up", "putdown": "put down", "setup": "set up", "dropoff": "drop off"}


def spelled_out(name: str) -> tuple[str, ...]:
    """A name's words, with the abbreviations that planning domains share written in full."""
    return tuple(part for word in name_words(name) for part in _SPELLED_OUT.get(word, word).split())


def is_of(parameter: Parameter, kinds: frozenset[str]) -> bool:
    """Whether the parameter's name or its type ends in one of the words."""
    return not kinds.isdisjoint(_nouns(parameter))


def names_kind(word: str, parameter: Parameter) -> bool:
    is_short = len(word) > 2 and not is_word(word)
    return any(word == noun or (is_short and is_short_for(word, noun)) for noun in _nouns(parameter))


def _nouns(parameter: Parameter) -> list[str]:
    named = ([word for word in name_words(name) if not word.isdigit()] for name in (parameter.name, parameter.type))
    return [words[-1] for words in named if words]


class Slots(dict[str, Parameter]):
    """The parameters that a template has yet to place, each under its slot, such as `{2}`."""

    @classmethod
    def of(cls, parameters: Sequence[Parameter]) -> "Slots":
        return cls({f"{{{place}}}": parameter for place, parameter in enumerate(parameters, 1)})

    @property
    def first(self) -> Parameter:
        return next(iter(self.values()))

    def take(self, slot: str | None = None) -> str:
        slot = slot or next(iter(self))
        del self[slot]
        return slot

    def named(self, word: str) -> str | None:
        return next((slot for slot, parameter in self.items() if names_kind(word, parameter)), None)

    def preposition_of_place(self, written: str) -> str:
        """For the next slot: one is in a room and on a floor, though the domain says `at`."""
        return _at(self.first) if self and written == "at" else written

    def rest(self, verb: str = "") -> str:
        """The remaining slots, each after a preposition."""
        places = [slot for slot, parameter in self.items() if is_of(parameter, PLACES)]
        if verb in MOTIONS:
            twins = [slot for slot, p in self.items() if sum(p.type == other.type for other in self.values()) > 1]
            places = twins or places
        prepositions = {slot: self._preposition(slot, verb, places) for slot in self}
        if prepositions and "with" in prepositions.values():
            first = next(slot for slot in self if prepositions[slot] == "with")
            prepositions[first] = _SECOND_PREPOSITIONS.get(verb, "with") if first == next(iter(self)) else "with"
        phrases = []
        for preposition in dict.fromkeys(prepositions.values()):
            slots = [slot for slot in self if prepositions[slot] == preposition]
            phrases.append(f" {preposition} {' and '.join(slots)}".replace("  ", " "))
        return "".join(phrases)

    def _preposition(self, slot: str, verb: str, places: list[str]) -> str:
        parameter = self[slot]
        is_route = len(places) == 2 or verb in MOTIONS
        named = {*name_words(parameter.name), *re.findall(r"src$|dest$|^cur(?=pos)", parameter.name)}
        if named & _SOURCES and (is_route or slot not in places or "from" in named):
            return "from"
        if parameter.type.endswith(("colour", "color")) and verb.startswith(("paint", "varnish", "glaze")):
            return ""
        if named & _TARGETS:
            return "to"
        if slot in places and _SECOND_PREPOSITIONS.get(verb) == "to" and slot == next(iter(self)):
            return "to"
        if slot in places:
            return ("from" if slot == places[0] != places[-1] else "to") if is_route else _at(parameter)
        if is_of(parameter, VEHICLES) or verb in ("free", "calibrated"):
            return VEHICLE_PREPOSITIONS.get(verb, "in" if verb in MOTIONS else "with")
        if parameter.type == "mode" or (parameter.type == "direction" and verb in ("move", "push")):
            return "in"
        return "at" if is_of(parameter, SCALES) else "with"


def _at(place: Parameter) -> str:
    return "in" if place.type in _ROOMY else "on" if place.type in ("floor", "tile", "road") else "at"
