"""Fits one simple statement to the task's frames. Each fit has a cost, and lists the words that it cannot explain."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice

from whyplan.agents.goals.lexicon import (
    IMPLIED,
    OPPOSITE,
    SYNONYM,
    agreement,
    bases,
    general_words,
    is_in,
    stem,
    word_list,
)
from whyplan.agents.goals.phrases import Phrase
from whyplan.agents.goals.world import Frame, Wording, World
from whyplan.planning.english import PREPOSITIONS, lemmas, name_words
from whyplan.planning.ltlf.formula import Atom

_LOCATIVES = frozenset("at in on aboard hold carry contain lift board load drive have".split())
_PARTICLES = frozenset("on off up down".split())
_BESIDE = frozenset("next beside behind below above under between adjacent".split())
_ACTION_COST = 0.45  # above the cost of a state that the verb only implies: goals use states where they can


@dataclass(frozen=True)
class Mention:
    phrase: Phrase
    preposition: str = ""
    is_implied: bool = False
    """Whether it is carried over from another clause, and may be left out."""


@dataclass(frozen=True)
class Statement:
    words: tuple[str, ...]
    """In order, with `#` where a mention stands."""
    mentions: tuple[Mention, ...]
    amounts: tuple[tuple[str, int], ...] = ()
    """Each relation and number. The relation is `~` for a bare number."""
    wants_state: bool = False
    allows_static: bool = False
    is_counted: bool = False
    is_linked: bool = False

    def says(self, word_list: str) -> bool:
        return any(is_in(word, word_list) for word in self.words)


@dataclass(frozen=True)
class Fit:
    frame: Frame
    arguments: tuple[tuple[int, Phrase], ...]
    """The parameter and the phrase of each argument, in the sentence's order."""
    cost: float
    denies: bool
    amounts: tuple[tuple[str, int], ...]
    unexplained: tuple[str, ...]
    """Words that rule the fit out. It can still be offered as a guess."""
    evidence: float


def fits(statement: Statement, world: World) -> list[Fit]:
    """Cheapest first."""
    found = [
        fit
        for frame in world.frames
        if frame.section != "actions" or not statement.allows_static
        for places in _assignments(statement.mentions, frame)
        for wording in frame.wordings
        if (fit := _Fitting(statement, frame, wording, places, world).fit())
    ]
    return sorted(found, key=lambda fit: fit.cost)


def rows_for(frame: Frame, arguments: Sequence[tuple[int, Phrase]]) -> Iterator[tuple[str, ...]]:
    wanted = [(place, set(phrase.objects)) for place, phrase in arguments]
    return (row for row in frame.rows if all(row[place] in objects for place, objects in wanted))


def _assignments(mentions: Sequence[Mention], frame: Frame) -> list[tuple[int | None, ...]]:
    """The parameter that each mention fills, if any."""
    partial: list[tuple[int | None, ...]] = [()]
    for mention in mentions:
        objects = mention.phrase.objects
        places = [
            place
            for place, members in enumerate(frame.members)
            if (not members.isdisjoint(objects) if mention.phrase.is_kind else members.issuperset(objects))
        ]
        partial = [(*p, place) for p in partial for place in (*places, None) if place is None or place not in p]
        partial = sorted(partial, key=lambda chosen: chosen.count(None))[:400]
    return partial


