"""The researcher's page: make a study, try it, run it, and read its report."""

import io
from collections.abc import Callable
from functools import partial
from zipfile import ZIP_DEFLATED, ZipFile

import streamlit as st

from whyplan.evals.study import exports, rehearsal
from whyplan.evals.study.report import report
from whyplan.examples.studies import DESIGNS
from whyplan.service.assistant import Assistant
from whyplan.service.studies import setups
from whyplan.service.studies.admission import PROLIFIC_QUERY
from whyplan.service.studies.hosting import Studies
from whyplan.service.studies.records import Study, StudyData, StudyRecord
from whyplan.text_files import decode, load_data
from whyplan.ui import scrolling, session, text, work
from whyplan.ui.study import form

NEW = "new"
REPORT_POLL = 30


def draw(assistant: Assistant) -> None:
    refusals, studies = work.finish(), Studies(assistant)
    text.heading("Studies", 1)
    labels = {NEW: "A new study"} | {record.id: _label(record) for record in studies.list(limit=500).items}
    chosen = wanted if (wanted := st.query_params.get("id", NEW)) in labels else NEW
    # The browser sends back the label that it shows, so other labels need another widget.
    key = f"study-choice-{hash((chosen, *labels.values()))}"
    st.selectbox(
        "Study",
        labels,
        list(labels).index(chosen),
        labels.__getitem__,
        key,
        on_change=lambda: st.query_params.update(id=st.session_state[key]),
    )
    notices = st.container()
    with text.refusals():
        if chosen == NEW:
            _new(assistant)
        else:
            _study(assistant, studies.get(chosen))
    # Last, because `watch` may start the page afresh, and Streamlit then forgets every widget not yet drawn.
    with notices:
        work.draw_refusals(refusals)
        for running in work.running():
            work.watch(running)
    scrolling.draw()


def _study(assistant: Assistant, study: Study) -> None:
    chosen = study.record.id
    tabs = {"Run": _run, "Try it": _try, "Report": _report, "Design": _design}
    if study.record.purpose == "simulated":
        st.warning("A rehearsal: all of its data is simulated.", icon=":material/smart_toy:")
        for note in st.session_state.get(f"notes-{chosen}", ()):
            text.paragraph(note)
        tabs = {"Report": _report, "Design": _design}
    for pane, part in zip(st.tabs(list(tabs), key=f"tab-{chosen}", on_change="rerun"), tabs.values(), strict=True):
        if pane.open:
            with pane, text.refusals():
                part(assistant, study)


def _label(record: StudyRecord) -> str:
    return f"{record.title} ({record.state}, {record.created:%d %b}, {record.id[:6]})"


def _button(label: str, assistant: Assistant, call: Callable[[Studies], Study | None], primary: bool = False) -> None:
    """Shows the study that the call gives."""

    def start() -> None:
        job = work.Work("Working…", lambda study: st.query_params.update(id=study.record.id if study else NEW))
        work.start(assistant, job, lambda controlled: call(Studies(controlled)))

    st.button(label, type="primary" if primary else "secondary", on_click=start, disabled=bool(work.running()))


def _new(assistant: Assistant) -> None:
    with st.container(width=900):
        text.paragraph("A study begins as a draft. You can try and change it until you open it.", muted=True)
        if st.radio("Start from", ["A form", "A design file"], horizontal=True) == "A form":
            name = st.selectbox("Kind of study", DESIGNS, format_func=DESIGNS.__getitem__)
            data = form.design_data(setups.example(name).design)
        elif upload := st.file_uploader("Design file", type=["yaml", "yml", "json"]):
            data, name = load_data(decode(upload.getvalue(), upload.name), upload.name), upload.name
        else:
            return
        opener, origin = setups.among(_uploads()), "the form" if name in DESIGNS else name
        _button(
            "Create the draft", assistant, lambda s: s.create(setups.make_setup(data, origin, opener)), primary=True
        )


def _uploads() -> dict[str, str]:
    uploads = st.file_uploader("Files of your own tasks, if any", accept_multiple_files=True)
    return {upload.name: decode(upload.getvalue(), upload.name, errors="replace") for upload in uploads}


