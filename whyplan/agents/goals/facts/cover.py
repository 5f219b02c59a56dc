"""How much of a frame's wording a statement has, and whether it says the opposite."""

from dataclasses import dataclass, field

from whyplan.agents.goals.facts.statement import Placement
from whyplan.agents.goals.words.lexicon import (
    IMPLIED,
    SAME,
    SYNONYM,
    agreement,
    bases,
    bases_of,
    is_in,
    stem,
    word_list,
)
from whyplan.planning.english import PREPOSITIONS, lemmas

PARTICLES = frozenset("on off up down".split())
_NEGLIGIBLE, _SLIGHT, _LIGHT = 0.02, 0.15, 0.3


@dataclass
class Cover:
    share: float = 0
    """Of the wording's words, by weight."""
    evidence: float = 0
    """The best agreement of a word that says more than a preposition or a type's name does."""
    denies: bool = False
    explained: set[str] = field(default_factory=set)
    """The statement's words that are accounted for."""


def cover_of(placement: Placement) -> Cover:
    cover = Cover(denies=placement.wording.denies)
    departures = _departures(placement, cover)
    weights = [_weight(word, placement) for word in placement.wording.words]
    for word, weight in zip(placement.wording.words, weights, strict=True):
        cover.share += _covered(word, placement, departures, cover) * weight / sum(weights)
    if placement.frame.section == "predicates" and cover.share and _is_left(placement, departures, cover):
        cover.denies ^= cover.explained.isdisjoint(departures)
        cover.explained.update(departures)
    if placement.frame.is_action and not _has_verb(placement):
        cover.evidence = 0
    if placement.frame.is_journey:
        roads = [word for word in placement.words if is_in(word, "roads")]
        if roads or departures:
            cover.explained.update(roads or departures)
            cover.evidence = SYNONYM if roads else IMPLIED
            cover.share = max(cover.share, cover.evidence)
    return cover


def agreement_in(placement: Placement, said: str, named: str) -> float:
    score, frame = agreement(said, named), placement.frame
    if placement.wording.words == (named,) and named in PARTICLES and len(frame.parameters) > 1 and not frame.is_action:
        return score if score in (SAME, IMPLIED) else 0  # "on" as a place is not "on" as in running
    if score and named == "on" == placement.wording.words[0] != said and placement.wording.words[1:]:
        is_named = any(agreement(word, placement.wording.words[-1]) > 0 for word in placement.words)
        return score if is_named or score == IMPLIED else 0  # "turn down" is no way to be off `on-hold`
    if frame.is_action and named in PREPOSITIONS - PARTICLES and said not in PREPOSITIONS:
        return 0  # "visits" implies being `in` a place, but not the action `get-in`
    return score * 0.8 if said in PREPOSITIONS and named not in PREPOSITIONS else score


def _covered(named: str, placement: Placement, departures: list[str], cover: Cover) -> float:
    """How well one word of the wording is matched. What else that shows is added to `cover`."""
    wording, frame = placement.wording.words, placement.frame
    scores = {said: agreement_in(placement, said, named) for said in placement.words}
    nearest = max(scores, key=lambda said: abs(scores[said]), default="")
    best, is_opposite = abs(scores.get(nearest, 0)), scores.get(nearest, 0) < 0
    if (best < SAME or named in PREPOSITIONS) and (absences := _absences(named, placement, departures)):
        best, is_opposite, nearest = max(best, IMPLIED) - 0.1, True, absences[0]
        cover.explained.update(absences)
    if best:
        cover.denies = not placement.wording.denies if is_opposite else cover.denies  # two opposites do not cancel
        cover.explained.update((nearest, *(said for said, score in scores.items() if score > 0)))
        if not _is_type_word(named, placement):
            is_particle = len(wording) == 1 and (len(frame.parameters) == 1 or frame.is_action)
            telling = (abs(score) for said, score in scores.items() if is_particle or said not in PREPOSITIONS)
            cover.evidence = max(cover.evidence, *telling, IMPLIED if is_opposite else 0)
        elif len(wording) == 1 or (named == wording[0] and "VERB" in lemmas(named)):
            cover.evidence = max(cover.evidence, best)
    mentioned = (word for mention in placement.filled.values() for word in mention.phrase.words)
    if max(len(wording), len(placement.filled)) > 1 and any(agreement(word, named) >= SYNONYM for word in mentioned):
        return max(best, 0.7)
    return best


