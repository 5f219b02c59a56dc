"""A participant's pages, from the instructions to the completion code. None of them names the arm."""

from collections.abc import Callable
from dataclasses import fields
from math import ceil
from typing import Any

import streamlit as st

from whyplan.errors import InputError
from whyplan.service.assistant import Assistant
from whyplan.service.store.tables import now
from whyplan.service.studies.admission import NotAdmitted
from whyplan.service.studies.design import Arm, Question, Stage
from whyplan.service.studies.observed import Observed
from whyplan.service.studies.participation import MAX_ANSWER, Participation, TaskOver
from whyplan.ui import address, text, work
from whyplan.ui.dialogue import view as dialogue
from whyplan.ui.steps.desk import Aids
from whyplan.ui.steps.view import draw_project
from whyplan.ui.study import entrance
from whyplan.ui.study.entrance import paragraphs
from whyplan.ui.text import counted, literal

CLOCK_POLL = 5
"""Seconds. The server refuses late work whenever the page looks."""
REDIRECT_SECONDS = 5
# The browser itself cancels, since a busy server might answer the click too late.
REDIRECT = f"""<script>{{
  const leave = () => location.replace(document.querySelector(".st-key-onward a").href);
  const timer = setTimeout(leave, {REDIRECT_SECONDS * 1000});
  const stay = (event) => event.target.closest(".st-key-stay, .st-key-study-bar button") && clearTimeout(timer);
  document.addEventListener("click", stay, true);
}}</script>"""

FAREWELLS = {
    "withdrawn": ("You have withdrawn", "Your data has been deleted. You can close this page."),
    "dropped": ("This session has ended", "It was idle for too long, and its place has gone to someone else."),
    "screened-out": ("The study ends here", "Your answers to the attention checks do not let you go on."),
}
THANKS = ("Thank you", "You have completed the study.")


def draw(assistant: Assistant, invitation: str) -> None:
    text.html("study_style.html")
    try:
        session = entrance.session_of(assistant, invitation)
    except NotAdmitted as refusal:
        st.container(key="study-text").info(literal(str(refusal)))
        return
    if session is None:
        return
    _arrive(session)
    _bar(session)
    stage = session.stage
    # A key for each stage, so that nothing of the last one lingers while the next is drawn.
    with session.frozen_prompts(), st.container(key=f"stage-{session.record.stage}-{session.record.status}"):
        if stage and stage.kind == "task":
            _task(session)
        else:
            with st.container(key="study-text"):
                if st.session_state["study-timed-out"]:
                    st.info("The time for that task is up. What you did until then counts.", icon=":material/timer:")
                (_farewell if stage is None else _questions if stage.questions else _reading)(session)
    entrance.remember(session)


def aids_of(arm: Arm) -> Aids:
    shared = {field.name: getattr(arm.aids, field.name, False) for field in fields(Aids)}
    buttons = arm.aids.question_buttons or not arm.has_free_text
    return Aids(**shared | {"free_text": arm.has_free_text, "question_buttons": buttons})


def _arrive(session: Participation) -> None:
    """On a new page or stage: forgets the last task's work, and brings back the stored ticks."""
    record, state = session.record, st.session_state
    if state.get("study-at") == (record.id, record.stage):
        return
    if "study-at" in state:
        address.change(step=None, tab=None)
    else:
        session.note("visit", {})
    for running in work.running():
        running.cancelled.set()
    for key in ("running", "ticks", "unread refusals"):
        state.pop(key, None)
    if record.ticks:
        step, ticked = record.ticks
        address.change(step=step)
        state["ticks"] = (step, set(ticked))
    last_deadline = state.get("study-deadline")
    state["study-timed-out"] = last_deadline is not None and last_deadline <= now()
    state["study-at"], state["study-deadline"] = (record.id, record.stage), record.deadline


def _act(action: Callable[..., object], *arguments: Any) -> None:
    """For a callback. The page then draws whatever stage the server is at."""
    try:
        action(*arguments)
    except TaskOver:
        pass
    except InputError as refusal:
        st.session_state["study-refusal"] = str(refusal)


def _onward(label: str, session: Participation, action: Callable[[], None]) -> None:
    """Each stage has a button of its own, so that a double click cannot skip the next one."""
    st.button(label, f"{label}-{session.record.stage}", type="primary", on_click=_act, args=(action,))


def _draw_refusal() -> None:
    if refusal := st.session_state.pop("study-refusal", None):
        text.error(refusal)


