"""Bringing the result of a click into sight. On a narrow screen it lies far below the button."""

from uuid import uuid4

import streamlit as st

from whyplan.ui import text


def reveal(selector: str) -> None:
    """After the next drawing, `page.js` scrolls to the last element that matches, if it is out of sight."""
    st.session_state["reveal"] = {"selector": selector, "request": uuid4().hex}


def draw() -> None:
    """Ends the page with a mark that is new each time, so that a script can tell when a drawing has arrived."""
    text.html("end.html", drawing=uuid4().hex, wanted=st.session_state.get("reveal"))
