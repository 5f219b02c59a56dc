"""How a task's facts change, as far as one can see without searching."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import combinations, islice, product
from operator import eq
from typing import NamedTuple

from whyplan.planning.ltlf.formula import Atom, Binary, Did, Formula, Unary, all_of, negation, propositions
from whyplan.planning.task import Action, Effect, Fact, Task

_MAX_RESULTS = 8


class Swap(NamedTuple):
    """An action replaces one argument of an atom, as driving does the place in `at(van,depot)`."""

    predicate: str
    old: int
    new: int
    """Both are parameters of the action."""


class Dynamics:
    def __init__(self, task: Task):
        self.task = task
        self.actions: dict[str, list[Action]] = {}
        for action in task.actions:
            self.actions.setdefault(action.name, []).append(action)

    def added(self, action: Action) -> list[Atom]:
        return self._atoms(effect.fact for effect in action.effects)

    def removed(self, action: Action) -> list[Atom]:
        changed = [self.task.variables[effect.fact[0]].values for effect in action.effects]
        atoms = (values[0] for values in changed if values[1:] == (None,))
        return [atom for atom in atoms if isinstance(atom, Atom) and atom not in self.added(action)]

    def matching(self, pattern: Did) -> list[Action]:
        return [action for action in self.actions.get(pattern.name, ()) if self.task.matches(pattern, action)]

    def holds_at_start(self, atom: Atom) -> bool:
        return atom in self._initial or atom in self.task.static

    def start_together(self, first: str, second: str) -> bool:
        """Whether a fact that can change relates the two objects at the start."""
        return any(first in atom.args and second in atom.args for atom in self._initial)

    def amounts(self, fluent: Atom) -> list[int]:
        """The values that it can take; none if it never changes."""
        values = next((variable.values for variable in self.task.variables if variable.fluent == fluent), ())
        return [value for value in values if isinstance(value, int)]

    def amount_at_start(self, fluent: Atom) -> Decimal | None:
        changing = {v.fluent: v.values[value] for v, value in zip(self.task.variables, self.task.initial, strict=True)}
        amount = changing.get(fluent, dict(self.task.constants).get(fluent))
        return None if amount is None or isinstance(amount, Atom) else Decimal(amount.numerator) / amount.denominator

    def is_permanent(self, atom: Atom) -> bool:
        """Whether it is false at first and no action can undo it, so that "at some point" means "at the end"."""
        if self.holds_at_start(atom):
            return False
        if atom not in self.task.facts:  # it never holds, and is spoken of like others of its predicate
            return all(map(self.is_permanent, islice((a for a in self.task.facts if a.name == atom.name), 3)))
        variable, value = self.task.facts[atom]
        values = self.task.variables[variable].values
        # An action that makes another atom of the variable true without asking for this one finds it false already.
        return self.task.variables[variable].layer < 0 and not any(
            new != value
            and dict((*action.precondition, *condition)).get(variable, value if values[new] is None else -1) == value
            for action, (condition, (_, new)) in self._changes.get(variable, ())
        )

    def exclude_each_other(self, atoms: Iterable[Atom]) -> bool:
        facts = {self.task.facts.get(atom, (-1, -1)) for atom in atoms}
        return len(facts) > 1 and len({variable for variable, _ in facts}) == 1

    def laws(self, formulas: Sequence[Formula]) -> Formula:
        """What the task settles about the formulas' propositions.

        A fact that no action undoes stays true, a thing is in one place at a time, and two patterns for the same
        actions match together.
        """
        used = dict.fromkeys(proposition for formula in formulas for proposition in propositions(formula))
        atoms, patterns = [p for p in used if isinstance(p, Atom)], [p for p in used if isinstance(p, Did)]
        found: list[Formula] = [Binary("->", atom, Unary("WX", atom)) for atom in atoms if self.is_permanent(atom)]
        found += (negation(all_of(*pair)) for pair in combinations(atoms, 2) if self.exclude_each_other(pair))
        found += (Binary("<->", *pair) for pair in combinations(patterns, 2) if eq(*map(self.matching, pair)))
        return Unary("G", all_of(*found))

    def start(self, formula: Formula) -> Formula:
        """Which of the formula's atoms hold in the initial state. Derived atoms are left open."""
        derived = {value for variable in self.task.variables if variable.layer >= 0 for value in variable.values}
        atoms = (p for p in dict.fromkeys(propositions(formula)) if isinstance(p, Atom) and p not in derived)
        return all_of(*(atom if self.holds_at_start(atom) else negation(atom) for atom in atoms))

    def others_of_variable(self, atoms: Collection[Atom]) -> list[Atom] | None:
        """If the atoms belong to a set of which exactly one always holds, the rest of that set."""
        variables = {self.task.facts.get(atom, (-1, -1))[0] for atom in atoms}
        values = self.task.variables[min(variables)].values if len(variables) == 1 and -1 not in variables else (None,)
        return None if None in values else [v for v in values if isinstance(v, Atom) and v not in atoms]

    def counts_its_actions(self, atom: Atom) -> bool:
        """Whether each action that makes the atom true finds it false, so that both count the same."""
        variable, value = self.task.facts.get(atom, (-1, -1))
        setters = filter(_has_no_repeats, self._setters((variable, value)))
        return all(dict(action.precondition).get(variable, value) != value for action in setters)

    def swaps(self, name: str) -> list[Swap]:
        found = []
        for action in islice(filter(_has_no_repeats, self.actions.get(name, ())), 5):
            for old, new in product(self._atoms(action.precondition), self.added(action)):
                pairs = zip(old.args, new.args, strict=True) if old.name == new.name else ()
                swapped = [arg for pair in pairs if pair[0] != pair[1] for arg in pair]
                if len(swapped) == 2 and set(swapped) <= set(action.args):
                    found.append(Swap(new.name, *map(action.args.index, swapped)))
        return found

    def only_results(self, actions: Sequence[Action], about: Sequence[Collection[str]]) -> Iterator[list[Atom]]:
        """Sets of atoms of one predicate that these actions, and no others, make true. Smallest first.

        Each atom has an argument from each collection in `about`.
        """
        families: dict[str, set[Atom]] = defaultdict(set)
        for action in actions:
            for atom in self.added(action):
                if _is_about(atom, about):
                    families[atom.name].add(atom)
        for atoms in sorted(map(sorted, families.values()), key=len):
            setters = (action for atom in atoms for action in self._setters(self.task.facts[atom]))
            if len(atoms) <= _MAX_RESULTS and {*filter(_has_no_repeats, setters)} == {
                *filter(_has_no_repeats, actions)
            }:
                yield atoms

    def only_undone(self, actions: Sequence[Action], about: Sequence[Collection[str]]) -> Atom | None:
        """The one atom about these objects that the actions change, if they, and no others, make it false."""
        facts = {effect.fact for action in actions for effect in action.effects}
        changed = [
            (atom, (variable, value))
            for variable, value in facts
            for atom in self.task.variables[variable].values
            if isinstance(atom, Atom) and _is_about(atom, about)
        ]
        if len(changed) != 1 or self._atoms([changed[0][1]]):
            return None
        return changed[0][0] if {*self._setters(changed[0][1])} == {*actions} else None

    def _atoms(self, facts: Iterable[Fact]) -> list[Atom]:
        values = (self.task.variables[variable].values[value] for variable, value in facts)
        return [value for value in values if isinstance(value, Atom)]

    def _setters(self, fact: Fact) -> list[Action]:
        return [action for action, effect in self._changes.get(fact[0], ()) if effect.fact == fact]

    @cached_property
    def _initial(self) -> frozenset[Atom]:
        return frozenset(self._atoms(enumerate(self.task.initial)))

    @cached_property
    def _changes(self) -> Mapping[int, list[tuple[Action, Effect]]]:
        changes = defaultdict(list)
        for action in self.task.actions:
            for effect in action.effects:
                changes[effect.fact[0]].append((action, effect))
        return changes


def _is_about(atom: Atom, about: Sequence[Collection[str]]) -> bool:
    return all(any(arg in objects for arg in atom.args) for objects in about)


def _has_no_repeats(action: Action) -> bool:
    """Leaves out such cases as a drive from a place to itself."""
    return len(set(action.args)) == len(action.args)
