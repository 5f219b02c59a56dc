"""The report's figures, as coordinates for its SVG templates."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10
from statistics import fmean

from whyplan.agents.formal import BASIC
from whyplan.evals.study.analysis import Group
from whyplan.evals.study.measures import Attempt
from whyplan.service.studies.design import Question

MOMENTS = 200
Point = tuple[float, float]
Bars = dict[str, list[tuple[int, float]]]
"""For each row and arm, a count and its share of the arm's total."""


@dataclass(frozen=True)
class Lines:
    x_label: str
    series: dict[str, list[Point]]
    x_ticks: Sequence[float]
    y_ticks: Sequence[float]
    possible: float | None


def question_types(arms: Sequence[Group], task_id: str) -> Bars:
    """The paper's six come first, also those that nobody asked."""
    counts = [Counter(kind for attempt in attempts(arm, task_id) for kind in attempt.question_types) for arm in arms]
    asked = {kind for count in counts for kind in count}
    basic = [str(kind) for kind in BASIC] if asked.intersection(BASIC) else []
    return _bars([*basic, *sorted(asked.difference(basic))], counts)


def answers(arms: Sequence[Group], question: Question) -> Bars:
    counts = [Counter(filter(None, (p.record.answers.get(question.id) for p in arm.people))) for arm in arms]
    bars = _bars(question.choices, counts)
    return {f"{option} (correct)" if option == question.answer else option: row for option, row in bars.items()}


def utility_over_time(arms: Sequence[Group], task_id: str, possible: float | None) -> Lines:
    """The mean of each person's best so far. Someone who has finished keeps their result."""
    ticks = _ticks(max((attempt.minutes or 0 for arm in arms for attempt in attempts(arm, task_id)), default=0))
    moments = [ticks[-1] * index / MOMENTS for index in range(MOMENTS + 1)]
    curves = {arm.name: [attempt.progress for attempt in attempts(arm, task_id)] for arm in arms}
    return _lines("Minutes", curves, moments, ticks, possible)


def utility_over_steps(arms: Sequence[Group], task_id: str, possible: float | None) -> Lines:
    curves: dict[str, list[list[Point]]] = {
        arm.name: [[(n, best) for n, (_, best) in enumerate(attempt.progress)] for attempt in attempts(arm, task_id)]
        for arm in arms
    }
    ticks = _ticks(max([5, *(len(curve) - 1 for own in curves.values() for curve in own)]))
    return _lines("Steps", curves, range(int(ticks[-1]) + 1), ticks, possible)


def attempts(group: Group, task_id: str) -> list[Attempt]:
    return [person.attempts[task_id] for person in group.people if task_id in person.attempts]


def _bars(names: Sequence[str], counts: Sequence[Counter[str]]) -> Bars:
    return {name: [(count[name], count[name] / (count.total() or 1)) for count in counts] for name in names}


def _lines(
    label: str, curves: dict[str, list[list[Point]]], xs: Sequence[float], ticks: list[float], possible: float | None
) -> Lines:
    def at(curve: list[Point], x: float) -> float:
        return curve[bisect_right(curve, x, key=lambda point: point[0]) - 1][1]

    series = {name: [(x, fmean(at(curve, x) for curve in own)) for x in xs if own] for name, own in curves.items()}
    top = max([possible or 0, *(y for points in series.values() for _, y in points)])
    return Lines(label, series, ticks, _ticks(top), possible)


def _ticks(most: float) -> list[float]:
    """Round numbers from 0 to at least `most`."""
    most = most or 1
    unit = 10.0 ** floor(log10(most / 6))
    gap = next(unit * factor for factor in (1, 2, 5, 10) if most / (unit * factor) <= 6)
    return [round(gap * index, 9) for index in range(ceil(most / gap) + 1)]
