"""What a whole parsed sentence means: before, until, if and the other links. docs/goals.md has the table."""

from dataclasses import replace
from itertools import pairwise

from whyplan.agents.goals.facts.meaning import (
    SCOPES,
    Chain,
    Clause,
    Joint,
    Link,
    Node,
    Some,
    clauses,
    conjunction,
    conjuncts,
    cues_of,
    denial,
    disjunction,
    kinds_of,
)
from whyplan.agents.goals.grammar.routes import Route
from whyplan.agents.goals.grammar.timing import (
    Timing,
    affirmed,
    always,
    combined,
    eventually,
    has_actions,
    is_negative,
    is_simple,
    state,
    steps,
)
from whyplan.planning.ltlf import counting
from whyplan.planning.ltlf.formula import Binary, BinaryOperator, Formula, Unary

_AFTERWARDS = frozenset({"LATER", "NEXT", "AGAIN", "BACK", "EVENTUALLY", "STAY"})


class Meaning(Timing):
    def goal(self, node: Node) -> Formula:
        match node:
            case Clause(tree=Some(parts=parts), is_negative=False) if "ORDER" in node.cues:
                return self._chain(tuple(Clause(part, node.cues & {"UNREPEATED", "STRICT"}) for part in parts))
            case Clause():
                return self.clause(node)
            case Joint("and", parts) if "ORDER" in cues_of(parts[-1]) and all(map(is_simple, parts)):
                return self._chain(conjuncts(*parts))
            case Joint():
                return combined(node, [self.goal(part) for part in node.parts])
            case Chain():
                return self._chain(node.parts)
        return self._link(node)

    def _then(self, node: Node, later: bool) -> Formula:
        if isinstance(node, Joint):
            later |= bool(cues_of(node) & {"LATER", "SOME"})
            return combined(node, [self._then(part, later) for part in node.parts])
        return self.consequence(node, later) if isinstance(node, Clause) else self.goal(node)

    def _sequence(self, parts: tuple[Node, ...]) -> Formula:
        rest = self._then(parts[-1], later=True)
        for part in reversed(parts[:-1]):
            if not is_simple(part):
                rest = conjunction(self.goal(part), rest)
            elif cues_of(part) & {"START", "NEXT"}:
                now = conjunction(state(part), rest)
                rest = now if "START" in cues_of(part) else Unary("X", now)
            else:
                rest = conjunction(*(eventually(conjunction(step, rest)) for step in steps(part)))
        return rest

    def _chain(self, parts: tuple[Node, ...]) -> Formula:
        if route := Route.of(parts):
            return self.pick(
                *(route.formula(overall) for overall in (route.limits_whole_plan, not route.limits_whole_plan))
            )
        loose, cues = self._sequence(parts), cues_of(Chain(parts))
        if cues & {"END", "STAY", "NEXT"} or not all(is_simple(part) and not is_negative(part) for part in parts):
            return loose
        strict = conjunction(*(_precedes(first, second, "U") for first, second in pairwise(parts)), _happens(parts[-1]))
        return self.pick(strict, loose) if "STRICT" in cues else self.pick(loose, strict)

    def _link(self, link: Link) -> Formula:
        main, other, connective = link.main, link.other, link.connective
        is_mixed = isinstance(main, Joint) and main.operator == "and" and any(c.is_negative for c in clauses(main))
        if is_mixed and isinstance(main, Joint) and connective in ("UNTIL", "WHILE", "BEFORE", "UNLESS"):
            return conjunction(*(self._link(replace(link, main=part)) for part in main.parts))
        if link.cues & {"NOT", "NEVER"} and isinstance(main, Clause):  # "never before lunch do we leave"
            main = replace(main, is_negative=True)
            link = replace(link, main=main)
        if connective == "IFF":
            if "NEXT" in cues_of(main) | link.cues:
                return always(Binary("<->", state(other), Unary("X", state(main))))
            if kinds_of(link) == {"lasting"} and not cues_of(link) & SCOPES:
                return always(Binary("<->", state(main), state(other)))
            return Binary("<->", self._fact(main, other), self._fact(other, main))
        if connective in ("BEFORE", "BY"):
            return self._before(link)
        if connective == "UNTIL":
            weak, strong = (_until(state(main, is_negative(main)), other, operator) for operator in ("W", "U"))
            return self.pick(weak, strong) if is_negative(main) else self.pick(strong, weak)
        if "ONLY" in link.cues or (connective in ("WITHOUT", "UNLESS") and is_negative(main)):
            return self._requires(link)
        if connective == "UNLESS" and cues_of(main) & {"STAY", "ALWAYS"}:
            return self.pick(_whenever(denial(state(other)), state(main)), _until(state(main), other, "W"))
        if connective == "UNLESS":
            return disjunction(self.goal(main), self._fact(other, main))
        if connective == "WITHOUT":
            avoided = denial(disjunction(*steps(other)))
            overall = conjunction(self.goal(main), always(avoided))
            if not is_simple(main):
                return overall
            until_then = Binary("U", avoided, state(main))
            return self.pick(until_then, overall) if "FIRST" in cues_of(other) else self.pick(overall, until_then)
        is_ban = is_negative(main) and "FRONTED" not in link.cues and not cues_of(main) & {"AGAIN", "LATER"}
        if connective == "WHILE" or (connective == "WHEN" and is_ban):
            return self._meanwhile(link)
        return self._conditional(link)

    def _meanwhile(self, link: Link) -> Formula:
        main, other = link.main, link.other
        if (
            is_negative(other)
            and "NEVER" not in cues_of(other)
            and "FRONTED" in link.cues
            and kinds_of(other) == {"passing"}
        ):
            return _until(state(main), affirmed(other), "W")  # "as long as it has not arrived"
        if is_negative(main):
            return always(denial(conjunction(state(affirmed(main), as_event=True), state(other))))
        if is_negative(other) and "NEVER" in cues_of(other):  # "while avoiding"
            return conjunction(self.goal(main), self.goal(other))
        both, rule = conjunction(state(main), state(other)), _whenever(state(other), state(main))
        if "STAY" in cues_of(main) and "SOME" in cues_of(other):  # "stays there until 16:00"
            return rule
        if "END" in cues_of(link):
            return Unary("FINAL", both)
        is_duty = (kinds_of(main) == {"lasting"} and "DEED" not in cues_of(main)) or "THROUGHOUT" in cues_of(other)
        is_rule = (cues_of(main) & {"ALWAYS", "STAY"} or "FRONTED" in link.cues or is_duty) and "SOME" not in cues_of(
            link
        )
        return self.pick(rule, eventually(both)) if is_rule else self.pick(eventually(both), rule)

    def _before(self, link: Link) -> Formula:
        main, other = affirmed(link.main), link.other
        if "NEXT" in link.cues:
            now, following = state(main), Unary("X", state(other))
            if is_negative(link.main):
                return always(denial(conjunction(now, following)))
            return self.pick(eventually(conjunction(now, following)), _whenever(now, following))
        if is_negative(link.main):
            return self.pick(_precedes(other, main, "W"), _precedes(other, main, "U"))
        if "STAY" in cues_of(main):
            return _until(state(main), other, "W")
        strong, weak = _precedes(main, other, "U"), _precedes(main, other, "W")
        if cues_of(other) & {"MAY", "EVER"} or link.connective == "BY" or "ALWAYS" in cues_of(main):
            return self.pick(weak, strong)
        return self.pick(strong, conjunction(strong, _happens(other)), weak)

    def _requires(self, link: Link) -> Formula:
        """The main thing may happen only given the other."""
        main, other, connective = affirmed(link.main), link.other, link.connective
        cues, kinds, earlier = cues_of(other), kinds_of(other), _precedes(other, main, "W")
        if connective == "AFTER" and "NEXT" in link.cues:
            return _whenever(Unary("X", state(main)), state(other))
        if connective in ("AFTER", "ONCE") or "FIRST" in cues:
            return self.pick(earlier, _precedes(other, main, "U"))
        if "LATER" in cues:
            return _whenever(state(main, as_event=True), self._then(other, later=True))
        at_once = _whenever(state(main, as_event=True), state(other))
        sometime = Binary("->", self._fact(main, other), self._fact(other, main))
        if cues & {"SOME", "END"} or "END" in cues_of(main) or ("ALSO" in cues and kinds != {"lasting"}):
            return sometime
        is_company = (
            connective == "WITHOUT" and "ECHO" in cues and "permanent" not in kinds
        )  # "never rides without Mum"
        if connective in ("WHILE", "WHEN", "WHENEVER") or kinds == {"lasting"} or "ONGOING" in cues or is_company:
            return self.pick(at_once, earlier, sometime)
        is_unordered = connective == "IF" and "PERFECT" not in cues
        return self.pick(sometime, earlier, at_once) if is_unordered else self.pick(earlier, sometime, at_once)

    def _fact(self, node: Node, partner: Node) -> Formula:
        """A side of "if ... then" as a goal of its own. A plain statement takes its time from the other side."""
        if isinstance(node, Clause) and not node.cues & {*SCOPES, "NEVER"} and not node.times:
            is_final = "END" in cues_of(partner) and kinds_of(node) == {"lasting"} and "EVER" not in node.cues
            node = replace(node, cues=node.cues | {"END" if is_final else "NEVER" if node.is_negative else "SOME"})
        return self.goal(node)

    def _conditional(self, link: Link) -> Formula:
        """If, when, whenever, once and after."""
        main, other, connective = link.main, link.other, link.connective
        if "NEXT" in link.cues and isinstance(main, Clause):
            main = replace(main, cues=main.cues | {"NEXT"})
        cues, has_denial = cues_of(main), any(clause.is_negative for clause in clauses(main))
        is_timed = bool(cues & _AFTERWARDS) or any(clause.within is not None for clause in clauses(main))
        is_about_plan = bool(cues_of(other) & {"END", "NEVER", "ALWAYS", "START"}) or not is_simple(other)
        if (
            "FIRST" in cues
            and connective != "AFTER"
            and not (has_denial or is_about_plan or cues & {"END", "LATER", "ALSO"})
        ):
            return _precedes(main, other, "W")
        if (
            isinstance(main, Clause)
            and isinstance(other, Clause)
            and other.times
            and main.is_negative
            and main.tree == other.tree
        ):
            return denial(
                counting.times(state(Clause(other.tree)), other.times[0] + 1)
            )  # "after three visits, no more"
        is_undoing = is_simple(main) and is_simple(other) and state(main) == denial(state(other))
        if is_undoing and not (is_about_plan or cues & {"END", "NEXT", "NEVER"} or cues >= {"NOT", "AGAIN"}):
            return _whenever(state(other), eventually(state(main)))  # "if it rings, it gets silenced"
        if connective == "IF" and (is_about_plan or not is_timed):
            overall = Binary("->", self._fact(other, main), self._fact(main, other))
            if is_about_plan or cues & {"END", "ALWAYS", "START"} or not isinstance(main, Clause | Joint):
                return overall
            at_once, after = (_whenever(state(other, True), self._then(main, later)) for later in (False, True))
            is_state = (kinds_of(main) == {"lasting"} and not cues & {"DEED", "GETS"}) or "ONGOING" in cues
            is_now = is_state and "NEVER" not in cues and "SOME" not in cues | cues_of(other)
            return self.pick(at_once, overall, after) if is_now else self.pick(overall, after, at_once)
        trigger = state(other, as_event=True)
        if is_negative(main) and cues & {"AGAIN", "BACK"} and state(affirmed(main)) == trigger:
            return denial(counting.times(trigger, 2))
        result = self._then(main, later=True)
        if "NEXT" in cues and kinds_of(other) == {"permanent"}:  # it holds to the end, when there is no next step
            return Binary("W", denial(trigger), conjunction(trigger, result))
        after = _whenever(trigger, result if trigger == state(other) else Unary("X", result))  # once it has left
        if connective in ("WHEN", "WHENEVER"):
            at_once = _whenever(trigger, self._then(main, later=False))
            is_now = (
                has_denial
                or "passing" not in kinds_of(main)
                or not {"FRONTED"} & link.cues
                or bool(cues & {"ALSO", "ALWAYS", "ONGOING"})
            )
            is_deed = has_actions(result) or ("DEED" in cues and kinds_of(main) == {"permanent"})
            is_now &= has_denial or not is_deed  # "when it is landed, sell it"
            return self.pick(at_once, after) if is_now else self.pick(after, at_once)
        if connective == "IF" or has_denial or is_timed or cues & {"ALWAYS", "END"} or not is_simple(main):
            return after
        ordered, sequence = conjunction(_precedes(other, main, "U"), _happens(main)), self._sequence((other, main))
        if "FRONTED" in link.cues or "SOME" in cues or connective == "ONCE":
            return self.pick(after, sequence, ordered)
        return self.pick(ordered, sequence, after)


def _whenever(condition: Formula, result: Formula) -> Formula:
    return always(Binary("->", condition, result))


def _happens(node: Node) -> Formula:
    return conjunction(*map(eventually, steps(node)))


def _until(meanwhile: Formula, end: Node, operator: str) -> Formula:
    until: BinaryOperator = "U" if operator == "U" else "W"
    return conjunction(*(Binary(until, meanwhile, step) for step in steps(end)))


def _precedes(first: Node, second: Node, operator: str) -> Formula:
    """No part of the second happens before each part of the first has."""
    match second:
        case Clause(tree=Some(least, _, parts)) if least == len(parts) and not second.cues & {"BOTH", "TOGETHER"}:
            second = replace(second, tree=Some(1, None, parts))
    return _until(denial(disjunction(*steps(second))), first, operator)
