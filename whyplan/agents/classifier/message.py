"""One message in its situation: its words, what the tagger makes of them, and the goals that they may mean."""

import re
from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import takewhile
from zlib import crc32

from whyplan.agents.classifier import references
from whyplan.agents.classifier.evidence import PRONOUNS, Evidence, gather
from whyplan.agents.classifier.linker import weigh
from whyplan.agents.classifier.markings import Marking, Mention, Tag
from whyplan.agents.classifier.phrases import COPULAS, FUNCTION_WORDS, content_words, joined, label_parts, phrase
from whyplan.agents.classifier.readings import NEEDS_GOALS, Intent, MessageType, Situation
from whyplan.agents.classifier.tagger import Cues, tag
from whyplan.agents.classifier.words import respell, spellings_in, split
from whyplan.explain.conflicts.questions import QuestionType

NEW = "\0"
"""Leads the words of a new goal where they stand among goal ids."""
MAX_WORDS = 96
RECENT_TURNS = 8
JOINING, KEEPING = (
    frozenset(["and", "n", "plus", ",", "while", "with", "but", "also"]),
    frozenset(["keep", "keeping", "keeps", "kept"]),
)
EVERYTHING = frozenset(["everything", "lot"])
SUPPOSING = frozenset(["what", "if", "suppose", "say", "imagine", "end", "ends", "go", "goes"])
CLAUSE_ENDS = frozenset(["but", "and", "yet", "while", "so", "why", ",", ".", "-", "?"])
_CODE = re.compile(r"\(|^\w[-_]\d")

Meaning = tuple[references.Topic, float]


class Message:
    def __init__(self, text: str, situation: Situation):
        self.situation = situation
        written = {goal: _split(sentence or goal) for goal, sentence in situation.goals.items()}
        self.goals = {goal: phrase(words) for goal, words in written.items()}
        self._ids = {_id_words(goal): goal for goal in self.goals}
        known = spellings_in(written.values())
        typed = _shortened(split(_with_plain_ids(text, self.goals)))
        self.words = [part for word in typed for part in respell(word, known)][:MAX_WORDS]
        unmet = [words for goal, words in written.items() if goal not in situation.satisfied]
        met = [words for goal, words in written.items() if goal in situation.satisfied]
        self.labels, self.markings = tag(self.words, Cues(situation.solvable, situation.last_question, unmet, met))
        if self.labels[Intent.WORLD] > 0.1 and (restated := _restated_goal(self.words, known)):
            self.labels[QuestionType.S_WHAT_IF] += self.labels.pop(Intent.WORLD)
            self.markings = [((restated,), 1)]
        self._meanings: dict[Mention, list[Meaning]] = {}

    def said(self, mentions: Sequence[Mention]) -> tuple[str, ...]:
        return tuple(self.words[at] for mention in mentions for at in mention.positions)

    def meanings(self, mention: Mention) -> list[Meaning]:
        """What a mention may mean, likeliest first."""
        if mention not in self._meanings:
            whole = sorted(self._link(mention), key=lambda meaning: -meaning[1])
            self._meanings[mention] = self._as_two_goals(mention, whole[0]) or whole
        return self._meanings[mention]

    def without_pieces(self, mentions: Marking) -> Marking:
        """In "why are [Ana] and [Ben together]", the first mention is a piece of the goal that the second means."""
        if len(mentions) != 2 or any(mention.kind == Tag.REFERENCE for mention in mentions):
            return mentions
        piece, rest = (content_words(self.said([mention])) for mention in mentions)
        goal = self.goals.get(self.meanings(mentions[1])[0][0][0])
        if not (goal and "and" in goal.words and set(piece) <= set(goal.content) - set(rest)):
            return mentions
        return (Mention(mentions[1].kind, tuple(range(mentions[0].positions[0], mentions[1].positions[-1] + 1))),)

    def evidence(self, mention: Mention) -> list[Evidence]:
        said = self.said([mention])
        if (len(said) == 1 and said[0] in PRONOUNS) or _is_elliptic(mention, self.words):
            said += _predicate(self.words[: mention.positions[0]])
        rest = [word for at, word in enumerate(self.words) if at not in mention.positions]
        satisfied = [goal in self.situation.satisfied for goal in self.goals]
        return gather(phrase(said), mention.kind == Tag.UNWANTED, rest, list(self.goals.values()), satisfied)

    def implied(self, kind: MessageType, pointing: Sequence[str]) -> Sequence[str]:
        """The goals of a message that names none, and at most points at some."""
        situation = self.situation
        pointing = pointing or [word for word in self.words if word == "both"]
        corrected = situation.last_question in (QuestionType.US_HOW, QuestionType.S_HOW)
        asked = references.asked_before(pointing, self._topics)
        shown = references.shown_before(pointing, situation)
        latest = references.asked_before((), self._topics)
        several = not references.PLURAL.isdisjoint(pointing)
        if kind == QuestionType.WHY_CLASH and corrected:
            return ()  # a correction is no conflict
        if kind == QuestionType.BUDGET and not EVERYTHING.isdisjoint(self.words):
            return tuple(situation.goals) if situation.solvable else ()
        if kind == QuestionType.BUDGET and not (pointing or situation.solvable):
            return ()
        if kind == QuestionType.WHY_CLASH or (kind == QuestionType.BUDGET and several and len(asked) < 2):
            # On a solved step, an answer's sets leave out the goal that was asked about.
            return (*latest, *shown) if situation.solvable else shown
        if kind == Intent.DROP:
            if asked and set(asked) <= set(situation.enforced):
                return asked
            # "It" can be a whole correction, but only one goal of a conflict.
            return shown if corrected or several or len(shown) == 1 else ()
        if kind == QuestionType.BEST:
            return asked if pointing else ()
        if asked or kind == QuestionType.BUDGET or not situation.solvable:
            return asked
        missing = [goal for goal in situation.goals if goal not in situation.satisfied]
        return [goal for goal in shown if goal in missing] or (missing if len(missing) == 1 else ())

    def kept(self) -> Marking:
        """The words after "keep". To the tagger they are context, as in every other type of question."""
        start = next((at + 1 for at, word in enumerate(self.words) if word in KEEPING), len(self.words))
        places = tuple(takewhile(lambda at: self.words[at] not in ",.?", range(start, len(self.words))))
        return (Mention(Tag.WANTED, places),) if places else ()

    def _as_two_goals(self, mention: Mention, whole: Meaning) -> list[Meaning]:
        """What seems one goal may be two known ones that the tagger ran together."""
        places = mention.positions
        cut = next((at for at in range(places[0] + 1, places[-1]) if self.words[at] in JOINING), None)
        if cut is None or mention.kind == Tag.REFERENCE:
            return []
        if (goal := self.goals.get(whole[0][0])) and (goal.order or not JOINING.isdisjoint(goal.words)):
            return []  # the goal has two parts itself
        halves = (tuple(at for at in places if at < cut), tuple(at for at in places if at > cut))
        (one, share), (other, other_share) = (self.meanings(Mention(mention.kind, half))[0] for half in halves)
        both = share * other_share
        if one == other or both < 0.5 or any(goal.startswith(NEW) for goal in one + other):
            return []
        return [(one + other, both), (whole[0], 1 - both)]

    def _link(self, mention: Mention) -> list[Meaning]:
        said, unwanted = self.said([mention]), mention.kind == Tag.UNWANTED
        if mention.kind == Tag.REFERENCE:
            return [(references.asked_before(said, self._topics), 1)]
        if said in self._ids and not unwanted:
            return [((self._ids[said],), 1)]
        ids, new = list(self.goals), NEW + ("never " if unwanted else "") + joined(said)
        if not ids:
            return [((new,), 1)]
        shares = weigh(self.evidence(mention))
        return [((new if index is None else ids[index],), share) for index, share in shares.items()]

    @cached_property
    def _topics(self) -> list[references.Topic]:
        """What each earlier question was about. One that lists no goal was about a new one, so it is read again."""
        topics: list[references.Topic] = []
        for turn in self.situation.history[-RECENT_TURNS:]:
            topic = tuple(goal for goal in turn.args if goal in self.goals)
            if turn.type in NEEDS_GOALS and not topic:
                earlier = Message(turn.user, replace(self.situation, history=()))
                named = (mention for mention in earlier.markings[0][0] if mention.kind != Tag.REFERENCE)
                topic = tuple(NEW + joined(earlier.said([mention])) for mention in named)
                if not (topic or topics):  # there was nothing to point at, so the tagger missed the mention
                    topic = (NEW + joined(content_words(earlier.words)),)
            topics += [topic] if topic else []
        return topics


