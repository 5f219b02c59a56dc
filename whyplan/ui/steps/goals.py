"""The goals as a list to tick, each with its state in the step."""

from typing import Literal

import streamlit as st

from whyplan.explain.conflicts.questions import QuestionType
from whyplan.planning.outcomes import GoalSet
from whyplan.service.records import GoalRecord, StepRecord
from whyplan.ui import controls, scrolling, text, work
from whyplan.ui.steps import chat
from whyplan.ui.steps.desk import Desk
from whyplan.ui.text import literal

PAGE = 40


def draw(desk: Desk) -> None:
    ticked = _ticks(desk)
    changed = _differs(desk, ticked)
    text.heading("Goals")
    with st.container(horizontal=True, vertical_alignment="center", key="find"):
        kind: Literal["primary", "secondary"] = "primary" if changed else "secondary"
        st.button("Find a plan", "find-plan", type=kind, shortcut="Ctrl+Enter", on_click=_find_plan, args=(desk,))
        soft = {goal.id for goal in desk.step.goals if not goal.hard}
        label, wanted = ("Untick all", set()) if ticked else ("Tick all", soft)
        st.button(label, type="tertiary", key="tick-all", on_click=_tick_all, args=(desk, wanted))
    text.html("goal_hint.html", changed=changed, warns=desk.aids.clash_warnings)
    clashes = _clashes(desk, ticked) if desk.aids.clash_warnings else {}
    with controls.paged(_searched(desk), PAGE, key="goal-page") as goals, st.container(key="goals", gap=None):
        for goal in goals:
            _row(desk, goal, goal.id in ticked, clashes.get(goal.id))


def _differs(desk: Desk, ticked: set[str]) -> bool:
    step, project = desk.step, desk.project
    return ticked != set(step.enforced) or (step.model == project.model and step.goals != project.goals)


def _find_plan(desk: Desk) -> None:
    step, ticked = desk.step, _ticks(desk)
    if _differs(desk, ticked) or step.status == "unknown" or step.origin != "planner":
        desk.follow(enforce=_in_order(step, ticked))
    else:
        work.notify("This step has just these goals already. Tick or untick one first.")
        scrolling.reveal(".st-key-outcome h2")


def _clashes(desk: Desk, ticked: set[str]) -> dict[str, GoalSet]:
    """For each goal, a smallest conflict that the ticked goals make with it, or would."""
    warnings = desk.assistant.analysis.clashes(desk.project.id, _in_order(desk.step, ticked), desk.step.id)
    for conflict in filter(ticked.issuperset, desk.conflicts.conflicts):
        for goal_id in conflict:
            warnings.setdefault(goal_id, conflict)
    return warnings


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
        on_change=lambda: _tick(desk, _ticks(desk)) if desk.is_shown() else None,
    )
    state = _state(step, goal)
    text.html(
        "goal_state.html",
        state=state,
        ticked=ticked,
        utility=None if goal.hard else goal.utility,
        clash=None if clash is None else desk.sentences(others),
    )
    if state == "missing" and desk.aids.question_buttons:
        question = (desk, QuestionType.S_WHY_NOT, [goal.id])
        st.button("Why not?", f"why-not-{goal.id}", type="tertiary", on_click=chat.ask, args=question)


def _state(step: StepRecord, goal: GoalRecord) -> str | None:
    if goal.hard:
        return "locked"
    if goal.id in step.enforced:
        return "enforced"
    if step.plan is None:
        return None
    return "satisfied anyway" if goal.id in step.satisfied else "missing"


def _ticks(desk: Desk) -> set[str]:
    """The check boxes decide. A copy is kept, since they forget their state on another page or tab."""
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
    """New check boxes for each step and each "Tick all": a click under way would undo a value set from here."""
    return f"tick-{desk.step.id}-{st.session_state.get('retickings', 0)}-{goal_id}"


def _in_order(step: StepRecord, goal_ids: set[str]) -> list[str]:
    return [goal.id for goal in step.goals if goal.id in goal_ids]
