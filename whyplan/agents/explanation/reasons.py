"""The part of a task that proves a conflict, in the task's own words."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from whyplan.planning.english import listed
from whyplan.planning.ltlf.formula import Atom, propositions
from whyplan.planning.outcomes import Reason
from whyplan.planning.scenario import Goal
from whyplan.planning.vocabulary import Entry, Vocabulary
from whyplan.prompts.loader import sentence

NAMED_OBJECTS = 3
MANY_ALIKE = 3
_UNMARKED = str.maketrans("", "", "«»")


def parts_in_words(reason: Reason, goals: Sequence[Goal], vocabulary: Vocabulary) -> tuple[str, ...]:
    """One phrase for each variable, such as "where Sam is", "the time" or "whether the door is open"."""
    asked = {proposition for goal in goals for proposition in propositions(goal.formula)}
    variables = [atoms for atoms in reason.atoms if atoms]
    alike = Counter(_predicates(atoms) for atoms in variables if not asked.isdisjoint(atoms))

    def is_own(atoms: Sequence[Atom]) -> bool:
        """Whether it only records a goal, or the progress of one of many alike, such as an order's stage."""
        return asked.issuperset(atoms) or (not asked.isdisjoint(atoms) and alike[_predicates(atoms)] >= MANY_ALIKE)

    # That the goals' own facts matter is no news, so they get one line, after the parts that the goals compete for.
    others = [atoms for atoms in variables if not is_own(atoms)] or variables
    own = [sentence("explanation/sets.yaml", "own")] if len(others) < len(variables) else []
    others.sort(key=lambda atoms: (not _is_fluent(atoms[0], vocabulary), -len(atoms)))
    return (*dict.fromkeys(_variable(atoms, vocabulary) for atoms in others), *own)


def _predicates(atoms: Sequence[Atom]) -> frozenset[str]:
    return frozenset(atom.name for atom in atoms)


def _is_fluent(atom: Atom, vocabulary: Vocabulary) -> bool:
    return atom.name in vocabulary.functions and atom.name not in vocabulary.predicates


def _variable(atoms: Sequence[Atom], vocabulary: Vocabulary) -> str:
    if _is_fluent(atoms[0], vocabulary):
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
