"""The goal translator that needs no language model: a grammar of time over the task's own words."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from whyplan.agents.goals.lexicon import rewrite
from whyplan.agents.goals.meaning import Joint, Node
from whyplan.agents.goals.paraphrases import with_known_verbs
from whyplan.agents.goals.phrases import NotUnderstood, Phrase, Phrases, tokenise
from whyplan.agents.goals.quantifiers import grouped
from whyplan.agents.goals.statements import CONNECTIVES, Reader, Tokens
from whyplan.agents.goals.structure import Parser
from whyplan.agents.goals.timing import READINGS, Timing
from whyplan.agents.goals.translation import Translation, candidates, translated
from whyplan.agents.goals.world import World, world_of
from whyplan.errors import InputError
from whyplan.planning.ltlf.formula import Atom, Formula
from whyplan.planning.task import Task
from whyplan.planning.vocabulary import Vocabulary

_MAX_BOUND_OBJECTS = 60


def translate(sentence: str, task: Task, vocabulary: Vocabulary, wanted: frozenset[Atom] = frozenset()) -> Translation:
    """`wanted` has the atoms of the existing goals, which say where "delivered" is."""
    world = world_of(task, vocabulary)
    try:
        reader = reader_of(sentence, world, wanted)
    except NotUnderstood as error:
        return Translation(None, refusal=str(error))
    try:
        reader, node = _understood(reader)
        best = Timing().goal(node)
        answer = translated([best], task, vocabulary)
    except (NotUnderstood, InputError) as error:
        with suppress(NotUnderstood, InputError):
            guess = Timing().goal(_parsed(replace(reader, guesses=True)))
            return Translation(None, refusal=str(error), alternatives=candidates([guess], task, vocabulary))
        return Translation(None, refusal=str(error))
    with suppress(InputError):
        answer = translated([best, *_other_readings(node, reader)], task, vocabulary)
    return answer


def reader_of(sentence: str, world: World, wanted: frozenset[Atom] = frozenset()) -> Reader:
    words, phrases = tokenise(sentence, world.names)
    tokens = rewrite(" ".join(grouped(words, phrases, world.names)), "shapes").split()
    return Reader(world, phrases, tuple(tokens), wanted)


def _understood(reader: Reader) -> tuple[Reader, Node]:
    try:
        return reader, _parsed(reader)
    except NotUnderstood:
        reworded = replace(reader, sentence=with_known_verbs(reader.sentence, reader.world))
        if reworded.sentence != reader.sentence:
            with suppress(NotUnderstood):
                return reworded, _parsed(reworded)
        raise


def _other_readings(node: Node, reader: Reader) -> Iterator[Formula]:
    with suppress(NotUnderstood):
        yield Timing().goal(_parsed(replace(reader, second_best=True)))
    for reading in range(1, READINGS):
        with suppress(NotUnderstood):
            yield Timing(reading).goal(node)


def _parsed(reader: Reader) -> Node:
    """In "every room is cleaned before it is painted", the whole sentence is read once for each room."""
    tokens, phrases = reader.sentence, reader.phrases
    place = _binder(tokens, phrases)
    if place is None:
        return Parser(reader).parse(tokens)
    group = phrases[int(tokens[place][1:])]
    if len(group.objects) > _MAX_BOUND_OBJECTS:
        raise NotUnderstood(f"That is about more than {_MAX_BOUND_OBJECTS} things. Name the ones that matter.")
    parts = []
    for name in group.objects:
        one = phrases.add(Phrase((name,), group.words[-1:] if group.is_kind else (name,)))
        denial = ("NEVER",) if group.quantifier == "none" else ()
        bound = (*tokens[:place], *denial, *(one if token == tokens[place] else token for token in tokens[place:]))
        try:
            parts.append(Parser(replace(reader, sentence=bound)).parse(bound))
        except NotUnderstood:
            if not group.is_open or (name == group.objects[-1] and not parts):  # "nobody" is only those who could
                raise
    is_rule = group.quantifier != "any" or bool({*CONNECTIVES, "NEVER", "NOT"} & set(tokens[:place]))
    is_rule |= group.is_kind and bool({"NEVER", "NOT", "ONLY", "MUST"} & set(tokens)) and "some" not in group.words
    return Joint("and" if is_rule else "or", tuple(parts))


def _binder(tokens: Tokens, phrases: Phrases) -> int | None:
    """Where a group stands that a later clause refers back to."""
    for place, token in enumerate(tokens):
        group = phrases.of(token)
        if not group or len(group.objects) < 2 or group.quantifier not in ("all", "any", "none"):
            continue
        rest = " ".join(tokens[place + 1 :])
        later = (phrases.of(other) for other in tokens[place + 1 :])
        is_first = not any((p := phrases.of(t)) and p.quantifier == "one" for t in tokens[:place])
        has_pronoun = any(
            p
            and p.quantifier == "pronoun"
            and (is_first or len(p.objects) < len(group.objects) + 1 or p.words == ("there",))
            and not set(p.objects).isdisjoint(group.objects)
            for p in later
        )
        is_unsaid = is_first and re.search(
            r"\b(?:BEFORE|AFTER|WITHOUT|UNTIL|THEN)(?: FIRST| first)? (?:[a-z]+(?:ing|ed)|have)\b|\b(?:BEFORE|AFTER|UNTIL|ONCE|UNLESS|IF) (?:its|their|his|her) [a-z]",
            rest,
        )
        if (has_pronoun or is_unsaid or token in tokens[place + 1 :]) and {*CONNECTIVES, "THEN"} & set(tokens):
            return place
    return None
