"""Formulas and moves in words. Everything here is a template, so it says exactly what the engine said."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from whyplan.explain.reconcile.moves import Agent, Locution, Move
from whyplan.planning.english import as_sentence, listed
from whyplan.planning.ltlf.formula import Binary, Formula, Junction, Unary, children, negation
from whyplan.prompts.loader import sentence

_PLAIN_STARTS = frozenset("the a an there it this no one at if some every all my your we you".split())
_SENTENCES_READ = 2000


def say(key: str, /, **values: object) -> str:
    return sentence("reconcile/sentences.yaml", key, **values)


@dataclass(frozen=True)
class Wording:
    sentences: dict[str, str]
    """By canonical text. A formula with no sentence for any of its parts is shown as it is."""

    def statement(self, formula: Formula) -> str:
        if own := self.sentences.get(str(formula)):
            return own if own.endswith((".", "!", "?")) else f"{own}."
        return as_sentence(self._clause(formula)) if self._has_words(formula) else str(formula)

    def lines(self, formulas: Sequence[Formula], numbered: Sequence[Formula] = ()) -> str:
        numbers = {formula: f"({number}) " for number, formula in enumerate(numbered, 1)}
        # The explainer may borrow a person's own words, but it does not vouch for them.
        sources = {formula: f"{say('you say')} " for formula in numbered if str(formula).startswith("said(")}
        return "\n".join(f"- {numbers.get(f, '')}{sources.get(f, '')}{self.statement(f)}" for f in formulas)

    def move(self, move: Move, numbered: Sequence[Formula] = ()) -> str:
        """The explainer's statements get their number in `numbered`, by which a person can name them."""
        if move.claim is None:
            return say(f"{move.agent} {move.locution}")
        explains = move.agent == Agent.EXPLAINER
        key, claim = str(move.locution), self.statement(move.claim)
        if move.restates:
            key += " stated"
        elif move.locution == Locution.SUPPORT and not move.premises:
            key += " evident"
        elif explains and isinstance(move.target, Binary) and self._links(move.target, move.target.right):
            condition, denied = self._part(move.target.left, True), self._part(negation(move.target.right))
            key, claim = "refute implied", say("even if", left=condition, right=denied)
        elif explains and move.target and str(move.claim) in self.sentences:
            key += " denied"
        premises = [p for p in move.premises if explains or len(move.premises) == 1 or not self._links(p, move.claim)]
        text = say(
            key,
            claim=claim,
            target=move.target and self.statement(move.target),
            premises=self.lines(premises, numbered if explains else ()),
            holds=explains,
        )
        return text if move.shortest else f"{text}\n{say('not shortest')}"

    @cached_property
    def _common_words(self) -> frozenset[str]:
        """Words seen in lower case. Any other first word may be a name, and keeps its capital."""
        return _PLAIN_STARTS.union(
            re.findall(r"\b[a-z]{2,}\b", " ".join(islice(self.sentences.values(), _SENTENCES_READ)))
        )

    def _links(self, rule: Formula, claim: Formula) -> bool:
        """Whether it is a rule for the claim that nobody put in words, like the one that a person's reason implies."""
        fits = isinstance(rule, Binary) and (rule.operator, rule.right) == ("->", claim)
        return fits and self._has_words(rule) and str(rule) not in self.sentences

    def _has_words(self, formula: Formula) -> bool:
        named = str(formula) in self.sentences or str(negation(formula)) in self.sentences
        return named or any(map(self._has_words, children(formula)))

    def _clause(self, formula: Formula) -> str:
        if own := self.sentences.get(str(formula)):
            own = own.rstrip(".!")
            is_common = (first := re.match(r"[A-Z][a-z]*\b", own)) and first[0].lower() in self._common_words
            return own[0].lower() + own[1:] if is_common else own
        if str(negation(formula)) in self.sentences:
            return say("not", clause=self._clause(negation(formula)))
        match formula:
            case Unary(_, Binary("->", left, right)):
                return say("does not follow", left=self._part(left), right=self._part(negation(right)))
            case Unary(_, operand):
                return say("not", clause=self._part(operand))
            case Binary(operator, left, right):
                return say(
                    "if" if operator == "->" else "iff", left=self._part(left, True), right=self._part(right, True)
                )
            case Junction(operator, parts):
                return listed([self._part(part) for part in parts], "and" if operator == "&" else "or")
        return str(formula)

    def _part(self, formula: Formula, set_off: bool = False) -> str:
        """Bracketed wherever the grouping would otherwise be lost."""
        grouped = isinstance(formula, Binary) or (isinstance(formula, Junction) and not set_off)
        return f"({self._clause(formula)})" if grouped else self._clause(formula)
