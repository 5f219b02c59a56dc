"""Gives a parsed sentence its formula. docs/goals.md has the table of what each turn of phrase means."""

from dataclasses import dataclass, replace
from functools import reduce

from whyplan.agents.goals.meaning import (
    SCOPES,
    Chain,
    Clause,
    Joint,
    Leaf,
    Link,
    Node,
    Some,
    clauses,
    conjunction,
    cues_of,
    denial,
    disjunction,
    leaves,
    spread,
)
from whyplan.agents.goals.phrases import NotUnderstood
from whyplan.planning.ltlf import counting
from whyplan.planning.ltlf.formula import Binary, Did, Formula, Junction, Unary, propositions

READINGS = 3


def eventually(formula: Formula) -> Formula:
    return Unary("F", formula)


def always(formula: Formula) -> Formula:
    return Unary("G", formula)


def opposite(formula: Formula) -> Formula:
    """The negation, in the form that reads best."""
    match formula:
        case Unary("F", operand):
            return always(denial(operand))
        case Junction("|", parts):
            return conjunction(*map(opposite, parts))
    return denial(formula)


def whenever(condition: Formula, result: Formula) -> Formula:
    return always(Binary("->", condition, result))


@dataclass(frozen=True)
class Timing:
    reading: int = 0
    """Where English leaves room, 0 takes the likeliest meaning, and 1 and 2 the next ones."""

    def pick(self, *options: Formula) -> Formula:
        return options[self.reading] if self.reading < len(options) else options[0]

    def goal(self, node: Node) -> Formula:
        match node:
            case Clause():
                return self._clause(node)
            case Joint():
                return _combined(node, [self.goal(part) for part in node.parts])
            case Chain():
                return self._chain(node.parts)
        return self._link(node)

    def state(self, node: Node, as_event: bool = False) -> Formula:
        """What the node says of one moment."""
        if isinstance(node, Joint):
            return _combined(node, [self.state(part, as_event) for part in node.parts])
        if isinstance(node, Link) and node.connective in ("WHILE", "WITHOUT", "WHEN"):
            other = self.state(node.other)
            return conjunction(
                self.state(node.main, as_event), denial(other) if node.connective == "WITHOUT" else other
            )
        if not isinstance(node, Clause) or node.times or node.within is not None:
            raise NotUnderstood("The conditions are nested too deeply. Split the sentence, or write the formula.")
        formula = spread(node.tree, lambda leaf: leaf.event if as_event else leaf.state)
        return denial(formula) if node.is_negative else formula

    def _clause(self, clause: Clause) -> Formula:
        cues, tree = clause.cues, clause.tree
        positive = replace(clause, is_negative=False, times=None, within=None)
        state = self.state(replace(clause, times=None, within=None))
        if clause.times:
            counted = spread(tree, lambda leaf: _counted(leaf.event, *clause.times))  # type: ignore[misc]
            return opposite(counted) if clause.is_negative else counted
        if clause.within is not None:
            soon = spread(tree, lambda leaf: _within(leaf.state, clause.within or 0))
            return denial(soon) if clause.is_negative else soon
        if "ORDER" in cues and isinstance(tree, Some) and not clause.is_negative:
            return self._chain(tuple(Clause(part) for part in tree.parts))
        has_actions = any(isinstance(proposition, Did) for proposition in propositions(state))
        if "END" in cues and not has_actions and not (clause.is_exclusive and _needs_several(clause)):
            at_end = Unary("FINAL", state)
            return (
                conjunction(at_end, self._clause(replace(clause, cues=cues - {"END"})))
                if "NEVER" in cues and "BOTH" in cues and False
                else at_end
            )
        if "START" in cues:
            return state
        if "NEXT" in cues and "AGAIN" not in cues:
            return Unary("X", state)
        if (
            "NOT_ALWAYS" in cues
            and "NOT" in cues
            or (clause.is_negative and "STAY" in cues and not cues & {"NEVER", "MUST"})
        ):
            return eventually(state)
        if clause.is_negative:
            return self._forbidden(positive)
        if cues & {"ALWAYS", "STAY"}:
            return eventually(always(state)) if "SOME" in cues else always(state)
        is_limit = isinstance(tree, Some) and tree.least == 0
        kinds = {leaf.kind for leaf in leaves(tree)}
        if _is_ceiling(state) or (
            is_limit and not clause.is_exclusive and (kinds == {"lasting"} or cues & {"TOGETHER", "EVER"})
        ):
            return eventually(state) if "SOME" in cues else self.pick(always(state), Unary("FINAL", state))
        if "AGAIN" in cues or ("BACK" in cues and "SOME" in cues):
            return spread(
                tree,
                lambda leaf: (
                    counting.times(leaf.state, 2) if leaf.is_initial or "AGAIN" in cues else eventually(leaf.state)
                ),
            )
        is_joint = cues & {"TOGETHER", "FRONTED"} and not clause.is_exclusive
        happens = eventually(state) if is_joint else spread(tree, lambda leaf: eventually(leaf.event))
        if (
            cues & {"SOME", "EVER", "LATER", "END", "TOGETHER"}
            or has_actions
            or (clause.is_exclusive and _needs_several(clause))
        ):
            return happens
        if kinds == {"lasting"} or cues & {"FINALLY", "SETTLED"}:
            return self.pick(Unary("FINAL", state), happens)
        return happens if kinds == {"permanent"} else self.pick(happens, Unary("FINAL", state))

    def _forbidden(self, clause: Clause) -> Formula:
        cues, tree, state = clause.cues, clause.tree, self.state(clause)
        kinds = {leaf.kind for leaf in leaves(tree)}
        if "SOME" in cues and "NEVER" not in cues:
            return eventually(denial(state))
        if "AGAIN" in cues or ("BACK" in cues and any(leaf.is_initial for leaf in leaves(tree))):
            return denial(spread(tree, lambda leaf: counting.times(leaf.state, 2)))
        at_no_moment = always(denial(self.state(clause, as_event=True)))
        over_the_plan = opposite(spread(tree, lambda leaf: eventually(leaf.event)))
        is_plain = not cues & {"NEVER", "EVER", "ALWAYS", "STAY", "TOGETHER"} and (
            "MUST" not in cues or "SETTLED" in cues
        )
        if is_plain and kinds == {"lasting"}:
            return self.pick(Unary("FINAL", denial(state)), at_no_moment)
        if not _needs_several(clause):
            is_open = kinds == {"lasting"} and not cues & {"NEVER", "EVER", "ALWAYS"}
            return self.pick(over_the_plan, Unary("FINAL", denial(state))) if is_open else over_the_plan
        if "TOGETHER" in cues or clause.is_exclusive:
            return over_the_plan if clause.is_exclusive and "TOGETHER" not in cues else at_no_moment
        is_count = isinstance(tree, Some) and tree.least < len(tree.parts)
        if kinds == {"lasting"} or ("NEVER" in cues and (is_count or "NOT_BOTH" in cues)):
            return self.pick(at_no_moment, over_the_plan)
        return self.pick(over_the_plan, at_no_moment)

    def _chain(self, parts: tuple[Node, ...]) -> Formula:
        def following(rest: Formula | None, part: Node) -> Formula:
            cues = cues_of(part)
            if not isinstance(part, Clause | Joint) or any(clause.times for clause in clauses(part)):
                return conjunction(self.goal(part), *([rest] if rest else []))
            if rest is None and part is not parts[0]:
                return self._consequence(part, later=True)
            if "START" in cues or "NEXT" in cues:
                now = conjunction(self.state(part), *([rest] if rest else []))
                return now if "START" in cues else Unary("X", now)
            return conjunction(
                *(eventually(conjunction(step, *([rest] if rest else []))) for step in self._steps(part))
            )

        loose = reduce(following, reversed(parts[:-1]), following(None, parts[-1]))
        if any(
            cues_of(part) & {"END", "STAY", "NEXT"} or not isinstance(part, Clause) or part.is_negative or part.times
            for part in parts
        ):
            return loose
        orders = [self._precedes(first, second, "U") for first, second in zip(parts, parts[1:], strict=False)]
        strict = conjunction(*orders, self._happens(parts[-1]))
        return (
            self.pick(strict, loose) if any("STRICT" in cues_of(part) for part in parts) else self.pick(loose, strict)
        )

    def _steps(self, node: Node) -> list[Formula]:
        """The things that must each have happened, one by one if they need not hold together."""
        if isinstance(node, Joint) and node.operator == "and":
            return [step for part in node.parts for step in self._steps(part)]
        if isinstance(node, Clause) and node.times and node.times[0] > 1:
            raise NotUnderstood("A count cannot be put in order with something else. Split the sentence.")
        if isinstance(node, Clause) and isinstance(tree := node.tree, Some) and not node.is_negative:
            is_apart = node.is_exclusive or any(leaf.kind == "passing" for leaf in leaves(tree))
            if tree.least == len(tree.parts) and is_apart and "TOGETHER" not in node.cues:
                return [step for part in tree.parts for step in self._steps(replace(node, tree=part))]
        return [
            self.state(
                replace(node, times=None) if isinstance(node, Clause) and node.times == (1, None) else node,
                as_event=True,
            )
        ]

    def _happens(self, node: Node) -> Formula:
        return conjunction(*map(eventually, self._steps(node)))

    def _precedes(self, first: Node, second: Node, until: str) -> Formula:
        """No part of the second happens before each part of the first has."""
        is_list = (
            isinstance(second, Clause)
            and isinstance(second.tree, Some)
            and not second.cues & {"BOTH", "TOGETHER", "ALL"}
        )
        if is_list and second.tree.least == len(second.tree.parts):  # type: ignore[union-attr]
            second = replace(second, tree=replace(second.tree, least=1))  # type: ignore[union-attr, type-var]
        waiting = denial(disjunction(*self._steps(second)))
        return conjunction(*(Binary(until, waiting, step) for step in self._steps(first)))  # type: ignore[arg-type]

    def _consequence(self, node: Node, later: bool) -> Formula:
        """What must hold from the moment of a condition. With `later`, a plain statement need not hold at once."""
        if isinstance(node, Joint):
            later |= bool(cues_of(node) & {"LATER", "SOME"})
            return _combined(node, [self._consequence(part, later) for part in node.parts])
        if not isinstance(node, Clause):
            return self.goal(node)
        cues = node.cues
        if node.times or node.within is not None or "END" in cues:
            return self._clause(node)
        state = self.state(node, as_event=node.is_negative)
        if "NEXT" in cues:
            return Unary("WX" if node.is_negative else "X", state)
        if node.is_negative and (later or cues & {"LATER", "AGAIN", "BACK", "STAY"}):
            return always(state)
        if "STAY" in cues and (later or "LATER" in cues):
            return eventually(always(state)) if "SOME" in cues else always(state)
        if "ALWAYS" in cues and later and not cues & {"LATER", "SOME", "BACK"} and _kinds(node) == {"lasting"}:
            return always(state)
        if not node.is_negative and (later or cues & {"LATER", "SOME", "BACK"}):
            return (
                spread(node.tree, lambda leaf: eventually(leaf.state)) if "TOGETHER" not in cues else eventually(state)
            )
        return state

    def _link(self, link: Link) -> Formula:
        main, other, connective = link.main, link.other, link.connective
        if (
            isinstance(main, Joint)
            and main.operator == "and"
            and connective in ("UNTIL", "WHILE", "BEFORE", "UNLESS")
            and any(c.is_negative for c in clauses(main))
        ):
            return conjunction(*(self._link(replace(link, main=part)) for part in main.parts))
        is_negative = isinstance(main, Clause) and main.is_negative
        affirmed = replace(main, is_negative=False) if isinstance(main, Clause) else main
        if link.cues & {"NOT", "NEVER"}:
            is_negative, main = True, replace(affirmed, is_negative=True) if isinstance(affirmed, Clause) else main
        if connective == "IFF":
            is_lasting = _kinds(main) | _kinds(other) == {"lasting"} and not (cues_of(main) | cues_of(other)) & SCOPES
            if is_lasting:
                return always(Binary("<->", self.state(main), self.state(other)))
            return Binary("<->", self._fact(main, other), self._fact(other, main))
        if connective in ("BEFORE", "BY"):
            return self._before(link, affirmed, is_negative)
        if connective == "UNTIL":
            if is_negative or "ONLY" in cues_of(main):
                waits = [
                    conjunction(*(Binary(until, self.state(main, True), step) for step in self._steps(other)))
                    for until in ("W", "U")
                ]
                return self.pick(*waits)
            holds = [
                conjunction(*(Binary(until, self.state(main), step) for step in self._steps(other)))
                for until in ("U", "W")
            ]
            return self.pick(*holds)
        if connective in ("WITHOUT", "UNLESS") or "ONLY" in link.cues:
            if is_negative or "ONLY" in link.cues:
                return self._requires(affirmed, other, link)
            if connective == "UNLESS" and cues_of(main) & {"STAY", "ALWAYS"}:
                rule = whenever(denial(self.state(other)), self.state(main))
                return self.pick(rule, Binary("W", self.state(main), self.state(other)))
            if connective == "UNLESS":
                return disjunction(self.goal(main), self._fact(other, main))
            avoided = denial(disjunction(*self._steps(other)))
            return self.pick(conjunction(self.goal(main), always(avoided)), Binary("U", avoided, self.state(main)))
        if connective == "WHILE" or (
            connective == "WHEN"
            and is_negative
            and "FRONTED" not in link.cues
            and not cues_of(main) & {"AGAIN", "LATER"}
        ):
            if is_negative:
                return always(denial(conjunction(self.state(affirmed, True), self.state(other))))
            if isinstance(other, Clause) and other.is_negative and "NEVER" in other.cues:  # "while avoiding"
                return conjunction(self.goal(main), self.goal(other))
            both = conjunction(self.state(main), self.state(other))
            if "END" in cues_of(main) | cues_of(other):
                return Unary("FINAL", both)
            is_rule = (
                cues_of(main) & {"ALWAYS", "STAY"}
                or "FRONTED" in link.cues
                or ("MUST" in cues_of(main) and _kinds(main) == {"lasting"})
            )
            rule = whenever(self.state(other), self.state(main))
            return (
                self.pick(rule, eventually(both))
                if is_rule and "SOME" not in cues_of(main) | cues_of(other)
                else self.pick(eventually(both), rule)
            )
        return self._response(replace(link, main=main))

    def _before(self, link: Link, affirmed: Node, is_negative: bool) -> Formula:
        main, other = affirmed, link.other
        if "NEXT" in link.cues:
            step = conjunction(self.state(main), Unary("X", self.state(other)))
            return (
                always(denial(step))
                if is_negative
                else self.pick(eventually(step), whenever(self.state(main), Unary("X", self.state(other))))
            )
        if is_negative:
            return self.pick(self._precedes(other, main, "W"), self._precedes(other, main, "U"))
        if cues_of(main) & {"STAY"}:
            return Binary("W", self.state(main), self.state(other))
        strong, weak = self._precedes(main, other, "U"), self._precedes(main, other, "W")
        if cues_of(other) & {"MAY", "EVER"} or link.connective == "BY" or "ALWAYS" in cues_of(main):
            return self.pick(weak, strong)
        both = conjunction(strong, self._happens(other))
        return self.pick(strong, both, weak)

    def _requires(self, main: Node, other: Node, link: Link) -> Formula:
        """The main thing may happen only given the other."""
        earlier = self._precedes(other, main, "W")
        if link.connective in ("AFTER", "ONCE") or "FIRST" in cues_of(other):
            return self.pick(earlier, self._precedes(other, main, "U"))
        at_once = whenever(self.state(main, True), self.state(other))
        sometime = Binary("->", self._fact(main, other), self._fact(other, main))
        if cues_of(other) & {"LATER"}:
            return whenever(self.state(main, True), self._consequence(other, later=True))
        if (
            cues_of(other) & {"ALSO", "SOME", "END"}
            and _kinds(other) != {"lasting"}
            or cues_of(other) & {"SOME", "END"}
            or "END" in cues_of(main)
        ):
            return sometime
        if (
            link.connective in ("WHILE", "WHEN", "WHENEVER")
            or _kinds(other) == {"lasting"}
            or (link.connective == "WITHOUT" and "ECHO" in cues_of(other) and "permanent" not in _kinds(other))
        ):
            return self.pick(at_once, earlier, sometime)
        return (
            self.pick(sometime, earlier, at_once) if link.connective == "IF" else self.pick(earlier, sometime, at_once)
        )

    def _fact(self, node: Node, partner: Node) -> Formula:
        """A side of "if ... then" as a goal of its own. A plain statement takes its time from the other side."""
        if isinstance(node, Clause) and not node.cues & {*SCOPES, "NEVER"} and not node.times:
            is_final = "END" in cues_of(partner) and _kinds(node) == {"lasting"} and "EVER" not in node.cues
            node = replace(node, cues=node.cues | {"END" if is_final else "NEVER" if node.is_negative else "SOME"})
        return self.goal(node)

    def _response(self, link: Link) -> Formula:
        main, other, connective = link.main, link.other, link.connective
        cues, other_cues = cues_of(main), cues_of(other)
        if "NEXT" in link.cues and isinstance(main, Clause):
            main, cues = replace(main, cues=main.cues | {"NEXT"}), cues | {"NEXT"}
        is_negative = any(clause.is_negative for clause in clauses(main))
        is_timed = cues & {"LATER", "NEXT", "AGAIN", "BACK", "EVENTUALLY", "STAY"} or any(
            c.within is not None for c in clauses(main)
        )
        is_whole = (
            other_cues & {"END", "NEVER", "ALWAYS", "START"}
            or not isinstance(other, Clause | Joint)
            or any(c.times for c in clauses(other))
        )
        if (
            "FIRST" in cues
            and connective != "AFTER"
            and not is_negative
            and not is_whole
            and not cues & {"END", "LATER", "ALSO"}
        ):
            return self._precedes(main, other, "W")
        if connective == "IF" and (is_whole or not is_timed):
            overall = Binary("->", self._fact(other, main), self._fact(main, other))
            if is_whole or cues & {"END", "ALWAYS", "START"} or not isinstance(main, Clause | Joint):
                return overall
            at_once, after = (
                whenever(self.state(other, True), self._consequence(main, later)) for later in (False, True)
            )
            if _kinds(main) == {"lasting"} and not cues & {"SOME", "NEVER"} and "SOME" not in other_cues:
                return self.pick(at_once, overall, after)
            return self.pick(overall, after, at_once)
        trigger = self.state(other, as_event=True)
        if (
            is_negative
            and cues & {"AGAIN", "BACK"}
            and isinstance(main, Clause)
            and self.state(replace(main, is_negative=False)) == trigger
        ):
            return denial(counting.times(trigger, 2))
        if connective in ("WHEN", "WHENEVER"):
            at_once, after = (whenever(trigger, self._consequence(main, later)) for later in (False, True))
            is_now = is_negative or _kinds(main) != {"passing"} or cues & {"ALSO", "ALWAYS"}
            return self.pick(at_once, after) if is_now else self.pick(after, at_once)
        result = self._consequence(main, later=True)
        response = whenever(trigger, result if trigger == self.state(other) else Unary("X", result))  # once it has left
        is_plain = (
            not is_negative and not is_timed and not cues & {"ALWAYS", "END"} and isinstance(main, Clause | Joint)
        )
        if not is_plain or connective == "IF" or any(clause.times for clause in clauses(main)):
            return response
        ordered = conjunction(self._precedes(other, main, "U"), self._happens(main))
        sequence = (
            self._chain((other, main)) if self.reading == 0 else eventually(conjunction(trigger, self._happens(main)))
        )
        if "FRONTED" in link.cues or "SOME" in cues or connective == "ONCE":
            return self.pick(response, sequence, ordered)
        return self.pick(ordered, sequence, response)


def _combined(joint: Joint, parts: list[Formula]) -> Formula:
    if joint.operator == "either":
        return conjunction(disjunction(*parts), denial(conjunction(*parts)))
    return conjunction(*parts) if joint.operator == "and" else disjunction(*parts)


def _kinds(node: Node) -> set[str]:
    return {leaf.kind for clause in clauses(node) for leaf in leaves(clause.tree)}


def _needs_several(clause: Clause) -> bool:
    def needs(tree: Leaf | Some) -> bool:
        return isinstance(tree, Some) and (tree.least > 1 or any(map(needs, tree.parts)))

    return needs(clause.tree)


def _is_ceiling(state: Formula) -> bool:
    return False


def _counted(formula: Formula, least: int, most: int | None) -> Formula:
    lower = [counting.times(formula, least)] if least else []
    return conjunction(*lower, *([opposite(counting.times(formula, most + 1))] if most is not None else []))


def _within(formula: Formula, steps: int) -> Formula:
    if steps > counting.MAX_TIMES:
        raise NotUnderstood(f"A goal can count up to {counting.MAX_TIMES} actions. For more, set a budget.")
    return reduce(lambda later, _: disjunction(formula, Unary("X", later)), range(steps), formula)
