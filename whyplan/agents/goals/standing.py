"""How a new goal stands to the task and the existing goals. Each claim is proven; what is not proven is not said."""

from dataclasses import dataclass

from whyplan.planning.english import listed
from whyplan.planning.ltlf.formula import Comparison, Formula, negation, propositions
from whyplan.planning.outcomes import Plan, PlanOutcome, Unknown, Unsolvable
from whyplan.planning.readings import goal_sentence
from whyplan.planning.replay import satisfied
from whyplan.planning.scenario import Goal
from whyplan.planning.solver import Solver
from whyplan.planning.vocabulary import Vocabulary

MAX_COMPARED = 25  # each costs a search


@dataclass(frozen=True)
class Standing:
    """Among the plans within the budget that meet the hard goals."""

    impossible: bool = False
    always: bool = False
    same_as: tuple[str, ...] = ()
    follows_from: tuple[str, ...] = ()
    text: str = ""
    """Empty if there is nothing to remark."""


def standing(formula: Formula, solver: Solver, vocabulary: Vocabulary) -> Standing:
    """Each search runs under the solver's limits, so give it a short time limit where a user is waiting."""
    scenario = solver.scenario
    goal, denied = Goal("new goal", formula), Goal("not the new goal", negation(formula))
    within = " within the budget" if scenario.budget is not None else ""
    plans = f"plan{within}{' that meets the hard goals' if scenario.hard else ''}"
    witness = solver.witness([goal])
    if isinstance(witness, Unsolvable):
        return Standing(impossible=True, text=f"This goal is impossible: no {plans} satisfies it.")
    counterexample = solver.witness([denied])
    if isinstance(counterexample, Unsolvable):
        same = tuple(hard.id for hard in scenario.hard if hard.formula == formula)
        return Standing(always=True, same_as=same, text=f"This goal always holds: every {plans} satisfies it.")

    same_as, follows_from = [other for other in scenario.soft if other.formula == formula], []
    settled = _met(counterexample, solver) | {other.id for other in same_as}
    rivals = sorted((other for other in scenario.soft if other.id not in settled), key=lambda g: _distance(formula, g))
    for other in (other for other in rivals[:MAX_COMPARED] if other.id not in settled):
        outcome = solver.witness([other, denied])
        if isinstance(outcome, Unknown):
            break  # one search at its limit is enough of a wait
        settled |= _met(outcome, solver)
        if isinstance(outcome, Unsolvable):
            if isinstance(solver.witness([goal, Goal("not the other goal", negation(other.formula))]), Unsolvable):
                same_as.append(other)
            elif isinstance(solver.witness([other]), Plan):  # anything follows from an impossible goal
                follows_from.append(other)

    def remark(start: str, goals: list[Goal], conjunction: str) -> str:
        sentences = [f"“{goal_sentence(other, vocabulary)}”" for other in goals]
        return f"{start} {listed(sentences, conjunction)} " if goals else ""

    text = remark("It is the same as", same_as, "and") + remark("It follows from", follows_from, "and from")
    return Standing(False, False, tuple(g.id for g in same_as), tuple(g.id for g in follows_from), text.strip())


def _distance(formula: Formula, other: Goal) -> tuple[bool, int]:
    """Least for a goal about the same facts, and then for one about the same objects."""
    mine, theirs = ({*propositions(one)} for one in (formula, other.formula))
    objects = [
        {arg for p in side for arg in (p.fluent if isinstance(p, Comparison) else p).args} for side in (mine, theirs)
    ]
    return mine.isdisjoint(theirs), -len(objects[0] & objects[1])


def _met(outcome: PlanOutcome, solver: Solver) -> set[str]:
    """The goals of a plan that misses the new goal, none of which can therefore imply it."""
    scenario = solver.scenario
    return set(satisfied(scenario.task, outcome.actions, scenario.soft)) if isinstance(outcome, Plan) else set()
