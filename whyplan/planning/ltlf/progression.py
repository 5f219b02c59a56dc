"""Builds an automaton by formula progression (Bacchus and Kabanza), on decision diagrams.

Each temporal operator is split into what it asks of this position and what it leaves to the next. The diagrams test
the propositions first, then whether the trace ends here, then the obligations left to the next position. What remains
of a diagram below the propositions is therefore a successor state, and no letter of the alphabet is ever listed.
"""

from whyplan.planning.ltlf.automaton import Automaton
from whyplan.planning.ltlf.diagrams import NO, YES, Diagrams, TooLarge
from whyplan.planning.ltlf.formula import Binary, Constant, Formula, Junction, Unary, UnaryOperator, propositions

MAX_STATES = 5000
_MAX_WORK = 400_000


def construct(formula: Formula) -> Automaton:
    """An automaton for the formula, not yet minimal. Raises TooLarge at a limit."""
    return _Progression(formula).automaton()


def _gathered(junction: Junction) -> list[Formula]:
    """The parts, with `G a & G b` as `G (a & b)` and the like: one obligation then does for thousands."""
    parts = list(junction.parts)
    shared: tuple[UnaryOperator, ...] = ("FINAL", "G" if junction.operator == "&" else "F")
    for operator in shared:
        operands = tuple(part.operand for part in parts if isinstance(part, Unary) and part.operator == operator)
        if len(operands) > 1:
            parts = [part for part in parts if not (isinstance(part, Unary) and part.operator == operator)]
            parts.append(Unary(operator, Junction(junction.operator, operands)))
    return parts


class _Progression:
    def __init__(self, formula: Formula):
        self.diagrams = Diagrams(_MAX_WORK)
        self.levels = {proposition: level for level, proposition in enumerate(dict.fromkeys(propositions(formula)))}
        self.end_level = len(self.levels)
        self.ends = self.diagrams.node(self.end_level)
        self.obligations: dict[Formula, int] = {}
        self.expansions: dict[Formula, int] = {}
        self.start = self.next(formula, weak=False)
        self.expand(formula)

    def next(self, formula: Formula, weak: bool) -> int:
        level = self.obligations.setdefault(formula, self.end_level + 1 + len(self.obligations))
        return self.diagrams.node(self.end_level, self.diagrams.node(level), YES if weak else NO)

    def expand(self, formula: Formula) -> int:
        if formula not in self.expansions:
            self.expansions[formula] = self._expansion(formula)
        return self.expansions[formula]

    def _expansion(self, formula: Formula) -> int:
        diagrams = self.diagrams
        match formula:
            case Constant(name):
                return {"true": YES, "false": NO, "LAST": self.ends}[name]
            case Junction(operator):
                combine, result = (diagrams.both, YES) if operator == "&" else (diagrams.either, NO)
                for part in reversed(
                    [self.expand(part) for part in _gathered(formula)]
                ):  # each step then adds nodes on top only
                    result = combine(part, result)
                return result
            case Unary(unary, operand):
                now = self.expand(operand)
                match unary:
                    case "!":
                        return diagrams.negate(now)
                    case "X" | "WX":
                        return self.next(operand, weak=unary == "WX")
                    case "F":
                        return diagrams.either(now, self.next(formula, weak=False))
                    case "G":
                        return diagrams.both(now, self.next(formula, weak=True))
                    case "FINAL":
                        return diagrams.choose(self.ends, now, self.next(formula, weak=False))
            case Binary(binary):
                left, right = self.expand(formula.left), self.expand(formula.right)
                match binary:
                    case "->":
                        return diagrams.choose(left, right, YES)
                    case "<->":
                        return diagrams.choose(left, right, diagrams.negate(right))
                    case "U" | "W":
                        return diagrams.either(right, diagrams.both(left, self.next(formula, weak=binary == "W")))
                    case "R":
                        return diagrams.both(right, diagrams.either(left, self.next(formula, weak=True)))
        return diagrams.node(self.levels[formula])

    def automaton(self) -> Automaton:
        diagrams = self.diagrams
        expansion_at = {level: self.expansions[formula] for formula, level in self.obligations.items()}
        progressed = {NO: NO, YES: YES}
        states, references = [self.start], {self.start: ~0}
        nodes: list[tuple[int, int, int]] = []
        roots, accepting = [], []
        for state in states:
            level, owed, at_end = diagrams.nodes[state]
            if level != self.end_level:
                owed = at_end = state
            accepting.append(at_end == YES)
            for index in diagrams.below(owed, progressed):
                level, low, high = diagrams.nodes[index]
                progressed[index] = diagrams.choose(expansion_at[level], progressed[high], progressed[low])
            for index in diagrams.below(progressed[owed], references, self.end_level):
                level, low, high = diagrams.nodes[index]
                if level < self.end_level:
                    references[index] = len(nodes)
                    nodes.append((level, references[low], references[high]))
                else:
                    references[index] = ~len(states)
                    states.append(index)
            if len(states) > MAX_STATES:
                raise TooLarge
            roots.append(references[progressed[owed]])
        return Automaton(tuple(self.levels), tuple(nodes), tuple(roots), tuple(accepting))
