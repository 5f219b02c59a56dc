"""A planning task's facts as the explainer's formulas, and a person's words as claims about them."""

import re
from collections.abc import Mapping
from decimal import Decimal
from functools import cached_property

from whyplan.agents.goals.facts.dynamics import Dynamics
from whyplan.agents.matching import NAMED, fits, similarities
from whyplan.agents.reconcile.commands import is_command
from whyplan.agents.reconcile.wording import say
from whyplan.planning.english import as_sentence
from whyplan.planning.ltlf.checking import check
from whyplan.planning.ltlf.formula import Atom, Formula, Unary, negation
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.scenario import Scenario
from whyplan.planning.vocabulary import Vocabulary
from whyplan.prompts.loader import table

BUDGET = Atom("budget")
_NEAREST = 3
_ALIKE = 0.6
_MOST_COMPARED = 10_000


def line(formula: Formula, sentence: str, asserted: bool = True) -> str:
    return f"{'' if asserted else '#: '}{formula}  # {' '.join(sentence.split())}\n"


def is_about_task(statement: Formula) -> bool:
    atom = statement.operand if isinstance(statement, Unary) else statement
    return isinstance(atom, Atom) and atom.name in ("fact", "amount", "budget")


def override_against(statement: Formula, stated: Mapping[str, str]) -> str | None:
    """The change to the task that would make this statement false. An amount needs the one that was `stated`."""
    match statement:
        case Atom("fact", (name, *args)):
            return f"!{Atom(name, tuple(args))}"
        case Unary("!", Atom("fact", (name, *args))):
            return str(Atom(name, tuple(args)))
    return stated.get(str(statement))


class TaskFacts:
    """Each method that gives a formula adds what the task says about it to `lines`.

    The task's `road(a,b)` is `fact(road,a,b)` here, so that it cannot be taken for one of the explainer's own atoms.
    """

    def __init__(self, scenario: Scenario, vocabulary: Vocabulary):
        self.scenario, self.task, self.vocabulary = scenario, scenario.task, vocabulary
        self.lines: list[str] = []
        self.stated: dict[str, str] = {}
        """For each amount that the person has disputed, the change that they stated."""

    @cached_property
    def _start(self) -> Dynamics:
        return Dynamics(self.task)

    def atom(self, atom: Atom) -> Formula:
        test = self.task.test_for(atom)
        holds = test if isinstance(test, bool) else self.task.initial[test.variable] in test.values
        fact = Atom("fact", (atom.name, *atom.args))
        self.lines.append(line(fact, self._sentence(atom), holds))
        self.lines.append(line(negation(fact), self._sentence(atom, "not"), not holds))
        return fact

    def amount(self, fluent: Atom) -> Formula:
        """That the fluent starts with the amount that the task gives it."""
        amount, value = Atom("amount", (fluent.name, *fluent.args)), self._start.amount_at_start(fluent)
        words = "as the task says" if value is None else self.vocabulary.amount(fluent, value)
        self.lines.append(line(amount, say("at the start", clause=f"{self.vocabulary.fluent(fluent)} is {words}")))
        return amount

    def budget(self) -> Formula:
        budget = self.scenario.budget
        self.lines.append(line(BUDGET, say("budget", budget="unlimited" if budget is None else f"{budget:f}")))
        return BUDGET

    def asserted(self, words: str) -> list[Formula]:
        """What the words say about the task. Facts in the formal notation are looked up, but left to that notation."""
        from whyplan.agents.goals.what_if import read_changes

        if is_command(words):
            for name, args in re.findall(r"\bfact\s*\(([^(),]+),?([^()]*)\)", words.lower()):
                atom = parse(f"{name}({args})")
                check(atom, self.task.signature)
                assert isinstance(atom, Atom)
                self.atom(atom)
            return []
        cues = table("reconcile/cues.yaml")
        reason = re.split(cues["because"], words, maxsplit=1, flags=re.IGNORECASE)[-1]
        reason = re.sub(cues["opener"], "", reason, flags=re.IGNORECASE)
        changes = read_changes(reason, self.scenario, self.vocabulary).changes
        if changes is None:
            return []
        # That reader always finds the nearest fact. But "Sam can get a haircut" is about what a plan can reach,
        # and "the shop is on the way" does not say that the shopping is done.
        clauses = [
            self.vocabulary.atom(a, "" if holds else "not") for a, holds in changes.facts if a in self.task.facts
        ]
        if clauses and (re.search(cues["modal"], reason.lower()) or max(similarities(reason, clauses) or [1]) < _ALIKE):
            return []
        claims = [self.atom(atom) if holds else negation(self.atom(atom)) for atom, holds in changes.facts]
        for fluent, value in changes.amounts:
            claims.append(self._compared(self.amount(fluent), str(fluent), self._start.amount_at_start(fluent), value))
        if changes.budget is not None:
            claims.append(self._compared(self.budget(), "budget", self.scenario.budget, changes.budget))
        return claims

    def nearest(self, words: str) -> list[Formula]:
        """The facts that hold at the start and fit the words best."""
        initial = (
            variable.values[value] for variable, value in zip(self.task.variables, self.task.initial, strict=True)
        )
        atoms = [atom for atom in (*initial, *sorted(self.task.static)) if isinstance(atom, Atom)]
        known = {str(atom): atom for atom in atoms[:_MOST_COMPARED] if atom.name in self.vocabulary.predicates}
        fit = fits(words, {text: self._described(atom) for text, atom in known.items()}) if known else {}
        best = sorted(fit, key=lambda text: -fit[text])[:_NEAREST]
        return [self.atom(known[text]) for text in best if fit[text] >= NAMED]

    def _compared(self, statement: Formula, name: str, actual: Decimal | None, said: Decimal) -> Formula:
        if actual == said:
            return statement
        self.stated[str(statement)] = f"{name} = {said:f}"
        return negation(statement)

    def _sentence(self, atom: Atom, adverb: str = "") -> str:
        clause = self.vocabulary.atom(atom, adverb)
        return say("at the start", clause=clause) if atom in self.task.facts else as_sentence(clause)

    def _described(self, atom: Atom) -> str:
        objects = self.vocabulary.section("objects")
        synonyms = (synonym for arg in atom.args if arg in objects for synonym in objects[arg].synonyms)
        return " ".join((self.vocabulary.atom(atom), *synonyms))
