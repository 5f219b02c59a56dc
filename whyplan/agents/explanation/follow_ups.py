"""The FOLLOW-UP route: the last answer again, shorter, longer, filtered or ranked, with no new search.

An agent only says what the user wants. Code then selects among the proven sets, and says what it selected.
"""

from collections.abc import Sequence
from math import isclose
from typing import Literal

from pydantic import BaseModel

from whyplan.agents.conversation import Context, Focus, Turn
from whyplan.agents.explanation import cues
from whyplan.agents.explanation.direct import say
from whyplan.agents.explanation.factoring import shared
from whyplan.agents.explanation.listing import PLAIN_LINES, named
from whyplan.agents.explanation.templates import HOW, Worded, listing_of, lists_sets, number, question_of, word
from whyplan.agents.llm import Call
from whyplan.explain.conflicts.questions import QuestionType
from whyplan.planning.outcomes import GoalSet
from whyplan.prompts.loader import render

MOST_LINES = 500
_EVIDENCE = ("question", "status", "verdict", "explanation", "conflicts", "corrections", "plan", "cost", "budget")
_CARRIED = (*_EVIDENCE, "utility", "reason", "by_budget")


class Wish(BaseModel):
    want: Literal["all", "more", "shorter", "simpler", "cheapest", "smallest", "count", "summary", "proof", "filter"]
    only: list[str]
    without: list[str]


def last_answer(context: Context) -> Turn | None:
    return next((turn for turn in reversed(context.history) if turn.question), None)


def read(message: str, context: Context) -> tuple[str, Focus, tuple[Call, ...]]:
    """What is wanted and about which goals. Plain cues need no model."""
    topic, focus = cues.cued_topic(message, "follow-up"), cues.focus_in(message, context.sentences)
    if topic or focus != Focus():
        return topic or "filter", focus, ()
    calls: tuple[Call, ...] = ()
    if context.llm:
        system = render("explanation/follow-up.md", sentences=context.sentences)
        reply = context.llm.ask("explanation", system, message, Wish)
        wish, calls = reply.value, (reply.call,)
        if wish and {*wish.only, *wish.without} <= context.sentences.keys():
            return wish.want, Focus(only=tuple(wish.only), without=tuple(wish.without)), calls
        calls = (reply.call.model_copy(update={"fault": reply.call.fault or "malformed"}),)
    if topic := cues.nearest_topic(message, "follow-up"):
        return topic, Focus(), calls
    return "filter", cues.nearest_focus(message, context.sentences), calls


def follow_up(turn: Turn, topic: str, focus: Focus, context: Context) -> Turn:
    last = last_answer(context)
    if last is None:
        return turn.model_copy(update={"text": say("no answer yet")})
    turn = turn.model_copy(update={name: getattr(last, name) for name in _CARRIED})
    if topic == "filter" and focus == Focus() and lists_sets(turn, context):
        return turn.model_copy(update={"text": say("no filter"), "focus": last.focus})
    # After a narrowed list that was shown whole, "all of them" can only mean the list before it.
    widens = topic == "all" and len(last.shown) >= len(_kept(last.explanation, last.focus))
    if focus == Focus() and not widens:
        focus = last.focus
    text, shown = _shown_again(turn, topic, focus, context)
    return turn.model_copy(update={"text": text, "shown": shown, "focus": focus})


def _shown_again(turn: Turn, topic: str, focus: Focus, context: Context) -> Worded:
    if topic == "proof":
        return Worded(_proof(turn, context), ())
    if not lists_sets(turn, context):
        if topic in ("shorter", "simpler", "summary"):
            return word(turn, context, "gentle" if topic == "simpler" else "brief")
        return _after(say("only one"), word(turn, context))
    if topic == "cheapest" and (turn.conflicts or turn.corrections):
        if not turn.corrections:
            return Worded(say("no corrections"), ())
        turn = _as_how(turn)
    sets = _kept(turn.explanation, focus)
    narrowed = _narrowed(turn, len(sets), focus, context)
    return _after(narrowed, _selected(turn, topic, sets, context)) if sets else Worded(narrowed, ())


def _selected(turn: Turn, topic: str, sets: Sequence[GoalSet], context: Context) -> Worded:
    match topic:
        case "all":
            return word(turn, context, sets=sets, limit=MOST_LINES)
        case "more":
            return _unseen(turn, sets, context)
        case "cheapest" if question_of(turn).type in HOW:
            return _cheapest(turn, sets, context)
        case "smallest":
            return word(turn, context, sets=sorted(sets, key=len), limit=1)
        case "shorter" | "cheapest":
            return word(turn, context, "brief", sets, limit=1)
        case "simpler":
            return word(turn, context, "gentle", sets, limit=3)
        case "count" | "summary":
            return Worded(_summary(turn, sets, context), ())
    return word(turn, context, sets=sets)


def _unseen(turn: Turn, sets: Sequence[GoalSet], context: Context) -> Worded:
    seen = {goals for earlier in context.history if earlier.question == turn.question for goals in earlier.shown}
    unseen = sum(goals not in seen for goals in sets)
    if not unseen:
        return Worded(say("no more", partial=turn.status == "partial"), ())
    return word(turn, context, sets=sorted(sets, key=seen.__contains__), limit=min(unseen, PLAIN_LINES))


def _cheapest(turn: Turn, sets: Sequence[GoalSet], context: Context) -> Worded:
    by_utility = context.switches.extra_questions
    worth = {name: goal.utility if by_utility else 1 for name, goal in context.goals.items()}
    losses = {goals: sum(worth.get(goal, 1) for goal in goals) for goals in sets}
    ranked = sorted(sets, key=losses.__getitem__)
    ties = sum(isclose(loss, losses[ranked[0]]) for loss in losses.values()) - 1
    opening = say("cheapest", partial=turn.status == "partial", by_utility=by_utility, ties=ties)
    return _after(opening, word(turn, context, sets=ranked, limit=1))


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
    actions = {str(action): action for action in context.solver.scenario.task.actions}
    plan = turn.plan and [context.vocabulary.action(actions[text]) for text in turn.plan]
    dropped = named(turn.corrections[0], context.sentences) if turn.corrections else ""
    return say("proof", plan=plan, cost=number(turn.cost), dropped=dropped)


def _as_how(turn: Turn) -> Turn:
    """The same facts as corrections, which are what the user can choose among."""
    question = question_of(turn)
    kind = QuestionType.S_HOW if question.args else QuestionType.US_HOW
    return turn.model_copy(
        update={"question": question.model_copy(update={"type": kind}), "explanation": turn.corrections}
    )


def _kept(sets: Sequence[GoalSet], focus: Focus) -> Sequence[GoalSet]:
    only, without = set(focus.only), set(focus.without)
    return [goals for goals in sets if without.isdisjoint(goals) and not (only and only.isdisjoint(goals))]


def _narrowed(turn: Turn, count: int, focus: Focus, context: Context) -> str:
    if focus == Focus():
        return ""
    total = len(turn.explanation)
    return say(
        "focus",
        count=count,
        total=total,
        noun=listing_of(turn, context, limit=0).noun(total),
        only=named(focus.only, context.sentences, "or"),
        without=named(focus.without, context.sentences),
        partial=turn.status == "partial",
    )


def _after(opening: str, worded: Worded) -> Worded:
    return Worded(f"{opening}\n{worded.text}".strip(), worded.shown)
