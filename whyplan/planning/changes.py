"""What if the world were different: other initial facts, other amounts or another budget."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import TYPE_CHECKING, TypeVar

from whyplan.errors import InputError
from whyplan.planning.loading import Source, model_of
from whyplan.planning.ltlf.checking import check
from whyplan.planning.ltlf.formula import Atom, Comparison, Unary
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.scenario import parse_budget
from whyplan.planning.task import Signature

if TYPE_CHECKING:
    from whyplan.planning.pddl.model import Model

T = TypeVar("T")

_AMOUNT = re.compile(r"-?[0-9]{1,18}(\.[0-9]{1,18})?")


@dataclass(frozen=True)
class Changes:
    """Later entries win over earlier ones."""

    facts: tuple[tuple[Atom, bool], ...] = ()
    amounts: tuple[tuple[Atom, Decimal], ...] = ()
    budget: Decimal | None = None

    def __or__(self, later: "Changes") -> "Changes":
        budget = self.budget if later.budget is None else later.budget
        return Changes(_merged(self.facts, later.facts), _merged(self.amounts, later.amounts), budget)

    def lines(self) -> list[str]:
        """The text that `parse_changes` reads back. A fluent called `budget` is written `budget()`."""
        return [
            *(f"{'' if holds else '!'}{atom}" for atom, holds in self.facts),
            *(f"{fluent}{'()' * (str(fluent) == 'budget')} = {amount:f}" for fluent, amount in self.amounts),
            *([] if self.budget is None else [f"budget = {self.budget:f}"]),
        ]


def parse_changes(lines: Iterable[str], signature: Signature) -> Changes:
    """Reads lines such as `!up(m2)`, `at(van,depot)`, `fuel(van) = 3` and `budget = 20`."""
    changes = Changes()
    for line in filter(str.strip, lines):
        try:
            changes |= _change(line, signature)
        except InputError as error:
            raise InputError(f"The change '{line.strip()[:80]}' cannot be made. {error.cause}") from None
    return changes


def _change(line: str, signature: Signature) -> Changes:
    subject, equals, amount = (part.strip() for part in line.partition("="))
    if equals and subject.lower() == "budget":
        return Changes(budget=parse_budget(amount))
    formula = parse(subject) if not subject.endswith(("<", ">", "!")) else None
    if equals and isinstance(formula, Atom) and _AMOUNT.fullmatch(amount):
        check(Comparison(formula, "=", 0), signature)
        return Changes(amounts=((formula, Decimal(amount)),))
    atom = formula.operand if isinstance(formula, Unary) and formula.operator == "!" else formula
    if equals or not isinstance(atom, Atom):
        raise InputError("Write a change as at(van,depot), !up(m2), fuel(van) = 3 or budget = 20.")
    check(atom, signature)
    return Changes(facts=((atom, atom is formula),))


def initial_values(source: Source) -> tuple[tuple[Atom, ...], dict[Atom, Decimal]]:
    """The facts and the amounts of the problem's `:init`."""
    model = model_of(source)
    facts = tuple(Atom(name, row) for name, rows in model.facts.items() for row in rows)
    return facts, {it.atom: Decimal(amount.numerator) / amount.denominator for it, amount in model.amounts.items()}


def changed(source: Source, changes: Changes) -> Source:
    """The source with another `:init`. A fact that is made true displaces those that it excludes."""
    if changes.budget is not None:
        source = replace(source, budget=changes.budget)
    if not changes.facts and not changes.amounts:
        return source
    model = model_of(source)
    listed, amounts = initial_values(source)
    facts = dict.fromkeys(listed)
    for atom, holds in changes.facts:
        if any(rule.name == atom.name for rule in model.rules):
            raise InputError(f"{atom} is derived from other facts. Change those instead.")
        for other in _excluded_by(atom, model) if holds else [atom]:
            facts.pop(other, None)
        if holds:
            facts[atom] = None
    entries = [*map(_pddl, facts), *(f"(= {_pddl(it)} {n:f})" for it, n in (amounts | dict(changes.amounts)).items())]
    return replace(source, problem=_with_init(model, "\n    ".join(["(:init", *entries]) + ")"))


def _excluded_by(atom: Atom, model: "Model") -> list[Atom]:
    """The atoms that can never hold together with this one, such as the van's other places."""
    from whyplan.planning.pddl.translation import exclusive_groups

    if not any(effect.literal.predicate == atom.name for action in model.actions for effect in action.effects):
        return []
    groups = exclusive_groups(model)
    own = [group for group in groups if atom in group] or [group for group in groups if _would_join(atom, group)]
    return [other for group in own for other in group]


def _would_join(atom: Atom, group: frozenset[Atom]) -> bool:
    """For an atom that no plan reaches, such as a place with no road to it: whether it is like the group's atoms."""
    rows = [other.args for other in group if other.name == atom.name]
    columns = zip(atom.args, zip(*rows, strict=True), strict=True)
    return len(rows) > 1 and all(arg == column[0] for arg, column in columns if len(set(column)) == 1)


def _with_init(model: "Model", section: str) -> str:
    text = model.problem.text
    end = model.problem.span(model.problem.root[-1])[1] - 1
    spans = [model.problem.span(node) for node in model.sections[":init"]] or [(end, end)]
    for start, end in reversed(spans):
        text = text[:start] + (section if start == spans[0][0] else "") + text[end:]
    return text


def _pddl(atom: Atom) -> str:
    return f"({' '.join((atom.name, *atom.args))})"


def _merged(earlier: tuple[tuple[Atom, T], ...], later: tuple[tuple[Atom, T], ...]) -> tuple[tuple[Atom, T], ...]:
    replaced = dict(later)
    return (*(entry for entry in earlier if entry[0] not in replaced), *later)
