"""What one clause means in time: on its own, at one moment, and after a condition."""

from dataclasses import dataclass, replace
from functools import reduce

from whyplan.agents.goals.facts.meaning import (
    Clause,
    Joint,
    Leaf,
    Link,
    Node,
    Some,
    Tree,
    conjunction,
    denial,
    disjunction,
    kinds_of,
    leaves,
    spread,
)
from whyplan.agents.goals.words.phrases import NotUnderstood
from whyplan.planning.ltlf import counting
from whyplan.planning.ltlf.formula import Did, Formula, Junction, Unary, propositions

READINGS = 3


def eventually(formula: Formula) -> Formula:
    return Unary("F", formula)


def always(formula: Formula) -> Formula:
    return Unary("G", formula)


def combined(joint: Joint, parts: list[Formula]) -> Formula:
    if joint.operator == "either":
        return conjunction(disjunction(*parts), denial(conjunction(*parts)))
    return conjunction(*parts) if joint.operator == "and" else disjunction(*parts)


def is_simple(node: Node) -> bool:
    """Whether it can be said of one moment."""
    return all(map(is_simple, node.parts)) if isinstance(node, Joint) else isinstance(node, Clause) and not node.times


def has_actions(formula: Formula) -> bool:
    return any(isinstance(proposition, Did) for proposition in propositions(formula))


def is_negative(node: Node) -> bool:
    return isinstance(node, Clause) and node.is_negative


def affirmed(node: Node) -> Node:
    return replace(node, is_negative=False, cues=node.cues - {"NEVER"}) if isinstance(node, Clause) else node


def state(node: Node, as_event: bool = False) -> Formula:
    """What the node says of one moment."""
    if isinstance(node, Joint):
        return combined(node, [state(part, as_event) for part in node.parts])
    if isinstance(node, Link) and node.connective in ("WHILE", "WITHOUT", "WHEN"):
        other = state(node.other)
        return conjunction(state(node.main, as_event), denial(other) if node.connective == "WITHOUT" else other)
    if not isinstance(node, Clause) or node.times not in (None, (1, None)) or node.within is not None:
        raise NotUnderstood("The conditions are nested too deeply. Split the sentence, or write the formula.")
    formula = spread(node.tree, lambda leaf: leaf.event if as_event else leaf.state)
    return denial(formula) if node.is_negative else formula


def steps(node: Node) -> list[Formula]:
    """The things that must each happen, one by one if they need not hold together."""
    if isinstance(node, Joint) and node.operator == "and":
        return [step for part in node.parts for step in steps(part)]
    if isinstance(node, Clause) and isinstance(tree := node.tree, Some) and tree.least == len(tree.parts):
        is_apart = node.is_exclusive or "passing" in kinds_of(node)
        if is_apart and not node.is_negative and "TOGETHER" not in node.cues:
            return [step for part in tree.parts for step in steps(replace(node, tree=part))]
    return [state(node, as_event=True)]


