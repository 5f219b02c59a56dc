"""All that the translator knows of a task, worked out once for each task and vocabulary."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from whyplan.agents.goals.facts.dynamics import Dynamics
from whyplan.agents.goals.facts.frames import Frame, frames_of
from whyplan.agents.goals.words.lexicon import bases_of, synonyms
from whyplan.agents.goals.words.names import Names
from whyplan.agents.goals.words.phrases import Phrase
from whyplan.planning.english import PREPOSITIONS, name_words
from whyplan.planning.task import Task
from whyplan.planning.vocabulary import Vocabulary


class World(Dynamics):
    def __init__(self, task: Task, vocabulary: Vocabulary):
        super().__init__(task)
        self.vocabulary = vocabulary
        self.frames = frames_of(self, vocabulary)
        self.names = Names(vocabulary, _words(f for f in self.frames if not f.is_static), _words(self.frames))

    def others(self, phrase: Phrase) -> Phrase:
        """Any other object of the same type."""
        kind_of = self.names.kind_of
        kinds = {kind_of[name] for name in phrase.objects}
        others = tuple(name for name in self.names.everything if kind_of[name] in kinds and name not in phrase.objects)
        return Phrase(others, ("other",), "any", is_kind=True, is_open=True)

    @cached_property
    def movers(self) -> frozenset[str]:
        """The objects that travel by themselves."""
        journeys = (frame for frame in self.frames if frame.is_journey and frame.roles[0] not in ("from", "to"))
        return frozenset(row[0] for frame in journeys for row in frame.rows)

    @cached_property
    def doers(self) -> frozenset[str]:
        return self.movers.union(self.names.people)

    @cached_property
    def actors(self) -> frozenset[str]:
        """Words for the one robot, car or lift that the task does not declare as an object, as in `car-at`."""
        single = (frame for frame in self.frames if frame.is_position and len(frame.parameters) == 1)
        named = {word for frame in single for word in frame.wordings[0].words} - PREPOSITIONS
        return frozenset(named).union(*map(synonyms, named))

    @cached_property
    def action_verbs(self) -> frozenset[str]:
        return bases_of(wording.words[0] for frame in self.frames if frame.is_action for wording in frame.wordings)

    @cached_property
    def ties(self) -> Mapping[str, set[str]]:
        """For each object, those of other types with which it shares a fact that never changes."""
        ties: dict[str, set[str]] = defaultdict(set)
        kinds = self.names.kind_of
        for atom in self.task.static:
            for arg in atom.args:
                ties[arg].update(other for other in atom.args if kinds.get(other) != kinds.get(arg))
        return dict(ties)

    @cached_property
    def causes(self) -> Mapping[str, set[str]]:
        """For each predicate, the words of the actions that make it true."""
        words: dict[str, set[str]] = defaultdict(set)
        for frame in self.frames:
            for action in self.actions.get(frame.name, [])[:50] if frame.is_action else ():
                for atom in self.added(action):
                    words[atom.name] |= _words([frame]) - PREPOSITIONS
        return dict(words)

    @cached_property
    def results(self) -> Mapping[str, set[str]]:
        """For each action, the words of the predicates that it makes true."""
        return {
            name: {word for atom in self.added(actions[0]) for word in name_words(atom.name)}
            for name, actions in self.actions.items()
        }

    @cached_property
    def moved_by(self) -> Mapping[str, set[str]]:
        """For each action, the predicates in which it swaps one argument for another."""
        return {name: {swap.predicate for swap in self.swaps(name)} for name in self.actions}

    @cached_property
    def undoings(self) -> Mapping[str, set[str]]:
        """For each action, the words of the predicates that it makes false."""
        return {
            name: {word for atom in self.removed(actions[0]) for word in name_words(atom.name)} - PREPOSITIONS
            for name, actions in self.actions.items()
        }


@lru_cache(maxsize=8)
def world_of(task: Task, vocabulary: Vocabulary) -> World:
    return World(task, vocabulary)


def _words(frames: Iterable[Frame]) -> set[str]:
    return {word for frame in frames for wording in frame.wordings for word in wording.words}
