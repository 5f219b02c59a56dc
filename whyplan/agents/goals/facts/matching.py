"""Fits one statement to the task's frames. The costs were set by hand on the development sentences."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from whyplan.agents.goals.facts.cover import Cover, cover_of
from whyplan.agents.goals.facts.frames import Frame
from whyplan.agents.goals.facts.leftovers import Leftovers
from whyplan.agents.goals.facts.spare import narrowed, spare_cost
from whyplan.agents.goals.facts.state_costs import state_cost
from whyplan.agents.goals.facts.statement import Fit, Mention, Placement, Statement
from whyplan.agents.goals.facts.world import World
from whyplan.agents.goals.words.lexicon import SYNONYM, agreement, bases_of, is_in
from whyplan.planning.english import PREPOSITIONS

_ACTION_COST = 0.45  # above the cost of a state that the verb only implies: goals use states where they can
_MAX_ASSIGNMENTS = 400


def fits(said: Statement, world: World) -> list[Fit]:
    """Cheapest first."""
    return sorted(filter(None, map(_fit, _placements(said, world))), key=lambda fit: fit.cost)


def _placements(said: Statement, world: World) -> Iterator[Placement]:
    words = [*said.words, *(word for mention in said.mentions for word in mention.phrase.words)]
    for frame in world.frames:
        named = (word for wording in frame.wordings for word in wording.words)
        may_fit = not frame.is_action or frame.is_journey or _is_chore(frame)
        if not (frame.is_action and said.is_about_start) and (
            may_fit or any(agreement(w, n) for n in named for w in words)
        ):
            for places in _assignments(said.mentions, frame):
                pairs = list(zip(places, said.mentions, strict=True))
                filled = {place: mention for place, mention in pairs if place is not None}
                spare = tuple(mention for place, mention in pairs if place is None and not mention.is_implied)
                yield from (Placement(said, frame, wording, filled, spare, world) for wording in frame.wordings)


def _assignments(mentions: Sequence[Mention], frame: Frame) -> list[tuple[int | None, ...]]:
    """The parameter that each mention fills, if any."""
    partial: list[tuple[int | None, ...]] = [()]
    for mention in mentions:
        objects = mention.phrase.objects
        places = [
            place
            for place, members in enumerate(frame.members)
            if (not members.isdisjoint(objects) if mention.phrase.is_kind else members.issuperset(objects))
        ]
        partial = [(*p, place) for p in partial for place in (*places, None) if place is None or place not in p]
        partial = sorted(partial, key=lambda chosen: chosen.count(None))[:_MAX_ASSIGNMENTS]
    return partial


def _is_chore(frame: Frame) -> bool:
    """Whether it is an action such as `(do ?person ?task)`, whose verb is in its argument's name."""
    verb, *nouns = frame.wordings[0].words
    return verb in ("do", "perform", "run") and all(is_in(noun, "classes") for noun in nouns)


def _fit(placement: Placement) -> Fit | None:
    frame, said, cover = placement.frame, placement.said, cover_of(placement)
    if (frame.is_action and not _may_be_action(placement, cover)) or not (cover.share or placement.filled):
        return None
    placement = narrowed(placement, cover)
    cost = 1 - cover.share + _role_cost(placement, cover.denies)
    for mention in placement.spare:
        if (excuse := spare_cost(mention, placement, cover)) is None:
            return None
        cost += excuse
        cover.explained.update(mention.phrase.words)
    amounts = (*said.amounts, *(mention.phrase.count for mention in placement.spare if mention.phrase.count))
    is_level = bool(amounts) and frame.section != "functions"
    if is_level and (frame.is_action or placement.scale_place is None):
        return None
    open_places = len(frame.parameters) - len(placement.filled) - is_level
    if not frame.is_action and not _is_informative(placement, cover, open_places, bool(amounts)):
        return None
    if frame.is_action:
        cost += 0.01 * open_places + (-_ACTION_COST if said.wants_action else _ACTION_COST + 0.5 * said.wants_state)
    else:
        cost += 0.15 * open_places + 0.6 * (frame.is_static and not said.is_about_start)
        cost += (
            state_cost(placement, cover)
            if frame.section == "predicates"
            else 0.3 * (not amounts and not cover.evidence)
        )
    if not placement.sample:
        cost += 0.15 if said.is_about_start else 0.5
    names_level = any(
        mention.phrase.objects[0] in placement.world.names.levels for mention in placement.filled.values()
    )
    word_cost, unexplained = Leftovers(
        placement, cover, bool(amounts) or (names_level and bool(cover.evidence)), open_places > 0
    ).judged()
    return Fit(placement, cost + word_cost, cover.denies, amounts, unexplained, cover.evidence)


def _may_be_action(placement: Placement, cover: Cover) -> bool:
    frame = placement.frame
    if _is_chore(frame):
        return not cover.denies and (bool(cover.evidence) or len(placement.filled) > 1)
    is_telling = cover.evidence >= SYNONYM or frame.is_journey or not all(is_in(w, "filler") for w in cover.explained)
    return not cover.denies and bool(cover.evidence) and is_telling


