"""Arguments: start one, or take up a stored one."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from whyplan.examples.dialogues import EXAMPLES
from whyplan.service.assistant import Assistant
from whyplan.service.dialogues.ledger import example_setup
from whyplan.service.dialogues.records import DialogueSetup, DialogueView
from whyplan.service.limits import MAX_PAGE
from whyplan.ui import address, controls, session, text, work
from whyplan.ui.dialogue import view
from whyplan.ui.uploads import text_of

PAGE = 10


def page() -> None:
    assistant, refusals = session.assistant(), work.finish()
    with st.container():
        work.draw_status(refusals, work.running())
    if "dialogue" in st.query_params:
        with st.container(key="argument"):
            st.button("All arguments", icon=":material/arrow_back:", type="tertiary", on_click=address.go)
            _draw_dialogue(assistant, assistant.dialogues.get(st.query_params["dialogue"]))
    else:
        with st.container(key="arguments"):
            _draw_start(assistant)


def _draw_dialogue(assistant: Assistant, shown: DialogueView) -> None:
    def delete() -> None:
        assistant.dialogues.delete(shown.id)
        address.go()

    text.heading(shown.title, 1)
    if shown.story:
        text.paragraph(shown.story)
    view.draw(assistant, shown)
    st.divider()
    with st.container(horizontal=True):
        if shown.step_id:
            st.link_button("Back to the step", session.link("./", project=str(shown.project_id), step=shown.step_id))
        controls.download("Export", partial(assistant.dialogues.export, shown.id), f"argument-{shown.id}.json")
        with st.popover("Delete", icon=":material/delete:"):
            controls.button("Delete this argument for good", delete)


def _draw_start(assistant: Assistant) -> None:
    text.heading("Arguments", 1)
    text.paragraph(
        "Question the explainer's reasons, or dispute them, until you understand its view. "
        "To argue about a plan, object in the assistant's chat: “but I can do both”."
    )
    for name, example in EXAMPLES.items():
        with st.container(border=True):
            text.heading(example.title, 2)
            text.paragraph(example.story)
            begin = partial(_begin, assistant, partial(example_setup, name))
            controls.button("Ask why", begin, key=f"example-{name}", type="primary")
    with st.expander("Argue with a knowledge base of your own"):
        upload = st.file_uploader("What the explainer knows: one formula a line, or DIMACS")
        query = st.text_input("The formula that you want explained")

        def own_setup() -> DialogueSetup:
            assert upload
            return DialogueSetup(explainer=text_of(upload), query=query)

        controls.button("Start", partial(_begin, assistant, own_setup), disabled=not upload)
    if stored := assistant.dialogues.list(limit=MAX_PAGE).items:
        text.heading("Your arguments", 2)
    with controls.paged(stored, PAGE, "dialogues") as summaries:
        for summary in summaries:
            state = f"{text.counted(summary.length, 'move')}, {'ended' if summary.ended else 'open'}"
            label, key = text.literal(f"{summary.title} ({state})"), f"dialogue-{summary.id}"
            st.button(label, key, on_click=address.go, kwargs={"dialogue": summary.id}, wrap=True)


def _begin(assistant: Assistant, setup: Callable[[], DialogueSetup]) -> None:
    beginning = work.Work("Looking for the reasons…", lambda begun: address.go(dialogue=begun.id))
    work.start(assistant, beginning, lambda controlled: controlled.dialogues.create(setup()))
