"""The goals as a list to tick, each with its state in the step."""

import streamlit as st

from whyplan.explain.conflicts.questions import QuestionType
from whyplan.planning.outcomes import GoalSet
from whyplan.service.records import GoalRecord, StepRecord
from whyplan.ui import text
from whyplan.ui.steps import chat
from whyplan.ui.steps.desk import Desk
from whyplan.ui.text import literal

PAGE = 40


def draw(desk: Desk) -> None:
    step = desk.step
    ticked = _ticks(desk)
    text.heading("Goals")
    changed = ticked != set(step.enforced) or (step.model == desk.project.model and step.goals != desk.project.goals)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button(
            "Find a plan",
            type="primary" if changed else "secondary",
            shortcut="Ctrl+Enter",
            on_click=lambda: desk.follow(enforce=_in_order(step, _ticks(desk))),
        )
        soft = {goal.id for goal in step.goals if not goal.hard}
        label, wanted = ("Untick all", set()) if ticked else ("Tick all", soft)
        st.button(label, type="tertiary", key="tick-all", on_click=_tick_all, args=(desk, wanted))
    hint = "Your changes take effect when you press “Find a plan”." if changed else "Tick what the plan must achieve."
    text.paragraph(hint, muted=True)
    clashes = {}
    if desk.aids.clash_warnings:
        clashes = desk.assistant.analysis.clashes(desk.project.id, _in_order(step, ticked), step.id)
    with text.paged(_searched(desk), PAGE, key="goal-page") as goals, st.container(key="goals", gap=None):
        for goal in goals:
            _row(desk, goal, goal.id in ticked, clashes.get(goal.id))


def _searched(desk: Desk) -> list[GoalRecord]:
    goals = sorted(desk.step.goals, key=lambda goal: not goal.hard)
    if len(goals) <= PAGE:
        return goals
    words = st.text_input("Search the goals", type="search", live=True).casefold()
    return [goal for goal in goals if words in f"{goal.id} {desk.sentence(goal.id)}".casefold()]


def _row(desk: Desk, goal: GoalRecord, ticked: bool, clash: GoalSet | None) -> None:
    step, key = desk.step, _key(desk, goal.id)
    others = [other for other in clash or () if other != goal.id]
    st.checkbox(
        literal(desk.sentence(goal.id)),
        ticked or goal.hard,
        key,
        disabled=goal.hard,
        on_change=lambda: _tick(desk, _ticks(desk)),
    )
    state = _state(step, goal)
    asks = state == "missing" and desk.aids.question_buttons
    with st.container(horizontal=True, wrap=False, gap="xsmall"):
        text.html(
            "goal_state.html",
            state=state,
            utility=None if goal.hard else goal.utility,
            clash=None if clash is None else desk.sentences(others),
        )
        if asks:
            st.button(
                "Why not?",
                key=f"why-not-{goal.id}",
                type="tertiary",
                on_click=chat.ask,
                args=(desk, QuestionType.S_WHY_NOT, [goal.id]),
            )


def _state(step: StepRecord, goal: GoalRecord) -> str | None:
    if goal.hard:
        return "locked"
    if goal.id in step.enforced:
        return "enforced"
    if step.plan is None:
        return None
    return "satisfied anyway" if goal.id in step.satisfied else "missing"


def _ticks(desk: Desk) -> set[str]:
    """The check boxes decide, since after quick clicks their callbacks may come late or be cut short.

    A copy is kept for those that have forgotten their state on another page or tab.
    """
    step_id, kept = st.session_state.get("ticks", (None, set()))
    kept = kept if step_id == desk.step.id else set(desk.step.enforced)
    boxes = {goal.id: _key(desk, goal.id) for goal in desk.step.goals if not goal.hard}
    ticked = {goal_id for goal_id, key in boxes.items() if st.session_state.get(key, goal_id in kept)}
    st.session_state["ticks"] = (desk.step.id, ticked)
    return ticked


def _tick(desk: Desk, ticked: set[str]) -> None:
    st.session_state["ticks"] = (desk.step.id, ticked)
    desk.on_event("tick", {"step": desk.step.id, "ticked": _in_order(desk.step, ticked)})


def _tick_all(desk: Desk, ticked: set[str]) -> None:
    st.session_state["retickings"] = st.session_state.get("retickings", 0) + 1
    _tick(desk, ticked)


def _key(desk: Desk, goal_id: str) -> str:
    """New check boxes for each step and each "Tick all": a value set from here is lost if the run is cut short."""
    return f"tick-{desk.step.id}-{st.session_state.get('retickings', 0)}-{goal_id}"


def _in_order(step: StepRecord, goal_ids: set[str]) -> list[str]:
    return [goal.id for goal in step.goals if goal.id in goal_ids]
