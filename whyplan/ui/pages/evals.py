"""The accuracy of the language agents: start a run, read a saved one, or compare two."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

import streamlit as st

from whyplan.errors import InputError
from whyplan.evals import reports, runs
from whyplan.evals.reports import Report, Scored
from whyplan.evals.runner import evaluate
from whyplan.evals.runs import Run
from whyplan.service.assistant import Assistant
from whyplan.service.errors import Cancelled
from whyplan.ui import address, controls, session, text, work

LISTED_RUNS = 50
SUITES = {
    "questions": "Understanding questions",
    "goals": "Translating goals",
    "faithfulness": "Keeping to the proof",
}
MODES = {"embedded": "The built-in agents", "llm": "The language model"}


def page() -> None:
    text.heading("Accuracy", 1)
    text.paragraph("How often the agents understand questions and goals, and whether answers keep to the proof.")
    assistant = session.assistant()
    # Runs belong to the machine. On a shared server, nobody may spend its tokens or read its operator's own cases.
    local = assistant.user is None
    if local:
        _start(assistant)
    work.draw_status(work.finish(), work.running())
    saved = _saved(own_files=local)
    if not saved:
        text.paragraph("There are no saved runs yet. Start one here, or with the command “whyplan eval”.", muted=True)
        return
    names, wanted = list(saved), st.query_params.get("run")
    left, right = st.columns(2)
    name = left.selectbox("Saved run", names, index=names.index(wanted) if wanted in names else 0)
    address.change(run=name)
    alike = [other for other in names if other != name and saved[other].header.suite == saved[name].header.suite]
    earlier = right.selectbox("Compare with", alike, index=None, placeholder="No other run")
    report = reports.report(saved[name])
    if earlier:
        with text.refusals():
            _comparison(reports.report(saved[earlier]), report)
    else:
        _report(report)


def _start(assistant: Assistant) -> None:
    llm = assistant.context.llm
    with st.form("start"), st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.selectbox("What to measure", SUITES, format_func=SUITES.__getitem__)
        mode = st.selectbox("With", list(MODES)[: 1 + bool(llm)], format_func=MODES.__getitem__)
        limit = st.number_input("At most this many cases", min_value=1, value=None, placeholder="All")
        resume = st.checkbox("Resume the last such run")
        started = st.form_submit_button("Run", type="primary")
    if not started:
        return
    measuring = work.Work("Loading the cases…", lambda run: address.go(run=run.name))

    def show(done: int, total: int) -> None:
        if measuring.cancelled.is_set():
            raise Cancelled
        measuring.label = f"{done} of {total} cases done"

    chosen = llm if mode == "llm" else None
    work.start(assistant, measuring, lambda _: evaluate(name, llm=chosen, limit=limit, resume=resume, on_progress=show))


def _saved(own_files: bool) -> dict[str, Run]:
    found = {}
    for name in runs.names()[:LISTED_RUNS]:
        with suppress(InputError):
            found[name] = runs.read(name)
    return {name: run for name, run in found.items() if own_files or not run.header.files}


def _report(report: Report) -> None:
    if not report.complete:
        text.warning("This run is unfinished. The figures cover the cases done so far.")
    low, high = report.interval
    st.metric(f"Accuracy, with a 95% interval of {low:.1%} to {high:.1%}", f"{report.accuracy:.1%}")
    _table({"Measure": list(report.figures), "Result": list(report.figures.values())})
    if len(report.groups) > 1:
        text.heading("By group")
        _table({"Group": list(report.groups), "Correct": list(map(str, report.groups.values()))})
    text.heading("Confusion matrix")
    text.paragraph("A row for what was expected, a column for what came out.", muted=True)
    columns = dict.fromkeys([*report.confusion, *(label for row in report.confusion.values() for label in row)])
    counts = {label: [row.get(label, 0) for row in report.confusion.values()] for label in columns}
    _table({"Expected": list(report.confusion), **counts})
    _cases("Misses", report.misses)
    controls.download("Download as JSON", report.model_dump_json, f"{report.run}.json")


def _comparison(first: Report, second: Report) -> None:
    comparison = reports.compare(first, second)
    text.paragraph(comparison.summary)
    before, after = zip(*comparison.figures.values(), strict=True)
    _table({"Measure": list(comparison.figures), first.run: before, second.run: after})
    _cases("Fixed", comparison.fixed)
    _cases("Broken", comparison.broken)


def _cases(title: str, cases: Sequence[Scored]) -> None:
    text.heading(f"{title}: {len(cases)}")
    if cases:
        columns = zip(*(case.cells for case in cases), strict=True)
        _table(dict(zip(("Message", "Expected", "Predicted"), columns, strict=True)))


def _table(columns: Mapping[str, Sequence[object]]) -> None:
    st.dataframe(dict(columns), hide_index=True)
