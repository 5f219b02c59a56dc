"""A project's page: which step is shown, its tabs, and the work that runs meanwhile."""

from collections.abc import Callable

import streamlit as st

from whyplan import examples
from whyplan.service.assistant import Assistant
from whyplan.service.errors import NotFound
from whyplan.service.jobs.records import JobRecord
from whyplan.ui import scrolling, text, work
from whyplan.ui.steps import chat, goals, history, outcome, picture
from whyplan.ui.steps.desk import Aids, Desk, Listener
from whyplan.ui.text import counted
from whyplan.ui.tools import goal_editor, model, project, vocabulary, what_if

ALL_AIDS = Aids()
PARTS = {"choice": goals, "outcome": outcome, "chat": chat}
ANALYSIS_POLL = 1.0


def draw_project(
    assistant: Assistant, project_id: str, aids: Aids = ALL_AIDS, on_event: Listener = lambda kind, details: None
) -> None:
    """Shows the step named in the address, or else the latest."""
    refusals = work.finish()
    step_id = _step_to_show(assistant, project_id)
    if step_id is None:
        return
    desk = Desk(assistant, assistant.steps.situation(step_id), aids, on_event)
    # One container for whatever comes and goes, so that the tabs keep their place and are not drawn afresh.
    above = st.container()
    tabs = _tabs(aids)
    panes = st.tabs(list(tabs), key="tab", on_change=lambda: on_event("tab", {"tab": st.session_state["tab"]}))
    # It is filled last because it may rerun the page, and Streamlit then forgets the widgets not yet drawn.
    with above:
        _header(desk)
        work.draw_refusals(refusals)
        for running in work.running():
            if not isinstance(running, chat.Sending) or running.step_id != step_id:
                work.watch(running)
    for pane, draw in zip(panes, tabs.values(), strict=True):
        if pane.open:
            with pane, text.refusals():
                draw(desk)
    scrolling.draw()


def _tabs(aids: Aids) -> dict[str, Callable[[Desk], None]]:
    tabs: list[tuple[str, Callable[[Desk], None], bool]] = [
        ("Plan", _planning, True),
        ("Conflicts", picture.draw, aids.conflict_picture),
        ("History", history.draw, True),
        ("Add or edit goals" if aids.tools else "Add a goal", goal_editor.draw, aids.new_goals or aids.tools),
        ("What if", what_if.draw, aids.tools),
        ("Words", vocabulary.draw, aids.tools),
        ("Model", model.draw, aids.tools),
        ("Project", project.draw, aids.tools),
    ]
    return {title: draw for title, draw, offered in tabs if offered}


def _planning(desk: Desk) -> None:
    with st.container(key="planning"):
        for column, (name, part) in zip(st.columns(3, gap="medium"), PARTS.items(), strict=True):
            with column, st.container(key=name), text.refusals():
                part.draw(desk)


def _step_to_show(assistant: Assistant, project_id: str) -> str | None:
    """None while the project's first step is still being planned."""
    try:
        step = assistant.steps.get(st.query_params.get("step", ""))
        if step.project_id == project_id:
            return step.id
    except NotFound:
        pass
    # The key keeps two tabs from each making a first step.
    shown = assistant.steps.latest(project_id) or work.result(
        assistant,
        ("first step", project_id),
        "Looking for a first plan…",
        lambda a: a.steps.create(project_id, key=f"first step of {project_id}"),
    )
    if shown:
        st.query_params["step"] = shown.id
    return shown.id if shown else None


def _header(desk: Desk) -> None:
    step, aids = desk.step, desk.aids
    with st.container(horizontal=True, vertical_alignment="center", key="step-header"):
        if aids.tools:
            st.button("Projects", icon=":material/arrow_back:", type="tertiary", on_click=st.query_params.clear)
        text.html("step_title.html", number=step.number, name=desk.project.name if aids.tools else None)
        if aids.clash_warnings or aids.conflict_picture or aids.best_utility:
            _analysis(desk)
        if step.parent_id:
            st.button("Previous step", icon=":material/undo:", on_click=desk.show, args=(step.parent_id,))
        latest = desk.assistant.steps.latest(desk.project.id)
        if latest and latest.id != step.id:
            st.button("Latest step", icon=":material/redo:", on_click=desk.show, args=(latest.id,))
    if step.number == 1 and aids.tools and (story := examples.story_of(desk.project.name)):
        text.paragraph(story)
    for note in desk.situation.scenario.notes:
        text.warning(note)
    if step.overrides:
        supposed = " ".join(desk.assistant.steps.suppositions(step.id))
        st.info(f"What if: {text.literal(supposed)}", icon=":material/experiment:")
    if step.model != desk.project.model:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.info(f"This step uses version {step.model} of the model; the current one is {desk.project.model}.")
            st.button("Replan on the current model", on_click=desk.make_step, args=(desk.replan,))


def _analysis(desk: Desk) -> None:
    """The state of the search for all conflicts, which runs while the user reads."""
    if desk.conflicts.status == "complete":
        return
    analysis = desk.assistant.analysis
    job = analysis.start(desk.project.id, desk.step.id)
    if job is None or job.is_open:
        _watch_analysis(desk, job)
    elif st.button(
        f"{counted(len(desk.conflicts.conflicts), 'conflict')} found. Look for more", icon=":material/search:"
    ):
        analysis.start(desk.project.id, desk.step.id, again=True)
        st.rerun()


@st.fragment(run_every=ANALYSIS_POLL)
def _watch_analysis(desk: Desk, job: JobRecord | None) -> None:
    job = job and desk.assistant.jobs.get(job.id)
    found = desk.assistant.analysis.known(desk.project.id, desk.step.id)
    is_watched = st.session_state.get("tab") == "Conflicts" or desk.step.plan is None
    if job is None or not job.is_open or (is_watched and found.conflicts != desk.conflicts.conflicts):
        work.redraw()
    label = f"Looking for conflicts: {len(found.conflicts):,} so far."
    if work.draw_progress(label, job.progress, "Stop", key="stop-analysis"):
        desk.assistant.jobs.cancel(job.id)
        st.rerun()
