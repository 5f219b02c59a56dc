"""For a word that nothing else explains, the task's word that WordNet or the sentence model finds to mean the same."""

from contextlib import suppress
from itertools import pairwise

from whyplan.agents.classifier.lexicon import entry
from whyplan.agents.encoder import ModelUnavailable, embed
from whyplan.agents.goals.words.lexicon import agreement, general_words, is_in
from whyplan.agents.goals.words.names import Names
from whyplan.agents.goals.words.phrases import Tokens
from whyplan.planning.english import PREPOSITIONS, in_form_of, lemmas

# Cosines of "to X something". Below the first, two verbs are as often different activities as the same one.
_ALIKE, _ALIKE_IN_WORDNET = 0.62, 0.33


def with_known_verbs(tokens: Tokens, names: Names) -> Tokens:
    """Nouns are left alone: the model puts "kitchen" as close to "bathroom" as to any synonym."""
    own = sorted(word for word in names.verb_bases if word in lemmas(word).get("VERB", ()) and not _is_bland(word))
    unknown = {token for previous, token in pairwise(("", *tokens)) if own and _is_unknown_verb(token, previous, names)}
    with suppress(ModelUnavailable):
        return tuple(_nearest(token, own) if token in unknown else token for token in tokens)
    return tokens


def _nearest(word: str, own: list[str]) -> str:
    verb = lemmas(word)["VERB"][0]
    vectors = embed([f"to {other} something" for other in (verb, *own)])
    likeness = dict(zip(own, vectors[1:] @ vectors[0], strict=True))
    near = [other for other in own if likeness[other] >= (_ALIKE_IN_WORDNET if _are_kin(verb, other) else _ALIKE)]
    best = max(near, key=likeness.__getitem__, default=None)
    return word if best is None or _are_opposed(verb, best) else in_form_of(word, best)


def _are_kin(said: str, named: str) -> bool:
    """Whether they share a sense, or the one is a way of doing the other."""
    return not entry(named).senses.isdisjoint(entry(said).senses | entry(said).parents)


def _are_opposed(said: str, named: str) -> bool:
    """The model finds "buy" and "sell" alike."""
    is_undoing = said.startswith(("un", "dis")) != named.startswith(("un", "dis"))
    return is_undoing or named in entry(said).antonyms


def _is_bland(word: str) -> bool:
    return word in PREPOSITIONS or is_in(word, "filler") or is_in(word, "light")


def _is_unknown_verb(word: str, previous: str, names: Names) -> bool:
    if "VERB" not in lemmas(word) or previous in ("the", "'s", *PREPOSITIONS - {"to"}) or _is_bland(word):
        return False
    is_object = "VERB" in lemmas(previous) and previous not in ("is", "are", "be", "been", "get", "gets", "do", "does")
    is_noun = is_object or previous in ("a", "an") or (word in general_words() and is_in(word, "outside"))
    return not is_noun and not any(agreement(word, verb) for verb in names.verbs)
