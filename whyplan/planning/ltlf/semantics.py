"""What a formula means on a finite trace, with no automaton involved."""

from collections.abc import Callable, Sequence

from whyplan.planning.ltlf.formula import Binary, Constant, Formula, Junction, Proposition, Unary

Trace = Sequence[Callable[[Proposition], bool]]
History = Callable[[Proposition], list[bool]]
"""A trace the other way round: a proposition's truth at each position."""


def holds(formula: Formula, trace: Trace) -> bool:
    """Whether the formula holds at the first position of the trace, which must not be empty."""
    return truth(formula, len(trace), lambda proposition: [bool(position(proposition)) for position in trace])[0]


def truth(formula: Formula, length: int, history: History) -> list[bool]:
    """The formula's truth at each position."""
    match formula:
        case Constant(name):
            return [name == "true"] * (length - 1) + [name != "false"]
        case Junction(operator, parts):
            combine = all if operator == "&" else any
            return [combine(column) for column in zip(*(truth(part, length, history) for part in parts), strict=True)]
        case Unary(unary, operand):
            values = truth(operand, length, history)
            match unary:
                case "!":
                    return [not value for value in values]
                case "X" | "WX":
                    return [*values[1:], unary == "WX"]
                case "F":
                    return _until([True] * length, values, weak=False)
                case "G":
                    return _until(values, [False] * length, weak=True)
                case "FINAL":
                    return [values[-1]] * length
        case Binary(binary):
            left, right = truth(formula.left, length, history), truth(formula.right, length, history)
            pairs = zip(left, right, strict=True)
            match binary:
                case "->":
                    return [not a or b for a, b in pairs]
                case "<->":
                    return [a == b for a, b in pairs]
                case "U" | "W":
                    return _until(left, right, weak=binary == "W")
                case "R":
                    return _until(right, [a and b for a, b in pairs], weak=True)
    return history(formula)


def _until(keep: list[bool], reach: list[bool], weak: bool) -> list[bool]:
    values = [weak]
    for kept, reached in zip(reversed(keep), reversed(reach), strict=True):
        values.append(reached or (kept and values[-1]))
    return values[:0:-1]
