"""Composes labelled messages: a frame, mentions of one setting's goals, chatter, and sloppy typing."""

import random
import re
from dataclasses import dataclass, field
from itertools import accumulate

from training.classifier.frames import Frame, choose, read_frames
from training.classifier.grammar import active, bend, form, keywords
from training.classifier.invented import invented_setting, some
from training.classifier.settings import Goal
from whyplan.agents.classifier.markings import Tag
from whyplan.agents.classifier.words import respell, spellings_in, split

SHARES = {
    "US-why": 7, "US-how": 7, "S-why-not": 16, "S-how": 13, "S-can": 14, "S-what-if": 14, "SAME": 2.5, "FOLLOW-UP": 7,
    "DIRECT": 7, "ENFORCE": 2.5, "DROP": 2.5, "WORLD": 3, "OBJECTION": 2,
}  # fmt: skip
RARE_SHARE = 1.2
FITTING_FORMS = {"n": "noun", "k": "noun", "v": "verb", "i": "verb", "p": "verb", "g": "noun verb"}
OPPOSITE_SLOTS = {"x": "c", "xq": "y", "xv": "v", "xg": "i", "xf": "f", "xn": "n"}
ASIDE_SLOTS = {"a": "c", "an": "n", "av": "v"}
SLANG = {"is": "'s", "has": "'s", "and": "n", "are": "r", "with": "w"}
FILLER_SLOTS = {"w": "things", "o": "people", "l": "places"}
INVENTED_SETTINGS, INVENTED_SHARE = 1500, 0.25
Tagged = list[tuple[str, Tag]]


@dataclass
class Example:
    label: str
    solvable: bool
    last_type: str | None
    goals: list[Goal]
    words: list[str] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    meant: list[Goal | None] = field(default_factory=list)
    """For each mention that is no reference, its goal, or None for a new one."""
    aside: list[Goal] = field(default_factory=list)
    satisfied: list[bool] = field(default_factory=list)


