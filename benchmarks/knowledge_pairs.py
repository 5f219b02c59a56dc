"""Seeded pairs of knowledge bases, made as in section 6 of the DR-HAI paper.

1. A random inconsistent base: layered rules over facts, so that proofs are several steps deep and the base is one
   connected component, with open three-literal clauses among them and some rules that contradict the rest.
2. The explainer's base is that base without a minimal correction set.
3. The explainee's starts with that set, and is filled up to the conflict ratio with negations of explainer formulas.
4. A share of one minus the ratio of the explainer's formulas is added, as far as they are consistent with it.

The query is a literal of the top layer that the explainer entails and the explainee does not.
"""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from pysat.solvers import Minisat22

LAYERS = 5

Clause = tuple[int, ...]


@dataclass(frozen=True)
class Pair:
    explainer: str
    explainee: str
    query: str


def generate(size: int, ratio: float, seed: int = 0, dimacs: bool = False) -> Pair:
    rng = Random(f"{size} {ratio} {seed}")
    width = max(size // 8, 4)
    layers = [range(1 + layer * width, 1 + (layer + 1) * width) for layer in range(LAYERS)]
    loose = range(layers[-1].stop, layers[-1].stop + width)
    explainer: list[Clause] = [(atom,) for atom in layers[0]]
    for below, layer in pairwise(layers):
        for head in (*layer, *rng.sample(layer, width // 2)):
            explainer.append((*(-atom for atom in rng.sample(below, rng.choice((1, 2, 2)))), head))
    while len(explainer) < size:
        first, second = rng.sample(loose, 2)
        explainer.append((-rng.choice(rng.choice(layers)), rng.choice((1, -1)) * first, second))
    # The correction set: every layered atom follows from the explainer's base, so each of these contradicts it.
    wrong = [(-rng.choice(layers[0]), -rng.choice(rng.choice(layers[1:]))) for _ in range(max(size // 50, 2))]
    rng.shuffle(explainer)

    explainee = _Explainee()
    for clause in wrong:
        explainee.offer([clause], _written(clause, dimacs))
    for clause in rng.sample(explainer, len(explainer)):
        if len(explainee.lines) >= ratio * size:
            break
        denial = [(-literal,) for literal in clause]
        text = "\n".join(_written(unit, True) for unit in denial) if dimacs else f"!({_written(clause, False)})"
        explainee.offer(denial, text)
    for clause in rng.sample(explainer, round((1 - ratio) * size)):
        explainee.offer([clause], _written(clause, dimacs))
    query = next(atom for atom in rng.sample(layers[-1], width) if atom not in explainee.fixed)
    lines = ["\n".join(_written(clause, dimacs) for clause in explainer), "\n".join(explainee.lines)]
    if dimacs:
        lines = [f"p cnf {loose.stop - 1} {text.count(chr(10)) + 1}\n{text}" for text in lines]
    return Pair(lines[0] + "\n", lines[1] + "\n", f"x{query}")


class _Explainee:
    """Keeps only what is consistent. Unit propagation decides that: setting the open atoms true satisfies the rest."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.fixed: set[int] = set()
        self._solver = Minisat22()

    def offer(self, clauses: list[Clause], text: str) -> None:
        left = [
            [lit for lit in clause if -lit not in self.fixed] for clause in clauses if self.fixed.isdisjoint(clause)
        ]
        if not all(left):
            return
        units = [clause[0] for clause in left if len(clause) == 1]
        consistent, implied = self._solver.propagate(units)
        if not consistent:
            return
        self.fixed.update(units, implied)
        self._solver.append_formula(clauses)
        self.lines.append(text)


def _written(clause: Clause, dimacs: bool) -> str:
    if dimacs:
        return " ".join(map(str, (*clause, 0)))
    *body, head = clause
    names = [f"x{abs(literal)}" if literal < 0 else f"!x{literal}" for literal in body]
    conclusion = f"x{head}" if head > 0 else f"!x{-head}"
    return f"{' & '.join(names)} -> {conclusion}" if body else conclusion