def _bar(session: Participation) -> None:
    stage, record = session.stage, session.record
    with st.container(horizontal=True, vertical_alignment="center", key="study-bar"):
        preview = "Preview, not part of the study's data. " if session.study.record.purpose == "preview" else ""
        part = f" (page {record.stage + 1} of {len(session.design.stages)})" if stage else ""
        text.paragraph(f"{preview}{session.design.title}{part}", muted=True)
        if stage and stage.kind == "task":
            with st.container(width="content"):
                _clock(session)
            instructions = (session.task.instructions, session.design.instructions, session.arm.instructions)
            if any(instructions):
                with st.popover("Instructions", icon=":material/help:"):
                    paragraphs("\n\n".join(instructions))
            with st.popover("Finish this task", icon=":material/flag:", key=f"finish-{record.stage}"):
                text.paragraph("You cannot come back to it.")
                _onward("Finish and go on", session, session.proceed)
        if record.status != "withdrawn":
            with st.popover("Withdraw", type="tertiary"):
                text.paragraph("This ends your part, and deletes all that you have done. It cannot be undone.")
                st.button("Withdraw and delete my data", on_click=_act, args=(session.withdraw,))


def _clock(session: Participation) -> None:
    """It also brings in what the page has missed: the end of the time, another tab's work, or a late answer."""

    def has_news() -> bool:
        return Participation(session.assistant, session.secret).record.events != session.record.events

    def draw_time() -> None:
        if (seconds := session.seconds_left) is not None:
            text.html("study_clock.html", minutes=ceil(seconds / 60))

    work.poll(has_news, draw_time, CLOCK_POLL)


def _reading(session: Participation) -> None:
    stage = _stage(session)
    if task := stage.task:
        text.heading(task.title, 1)
        paragraphs(task.instructions)
        if task.minutes:
            text.paragraph(f"You have {counted(task.minutes, 'minute')}, from when you press “Start”.")
    else:
        text.heading("How it works", 1)
        paragraphs(session.design.instructions)
        paragraphs(session.arm.instructions)
    _draw_refusal()
    _onward("Start" if task else "Continue", session, session.proceed)


def _task(session: Participation) -> None:
    workspace, aids = str(session.record.workspace), session.arm.aids
    _draw_refusal()
    if not session.design.argues:
        # The service logs steps and messages itself.
        def on_event(kind: str, details: dict[str, Any]) -> None:
            if kind not in ("step", "message"):
                _act(session.note, kind, details)

        draw_project(Observed(session), workspace, aids_of(session.arm), on_event)
        return
    text.heading(session.task.title, 1)
    observed = Observed(session)
    if session.arm.kind == "single-shot":
        dialogue.draw_single_shot(observed.dialogues.single_shot(session.study.setup.arguments[session.task.id]))
    else:
        view = observed.dialogues.get(workspace)
        dialogue.draw(
            observed, view, free_text=aids.own_words, with_graph=aids.argument_graph, with_summary=aids.argument_summary
        )
        if not view.ended:
            return
    _onward("Continue", session, session.proceed)


def _questions(session: Participation) -> None:
    stage = _stage(session)

    def hand_in() -> None:
        # An answer may arrive together with the click, and its own callback may then come second.
        for question in stage.questions:
            _keep(session, question)
        session.proceed()

    text.heading("A few questions" if stage.task else "Your opinion", 1)
    for number, question in enumerate(stage.questions, 1):
        key, given = f"answer-{question.id}", session.record.answers.get(question.id)
        label = literal(f"({number}) {question.text}{' (optional)' if question.optional else ''}")
        keeping: dict[str, Any] = {"key": key, "on_change": _act, "args": (_keep, session, question)}
        if key not in st.session_state and given:
            st.session_state[key] = given
        if question.choices:
            st.radio(label, question.choices, None, literal, horizontal=question.kind == "likert", **keeping)
        else:
            st.text_area(label, max_chars=MAX_ANSWER, **keeping)
    _draw_refusal()
    _onward("Continue", session, hand_in)


def _keep(session: Participation, question: Question) -> None:
    if (value := st.session_state.get(f"answer-{question.id}")) is not None:
        session.answer(question.id, value)


def _farewell(session: Participation) -> None:
    title, words = FAREWELLS.get(session.record.status, THANKS)
    text.heading(title, 1)
    text.paragraph(words)
    _draw_refusal()
    if ending := session.ending:
        if ending.code:
            text.paragraph("Your code is:")
            st.code(ending.code, language=None)
        if ending.redirect:
            _send_on(ending.redirect)
    elif session.design.prolific:
        text.paragraph("Please return your submission on Prolific.")


def _send_on(link: str) -> None:
    stays = st.session_state.get("study-stays", False)
    with st.container(horizontal=True, key="onward"):
        st.link_button("Complete your submission", link, type="primary")
        if not stays:
            st.button("Stay on this page", "stay", on_click=st.session_state.update, args=({"study-stays": True},))
    if not stays:
        text.paragraph(f"You will be taken there in {REDIRECT_SECONDS} seconds.", muted=True)
        st.html(REDIRECT, unsafe_allow_javascript=True)


def _stage(session: Participation) -> Stage:
    assert session.stage
    return session.stage