class _Fitting:
    def __init__(self, said: Statement, frame: Frame, wording: Wording, places: Sequence[int | None], world: World):
        self.said, self.frame, self.wording, self.world = said, frame, wording, world
        self.filled = {p: m for p, m in zip(places, said.mentions, strict=True) if p is not None}
        self.spare = [m for p, m in zip(places, said.mentions, strict=True) if p is None and not m.is_implied]
        self.spare_words = [word for mention in self.spare for word in mention.phrase.words]
        self.words = [word for word in (*said.words, *self.spare_words) if word.isalpha()]
        self.amounts = said.amounts
        self.nouns = {stem(w) for p in frame.parameters for w in (*name_words(p.type), *name_words(p.name))}
        self.is_action = frame.section == "actions"
        self.is_locative = frame.section == "predicates" and any(bases(w) & _LOCATIVES for w in wording.words)
        self.explained: set[str] = set()
        self.denies = wording.denies
        self.evidence = 0.0  # from words other than prepositions

    def fit(self) -> Fit | None:
        cover = self._cover()
        is_chore = self.wording.words in (("do",), ("perform",)) and len(self.filled) > 1
        if (self.is_action and (self.denies or not (self.evidence or is_chore))) or (not cover and not self.filled):
            return None
        self._narrow()
        spare_cost = self._spare_cost()
        if spare_cost is None or not self._takes_amounts():
            return None
        arguments = tuple((place, mention.phrase) for place, mention in self.filled.items())
        open_places = len(self.frame.parameters) - len(self.filled) - bool(self.amounts and not self._is_function)
        if not self.evidence and all(mention.is_implied for mention in self.filled.values()) and not self.amounts:
            if (
                not any(word in PREPOSITIONS or is_in(word, "origins") for word in self.words)
                and not self.said.wants_state
            ):
                return None  # nothing in these words is about the task
        if (
            not cover
            and not self.is_action
            and (open_places > self._is_function or self.frame.is_static > self.said.allows_static)
        ):
            return None
        if self.frame.section == "predicates" and not self._is_informative(cover, open_places, arguments):
            return None
        cost = 1 - cover + spare_cost + self._role_cost() + open_places * (0.01 if self.is_action else 0.15)
        cost += _ACTION_COST + 0.5 * self.said.wants_state if self.is_action else 0
        cost += 0.6 * (self.frame.is_static and not self.said.allows_static)
        is_possible = next(rows_for(self.frame, arguments), None) is not None
        cost += 0 if is_possible else 0.15 if self.said.allows_static else 0.5
        word_cost, unexplained = self._leftovers(cover, open_places)
        unexplained += tuple(word for word in self.said.words if word in _BESIDE and word not in self.explained)
        return Fit(self.frame, arguments, cost + word_cost, self.denies, self.amounts, unexplained, self.evidence)

    def _is_informative(self, cover: float, open_places: int, arguments: Sequence[tuple[int, Phrase]]) -> bool:
        """Rules out a predicate that has only its arguments in common with the words, or that says "is somewhere"."""
        frame, world, said = self.frame, self.world, self.said
        atoms = [Atom(frame.name, row) for row in islice(rows_for(frame, arguments), 50)]
        if (
            len(frame.parameters) - 1 not in self.filled
            and not self.amounts
            and len(atoms) > 1
            and bool({"at", "in"} & set(self.wording.words))
        ):
            has_other_sense = self.denies or any(map(said.says, ("origins", "stirring", "destinations")))
            if (
                any(map(world.holds_at_start, atoms))
                and frame.members[-1] <= set(world.names.places)
                and not has_other_sense
            ):
                return False
        if cover >= 0.45 or (len(self.filled) > 1 and not open_places):
            return True
        is_hinted = self.evidence >= SYNONYM and cover > 0.3 and not (open_places and self.is_locative)
        return (
            is_hinted
            or not open_places
            and (
                self._is_whereabouts
                or bool(atoms)
                and world.is_permanent(atoms[0])
                and said.words[-1] not in PREPOSITIONS - {"up", "out"}
            )
        )

    @property
    def _is_function(self) -> bool:
        return self.frame.section == "functions"

    def _cover(self) -> float:
        """The share of the frame's words that the statement has, by weight."""
        named = self.wording.words
        mentioned = [word for mention in self.filled.values() for word in mention.phrase.words]
        causes = self.world.causes.get(self.frame.name, frozenset()) if not self.is_action else frozenset()
        departs = [
            word
            for word in self.words
            if is_in(word, "departures") and (causes.isdisjoint(bases(word)) or self.said.mentions[1:])
        ]
        prepositions = {mention.preposition for mention in self.said.mentions}
        if "from" in prepositions and not prepositions & {"to", "into", "onto"} and not self.is_action:
            departs += [word for word in self.words if is_in(word, "stirring")]  # "is not moved from l1"
        total = covered = 0.0
        for word in named:
            is_kind = stem(word) in self.nouns and word not in PREPOSITIONS
            scores = {said: self._agreement(said, word) for said in self.words}
            said = max(scores, key=lambda said: abs(scores[said]), default="")
            best = abs(scores.get(said, 0))
            is_negated = scores.get(said, 0) < 0
            if bases(word) & _LOCATIVES and self.is_locative and (best < 1 or word in PREPOSITIONS):
                emptied = [w for w in self.words if is_in(w, "emptiness") and word != "have"]
                emptied = emptied if word != "at" or len(self.frame.parameters) - 1 in self.filled else []
                if denial := [w for w in departs if word != "at" or not is_in(w, "unloading")] + emptied:
                    best, is_negated, said = max(best, IMPLIED) - 0.1, True, denial[0]
                    self.explained.update(denial)
            self.denies ^= is_negated
            self.explained.update(other for other, score in scores.items() if score > 0 or other == said and best)
            if best and not is_kind:
                lexical = [
                    abs(score)
                    for other, score in scores.items()
                    if other not in PREPOSITIONS
                    or len(named) == 1
                    and (len(self.frame.parameters) == 1 or self.is_action)
                ]
                self.evidence = max(self.evidence, *lexical, IMPLIED if is_negated else 0)
            elif best:
                self.evidence = max(
                    self.evidence, best if len(named) == 1 or "VERB" in lemmas(word) and word == named[0] else 0
                )
            if any(agreement(other, word) >= SYNONYM for other in mentioned):
                best = max(best, 0.7 if len(named) > 1 or len(self.filled) > 1 else 0)
            weight = self._weight(word, is_kind)
            total, covered = total + weight, covered + weight * best
        if departs and covered and self.frame.section == "predicates" and not self.explained.issuperset(departs):
            self.denies ^= not self.explained.intersection(departs)  # "out of maintenance mode"
            self.explained.update(departs)
        if self.frame.is_journey and any(is_in(word, "roads") for word in self.words):
            self.explained.update(word for word in self.words if is_in(word, "roads"))
            self.evidence, covered = SYNONYM, max(covered, SYNONYM * total)
        elif self.frame.is_journey and departs:
            self.explained.update(departs)
            self.evidence, covered = IMPLIED, max(covered, IMPLIED * total)
        return covered / total

    def _agreement(self, said: str, named: str) -> float:
        score = agreement(said, named)
        is_particle = named in _PARTICLES and (len(self.frame.parameters) == 1 or len(self.wording.words) > 1)
        if named in _PARTICLES and not is_particle and len(self.frame.parameters) > 1 and not self.is_action:
            return score if score in (1, IMPLIED) else 0  # "on" as a place is not "on" as in running
        if said in PREPOSITIONS and said != named and named not in PREPOSITIONS:
            return score * 0.8
        return score

    def _weight(self, word: str, is_kind: bool) -> float:
        named = self.wording.words
        if len(named) == 1:
            return 1
        if (is_kind and not (self.is_action and word == named[0])) or word in ("do", "no", "has") or word.isdigit():
            return 0.02
        if self.frame.is_journey and word != named[0] and word not in _PARTICLES:
            return 0.02
        if word in PREPOSITIONS:
            has_state = word != named[-1] or word not in ("at", "in")
            has_state &= any(other not in PREPOSITIONS and stem(other) not in self.nouns for other in named)
            return 0.3 if has_state and word not in _PARTICLES else 1 if not self.is_action else 0.5
        is_subject = word in word_list("actors") or word == "robby" or (named[-1] == "at" and word == named[0])
        return 0.15 if is_subject else 0.3 if word in word_list("light") and word != named[0] or word == "have" else 1

    def _narrow(self) -> None:
        """Lets other words pick among a kind: "Ana swims" for `ana-swimming`, "the store of rover0"."""
        names = self.world.names
        for place, mention in self.filled.items():
            objects = tuple(name for name in mention.phrase.objects if name in self.frame.members[place])
            if mention.phrase.is_kind and not mention.phrase.is_open and len(objects) < 200:
                for word in self.words:
                    if word not in self.explained and word not in PREPOSITIONS and not is_in(word, "filler"):
                        objects = tuple(name for name in objects if self._is_name_word(word, name)) or objects
                for other in self.spare:
                    ties = set().union(*(self.world.ties.get(name, ()) for name in other.phrase.objects))
                    objects = tuple(name for name in objects if name in ties) or objects
            if (
                mention.phrase.is_open
                and mention.phrase.quantifier == "all"
                and mention.phrase.objects == names.everything
            ):
                is_thing = mention.phrase.words[0].endswith("thing")
                objects = tuple(name for name in objects if name not in self.world.movers or not is_thing) or objects
            self.filled[place] = replace(mention, phrase=replace(mention.phrase, objects=objects))

    def _is_name_word(self, word: str, name: str) -> bool:
        return any(agreement(word, own) >= SYNONYM for own in self.world.names.words[name])

    def _spare_cost(self) -> float | None:
        """The cost of the mentions that fill no parameter, or None if one of them has no excuse."""
        cost = 0.0
        used = [mention.phrase.objects for mention in self.filled.values()]
        for mention in self.spare:
            phrase = mention.phrase
            words = [word for word in phrase.words if word.isalpha() and word != "all"]
            if count := re.fullmatch(r"%(\D+)(\d+)", phrase.words[-1]):
                self.amounts += ((count[1], int(count[2])),)
            is_word = bool(words) and all(word.isalpha() or word[0] == "%" for word in phrase.words)
            if is_word and all(word in self.explained for word in words):
                cost += 0 if phrase.is_kind or self.evidence else 0.2
            elif is_word and any(all(self._is_name_word(w, name) for w in words for name in o[:20]) for o in used):
                cost += 0.02
            elif (
                phrase.is_kind
                and (not phrase.is_open or phrase.words[0].endswith("where"))
                and any(set(objects) <= set(phrase.objects) for objects in used)
            ):
                cost += 0.1
            elif (
                phrase.is_kind and not count and all(is_in(word, "light") or stem(word) in self.nouns for word in words)
            ):
                cost += 0.25
            elif self._has_twin(phrase) and not self._is_carrier(mention):
                return None
            elif (
                used
                and not (self.is_locative and self._is_doer(phrase))
                and all(any(self.world.ties.get(name, set()) & set(o) for o in used) for name in phrase.objects)
            ):
                cost += 0.4 if not self.is_action else 0.6
            elif self._is_only_of_its_kind(phrase) and (
                mention.preposition in ("by", "with")
                or (not mention.preposition and (mention is self._subject or not phrase.is_open))
            ):
                cost += 0.1 if phrase.is_open else 0.3 if self.evidence else 0.55
            elif (
                mention.preposition in ("from", "at") and self.is_locative and self.evidence and self._starts_at(phrase)
            ):
                cost += 0.6
            elif self._is_carrier(mention):
                cost += 0.85
            else:
                return None
            self.explained.update(words)
        return cost

    @property
    def _subject(self) -> Mention | None:
        return next((mention for mention in self.said.mentions if not mention.is_implied), None)

    def _is_doer(self, phrase: Phrase) -> bool:
        return set(phrase.objects) <= {*self.world.movers, *self.world.names.people}

    @property
    def _is_whereabouts(self) -> bool:
        """Whether the predicate says where the task's one car or robot is."""
        return (
            self.is_locative and len(self.frame.members) == 1 and self.frame.members[0] <= set(self.world.names.places)
        )

    def _has_twin(self, phrase: Phrase) -> bool:
        """Whether it is of the same type as an argument, and so cannot be mere background."""
        kind_of = self.world.names.kind_of
        twins = (m for m in self.filled.values() if kind_of[m.phrase.objects[0]] == kind_of[phrase.objects[0]])
        is_source = any(m.phrase is phrase and m.preposition == "from" for m in self.spare)
        return not phrase.is_open and not is_source and any(twins)

    def _is_carrier(self, mention: Mention) -> bool:
        """As "Mum" is in "Mum takes Ben to the pool", which is about where Ben is."""
        is_subject = mention is self._subject and not mention.preposition
        return (
            self._is_doer(mention.phrase)
            and is_subject
            and self.is_locative
            and len(self.filled) == len(self.frame.parameters)
            and not self._is_whereabouts
            and self.said.says("carrying")
        )

    def _is_only_of_its_kind(self, phrase: Phrase) -> bool:
        """As in "the truck delivers p0" where there is one truck, or where any truck will do."""
        names = self.world.names
        is_doer = self._is_doer(phrase) or any(is_in(word, "actors") for word in phrase.words)
        kind = self.world.vocabulary.signature.types[names.kind_of[phrase.objects[0]]]
        is_any = set(kind) <= set(phrase.objects) and phrase.quantifier in ("one", "any", "none")
        return (is_doer or phrase.is_open) and is_any and (bool(self.filled) or not self.frame.parameters)

    def _starts_at(self, place: Phrase) -> bool:
        things = (mention.phrase.objects for mention in self.filled.values())
        return any(all(self.world.start_together(name, place.objects[0]) for name in objects[:9]) for objects in things)

    def _takes_amounts(self) -> bool:
        if self._is_function or not self.amounts:
            return True
        return not self.is_action and scale_place(self.frame, self.world, set(self.filled)) is not None

    def _role_cost(self) -> float:
        frame, cost = self.frame, 0.0
        departs = self.said.says("departures")
        for place, mention in self.filled.items():
            role, said = frame.roles[place], mention.preposition
            if said == "from" and role != "from":
                is_place = "from" in frame.roles or (
                    self.is_locative and not self.denies and "have" not in self.wording.words
                )
                cost += 0.7 if is_place else 0.02
            elif role == "from" and said != "from":
                cost += 0 if departs and said != "to" and said != "for" else 0.5 if said else 0.1
            elif role == "to" and departs and not said:
                cost += 0.5
            elif said in ("at", "to", "into", "onto", "on", "in") and place == frame.order[0] and len(frame.order) > 1:
                cost += 0.15
            cost += 0.005 * frame.order.index(place) + (
                0.06 if mention.phrase.is_kind and len(mention.phrase.objects) > 1 else 0
            )
            cost += 0.1 * mention.is_implied
        for (first, one), (second, other) in combinations(self.filled.items(), 2):
            can_swap = (
                one.phrase.objects[0] in frame.members[second] and other.phrase.objects[0] in frame.members[first]
            )
            is_fronted = other.preposition == "by" or bool(one.preposition and not other.preposition)
            if can_swap and (frame.order.index(first) > frame.order.index(second)) != is_fronted:
                cost += 0.2
        return cost

    def _leftovers(self, cover: float, open_places: int) -> tuple[float, tuple[str, ...]]:
        cost, unexplained, doubts = 0.0, [], 0
        for index, word in enumerate(self.said.words):
            if not word.isalpha() or word in self.explained or word in PREPOSITIONS - _PARTICLES:
                unexplained += [word] if word[0].isdigit() else []
            elif word in word_list("filler") or word == "on":
                pass
            elif any(self._agreement(word, named) == -OPPOSITE for named in self.wording.words):
                unexplained.append(word)
            elif self._is_related(word):
                cost += 0.05
            elif word in self.world.actors or (
                self.evidence >= SYNONYM and self.said.words[index - 1 : index] == ("%",) and self._is_function
            ):
                cost += 0.1  # the task's own robot, or a unit
            elif stem(word) in self.world.names.verbs and not (is_in(word, "light") or is_in(word, "filler")):
                unexplained.append(word)
            elif is_in(word, "light") or is_in(word, "filler") or (self.amounts and is_in(word, "amounts")):
                cost += 0.25 if stem(word) in self.world.names.verbs else 0.05
            elif not cover and len(self.filled) > 1 and agreement(word, "at") == IMPLIED:
                cost += 0.2  # "the API reaches production"
            elif (
                is_in(word, "actors")
                and not (open_places and self.world.movers)
                or stem(word) in self.world.names.domain_words
            ):
                cost += 0.1
            elif (
                not is_in(word, "outside")
                and doubts < 1 + (set(lemmas(word)) == {"ADV"})
                and self._is_tolerable(index, cover, open_places)
            ):
                cost, doubts = cost + 0.6, doubts + 1
            else:
                unexplained.append(word)
        return cost + len(unexplained), tuple(unexplained)

    def _is_related(self, word: str) -> bool:
        others = (w for wording in self.frame.wordings if wording.denies == self.wording.denies for w in wording.words)
        causes = () if self.is_action or self.denies else self.world.causes.get(self.frame.name, ())
        if any(agreement(word, other) >= SYNONYM for other in (*others, *causes, *self.nouns)):
            return True
        if self.is_action and any(agreement(word, other) > 0 for other in self.world.results.get(self.frame.name, ())):
            return True
        return any(self._is_name_word(word, name) for m in self.filled.values() for name in m.phrase.objects[:20])

    def _is_tolerable(self, index: int, cover: float, open_places: int) -> bool:
        """Whether an unknown word is likelier to be a turn of phrase than something that the task lacks."""
        words = self.said.words
        word, classes = words[index], set(lemmas(words[index]))
        before = [w for w in words[:index] if w not in ("the", "a", "an", "its", "some", "any", "his", "her", "their")]
        if classes == {"ADV"}:
            return True
        names = self.world.names
        for mention in self.filled.values():
            phrase = mention.phrase
            is_partial = (
                len(phrase.objects) == 1
                and not names.numbers(phrase.objects[0])
                and len(names.words[phrase.objects[0]]) > len(phrase.words)
            )
            if (
                (
                    is_partial
                    or (phrase.is_kind and len(phrase.objects) > 1 and stem(phrase.words[-1]) not in self.nouns)
                )
                and not phrase.is_open
                and len(self.frame.parameters) == 1
            ):
                return False
        if open_places and "NOUN" in classes and not word.endswith(("ed", "ing")) and (index or "VERB" not in classes):
            return False  # it may be an object that the task lacks
        is_compound = (
            index > 1 and words[index - 1] in self.explained - PREPOSITIONS and words[index - 2] in ("the", "#")
        )
        if (
            is_compound
            and "NOUN" in classes
            and self.evidence >= SYNONYM
            and cover > 0.7
            and not words[index - 1].endswith("ed")
        ):
            return True  # "the fridge door"
        has_article = index > 0 and words[index - 1] in ("the", "a", "an")
        is_verb = "VERB" in classes and not has_article
        in_phrase = (
            bool(before)
            and before[-1] in PREPOSITIONS - _PARTICLES - {"to"}
            or (before[-1:] in (["to"], ["on"]) and not is_verb)
        )
        if (
            in_phrase
            or not classes
            or (not is_verb and "ADJ" in classes and index == len(words) - 1)
            or (not is_verb and (open_places or words[index + 1 : index + 2] == ("#",)))
        ):
            return False
        if (
            not is_verb
            and "NOUN" in classes
            and "#" not in words[:index]
            and "VERB" not in lemmas("".join(before[-1:]))
        ):
            return False  # an unknown subject
        is_preposition = any(named in ("at", "in", "on") for named in self.wording.words)
        nouns_only = all(
            words[i - 1] in ("the", "a", "its", "his", "her") or "VERB" not in lemmas(w) and "ADJ" not in lemmas(w)
            for i, w in enumerate(words)
            if w in self.explained
        )
        is_preposition |= is_verb and nouns_only
        if (
            self.evidence >= (IMPLIED if is_verb and not self.is_locative else SYNONYM)
            and cover > 0.5
            and not is_preposition
        ):
            return True
        is_heading = any(m.preposition in ("to", "into", "onto") for m in self.filled.values()) and self.is_locative
        is_heading &= word not in general_words() and not self.evidence
        is_chore = any(agreement("done", named) >= SYNONYM for named in self.wording.words) and bool(self.filled)
        return is_verb and (is_heading or is_chore) and word not in ("to",)


def scale_place(frame: Frame, world: World, filled: set[int]) -> int | None:
    """The last open parameter whose objects stand for numbers, such as `level0` to `level9`."""
    levels = world.names.levels.keys()
    places = [place for place, members in enumerate(frame.members) if members and members <= levels]
    return next((place for place in reversed(places) if place not in filled), None)
