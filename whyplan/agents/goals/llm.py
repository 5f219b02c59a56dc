"""The goal translator on a language model. Its formula is checked against the task, and may be corrected once."""

from collections.abc import Sequence

from pydantic import BaseModel
from rapidfuzz import fuzz, process

from whyplan.agents.goals.translation import Translation, candidates, translated
from whyplan.agents.llm import Call, Llm
from whyplan.errors import InputError
from whyplan.planning.english import name_words
from whyplan.planning.kinds import narrowest_types
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.scenario import Goal
from whyplan.planning.task import Task
from whyplan.planning.vocabulary import Entry, Vocabulary
from whyplan.prompts.loader import render

MAX_OBJECTS_PER_TYPE = 60
MAX_GOALS = 30
MAX_HISTORY = 6
REFUSAL = "The task has no facts or actions that can express this."


class FormulaReply(BaseModel):
    formula: str | None
    """Null if the task cannot express the sentence."""
    alternatives: list[str]


def ask_for_formula(
    llm: Llm,
    sentence: str,
    task: Task,
    vocabulary: Vocabulary,
    history: Sequence[tuple[str, str]],
    goals: Sequence[Goal],
) -> tuple[Translation | None, tuple[Call, ...]]:
    """The translation is None if the model failed twice. None of the model's prose reaches the user."""
    system = render("goals/system.md", goals=goals[:MAX_GOALS], **task_description(vocabulary, sentence))
    exchanges = [
        (
            render("goals/sentence.md", sentence=said),
            FormulaReply(formula=formula or None, alternatives=[]).model_dump_json(),
        )
        for said, formula in history[-MAX_HISTORY:]
    ]
    return llm.ask_with_correction(
        "goals",
        system,
        render("goals/sentence.md", sentence=sentence),
        FormulaReply,
        check=lambda reply: _checked(reply, task, vocabulary),
        correction=lambda error: render("goals/correction.md", error=str(error), sentence=sentence),
        history=exchanges,
        max_tokens=600,
    )


def _checked(reply: FormulaReply, task: Task, vocabulary: Vocabulary) -> Translation:
    if reply.formula is None or reply.formula.strip().lower() in ("", "null", "none"):
        return Translation(None, refusal=REFUSAL)
    formulas = [parse(reply.formula)]
    for text in reply.alternatives[:3]:
        try:
            formulas.append(candidates([parse(text)], task, vocabulary)[0].formula)
        except InputError:
            continue  # an invalid extra reading is not worth another call
    return translated(formulas, task, vocabulary)


def task_description(vocabulary: Vocabulary, sentence: str = "") -> dict[str, object]:
    """Schemas and objects, never ground atoms, so that a prompt's size does not depend on their number."""
    signature = vocabulary.signature
    by_type: dict[str, list[str]] = {}
    for name, kind in narrowest_types(signature.types).items():
        by_type.setdefault(kind, []).append(name)
    objects = [
        {
            "type": kind,
            "count": len(names),
            "members": [(n, _aliases(vocabulary.objects[n])) for n in _nearest(names, sentence, vocabulary)],
        }
        for kind, names in by_type.items()
    ]
    described: dict[str, object] = {"objects": objects}
    for section in ("predicates", "functions", "actions"):
        lines = []
        for name, entry in vocabulary.section(section).items():
            parameters = vocabulary.parameters(section, name)
            shape = f"{name}({', '.join(f'{p.name}: {p.type}' for p in parameters)})" if parameters else name
            texts = [text.format("", *(f"<{p.name}>" for p in parameters)) for text in _aliases(entry)]
            lines.append((shape, [*texts, *([f"in {entry.unit}"] if entry.unit else [])]))
        described[section] = lines
    return described


def _aliases(entry: Entry) -> list[str]:
    return [entry.text, *entry.synonyms]


def _nearest(names: list[str], sentence: str, vocabulary: Vocabulary) -> list[str]:
    """All the names if they are few, and otherwise those most like the sentence's words."""
    if len(names) <= MAX_OBJECTS_PER_TYPE:
        return names
    described = {
        name: " ".join(name_words(f"{name} {' '.join(_aliases(vocabulary.objects[name]))}".lower())) for name in names
    }
    words = " ".join(name_words(sentence.lower()))
    ranked = process.extract(words, described, scorer=fuzz.token_set_ratio, limit=MAX_OBJECTS_PER_TYPE)
    return [name for _, _, name in ranked]
