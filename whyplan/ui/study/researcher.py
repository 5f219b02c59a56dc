"""The researcher's page: make a study, try it, run it, and read its report."""

import io
from collections import Counter
from collections.abc import Callable
from zipfile import ZIP_DEFLATED, ZipFile

import streamlit as st

from whyplan.evals.study import exports, rehearsal
from whyplan.evals.study.report import report
from whyplan.examples.studies import DESIGNS
from whyplan.service.assistant import Assistant
from whyplan.service.store.tables import now
from whyplan.service.studies import setups
from whyplan.service.studies.admission import PROLIFIC_QUERY
from whyplan.service.studies.hosting import Studies
from whyplan.service.studies.records import Study, StudyData, StudyRecord
from whyplan.text_files import load_data
from whyplan.ui import address, controls, session, text, work
from whyplan.ui.study import form
from whyplan.ui.uploads import pddl_of, text_of

NEW = "new"
PAGE_WIDTH = 1100
PROGRESS_POLL, REPORT_POLL = 10, 30


def draw(assistant: Assistant) -> None:
    text.html("study_style.html")
    with st.container(width=PAGE_WIDTH):
        _page(assistant)


def _page(assistant: Assistant) -> None:
    refusals, studies = work.finish(), Studies(assistant)
    text.heading("Studies", 1)
    labels = {NEW: "A new study"} | {record.id: _label(record) for record in studies.list(limit=500).items}
    chosen = wanted if (wanted := st.query_params.get("id", NEW)) in labels else NEW
    # The browser sends back the label that it shows, so other labels need another widget.
    key = f"study-choice-{hash((chosen, *labels.values()))}"
    if (picked := st.selectbox("Study", labels, list(labels).index(chosen), labels.__getitem__, key)) != chosen:
        address.go(id=picked)
        st.rerun()
    work.draw_status(refusals, work.running())
    with text.refusals():
        if chosen == NEW:
            _new(assistant)
        else:
            _study(assistant, studies.get(chosen))


def _study(assistant: Assistant, study: Study) -> None:
    chosen = study.record.id
    tabs = {"Run": _run, "Try it": _try, "Report": _report, "Design": _design}
    if study.record.purpose == "simulated":
        st.warning("A rehearsal: all of its data is simulated.", icon=":material/smart_toy:")
        tabs = {"Report": _report, "Design": _design}
    for pane, part in zip(st.tabs(list(tabs), key=f"tab-{chosen}", on_change="rerun"), tabs.values(), strict=True):
        if pane.open:
            with pane, text.refusals():
                part(assistant, study)


def _label(record: StudyRecord) -> str:
    return f"{record.title} ({record.state}, {record.created:%d %b}, {record.id[:6]})"


def _button(label: str, assistant: Assistant, call: Callable[[Studies], Study | None], primary: bool = False) -> None:
    """Shows the study that the call gives."""
    job = work.Work("Working…", lambda study: address.go(id=study.record.id if study else None))
    _work_button(label, assistant, job, lambda controlled: call(Studies(controlled)), primary)


def _work_button(
    label: str, assistant: Assistant, job: work.Work, call: Callable[[Assistant], object], primary: bool = False
) -> None:
    kind = "primary" if primary else "secondary"
    controls.button(label, lambda: work.start(assistant, job, call), type=kind, disabled=bool(work.running()))


def _new(assistant: Assistant) -> None:
    text.paragraph("A study begins as a draft. You can try and change it until you open it.", muted=True)
    if st.radio("Start from", ["A form", "A design file"], horizontal=True) == "A form":
        kind = st.selectbox("Kind of study", DESIGNS, format_func=DESIGNS.__getitem__)
        origin, (data, files) = "the form", form.design_data(setups.example(kind).design)
    elif upload := st.file_uploader("Design file", type=["yaml", "yml", "json"]):
        origin, files, data = upload.name, _uploads(), load_data(text_of(upload), upload.name)
    else:
        return
    opener = setups.among(files)
    _button("Create the draft", assistant, lambda s: s.create(setups.make_setup(data, origin, opener)), primary=True)


def _uploads() -> dict[str, str]:
    uploads = st.file_uploader("Files that the design names, if any", accept_multiple_files=True)
    return {upload.name: pddl_of(upload) for upload in uploads}


def _run(assistant: Assistant, study: Study) -> None:
    record, design, studies = study.record, study.design, Studies(assistant)
    if reason := studies.pause_reason(study):
        st.info(text.literal(f"Nobody is admitted. {reason}"), icon=":material/pause_circle:")
    else:
        st.success("The study is open.", icon=":material/check_circle:")
    _progress(studies, record.id, reason)
    cap = None
    if reason and record.frozen and design.spending.cost(1, 1):
        cap = st.number_input("Spending cap", 0.0, value=record.cap, placeholder="None", width=200)
    with st.container(horizontal=True):
        if reason:
            _button("Resume" if record.frozen else "Freeze and open", assistant, lambda s: s.open(record.id, cap), True)
        if record.status == "open":
            _button("Pause", assistant, lambda s: s.pause(record.id))
        if record.status in ("open", "paused"):
            _button("Close", assistant, lambda s: s.close(record.id))
        if done := [person.pseudonym for person in studies.participants(record.id) if person.status == "completed"]:
            with st.popover("Exclude a participant"):
                who, why = st.selectbox("Participant", done), st.text_input("Reason")
                _button("Exclude", assistant, lambda s: s.exclude(record.id, who, why))
    text.heading("The participants' link", 3)
    link = session.link("studies", study=str(record.invitation)) + PROLIFIC_QUERY * design.prolific
    st.code(link, language=None, wrap_lines=True)
    if session.current().user is None:
        text.paragraph("Until whyplan has users, it works on this machine alone.", muted=True)
    for label, ending in (("Completion", design.completion), ("Screen-out", design.screen_out)):
        for part, value in (("code", ending.code), ("address", ending.redirect)):
            if value:
                text.paragraph(f"{label} {part}: {value}")


