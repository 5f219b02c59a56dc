"""Signs that a sentence was misread, although each of its words found a place. A doubted reading is only offered."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from whyplan.agents.goals.facts.chooser import Chooser
from whyplan.agents.goals.facts.dynamics import Dynamics
from whyplan.agents.goals.facts.meaning import Chain, Clause, Joint, Leaf, Link, Node, clauses, denial
from whyplan.agents.goals.grammar.links import Meaning
from whyplan.agents.goals.grammar.routes import Route
from whyplan.agents.goals.grammar.timing import needs_several
from whyplan.agents.goals.words.phrases import NotUnderstood
from whyplan.errors import InputError
from whyplan.planning.ltlf.formula import Atom, Binary, Constant, Formula, all_of, propositions
from whyplan.planning.ltlf.translate import valid

_MAX_PROPOSITIONS = 10
_OF_OTHERS = frozenset({"ONLY", "first", "last", "else"})
_BINDING_CUES = {"NEXT": "right away", "XOR": "not both", "UNREPEATED": "only once", "ORDER": "in that order"}


def doubt(node: Node, chooser: Chooser) -> str:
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
        if isinstance(part, Clause) and "NOT_BOTH" in part.cues and not needs_several(part.tree):
            return "It is not clear what 'not both' applies to."
        if isinstance(part, Clause) and _is_anywhere(part, chooser.world):
            return "Read like that, it would only say that something is somewhere."
        if isinstance(part, Chain) and (route := Route.of(part.parts)) and route.limits_whole_plan:
            return "It is not clear whether 'once' is meant for the whole plan or until the next stop."
        if isinstance(part, Link) and _is_circular(part):
            return "Read like that, something would have to come before or after itself."
        if isinstance(part, Link | Chain) and _is_empty(part, chooser.world):
            return "Read like that, a condition would be empty, or be settled before the plan begins."
    if isinstance(node, Joint) and _is_empty(node, chooser.world):
        return "Read like that, the parts would contradict or cancel each other."
    return "It leaves open which things a part of it is about." if _has_stranger(formula, chooser) else ""


def _is_anywhere(clause: Clause, dynamics: Dynamics) -> bool:
    """Whether one statement lists all of a set of atoms of which exactly one always holds."""
    atoms = [p for p in propositions(clause.tree.state) if isinstance(p, Atom)] if isinstance(clause.tree, Leaf) else []
    return dynamics.others_of_variable(atoms) == []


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


def _is_empty(node: Node, dynamics: Dynamics) -> bool:
    """Whether no search is needed to see that each plan satisfies it, or that none does.

    The start counts only for an order or a condition with a part that is more than one atom, such as "leaves". Where
    plain facts are ruled out by the start, the sentence was likely read well, and the solver will say so.
    """
    formula = Meaning().goal(node)
    if len(set(propositions(formula))) > _MAX_PROPOSITIONS:
        return False
    is_plain = all(isinstance(part.tree, Leaf) and isinstance(part.tree.state, Atom) for part in clauses(node))
    start = all_of() if is_plain or isinstance(node, Joint) else dynamics.start(formula)
    given = all_of(start, dynamics.laws([formula]))
    with suppress(InputError):
        return valid(Binary("->", start, formula)) or valid(Binary("->", given, denial(formula)))
    return False


def _has_stranger(formula: Formula, chooser: Chooser) -> bool:
    """Whether the sentence names things of a type one by one, and the formula brings in another of that type."""
    phrases = [phrase for _, phrase in chooser.phrases.among(chooser.sentence)]
    if _OF_OTHERS & {*chooser.sentence} or any(p.is_open or p.words in (("they",), ("them",)) for p in phrases):
        return False
    named = {name for phrase in phrases if phrase.quantifier != "pronoun" for name in phrase.objects}
    others = {name for p in phrases if p.quantifier == "one" for name in chooser.world.others(p).objects} - named
    return any(not others.isdisjoint(p.args) for p in propositions(formula) if isinstance(p, Atom))
