"""Reads a file of questions: one setting's goals, and messages with their step, history and labels."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field, JsonValue

from whyplan.agents.classifier.readings import MESSAGE_TYPES, PastTurn, Situation
from whyplan.agents.conversation import MAX_MESSAGE_LENGTH
from whyplan.errors import InputError, did_you_mean
from whyplan.evals.suites import Case
from whyplan.text_files import load_data, read_text
from whyplan.validation import FileModel, validated

_TYPE_NAMES = {name.lower(): name for name in MESSAGE_TYPES}


def _type_name(text: str) -> str:
    if text.strip().lower() not in _TYPE_NAMES:
        raise ValueError(f"there is no type '{text}'.{did_you_mean(text, MESSAGE_TYPES)}")
    return _TYPE_NAMES[text.strip().lower()]


TypeName = Annotated[str, AfterValidator(_type_name)]
Message = Annotated[str, Field(max_length=MAX_MESSAGE_LENGTH)]


class GoalEntry(FileModel):
    id: str
    text: str


class TurnEntry(FileModel):
    user: Message
    type: TypeName
    args: tuple[str, ...] = ()
    assistant: str = ""


class CaseEntry(FileModel):
    message: Message
    solvable: bool
    enforced: tuple[str, ...] = ()
    satisfied: tuple[str, ...] = ()
    history: tuple[TurnEntry, ...] = ()
    plan: tuple[str, ...] = ()
    type: TypeName | None = None
    """None in a case that is not labelled yet."""
    args: tuple[str, ...] | None = None
    new_goal: bool | None = None

    def goal_ids(self) -> Iterator[str]:
        for ids in (self.enforced, self.satisfied, self.args or (), *(turn.args for turn in self.history)):
            yield from ids


class QuestionFile(FileModel):
    goals: list[GoalEntry]
    cases: list[CaseEntry]


def read_cases(path: Path) -> list[Case]:
    name = str(path)
    content = validated(QuestionFile, load_data(read_text(path), name), name)
    for goal, count in Counter(goal.id for goal in content.goals).items():
        if count > 1:
            raise InputError(f"Two goals have the id '{goal}'.", name)
    goals = {goal.id: goal.text for goal in content.goals}
    for number, entry in enumerate(content.cases, 1):
        for goal in entry.goal_ids():
            if goal not in goals:
                raise InputError(f"cases, item {number}: there is no goal '{goal}'.{did_you_mean(goal, goals)}", name)
    return [_case(entry, goals, path.stem) for entry in content.cases]


def _case(entry: CaseEntry, goals: dict[str, str], group: str) -> Case:
    history = tuple(PastTurn(turn.user, MESSAGE_TYPES[turn.type], turn.args, turn.assistant) for turn in entry.history)
    situation = Situation(goals, entry.solvable, entry.enforced, entry.satisfied, history, entry.plan)
    if entry.type is None:
        return Case(entry.message, None, group, situation)
    expected: JsonValue = {"type": entry.type, "args": [*(entry.args or ())], "new_goal": bool(entry.new_goal)}
    return Case(entry.message, expected, group, situation)
