"""What the explainer knows about a step, as the lines of a knowledge base with their sentences.

Each line is a fact of the task or the step, or something that the solver has proven from the facts before it:

    no plan  <-  enforced goals, a conflict  <-  the start, the budget, the fixed facts  <-  single facts
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from whyplan.agents.conversation import Context
from whyplan.agents.explanation.listing import named
from whyplan.agents.explanation.reasons import parts_in_words
from whyplan.agents.reconcile.task_facts import TaskFacts, line
from whyplan.agents.reconcile.wording import say
from whyplan.planning.english import listed
from whyplan.planning.ltlf.formula import Atom, Binary, Did, Formula, all_of, negation, propositions
from whyplan.planning.outcomes import GoalSet, Reason

MOST_CONFLICTS = 3
_MOST_FACTS = 6


@dataclass(frozen=True)
class Case:
    """A claim about the step, and knowledge that entails it."""

    claim: Formula
    knowledge: str


@dataclass(frozen=True)
class NoCase:
    verdict: str
    text: str


def case_for(context: Context, goals: GoalSet, named_now: bool) -> Case | NoCase:
    """The explainer's position on the goals that an objection is about; on the step, if it is about none."""
    step, builder = context.step, _Builder(context)
    goals = tuple(goal for goal in goals if goal in context.goals and not context.goals[goal].hard)
    if named_now and len(goals) > 1:
        return builder.about_set(goals)
    if step.plan is None:
        return builder.about_step()
    missing = tuple(goal for goal in goals if goal not in step.satisfied)
    unmet = tuple(goal.id for goal in step.goals if goal.id not in step.satisfied)
    if not missing and not unmet:
        return NoCase("satisfied", say("nothing to dispute"))
    return builder.about_adding(missing or unmet[:1])


