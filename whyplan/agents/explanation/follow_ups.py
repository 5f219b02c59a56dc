"""The FOLLOW-UP route: the last answer again, shorter, longer, filtered or ranked.

An agent only says what the user wants. Code then selects among the proven sets, and says what it selected.
"""

from collections.abc import Sequence
from itertools import chain
from math import isclose

from whyplan.agents.conflicts import answered, plan_fields
from whyplan.agents.conversation import Context, Focus, Turn
from whyplan.agents.explanation.factoring import shared
from whyplan.agents.explanation.listing import MOST_LINES, PLAIN_LINES, named
from whyplan.agents.explanation.templates import (
    HOW,
    OPTIONS,
    Worded,
    Wording,
    listing_of,
    lists_sets,
    number,
    question_of,
    say,
    word,
)
from whyplan.agents.formal import BASIC, Command
from whyplan.explain.conflicts.clashes import witness
from whyplan.explain.conflicts.questions import QuestionType
from whyplan.planning.outcomes import GoalSet
from whyplan.planning.task import Action

_WORDINGS: dict[str, Wording] = {"shorter": "brief", "summary": "brief", "simpler": "gentle", "technical": "technical"}
_CARRIED = (
    *("question", "status", "verdict", "explanation", "conflicts", "corrections", "keeps", "plan"),
    *("conflict_count", "correction_count", "cost", "budget", "utility", "reason", "by_budget"),
)


def follow_up(turn: Turn, command: Command, context: Context) -> Turn:
    topic, focus, line = command.topic, command.focus, command.line
    last = next((past for past in reversed(context.history) if past.question), None)
    if last is None or not context.goals.keys() >= {*question_of(last).args, *last.keeps}:
        return turn.model_copy(update={"text": say("no answer yet")})
    turn = turn.model_copy(update={name: getattr(last, name) for name in _CARRIED})
    if not lists_sets(turn, context):
        return turn.model_copy(update=_without_list(turn, topic, context)._asdict())
    if line is not None or topic == "proof":
        return _one_line(turn, topic, line, last.focus, context)
    if topic == "filter" and focus == Focus():
        return turn.model_copy(update={"text": say("no filter"), "focus": last.focus})
    # After a narrowed list that was shown whole, "all of them" can only mean the list before it.
    widens = topic == "all" and len(last.shown) >= len(_kept(last.explanation, last.focus))
    question = question_of(turn)
    if other := _other_reading(question.type, topic):
        turn = answered(turn, Command(other, question.args), context)
        if not lists_sets(turn, context):
            return turn
    elif focus == Focus() and not widens:
        focus = last.focus
    focus = _relevant(focus, turn)
    sets = _kept(turn.explanation, focus)
    is_carried = focus != Focus() and command.focus == Focus()
    narrowed = _narrowed(turn, len(sets), focus, is_carried, context)
    text, shown = _after(narrowed, _selected(turn, command, sets, context)) if sets else Worded(narrowed, ())
    update: dict[str, object] = {"text": text, "shown": shown, "focus": focus}
    if topic == "cheapest" and shown and question_of(turn).type in HOW and context.switches.extra_questions:
        update["utility"] = _loss(shown[0], context)  # This also keeps the ranking from the agents.
    return _with_plan(turn.model_copy(update=update), context)


def _other_reading(kind: QuestionType, topic: str) -> QuestionType | None:
    """The question that gives the corrections behind conflicts, or the reverse. The solver found both at once."""
    if kind not in BASIC:
        return None
    is_about_step = kind.startswith("US-")
    if kind in HOW:
        return (QuestionType.US_WHY if is_about_step else QuestionType.S_WHY_NOT) if topic == "conflicts" else None
    # A conflict has no price, so "the cheapest" is a correction.
    return (
        (QuestionType.US_HOW if is_about_step else QuestionType.S_HOW) if topic in ("cheapest", "corrections") else None
    )


def _without_list(turn: Turn, topic: str, context: Context) -> Worded:
    if topic == "proof":
        return Worded(_proof(turn, context), ())
    if topic in _WORDINGS:
        return word(turn, context, _WORDINGS[topic])
    return _after(say("only one"), word(turn, context))


def _one_line(turn: Turn, topic: str, line: int | None, focus: Focus, context: Context) -> Turn:
    lists = [past.shown for past in context.history if past.question == turn.question and past.shown]
    # A number refers to the last numbered list, even if one of its lines has been looked at since.
    numbered = [shown for shown in lists if len(shown) > 1 and line is not None]
    shown = (numbered or lists or [turn.explanation[:1]])[-1]
    if not -len(shown) <= (line or 0) < len(shown):
        return turn.model_copy(update={"text": say("no line", count=len(shown)), "focus": focus})
    chosen = shown[line or 0]
    turn = _with_plan(turn.model_copy(update={"shown": (chosen,), "focus": focus}), context)
    sets = sorted(turn.explanation, key=lambda goals: goals != chosen)
    text = _proof(turn, context) if topic == "proof" else word(turn, context, "plain", sets, limit=1).text
    return turn.model_copy(update={"text": text})


