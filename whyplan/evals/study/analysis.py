"""Which groups are compared on which measures. Only those who completed the study count."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations

from whyplan.evals.study import statistics
from whyplan.evals.study.measures import Attempt, Person, graded, scales
from whyplan.evals.study.statistics import Outcome, Summary
from whyplan.service.studies.design import Design

ALPHA = 0.05


@dataclass(frozen=True)
class Group:
    name: str
    arm: str
    people: Sequence[Person]


@dataclass(frozen=True)
class Measure:
    name: str
    value: Callable[[Person], float | None]
    is_share: bool = False

    def values(self, group: Group) -> list[float]:
        return [float(value) for person in group.people if (value := self.value(person)) is not None]


@dataclass(frozen=True)
class Comparison:
    """Differences are the first group's less the second's."""

    measure: str
    first: str
    second: str
    difference: float
    outcome: Outcome
    adjusted_p: float = 1


@dataclass(frozen=True)
class Analysis:
    groups: Sequence[Group]
    summaries: Sequence[tuple[Measure, Sequence[Summary]]]
    comparisons: Sequence[Comparison]

    @property
    def arms(self) -> list[Group]:
        return [group for group in self.groups if group.name == group.arm]

    @property
    def by_pair(self) -> dict[tuple[str, str], list[Comparison]]:
        pairs: dict[tuple[str, str], list[Comparison]] = {}
        for comparison in self.comparisons:
            pairs.setdefault((comparison.first, comparison.second), []).append(comparison)
        return pairs


def analyse(design: Design, people: Sequence[Person]) -> Analysis:
    groups, summaries, comparisons = list(_groups(design, people)), [], []
    for measure in _measures(design):
        values = [measure.values(group) for group in groups]
        summaries.append((measure, list(map(statistics.share if measure.is_share else statistics.summary, values))))
        tests = [statistics.fisher] if measure.is_share else [statistics.welch, statistics.mann_whitney]
        for (first, a), (second, b) in combinations(zip(groups, values, strict=True), 2):
            # A subgroup shares its people with its own arm.
            for outcome in filter(None, (test(a, b) for test in tests if first.arm != second.arm)):
                difference = sum(a) / len(a) - sum(b) / len(b)
                comparisons.append(Comparison(measure.name, first.name, second.name, difference, outcome))
    return Analysis(groups, summaries, _adjusted(comparisons))


def _groups(design: Design, people: Sequence[Person]) -> Iterator[Group]:
    for arm in design.arms:
        members = [person for person in people if person.record.arm == arm.name and person.status == "completed"]
        yield Group(arm.name, arm.name, members)
        if least := arm.engaged_from:
            yield Group(f"{arm.name}, {least}+ questions", arm.name, [p for p in members if p.questions >= least])


def _measures(design: Design) -> Iterator[Measure]:
    of_a_task: dict[str, Callable[[Attempt], float | None]] = {
        "Minutes": lambda attempt: attempt.minutes,
        "Questions asked": lambda attempt: len(attempt.question_types),
    }
    if not design.argues:
        of_a_task |= {
            "Best utility": lambda attempt: attempt.utility,
            "Reached the best possible": lambda attempt: attempt.reached_best,
            "Steps": lambda attempt: attempt.steps,
            "Seconds an answer": lambda attempt: attempt.latency,
        }
    for task in design.main_tasks:
        for name, value in of_a_task.items():
            label = f"{name} ({task.id})" if len(design.main_tasks) > 1 else name
            yield Measure(label, partial(_on_task, task.id, value), is_share=name.startswith("Reached"))
    if graded(design):
        yield Measure(f"Comprehension, of {len(graded(design))}", lambda person: person.comprehension)
    for scale in scales(design):
        yield Measure(f"Scale: {scale}", partial(Person.score, scale=scale))
    for question in design.questions:
        if question.kind == "likert" and not question.attention:
            yield Measure(f"Item: {question.id}", partial(Person.rating, question=question))


def _on_task(task_id: str, value: Callable[[Attempt], float | None], person: Person) -> float | None:
    return value(person.attempts[task_id]) if task_id in person.attempts else None


def _adjusted(comparisons: Sequence[Comparison]) -> list[Comparison]:
    """Welch and Mann-Whitney ask the same questions, so each is a family. Fisher's tests belong to both."""
    adjusted = [0.0] * len(comparisons)
    for other in ("Mann-Whitney", "Welch"):
        family = [index for index, comparison in enumerate(comparisons) if comparison.outcome.name != other]
        for index, p in zip(family, statistics.holm([comparisons[i].outcome.p for i in family]), strict=True):
            adjusted[index] = max(adjusted[index], p)
    return [replace(comparison, adjusted_p=p) for comparison, p in zip(comparisons, adjusted, strict=True)]
