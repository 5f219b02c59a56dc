"""A first guess at the English for an action, in the present tense. In a template, `{1}` is the first argument."""

import re
from collections.abc import Sequence

from whyplan.planning.english import PREPOSITIONS, inflected, is_noun, lemmas, verb_of
from whyplan.planning.slots import (
    AGENTS,
    MOTIONS,
    PEOPLE,
    PLACES,
    SCALES,
    VEHICLE_PREPOSITIONS,
    VEHICLES,
    Slots,
    is_of,
    spelled_out,
)
from whyplan.planning.task import Parameter

_DIRECTIONS = ("up", "down", "left", "right", "north", "south", "east", "west")
_PARTICLES = ("up", "down", "on", "off", "in", "out", "back")
_INTRANSITIVE = MOTIONS | {"stop", "arrive", "wait", "work", "park", "decompress", "sleep", "rest", "land"}
_DONE_TO_PEOPLE = frozenset("serve hire treat admit discharge examine interview rescue vaccinate feed call".split())
_RECORDS = ("image", "data", "photo", "picture")


def action_sentence(name: str, parameters: Sequence[Parameter], actor: str) -> str:
    """`actor` moves where no argument does. Arguments that only keep count, such as fuel levels, are left out."""
    words = list(spelled_out(name)) or [name]
    slots = _telling(parameters, words[0])
    doer, words = _verb_first(words, slots)
    verb, *rest = words
    if not verb_of(verb, "VB") and not (verb.startswith(("re", "un", "de")) and verb_of(verb[2:], "VB")):
        return f"the step {' '.join(words)} is taken{slots.rest('go')}"
    if verb == "tick" and not slots:
        return "time passes"
    doer = doer or _doer(verb, rest, slots)
    theme, tail = _theme(verb, rest, slots, bool(doer))
    if verb == "communicate":  # where the sender and the receiver are adds nothing
        slots = Slots({slot: parameter for slot, parameter in slots.items() if not is_of(parameter, PLACES)})
    if doer or not theme:
        particle = (
            tail[:1] if tail in (["up"], ["down"], ["on"], ["off"]) and verb != "paint" else []
        )  # "picks up the key"
        start = [doer or actor, inflected(verb, "VBZ"), *particle, theme, *tail[len(particle) :]]
    else:
        start = [theme, "is", "fetched" if verb == "get" else inflected(verb, "VBN"), *tail]
    return " ".join(filter(None, start)) + slots.rest("" if tail[:1] == ["to"] else verb)


def _telling(parameters: Sequence[Parameter], verb: str) -> Slots:
    """Less the counters, a second hand, and the city in which a drive takes place."""
    slots = Slots.of(parameters)
    hands = [slot for slot, parameter in slots.items() if parameter.type == "hand"]
    for slot, parameter in list(slots.items()):
        is_floor = (verb in MOTIONS or verb in ("board", "leave")) and re.fullmatch(r"f\d?", parameter.name)
        is_counter = is_of(parameter, SCALES) and not is_of(parameter, PLACES) and not is_floor
        is_setting = (
            verb in MOTIONS
            and parameter.type == "city"
            and any(p.name.endswith("to") for p in parameters if p.type != "city")
        )
        if is_counter or is_setting or slot in hands[1:]:
            del slots[slot]
        elif is_floor:
            slots[slot] = parameter._replace(type="floor")
    return slots


def _verb_first(words: list[str], slots: Slots) -> tuple[str | None, list[str]]:
    """The doer, if the name starts with it as `car-start` does, and the name's words from its verb on."""
    if words[0] == "do" and words[1:] and verb_of(words[1], "VB"):
        return None, words[1:]
    if words[0] in _DIRECTIONS:
        return None, ["move", *words]
    if len(words) == 2 and words[1] in _DIRECTIONS and words[0] in ("base", "gripper", "arm"):
        return None, ["move", "its", *words]
    if len(words) > 1 and not verb_of(words[0], "VB") and (doer := slots.named(words[0])):
        return slots.take(doer), [lemmas(words[1]).get("VERB", (words[1],))[0], *words[2:]]
    return None, words


def _doer(verb: str, rest: list[str], slots: Slots) -> str | None:
    named = slots.named(rest[0]) if rest else None
    doers = [slot for slot, parameter in slots.items() if is_of(parameter, AGENTS) and parameter.type != "gripper"]
    if verb in VEHICLE_PREPOSITIONS or verb == "refuel":
        doers = [slot for slot in doers if not is_of(slots[slot], VEHICLES)]
    elif verb in _DONE_TO_PEOPLE and sum(is_of(slots[slot], PEOPLE) for slot in doers) == 1:
        doers = [slot for slot in doers if not is_of(slots[slot], PEOPLE)]
    elif not doers and slots and _moves_itself(verb, rest, slots):
        doers = list(slots)[:1]
    doer = next((slot for slot in doers if slot != named or verb in MOTIONS), None)
    return doer and slots.take(doer)


def _moves_itself(verb: str, rest: list[str], slots: Slots) -> bool:
    """Whether the first argument is what moves, or gets in or out, though it is no agent."""
    if verb == "get":
        return bool(rest) and rest[0] in _PARTICLES
    return verb in MOTIONS and len(slots) != 2 and not is_of(slots.first, PLACES)


def _theme(verb: str, rest: list[str], slots: Slots, has_doer: bool) -> tuple[str, list[str]]:
    """The verb's object, and what follows it. A word of the name gives way to the argument that it names."""
    if verb in MOTIONS:
        return "", [word for word in rest if word in (*_DIRECTIONS, *_PARTICLES, "its", "base", "gripper", "together")]
    cut = next((index for index, word in enumerate(rest) if word in {*PREPOSITIONS, "back", "no"}), len(rest))
    nouns, tail = [word for word in rest[:cut] if word != "sometime" and not word.isdigit()], rest[cut:]
    target = slots.named(tail[-1]) if tail[1:] else None
    if target and slots.named(nouns[-1] if nouns else "") == target:
        target = next((slot for slot, p in slots.items() if slot != target and p.type == slots[target].type), None)
    if tail[1:] and tail[0] != "no" and "and" not in tail:
        others = [slot for slot in slots if tail[0] == "with" and slots[slot].type == "load"]
        tail = [tail[0], slots.take(target or others[0]) if target or others else f"the {' '.join(tail[1:])}"]
    elif tail[:1] == ["no"]:
        tail = ["without", *tail[1:]]
    named = next(filter(None, map(slots.named, reversed(nouns))), None)
    things = [slot for slot, parameter in slots.items() if not is_of(parameter, PLACES) and len(parameter.type) != 2]
    if named and not (verb in VEHICLE_PREPOSITIONS and things[:1] != [named] and not has_doer):
        return slots.take(named), tail
    if nouns and not named and is_noun(nouns[-1]):
        return f"the {' '.join(nouns)}{_depicted(slots) if nouns[-1] in _RECORDS else ''}", tail
    tail = [*(nouns if not named else ()), *tail]
    if things:
        return slots.take(things[0]), tail
    is_place_acted_on = slots and verb not in _INTRANSITIVE and (not has_doer or (len(slots) == 1 and not tail))
    return slots.take() if is_place_acted_on else "", tail


def _depicted(slots: Slots) -> str:
    """What an image or data is of."""
    shown = [slot for slot, parameter in slots.items() if parameter.type in ("objective", "direction", "target")]
    shown += [slot for slot, parameter in slots.items() if is_of(parameter, PLACES)]
    return f" of {slots.take(shown[0])}" if shown else ""
