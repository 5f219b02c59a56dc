"""The part of a task that proves a conflict, in the task's own words."""

import re
from collections.abc import Sequence
from itertools import groupby

from whyplan.planning.english import listed
from whyplan.planning.ltlf.formula import Atom
from whyplan.planning.outcomes import Reason
from whyplan.planning.vocabulary import Entry, Vocabulary
from whyplan.prompts.loader import sentence

NAMED_OBJECTS = 3
_UNMARKED = str.maketrans("", "", "«»")


def parts_in_words(reason: Reason, vocabulary: Vocabulary) -> tuple[str, ...]:
    """One phrase for each variable, such as "where Sam is", "the time" or "whether the door is open"."""
    return tuple(dict.fromkeys(_variable(atoms, vocabulary) for atoms in reason.atoms if atoms))


def _variable(atoms: Sequence[Atom], vocabulary: Vocabulary) -> str:
    if atoms[0].name in vocabulary.functions and atoms[0].name not in vocabulary.predicates:
        return vocabulary.fluent(atoms[0])
    groups = groupby(sorted(atoms, key=lambda atom: atom.name), lambda atom: atom.name)
    clauses = [_clause(list(group), vocabulary) for _, group in groups]
    for clause in clauses:
        if place := re.fullmatch(r"(.+) (is|are) (?:at|in|on) «.*»", clause):
            return sentence("explanation/sets.yaml", "where", subject=place[1], verb=place[2]).translate(_UNMARKED)
    if len(clauses) == 1 and (quantity := re.fullmatch(r"(the [^«]+) is «.*»", clauses[0])):
        return quantity[1]
    return sentence("explanation/sets.yaml", "whether", clauses=", or ".join(clauses)).translate(_UNMARKED)


def _clause(atoms: Sequence[Atom], vocabulary: Vocabulary) -> str:
    """Atoms of one predicate as one clause, whose arguments list the objects in which they differ, «so marked»."""
    name, args, lists = atoms[0].name, [], {}
    for place, objects in enumerate(zip(*(atom.args for atom in atoms), strict=True)):
        names = [vocabulary.object(name) for name in dict.fromkeys(objects)]
        if len(names) == 1 or name not in vocabulary.predicates:
            args.append(objects[0])
            continue
        if len(names) > NAMED_OBJECTS:
            kind = vocabulary.types.get(vocabulary.parameters("predicates", name)[place].type, Entry("object")).text
            names[NAMED_OBJECTS - 1 :] = [sentence("explanation/sets.yaml", "another", kind=kind)]
        args.append(f"?{place}")
        lists[args[-1]] = Entry(f"«{listed(names, 'or')}»")
    return vocabulary.with_entries("objects", lists).atom(Atom(name, tuple(args)))
