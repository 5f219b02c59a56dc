"""Weighs a predicate against the actions that the same words could mean."""

from itertools import pairwise

from whyplan.agents.goals.facts.cover import Cover
from whyplan.agents.goals.facts.statement import Placement
from whyplan.agents.goals.words.lexicon import SYNONYM, agreement, bases, bases_of, is_in


def state_cost(placement: Placement, cover: Cover) -> float:
    """What the task's dynamics say for or against a predicate."""
    world, said, atoms = placement.world, placement.said, placement.sample
    own = [word for wording in placement.frame.wordings for word in wording.words]
    is_permanent = any(map(world.is_permanent, atoms[:1]))
    if not cover.evidence:
        is_plain = any(agreement(verb, word) >= SYNONYM for word in own for verb in ("done", "visit")) or "held" in own
        is_plain |= placement.is_whereabouts and not cover.share and "visit" not in world.names.verbs
        return -0.2 * is_plain - 0.1 * is_permanent
    is_stirred = said.says("stirring") and list(placement.filled) == [0] and len(placement.frame.parameters) > 1
    if is_stirred and said.is_counted:
        return 0.6  # "at most four moves"
    if is_stirred and "at" in own:
        # "Is never moved" is about staying where it starts, unless an action of that name moves such a thing.
        moves = (f for f in world.frames if f.is_journey or (f.is_action and is_in(f.wordings[0].words[0], "stirring")))
        if not any(placement.filled[0].phrase.objects[0] in members for frame in moves for members in frame.members):
            return -0.2
    if said.counts_actions_of(atoms, world) and (
        (is_permanent and said.is_counted) or not bases_of(said.words).isdisjoint(world.action_verbs - {"do"})
    ):
        return 1 if is_permanent and said.is_counted else 0.6
    if any(lead == "by" and _is_one_means(word, placement) for lead, word in pairwise(said.words)):
        return 0.6
    verbs = [word for word in said.words if bases(word) & world.action_verbs]
    verbs = [verb for verb in verbs if said.is_counted or not any(agreement(verb, word) > SYNONYM for word in own)]
    if not verbs or said.wants_state:
        return 0
    if cover.evidence <= SYNONYM and _is_other_action(verbs, placement):
        return 0.6  # a lift that is at a floor need not `stop` there
    if cover.denies:
        return 0.6 * (said.says("unloading") or len(placement.filled) < len(placement.frame.parameters))
    # "Never drives to the depot" is about driving if the van starts there, and "walks there" is about walking.
    is_trivial = any(map(world.holds_at_start, atoms)) and not said.says("origins") and not said.is_linked
    return 0.6 * (is_trivial or any(_is_one_means(verb, placement) for verb in verbs))


def _is_one_means(verb: str, placement: Placement) -> bool:
    """Whether the verb names one way of several to get somewhere, as flying is where there are trains too."""
    if is_in(verb, "manners"):
        return True
    if not is_in(verb, "vehicular") or not placement.frame.is_position:
        return False
    makers = (f for f in placement.world.frames if placement.frame.name in placement.world.moved_by.get(f.name, ()))
    mover = placement.filled[0].phrase.objects[0] if 0 in placement.filled and placement.frame.members[1:] else None
    verbs = {f.wordings[0].words[0] for f in makers if mover is None or any(mover in row for row in f.rows)}
    return len(verbs) > 1


def _is_other_action(verbs: list[str], placement: Placement) -> bool:
    """Whether the verbs name an action on the same things that does not bring this state about."""
    world, things = placement.world, [mention.phrase.objects[0] for mention in placement.filled.values()]
    if not bases_of(verbs).isdisjoint(world.causes.get(placement.frame.name, ())):
        return False
    named = (frame for frame in world.frames if frame.is_action and frame.name in bases_of(verbs))
    return any(all(any(thing in members for members in frame.members) for thing in things) for frame in named)
