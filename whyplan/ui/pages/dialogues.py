"""Arguments: start one, or take up a stored one."""

import streamlit as st

from whyplan.examples.dialogues import EXAMPLES
from whyplan.service.assistant import Assistant
from whyplan.service.dialogues.ledger import Dialogues, example_setup
from whyplan.service.dialogues.records import DialogueSetup, DialogueView
from whyplan.text_files import decode
from whyplan.ui import session, text
from whyplan.ui.dialogue import view

_LISTED = 200


def page() -> None:
    assistant = session.assistant()
    if "dialogue" not in st.query_params:
        _draw_start(Dialogues(assistant))
        return
    st.button("All arguments", icon=":material/arrow_back:", type="tertiary", on_click=st.query_params.clear)
    with text.refusals():
        _draw_dialogue(assistant, Dialogues(assistant).get(st.query_params["dialogue"]))


def _draw_dialogue(assistant: Assistant, shown: DialogueView) -> None:
    dialogues = Dialogues(assistant)
    text.heading(shown.title, 1)
    if shown.story:
        text.paragraph(shown.story)
    view.draw(assistant, shown)
    st.divider()
    with st.container(horizontal=True):
        if shown.step_id:
            st.link_button("Back to the step", f"./?project={shown.project_id}&step={shown.step_id}")
        name = f"argument-{shown.id}.json"
        st.download_button(
            "Export", lambda: dialogues.export(shown.id), name, "application/json", icon=":material/download:"
        )
        with st.popover("Delete", icon=":material/delete:"):
            if st.button("Delete this argument for good"):
                dialogues.delete(shown.id)
                st.query_params.clear()
                st.rerun()


def _draw_start(dialogues: Dialogues) -> None:
    text.heading("Arguments", 1)
    text.paragraph(
        "Question the explainer's reasons, or dispute them, until you understand its view. "
        "To argue about a plan, object in the assistant's chat: “but I can do both”."
    )
    for name, example in EXAMPLES.items():
        with st.container(border=True):
            text.heading(example.title, 2)
            text.paragraph(example.story)
            if st.button("Ask why", key=f"example-{name}", type="primary"):
                _open(dialogues.create(example_setup(name)).id)
    with st.expander("Argue with a knowledge base of your own"), st.form("own-knowledge", border=False):
        upload = st.file_uploader("What the explainer knows: one formula a line, or DIMACS")
        query = st.text_input("The formula that you want explained")
        if st.form_submit_button("Start"):
            if upload is None:
                text.warning("Choose a file first.")
            else:
                with text.refusals():
                    _open(
                        dialogues.create(
                            DialogueSetup(explainer=decode(upload.getvalue(), upload.name), query=query)
                        ).id
                    )
    stored = dialogues.list(limit=_LISTED).items
    if stored:
        text.heading("Your arguments", 2)
    with text.paged(stored, 10, "dialogues") as summaries:
        for summary in summaries:
            state = f"{text.counted(summary.length, 'move')}, {'ended' if summary.ended else 'open'}"
            if st.button(text.literal(f"{summary.title} ({state})"), key=f"dialogue-{summary.id}"):
                _open(summary.id)


def _open(dialogue_id: str) -> None:
    st.query_params["dialogue"] = dialogue_id
    st.rerun()
