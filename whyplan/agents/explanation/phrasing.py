"""A language model's share of an answer: it selects the sets, names the goals and writes the sentences around them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from whyplan.agents.classifier.readings import Intent
from whyplan.agents.conversation import Context, Conversation, Style, Turn
from whyplan.agents.explanation import faithfulness, templates
from whyplan.agents.explanation.factoring import shared
from whyplan.agents.explanation.faithfulness import Prose, Proven
from whyplan.agents.explanation.language import SLOT, STANDARD, Language, Stance, remarks
from whyplan.agents.explanation.listing import SETS, Listing, named, quoted
from whyplan.agents.explanation.short_names import renamed
from whyplan.agents.explanation.templates import HOW, OPTIONS, Worded, question_of
from whyplan.agents.llm import Call, Llm
from whyplan.planning.outcomes import GoalSet
from whyplan.prompts.loader import render, sentence

OFFERED_SETS = 8
OFFERED_GOALS = 30
ALWAYS_SHOWN = 3
"""An answer with this few sets shows them all, whatever the model selects."""
REMEMBERED = 4
TEXT_SHOWN = 1200
TOKENS, TOKENS_PER_NAME = 160, 25

_DENIAL = re.compile(r"(?i)\b(no|not|cannot|never|impossible|unable|too much)\b|n['’]t\b")
_CLAUSE_START = re.compile(r"(?i)[,;:—–]|\b(?:because|since|so|but)\b")
_SAID_BY_THE_SLOT = re.compile(
    r"(?i)\b(both|all of) (?=\{)|(?<=\{conflicts\})( all)? (together|at once|at the same time)"
)
_SAID_BY_THE_SENTENCE = re.compile(r"(?i)\{conflicts\} [^,]*(clash|conflict|together|combined)")
_PLURALS = {"clashes": "clash", "conflicts": "conflict", "rules": "rule", "fits": "fit", "is": "are", "does": "do"}
_VERB_OF_ASKED = re.compile(rf"(?<!ing )(?<! on )(?<! in )(?<! for )(\{{asked\}} )({'|'.join(_PLURALS)})(?=\b|n['’]t)")
_STANCES: dict[str | None, Stance] = {
    **dict.fromkeys(("possible", "solvable", "satisfied"), "yes"),
    **dict.fromkeys(("conflict", "impossible", "unsolvable", "needs-budget", "no-plan"), "no"),
}


class Reworded(NamedTuple):
    text: str
    call: Call


def reword(llm: Llm, text: str, message: str, style: Style = Style()) -> Reworded:  # noqa: B008 (it is frozen)
    """For any back-end's text, which stays as it is. If `call.fault` is set, nothing has been added to it."""
    turn = Turn(message=message, type=Intent.OBJECTION, route="EFQUERY-noGT", text=text)
    phrased = phrase(turn, llm, Conversation(style=style))
    return Reworded(phrased.text, phrased.calls[-1])


def phrase(turn: Turn, llm: Llm, conversation: Conversation) -> Turn:
    """The same turn in the model's phrasing or, if that fails the check, as it was and with a notice."""
    context = conversation if isinstance(conversation, Context) and turn.question else None
    sentences = context.sentences if context else {}
    # A follow-up's selection is the user's, and another back-end's text is its own.
    own = None if turn.type == Intent.FOLLOW_UP else context
    verdict = turn.verdict if context and turn.verdict else "proven"
    proven = _proven(turn, own) if own else Proven(verdict, turn.text, _goals_in(turn.text, (), sentences))
    key, stance = templates.answer_key(turn, own) if own else "", _STANCES.get(verdict, "neutral")
    language = Language(key, stance, frozenset(proven.slots), proven.listed, conversation.style.examples)
    draft, call = _ask(llm, turn, proven, language, conversation)
    prose = draft and faithfulness.checked(draft, proven, language, sentences)
    turn = turn.model_copy(update={"prose_pending": False})
    if not prose:
        return turn.noting([call.model_copy(update={"fault": call.fault or "unfaithful"})])
    text, shown = _written(prose, proven, turn, own) if own else (_joined(prose, {STANDARD: turn.text}), turn.shown)
    update = {"text": renamed(text, prose.names, sentences), "shown": shown, "template": turn.text}
    return turn.model_copy(update=update).noting([call])


