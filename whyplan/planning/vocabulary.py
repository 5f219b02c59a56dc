"""A task in its users' own words: names for objects and types, and sentences for predicates, functions and actions."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from whyplan.planning import phrasing
from whyplan.planning.action_phrasing import action_sentence
from whyplan.planning.english import PREPOSITIONS, inflected, is_plural, lemmas, listed, name_words, verb_of
from whyplan.planning.kinds import narrowest_types
from whyplan.planning.ltlf.formula import Atom, Comparison, Did, Relation
from whyplan.planning.slots import AGENTS
from whyplan.planning.task import Action, Parameter, Signature

SECTIONS = ("objects", "types", "predicates", "functions", "actions")
CHOICE, EVERY = "|", "&"
"""In a reading's arguments, `farm|mill` is "the farm or the mill", and `&van` is "every van"."""
SLOT = re.compile(r"\{(\d+)\}")

_UNDECLARED = re.compile(r"(the (\w+)) is (?:at|in|on) \{1\}")  # the one robot or lift that is no object
_RELATIONS = {"<": "less than ", "<=": "at most ", "=": "", "!=": "not ", ">=": "at least ", ">": "more than "}
OPPOSITE_RELATION: dict[Relation, Relation] = {"<": ">=", "<=": ">", "=": "!=", "!=": "=", ">=": "<", ">": "<="}
_DROPPED_WITH_WILDCARD = (PREPOSITIONS - {"up", "down", "off", "out", "of"}) | {"and"}
_PLURAL_VERBS = {"is": "are", "has": "have", "does": "do", "was": "were"}


@dataclass(frozen=True)
class Entry:
    text: str
    """A name, or a template in which `{1}` stands for the first argument."""
    synonyms: tuple[str, ...] = ()
    """Other words or templates that people use for it."""
    negative: str = ""
    """A predicate's template for when it is false. Empty means `text` with "not"."""
    unit: str = ""


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Has an entry for every name of the signature. Clauses come with no capital and no full stop."""

    signature: Signature
    objects: Mapping[str, Entry]
    types: Mapping[str, Entry]
    predicates: Mapping[str, Entry]
    functions: Mapping[str, Entry]
    actions: Mapping[str, Entry]

    @classmethod
    def draft(cls, signature: Signature) -> "Vocabulary":
        """A guess from the PDDL names alone."""
        kinds = narrowest_types(signature.types)
        names = {name: phrasing.object_name(name, kind) for name, kind in kinds.items()}
        uses = Counter(map(str.lower, names.values()))
        facts = {name: phrasing.predicate_sentence(name, ps) for name, ps in signature.predicates.items()}
        actors = (_UNDECLARED.fullmatch(sentence) for sentence in facts.values())
        actor = next((found[1] for found in actors if found and found[2] in {*AGENTS, "agent"}), "someone")
        return cls(
            signature,
            {name: Entry(text if uses[text.lower()] == 1 else name) for name, text in names.items()},
            {name: Entry(" ".join(name_words(name)) or name) for name in signature.types},
            {name: Entry(sentence) for name, sentence in facts.items()},
            {name: Entry(phrasing.function_phrase(name, ps)) for name, ps in signature.functions.items()},
            {name: Entry(action_sentence(name, ps, actor)) for name, ps in signature.actions.items()},
        )

    def section(self, section: str) -> Mapping[str, Entry]:
        entries: Mapping[str, Entry] = getattr(self, section)
        return entries

    def parameters(self, section: str, name: str) -> tuple[Parameter, ...]:
        return () if section in ("objects", "types") else tuple(getattr(self.signature, section)[name])

    def with_entries(self, section: str, entries: Mapping[str, Entry]) -> "Vocabulary":
        return replace(self, **{section: {**self.section(section), **entries}})  # type: ignore[arg-type]

    def object(self, name: str) -> str:
        return self.objects[name].text if name in self.objects else name

    def atom(self, atom: Atom, adverb: str = "") -> str:
        """As in "Ana is at home". The adverb may be "not", "never" or "always"."""
        if atom.name not in self.predicates:  # an atom that the grounder made up
            return f"{atom} is {adverb + ' ' if adverb else ''}true"
        entry = self.predicates[atom.name]
        if adverb == "not" and entry.negative:
            return self._clause(entry.negative, self.signature.predicates[atom.name], atom.args, "")
        return self._clause(entry.text, self.signature.predicates[atom.name], atom.args, adverb)

    def action(self, action: Action | Did, adverb: str = "") -> str:
        """As in "the van drives to the bridge". A plan's action shows only the arguments in its template."""
        parameters = self.signature.actions[action.name]
        template, args = self.actions[action.name].text, action.args or ("*",) * len(parameters)
        clause = self._clause(template, parameters, args, adverb, is_exact=isinstance(action, Did))
        has_twin = isinstance(action, Did) and sum(entry.text == template for entry in self.actions.values()) > 1
        return f"{clause} ({action.name})" if has_twin else clause

    def fluent(self, fluent: Atom) -> str:
        """As in "the fuel of the van"."""
        return self._clause(self.functions[fluent.name].text, self.signature.functions[fluent.name], fluent.args, "")

    def amount(self, fluent: Atom, value: int | Decimal) -> str:
        """As in "3 litres"."""
        unit = self.functions[fluent.name].unit
        return f"{value} {lemmas(unit).get('NOUN', (unit,))[0] if value == 1 else unit}".strip()

    def comparison(self, comparison: Comparison, adverb: str = "") -> str:
        """As in "the fuel of the van is at least 3 litres"."""
        relation = OPPOSITE_RELATION[comparison.relation] if adverb == "not" else comparison.relation
        when = f"{adverb} " if adverb in ("never", "always") else ""
        fluent = comparison.fluent
        return f"{self.fluent(fluent)} is {when}{_RELATIONS[relation]}{self.amount(fluent, comparison.value)}"

    def _clause(
        self, template: str, parameters: Sequence[Parameter], args: Sequence[str], adverb: str, is_exact: bool = True
    ) -> str:
        # An argument that the template leaves out is still said, or two different goals would read alike.
        unsaid = [
            f"{parameter.name} = {self._argument(arg, parameter, 'some')}"
            for place, (parameter, arg) in enumerate(zip(parameters, args, strict=False), 1)
            if is_exact and arg != "*" and f"{{{place}}}" not in template and len(parameter.objects) > 1
        ]
        words = _without_wildcards(template.split(), args)
        subject = args[int(slot[1]) - 1] if (slot := SLOT.fullmatch(words[0])) else None
        vague = "any" if adverb in ("not", "never") else "some"
        names = [self._argument(arg, parameter, vague) for parameter, arg in zip(parameters, args, strict=False)]
        is_plural_subject = subject is not None and is_plural(self.object(subject).rpartition(" ")[2])
        if slot and subject not in self.objects and vague == "any":  # "no van ever drives", not "any van never drives"
            place = int(slot[1]) - 1
            names[place], adverb = (
                self._argument(args[place], parameters[place], "no"),
                "ever" if adverb == "never" else "",
            )
        clause = SLOT.sub(lambda slot: names[int(slot[1]) - 1], _conjugated(words, adverb, is_plural_subject))
        clause = re.sub(r"\b(\w+)( (?:of .+ )?is (?:\w+ )?)\1 (?=\d+$)", r"\1\2", clause)  # "the level is level 3"
        return f"{clause} ({listed(unsaid)})" if unsaid else clause

    def _argument(self, arg: str, parameter: Parameter, vague: str) -> str:
        if arg in self.objects or CHOICE in arg:
            return listed(list(map(self.object, arg.split(CHOICE))), "or")
        kind = parameter.type if arg == "*" else arg.removeprefix(EVERY)
        vague = "every" if arg.startswith(EVERY) else vague
        return f"{vague} {self.types[kind].text}" if kind in self.types and kind != "object" else f"{vague}thing"


