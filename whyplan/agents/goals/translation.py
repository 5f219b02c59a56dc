"""What the goal translator returns."""

from collections.abc import Iterable
from dataclasses import dataclass

from whyplan.agents.llm import Call
from whyplan.planning.ltlf.checking import check
from whyplan.planning.ltlf.formula import Formula
from whyplan.planning.ltlf.translate import equivalent, to_automaton
from whyplan.planning.readings import reading
from whyplan.planning.task import Task
from whyplan.planning.vocabulary import Vocabulary

MAX_SENTENCE = 1000
MAX_ALTERNATIVES = 3


@dataclass(frozen=True)
class Candidate:
    formula: Formula
    reading: str
    """Generated from the formula, for the user to confirm."""


@dataclass(frozen=True)
class Translation:
    formula: Formula | None
    """None if the sentence was refused."""
    reading: str = ""
    refusal: str = ""
    """For the user: what the task cannot express, or what was not understood."""
    alternatives: tuple[Candidate, ...] = ()
    """Other likely readings or, after a refusal, readings of a part of the sentence."""
    calls: tuple[Call, ...] = ()


def candidates(formulas: Iterable[Formula], task: Task, vocabulary: Vocabulary) -> tuple[Candidate, ...]:
    """The formulas that differ in meaning, with their readings. Raises InputError if one cannot be a goal."""
    distinct: list[Formula] = []
    for formula in dict.fromkeys(formulas):
        check(formula, task.signature)
        automaton = to_automaton(formula)
        is_small = len(automaton.roots) < 30  # comparing two large automata can outgrow the limit
        if not any(is_small and len(to_automaton(f).roots) < 30 and equivalent(formula, f) for f in distinct):
            distinct.append(formula)
    return tuple(Candidate(formula, reading(formula, vocabulary)) for formula in distinct[: MAX_ALTERNATIVES + 1])


def translated(formulas: Iterable[Formula], task: Task, vocabulary: Vocabulary) -> Translation:
    """The first formula is the answer."""
    best, *others = candidates(formulas, task, vocabulary)
    return Translation(best.formula, best.reading, alternatives=tuple(others))
