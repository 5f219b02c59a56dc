"""A panel's report, on the page and as files."""

import streamlit as st

from whyplan.service.panels.records import Outcome
from whyplan.ui import controls, text


def draw(outcome: Outcome, key: str) -> None:
    with st.container(horizontal=True):
        controls.download("Download the report", outcome.report, "panel-report.txt", key=f"report-{key}")
        controls.download("Download the moves", outcome.transcript, "panel-moves.json", key=f"moves-{key}")
    with st.container(border=True):
        text.html("panel_report.html", blocks=[block.splitlines() for block in outcome.report.split("\n\n")])