def _without_wildcards(words: list[str], args: Sequence[str]) -> list[str]:
    """Leaves out "from {2}" if that argument may be anything."""
    for index in reversed(range(1, len(words))):
        slot = SLOT.fullmatch(words[index])
        if slot and args[int(slot[1]) - 1] == "*" and words[index - 1] in _DROPPED_WITH_WILDCARD:
            start = index if words[index + 1 : index + 2] == ["and"] else index - 1
            words[start : start + 2] = ["", ""]
    return list(filter(None, words)) or ["it", "happens"]


def _is_auxiliary(words: list[str]) -> bool:
    is_perfect = words[0] in ("has", "have") and bool(verb_of(words[-1], "VBN"))
    return is_perfect or words[0] in ("is", "are", "was", "can")


def _conjugated(words: list[str], adverb: str, plural: bool) -> str:
    """The clause with the adverb beside its verb, which agrees with a plural subject."""
    if not adverb and not plural:
        return " ".join(words)
    finite = [i for i, word in enumerate(words) if i and words[i - 1] != "the" and verb_of(word, "VBZ")]
    verbs = [index for index in range(len(words)) if _is_auxiliary(words[index : index + 2])] or finite
    if not verbs or {"not", "no", "never", "nobody", "nothing"}.intersection(words):
        return f"{f'it is {adverb} true that ' if adverb else ''}{' '.join(words)}"
    index = verbs[0]
    verb, base = words[index], verb_of(words[index], "VBZ") or ""
    if _is_auxiliary(words[index : index + 2]):
        group = [_PLURAL_VERBS.get(verb, verb) if plural else verb, adverb]
    elif adverb == "not":
        group = ["do" if plural else "does", "not", base]
    else:
        group = [adverb, base if plural else inflected(base, "VBZ")]
    return " ".join(filter(None, (*words[:index], *group, *words[index + 1 :]))).replace("can not", "cannot")
