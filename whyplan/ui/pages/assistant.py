"""The assistant: the start page or, with `?project=` in the address, that project."""

import streamlit as st

from whyplan.service.errors import NotFound
from whyplan.ui import address, session, start, text, work
from whyplan.ui.steps.view import draw_project


def page() -> None:
    assistant, example = session.assistant(), session.current().example
    if example and "welcomed" not in st.session_state and "project" not in st.query_params:
        start.resume_example(assistant, example)
    st.session_state["welcomed"] = True
    refusals = [] if "project" in st.query_params else work.finish()
    if "project" not in st.query_params:
        with st.container(key="start"):
            start.draw(assistant, refusals)
        return
    with st.container(key="project"):
        try:
            draw_project(assistant, st.query_params["project"])
        except NotFound:
            text.error("There is no such project. It may have been deleted.")
            st.button("Show my projects", on_click=address.go)
