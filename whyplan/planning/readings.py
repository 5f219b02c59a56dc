"""A formula in plain words. The reading comes from the formula alone, so it shows what a goal really asks."""

from collections.abc import Mapping
from dataclasses import replace

from whyplan.planning.english import as_sentence, listed
from whyplan.planning.ltlf.counting import as_at_least, as_times, at_least, times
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
    all_of,
    children,
    negation,
)
from whyplan.planning.scenario import Goal
from whyplan.planning.vocabulary import CHOICE, EVERY, Entry, Vocabulary

_CONSTANTS = {"true": "anything goes", "false": "the impossible happens", "LAST": "the plan is over"}


def reading(formula: Formula, vocabulary: Vocabulary) -> str:
    """One sentence. Semicolons divide the main conditions, and brackets mark the reach of nested ones."""
    reader = _Reader(vocabulary)
    parts = formula.parts if isinstance(formula, Junction) and formula.operator == "&" else ()
    if parts and all(isinstance(part, Unary) and part.operator == "FINAL" for part in parts):
        formula = Unary("FINAL", all_of(*(children(part)[0] for part in parts)))
    elif not reader.counted(formula, True) and any(reader.part(part, True).startswith("(") for part in parts):
        return as_sentence("; and ".join(map(reader.goal, parts)))
    return as_sentence(reader.goal(formula))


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
        match self.merged(formula):
            case Atom() | Did() | Comparison() | Constant() | Unary("!", Atom() | Did() | Comparison()):
                return text
            case Unary("F" | "G" | "FINAL", Atom() | Did() | Unary("!", Atom() | Did())) if at_start:
                return text
        return f"({text})"

    def merged(self, formula: Formula, is_denied: bool = False) -> Formula:
        """Atoms that differ in one argument as one atom, for "every van", "some van" or "the farm or the mill"."""
        match formula:
            case Unary("!" | "F" | "G" | "FINAL" as prefix, operand):
                return Unary(prefix, self.merged(operand, is_denied or prefix == "!"))
            case Junction(operator, (Atom() | Did() as first, *_) as parts) if first.name in self._templates(first):
                rows = [p.args for p in parts if isinstance(p, Atom | Did) and replace(p, args=first.args) == first]
                places = [place for place, column in enumerate(zip(*rows, strict=False)) if len({*column}) > 1]
                if len(rows) == len(parts) and len(places) == 1:
                    argument = self._argument(first, places[0], [row[places[0]] for row in rows], operator, is_denied)
                    args = (*first.args[: places[0]], argument, *first.args[places[0] + 1 :])
                    return replace(first, args=args) if argument else formula
        return formula

    def _templates(self, proposition: Atom | Did) -> Mapping[str, Entry]:
        return self.vocabulary.predicates if isinstance(proposition, Atom) else self.vocabulary.actions

    def _argument(self, first: Atom | Did, place: int, objects: list[str], operator: str, is_denied: bool) -> str:
        """Empty where one argument would mislead, as in "the van or the bus is never there"."""
        types, known = self.vocabulary.signature.types, self.vocabulary.objects
        kind = next((kind for kind in types if kind not in known and {*types[kind]} == {*objects}), "")
        if operator == "&":
            return EVERY + kind if kind and len(objects) > 2 and not is_denied else ""
        is_subject = self._templates(first)[first.name].text.startswith(f"{{{place + 1}}}")
        return kind or ("" if (is_subject and is_denied) or not known.keys() >= {*objects} else CHOICE.join(objects))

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
        formula = self.merged(formula)
        match formula:
            case Constant(name):
                return _CONSTANTS[name]
            case Junction(operator, parts):
                return listed([self.part(part, at_start) for part in parts], "and" if operator == "&" else "or")
            case Unary("!", operand):
                return self.denied(operand, at_start)
            case Unary("G", operand):
                return self.always(operand, at_start)
            case Unary("FINAL", Did() as last):
                return f"as the last action, {self.clause(last)}"
            case Unary("X", Did() as first) if at_start:
                return f"as the first action, {self.clause(first)}"
            case Unary("FINAL", operand):
                return self.timed(operand, "at the end")
            case Unary("F", Junction("&", (first, Unary("F") as later))) if is_timeless(first):
                return (
                    f"{'at some point' if at_start else 'sooner or later'} {self.part(first)}, and {self.clause(later)}"
                )
            case Unary("F", operand):
                return self.timed(operand, "at some point") if at_start else f"sooner or later {self.clause(operand)}"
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
        when = "at some point" if at_start else "sooner or later"
        match formula:
            case Binary("U", absent, Binary("U", first, Binary("U", again, second))) if (
                absent == again == negation(first)
            ):
                return f"{self.part(second)} {when}, and before that {self.part(first)} at most once"
        if formula.operator == "R":
            return f"{right} up to and including the first moment, if any, when {left}"
        if formula.operator == "W":
            return f"{left} until {right}, if that ever happens"
        return f"{right} {when}, and until then {left}"

    def counted(self, formula: Formula, at_start: bool) -> str | None:
        match formula:
            case Junction("&", (lower, Unary("!", upper))) if (more := as_times(upper)) and lower == times(
                more[0], more[1] - 1
            ):
                return self._how_often(more[0], "exactly", more[1] - 1, at_start)
            case Junction("&", (lower, Unary("!", upper))) if (least := as_at_least(lower)) and upper == at_least(
                least[0] + 1, least[1]
            ):
                return f"exactly {least[0]} of these hold: {'; '.join(self.part(part, at_start) for part in least[1])}"
        is_limit = isinstance(formula, Unary) and formula.operator == "!"
        inner = negation(formula) if is_limit else formula
        bound = "at most" if is_limit else "at least"
        if repeated := as_times(inner):
            return self._how_often(repeated[0], bound, repeated[1] - is_limit, at_start)
        if chosen := as_at_least(inner):
            options = "; ".join(self.part(part, at_start) for part in chosen[1])
            return f"{bound} {chosen[0] - is_limit} of these hold: {options}"
        return None

    def _how_often(self, what: Formula, bound: str, count: int, at_start: bool) -> str:
        often = {1: "once", 2: "twice"}.get(count, f"{count} separate times")
        return f"{self.part(what)} {bound} {often}{'' if at_start else ' from then on'}"