class Composer:
    def __init__(self, settings: list[list[Goal]], seed: int, strays: dict[str, list[str]] | None = None):
        self.settings, self.rng = settings, random.Random(seed)
        self.frames, self.strays = read_frames(), strays
        self.invented = [invented_setting(self.rng) for _ in range(INVENTED_SETTINGS)]
        totals: dict[str, float] = {}
        for frame in self.frames:
            totals[frame.label] = totals.get(frame.label, 0) + frame.weight
        self.cumulative = list(
            accumulate(f.weight / totals[f.label] * SHARES.get(f.label, RARE_SHARE) for f in self.frames)
        )

    def example(self) -> Example:
        rng = self.rng
        frame = rng.choices(self.frames, cum_weights=self.cumulative)[0]
        goals = list(rng.choice(self.invented if rng.random() < INVENTED_SHARE else self.settings))
        if rng.random() < 0.3:
            goals += rng.sample(rng.choice(self.settings), 3)
        example = Example(frame.label, *self._situation(frame), list(dict.fromkeys(goals)))
        tagged: Tagged = []
        for part in re.split(r"(\{\w+!?\})", self._with_chatter(self._reframed(frame, example))):
            tagged += self._fill(part[1:-1], example) if part.startswith("{") else _plain(part)
        self._type_out(tagged, example)
        for goal in example.goals:  # people seldom ask about a goal that the plan satisfies
            chance = 0.1 if goal in example.meant else 0.75 if goal in example.aside else 0.35
            example.satisfied.append(example.solvable and rng.random() < chance)
        return example if example.words else self.example()

    def _situation(self, frame: Frame) -> tuple[bool, str | None]:
        rng = self.rng
        solvable = (
            rng.random() < (0.9 if frame.label.startswith("S-") else 0.6)
            if frame.step == "any"
            else frame.step == "solved"
        )
        usual = (
            ["S-why-not", "S-why-not", "S-how", "S-can", "S-what-if"] if solvable else ["US-why", "US-why", "US-how"]
        )
        if frame.history == ("first",) or (not frame.history and rng.random() < 0.55):
            return solvable, None
        if named := frame.history[1:]:
            last = rng.choice(named)
            return (last.startswith("S-") if frame.step == "any" else solvable), last
        return solvable, rng.choice([*usual, *usual, "BEST"])

    def _reframed(self, frame: Frame, example: Example) -> str:
        """Sometimes names the goal first and asks about "it", or opens with another goal."""
        rng, text = self.rng, choose(frame.text, self.rng)
        slots = re.findall(r"\{(\w+)\}", text)
        if frame.label.startswith("S-") and len(slots) < 2:
            if slots in ([], ["n"], ["g"], ["v"]) and rng.random() < (0.16 if slots else 0.3) and text[0] != "{":
                pronoun = rng.choice(["it", "it", "that", "that", "this", "them", "that one"])
                text = re.sub(r"\{[ng]\}", pronoun, text).replace(
                    "{v}", f"{rng.choice(['do', 'manage', 'have'])} {pronoun}"
                )
                example.last_type = example.last_type if rng.random() < 0.5 else None
                return f"{self._chatter('topic').replace('}', '!}')} {text}"
            if slots and rng.random() < 0.08:
                return f"{self._chatter('contrast')} {text}"
        return text

    def _with_chatter(self, text: str) -> str:
        rng = self.rng
        if re.match(r"why|how|what|which", text) and len(text) > 12 and rng.random() < 0.1:
            text = f"{self._chatter('asking')} {text}"
        for _ in range(rng.choices([0, 1, 2], [70, 25, 5])[0]):
            text = f"{self._chatter('before')} {text}"
        if self.strays and len(text) > 20 and rng.random() < 0.07:
            story = rng.choice(self.strays["clause"]).replace("/", " ")
            text = rng.choice([f"{story} , so {text}", f"{story} . {text}", f"{story} and {text}", f"{text} ? {story}"])
        if len(text) > 20 and rng.random() < 0.07:
            aside = self._chatter("aside")
            text = rng.choice([f"{aside} . {text}", f"{aside} , so {text}", f"{aside} and {text}", f"{text} ? {aside}"])
        if rng.random() < 0.12:
            text = f"{text} {self._chatter('after')}"
        return text + rng.choice(["", "", "", "", " ?", " ?", " ?", " ."])

    def _chatter(self, kind: str) -> str:
        return choose(f"<{kind}>", self.rng)

    def _fill(self, slot: str, example: Example) -> Tagged:
        rng = self.rng
        if slot in ASIDE_SLOTS:
            goal = self._unused(example)
            example.aside.append(goal)
            return _plain(" ".join(bend(self._mention(goal, ASIDE_SLOTS[slot]), ASIDE_SLOTS[slot], rng)))
        if slot in OPPOSITE_SLOTS:
            goal = rng.choice([goal for goal in example.goals if goal.opposites] or example.goals)
            known = bool(goal.opposites) and rng.random() < 0.85
            example.meant.append(goal if known else None)
            text = rng.choice(goal.opposites if known else [self._unused(example).clause])
            return _marked(bend(text, OPPOSITE_SLOTS[slot], rng), Tag.UNWANTED)
        if slot in ("r", "ro"):
            return self._reference("references" if slot == "r" else "ordinal")
        if slot == "j":
            return [*self._reference("pointer"), *self._joining(), *self._goals("n", 1, example)]
        if slot == "s":
            return _plain(rng.choice(example.goals).clause.split("/")[0])
        if slot in FILLER_SLOTS:
            is_name = slot == "o" and rng.random() < 0.5
            return _plain(some("names", rng) if is_name else f"the {some(FILLER_SLOTS[slot], rng)}")
        if slot == "e":
            return self._ellipsis(example)
        count = {"n1": 1, "nn": 2}.get(slot) or rng.choices([1, 2, 3], [80, 18, 2])[0]
        may_point, slot = slot in "ngvbcqmtp" and example.last_type, slot[0]
        if may_point and rng.random() < (0.3 if slot in "ng" else 0.15):
            before, _, after = " ".join(bend("IT", slot, rng)).partition("it")
            pointer = self._reference("references" if rng.random() < 0.2 else "reference")
            more = [*self._joining(), *self._goals("n", 1, example)] if count > 1 else []
            return [*_plain(before), *pointer, *more, *_plain(after)]
        return self._goals(slot, count, example)

    def _goals(self, slot: str, count: int, example: Example) -> Tagged:
        rng = self.rng
        if count > 1 and (shared := self._shared(slot, example)):
            return shared
        tagged: Tagged = []
        nouns = slot in "nk" or rng.random() < 0.35
        for index in range(count):
            own_slot = slot if index == 0 else "n" if nouns else {"q": "m"}.get(slot, slot)
            words = bend(self._asked(own_slot, example), own_slot, rng)
            if index:
                tagged += _plain(",") if index < count - 1 else self._joining()
            if own_slot in "ng" and rng.random() < 0.06:
                words = ["^the", *words[words[0] == "the" :], "^" + rng.choice(["goal", "one", "thing", "bit", "part"])]
            tagged += _marked(words, Tag.WANTED)
        return tagged

    def _shared(self, slot: str, example: Example) -> Tagged:
        """Two goals that share words: paint the hall and the kitchen; Ana and Ben get home."""
        rng = self.rng
        first = self._unused(example)
        others = [(goal.clause, goal) for goal in example.goals if goal != first]
        options: list[tuple[str, Goal | None]] = [*others, *((text, None) for text in first.swapped[:1])]
        for clause, second in options:
            texts = (
                [first.clause, clause]
                if slot not in "vip"
                else [active(first.clause) or first.clause, active(clause) or clause]
            )
            seed = rng.random()
            one, other = (bend(text, slot, random.Random(seed)) for text in texts)
            start, end = _in_common(one, other), _in_common(one[::-1], other[::-1])
            left, right = one[: len(one) - end], other[start:]
            if (
                start + end >= 2
                and max(len(one), len(other)) - start - end <= 2
                and start + end < min(len(one), len(other))
            ):
                example.meant += [first, second]
                right = ["the", *right] if start and one[start - 1] == "the" and rng.random() < 0.6 else right
                return [*_marked(left, Tag.WANTED), *_plain("and"), *_marked(right, Tag.WANTED)]
        return []

    def _ellipsis(self, example: Example) -> Tagged:
        rng = self.rng
        pairs = [
            (one, other)
            for one in example.goals
            for other in example.goals
            if one != other and one.clause.split("/")[1].split()[:2] == other.clause.split("/")[1].split()[:2]
        ]
        if not pairs:
            example.goals[:] = rng.choice(self.settings)
            return self._ellipsis(example)
        aside, goal = rng.choice(pairs)
        example.aside.append(aside)
        example.meant.append(goal)
        opening, subject = aside.sentence, goal.clause.split("/")[0]
        pronouns = [[text for text in g.mentions if text.startswith(("he/", "she/"))] for g in (aside, goal)]
        if all(pronouns) and rng.random() < 0.7:
            opening, subject = pronouns[0][0].replace("/", " "), pronouns[1][0].split("/")[0]
        before, after = choose(
            "(but|and|yet|while|, but|,) (_ does not|_ is not|not _|_ not|_ can not|_ never does)", rng
        ).split("_")
        return [*_plain(f"{opening} {before}"), *_marked(split(subject), Tag.WANTED), *_plain(after)]

    def _asked(self, slot: str, example: Example) -> str:
        rng, goal = self.rng, self._unused(example)
        if self.strays and rng.random() < 0.15:
            example.meant.append(None)
            return self._fitting([rng.choice(texts) for texts in self.strays.values()], slot)
        draw = rng.random()
        misses = rng.choice([pool for pool in (goal.near_misses, goal.swapped, goal.opposites) if pool] or [()])
        if draw < 0.24 and misses:
            example.meant.append(None)
            text = self._fitting(list(misses), slot)
            return (active(text) or text) if form(text) == "clause" and slot in "vipg" else text
        if draw > 0.96:
            stranger = rng.choice(rng.choice(self.settings))
            example.meant.append(stranger if stranger in example.goals else None)
            return self._mention(stranger, slot)
        example.meant.append(goal)
        return self._mention(goal, slot)

    def _mention(self, goal: Goal, slot: str) -> str:
        literal = [goal.clause, active(goal.clause) or goal.clause, keywords(goal.clause, self.rng)]
        return self._fitting([*goal.mentions, *literal], slot)

    def _fitting(self, texts: list[str], slot: str) -> str:
        return self.rng.choices(texts, [4 if form(text) in FITTING_FORMS.get(slot, "clause") else 1 for text in texts])[
            0
        ]

    def _unused(self, example: Example) -> Goal:
        return self.rng.choice([g for g in example.goals if g not in example.meant + example.aside] or example.goals)

    def _reference(self, kind: str) -> Tagged:
        return [(word, Tag.REFERENCE) for word in split(self._chatter(kind))]

    def _joining(self) -> Tagged:
        return _plain(self._chatter("joining"))

    def _type_out(self, tagged: Tagged, example: Example) -> None:
        """Drops small words and makes typos, then repairs the spelling as the classifier will."""
        rng = self.rng
        goal_words = spellings_in(split(goal.sentence) for goal in example.goals)
        terse, typos, unpunctuated = rng.random() < 0.18, rng.choice([0, 0, 0, 0.04, 0.15]), rng.random() < 0.35
        pending = None
        for word, tag in tagged:
            if tag == Tag.INSIDE and pending:
                tag = pending
            droppable = (
                word in ("the", "a", "is", "are", "'s", "do", "does", "to", "be") and terse and rng.random() < 0.6
            )
            if droppable or (unpunctuated and word in ",.:-?"):
                pending = tag if tag in (Tag.WANTED, Tag.UNWANTED) else pending
                continue
            pending = None if tag != Tag.OTHER else pending
            typed = SLANG[word] if word in SLANG and example.words and rng.random() < (0.3 if terse else 0.06) else word
            for index, part in enumerate(respell(_typo(typed, rng) if rng.random() < typos else typed, goal_words)):
                example.words.append(part)
                example.tags.append(Tag.INSIDE if index and tag in (Tag.WANTED, Tag.UNWANTED) else tag)


def _in_common(one: list[str], other: list[str]) -> int:
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def _plain(text: str) -> Tagged:
    return [(word, Tag.OTHER) for word in split(text)]


def _marked(words: list[str], first: Tag) -> Tagged:
    tagged: Tagged = []
    for word in words:
        if word.startswith("^"):
            tagged.append((word.lstrip("^"), Tag.OTHER))
        else:
            tagged.append((word, first))
            first = Tag.INSIDE
    return tagged


def _typo(word: str, rng: random.Random) -> str:
    if len(word) < 3 or not word.isalpha():
        return word
    at = rng.randrange(1, len(word))
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    slips = [
        head + tail,
        head[:-1] + letter + head[-1] + tail,
        head + letter * 2 + tail,
        head + rng.choice("aeiourstn") + tail,
    ]
    return rng.choice(slips)
