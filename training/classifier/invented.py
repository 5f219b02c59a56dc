"""Invents settings of many similar goals, from the patterns in the corpus and the words of the thesaurus.

A pattern is a goal as in settings.py, with variables such as `{load}` and `{load2}`. `WORDING ::` before it gives a
sentence that is no English clause. Changing one variable makes a near miss.
"""

import random
import re
from dataclasses import replace

from training.classifier.grammar import participle
from training.classifier.settings import Goal, read_goal, sections
from whyplan.agents.classifier.thesaurus import families

Value = tuple[str, ...]
"""The name that a goal's sentence uses, then other names for the same thing."""

NUMBERED = {
    "load": "package parcel crate container block order job pallet object part sample batch box item lot passenger",
    "mover": "truck van rover robot machine crane satellite plane drone lift instrument ship hoist bus camera",
    "site": "location waypoint depot room city station dock bay floor zone star airport gate ward market",
}
SECTIONS = {"thing": "things", "place": "places", "event": "events", "role": "people", "quality": "qualities"}
NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()
DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
PATTERNS = [lines for _, lines in sections("patterns.txt")]
_VARIABLE = re.compile(r"\{([a-z]+?)(ed)?(2?)\}")


def invented_setting(rng: random.Random) -> list[Goal]:
    pools = {kind: _pool(kind, rng) for kind in (*NUMBERED, *SECTIONS, "person", "act", "time", "count", "day")}
    lines = rng.choice(PATTERNS)
    lines = rng.sample(lines, rng.randint(2, 4))
    drawn = [(line, _bound(line, pools, rng)) for line in rng.choices(lines, k=rng.choice([5, 7, 9, 14, 32]))]
    drawn = list({_filled(line, values).partition(" = ")[0]: (line, values) for line, values in drawn}.values())
    return [_goal(line, values, drawn, pools, rng) for line, values in drawn]


def some(section: str, rng: random.Random) -> str:
    """Any name from a section of the thesaurus."""
    return rng.choice(rng.choice(_values(section, rng)))


def _goal(
    line: str,
    values: dict[str, Value],
    drawn: list[tuple[str, dict[str, Value]]],
    pools: dict[str, list[Value]],
    rng: random.Random,
) -> Goal:
    others = [set(other.values()) for other_line, other in drawn if (other_line, other) != (line, values)]
    wording, _, pattern = line.rpartition(" :: ")
    template = read_goal(pattern)

    def telling(texts: tuple[str, ...], bound: dict[str, Value], rivals: list[set[Value]]) -> list[str]:
        """The texts that name something, or some combination, that no rival has."""
        whole = [text for text in texts if _variables(text) == bound.keys()]
        unique = [t for t in texts if not any({bound[name] for name in _variables(t)} <= rival for rival in rivals)]
        return [_filled(text, bound, rng) for text in dict.fromkeys(whole + unique)]

    misses: list[str] = []
    for name in rng.choices(list(values), k=3):
        changed = values | {name: rng.choice(pools[name.removesuffix("2")])}
        if len(set(changed.values())) == len(values) and set(changed.values()) not in [*others, set(values.values())]:
            misses += telling((template.clause, *template.mentions), changed, [*others, set(values.values())])
    has_twin = set(values.values()) in others
    return replace(
        template,
        sentence=_filled(wording or template.sentence, values),
        clause=_filled(template.clause, values),
        mentions=tuple(telling(template.mentions, values, others)),
        opposites=() if has_twin else tuple(_filled(text, values, rng) for text in template.opposites),
        swapped=tuple(misses),
    )


def _variables(text: str) -> set[str]:
    return {kind + second for kind, _, second in _VARIABLE.findall(text)}


def _bound(line: str, pools: dict[str, list[Value]], rng: random.Random) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for name in sorted(_variables(line)):
        values[name] = rng.choice([value for value in pools[name.removesuffix("2")] if value not in values.values()])
    return values


def _filled(text: str, values: dict[str, Value], rng: random.Random | None = None) -> str:
    """With `rng`, some things go by their other names."""

    def name(variable: re.Match[str]) -> str:
        names = values[variable[1] + variable[3]]
        chosen = rng.choice(names) if rng and rng.random() < 0.4 else names[0]
        return participle(chosen) if variable[2] else chosen

    return _VARIABLE.sub(name, text)


def _pool(kind: str, rng: random.Random) -> list[Value]:
    if kind == "person" or (kind == "site" and rng.random() < 0.25):
        return rng.sample(_values("names", rng, 2), 4)
    if kind in NUMBERED:
        return _numbered(rng.choice(NUMBERED[kind].split()), rng)
    if kind == "day":
        return [(day, day + "s") for day in DAYS]
    if kind in ("time", "count"):
        return [(NUMBER_WORDS[number], str(number))[:: rng.choice([1, -1])] for number in range(2, 12)]
    values = _values(SECTIONS.get(kind, "actions"), rng, 3)
    return rng.sample(values, min(len(values), 8))


def _values(section: str, rng: random.Random, count: int = 1) -> list[Value]:
    chosen = rng.sample([family for family in families() if family.section == section], count)
    return [tuple(rng.sample(thing.names, len(thing.names))) for family in chosen for thing in family.things]


def _numbered(noun: str, rng: random.Random) -> list[Value]:
    """Package 3, package3, pac3, p3 or package c."""
    stem = rng.choice([f"{noun} ", f"{noun} ", noun, noun[:3], noun[0], f"{noun} {noun[0]}"])
    if rng.random() < 0.1:
        return [(f"{noun} {letter}", letter) for letter in "bcdefg"]
    numbers = rng.choice([range(5), range(1, 7), range(1, 10), rng.sample(range(10, 900), 6)])
    return [
        (f"{stem}{n}", f"{noun} {n}", f"{stem.split()[-1]}{n}", f"{noun[:3]}{n}", f"{noun} {_spelt(n)}")
        for n in numbers
    ]


def _spelt(number: int) -> str:
    return NUMBER_WORDS[number] if number < len(NUMBER_WORDS) else str(number)
