"""The goal translator that needs no language model: a grammar of time over the task's own words.

A sentence passes through three packages. `words` makes tokens of it: noun phrases, cues such as NEVER, and plain words.
`grammar` splits the tokens into clauses and gives each link its formula. `facts` matches a clause to the task's atoms.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from whyplan.agents.goals.facts.chooser import Chooser
from whyplan.agents.goals.facts.meaning import Joint, Node
from whyplan.agents.goals.facts.world import World, world_of
from whyplan.agents.goals.grammar.doubts import doubt
from whyplan.agents.goals.grammar.links import Meaning
from whyplan.agents.goals.grammar.paraphrases import with_deadlines
from whyplan.agents.goals.grammar.punctuation import punctuated
from whyplan.agents.goals.grammar.sentences import independent_halves
from whyplan.agents.goals.grammar.structure import Parser
from whyplan.agents.goals.grammar.timing import READINGS, has_actions
from whyplan.agents.goals.translation import Candidate, Translation, candidates, translated
from whyplan.agents.goals.words.kindred import with_known_verbs
from whyplan.agents.goals.words.lexicon import rewrite
from whyplan.agents.goals.words.phrases import CONNECTIVES, LINKS, NotUnderstood, Phrase, Phrases, Tokens
from whyplan.agents.goals.words.quantifiers import grouped
from whyplan.agents.goals.words.tokens import tokenise
from whyplan.errors import InputError
from whyplan.planning.ltlf.formula import Atom, Formula
from whyplan.planning.task import Task
from whyplan.planning.vocabulary import Vocabulary

_MAX_BOUND_OBJECTS = 100
# A clause with no subject of its own: "before being painted", "once its tests pass".
_DEPENDENT = re.compile(
    rf"\b(?:{'|'.join(sorted(LINKS))})(?: FIRST| first)? "
    r"(?:[a-z]+(?:ing|ed)\b|have\b|[a-z]+(?:al|ion|ment)$|(?:its|their|his|her) [a-z])"
)
# One subject with two predicates: "a feeder is never earthed and live at once".
_SHARED_SUBJECT = re.compile(r"(?:[A-Z]+ )*#\d+ [^,;]* (?:and|or) (?!the |an? |do )(?:[a-z]|MUST|NEVER)")


def translate(sentence: str, task: Task, vocabulary: Vocabulary, wanted: frozenset[Atom] = frozenset()) -> Translation:
    """`wanted` has the atoms of the existing goals, which say where "delivered" is."""
    chooser = None
    try:
        chooser = chooser_for(sentence, world_of(task, vocabulary), wanted)
        chooser, node = _understood(sentence, chooser)
        best = Meaning().goal(node)
        answer = translated([best], task, vocabulary)
    except (NotUnderstood, InputError) as error:
        with suppress(NotUnderstood, InputError):
            guesses = [Meaning().goal(_parsed(replace(chooser, guesses=True)))] if chooser else []
            return Translation(None, refusal=str(error), alternatives=candidates(guesses, task, vocabulary))
        return Translation(None, refusal=str(error))
    with suppress(InputError):
        answer = translated([best, *_other_readings(node, chooser)], task, vocabulary)
    if reason := doubt(node, chooser):
        return Translation(None, refusal=reason, alternatives=(Candidate(best, answer.reading), *answer.alternatives))
    return answer


def chooser_for(
    sentence: str, world: World, wanted: frozenset[Atom] = frozenset(), is_literal: bool = False
) -> Chooser:
    words, phrases = tokenise(sentence, world.names, is_literal)
    tokens = grouped(list(with_deadlines(tuple(words), phrases, world)), phrases, world.names)
    return Chooser(world, phrases, tuple(rewrite(" ".join(punctuated(tuple(tokens))), "shapes").split()), wanted)


def _understood(sentence: str, chooser: Chooser) -> tuple[Chooser, Node]:
    try:
        return chooser, _parsed(chooser)
    except NotUnderstood:
        literal = chooser_for(sentence, chooser.world, chooser.wanted, is_literal=True)
        reworded = replace(chooser, sentence=with_known_verbs(chooser.sentence, chooser.world.names))
        for other in (literal, reworded):
            with suppress(NotUnderstood):
                if other.sentence != chooser.sentence:
                    return other, _parsed(other)
        raise


def _other_readings(node: Node, chooser: Chooser) -> Iterator[Formula]:
    for reading in range(1, READINGS):
        with suppress(NotUnderstood):
            yield Meaning(reading).goal(node)
    with suppress(NotUnderstood):
        yield Meaning().goal(_parsed(replace(chooser, second_best=True)))


def _parsed(chooser: Chooser) -> Node:
    if halves := next(independent_halves(chooser.sentence, chooser.phrases), None):
        first, rest = (replace(chooser, sentence=half) for half in halves)
        with suppress(NotUnderstood):
            return Joint("and", (_parsed_whole(first), _parsed(rest)))
    return _parsed_whole(chooser)


def _parsed_whole(chooser: Chooser) -> Node:
    """In "every room is cleaned before it is painted", the whole sentence is read once for each room."""
    tokens, phrases, world = chooser.sentence, chooser.phrases, chooser.world
    place = _referred_group(tokens, phrases)
    if place is None:
        return Parser(chooser).parse(tokens)
    group = phrases[tokens[place]]
    if len(group.objects) > _MAX_BOUND_OBJECTS:
        raise NotUnderstood(f"That is about more than {_MAX_BOUND_OBJECTS} things. Name the ones that matter.")
    parts = []
    no_things = {*world.doers, *world.names.places, *world.names.levels} if group.words[0].endswith("thing") else ()
    members = [name for name in group.objects if name not in no_things] or group.objects
    for name in members:
        one = phrases.add(Phrase((name,), group.words[-1:] if group.is_kind else (name,)))
        denial = ("NEVER",) if group.quantifier == "none" else ()
        bound = (*tokens[:place], *denial, *(one if token == tokens[place] else token for token in tokens[place:]))
        try:
            parts.append(Parser(replace(chooser, sentence=bound, _fits={})).parse(bound))
        except NotUnderstood:
            if not group.is_open or (name == members[-1] and not parts):  # "nobody" is only those who could
                raise
    if group.is_open:  # "whoever gets dyed" is not about those who dye
        parts = [part for part in parts if not has_actions(Meaning().goal(part))] or parts
    # "A service may be deployed only once it is tested" is about every service.
    is_rule = bool({*CONNECTIVES, "NEVER", "NOT"} & {*tokens[:place]})
    is_rule |= group.is_kind and bool({"NEVER", "NOT", "ONLY", "MUST"} & {*tokens})
    return Joint("and" if is_rule or group.quantifier != "any" else "or", tuple(parts))


def _referred_group(tokens: Tokens, phrases: Phrases) -> int | None:
    """Where a group stands that a later clause refers back to."""
    if _SHARED_SUBJECT.match(" ".join(tokens)):
        place, subject = next(phrases.among(tokens))
        if subject.is_kind and len(subject.objects) > 1 and subject.quantifier in ("any", "none", "all"):
            return place
    for place, subject in islice(phrases.among(tokens), 1):
        rest = tokens[place + 2 :]
        is_of_each = not {"BOTH", "WITHOUT"}.isdisjoint(rest) or any(p.says_all for _, p in phrases.among(rest))
        if subject.quantifier == "none" and subject.is_kind and is_of_each:
            return place  # "no part is both red and blue", "no table gets dessert without a main"
    for place, group in phrases.among(tokens) if not LINKS.isdisjoint(tokens) else ():
        if (
            len(group.objects) < 2
            or group.quantifier not in ("all", "any", "none")
            or "BOTH" in tokens[place + 1 : place + 3]
        ):
            continue
        rest = tokens[place + 1 :]
        is_first = all(phrase.quantifier != "one" for _, phrase in phrases.among(tokens[:place]))
        pronouns = (p for _, p in phrases.among(rest) if p.quantifier == "pronoun" and {*p.objects} & {*group.objects})
        pronouns = (p for p in pronouns if p.words != ("it",) or not group.words[0].endswith(("one", "body")))
        if group.is_open and any(p.quantifier == "one" for _, p in phrases.among(rest[:2])):
            pronouns = (p for p in pronouns if p.words not in (("he",), ("she",)))  # "nobody rides Duke until he"
        is_meant = any(is_first or p.words == ("there",) or len(p.objects) <= len(group.objects) for p in pronouns)
        is_dependent = _DEPENDENT.search(" ".join(rest)) and not any(p.is_open for _, p in phrases.among(rest))
        if is_meant or tokens[place] in rest or (is_first and is_dependent):
            return place
    return None
