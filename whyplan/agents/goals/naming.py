"""Drafts a vocabulary, with a language model where there is one. The domain's comments often explain its names."""

from typing import Any, Literal

from pydantic import BaseModel

from whyplan.agents.goals.llm import task_description
from whyplan.agents.llm import Call, Llm
from whyplan.planning.task import Task
from whyplan.planning.vocabulary import Vocabulary
from whyplan.planning.vocabulary_files import overlaid, read_vocabulary
from whyplan.prompts.loader import render

MAX_DOMAIN_CHARACTERS = 20_000


class Naming(BaseModel):
    section: Literal["objects", "types", "predicates", "functions", "actions"]
    name: str
    text: str
    synonyms: list[str]
    unit: str | None


class VocabularyReply(BaseModel):
    entries: list[Naming]


def draft_vocabulary(task: Task, domain_text: str, llm: Llm | None) -> tuple[Vocabulary, tuple[Call, ...]]:
    """Each entry that the model leaves out or gets wrong keeps the draft from the PDDL names."""
    vocabulary = read_vocabulary(None, task)
    if llm is None:
        return vocabulary, ()
    user = render("goals/names.md", domain=domain_text[:MAX_DOMAIN_CHARACTERS], **task_description(vocabulary))
    reply = llm.ask("goals", render("goals/naming.md"), user, VocabularyReply, max_tokens=8000)
    data: dict[str, dict[str, Any]] = {}
    for entry in reply.value.entries if reply.value else ():
        fields = {"sentence" if entry.section in ("predicates", "actions") else "name": entry.text}
        unit = {"unit": entry.unit} if entry.section == "functions" else {}
        data.setdefault(entry.section, {})[entry.name.strip().lower()] = {**fields, **unit, "synonyms": entry.synonyms}
    return overlaid(vocabulary, data)[0], (reply.call,)
