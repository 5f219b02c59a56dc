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
from whyplan.ui import controls, scrolling, text

T = TypeVar("T")

PATIENCE = 0.6
"""Seconds that a click waits for its result before the page shows progress instead."""
POLL = 0.5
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
    """The page then lets go at once, although the call may take a moment to stop."""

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
    """For a click. The page must then call `finish`, and `watch` whatever is `running`."""
    running().append(work)
    work.run(assistant, call)


def cancel(label: str) -> None:
    """Whatever is running under this label, because a later click replaces it."""
    for work in running():
        if work.label == label:
            work.cancelled.set()


def running() -> list[Work]:
    works: list[Work] = st.session_state.setdefault("running", [])
    return works


def notify(message: str) -> None:
    """A passing message, which `finish` shows. A callback cannot draw one itself."""
    st.session_state.setdefault("messages", []).append(message)


def finish() -> list[InputError]:
    """Acts on the results that have come in, and returns the refusals among them."""
    refusals: list[InputError] = st.session_state.pop("unread refusals", [])
    st.session_state["refusals"] = refusals
    for work in list(running()):
        work.news.clear()
        if work.cancelled.is_set():
            running().remove(work)
        elif work.outcome.done():
            running().remove(work)
            try:
                work.then(work.outcome.result())
            except InputError as refusal:
                refusals.append(refusal)
                scrolling.reveal(".st-key-refusals")
    for message in st.session_state.pop("messages", ()):
        st.toast(text.literal(message))
    return refusals


def result(assistant: Assistant, key: Hashable, label: str, call: Callable[[Assistant], T]) -> T | None:
    """The result of a call that changes nothing, made once for each key. Until it is there, draws the progress."""
    kept: dict[Hashable, Work] = st.session_state.setdefault("results", {})
    if key not in kept:
        if len(kept) >= KEPT_RESULTS:
            kept.pop(next(iter(kept))).cancelled.set()
        kept[key] = Work(label)
        kept[key].run(assistant, call)
    work = kept[key]
    if not work.cancelled.is_set():
        if not work.outcome.done():
            watch(work)
            return None
        with text.refusals():
            value: T = work.outcome.result()
            return value
    controls.button("Try again", lambda: kept.pop(key), key=f"again-{id(work)}")
    return None


def draw_status(refusals: list[InputError], works: list[Work]) -> None:
    """The refusals in place, and the progress at the foot of the window, where it is in sight and moves nothing."""
    with st.container(key="refusals"):
        for refusal in refusals:
            text.error(refusal)
    with st.container(key="tray"):
        for work in works:
            watch(work)


def watch(work: Work) -> None:
    def draw() -> None:
        seconds = (datetime.now(UTC) - work.started).total_seconds()
        if draw_progress(work.label, work.progress, seconds, "Cancel", key=f"cancel-{id(work)}"):
            work.cancelled.set()
            notify("Cancelled.")
            redraw()

    poll(lambda: work.news.is_set() or work.outcome.done(), draw)


def poll(has_news: Callable[[], bool], draw: Callable[[], None] = lambda: None, every: float = POLL) -> None:
    """Draws a part of the page now and at intervals, and the whole page again once there is news."""
    is_first = True

    @st.fragment(run_every=every)
    def part() -> None:
        nonlocal is_first
        # The first time, the page is only half drawn, and its other half may have a click to handle.
        if not is_first and has_news():
            redraw()
        is_first = False
        draw()

    part()


def draw_progress(label: str, progress: Progress | None, seconds: float, button: str, key: str) -> bool:
    """Returns whether the button was pressed."""
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        text.html("progress.html", label=label, progress=progress, seconds=int(seconds))
        return st.button(button, key=key, icon=":material/stop_circle:")


def redraw() -> NoReturn:
    """The user has done nothing to the page, so refusals stay in sight."""
    st.session_state["unread refusals"] = st.session_state.get("refusals", [])
    st.rerun()
