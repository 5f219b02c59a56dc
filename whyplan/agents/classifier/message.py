"""One message in its situation: its words, what the tagger makes of them, and the goals that they may mean."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import takewhile
from zlib import crc32

from whyplan.agents.classifier import references
from whyplan.agents.classifier.evidence import PRONOUNS, gather
from whyplan.agents.classifier.linker import weigh
from whyplan.agents.classifier.phrases import Phrase, content_words, joined, phrase
from whyplan.agents.classifier.readings import NEEDS_GOALS, Intent, MessageType, Situation
from whyplan.agents.classifier.tagger import Cues, Mention, Tag, tag
from whyplan.agents.classifier.words import respell, split
from whyplan.explain.conflicts.questions import QuestionType

NEW = "\0"
"""Leads the words of a new goal where they stand among goal ids."""
MAX_WORDS = 96
RECENT_TURNS = 8
MARGIN = 0.45
"""Goals that are this much further from a mention than the closest one are not worth scoring."""
JOINING, KEEPING = frozenset(["and", "n", "plus", ","]), frozenset(["keep", "keeping", "keeps", "kept"])
BEFORE_SUBJECT = frozenset(["can", "could", "if", "does", "not"])
CLAUSE_ENDS = frozenset(["but", "and", "yet", "while", "so", "why", ",", ".", "-", "?"])
_CODE = re.compile(r"\(|^\w[-_]\d")

Meaning = tuple[references.Topic, float]


class Message:
    def __init__(self, text: str, situation: Situation):
        self.situation = situation
        self.goals = {goal: _sentence(sentence or goal) for goal, sentence in situation.goals.items()}
        asked = [turn.type for turn in situation.history if turn.type not in (Intent.DIRECT, Intent.FOLLOW_UP)]
        self.last_question = asked[-1] if asked else Intent.DIRECT if situation.history else None
        known = {word for goal in self.goals.values() for word in goal.words}
        self._ids = {_id_words(goal): goal for goal in self.goals}
        for words, goal in sorted(self._ids.items(), key=lambda item: -len(item[1])):
            if _CODE.search(goal) and goal.lower() in text.lower():
                text = re.sub(rf"(?<!\w){re.escape(goal)}(?!\w)", f" {words[0]} ", text, flags=re.IGNORECASE)
        self.words = [part for word in _shortened(split(text)) for part in respell(word, known)][:MAX_WORDS]
        unmet = {word for name, goal in self.goals.items() if name not in situation.satisfied for word in goal.content}
        self.labels, markings = tag(self.words, Cues(situation.solvable, self.last_question, unmet))
        self.markings = [(self._completed(mentions), fit) for mentions, fit in markings]
        self._meanings: dict[Mention, list[Meaning]] = {}

    def said(self, mentions: Sequence[Mention]) -> tuple[str, ...]:
        return tuple(self.words[at] for mention in mentions for at in mention.positions)

    def meanings(self, mention: Mention) -> list[Meaning]:
        """What a mention may mean, likeliest first."""
        if mention not in self._meanings:
            whole = sorted(self._link(mention), key=lambda meaning: -meaning[1])
            self._meanings[mention] = self._as_two_goals(mention, whole[0]) or whole
        return self._meanings[mention]

    def implied(self, kind: MessageType, pointing: Sequence[str]) -> Sequence[str]:
        """The goals of a message that names none, and at most points at some."""
        situation = self.situation
        asked = references.asked_before(pointing, self._topics)
        shown = references.shown_before(pointing, situation)
        latest = references.asked_before((), self._topics)
        several = not references.PLURAL.isdisjoint(pointing)
        if kind == QuestionType.WHY_CLASH or (kind == QuestionType.BUDGET and several and len(asked) < 2):
            # On a solved step, an answer's sets leave out the goal that was asked about.
            return (*latest, *shown) if situation.solvable else shown
        if kind == Intent.DROP:
            if asked and set(asked) <= set(situation.enforced):
                return asked
            # "It" can be a whole correction, but only one goal of a conflict.
            corrected = self.last_question in (QuestionType.US_HOW, QuestionType.S_HOW)
            return shown if corrected or several or len(shown) == 1 else ()
        if kind == QuestionType.BEST:
            return asked if pointing else ()
        if asked or kind == QuestionType.BUDGET or not situation.solvable:
            return asked
        missing = [goal for goal in situation.goals if goal not in situation.satisfied]
        return [goal for goal in shown if goal in missing] or (missing if len(missing) == 1 else ())

    def kept(self) -> list[Mention]:
        """The words after "keep". To the tagger they are context, as in every other type of question."""
        start = next((at + 1 for at, word in enumerate(self.words) if word in KEEPING), len(self.words))
        places = tuple(takewhile(lambda at: self.words[at] not in ",.?", range(start, len(self.words))))
        return [Mention(Tag.WANTED, places)] if places else []

    def _completed(self, mentions: list[Mention]) -> list[Mention]:
        """Restores what a near miss may turn on: the name in "can Ben [swim]", and the colon in a time."""
        words, taken = self.words, {at for mention in mentions for at in mention.positions}
        completed = []
        for mention in mentions:
            first, last = mention.positions[0], mention.positions[-1]
            lost = {at for at in range(first, last) if words[at] == ":"}
            is_subject = first > 1 and words[first - 2] in BEFORE_SUBJECT and first - 1 not in taken
            if is_subject and any(words[first - 1] == goal.content[0] for goal in self.goals.values()):
                lost.add(first - 1)
            places = tuple(sorted({*mention.positions, *lost}))
            completed.append(mention if mention.kind == Tag.REFERENCE else Mention(mention.kind, places))
        return completed

    def _as_two_goals(self, mention: Mention, whole: Meaning) -> list[Meaning]:
        """What seems one new goal may be two known ones that the tagger ran together."""
        places = mention.positions
        cut = next((at for at in range(places[0] + 1, places[-1]) if self.words[at] in JOINING), None)
        if cut is None or mention.kind == Tag.REFERENCE or not whole[0][0].startswith(NEW):
            return []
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
        if len(said) == 1 and said[0] in PRONOUNS:
            said += _predicate(self.words[: mention.positions[0]])
        rest = [word for at, word in enumerate(self.words) if at not in mention.positions]
        satisfied = [goal in self.situation.satisfied for goal in ids]
        shares = weigh(gather(phrase(said), unwanted, rest, list(self.goals.values()), satisfied, MARGIN))
        return [((new if index is None else ids[index],), share) for index, share in shares.items()]

    @cached_property
    def _topics(self) -> list[references.Topic]:
        """What each earlier question was about. One that lists no goal was about a new one, so it is read again."""
        topics = []
        for turn in self.situation.history[-RECENT_TURNS:]:
            topic = tuple(goal for goal in turn.args if goal in self.goals)
            if turn.type in NEEDS_GOALS and not topic:
                earlier = Message(turn.user, replace(self.situation, history=()))
                named = (mention for mention in earlier.markings[0][0] if mention.kind != Tag.REFERENCE)
                topic = tuple(NEW + joined(earlier.said([mention])) for mention in named)
            topics += [topic] if topic else []
        return topics


@lru_cache(maxsize=8192)
def _sentence(text: str) -> Phrase:
    return phrase(tuple(split(text)[:MAX_WORDS]))


@lru_cache(maxsize=8192)
def _id_words(goal: str) -> tuple[str, ...]:
    """How an id reads in a message. One like `at(p0,l5)` or `g-7` is swapped for a single made-up word."""
    return (f"item{crc32(goal.encode(errors='replace'))}",) if _CODE.search(goal) else tuple(split(goal))


def _predicate(before: Sequence[str]) -> tuple[str, ...]:
    """What "he gets home but she doesn't" leaves unsaid: the first clause without its subject."""
    subject = next((word for word in before if word in PRONOUNS), None) or next(iter(content_words(before)), None)
    after = before[before.index(subject) + 1 :] if subject else []
    return tuple(takewhile(lambda word: word not in CLAUSE_ENDS, (word for word in after if word not in PRONOUNS)))


def _shortened(words: list[str]) -> list[str]:
    """A very long message keeps its start and its end, where the question usually is."""
    return words if len(words) <= MAX_WORDS else [*words[: MAX_WORDS // 3], *words[-2 * MAX_WORDS // 3 :]]