@st.fragment(run_every=PROGRESS_POLL)
def _progress(studies: Studies, study_id: str, shown_reason: str | None) -> None:
    study, people = studies.get(study_id), studies.participants(study_id)
    if studies.pause_reason(study) != shown_reason:
        st.rerun()
    record, size = study.record, study.design.sample_size
    counts = Counter(person.status_at(study.design, now()) for person in people)
    facts: list[tuple[str, float, str | None]] = [
        ("Joined", len(people), None),
        ("At work", counts["active"], None),
        ("Completed", counts["completed"], f"of {size}" if size else None),
    ]
    if study.design.needs_model:
        facts.append(("Tokens", record.input_tokens + record.output_tokens, None))
        facts.append(("Spent", round(study.spent, 2), None if record.cap is None else f"of {record.cap:g}"))
    text.html("facts.html", facts=facts)


def _try(assistant: Assistant, study: Study) -> None:
    text.heading("Preview an arm", 3)
    text.paragraph("You go through a copy, so nothing that you do enters the study's data.", muted=True)
    with st.container(horizontal=True):
        for arm in study.design.arms:
            _preview(assistant, study.record, arm.name)

    text.heading("Rehearse", 3)
    text.paragraph("Simulated participants go through a copy, all at once. An llm arm spends real tokens.", muted=True)
    count = st.number_input("Simulated participants", 1, rehearsal.MAX_SIMULATED, 10, width=200)
    job = work.Work("Rehearsing…", lambda data: address.go(id=data.study.record.id))
    _work_button("Rehearse", assistant, job, lambda a: rehearsal.rehearse(a, study, count))


def _preview(assistant: Assistant, record: StudyRecord, arm: str) -> None:
    key = f"preview-{record.id}-{record.setup_key}-{arm}"
    if key in st.session_state:
        address = session.link("studies", study=st.session_state[key])
        st.link_button(text.literal(f"Open the preview of {arm}"), address, type="primary")
    else:
        job = work.Work("Preparing…", lambda invitation: st.session_state.update({key: invitation}))
        _work_button(text.literal(f"Preview {arm}"), assistant, job, lambda a: Studies(a).preview(record.id, arm))


@st.fragment(run_every=REPORT_POLL)
def _report(assistant: Assistant, study: Study) -> None:
    data, page = _latest_report(Studies(assistant), study)
    prefix = "simulated-" * (study.record.purpose == "simulated")
    with st.container(horizontal=True):
        controls.download("The report", lambda: page, f"{prefix}report.html")
        archive = ("All data", lambda: _zipped(data), f"{prefix}study.zip")
        st.download_button(*archive, on_click="ignore", icon=":material/download:")
        if any(person.prolific for person in data.participants):
            controls.download("Approvals and bonuses", lambda: exports.payments(data), "payments.csv")
    st.iframe(page, alt="The study's report")


def _latest_report(studies: Studies, study: Study) -> tuple[StudyData, str]:
    """Made anew only if something has happened, since that reads every event and reloads the reader's frame."""
    people = [(p.events, p.status_at(study.design, now())) for p in studies.participants(study.record.id)]
    state = (studies.get(study.record.id).record, people)
    if st.session_state.get("report-of") != state:
        data = studies.data(study.record.id)
        st.session_state.update({"report-of": state, "report": (data, report(data))})
    latest: tuple[StudyData, str] = st.session_state["report"]
    return latest


def _zipped(data: StudyData) -> bytes:
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in exports.files(data).items():
            archive.writestr(name, content)
    return file.getvalue()


def _design(assistant: Assistant, study: Study) -> None:
    record, written = study.record, setups.design_text(study.design)
    if record.frozen:
        text.paragraph("The design, prompts and model were frozen when the study opened.", muted=True)
        st.code(written, "yaml", wrap_lines=True, height=500)
    else:
        edited = st.text_area("The design", written, 500, key=f"design-{record.id}-{record.setup_key}")
        opener = setups.among(study.setup.files | _uploads())

        def save(studies: Studies) -> Study:
            return studies.revise(record.id, setups.make_setup(load_data(edited, "design"), "design", opener))

        _button("Save the design", assistant, save, primary=True)
    with st.container(horizontal=True):
        _button("Clone", assistant, lambda studies: studies.clone(record.id))
        with st.popover("Delete"):
            text.paragraph("This deletes the study and all of its data.")
            _button("Delete for good", assistant, lambda studies: studies.delete(record.id))
