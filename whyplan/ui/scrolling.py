"""Bringing the result of a click into sight. On a narrow screen it lies far below the button."""

from uuid import uuid4

import streamlit as st

from whyplan.ui import text


def reveal(selector: str) -> None:
    """After the next drawing, `page.js` scrolls to the last element that matches, if it is out of sight."""
    st.session_state["reveal"] = {"selector": selector, "request": uuid4().hex}


def draw() -> None:
    text.html("reveal.html", wanted=st.session_state.get("reveal"))
