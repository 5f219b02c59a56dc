"""The report: one HTML file with no script, which fetches nothing."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined

from whyplan.evals.study import charts, costs
from whyplan.evals.study.analysis import ALPHA, Analysis, Group, analyse
from whyplan.evals.study.measures import Person, people, possible
from whyplan.service.studies.design import Design, Task
from whyplan.service.studies.records import StudyData

STATUSES = ("completed", "active", "dropped", "screened-out", "excluded", "withdrawn")


def report(data: StudyData) -> str:
    everyone = people(data)
    return page(data, everyone, analyse(data.study.design, everyone))


def page(data: StudyData, everyone: Sequence[Person], analysis: Analysis) -> str:
    design = data.study.design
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
            releases=Counter(filter(None, (event.details.get("release") for p in everyone for event in p.events))),
            tokens=costs.measured(design, everyone),
        )
    )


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
