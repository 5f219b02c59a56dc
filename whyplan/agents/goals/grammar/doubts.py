"""Signs that a sentence was misread, although each of its words found a place. A doubted reading is only offered."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from whyplan.agents.goals.facts.dynamics import Dynamics
from whyplan.agents.goals.facts.meaning import Chain, Clause, Joint, Link, Node, denial
from whyplan.agents.goals.grammar.links import Meaning
from whyplan.agents.goals.grammar.routes import Route
from whyplan.agents.goals.words.phrases import NotUnderstood
from whyplan.errors import InputError
from whyplan.planning.ltlf.formula import Binary, Constant, Formula, propositions
from whyplan.planning.ltlf.translate import valid

_MAX_PROPOSITIONS = 10
_BINDING_CUES = {"NEXT": "right away", "XOR": "not both", "UNREPEATED": "only once", "ORDER": "in that order"}


def doubt(node: Node, dynamics: Dynamics) -> str:
    """Why the node's likeliest meaning is not to be trusted. Empty if it is."""
    formula = Meaning().goal(node)
    if isinstance(formula, Constant):
        return "It does not ask for anything."
    for cue, words in _BINDING_CUES.items():
        if _is_unheeded(cue, node, formula):
            return f"It is not clear what '{words}' applies to."
    for part in _nodes(node):
        if isinstance(part, Clause) and part.doubt:
            return part.doubt
        if isinstance(part, Clause) and part.times and part.times[0] and "ALWAYS" in part.cues:
            return "It is not clear what the number counts."
        if isinstance(part, Chain) and (route := Route.of(part.parts)) and route.limits_whole_plan:
            return "It is not clear whether 'once' is meant for the whole plan or until the next stop."
        if isinstance(part, Link) and _is_circular(part):
            return "Read like that, something would have to come before or after itself."
        if isinstance(part, Link | Chain) and _is_empty(Meaning().goal(part), dynamics):
            return "Read like that, a condition would be empty or contradict itself."
    if any(isinstance(part, Link | Chain) for part in _nodes(node)) and _is_empty(formula, dynamics):
        return "Read like that, the parts would contradict each other."
    return ""


def _is_circular(link: Link) -> bool:
    main, other = link.main, link.other
    is_same = isinstance(main, Clause) and isinstance(other, Clause) and main.tree == other.tree
    return is_same and link.connective == "BEFORE"


def _nodes(node: Node) -> Iterator[Node]:
    yield node
    for part in () if isinstance(node, Clause) else (node.main, node.other) if isinstance(node, Link) else node.parts:
        yield from _nodes(part)


def _is_unheeded(cue: str, node: Node, formula: Formula) -> bool:
    """Whether the sentence has the cue, and would mean the same without it."""
    plain = _without(cue, node)
    if plain == node or (cue == "ORDER" and not isinstance(node, Clause)):
        return False
    if cue == "XOR" and isinstance(node, Clause):
        return len(set(propositions(formula))) < 2
    with suppress(NotUnderstood):
        return cue != "XOR" and Meaning().goal(plain) == formula and not isinstance(node, Chain)
    return False


def _without(cue: str, node: Node) -> Node:
    match node:
        case Clause():
            return replace(node, cues=node.cues - {cue})
        case Link():
            return Link(node.connective, _without(cue, node.main), _without(cue, node.other), node.cues - {cue})
        case Joint() | Chain():
            return replace(node, parts=tuple(_without(cue, part) for part in node.parts))


def _is_empty(formula: Formula, dynamics: Dynamics) -> bool:
    """Whether logic alone makes it true, or it is false whatever the start and the budget."""
    if len(set(propositions(formula))) > _MAX_PROPOSITIONS:
        return False
    with suppress(InputError):
        return valid(formula) or valid(Binary("->", dynamics.laws([formula]), denial(formula)))
    return False
