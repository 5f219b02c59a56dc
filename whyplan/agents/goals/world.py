"""What the translator knows of a task: a frame for each predicate, function and action."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from whyplan.agents.goals.dynamics import Dynamics
from whyplan.agents.goals.lexicon import bases, is_in, synonyms
from whyplan.agents.goals.names import Names
from whyplan.planning.english import PREPOSITIONS, name_words
from whyplan.planning.ltlf.formula import Atom, Did
from whyplan.planning.phrasing import PLACES, SCALES, is_of
from whyplan.planning.task import Action, Parameter, Task
from whyplan.planning.vocabulary import SLOT, Entry, Vocabulary

Section = Literal["predicates", "functions", "actions"]
_SECTIONS: tuple[Section, ...] = ("predicates", "functions", "actions")
_GRAMMAR = frozenset("the a an is are be been being was it there true of s".split())


@dataclass(frozen=True)
class Wording:
    """One way to say a frame."""

    words: tuple[str, ...]
    denies: bool = False


@dataclass(frozen=True, eq=False)
class Frame:
    section: Section
    name: str
    parameters: tuple[Parameter, ...]
    members: tuple[frozenset[str], ...]
    """The objects that fit each parameter."""
    wordings: tuple[Wording, ...]
    roles: tuple[str, ...]
    """The preposition before each argument, if any."""
    order: tuple[int, ...]
    """The parameters in the order in which a sentence has them."""
    rows: frozenset[tuple[str, ...]]
    """The arguments with which it can hold or happen."""
    is_static: bool
    is_journey: bool
    """Whether it is an action that takes something from one place to another."""


class World(Dynamics):
    def __init__(self, task: Task, vocabulary: Vocabulary):
        super().__init__(task)
        self.vocabulary = vocabulary
        rows: dict[tuple[Section, str], set[tuple[str, ...]]] = defaultdict(set)
        for atom in (*task.facts, *task.static):
            rows["predicates", atom.name].add(atom.args)
        fluents = [variable.fluent for variable in task.variables if variable.fluent]
        for fluent in (*fluents, *dict(task.constants)):
            rows["functions", fluent.name].add(fluent.args)
        for name, actions in self.actions.items():
            rows["actions", name] = {action.args for action in actions}
        changing = {atom.name for atom in (*task.facts, *fluents)}
        journeys = {name: self._journey(name, ps) for name, ps in vocabulary.signature.actions.items()}
        self._journeys = {name: journey for name, journey in journeys.items() if journey}
        self._positions = {
            predicate
            for name, (predicate, start, _) in self._journeys.items()
            if not is_of(vocabulary.signature.actions[name][start], SCALES)
        }
        self.frames = [
            self._frame(section, name, entry, frozenset(rows[section, name]), name not in changing)
            for section in _SECTIONS
            for name, entry in vocabulary.section(section).items()
            if name not in ("=", "total-cost")
        ]
        said = {word for frame in self.frames if not frame.is_static for w in frame.wordings for word in w.words}
        self.names = Names(vocabulary, said, {w for frame in self.frames for x in frame.wordings for w in x.words})

    def _frame(self, section: Section, name: str, entry: Entry, rows: frozenset[tuple[str, ...]], fixed: bool) -> Frame:
        parameters = self.vocabulary.parameters(section, name)
        own = [word for word in name_words(name) if word not in ("is", "are")]
        wordings = [Wording(tuple(word for word in own if word != "not"), "not" in own)]
        for text in (entry.text, *entry.synonyms, entry.unit):
            words = _content(text)
            if not bases_of(own) >= {min(bases(word), key=len) for word in words if word not in PREPOSITIONS} or (
                text in entry.synonyms
            ):
                wordings.append(Wording(tuple(word for word in words if word != "not"), "not" in words))
        if entry.negative and "not" not in _content(entry.negative):
            wordings.append(Wording(_content(entry.negative), denies=True))
        is_position = name in self._positions and (len(parameters) > 1 or is_of(parameters[0], PLACES))
        if section == "predicates" and is_position and not {"at", "in", "on"} & set(own):
            wordings.append(Wording(("at",)))
        before = {int(slot) - 1: word for word, slot in re.findall(r"(\w+) \{(\d+)\}", entry.text)}
        roles = [before[i] if before.get(i) in PREPOSITIONS else "" for i in range(len(parameters))]
        journey = self._journeys.get(name) if section == "actions" else None
        if journey:
            roles = [role if role not in ("from", "to") else "" for role in roles]
            roles[journey[1]], roles[journey[2]] = "from", "to"
        order = dict.fromkeys([*(int(slot) - 1 for slot in SLOT.findall(entry.text)), *range(len(parameters))])
        return Frame(
            section,
            name,
            parameters,
            tuple(frozenset(parameter.objects) for parameter in parameters),
            tuple(wording for wording in dict.fromkeys(wordings) if wording.words),
            tuple(roles),
            tuple(order),
            rows,
            is_static=fixed and section != "actions",
            is_journey=bool(journey and journey[0] in self._positions)
            and any(is_in(w.words[0], "journeys") for w in wordings if w.words),
        )

    def _journey(self, name: str, parameters: tuple[Parameter, ...]) -> tuple[str, int, int] | None:
        """The predicate of which the action swaps one argument, and its parameters for the old and the new one."""
        found = []
        for action in [a for a in self.actions[name][:200] if len(set(a.args)) == len(a.args)][:5]:
            needed = [self.task.variables[variable].values[value] for variable, value in action.precondition]
            for new in self.added(action):
                for old in needed:
                    if isinstance(old, Atom) and old.name == new.name:
                        swapped = [pair for pair in zip(old.args, new.args, strict=True) if pair[0] != pair[1]]
                        if len(swapped) == 1 and set(swapped[0]) <= set(action.args):
                            found.append((new.name, *map(action.args.index, swapped[0])))
        return min(found, key=lambda swap: (is_of(parameters[swap[1]], SCALES), swap[1:]), default=None)

    @cached_property
    def movers(self) -> frozenset[str]:
        """The objects that travel by themselves."""
        return frozenset(
            arg
            for frame in self.frames
            if frame.is_journey
            for row in frame.rows
            for arg, role in zip(row[:1], frame.roles, strict=False)
            if role not in ("from", "to")
        )

    @cached_property
    def action_verbs(self) -> frozenset[str]:
        return bases_of(w.words[0] for frame in self.frames if frame.section == "actions" for w in frame.wordings)

    @cached_property
    def actors(self) -> frozenset[str]:
        """Words for the one robot, car or lift that the task does not declare as an object, as in `car-at`."""
        single = (frame for frame in self.frames if frame.section == "predicates" and frame.name in self._positions)
        named = {w for frame in single if len(frame.parameters) == 1 for w in frame.wordings[0].words} - PREPOSITIONS
        return frozenset(named).union(*map(synonyms, named))

    @cached_property
    def ties(self) -> Mapping[str, set[str]]:
        """For each object, those of other types with which it shares a fact that never changes."""
        ties = defaultdict(set)
        kinds = self.names.kind_of
        for atom in self.task.static:
            for arg in atom.args:
                ties[arg].update(other for other in atom.args if kinds.get(other) != kinds.get(arg))
        return ties

    @cached_property
    def causes(self) -> Mapping[str, frozenset[str]]:
        """For each predicate, the words of the actions that make it true."""
        words = defaultdict(set)
        for frame in self.frames:
            for action in self.actions[frame.name][:50] if frame.section == "actions" else ():
                for atom in self.added(action):
                    words[atom.name].update(word for wording in frame.wordings for word in wording.words)
        return {name: frozenset(found - PREPOSITIONS) for name, found in words.items()}

    @cached_property
    def results(self) -> Mapping[str, frozenset[str]]:
        """For each action, the words of the predicates that it makes true."""
        return {
            name: frozenset(word for atom in self.added(actions[0]) for word in name_words(atom.name))
            for name, actions in self.actions.items()
            if actions
        }


@lru_cache(maxsize=8)
def world_of(task: Task, vocabulary: Vocabulary) -> World:
    return World(task, vocabulary)


def bases_of(words: Iterable[str]) -> frozenset[str]:
    return frozenset().union(*map(bases, words))


def _content(template: str) -> tuple[str, ...]:
    """A template's words. The prepositions before arguments count only if there is nothing else."""
    words = re.findall(r"([^\W\d_]+)( \{)?", template.lower())
    kept = [(word, word in PREPOSITIONS and bool(slot)) for word, slot in words if word not in _GRAMMAR]
    return tuple(word for word, is_role in kept if not is_role) or tuple(word for word, _ in kept[:1])
