"""Goals as conditions on single variables.

A goal is split into its conjuncts, called parts. A part about one variable's last value is read off the state.
Any other part gets an automaton, whose state becomes one more variable. Automata are never multiplied out: the
search meets only those combinations of their states that plans reach.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from whyplan.planning.ltlf.automaton import Automaton
from whyplan.planning.ltlf.formula import Atom, Comparison, Did, Formula, Junction, Unary
from whyplan.planning.ltlf.translate import to_automaton
from whyplan.planning.search.jit import Flags
from whyplan.planning.task import OneOf, Task

_STUTTER_CHECK_STEPS = 5_000


@dataclass(frozen=True, eq=False)
class Monitor:
    """An automaton with its propositions resolved in the task."""

    variable: int
    automaton: Automaton
    tests: tuple[OneOf | bool | Flags, ...]
    """For each proposition: the values that make it true, its constant truth, or the actions that match it."""
    moved_by: Flags
    """The actions that can move the automaton without changing a variable that it reads."""

    @property
    def reads(self) -> set[int]:
        return {test.variable for test in self.tests if isinstance(test, OneOf)}


@dataclass(frozen=True, eq=False)
class Part:
    variable: int
    accepting: Flags
    alive: Flags
    """False for a value from which the part can never hold again."""


def split(task: Task, formulas: Sequence[Formula]) -> tuple[list[Part], list[Monitor], Flags]:
    """The distinct parts, their automata, and for each formula the parts that it consists of."""
    conjuncts = [list(_conjuncts(formula)) for formula in formulas]
    numbers = {part: number for number, part in enumerate(dict.fromkeys(p for each in conjuncts for p in each))}
    consists = np.zeros((len(formulas), len(numbers)), bool)
    for row, each in zip(consists, conjuncts, strict=True):
        row[[numbers[part] for part in each]] = True
    parts, monitors = list[Part](), list[Monitor]()
    for formula in numbers:
        part = _last_value(task, formula)
        if part is None:
            monitors.append(_monitor(task, to_automaton(formula), len(task.variables) + len(monitors)))
            part = _acceptance(monitors[-1])
        parts.append(part)
    return parts, monitors, consists


def _conjuncts(formula: Formula) -> Iterator[Formula]:
    match formula:
        case Junction("&", parts):
            for part in parts:
                yield from _conjuncts(part)
        case Unary("FINAL", Junction("&", parts)):
            for part in parts:
                yield from _conjuncts(Unary("FINAL", part))
        case _:
            yield formula


def _last_value(task: Task, formula: Formula) -> Part | None:
    match formula:
        case Unary("FINAL", Atom() | Comparison() as proposition):
            negated = False
        case Unary("FINAL", Unary("!", Atom() | Comparison() as proposition)):
            negated = True
        case _:
            return None
    test = task.test_for(proposition)
    if isinstance(test, bool):
        return None
    accepting = truth_of(task, test) ^ negated
    return Part(test.variable, accepting, np.ones_like(accepting))


def truth_of(task: Task, test: OneOf) -> Flags:
    return np.array([value in test.values for value in range(len(task.variables[test.variable].values))])


def _acceptance(monitor: Monitor) -> Part:
    accepting = np.array(monitor.automaton.accepting)
    trapped = np.array(monitor.automaton.roots) == ~np.arange(len(accepting))
    return Part(monitor.variable, accepting, accepting | ~trapped)


def _monitor(task: Task, automaton: Automaton, variable: int) -> Monitor:
    moved_by = np.full(len(task.actions), not _ignores_stuttering(automaton))
    tests: list[OneOf | bool | Flags] = []
    for proposition in automaton.propositions:
        if isinstance(proposition, Did):
            matching = np.array([task.matches(proposition, action) for action in task.actions], bool)
            moved_by |= matching
            tests.append(matching)
        else:
            tests.append(task.test_for(proposition))
    return Monitor(variable, automaton, tuple(tests), moved_by)


def _ignores_stuttering(automaton: Automaton) -> bool:
    """Whether an action that changes nothing read, and matches no `@`, always leaves the automaton where it is.

    Answers no if that is too long to check, which only costs speed.
    """
    pending: list[tuple[int, int | None, dict[int, bool]]] = [(root, None, {}) for root in automaton.roots]
    for _ in range(_STUTTER_CHECK_STEPS):
        if not pending:
            return True
        reference, reached, letter = pending.pop()
        if reference >= 0:
            proposition, low, high = automaton.nodes[reference]
            unmatched = reached is not None and isinstance(automaton.propositions[proposition], Did)
            for value in (False,) if unmatched else (letter[proposition],) if proposition in letter else (False, True):
                pending.append((high if value else low, reached, letter | {proposition: value}))
        elif reached is None:
            pending.append((automaton.roots[~reference], ~reference, letter))
        elif ~reference != reached:
            return False
    return False
