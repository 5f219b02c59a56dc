"""Reads "what if machine 2 is down?" or "with 5 more fuel" as changes to the start of the task, to be confirmed."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import reduce
from itertools import product
from operator import or_

from whyplan.agents.goals.embedded import chooser_for
from whyplan.agents.goals.facts.chooser import Chooser
from whyplan.agents.goals.facts.statement import Fit
from whyplan.agents.goals.facts.world import world_of
from whyplan.agents.goals.grammar.clauses import denials
from whyplan.agents.goals.grammar.paraphrases import directions
from whyplan.agents.goals.translation import MAX_SENTENCE
from whyplan.agents.goals.words.lexicon import SYNONYM, is_in, word_list
from whyplan.agents.goals.words.phrases import CONNECTIVES, NotUnderstood, Tokens
from whyplan.planning.changes import Changes
from whyplan.planning.english import as_sentence, listed
from whyplan.planning.ltlf.formula import Atom
from whyplan.planning.scenario import Scenario
from whyplan.planning.vocabulary import Vocabulary

_NUMBER = re.compile(r"\d{1,15}(?:\.\d{1,9})?")
_FACTORS = {"double": "2", "doubled": "2", "*~2": "2", "triple": "3", "tripled": "3", "half": "0.5", "halve": "0.5"}
_FACTORS |= {"halved": "0.5", "*~3": "3"}
# Ways in which a task may say that something is out of use, and whether that makes the fact true.
_OUTAGES = dict.fromkeys(("broken", "closed", "blocked"), True)
_OUTAGES |= dict.fromkeys(("working", "available", "open", "connected", "present", ""), False)


@dataclass(frozen=True)
class WhatIf:
    changes: Changes | None
    """None if the sentence was refused."""
    reading: str = ""
    """Generated from the changes, for the user to confirm."""
    refusal: str = ""


def read_changes(sentence: str, scenario: Scenario, vocabulary: Vocabulary) -> WhatIf:
    """It never raises. "More" and "less" start from the scenario's own budget and amounts."""
    if not sentence.strip() or len(sentence) > MAX_SENTENCE:
        return WhatIf(None, refusal=f"A change is a sentence of at most {MAX_SENTENCE:,} characters.")
    try:
        chooser = chooser_for(
            re.sub(r"(?i)\s+instead of\b[^,;]*|\+(?=\s*\d)", _plus, sentence), world_of(scenario.task, vocabulary)
        )
        parts = re.split(r"(?:^| )(?:and|BUT|[,;])(?= |$)", " ".join(chooser.sentence))
        found = [
            _Change(replace(chooser, sentence=tokens), scenario).read(tokens)
            for part in parts
            if (tokens := _meaningful(part))
        ]
        if not found:
            raise NotUnderstood("It does not say what should be different.")
    except NotUnderstood as error:
        return WhatIf(None, refusal=str(error))
    changes = reduce(or_, found)
    return WhatIf(changes, as_sentence(f"at the start, {listed(change_clauses(changes, vocabulary))}"))


def change_clauses(changes: Changes, vocabulary: Vocabulary) -> list[str]:
    return [
        *(vocabulary.atom(atom, "" if holds else "not") for atom, holds in changes.facts),
        *(f"{vocabulary.fluent(fluent)} is {vocabulary.amount(fluent, value)}" for fluent, value in changes.amounts),
        *([] if changes.budget is None else [f"the budget is {changes.budget}"]),
    ]


def _plus(found: re.Match[str]) -> str:
    return " extra " if found[0] == "+" else ""


def _meaningful(part: str) -> Tokens:
    tokens = tuple(
        "missing"
        if token in ("WITHOUT", "NEVER") and not re.search(r"[a-z]", part)
        else "NOT"
        if token == "WITHOUT"
        else token
        for token in part.split()
        if token not in ("IF", "WHEN")
    )
    if CONNECTIVES & set(tokens) or "or" in tokens:
        raise NotUnderstood("A change says how things stand at the start, with no condition or order.")
    tokens = tuple(token for token in tokens if not is_in(token, "supposing"))
    return tokens if any(token not in word_list("filler") and not token.isupper() for token in tokens) else ()