def _with_plan(turn: Turn, context: Context) -> Turn:
    """With a plan for the first option shown. The solver has it from the search that proved the option."""
    question = question_of(turn)
    if question.type not in OPTIONS:
        return turn
    if not turn.shown:
        return turn.model_copy(update=plan_fields(None, context))
    option = turn.shown[0]
    if question.type in HOW:
        option = (*question.args, *(goal for goal in turn.keeps if goal not in option))
    elif question.type == QuestionType.FREE:
        option = (*turn.keeps, *option)
    plan = witness(context.solver, [context.goals[goal] for goal in option])
    return turn.model_copy(update=plan_fields(plan, context))


def _selected(turn: Turn, command: Command, sets: Sequence[GoalSet], context: Context) -> Worded:
    count = command.count and min(command.count, MOST_LINES)
    match command.topic:
        case "all":
            return word(turn, context, sets=sets, limit=count or MOST_LINES)
        case "top":
            return word(turn, context, sets=sets, limit=count or 3)
        case "more":
            return _unseen(turn, sets, count or PLAIN_LINES, context)
        case "cheapest" if question_of(turn).type in HOW:
            return _cheapest(turn, sets, count or 1, context)
        case "cheapest":
            return _after(say("no price"), word(turn, context, sets=sets, limit=1))
        case "smallest" | "largest":
            ranked = sorted(sets, key=len, reverse=command.topic == "largest")
            return word(turn, context, sets=ranked, limit=count or 1)
        case "shorter":
            return word(turn, context, "brief", sets, limit=count or 1)
        case "simpler":
            return word(turn, context, "gentle", sets, limit=3)
        case "technical":
            return word(turn, context, "technical", sets)
        case "count" | "summary":
            return Worded(_summary(turn, sets, context), ())
    return word(turn, context, sets=sets)


def _unseen(turn: Turn, sets: Sequence[GoalSet], count: int, context: Context) -> Worded:
    seen = {goals for earlier in context.history if earlier.question == turn.question for goals in earlier.shown}
    unseen = sum(goals not in seen for goals in sets)
    if not unseen:
        return Worded(say("no more", partial=turn.status == "partial"), ())
    return word(turn, context, sets=sorted(sets, key=seen.__contains__), limit=min(unseen, count))


def _cheapest(turn: Turn, sets: Sequence[GoalSet], count: int, context: Context) -> Worded:
    if len(sets) == 1 and turn.status == "complete":
        return _after(say("one option"), word(turn, context, sets=sets))
    by_utility = context.switches.extra_questions
    losses = {goals: _loss(goals, context) if by_utility else len(goals) for goals in sets}
    ranked = sorted(sets, key=losses.__getitem__)
    ties = sum(isclose(loss, losses[ranked[0]]) for loss in losses.values()) - 1
    key = "cheapest" if count == 1 else "cheapest first"
    opening = say(key, partial=turn.status == "partial", by_utility=by_utility, ties=ties)
    return _after(opening, word(turn, context, sets=ranked, limit=count))


def _loss(goals: GoalSet, context: Context) -> float:
    return sum(context.goals[goal].utility for goal in goals)


def _summary(turn: Turn, sets: Sequence[GoalSet], context: Context) -> str:
    listing, common = listing_of(turn, context, sets, limit=0), shared(sets)
    parts = [say("count", count=len(sets), noun=listing.noun(len(sets)), partial=turn.status == "partial")]
    if len(sets) == 1:
        return f"{parts[0]} {word(turn, context, 'brief', sets).text}"
    parts.append(say("sizes", least=min(map(len, sets)), most=max(map(len, sets))))
    if common:
        parts.append(say("common", goals=named(common, context.sentences)))
    return " ".join([*parts, listing.involved()]).strip()


def _proof(turn: Turn, context: Context) -> str:
    actions = (text[1:-1].split() for text in turn.plan or ())
    plan = turn.plan and [context.vocabulary.action(Action(name, tuple(args), (), (), 0)) for name, *args in actions]
    corrections = turn.shown if question_of(turn).type in HOW and turn.shown else turn.corrections
    dropped = named(corrections[0], context.sentences) if corrections else ""
    return say("proof", plan=plan, cost=number(turn.cost), dropped=dropped)


def _relevant(focus: Focus, turn: Turn) -> Focus:
    """Of all the goals that mention someone, those that occur in the answer, unless none does."""
    if focus == Focus():
        return focus
    occurring = set(chain.from_iterable(turn.explanation))
    return Focus(**{key: tuple(filter(occurring.__contains__, goals)) or goals for key, goals in focus})


def _kept(sets: Sequence[GoalSet], focus: Focus) -> Sequence[GoalSet]:
    wanted, without = [set(goals) for goals in (focus.only, focus.also) if goals], set(focus.without)
    return [goals for goals in sets if without.isdisjoint(goals) and all(some.intersection(goals) for some in wanted)]


def _narrowed(turn: Turn, count: int, focus: Focus, is_carried: bool, context: Context) -> str:
    if focus == Focus():
        return ""
    total = len(turn.explanation)
    if is_carried and count:
        return say("still narrowed", count=count, total=total) if count < total else ""
    return say(
        "focus",
        count=count,
        total=total,
        noun=listing_of(turn, context, limit=0).noun(total),
        only=" as well as ".join(named(goals, context.sentences, "or") for goals in (focus.only, focus.also) if goals),
        without=named(focus.without, context.sentences),
        partial=turn.status == "partial",
    )


def _after(opening: str, worded: Worded) -> Worded:
    return Worded(f"{opening}\n{worded.text}".strip(), worded.shown)
