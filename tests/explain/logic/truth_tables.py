"""Propositional logic by brute force, sharing no code with the engine. A table is a bit mask over assignments."""

from functools import cache, reduce
from itertools import combinations, product
from operator import and_, or_

from whyplan.planning.ltlf.formula import FALSE, TRUE, Atom, Binary, Constant, Junction, Unary

NAMES = "abcefhi"
ROWS = 2 ** len(NAMES)
ALWAYS = 2**ROWS - 1


@cache
def table(formula):
    match formula:
        case Atom(name):
            return sum(1 << row for row in range(ROWS) if row >> NAMES.index(name) & 1)
        case Constant(name):
            return ALWAYS if name == "true" else 0
        case Unary("!", operand):
            return ALWAYS ^ table(operand)
        case Junction(operator, parts):
            return reduce(and_ if operator == "&" else or_, map(table, parts))
        case Binary("->", left, right):
            return ALWAYS ^ table(left) | table(right)
        case Binary("<->", left, right):
            return ALWAYS ^ table(left) ^ table(right)


def models(formulas):
    return reduce(and_, map(table, formulas), ALWAYS)


def entails(formulas, claim):
    return not models(formulas) & ~table(claim)


def is_minimal(premises, claim, given=()):
    return not any(
        entails([*given, *rest], claim) for rest in combinations(premises, max(len(premises) - 1, 0)) if premises
    )


def fewest(formulas, claim, given=()):
    """The size of the smallest subset that entails the claim."""
    sizes = range(len(formulas) + 1)
    return next((n for n in sizes for subset in combinations(formulas, n) if entails([*given, *subset], claim)), None)


@cache
def _clauses():
    literals = [((), ((name, table(Atom(name))),), ((f"!{name}", ALWAYS ^ table(Atom(name))),)) for name in NAMES]
    chosen = (sum(choice, ()) for choice in product(*literals))
    return {frozenset(name for name, _ in clause): reduce(or_, (rows for _, rows in clause), 0) for clause in chosen}


def prime_implicates(formulas):
    rows = models(formulas)
    implied = {clause for clause, allowed in _clauses().items() if not rows & ~allowed}
    return {clause for clause in implied if not any(clause - {literal} in implied for literal in clause)}


def random_literal(rng):
    atom = Atom(rng.choice(NAMES))
    return atom if rng.random() < 0.6 else Unary("!", atom)


def random_formula(rng, depth):
    if depth == 0 or rng.random() < 0.25:
        return rng.choice([TRUE, FALSE]) if rng.random() < 0.02 else random_literal(rng)
    operator = rng.choice(["!", "&", "|", "->", "->", "->", "<->"])
    if operator == "!":
        return Unary("!", random_formula(rng, depth - 1))
    if operator in "&|":
        return Junction(operator, tuple(random_formula(rng, depth - 1) for _ in range(rng.choice([2, 2, 3]))))
    return Binary(operator, random_formula(rng, depth - 1), random_formula(rng, depth - 1))


def random_formulas(rng, size):
    return list(dict.fromkeys(random_formula(rng, rng.choice([1, 1, 1, 2, 2, 5])) for _ in range(size)))


def random_base(rng, size):
    base = []
    for formula in random_formulas(rng, size):
        if models([*base, formula]):
            base.append(formula)
    return base