def _ask(
    llm: Llm, turn: Turn, proven: Proven, language: Language, conversation: Conversation
) -> tuple[faithfulness.Draft | None, Call]:
    system = render("explanation/writer.md", most=faithfulness.MOST_SETS, remarks=remarks(), style=conversation.style)
    user = render(
        "explanation/proof.md",
        message=turn.message,
        understood=turn.understood,
        proven=proven,
        language=language,
        history=[(past.message, past.text_for_agents) for past in conversation.history if past.verdict][-REMEMBERED:],
        most=TEXT_SHOWN,
    )
    schema = faithfulness.draft_for(proven.verdict, len(proven.sets), tuple(proven.goals), bool(language.answers))
    reply = llm.ask("explanation", system, user, schema, max_tokens=TOKENS + TOKENS_PER_NAME * len(proven.goals))
    return reply.value, reply.call


def _proven(turn: Turn, context: Context) -> Proven:
    question, sets = question_of(turn), turn.explanation if templates.lists_sets(turn, context) else ()
    slots, listed = {"asked": question.args}, ""
    if sets:
        listed = "corrections" if question.type in HOW else "options" if question.type in OPTIONS else "conflicts"
        both = {"conflicts": turn.conflicts, "corrections": turn.corrections, listed: sets}
        slots |= {slot: found[0] for slot, found in both.items() if found}
    if len(sets) > 1 and turn.status == "complete":
        (most, count), (_, runner_up) = Counter(chain.from_iterable(sets)).most_common(2)
        slots |= {"shared": shared(sets), "frequent": (most,) if count > runner_up else ()}
    text, offered = templates.word(turn, context, limit=1).text, sets[:OFFERED_SETS]
    goals = _goals_in(text, (*slots.values(), *offered), context.sentences)
    return Proven(
        turn.verdict or "", text, goals, offered, {slot: held for slot, held in slots.items() if held}, listed
    )


def _goals_in(text: str, sets: Sequence[GoalSet], sentences: Mapping[str, str]) -> dict[str, str]:
    goals = dict.fromkeys(chain(*sets, (goal for goal, words in sentences.items() if quoted(words) in text)))
    return {goal: sentences[goal] for goal in list(goals)[:OFFERED_GOALS]}


def _written(prose: Prose, proven: Proven, turn: Turn, context: Context) -> Worded:
    sets, limit = turn.explanation, None
    if prose.sets and len(sets) > ALWAYS_SHOWN and context.switches.can_ask_for_more:
        sets, limit = (*prose.sets, *(goals for goals in sets if goals not in prose.sets)), len(prose.sets)
    standard = templates.word(turn, context, prose.wording, sets, limit)
    listing = templates.listing_of(turn, context, sets, limit)
    filled = {
        text: standard.text if text == STANDARD else _filled(text, proven, listing, turn)
        for text in chain(*prose.paragraphs)
    }
    return Worded(_joined(prose, filled), standard.shown)


def _filled(text: str, proven: Proven, listing: Listing, turn: Turn) -> str:
    """A list comes after the sentence that speaks of "these", and then the count of the sets left out."""
    words = {slot: named(goals, listing.sentences) for slot, goals in proven.slots.items()}
    if len(proven.slots.get("conflicts", ())) > 1:
        words["conflicts"] = sentence(SETS, "together", goals=words["conflicts"])
    if "corrections" in words and (turn.correction_count > 1 or turn.status == "partial"):
        words["corrections"] = sentence(SETS, "for example", goals=words["corrections"])
    lines: list[str] = []
    has_sets = proven.listed in SLOT.findall(text)
    if has_sets:
        clause = _CLAUSE_START.split(text[: text.index(f"{{{proven.listed}}}")])[-1]
        lead, *lines = listing.ending(each=not _DENIAL.search(clause)).split("\n")
        words[proven.listed] = lead[:-1]
    if lines or words.get("conflicts", "").endswith("together"):
        text = _SAID_BY_THE_SLOT.sub("", text)
    if "asked" not in words and _SAID_BY_THE_SENTENCE.search(text):
        words["conflicts"] = words["conflicts"].removesuffix(" together")
    if len(proven.slots.get("asked", ())) > 1:  # Models tend to treat a slot as one thing.
        text = _VERB_OF_ASKED.sub(lambda found: found[1] + _PLURALS[found[2]], text)
    text = SLOT.sub(lambda slot: words[slot[1]], text)
    text = "\n".join([text[0].upper() + (f"{text[1:].rstrip('.!:,')}:" if lines else text[1:]), *lines])
    return templates.with_remainder(text, listing, turn) if has_sets else text


def _joined(prose: Prose, filled: Mapping[str, str]) -> str:
    texts = ([filled.get(text, text) for text in paragraph] for paragraph in prose.paragraphs)
    return "\n".join(("\n" if "\n" in "".join(paragraph) else " ").join(paragraph) for paragraph in texts)
