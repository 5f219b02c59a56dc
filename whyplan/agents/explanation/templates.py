"""A proven answer in the words of `prompts/explanation/answers.yaml`."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from whyplan.agents.conversation import Context, FormalQuestion, Turn
from whyplan.agents.explanation.listing import MOST_LINES, SETS, Listing, named, quoted
from whyplan.explain.conflicts.questions import QuestionType, Verdict
from whyplan.planning.outcomes import GoalSet
from whyplan.prompts.loader import sentence, table

Wording = Literal["plain", "brief", "gentle", "technical"]

ANSWERS = "explanation/answers.yaml"
HOW = (QuestionType.US_HOW, QuestionType.S_HOW)
OPTIONS = (*HOW, QuestionType.BEST, QuestionType.FREE)


class Worded(NamedTuple):
    text: str
    shown: tuple[GoalSet, ...]


def say(key: str, **values: object) -> str:
    """A reply that needs no search."""
    return sentence("explanation/replies.yaml", key, **values)


def word(
    turn: Turn,
    context: Context,
    wording: Wording = "plain",
    sets: Sequence[GoalSet] | None = None,
    limit: int | None = None,
) -> Worded:
    """`sets` is a part of the turn's explanation, or all of it in another order. `limit` is as in `Listing.of`."""
    listing = listing_of(turn, context, sets, limit)
    keys = answer_key(turn, context), wording if wording in wordings(turn, context) else "plain"
    text = sentence(ANSWERS, *keys, **_values(turn, context, listing))
    if not lists_sets(turn, context):
        return Worded(text, tuple(filter(None, turn.explanation[:1])))
    return Worded(with_remainder(text, listing, turn), listing.shown)


def with_remainder(text: str, listing: Listing, turn: Turn) -> str:
    """Says how many sets the text leaves out, and whether there may be more."""
    partial = sentence(SETS, "partial") if turn.status == "partial" else ""
    tail = f"{listing.remainder()} {partial}".strip()
    separator = "\n" if "\n" in text else " "
    return f"{text}{separator}{tail}".strip()


def wordings(turn: Turn, context: Context) -> dict[str, str]:
    entry: dict[str, str] = table(ANSWERS)[answer_key(turn, context)]
    return entry


def answer_key(turn: Turn, context: Context) -> str:
    kind, verdict = question_of(turn).type, f"{turn.verdict}{_case(turn, context)}"
    keys = f"{kind} {verdict}", f"{kind.split('-')[0]} {verdict}", "unknown"
    return next(key for key in keys if key in table(ANSWERS))


def lists_sets(turn: Turn, context: Context) -> bool:
    """Whether the answer is a list, from which a follow-up or a language model can select."""
    return any(slot in wordings(turn, context)["plain"] for slot in ("{{ sets }}", "{{ each }}"))


def listing_of(
    turn: Turn, context: Context, sets: Sequence[GoalSet] | None = None, limit: int | None = None
) -> Listing:
    kind = question_of(turn).type
    clash = kind not in OPTIONS and turn.verdict not in (Verdict.NEEDED, Verdict.SOLVABLE, Verdict.NEEDS_BUDGET)
    if limit is None and not context.switches.can_ask_for_more:
        limit = MOST_LINES
    return Listing.of(turn.explanation if sets is None else sets, context.sentences, clash, limit, _groups(context))


def _groups(context: Context) -> dict[frozenset[str], str]:
    step = context.step
    soft = frozenset(goal.id for goal in step.goals if not goal.hard)
    return {
        soft.difference(step.satisfied): "missing",
        soft.intersection(step.satisfied): "satisfied",
        soft: "optional",
        frozenset(step.enforced): "enforced",
    }


def question_of(turn: Turn) -> FormalQuestion:
    assert turn.question, "only an answered question has words"
    return turn.question


def asked(question: FormalQuestion, context: Context, sentences: Mapping[str, str]) -> str:
    """The formal question in plain words."""
    return sentence(
        "explanation/questions.yaml",
        question.type,
        asked=named(question.args, sentences),
        several=len(question.args) > 1,
        action=_action(question, context),
    )


def number(value: Decimal | float | None) -> str:
    """Without an exponent or trailing zeros."""
    return "" if value is None else f"{Decimal(str(round(value, 9))).normalize():f}"


def is_due_to_hard_goals(turn: Turn, context: Context) -> bool:
    """Whether no plan exists even without the goals asked about, as far as that is known without a search."""
    question = question_of(turn)
    if question.type == QuestionType.HARD_WHY or () not in turn.conflicts:
        return False
    return not question.args or (context.step.plan is None and () in context.solver.known(()).conflicts)


def _case(turn: Turn, context: Context) -> str:
    family = question_of(turn).type.split("-")[0]
    if is_due_to_hard_goals(turn, context):
        return ", by hard"
    if family == "S" and turn.verdict == Verdict.POSSIBLE and context.step.plan is None:
        return ", no plan"
    needs_sets = family in ("US", "S", "HARD") and turn.verdict in ("unsolvable", "conflict", "no-plan")
    return ", no sets" if needs_sets and not any(turn.explanation) else ""


def _values(turn: Turn, context: Context, listing: Listing) -> dict[str, object]:
    question, scenario, step = question_of(turn), context.solver.scenario, context.step
    first = turn.explanation[0] if turn.explanation else ()
    several = len(question.args) > 1
    return {
        "asked": named(question.args, context.sentences),
        "several": several,
        "sets": listing.ending(),
        "each": listing.ending(each=True),
        "first": listing.one(first) if first else sentence(SETS, "no goal", has_hard=bool(scenario.hard)),
        "one_goal": len(first) == 1,
        "complete": turn.status == "complete",
        "has_hard": bool(scenario.hard),
        "missing": any(goal.id not in step.satisfied for goal in step.goals),
        "budget": number(scenario.budget),
        "needed": number(turn.budget),
        "extra": number((turn.budget or 0) - (scenario.budget or 0)),
        "utility": number(turn.utility),
        "reason": turn.reason,
        "by_budget": turn.by_budget,
        "action": _action(question, context),
        "never": sentence(
            SETS,
            "never",
            asked=named(question.args, context.sentences),
            several=several,
            budget=number(scenario.budget),
            has_hard=bool(scenario.hard),
        ),
    }


def _action(question: FormalQuestion, context: Context) -> str:
    position = question.action
    if position is None:
        return ""
    return f"{position + 1} ({quoted(context.plan[position])})" if position < len(context.plan) else f"{position + 1}"