@lru_cache(maxsize=8192)
def _split(sentence: str) -> tuple[str, ...]:
    return tuple(split(sentence)[:MAX_WORDS])


@lru_cache(maxsize=8192)
def _id_words(goal: str) -> tuple[str, ...]:
    """How an id reads in a message. One like `at(p0,l5)` or `g-7` is swapped for a single made-up word."""
    return (f"item{crc32(goal.encode(errors='replace'))}",) if _CODE.search(goal) else tuple(split(goal))


def _restated_goal(words: Sequence[str], known: Set[str]) -> Mention | None:
    """A what-if in the goals' own words alone, such as "what if p3 is at l1", is no change to the world."""
    places = [at for at, word in enumerate(words) if word not in FUNCTION_WORDS | SUPPOSING]
    if places and all(words[at] in known or len(label_parts(words[at])) > 1 for at in places):
        return Mention(Tag.WANTED, tuple(range(places[0], places[-1] + 1)))
    return None


def _with_plain_ids(text: str, goals: Iterable[str]) -> str:
    for goal in sorted(filter(_CODE.search, goals), key=len, reverse=True):
        if goal.lower() in text.lower():
            text = re.sub(rf"(?<!\w){re.escape(goal)}(?!\w)", f" {_id_words(goal)[0]} ", text, flags=re.IGNORECASE)
    return text


def _is_elliptic(mention: Mention, words: Sequence[str]) -> bool:
    """Whether a mention is the bare subject in "Ben is home but his sister isn't"."""
    before, after = words[: mention.positions[0]], [*words[mention.positions[-1] + 1 :], ".", ".", "."]
    contrasted = len(before) > 2 and before[-1] in CLAUSE_ENDS
    return contrasted and after[0] in FUNCTION_WORDS and after[1] == "not" and after[2] in CLAUSE_ENDS | {"how"}


def _predicate(before: Sequence[str]) -> tuple[str, ...]:
    """What "he gets home but she doesn't" leaves unsaid: the first clause without its subject."""
    subject = next((word for word in before if word in PRONOUNS), None) or next(iter(content_words(before)), None)
    start = before.index(subject) + 1 if subject else len(before)
    after = before[next((at for at, word in enumerate(before) if at >= start and word in COPULAS), start) :]
    return tuple(takewhile(lambda word: word not in CLAUSE_ENDS, (word for word in after if word not in PRONOUNS)))


def _shortened(words: list[str]) -> list[str]:
    """A very long message keeps its start and its end, where the question usually is."""
    return words if len(words) <= MAX_WORDS else [*words[: MAX_WORDS // 3], *words[-2 * MAX_WORDS // 3 :]]