class _Change:
    def __init__(self, chooser: Chooser, scenario: Scenario):
        self.chooser, self.world, self.scenario = chooser, chooser.world, scenario

    def read(self, tokens: Tokens) -> Changes:
        arithmetic, rest = _arithmetic(tokens)
        if arithmetic:
            return self._amount(arithmetic, rest)
        if any(is_in(token, "budgets") for token in tokens) and "budget" not in self.world.task.signature.functions:
            raise NotUnderstood("Say what the budget should be, as in 'budget 30' or '5 more budget'.")
        is_denied = len(denials(tokens, self.chooser.phrases)) % 2 == 1
        return reduce(or_, (self._facts(route, is_denied) for route in directions(tokens, self.chooser.phrases)))

    def _fit(self, tokens: Tokens) -> Fit:
        return self.chooser.choose(tokens, wants_state=True, is_about_start=True)[0]

    def _facts(self, tokens: Tokens, is_denied: bool) -> Changes:
        fit, holds = min(self._fact_fits(tokens), key=lambda found: found[0].cost)
        if not fit.evidence and len(fit.arguments) < 2 and not fit.placement.is_locative:
            raise NotUnderstood("It does not say what should be true of it.")
        holds ^= is_denied ^ fit.denies
        if fit.frame.section == "functions":
            if holds and not {"empty", "flat"} & set(tokens):
                raise NotUnderstood("Say how much there should be.")
            return self._set(fit, lambda _: Decimal(0))
        atoms = self._atoms(fit)
        if (
            any(phrase.quantifier == "any" and len(phrase.objects) > 1 for phrase in fit.arguments.values())
            and not is_denied
        ):
            raise NotUnderstood("Say which one.")
        if fit.is_open:
            atoms = [atom for atom in atoms if self.world.holds_at_start(atom)] if not holds else atoms
            if not atoms or (holds and len(atoms) > 1):
                raise NotUnderstood("That leaves something open. Name each thing that it is about.")
        return Changes(facts=tuple((atom, holds) for atom in atoms))

    def _fact_fits(self, tokens: Tokens) -> Iterator[tuple[Fit, bool]]:
        """The words as they stand or, if they say that something is out of use, the task's own way to say so."""
        rest = tuple(token for token in tokens if not is_in(token, "outages"))
        found = False
        with suppress(NotUnderstood):
            fit = self._fit(tokens)
            if (fit.evidence and fit.cost < 0.6 and not fit.unexplained) or rest == tokens:
                yield fit, True
                return
        for word, holds in _OUTAGES.items() if rest != tokens else ():
            with suppress(NotUnderstood):
                fit = self._fit((*rest, word) if word else rest)
                if fit.evidence >= SYNONYM and fit.frame.section == "predicates":
                    found = True
                    yield fit, holds
        if not found:
            words = [repr(token) for token in tokens if token.islower() and not is_in(token, "filler")]
            cause = f"The task has no fact that matches {listed(words)} here."
            raise NotUnderstood(cause if words else "It does not say what should be true of it.")

    def _atoms(self, fit: Fit) -> list[Atom]:
        if not fit.is_open:
            rows = list(product(*(phrase.objects for _, phrase in sorted(fit.arguments.items()))))
        elif len(fit.arguments) == 1 and len(members := fit.frame.members) == 2 and members[0] == members[1]:
            rows = sorted(
                row for row in fit.frame.rows if set(row) & set(next(iter(fit.arguments.values())).objects)
            )  # roads both ways
        else:
            rows = sorted(fit.placement.rows())
        return [Atom(fit.frame.name, row) for row in rows]

    def _amount(self, arithmetic: Callable[[Decimal | None], Decimal], rest: Tokens) -> Changes:
        content = [
            token for token in rest if not token.isupper() and not any(is_in(token, k) for k in ("filler", "light"))
        ]
        content = [token for token in content if token not in ("with", "of", "to", "by", "in", "at", "for")]
        try:
            if content:
                fit = self._fit((*rest, "0"))
                if fit.evidence or fit.arguments:
                    return self._set(fit, arithmetic)
        except NotUnderstood:
            if not all(is_in(token, "budgets") for token in content):
                raise
        if not all(is_in(token, "budgets") for token in content):
            raise NotUnderstood(f"The task has no amount that matches {listed(list(map(repr, content)))}.")
        budget = arithmetic(self.scenario.budget)
        if budget < 0:
            raise NotUnderstood(f"That would make the budget {budget}, which is below zero.")
        return Changes(budget=budget)

    def _set(self, fit: Fit, arithmetic: Callable[[Decimal | None], Decimal]) -> Changes:
        atoms = self._atoms(fit)
        if fit.frame.section == "predicates":
            atoms = [atom for atom in atoms if self.world.holds_at_start(atom)]
        if not atoms or (len(atoms) > 1 and not any(phrase.quantifier == "all" for phrase in fit.arguments.values())):
            raise NotUnderstood("Say whose amount that is, or say 'every' with their kind.")
        if fit.frame.section == "predicates":
            return Changes(facts=tuple((self._level(fit, atom, arithmetic), True) for atom in atoms))
        amounts = tuple((fluent, arithmetic(self.world.amount_at_start(fluent))) for fluent in atoms)
        if odd := [value for _, value in amounts if value % 1 and not fit.frame.is_static]:
            raise NotUnderstood(f"An amount must be a whole number, and that makes it {odd[0]}.")
        return Changes(amounts=amounts)

    def _level(self, fit: Fit, atom: Atom, arithmetic: Callable[[Decimal | None], Decimal]) -> Atom:
        """For an amount that the task keeps as one of the objects `level0`, `level1` and so on."""
        levels, place = self.world.names.levels, fit.placement.scale_place
        assert place is not None
        wanted = arithmetic(Decimal(levels[atom.args[place]]))
        for level in fit.frame.parameters[place].objects:
            if levels[level] == wanted:
                return Atom(atom.name, (*atom.args[:place], level, *atom.args[place + 1 :]))
        raise NotUnderstood(f"The task has no {fit.frame.parameters[place].type} {wanted}.")


