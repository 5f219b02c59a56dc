"""Whether two formulas are the same goal."""

from collections.abc import Sequence
from itertools import combinations

from whyplan.agents.goals.facts.dynamics import Dynamics
from whyplan.planning.ltlf.formula import Atom, Binary, Did, Formula, Unary, all_of, negation, propositions
from whyplan.planning.ltlf.translate import valid


def laws(formulas: Sequence[Formula], dynamics: Dynamics) -> Formula:
    """What the task settles about the formulas' propositions without a search.

    A fact that no action undoes stays true, a thing is in one place at a time, and two patterns for the same actions
    match together.
    """
    used = dict.fromkeys(proposition for formula in formulas for proposition in propositions(formula))
    atoms, patterns = [p for p in used if isinstance(p, Atom)], [p for p in used if isinstance(p, Did)]
    found: list[Formula] = [Binary("->", atom, Unary("WX", atom)) for atom in atoms if dynamics.is_permanent(atom)]
    found += (negation(all_of(*pair)) for pair in combinations(atoms, 2) if dynamics.exclude_each_other(pair))
    found += (
        Binary("<->", one, other)
        for one, other in combinations(patterns, 2)
        if dynamics.matching(one) == dynamics.matching(other)
    )
    return Unary("G", all_of(*found))


def means_the_same(first: Formula, second: Formula, given: Formula) -> bool:
    """Automaton equivalence on the traces that satisfy `given`."""
    return first == second or valid(Binary("->", given, Binary("<->", first, second)))
