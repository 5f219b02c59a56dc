"""From a fitted statement to propositions: fills in what the sentence left open, and expands its quantifiers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product
from math import prod

from whyplan.agents.goals.facts.amounts import comparison, levels_within
from whyplan.agents.goals.facts.meaning import Leaf, Some, Tree, denial
from whyplan.agents.goals.facts.statement import Fit, Statement
from whyplan.agents.goals.facts.world import World
from whyplan.agents.goals.words.lexicon import bases, bases_of, is_in
from whyplan.agents.goals.words.names import Objects
from whyplan.agents.goals.words.phrases import NotUnderstood, Phrase
from whyplan.planning.english import verb_of
from whyplan.planning.ltlf.formula import Atom, Did, Unary, all_of, any_of, negation

MAX_PROPOSITIONS = 2000
_FEW = 6
_TOO_MANY = f"That is about more than {MAX_PROPOSITIONS:,} facts or actions. Name the ones that matter."
Binding = Mapping[int, Objects]
"""The objects that may fill each parameter that the sentence speaks of."""


def ground(fits: Sequence[Fit], wanted: frozenset[Atom], each: bool) -> Tree:
    """`wanted` has the atoms of the existing goals. With `each`, "a location" is expanded like a list."""
    if fits[0].frame.is_action or len(fits) == 1:
        return _Grounder(fits, wanted, each).tree()
    parts = tuple(_Grounder([fit], wanted, each).tree() for fit in fits)
    return Some(len(parts) if fits[0].arguments[0].quantifier == "all" else 1, None, parts)


@dataclass(frozen=True)
class _Grounder:
    fits: Sequence[Fit]
    """The best fit, and then other actions that fit as well."""
    wanted: frozenset[Atom]
    each: bool

    @property
    def fit(self) -> Fit:
        return self.fits[0]

    @property
    def said(self) -> Statement:
        return self.fit.placement.said

    @property
    def world(self) -> World:
        return self.fit.placement.world

    def tree(self) -> Tree:
        # In "p0 and p1 are in the same truck", the truck is chosen first.
        arguments = sorted(self.fit.arguments.items(), key=lambda pair: not pair[1].is_shared)
        if {"every", "each", "all"} & {*self.said.words} and self.fit.is_open and not self.fit.frame.is_action:
            place = min(set(range(len(self.fit.frame.parameters))) - self.fit.arguments.keys())  # "every minibar"
            arguments.append((place, Phrase(self.fit.frame.parameters[place].objects, ("every",), "all")))
        if prod(len(phrase.objects) for _, phrase in arguments if self._is_expanded(phrase)) > MAX_PROPOSITIONS:
            raise NotUnderstood(_TOO_MANY)
        return self._expanded(arguments, {})

    def _is_expanded(self, phrase: Phrase) -> bool:
        is_vague = phrase.is_kind and phrase.quantifier in ("any", "none") and not self.each
        is_denied_subject = self.fit.denies and phrase is next(
            iter(self.fit.arguments.values()), None
        )  # "no machine is down"
        return phrase.quantifier == "count" or (len(phrase.objects) > 1 and (is_denied_subject or not is_vague))

    def _expanded(self, arguments: Sequence[tuple[int, Phrase]], binding: Binding) -> Tree:
        if not arguments:
            return self._leaf(binding)
        (place, phrase), rest = arguments[0], arguments[1:]
        if not self._is_expanded(phrase):
            return self._expanded(rest, {**binding, place: phrase.objects})
        named = {other.objects[0] for other in self.fit.arguments.values() if len(other.objects) == 1}
        objects = [name for name in phrase.objects if not phrase.is_kind or name not in named] or list(phrase.objects)
        if phrase.is_open or (phrase.is_kind and phrase.quantifier != "all"):
            possible = {row[place] for row in self.fit.placement.rows()}
            objects = [name for name in objects if name in possible] or objects
        parts = tuple(self._expanded(rest, {**binding, place: (name,)}) for name in objects)
        if phrase.quantifier == "different":
            return Some(2, None, (Some(0, 0, parts), self._expanded(rest, {**binding, place: phrase.objects})))
        return Some(*((len(parts), None) if phrase.quantifier == "all" else phrase.bounds), parts)

    def _leaf(self, binding: Binding) -> Leaf:
        if self.fit.frame.section == "predicates":
            return self._state_leaf(self._atoms(binding), binding)
        if self.fit.frame.is_action:
            return self._action_leaf([p for fit in self.fits for p in self._patterns(fit, binding)], binding)
        state = any_of(*(comparison(fluent, self.fit) for fluent in self._atoms(binding)))
        state = denial(state) if self.fit.denies else state
        return Leaf(state, state, "passing" if self.said.says("peaking") else "lasting")

    def _state_leaf(self, atoms: list[Atom], binding: Binding) -> Leaf:
        world, said, denies = self.world, self.said, self.fit.denies
        initial = [atom for atom in atoms if world.holds_at_start(atom)]
        if initial and len(atoms) > 1 and self.fit.is_open:  # with no place named, it is about where the thing starts
            if said.says("origins"):
                atoms = initial
            elif said.says("stirring") or (denies and said.says("departures") and world.exclude_each_other(atoms)):
                atoms, denies = initial, "unmoved" not in said.words
        state = any_of(*atoms)
        rest = world.others_of_variable(atoms) or []
        if len(atoms) > 2 and [atom.name for atom in rest] == [atoms[0].name] and not self.fit.amounts:
            state = negation(rest[0])  # "on any floor but the first"
        verbs = (word for previous, word in pairwise(said.words) if previous == "#" and verb_of(word, "VBZ"))
        acts = any(not is_in(verb, "filler") and not is_in(verb, "resting") for verb in verbs)
        if denies:
            leaves = said.says("departures") and {"away", "off"}.isdisjoint(said.words)
            if leaves and all(map(world.is_permanent, atoms)):
                raise NotUnderstood("No action can undo that.")
            event = all_of(state, Unary("X", negation(state))) if leaves and not initial else negation(state)
            is_passing = (
                leaves
                or said.says("stirring")
                or (said.says("passing") and not said.says("departures") and not all(map(world.is_permanent, atoms)))
            )
            return Leaf(negation(state), event, "passing" if is_passing else "lasting", not initial)
        if all(map(world.is_permanent, atoms)):
            return Leaf(state, state, "permanent")
        arrives = "to" in said.words and not world.movers.isdisjoint(binding.get(0, ()))
        acts |= any(bases(one) & {"get"} and (verb_of(two, "VBN") or two == "out") for one, two in pairwise(said.words))
        is_carried = any(m.preposition == "by" for m in self.fit.placement.filled.values())  # "transported by t2"
        settles = (said.says("settling") and not is_carried and not (arrives and "send" in bases_of(said.words))) or (
            bool(initial) and "back" in said.words
        )
        ongoing = {verb_of(word, "VBG") for word in self.fit.placement.wording.words} - {None}
        is_undergone = any(verb_of(word, "VBN") in ongoing for word in said.words)  # "is towed" for `towing`
        is_passing = is_undergone or is_carried or ((said.says("passing") or arrives or acts) and not settles)
        is_passing &= not initial or self.fit.placement.is_locative or self.fit.frame.is_position  # "survives"
        return Leaf(state, state, "passing" if is_passing else "lasting", bool(initial))

    def _atoms(self, binding: Binding) -> list[Atom]:
        frame, world = self.fit.frame, self.world
        choices = {**binding, **(levels_within(self.fit) if frame.section == "predicates" else {})}
        options = [choices.get(place, parameter.objects) for place, parameter in enumerate(frame.parameters)]
        if all(len(objects) == 1 for objects in options):
            return [Atom(frame.name, tuple(objects[0] for objects in options))]
        if len(options) > 1 and 0 not in binding and not self.fit.denies and not self.said.says("settling"):
            options[0] = tuple(name for name in options[0] if name in world.movers) or options[0]  # "visit l2"
        count, allowed = prod(map(len, options)), [set(objects) for objects in options]
        is_spelled_out = not self.fit.is_open and not any(phrase.is_open for phrase in self.fit.arguments.values())
        if is_spelled_out and count <= _FEW:  # the user may well mean one that the task happens to rule out
            rows = list(product(*options))
        elif count <= len(frame.rows):
            rows = [row for row in product(*options) if row in frame.rows]
        else:
            rows = [row for row in frame.rows if all(arg in fit for arg, fit in zip(row, allowed, strict=True))]
        rows = [row for row in rows if len(set(row)) == len(row)] or rows
        if len(rows or range(count)) > MAX_PROPOSITIONS or not count:
            raise NotUnderstood(_TOO_MANY if count else "The task has no object of that kind.")
        atoms = [Atom(frame.name, row) for row in rows or product(*options)]
        if not self.said.says("destinations") or self.fit.denies:
            return atoms
        if not self.fit.is_open:  # "the parcel for the mill is delivered"
            is_addressed = any(mention.preposition == "for" for mention in self.said.mentions)
            return [atom for atom in atoms if atom in self.wanted and is_addressed] or atoms
        if self.wanted.isdisjoint(atoms) and len(atoms) > 1 and any(map(world.holds_at_start, atoms)):
            raise NotUnderstood("It does not say where to. Name the place.")
        return [atom for atom in atoms if atom in self.wanted] or atoms

    def _patterns(self, fit: Fit, binding: Binding) -> list[Did]:
        """`fit` may have the same phrases in other places than the best fit has."""
        own = {place: binding[best] for place, best in zip(fit.arguments, self.fit.arguments, strict=True)}
        types = self.world.task.signature.types
        options = []
        for place, members in enumerate(fit.frame.members):
            objects = tuple(name for name in own.get(place, ()) if name in members)
            kinds = [kind for kind in types if types[kind] == objects and kind not in types["object"]]
            is_any = place not in own or 1 < len(objects) == len(members)
            options.append(("*",) if is_any else tuple(kinds[:1]) if kinds and len(objects) > 1 else objects)
        if prod(map(len, options)) > MAX_PROPOSITIONS:
            raise NotUnderstood(_TOO_MANY)
        patterns = [Did(fit.frame.name, args) for args in product(*options)]
        return patterns if fit is self.fit else [pattern for pattern in patterns if self.world.matching(pattern)]

    def _action_leaf(self, patterns: list[Did], binding: Binding) -> Leaf:
        """A state takes the actions' place where it says the same."""
        world, said = self.world, self.said
        actions = [action for pattern in patterns for action in world.matching(pattern)]
        is_later = said.is_linked or said.wants_state  # so it is no matter if the state holds at the start
        about = [objects for place, objects in binding.items() if len(self.fit.frame.members[place]) > 1]
        about = about or list(binding.values())  # the only lander need not be in the atom
        if said.wants_action:
            return Leaf(any_of(*patterns), any_of(*patterns), "passing")
        for atoms in world.only_results(actions, about) if binding or not self.fit.is_open else ():
            is_permanent = all(map(world.is_permanent, atoms))
            is_trivial = any(map(world.holds_at_start, atoms)) and not (is_later and len(atoms) == 1)
            is_level = any(len(a.args) > len(binding) and a.args[-1] in world.names.levels for a in atoms)
            if not (is_trivial or is_level or said.counts_actions_of(atoms, world)):
                leaf = self._state_leaf(atoms, binding)
                return leaf if is_permanent else replace(leaf, kind="lasting" if said.says("settling") else "passing")
        undone = world.only_undone(actions, about)
        if undone and not (said.is_adjacent or said.is_counted) and (is_later or world.holds_at_start(undone)):
            return Leaf(negation(undone), negation(undone), "passing", not world.holds_at_start(undone))
        return Leaf(any_of(*patterns), any_of(*patterns), "passing")
