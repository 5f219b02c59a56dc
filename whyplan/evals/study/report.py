"""The report: one HTML file with no script, which fetches nothing."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined

from whyplan.evals.study import charts
from whyplan.evals.study.analysis import ALPHA, Group, analyse
from whyplan.evals.study.measures import Person, people, possible
from whyplan.service.studies.design import Design, Task
from whyplan.service.studies.records import StudyData

STATUSES = ("completed", "active", "dropped", "screened-out", "excluded", "withdrawn")


def report(data: StudyData) -> str:
    design, everyone = data.study.design, people(data)
    analysis = analyse(design, everyone)
    by_arm = {arm.name: [person for person in everyone if person.record.arm == arm.name] for arm in design.arms}
    return (
        _templates()
        .get_template("report.html")
        .render(
            data=data,
            study=data.study,
            design=design,
            analysis=analysis,
            alpha=ALPHA,
            statuses=STATUSES,
            by_arm=by_arm,
            left_out=[(p, _stage(design, p)) for p in everyone if p.status not in ("completed", "active")],
            tasks=[_figures(data, task, analysis.arms) for task in design.main_tasks],
            answers={question.id: charts.answers(analysis.arms, question) for question in design.questions},
            fallbacks={arm: Counter(fault for p in own for fault in p.fallbacks) for arm, own in by_arm.items()},
            other_prompts=sum("prompts_changed" in event.details for p in everyone for event in p.events),
            tokens=tokens_each(design, everyone),
        )
    )


def tokens_each(design: Design, everyone: Sequence[Person]) -> tuple[float, float] | None:
    """Input and output tokens for one participant, over all arms alike; None until a model has been used."""
    totals = np.zeros(2)
    for arm in design.arms:
        if used := [p.tokens for p in everyone if p.record.arm == arm.name and p.status == "completed"]:
            totals += np.mean(used, axis=0) / len(design.arms)
    return (float(totals[0]), float(totals[1])) if totals.any() else None


def _figures(data: StudyData, task: Task, arms: Sequence[Group]) -> dict[str, Any]:
    best, plans = possible(data, task), not data.study.design.argues
    waits = {arm.name: [s for attempt in charts.attempts(arm, task.id) for s in attempt.latencies] for arm in arms}
    return {
        "task": task,
        "possible": best,
        "types": charts.question_types(arms, task.id),
        "lines": [draw(arms, task.id, best) for draw in (charts.utility_over_time, charts.utility_over_steps) if plans],
        "latency": {arm: (len(own), *np.percentile(own, [50, 95, 100])) for arm, own in waits.items() if own},
    }


def _stage(design: Design, person: Person) -> str:
    if person.status != "dropped":
        return ""
    stage = design.stages[person.record.stage]
    return f"{stage.kind} ({stage.task.id})" if stage.task else stage.kind


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("whyplan.evals.study"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters["figure"] = lambda value, digits=2: "–" if value is None else f"{value:z,.{digits}f}"
    environment.filters["p"] = lambda p: "<0.001" if p < 0.001 else f"{p:.3f}"
    environment.filters["short"] = "{:g}".format
    return environment
