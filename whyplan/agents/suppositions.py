"""A what-if sentence as changes to the start of the task: read by the language model if there is one, else embedded."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import BaseModel
from rapidfuzz import fuzz, process, utils

from whyplan.agents.goals.facts.world import world_of
from whyplan.agents.goals.llm import task_description
from whyplan.agents.goals.translation import MAX_SENTENCE
from whyplan.agents.goals.translator import EMBEDDED_MODEL
from whyplan.agents.goals.what_if import WhatIf, change_clauses, read_changes
from whyplan.agents.llm import Call, Llm
from whyplan.planning.changes import parse_changes
from whyplan.planning.english import as_sentence, listed
from whyplan.planning.ltlf.formula import Atom
from whyplan.planning.scenario import Scenario
from whyplan.planning.vocabulary import Vocabulary
from whyplan.prompts.loader import render

START_LINES = 60
MAX_TOKENS = 400
REFUSAL = "The task has no fact or amount that says this."


@dataclass(frozen=True)
class Supposition(WhatIf):
    calls: tuple[Call, ...] = ()


class ChangesReply(BaseModel):
    changes: list[str]


def read_supposition(sentence: str, scenario: Scenario, vocabulary: Vocabulary, llm: Llm | None) -> Supposition:
    """It never raises, and none of a model's prose reaches the user."""
    calls: tuple[Call, ...] = ()
    if llm and 0 < len(sentence.strip()) <= MAX_SENTENCE:
        found, calls = llm.ask_with_correction(
            "goals",
            _system_prompt(sentence, scenario, vocabulary),
            render("goals/sentence.md", sentence=sentence),
            ChangesReply,
            check=lambda reply: _checked(reply, vocabulary),
            correction=lambda error: render("suppositions/correction.md", error=str(error)),
            max_tokens=MAX_TOKENS,
        )
        if found:
            return Supposition(**vars(found), calls=calls)
    started = time.perf_counter()
    found = read_changes(sentence, scenario, vocabulary)
    call = Call(agent="goals", mode="embedded", model=EMBEDDED_MODEL, seconds=time.perf_counter() - started)
    return Supposition(**vars(found), calls=(*calls, call))


def _checked(reply: ChangesReply, vocabulary: Vocabulary) -> WhatIf:
    changes = parse_changes(reply.changes, vocabulary.signature)
    if not changes.lines():
        return WhatIf(None, refusal=REFUSAL)
    return WhatIf(changes, as_sentence(f"at the start, {listed(change_clauses(changes, vocabulary))}"))


def _system_prompt(sentence: str, scenario: Scenario, vocabulary: Vocabulary) -> str:
    start = dict(_start(scenario, vocabulary))
    nearest = process.extract(
        sentence, start, scorer=fuzz.token_set_ratio, processor=utils.default_process, limit=START_LINES
    )
    return render(
        "suppositions/system.md",
        budget=scenario.budget,
        start=sorted(line for _, _, line in nearest),
        is_cut=len(start) > START_LINES,
        **task_description(vocabulary, sentence) | {"actions": ()},
    )


def _start(scenario: Scenario, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """Each initial fact and amount, in the notation of changes and in words."""
    task = scenario.task
    initial = (variable.values[value] for variable, value in zip(task.variables, task.initial, strict=True))
    for atom in (*initial, *sorted(task.static)):
        if isinstance(atom, Atom) and atom.name in vocabulary.predicates:
            yield str(atom), vocabulary.atom(atom)
    for fluent in filter(None, (*(variable.fluent for variable in task.variables), *dict(task.constants))):
        if fluent.name in vocabulary.functions:
            yield f"{fluent} = {world_of(task, vocabulary).amount_at_start(fluent)}", vocabulary.fluent(fluent)
