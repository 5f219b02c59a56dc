"""What a parsed sentence means, before time is taken into account."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from whyplan.planning.ltlf.counting import at_least
from whyplan.planning.ltlf.formula import Comparison, Formula, Junction, all_of, any_of, negation
from whyplan.planning.vocabulary import OPPOSITE_RELATION

SCOPES = frozenset({"END", "SOME", "ALWAYS", "START", "STAY"})


@dataclass(frozen=True)
class Leaf:
    """One plain statement about the task."""

    state: Formula
    event: Formula
    """Where it happens. It differs from the state for "leaves": being there, and then not."""
    kind: Literal["lasting", "passing", "permanent"]
    """A lasting statement is taken to be about the end, and the others to hold at some point."""
    is_initial: bool = False


@dataclass(frozen=True)
class Some:
    """At least `least` and at most `most` of the parts."""

    least: int
    most: int | None
    parts: tuple["Tree", ...]


Tree = Leaf | Some


@dataclass(frozen=True)
class Clause:
    tree: Tree
    cues: frozenset[str] = frozenset()
    is_negative: bool = False
    times: tuple[int, int | None] | None = None
    within: int | None = None
    is_exclusive: bool = False
    """Whether its leaves can never hold at the same moment."""
    doubt: str = ""
    """Why the facts that it was matched to may be the wrong ones."""


@dataclass(frozen=True)
class Joint:
    operator: Literal["and", "or", "either"]
    """`either` is one but not both."""
    parts: tuple["Node", ...]


@dataclass(frozen=True)
class Link:
    """`main CONNECTIVE other`, as in "main before other" or "main if other"."""

    connective: str
    main: "Node"
    other: "Node"
    cues: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Chain:
    """First one, then the next."""

    parts: tuple["Node", ...]


Node = Clause | Joint | Link | Chain


def leaves(tree: Tree) -> Iterator[Leaf]:
    if isinstance(tree, Leaf):
        yield tree
    else:
        for part in tree.parts:
            yield from leaves(part)


def clauses(node: Node) -> Iterator[Clause]:
    match node:
        case Clause():
            yield node
        case Link():
            yield from (*clauses(node.main), *clauses(node.other))
        case _:
            for part in node.parts:
                yield from clauses(part)


def conjuncts(*nodes: Node) -> tuple[Node, ...]:
    nested = (
        conjuncts(*node.parts) if isinstance(node, Joint) and node.operator == "and" else [node] for node in nodes
    )
    return tuple(node for found in nested for node in found)


def cues_of(node: Node) -> frozenset[str]:
    return frozenset().union(*(clause.cues for clause in clauses(node)))


def kinds_of(node: Node) -> set[str]:
    return {leaf.kind for clause in clauses(node) for leaf in leaves(clause.tree)}


def spread(tree: Tree, meaning: Callable[[Leaf], Formula]) -> Formula:
    """The tree's Boolean shape over the meaning of each leaf."""
    if isinstance(tree, Leaf):
        return meaning(tree)
    parts = tuple(spread(part, meaning) for part in tree.parts)
    lower = [at_least(tree.least, parts)] if tree.least else []
    upper = [denial(at_least(tree.most + 1, parts))] if tree.most is not None and tree.most < len(parts) else []
    return conjunction(*lower, *upper)


def denial(formula: Formula) -> Formula:
    if isinstance(formula, Comparison):
        return replace(formula, relation=OPPOSITE_RELATION[formula.relation])
    return negation(formula)


def conjunction(*formulas: Formula) -> Formula:
    return all_of(*_flat("&", formulas))


def disjunction(*formulas: Formula) -> Formula:
    return any_of(*_flat("|", formulas))


def _flat(operator: str, formulas: tuple[Formula, ...]) -> dict[Formula, None]:
    nested = (f.parts if isinstance(f, Junction) and f.operator == operator else (f,) for f in formulas)
    return dict.fromkeys(part for parts in nested for part in parts)
