"""The dispatcher: which route a command takes, or what to ask the user before it can take one."""

from collections.abc import Sequence
from dataclasses import replace

from whyplan.agents.classifier.readings import ABOUT_GOALS, NEEDS_GOALS, Intent
from whyplan.agents.conversation import Context, Route, Turn
from whyplan.agents.explanation.suggestions import suggestion
from whyplan.agents.explanation.templates import say
from whyplan.agents.formal import REQUESTS, Command
from whyplan.explain.conflicts.questions import QuestionType

OTHER_READINGS = 3
CHOICES = 8


def dispatched(
    turn: Turn, command: Command, alternatives: Sequence[Command], context: Context
) -> tuple[Turn, Command | None]:
    """The turn with its type and route, and the command to carry out. None means that the turn is the reply."""
    command = _tidied(command)
    turn = turn.model_copy(update={"type": command.type, "args": command.args})
    if not command.is_allowed(context.switches):
        return _asking(turn, say("switched off"), (), context), None
    if not _is_whole(command, context):
        kind = "which action" if command.type == QuestionType.WHY_ACTION else "which goal"
        return _asking(turn, say(kind), _completions(command, context)[:CHOICES], context), None
    if command.type == Intent.DROP and command.new_goals:
        return _asking(turn, say("nothing to drop"), _completions(command, context)[:CHOICES], context), None
    others = [
        other
        for other in dict.fromkeys(map(_tidied, alternatives))
        if other != command
        and other.is_allowed(context.switches)
        and _is_whole(other, context)
        and all(map(turn.has_words, other.new_goals))
    ][:OTHER_READINGS]
    # A wrong answer to a question costs a glance, but a wrong request changes the step.
    if others and command.type in REQUESTS and command.type != Intent.WORLD and not command.new_goals:
        return _asking(turn, say("which reading"), (command, *others), context), None
    update = {"route": _route(command), "readings": tuple(suggestion(other, context) for other in others)}
    return turn.model_copy(update=update), command


def _route(command: Command) -> Route:
    if command.new_goals:
        return "EFQUERY-GT"
    if command.type == Intent.FOLLOW_UP:
        return "FOLLOW-UP"
    return "DIRECT" if command.type in (Intent.DIRECT, *REQUESTS) else "EFQUERY-noGT"


def _tidied(command: Command) -> Command:
    """Without the goals that a classifier found in a message whose type takes none."""
    if command.type in (*ABOUT_GOALS, Intent.OBJECTION):
        return replace(command, new_goals=()) if command.type == Intent.OBJECTION else command
    return replace(command, args=(), new_goals=())


def _is_whole(command: Command, context: Context) -> bool:
    if command.type == QuestionType.WHY_ACTION:
        return command.action is not None or context.step.plan is None
    return command.type not in NEEDS_GOALS or bool(command.args or command.new_goals or command.formulas)


def _completions(command: Command, context: Context) -> list[Command]:
    step = context.step
    if command.type == QuestionType.WHY_ACTION:
        return [Command(command.type, action=position) for position in range(len(context.plan))]
    unmet = [goal.id for goal in step.goals if not goal.hard and goal.id not in (*step.satisfied, *step.enforced)]
    return [Command(command.type, (goal,)) for goal in (step.enforced if command.type == Intent.DROP else unmet)]


def _asking(turn: Turn, text: str, choices: Sequence[Command], context: Context) -> Turn:
    return turn.model_copy(update={"text": text, "readings": tuple(suggestion(c, context) for c in choices)})