def _run(assistant: Assistant, study: Study) -> None:
    record, design, studies = study.record, study.design, Studies(assistant)
    if reason := studies.pause_reason(study):
        st.info(text.literal(f"Nobody is admitted. {reason}"), icon=":material/pause_circle:")
    else:
        st.success("The study is open.", icon=":material/check_circle:")
    people = studies.data(record.id).participants
    done = [person.pseudonym for person in people if person.status == "completed"]
    facts = [("Joined", len(people), None), ("Completed", len(done), design.sample_size and f"of {design.sample_size}")]
    spent = [
        ("Tokens", record.input_tokens + record.output_tokens, None),
        ("Spent", round(study.spent, 2), record.cap and f"of {record.cap:g}"),
    ]
    text.html("facts.html", facts=[*facts, *(spent if design.needs_model else ())])
    cap = None
    if reason and record.frozen and record.cap is not None:
        cap = st.number_input("Spending cap", 0.0, value=float(record.cap), width=200)
    with st.container(horizontal=True):
        if reason:
            _button("Resume" if record.frozen else "Freeze and open", assistant, lambda s: s.open(record.id, cap), True)
        if record.status == "open":
            _button("Pause", assistant, lambda s: s.pause(record.id))
        if record.status in ("open", "paused"):
            _button("Close", assistant, lambda s: s.close(record.id))
    text.heading("The participants' link", 3)
    link = session.link("studies", study=str(record.invitation)) + PROLIFIC_QUERY * design.prolific
    st.code(link, language=None, wrap_lines=True)
    for label, ending in (("Completion", design.completion), ("Screen-out", design.screen_out)):
        text.paragraph(f"{label}: {', '.join(filter(None, (ending.code, ending.redirect)))}")
    if done:
        with st.popover("Exclude a participant"):
            who, why = st.selectbox("Participant", done), st.text_input("Reason")
            _button("Exclude", assistant, lambda s: s.exclude(record.id, who, why))


def _try(assistant: Assistant, study: Study) -> None:
    text.heading("Preview an arm", 3)
    text.paragraph("You go through a copy, so nothing that you do enters the study's data.", muted=True)
    for arm in study.design.arms:
        _preview(assistant, study.record, arm.name)

    def show(result: rehearsal.Rehearsal) -> None:
        st.query_params["id"] = result.data.study.record.id
        st.session_state[f"notes-{result.data.study.record.id}"] = result.notes

    text.heading("Rehearse", 3)
    text.paragraph("Simulated participants go through a copy, all at once. An llm arm spends real tokens.", muted=True)
    count = st.number_input("Simulated participants", 1, rehearsal.MAX_SIMULATED, 10, width=200)
    arguments = (assistant, work.Work("Rehearsing…", show), lambda a: rehearsal.rehearse(a, study.setup, count))
    st.button("Rehearse", on_click=work.start, args=arguments, disabled=bool(work.running()))


def _preview(assistant: Assistant, record: StudyRecord, arm: str) -> None:
    key = f"preview-{record.id}-{record.setup_key}-{arm}"
    if key in st.session_state:
        address = session.link("studies", study=st.session_state[key])
        st.link_button(text.literal(f"Open the preview of {arm}"), address, type="primary")
    else:
        job = work.Work("Preparing…", lambda invitation: st.session_state.update({key: invitation}))
        arguments = (assistant, job, lambda controlled: Studies(controlled).preview(record.id, arm))
        st.button(text.literal(f"Preview {arm}"), on_click=work.start, args=arguments)


@st.fragment(run_every=REPORT_POLL)
def _report(assistant: Assistant, study: Study) -> None:
    data = Studies(assistant).data(study.record.id)
    page, prefix = report(data), "simulated-" * (study.record.purpose == "simulated")
    download = partial(st.download_button, on_click="ignore", icon=":material/download:")
    with st.container(horizontal=True):
        download("The report", lambda: page, f"{prefix}report.html")
        download("All data", lambda: _zipped(data), f"{prefix}study.zip")
        if any(person.prolific for person in data.participants):
            download("Approvals and bonuses", lambda: exports.payments(data), "payments.csv")
    st.iframe(page, alt="The study's report")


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
