"""A language model's share of an answer: which sets to show, in which wording, and the words around them."""

from collections.abc import Sequence
from typing import NamedTuple

from whyplan.agents.classifier.readings import Intent
from whyplan.agents.conversation import Context, Conversation, Style, Turn
from whyplan.agents.explanation import faithfulness
from whyplan.agents.explanation.faithfulness import Draft, Proven
from whyplan.agents.explanation.listing import Listing
from whyplan.agents.explanation.templates import HOW, Worded, listing_of, lists_sets, question_of, word
from whyplan.agents.llm import Call, Llm
from whyplan.prompts.loader import render

OFFERED_SETS = 8
RELATED_SETS = 2
ALWAYS_SHOWN = 3
"""An answer with this few sets shows them all, whatever the model selects."""
REMEMBERED = 4
TEXT_SHOWN = 1200
MAX_TOKENS = 120


class Reworded(NamedTuple):
    text: str
    call: Call


def reword(llm: Llm, text: str, message: str, style: Style = Style()) -> Reworded:  # noqa: B008 (it is frozen)
    """For any back-end's text, which stays as it is. If `call.fault` is set, nothing has been added to it."""
    draft, call = _draft(llm, Proven("proven", text), message, "", style, ())
    return Reworded(draft.around(text) if draft else text, call)


def phrase(turn: Turn, llm: Llm, context: Conversation) -> Turn:
    """The same turn in the model's phrasing or, if that fails the check, as it was and with a notice."""
    # A follow-up's selection is the user's, and another back-end's text is its own.
    own = context if isinstance(context, Context) and turn.question and turn.type != Intent.FOLLOW_UP else None
    proven = _proven(turn, own) if own else Proven("proven", turn.text)
    draft, call = _draft(llm, proven, turn.message, turn.understood, context.style, _history(context))
    turn = turn.model_copy(update={"prose_pending": False}).noting([call])
    if draft is None:
        return turn
    text, shown = _selected(turn, own, draft) if own else (turn.text, turn.shown)
    return turn.model_copy(update={"text": draft.around(text), "shown": shown, "template": turn.text})


def _draft(
    llm: Llm, proven: Proven, message: str, understood: str, style: Style, history: Sequence[tuple[str, str]]
) -> tuple[Draft | None, Call]:
    neutral = faithfulness.phrases("neutral")
    system = render(
        "explanation/system.md",
        most=faithfulness.MOST_SETS,
        phrases=neutral,
        welcome=faithfulness.phrases("yes")[len(neutral) :],
        regret=faithfulness.phrases("no")[len(neutral) :],
        style=style,
    )
    user = render(
        "explanation/answer.md", message=message, understood=understood, proven=proven, history=history, most=TEXT_SHOWN
    )
    reply = llm.ask("explanation", system, user, Draft, max_tokens=MAX_TOKENS)
    if reply.value and faithfulness.objection(reply.value, proven):
        return None, reply.call.model_copy(update={"fault": "unfaithful"})
    return reply.value, reply.call


def _history(context: Conversation) -> list[tuple[str, str]]:
    """The explanation translator's own history: the questions that reached it, and what it said."""
    return [(turn.message, turn.text_for_agents) for turn in context.history if turn.verdict][-REMEMBERED:]


def _proven(turn: Turn, context: Context) -> Proven:
    verdict = turn.verdict or ""
    if not lists_sets(turn, context):
        return Proven(verdict, turn.text)
    how = question_of(turn).type in HOW
    others = Listing.of(turn.conflicts if how else turn.corrections, context.sentences, how, RELATED_SETS)
    related = [f"{'conflict' if how else 'correction'}: {others.one(goals)}" for goals in others.shown]
    listing = listing_of(turn, context, limit=OFFERED_SETS)
    return Proven(verdict, word(turn, context, limit=1).text, tuple(map(listing.one, listing.shown)), tuple(related))


def _selected(turn: Turn, context: Context, draft: Draft) -> Worded:
    sets = turn.explanation
    if not draft.sets or len(sets) <= ALWAYS_SHOWN:
        return word(turn, context, draft.wording)
    chosen = [sets[number - 1] for number in sorted(draft.sets)]
    return word(turn, context, draft.wording, [*chosen, *(goals for goals in sets if goals not in chosen)], len(chosen))