class _Builder:
    def __init__(self, context: Context):
        self.context, self.solver, self.task = context, context.solver, context.solver.scenario.task
        self.facts = TaskFacts(self.solver.scenario, context.vocabulary)
        self.lines = self.facts.lines

    def about_set(self, goals: GoalSet) -> Case | NoCase:
        conflicts = self.conflicts(goals, ())
        if conflicts:
            return self.case(self.clash(conflicts[0]))
        text = say("you are right", goals=self.words(goals), many=True)
        other = f" {say('real clash')}" if self.context.step.status == "unsolvable" else ""
        return self.no_case(conflicts, text + other)

    def about_step(self) -> Case | NoCase:
        conflicts = self.conflicts(self.context.step.enforced, ())
        if not conflicts:
            return self.no_case(conflicts, say("solvable"))
        claim = self.denied(Atom("solvable"), say("solvable"), say("not solvable"), asserted=False)
        for conflict in conflicts:
            premises = [self.role("enforced", goal) for goal in conflict]
            self.rule([*premises, self.clash(conflict)], claim, say("enforced rule"))
        return self.case(claim)

    def about_adding(self, wanted: GoalSet) -> Case | NoCase:
        context, words = self.context, self.words(wanted)
        kept = [goal.id for goal in context.step.goals if goal.id in context.step.satisfied and not goal.hard]
        conflicts = self.conflicts(kept, wanted)
        if not conflicts:
            return self.no_case(conflicts, say("right to add", goals=words))
        if not conflicts[0]:
            return self.case(self.clash(wanted))
        atom = self.atom("addable", wanted)
        claim = self.denied(atom, say("addable", goals=words), say("not addable", goals=words), asserted=False)
        for conflict in conflicts:
            premises = [self.role("satisfied", goal) for goal in conflict]
            self.rule([*premises, self.clash((*wanted, *conflict))], claim, say("satisfied rule"))
        return self.case(claim)

    def conflicts(self, among: Iterable[str], given: GoalSet) -> tuple[GoalSet, ...] | None:
        """None if no conflict is proven and none is ruled out."""
        goals = self.context.goals
        analysis = self.solver.analyse([goals[g] for g in among], [goals[g] for g in given], first="conflict")
        return analysis.conflicts[:MOST_CONFLICTS] if analysis.conflicts or analysis.complete else None

    def no_case(self, conflicts: Sequence[GoalSet] | None, agreement: str) -> NoCase:
        return NoCase("unknown", say("unproven")) if conflicts is None else NoCase("possible", agreement)

    def case(self, claim: Formula) -> Case:
        return Case(claim, "".join(dict.fromkeys(self.lines)))

    def clash(self, goals: GoalSet) -> Formula:
        """States that the goals are unsolvable together, and why."""
        scenario, words = self.solver.scenario, self.words(goals)
        key, values = "together" if goals else "hard together", {"goals": words, "many": len(goals) > 1}
        clash = self.denied(self.atom("together", goals), say(key, **values), say(f"not {key}", **values))
        clashing = [self.context.goals[goal] for goal in goals]
        found = self.solver.reason(clashing)
        reason = found if isinstance(found, Reason) else None
        # Amounts come first: a resource is what people most often know better than the task.
        variables = sorted(reason.variables if reason else (), key=lambda v: self.task.variables[v].fluent is None)
        premises = [self.start(variable) for variable in variables[:_MOST_FACTS]]
        premises += [self.role("hard", goal.id) for goal in scenario.hard]
        if scenario.budget is not None and (reason is None or reason.budget):
            premises.append(self.facts.budget())
        parts = listed(list(parts_in_words(reason, clashing, self.context.vocabulary))) if reason else ""
        proof = say("search rule", goals=words or "the hard goals", parts=parts)
        self.rule([*filter(None, premises), self.fixed(goals)], clash, proof)
        return clash

    def start(self, variable: int) -> Formula | None:
        description = self.task.variables[variable]
        value = description.values[self.task.initial[variable]]
        if description.fluent:
            return self.facts.amount(description.fluent)
        return self.facts.atom(value) if isinstance(value, Atom) and description.layer < 0 else None

    def fixed(self, goals: GoalSet) -> Formula:
        """Spells out the fixed facts that bear most on the goals: those about their objects, the rarest first."""
        formulas = [self.context.goals[goal].formula for goal in goals]
        objects = {arg for f in formulas for p in propositions(f) if isinstance(p, Atom | Did) for arg in p.args}
        static = sorted(atom for atom in self.task.static if atom.name in self.context.vocabulary.predicates)
        groups = sorted(([atom for atom in static if name in atom.args] for name in sorted(objects)), key=len)
        facts = list(dict.fromkeys(atom for group in groups for atom in group))[:_MOST_FACTS]
        fixed = self.state(self.atom("as-written", goals), say("fixed"))
        if facts:
            rest = self.state(self.atom("rest-as-written", goals), say("other facts"))
            self.rule([*map(self.facts.atom, facts), rest], fixed, say("fixed rule"))
        return fixed

    def role(self, role: str, goal: str) -> Formula:
        return self.state(self.atom(role, (goal,)), say(role, goal=self.words((goal,))))

    def denied(self, atom: Atom, positive: str, negative: str, asserted: bool = True) -> Formula:
        self.lines.extend([line(atom, positive, False), line(negation(atom), negative, asserted)])
        return negation(atom)

    def state(self, formula: Formula, sentence: str) -> Formula:
        self.lines.append(line(formula, sentence))
        return formula

    def rule(self, premises: Sequence[Formula], conclusion: Formula, sentence: str) -> None:
        self.state(Binary("->", all_of(*premises), conclusion), sentence)

    def atom(self, name: str, goals: GoalSet) -> Atom:
        """A goal whose id cannot stand in a formula goes by its place, in a form that no usable id has."""
        places = list(self.context.goals)
        usable = re.compile(r"[a-z0-9]+(?:[-_][a-z0-9]+)*").fullmatch
        return Atom(name, tuple(goal if usable(goal) else f"goal.{places.index(goal) + 1}" for goal in goals))

    def words(self, goals: Iterable[str]) -> str:
        return named(goals, self.context.sentences)
