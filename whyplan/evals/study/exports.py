"""A study's data as files. Only `payments` holds Prolific ids, and it holds no pseudonym."""

import csv
import io
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from pydantic_core import to_json

from whyplan.agents.conversation import HISTORY_LENGTH
from whyplan.evals.study.analysis import analyse
from whyplan.evals.study.measures import Person, people, scales
from whyplan.evals.study.report import page
from whyplan.service.studies.records import StudyData
from whyplan.service.studies.setups import design_text
from whyplan.text_files import spreadsheet_safe

Row = dict[str, Any]
WHO = ("participant", "group", "simulated")
TASK_MEASURES = ("minutes", "timed_out", "utility", "possible", "reached_best", "steps", "latency")
EVENT_DETAILS = ("step", "status", "utility", "message", "type", "text", "seconds", "question", "value")


def files(data: StudyData) -> dict[str, str]:
    """By name: the tables as CSV and together as JSON, the report, the design, and the questions to label."""
    everyone, design = people(data), data.study.design
    analysis = analyse(design, everyone)
    totals = ("status", "reason", "joined", "minutes", "utility", "reached_best", "questions", "steps")
    scores = ("comprehension", *(f"scale_{scale}" for scale in scales(design)))
    tables = {
        "participants": ((*totals, *scores, "fallbacks", "input_tokens", "output_tokens", "events"), _participant),
        "tasks": (("task", "practice", *TASK_MEASURES, "questions"), _tasks),
        "answers": (("question", "value", "rating", "correct"), _answers),
        "events": (("number", "time", "kind", "task", *EVENT_DETAILS, "fallbacks", "details"), _events),
    }
    simulated = data.study.record.purpose == "simulated"
    rows = {
        name: [
            {"participant": person.record.pseudonym, "group": person.record.arm, "simulated": simulated} | row
            for person in everyone
            for row in rows_of(person)
        ]
        for name, (_, rows_of) in tables.items()
    }
    whole = {
        "format": "whyplan-study",
        "version": 1,
        "simulated": simulated,
        # The codes are worth money, and an export may be published.
        "design": design.model_dump(exclude={"completion", "screen_out"}),
        "frozen": data.study.record.frozen,
        "prompts": data.study.prompts,
        "sources": data.study.setup.sources,
        "arguments": data.study.setup.arguments,
        "tests": [asdict(comparison) for comparison in analysis.comparisons],
        **rows,
    }
    return {
        **{f"{name}.csv": _csv((*WHO, *columns), rows[name]) for name, (columns, _) in tables.items()},
        "study.json": to_json(whole, indent=1).decode(),
        "report.html": page(data, everyone, analysis),
        "design.yaml": "# The design of a simulated study.\n" * simulated
        + design_text(design.but(completion={}, screen_out={})),
        **dict(_question_files(data, everyone, simulated)),
    }


def payments(data: StudyData) -> str:
    """Whom to approve on Prolific, and their bonus. Sorted by id, so that the order gives away no pseudonym."""
    design, rows = data.study.design, []
    for person in people(data):
        if "PROLIFIC_PID" in (ids := person.record.prolific):
            done, ending = person.record.is_done, person.record.ending(design)
            rows.append(
                {
                    "prolific_id": ids["PROLIFIC_PID"],
                    "submission_id": ids.get("SESSION_ID"),
                    "status": "completed" if done else person.status,
                    "code": ending and ending.code,
                    "approve": done,
                    "bonus": f"{person.bonus if done else 0:.2f}",
                }
            )
    columns = ("prolific_id", "submission_id", "status", "code", "approve", "bonus")
    return _csv(columns, sorted(rows, key=lambda row: str(row["prolific_id"])))


def _participant(person: Person) -> Iterator[Row]:
    """Its measures are sums over the main tasks."""
    record, main = person.record, person.main
    row: Row = {"status": person.status, "reason": record.reason, "joined": record.created.isoformat()}
    for name in ("minutes", "utility", "reached_best", "steps"):
        values = [getattr(attempt, name) for attempt in main]
        is_known = len(values) == len(person.design.main_tasks) and None not in values
        row[name] = (all if name == "reached_best" else sum)(values) if is_known else None
    row |= {"questions": person.questions if main else None, "comprehension": person.comprehension}
    row |= {f"scale_{scale}": person.score(scale) for scale in scales(person.design)}
    taken, given = person.tokens
    yield row | {
        "fallbacks": len(person.fallbacks),
        "input_tokens": taken,
        "output_tokens": given,
        "events": record.events,
    }


def _tasks(person: Person) -> Iterator[Row]:
    for name, attempt in person.attempts.items():
        measures = {measure: getattr(attempt, measure) for measure in TASK_MEASURES}
        yield {"task": name, "practice": attempt.task.practice, **measures, "questions": len(attempt.question_types)}


def _answers(person: Person) -> Iterator[Row]:
    for question in person.design.questions:
        if value := person.record.answers.get(question.id):
            rating, correct = person.rating(question), person.is_correct(question)
            yield {"question": question.id, "value": value, "rating": rating, "correct": correct}


def _events(person: Person) -> Iterator[Row]:
    for event in person.events:
        rest = dict(event.details)
        named = {name: rest.pop(name, None) for name in (*EVENT_DETAILS, "fallbacks")}
        when = {"number": event.number, "time": event.time.isoformat(timespec="microseconds")}
        yield {**when, "kind": event.kind, "task": event.task, **named, "details": rest}


def _question_files(data: StudyData, everyone: Sequence[Person], simulated: bool) -> Iterator[tuple[str, str]]:
    """Typed messages, as `whyplan eval questions` reads them. Their labels are left empty."""
    for task, facts in data.study.record.frozen.tasks.items() if data.study.record.frozen else ():
        cases = []
        for person in everyone:
            histories: dict[str, list[Row]] = defaultdict(list)
            for event in person.attempts[task].of_kind("answer") if task in person.attempts else ():
                said, history = event.details, histories[event.details["step"]]
                ids = {key: [g for g in said[key] if g in facts.goals] for key in ("enforced", "satisfied", "args")}
                reading = {"type": said["type"], "args": ids.pop("args")}
                if not said["message"].lstrip().startswith("/"):
                    case = {"message": said["message"], "solvable": said["solvable"], **ids}
                    labels = dict.fromkeys(("type", "args", "new_goal"))
                    origin = {"predicted": reading, "participant": person.record.pseudonym}
                    cases.append(case | {"history": history[-HISTORY_LENGTH:]} | labels | origin)
                history.append({"user": said["message"], **reading, "assistant": said["text"]})
        # Also with no case, so that a new export replaces the questions of someone who has withdrawn.
        if cases or any(arm.has_free_text for arm in data.study.design.arms):
            goals = [{"id": name, "text": text} for name, text in facts.goals.items()]
            content = {"simulated": simulated, "goals": goals, "cases": cases}
            yield f"questions-{task}.json", json.dumps(content, ensure_ascii=False, indent=1)


def _csv(columns: Sequence[str], rows: Sequence[Row]) -> str:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(columns)
    writer.writerows([_cell(row[column]) for column in columns] for row in rows)
    return file.getvalue()


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict):
        value = json.dumps(value, ensure_ascii=False) if value else ""
    if isinstance(value, list):
        value = " ".join(value)
    return spreadsheet_safe(value) if isinstance(value, str) else value
