"""Judges the words that a frame does not account for. This is where a sentence that says too much is refused."""

from dataclasses import dataclass

from whyplan.agents.goals.facts.cover import PARTICLES, Cover, agreement_in
from whyplan.agents.goals.facts.statement import Placement
from whyplan.agents.goals.words.lexicon import (
    IMPLIED,
    SYNONYM,
    agreement,
    is_in,
    stem,
    word_list,
)
from whyplan.planning.english import PREPOSITIONS


@dataclass(frozen=True)
class Leftovers:
    placement: Placement
    cover: Cover
    has_amounts: bool
    has_open_places: bool

    def judged(self) -> tuple[float, tuple[str, ...]]:
        """Their cost, and those that rule the fit out."""
        costs = [self._cost(index) for index in range(len(self.words))]
        unexplained = tuple(word for word, cost in zip(self.words, costs, strict=True) if cost is None)
        return sum(1 if cost is None else cost for cost in costs), unexplained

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
