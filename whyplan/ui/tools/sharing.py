"""On a server with users: who else may open a project, and deleting all of one's data."""

import streamlit as st

from whyplan.service.access.users import Users
from whyplan.service.assistant import Assistant
from whyplan.service.records import ProjectRecord
from whyplan.ui import text


def draw_members(assistant: Assistant, project: ProjectRecord) -> None:
    if assistant.user is None:
        return
    text.heading("Sharing")
    if project.owner != assistant.user:
        text.paragraph(f"{project.owner or 'Whoever runs this server'} shares this project with you.", muted=True)
        return
    text.paragraph("Members can do everything but share and delete the project.", muted=True)
    with st.form("share", clear_on_submit=True, border=False), st.container(horizontal=True):
        name = st.text_input("User", placeholder="A user's name", label_visibility="collapsed")
        shared = st.form_submit_button("Share")
    if shared:
        with text.refusals():
            Users(assistant).share(project.id, name)
    for member in assistant.projects.members(project.id):
        label = text.literal(f"Stop sharing with {member}")
        st.button(label, f"member-{member}", on_click=assistant.projects.unshare, args=(project.id, member))


def draw_erasure(assistant: Assistant) -> None:
    if assistant.user is not None:
        with st.expander("Delete all my data"):
            sure = st.checkbox(
                "I want to delete all my projects, arguments and panels. This cannot be undone.", wrap=True
            )
            st.button("Delete my data", disabled=not sure, on_click=assistant.projects.delete_all)
