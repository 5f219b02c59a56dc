"""Stops in a row, with conditions on the way to each: "go to a without passing b, then visit b once, then c"."""

from dataclasses import dataclass, replace
from itertools import pairwise

from whyplan.agents.goals.facts.meaning import (
    Clause,
    Joint,
    Link,
    Node,
    conjunction,
    conjuncts,
    cues_of,
    denial,
    disjunction,
)
from whyplan.agents.goals.grammar.timing import affirmed, eventually, is_negative, is_simple, steps
from whyplan.planning.ltlf import counting
from whyplan.planning.ltlf.formula import Binary, Formula, Junction


@dataclass(frozen=True)
class Leg:
    stop: Formula
    avoided: tuple[Formula, ...] = ()
    """On the way from the previous stop."""
    is_single: bool = False
    is_ordered: bool = False
    """Whether it says that it comes after another stop."""


@dataclass(frozen=True)
class Route:
    legs: tuple[Leg, ...]

    @classmethod
    def of(cls, parts: tuple[Node, ...]) -> "Route | None":
        """None unless each part is one stop, and some have a condition."""
        legs = [leg for part in parts if (leg := _leg(part))]
        if len(legs) < len(parts):
            return None
        if any("UNREPEATED" in cues_of(part) for part in parts):
            legs = [replace(leg, is_single=True) for leg in legs]
        return cls(tuple(legs)) if any(leg != Leg(leg.stop) for leg in legs) else None

    @property
    def limits_whole_plan(self) -> bool:
        """Whether "once" may well go on to hold after the next stop, since nothing else is tied to a leg."""
        return any(leg.is_single for leg in self.legs) and not any(leg.avoided for leg in self.legs)

    def formula(self, once_overall: bool) -> Formula:
        stops = [leg.stop for leg in self.legs]
        # To avoid a later stop is to keep the order, and to avoid the previous one is to visit it once.
        others = [
            [place for place in leg.avoided if place not in stops[max(index - 1, 0) :]]
            for index, leg in enumerate(self.legs)
        ]
        is_strict = any(leg.is_single or leg.is_ordered or {*leg.avoided} & {*stops} for leg in self.legs)
        parts: list[Formula] = []
        if is_strict:
            parts += [*(Binary("U", denial(second), first) for first, second in pairwise(stops)), eventually(stops[-1])]
        if any(others) or not is_strict:
            parts.append(_leg_by_leg(stops, others))
        if once_overall:
            return conjunction(*parts, *(denial(counting.times(leg.stop, 2)) for leg in self.legs if leg.is_single))
        singles = (pair for pair in pairwise(self.legs) if pair[0].is_single or pair[0].stop in pair[1].avoided)
        return conjunction(*parts, *(_once_before(first.stop, second.stop) for first, second in singles))


def _leg_by_leg(stops: list[Formula], avoided: list[list[Formula]]) -> Formula:
    arrival = conjunction(stops[0], _leg_by_leg(stops[1:], avoided[1:])) if stops[1:] else stops[0]
    return Binary("U", denial(disjunction(*avoided[0])), arrival) if avoided[0] else eventually(arrival)


def _once_before(first: Formula, second: Formula) -> Formula:
    return Binary("U", denial(first), Binary("U", first, Binary("U", denial(first), second)))


def _leg(node: Node) -> Leg | None:
    match node:
        case Clause(is_negative=False, within=None) if not node.cues & {"END", "STAY", "NEXT", "START"}:
            stops = steps(replace(node, times=None))
            is_single = "ONE_TIME" in node.cues
            is_leg = len(stops) == 1 and (is_single or node.times in (None, (1, None)))
            return Leg(stops[0], is_single=is_single) if is_leg else None
        case Link("WHILE", main, other) if is_negative(other):
            return _avoiding(main, other)
        case Link("WHILE", main, Joint("and", bans)) if all(map(is_negative, bans)):
            return _avoiding(main, *bans)
        case Link("WITHOUT" | "BEFORE", main, other) if not is_negative(other) and "NEXT" not in node.cues:
            return _avoiding(main, other)
        case Link("UNTIL", main, other) if is_negative(main):
            return _avoiding(other, main)
        case Link("AFTER", main, _) if "NEXT" not in node.cues and (leg := _leg(main)):
            return replace(leg, is_ordered=True) if "ONLY" in node.cues else None
        case Joint("and", (first, *rest)) if all(map(is_negative, conjuncts(*rest))):
            return _avoiding(first, *conjuncts(*rest))
    return None


def _avoiding(node: Node, *bans: Node) -> Leg | None:
    leg = _leg(node)
    if leg is None or not all(map(is_simple, bans)):
        return None
    banned = (step for ban in bans for step in steps(affirmed(ban)))
    places = disjunction(*leg.avoided, *banned)
    return replace(leg, avoided=places.parts if isinstance(places, Junction) and places.operator == "|" else (places,))
