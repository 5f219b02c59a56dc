"""Messages that ask for a new step. The graph only says which; the caller makes it."""

from collections.abc import Iterable

from whyplan.agents.classifier.readings import Intent
from whyplan.agents.conversation import Context, StepRequest, Turn
from whyplan.agents.explanation.listing import named
from whyplan.agents.explanation.suggestions import changes_in_words, suggestion
from whyplan.agents.explanation.templates import say
from whyplan.agents.formal import Command
from whyplan.planning.changes import parse_changes


def request(turn: Turn, command: Command, context: Context) -> Turn:
    if command.type == Intent.UNDO:
        return turn.model_copy(update={"text": say(Intent.UNDO), "request": StepRequest(kind="undo")})
    if command.type == Intent.WORLD:
        return _suppose(turn, command, context) if command.changes else _propose(turn, command, context)
    return _change_goals(turn, command, context)


def _change_goals(turn: Turn, command: Command, context: Context) -> Turn:
    def words(goals: Iterable[str]) -> str:
        return named(goals, context.sentences)

    enforcing, enforced = command.type == Intent.ENFORCE, context.step.enforced
    wanted, unwanted = (command.args, command.dropped) if enforcing else ((), command.args)
    hard = {name for name, goal in context.goals.items() if goal.hard}
    added = tuple(goal for goal in wanted if goal not in enforced and goal not in hard)
    dropped = tuple(goal for goal in unwanted if goal in enforced and goal not in wanted)
    needless = {
        "already enforced": [goal for goal in wanted if goal not in added],
        "cannot drop": [goal for goal in unwanted if goal in hard],
        "not enforced": [goal for goal in unwanted if goal not in enforced and goal not in hard],
    }
    remarks = [say(key, goals=words(goals)) for key, goals in needless.items() if goals]
    if not added and not dropped:
        return turn.model_copy(update={"text": " ".join(remarks)})
    translated = context.new_goals | {goal.id: goal for goal in turn.new_goals}
    step = StepRequest(
        kind="enforce" if added else "drop",
        enforced=(*(goal for goal in enforced if goal not in dropped), *added),
        new_goals=tuple(translated[goal] for goal in added if goal in translated),
    )
    done = say(Intent.ENFORCE if added else Intent.DROP, asked=words(added), dropped=words(dropped))
    return turn.model_copy(update={"text": " ".join([*remarks, done]), "request": step})


def _suppose(turn: Turn, command: Command, context: Context) -> Turn:
    changes = tuple(parse_changes(command.changes, context.solver.scenario.task.signature).lines())
    step = StepRequest(kind="world", enforced=context.step.enforced, changes=changes)
    return turn.model_copy(
        update={"text": say(Intent.WORLD, changes=changes_in_words(changes, context)), "request": step}
    )


def _propose(turn: Turn, command: Command, context: Context) -> Turn:
    """A change read from a sentence waits for the user's yes."""
    from whyplan.agents.suppositions import read_supposition  # It brings the whole goal grammar with it.

    read = read_supposition(command.words, context.solver.scenario, context.vocabulary, context.llm_for(turn))
    turn = turn.noting(read.calls)
    if read.changes is None:
        return turn.model_copy(update={"text": f"{read.refusal} {say('no world')}".strip()})
    lines = tuple(read.changes.lines())
    offer = suggestion(Command(Intent.WORLD, changes=lines), context)
    text = say("confirm world", changes=changes_in_words(lines, context))
    return turn.model_copy(update={"text": text, "understood": offer.label, "readings": (offer, *turn.readings)})
