"""Editing, locking and removing goals. Each change makes a step, in which the goal is judged afresh."""

import streamlit as st

from whyplan.planning.readings import reading
from whyplan.service.assistant import Assistant
from whyplan.service.limits import MAX_SENTENCE
from whyplan.service.records import GoalRecord, StepRecord
from whyplan.ui import controls, text
from whyplan.ui.steps.desk import Desk
from whyplan.ui.tools import new_goal


def draw(desk: Desk) -> None:
    left, right = st.columns(2, gap="large")
    if desk.aids.new_goals:
        with left, text.refusals():
            new_goal.draw(desk)
    goals = {goal.id: goal for goal in (*desk.project.goals, *(entry.goal for entry in desk.project.shelved))}
    if desk.aids.tools and goals:
        with right:
            text.heading("Edit a goal")
            chosen = st.selectbox(
                "Goal to edit",
                goals,
                format_func=controls.distinct(goals, lambda name: goals[name].text or desk.sentence(name)),
            )
            for entry in desk.project.shelved:
                if entry.goal.id == chosen:
                    text.warning(f"Set aside until its formula fits the model: {entry.cause}")
            _form(desk, goals[chosen])


def _form(desk: Desk, goal: GoalRecord) -> None:
    key = f"edit-{desk.project.id}-{hash(goal)}"

    def save() -> None:
        given = {field: st.session_state[f"{key}-{field}"] for field in ("text", "formula", "utility", "hard")}
        edits = {field: value for field, value in given.items() if value != getattr(goal, field)}

        def call(assistant: Assistant) -> StepRecord:
            assistant.goals.edit(desk.project.id, goal.id, **edits)
            return desk.replan(assistant)

        desk.make_step(call, on_plan_tab=True)

    def remove(assistant: Assistant) -> StepRecord:
        assistant.goals.remove(desk.project.id, goal.id)
        return desk.replan(assistant)

    with st.form(key, border=False):
        st.text_input(
            "Sentence", goal.text, MAX_SENTENCE, f"{key}-text", help="Only the formula decides what is planned."
        )
        st.text_input("Formula", goal.formula, key=f"{key}-formula", help=new_goal.SYNTAX)
        if goal in desk.project.goals:
            words = desk.assistant.projects.situation(desk.project.id).vocabulary
            text.paragraph(f"The saved formula says: {reading(goal.parsed().formula, words)}", muted=True)
        st.number_input("Points", 0.0, value=float(goal.utility), step=1.0, format="%g", key=f"{key}-utility")
        st.checkbox("Locked: every plan must meet it", goal.hard, f"{key}-hard")
        with st.container(horizontal=True):
            st.form_submit_button("Save the goal", type="primary", on_click=save)
            st.form_submit_button("Remove the goal", on_click=desk.make_step, args=(remove, True))
