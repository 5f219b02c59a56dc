"""Joins two parsed parts with "and" or "or", and settles how far the denials and words of time of each reach."""

from dataclasses import replace

from whyplan.agents.goals.facts.meaning import SCOPES, Chain, Clause, Joint, Node, Some, clauses, cues_of, kinds_of
from whyplan.agents.goals.words.lexicon import is_in
from whyplan.agents.goals.words.phrases import Tokens, is_cue
from whyplan.planning.english import PREPOSITIONS, verb_of

TIMES = SCOPES | {"NEVER"}


def joined(first: Node, second: Node, left: Tokens, right: Tokens, joiner: str, may_chain: bool) -> Node:
    """`left` and `right` are the tokens of the parts. `joiner` may also be `either`, for "but not both"."""
    for allowed, rest in ((first, second), (second, first)):
        if joiner in ("and", "BUT", ";") and _only_allows(allowed) and _limits(rest):
            return rest  # "we can pass through, but never sleep there"
    if joiner == ";":
        return Joint("and", (first, second))
    if isinstance(first, Clause) and first.is_negative and isinstance(second, Clause | Joint) and "either" not in left:
        is_under_denial = joiner == "nor" or (joiner == "or" and right[0][0] != "#" and "MUST" not in right)
        if is_under_denial:  # "never visits l1 or carries p0"
            cues = first.cues & {*TIMES, "MUST", "EVER"}
            return Joint("and", (first, *(replace(c, is_negative=True, cues=c.cues | cues) for c in clauses(second))))
    is_bare = (
        "NEVER" in left
        and {"is", "are", "be"} & {*left} != set()
        and not any(is_cue(t) or t[0] == "#" for t in right[:1])
        and not verb_of(right[0], "VBZ")
        and not cues_of(second) & TIMES
    )
    if isinstance(first, Clause) and isinstance(second, Clause) and _are_one_moment(first, second, joiner, is_bare):
        parts = (first.tree, Some(0, 0, (second.tree,)) if second.is_negative else second.tree)
        cues = first.cues | second.cues | (set() if "NOT_BOTH" in first.cues else {"TOGETHER"})
        return Clause(Some(2 if joiner == "and" else 1, None, parts), cues, first.is_negative)
    if may_chain and joiner not in ("or", "either") and not cues_of(first) & {"LATER", "NEVER", "ALWAYS", "STAY"}:
        return Chain((first, second))

    # One "at the end" or "always" speaks for both parts, unless the other has a verb that is not about a state.
    is_shared = left[0] in SCOPES or right[0] in PREPOSITIONS or bool(verb_of(right[0], "VBG"))
    if isinstance(first, Clause | Joint) and (is_shared or not ("MUST" in right or _is_passing(right))):
        second = _with_cues(second, cues_of(first) & SCOPES)
    if isinstance(second, Clause | Joint) and right[-1] in SCOPES and not (right[-1] == "END" and _is_passing(left)):
        first = _with_cues(first, frozenset(right[-1:]))
    return Joint("either" if joiner == "either" else "or" if joiner == "or" else "and", (first, second))


def _only_allows(node: Node) -> bool:
    return isinstance(node, Clause) and "MAY" in node.cues and not _limits(node) and "ONLY" not in node.cues


def _limits(node: Node) -> bool:
    return any(clause.is_negative or clause.times for clause in clauses(node))


def _are_one_moment(first: Clause, second: Clause, joiner: str, is_bare: bool) -> bool:
    if joiner not in ("and", "or") or first.times or second.times:
        return False
    if first.is_negative and first.cues & {"CASE", "NOT_BOTH"} and not isinstance(first.tree, Some):
        return True  # "never both p and q"
    if first.is_negative and joiner == "and" and is_bare and kinds_of(second) != {"passing"}:
        return True  # "never open and unguarded"
    if "TOGETHER" in second.cues:
        return not ("TOGETHER" in first.cues and first.is_negative and second.is_negative)
    if "FRONTED" in first.cues and not second.cues & {*TIMES, "LATER"}:
        return True  # "at some point p and q"
    is_timed_otherwise = first.is_negative or (first.cues | second.cues) & {"END", "SOME", "NEVER"}
    return joiner == "or" and "ALWAYS" in first.cues ^ second.cues and not is_timed_otherwise  # "always p or q"


def _is_passing(tokens: Tokens) -> bool:
    return any(is_in(token, "passing") and not is_in(token, "filler") for token in tokens)


def _with_cues(node: Node, cues: frozenset[str]) -> Node:
    """The node with the cues added to each of its own clauses that has no word of time."""
    if isinstance(node, Joint):
        return replace(node, parts=tuple(_with_cues(part, cues) for part in node.parts))
    if isinstance(node, Clause) and not node.cues & {*TIMES, "EVER"} and not node.times:
        return replace(node, cues=node.cues | cues)
    return node
