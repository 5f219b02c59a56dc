"""Judges the words that a frame does not account for. This is where a sentence that says too much is refused."""

from dataclasses import dataclass
from functools import cached_property

from whyplan.agents.goals.facts.cover import PARTICLES, Cover, agreement_in
from whyplan.agents.goals.facts.statement import Placement
from whyplan.agents.goals.words.lexicon import (
    DERIVED,
    IMPLIED,
    SYNONYM,
    agreement,
    general_words,
    is_in,
    stem,
    word_list,
)
from whyplan.planning.english import PREPOSITIONS, lemmas, verb_of

_DOUBT = 0.6
_DETERMINERS = frozenset("the a an its his her their some any".split())


@dataclass(frozen=True)
class Leftovers:
    placement: Placement
    cover: Cover
    has_amounts: bool
    has_open_places: bool

    def judged(self) -> tuple[float, tuple[str, ...]]:
        """Their cost, and those that rule the fit out. One unknown word can be let pass, but not two."""
        total, has_doubt, unexplained = 0.0, False, []
        for index, word in enumerate(self.words):
            cost = self._cost(index)
            if cost is None and set(lemmas(word)) == {"ADV"} and self._is_unknown(word):
                cost = _DOUBT
            elif cost is None and not has_doubt and self._is_unknown(word) and self._is_turn_of_phrase(index):
                cost, has_doubt = _DOUBT, True
            total += 1 if cost is None else cost
            unexplained += [word] if cost is None else []
        return total, tuple(unexplained)

    @property
    def words(self) -> tuple[str, ...]:
        return self.placement.said.words

    def _cost(self, index: int) -> float | None:
        word, placement, cover = self.words[index], self.placement, self.cover
        world = placement.world
        if word in cover.explained or word in ("#", "%", "on"):
            return 0
        is_noun = self.words[index - 1] == "the" and word in word_list("filler")
        if is_noun and (word in ("love", "wish", "hope", "check") or stem(word) in world.names.verbs):
            return None  # "the love scene"
        is_feeling = word in ("loves", "likes", "prefers", "wishes") or self.words[index : index + 2] == ("love", "the")
        if word[0].isdigit() or word in word_list("beside") or is_feeling:
            return None
        if word in ("up", "down", "out") and self._is_said_of_something(index):
            return None
        if word in PREPOSITIONS - PARTICLES or word in word_list("filler"):
            return 0
        if self._contradicts(word):
            return None
        if self._is_related(word) or (
            placement.is_locative
            and agreement(word, "at") == IMPLIED
            and cover.share > 0.7
            and stem(word) not in world.names.verbs
        ):
            return 0.05
        is_unit = placement.frame.section == "functions" and self.words[index - 1] == "%" and cover.evidence >= SYNONYM
        if is_unit or word in world.actors:
            return 0.1
        is_bland = is_in(word, "light") or is_in(word, "filler")
        if stem(word) in world.names.verbs:
            return 0.25 if is_bland else None  # it belongs to another frame
        if is_bland or (self.has_amounts and is_in(word, "amounts")):
            return 0.05
        if not cover.share and len(placement.filled) > 1 and agreement(word, "at") == IMPLIED:
            return 0.2  # "the API reaches production"
        is_actor = is_in(word, "actors") and not (self.has_open_places and world.movers)
        return 0.1 if is_actor or stem(word) in world.names.domain_words else None

    def _is_said_of_something(self, index: int) -> bool:
        """Whether a particle is a state, as in "the shutter is down", and not the tail of a verb."""
        is_predicate = any(
            frame.name == self.words[index] for frame in self.placement.world.frames if not frame.is_action
        )
        is_direction = self.words[index + 1 : index + 2] in (("to",), ("in",), ("at",), ("on",))
        return is_predicate or (self.words[index - 1] in ("is", "are", "be", "'s") and not is_direction)

    def _contradicts(self, word: str) -> bool:
        return any(agreement_in(self.placement, word, named) < 0 for named in self.placement.wording.words)

    def _is_related(self, word: str) -> bool:
        """Whether it is a word of the frame's other wordings, parameters, causes, results or objects."""
        placement = self.placement
        frame, world = placement.frame, placement.world
        others = (w for wording in frame.wordings if wording.denies == placement.wording.denies for w in wording.words)
        causes = () if frame.is_action or self.cover.denies else world.causes.get(frame.name, ())
        results = world.results.get(frame.name, ()) if frame.is_action else ()
        results = (*results, *world.undoings.get(frame.name, ())) if frame.is_action else results
        return (
            any(agreement(word, other) >= SYNONYM for other in (*others, *causes, *placement.frame.nouns))
            or any(agreement(word, other) > 0 for other in results)
            or any(placement.names(word, name) for m in placement.filled.values() for name in m.phrase.objects[:20])
        )

    def _is_unknown(self, word: str) -> bool:
        """Whether it is English, and nothing is known against it."""
        is_known = (
            is_in(word, "outside") or word in word_list("beside") or stem(word) in self.placement.world.names.verbs
        )
        return bool(lemmas(word)) and not is_known and not self._contradicts(word)

    def _is_turn_of_phrase(self, index: int) -> bool:
        """Whether an unknown word is likelier to be a way of speaking than something that the task lacks."""
        word, classes = self.words[index], lemmas(self.words[index])
        previous = self.words[index - 1] if index else ""
        is_order = index == 0 and "VERB" in classes  # "mend the net" asks for mending, whatever is known of the net
        if is_order or self._names_in_part or (self.has_open_places and not self.placement.frame.is_action):
            return False
        if self.has_open_places and "NOUN" in classes and not word.endswith(("ed", "ing")):
            return False  # it may be the missing argument
        is_compound = (
            index > 1 and self.words[index - 2] in ("the", "#") and previous in self.cover.explained - PREPOSITIONS
        )
        if (
            is_compound
            and "NOUN" in classes
            and not previous.endswith("ed")
            and not verb_of(word, "VBZ")
            and self._is_clear(SYNONYM, 0.7)
        ):
            return True  # "the fridge door"
        lead = next((other for other in reversed(self.words[:index]) if other not in _DETERMINERS), "")
        if lead in PREPOSITIONS - PARTICLES - {"to"}:
            return False  # "by a professional"
        is_said_of = "ADJ" in classes and not word.endswith("ed") and {"is", "are", "be"} & {*self.words[:index]}
        if "VERB" in classes and previous not in ("the", "a", "an") and not is_said_of:
            return self._is_spare_verb(word)
        is_quality = "ADJ" in classes and index == len(self.words) - 1
        is_subject = "NOUN" in classes and "#" not in self.words[:index] and "VERB" not in lemmas(lead)
        is_label = previous == "#" and any(
            len(m.phrase.objects) > 1 for m in self.placement.filled.values()
        )  # "turbine Delta"
        picks_out = (
            is_label or self.has_open_places or self.words[index + 1 : index + 2] == ("#",) or lead in ("to", "on")
        )
        return not (is_quality or is_subject or picks_out or self._is_about_place) and self._is_clear(DERIVED, 0.5)

    def _is_spare_verb(self, verb: str) -> bool:
        placement = self.placement
        is_single = [len(mention.phrase.objects) for mention in placement.filled.values()] == [1]
        if is_single and all(
            agreement("done", named) >= SYNONYM or stem(named) in placement.frame.nouns
            for named in placement.wording.words
        ):
            return True  # each activity has its own verb for being done
        if self._is_clear(DERIVED, 0.85) and not self._is_about_place and len(placement.wording.words) == 1:
            return True  # "wears a muzzle" for `muzzled`
        if placement.is_locative and not self.cover.evidence and verb not in general_words():
            return any(mention.preposition in ("to", "into", "onto") for mention in placement.filled.values())
        has_own_verb = any(
            word in self.cover.explained and {"VERB", "ADJ"} & {*lemmas(word)} and self.words[i - 1] not in _DETERMINERS
            for i, word in enumerate(self.words)
        )
        is_clear = self._is_clear(SYNONYM if placement.is_locative else IMPLIED, 0.5)
        return has_own_verb and is_clear and not self._is_about_place

    def _is_clear(self, evidence: float, share: float) -> bool:
        return self.cover.evidence >= evidence and self.cover.share > share

    @property
    def _is_about_place(self) -> bool:
        """Anything can happen at a place, so being there is no evidence of it."""
        return not {"at", "in", "on"}.isdisjoint(self.placement.wording.words)

    @cached_property
    def _names_in_part(self) -> bool:
        """Whether the one argument is named by a part of its name, so that the unknown word may be another's rest."""
        placement, names = self.placement, self.placement.world.names
        if len(placement.frame.parameters) != 1 or not placement.filled or placement.filled[0].phrase.is_open:
            return False
        phrase = placement.filled[0].phrase
        if len(phrase.objects) > 1:
            return phrase.is_kind and stem(phrase.words[-1]) not in placement.frame.nouns
        return not names.numbers(phrase.objects[0]) and len(names.words[phrase.objects[0]]) > len(phrase.words)