@dataclass(frozen=True)
class Timing:
    reading: int = 0
    """Where English leaves room, 0 takes the likeliest meaning, and 1 and 2 the next ones."""

    def pick(self, *options: Formula) -> Formula:
        return options[self.reading] if self.reading < len(options) else options[0]

    def clause(self, clause: Clause) -> Formula:
        cues, tree = clause.cues, clause.tree
        if "OPTIONAL" in cues:
            raise NotUnderstood("That allows something and asks for nothing. Say what must or must not happen.")
        if clause.times or clause.within is not None:
            whole = state(Clause(tree))
            counted = spread(
                Leaf(whole, whole, "passing") if "TOGETHER" in cues else tree, lambda leaf: _counted(leaf, clause)
            )
            return _opposite(counted) if clause.is_negative else counted
        now = state(clause)
        # An action is over at once, and a thing cannot be in two places: "by the end" then means at some point.
        is_momentary = has_actions(now) or (clause.is_exclusive and needs_several(tree))
        if "END" in cues and (not is_momentary or "STEP" in cues):
            return Unary("FINAL", now)
        if "START" in cues:
            return now
        if "NEXT" in cues and "AGAIN" not in cues:
            return Unary("X", now)
        if clause.is_negative:
            return self._forbidden(replace(clause, is_negative=False))
        if cues & {"ALWAYS", "STAY"} or ("ANY_TIME" in cues and kinds_of(clause) == {"lasting"}):
            return eventually(always(now)) if "SOME" in cues else always(now)
        kinds = kinds_of(clause)
        is_limit = isinstance(tree, Some) and tree.least == 0 and (not clause.is_exclusive or "TOGETHER" in cues)
        if is_limit and (kinds == {"lasting"} or cues & {"TOGETHER", "EVER", "HOLDS"}):
            return eventually(now) if "SOME" in cues else self.pick(always(now), Unary("FINAL", now))
        if "AGAIN" in cues or cues >= {"BACK", "SOME"}:
            return spread(tree, lambda leaf: counting.times(leaf.state, 1 + (leaf.is_initial or "AGAIN" in cues)))
        is_joint = cues & {"TOGETHER", "FRONTED"} and not clause.is_exclusive
        happens = eventually(now) if is_joint else spread(tree, lambda leaf: eventually(leaf.event))
        if cues >= {"BACK", "LATER"} and "EVER" not in cues:
            return self.pick(Unary("FINAL", now), happens)  # "is back there afterwards"
        if cues & {"SOME", "EVER", "LATER", "TOGETHER"} or is_momentary or kinds == {"permanent"}:
            return happens
        is_return = "BACK" in cues and all(leaf.is_initial for leaf in leaves(tree))
        if kinds == {"lasting"} or cues & {"FINALLY", "SETTLED"} or is_return:
            return self.pick(Unary("FINAL", now), happens)
        return self.pick(happens, Unary("FINAL", now))

    def _forbidden(self, clause: Clause) -> Formula:
        cues, tree, absent = clause.cues, clause.tree, denial(state(clause))
        is_partial = (
            "SOME" in cues or cues >= {"NOT", "NOT_ALWAYS"} or ("STAY" in cues and not cues & {"MUST", "TOGETHER"})
        )
        if is_partial and "NEVER" not in cues:
            return eventually(absent)  # "is not always there"
        if "AGAIN" in cues or ("BACK" in cues and any(leaf.is_initial for leaf in leaves(tree))):
            return denial(spread(tree, lambda leaf: counting.times(leaf.state, 2)))
        at_no_moment = always(denial(state(clause, as_event=True)))
        in_no_plan = _opposite(spread(tree, lambda leaf: eventually(leaf.event)))
        is_lasting = kinds_of(clause) == {"lasting"}
        is_met_at_start = not any(leaf.is_initial for leaf in leaves(tree))
        if "STAY" in cues and "NEVER" not in cues and not is_met_at_start:
            return self.pick(Unary("FINAL", absent), eventually(absent))  # "none must remain there"
        if (
            "DEED" in cues
            and not cues & {"SETTLED", "NEVER", "EVER", "ALWAYS", "TOGETHER"}
            and is_met_at_start
            and not needs_several(tree)
        ):
            return self.pick(in_no_plan, Unary("FINAL", absent))
        is_lasting &= not (cues >= {"GETS", "NOT_BOTH"})
        if is_lasting and not cues & {"NEVER", "EVER", "ALWAYS", "STAY", "TOGETHER"}:
            if "MUST" not in cues or "SETTLED" in cues:
                return self.pick(Unary("FINAL", absent), at_no_moment)
            return self.pick(in_no_plan if clause.is_exclusive else at_no_moment, Unary("FINAL", absent))
        if "TOGETHER" in cues:
            return at_no_moment
        if clause.is_exclusive or not needs_several(tree):
            return in_no_plan
        is_count = "COUNTED" in cues or (isinstance(tree, Some) and tree.least < len(tree.parts))
        if is_lasting or ("NEVER" in cues and (is_count or "NOT_BOTH" in cues)):
            return self.pick(at_no_moment, in_no_plan)
        return self.pick(in_no_plan, at_no_moment)

    def consequence(self, clause: Clause, later: bool) -> Formula:
        """What must hold from the moment of a condition. With `later`, a plain statement need not hold at once."""
        cues = clause.cues
        if clause.times or clause.within is not None or "END" in cues:
            return self.clause(clause)
        now = state(clause, as_event=clause.is_negative)
        if "NEXT" in cues:
            return Unary("WX" if clause.is_negative else "X", now)
        if clause.is_negative:
            return always(now) if later or cues & {"LATER", "AGAIN", "BACK", "STAY"} else now
        if "STAY" in cues and (later or "LATER" in cues):
            return eventually(always(now)) if "SOME" in cues else always(now)
        if cues & {"LATER", "SOME", "BACK"} or (later and not ("ALWAYS" in cues and kinds_of(clause) == {"lasting"})):
            return eventually(now) if "TOGETHER" in cues else spread(clause.tree, lambda leaf: eventually(leaf.state))
        return always(now) if later else now


def _opposite(formula: Formula) -> Formula:
    """The negation, in the form that reads best."""
    match formula:
        case Unary("F", operand) if not counting.as_times(formula):
            return always(denial(operand))
        case Junction("|", parts) if not counting.as_at_least(formula):
            return conjunction(*map(_opposite, parts))
    return denial(formula)


def needs_several(tree: Tree) -> bool:
    return isinstance(tree, Some) and (tree.least > 1 or any(map(needs_several, tree.parts)))


def _counted(leaf: Leaf, clause: Clause) -> Formula:
    if clause.times:
        least, most = clause.times
        if leaf.kind == "permanent" and (least > 1 or (most or 0) > 1):
            raise NotUnderstood("That can come true only once, so it cannot be counted.")
        lower = [counting.times(leaf.event, least)] if least else []
        return conjunction(*lower, *([] if most is None else [_opposite(counting.times(leaf.event, most + 1))]))
    if clause.within is None or clause.within > counting.MAX_TIMES:
        raise NotUnderstood(f"A goal can count up to {counting.MAX_TIMES} actions. For more, set a budget.")
    return reduce(lambda later, _: disjunction(leaf.state, Unary("X", later)), range(clause.within), leaf.state)
