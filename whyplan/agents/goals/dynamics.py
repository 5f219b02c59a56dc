"""How a task's facts change, as far as one can see without searching."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from whyplan.planning.ltlf.formula import Atom, Did
from whyplan.planning.task import Action, Task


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

    def started_at(self, predicate: str, name: str) -> str | None:
        """The last argument of the atom about `name` that holds at the start."""
        values = (variable.values[value] for variable, value in zip(self.task.variables, self.task.initial, strict=True))
        return next((v.args[-1] for v in values if isinstance(v, Atom) and (v.name, v.args[:1]) == (predicate, (name,))), None)

    def achievers(self, atom: Atom) -> list[Action]:
        variable, value = self.task.facts.get(atom, (-1, -1))
        return [action for action, new in self._changes.get(variable, ()) if new == value]

    def is_permanent(self, atom: Atom) -> bool:
        """Whether it is false at first and no action can undo it, so that "at some point" means "at the end"."""
        if atom not in self.task.facts or self.holds_at_start(atom):
            return False
        variable, value = self.task.facts[atom]
        return self.task.variables[variable].layer < 0 and not any(
            new != value and dict(action.precondition).get(variable, value) == value
            for action, new in self._changes.get(variable, ())
        )

    def exclude_each_other(self, atoms: Iterable[Atom]) -> bool:
        facts = {self.task.facts.get(atom, (-1, -1)) for atom in atoms}
        return len(facts) > 1 and len({variable for variable, _ in facts}) == 1

    @cached_property
    def _changes(self) -> Mapping[int, list[tuple[Action, int]]]:
        changes = defaultdict(list)
        for action in self.task.actions:
            for _, (variable, value) in action.effects:
                changes[variable].append((action, value))
        return changes

