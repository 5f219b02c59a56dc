"""The excuses for a mention that fills no parameter. Dropping one without an excuse would change the goal."""

from dataclasses import replace

from whyplan.agents.goals.facts.cover import Cover
from whyplan.agents.goals.facts.statement import Mention, Placement
from whyplan.agents.goals.words.lexicon import is_in, stem
from whyplan.agents.goals.words.phrases import Phrase
from whyplan.planning.english import PREPOSITIONS

_FEW = 20


def narrowed(placement: Placement, cover: Cover) -> Placement:
    """Lets other words pick among a kind: "Ana swims" for `ana-swimming`, "the store of rover0"."""
    world, filled = placement.world, {}
    clues = [
        w for w in placement.words if w not in cover.explained and w not in PREPOSITIONS and not is_in(w, "filler")
    ]
    for place, mention in placement.filled.items():
        phrase = mention.phrase
        objects = tuple(name for name in phrase.objects if name in placement.frame.members[place])
        if phrase.is_kind and not phrase.is_open:
            for word in clues:
                objects = tuple(name for name in objects if placement.names(word, name)) or objects
            for other in placement.spare:
                ties = set().union(*(world.ties.get(name, ()) for name in other.phrase.objects))
                objects = tuple(name for name in objects if name in ties) or objects
        elif phrase.words == ("everything",):
            objects = tuple(name for name in objects if name not in world.movers) or objects
        filled[place] = replace(mention, phrase=replace(phrase, objects=objects))
    return replace(placement, filled=filled)


def spare_cost(mention: Mention, placement: Placement, cover: Cover) -> float | None:
    """None if the mention has no excuse."""
    phrase = mention.phrase
    used = [other.phrase.objects for other in placement.filled.values()]
    open_places = [members for place, members in enumerate(placement.frame.members) if place not in placement.filled]
    is_definite = (
        not phrase.is_kind or phrase.says_all or (phrase.quantifier == "all" and mention is placement.said.subject)
    )
    if (
        is_definite
        and (phrase.is_kind or not placement.frame.is_action)
        and any(phrase.objects[0] in fit for fit in open_places)
    ):
        return None  # "the top shelf" is that shelf, though its words also suit `on-shelf`
    if all(map(str.isalpha, phrase.words)):
        is_place = mention.preposition == "from" or (mention.preposition and open_places)  # "in the hold"
        if cover.explained.issuperset(phrase.words) and (phrase.is_kind or not is_place):
            return 0 if phrase.is_kind or cover.evidence else 0.2
        if any(all(placement.names(w, name) for w in phrase.words for name in objects[:_FEW]) for objects in used):
            return 0.02
    if phrase.is_kind:
        if (not phrase.is_open or phrase.words[0].endswith("where")) and any({*o} <= {*phrase.objects} for o in used):
            return 0.1  # "l2 is where it should end up"
        if not phrase.count and all(
            is_in(word, "light") or stem(word) in placement.frame.nouns for word in phrase.words
        ):
            return 0.25
    if not _has_twin(mention, placement):
        if _is_background(phrase, placement):
            return 0.6 if placement.frame.is_action or mention.preposition == "with" else 0.4
        if _is_only_doer(mention, placement):
            return 0.1 if phrase.is_open else 0.3 if cover.evidence else 0.55
        if cover.evidence and _is_starting_place(mention, placement):
            return 0.6
    return 0.85 if _is_carrier(mention, placement) else None


def _has_twin(mention: Mention, placement: Placement) -> bool:
    """Whether it is of an argument's type, as Ben is in "Ana is at the pool with Ben"."""
    kind_of = placement.world.names.kind_of
    kinds = {kind_of[other.phrase.objects[0]] for other in placement.filled.values()}
    return kind_of[mention.phrase.objects[0]] in kinds and not mention.phrase.is_open and mention.preposition != "from"


def _is_background(phrase: Phrase, placement: Placement) -> bool:
    """Whether a fixed fact ties it to an argument, as in "Mum does the shopping" if only she can."""
    world = placement.world
    used = {name for mention in placement.filled.values() for name in mention.phrase.objects}
    is_tied = all(not used.isdisjoint(world.ties.get(name, ())) for name in phrase.objects)
    kind_of = world.names.kind_of
    rivals = {tied for name in used for tied in world.ties.get(name, ()) if kind_of[tied] == kind_of[phrase.objects[0]]}
    return (
        is_tied
        and rivals <= {*phrase.objects}
        and not (placement.is_locative and world.doers.issuperset(phrase.objects))
    )


def _is_only_doer(mention: Mention, placement: Placement) -> bool:
    """As in "the truck delivers p0" where there is one truck, or "someone chops the onions"."""
    phrase, world = mention.phrase, placement.world
    is_subject = not mention.preposition and (mention is placement.said.subject or len(phrase.objects) == 1)
    acts = phrase.is_open or world.doers.issuperset(phrase.objects) or any(is_in(w, "actors") for w in phrase.words)
    kind = world.vocabulary.signature.types[world.names.kind_of[phrase.objects[0]]]
    is_anyone = (
        set(kind) <= set(phrase.objects)
        and phrase.quantifier in ("one", "any", "none")
        and (phrase.is_kind or len(kind) == 1)
    )
    has_topic = bool(placement.filled) or not placement.frame.parameters
    return (is_subject or mention.preposition in ("by", "with")) and acts and is_anyone and has_topic


def _is_starting_place(mention: Mention, placement: Placement) -> bool:
    """As in "p0 is moved from l1 to l2", if it starts at l1."""
    if mention.preposition not in ("from", "at") or not placement.is_locative:
        return False
    place = mention.phrase.objects[0]
    things = (other.phrase.objects[:_FEW] for other in placement.filled.values())
    return any(all(placement.world.start_together(name, place) for name in objects) for objects in things)


def _is_carrier(mention: Mention, placement: Placement) -> bool:
    """As Mum is in "Mum takes Ben to the pool", which is about where Ben is."""
    said = placement.said
    carries = mention is said.subject and not mention.preposition and said.says("carrying")
    is_complete = placement.is_locative and len(placement.filled) == len(placement.frame.parameters)
    return (
        carries and is_complete and not placement.is_whereabouts and placement.world.doers >= {*mention.phrase.objects}
    )
