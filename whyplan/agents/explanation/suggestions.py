"""Useful next questions, for users who do not know what to ask. Choosing them needs no search."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from whyplan.agents.classifier.readings import Intent, MessageType
from whyplan.agents.conversation import Context, FormalQuestion, Suggestion, Turn
from whyplan.agents.explanation.listing import named
from whyplan.agents.explanation.templates import HOW, asked, is_due_to_hard_goals, lists_sets, number
from whyplan.agents.formal import BASIC, Command
from whyplan.explain.conflicts.questions import QuestionType, Verdict
from whyplan.planning.changes import parse_changes
from whyplan.planning.english import listed
from whyplan.planning.outcomes import GoalSet
from whyplan.prompts.loader import sentence

OFFERED = 3
LABELLED_GOALS = 3
"""A button about more goals than this refers to the answer in place of naming them again."""
_ABOUT_FIRST_SET = (Intent.ENFORCE, Intent.DROP, QuestionType.WHY_CLASH, QuestionType.BUDGET)


def openers(context: Context) -> tuple[Suggestion, ...]:
    """Questions to offer before the first message."""
    return _offered(_about_step(context), context, ())


def next_questions(turn: Turn, context: Context) -> tuple[Suggestion, ...]:
    if turn.request:
        return ()  # They would be about the step that the user is leaving.
    return _offered(chain(_about_answer(turn, context), _about_step(context)), context, (*context.history, turn))


def suggestion(command: Command, context: Context) -> Suggestion:
    return Suggestion(label=label(command, context), message=command.written)


def label(command: Command, context: Context) -> str:
    """The command in plain words."""
    sentences = context.sentences | {words: words for words in command.new_goals}
    goals = (*command.args, *command.new_goals)
    if isinstance(command.type, QuestionType):
        return asked(FormalQuestion(type=command.type, args=goals, action=command.action), context, sentences)
    focus = command.focus.model_dump()
    filters = [_label(key, goals=named(focus[key], sentences, "or")) for key in focus if focus[key]]
    if command.topic == "filter" and filters:
        return " ".join(filters)
    values = {"asked": named(goals, sentences), "dropped": named(command.dropped, sentences)}
    changes = changes_in_words(command.changes, context) if command.changes else ""
    return " ".join(
        [
            _label(command.topic or command.type, changes=changes, line=command.line, count=command.count, **values),
            *filters,
        ]
    )


def changes_in_words(lines: Iterable[str], context: Context) -> str:
    from whyplan.agents.goals.what_if import change_clauses  # It brings the whole goal grammar with it.

    return listed(change_clauses(parse_changes(lines, context.vocabulary.signature), context.vocabulary))


def _label(key: str, **values: object) -> str:
    return sentence("explanation/questions.yaml", key, **values)


def _offered(commands: Iterable[Command], context: Context, turns: tuple[Turn, ...]) -> tuple[Suggestion, ...]:
    if not context.switches.next_questions:
        return ()
    answered = {(turn.type, frozenset(turn.args)) for turn in turns if turn.question and turn.type != Intent.FOLLOW_UP}
    fresh = (
        command
        for command in commands
        if command.is_allowed(context.switches) and (command.type, frozenset(command.args)) not in answered
    )
    offers = dict.fromkeys(_offer(command, context) for command in islice(fresh, OFFERED + 2))
    return tuple(offer for offer in offers if not turns or offer.label != turns[-1].understood)[:OFFERED]


def _offer(command: Command, context: Context) -> Suggestion:
    count = len(command.args) + len(command.dropped)
    if count <= LABELLED_GOALS or command.type not in _ABOUT_FIRST_SET:
        return suggestion(command, context)
    kept = [goal for goal in context.step.enforced if goal not in command.args]
    words = named(kept, context.sentences) if len(kept) <= LABELLED_GOALS else ""
    return Suggestion(label=_label(f"first {command.type}", count=count, kept=words), message=command.written)


def _about_step(context: Context) -> Iterator[Command]:
    step = context.step
    if step.plan is None:
        yield from map(Command, (QuestionType.US_WHY, QuestionType.US_HOW, QuestionType.BEST))
    else:
        missing = [goal.id for goal in step.goals if goal.id not in step.satisfied]
        if missing:
            yield Command(QuestionType.S_WHY_NOT, (missing[0],))
            yield from map(Command, (QuestionType.FREE, QuestionType.BEST))
            yield from (Command(QuestionType.S_HOW, (goal,)) for goal in reversed(missing))
        if step.plan.actions:
            yield Command(QuestionType.WHY_ACTION, action=0)
    yield from (Command(Intent.DIRECT, topic=topic) for topic in ("goals", "help"))


def _about_answer(turn: Turn, context: Context) -> Iterator[Command]:
    if turn.question is None or not all(goal in context.goals for goal in turn.question.args):
        return
    kind, args = turn.question.type, turn.question.args
    first = next(iter(turn.shown or turn.explanation), ())
    several = lists_sets(turn, context) and len(turn.explanation) > 1
    if is_due_to_hard_goals(turn, context):
        yield Command(QuestionType.HARD_WHY)
    elif turn.verdict == Verdict.NEEDS_BUDGET:
        yield Command(Intent.WORLD, changes=(f"budget = {number(turn.budget)}",))
    elif kind == QuestionType.WHY_CLASH and turn.verdict == Verdict.UNSOLVABLE:
        yield from _about_conflict(first, context, QuestionType.BUDGET)
    elif kind in (QuestionType.BEST, QuestionType.FREE) and turn.verdict == Verdict.POSSIBLE:
        left = tuple(goal for goal in context.step.enforced if goal not in first and kind == QuestionType.BEST)
        yield from _taking(first, left, context)
    elif kind in BASIC and turn.verdict == Verdict.POSSIBLE:
        yield from _taking(args, (), context)
    elif kind in BASIC and turn.verdict == Verdict.IMPOSSIBLE:
        yield from _about_conflict(args, context, QuestionType.WHY_CLASH, QuestionType.BUDGET)
    elif kind in BASIC and turn.verdict in (Verdict.CONFLICT, Verdict.UNSOLVABLE, Verdict.NO_PLAN):
        if kind in HOW:
            yield from islice(_taking(args, first, context), 1)
            if several and turn.type != Intent.FOLLOW_UP:
                yield _follow_up("cheapest")
            yield Command(QuestionType.S_WHY_NOT, args) if args else Command(QuestionType.US_WHY)
        else:
            yield Command(QuestionType.S_HOW, args) if args else Command(QuestionType.US_HOW)
            yield from _about_conflict((*args, *first), context, QuestionType.WHY_CLASH, QuestionType.BUDGET)
    if several and len(turn.shown) < len(turn.explanation):
        yield _follow_up("all")


def _about_conflict(conflict: GoalSet, context: Context, *kinds: MessageType) -> Iterator[Command]:
    has_budget = context.solver.scenario.budget is not None
    yield from (Command(kind, conflict) for kind in kinds if conflict and (has_budget or kind != QuestionType.BUDGET))


def _taking(goals: GoalSet, given_up: GoalSet, context: Context) -> Iterator[Command]:
    """Acting on an answer, and seeing its plan."""
    enforced = context.step.enforced
    added = tuple(goal for goal in goals if goal not in enforced)
    dropped = tuple(goal for goal in given_up if goal in enforced)
    if added or dropped:
        yield Command(Intent.ENFORCE, added, dropped=dropped) if added else Command(Intent.DROP, dropped)
    yield _follow_up("proof")


def _follow_up(topic: str) -> Command:
    return Command(Intent.FOLLOW_UP, topic=topic)
