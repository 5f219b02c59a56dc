"""One simple statement, and one way to lay it over a frame."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from whyplan.agents.goals.facts.frames import Frame, Wording
from whyplan.agents.goals.facts.world import World
from whyplan.agents.goals.words.lexicon import SYNONYM, agreement, is_in
from whyplan.agents.goals.words.phrases import Phrase
from whyplan.planning.english import name_words
from whyplan.planning.ltlf.formula import Atom

Amount = tuple[str, int]
"""A relation and a number. The relation is `~` for a bare number."""


@dataclass(frozen=True)
class Mention:
    phrase: Phrase
    preposition: str = ""
    is_implied: bool = False
    """Whether it is carried over from another clause, and may be left out."""


@dataclass(frozen=True)
class Statement:
    words: tuple[str, ...]
    """In order, with `#` where a mention stands and `%` where an amount does."""
    mentions: tuple[Mention, ...]
    amounts: tuple[Amount, ...] = ()
    wants_state: bool = False
    """Whether it has a cue such as "at the end", which no action fits."""
    is_about_start: bool = False
    """Whether it is a what-if, which is about facts that never change as much as about the others."""
    is_counted: bool = False
    is_linked: bool = False
    """Whether it is tied to another clause in time, so that it need not be judged from the start of the plan."""
    is_adjacent: bool = False
    """Whether it happens right before or after another, which a state that lasts to the end cannot say."""
    wants_action: bool = False
    """Whether it is about one step of the plan, as "the last thing we do" is."""

    def says(self, word_list: str) -> bool:
        return any(is_in(word, word_list) for word in self.words)

    def counts_actions_of(self, atoms: list[Atom], world: World) -> bool:
        """Whether it counts something that the atoms cannot: mopping a clean floor is mopping all the same."""
        if not self.is_counted or not atoms:
            return (
                self.is_adjacent
                and bool(atoms)
                and world.others_of_variable(atoms[:1]) is None
                and not self.wants_state
            )
        is_named = any(agreement(word, own) > SYNONYM for word in self.words for own in name_words(atoms[0].name))
        return len(atoms) > 1 or world.is_permanent(atoms[0]) or not (is_named or world.counts_its_actions(atoms[0]))

    @property
    def subject(self) -> Mention | None:
        return next((mention for mention in self.mentions if not mention.is_implied), None)


@dataclass(frozen=True, eq=False)
class Placement:
    said: Statement
    frame: Frame
    wording: Wording
    filled: Mapping[int, Mention]
    """The mention in each parameter that has one, in the sentence's order."""
    spare: tuple[Mention, ...]
    world: World

    @cached_property
    def words(self) -> list[str]:
        """A spare mention may be a plain word after all, as "board" may be a verb."""
        spare = (word for mention in self.spare for word in mention.phrase.words)
        return [word for word in (*self.said.words, *spare) if word.isalpha()]

    @cached_property
    def is_locative(self) -> bool:
        """Whether it is a predicate of where something is, or of what holds it."""
        words = self.wording.words
        is_switch = words[-1] == "on" and len(self.frame.parameters) < 2 and not self.frame.is_position
        return self.frame.section == "predicates" and not is_switch and any(is_in(word, "locatives") for word in words)

    @property
    def is_whereabouts(self) -> bool:
        """Whether it says where the task's one car or robot is."""
        members = self.frame.members
        is_place = len(members) == 1 and members[0] <= set(self.world.names.places)
        return self.is_locative and is_place and not any(map(self.world.is_permanent, self.sample[:1]))

    @property
    def scale_place(self) -> int | None:
        """The last open parameter whose objects stand for numbers, such as `level0` to `level9`."""
        levels = self.world.names.levels.keys()
        places = [place for place, members in enumerate(self.frame.members) if members and members <= levels]
        return next((place for place in reversed(places) if place not in self.filled), None)

    def rows(self) -> Iterator[tuple[str, ...]]:
        """The arguments that agree with the mentions, and with which the frame can hold or happen."""
        wanted = [(place, set(mention.phrase.objects)) for place, mention in self.filled.items()]
        return (row for row in self.frame.rows if all(row[place] in objects for place, objects in wanted))

    @cached_property
    def sample(self) -> list[Atom]:
        """Enough of those rows to tell how the predicate behaves."""
        return [Atom(self.frame.name, row) for row in islice(self.rows(), 300)]

    def names(self, word: str, name: str) -> bool:
        """Whether the word is, or stands for, a part of the object's name."""
        return any(agreement(word, own) >= SYNONYM for own in self.world.names.words[name])


@dataclass(frozen=True, eq=False)
class Fit:
    placement: Placement
    cost: float
    """Near 0 if the statement and the frame have the same words, and near 1 if they only share their arguments."""
    denies: bool
    amounts: tuple[Amount, ...]
    unexplained: tuple[str, ...]
    """Words that rule the fit out. It can still be offered as a guess."""
    evidence: float

    @property
    def frame(self) -> Frame:
        return self.placement.frame

    @property
    def arguments(self) -> dict[int, Phrase]:
        return {place: mention.phrase for place, mention in self.placement.filled.items()}

    @property
    def is_open(self) -> bool:
        return len(self.placement.filled) < len(self.frame.parameters)