def _is_informative(placement: Placement, cover: Cover, open_places: int, has_amounts: bool) -> bool:
    """Rules out a frame that has too little in common with the words, or that would only say "is somewhere"."""
    frame, world, said = placement.frame, placement.world, placement.said
    is_function = frame.section == "functions"
    is_bare_place = said.words == ("#",) and placement.is_locative and list(placement.filled) == [1]
    if is_bare_place and frame.is_position and not world.movers.isdisjoint(frame.members[0]):
        return frame.members[1].isdisjoint(world.movers)  # "avoid the bridge"
    has_clue = cover.evidence or has_amounts or said.wants_state or said.says("origins") or PREPOSITIONS & {*said.words}
    if not has_clue and all(mention.is_implied for mention in placement.filled.values()):
        return False
    if (not cover.share and open_places > is_function) or (
        frame.is_static and not said.is_about_start and cover.share < 0.6
    ):
        return False
    if open_places and not placement.filled and not has_amounts and cover.evidence < SYNONYM:
        return False
    if is_function:
        names_action = not bases_of(cover.explained).isdisjoint(world.action_verbs) and not said.says("amounts")
        return has_amounts or (bool(cover.evidence) and not names_action)  # "charge it" is not "it has some charge"
    if "unmoved" in said.words and 0 not in placement.filled and len(frame.parameters) > 1:
        return False
    is_noun = any(one in ("a", "an") and two in cover.explained for one, two in pairwise(said.words))
    if is_noun and open_places and cover.evidence < SYNONYM:
        return False  # "gets a raise" is not "raises something"
    if not has_amounts and not cover.denies and _leaves_the_place_open(placement):
        return False
    is_entered = any(is_in(verb, "entering") and word == "#" for verb, word in pairwise(said.words))
    if (
        is_entered
        and placement.is_locative
        and list(placement.filled) == [0]
        and open_places
        and len(said.mentions) == 1
    ):
        return False  # "visit Alice" is not about where Alice is
    if placement.scale_place is not None and not has_amounts and not cover.denies and len(placement.sample) > 2:
        return False  # "has some level of fuel" says nothing
    if cover.share >= 0.45 or (len(placement.filled) > 1 and not open_places):
        return True
    if cover.evidence >= SYNONYM and cover.share > 0.3 and not (open_places and placement.is_locative):
        return True
    # A bare name stands for being done or visited: "the wiring before the plastering", "no bridge".
    is_dangling = said.words[-1] in PREPOSITIONS - {"up", "out"}
    is_achievement = any(map(world.is_permanent, placement.sample[:1])) and not is_dangling
    return not open_places and (placement.is_whereabouts or is_achievement)


def _leaves_the_place_open(placement: Placement) -> bool:
    frame, world = placement.frame, placement.world
    if len(frame.parameters) - 1 in placement.filled or {"at", "in"}.isdisjoint(placement.wording.words):
        return False
    is_trivial = len(placement.sample) > 1 and any(map(world.holds_at_start, placement.sample))
    is_implied = any(map(placement.said.says, ("origins", "stirring", "destinations")))
    if not is_trivial or is_implied:
        return False
    return frame.members[-1] <= set(world.names.places) or (frame.is_position and "at" in placement.wording.words)


def _role_cost(placement: Placement, denies: bool) -> float:
    """The cost of prepositions and word order that go against the frame's."""
    frame, cost = placement.frame, 0.0
    departs = placement.said.says("departures")
    for place, mention in placement.filled.items():
        role, said = frame.roles[place], mention.preposition
        if said == "from" and role != "from":
            is_arrival = placement.is_locative and not denies and "have" not in placement.wording.words
            cost += 0.7 if is_arrival or "from" in frame.roles else 0.02
        elif role == "from" and said != "from":
            cost += 0 if departs and said not in ("to", "for") else 0.5 if said else 0.1
        elif role == "to" and departs and not said:
            cost += 0.5
        elif said in ("at", "to", "into", "onto", "on", "in") and place == frame.order[0] and len(frame.order) > 1:
            cost += 0.15
        is_vague = mention.phrase.is_kind and len(mention.phrase.objects) > 1
        cost += 0.005 * frame.order.index(place) + 0.06 * is_vague
        if mention.is_implied:  # "once started, the cooking" is about starting the cooking, not anything
            cost += (
                -0.05
                if frame.is_action
                and mention.phrase.words == placement.said.mentions[0].phrase.words
                and role not in ("at", "from", "to")
                else 0.1 - 0.06 * is_vague
            )
    subject = placement.said.subject
    carried = (m.phrase.objects[0] for m in placement.said.mentions[:1] if m.is_implied)
    cost += 0.1 * (
        not frame.is_action
        and 0 not in placement.filled
        and any(name in members for name in carried for members in frame.members[:1])
    )
    if (
        (placement.is_locative or frame.is_action)
        and subject
        and placement.said.words[0] == "#"
        and placement.said.says("leaving")
    ):
        cost += 0.4 * (placement.filled.get(0, subject) != subject or 0 not in placement.filled)  # not what it holds
    for (first, one), (second, other) in combinations(placement.filled.items(), 2):
        can_swap = one.phrase.objects[0] in frame.members[second] and other.phrase.objects[0] in frame.members[first]
        is_turned = other.preposition == "by" or bool(one.preposition and not other.preposition)
        cost += 0.2 * (can_swap and (frame.order.index(first) > frame.order.index(second)) != is_turned)
    return cost
