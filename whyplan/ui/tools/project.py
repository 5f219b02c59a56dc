"""A project's name, budget and style of answers; exporting and deleting it."""

import streamlit as st

from whyplan.agents.conversation import Style
from whyplan.planning.loading import parse_budget
from whyplan.service.assistant import Assistant
from whyplan.service.limits import MAX_NAME, MAX_SENTENCE
from whyplan.service.records import StepRecord
from whyplan.ui import address, controls, text, work
from whyplan.ui.steps.desk import Desk
from whyplan.ui.tools import sharing

FOR_A_MODEL = "A language model, if there is one, follows this when it selects and phrases an answer."


def draw(desk: Desk) -> None:
    project = desk.project
    left, right = st.columns(2, gap="large")
    with left:
        _settings(desk)
    with right:
        text.heading("Export")
        text.paragraph("One file with every model, goal, step and question. The start page imports it.", muted=True)
        controls.download(
            "Export the project", lambda: desk.assistant.archive.export(project.id), "whyplan-project.json"
        )
        sharing.draw_members(desk.assistant, project)
        text.heading("Delete")
        sure = st.checkbox("I want to delete this project and all its history. This cannot be undone.", wrap=True)
        st.button("Delete the project", disabled=not sure, icon=":material/delete:", on_click=_delete, args=(desk,))


def _delete(desk: Desk) -> None:
    desk.assistant.projects.delete(desk.project.id)
    address.go()
    work.notify("The project is deleted.")


def _settings(desk: Desk) -> None:
    project, key = desk.project, f"settings-{desk.project.id}"

    def save() -> None:
        name, budget, audience, examples = (
            st.session_state[f"{key}-{field}"].strip() for field in ("name", "budget", "audience", "examples")
        )

        def call(assistant: Assistant) -> StepRecord | None:
            amount = parse_budget(budget) if budget else None
            style = Style(audience=audience, examples=tuple(filter(None, map(str.strip, examples.split("\n\n")))))
            assistant.projects.update(project.id, name, style)
            if amount == project.budget:
                return None
            assistant.projects.set_budget(project.id, amount)
            return desk.replan(assistant)

        desk.run("Saving…", call, lambda step: desk.show(step.id, on_plan_tab=True) if step else work.notify("Saved."))

    text.heading("Settings")
    with st.form(key, border=False):
        st.text_input("Name", project.name, MAX_NAME, f"{key}-name")
        budget = "" if project.budget is None else f"{project.budget:f}"
        st.text_input(
            "Budget", budget, key=f"{key}-budget", placeholder="No limit", help="The most that a plan may cost."
        )
        st.text_input(
            "Who reads the answers", project.style.audience, MAX_SENTENCE, f"{key}-audience", help=FOR_A_MODEL
        )
        st.text_area(
            "Example answers, with an empty line between two",
            "\n\n".join(project.style.examples),
            key=f"{key}-examples",
            help=FOR_A_MODEL,
        )
        st.form_submit_button("Save the settings", type="primary", on_click=save)
