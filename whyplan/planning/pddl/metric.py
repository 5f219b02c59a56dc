"""The problem's `:metric`, which weighs the preferences."""

from typing import Any

from whyplan.planning.pddl.arithmetic import OPERATORS, Fluent, Terms, combined
from whyplan.planning.pddl.conditions import number
from whyplan.planning.pddl.model import Model
from whyplan.planning.pddl.names import COST
from whyplan.planning.pddl.syntax import check_length, head, shown, unexpected


def read_metric(model: Model) -> tuple[dict[str, float] | None, list[str]]:
    """Each preference's weight, or None if the metric names none; and notes on the parts that are not honoured."""
    weights: dict[str, float] = {}
    notes = []
    for metric in model.sections[":metric"]:
        if metric[1:2] not in (["minimize"], ["maximize"]):
            raise unexpected(metric, 1, "'minimize' or 'maximize'")
        check_length(metric, 2)
        terms = _terms(metric[2], model)
        if terms is None:
            notes.append(f"The metric {shown(metric[2])} is not a weighted sum, so it is not honoured.")
        for fluent, factor in (terms or {}).items():
            penalty = factor if metric[1] == "minimize" else -factor
            if fluent and fluent.name == "is-violated" and fluent.args:
                weights[fluent.args[0]] = float(max(penalty, 0))
                if penalty < 0:
                    notes.append(f"The metric rewards {fluent}. That is not honoured: its utility is 0.")
            elif fluent and (fluent.name != COST or penalty < 0):
                notes.append(f"{fluent} in the metric is not honoured: plans are judged by utility and by cost.")
    return weights or None, notes


def _terms(item: Any, model: Model) -> Terms | None:
    if head(item) in OPERATORS and len(item) > 1:
        operands = [_terms(part, model) for part in item[1:]]
        result: Terms | None = {None: 0} if item[0] == "-" and len(operands) == 1 else operands.pop(0)
        for operand in operands:
            result = combined(item[0], result, operand)
        return result
    if (value := number(item)) is not None:
        return {None: value}
    words = [item] if isinstance(item, str) else item
    if not words or not all(isinstance(it, str) for it in words):
        return None
    fluent = Fluent(words[0], tuple(words[1:]))
    is_constant = fluent in model.amounts and fluent.name not in model.changing_functions
    return {None: model.amounts[fluent]} if is_constant else {fluent: 1}
