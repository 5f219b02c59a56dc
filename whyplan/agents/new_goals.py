"""The goal translator's node: the goals of a message that are not known yet become goals of the conversation."""

import re
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from whyplan.agents.classifier.readings import Intent
from whyplan.agents.conversation import Context, NewGoal, Suggestion, Turn
from whyplan.agents.explanation.listing import named, quoted
from whyplan.agents.explanation.suggestions import suggestion
from whyplan.agents.explanation.templates import say
from whyplan.agents.formal import Command
from whyplan.agents.goals.standing import standing
from whyplan.agents.goals.translation import Candidate, candidates
from whyplan.errors import InputError
from whyplan.planning.ltlf.formula import propositions
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.ltlf.translate import equivalent

ID_WORDS = 5
OTHER_READINGS = 2
_UNSAID = re.compile(r"\b(at some point|at the end|the|an?|is|are)\b")


class Resolved(NamedTuple):
    turn: Turn
    context: Context
    command: Command | None
    """About known goals only. None if the turn is already the reply: a refusal, or a reading to confirm."""


def resolve(turn: Turn, command: Command, context: Context) -> Resolved:
    task, vocabulary = context.solver.scenario.task, context.vocabulary
    known = replace(command, new_goals=(), formulas=())
    found = [("", candidates([parse(text)], task, vocabulary)[0]) for text in command.formulas]
    others: list[tuple[int, Candidate]] = []
    for words in command.new_goals:
        from whyplan.agents.goals.translator import translate

        history = [(goal.words, goal.formula) for past in context.history for goal in past.new_goals if goal.words]
        translation = translate(words, task, vocabulary, context.llm_for(turn), history, tuple(context.goals.values()))
        turn = turn.noting(translation.calls)
        typed = turn.has_words(words)
        if translation.formula is None:
            offers = [_offer(known, [*(c for _, c in found), guess], context) for guess in translation.alternatives]
            text = say("not a goal", words=quoted(words) if typed else "that", why=translation.refusal)
            return Resolved(_offering(turn, offers).model_copy(update={"text": text}), context, None)
        others += [(len(found), other) for other in translation.alternatives]
        found.append((words if typed else turn.message, Candidate(translation.formula, translation.reading)))
    best = [candidate for _, candidate in found]
    offers = [_offer(known, [*best[:at], other, *best[at + 1 :]], context) for at, other in others]
    return _adopted(_offering(turn, offers), known, found, context)


def _adopted(turn: Turn, known: Command, found: Sequence[tuple[str, Candidate]], context: Context) -> Resolved:
    """Adds the goals found, each with the words that it was read from, to the command's known ones."""
    new: list[NewGoal] = []
    same: list[str] = []
    for words, candidate in found:
        name = _known_as(candidate, context)
        if name is None:
            name = _fresh_id(candidate.reading, context.goals)
            new.append(NewGoal(id=name, formula=str(candidate.formula), text=candidate.reading, words=words))
            context = replace(context, known=(*context.known, new[-1].goal))
        elif words and name not in context.new_goals:
            same.append(say("same goal", goal=named([name], context.sentences)))
        known = replace(known, args=tuple(dict.fromkeys((*known.args, name))))
    turn = turn.model_copy(update={"args": known.args, "new_goals": tuple(new)}).noting(notices=same)
    unconfirmed = [goal for goal in new if goal.words]
    if not unconfirmed or known.type != Intent.ENFORCE:
        return Resolved(turn, context, known)
    remarks = [standing(parse(goal.formula), context.solver, context.vocabulary).text for goal in unconfirmed]
    text = say("confirm goal", goals=list(zip((quoted(goal.text) for goal in unconfirmed), remarks, strict=True)))
    offer = suggestion(known, context)
    update = {"text": text, "understood": offer.label, "readings": (offer, *turn.readings)}
    return Resolved(turn.model_copy(update=update), context, None)


def _offer(command: Command, goals: Sequence[Candidate], context: Context) -> Suggestion:
    """The command about these readings. It carries their formulas, so that picking it needs no translator."""
    label = suggestion(replace(command, new_goals=tuple(goal.reading for goal in goals)), context).label
    message = suggestion(replace(command, formulas=tuple(str(goal.formula) for goal in goals)), context).message
    return Suggestion(label=label, message=message)


def _offering(turn: Turn, offers: Sequence[Suggestion]) -> Turn:
    return turn.model_copy(update={"readings": (*offers[:OTHER_READINGS], *turn.readings)})


def _known_as(candidate: Candidate, context: Context) -> str | None:
    mentioned = set(propositions(candidate.formula))
    for name, goal in context.goals.items():
        with suppress(InputError):  # Two formulas that are too large to compare count as different.
            if set(propositions(goal.formula)) == mentioned and equivalent(goal.formula, candidate.formula):
                return name
    return None


def _fresh_id(reading: str, taken: Container[str]) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", _UNSAID.sub("", reading.lower()))[:ID_WORDS]) or "goal"
    return next(name for name in (stem if n == 1 else f"{stem}-{n}" for n in count(1)) if name not in taken)
