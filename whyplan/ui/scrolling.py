"""Bringing the result of a click into sight. On a narrow screen it lies far below the button."""

import json
from uuid import uuid4

import streamlit as st

# The element is drawn a moment after this script arrives.
_SCRIPT = """<script>/* %s */ setTimeout(() => {
  const element = [...document.querySelectorAll(%s)].pop();
  const top = element?.getBoundingClientRect().top;
  const pane = element?.closest(".st-key-conversation");
  if (pane) pane.scrollTop += top - pane.getBoundingClientRect().top;
  const now = element?.getBoundingClientRect().top;
  if (now < 60 || now > innerHeight - 120) element.scrollIntoView({block: "center", behavior: "smooth"});
}, 150)</script>"""


def reveal(selector: str) -> None:
    """For a callback. The next drawing scrolls to the last element that matches, if it is out of sight."""
    st.session_state["scroll"] = _SCRIPT % (uuid4(), json.dumps(selector))


def draw() -> None:
    """The browser runs the script only when its text has changed."""
    with st.container(key="scroll"):
        st.html(st.session_state.get("scroll", "<i></i>"), unsafe_allow_javascript=True)
