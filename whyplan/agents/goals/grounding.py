"""From a fitted statement to propositions: fills in what the sentence left open, and expands its quantifiers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, product
from math import prod

from whyplan.agents.goals.lexicon import SYNONYM, agreement, bases, is_in
from whyplan.agents.goals.matching import Fit, Statement, rows_for, scale_place
from whyplan.agents.goals.meaning import Leaf, Some, Tree, conjunction, denial
from whyplan.agents.goals.names import Objects
from whyplan.agents.goals.phrases import NotUnderstood, Phrase
from whyplan.agents.goals.quantifiers import bounds
from whyplan.agents.goals.world import World
from whyplan.planning.english import verb_of
from whyplan.planning.ltlf.formula import Atom, Comparison, Did, Formula, Unary, all_of, any_of, negation

MAX_PROPOSITIONS = 2000
Binding = Mapping[int, Objects]
"""The objects that may fill each parameter that the sentence speaks of."""


class Grounder:
    def __init__(self, fits: Sequence[Fit], said: Statement, world: World, wanted: frozenset[Atom], each: bool):
        """`fits` has the best fit first, and then other actions that fit as well.

        `wanted` has the atoms of the existing goals. With `each`, "a location" is expanded like a list.
        """
        self.fits, self.fit, self.frame = fits, fits[0], fits[0].frame
        self.said, self.world, self.wanted, self.each = said, world, wanted, each

    def tree(self) -> Tree:
        phrases = sorted(self.fit.arguments, key=lambda argument: argument[1].quantifier not in ("same", "different"))
        if prod(len(p.objects) for _, p in phrases if self._is_expanded(p)) > MAX_PROPOSITIONS:
            raise NotUnderstood(f"That is about more than {MAX_PROPOSITIONS:,} facts. Name the ones that matter.")
        return self._expanded(phrases, {})

    def _is_expanded(self, phrase: Phrase) -> bool:
        is_vague = phrase.is_kind and phrase.quantifier in ("any", "none") and not self.each
        is_vague &= not (self.fit.denies and phrase is self.fit.arguments[0][1])  # "no machine is down"
        return phrase.quantifier == "count" or (len(phrase.objects) > 1 and not is_vague)

    def _expanded(self, arguments: Sequence[tuple[int, Phrase]], binding: Binding) -> Tree:
        if not arguments:
            return self._leaf(binding)
        (place, phrase), rest = arguments[0], arguments[1:]
        if not self._is_expanded(phrase):
            return self._expanded(rest, {**binding, place: phrase.objects})
        taken = {p.objects[0] for _, p in self.fit.arguments if len(p.objects) == 1} if phrase.is_kind else set()
        objects = [name for name in phrase.objects if name not in taken]
        if phrase.is_open or (phrase.is_kind and phrase.quantifier != "all"):
            possible = {row[place] for row in rows_for(self.frame, self.fit.arguments)}
            objects = [name for name in objects if name in possible] or objects
        parts = tuple(self._expanded(rest, {**binding, place: (name,)}) for name in objects)
        if phrase.quantifier == "different":
            return Some(2, None, (Some(0, 0, parts), self._expanded(rest, {**binding, place: phrase.objects})))
        least, most = {"all": (len(parts), None), "count": phrase.bounds}.get(phrase.quantifier, (1, None))
        return Some(least, most, parts)

    def _leaf(self, binding: Binding) -> Leaf:
        if self.frame.section == "functions":
            state = any_of(*(self._compared(atom) for atom in self._atoms(binding)))
            state = denial(state) if self.fit.denies else state
            return Leaf(state, state, "passing" if self.said.says("peaking") else "lasting")
        if self.frame.section == "predicates":
            return self._state_leaf(self._atoms(binding), binding)
        patterns = [pattern for fit in self.fits for pattern in self._patterns(fit, binding)]
        if not self.fit.denies and (atoms := self._effects_of(patterns, binding)):
            return replace(
                self._state_leaf(atoms, binding),
                kind="permanent"
                if all(map(self.world.is_permanent, atoms))
                else "lasting"
                if self.said.says("settling")
                else "passing",
            )
        if not self.fit.denies and (undone := self._undone_by(patterns)):
            return Leaf(negation(undone), negation(undone), "passing", not self.world.holds_at_start(undone))
        return Leaf(any_of(*patterns), any_of(*patterns), "passing")

    def _undone_by(self, patterns: list[Did]) -> Atom | None:
        """The atom that these actions, and no others, make false, if that is all they do: as in closing a door."""
        world = self.world
        actions = [action for pattern in patterns for action in world.matching(pattern)]
        facts = {effect.fact for action in actions for effect in action.effects}
        if len(facts) != 1:
            return None
        ((variable, value),) = facts
        values = world.task.variables[variable].values
        if len(values) != 2 or not isinstance(atom := values[1 - value], Atom) or values[value] is not None:
            return None
        is_only_way = len(world.setters((variable, value))) == len(actions)
        return (
            atom
            if is_only_way and (self.said.is_linked or (world.holds_at_start(atom) and not self.said.is_counted))
            else None
        )

    def _state_leaf(self, atoms: list[Atom], binding: Binding) -> Leaf:
        world, said = self.world, self.said
        initial = [atom for atom in atoms if world.holds_at_start(atom)]
        denies = self.fit.denies
        if initial and len(atoms) > 1 and len(binding) < len(self.frame.parameters):
            if said.says("origins"):
                atoms = initial
            elif said.says("stirring") or (denies and said.says("departures") and world.exclude_each_other(atoms)):
                atoms, denies = initial, "unmoved" not in said.words
        state = any_of(*atoms)
        if denies:
            is_departure = not initial and said.says("departures") and not {"away", "off"} & set(said.words)
            event = all_of(state, Unary("X", negation(state))) if is_departure else negation(state)
            is_passing = (
                said.says("departures") and not {"away", "off", "gone"} & set(said.words) or said.says("stirring")
            )
            return Leaf(negation(state), event, "passing" if is_passing else "lasting", not initial)
        if all(map(world.is_permanent, atoms)):
            return Leaf(state, state, "permanent")
        is_arrival = "to" in said.words and bool(set(binding.get(0, ())) & world.movers)
        is_deed = any(
            verb_of(word, "VBZ") and not is_in(word, "filler") and not is_in(word, "resting")
            for last, word in pairwise(said.words)
            if last == "#"
        )
        is_passing = (
            (said.says("passing") or is_arrival or is_deed)
            and not said.says("settling")
            and not (initial and "back" in said.words)
        )
        return Leaf(state, state, "passing" if is_passing else "lasting", bool(initial))

    def _atoms(self, binding: Binding) -> list[Atom]:
        frame, world = self.frame, self.world
        choices = dict(binding)
        if self.fit.amounts and frame.section == "predicates":
            place = scale_place(frame, world, set(binding))
            assert place is not None
            choices[place] = tuple(filter(self._is_within_amounts, frame.parameters[place].objects))
            if not choices[place]:
                raise NotUnderstood(f"The task has no such {frame.parameters[place].type}.")
        options = [choices.get(place, parameter.objects) for place, parameter in enumerate(frame.parameters)]
        if all(len(objects) == 1 for objects in options):
            return [Atom(frame.name, tuple(objects[0] for objects in options))]
        if options and 0 not in binding and not self.fit.denies and len(options) > 1 and not self.said.says("settling"):
            options[0] = tuple(name for name in options[0] if name in world.movers) or options[0]
        if prod(map(len, options)) <= len(frame.rows):
            rows = [row for row in product(*options) if row in frame.rows]
        else:
            allowed = [set(objects) for objects in options]
            rows = sorted(row for row in frame.rows if all(arg in a for arg, a in zip(row, allowed, strict=True)))
        rows = [row for row in rows if len(set(row)) == len(row)] or rows
        if not rows and prod(map(len, options)) <= MAX_PROPOSITIONS:
            rows = list(product(*options))
        if not 0 < len(rows) <= MAX_PROPOSITIONS:
            raise NotUnderstood("That could be about too many facts, or none. Name the objects that matter.")
        atoms = [Atom(frame.name, row) for row in rows]
        if len(binding) < len(options) and self.said.says("destinations") and not self.fit.denies:
            return [atom for atom in atoms if atom in self.wanted] or self._unless_trivial(atoms)
        return atoms

    def _unless_trivial(self, atoms: list[Atom]) -> list[Atom]:
        if len(atoms) > 1 and any(map(self.world.holds_at_start, atoms)):
            raise NotUnderstood("It does not say where to. Name the place.")
        return atoms

    def _is_within_amounts(self, level: str) -> bool:
        value = self.world.names.levels[level]
        limits = (bounds("=" if relation == "~" else relation, number) for relation, number in self.fit.amounts)
        return all(least <= value and (most is None or value <= most) for least, most in limits)

    def _compared(self, fluent: Atom) -> Formula:
        task, words = self.world.task, {base for word in self.said.words for base in bases(word)}
        index = next((i for i, variable in enumerate(task.variables) if variable.fluent == fluent), None)
        values = [v for v in task.variables[index].values if isinstance(v, int)] if index is not None else []
        bare = ">=" if words & {"reach", "hit", "rise", "climb"} else "<=" if words & {"drop", "fall"} else "="
        if self.fit.amounts:
            amounts = [(bare if relation == "~" else relation, number) for relation, number in self.fit.amounts]
        elif "full" in words and values:
            amounts = [(">=", max(values))]
        elif "negative" in words:
            amounts = [("<", 0)]
        else:
            amounts = [("<=" if words & {"empty", "flat", "drain", "deplete"} else ">", 0)]
        verbs = [word for word in self.said.words if is_in(word, "consuming")]
        named = (word for wording in self.frame.wordings for word in wording.words)
        if (
            verbs
            and index is not None
            and not any(is_in(word, "consuming") or agreement(verbs[0], word) >= SYNONYM for word in named)
        ):
            start = task.variables[index].values[task.initial[index]]
            if isinstance(start, int) and start > min(values):  # "uses at most 5" is about what is left
                amounts = [(relation.translate(str.maketrans("<>", "><")), start - n) for relation, n in amounts]
        return conjunction(*(Comparison(fluent, relation, number) for relation, number in amounts))  # type: ignore[arg-type]

    def _patterns(self, fit: Fit, binding: Binding) -> list[Did]:
        """`fit` may have the same phrases in other places than the best fit has."""
        own = {other: binding[place] for (place, _), (other, _) in zip(self.fit.arguments, fit.arguments, strict=True)}
        types = self.world.task.signature.types
        options = []
        for place, members in enumerate(fit.frame.members):
            objects = tuple(name for name in own.get(place, ()) if name in members)
            kind = next((kind for kind in types if len(objects) > 1 and types[kind] == objects), None)
            is_any = place not in own or (len(objects) > 1 and len(objects) == len(members))
            options.append(("*",) if is_any else (kind,) if kind and kind not in types["object"] else objects)
        if prod(map(len, options)) > MAX_PROPOSITIONS:
            raise NotUnderstood("That is about too many actions. Name the objects that matter.")
        patterns = [Did(fit.frame.name, args) for args in product(*options)]
        return [pattern for pattern in patterns if len(self.fits) == 1 or self.world.matching(pattern)] or patterns[
            : fit is self.fit
        ]

    def _effects_of(self, patterns: list[Did], binding: Binding) -> list[Atom]:
        """The atoms that say the same as the actions: these actions, and no others, make them true."""
        world = self.world
        actions = [action for pattern in patterns for action in world.matching(pattern)]
        if not actions or not binding:
            return []
        families: dict[str, dict[Atom, None]] = {}
        for action in actions:
            for atom in world.added(action):
                is_about_all = all(not set(objects).isdisjoint(atom.args) for objects in binding.values())
                if is_about_all and (
                    not atom.args or atom.args[-1] not in world.names.levels or len(binding) == len(atom.args)
                ):
                    families.setdefault(atom.name, {})[atom] = None
        chosen = {id(action) for action in actions if len(set(action.args)) == len(action.args)}
        for atoms in sorted(families.values(), key=len):
            achievers = {
                id(action)
                for atom in atoms
                for action in world.achievers(atom)
                if len(set(action.args)) == len(action.args)
            }
            is_trivial = any(map(world.holds_at_start, atoms)) and not (self.said.is_linked and len(atoms) == 1)
            is_trivial |= self.said.is_counted and all(map(world.is_permanent, atoms))
            if achievers == chosen and not is_trivial and len(atoms) <= 8:
                return sorted(atoms)
        return []
