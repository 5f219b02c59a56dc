"""A frame is a predicate, function or action as a sentence can speak of it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from string import digits
from typing import Literal

from whyplan.agents.goals.facts.dynamics import Dynamics, Swap
from whyplan.agents.goals.words.lexicon import bases, is_in, stem
from whyplan.agents.goals.words.names import plain
from whyplan.planning.english import PREPOSITIONS, name_words
from whyplan.planning.ltlf.formula import Atom
from whyplan.planning.slots import PLACES, SCALES, is_of
from whyplan.planning.task import Action, Parameter
from whyplan.planning.vocabulary import SLOT, Entry, Vocabulary

Section = Literal["predicates", "functions", "actions"]
Rows = dict[tuple[str, ...], None]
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
    rows: Rows
    """The arguments with which it can hold or happen."""
    is_static: bool
    is_position: bool
    """Whether it is a predicate of which actions swap one argument for another, as they do a place."""
    is_journey: bool
    """Whether it is an action that takes something from one place to another."""

    @property
    def is_action(self) -> bool:
        return self.section == "actions"

    @cached_property
    def nouns(self) -> frozenset[str]:
        """The words for what the parameters are: their names, their types, and the "plane" of `plane1`."""
        labels = ({name.rstrip(digits) for name in members} for members in self.members if len(members) > 1)
        texts = (*(f"{p.type} {p.name}" for p in self.parameters), *(min(found) for found in labels if len(found) == 1))
        return frozenset(stem(word) for text in texts for word in name_words(text))


def frames_of(dynamics: Dynamics, vocabulary: Vocabulary) -> list[Frame]:
    task, actions = dynamics.task, vocabulary.signature.actions
    fluents = [variable.fluent for variable in task.variables if variable.fluent]
    changing = {atom.name for atom in (*task.facts, *fluents)}
    rows: dict[tuple[str, str], Rows] = defaultdict(dict)
    uses: dict[Section, Sequence[Atom | Action]] = {
        "predicates": [*task.facts, *sorted(task.static)],
        "functions": [*fluents, *dict(task.constants)],
        "actions": task.actions,
    }
    for section, used in uses.items():
        for use in used:
            rows[section, use.name][use.args] = None
    found = {name: dynamics.swaps(name) for name in actions}
    moves = {name: [swap for swap in found[name] if not is_of(actions[name][swap.old], SCALES)] for name in actions}
    swaps = {name: min(moves[name] or found[name], key=lambda swap: swap[1:]) for name in actions if found[name]}
    positions = {swap.predicate for name in actions for swap in moves[name]}

    def frame(section: Section, name: str, entry: Entry) -> Frame:
        parameters = vocabulary.parameters(section, name)
        swap = swaps.get(name) if section == "actions" else None
        is_position = section == "predicates" and name in positions
        ends_in_place = section == "predicates" and any(is_of(parameter, PLACES) for parameter in parameters[-1:])
        is_undone = name in changing and not dynamics.is_permanent(Atom(name, next(iter(rows[section, name]), ())))
        is_place = (is_position and len(parameters) > 1) or (
            ends_in_place and (is_position or "in" in name_words(name) or (len(parameters) == 2 and is_undone))
        )
        wordings = _wordings(name, entry, is_place)
        travels = any(is_in(wording.words[0], "journeys") for wording in wordings)
        if swap and not travels and len(parameters) <= 3 and is_of(parameters[swap.old], PLACES):
            wordings += (Wording(("move",)),)  # it takes something from place to place, whatever it is called
            travels = len(parameters) == 2
        return Frame(
            section,
            name,
            parameters,
            tuple(frozenset(parameter.objects) for parameter in parameters),
            wordings,
            _roles(entry.text, len(parameters), swap),
            tuple(dict.fromkeys([*(int(slot) - 1 for slot in SLOT.findall(entry.text)), *range(len(parameters))])),
            rows[section, name],
            is_static=section != "actions" and name not in changing,
            is_position=is_position,
            is_journey=section == "actions" and travels and bool(moves[name]),
        )

    named = ((section, *item) for section in uses for item in vocabulary.section(section).items())
    return [frame(section, name, entry) for section, name, entry in named if name not in ("=", "total-cost")]


def _wordings(name: str, entry: Entry, is_place: bool) -> tuple[Wording, ...]:
    own = tuple(word for word in name_words(name) if word not in ("is", "are")) or (name,)
    own_bases = frozenset().union(*map(bases, own))
    sentence = _content(entry.text)
    is_new = any(bases(word).isdisjoint(own_bases) for word in sentence if word not in PREPOSITIONS)
    sayings = [own, sentence if is_new else (), *map(_content, (*entry.synonyms, entry.unit))]
    sayings += [("at",)] if is_place and {"at", "on"}.isdisjoint(own) else []
    wordings = [Wording(tuple(word for word in words if word != "not"), "not" in words) for words in sayings]
    if "not" not in _content(entry.negative):
        wordings.append(Wording(_content(entry.negative), denies=True))
    return tuple(wording for wording in dict.fromkeys(wordings) if wording.words)


def _content(template: str) -> tuple[str, ...]:
    """A template's words. The prepositions before arguments count only if there is nothing else."""
    words = re.findall(r"([^\W\d_]+)( \{)?", plain(template).lower())
    kept = [(word, word in PREPOSITIONS and bool(slot)) for word, slot in words if word not in _GRAMMAR]
    return tuple(word for word, is_role in kept if not is_role) or tuple(word for word, _ in kept[:1])


def _roles(template: str, count: int, swap: Swap | None) -> tuple[str, ...]:
    """What an action does shows "from" and "to" more surely than a drafted template."""
    usable = PREPOSITIONS - {"from", "to"} if swap else PREPOSITIONS
    roles = {int(slot) - 1: word for word, slot in re.findall(r"(\w+) \{(\d+)\}", template) if word in usable}
    roles |= {swap.old: "from", swap.new: "to"} if swap else {}
    return tuple(roles.get(place, "") for place in range(count))
