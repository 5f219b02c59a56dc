"""Supplies the words that one clause leaves to another: "paint the hall before the kitchen"."""

from dataclasses import dataclass
from itertools import pairwise, product

from whyplan.agents.goals.facts.cover import PARTICLES
from whyplan.agents.goals.facts.world import World
from whyplan.agents.goals.grammar.joining import TIMES
from whyplan.agents.goals.words.lexicon import is_in, stem, word_list
from whyplan.agents.goals.words.phrases import JOINERS, LINKS, Phrase, Phrases, Tokens, is_cue
from whyplan.planning.english import PREPOSITIONS, lemmas

_GRAMMAR = frozenset("is are be do does did has have had get gets got the up down back time".split())
_DENIALS = frozenset({"NEVER", "NOT"})
_UNLIKE = 3


@dataclass(frozen=True)
class Ellipsis:
    phrases: Phrases
    world: World

    def is_content(self, token: str) -> bool:
        if not token.islower() or token in PREPOSITIONS or token in JOINERS:
            return False
        return not is_in(token, "filler") or (stem(token) in self.world.names.verbs and token not in _GRAMMAR)

    def has_substance(self, tokens: Tokens) -> bool:
        return any(token[0] == "#" or self.is_content(token) for token in tokens)

    def completed(self, fragment: Tokens, model: Tokens) -> Tokens | None:
        """The model with the fragment's phrases in place of their like, if the fragment has no words of its own."""
        own = list(self.phrases.among(fragment))
        stand_ins = word_list("stand_ins") - ({"done"} if "done" in self.world.causes else set())
        says_nothing = not any(map(self.is_content, fragment)) and all(p.quantifier == "pronoun" for _, p in own)
        if model and "STAY" in fragment and says_nothing and LINKS.isdisjoint(model):  # "and stays that way"
            return (*filter(is_cue, fragment), *(token for token in model if not is_cue(token)))
        if not model or not own or any(self.is_content(token) and token not in stand_ins for token in fragment):
            return None
        if any(verb in ("is", "are", "be", "been") for verb in fragment) and not PREPOSITIONS.isdisjoint(fragment):
            return None
        if (len(own) > 1 and fragment[own[0][0] + 1] == "has") or fragment[-2:] in (("is", "back"), ("'s", "back")):
            return None
        cut = max((index for index, token in enumerate(model) if token in LINKS or token == ";"), default=-1)
        model = model[cut + 1 :] if any(token[0] == "#" for token in model[cut + 1 :]) else model[:cut]
        if len(own) > 1 and not PREPOSITIONS.intersection(fragment) <= set(model):
            return None
        result = [token for token in model if not is_cue(token) and token not in ("first", "either", "neither", "no")]
        free = dict(self.phrases.among(tuple(result)))
        for index, phrase in own:
            distances = {
                place: (self._unlikeness(phrase, other), _preposition(result, place) != _preposition(fragment, index))
                for place, other in free.items()
            }
            place = min(distances, key=distances.__getitem__, default=None)
            if place is None or distances[place][0] == _UNLIKE:
                return None
            del free[place]
            result[place] = f"ONLY {fragment[index]}" if fragment[index - 1 : index] == ("ONLY",) else fragment[index]
        for place, phrase in free.items():
            if phrase.quantifier == "none":
                result[place] = self.phrases.add(phrase.affirmed())
        words = " ".join(result).split() + ["FIRST"] * (fragment[-1] == "first")
        return (*(token for token in fragment if (is_cue(token) or token == "no") and token not in words), *words)

    def says_something_new(self, fragment: Tokens, model: Tokens) -> bool:
        """As "on the pallet" does after "the crate is clear", though it has no verb."""
        lead = next((token for token in fragment if not is_cue(token)), "")
        if not model or lead in model or lead not in PREPOSITIONS - {"to", "by", "with", "for"} or "DURING" in fragment:
            return False
        pairs = product(self.phrases.among(fragment), self.phrases.among(model))
        return PREPOSITIONS.isdisjoint(model) or all(self._unlikeness(one, other) for (_, one), (_, other) in pairs)

    def varied(self, fragment: Tokens, model: Tokens) -> Tokens | None:
        """The model at another time, for "but not at the end" and "but back on later"."""
        if self.has_substance(fragment) or TIMES.isdisjoint(fragment) or TIMES.isdisjoint(model):
            return None
        particles = [token for token in fragment if token in PARTICLES]
        kept = (token for token in model if not is_cue(token) and not (particles and token in PARTICLES))
        return (*filter(is_cue, fragment), *kept, *particles)

    def _unlikeness(self, one: Phrase, other: Phrase) -> int:
        kind_of = self.world.names.kind_of
        if one.quantifier == "pronoun":
            return _UNLIKE
        if kind_of[one.objects[0]] == kind_of[other.objects[0]] and not one.is_open and not other.is_open:
            return 0
        parameters = (members for frame in self.world.frames for members in frame.members)
        if all(members.isdisjoint(one.objects) or members.isdisjoint(other.objects) for members in parameters):
            return _UNLIKE
        return 1 if one.is_open and other.objects[0] not in self.world.movers else 2

    def shared(self, left: Tokens, right: Tokens) -> tuple[Tokens, Tokens]:
        """The two sides of an "and", the left with the object or predicate that it has in common with the right."""
        if not self.has_substance(left):
            return left, right
        start = next((index for index, token in enumerate(right) if token[0] == "#"), 0)
        is_bare_verb = len(left) < 4 and self.is_content(left[-1]) and not any(token[0] == "#" for token in left)
        if is_bare_verb and start and right[start - 1] not in PREPOSITIONS:
            return (*left, *right[start:]), right  # "clean and paint the hall"
        openers = ("is", "are", "get", "MUST", "STAY", "NEVER", "BOTH", "END")
        start = next((index for index, token in enumerate(right) if token in openers), 0)
        is_bare_subject = (
            any(map(self.is_content, left)) and not verbs(left) and not {*openers, "NOT"} - {"BOTH"} & {*left}
        )
        if not is_bare_subject or not self.has_substance(right[:start]):
            return left, right
        predicate = [token for token in right[start:] if token != "TOGETHER"]  # "the hall window and the door are shut"
        if {"BOTH", "TOGETHER"} & {*right[start:]} and _DENIALS & {*predicate}:
            left = ("NEVER", "CASE", *left, *(token for token in predicate if token not in (*_DENIALS, "BOTH")))
            return left, tuple(token for token in right if token not in _DENIALS)
        return (*left, *predicate), right


def verbs(tokens: Tokens) -> Tokens:
    """The words that can only be a clause's verb, or what it says of its subject."""
    found, in_noun = [], False
    for previous, token in pairwise(("", *tokens)):
        classes = set(lemmas(token)) if token not in PREPOSITIONS else set()
        is_noun = previous == "the" or (
            "NOUN" in classes and (in_noun or "VERB" not in classes) and token not in _GRAMMAR
        )
        if classes & {"VERB", "ADJ"} and not is_noun:
            found.append(token)
        in_noun = token in ("the", "a", "an", "its", "'s") or (in_noun and is_noun)
    return tuple(found)


def _preposition(tokens: Tokens | list[str], index: int) -> str:
    return tokens[index - 1] if index and tokens[index - 1] in PREPOSITIONS else ""
