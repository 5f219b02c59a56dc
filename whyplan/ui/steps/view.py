"""A project's page: which step and tab are shown, and the work that runs meanwhile."""

from collections.abc import Callable, Sequence
from uuid import uuid4

import streamlit as st
from streamlit.elements.lib.mutable_tab_container import TabContainer

from whyplan import examples
from whyplan.service.assistant import Assistant
from whyplan.service.errors import NotFound
from whyplan.service.records import StepRecord
from whyplan.ui import address, controls, text, work
from whyplan.ui.steps import chat, goals, history, outcome, picture
from whyplan.ui.steps.desk import Aids, Desk, Listener
from whyplan.ui.text import counted
from whyplan.ui.tools import goal_editor, model, project, vocabulary, what_if

ALL_AIDS = Aids()
PLAN = "Plan"
ANALYSIS_POLL = 1.0
PARTS = {"choice": goals, "outcome": outcome, "chat": chat}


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
    with st.container(key="above"):
        _header(desk)
        work.draw_status(refusals, [each for each in work.running() if each not in chat.pending(desk)[:1]])
    tabs = _tabs(aids)
    for pane, draw in zip(_panes(desk, list(tabs)), tabs.values(), strict=True):
        if pane.open:
            with pane, text.refusals():
                draw(desk)


def first_step(assistant: Assistant, project_id: str) -> StepRecord:
    """The key keeps two windows from each making one."""
    return assistant.steps.create(project_id, key=f"first step of {project_id}")


def _tabs(aids: Aids) -> dict[str, Callable[[Desk], None]]:
    tabs: list[tuple[str, Callable[[Desk], None], bool]] = [
        (PLAN, _planning, True),
        ("Conflicts", picture.draw, aids.conflict_picture),
        ("History", history.draw, True),
        ("Add or edit goals" if aids.tools else "Add a goal", goal_editor.draw, aids.new_goals or aids.tools),
        ("What if", what_if.draw, aids.tools),
        ("Words", vocabulary.draw, aids.tools),
        ("Model", model.draw, aids.tools),
        ("Project", project.draw, aids.tools),
    ]
    return {title: draw for title, draw, offered in tabs if offered}


def _panes(desk: Desk, titles: list[str]) -> Sequence[TabContainer]:
    """The address names the open tab.

    If it moves on without a click on the tabs, they are made anew: a click under way would set the old ones back.
    """
    wanted = title if (title := st.query_params.get("tab")) in titles else PLAN
    key, first = st.session_state.get("tabs", ("no tabs yet", PLAN))
    if st.session_state.get(key) != wanted:
        key, first = st.session_state["tabs"] = f"tabs-{uuid4().hex}", wanted

    def switch() -> None:
        if key == st.session_state["tabs"][0]:  # A message under way may still report the value of replaced tabs.
            tab = st.session_state[key]
            address.change(tab=None if tab == PLAN else tab)
            desk.on_event("tab", {"tab": tab})

    return st.tabs(titles, default=first, key=key, on_change=switch)


def _planning(desk: Desk) -> None:
    with st.container(key="planning"):
        text.html("jumps.html")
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
    shown = assistant.steps.latest(project_id) or work.result(
        assistant, ("first step", project_id), "Looking for a first plan…", lambda a: first_step(a, project_id)
    )
    if shown:
        address.change(step=shown.id, tab=None)
    return shown.id if shown else None


def _header(desk: Desk) -> None:
    step, aids = desk.step, desk.aids
    with st.container(horizontal=True, vertical_alignment="center", key="step-header"):
        if aids.tools:
            st.button("Projects", icon=":material/arrow_back:", type="tertiary", on_click=address.go)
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
    assistant, where = desk.assistant, (desk.project.id, desk.step.id)
    job, count = assistant.analysis.start(*where), len(desk.conflicts.conflicts)
    if job and not job.is_open:
        label = f"{counted(count, 'conflict')} found. Look for more"
        controls.button(label, lambda: assistant.analysis.start(*where, again=True), icon=":material/search:")
        return
    are_shown = st.query_params.get("tab") == "Conflicts" or desk.step.plan is None

    def has_news() -> bool:
        nonlocal job, count
        job = job and assistant.jobs.get(job.id)
        count = len(assistant.analysis.known(*where).conflicts)
        return job is None or not job.is_open or (are_shown and count != len(desk.conflicts.conflicts))

    def draw() -> None:
        label, progress = f"Looking for conflicts: {count:,} so far.", job.progress if job else None
        if work.draw_progress(label, progress, progress.seconds if progress else 0, "Stop", "stop-analysis") and job:
            assistant.jobs.cancel(job.id)

    work.poll(has_news, draw, ANALYSIS_POLL)
