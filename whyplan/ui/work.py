"""Calls that may take long. Each runs beside the page, which shows its progress and can cancel it."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, NoReturn, TypeVar

import streamlit as st

from whyplan.errors import InputError
from whyplan.planning.control import Progress
from whyplan.service.assistant import Assistant
from whyplan.service.errors import Cancelled
from whyplan.ui import scrolling, text

T = TypeVar("T")

PATIENCE = 0.6
"""Seconds that a click waits for its result before the page shows progress instead."""
POLL = 0.4
KEPT_RESULTS = 20


@dataclass(eq=False)
class Work:
    label: str
    then: Callable[[Any], object] = lambda result: None
    """Runs in the page's own thread, with the result."""
    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    outcome: Future[Any] = field(default_factory=Future)
    progress: Progress | None = None
    news: threading.Event = field(default_factory=threading.Event)
    """Set when there is something new to draw."""
    cancelled: threading.Event = field(default_factory=threading.Event)

    def run(self, assistant: Assistant, call: Callable[[Assistant], Any]) -> None:
        def report(progress: Progress) -> None:
            self.progress = progress

        def carry_out() -> None:
            control = replace(assistant.context.control, cancelled=self.cancelled.is_set, on_progress=report)
            try:
                self.outcome.set_result(call(assistant.controlled(control)))
            except Exception as fault:
                self.outcome.set_exception(fault)
            self.news.set()

        threading.Thread(target=carry_out, daemon=True).start()
        self.news.wait(PATIENCE)


def start(assistant: Assistant, work: Work, call: Callable[[Assistant], Any]) -> None:
    """For a widget's callback. The page must then call `finish`, and `watch` whatever is `running`."""
    running().append(work)
    work.run(assistant, call)


def running() -> list[Work]:
    works: list[Work] = st.session_state.setdefault("running", [])
    return works


def finish() -> list[InputError]:
    """Acts on the results that have come in, and returns the refusals among them."""
    works, refusals = running(), st.session_state.pop("unread refusals", [])
    st.session_state["refusals"] = refusals
    for work in list(works):
        work.news.clear()
        if work.outcome.done():
            try:
                work.then(work.outcome.result())
            except InputError as refusal:
                refusals.append(refusal)
                scrolling.reveal(".st-key-refusals")
            except Cancelled:
                st.toast("Cancelled. Nothing has changed.")
            # Last, because a click can stop this script at any Streamlit call, and the next one must then take over.
            works[:] = [other for other in works if other is not work]
    return refusals


def redraw() -> NoReturn:
    """Draws the whole page again. The user has done nothing, so refusals stay in sight."""
    st.session_state["unread refusals"] = st.session_state.get("refusals", [])
    st.rerun()


def result(assistant: Assistant, key: Hashable, label: str, call: Callable[[Assistant], T]) -> T | None:
    """The result of a call that changes nothing, made once for each key. Until it is there, draws the progress."""
    kept: dict[Hashable, Work] = st.session_state.setdefault("results", {})
    if key not in kept:
        if len(kept) >= KEPT_RESULTS:
            kept.pop(next(iter(kept))).cancelled.set()
        kept[key] = Work(label)
        kept[key].run(assistant, call)
    work = kept[key]
    if not work.outcome.done():
        watch(work)
        return None
    try:
        value: T = work.outcome.result()
    except (Cancelled, InputError) as stop:
        text.warning(str(stop) or "Cancelled.")
        if st.button("Try again", key=f"again-{id(work)}"):
            del kept[key]
            st.rerun()
        return None
    return value


def draw_refusals(refusals: list[InputError]) -> None:
    if refusals:
        with st.container(key="refusals"):
            for refusal in refusals:
                text.error(refusal)


@st.fragment(run_every=POLL)
def watch(work: Work) -> None:
    if work.news.is_set() or work.outcome.done():
        work.news.clear()
        redraw()
    if draw_progress(work.label, work.progress, "Cancel", key=f"cancel-{id(work)}"):
        work.cancelled.set()


def draw_progress(label: str, progress: Progress | None, button: str, key: str) -> bool:
    """Returns whether the button was pressed."""
    with st.container(horizontal=True, vertical_alignment="center"):
        text.html("progress.html", label=label, progress=progress)
        return st.button(button, key=key, icon=":material/stop_circle:")
