"""The host's page: open a panel, hand out its links, and read its outcome."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from whyplan.examples import panels as examples
from whyplan.explain.panel.files import PanelFile, ParticipantData
from whyplan.service.assistant import Assistant
from whyplan.service.limits import MAX_NAME
from whyplan.service.panels.hosting import Panels
from whyplan.service.panels.records import DEFAULT_PATIENCE, Invitation, PanelRecord, PanelRequest
from whyplan.ui import address, controls, session, text
from whyplan.ui.panel import outcome
from whyplan.ui.uploads import text_of

_EXAMPLE, _PROJECT, _FILE = "An example", "A project's goals", "A panel file"


def draw(assistant: Assistant) -> None:
    panels = assistant.panels
    text.heading("Panels", 1)
    text.paragraph("People and artificial experts discuss a case, and reach a decision with its reasons.")
    new, existing = st.columns([2, 3], gap="large")
    with new, st.container(border=True), text.refusals():
        _new_panel(assistant, panels)
    with existing:
        records = {record.id: record for record in panels.list(limit=200).items}
        if records:
            wanted = st.query_params.get("panel")
            index = list(records).index(wanted) if wanted in records else 0
            name = controls.distinct(records, lambda each: _label(records[each]))
            chosen = st.selectbox("Your panels", records, index, name, f"panel-{wanted}")
            if chosen != list(records)[index]:
                address.go(panel=chosen)
                st.rerun()
            _panel(panels, records[chosen])


def _new_panel(assistant: Assistant, panels: Panels) -> None:
    text.heading("Open a panel")
    origin = st.radio("Start from", [_EXAMPLE, _PROJECT, _FILE], horizontal=True)
    if origin == _EXAMPLE:
        name = st.selectbox("Example", examples.names(), format_func=lambda each: PanelFile.example(each).title)
        people = _people(PanelFile.example(name))
        _open(lambda patience: panels.create_example(name, people, patience))
        return
    if origin == _PROJECT:
        project_id = _project(assistant)
        lines = st.text_area("The stakeholders' names, one a line").splitlines()
        people = tuple(line.strip()[:MAX_NAME] for line in lines if line.strip())
        if not (project_id and people):
            return
        title = assistant.projects.get(project_id).name
        file = PanelFile.model_construct(title=title, participants=tuple(ParticipantData(name=n) for n in people))
    elif upload := st.file_uploader("Panel file", type=["json", "yaml", "yml"]):
        file = PanelFile.read(text_of(upload), upload.name, with_moves=False)
        needs_project = file.task and not file.task.example
        project_id, people = _project(assistant) if needs_project else None, _people(file)
    else:
        return
    _open(
        lambda patience: panels.create(
            PanelRequest(panel=file, people=people, project_id=project_id, patience=patience)
        )
    )


def _project(assistant: Assistant) -> str | None:
    names = {project.id: project.name for project in assistant.projects.list(limit=200).items}
    name = controls.distinct(names, names.__getitem__)
    return st.selectbox("Project", names, format_func=name, placeholder="Start one in the assistant first")


def _people(file: PanelFile) -> tuple[str, ...]:
    names = [participant.name for participant in file.participants]
    return tuple(st.multiselect("Seats for people. Artificial experts take the others", names, names[:1]))


def _open(create: Callable[[float], Invitation]) -> None:
    minutes = st.number_input("Minutes before a silent person's turn is skipped", 1, 10_080, DEFAULT_PATIENCE // 60)
    if st.button("Open the panel", type="primary"):
        with st.spinner("Seating the panel"):
            invitation = create(minutes * 60)
        st.session_state[f"tokens {invitation.panel.id}"] = invitation.tokens
        address.go(panel=invitation.panel.id)


def _panel(panels: Panels, record: PanelRecord) -> None:
    tokens = st.session_state.setdefault(f"tokens {record.id}", {})
    if record.people:
        text.paragraph("Send each person their own link. Whoever has a link holds that seat.", muted=True)
    for name in record.people:
        with st.container(border=True):
            text.heading(name, 3)
            if name in tokens:
                link = session.link("panel", seat=tokens[name])
                st.code(link, language=None, wrap_lines=True)
                st.link_button("Take this seat", link, key=f"take {name}")
            elif st.button("Make a new link, and end the old one", key=f"invite {name}"):
                tokens[name] = panels.invite(record.id, name)
                st.rerun()
    with st.container(horizontal=True):
        if not record.ended:
            close = partial(panels.close, record.id)
            controls.button("Close the discussion now", close, help="Only explicit agreements will count.")
        if record.next_step_id:
            st.link_button(
                "Open the next step", session.link("./", project=str(record.project_id), step=record.next_step_id)
            )
        with st.popover("Delete"):
            controls.button("Delete this panel and its moves for good", partial(panels.delete, record.id))
    if record.ended:
        outcome.draw(panels.outcome(record.id), record.id)


def _label(record: PanelRecord) -> str:
    state = "ended" if record.ended else "open"
    return f"{record.title} ({state}, begun {record.created.astimezone():%d %b %Y, %H:%M:%S})"
