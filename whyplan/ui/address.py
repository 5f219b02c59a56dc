"""The page's address, which says what is shown, so that a refresh, a bookmark and the back button all work."""

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

REMEMBERED = 8


def go(**parameters: str | None) -> None:
    """Moves to the address with just these parameters. It is one entry in the browser's history."""
    catch_up()
    here, there = st.query_params.to_dict(), {name: value for name, value in parameters.items() if value is not None}
    if there != here:
        st.session_state["trail"] = [*st.session_state["trail"][-REMEMBERED:], here, there]
        st.query_params.from_dict(there)


def change(**parameters: str | None) -> None:
    """The same, but keeps the parameters that are not named. None removes one."""
    catch_up()
    go(**{**st.query_params.to_dict(), **parameters})


def catch_up() -> None:
    """Each click carries the browser's address. One made just before a move got there must not undo the move."""
    trail, run = st.session_state.setdefault("trail", []), get_script_run_ctx()
    assert run
    if run.is_history_navigation:
        trail.clear()
    elif st.query_params.to_dict() in trail[:-1] and st.query_params.to_dict() != trail[-1]:
        st.query_params.from_dict(trail[-1])


def arrive(page: str) -> None:
    """Called before each page is drawn."""
    if st.session_state.get("page") != page:
        st.session_state.update(page=page, trail=[])
    catch_up()