def _departures(placement: Placement, cover: Cover) -> list[str]:
    """The words that say that something is not, or no longer, somewhere."""
    said, frame = placement.said, placement.frame
    # "Departs" is no denial of `at-sea` if an action of that name is what brings it about.
    causes = placement.world.causes.get(frame.name, ()) if not frame.is_action and len(said.mentions) < 2 else ()
    if "put" not in bases_of(said.words):
        causes = {*causes} - {"away"}  # "out of the shed" is not what `put-away` brings about
    found = [word for word in placement.words if is_in(word, "departures") and bases(word).isdisjoint(causes)]
    if placement.is_locative and said.words[-1] == "out" and "out" not in placement.wording.words:
        found.append("out")
    has_origin = any(place and not mention.preposition for place, mention in placement.filled.items())
    if (
        placement.is_locative
        and {"at", "in", "on"} & {*said.words}
        and not has_origin
        and len(said.mentions) > placement.is_whereabouts
    ):
        found = [word for word in found if bases(word).isdisjoint(("leave", "disembark"))]  # "leave it in the car"
    if (
        any(mention.preposition in ("to", "for", "into") for mention in placement.filled.values())
        and not frame.is_action
    ):
        cover.explained.update(found)
        found = []  # "wanders off to the lake"
    prepositions = {mention.preposition for mention in said.mentions}
    if "from" in prepositions and not prepositions & {"to", "into", "onto"} and not frame.is_action:
        found += [word for word in placement.words if is_in(word, "stirring")]  # "is not moved from l1"
    return found


def _is_left(placement: Placement, departures: list[str], cover: Cover) -> bool:
    """Whether a departure is one from this state, as in "out of maintenance mode" but not "leave it offline"."""
    if placement.is_locative:
        return bool(departures)
    is_switched = any(agreement(word, "on") > 0 or word.endswith("ing") for word in placement.wording.words)
    results = [word for word in placement.wording.words[1:] if word.endswith("ed")]
    is_means = any(0 < agreement(said, word) < SAME for said in placement.words for word in results)  # "taken away"
    is_clear = cover.evidence >= SYNONYM and not cover.denies and not is_means
    return is_clear and bool({*departures} - {"leave", "" if is_switched else "off"})


def _has_verb(placement: Placement) -> bool:
    """Whether the statement says what the action does, and not just a later word of its name."""
    named = placement.wording.words
    is_bland = [is_in(word, "light") or _is_type_word(word, placement) for word in named]
    head = named[: is_bland.index(False) + 1] if False in is_bland else named
    head += named[len(head) : len(head) + 1] if "VERB" not in lemmas(head[-1]) and head[-1] not in PREPOSITIONS else ()
    return any(agreement_in(placement, said, word) for word in head for said in placement.words if said != "away")


def _absences(named: str, placement: Placement, departures: list[str]) -> list[str]:
    """The words that deny a word of place: "leaves the depot", "the van is empty"."""
    if not placement.is_locative or not is_in(named, "locatives"):
        return []
    last = len(placement.frame.parameters) - 1
    has_container = named != "have" and (named != "at" or list(placement.filled) == [last])
    return [
        *(word for word in departures if named != "at" or not is_in(word, "unloading")),
        *(word for word in placement.words if has_container and is_in(word, "emptiness")),
    ]


def _is_type_word(named: str, placement: Placement) -> bool:
    """As `truck` is in `load-truck`: the arguments say it already."""
    return stem(named) in placement.frame.nouns and named not in PREPOSITIONS


def _weight(named: str, placement: Placement) -> float:
    wording, frame = placement.wording.words, placement.frame
    is_first = named == wording[0]
    if _is_type_word(named, placement) and not (frame.is_action and is_first):
        return _NEGLIGIBLE
    if (
        named in ("do", "no", "has")
        or named.isdigit()
        or (frame.is_journey and not is_first and named not in PARTICLES)
    ):
        return _NEGLIGIBLE
    if named in PREPOSITIONS:
        is_head = named in PARTICLES or (named == wording[-1] and named in ("at", "in", "outside", "inside"))
        others = (word for word in wording if word not in PREPOSITIONS and not _is_type_word(word, placement))
        is_head |= placement.world.actors.issuperset(others)  # "is picked up" is `in-car` with no word of the car
        return _LIGHT if not is_head else 0.5 if frame.is_action else 1
    if named in word_list("actors") or (is_first and wording[-1] == "at"):
        return _SLIGHT
    return _LIGHT if named == "have" or (named in word_list("light") and not is_first) else 1
