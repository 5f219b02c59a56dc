"""Conversations on the bundled examples, with the real solver."""

from dataclasses import replace
from functools import cache

from whyplan import examples
from whyplan.agents.conversation import Context, Turn
from whyplan.agents.graph import respond
from whyplan.explain.conflicts.steps import make_step
from whyplan.planning.caching import CachingSolver
from whyplan.planning.loading import load
from whyplan.planning.vocabulary_files import read_vocabulary


@cache
def loaded(example):
    source = examples.source(example)
    scenario = load(source)
    solver = CachingSolver(scenario)
    solver.analyse(scenario.soft)
    return solver, read_vocabulary(source.vocabulary, scenario.task, source.vocabulary_name)


def context_of(*enforced, example="afternoon-intro", **options):
    solver, vocabulary = loaded(example)
    return Context(solver, make_step(solver, solver.scenario.goals, enforced), vocabulary, **options)


def talk(context, *messages):
    """The turns of one conversation. Each goes through JSON, as it does in the store."""
    turns = []
    for message in messages:
        turn = respond(message, replace(context, history=(*context.history, *turns)))
        turns.append(Turn.model_validate_json(turn.model_dump_json()))
    return turns


def last(context, *messages):
    return talk(context, *messages)[-1]


def everything(**options):
    """The afternoon with all its goals enforced, which has hundreds of conflicts."""
    return context_of(*(goal.id for goal in loaded("afternoon")[0].scenario.soft), example="afternoon", **options)
