"""How a task's facts change, as far as one can see without searching."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import cached_property
from itertools import islice

from whyplan.planning.ltlf.formula import Atom, Did
from whyplan.planning.task import Action, Effect, Fact, Task


class Dynamics:
    def __init__(self, task: Task):
        self.task = task
        self.actions: dict[str, list[Action]] = defaultdict(list)
        for action in task.actions:
            self.actions[action.name].append(action)

    def added(self, action: Action) -> list[Atom]:
        values = (self.task.variables[effect.fact[0]].values[effect.fact[1]] for effect in action.effects)
        return [value for value in values if isinstance(value, Atom)]

    def matching(self, pattern: Did) -> list[Action]:
        return [action for action in self.actions[pattern.name] if self.task.matches(pattern, action)]

    def holds_at_start(self, atom: Atom) -> bool:
        fact = self.task.facts.get(atom)
        return self.task.initial[fact[0]] == fact[1] if fact else atom in self.task.static

    def amount_at_start(self, fluent: Atom) -> Decimal | None:
        changing = {v.fluent: v.values[value] for v, value in zip(self.task.variables, self.task.initial, strict=True)}
        amount = changing.get(fluent, dict(self.task.constants).get(fluent))
        return Decimal(amount) if isinstance(amount, int) else None

    def start_together(self, first: str, second: str) -> bool:
        """Whether a fact that can change relates the two objects at the start."""
        values = (
            variable.values[value] for variable, value in zip(self.task.variables, self.task.initial, strict=True)
        )
        return any(isinstance(value, Atom) and {first, second} <= set(value.args) for value in values)

    def achievers(self, atom: Atom) -> list[Action]:
        return self.setters(self.task.facts.get(atom, (-1, -1)))

    def setters(self, fact: Fact) -> list[Action]:
        variable, value = fact
        return [action for action, effect in self._changes.get(variable, ()) if effect.fact[1] == value]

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

    @cached_property
    def _changes(self) -> Mapping[int, list[tuple[Action, Effect]]]:
        changes = defaultdict(list)
        for action in self.task.actions:
            for effect in action.effects:
                changes[effect.fact[0]].append((action, effect))
        return changes
