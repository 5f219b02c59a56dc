"""The goal translator as the rest of whyplan calls it."""

import logging
import re
import time
from collections.abc import Sequence
from dataclasses import replace

from whyplan.agents.goals import embedded
from whyplan.agents.goals.llm import ask_for_formula
from whyplan.agents.goals.translation import MAX_SENTENCE, Translation, translated
from whyplan.agents.llm import Call, Llm
from whyplan.errors import InputError
from whyplan.planning.ltlf.checking import check
from whyplan.planning.ltlf.formula import Atom, propositions
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.scenario import Goal
from whyplan.planning.task import Task
from whyplan.planning.vocabulary import Vocabulary

EMBEDDED_MODEL = "grammar"
_FORMULA = re.compile(r"[\s(!]*(?:FINAL|WX|[FGX])[\s(!]+[@!\w-]+\(|[\s(!]*@?[\w-]+\([\w-]*[,)]")


def translate(
    sentence: str,
    task: Task,
    vocabulary: Vocabulary,
    llm: Llm | None = None,
    history: Sequence[tuple[str, str]] = (),
    goals: Sequence[Goal] = (),
) -> Translation:
    """Reads a goal, the topic of a question, or a typed formula. It never raises.

    `history` has earlier sentences with their formulas, for the LLM. `goals` are the existing goals, which say where
    "delivered" is. If the LLM fails, the embedded translator answers.
    """
    if not sentence.strip() or len(sentence) > MAX_SENTENCE:
        return Translation(None, refusal=f"A goal is a sentence of at most {MAX_SENTENCE:,} characters.")
    if typed := _typed_formula(sentence, task, vocabulary):
        return typed
    calls: tuple[Call, ...] = ()
    if llm:
        translation, calls = ask_for_formula(llm, sentence, task, vocabulary, history, goals)
        if translation:
            return replace(translation, calls=calls)
    started = time.perf_counter()
    wanted = frozenset(p for goal in goals for p in propositions(goal.formula) if isinstance(p, Atom))
    try:
        translation = embedded.translate(sentence, task, vocabulary, wanted)
    except Exception:  # A fault of the grammar on one odd sentence must not cost the turn or the rest of a batch.
        logging.getLogger(__name__).exception("The embedded goal translator failed.")
        translation = Translation(None, refusal="The sentence could not be read. Try other words, or the formula.")
    call = Call(agent="goals", mode="embedded", model=EMBEDDED_MODEL, seconds=time.perf_counter() - started)
    return replace(translation, calls=(*calls, call))


def _typed_formula(text: str, task: Task, vocabulary: Vocabulary) -> Translation | None:
    try:
        formula = parse(text)
        check(formula, task.signature)
        is_one_word = text.strip().replace("-", "").isalnum()
        return None if is_one_word else translated([formula], task, vocabulary)
    except InputError as error:
        return Translation(None, refusal=f"As a formula: {error}") if _FORMULA.match(text) else None
