"""Numbers in a statement, for numeric fluents and for the objects `level0`, `level1` and so on that stand for them."""

from decimal import Decimal
from typing import cast

from whyplan.agents.goals.facts.meaning import conjunction
from whyplan.agents.goals.facts.statement import Amount, Fit
from whyplan.agents.goals.words.lexicon import SYNONYM, agreement, bases_of, is_in
from whyplan.agents.goals.words.names import Objects
from whyplan.agents.goals.words.phrases import NotUnderstood, bounds
from whyplan.planning.ltlf.formula import Atom, Comparison, Formula, Relation

_MIRRORED = str.maketrans("<>", "><")


def levels_within(fit: Fit) -> dict[int, Objects]:
    """The parameter that the amounts are about, with the levels that they allow."""
    place, levels = fit.placement.scale_place, fit.placement.world.names.levels
    if not fit.amounts or place is None:
        return {}
    parameter = fit.frame.parameters[place]
    limits = [bounds(relation.replace("~", "="), number) for relation, number in fit.amounts]
    allowed = tuple(
        level
        for level in parameter.objects
        if all(least <= levels[level] and (most is None or levels[level] <= most) for least, most in limits)
    )
    if not allowed:
        raise NotUnderstood(f"The task has no such {parameter.type}.")
    return {place: allowed}


def comparison(fluent: Atom, fit: Fit) -> Formula:
    world, words = fit.placement.world, fit.placement.said.words
    values, start = world.amounts(fluent), world.amount_at_start(fluent)
    amounts = _amounts(fit, values, start)
    verbs = [word for word in words if is_in(word, "consuming")]
    named = [word for wording in fit.frame.wordings for word in wording.words]
    counts_use = any(is_in(word, "consuming") or agreement(verb, word) >= SYNONYM for word in named for verb in verbs)
    if verbs and not counts_use and values and start is not None and start > min(values):
        # "Uses at most 5" is about what is left.
        amounts = [(relation.translate(_MIRRORED), int(start) - number) for relation, number in amounts]
    return conjunction(*(Comparison(fluent, cast(Relation, relation), number) for relation, number in amounts))


def _amounts(fit: Fit, values: list[int], start: Decimal | None) -> list[Amount]:
    words = bases_of(fit.placement.said.words)
    if fit.amounts:
        is_falling = words & {"drop", "fall"} or (start is not None and start > fit.amounts[0][1])
        bare = "=" if not fit.placement.said.says("peaking") else "<=" if is_falling else ">="
        return [(relation.replace("~", bare), number) for relation, number in fit.amounts]
    if "full" in words and values:
        return [(">=", max(values))]
    if words & {"low", "high"}:
        raise NotUnderstood("Give a number, as in 'at least 3'.")
    return [("<" if "negative" in words else "<=" if words & {"empty", "flat", "drain", "deplete"} else ">", 0)]
