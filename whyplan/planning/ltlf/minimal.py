"""Moore's minimisation, on decision diagrams."""

from whyplan.planning.ltlf.automaton import Automaton

Node = tuple[int, int, int]


def minimise(automaton: Automaton) -> Automaton:
    """The smallest equivalent automaton. Its numbering depends only on the language and the order of propositions.

    The given diagrams must be ordered, with children before their parents. So are the result's.
    """
    blocks = [int(accepting) for accepting in automaton.accepting]
    while True:
        nodes, roots = _merged(automaton, blocks)
        numbers: dict[tuple[int, int], int] = {}
        refined = [numbers.setdefault(key, len(numbers)) for key in zip(blocks, roots, strict=True)]
        if len(numbers) == len(set(blocks)):
            break
        blocks = refined
    member = {block: state for state, block in enumerate(blocks)}

    order, renamed = [blocks[0]], {~blocks[0]: ~0}
    kept: list[Node] = []
    for block in order:
        stack = [roots[member[block]]]
        while stack:
            reference = stack[-1]
            if reference in renamed:
                stack.pop()
            elif reference < 0:
                renamed[reference] = ~len(order)
                order.append(~reference)
            else:
                level, low, high = nodes[reference]
                if low in renamed and high in renamed:
                    renamed[reference] = len(kept)
                    kept.append((level, renamed[low], renamed[high]))
                else:
                    stack += (high, low)
    used = {level: index for index, level in enumerate(sorted({level for level, _, _ in kept}))}
    return Automaton(
        tuple(automaton.propositions[level] for level in used),
        tuple((used[level], low, high) for level, low, high in kept),
        tuple(renamed[roots[member[block]]] for block in order),
        tuple(automaton.accepting[member[block]] for block in order),
    )


def _merged(automaton: Automaton, blocks: list[int]) -> tuple[list[Node], list[int]]:
    """The reduced diagrams and their roots when each successor is replaced by its block."""
    indices: dict[Node, int] = {}
    renamed = {~state: ~block for state, block in enumerate(blocks)}
    for reference, (level, low, high) in enumerate(automaton.nodes):
        low, high = renamed[low], renamed[high]
        renamed[reference] = low if low == high else indices.setdefault((level, low, high), len(indices))
    return list(indices), [renamed[root] for root in automaton.roots]
