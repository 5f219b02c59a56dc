"""Other ways to say a clause, tried when its own words fit nothing."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from whyplan.agents.encoder import ModelUnavailable, embed
from whyplan.agents.goals.lexicon import agreement, is_in
from whyplan.agents.goals.phrases import Phrase, Phrases
from whyplan.agents.goals.world import World
from whyplan.planning.english import PREPOSITIONS, inflected, lemmas, verb_of


_LIKENESS = 0.47  # below this cosine, two verbs are as often different activities as the same one


def with_known_verbs(tokens: tuple[str, ...], world: World) -> tuple[str, ...]:
    """Each unknown verb replaced by the task's verb that the sentence model finds close to it, if there is one.

    Nouns are left alone: the model puts "kitchen" as close to "bathroom" as to any synonym.
    """
    states = (frame for frame in world.frames if frame.section == "predicates" and not frame.is_static)
    own = sorted({verb for frame in states for word in frame.wordings[0].words if (verb := verb_of(word, "VBN"))})
    unknown = {
        token: lemmas(token)["VERB"][0]
        for previous, token in pairwise(("", *tokens))
        if "VERB" in lemmas(token)
        and ("NOUN" not in lemmas(token) or token.endswith("ed"))
        and previous not in ("the", "a", "an", *PREPOSITIONS - {"to"})
        and not any(is_in(token, known) for known in ("filler", "light", "outside"))
        and not any(agreement(token, verb) for verb in world.names.verbs)
    }
    if not own or not unknown:
        return tokens
    try:
        likeness = embed(list(unknown.values())) @ embed(own).T
    except ModelUnavailable:
        return tokens
    nearest = {token: own[row.argmax()] for token, row in zip(unknown, likeness, strict=True) if row.max() >= _LIKENESS}
    return tuple(inflected(nearest[token], "VBN") if token in nearest else token for token in tokens)


def paraphrases(tokens: tuple[str, ...], phrases: Phrases, world: World) -> Iterator[tuple[str, ...]]:
    text = " ".join(tokens)
    # "At most one break" and "the number of visits is at most 2" count times.
    counted = re.sub(r"(?<!\S)(?:%([<>=]+) )?(\d+)(?= [a-z#]|$)", lambda n: f"*{n[1] or '~'}{n[2]}", text)
    if counted != text and len(tokens) > 1 and not re.search(r"\d (?:hour|minute|step|unit|percent|day)", text):
        yield tuple(counted.split())

    # "Ana is never in the car with Ben" is about both at once, and with no place named, about any one place.
    company = re.fullmatch(r"(.*?)(#\d+)(.*) (?:with|as|near|alongside) (#\d+)(.*)", text)
    if company:
        one, other = (phrases[int(company[group][1:])] for group in (2, 4))
        if len(one.objects) == len(other.objects) == 1:
            pair = phrases.add(Phrase(one.objects + other.objects, ("and",), "all"))
            text = f"{company[1]}{pair}{company[3]}{company[5]} TOGETHER"
            yield tuple(text.split())
    named = [phrase for token in text.split() if (phrase := phrases.of(token))]
    if len(named) == 1 and len(named[0].objects) > 1 and re.search(r"TOGETHER|\b(?:meet|collide|same)", text):
        same = Phrase(world.names.places or world.names.everything, ("place",), "same", is_kind=True)
        rest = re.sub(r"\b(?:meets?|collides?|(?:in|at) (?:the )?same \w+|each other)\b", "", text)
        yield (*rest.split(), "at", phrases.add(replace(same, is_open=True)))
