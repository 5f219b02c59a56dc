"""The first screen: the examples, the visitor's projects, and ways to bring in a task."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from whyplan import examples
from whyplan.errors import InputError
from whyplan.planning.loading import Source, parse_budget
from whyplan.service.assistant import Assistant
from whyplan.service.errors import Cancelled
from whyplan.service.limits import MAX_PAGE
from whyplan.service.records import ProjectRecord, StepRecord
from whyplan.ui import address, controls, text, work
from whyplan.ui.steps.view import first_step
from whyplan.ui.text import counted, literal
from whyplan.ui.tools import sharing
from whyplan.ui.uploads import pddl_of, text_of

PROJECTS_SHOWN = 8
OPENING = "Reading the task…"


def draw(assistant: Assistant, refusals: list[InputError]) -> None:
    text.html("welcome.html")
    text.heading("Try an example")
    with st.container(key="examples", horizontal=True):
        for name, example in examples.EXAMPLES.items():
            with st.container(border=True, height="stretch"):
                text.heading(example.title, 3)
                text.paragraph(example.story)
                st.space("stretch")
                st.button(f"Open {name}", type="primary", on_click=_create_example, args=(assistant, name))
    with st.container():
        work.draw_status(refusals, work.running())
    left, right = st.columns(2, gap="large")
    with left:
        _own_task(assistant)
    with right:
        _projects(assistant)
        _imports(assistant)
        sharing.draw_erasure(assistant)


def resume_example(assistant: Assistant, name: str) -> None:
    """Opens the latest project made from the example, or else a new one."""
    title = examples.EXAMPLES[name].title
    if earlier := [project for project in assistant.projects.list(limit=MAX_PAGE).items if project.name == title]:
        _open(assistant, earlier[0].id)
    else:
        _create_example(assistant, name)


def _open(assistant: Assistant, project_id: str) -> None:
    step = assistant.steps.latest(project_id)
    address.go(project=project_id, step=step.id if step else None)


def _create(assistant: Assistant, create: Callable[[Assistant], ProjectRecord]) -> None:
    def with_a_step(controlled: Assistant) -> StepRecord:
        project = create(controlled)
        try:
            controlled.context.stop_if_cancelled()
            return controlled.steps.latest(project.id) or first_step(controlled, project.id)
        except Cancelled:
            assistant.projects.delete(project.id)
            raise

    address.catch_up()
    if "project" not in st.query_params:  # The second half of a double click may arrive after the project has opened.
        work.cancel(OPENING)
        opening = work.Work(OPENING, lambda step: address.go(project=step.project_id, step=step.id))
        work.start(assistant, opening, with_a_step)


def _create_example(assistant: Assistant, name: str) -> None:
    _create(assistant, lambda a: a.projects.create(examples.source(name), examples.EXAMPLES[name].title))


def _own_task(assistant: Assistant) -> None:
    text.heading("Use your own task")
    text.paragraph("A task is two PDDL files: the domain says what can be done, the problem where things stand.")
    domain, problem = st.file_uploader("Domain file"), st.file_uploader("Problem file")
    with st.expander("Goals, words and budget (optional)"):
        goals = st.file_uploader(
            "Goals file", help="YAML, JSON or IPEXCO's properties. It replaces the problem's goal."
        )
        words = st.file_uploader("Vocabulary file", help="Your own words for the names in the PDDL.")
        budget = st.text_input("Budget", placeholder="No limit", help="The most that a plan may cost.").strip()

    def create(a: Assistant) -> ProjectRecord:
        assert domain and problem
        source = Source(
            pddl_of(domain),
            pddl_of(problem),
            text_of(goals) if goals else None,
            parse_budget(budget) if budget else None,
            text_of(words) if words else None,
            domain.name,
            problem.name,
            goals.name if goals else "goals",
            words.name if words else "vocabulary",
        )
        return a.projects.create(source)

    is_ready = bool(domain and problem)
    controls.button("Open my task", partial(_create, assistant, create), type="primary", disabled=not is_ready)


def _projects(assistant: Assistant) -> None:
    text.heading("Your projects")
    page = assistant.projects.list(st.session_state.get("projects-after"), PROJECTS_SHOWN)
    if not page.items:
        text.paragraph("Whatever you open is saved, and will be listed here.")
    with st.container(gap=None):
        for project in page.items:
            with st.container(horizontal=True, vertical_alignment="center"):
                st.button(
                    literal(project.name),
                    key=f"project-{project.id}",
                    type="tertiary",
                    icon=":material/folder_open:",
                    on_click=_open,
                    args=(assistant, project.id),
                )
                details = f"{counted(len(project.goals), 'goal')}, begun {project.created.astimezone():%d %b %Y, %H:%M}"
                text.paragraph(details, muted=True)
    if page.next or st.session_state.get("projects-after"):
        label = "Older projects" if page.next else "Newest projects"
        st.button(label, on_click=st.session_state.update, args=({"projects-after": page.next},))


def _imports(assistant: Assistant) -> None:
    with st.expander("Import an IPEXCO demo"):
        if demo := st.file_uploader("Demo file"):
            load = partial(_create, assistant, lambda a: a.projects.create(Source.from_demo(text_of(demo), demo.name)))
            controls.button("Open the demo", load, type="primary")
    with st.expander("Import an exported project"):
        if file := st.file_uploader("Project file"):
            restore = partial(_create, assistant, lambda a: a.archive.restore(text_of(file), file.name))
            controls.button("Import", restore, type="primary")
