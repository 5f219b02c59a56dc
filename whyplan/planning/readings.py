"""A formula in plain words. The reading comes from the formula alone, so it shows what a goal really asks."""

from whyplan.planning.english import as_sentence, listed
from whyplan.planning.ltlf.counting import as_at_least, as_times
from whyplan.planning.ltlf.formula import (
    Atom,
    Binary,
    Comparison,
    Constant,
    Did,
    Formula,
    Junction,
    Proposition,
    Unary,
    children,
    negation,
)
from whyplan.planning.scenario import Goal
from whyplan.planning.vocabulary import Vocabulary

_CONSTANTS = {"true": "anything goes", "false": "the impossible happens", "LAST": "the plan is over"}


def reading(formula: Formula, vocabulary: Vocabulary) -> str:
    """One sentence. Brackets mark the reach of nested parts."""
    return as_sentence(_Reader(vocabulary).goal(formula))


def goal_sentence(goal: Goal, vocabulary: Vocabulary) -> str:
    """The author's sentence or, if there is none, the formula's reading."""
    return goal.text or reading(goal.formula, vocabulary)


def is_timeless(formula: Formula) -> bool:
    """Whether the formula is about one position only."""
    is_temporal = isinstance(formula, Unary | Binary) and formula.operator not in ("!", "->", "<->")
    return not is_temporal and all(map(is_timeless, children(formula)))


class _Reader:
    def __init__(self, vocabulary: Vocabulary):
        self.vocabulary = vocabulary

    def goal(self, formula: Formula) -> str:
        """The formula as judged at the start of the plan."""
        if is_timeless(formula):
            return self.clause(formula) if isinstance(formula, Constant) else f"at the start, {self.clause(formula)}"
        return self.clause(formula, at_start=True)

    def part(self, formula: Formula, at_start: bool = False) -> str:
        text = self.goal(formula) if at_start else self.clause(formula)
        match formula:
            case Atom() | Did() | Comparison() | Constant() | Unary("!", Atom() | Did() | Comparison()):
                return text
            case Unary("F" | "G" | "FINAL", Atom() | Did() | Unary("!", Atom() | Did())) if at_start:
                return text
        return f"({text})"

    def proposition(self, proposition: Proposition, adverb: str = "") -> str:
        match proposition:
            case Atom():
                return self.vocabulary.atom(proposition, adverb)
            case Did():
                return self.vocabulary.action(proposition, adverb)
        return self.vocabulary.comparison(proposition, adverb)

    def clause(self, formula: Formula, at_start: bool = False) -> str:
        if counted := self.counted(formula, at_start):
            return counted
        match formula:
            case Constant(name):
                return _CONSTANTS[name]
            case Junction(operator, parts):
                return listed([self.part(part, at_start) for part in parts], "and" if operator == "&" else "or")
            case Unary("!", operand):
                return self.denied(operand, at_start)
            case Unary("G", operand):
                return self.always(operand, at_start)
            case Unary("FINAL", operand):
                return self.timed(operand, "at the end")
            case Unary("F", Junction("&", (first, Unary("F") as later))) if at_start and is_timeless(first):
                return f"at some point {self.part(first)}, and {self.clause(later)}"
            case Unary("F", operand):
                return self.timed(operand, "at some point" if at_start else "then or later")
            case Unary("X", operand):
                return self.timed(operand, "one action later")
            case Unary(_, operand):
                return f"if the plan goes on, {self.timed(operand, 'one action later')}"
            case Binary():
                return self.binary(formula, at_start)
        return self.proposition(formula)

    def timed(self, operand: Formula, when: str) -> str:
        is_simple = isinstance(operand, Proposition) or isinstance(negation(operand), Proposition)
        return f"{self.clause(operand)} {when}" if is_simple else f"{when}, {self.clause(operand)}"

    def denied(self, operand: Formula, at_start: bool) -> str:
        match operand:
            case Atom() | Did() | Comparison():
                return self.proposition(operand, "not")
            case Unary("F", inner):
                return self.always(negation(inner), at_start)
            case Junction("|", parts):
                return f"neither {' nor '.join(self.part(part, at_start) for part in parts)}"
            case Junction("&", parts):
                both = "both" if len(parts) == 2 else "all"
                return f"it is not {both} true that {self.clause(operand, at_start)}"
        return f"it is not true that {self.part(operand, at_start)}"

    def always(self, operand: Formula, at_start: bool) -> str:
        since = "" if at_start else "from then on, "
        match operand:
            case Atom() | Did() | Comparison():
                return since + self.proposition(operand, "always")
            case Unary("!", Atom() | Did() | Comparison() as inner):
                return since + self.proposition(inner, "never")
            case Unary("!", inner):
                return f"{since}there is no moment when {self.clause(inner)}"
            case Binary("->", condition, result):
                return f"{since}whenever {self.part(condition)}, {self.clause(result)}"
        return f"{since}at every moment, {self.clause(operand)}"

    def binary(self, formula: Binary, at_start: bool) -> str:
        if formula.operator in ("->", "<->"):
            left, right = self.part(formula.left, at_start), self.part(formula.right, at_start)
            return f"if {left}, then {right}" if formula.operator == "->" else f"{left} if and only if {right}"
        left, right = self.part(formula.left), self.part(formula.right)
        if formula.operator == "R":
            return f"{right} up to and including the first moment, if any, when {left}"
        if formula.operator == "W":
            return f"{left} until {right}, if that ever happens"
        return f"{right} {'at some point' if at_start else 'then or later'}, and until then {left}"

    def counted(self, formula: Formula, at_start: bool) -> str | None:
        is_limit = isinstance(formula, Unary) and formula.operator == "!"
        inner = negation(formula) if is_limit else formula
        bound = "at most" if is_limit else "at least"
        if repeated := as_times(inner):
            count = repeated[1] - is_limit
            often = {1: "once", 2: "twice"}.get(count, f"{count} separate times")
            return f"{self.part(repeated[0])} {bound} {often}{'' if at_start else ' from then on'}"
        if chosen := as_at_least(inner):
            options = "; ".join(self.part(part, at_start) for part in chosen[1])
            return f"{bound} {chosen[0] - is_limit} of these hold: {options}"
        return None