def _arithmetic(tokens: Tokens) -> tuple[Callable[[Decimal | None], Decimal] | None, Tokens]:
    """How the words get a new amount from the old one, and the words that are left."""
    numbers = [index for index, token in enumerate(tokens) if _NUMBER.fullmatch(token)]
    factor = next((Decimal(_FACTORS[token]) for token in tokens if token in _FACTORS), None)
    if not numbers and factor is None:
        return None, tokens
    if len(numbers) > 1 and "from" not in tokens:
        raise NotUnderstood("Give one number for each change.")
    number = Decimal(tokens[numbers[-1]]) if numbers else Decimal(0)
    sign = -1 if any(is_in(t, "lowering") for t in tokens) else int(any(is_in(t, "raising") for t in tokens))
    if numbers and tokens[numbers[-1] - 1 : numbers[-1]] == ("to",):
        sign = 0

    def new(old: Decimal | None) -> Decimal:
        if factor is None and not sign:
            return number
        if old is None:
            raise NotUnderstood("There is no amount yet to add to or take from. Say what it should be.")
        step = old * number / 100 if "percent" in tokens else number
        return Decimal(f"{(old * factor if factor else old + sign * step).normalize():f}")

    def is_arithmetic(token: str) -> bool:
        is_word = token in ("percent", "much", "many", "from") or is_in(token, "raising") or is_in(token, "lowering")
        return is_word or token in _FACTORS or token[0] == "%" or bool(_NUMBER.fullmatch(token))

    return new, tuple(token for token in tokens if not is_arithmetic(token))
