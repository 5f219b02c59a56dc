"""Each participant's results, worked out from the event log alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isclose
from statistics import fmean

from whyplan.service.studies.design import Design, Question, Task
from whyplan.service.studies.records import Event, ParticipantRecord, StudyData


@dataclass(frozen=True)
class Attempt:
    """One participant on one task."""

    task: Task
    possible: float | None
    events: Sequence[Event]
    """From the task's start."""

    def of_kind(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if event.kind in kinds]

    def minute_of(self, event: Event) -> float:
        return (event.time - self.events[0].time).total_seconds() / 60

    @property
    def minutes(self) -> float | None:
        return next(map(self.minute_of, self.of_kind("task-end")), None)

    @property
    def timed_out(self) -> bool:
        return any(event.details["timed_out"] for event in self.of_kind("task-end"))

    @cached_property
    def progress(self) -> list[tuple[float, float]]:
        """The minute of each step and the best utility so far, from the first plan, which everyone is given."""
        points: list[tuple[float, float]] = []
        for event in self.of_kind("task-start", "step"):
            if "utility" in event.details:
                points.append((self.minute_of(event), max(event.details["utility"], points[-1][1] if points else 0)))
        return points

    @property
    def utility(self) -> float | None:
        return self.progress[-1][1] if self.progress else None

    @property
    def reached_best(self) -> bool | None:
        return None if self.possible is None or self.utility is None else isclose(self.utility, self.possible)

    @property
    def steps(self) -> int | None:
        return len(self.progress) - 1 if self.progress else None

    @property
    def question_types(self) -> list[str]:
        """One for each message that was answered. Ending a dialogue is no question."""
        types = (event.details["type"] for event in self.of_kind("answer", "move"))
        return [kind for kind in types if kind != "agree-to-disagree"]

    @property
    def latencies(self) -> list[float]:
        return [event.details["seconds"] for event in self.of_kind("answer")]

    @property
    def latency(self) -> float | None:
        return fmean(self.latencies) if self.latencies else None


@dataclass(frozen=True)
class Person:
    record: ParticipantRecord
    status: str
    """The record's, except that someone idle for too long has dropped out."""
    design: Design
    events: Sequence[Event]
    attempts: dict[str, Attempt]

    @property
    def main(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts.values() if not attempt.task.practice]

    @property
    def questions(self) -> int:
        return sum(len(attempt.question_types) for attempt in self.main)

    @property
    def fallbacks(self) -> list[str]:
        return [fault for event in self.events for fault in event.details.get("fallbacks", ())]

    @property
    def tokens(self) -> tuple[int, int]:
        taken, given = (sum(e.details.get(f"{way}_tokens", 0) for e in self.events) for way in ("input", "output"))
        return taken, given

    @property
    def comprehension(self) -> int | None:
        marks = [self.is_correct(question) for question in graded(self.design)]
        return sum(map(bool, marks)) if any(mark is not None for mark in marks) else None

    @property
    def bonus(self) -> float:
        rates, best = self.design.bonus, sum(bool(attempt.reached_best) for attempt in self.main)
        return rates.best_utility * best + rates.correct_answer * (self.comprehension or 0)

    def is_correct(self, question: Question) -> bool | None:
        given = self.record.answers.get(question.id)
        return None if given is None or question.answer is None else given == question.answer

    def rating(self, question: Question) -> int | None:
        """A Likert answer, from 1."""
        given = self.record.answers.get(question.id)
        return question.choices.index(given) + 1 if given and question.kind == "likert" else None

    def score(self, scale: str) -> float | None:
        ratings = [rating for q in self.design.questions if q.scale == scale and (rating := self.rating(q))]
        return fmean(ratings) if ratings else None


def graded(design: Design) -> list[Question]:
    return [question for question in design.questions if question.answer is not None and not question.attention]


def scales(design: Design) -> list[str]:
    return list(dict.fromkeys(question.scale for question in design.questions if question.scale))


def possible(data: StudyData, task: Task) -> float | None:
    frozen = data.study.record.frozen
    return frozen.tasks[task.id].best_utility if frozen and task.id in frozen.tasks else None


def people(data: StudyData) -> list[Person]:
    design, found = data.study.design, []
    for record in data.participants:
        events, attempts = data.events[record.pseudonym], {}
        for task in design.tasks:
            start = next((e.number for e in events if e.kind == "task-start" and e.task == task.id), None)
            if start is not None:
                own = [event for event in events if event.task == task.id and event.number >= start]
                attempts[task.id] = Attempt(task, possible(data, task), own)
        found.append(Person(record, record.status_at(design, data.time), design, events, attempts))
    return found
