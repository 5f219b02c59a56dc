"""Formal messages, such as `/S-how groceries no-bridge`. Buttons send them, and they need no model."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from whyplan.agents.classifier.readings import ABOUT_GOALS, MESSAGE_TYPES, NEEDS_GOALS, Intent, MessageType, Reading
from whyplan.agents.conversation import Focus, Switches
from whyplan.errors import InputError, did_you_mean
from whyplan.explain.conflicts.questions import QuestionType
from whyplan.explain.conflicts.steps import pick
from whyplan.planning.outcomes import GoalSet
from whyplan.planning.scenario import Goal

Wish = Literal[
    "all", "more", "top", "shorter", "simpler", "technical", "cheapest", "smallest", "largest", "count", "summary",
    "conflicts", "corrections", "proof",
]  # fmt: skip
FOLLOW_UPS = (*get_args(Wish), "line")
_COUNTED = ("top", "more", "cheapest", "smallest", "largest")
DIRECT_TOPICS = ("help", "plan", "goals")
TAKE_WORDS = (Intent.DIRECT, Intent.FOLLOW_UP, Intent.OBJECTION)
REQUESTS = (Intent.ENFORCE, Intent.DROP, Intent.UNDO, Intent.WORLD)
BASIC = tuple(kind for kind in QuestionType if kind.startswith(("US-", "S-")))

_NAMES = (*MESSAGE_TYPES, *FOLLOW_UPS, *DIRECT_TOPICS, "only", "without")
_ARGUMENT = re.compile(r'(new:|formula:)?("(?:[^"\\]|\\.)*")|((?:\([^()]*\)|\S)+)')
_UNQUOTED = re.compile(r'[^\s"()]+(\([^\s"()]*\))?')
_BETWEEN_COMMAS = re.compile(r"(?:\([^()]*\)|[^,])+")


@dataclass(frozen=True)
class Command(Reading):
    """A reading, with what only a formal message can add to it."""

    words: str = ""
    """The text that a direct reply, a follow-up, an objection or a change of the world is read from."""
    topic: str = ""
    focus: Focus = field(default_factory=Focus)
    line: int | None = None
    """A position in the last list shown, from 0; -1 is its last line."""
    count: int | None = None
    """How many sets a follow-up asks for."""
    formulas: tuple[str, ...] = ()
    dropped: GoalSet = ()
    changes: tuple[str, ...] = ()

    @property
    def written(self) -> str:
        """The formal message that `read` turns back into this command."""
        if self.topic:
            return message(self.topic)
        if self.dropped:
            return swap(self.args, self.dropped)
        if self.type == Intent.WORLD:
            return f"/world {'; '.join(self.changes)}" if self.changes else message("world", new=[self.words])
        if self.type in TAKE_WORDS:
            return f"{message(self.type)} {self.words}".strip()
        position = [] if self.action is None else [str(self.action + 1)]
        return message(self.type, position or self.args, self.new_goals, self.formulas)

    def is_allowed(self, switches: Switches) -> bool:
        if (self.words or self.new_goals) and not switches.free_text:
            return False
        if (self.new_goals or self.formulas) and not switches.new_goals:
            return False
        if self.type in REQUESTS and not switches.requests:
            return False
        basic = (*BASIC, Intent.DIRECT, Intent.FOLLOW_UP, Intent.ENFORCE, Intent.DROP, Intent.UNDO)
        return switches.extra_questions or self.type in basic


def message(kind: str, ids: Iterable[str] = (), new: Iterable[str] = (), formulas: Iterable[str] = ()) -> str:
    """The formal message of this type about known goals, goals in words, and formulas."""
    plain = [goal if _UNQUOTED.fullmatch(goal) and goal != "--drop" else _quote(goal) for goal in ids]
    tagged = [*(f"new:{_quote(words)}" for words in new), *(f"formula:{_quote(text)}" for text in formulas)]
    return " ".join([f"/{kind.lower() if kind in tuple(Intent) else kind}", *plain, *tagged])


def swap(enforce: GoalSet, drop: GoalSet) -> str:
    return f"{message(Intent.ENFORCE, enforce)} {message('--drop', drop)[1:]}"


def read(text: str, goals: Sequence[Goal]) -> Command:
    given, rest = (*text[1:].split(maxsplit=1), "", "")[:2]
    name = next((name for name in _NAMES if name.lower() == given.lower().replace("_", "-")), None)
    if name is None:
        raise InputError(f"There is no question type '{given}'.{did_you_mean(given, _NAMES)} /help lists them.")
    kind = MESSAGE_TYPES.get(name)
    if kind in TAKE_WORDS:
        return Command(kind, words=rest)
    if kind == Intent.WORLD:
        return _about_world(rest)
    if kind == QuestionType.WHY_ACTION:
        return Command(kind, action=_position(name, rest))
    if name == "line" or (name == "proof" and rest):
        return Command(Intent.FOLLOW_UP, topic=name, line=_position(name, rest))
    if name in _COUNTED and rest:
        return Command(Intent.FOLLOW_UP, topic=name, count=_position(name, rest) + 1)
    if name in ("only", "without"):
        return Command(Intent.FOLLOW_UP, topic="filter", focus=Focus(**{name: _about_goals(name, rest, goals).args}))
    if kind in ABOUT_GOALS:
        return replace(_about_goals(name, rest, goals), type=kind)
    if rest:
        raise InputError(f"/{name} takes no goals. Send it on its own.")
    return Command(kind) if kind else Command(Intent.FOLLOW_UP if name in FOLLOW_UPS else Intent.DIRECT, topic=name)


def _position(name: str, rest: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", rest):
        raise InputError(f"/{name} needs a number from 1 up, as in /{name} 2.")
    return int(rest) - 1


def _about_world(rest: str) -> Command:
    if rest.startswith("new:"):
        return Command(Intent.WORLD, words=_unquote(rest.removeprefix("new:")))
    if not rest.strip("; "):
        raise InputError("Give the changes, as in /world budget = 20; !up(m2).")
    return Command(Intent.WORLD, changes=tuple(filter(None, map(str.strip, rest.split(";")))))


def _about_goals(name: str, rest: str, goals: Sequence[Goal]) -> Command:
    known = {goal.id for goal in goals}
    found: dict[str, list[str]] = {"": [], "new:": [], "formula:": [], "--drop": []}
    plain = ""
    for tag, in_quotes, bare in [("", "", rest)] if rest in known else _ARGUMENT.findall(rest):
        if bare == "--drop" and name == Intent.ENFORCE:
            plain = bare
        elif in_quotes:
            found[tag or plain].append(_unquote(in_quotes))
        else:
            found[plain] += [bare] if bare in known else _BETWEEN_COMMAS.findall(bare)
    kind: MessageType = MESSAGE_TYPES.get(name, Intent.ENFORCE)
    if kind in NEEDS_GOALS and not (found[""] or found["new:"] or found["formula:"]):
        raise InputError(f"/{name} needs at least one goal's id. /goals lists them.")
    args, dropped = (tuple(goal.id for goal in pick(goals, found[key])) for key in ("", "--drop"))
    return Command(kind, args, tuple(found["new:"]), formulas=tuple(found["formula:"]), dropped=dropped)


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _unquote(text: str) -> str:
    try:
        return str(json.loads(text, strict=False))
    except ValueError:
        raise InputError(f'{text} is not quoted properly. Write \\" for a quote and \\\\ for a backslash.') from None
