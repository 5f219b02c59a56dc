"""Seeded random formulas over every operator."""

from whyplan.planning.ltlf.formula import FALSE, LAST, TRUE, Binary, Junction, Unary


def random_formula(rng, propositions, depth):
    """A formula over the given sequence of propositions, nested at most `depth` deep. `rng` is a random.Random."""
    if depth == 0 or rng.random() < 0.1:
        return rng.choice((TRUE, FALSE, LAST)) if rng.random() < 0.08 else rng.choice(propositions)

    def part():
        return random_formula(rng, propositions, depth - 1)

    kind = rng.random()
    if kind < 0.5:
        return Unary(rng.choice(("!", "!", "X", "WX", "F", "F", "G", "G", "FINAL")), part())
    if kind < 0.75:
        return Binary(rng.choice(("U", "U", "W", "R", "->", "<->")), part(), part())
    return Junction(rng.choice("&|"), tuple(part() for _ in range(rng.choice((2, 2, 3)))))
